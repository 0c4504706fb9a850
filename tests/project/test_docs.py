"""The examples in the docs and examples/ do what they say."""

import doctest
import os
import re
import subprocess
import sys
import sysconfig
from importlib import import_module
from pathlib import Path

import pytest

from mlir_core import Context
from mlir_core.cli import main

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"  # test_wheel.py runs its examples.
PAGES = sorted(ROOT.glob("docs/*.md"))


@pytest.fixture(autouse=True)
def all_plugins(monkeypatch):
    """The docs describe a plain installation."""
    monkeypatch.delenv("MLIR_CORE_DISABLE_PLUGINS", raising=False)


def blocks(page, *languages):
    found = re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text("utf-8"), re.MULTILINE | re.DOTALL)
    return [(language, body) for language, body in found if language in languages]


def shell_examples():
    for page in PAGES:
        for _, body in blocks(page, "console"):
            for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
                command, _, shown = example.partition("\n")
                yield pytest.param(command, shown, id=f"{page.name}: {command[:50]}")


@pytest.mark.parametrize(("command", "shown"), list(shell_examples()))
def test_shell_example(command, shown):
    environment = {**os.environ, "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    done = subprocess.run(command, shell=True, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    printed = (done.stderr + done.stdout).rstrip()
    assert doctest.OutputChecker().check_output(shown.rstrip(), printed, doctest.ELLIPSIS), printed
    assert bool(done.returncode) == ("error:" in shown)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page, "python", "pycon")], ids=lambda page: page.name
)
def test_python_examples(page, monkeypatch):
    if "\nimport jax\n" in page.read_text("utf-8"):
        pytest.importorskip("jax")
    monkeypatch.chdir(ROOT)
    names = {"__name__": "example"}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    for language, body in blocks(page, "python", "pycon"):
        if language == "python":
            exec(compile(body, page.name, "exec"), names)
        else:
            session = doctest.DocTestParser().get_doctest(body, names, page.name, None, 0)
            assert runner.run(session, clear_globs=False).failed == 0
            names = session.globs


@pytest.mark.parametrize("page", [README, ROOT / "CHANGELOG.md", *PAGES], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / (path or page.name)).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings]


def test_the_readme_and_the_site_list_every_page_in_one_order():
    listed = re.findall(r"\]\(docs/([\w-]+\.md)\) \|", README.read_text("utf-8"))
    assert sorted(listed) == sorted(page.name for page in PAGES)
    assert listed == re.findall(r" docs/([\w-]+\.md)$", (ROOT / "mkdocs.yml").read_text("utf-8"), re.MULTILINE)


def test_the_examples_import_only_public_names():
    rows = re.findall(r"^\| `(mlir_[\w.]+)` \| (all|`.*?`) \|", (ROOT / "docs/api.md").read_text("utf-8"), re.MULTILINE)
    listed = {
        module: import_module(module).__all__ if names == "all" else re.findall(r"\w+", names) for module, names in rows
    }
    dialects = re.findall(r"`(mlir_[\w.]+)`", (ROOT / "docs/dialects.md").read_text("utf-8"))
    public = {f"{module}.{name}" for module, names in listed.items() for name in names} | set(dialects)
    text = "".join(path.read_text("utf-8") for path in [README, *PAGES, *ROOT.glob("examples/**/*.py")])
    imported = {
        f"{module}.{name}"
        for module, names in re.findall(r"from (mlir_(?!toy|ramp)[\w.]+) import (\([^)]*|.*)", text)
        for name in re.findall(r"\w+", names)
        if not (module in dialects and name.endswith(("Op", "Type", "Attr")))
    }
    assert imported
    assert imported - public == set()


def test_every_flag_and_hook_is_documented(capsys):
    assert main(["opt", "--help"]) == 0
    own, _, passes = capsys.readouterr().out.partition("\npasses and pipelines")
    flags = re.findall(r"^  (--[\w-]+)", own, re.MULTILINE) + re.findall(r"^  --([\w-]+)", passes, re.MULTILINE)
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    assert flags
    hooks = [f"register_{kind}" for kind in Context().plugins.kinds]
    assert [name for name in [*flags, *hooks] if f"`{name}" not in manual] == []


def test_strength_reduction_example():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/strength_reduction.py"], encoding="utf-8")
    assert "%c3_i32 = arith.constant 3 : i32\n    %0 = arith.shli %arg0, %c3_i32 : i32\n    return %0" in printed
    assert "c8_i32" not in printed


def test_jax_model_example():
    pytest.importorskip("jax")
    printed = subprocess.check_output([sys.executable, ROOT / "examples/edit_jax_model.py"], encoding="utf-8")
    before, weight, after, verdict = printed.splitlines()
    assert "1 stablehlo.divide" in before and "1 func.call" in before
    assert weight.startswith("weight: float32 (4, 3) [-1. ")
    assert "1 stablehlo.rsqrt" in after and "divide" not in after and "call" not in after
    assert verdict == "same values: True"
