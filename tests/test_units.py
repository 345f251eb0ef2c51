"""Runs the cmocka programs of tests/unit, which the CMake target unit-tests builds."""

import pytest
from harness import BUILD, TESTS, run

PROGRAMS = sorted(source.stem for source in (TESTS / "unit").glob("test_*.c"))


@pytest.mark.parametrize("name", PROGRAMS)
def test_unit(name):
    program = BUILD / "tests" / "unit" / name
    assert program.exists(), f"build it first: cmake --build {BUILD} --target unit-tests"
    done = run([program], timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "[       OK ]" in done.stdout
