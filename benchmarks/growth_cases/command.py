"""The command's own work around reading and printing."""

import atexit
import os
import tempfile

from growth_cases import Step, case
from mlir_core import Context, Diagnostic, Severity, hookimpl
from mlir_core.cli import opt


class Remarks:
    @hookimpl
    def register_passes(self, register):
        register("remark", remark_on_each_op)


def remark_on_each_op(module):
    for number, op in enumerate(module.regions[0].entry):
        module.context.diagnostics.emit(Diagnostic(f"op {number}.", op.location, Severity.REMARK))


def command(text: str, *flags: str) -> Step:
    handle, path = tempfile.mkstemp(".mlir")
    atexit.register(os.unlink, path)
    with open(handle, "w", encoding="utf-8") as file:
        file.write(text)
    arguments = [path, "--allow-unregistered-dialect", "-o", os.devnull, *flags]

    def step() -> None:
        if opt.command(arguments, Context(plugins=[Remarks()])):
            raise SystemExit("the command failed")

    return step


@case("`--verify-diagnostics`, {:,} remarks on as many lines", 20_000)
def expected_diagnostics(size: int) -> Step:
    text = "".join(f'"a.b"() : () -> () // expected-remark {{{{op {number}.}}}}\n' for number in range(size))
    return command(text, "--remark", "--verify-diagnostics")


@case("`--verify-diagnostics`, {:,} remarks on one line", 20_000)
def expected_on_one_line(size: int) -> Step:
    comments = "".join(f"// expected-remark @below {{{{op {number}.}}}}\n" for number in reversed(range(size)))
    return command(comments + '"a.b"() : () -> () ' * size, "--remark", "--verify-diagnostics")


@case("`--split-input-file`, {:,} chunks of 50 ops", 2_000)
def many_chunks(size: int) -> Step:
    chunk = "".join(f"%{number} = arith.constant {number} : i32\n" for number in range(50))
    return command("// -----\n".join([chunk] * size), "--split-input-file")
