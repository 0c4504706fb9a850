"""The other tests run on the checkout, so only these show what users get."""

import os
import re
import site
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]
RUN_SESSION = """
import doctest, runpy, sys, mlir_core
assert mlir_core.__file__.startswith(sys.prefix), mlir_core.__file__
failed, attempted = doctest.testfile("session.txt", module_relative=False, globs=runpy.run_path("script.py"))
assert attempted and not failed
"""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    [path] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"])
    return path


def test_the_wheel_has_every_file_and_marks_every_package_as_typed(wheel):
    with zipfile.ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    packages = [ROOT / "mlir_core", *(path.parent for path in ROOT.glob("plugins/*/*/__init__.py"))]
    sources = {
        path.relative_to(package.parent).as_posix()
        for package in (*packages, *ROOT.glob("plugins/*/*-stubs"))
        for path in package.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert shipped == sources
    assert {f"{package.name}/py.typed" for package in packages} <= shipped


def test_the_installed_wheel_runs_the_readme_in_an_empty_folder(wheel, tmp_path, monkeypatch):
    monkeypatch.delenv("MLIR_CORE_DISABLE_PLUGINS", raising=False)
    root, folder = tmp_path / "environment", tmp_path / "empty"
    folder.mkdir()
    venv.create(root, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": root, "platbase": root})
    # This borrows the dependencies, but not the .pth file beside them that leads to the checkout.
    Path(paths["purelib"], "borrowed.pth").write_text("\n".join(site.getsitepackages()), "utf-8")

    def run(*command):
        program = Path(paths["scripts"], command[0])
        done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    run("python", "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile", "--ignore-installed", wheel)
    blocks = re.findall(r"^```(\w+)\n(.*?)^```$", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE | re.DOTALL)
    assert [language for language, _ in blocks] == ["sh", "python", "py", "pycon", "console"]
    _, script, dialect, session, console = (body for _, body in blocks)
    for name, text in {"script.py": script, "toy.py": dialect, "session.txt": session}.items():
        (folder / name).write_text(text, "utf-8")
    run("python", "-c", RUN_SESSION)
    command, _, shown = console.removeprefix("$ ").partition("\n")
    assert run(*command.split()).strip() == shown.strip()
