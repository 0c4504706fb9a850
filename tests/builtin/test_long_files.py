"""A long file is read without the hex digits of its weights, and nothing but the memory may show that."""

import pickle
import random
import tracemalloc

import pytest

from mlir_builtin import DenseElementsAttr, RankedTensorType, i1, long_files
from mlir_core import Context, MLIRError
from mlir_core.cli import main

DIGITS = random.Random(0).randbytes(600).hex().upper()
OTHER = DIGITS[:500] + "00" + DIGITS[502:]
TYPE = "tensor<150xi32>"
FILLER = "// " + "é" * (1 << 17) + "\n"


def constant(digits=DIGITS, type=TYPE):
    return f'"demo.op"() {{value = dense<"0x{digits}"> : {type}}} : () -> () '


def blob(digits=DIGITS):
    user = f'"demo.op"() {{value = dense_resource<w> : {TYPE}}} : () -> ()\n'
    return f'{user}{{-# dialect_resources: {{builtin: {{w: "0x04000000{digits}"}}}} #-}}'


TEXTS = {
    "alike at both ends": constant() + constant(OTHER) + "\n" + constant() + "\n" + constant(OTHER),
    "lower case": constant(DIGITS.lower()),
    "mixed case": constant(DIGITS[:1100] + DIGITS[1100:].lower()) + constant(DIGITS[:1100].lower() + DIGITS[1100:]),
    "blob": blob(),
    "sparse": f'"demo.op"() {{a = sparse<{[[n] for n in range(150)]}, "0x{DIGITS}"> : {TYPE}}} : () -> ()',
    "string element": constant(DIGITS.lower(), "tensor<1x!demo.string>") + constant(),
    "string in an array": f'"demo.op"() {{a = ["🙂", "0x{DIGITS}"]}} : () -> ()',
    "unregistered attribute": f'"demo.op"() {{a = #demo.data<"0x{DIGITS.lower()}">}} : () -> ()',
    "unregistered type": constant(type="!demo.shaped"),
    "comment": f"// {constant()}\n{constant(OTHER)}",
    "external string": f'{{-# external_resources: {{tool: {{key: "0x03000000{DIGITS}"}}}} #-}}',
    "error behind": constant() + '"🙂.op"() : () -> () ' + constant(OTHER) + "?",
    "error ahead": "? " + constant(),
    "wrong size": constant(type="tensor<151xi32>"),
    "odd digits": constant(DIGITS + "0"),
    "not a digit": constant(DIGITS[:1100] + "xx" + DIGITS[1102:]),
    "never closed": constant()[:1100],
    "invalid op": constant() + f'%0 = "arith.constant"() <{{value = dense<"0x{DIGITS}"> : {TYPE}}}> : () -> i1',
    "wrong alignment": blob().replace("0x04", "0x03"),
}


def outcome(read):
    try:
        return read(Context(allow_unregistered=True)).to_text(debug_info=True)
    except MLIRError as error:
        return str(error)


@pytest.mark.parametrize("bytes_at_a_time", [1, 333, 1 << 18])
@pytest.mark.parametrize("case", TEXTS)
def test_a_long_file_gives_the_ir_or_the_error_that_its_whole_text_gives(case, bytes_at_a_time, tmp_path, monkeypatch):
    monkeypatch.setattr(long_files, "_BYTES_AT_A_TIME", bytes_at_a_time)
    path, text = tmp_path / "long.mlir", FILLER + TEXTS[case]
    path.write_bytes(text.encode())
    assert outcome(lambda context: context.load(path)) == outcome(lambda context: context.parse(text, str(path)))


def test_bytecode_has_the_columns_of_the_whole_text(tmp_path):
    context, path, text = Context(allow_unregistered=True), tmp_path / "long.mlir", FILLER + TEXTS["alike at both ends"]
    path.write_bytes(text.encode())
    stored = context.read(context.serialize(context.load(path), "bytecode"))
    assert stored.is_equivalent(context.parse(text, str(path)), compare_locations=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_long_file_may_have_a_byte_order_mark(encoding, tmp_path):
    path, text = tmp_path / "long.mlir", constant() + constant(OTHER) + "\r\n" + FILLER
    path.write_bytes(text.encode(encoding))
    assert outcome(lambda context: context.load(path)) == outcome(lambda context: context.parse(text, str(path)))


@pytest.mark.parametrize(("holder", "copies"), [(constant, 1), (blob, 2)])
def test_weights_are_not_copied_on_their_way_through_the_command(holder, copies, tmp_path):
    size = 8 << 20
    text, bytecode, again = (tmp_path / name for name in ("in.mlir", "in.mlirbc", "out.mlir"))
    contents = holder(random.Random(1).randbytes(size).hex().upper()).replace(TYPE, f"tensor<{size}xi8>")
    text.write_bytes(f"// 🙂\n{contents}".encode())
    runs = [(text, bytecode, "--emit-bytecode"), (bytecode, bytecode, "--emit-bytecode"), (bytecode, again)]
    for source, target, *flags in runs:
        tracemalloc.start()
        status = main(["opt", "--allow-unregistered-dialect", str(source), "-o", str(target), *flags])
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert status == 0
        assert peak < size * (0.7 + (copies if source is text else 1))
    assert again.read_text() == f"{Context(allow_unregistered=True).parse(contents)}\n"


@pytest.mark.parametrize("suffix", [".mlir", ".mlirbc"])
def test_a_file_may_be_overwritten_once_it_is_loaded(suffix, tmp_path):
    context, path = Context(allow_unregistered=True), tmp_path / f"model{suffix}"
    data = random.Random(2).randbytes(1 << 19)
    context.save(context.parse(constant(data.hex(), f"tensor<{len(data)}xi8>")), path)
    module = Context(allow_unregistered=True).load(path)
    path.write_bytes(b"")
    value = pickle.loads(pickle.dumps(next(module.walk("demo.op")).attributes["value"]))
    assert (type(value.data), value.data) == (bytes, data)


@pytest.mark.parametrize("count", [1, 7, 8, 9, 16, 17, 5000])
def test_bits_are_a_splat_exactly_if_all_are_equal(count):
    type = RankedTensorType((count,), i1)
    for bit in (False, True):
        for odd_one in (None, 0, count // 2, count - 1):
            bits = [bit != (index == odd_one) for index in range(count)]
            packed = sum(each << index for index, each in enumerate(bits)).to_bytes((count + 7) // 8, "little")
            value = DenseElementsAttr.from_bytes(memoryview(packed), type)
            assert (value.is_splat, list(value.elements)) == (len(set(bits)) == 1, bits)
