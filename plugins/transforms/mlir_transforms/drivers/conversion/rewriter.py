"""The rewriter that conversion patterns get, and the pattern that changes nothing but types."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from mlir_builtin import FunctionType, TypeAttr, UnrealizedConversionCastOp
from mlir_builtin.functions import FunctionLike
from mlir_core import Block, EditError, InsertionPoint, Operation, Region, Rewriter, Type, Use, Value
from mlir_transforms.drivers.conversion.types import TypeConverter


class ConversionRewriter(Rewriter):
    """A rewriter under which a value may be replaced by one of another type.

    Ops not yet converted keep seeing their old types, through temporary casts. So `op.lhs.type` is the type before
    the conversion, and `rewriter.converted(op.lhs)` is the value for new ops to use.
    """

    def __init__(self, point: InsertionPoint | Block, converter: TypeConverter) -> None:
        super().__init__(point)
        self.converter = converter
        self.casts: dict[Operation, None] = {}
        """The temporary casts made so far, some of which may have been erased."""

    def converted(self, value: Value, type: Type | None = None) -> Value:
        """`value` in its converted type, or in `type`. A pattern may ask for it and still not match."""
        wanted = self.converter.convert(value.type) if type is None else type
        source = value
        while source.type is not wanted:
            if (cast := source.defining_op) not in self.casts:
                return self._cast(value, wanted)
            assert cast is not None
            source = cast.operands[0]
        return source

    def converted_all(self, values: Iterable[Value]) -> list[Value]:
        """Each of `values` in its converted type."""
        return [self.converted(value) for value in values]

    def replacement_of(self, value: Value) -> Value:
        """What a pattern put in the place of `value`, of whatever type; `value` itself if none has."""
        while (cast := value.defining_op) is not None and cast in self.casts:
            value = cast.operands[0]
        return value

    def replace_uses(self, old: Value, new: Value, where: Callable[[Use], bool] | None = None) -> None:
        if new.type is not old.type and old.is_used:
            if where is None and (document := self.point.block.document) is not None:
                for listener in document.listeners:
                    listener.value_replaced(old, new)
            new = self._cast(new, old.type)
            cast = new.defining_op
            super().replace_uses(old, new, lambda use: use.op is not cast and (where is None or where(use)))
        else:
            super().replace_uses(old, new, where)

    def set_type(self, value: Value, type: Type) -> None:
        """Change the type of a result or a block argument in place. Its present users keep seeing the old one."""
        old, uses = value.type, value.uses
        if type is not old:
            value.set_type(type)
            if uses:
                as_before = self._cast(value, old)
                for use in uses:
                    use.set(as_before)

    def convert_block(self, block: Block, types: Sequence[Type] | None = None) -> None:
        """Give the arguments of `block` their converted types, or these `types`."""
        types = self.converter.convert_all(block.argument_types) if types is None else types
        if len(types) != len(block.arguments):
            raise EditError(f"cannot give {len(types)} types to the arguments of {block!r}")
        for argument, type in zip(block.arguments, types, strict=True):
            self.set_type(argument, type)

    def convert_region(self, region: Region) -> None:
        """Convert the arguments of each block of `region`. The branches between them are left to patterns."""
        for block in region:
            self.convert_block(block)

    def _cast(self, value: Value, type: Type) -> Value:
        """A cast right after the definition, where it dominates all that `value` does. No listener hears of it."""
        block, definition = value.block, value.defining_op
        if block is None:
            raise EditError(f"{value!r} must be in a block before it is used in a conversion")
        cast = UnrealizedConversionCastOp.create([value], [type], location=value.location)
        block.insert(cast, block.first_op if definition is None else definition.next_op)
        self.casts[cast] = None
        return cast.result


def convert_types(op: Operation, rewriter: ConversionRewriter) -> bool:
    """A pattern that keeps the op and converts its operands, results, block arguments and function signature.

    It suits ops that only pass values on: `Pattern(convert_types, root=FuncOp | CallOp | ReturnOp | BranchLike)`.
    """
    converter = rewriter.converter
    if converter.is_legal(op):
        return False
    with rewriter.modifying(op):
        op.set_operands(rewriter.converted_all(op.operands))
        for result in op.results:
            rewriter.set_type(result, converter.convert(result.type))
        for region in op.regions:
            rewriter.convert_region(region)
        if (function := FunctionLike.of(op)) is not None:
            inputs, results = map(converter.convert_all, (function.argument_types, function.return_types))
            op.properties["function_type"] = TypeAttr(FunctionType(inputs, results))
    return True
