"""NVIDIA's error tables hold every code of the headers that are installed, by name and by number."""

import ctypes
import re

import pytest
from harness import CUDA_TOOLKIT, ROOT, explain, explain_text

INCLUDE = CUDA_TOOLKIT / "include"
ENUMS = [
    ("cuda", "driver_types.h", r"cudaError\w+"),
    ("cuda", "cuda.h", r"CUDA_ERROR_\w+"),
    ("cublas", "cublas_api.h", r"CUBLAS_STATUS_\w+"),
    ("cudnn", "cudnn_graph.h", r"CUDNN_STATUS_\w+"),
    ("cufft", "cufft.h", r"CUFFT_(?![A-Z]2[A-Z]|COMPATIBILITY)\w+"),
    ("curand", "curand.h", r"CURAND_STATUS_\w+"),
    ("cusolver", "cusolver_common.h", r"CUSOLVER_STATUS_\w+"),
    ("cusparse", "cusparse.h", r"CUSPARSE_STATUS_\w+"),
    ("nccl", "nccl.h", r"nccl(?:\w+Error|Invalid\w+|InProgress|Timeout)"),
    ("nvml", "nvml.h", r"NVML_ERROR_\w+"),
    ("nvrtc", "nvrtc.h", r"NVRTC_ERROR_\w+"),
]


def rows_of(api):
    text = (ROOT / "knowledge" / "codes" / f"{api}.yaml").read_text()
    rows = re.findall(r'^ +- \[([\w "-]+), (\d+), ([\w-]+),', text, re.MULTILINE)
    return [(names.split(), int(number), kind) for names, number, kind in rows]


@pytest.mark.parametrize(("api", "header", "pattern"), ENUMS)
def test_table_holds_every_code_of_the_header(api, header, pattern):
    if not (INCLUDE / header).exists():
        pytest.skip(f"{header} is not installed beside nvcc")
    source = re.sub(r"/\*.*?\*/|//[^\n]*", "", (INCLUDE / header).read_text(), flags=re.DOTALL)
    declared = {
        (name, int(number, 0)) for name, number in re.findall(rf"\b({pattern})\s*=\s*(0x\w+|\d+)", source)
    }
    assert len(declared) > 5
    assert declared - {(name, number) for names, number, _ in rows_of(api) for name in names} == set()


def first_finding(text):
    return next(iter(explain_text(text)["findings"]), {})


def first_kind(text):
    return first_finding(text).get("kind")


def messages_of(library, function):
    if not (path := CUDA_TOOLKIT / "lib64" / library).exists():
        pytest.skip(f"{library} is not installed beside nvcc")
    message = ctypes.CDLL(str(path))[function]
    message.restype = ctypes.c_char_p
    return message


def test_no_other_rule_takes_a_codes_name():
    told_better = {"cudaErrorInvalidPtx"}  # mostly the driver's age, which a rule says
    failures = {name: kind for names, _, kind in rows_of("cuda") for name in names if kind != "none"}
    assert {
        name for name, kind in failures.items() if first_kind(f"failed with {name}") != kind
    } == told_better


def runtime_messages():
    message = messages_of("libcudart.so", "cudaGetErrorString")
    messages = {
        (message(number).decode(), names[0], kind)
        for names, number, kind in rows_of("cuda")
        if kind != "none" and names[0].startswith("cudaError") and b"unrecognized" not in message(number)
    }
    assert len(messages) > 100
    return messages


def test_every_message_of_the_runtime_gives_its_kind():
    missed = {
        text for text, _, kind in runtime_messages() if first_kind(f"cudaMemcpy(a) failed: {text}") != kind
    }
    # The system's words as well, a kind that depends on the call, and a marker that no call returns.
    assert missed <= {"file not found", "operation not permitted", "unknown error", "api failure base"}


def test_no_message_of_the_runtime_is_taken_for_another_code():
    def first_id(text):
        return first_finding(text).get("id", "")

    pairs = {
        (first_id(f"cudaMemcpy(a) failed: {text}"), first_id(f"failed with {name}"))
        for text, name, _ in runtime_messages()
    }
    differing = {
        pair for pair in pairs if pair[0] != pair[1] and all(i.startswith("cuda-error-") for i in pair)
    }
    assert differing == {("cuda-error-invalid-kernel-image", "cuda-error-invalid-source")}  # the same words


def test_every_message_of_cublas_gives_its_kind_under_cudas_name():
    """llama.cpp prints them so."""
    message = messages_of("libcublas.so", "cublasGetStatusString")
    kinds = {message(number).decode(): kind for _, number, kind in rows_of("cublas") if kind != "none"}
    assert len(kinds) > 5
    assert {text: first_kind(f"CUDA error: {text}") for text in kinds} == kinds


def test_xids_have_no_gap():
    assert [number for _, number, _ in rows_of("xid")] == list(range(1, 177))


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("CUDA error 716 at mesh.cu:12", "cuda-error-misaligned-address"),
        ("cuLaunchKernel: CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES", "cuda-error-launch-out-of-resources"),
        ("Return value 700 from 'cudaStreamSynchronize(stream)'.", "cuda-error-illegal-address"),
        # Before CUDA 10.1 the numbers were others, so the message decides.
        ("cuda runtime error (4) : unspecified launch failure", "cuda-error-launch-failure"),
        ("CUDA error 8: invalid device function", "cuda-error-invalid-device-function"),
        ("NVRM: Xid (PCI:0000:01:00): 119, pid=7, Timeout waiting for RPC from GSP0!", "xid-119"),
    ],
)
def test_code_is_found_in_a_log(tmp_path, line, wanted):
    log = tmp_path / "log.txt"
    log.write_text(line + "\n")
    assert explain(log)["findings"][0]["id"] == wanted
