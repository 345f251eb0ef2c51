"""Every OpenCL case, on PoCL and on Intel's GPU driver in simulation."""

import pytest
from harness import TESTS, check_case, check_record, read_cases, run, run_gpuwhy

CASES = read_cases("opencl")
ON_BEDS = [pytest.param(c, bed, id=f"{c['name']}-{bed}") for c in CASES for bed in c["beds"].split(",")]
CORRECT = [pytest.param(c, id=c["name"]) for c in CASES if c["kinds"] == "none" and "pocl" in c["beds"]]


def command_of(case, folder):
    program, *arguments = case["run"].split()
    return [folder / program, *arguments]


def source_of(case):
    return TESTS / "cases" / "opencl" / f"{case['name']}.c"


@pytest.mark.parametrize(("case", "bed"), ON_BEDS)
def test_case(case, bed, opencl_cases, request, tmp_path):
    record = tmp_path / "run.gwr"
    done = run_gpuwhy(
        command_of(case, opencl_cases), tmp_path, request.getfixturevalue(bed), ["--record", record]
    )
    check_case(case, done.report, source_of(case))
    check_record(record, done.report)


@pytest.mark.parametrize("case", CORRECT)
def test_correct_case_is_unharmed_and_quiet_in_light_mode(case, opencl_cases, pocl, tmp_path):
    bare = run(command_of(case, opencl_cases), tmp_path, pocl)
    done = run_gpuwhy(command_of(case, opencl_cases), tmp_path, pocl, ["--mode", "light"])
    assert (done.returncode, done.stdout) == (bare.returncode, bare.stdout)
    check_case(case, done.report, source_of(case))
