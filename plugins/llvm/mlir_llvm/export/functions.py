"""The bodies of functions, in which block arguments become phis, and the regions that spell one constant."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mlir_builtin import ArrayAttr, FileLineColLoc, FusedLoc, NameLoc
from mlir_core import Block, Location, Operation, Region, Type, Value
from mlir_llvm import llvm
from mlir_llvm.export.instructions import address_parts, debug_record, instruction_for, opcode
from mlir_llvm.export.metadata import Metadata, string
from mlir_llvm.export.spelling import Reading, Speller, Unwritable, commas, member_types, name, words
from mlir_llvm.llvm import intr

_LEAVES = (
    llvm.ConstantOp, llvm.ZeroOp, llvm.UndefOp, llvm.PoisonOp, llvm.NoneTokenOp, llvm.AddressOfOp, llvm.BlockAddressOp,
    llvm.DSOLocalEquivalentOp,
)  # fmt: skip
_CONSTANT_CASTS = (llvm.TruncOp, llvm.PtrToIntOp, llvm.IntToPtrOp, llvm.BitcastOp, llvm.AddrSpaceCastOp)
_DEBUG_RECORDS = (intr.DbgDeclareOp, intr.DbgValueOp, intr.DbgLabelOp)


@contextmanager
def reading(op: Operation) -> Iterator[Any]:
    """Write `op` in the `with` block. What cannot be written, or was not, is an error at it."""
    try:
        yield (seen := Reading(op))
        seen.finish()
    except Unwritable as problem:
        raise op.error(str(problem)) from None


def subprogram_of(location: Location) -> llvm.DISubprogramAttr | None:
    if isinstance(location, FusedLoc):
        is_own = isinstance(location.metadata, llvm.DISubprogramAttr)
        return location.metadata if is_own else next(filter(None, map(subprogram_of, location.locations)), None)  # type: ignore[return-value]
    return subprogram_of(location.child) if isinstance(location, NameLoc) else None


def _tag_label(tag: Any) -> str:
    return f"tag{tag.id}"


class BodyWriter:
    """Writes one region. Values are named `%v1`, blocks `b1`, and constants stand where they are used."""

    def __init__(self, region: Region, speller: Speller, metadata: Metadata) -> None:
        self.region, self.speller, self.metadata = region, speller, metadata
        self._names: dict[Value, str] = {}
        self._members: dict[Value, Any] = {}
        """In a constant, each aggregate that `insertvalue` has made, as nested lists."""
        self._labels = {block: f"b{number}" for number, block in enumerate(region)}
        self._incoming: dict[Block, list[tuple[str, Sequence[Value]]]] = {block: [] for block in region}
        self._detours: list[str] = []
        self._scope = region.parent_op and subprogram_of(region.parent_op.location)

    def type(self, type: Type) -> str:
        return self.speller.type(type)

    def value(self, value: Value) -> str:
        if value not in self._names:
            op = value.defining_op
            if value in self._members:
                self._names[value] = self._spell_members(self._members[value], value.type)
            else:
                self._names[value] = self._leaf(op) if isinstance(op, _LEAVES) else f"%v{len(self._names)}"
        return self._names[value]

    def typed(self, value: Value) -> str:
        return f"{self.type(value.type)} {self.value(value)}"

    def all_typed(self, values: Iterable[Value]) -> str:
        return commas(map(self.typed, values))

    def _leaf(self, leaf: Operation) -> str:
        with reading(leaf) as op:
            match leaf:
                case llvm.AddressOfOp():
                    return name("@", op.global_name.leaf)
                case llvm.DSOLocalEquivalentOp():
                    return f"dso_local_equivalent {name('@', op.function_name.leaf)}"
                case llvm.BlockAddressOp():
                    return f"blockaddress({name('@', op.address.function.leaf)}, %{_tag_label(op.address.tag)})"
                case llvm.NoneTokenOp():
                    return "none"
            return self.speller.constant(op.constant if op.value is None else op.value, leaf.result.type)

    # Functions

    def lines(self) -> Iterator[str]:
        for block in self.region:
            tags = [op.tag for op in block if isinstance(op, llvm.BlockTagOp)]
            if len(tags) > 1:
                raise block[0].error("begins a block with several tags, which LLVM IR cannot tell apart")
            self._labels[block] = _tag_label(tags[0]) if tags else self._labels[block]
        bodies = [[*filter(None, map(self._line, block))] for block in self.region]
        for block, body in zip(self.region, bodies, strict=True):
            yield f"{self._labels[block]}:"
            for place, argument in enumerate(() if block.is_entry else block.arguments):
                sources = (f"[{self.value(values[place])}, %{label}]" for label, values in self._incoming[block])
                phi = words("phi", self.type(argument.type), commas(sources))
                where = self._scope and self.metadata.location(argument.location, self._scope)
                yield f"  {self.value(argument)} = {commas([phi, where and f'!dbg {where}'])}"
            yield from body
        yield from self._detours

    def edges(self, branch: Any) -> list[str]:
        """The label for each successor. A phi tells edges apart by their blocks, so a second one gets its own."""
        labels, passed = [], dict[Block, Sequence[Value]]()
        for place, target in enumerate(branch.successors):
            values, source, label = (
                tuple(branch.successor_operands(place)),
                self._labels[branch.block],
                self._labels[target],
            )
            if passed.setdefault(target, values) != values:
                if not isinstance(branch, llvm.CondBrOp | llvm.SwitchOp):
                    raise Unwritable("goes to one block with different values, which LLVM IR cannot tell apart")
                self._detours.append(f"{(source := f'{source}.{place}')}:\n  br label %{label}")
                label = source
            self._incoming[target].append((source, values))
            labels.append(f"label %{label}")
        return labels

    def _line(self, source: Operation) -> str | None:
        if isinstance(source, (*_LEAVES, llvm.BlockTagOp)):
            return None
        with reading(source) as op:
            place = self._scope and self.metadata.location(source.location, self._scope)
            if isinstance(source, _DEBUG_RECORDS):
                scope = (op.label or op.variable).scope
                if self._scope is None:
                    op.skip("is left out of LLVM IR, as its function has no '#llvm.di_subprogram' in its location")
                    return None
                place = place or self.metadata.location(FileLineColLoc("", 0, 0), scope)
                return f"    {debug_record(op, self, place or '')}"
            if self._scope and not place and isinstance(source, llvm.CallOp | llvm.InvokeOp):
                place = self.metadata.location(FileLineColLoc("", 0, 0), self._scope)  # LLVM needs one to inline.
            text = commas([instruction_for(source)(op, self), *self._attachments(op), place and f"!dbg {place}"])
        has_value = source.results and source.result_types[0] is not llvm.void
        return f"  {self.value(source.results[0])} = {text}" if has_value else f"  {text}"

    def _attachments(self, op: Reading) -> Iterator[str]:
        nodes = self.metadata
        if op.properties:
            for field, kind in (("alias_scopes", "alias.scope"), ("noalias_scopes", "noalias")):
                if scopes := getattr(op, field):
                    yield f"!{kind} {nodes.all(scopes)}"
            if groups := op.access_groups:
                yield f"!llvm.access.group {nodes.all(groups) if len(groups) > 1 else nodes.of(groups[0])}"
            if len(tags := op.tbaa or ()) > 1:
                op.warn("is written without its TBAA tags, as an instruction takes only one")
            elif tags:
                yield f"!tbaa {nodes.of(tags[0])}"
            if op.nontemporal:
                yield f"!nontemporal {nodes.tuple('i32 1')}"
            for field, kind in (("invariant", "invariant.load"), ("invariant_group", "invariant.group")):
                if getattr(op, field):
                    yield f"!{kind} {nodes.tuple()}"
            if (claim := op.dereferenceable) is not None:
                yield f"!dereferenceable{'_or_null' * claim.may_be_null} {nodes.tuple(f'i64 {claim.bytes}')}"
            if op.weights is not None:
                yield f"!prof {nodes.tuple(string('branch_weights'), *(f'i32 {it}' for it in op.weights.elements))}"
            if op.loop_annotation is not None:
                yield f"!llvm.loop {nodes.of(op.loop_annotation)}"
        if (tags := op.attribute("llvm.mmra")) is not None and tags is not ArrayAttr([]):
            yield f"!mmra {nodes.of(tags) if isinstance(tags, llvm.MMRATagAttr) else nodes.all(tags)}"

    # Constants

    def constant(self) -> Value:
        """What the region of a global or an alias returns. `value` then spells it as a constant expression."""
        *ops, last = self.region.entry
        for source in ops:
            if not isinstance(source, _LEAVES):
                with reading(source) as op:
                    self._evaluate(source, op)
        return last.operands[0]

    def _evaluate(self, source: Operation, op: Any) -> None:
        if isinstance(source, llvm.InsertValueOp | llvm.InsertElementOp):
            whole, part = source.operands[:2]
            position = op.position.elements if isinstance(source, llvm.InsertValueOp) else [self._number(op.position)]
            members = self._members.get(whole) or self.value(whole)
            is_shared = len(whole.uses) > 1
            self._members[source.result] = self._inserted(members, whole.type, position, self.value(part), is_shared)
        elif isinstance(source, llvm.GEPOp):
            self._names[source.result] = "{} ({})".format(*address_parts(op, self))
        elif isinstance(source, _CONSTANT_CASTS):
            op.overflow  # noqa: B018  A constant has no such flags, and is no less defined without them.
            self._names[source.result] = f"{op.name[5:]} ({self.typed(op.input)} to {self.type(op.result.type)})"
        elif isinstance(source, llvm.AddOp | llvm.SubOp | llvm.XOrOp):
            self._names[source.result] = f"{opcode(op)} ({self.all_typed(op.operands)})"
        else:
            raise Unwritable("is in the value of a global, but LLVM IR has no such constant expression")

    def _number(self, value: Value) -> int:
        if not self.value(value).isdigit():
            raise Unwritable("is in the value of a global, and needs a plain number as its position")
        return int(self.value(value))

    def _inserted(self, members: Any, type: Type, position: Sequence[int], part: str, is_shared: bool) -> Any:
        if not position:
            return part
        types = member_types(type)
        if members in ("undef", "poison", "zeroinitializer"):
            members = [members] * len(types)
        if isinstance(members, str) or position[0] >= len(types):
            raise Unwritable("is in the value of a global, and must insert into one that is undefined or zero")
        members = [*members] if is_shared else members
        members[position[0]] = self._inserted(members[position[0]], types[position[0]], position[1:], part, True)
        return members

    def _spell_members(self, members: Any, type: Type) -> str:
        if isinstance(members, str):
            return members
        return self.speller.aggregate(type, [*map(self._spell_members, members, member_types(type))])
