"""Files that release 0.1 wrote, with `--retain-names`, while their dialects were unregistered."""

import pickle
from pathlib import Path

import pytest

from mlir_core import Context, Dialect, MLIRError, Severity, UnregisteredOp, hookimpl

INPUTS = Path(__file__).parent / "Inputs"
LATE = ["bufferization", "dlti", "linalg", "llvm", "ml_program", "quant", "tosa", "vector"]
REFUSED = '%0 = "vector.extract"(%v) {position = [2]} : (vector<4xf32>) -> f32'
BY_HAND = f"func.func @f(%v: vector<4xf32>) {{\n  {REFUSED}\n  return\n}}"

formats = pytest.mark.parametrize("suffix", [".mlir", ".mlirbc"])


def read(data, *, allow_unregistered=True, plugins=(), **options):
    """The module, and what the handlers were told."""
    context = Context(allow_unregistered=allow_unregistered, plugins=plugins, options={"retain-names": True, **options})
    heard = []
    with context.diagnostics.handler(heard.append):
        return context.read(data.encode() if isinstance(data, str) else data), heard


def stored(name):
    return (INPUTS / f"stored_{name}").read_bytes()


def unregistered(module):
    return [op.name for op in module.walk() if isinstance(op, UnregisteredOp)]


@formats
def test_what_llvm_accepts_becomes_the_dialects_own(suffix, mlir_opt):
    context = Context()
    module = context.load(INPUTS / f"stored_current{suffix}")
    assert str(module).strip() == mlir_opt(stored("current.mlir").decode()).strip()


@formats
def test_what_a_dialect_lacks_stays_unregistered(suffix):
    module, heard = read(stored(f"forked{suffix}"))
    assert (unregistered(module), heard) == (["vector.splat", "linalg.prefetch"], [])
    for copy in (module, read(str(module))[0], read(module.context.serialize(module, "bytecode"))[0]):
        text = copy.to_text(local_scope=True)
        assert "%lane = vector.extract %lanes[1]" in text
        assert '"linalg.prefetch"(%tile) <3 : i8> : (!vector.tile<4, affine_map<(d0) -> (d0 + 1)>>)' in text
        assert 'weights: "0x010000000102"' in str(copy)
        assert 'origin: "a fork"' in str(copy)


@formats
def test_what_a_dialect_refuses_opens_as_it_did(suffix):
    module, heard = read(stored(f"outdated{suffix}"))
    assert [diagnostic.severity for diagnostic in heard] == [Severity.WARNING]
    assert "read with these dialects unregistered" in heard[0].message
    module.context.run("canonicalize,cse", module)
    copies = [read(str(module))[0], read(module.context.serialize(module, "bytecode"))[0]]
    for copy in (module, *copies, pickle.loads(pickle.dumps(module))):
        copy.verify()
        assert str(copy).strip() == stored("outdated.mlir").decode().strip()


@pytest.mark.parametrize("name", ["forked.mlir", "forked.mlirbc", "outdated.mlir", "outdated.mlirbc"])
def test_both_need_permission(name):
    with pytest.raises(MLIRError):
        read(stored(name), allow_unregistered=False)


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_a_stored_file_opens_as_an_editor_saves_it(line_end):
    plain = stored("outdated.mlir")
    saved = (b"\xef\xbb\xbf// A header.\n" + plain).replace(b"\n", line_end)
    assert str(read(saved)[0]) == str(read(plain)[0])


def test_text_written_by_hand_keeps_its_error_unless_the_user_insists():
    context, heard = Context(allow_unregistered=True), []
    with context.diagnostics.handler(heard.append), pytest.raises(MLIRError, match=r"2:8: .*--allow-outdated-ir"):
        context.parse(BY_HAND)
    assert len(heard) == 1
    assert REFUSED in str(read(BY_HAND, **{"allow-outdated-ir": True})[0])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('"arith.novel"() : () -> ()', "has no op 'arith.novel'"),
        ('"demo.op"() {a = #gpu.novel} : () -> ()', "has no attribute 'novel'"),
        ('"vector.novel"() : () -> ()\n"arith.addi"() : () -> ()', "'arith.addi' op needs"),
    ],
)
def test_the_first_dialects_stay_strict(line, message):
    with pytest.raises(MLIRError, match=message):
        read(f"module {{\n{line}\n}}", **{"allow-outdated-ir": True})


class Own:
    """A user's plugin with the name of a bundled dialect, which declares nothing."""

    def __init__(self, name, is_open):
        self.dialect = Dialect(name, allows_unknown_ops=is_open, allows_unknown_types=is_open)

    @hookimpl
    def register_dialects(self, register):
        register(self.dialect.name, self.dialect)


def test_a_users_own_dialect_stays_strict():
    with pytest.raises(MLIRError, match=r"has no op 'vector\.splat'$|has no op 'vector\.splat'\n"):
        read('module {\n"vector.splat"() : () -> ()\n}', plugins=[Own("vector", is_open=False)])


@pytest.mark.parametrize("name", LATE)
def test_a_users_own_dialect_keeps_its_name(name):
    own = Own(name, is_open=True)
    module, _ = read(stored("current.mlirbc"), plugins=[own])
    context = module.context
    context.run("canonicalize,cse,inline,sccp", module)
    copy, _ = read(context.serialize(module, "bytecode"), plugins=[own])
    assert str(copy) == str(module)
    assert context.dialect(name) is own.dialect
    assert all(op.dialect is None for op in copy.walk() if op.name.startswith(f"{name}."))


def test_no_pass_makes_bundled_ops_under_a_users_name():
    load = "func.func @f(%m: memref<8xf32>) {\n%0 = affine.vector_load %m[0] : memref<8xf32>, vector<4xf32>\nreturn\n}"
    module, _ = read(load, plugins=[Own("vector", is_open=True)])
    with pytest.raises(MLIRError, match="without the bundled dialect 'vector'"):
        module.context.run("lower-affine", module)
