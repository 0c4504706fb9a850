"""The operands that must follow an enum case, or each bit of a mask."""

from __future__ import annotations

from mlir_core import BitEnum, KeywordEnum
from mlir_spirv.instructions import PARAMETERS


def parameters_of(case: KeywordEnum | BitEnum) -> list[str]:
    """Their kinds, as Khronos's grammar names them. Those of ids start with `Id`."""
    table = PARAMETERS.get(type(case).__name__, {})
    if isinstance(case, BitEnum):
        return [kind for bit, kinds in table.items() if bit & case.value for kind in kinds]
    return list(table.get(case.value, ()))


def takes_one_word(case: KeywordEnum) -> bool:
    """Whether just a number or an enum case follows."""
    kinds = parameters_of(case)
    return len(kinds) == 1 and not kinds[0].startswith(("Id", "LiteralString"))


def takes_ids(case: KeywordEnum | BitEnum) -> bool:
    return any(kind.startswith("Id") for kind in parameters_of(case))
