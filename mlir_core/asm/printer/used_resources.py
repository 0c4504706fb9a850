"""The resources that one output refers to, and the keys that it gives them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlir_core.support.resources import Resource, ResourceSections, add_entry

if TYPE_CHECKING:
    from mlir_core.dialect.operation import Operation


class UsedResources:
    def __init__(self) -> None:
        self.keys: dict[Resource, str] = {}
        self.named_verbatim: dict[Resource, None] = {}
        """Those named in unregistered types and attributes, whose text cannot be edited to use another key."""
        self._last_suffixes: dict[tuple[str, str], int] = {}
        """For each dialect and key that is taken, the highest number that was added to it."""

    def key_of(self, resource: Resource) -> str:
        """The resource's key, with a number added if another resource here has the same."""
        if resource not in self.keys:
            dialect, key, suffixes = resource.dialect, resource.key, self._last_suffixes
            while (dialect, key) in suffixes:
                suffixes[dialect, resource.key] += 1
                key = f"{resource.key}_{suffixes[dialect, resource.key]}"
            suffixes[dialect, key] = 0
            self.keys[resource] = key
        return self.keys[resource]

    def unclaimed(self, op: Operation, whole_file: bool) -> ResourceSections:
        """The resources of unregistered dialects: those that are named, and for a `whole_file` its document's."""
        kept = op.document.unclaimed_dialect_resources if whole_file and op.document else {}
        sections = {dialect: dict(entries) for dialect, entries in kept.items()}
        try:
            for resource in self.named_verbatim:
                if resource.blob is not None:
                    add_entry(sections, resource.dialect, resource.key, resource.blob)
            for resource, key in self.keys.items():
                if key in sections.get(resource.dialect, ()):
                    raise ValueError(f"the resource key '{key}' of '{resource.dialect}' is ambiguous")
        except ValueError as problem:
            raise op.error(f"cannot be written: {problem}") from None
        return sections
