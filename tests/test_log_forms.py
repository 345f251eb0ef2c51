"""A log gives the same answer in every form that people have it in, and a clear refusal if it is none."""

import gzip
import html
import json
import os
import pty
import random
import subprocess
import time

import pytest
from harness import GPUWHY, alarms_of, evidence
from records_support import pack

CLEAN = """\
Epoch 1 of 3
Traceback (most recent call last):
  File "/home/user/fit.py", line 12, in <module>
    import mesh
  File "/venv/lib/python3.12/site-packages/mesh/__init__.py", line 3, in <module>
    check("Segmentation fault")
ImportError: /venv/lib/libmesh.so.3: version `MESH_3.2' not found (required by /venv/lib/libgrid.so)
"""
LINES = CLEAN.splitlines()


def explain(*words, data=b""):
    return subprocess.run(
        [GPUWHY, "explain", "--format", "json", *words], input=data, capture_output=True, timeout=120
    )


def report_of(*words, data=b""):
    done = explain(*words, data=data)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def answer(data):
    findings = report_of(data=data if isinstance(data, bytes) else data.encode())["findings"]
    return [(f["id"], f["summary"], f.get("site"), f["fixes"], f["count"]) for f in findings]


def prefixed(prefix):
    return "".join(f"{prefix}{line}\n" for line in LINES)


def notebook(indent):
    error = {
        "output_type": "error",
        "ename": "ImportError",
        "traceback": [f"\x1b[0;31m{x}\x1b[0m" for x in LINES],
    }
    picture = {"output_type": "display_data", "data": {"image/png": "SIGSEGV " * 40_000}}
    cell = {"cell_type": "code", "source": ["print('Segmentation fault')\n"], "outputs": [picture, error]}
    return json.dumps({"cells": [cell], "nbformat": 4}, indent=indent)


FORMS = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "no-last-newline": CLEAN.rstrip(),
    "blank-lines": CLEAN.replace("\n", "\n\n"),
    "progress-bar": CLEAN.replace("Traceback", " 10%|█   | 1/10\r 20%|██  | 2/10\rTraceback"),
    "colour": CLEAN.replace("not found", "\x1b[1;31mnot\x1b[0m found").replace("File", "\x1b[35mFile\x1b[m"),
    "quoted-colour": CLEAN.replace("not found", "\\x1b[31mnot\\x1b[0m found"),
    "link": CLEAN.replace("not found", "\x1b]8;;file:///a\x1b\\not\x1b]8;;\x1b\\ found"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": ("🙂 " + CLEAN).encode("utf-16-be"),
    "invalid-utf-8": b"caf\xe9 \xff\xfe\n" + CLEAN.encode(),
    "nuls": b"start\n" + bytes(5000) + CLEAN.encode(),
    "gzip": gzip.compress(CLEAN.encode()),
    "gzip-members": gzip.compress(CLEAN[:300].encode()) + gzip.compress(CLEAN[300:].encode()),
    "gzip-utf-16": gzip.compress(CLEAN.encode("utf-16")),
    "zstd": pack(CLEAN.encode()),
    "curly-quotes": CLEAN.replace('File "', "File “").replace('", line', "”, line").replace("'", "’"),  # noqa: RUF001
    "html": html.escape(CLEAN),
    "quotation": prefixed("> "),
    "fence": f"It fails:\n\n```python\n{CLEAN}```\nAny idea?\n",
    "indented": prefixed("    "),
    "timestamp": prefixed("2025-03-04 10:11:12,345 "),
    "ci": prefixed("2025-03-04T10:11:12.3456789Z "),
    "torchrun": prefixed("[rank3]: "),
    "srun": prefixed(" 3: "),
    "mpirun": prefixed("[1,3]<stderr>:"),
    "compose": prefixed("trainer-1  | "),
    "kubernetes": prefixed("2025-03-04T10:11:12.345Z stderr F "),
    "journal": prefixed("Mar  4 10:11:12 node7 python[812]: "),
    "vllm": prefixed("(Worker_TP3 pid=81) ERROR 03-04 10:11:12 [core.py:396] "),
    "docker-json": "".join(
        json.dumps({"log": f"{x}\n", "stream": "stderr", "time": "2025"}) + "\n" for x in LINES
    ),
    "json-lines": json.dumps({"level": "error", "rank": 3, "detail": {"exception": CLEAN}}) + "\n",
    "repr": f"worker 2 returned {('failed', CLEAN)!r}\n",
    "json-after-a-prefix": f"app[7]: reply {json.dumps({'error': CLEAN})}\n",
    "wrapped": CLEAN.replace("not found", "not\nfound"),
    "wrapped-twice": CLEAN.replace("not found", "not\nfound").replace("ImportError: ", "ImportError:\n"),
    "wrapped-in-a-word": CLEAN.replace("not found", "not fo\nund"),
    "notebook": notebook(1),
    "notebook-on-one-line": notebook(None),
}


CONSOLE = (
    "loading /data/" + "mesh/" * 24 + "cells.h5 into memory\n"
    "Memory access fault by GPU node-1 (Agent handle: 0x55d0c0ffee00) on address 0x7f31a4e00000. "
    "Reason: Page not present or supervisor privilege. The queue was stopped\n"
    "step 2: "
    + "x" * 61
    + " ImportError: libmesh.so.3: cannot open shared object file: No such file or directory\n"
)


def in_console(text, width, end="\n"):
    return "".join(
        line[at : at + width] + end for line in text.splitlines() for at in range(0, len(line), width)
    )


@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize("width", [80, 100, 120])
def test_lines_that_a_console_broke_are_whole(width, end):
    copied = in_console(CONSOLE, width, end)
    assert answer(copied) == answer(CONSOLE)
    report = report_of(data=copied.encode())
    assert report["coverage"]["lines"] == copied.count("\n")
    [finding] = report["findings"]
    assert finding["id"] == "rocm-memory-fault"
    assert f"line 3: {CONSOLE.splitlines()[1]}" in evidence(finding)
    assert CONSOLE.splitlines()[2] in evidence(finding)


def test_a_console_log_of_many_pieces():
    copied = in_console(CONSOLE * 3000, 80, "\r\n")
    assert answer(copied) == answer(CONSOLE * 3000)
    assert report_of(data=copied.encode())["coverage"]["lines"] == copied.count("\n")


@pytest.mark.parametrize(
    "before",
    [
        in_console(CONSOLE.splitlines()[0], 80) + "=" * 80,
        in_console(CONSOLE.splitlines()[0], 80) + "|" + " " * 78 + "|",
        "\n".join(["node7 starts"] + [f"node7 step {step} ".ljust(80, "x") for step in range(3)]),
        "reading".ljust(97, "x") + "\nwriting".ljust(50, "x") + "\n" + "reading".ljust(97, "x"),
    ],
    ids=["rule", "table", "lines-of-one-length", "longest-line"],
)
def test_a_line_that_only_happens_to_be_as_wide_is_not_joined(before):
    assert answer(f"{before}\nKilled\n") == answer("Killed") != []


@pytest.mark.parametrize("mark", ["`", "```", "**", '"'])
def test_marks_around_a_line_are_not_part_of_it(mark):
    line = "libmesh.so.3 => not found"
    assert answer(mark + line + mark) == answer(line) != []


@pytest.mark.parametrize("paste", ["`Killed\nand that is all`", "`it says\nKilled`"])
def test_nor_are_code_marks_around_a_paste(paste):
    assert answer(paste) == answer("Killed") != []


def test_the_clean_text_is_explained():
    [(name, summary, site, _, _)] = answer(CLEAN)
    assert (name, site["file"], site["line"]) == ("any-symbol-version", "/home/user/fit.py", 12)
    assert "MESH_3.2" in summary


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_answer(form):
    assert answer(FORMS[form]) == answer(CLEAN)


@pytest.mark.parametrize("form", ["torchrun", "srun", "mpirun", "vllm", "json-lines"])
def test_the_rank_is_read(form):
    assert report_of(data=FORMS[form].encode())["findings"][0]["rank"] == 3


LEVELLED = {
    "vllm": lambda level, text: f"(Worker_TP3 pid=81) {level} 03-04 10:11:12 [core.py:396] {text}",
    "ci": lambda level, text: f"##[{'error' if level == 'ERROR' else 'warning'}]{text}",
    "columns": lambda level, text: f"10:11:12 {level.lower()} | {text}",
    "json-lines": lambda level, text: json.dumps({"msg": text, "level": level.lower()}),
    "repr": lambda level, text: f"{level} the probe said {'Trying' + chr(10) + text!r}",
}


@pytest.mark.parametrize("form", LEVELLED)
@pytest.mark.parametrize(
    "text",
    ["Arena allocation of 9 GiB failed on GPU 0", "Plugin libmesh.so.3: cannot open shared object file"],
    ids=["guess", "family"],
)
def test_a_remark_raises_no_alarm_wherever_its_level_stands(form, text):
    def alarms(*levels):
        log = "".join(LEVELLED[form](level, text) + "\n" for level in levels)
        return [finding["count"] for finding in alarms_of(report_of(data=log.encode()))]

    assert alarms("WARNING", "INFO", "DEBUG") == []
    assert alarms("ERROR") == alarms("WARNING", "ERROR", "INFO") == [1]


@pytest.mark.parametrize(
    "log",
    [
        "ValueError: the table of labels has no such column\nCUDA is not available, so the CPU is used\n",
        'printf("Stopping.\\nSegmentation fault\\n");\n',
    ],
    ids=["two-messages", "source-code"],
)
def test_lines_are_not_joined_or_split_into_a_failure(log):
    assert alarms_of(report_of(data=log.encode())) == []


def test_a_windows_path_is_not_split():
    [(_, summary, *_)] = answer('OSError: [WinError 126] Error loading "C:\\nVIDIA\\nvrtc\\mesh.dll"')
    assert "C:\\nVIDIA\\nvrtc\\mesh.dll" in summary


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_it_does_not_matter_where_a_read_ends(encoding):
    piece = 128 * 1024 // (1 if encoding == "utf-8" else 2)
    expected = answer(CLEAN)
    for before in range(0, len(CLEAN), 23):
        assert answer(("x" * (piece - before) + "\n" + CLEAN).encode(encoding)) == expected, before


@pytest.mark.parametrize("before", [4000, 4080, 7650, 1_000_000])
def test_a_message_is_found_anywhere_in_a_long_line(before):
    data = (
        "x" * before + " libmesh.so.3: cannot open shared object file: No such file " + "y" * 9000
    ).encode()
    [finding] = report_of(data=data)["findings"]
    assert finding["summary"] == "the library libmesh.so.3 was not found"
    assert "line 1: " in evidence(finding) and len(evidence(finding)) < 1000


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "it is empty"),
        (b" \n\n\r\n", "it holds no text"),
        (bytes(9000), "it holds no text"),
        (random.Random(1).randbytes(9000), "binary data"),
        (b"\x89PNG\r\n\x1a\n" + bytes(99), "PNG picture"),
        (b"\xfd7zXZ\0\0", "xzcat"),
        (gzip.compress(b""), "it is empty"),
        (gzip.compress(CLEAN.encode())[:12], "cut short"),
        (b"\x28\xb5\x2f\xfd" + b"\xff" * 20, "zstd data is damaged"),
        (b'{"cells": [{"cell_type": "code", "source": "x"}]}', "notebook without output"),
    ],
    ids=range(10),
)
def test_what_is_no_log_is_refused_with_the_reason(data, words):
    done = explain(data=data)
    assert (done.returncode, done.stdout) == (2, b"")
    assert words in done.stderr.decode()


def test_a_cut_archive_is_read_as_far_as_it_goes_and_says_so():
    filler = "".join(f"step {random.Random(i).random()}\n" for i in range(2000))
    report = report_of(data=gzip.compress((CLEAN + filler).encode())[:-500])
    assert report["findings"][0]["id"] == "any-symbol-version"
    assert "cut short" in report["coverage"]["unseen"][0]


def test_a_logs_text_cannot_steer_the_terminal():
    data = b"lib\x9b\xe2\x80\xae\x07a.so: cannot open shared object file: No such file\n"
    out = subprocess.run([GPUWHY, "explain"], input=data, capture_output=True).stdout.decode()
    assert "lib\\x9b\\xe2\\x80\\xaea.so was not found" in out


def test_the_clocks_decide_which_file_of_a_folder_failed_first(tmp_path):
    (tmp_path / "node").mkdir()
    (tmp_path / "rank2.log").write_text("2025-03-04 10:11:15 a.so: undefined symbol: late\n")
    (tmp_path / "node" / "x.log").write_text("fine\n")
    (tmp_path / "rank10.log.gz").write_bytes(
        gzip.compress(b"2025-03-04 10:11:12 a.so: undefined symbol: early\n")
    )
    (tmp_path / "weights.dat").write_bytes(random.Random(1).randbytes(9000))
    (tmp_path / "fit.py").write_text("# a.so: undefined symbol: never\n")
    (tmp_path / "empty.log").touch()
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    report = report_of(tmp_path)
    [finding] = report["findings"]
    assert (finding["rank"], finding["count"], report["coverage"]["files"]) == (10, 2, 3)
    assert "`early`" in finding["summary"] and "rank10.log.gz:1" in evidence(finding)


def test_repeats_are_counted_and_not_kept():
    data = b"[rank1]: a.so: undefined symbol: mesh_open\n" * 200_000
    limited = ["sh", "-c", 'ulimit -d 40000 && exec "$@"', "-", GPUWHY, "explain", "--format", "json"]
    if b"__asan_init" in GPUWHY.read_bytes():
        limited = limited[4:]
    done = subprocess.run(limited, input=data, capture_output=True)
    assert json.loads(done.stdout)["findings"][0]["count"] == 200_000


def test_a_terminal_sees_progress_which_is_then_wiped():
    ours, theirs = pty.openpty()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": theirs}
    with subprocess.Popen([GPUWHY, "explain"], env={"TERM": "xterm"}, **pipes) as child:
        child.stdin.write(b"step\n" * 100_000)
        child.stdin.flush()
        time.sleep(0.3)
        out, _ = child.communicate(b"step\n" * 100_000)
    shown = os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"200,000 lines read" in out
    assert b" read" in shown and shown.endswith(b"\r\x1b[K")


def test_the_loaders_process_id_is_no_rank():
    data = b"     13565:\t/opt/a.so: error: version lookup error: version `GLIBC_2.34' not found (fatal)\n"
    [finding] = report_of(data=data)["findings"]
    assert finding["kind"] == "library-conflict" and "rank" not in finding
