include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Shop_Dialect : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
}
class Shop_Op<string name, list<Trait> traits = []> : Op<Shop_Dialect, name, traits>;

def Shop_Size : I32EnumAttr<"Size", "", [I32EnumAttrCase<"Small", 0, "small">, I32EnumAttrCase<"None", 3>]> {
  let cppNamespace = "::shop";
}
def Shop_Extras : I32BitEnum<"Extras", "", [I32BitEnumCaseNone<"plain">, I32BitEnumCaseBit<"bow", 0>,
                                            I32BitEnumCaseBit<"card", 1>]> {
  let cppNamespace = "::shop";
  let separator = ", ";
}
def Shop_ExtrasAttr : EnumAttr<Shop_Dialect, Shop_Extras, "extras"> { let assemblyFormat = "`<` $value `>`"; }

def Shop_Box : TypeDef<Shop_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$itemType, DefaultValuedParameter<"unsigned", "1">:$count);
  let assemblyFormat = "`<` $itemType (`,` $count^)? `>`";
}
def Shop_Shelf : TypeDef<Shop_Dialect, "Shelf"> {
  let mnemonic = "shelf";
  let hasCustomAssemblyFormat = 1;
}
def Shop_Price : AnyTypeOf<[F32, VectorOfRankAndType<[1], [F32]>]>;
def Shop_Fresh : Type<CPred<"isFresh($_self, secretLimit)">, "a summary that stays behind">;

class Shop_BinaryOp<string name, list<Trait> traits = []>
    : Shop_Op<name, traits # [Pure, AllTypesMatch<["lhs", "rhs", "result"]>]> {
  let arguments = (ins Shop_Price:$lhs, Shop_Price:$rhs);
  let results = (outs Shop_Price:$result);
  let assemblyFormat = "operands attr-dict `:` type($result)";
}
def Shop_AddOp : Shop_BinaryOp<"add", [Commutative]>;
def Shop_SubOp : Shop_BinaryOp<"sub"> { let description = "A description that stays behind."; }

def Shop_OpenOp : Shop_Op<"open", [TypesMatchWith<"", "in", "item", "::llvm::cast<BoxType>($_self).getItemType()">]> {
  let arguments = (ins Arg<Shop_Box, "", [MemRead]>:$in, Shop_Size:$boxSize,
                       DefaultValuedAttr<Shop_ExtrasAttr, "::shop::Extras::plain">:$extras,
                       OptionalAttr<ConfinedAttr<I32Attr, [IntMinValue<2>]>>:$name);
  let results = (outs AnyType:$item);
  let assemblyFormat = "$boxSize $in (`with` $extras^)? attr-dict `:` type($in)";
}
def Shop_StockOp : Shop_Op<"stock"> {
  let arguments = (ins Shop_Fresh:$item, Shop_Shelf:$shelf);
  let assemblyFormat = "custom<Place>($item, $shelf) attr-dict `:` type(operands)";
  let hasVerifier = 1;
}
