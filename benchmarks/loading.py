"""How much faster the IR of a file loads as bytecode than as text. Each figure is the best of several loads."""

import argparse
from functools import partial
from pathlib import Path

from measuring import Stopwatch, print_heading, print_row

from mlir_core import Context


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="in text; their dialects may be unregistered")
    parser.add_argument("--runs", type=int, default=5)
    flags = parser.parse_args()
    print_heading("Loading", ["file", "verified", "text", "bytecode", "times as fast"])
    context = Context(allow_unregistered=True)
    for path in flags.files:
        inputs = {"text": path.read_bytes(), "bytecode": context.serialize(context.load(path), "bytecode")}
        for verify in (False, True):
            watches = [Stopwatch() for _ in range(flags.runs)]
            for watch in watches:
                for format, data in inputs.items():
                    watch.time(format, partial(context.sibling().read, data, verify=verify))
            text, bytecode = (min(watch[format] for watch in watches) for format in inputs)
            print_row(
                path.name, "yes" if verify else "no", f"{text:.2f} s", f"{bytecode:.2f} s", f"{text / bytecode:.1f}"
            )


if __name__ == "__main__":
    main()
