"""Random nests of selections, switches, loops and early exits come back valid, and compute what they did."""

import os
import random
import subprocess

import numpy as np
import pytest

from mlir_core import Context

SEEDS = range(int(os.environ.get("SPIRV_CONTROL_FLOW_SEEDS", 4)))
OPTIMIZATIONS = [[], ["--ssa-rewrite", "--cfg-cleanup", "--merge-blocks", "--redundancy-elimination"], ["-O"]]


def statements(rng, depth, exits):
    def condition():
        first, second = (f"(x & {rng.randrange(1, 16)}u) != 0u" for _ in range(2))
        return rng.choice([first, first, f"{first} && data[at] > 9u", f"{first} || data[at] < 9u && {second}", "true"])

    def inner(*more):
        return f"{{ {statements(rng, depth - 1, {*exits, *more})} }}"

    def statement():
        i, kind = f"i{depth}", rng.randrange(9) if depth else rng.randrange(2)
        if kind < 2:
            return f"{['x', 'data[at]'][kind]} = x * {rng.randrange(3, 9)}u + data[at];"
        if kind < 5:
            return f"if ({condition()}) {inner()}" + (f" else {inner()}" if kind == 4 else "")
        if kind == 5:
            labels = rng.sample(["case 0u", "case 1u", "case 2u", "case 3u", "default"], rng.randrange(1, 5))
            return f"switch (x % 5u) {{ {' '.join(f'{label}: ' + inner('break') for label in labels)} }}"
        body = inner("break", "continue")
        if kind == 6:
            step = rng.choice([f"{i}++", f"{i} += {condition()} ? ++x % 2u + 1u : 1u"])
            return f"for (uint {i} = 0u; {i} < 3u; {step}) {body}"
        if kind == 7:
            return f"{{ uint {i} = 0u; do {body} while (++{i} < 3u && ({condition()})); }}"
        return f"{{ uint {i} = 0u; while (true) {{ if (++{i} > 2u) break; {body} }} }}"

    listed = [statement() for _ in range(rng.randrange(1, 3))]
    if rng.random() < 0.35 and depth < 4:
        listed.append(rng.choice(["data[at] += x; return", *sorted(exits) * 2]) + ";")
    return " ".join(listed)


@pytest.mark.parametrize("optimizations", OPTIMIZATIONS, ids=["plain", "phis", "optimized"])
@pytest.mark.parametrize("seed", SEEDS)
def test_random_control_flow(seed, optimizations, tool, tmp_path, run_on_driver):
    rng, source, path = random.Random(seed), tmp_path / "a.comp", tmp_path / "a.spv"
    source.write_text(f"""#version 450
        layout(binding = 0) buffer Data {{ uint data[]; }};
        void main() {{ uint at = gl_WorkGroupID.x, x = data[at]++; {statements(rng, 4, set())} data[at] ^= x; }}""")
    subprocess.run([tool("glslangValidator"), "--quiet", "-V", source, "-o", path], check=True)
    subprocess.run([tool("spirv-opt"), *optimizations, path, "-o", path], check=True)
    context, numbers = Context(), np.arange(64, dtype=np.uint32)
    [before] = run_on_driver(path.read_bytes(), "main", [numbers], 64)
    module = context.parse(str(context.read(path.read_bytes())))
    for passes in ("symbol-dce", "canonicalize"):
        context.run(passes, module)
        written = context.serialize(module, "spirv")
        subprocess.run([tool("spirv-val"), "-"], input=written, check=True)
        np.testing.assert_array_equal(run_on_driver(written, "main", [numbers], 64)[0], before)
