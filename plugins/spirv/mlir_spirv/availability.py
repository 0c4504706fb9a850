"""What a target must offer to run an op: versions, capabilities and extensions."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from mlir_builtin import IntegerType, VectorType, bf16
from mlir_core import BitEnum, KeywordEnum, Operation
from mlir_spirv.enums import Capability, Extension, Version
from mlir_spirv.needs import CASE_NEEDS, DIRECTLY_IMPLIED, OP_NEEDS, Needs

_INTEGER_DOT_PRODUCTS = frozenset(
    f"spirv.{signs}Dot{accumulation}" for signs in ("S", "U", "SU") for accumulation in ("", "AccSat")
)


def needs_of_case(case: KeywordEnum | BitEnum) -> list[Needs]:
    """All that an enum case needs. A combination of bits needs what each of them does."""
    table = CASE_NEEDS.get(type(case), {})
    if isinstance(case, BitEnum):
        return [needs for bit, needs in table.items() if bit & case.value]
    return [table[case]] if case in table else []


def needs_of_op(op: Operation) -> list[Needs]:
    """All that an op needs, with the enum cases in its properties. Neither its types nor its regions count."""
    found = [OP_NEEDS[op.name]] if op.name in OP_NEEDS else []
    found += _needs_of_variant(op)
    for attribute in op.properties.values():
        if isinstance(case := getattr(attribute, "value", None), KeywordEnum | BitEnum):
            found += needs_of_case(case)
    return found


def _needs_of_variant(op: Operation) -> Iterator[Needs]:
    """A few ops need more for some operands than for others."""
    if op.name == "spirv.Select":
        condition, value, _ = op.operand_types
        if isinstance(value, VectorType) and not isinstance(condition, VectorType):
            yield Needs(min_version=Version.V_1_4)
    elif op.name == "spirv.Dot":
        if op.result_types[0] is bf16:
            yield Needs(capabilities=(Capability.BFloat16DotProductKHR,), extensions=(Extension.SPV_KHR_bfloat16,))
    elif op.name in _INTEGER_DOT_PRODUCTS:
        yield Needs(capabilities=(Capability.DotProduct,), extensions=(Extension.SPV_KHR_integer_dot_product,))
        factor = op.operand_types[0]
        if not isinstance(factor, VectorType):
            yield Needs(capabilities=(Capability.DotProductInput4x8BitPacked,))
        elif isinstance(factor.element_type, IntegerType) and factor.element_type.width == 8:
            yield Needs(capabilities=(Capability.DotProductInput4x8Bit,))
        else:
            yield Needs(capabilities=(Capability.DotProductInputAll,))


def with_implied(capabilities: Iterable[Capability]) -> set[Capability]:
    """These capabilities, and all that declaring them declares too."""
    found: set[Capability] = set()
    pending = list(capabilities)
    while pending:
        if (capability := pending.pop()) not in found:
            found.add(capability)
            pending += DIRECTLY_IMPLIED.get(capability, ())
    return found
