"""The tests run on the checkout, so only this one shows what users get."""

import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_has_every_file_and_marks_every_package_as_typed(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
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
