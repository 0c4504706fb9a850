"""The verifier. It checks in LLVM's order, so that IR with several faults gets the same one reported.

An op is checked, then its blocks, then the isolated ops directly inside it (each on its own, so each may add an
error), then what it demands of its regions. Dominance comes last, once for each isolated op.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from itertools import filterfalse
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from mlir_core.dialect.dialect import Dialect
from mlir_core.dialect.traits import GraphRegions, IsolatedFromAbove, NoTerminator, Terminator, Trait
from mlir_core.dialect.unregistered import UnregisteredOp
from mlir_core.interfaces.symbols import HasSymbolTable, SymbolTables, ops_in_scope
from mlir_core.ir.interface import Interface
from mlir_core.support.diagnostics import DeclarationError, MLIRError
from mlir_core.support.limits import SHALLOW, with_stack_room
from mlir_core.support.plugin_errors import raise_blamed
from mlir_core.verify.invariants import check_declared_signature, check_declared_structure, check_inferred_types
from mlir_core.verify.visibility import check_dominance, check_isolation, is_isolated, is_plainly_well_scoped

if TYPE_CHECKING:
    from mlir_core.context import Context
    from mlir_core.dialect.definition import OpDefinition
    from mlir_core.dialect.operation import Operation
    from mlir_core.ir.block import Block

CURRENT_OP_NOTE = "see current operation: "

T = TypeVar("T")
_state: ContextVar[dict[object, Any] | None] = ContextVar("verification_state", default=None)

_Skips = Callable[[Any], bool] | None
_Steps = tuple[tuple[Callable[[Any], object], object], ...]
"""Checks to call with an op, each with the class or hook to blame should it crash."""


class _Plan(NamedTuple):
    """The checks that an op needs, and no others."""

    signature: _Steps = ()
    on_entry: _Steps = ()
    on_exit: _Steps = ()


def verify(op: Operation, skips: _Skips = None) -> None:
    """Check `op` and all in it but the isolated ops that it `skips`. Raises `MLIRError`, which handlers see too."""
    context = op.context
    with context.diagnostics.reporting():
        errors = _find_errors(op, context, skips)
        if errors:
            for error in errors:
                _show_op(error)
            errors[0].diagnostics = [diagnostic for error in errors for diagnostic in error.diagnostics]
            raise errors[0]


def is_valid(op: Operation) -> bool:
    """Whether `verify` would pass. Nothing is reported."""
    return not _find_errors(op, op.context)


def verification_state(factory: Callable[[], T]) -> T:
    """An object that the checks of one verification share, made on first use. Outside one, each call makes a new one.

    The IR does not change while it is verified, so checks may remember there what they found out about other ops.
    """
    state = _state.get()
    if state is None:
        return factory()
    found: T = state[factory] if factory in state else state.setdefault(factory, factory())
    return found


def _find_errors(op: Operation, context: Context, skips: _Skips = None) -> list[MLIRError]:
    outer = _state.set({})
    try:
        with context:
            _Run(context, skips).verify_scope(op)
    except MLIRError as error:
        return [error]
    except _NestedErrors as nested:
        return nested.errors
    except RecursionError:
        return [MLIRError(op.diagnostic(f"'{op.name}' op is nested too deeply to verify"))]
    finally:
        _state.reset(outer)
    return []


def _show_op(error: MLIRError) -> None:
    if error.op is not None:
        # The op is invalid, and a failure to print it must not hide why.
        with suppress(Exception):
            text = error.op.to_text(generic=True, local_scope=True, assume_verified=True, resources=False)
            notes = error.diagnostics[0].note(CURRENT_OP_NOTE + text.rstrip("\n")).notes
            notes.insert(0, notes.pop())


class _NestedErrors(Exception):
    """The errors of isolated ops that stand side by side."""

    def __init__(self, errors: list[MLIRError]) -> None:
        self.errors = errors


def _class_plan(definition: OpDefinition) -> _Plan:
    cls = definition.cls

    def of_traits(hook: str) -> _Steps:
        overriding = [trait for trait in definition.traits if getattr(type(trait), hook) is not getattr(Trait, hook)]
        return tuple([(getattr(trait, hook), type(trait)) for trait in overriding])

    def own(hook: str) -> _Steps:
        return ((getattr(cls, hook), cls),) if definition.overrides(hook) else ()

    def of_interfaces(name: str) -> _Steps:
        return tuple([(hook, cls) for hook in _interface_hooks(cls, name)])

    inference = [(check_inferred_types, cls)] if definition._infers_result_types else []
    once, each = (inference, []) if cls.inference_is_local and not definition.regions.fields else ([], inference)
    return _Plan(
        ((check_declared_signature, cls), *of_traits("check_signature"), *own("check_signature"), *once),
        (*of_traits("check"), *of_interfaces("verify_interface"), *own("check")),
        (*of_traits("check_regions"), *of_interfaces("verify_interface_regions"), *own("check_regions"), *each),
    )


def _interface_hooks(cls: type, name: str) -> list[Callable[[Any], object]]:
    """Each base's own version of a hook of `Interface`, the most basic first."""
    bases = [base for base in reversed(cls.__mro__) if base is not Interface and issubclass(base, Interface)]
    return [vars(base)[name] for base in bases if name in vars(base)]


def _through_model(hook: Callable[[Any], object], model: type, op: Operation) -> None:
    hook(model(op))


class _Run:
    """One verification. It remembers the signatures that held, each with the checks that are left for such an op."""

    def __init__(self, context: Context, skips: _Skips) -> None:
        self._context, self._skips = context, skips
        self._class_plans: dict[type, tuple[_Plan, _Plan]] = {}
        """For the first op with a signature, and for the later ones."""
        self._plans: dict[object, _Plan] = {}
        self._leaf_steps: dict[object, _Steps] = {}
        """For ops without regions or successors, which have nothing between entry and exit."""
        self._tables = SymbolTables()
        self._symbol_users: list[Operation] = []
        self._depth = 0

    # The walk

    def verify_scope(self, op: Operation) -> None:
        """Verify the root or an isolated op, with the visibility of the values used inside it."""
        if not self._verify_op(op, is_scope=True):
            check_dominance(op)

    def _verify_op(self, op: Operation, is_scope: bool = False) -> bool:
        """Returns `False` if dominance inside a scope is still in doubt."""
        signature = op._signature or op._compute_signature()
        plan = self._plans.get(signature) or self._plan_signature(op, signature)
        if op.dialect is not None:
            check_declared_structure(op)
        if plan.on_entry:
            self._run(op, plan.on_entry)
        first_user = len(self._symbol_users)
        if op.regions:
            self._depth += 1
            try:
                if self._depth > SHALLOW:
                    with_stack_room(self._verify_regions, op)
                else:
                    self._verify_regions(op)
            finally:
                self._depth -= 1
        is_well_scoped = not is_scope or is_plainly_well_scoped(op)
        if not is_well_scoped and is_isolated(op):
            check_isolation(op)
        if plan.on_exit:
            self._run(op, plan.on_exit)
        if len(self._symbol_users) > first_user and HasSymbolTable in op.definition._trait_index:
            self._verify_symbol_uses(op, first_user)
        return is_well_scoped

    def _verify_regions(self, op: Operation) -> None:
        for index, region in enumerate(op.regions):
            if region._count > 1 and op.has_trait(GraphRegions):
                raise op.error(f"may have at most one block in its graph region #{index}, but has {len(region)}")
            if region._first is not None and region._first._branches:
                raise op.error(f"has a branch to the entry block of region #{index}, which cannot be a successor")
        isolated: list[Operation] = []
        may_be_open = op.dialect is None or NoTerminator in op.definition._trait_index
        for region in op.regions:
            block = region._first
            while block is not None:
                self._verify_ops(block, isolated)
                _check_end(block, op, needs_terminator=not may_be_open or region._count > 1)
                block = block._next
        errors: list[MLIRError] = []
        for inner in isolated if self._skips is None else filterfalse(self._skips, isolated):
            try:
                self.verify_scope(inner)
            except MLIRError as error:
                errors.append(error)
            except _NestedErrors as nested:
                errors += nested.errors
        if errors:
            raise _NestedErrors(errors)

    def _verify_ops(self, block: Block, isolated: list[Operation]) -> None:
        """Verify the ops of a block, but put the isolated ones aside. This is the hot loop."""
        leaf_steps = self._leaf_steps.get
        op = block._first
        try:
            while op is not None:
                if op.regions or op._successors:
                    if op._successors and op._next is not None:
                        _check_branches_come_last(block)
                    if op.regions and IsolatedFromAbove in op.definition._trait_index:
                        isolated.append(op)
                    else:
                        self._verify_op(op)
                elif (steps := leaf_steps(op._signature or op._compute_signature())) is None:
                    self._verify_new_leaf(op)
                elif steps:
                    self._run(op, steps)
                op = op._next
        except (MLIRError, _NestedErrors):
            _check_branches_come_last(block)
            raise

    def _verify_new_leaf(self, op: Operation) -> None:
        plan = self._plans.get(op._signature) or self._plan_signature(op, op._signature)
        steps = plan.on_entry + plan.on_exit
        if op.definition.regions.fields or op.definition.successors.fields:
            check_declared_structure(op)
        if steps:
            self._run(op, steps)
        later = self._plans[op._signature]
        self._leaf_steps[op._signature] = steps if later is plan else later.on_entry + later.on_exit

    def _verify_symbol_uses(self, table: Operation, first_user: int) -> None:
        users = self._symbol_users[first_user:]
        del self._symbol_users[first_user:]
        try:
            self._check_symbol_uses(users)
        except MLIRError:
            self._check_symbol_uses(ops_in_scope(table))  # Of several faults, LLVM shows the first in this order.
            raise

    def _check_symbol_uses(self, users: Iterable[Operation]) -> None:
        def check(op: Operation) -> None:
            op.check_symbol_uses(self._tables)

        for op in users:
            self._run(op, ((check, type(op)),))

    def _run(self, op: Operation, steps: _Steps) -> None:
        for check, culprit in steps:
            try:
                if (answer := check(op)) is not None and (answer is False or isinstance(answer, str | Exception)):
                    raise DeclarationError("a check returned its verdict; it must `raise op.error(...)`")
            except RecursionError:
                raise
            except Exception as fault:
                raise_blamed(fault, self._context, culprit, op.error, "cannot be verified: ")

    # Plans

    def _plan_signature(self, op: Operation, signature: object) -> _Plan:
        """Check the signature of the first op that has it."""
        cls = type(op)
        if cls not in self._class_plans:
            self._run(op, ((self._plan_class, cls),))
        plan, later = self._class_plans[cls]
        if plan.signature:
            self._run(op, plan.signature)
        if op._attributes and (steps := self._attribute_steps(op)):
            plan, later = (each._replace(on_entry=each.on_entry + steps) for each in (plan, later))
        self._plans[signature] = later
        return plan

    def _plan_class(self, op: Operation) -> None:
        cls, definition = type(op), op.definition
        if isinstance(op, UnregisteredOp):
            plan = _Plan(on_exit=self._steps_for_unregistered(op))
        else:
            plan = definition._compiled["verifier"] = definition._compiled.get("verifier") or _class_plan(definition)
        models = self._context._models.all(cls)

        def of_models(name: str) -> _Steps:
            return tuple([(partial(_through_model, h, m), m) for m in models for h in _interface_hooks(m, name)])

        steps = of_models("verify_interface")
        if definition.overrides("check_symbol_uses"):
            steps += ((self._symbol_users.append, cls),)
        on_exit = plan.on_exit + of_models("verify_interface_regions")
        plan = plan._replace(on_entry=plan.on_entry + steps, on_exit=on_exit)
        # A constraint of a dialect that is not `pure` may disagree with itself, so it is asked for each op.
        again = plan._replace(on_entry=((check_declared_signature, cls), *plan.on_entry))
        self._class_plans[cls] = plan, plan if op.dialect is None or op.dialect.pure else again

    def _steps_for_unregistered(self, op: Operation) -> _Steps:
        prefix = op.name.partition(".")[0]
        dialect = self._context.dialect(prefix) if "." in op.name else None
        allowed = self._context.allow_unregistered or op.document is None
        if allowed if dialect is None else dialect.allows_unknown_ops:
            return ()
        if allowed and self._context.services.late_dialects.is_late(self._context, prefix):
            return ()

        def refuse(op: Operation) -> None:
            if dialect is None:
                raise MLIRError(op.diagnostic(self._context.unknown_dialect_message(prefix, f"the op '{op.name}'")))
            raise op.error(f"is unregistered, and the dialect '{prefix}' allows only its own op classes")

        return ((refuse, type(op)),)

    def _attribute_steps(self, op: Operation) -> _Steps:
        steps: _Steps = ()
        for name, value in op._attributes:
            prefix, dot, _ = name.partition(".")
            dialect = self._context.dialect(prefix) if dot else None
            if dialect is not None and type(dialect).verify_op_attribute is not Dialect.verify_op_attribute:
                steps += ((partial(_check_attribute, dialect, name, value), type(dialect)),)
        return steps


def _check_attribute(dialect: Dialect, name: str, value: Any, op: Operation) -> None:
    dialect.verify_op_attribute(op, name, value)


def _check_branches_come_last(block: Block) -> None:
    """This fault outranks any other in the block."""
    for op in block:
        if op._successors and op._next is not None:
            raise op.error("has successors, so it must come last in its block") from None


def _check_end(block: Block, owner: Operation, needs_terminator: bool) -> None:
    last = block._last
    if last is None:
        if needs_terminator:
            raise owner.error("has an empty block, but each of its blocks needs a terminator")
        return
    for successor in last._successors:
        if successor._parent is not block._parent:
            raise last.error("branches to a block of another region")
    if needs_terminator and last.dialect is not None and Terminator not in last.definition._trait_index:
        raise last.error(f"ends its block, but '{owner.name}' needs a terminator there")
