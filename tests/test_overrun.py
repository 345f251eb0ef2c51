"""When the analyser falls behind, the loss is reported, and neither invents nor hides a fault."""

import json
import os
import signal
import time

import pytest
from harness import Run, evidence
from programs_support import (
    PATIENCE,
    analyser_of,
    assert_quiet,
    line_of,
    only_alarm,
    program,
    read_line,
    started,
    status_of,
    wait_until,
)


@pytest.fixture(params=[True, False], ids=["read at once", "read after the end"])
def catches_up(request):
    """Whether the analyser runs again before the program's last calls, or only once they are made."""
    return request.param


def run_with_gap(folder, catches_up, *arguments):
    report = folder / "report.json"
    with started(
        [program("overrun"), *arguments], folder, ["--format", "json", "--output", report]
    ) as gpuwhy:
        assert read_line(gpuwhy.stdout) == "ready\n"
        analyser = analyser_of(gpuwhy)
        time.sleep(0.2)  # to read what came before; if it is slower, the gap merely starts earlier
        os.kill(analyser, signal.SIGSTOP)
        wait_until(lambda: status_of(analyser)[1] == "T")
        gpuwhy.stdin.write(b"\n")
        assert read_line(gpuwhy.stdout) == "flooded\n"
        if catches_up:  # otherwise gpuwhy continues it when the command has ended
            os.kill(analyser, signal.SIGCONT)
            time.sleep(0.2)
        stdout, stderr = gpuwhy.communicate(b"\n", PATIENCE)
    watched = Run(gpuwhy.returncode, stdout.decode(), stderr.decode(), json.loads(report.read_text()))
    assert watched.report["coverage"]["lost"] > 0
    return watched


def test_correct_program_gets_no_finding(catches_up, tmp_path):
    watched = run_with_gap(tmp_path, catches_up, "correct")
    assert (watched.returncode, watched.stdout) == (0, "done\n")
    assert_quiet(watched)
    assert watched.findings == []
    assert watched.report["coverage"]["launches"] == 300_003


@pytest.mark.parametrize("during", [0, 1], ids=["made before the gap", "made during the gap"])
@pytest.mark.parametrize("scenario", ["freed_buffer", "stale_graph"])
def test_fault_after_the_gap_is_diagnosed(scenario, during, catches_up, tmp_path):
    watched = run_with_gap(tmp_path, catches_up, scenario, during)
    alarm = only_alarm(watched, "freed-before-launch", "overrun.c", scenario)
    assert (alarm["severity"], alarm["kernel"], alarm["argument"]) == ("error", "relax", 0)
    assert f"overrun.c:{line_of('overrun.c', f'{scenario} allocation')}" in evidence(alarm)
