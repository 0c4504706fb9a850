"""Many files in one run, from the command line and on any executor."""

import os
import pty
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from mlir_core import MLIRError
from mlir_core.cli import run_batch

SUM = """func.func @f() -> i32 {{
  %a = arith.constant {} : i32
  %b = arith.addi %a, %a : i32
  return %b : i32
}}"""
EMPTY = "module {\n}\n\n"
PLUGIN = """
import os, pathlib, signal, time
from mlir_core import hookimpl

def misbehave(op):
    print("noise")
    if "@die" in str(op):
        os.kill(os.getpid(), signal.SIGKILL)
    if "@hang" in str(op):
        pathlib.Path(f"{os.getpid()}.pid").touch()
        time.sleep(60)

@hookimpl
def register_passes(register):
    register("misbehave", misbehave)
"""
MISBEHAVE = ("--load-plugin", "plugin.py", "--misbehave")


@pytest.fixture
def write(tmp_path, monkeypatch):
    """`write({name: text})` makes files in the working folder, and returns their names."""
    monkeypatch.chdir(tmp_path)
    Path("plugin.py").write_text(PLUGIN)

    def write(files):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        return list(files)

    return write


def written(folder="out"):
    return sorted(str(path.relative_to(folder)) for path in Path(folder).rglob("*") if path.is_file())


def test_goes_on_after_bad_files_and_sums_up(cli, write):
    write({"in/a/x.mlir": SUM.format(1), "in/bad.mlir": "?", "in/b/x.mlir": SUM.format(2), "out/bad.mlir": "old"})
    line = "opt in/a/x.mlir in/bad.mlir --canonicalize in/gone.mlir in/b/x.mlir ./in/b/x.mlir --output-dir out -j 2"
    status, out, err = cli(*line.split())
    assert (status, out) == (1, "")
    assert err == cli("opt", "in/bad.mlir").err + (
        "in/gone.mlir: error: No such file or directory\n"
        "failed: in/bad.mlir\nfailed: in/gone.mlir\n4 files: 2 written, 2 failed\n"
    )
    assert written() == ["a/x.mlir", "b/x.mlir", "bad.mlir"]
    assert Path("out/bad.mlir").read_text() == "old"
    for name in ("a/x.mlir", "b/x.mlir"):
        assert Path("out", name).read_text() == cli("opt", "--canonicalize", f"in/{name}").out


def test_rewrites_in_place(cli, write):
    inputs = write({"in/a.mlir": "", "in/b.mlir": ""})
    assert cli("opt", *inputs, "--output-dir=in", "--jobs=1") == (0, "", "2 files: 2 written, 0 failed\n")
    assert [Path("in", name).read_text() for name in written("in")] == [EMPTY, EMPTY]


def test_the_suffix_follows_the_format(write):
    (result,) = run_batch(write({"a.mlir": ""}), "out", ["--emit-bytecode"])
    assert result == ("a.mlir", "out/a.mlirbc", True, "")
    run_batch([Path(result.output)], Path("back"))
    assert Path("back/a.mlir").read_text() == EMPTY


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("a.mlir b.mlir", "--output-dir must say where"),
        ("a.mlir --output-dir out -o x", "give one"),
        ("a.mlir --output-dir", "expected one argument"),
        ("--output-dir out", "at least one input"),
        ("- --output-dir out", "standard input has no name"),
        ("a.mlir --output-dir out --jobs=-1", "expected a whole number"),
        ("a.mlir a.mlirbc --output-dir out", "a.mlir and a.mlirbc would both be written to out/a.mlir"),
        ("a.mlir b.mlir --output-dir linked", "a.mlir and b.mlir would both be written to linked/b.mlir"),
        ("a.mlir sub/a.mlir --output-dir sub", "the output for a.mlir would overwrite the input sub/a.mlir"),
        ("a.mlir b.mlir --output-dir hard", "the output for a.mlir would overwrite the input b.mlir"),
        ("a.mlir inner/../a.mlir --output-dir out", "would both be written to out/a.mlir"),
        ("a.mlir --printer graphviz --output-dir .", "a.mlir would be replaced by another format"),
        ("text.mlirbc --emit-bytecode --output-dir .", "text.mlirbc would be replaced by another format"),
        ("binary.mlir --output-dir .", "binary.mlir would be replaced by another format"),
        ("a.mlir --verify-diagnostics --output-dir .", "would lose what has an expected error"),
    ],
)
def test_refuses_before_writing_anything(cli, write, arguments, complaint):
    write({"a.mlir": "", "b.mlir": "", "sub/a.mlir": "", "linked/a.mlir": ""})
    write({"text.mlirbc": "", "hard/b.mlir": "", "sub/deep/c.mlir": ""})
    Path("linked/b.mlir").symlink_to("a.mlir")
    Path("inner").symlink_to("sub/deep")
    Path("binary.mlir").write_bytes(b"ML\xefR")
    os.link("b.mlir", "hard/a.mlir")
    before = {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
    status, _, err = cli("opt", *arguments.split())
    assert status == 2
    assert complaint in err
    assert {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")} == before


def test_mistakes_from_python_raise(write):
    inputs = write({"a.mlir": ""})
    with pytest.raises(ValueError, match="no flag '--nonsense'"):
        run_batch(inputs, "out", ["--nonsense"])
    with pytest.raises(ValueError, match="only flags"):
        run_batch(inputs, "out", ["cse"])
    with pytest.raises(MLIRError, match="nonsense"):
        run_batch(inputs, "out", ["-p", "builtin.module(nonsense)"])
    with pytest.raises(TypeError, match="lists"):
        run_batch("a.mlir", "out")
    assert not Path("out").exists()


def test_a_dead_worker_costs_only_its_file(cli, write):
    inputs = write({"a.mlir": "", "b.mlir": "module @die {}", "c.mlir": ""})
    status, _, err = cli("opt", *inputs, "--output-dir=out", "--jobs=1", *MISBEHAVE)
    assert status == 1
    assert err.startswith("b.mlir: error: the worker died (Killed")
    assert written() == ["a.mlir", "c.mlir"]


def test_a_failed_write_leaves_the_input_whole(start, write):
    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    large = f"module @{'x' * 200_000} {{}}"
    inputs = write({"in/a.mlir": large, "in/b.mlir": ""})
    process = start("opt", *inputs, "--output-dir=in", "--jobs=1", preexec_fn=leave_little_room)
    assert process.communicate()[1].startswith(b"in/a.mlir: error: File too large\n")
    assert process.returncode == 1
    assert [Path("in", name).read_text() for name in written("in")] == [large, EMPTY]


def test_workers_leave_out_disabled_plugins(cli, write):
    status, _, err = cli("opt", *write({"a.mlir": SUM.format(1)}), "--output-dir=out", "--disable-plugin=dialects")
    assert status == 1
    assert "unknown dialect 'func'" in err


def test_progress_on_a_terminal(start, write):
    screen, terminal = pty.openpty()
    process = start("opt", *write({"a.mlir": "", "b.mlir": ""}), "--output-dir=out", "-j", "1", stderr=terminal)
    process.communicate()
    shown = b""
    while b"written" not in shown and process.returncode == 0:
        shown += os.read(screen, 1000)
    os.close(screen)
    os.close(terminal)
    *counts, wiped, summary = shown.decode().strip().split("\r")
    assert counts == [f"{done}/2 files, 0 failed" for done in range(3)]
    assert (wiped, summary) == (" " * len(counts[-1]), "2 files: 2 written, 0 failed")


def test_interrupt_ends_the_workers_quietly(start, write):
    inputs = write({f"{name}.mlir": "module @hang {}" for name in "abc"})
    own_group = {"process_group": 0, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    process = start("opt", *inputs, "--output-dir=out", "--jobs=2", *MISBEHAVE, **own_group)
    while len(workers := list(Path().glob("*.pid"))) < 2 and process.poll() is None:
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate(timeout=30)[1].replace(b"noise\n", b"") == b""
    assert process.returncode == 130
    assert written() == []
    for worker in workers:
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker.stem), 0)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_no_worker_outlives_the_batch(start, write, stop):
    inputs = write({f"{name}.mlir": "module @hang {}" for name in "ab"})
    fatal = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    process = start("opt", *inputs, "--output-dir=out", "--jobs=1", *MISBEHAVE, **fatal)
    while not list(Path().glob("*.pid")) and process.poll() is None:
        time.sleep(0.02)
    process.send_signal(stop)
    process.communicate(timeout=30)  # Standard error stays open for as long as a worker lives.
    assert (process.returncode, written()) == (-stop, [])


def test_pipes_fail_alone(write):
    write({"a.mlir": "", "b.mlir": "", "out/a.mlir": ""})
    os.mkfifo("pipe.mlir")
    os.mkfifo("out/b.mlir")
    results = run_batch(["a.mlir", "b.mlir", "pipe.mlir"], "out", ["--jobs=1"])
    assert [(result.ok, "is a pipe" in result.messages) for result in results] == [(True, False), *[(False, True)] * 2]


def test_a_file_that_is_tried_again_is_not_transformed_twice(write):
    class Retrying(ThreadPoolExecutor):
        def submit(self, function, *arguments):
            function(*arguments)
            return super().submit(function, *arguments)

    with Retrying(1) as executor:
        (result,) = run_batch(write({"a.mlir": ""}), ".", executor=executor)
    assert "has been rewritten since" in result.messages
    assert Path("a.mlir").read_text() == EMPTY


def test_printing_one_file_imports_nothing_for_other_work():
    code = "import sys; from mlir_core.cli import main; main(['opt']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], input="", text=True).split()
    assert "mlir_core.cli.job" in modules
    unused = ["batch", "expectations", "listeners", "plugins", "round_trip", "signals", "targets", "translate"]
    assert not {*[f"mlir_core.cli.{name}" for name in unused], "concurrent.futures"}.intersection(modules)


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        distributed = pytest.importorskip("distributed")
        loopback = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
        scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
        with (
            distributed.LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **loopback) as pool,
            distributed.Client(pool) as client,
        ):
            yield client.get_executor()
    else:
        threads = request.param == "threads"
        with ThreadPoolExecutor(4) if threads else ProcessPoolExecutor(2, get_context("spawn")) as pool:
            pool.submit(os.getcwd).result()  # A worker that has started keeps its working folder.
            yield pool


def test_any_executor_does_what_the_command_does(executor, cli, write):
    inputs = write({f"{number}.mlir": SUM.format(number if number % 3 else "?") for number in range(7)})
    flags = ["--canonicalize", "--mlir-print-debuginfo"]
    for result, name in zip(run_batch(inputs, "out", flags, executor=executor), inputs, strict=True):
        status, out, err = cli("opt", name, *flags)
        assert result == (name, f"out/{name}", status == 0, err.removesuffix("\n"))
        assert Path(result.output).read_text() == out if result.ok else not Path(result.output).exists()
    write({"0.mlir": ""})
    assert run_batch(["0.mlir"], "out", flags, executor=executor)[0].ok


def test_a_broken_executor_fails_the_files_that_are_left(write):
    inputs = write({"a.mlir": "", "b.mlir": "module @die {}", "c.mlir": ""})
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert [result.ok for result in run_batch(inputs, "out", MISBEHAVE, executor=pool)] == [True, False, False]
        assert [result.ok for result in run_batch(inputs, "out", executor=pool)] == [False] * 3


ON_THREADS = """
import os, signal, time
from concurrent.futures import ThreadPoolExecutor
from mlir_core.cli import files, run_batch

def slowly(pieces):
    os.kill(os.getpid(), signal.SIGTERM)
    while True:
        time.sleep(0.05)
        yield b" "

files.encode_pieces = slowly
run_batch(["a.mlir"], "out", executor=ThreadPoolExecutor())
"""


def test_a_thread_leaves_no_draft_when_the_process_is_stopped(write):
    write({"a.mlir": "", "out/a.mlir": "old"})
    assert subprocess.run([sys.executable, "-c", ON_THREADS], timeout=60).returncode == -signal.SIGTERM
    assert (os.listdir("out"), Path("out/a.mlir").read_text()) == (["a.mlir"], "old")
