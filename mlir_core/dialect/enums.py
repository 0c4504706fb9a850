"""Enumerations whose cases have a number and a keyword."""

from __future__ import annotations

import enum
from functools import cache
from typing import Any, Self


class KeywordEnum(enum.IntEnum):
    """One case out of several. The keyword is the case's name, unless given: `AND = 3, "and"`."""

    _keyword: str | None

    def __new__(cls, value: int, keyword: str | None = None) -> Self:
        case = int.__new__(cls, value)
        case._value_ = value
        case._keyword = keyword
        return case

    @property
    def keyword(self) -> str:
        """How this case is spelled in the IR."""
        return self._name_ if self._keyword is None else self._keyword

    @classmethod
    def from_keyword(cls, keyword: str) -> Self:
        """The case spelled `keyword`. Raises `ValueError`, listing the choices, if there is none."""
        case: Self = _case(cls, keyword)
        return case


class BitEnum(enum.IntFlag, boundary=enum.STRICT):
    """Any combination of cases, written joined by the class's separator: `class F(BitEnum, separator=", ")`.

    A case of several bits names a group, and is preferred to listing them.
    """

    __separator__ = "|"
    _keyword: str | None

    def __new__(cls, value: int, keyword: str | None = None) -> Self:
        case = int.__new__(cls, value)
        case._value_ = value
        case._keyword = keyword
        return case

    def __init_subclass__(cls, separator: str = "|", **keywords: Any) -> None:
        super().__init_subclass__(**keywords)
        cls.__separator__ = separator

    @property
    def keyword(self) -> str:
        """How this combination is spelled in the IR."""
        cases = [(case._value_, keyword) for keyword, case in cases_by_keyword(type(self)).items()]
        left = self._value_
        if not left:
            return next((keyword for bits, keyword in cases if not bits), "")
        groups = [case for case in reversed(cases) if case[0].bit_count() > 1]
        words = []
        for bits, keyword in groups + cases:
            if bits and left & bits == bits:
                words.append(keyword)
                left &= ~bits
        return self.__separator__.join(words)

    @classmethod
    def from_keyword(cls, keyword: str) -> Self:
        """The combination spelled `keyword`. Raises `ValueError`, listing the choices, for an unknown case."""
        bits = 0
        for word in keyword.split(cls.__separator__.strip()):
            bits |= _case(cls, word.strip())._value_
        return cls(bits)


@cache
def cases_by_keyword(cls: Any) -> dict[str, Any]:
    """Every case of an enumeration, in declaration order."""
    return {name if case._keyword is None else case._keyword: case for name, case in cls.__members__.items()}


def _case(cls: type[KeywordEnum | BitEnum], keyword: str) -> Any:
    cases = cases_by_keyword(cls)
    if keyword not in cases:
        raise ValueError(f"'{keyword}' is not a case of {cls.__name__}; choose from {', '.join(cases)}")
    return cases[keyword]
