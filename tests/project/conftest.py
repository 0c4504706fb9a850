"""A place to install packages in."""

import os
import site
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest


@pytest.fixture
def python(tmp_path):
    """Runs Python in a new environment. That borrows our packages, so that nothing needs downloading."""
    root = tmp_path / "environment"
    venv.create(root, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": root, "platbase": root})
    Path(paths["purelib"], "borrowed.pth").write_text(
        "".join(f"import site; site.addsitedir({folder!r})\n" for folder in site.getsitepackages()), "utf-8"
    )

    # pip reads this setting the other way round: 0 switches build isolation off.
    offline = {**os.environ, "PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}

    def run(*arguments, status=0):
        command = [Path(paths["scripts"], "python"), *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=offline, capture_output=True, encoding="utf-8", timeout=120)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stderr if status else done.stdout

    return run
