"""Jobs that touch every table, cache and lazy import. Each seed gives other names, types and constants."""

from pathlib import Path

from mlir_core import Context, MLIRError

EXAMPLES = Path(__file__).parents[3] / "examples"

PROGRAM = """
!box{n} = tensor<{n}x2xi{n}>
#map{n} = affine_map<(d0) -> (d0 * {n} + 1)>
func.func private @unused{n}(!box{n}, complex<f32>) attributes {{data{n} = dense<1> : !box{n}}}
func.func private @callee{n}(%a{n}: i64, %b{n}: i64) -> i64 {{
  %less{n} = arith.cmpi slt, %a{n}, %b{n} : i64
  cf.cond_br %less{n}, ^left{n}, ^right{n}
^left{n}:
  cf.br ^end{n}(%a{n} : i64)
^right{n}:
  cf.br ^end{n}(%b{n} : i64)
^end{n}(%least{n}: i64):
  return %least{n} : i64
}}
func.func @main{n}(%x{n}: i64, %m: memref<{n}xf32>, %i: index) -> (i64, tensor<2xi8>) {{
  %c{n} = arith.constant {n} : i64 loc("name{n}"("file{n}":{n}:1))
  %twice = arith.addi %c{n}, %c{n} : i64
  %again = arith.addi %c{n}, %c{n} : i64
  %f = arith.constant {n}.5 : f32
  scf.for %j = %i to %i step %i {{
    %root = math.sqrt %f : f32
    memref.store %root, %m[%j] : memref<{n}xf32>
  }}
  affine.for %k = 0 to {n} {{
    %at = affine.apply #map{n}(%k)
    affine.store %f, %m[%at] : memref<{n}xf32>
  }}
  %sum = arith.addi %twice, %again : i64
  %result{n} = call @callee{n}(%x{n}, %sum) : (i64, i64) -> i64
  %weights = arith.constant dense_resource<blob{n}> : tensor<2xi8>
  return %result{n}, %weights : i64, tensor<2xi8>
}}
{{-# dialect_resources: {{builtin: {{blob{n}: "0x010000000102"}}}} #-}}
"""
UNREGISTERED = """
%0 = "new{n}.make{n}"() <{{size{n} = {n}}}> {{z{n} = #new{n}.tag<{n}>, a{n}}} : () -> !new{n}.box<{n}>
"new{n}.take{n}"(%0) ({{ "new{n}.end"() : () -> () }}) : (!new{n}.box<{n}>) -> ()
"""
SHADER = """
spirv.module PhysicalStorageBuffer64 GLSL450
    requires #spirv.vce<v1.5, [Shader, Linkage, PhysicalStorageBufferAddresses], []> {{
  spirv.GlobalVariable @data{n} bind(0, {n}) :
      !spirv.ptr<!spirv.struct<Data{n}, (!spirv.array<{n} x f32, stride=4> [0])>, StorageBuffer>
  spirv.GlobalVariable @namesake : !spirv.ptr<!spirv.struct<Shared, (!spirv.array<{n} x i32>)>, Private>
  spirv.func @f{n}(%x{n}: i32) -> i32 "None" {{
    %c{n} = spirv.Constant {n} : i32
    %sum{n} = spirv.IAdd %x{n}, %c{n} : i32
    spirv.ReturnValue %sum{n} : i32
  }}
}}
"""
LIST = "func.func private @f{n}(!spirv.struct<Node, (!spirv.ptr<!spirv.struct<Node>, StorageBuffer>)>)"
TENSORS = """
func.func @f{n}(%x: tensor<{n}xf32>) -> tensor<{n}xf32> {{
  %c = stablehlo.constant dense<{n}.0> : tensor<{n}xf32>
  %y = stablehlo.add %x, %c : tensor<{n}xf32>
  return %y : tensor<{n}xf32>
}}
"""
PIPELINE = "inline,sccp,loop-invariant-code-motion,lower-affine,convert-scf-to-cf,cse,canonicalize,symbol-dce"


def new_context(retain_names=False):
    return Context(allow_unregistered=True, options={"retain-names": retain_names})


def text(context, n):
    module = context.parse(PROGRAM.format(n=n), f"input{n}")
    return module.to_text(debug_info=True), module.to_text(generic=True)


def passes(context, n):
    module = context.parse(PROGRAM.format(n=n))
    context.run(PIPELINE, module)
    return module.to_text(debug_info=True)


def _through(format, context, module):
    data = context.serialize(module, format)
    return data, str(context.read(data))


def bytecode(context, n):
    return _through("bytecode", context, context.parse(PROGRAM.format(n=n)))


def unregistered(context, n):
    return _through("bytecode", context, context.parse(UNREGISTERED.format(n=n)))


def identified_structs(context, n):
    return _through("spirv", context, context.parse(SHADER.format(n=n)))


def recursive_struct(context, n):
    return _through("bytecode", context, context.parse(LIST.format(n=n)))


def stablehlo(context, n):
    return str(context.parse(TENSORS.format(n=n)))


def kernel(context, n):
    module = context.load(EXAMPLES / "saxpy.mlir")
    context.run("gpu-to-spirv", module)
    return _through("spirv", context, module)


def errors(context, n):
    messages = []
    for source in (
        f"arith.addj{n}",
        f'"demo.use"(%b{n}, %a{n}, %c{n}) : (i1, i1, i{n}) -> ()',
        f"func.call @f{n}() : () -> ()",
    ):
        try:
            context.parse(source)
        except MLIRError as error:
            messages.append(str(error))
    assert len(messages) == 3
    return messages


JOBS = [text, passes, bytecode, unregistered, identified_structs, recursive_struct, stablehlo, kernel, errors]
