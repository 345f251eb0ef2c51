"""Each way of saying that something is missing is known for each vendor's parts, and for no others."""

import pytest
from harness import alarms_of, explain_text

PACKAGES = [
    "CUDAToolkit",
    "CUTENSOR",
    "NVSHMEM",
    "hip",
    "rocprim",
    "rccl",
    "IntelSYCL",
    "oneDPL",
    "OpenCL",
    "Vulkan",
]
LIBRARIES = [
    "cudart",
    "cutensor",
    "nccl",
    "amdhip64",
    "MIOpen",
    "hsa-runtime64",
    "ze_loader",
    "clblast",
    "vulkan",
]
COMPILERS = ["nvcc", "ptxas", "nvfortran", "hipcc", "amdclang++", "icpx", "ocloc", "glslc"]
CMAKE = "CMake Error at CMakeLists.txt:9 (find_package):\n  "

WORDINGS = [
    (CMAKE + "Could NOT find {} (missing: INCLUDE_DIR)", PACKAGES),
    (CMAKE + 'Could not find a package configuration file provided by "{}" with any of', PACKAGES),
    (CMAKE + 'By not providing "Find{}.cmake" in CMAKE_MODULE_PATH this project has', PACKAGES),
    ('meson.build:4:0: ERROR: Dependency "{}" not found, tried pkgconfig and cmake', PACKAGES),
    ("configure: error: {} not found", PACKAGES),
    ("LINK : fatal error LNK1104: cannot open file '{}_LIBRARY-NOTFOUND.lib'", PACKAGES),
    ("/usr/bin/ld: cannot find -l{}: No such file or directory", LIBRARIES),
    ("LINK : fatal error LNK1181: cannot open input file '{}.lib'", LIBRARIES),
    (
        "System.DllNotFoundException: Unable to load shared library '{}' or one of its dependencies.",
        LIBRARIES,
    ),
    ("java.lang.UnsatisfiedLinkError: no {} in java.library.path", LIBRARIES),
    ("bash: {}: command not found", COMPILERS),
    ("zsh: command not found: {}", COMPILERS),
    ("make: {}: No such file or directory", COMPILERS),
    ("FileNotFoundError: [Errno 2] No such file or directory: '{}'", COMPILERS),
    ("'{}' is not recognized as an internal or external command,", COMPILERS),
    ('Error: exec: "{}": executable file not found in $PATH', COMPILERS),
]


def first_kind(text):
    return next((finding["kind"] for finding in alarms_of(explain_text(text))), None)


@pytest.mark.parametrize(("wording", "parts"), WORDINGS, ids=[wording[-40:] for wording, _ in WORDINGS])
def test_a_missing_gpu_part_is_known(wording, parts):
    kinds = {part: first_kind(wording.format(part)) for part in parts}
    assert {part for part in parts if kinds[part] not in ("toolchain-missing", "library-missing")} == set()
    assert first_kind(wording.format("cubeb")) is None
