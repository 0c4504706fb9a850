"""A fresh dialect called `t` for each test, and a context that knows it."""

from types import SimpleNamespace

import pytest

from mlir_core import Context, Dialect, hookimpl


@pytest.fixture
def dialect():
    return Dialect("t")


@pytest.fixture
def context(dialect):
    @hookimpl
    def register_dialects(register):
        register("t", dialect)

    return Context(
        plugins=[SimpleNamespace(__name__="t", register_dialects=register_dialects)], allow_unregistered=True
    )
