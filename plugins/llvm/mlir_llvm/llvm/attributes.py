"""The attributes other than debug info and metadata: enumerations, constants, and facts about functions and modules."""

from __future__ import annotations

from typing import Self

from mlir_builtin import ArrayAttr, FlatSymbolRef, FloatAttr, IntegerAttr, IntegerType, StringAttr
from mlir_core import Attribute, AttributeParser, AttributePrinter, OptionalParameter, Parameter, TupleOf, Type
from mlir_dialects.common.numbers import WhollyPoisoned, integers
from mlir_llvm.llvm import enums
from mlir_llvm.llvm.dialect import llvm
from mlir_llvm.llvm.records import U32, U64, Entry, Record, Several

# Cases of enumerations


@llvm.attribute("cconv")
class CConvAttr(Attribute):
    value = Parameter(enums.CConv)


@llvm.attribute("comdat")
class ComdatAttr(Attribute):
    value = Parameter(enums.Comdat)
    syntax = "$value"


@llvm.attribute("fastmath")
class FastMathAttr(Attribute):
    value = Parameter(enums.FastMathFlags)


@llvm.attribute("framePointerKind")
class FramePointerKindAttr(Attribute):
    value = Parameter(enums.FramePointerKind)


@llvm.attribute("linkage")
class LinkageAttr(Attribute):
    value = Parameter(enums.Linkage)


@llvm.attribute("overflow")
class OverflowAttr(Attribute):
    value = Parameter(enums.OverflowFlags)


@llvm.attribute("tailcallkind")
class TailCallKindAttr(Attribute):
    value = Parameter(enums.TailCallKind)


@llvm.attribute("uwtableKind")
class UWTableKindAttr(Attribute):
    value = Parameter(enums.UWTableKind)


# Constants


@llvm.attribute("undef")
class UndefAttr(Attribute):
    """Any value, and possibly another at each use."""


@llvm.attribute("poison")
class PoisonAttr(Attribute, WhollyPoisoned):
    """The result of an operation that went wrong."""


@llvm.attribute("zero")
class ZeroAttr(Attribute):
    """The value of any type whose bits are all zero."""


@llvm.attribute("dso_local_equivalent")
class DSOLocalEquivalentAttr(Attribute):
    """A function in this shared object that does what the named one does."""

    function = Parameter(FlatSymbolRef)
    syntax = "$function"


@llvm.attribute("blocktag")
class BlockTagAttr(Record):
    """Names a block within its function."""

    id = Parameter(U32)


@llvm.attribute("blockaddress")
class BlockAddressAttr(Record):
    """The address of a tagged block."""

    function = Parameter(FlatSymbolRef)
    tag = Parameter(BlockTagAttr)


# Functions and their arguments


@llvm.attribute("address_space")
class AddressSpaceAttr(Attribute):
    """An address space of LLVM, as the memory space of another dialect's type."""

    value = Parameter(U32)


@llvm.attribute("constant_range")
class ConstantRangeAttr(Attribute):
    """The integers from `lower` up to but not including `upper`, wrapping around. Both are kept as signed numbers."""

    type = Parameter(IntegerType)
    lower = Parameter(int)
    upper = Parameter(int)

    def __new__(cls, type: IntegerType, lower: int, upper: int) -> Self:
        modulus = 1 << type.width
        return cls.intern(type, *[integers.signed(bound % modulus, type.width) for bound in (lower, upper)])

    @classmethod
    def parse(cls, parser: AttributeParser) -> Self:
        parser.expect("<")
        type = parser.parse_type_of(IntegerType)
        parser.expect(",")
        lower = parser.parse_integer()
        parser.expect(",")
        upper = parser.parse_integer()
        parser.expect(">")
        return cls(type, lower, upper)

    def print(self, printer: AttributePrinter) -> None:
        printer.write("<", [self.type, self.lower, self.upper], ">")


@llvm.attribute("memory_effects")
class MemoryEffectsAttr(Record):
    """What a function may do to each kind of memory."""

    other = Entry(enums.ModRefInfo)
    arg_mem = Entry(enums.ModRefInfo)
    inaccessible_mem = Entry(enums.ModRefInfo)
    errno_mem = Entry(enums.ModRefInfo)
    target_mem0 = Entry(enums.ModRefInfo)
    target_mem1 = Entry(enums.ModRefInfo)


@llvm.attribute("vscale_range")
class VScaleRangeAttr(Record):
    """The bounds of the factor of scalable vectors."""

    min_range = Entry(IntegerAttr)
    max_range = Entry(IntegerAttr)


@llvm.attribute("vec_type_hint")
class VecTypeHintAttr(Record):
    """The type that an OpenCL kernel mostly computes with."""

    hint = Parameter(Type)
    is_signed = Parameter(bool, default=False)


@llvm.attribute("mlir.workgroup_attribution")
class WorkgroupAttributionAttr(Attribute):
    """The buffer in workgroup memory that an argument of a kernel stands for."""

    count = Parameter(IntegerAttr)
    element_type = Parameter(Type)


@llvm.attribute("target_features")
class TargetFeaturesAttr(Attribute):
    """Features of the processor that are turned on, as `+sse2`, or off, as `-avx`."""

    features = Parameter(TupleOf(str))
    syntax = "`<` `[` $features `]` `>`"

    def verify(self) -> None:
        for feature in self.features:
            if not feature.startswith(("+", "-")) or "," in feature:
                raise ValueError(f"a target feature starts with '+' or '-' and has no ',', but one is '{feature}'")


# Modules


@llvm.attribute("target")
class TargetAttr(Record):
    """The machine to compile for."""

    triple = Parameter(str)
    chip = Parameter(str)
    features = OptionalParameter(TargetFeaturesAttr)


@llvm.attribute("dependent_libraries")
class DependentLibrariesAttr(Attribute):
    """The libraries to link with."""

    libraries = Parameter(TupleOf(str))


@llvm.attribute("cgprofile_entry")
class CGProfileEntryAttr(Record):
    """How often one function called another."""

    caller = OptionalParameter(FlatSymbolRef, name="from")
    callee = OptionalParameter(FlatSymbolRef, name="to")
    count = Parameter(U64)


@llvm.attribute("profile_summary_detailed")
class ProfileSummaryDetailedAttr(Record):
    """The counts that make up the hottest `cut_off` millionths of a profile."""

    cut_off = Parameter(U32)
    min_count = Parameter(U64)
    num_counts = Parameter(U32)


@llvm.attribute("profile_summary")
class ProfileSummaryAttr(Record):
    """The totals of the profile that a module was optimized with."""

    format = Parameter(enums.ProfileSummaryFormat)
    total_count = Parameter(U64)
    max_count = Parameter(U64)
    max_internal_count = Parameter(U64)
    max_function_count = Parameter(U64)
    num_counts = Parameter(U64)
    num_functions = Parameter(U64)
    is_partial_profile = OptionalParameter(U64)
    partial_profile_ratio = OptionalParameter(FloatAttr)
    detailed_summary = Parameter(Several(ProfileSummaryDetailedAttr))


@llvm.attribute("mlir.module_flag")
class ModuleFlagAttr(Attribute):
    """A setting of the whole module, such as `wchar_size`."""

    behavior = Parameter(enums.ModFlagBehavior)
    key = Parameter(str)
    value = Parameter(Attribute)

    def verify(self) -> None:
        value = self.value
        if self.key == "CG Profile":
            wanted = "an array of #llvm.cgprofile_entry"
            fits = isinstance(value, ArrayAttr) and all(isinstance(entry, CGProfileEntryAttr) for entry in value)
        elif self.key == "ProfileSummary":
            wanted, fits = "an #llvm.profile_summary", isinstance(value, ProfileSummaryAttr)
        else:
            wanted, fits = "an integer or a string", isinstance(value, IntegerAttr | StringAttr)
        if not fits:
            raise ValueError(f"the module flag '{self.key}' must be {wanted}, but is {value}")
