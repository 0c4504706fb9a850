import pytest

from mlir_builtin import i8
from mlir_core import Context, MLIRError

TEXT = "func.func @f(%x: i32) -> i32 { return %x : i32 }"


@pytest.fixture
def module():
    return Context().parse(TEXT)


@pytest.mark.parametrize(
    ("name", "format", "start"),
    [
        ("a.mlir", None, b"module"),
        ("a", None, b"module"),
        ("a.mlirbc", None, b"ML\xefR"),
        ("A.MLIRBC", None, b"ML\xefR"),
        ("a.bin", "bytecode", b"ML\xefR"),
        ("a.mlirbc", "text", b"module"),
    ],
)
def test_the_suffix_or_the_argument_chooses_the_format(module, tmp_path, name, format, start):
    module.context.save(module, tmp_path / name, format)
    assert (tmp_path / name).read_bytes().startswith(start)
    assert module.context.load(tmp_path / name).is_equivalent(module)


def test_text_takes_print_options(module, tmp_path):
    module.context.save(module, tmp_path / "a.mlir", debug_info=True)
    assert module.context.load(tmp_path / "a.mlir").is_equivalent(module, compare_locations=True)
    with pytest.raises(TypeError, match="'generic' is an option for text"):
        module.context.save(module, tmp_path / "a.mlirbc", generic=True)


@pytest.mark.parametrize(("name", "format"), [("a.mlir", None), ("a.mlirbc", None), ("a.spv", None), ("a", "bytcode")])
def test_a_failed_save_leaves_the_file_whole(module, tmp_path, name, format):
    (path := tmp_path / name).write_text("precious")
    next(module.walk("func.return")).operands[0].set_type(i8)
    with pytest.raises(MLIRError):
        module.context.save(module, path, format)
    assert path.read_text() == "precious" and list(tmp_path.iterdir()) == [path]


def test_invalid_ir_is_saved_on_request_in_generic_form(module, tmp_path):
    next(module.walk("func.return")).operands[0].set_type(i8)
    module.context.save(module, tmp_path / "a.mlir", verify=False)
    assert module.context.load(tmp_path / "a.mlir", verify=False).is_equivalent(module)
