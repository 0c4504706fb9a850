"""What every layer needs: diagnostics, limits, source text, files, the uniquer and resources."""

from mlir_core.support.diagnostics import counted, shortened, suggestion
from mlir_core.support.files import decode_text
from mlir_core.support.limits import MAX_NESTING, parse_decimal, spell_decimal
from mlir_core.support.plugin_errors import blame, blaming
from mlir_core.support.regexes import lazy_regex
from mlir_core.support.resources import ResourceSections, ResourceValue
from mlir_core.support.source import LazyLocations, encode_text
from mlir_core.support.uniquer import MISSING, InnermostFirst, Recursive, Uniqued, with_copied_resources

__all__ = [
    "MAX_NESTING",
    "MISSING",
    "InnermostFirst",
    "LazyLocations",
    "Recursive",
    "ResourceSections",
    "ResourceValue",
    "Uniqued",
    "blame",
    "blaming",
    "counted",
    "decode_text",
    "encode_text",
    "lazy_regex",
    "parse_decimal",
    "shortened",
    "spell_decimal",
    "suggestion",
    "with_copied_resources",
]
