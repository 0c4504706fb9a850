"""Fixtures for outside programs, and the settings that keep a test run repeatable."""

import os
import shutil
import subprocess

import pytest
from hypothesis import settings

from mlir_core import Context

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Sharded JAX programs need several devices, and JAX reads these once, on import.
os.environ.update(JAX_PLATFORMS="cpu", JAX_NUM_CPU_DEVICES="4")


@pytest.fixture(scope="session")
def tool():
    """`tool(name)` gives a program's path, and skips the test where it is not installed."""

    def find(name):
        return shutil.which(name) or pytest.skip(f"{name} is not installed")

    return find


@pytest.fixture(scope="session")
def mlir_opt(tool):
    """`mlir_opt(text, *flags)` gives what LLVM's mlir-opt prints, and fails the test if it refuses the text."""
    path = tool("mlir-opt-22")

    def run(text, *flags):
        done = subprocess.run([path, *flags], input=text, capture_output=True, encoding="utf-8", timeout=120)
        if done.returncode:
            pytest.fail(f"mlir-opt-22 exited with status {done.returncode}:\n{done.stderr}")
        return done.stdout

    return run


@pytest.fixture(scope="session")
def agrees_with_llvm(mlir_opt):
    """`agrees_with_llvm(text)` asserts that we print `text` as LLVM does, in both forms and from either."""

    def check(text, allow_unregistered=False):
        custom, generic = mlir_opt(text).strip(), mlir_opt(text, "--mlir-print-op-generic").strip()
        context = Context(allow_unregistered=allow_unregistered)
        assert context.parse(custom).to_text().strip() == custom  # Its generic form may differ, also in LLVM.
        for module in map(context.parse, (text, generic)):
            assert module.to_text().strip() == custom
            assert module.to_text(generic=True).strip() == generic

    return check


def _forbid_skip(report):
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("MLIR_CORE_NO_SKIPS"):
        path, line, reason = report.longrepr
        report.outcome = "failed"
        report.longrepr = f"{path}:{line}: {reason} (MLIR_CORE_NO_SKIPS forbids skipping)"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _forbid_skip((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _forbid_skip((yield))
