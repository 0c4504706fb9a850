"""Seeded programs that look like ordinary input. Each generator gives lines."""

import random
from collections.abc import Iterator

OPS_PER_FUNCTION = 100
ARITH_OPS = {"i32": ["addi", "subi", "muli", "andi", "xori"], "f32": ["addf", "subf", "mulf"]}
SPIRV_OPS = {"i32": ["IAdd", "ISub", "IMul", "BitwiseXor"], "f32": ["FAdd", "FSub", "FMul", "GL.FMax"]}


def _literal(type: str, rng: random.Random) -> str:
    return f"{rng.randrange(1000)}{'.5' if type == 'f32' else ''}"


def _arithmetic(stem: str, count: int, values: dict[str, list[str]], rng: random.Random) -> Iterator[str]:
    for number in range(count):
        type = rng.choice(list(values))
        pool = values[type]
        if rng.random() < 0.15:
            yield f"%{stem}{number} = arith.constant {_literal(type, rng)} : {type}"
            pool.insert(0, f"%{stem}{number}")
        else:
            yield f"%{stem}{number} = arith.{rng.choice(ARITH_OPS[type])} {pool[-1]}, {rng.choice(pool)} : {type}"
            pool.append(f"%{stem}{number}")


def kernels(ops: int) -> Iterator[str]:
    """Functions of `func`, `arith` and `scf`, each with a loop."""
    rng = random.Random(0)
    for index in range(ops // OPS_PER_FUNCTION):
        values = {"i32": ["%n"], "f32": ["%x"]}
        yield f"func.func @f{index}(%n: i32, %x: f32, %stop: index) -> (i32, f32) {{"
        yield "%start = arith.constant 0 : index"
        yield f"%step = arith.constant {rng.randrange(1, 9)} : index"
        yield from _arithmetic("v", 64, values, rng)
        yield f"%sum = scf.for %i = %start to %stop step %step iter_args(%total = {values['f32'][-1]}) -> (f32) {{"
        values["f32"].append("%total")
        yield from _arithmetic("w", 30, {"f32": values["f32"]}, rng)
        yield f"scf.yield {values['f32'][-1]} : f32\n}}"
        yield f"func.return {values['i32'][-1]}, %sum : i32, f32\n}}"


def small_file(seed: int) -> Iterator[str]:
    """Twelve ops of five dialects, whose shapes and integer widths few other seeds share.

    It has no splat constant, which xDSL would expand to gigabytes.
    """
    rng = random.Random(seed)
    shape = "x".join(str(rng.randrange(1, 500)) for _ in range(rng.randrange(1, 5)))
    real, length = rng.choice(["f16", "bf16", "f32", "f64"]), rng.randrange(2, 9)
    tensor = f"tensor<{shape}x{real}>"
    vector = f"vector<{length}xi{rng.randrange(9, 65)}>"
    memref = f"memref<{rng.randrange(1, 5000)}x{vector}>"
    yield f"""func.func @f{seed}(%t: {tensor}, %v: {vector}, %i: index) -> ({tensor}, {memref}) {{
%negated = arith.negf %t : {tensor}
%list = arith.constant dense<{[rng.randrange(200) for _ in range(length)]}> : {vector}
%sum = arith.{rng.choice(ARITH_OPS["f32"])} %t, %negated : {tensor}
%curve = math.{rng.choice(["exp", "tanh", "sqrt", "sin"])} %sum : {tensor}
%empty = tensor.empty() : {tensor}
%larger = arith.maximumf %curve, %empty : {tensor}
%mixed = arith.{rng.choice(ARITH_OPS["i32"])} %v, %list : {vector}
%buffer = memref.alloc() : {memref}
memref.store %mixed, %buffer[%i] : {memref}
%again = memref.load %buffer[%i] : {memref}
func.return %curve, %buffer : {tensor}, {memref}
}}"""


def weights(mebibytes: int) -> Iterator[str]:
    """Hex constants of 1 MiB each."""
    rng = random.Random(0)
    for index in range(mebibytes):
        yield f'%w{index} = arith.constant dense<"0x{rng.randbytes(1 << 20).hex().upper()}"> : tensor<512x512xf32>'


def spirv_module(ops: int) -> Iterator[str]:
    """Functions with arithmetic, memory accesses and one selection each."""
    rng = random.Random(0)
    yield "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {"
    for index in range(ops // OPS_PER_FUNCTION):
        yield from _spirv_function(index, rng)
    yield "}"


def _spirv_function(index: int, rng: random.Random) -> Iterator[str]:
    values = {"i32": ["%n"], "f32": ["%x"]}
    yield f'spirv.func @f{index}(%n: i32, %x: f32) -> f32 "None" {{'
    yield "%cell = spirv.Variable : !spirv.ptr<f32, Function>"
    yield 'spirv.Store "Function" %cell, %x : f32'
    for number in range(OPS_PER_FUNCTION - 11):  # The other 11 are spelled out around this loop.
        type, roll = rng.choice(["i32", "f32"]), rng.random()
        pool = values[type]
        if roll < 0.15:
            text = f"Constant {_literal(type, rng)}"
        elif roll < 0.3 and type == "f32":
            text = 'Load "Function" %cell'
        else:
            text = f"{rng.choice(SPIRV_OPS[type])} {pool[-1]}, {rng.choice(pool)}"
        yield f"%v{number} = spirv.{text} : {type}"
        pool.append(f"%v{number}")
    yield f"""%less = spirv.SLessThan {values["i32"][-1]}, %n : i32
spirv.mlir.selection {{
  spirv.BranchConditional %less, ^then, ^merge
^then:
  spirv.Store "Function" %cell, {values["f32"][-1]} : f32
  spirv.Branch ^merge
^merge:
  spirv.mlir.merge
}}
%result = spirv.Load "Function" %cell : f32
spirv.ReturnValue %result : f32
}}"""
