"""The part of a module that an engine compiles."""

from mlir_builtin import StringAttr
from mlir_core import HasSymbolTable, Operation
from mlir_core.interfaces import symbol_name_of


def copy_with_entry(function: Operation) -> Operation:
    """A copy of the function's module that has only the function and the symbols that it leads to."""
    table = function.parent_op
    if table is None or not table.has_trait(HasSymbolTable):
        raise function.error("is not right inside a module")
    module = table.clone()
    for op in [*module.regions[0].ops()]:
        if (name := symbol_name_of(op)) is not None:
            is_entry = name == symbol_name_of(function)
            holder = op.properties if "sym_visibility" in op.definition.property_index else op.attributes
            holder["sym_visibility"] = StringAttr("public" if is_entry else "private")
            if is_entry:
                op.properties.pop("arg_attrs", None)  # None may say that a tensor of the caller can be written.
        elif op.has_trait(HasSymbolTable):  # Without a name, nothing leads into it.
            op.erase()
    module.context.run("symbol-dce", module, verify=False)
    return module
