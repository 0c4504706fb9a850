import pytest

from mlir_builtin import SymbolRefAttr
from mlir_core import EditError, SymbolTable, SymbolTables

TEXT = """
func.func private @f()
module @inner {
  func.func @f() {
    "demo.loop"() ({ func.call @f() : () -> () }) : () -> ()
    return
  }
}
"demo.unit"() <{sym_name = "unit"}> ({
  "demo.symbol"() {sym_name = "f", self = @f} : () -> ()
}) : () -> ()
"demo.user"() <{first = @f}> {nested = [{deep = @inner::@f}], other = @unit::@f} : () -> ()
"""


@pytest.fixture
def table(context):
    return SymbolTable(context.parse(TEXT))


def named(table, name):
    return next(op for op in table.op.walk() if op.name == name)


def test_lookup(table):
    assert list(table) == ["f", "inner", "unit"]
    assert table.lookup(SymbolRefAttr("inner", "f")).parent_op is table.lookup("inner")
    assert table.lookup(SymbolRefAttr("unit", "f")).name == "demo.symbol"
    assert table.lookup("g") is table.lookup(SymbolRefAttr("f", "f")) is table.lookup(SymbolRefAttr("g", "f")) is None
    assert (table.lookup("f").symbol_name, table.lookup("f").symbol_visibility) == ("f", "private")
    with pytest.raises(EditError, match="not a symbol table"):
        SymbolTable(table.lookup("f"))


def test_lookup_starts_from_the_nearest_table(table):
    tables, call, symbol = SymbolTables(), named(table, "func.call"), named(table, "demo.symbol")
    assert tables.lookup(call, "f") is table.lookup(SymbolRefAttr("inner", "f"))
    assert tables.lookup(call, "unit") is None
    assert tables.lookup(symbol, "f") is symbol
    assert tables.lookup(symbol, "inner") is table.lookup("inner")


def test_insert_renames_on_a_clash(table):
    function = table.lookup("f")
    assert table.insert(function, before=function) == "f"
    assert [table.insert(function.clone()) for _ in range(2)] == ["f_0", "f_1"]
    assert table.lookup("f_1") is table.op.regions[0].entry.last_op
    table.op.verify()
    table.erase(table.lookup("f_0"))
    assert "f_0" not in table and "@f_0" not in str(table.op)


def test_uses_respect_scopes(table):
    def spelled(uses):
        return [(use.op.name, str(use.reference)) for use in uses]

    inner = SymbolTable(table.lookup("inner"))
    assert spelled(table.uses(table.lookup("f"))) == [("demo.user", "@f")]
    assert spelled(inner.uses(inner.lookup("f"))) == [("func.call", "@f"), ("demo.user", "@inner::@f")]
    assert spelled(inner.uses()) == [("func.call", "@f")]


def test_rename_updates_the_references_that_mean_the_symbol(table, context):
    inner = SymbolTable(table.lookup("inner"))
    inner.rename(inner.lookup("f"), "g")
    table.rename(table.lookup("inner"), "library")
    table.rename(table.lookup("f"), "h")
    expected = TEXT
    for old, new in {
        "private @f": "private @h",
        "first = @f": "first = @h",
        "@inner::@f": "@library::@g",
        "@inner": "@library",
        "@f()": "@g()",
    }.items():
        expected = expected.replace(old, new)
    assert table.op.is_equivalent(context.parse(expected))
    assert "f" not in table and table.lookup(SymbolRefAttr("library", "g")) is inner.lookup("g")


def test_refused_edits_change_nothing(table, make):
    before = str(table.op)
    for message, edit in {
        "is taken": lambda: table.rename(table.lookup("f"), "inner"),
        "not a symbol of": lambda: table.erase(table.lookup(SymbolRefAttr("inner", "f"))),
        "has no 'sym_name'": lambda: table.insert(make((), ())),
        "not in this block": lambda: table.insert(table.lookup("f").clone(), named(table, "func.call")),
    }.items():
        with pytest.raises(EditError, match=message):
            edit()
    assert str(table.op) == before and list(table) == ["f", "inner", "unit"]


HOLDERS = [
    '"demo.op"() {a = #demo.impl<[@NAME, "@other"]>} : () -> ()',
    '"demo.op"() <@NAME> : () -> ()',
    '"demo.op"() <{a = !demo.type<@NAME::@inside>}> : () -> ()',
    '"demo.op"() : () -> tensor<4xf32, @NAME>',
    '"demo.op"() ({ ^entry(%x: !demo.type<@NAME>): }) : () -> ()',
    "func.func @g(%x: tuple<!demo.type<1, @NAME>>) { return }",
    '#name = [@NAME]\n"demo.op"() {a = #demo.impl<#name>} : () -> ()',
    "module attributes {demo.entry = @NAME} { SYMBOLS }",
]


def holding(holder, name):
    symbols = "func.func private @NAME() func.func private @other()"
    text = holder.replace("SYMBOLS", symbols) if "SYMBOLS" in holder else f"{holder}\n{symbols}"
    return text.replace("NAME", name)


@pytest.mark.parametrize("holder", HOLDERS)
@pytest.mark.parametrize(("old", "spelled"), [("f", "f"), ('a "b', r'"a \22b"')])
def test_a_reference_counts_wherever_it_is(context, holder, old, spelled):
    module = context.parse(holding(holder, spelled))
    table = SymbolTable(module)
    assert table.uses(table.lookup(old)) and not table.uses(table.lookup("other"))
    table.rename(table.lookup(old), "new name")
    assert module.is_equivalent(context.parse(holding(holder, '"new name"')))
    context.run("symbol-dce", module)
    assert {"new name", "other"} & set(SymbolTable(module)) == {"new name"}


def test_uses_follow_edits_that_bypass_the_table(table):
    function, user, call = table.lookup("f"), named(table, "demo.user"), named(table, "func.call")

    def users():
        return {use.op for use in table.uses(function)}

    assert users() == {user}
    copy = user.block.append(user.clone())
    user.erase()
    assert users() == {copy}
    copy.properties["first"] = SymbolRefAttr("inner")
    assert users() == set()
    copy.attributes["late"] = SymbolRefAttr("f")
    call.parent_op.move_before(copy)
    assert users() == {copy, call}


def test_rename_refuses_a_name_that_a_user_would_misread(context):
    module = context.parse("""
        func.func private @f()
        "demo.unit"() ({ "demo.symbol"() {sym_name = "g", uses = @f} : () -> () }) : () -> ()""")
    table, before = SymbolTable(module), str(module)
    with pytest.raises(EditError, match="means another symbol"):
        table.rename(table.lookup("f"), "g")
    assert str(module) == before


def test_a_pass_on_a_nested_table_keeps_what_is_named_from_outside(context):
    module = context.parse("""
        module @inner { func.func private @f() func.func private @g() }
        "demo.op"() {a = @inner::@f} : () -> ()""")
    inner = SymbolTable(module).lookup("inner")
    context.run("symbol-dce", inner)
    assert list(SymbolTable(inner)) == ["f"]
