"""Follows docs/tutorial.md step by step, in a new environment."""

import doctest
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/tutorial.md"
STEP = re.compile(r"^(?:Add this to `([^`]+)`:\n\n```\w+|```shellsession)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PROGRAMS = {"mlir-core": ["-m", "mlir_core"], "python": []} | {name: ["-m", name] for name in ("mypy", "pip", "pytest")}


def test_the_tutorial_does_what_it_says(python, tmp_path):
    text = PAGE.read_text("utf-8")
    steps = STEP.findall(text)
    assert 2 * len(steps) == text.count("```") > 0
    for path, body in steps:
        if path:
            with (tmp_path / path).open("a", encoding="utf-8") as file:
                file.write(body)
            continue
        for example in re.split(r"^\$ ", body, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            program, *arguments = shlex.split(command)
            printed = python(*PROGRAMS[program], *arguments)
            pattern = re.sub(r"\s*\.\.\.\s*", "...", shown.strip())
            assert doctest.OutputChecker().check_output(pattern, printed.strip(), doctest.ELLIPSIS), (command, printed)
