"""Hooks that plugins declare."""

from itertools import permutations

import pytest

from mlir_core import Context, PluginError, hookimpl, hookspec


class CostHooks:
    @hookspec
    def register_costs(self, register): ...


class Owner:
    def __init__(self, **rules):
        self.rules = rules

    @hookimpl
    def register_hookspecs(self, register):
        register(CostHooks, **self.rules)


class Adds:
    @hookimpl(optionalhook=True)
    def register_costs(self, register):
        register("arith.addi", "math:pi", unit="cycles")


class AddsToo(Adds):
    pass


class Demanding:
    @hookimpl
    def register_costs(self, register):
        register("arith.muli", 3)


@pytest.mark.parametrize("plugins", list(permutations([Owner(), Adds(), Demanding()])))
def test_order_does_not_matter(plugins):
    entries = Context(plugins=plugins).plugins.entries("costs")
    assert [(entry.name, int(entry.load())) for entry in entries] == [("arith.addi", 3), ("arith.muli", 3)]


def test_only_an_optional_hook_may_lack_its_owner():
    assert Context(plugins=[Adds()]).plugins.entries("costs") == []
    with pytest.raises(PluginError, match="there is no hook 'register_costs'"):
        Context(plugins=[Demanding()])


def test_rules():
    with pytest.raises(PluginError, match="both register 'arith"):
        Context(plugins=[Owner(), Adds(), AddsToo()])
    assert len(Context(plugins=[Owner(shared=True), Adds(), AddsToo()]).plugins.named("costs", "arith.addi")) == 2
    with pytest.raises(PluginError, match="takes no keyword 'unit'"):
        Context(plugins=[Owner(keywords=["size"]), Adds()])
