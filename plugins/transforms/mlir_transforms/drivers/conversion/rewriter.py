"""The rewriter that conversion patterns get, and the pattern that changes nothing but types."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from mlir_builtin import UnrealizedConversionCastOp
from mlir_builtin.functions import FunctionLike
from mlir_core import (
    Block,
    DeclarationError,
    EditError,
    InsertionPoint,
    Operation,
    Region,
    Rewriter,
    Type,
    Use,
    Value,
    ValueLike,
)
from mlir_core.ir import as_value
from mlir_core.support import counted
from mlir_transforms.drivers.conversion.types import TypeConverter
from mlir_transforms.drivers.resizing import (
    can_resize,
    flatten,
    resize_operands,
    resize_results,
    resize_signature,
    unflatten,
)


class ConversionRewriter(Rewriter):
    """A rewriter under which a value may be replaced by one of another type, by several, or by none.

    Ops not yet converted keep seeing their old types, through temporary casts. So `op.lhs.type` is the type before
    the conversion, and `rewriter.converted(op.lhs)` is the value for new ops to use.
    """

    def __init__(self, point: InsertionPoint | Block, converter: TypeConverter) -> None:
        super().__init__(point)
        self.converter = converter
        self.casts: dict[Operation, bool] = {}
        """The temporary casts, some of which may have been erased, and whether each leads back to an old type."""
        self._models: dict[tuple[Type, ...], Operation] = {}
        self._joins: list[Operation] = []
        """The casts from the parts of the results that are being replaced."""

    def converted(self, value: Value, type: Type | None = None) -> Value:
        """`value` in its converted type, or in `type`. A pattern may ask for it and still not match."""
        wanted = self.converter.convert(value.type) if type is None else type
        source = value
        while source.type is not wanted:
            if len(parts := self._cast_from(source)) != 1:
                return self._cast_after([value], (wanted,), is_source=False).results[0]
            source = parts[0]
        return source

    def expanded(self, value: Value) -> list[Value]:
        """The values that `value` becomes, one for each of its converted types."""
        types = self.converter.expand(value.type)
        if len(types) == 1:
            return [self.converted(value, types[0])]
        if len(parts := self._cast_from(value)) == len(types):
            return list(map(self.converted, parts, types))
        return list(self._cast_after([value], types, is_source=False).results) if types else []

    def converted_all(self, values: Iterable[Value]) -> list[Value]:
        """All that `values` become, in one flat list."""
        return [part for value in values for part in self.expanded(value)]

    def replacement_of(self, value: Value) -> Value:
        """The one value that a pattern put in the place of `value`, of whatever type; otherwise `value` itself."""
        while len(parts := self._cast_from(value)) == 1:
            value = parts[0]
        return value

    def replace(self, op: Operation, replacement: ValueLike | Sequence[ValueLike]) -> None:
        """As in any rewriter. The new values may also be the parts of all results, in one flat list."""
        super().replace(op, replacement)
        while self._joins:
            self._place(self._joins.pop())

    def match_results(self, op: Operation, values: Sequence[Value]) -> Sequence[Value]:
        results = op.results
        if len(values) == len(results) and (len(values) < 2 or op.result_types == _types_of(values)):
            return values
        sizes = [len(self.converter.expand(result.type)) for result in results]
        if sum(sizes) != len(values):
            if len(values) == len(results):
                return values
            wanted, given = counted(sum(sizes), "value"), len(values)
            raise DeclarationError(f"the results of '{op.name}' become {wanted}, but are replaced by {given}")
        matched = []
        for result, parts in zip(results, unflatten(values, sizes), strict=True):
            if len(parts) != 1:
                self._joins.append(self._new_cast(parts, (result.type,), result, is_source=True))
                parts = [self._joins[-1].result]
            matched += parts
        return matched

    def replace_uses(self, old: Value, new: ValueLike, where: Callable[[Use], bool] | None = None) -> None:
        new = as_value(new)
        if new.type is not old.type and old.is_used:
            if where is None and (document := self.point.block.document) is not None:
                for listener in document.listeners:
                    listener.value_replaced(old, new)
            back = self._cast_after([new], (old.type,), is_source=True)
            super().replace_uses(old, back.results[0], lambda use: use.op is not back and (where is None or where(use)))
        else:
            super().replace_uses(old, new, where)

    def set_type(self, value: Value, type: Type) -> None:
        """Change the type of a result or a block argument in place. Its present users keep seeing the old one."""
        old, uses = value.type, value.uses
        if type is not old:
            value.set_type(type)
            if uses:
                as_before = self._cast_after([value], (old,), is_source=True).results[0]
                for use in uses:
                    use.set(as_before)

    def convert_block(self, block: Block, types: Sequence[Type | Sequence[Type]] | None = None) -> None:
        """Give each argument of `block` its converted types, or its entry of `types`: a type or a list of them."""
        old = block.arguments
        if types is None:
            types = [self.converter.expand(argument.type) for argument in old]
        if len(types) != len(old):
            raise EditError(f"cannot give {len(types)} types to the arguments of {block!r}")
        groups = [[entry] if isinstance(entry, Type) else entry for entry in types]
        if all(len(group) == 1 for group in groups):
            for argument, (type,) in zip(old, groups, strict=True):
                self.set_type(argument, type)
            return
        new = unflatten(block.add_arguments(flatten(groups)), list(map(len, groups)))
        for argument, parts in zip(old, new, strict=True):
            for part in parts:
                part.location = argument.location
            if len(parts) == 1:
                self.replace_uses(argument, parts[0])
            elif argument.is_used:
                join = block.insert(self._new_cast(parts, (argument.type,), argument, is_source=True), block.first_op)
                self.replace_uses(argument, join.result)
        block.erase_arguments(range(len(old)))

    def convert_region(self, region: Region) -> None:
        """Convert the arguments of each block of `region`. The branches between them are left to patterns."""
        for block in region:
            self.convert_block(block)

    def _cast_from(self, value: Value) -> Sequence[Value]:
        """What `value` stands for, if it is all that a temporary cast gives."""
        source = value.defining_op
        return source.operands if source in self.casts and len(source.results) == 1 else ()

    def _new_cast(self, values: Sequence[Value], types: tuple[Type, ...], near: Value, *, is_source: bool) -> Operation:
        if (model := self._models.get(types)) is None:
            model = self._models[types] = UnrealizedConversionCastOp.create((), types)
        made = model.create_like(values, near.location)
        self.casts[made] = is_source
        return made

    def _cast_after(self, values: Sequence[Value], types: tuple[Type, ...], *, is_source: bool) -> Operation:
        """A cast right after the one definition of `values`, to dominate all that they do. No listener hears of it."""
        block, definition = values[0].block, values[0].defining_op
        if block is None:
            raise EditError(f"{values[0]!r} must be in a block before it is used in a conversion")
        made = self._new_cast(values, types, values[0], is_source=is_source)
        return block.insert(made, block.first_op if definition is None else definition.next_op)

    def _place(self, join: Operation) -> None:
        """Move a cast from several parts to where it dominates its users, and they dominate it."""
        parts, result = join.operands, join.result
        if len({part.defining_op or part.block for part in parts}) == 1:
            result.replace_uses(self._cast_after(parts, (result.type,), is_source=True).result)
        else:
            # Finding the last of several definitions is dear, but all of them dominate each user.
            for use in result.uses:
                if (block := use.op.block) is not None:
                    use.set(block.insert(self._new_cast(parts, (result.type,), result, is_source=True), use.op).result)
        if not join.is_used:
            self.erase(join)


def _types_of(values: Sequence[Value]) -> tuple[Type, ...]:
    return tuple([value.type for value in values])


def convert_types(op: Operation, rewriter: ConversionRewriter) -> bool:
    """A pattern that converts only the operands, results, block arguments and function signature of an op.

    It suits ops that only pass values on: `Pattern(convert_types, root=FuncOp | CallOp | ReturnOp | BranchLike)`. It
    does not match where a field of one value would get several. The op stays, unless its number of results changes.
    """
    converter = rewriter.converter
    if converter.is_legal(op):
        return False
    expand = converter.expand
    results = list(map(expand, op.result_types))
    if not can_resize(op, list(map(expand, op.operand_types)), results):
        return False
    resize_operands(op, list(map(rewriter.expanded, op.operands)))
    for region in op.regions:
        rewriter.convert_region(region)
    if (function := FunctionLike.of(op)) is not None:
        resize_signature(op, list(map(expand, function.argument_types)), list(map(expand, function.return_types)))
    if all(len(types) == 1 for types in results):
        for result, (type,) in zip(op.results, results, strict=True):
            rewriter.set_type(result, type)
        rewriter.modified(op)
    else:
        rewriter.replace(op, resize_results(op, results))
    return True
