struct Varying { float4 place : SV_Position; nointerpolation uint index : INDEX; };
AppendStructuredBuffer<float4> seen : register(u0);
Texture2D picture : register(t1);
SamplerState filtering : register(s2);
float4 main(Varying given) : SV_Target {
  [branch] if (given.index > 2) seen.Append(given.place);
  return picture.Sample(filtering, given.place.xy);
}
