"""Plugins that are found through entry points, and what they add to the command."""

import sys

import pytest

from mlir_core import Context
from mlir_core.plugin import registry

EXTRAS = """
from mlir_core import Serializer, hookimpl

class Reversed(Serializer):
    def write(self, op):
        return b"REV!" + str(op).encode()[::-1]

    def read(self, data, document, name):
        return document.context.parse(bytes(data[4:])[::-1].decode(), name)

def outline(op, state):
    names = " ".join(nested.name for nested in op.walk()) * op.context.options["repeat"]
    return names.upper() if op.context.options["shout"] else names

def greet(arguments, context):
    print("hello", *arguments, "func" in context.dialect_names)
    return 7

@hookimpl
def register_serializers(register):
    register("reversed", Reversed(), magic=[b"REV!"], help="100% backwards")

@hookimpl
def register_printers(register):
    register("outline", outline)
    register("faulty", lambda op, state: 1 / 0)

@hookimpl
def register_flags(register):
    register("shout", "use capitals")
    register("repeat", "how often", default=1)

@hookimpl
def register_commands(register):
    register("greet", greet, help="say hello")
    register("crash", lambda arguments, context: 1 / 0)
"""
EMPTY = "module {\n}\n\n"


def registering(kind, name):
    return f"from mlir_core import hookimpl\n@hookimpl\ndef register_{kind}(register): register({name!r}, 'a:b')"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """`install(name, source)` installs the distribution `NAME-dist` 1.2, whose plugin is the module `NAME_plugin`."""
    modules = []

    def add(name, source):
        metadata = tmp_path / name / f"{name}_dist-1.2.dist-info"
        metadata.mkdir(parents=True)
        (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}-dist\nVersion: 1.2\n")
        (metadata / "entry_points.txt").write_text(f"[mlir_core]\n{name} = {name}_plugin\n")
        (tmp_path / name / f"{name}_plugin.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path / name)
        modules.append(f"{name}_plugin")
        registry._entry_points.cache_clear()

    yield add
    registry._entry_points.cache_clear()
    for module in modules:
        sys.modules.pop(module, None)


@pytest.fixture
def extras(install):
    install("extras", EXTRAS)


def test_listing(cli, extras):
    assert (
        "extras (extras-dist 1.2)\n  printers: faulty, outline\n  serializers: reversed\n"
        "  commands: crash, greet\n  flags: repeat, shout\n"
    ) in cli("plugins").out


def test_command(cli, extras):
    assert cli("greet", "--loudly", "--disable-plugin=dialects", "you") == (7, "hello --loudly you False\n", "")
    assert "say hello" in cli("--help").out


def test_printer_and_flags(cli, extras):
    assert cli("opt", "--printer", "outline") == (0, "builtin.module\n", "")
    assert cli("opt", "-printer=outline", "-shout", "--repeat", "2").out == "BUILTIN.MODULEBUILTIN.MODULE\n"
    assert "did you mean 'outline'?" in cli("opt", "--printer", "outlien").err


@pytest.mark.parametrize("arguments", ["crash", "opt --printer faulty"])
def test_fault_names_the_plugin(cli, extras, arguments):
    status, _, err = cli(*arguments.split())
    assert status == 1
    assert "the plugin 'extras' (from extras-dist 1.2) failed here with ZeroDivisionError" in err


def test_translate_there_and_back(cli, extras, tmp_path):
    assert cli("translate", "--serialize-reversed", "-o", "out.rev") == (0, "", "")
    assert (tmp_path / "out.rev").read_bytes().startswith(b"REV!")
    assert cli("translate", "-deserialize-reversed", "out.rev") == (0, "module {\n}\n", "")
    assert cli("opt", "out.rev") == (0, EMPTY, "")
    assert "write 100% backwards" in cli("translate", "--help").out


def test_translate_needs_a_translation(cli, extras):
    status, _, err = cli("translate")
    assert status == 2
    assert "--serialize-reversed, --deserialize-reversed" in err


@pytest.mark.parametrize(
    "source", ["import not_installed", "def (", "raise SystemExit", "", registering("dialetcs", "toy")]
)
def test_failing_plugin_costs_one_warning(cli, install, source):
    install("broken", source)
    status, out, err = cli("opt", "--split-input-file", input="func.func private @f()\n// -----\n")
    assert status == 0
    assert "func.func private @f()" in out
    assert err.startswith("warning: the plugin 'broken' (from broken-dist 1.2) failed to load")
    assert err.count("warning") == 1
    assert "broken (broken-dist 1.2): failed\n" in cli("plugins").out


def test_plugin_that_fails_halfway_leaves_nothing_behind(install):
    install("halfway", registering("dialects", "toy") + "; raise RuntimeError")
    assert "toy" not in Context().dialect_names


def test_clash_names_both_and_can_be_resolved(cli, install):
    install("rival", registering("dialects", "arith"))
    install("other", registering("dialects", "arith"))
    status, _, err = cli("opt")
    assert status == 1
    assert "'other' (from other-dist 1.2)" in err and "'dialects'" not in err
    assert "'rival' (from rival-dist 1.2)" in err
    assert cli("--disable-plugin", "rival", "opt") == (0, EMPTY, "")


@pytest.mark.parametrize(("kind", "name"), [("commands", "plugins"), ("flags", "help"), ("passes", "output-dir")])
def test_clash_with_the_command_itself(cli, install, kind, name):
    install("rival", registering(kind, name))
    status, _, err = cli("opt")
    assert status == 1
    assert "rival-dist" in err


def test_disabled_plugin_is_not_imported(cli, extras, monkeypatch):
    assert Context(disable=["extras"]).plugins.named("commands", "greet") == []
    assert cli("opt", "-disable-plugin", "extras", "--shout").status == 2
    with monkeypatch.context() as patch:
        patch.setenv("MLIR_CORE_DISABLE_PLUGINS", "other, extras")
        assert "extras (extras-dist 1.2): disabled\n" in cli("plugins").out
    assert "extras_plugin" not in sys.modules
    assert cli("opt", "--shout").status == 0


def test_disabling_an_unknown_plugin_is_an_error(cli, monkeypatch):
    error = "error: there is no plugin 'dialect' to disable; did you mean 'dialects'?\n"
    assert cli("opt", "--disable-plugin", "dialect") == (1, "", error)
    monkeypatch.setenv("MLIR_CORE_DISABLE_PLUGINS", "dialect")  # The variable serves many environments.
    assert cli("opt") == (0, EMPTY, "")


def test_a_batch_warns_once_and_imports_no_disabled_plugin(start, install, tmp_path):
    install("broken", "raise SystemExit(0)")
    install("unwanted", "open('imported', 'w')")
    for name in "ab":
        (tmp_path / name).touch()
    path = {"PYTHONPATH": f"{tmp_path / 'broken'}:{tmp_path / 'unwanted'}"}
    err = start("opt", "a", "b", "--output-dir=out", "--disable-plugin=unwanted", env=path).communicate()[1]
    assert (err.count(b"warning"), b"2 written" in err) == (1, True)
    assert not (tmp_path / "imported").exists()


def test_nothing_parses_without_builtin(cli):
    status, _, err = cli("opt", "--disable-plugin", "builtin", "--verify-diagnostics=only-expected")
    assert status == 1
    assert "'builtin' must be enabled" in err
