"""A plugin that the user asked for by name works, or the run fails."""

from pathlib import Path

import pytest

from mlir_core import Context, MLIRError

HEAD = "import sys\nfrom mlir_core import Serializer, hookimpl\n"


def with_pass(definition, reference="work", details=""):
    return f"{definition}\n@hookimpl\ndef register_passes(register): register('work', {reference}{details})"


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("sys.exit(0)", "mine.py:3 failed to load: SystemExit"),
        ("", "has no hook"),
        ("@hookimpl\ndef register_passes(register): sys.exit()", "SystemExit"),
        ("@hookimpl\ndef register_passes(reg): pass", "register_passes"),
        ("@hookimpl\ndef register_passes(): pass", "one parameter `register`"),
        ("@hookimpl\ndef register_pases(register): pass", "did you mean 'register_passes'"),
        ("@hookimpl\nasync def register_passes(register): pass", "plain function"),
        (with_pass("def register_dialects(register): pass", "print"), "register_dialects needs '@hookimpl'"),
        (with_pass("", "print", ", ancor='func.func'"), "did you mean 'anchor'"),
        (with_pass("def work(op): sys.exit(0)"), "in the pass 'work', the plugin 'mine' failed here with SystemExit"),
        (with_pass("def work(op): yield"), "plain function"),
        (with_pass("async def work(op): pass"), "plain function"),
        (with_pass("async def later(op): pass", "lambda op: later(op)"), "which nothing runs"),
        (with_pass("", "'ast:walk'", ", anchor='func.func'"), "which nothing runs"),
        (with_pass("", "'exits:work'"), "cannot load 'work': SystemExit"),
        ("@hookimpl\ndef register_serializers(register): register('x', Serializer(), magic=b'X')", "a list of"),
    ],
)
def test_a_plugin_that_cannot_work_is_an_error(cli, tmp_path, monkeypatch, source, complaint):
    Path("mine.py").write_text(HEAD + source)
    Path("exits.py").write_text("raise SystemExit(0)")
    monkeypatch.syspath_prepend(tmp_path)
    status, out, err = cli("opt", "--load-plugin", "mine.py", "--work")
    assert (status, out) == (1, "")
    assert complaint in err


def test_exiting_in_any_other_code_is_an_error(cli):
    hook = "@hookimpl\ndef register_parser_listeners(register): register('quit', lambda document: sys.exit(0))"
    Path("mine.py").write_text(HEAD + hook)
    status, _, err = cli("opt", "--load-plugin", "mine.py")
    assert status == 1
    assert "SystemExit: 0 (mine.py, line 4)" in err


@pytest.mark.parametrize("plugin", [object(), "my_package.plugin"])
def test_an_object_without_hooks_is_an_error(plugin):
    with pytest.raises(MLIRError, match="has no hook"):
        Context(plugins=[plugin])


def test_a_disabled_file_is_not_run(cli):
    Path("mine.py").write_text("raise RuntimeError")
    assert "mine (mine): disabled" in cli("plugins", "--load-plugin=mine.py", "--disable-plugin=mine").out


def test_a_file_stands_in_for_a_disabled_plugin_of_its_name(cli):
    Path("spirv.py").write_text(HEAD + with_pass("", "lambda op: print('mine')"))
    flags = ["--disable-plugin=spirv", "--load-plugin=spirv.py", "--load-plugin=./spirv.py", "--work"]
    assert cli("opt", *flags).out.startswith("mine\n")
