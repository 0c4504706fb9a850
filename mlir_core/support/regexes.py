"""Regular expressions that are compiled on first use, since most runs need few of them."""

import re
from typing import Any, AnyStr, cast


class _LazyRegex:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, member := getattr(re.compile(self.pattern, self._flags), name))
        return member


def lazy_regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Stands in for `re.compile(pattern, flags)`. Call its methods; the functions of `re` do not take it."""
    return cast("re.Pattern[AnyStr]", _LazyRegex(pattern, flags))
