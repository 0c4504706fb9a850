"""Input and output: nothing is lost, and every failure ends cleanly."""

import os
import resource
import signal
import stat
import subprocess
import sys

import pytest

from mlir_core.cli import write_output

EMPTY = "module {\n}\n\n"
LARGE = f'module attributes {{demo.text = "{"x" * 500_000}"}} {{}}'.encode()
LENIENT = "--allow-unregistered-dialect"


@pytest.fixture
def precious(tmp_path):
    path = tmp_path / "out.mlir"
    path.write_text("// precious\n")
    return path


def assert_untouched(precious):
    assert precious.read_text() == "// precious\n"
    assert list(precious.parent.iterdir()) == [precious]


def test_rewrites_in_place_through_a_link_and_keeps_the_mode(cli, precious, tmp_path):
    precious.chmod(0o640)
    (tmp_path / "link").symlink_to(precious)
    assert cli("opt", "link", "-o", "link") == (0, "", "")
    assert precious.read_text() == EMPTY
    assert (tmp_path / "link").is_symlink()
    assert stat.S_IMODE(precious.stat().st_mode) == 0o640


@pytest.mark.parametrize("text", ["?", "module {}\n// -----\n?"])
def test_failed_run_leaves_the_output_whole(cli, precious, text):
    assert cli("opt", "--split-input-file", "-o", "out.mlir", input=text).status == 1
    assert_untouched(precious)


def test_keeps_hard_links(precious, tmp_path):
    os.link(precious, tmp_path / "twin")
    for text in ("much longer than it was\n", "short"):
        write_output(precious, text)
        assert (tmp_path / "twin").read_text() == text


@pytest.mark.parametrize("may_chown", [True, False])
def test_keeps_the_owner(precious, monkeypatch, may_chown):
    def refuse(*arguments):
        raise PermissionError(1, "not permitted")

    groups = [group for group in os.getgroups() if group != os.getegid()]
    owner = (12, 34) if os.geteuid() == 0 else (os.geteuid(), next(iter(groups), os.getegid()))
    os.chown(precious, *owner)
    if not may_chown:
        monkeypatch.setattr(os, "chown", refuse)
    write_output(precious, b"new")
    assert (precious.read_text(), precious.stat().st_uid, precious.stat().st_gid) == ("new", *owner)
    assert list(precious.parent.iterdir()) == [precious]


def test_respects_a_read_only_file(cli, precious):
    precious.chmod(0o444)
    assert cli("opt", "-o", "out.mlir") == (1, "", "mlir-core: error: out.mlir: Permission denied\n")
    assert_untouched(precious)


@pytest.mark.parametrize("path", ["/dev/stdout", "/dev/fd/3", "link"])
def test_an_open_stream_is_continued(tmp_path, path):
    (tmp_path / "link").symlink_to("/dev/stdout")
    script = f'{{ echo before; "$0" -m mlir_core opt /dev/null -o {path} 3>&1; echo after; }} > all'
    subprocess.run(["sh", "-c", script, sys.executable], cwd=tmp_path, check=True)
    assert (tmp_path / "all").read_text() == f"before\n{EMPTY}after\n"


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_while_writing_leaves_no_draft(precious, stop):
    code = f"""if True:
        import signal, sys, mlir_core.cli
        signal.signal({int(stop)}, signal.SIG_DFL)
        mlir_core.cli.write_output(sys.argv[1], (signal.raise_signal({int(stop)}) for _ in "x"))
    """
    assert subprocess.run([sys.executable, "-c", code, precious]).returncode == -stop
    assert_untouched(precious)


@pytest.mark.parametrize("linked", [False, True])
def test_failed_write_leaves_the_output_whole(start, precious, tmp_path_factory, linked):
    if linked:
        os.link(precious, tmp_path_factory.mktemp("elsewhere") / "twin")

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    process = start("opt", LENIENT, "-o", "out.mlir", preexec_fn=leave_little_room)
    assert process.communicate(LARGE) == (b"", b"mlir-core: error: out.mlir: File too large\n")
    assert process.returncode == 1
    assert_untouched(precious)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("missing.mlir", "missing.mlir: No such file or directory"),
        (".", ".: Is a directory"),
        ("-o .", ".: Is a directory"),
        ("-o missing/", "missing/: No such file or directory"),
        ("-o missing/out.mlir", "missing/out.mlir: No such file or directory"),
    ],
)
def test_bad_path(cli, arguments, complaint):
    assert cli("opt", *arguments.split()) == (1, "", f"mlir-core: error: {complaint}\n")


def test_named_pipe_is_written_and_not_replaced(cli, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with open(os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)) as reader:
        assert cli("opt", "-o", "pipe").status == 0
        assert reader.read() == EMPTY


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
def test_full_disk_behind_standard_output(start):
    with open("/dev/full", "wb") as full:
        process = start("opt", stdout=full)
    assert process.communicate(b"")[1] == b"mlir-core: error: <stdout>: No space left on device\n"
    assert process.returncode == 1


@pytest.mark.parametrize("text", [b"", LARGE], ids=["small", "large"])
def test_closed_pipe_ends_quietly(start, text):
    reader, writer = os.pipe()
    os.close(reader)
    process = start("opt", LENIENT, stdout=writer)
    os.close(writer)
    assert process.communicate(text)[1] == b""
    assert process.returncode == 141


def test_interrupt_ends_quietly(start, precious):
    process = start("opt", "-o", "out.mlir", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    # This is more than a pipe holds, so it returns only once the command is reading.
    process.stdin.write(LARGE)
    process.stdin.flush()
    process.send_signal(signal.SIGINT)
    assert process.communicate() == (b"", b"")
    assert process.returncode == 130
    assert_untouched(precious)


def test_bytes_survive_any_locale(start, tmp_path):
    good = '"a.b"() {x = #a.b<"é'.encode() + b'\xff">} : () -> ()'
    (tmp_path / "é.mlir").write_bytes(good + "\n// -----\n? // é".encode())
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    out, err = start("opt", LENIENT, "--split-input-file", "é.mlir", env=ascii_only).communicate()
    assert good in out
    assert err.startswith("é.mlir:3:1: error: ".encode())
    assert "? // é\n^".encode() in err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_byte_order_marks(cli, tmp_path, encoding):
    (tmp_path / "in.mlir").write_bytes("module {\r\n}\r\n".encode(encoding))
    assert cli("opt", "in.mlir") == (0, EMPTY, "")


def test_truncated_utf16(cli, tmp_path):
    (tmp_path / "in.mlir").write_bytes("module {}".encode("utf-16")[:-1])
    status, _, err = cli("opt", "in.mlir")
    assert status == 1
    assert "in.mlir: not valid utf-16" in err
