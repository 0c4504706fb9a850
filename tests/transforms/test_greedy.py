"""The driver, the rewriter and `canonicalize`, on a dialect that they know nothing of."""

import re
from types import SimpleNamespace

import pytest

from mlir_builtin import IntegerAttr, i32
from mlir_core import (
    Block,
    Commutative,
    ConstantLike,
    Context,
    Dialect,
    EditError,
    InsertionPoint,
    MLIRError,
    Operand,
    Operation,
    Pattern,
    PatternSet,
    Property,
    Pure,
    Result,
    RewriteListener,
    Rewriter,
    constant_of,
    hookimpl,
)
from mlir_core.rewrite import needs_constant, try_fold
from mlir_dialects import arith
from mlir_transforms import apply_patterns, is_trivially_dead

sums = Dialect("sums")


@sums.op("constant")
class ConstantOp(Operation):
    value = Property(IntegerAttr)
    result = Result(i32)
    traits = (ConstantLike, Pure)
    syntax = "$value attr-dict"


@sums.op("add")
class AddOp(Operation):
    lhs = Operand(i32)
    rhs = Operand(i32)
    result = Result(i32)
    traits = (Commutative, Pure)
    syntax = "$lhs `,` $rhs attr-dict"

    def fold(self):
        lhs, rhs = constant_of(self.lhs), constant_of(self.rhs)
        if lhs is not None and rhs is not None:
            return IntegerAttr(lhs.value + rhs.value, i32)
        return self.lhs if rhs is not None and rhs.value == 0 else None


@sums.op("twice")
class TwiceOp(Operation):
    input = Operand(i32)
    result = Result(i32)
    traits = (Pure,)
    syntax = "$input attr-dict"


def to_twice(op: AddOp, rewriter):
    return TwiceOp(op.lhs) if op.lhs is op.rhs else None


def to_add(op: TwiceOp, rewriter):
    return AddOp(op.input, op.input)


PLUGIN = SimpleNamespace(
    register_dialects=hookimpl(lambda register: register("sums", sums)),
    register_canonicalizations=hookimpl(
        lambda register: [register("sums", PatternSet([to_twice])), register("unmet", "no_such_module:PATTERNS")]
    ),
)


def parse(body, **options):
    context = Context(plugins=[PLUGIN], allow_unregistered=True, options=options)
    return context.parse(f"func.func @f(%x: i32, %flag: i1) -> i32 {{\n{body}\n}}")


def lines(module):
    module.verify()
    return [re.sub(r" : i32$", "", line.strip()) for line in str(module).strip().splitlines()[2:-2]]


DOUBLE = "%double = sums.add %x, %x\nreturn %double : i32"


def test_folds_and_erases_what_dies():
    module = parse("""
        %a = sums.constant 2 : i32
        %b = sums.constant -2 : i32
        %zero = sums.add %a, %b
        %same = sums.add %zero, %x
        %unused = sums.twice %same
        return %same : i32""")
    assert apply_patterns(module)
    assert lines(module) == ["return %arg0"]


def test_constants_are_merged_and_hoisted_in_llvms_order():
    module = parse("""
        %first = sums.constant 1 : i32
        %a = sums.add %x, %first
        %late = sums.constant 2 : i32
        %again = sums.constant 1 : i32
        %later = sums.constant 3 : i32
        "demo.use"(%a, %late, %again, %later) : (i32, i32, i32, i32) -> ()
        return %x : i32""")
    apply_patterns(module)
    assert [op.value.value for op in module.walk(ConstantOp)] == [3, 2, 1]


def test_constants_stay_inside_an_unknown_op():
    module = parse("""
        "demo.scope"() ({ %c = sums.constant 1 : i32  "demo.use"(%c) : (i32) -> () }) : () -> ()
        return %x : i32""")
    apply_patterns(module)
    assert [op.parent_op.name for op in module.walk(ConstantOp)] == ["demo.scope"]


def test_canonicalize_loads_only_the_patterns_of_dialects_met():
    module = parse(DOUBLE)
    module.context.run("canonicalize", module)
    assert lines(module) == ["%0 = sums.twice %arg0", "return %0"]


def test_patterns_can_be_disabled_by_name():
    context = Context(plugins=[SimpleNamespace(**vars(PLUGIN) | {"register_canonicalizations": only_sums})])
    module = context.parse(f"func.func @f(%x: i32) -> i32 {{ {DOUBLE} }}")
    context.run("canonicalize{disable-patterns=to_twice}", module)
    assert len(list(module.walk(AddOp))) == 1
    with pytest.raises(MLIRError, match=r"no canonicalization pattern 'to_twise'.*to_twice"):
        context.run("canonicalize{enable-patterns=to_twise}", module)


@hookimpl
def only_sums(register):
    register("sums", PatternSet([to_twice]))


def test_retained_names_survive():
    module = parse(
        """
        %one = sums.constant 1 : i32
        %two = sums.add %one, %one
        %double = sums.add %x, %x
        %total = sums.add %two, %double
        return %total : i32""",
        **{"retain-names": True},
    )
    module.context.run("canonicalize", module)
    assert lines(module) == [
        "%two = sums.constant 2",
        "%double = sums.twice %x",
        "%total = sums.add %double, %two",
        "return %total",
    ]


def test_patterns_that_undo_each_other_are_named():
    with pytest.raises(MLIRError, match=r"within 10\d+ rewrites; still firing: to_add, to_twice"):
        apply_patterns(parse(DOUBLE), [to_twice, to_add], max_iterations=None, must_converge=True)


def test_the_iteration_limit_warns(capsys):
    def always(op: AddOp, rewriter):
        return True

    module = parse(DOUBLE)
    assert not apply_patterns(module, [always], max_iterations=3)
    assert re.search(r"warning: .* within 3 iterations; still firing: \S*always", capsys.readouterr().err)


def test_an_op_is_tried_again_once_it_is_the_sole_user():
    def skip_sole_twice(op: AddOp, rewriter):
        inner = op.lhs.defining_op
        return AddOp(inner.input, op.rhs) if isinstance(inner, TwiceOp) and inner.result.has_one_use else None

    def drop_use(op: Operation, rewriter):
        if op.name == "demo.use":
            rewriter.erase(op)
        return op.is_erased

    module = parse('%a = sums.twice %x\n%b = sums.add %a, %x\n"demo.use"(%a) : (i32) -> ()\nreturn %b : i32')
    assert apply_patterns(module, [skip_sole_twice, drop_use])
    assert lines(module) == ["%0 = sums.add %arg0, %arg0", "return %0"]


def test_a_higher_benefit_goes_first():
    module = parse(DOUBLE)
    apply_patterns(module, [to_twice, Pattern(lambda op, rewriter: op.lhs, AddOp, benefit=2)])
    assert lines(module) == ["return %arg0"]


@pytest.mark.parametrize("top_down", [True, False])
def test_visits_grow_linearly_along_a_folding_chain(top_down):
    class Counting(RewriteListener):
        edits = 0

        def op_modified(self, op):
            self.edits += 1

    chain = "".join(f"%v{i + 1} = sums.add %v{i}, %v0\n" for i in range(2000))
    module, counter = parse(f"%v0 = sums.constant 1 : i32\n{chain} return %v2000 : i32"), Counting()
    assert apply_patterns(module, top_down=top_down, listeners=[counter])
    assert lines(module) == ["%0 = sums.constant 2001", "return %0"]
    assert counter.edits <= 2 * 2000


def test_a_faulty_pattern_gives_a_located_error():
    def faulty(op: AddOp, rewriter):
        return 1 // 0

    with pytest.raises(MLIRError, match=r"(?s):2:\d+.*pattern \S*faulty.*ZeroDivisionError"):
        apply_patterns(parse(DOUBLE), [faulty])


def test_what_is_trivially_dead():
    module = parse("""
        %buffer = memref.alloc() : memref<i32>
        %spare = memref.alloc() : memref<i32>
        %read = memref.load %buffer[] : memref<i32>
        scf.if %flag { %inner = memref.load %buffer[] : memref<i32> }
        scf.if %flag { memref.store %x, %buffer[] : memref<i32> }
        %unknown = "demo.op"() : () -> i32
        return %x : i32""")
    [function] = module.regions[0].ops()
    assert [is_trivially_dead(op) for op in function.regions[0].ops()] == [False, True, True, True, False, False, False]
    assert not is_trivially_dead(function)


def test_the_rewriter_folds_what_it_builds_and_keeps_its_place():
    module = parse("%one = sums.constant 1 : i32\n%dead = sums.twice %x\nreturn %one : i32")
    [one], [dead] = module.walk(ConstantOp), module.walk(TwiceOp)
    rewriter = Rewriter(InsertionPoint.before(dead))
    rewriter.erase(dead)
    rewriter.point.next_op.set_operand(0, rewriter.value(AddOp(one.result, one.result)))
    assert lines(module) == ["%0 = sums.constant 1", "%1 = sums.constant 2", "return %1"]


def test_a_refused_rewrite_changes_nothing():
    module = parse(DOUBLE)
    [add], before = module.walk(AddOp), str(module)
    rewriter = Rewriter(InsertionPoint.before(add))
    with pytest.raises(EditError, match="still uses"):
        rewriter.erase(add)
    with pytest.raises(EditError, match="by 2 values"):
        rewriter.replace(add, [add.lhs, add.lhs])
    with pytest.raises(EditError, match="own result"):
        rewriter.replace(add, add.result)
    assert str(module) == before


def test_a_fold_that_needs_a_constant_is_tried_only_with_one():
    tried = []

    class WatchedOp(Operation):
        input = Operand()

        @needs_constant
        def fold(self):
            tried.append(self.input)

    argument, constant = Block([i32]).arguments[0], arith.ConstantOp(1, result=i32).result
    assert try_fold(WatchedOp(argument)) is try_fold(WatchedOp(constant)) is None
    assert tried == [constant]
