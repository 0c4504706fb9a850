"""Time the same steps through the Python API of mlir-core or of xDSL, and print their seconds as JSON.

Each library is imported only by its own function, because the two may live in separate environments.
"""

import json
import sys
from pathlib import Path

from measuring import Stopwatch


def mlir_core_steps(text: str, ops: int) -> Stopwatch:
    from mlir_builtin import i32
    from mlir_core import Block, Context, Operation, Rewriter
    from mlir_dialects import arith
    from mlir_transforms import apply_patterns

    def build() -> Block:
        block = Block([i32])
        last = first = block.arguments[0]
        for _ in range(ops):
            last = block.append(arith.AddIOp(last, first)).result
        return block

    def xor_to_or(op: arith.XOrIOp, rewriter: Rewriter) -> Operation:
        return arith.OrIOp(op.lhs, op.rhs)

    context, watch = Context(), Stopwatch()
    module = watch.time("parse", lambda: context.parse(text, verify=False))
    watch.time("verify", module.verify)
    watch.time("print", lambda: module.to_text(assume_verified=True))
    watch.time("build", build)
    watch.time("walk", lambda: sum(len(op.operands) for op in module.walk()))
    watch.time("rewrite", lambda: apply_patterns(module, [xor_to_or]))
    module = context.parse(text)
    watch.time("canonicalize and cse", lambda: context.run("canonicalize,cse", module, verify=False))
    return watch


def xdsl_steps(text: str, ops: int) -> Stopwatch:
    from xdsl.context import Context
    from xdsl.dialects import arith, builtin, func, scf
    from xdsl.ir import Block
    from xdsl.parser import Parser
    from xdsl.pattern_rewriter import (
        GreedyRewritePatternApplier,
        PatternRewriter,
        PatternRewriteWalker,
        RewritePattern,
        op_type_rewrite_pattern,
    )
    from xdsl.transforms.canonicalize import CanonicalizePass
    from xdsl.transforms.common_subexpression_elimination import CommonSubexpressionElimination

    def build() -> Block:
        block = Block(arg_types=[builtin.i32])
        last = first = block.args[0]
        for _ in range(ops):
            block.add_op(op := arith.AddiOp(last, first))
            last = op.result
        return block

    class XorToOr(RewritePattern):
        @op_type_rewrite_pattern
        def match_and_rewrite(self, op: arith.XOrIOp, rewriter: PatternRewriter) -> None:
            rewriter.replace(op, arith.OrIOp(op.lhs, op.rhs))

    context, watch = Context(), Stopwatch()
    for dialect in (builtin.Builtin, arith.Arith, func.Func, scf.Scf):
        context.load_dialect(dialect)
    module = watch.time("parse", lambda: Parser(context, text).parse_module())
    watch.time("verify", module.verify)
    watch.time("print", lambda: str(module))
    watch.time("build", build)
    watch.time("walk", lambda: sum(len(op.operands) for op in module.walk()))
    copy, passes = module.clone(), [CanonicalizePass(), CommonSubexpressionElimination()]
    walker = PatternRewriteWalker(GreedyRewritePatternApplier([XorToOr()], context, folding_enabled=True))
    watch.time("rewrite", lambda: walker.rewrite_module(module))
    watch.time("canonicalize and cse", lambda: [each.apply(context, copy) for each in passes])
    return watch


if __name__ == "__main__":
    library, warm_up, path, ops = sys.argv[1:]
    steps = {"mlir-core": mlir_core_steps, "xDSL": xdsl_steps}[library]
    steps(Path(warm_up).read_text("utf-8"), 1)
    watches = [steps(Path(path).read_text("utf-8"), int(ops)) for _ in range(3)]
    print(json.dumps({step: min(watch[step] for watch in watches) for step in watches[0]}))
