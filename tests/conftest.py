import fcntl
from contextlib import contextmanager

import pytest

pytest.register_assert_rewrite("harness")

from harness import BUILD, ROOT, TESTS, build, run  # noqa: E402


@contextmanager
def locked(folder):
    """Lets one pytest-xdist worker at a time fill a folder. The others then find the work done."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@pytest.fixture(scope="session")
def opencl_cases():
    folder = BUILD / "cases" / "opencl"
    with locked(folder):
        build(["make", "-j4", "-C", TESTS / "cases" / "opencl", f"OUT={folder}"])
    return folder


@pytest.fixture(scope="session")
def pocl():
    """Selects PoCL even where other OpenCL drivers are installed."""
    return {"OCL_ICD_VENDORS": "/etc/OpenCL/vendors/pocl.icd", "POCL_CACHE_DIR": str(BUILD / "pocl-cache")}


@pytest.fixture(scope="session")
def intel():
    """Selects Intel's GPU driver, in simulation."""
    folder = BUILD / "intel-bed"
    with locked(folder):
        done = run([ROOT / "scripts" / "intel-opencl-bed", folder], timeout=600)
        if done.returncode != 0:
            pytest.skip(f"Intel's driver is not available: {done.stderr.strip()}")
        return dict(line.split("=", 1) for line in (folder / "env").read_text().splitlines())
