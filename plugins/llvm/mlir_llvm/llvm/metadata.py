"""What LLVM IR keeps as metadata on instructions: hints for loops, and facts about aliasing."""

from __future__ import annotations

from typing import Any

from mlir_builtin import DistinctAttr, FusedLoc, IntegerAttr, StringAttr
from mlir_core import (
    AnyOf,
    Attribute,
    AttributeParser,
    AttributePrinter,
    Constraint,
    OptionalParameter,
    Parameter,
    TupleOf,
)
from mlir_llvm.llvm.dialect import llvm
from mlir_llvm.llvm.records import U64, AliasedRecord, Entry, OptionalEntry, Record, Several

# Aliasing


@llvm.attribute("access_group")
class AccessGroupAttr(AliasedRecord):
    """Marks accesses that a loop annotation calls parallel."""

    id = Entry(DistinctAttr)


@llvm.attribute("alias_scope_domain")
class AliasScopeDomainAttr(AliasedRecord):
    """A family of alias scopes."""

    id = Entry(Attribute)
    description = OptionalEntry(str)


@llvm.attribute("alias_scope")
class AliasScopeAttr(AliasedRecord):
    """A set of accesses that others can declare not to overlap with."""

    id = Entry(AnyOf(DistinctAttr, StringAttr))
    domain = Entry(AliasScopeDomainAttr)
    description = OptionalEntry(str)


class TBAANodeAttr(AliasedRecord):
    """A node of the graph for type-based alias analysis."""


@llvm.attribute("tbaa_root")
class TBAARootAttr(TBAANodeAttr):
    """The root of one language's types."""

    id = OptionalEntry(str)
    syntax = "(`<` struct(params)^ `>`)?"


@llvm.attribute("tbaa_member")
class TBAAMemberAttr(Attribute):
    """A type at an offset."""

    type = Parameter(TBAANodeAttr)
    offset = Parameter(int)


class _Members(TupleOf[TBAAMemberAttr]):
    def parse(self, parser: AttributeParser) -> tuple[TBAAMemberAttr, ...]:
        return tuple(parser.parse_list(lambda: self.element.parse(parser), "{"))

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.write("{")
        super().print(printer, value)
        printer.write("}")


@llvm.attribute("tbaa_type_desc")
class TBAATypeDescriptorAttr(TBAANodeAttr):
    """A type of the source, with its members or its parent."""

    id = Entry(str)
    members = Entry(_Members(TBAAMemberAttr))


@llvm.attribute("tbaa_tag")
class TBAATagAttr(AliasedRecord):
    """An access to an `access_type` at an offset inside a `base_type`."""

    base_type = Parameter(TBAATypeDescriptorAttr)
    access_type = Parameter(TBAATypeDescriptorAttr)
    offset = Parameter(int)
    constant = Parameter(bool, default=False)


@llvm.attribute("mmra_tag")
class MMRATagAttr(AliasedRecord):
    """Relaxes the ordering between atomic accesses whose tags have one prefix and different suffixes."""

    prefix = Parameter(str)
    suffix = Parameter(str)
    syntax = "`<` $prefix `` `:` `` $suffix `>`"


@llvm.attribute("dereferenceable")
class DereferenceableAttr(Record):
    """How many bytes may be read behind a pointer."""

    bytes = Entry(U64)
    may_be_null = Entry(bool, default=False)


# Loops


class _Annotation(Constraint["LoopAnnotationAttr"]):
    """A `LoopAnnotationAttr`, for the hints that such an attribute itself holds."""

    storage, description = Attribute, "a loop annotation"

    def matches(self, value: Any) -> bool:
        return isinstance(value, LoopAnnotationAttr)

    def parse(self, parser: AttributeParser) -> LoopAnnotationAttr:
        return parser.parse_stripped(LoopAnnotationAttr)

    def print(self, printer: AttributePrinter, value: Any) -> None:
        printer.print_stripped(value)


_Followup = _Annotation()


@llvm.attribute("loop_vectorize")
class LoopVectorizeAttr(AliasedRecord):
    """Hints for vectorizing. In all hints, a `followup` annotates a loop that the transformation makes."""

    disable = OptionalEntry(bool)
    predicate_enable = OptionalEntry(bool)
    scalable_enable = OptionalEntry(bool)
    width = OptionalEntry(IntegerAttr)
    followup_vectorized = OptionalEntry(_Followup)
    followup_epilogue = OptionalEntry(_Followup)
    followup_all = OptionalEntry(_Followup)


@llvm.attribute("loop_interleave")
class LoopInterleaveAttr(AliasedRecord):
    """How many iterations to interleave."""

    count = Entry(IntegerAttr)


@llvm.attribute("loop_unroll")
class LoopUnrollAttr(AliasedRecord):
    """Hints for unrolling."""

    disable = OptionalEntry(bool)
    count = OptionalEntry(IntegerAttr)
    runtime_disable = OptionalEntry(bool)
    full = OptionalEntry(bool)
    followup_unrolled = OptionalEntry(_Followup)
    followup_remainder = OptionalEntry(_Followup)
    followup_all = OptionalEntry(_Followup)


@llvm.attribute("loop_unroll_and_jam")
class LoopUnrollAndJamAttr(AliasedRecord):
    """Hints for unrolling an outer loop and fusing the copies of its inner one."""

    disable = OptionalEntry(bool)
    count = OptionalEntry(IntegerAttr)
    followup_outer = OptionalEntry(_Followup)
    followup_inner = OptionalEntry(_Followup)
    followup_remainder_outer = OptionalEntry(_Followup)
    followup_remainder_inner = OptionalEntry(_Followup)
    followup_all = OptionalEntry(_Followup)


@llvm.attribute("loop_licm")
class LoopLICMAttr(AliasedRecord):
    """Hints for hoisting invariant code."""

    disable = OptionalEntry(bool)
    versioning_disable = OptionalEntry(bool)


@llvm.attribute("loop_distribute")
class LoopDistributeAttr(AliasedRecord):
    """Hints for splitting a loop into several."""

    disable = OptionalEntry(bool)
    followup_coincident = OptionalEntry(_Followup)
    followup_sequential = OptionalEntry(_Followup)
    followup_fallback = OptionalEntry(_Followup)
    followup_all = OptionalEntry(_Followup)


@llvm.attribute("loop_pipeline")
class LoopPipelineAttr(AliasedRecord):
    """Hints for software pipelining."""

    disable = OptionalEntry(bool)
    initiation_interval = OptionalParameter(IntegerAttr, name="initiationinterval")


@llvm.attribute("loop_peeled")
class LoopPeeledAttr(AliasedRecord):
    """How many iterations have been peeled off."""

    count = OptionalEntry(IntegerAttr)


@llvm.attribute("loop_unswitch")
class LoopUnswitchAttr(AliasedRecord):
    """Hints for moving invariant branches out of a loop."""

    partial_disable = OptionalEntry(bool)


@llvm.attribute("loop_annotation")
class LoopAnnotationAttr(AliasedRecord):
    """All hints for one loop. It stands on the branch back to the loop's header."""

    disable_nonforced = OptionalEntry(bool)
    vectorize = OptionalEntry(LoopVectorizeAttr)
    interleave = OptionalEntry(LoopInterleaveAttr)
    unroll = OptionalEntry(LoopUnrollAttr)
    unroll_and_jam = OptionalEntry(LoopUnrollAndJamAttr)
    licm = OptionalEntry(LoopLICMAttr)
    distribute = OptionalEntry(LoopDistributeAttr)
    pipeline = OptionalEntry(LoopPipelineAttr)
    peeled = OptionalEntry(LoopPeeledAttr)
    unswitch = OptionalEntry(LoopUnswitchAttr)
    must_progress = OptionalEntry(bool)
    is_vectorized = OptionalEntry(bool)
    start_loc = OptionalEntry(FusedLoc)
    end_loc = OptionalEntry(FusedLoc)
    parallel_accesses = Entry(Several(AccessGroupAttr), default=())
