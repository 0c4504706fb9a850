"""`mlir-core import-ods`: writes a dialect in Python from its TableGen definition.

The names here mark the parts of an overlay. The importer reads them in its text, so calling them changes nothing.
"""

from collections.abc import Callable
from typing import TypeVar

__all__ = ["extends", "replaces"]

T = TypeVar("T")


def extends(*names: str, tablegen_class: str = "", trait: str = "", calls: str = "", gap: str = "") -> Callable[[T], T]:
    """Marks a class that adds to the ops, types or attributes that meet all of the conditions, or to the dialect.

    `names` are as in the IR (`toy.add`, `!toy.box`, `#toy.mode`, `toy`), and may hold `*`. `calls` is a function in
    the record's C++, and `gap` is part of a gap's text. With one exact name the class merges with the generated one;
    otherwise it becomes a base of each.
    """
    return lambda cls: cls


def replaces(value: T) -> T:
    """Marks an assigned value or a function that takes the place of the constraint or type function of its name."""
    return value
