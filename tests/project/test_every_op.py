"""What must hold for each bundled op: its custom form loses nothing, and no cache changes how it is read or shown."""

import random
import re
import runpy
from contextlib import ExitStack, suppress
from itertools import chain, islice, product, zip_longest
from pathlib import Path
from unittest import mock

import pytest

from mlir_builtin import ModuleOp, StringAttr, i32
from mlir_core import Context, MLIRError, NameProvider, Property, Terminator, UnregisteredOp
from mlir_core.asm.parser.attribute_parser import AttributeParser
from mlir_core.asm.printer.printer import Printer

TESTS = Path(__file__).parents[1]
context = Context(allow_unregistered=True)
DIALECTS = [context.dialect(name) for name in context.dialect_names]
CLASSES = {cls.name: cls for dialect in DIALECTS for cls in dialect.ops.values()}


def sample_texts():
    """The inputs of the dialects' own tests."""
    for path in [*sorted(TESTS.glob("dialects/*.mlir")), TESTS / "spirv/structure.mlir"]:
        yield from path.read_text("utf-8").split("// -----")
    yield from (TESTS / "llvm/Inputs/every_op.mlir").read_text("utf-8").split("// -----")
    yield (TESTS / "project/Inputs/other_ops.mlir").read_text("utf-8")
    for name in "elementwise", "parallel_ops":
        test = runpy.run_path(TESTS / f"spirv/test_{name}.py")
        yield test["function"](*test["VALID"])
    test = runpy.run_path(TESTS / "spirv/test_data_ops.py")
    yield from (test["parse"](line).to_text(generic=True) for line in test["VALID"])
    test = runpy.run_path(TESTS / "stablehlo/test_elementwise.py")
    yield from map(test["in_function"], test["VALID"])
    test = runpy.run_path(TESTS / "stablehlo/test_structured_ops.py")
    yield from map(test["program"], test["PURE"] + test["EFFECTFUL"])
    yield runpy.run_path(TESTS / "stablehlo/test_sdy.py")["EVERY_OP"]


def is_valid(op):
    with suppress(MLIRError):
        op.verify()
        return True
    return False


def generated(cls, types, values):
    """A module with a valid op of this class, if a few tries with these types and attributes find one."""
    definition = cls.definition

    def suitable(field, items):
        return [item for item in items if field.constraint.matches(item)]

    required = [field for field in definition.properties if isinstance(field, Property)]
    properties = {field.key: next(iter(suitable(field, values)), None) for field in required}
    fields = [f for f in (*definition.operands, *definition.results) if not f.is_optional]
    choices = [suitable(field, types) for field in fields]
    count = len(fields) - len(definition.results.fields)
    firsts = choices[0] if choices and all(choices) else ()
    alike = ([type if type in each else each[0] for each in choices] for type in firsts)
    for chosen in chain(alike, islice(product(*choices), 2000)):
        source = UnregisteredOp.named("t.source").create(result_types=chosen[:count])
        op = cls.create(source.results, chosen[count:], properties=properties)
        if is_valid(op):
            return [context.parse(ModuleOp([source, op]).to_text(generic=True))]
    return []


def property_values(ops):
    return list(dict.fromkeys(value for op in ops for value in op.properties.values()))


@pytest.fixture(scope="module")
def modules():
    found = []
    for text in sample_texts():
        with suppress(MLIRError):
            found.append(context.parse(text))
    ops = [op for module in found for op in module.walk()]
    types = list(dict.fromkeys(type for op in ops for type in (*op.operand_types, *op.result_types)))
    values = property_values(ops)
    for name in sorted(CLASSES.keys() - {op.name for op in ops}):
        found += generated(CLASSES[name], types, values)
    return found


def test_every_op_has_a_sample(modules):
    missing = CLASSES.keys() - {op.name for module in modules for op in module.walk()}
    assert not missing, f"add to Inputs/other_ops.mlir: {' '.join(sorted(missing))}"


def in_full(module):
    """The generic form, with the defaults that absent properties stand for."""
    module = module.clone()
    for op in module.walk():
        for field in op.definition.properties:
            if field.default is not None:
                op.properties.setdefault(field.key, field.default)
    return module.to_text(generic=True, assume_verified=True)


def assert_nothing_is_lost(module):
    text = module.to_text(assume_verified=True)
    assert in_full(context.parse(text)).splitlines() == in_full(module).splitlines()


def variations(op, values):
    """Changes to `op`, each as a mapping, a key, and a new value or `None` to unset it."""
    for name in "my.note", "storage_class", "spec_id":
        if name not in op.definition.property_index:
            yield op.attributes, name, StringAttr("kept")
    for field in op.definition.properties:
        if op.dialect.name == "affine" and "map" in field.key.lower():
            continue  # A map that is written with its operands in place reads back with them in that order.
        if op.name == "affine.parallel" and field.key.endswith("Groups"):
            continue  # These sizes read back in a tensor, whatever held them.
        suitable = [value for value in values if field.constraint.matches(value)]
        picked = random.Random(op.name).sample(suitable, min(len(suitable), 3))
        for value in dict.fromkeys([None, field.default, *suitable[:2], *picked]):
            if "SegmentSizes" not in field.key and value is not op.properties.get(field.key):
                yield op.properties, field.key, value


def change(mapping, key, value):
    """Set or unset an entry, and give the change that undoes it."""
    undo = mapping, key, mapping.pop(key, None)
    if value is not None:
        mapping[key] = value
    return undo


def varied(module, ops, values):
    """Yields after each round, in which each op gets its next variation if the module stays valid."""
    for changes in zip_longest(*[list(variations(op, values)) for op in ops]):
        undos = []
        for op, step in zip(ops, changes, strict=True):
            if step is not None:
                undos.append(change(*step))
                if not (is_valid(op) and is_valid(module)):
                    change(*undos.pop())
        if undos:
            yield
        for undo in undos:
            change(*undo)


def test_custom_forms_lose_nothing(modules):
    all_ops = [op for module in modules for op in module.walk()]
    values = property_values(all_ops)
    # A terminator is left out or not by its parent.
    samples = {(op.name, op.has_trait(Terminator) and op.parent_op.name): op for op in reversed(all_ops)}
    chosen, rounds = set(samples.values()), 0
    for module in modules:
        assert_nothing_is_lost(module)
        for _ in varied(module, [op for op in module.walk() if op in chosen], values):
            assert_nothing_is_lost(module)
            rounds += 1
    assert rounds > 500


def test_custom_forms_keep_empty_regions_and_block_arguments(modules):
    def add_argument(region):
        region.entry.add_argument(i32)

    def drop_ops(region):
        for op in reversed(region.entry):
            op.erase()

    samples = {op.name: module for module in reversed(modules) for op in module.walk() if op.regions}
    checked = 0
    for name, module in samples.items():
        for edit in add_argument, drop_ops, lambda region: region.clear():
            copy = module.clone()
            for region in filter(len, next(op for op in copy.walk() if op.name == name).regions[::-1]):
                edit(region)
                if is_valid(copy):
                    assert_nothing_is_lost(copy)
                    checked += 1
    assert checked > 5


class NamesForAll(NameProvider):
    """Gives every type and attribute an alias, and all values and blocks one name."""

    def name_of(self, item):
        return "x"

    def alias_of(self, item):
        return "a"


def test_chosen_names_change_no_op(modules):
    for module in modules:
        text = module.to_text(names=NamesForAll(), assume_verified=True)
        assert in_full(context.parse(text)).splitlines() == in_full(module).splitlines()


def without_caches():
    """No dialect is pure, no spelling or line is stored since the count of impure reads never rests, no template."""
    stack, reads = ExitStack(), iter(range(10**9))
    for dialect in DIALECTS:
        stack.enter_context(mock.patch.object(dialect, "pure", False))
    restless = property(lambda _: next(reads), lambda *_: None)
    stack.enter_context(mock.patch.object(AttributeParser, "_impure_reads", restless, create=True))
    stack.enter_context(mock.patch.object(Printer, "_print_and_remember", Printer._print_op))
    return stack


def outcome(text):
    try:
        module = context.parse(text)
    except MLIRError as error:
        return str(error)
    return tuple((module.to_text(debug_info=True) + module.to_text(generic=True)).splitlines())


SLIPS = [
    lambda line: re.sub(r"%\S+ = ", "", line, count=1),
    lambda line: "%extra = " + line.split(" = ", 1)[-1],
    lambda line: re.sub(r"(?<== )(.*?)%[\w#]+", r"\1%arg0", line, count=1),
    lambda line: re.sub(r"(?<== )(.*?)%[\w#]+", r"\1%undefined", line, count=1),
    lambda line: line + " // a comment\n)",
    lambda line: line + "\n{my.note}",
]


def with_repeats(text, slip, rng):
    """`text` with each one-line op that has results three times over, and with a slip in one of the last repeats."""
    lines, repeats = [], []
    for line in text.splitlines():
        if re.match(r" *%[\w-]+ = .*[^{]$", line):
            lines += [line.replace("%", f"%again{len(lines)}_{count}", 1) for count in range(2)]
            repeats.append(len(lines))
        lines.append(line)
    if slip and repeats:
        at = rng.choice(repeats)
        lines[at] = slip(lines[at])
    return "\n".join(lines)


@pytest.mark.parametrize("generic", [False, True])
def test_caches_change_no_result_and_no_error(modules, generic):
    def slips(text):
        return [None, *rng.sample(SLIPS, 2)] if text.count("\n") > 6 else [rng.choice([None, *SLIPS])]

    rng = random.Random(1)
    printed = [module.to_text(generic=generic) for module in modules[:: 5 if generic else 1]]
    texts = [with_repeats(text, slip, rng) for text in printed for slip in slips(text)]
    cached = list(map(outcome, texts))
    with without_caches():
        for text, expected in zip(texts, cached, strict=True):
            assert outcome(text) == expected
    assert min(sum(isinstance(each, kind) for each in cached) for kind in (str, tuple)) > 20
