"""A dialect's table of evaluators for ops on arrays, regions and memory."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias, TypeVar

from mlir_core import Operation, Value

if TYPE_CHECKING:
    from mlir_runner.machine import Machine

Factory: TypeAlias = "Callable[[Any, Machine], Any]"
"""From an op and the machine to the function that runs the op. It is called once for each op."""
F = TypeVar("F", bound=Factory)


class Form(NamedTuple):
    """One way to run an op, and what the engine must know about it. `Evaluators.of` explains the fields."""

    make: Factory
    takes_poison: bool | Sequence[str] = False
    fresh: bool = False
    consumes: Sequence[str] = ()
    at_once: bool | Callable[[Any], bool] = False
    supplies: Callable[[Any], Sequence[Value]] | None = None
    uses_stack: bool = False
    when: Callable[[Any], bool] | None = None


class Evaluators:
    """Collects functions through its decorators. One for an op class also serves its subclasses."""

    def __init__(self) -> None:
        self._forms: dict[tuple[str, type], Form] = {}

    def of(
        self,
        *classes: type,
        takes_poison: bool | Sequence[str] = False,
        fresh: bool = False,
        consumes: Sequence[str] = (),
        at_once: bool | Callable[[Any], bool] = False,
        supplies: Callable[[Any], Sequence[Value]] | None = None,
        uses_stack: bool = False,
        when: Callable[[Any], bool] | None = None,
    ) -> Callable[[F], F]:
        """Register `make(op, machine)`, which gives a function of the op's operand fields and then its region fields.

        takes_poison: the operand fields in which it deals with poison, or `True` for all.
        fresh: it keeps no operand, and no result shares memory with anything else.
        consumes: the operand fields whose arrays it may change in place, or hand on to one owner, if they are
            writeable; and the region fields of which it runs only one, and that once. This implies `fresh`.
        at_once: its regions take and give whole arrays in place of scalars; or a function from the op to that.
        supplies: gives the results of ops in its region that it passes itself, after the block's arguments.
        uses_stack: it allocates on the stack.
        when: says whether it serves for an op. If not, the op runs as it would without it.
        """
        options = (takes_poison, fresh or bool(consumes), consumes, at_once, supplies, uses_stack, when)
        return self._registrar("op", classes, *options)

    def on_arrays(self, *classes: type, takes_poison: bool = False) -> Callable[[F], F]:
        """Register the whole-array form of an op on scalars: a function of arrays that broadcast against each other.

        `make` may give `None`, and the function `NotImplemented`, to have the op's evaluator run on each element.
        A conditional also gets its regions, each as a function from a mask to results that hold where it is true.
        """
        return self._registrar("arrays", classes, takes_poison)

    def inline(self, *classes: type) -> Callable[[F], F]:
        """Register a faster form of a scalar op: `make` gives an expression like `"{0} & {1}"`, a function or `None`.

        It leaves a case to the op's evaluator by raising `ArithmeticError` or `TypeError`, as it must for poison.
        """
        return self._registrar("inline", classes)

    def reassociates(self, *classes: type, when: Callable[[Any], bool] | None = None) -> None:
        """Say that ops combine floats in no fixed order, so that `--check-values` lets their rounding change."""
        self._forms.update((("reassociates", cls), Form(lambda op, machine: None, when=when)) for cls in classes)

    def _registrar(self, kind: str, classes: Sequence[type], *options: Any) -> Callable[[F], F]:
        def register(make: F) -> F:
            self._forms.update(((kind, cls), Form(make, *options)) for cls in classes)
            return make

        return register


def find_form(op: Operation, kind: str) -> Form | None:
    """What the tables of the op's dialect have for its class, or for the nearest base. A user's table goes first."""
    entries = op.context.plugins.named("evaluators", op.name.partition(".")[0])
    if len(entries) > 1:
        entries = sorted(entries, key=lambda entry: entry.plugin.is_bundled)
    tables = [entry.load()._forms for entry in entries]
    forms = (table[kind, cls] for cls in type(op).__mro__ for table in tables if (kind, cls) in table)
    return next((form for form in forms if form.when is None or form.when(op)), None)
