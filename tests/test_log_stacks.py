"""Stack traces in logs: each format, folded into layers."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from harness import build, evidence, explain_text, run

CRASH = "Segmentation fault\n"
MISSING = "OSError: libmesh.so.3: cannot open shared object file: No such file or directory\n"

STACKS = {
    "gdb": (
        CRASH + "#0  0x00007f01 in ?? () from /usr/lib/libze_intel_gpu.so.1\n"
        "#1  0x00007f02 in zeCommandListClose () from /usr/lib/libze_loader.so.1\n"
        "#2  0x00007f03 in sycl::_V1::queue::submit(F<void (int)>) () from /opt/lib/libsycl.so.8\n"
        "#3  0x00007f04 in oneapi::mkl::blas::gemm (q=...) from /opt/lib/libmkl_sycl_blas.so.5\n"
        "#4  solve (n=3) at solver.cpp:41\n",
        "your code > oneMKL > SYCL > Level Zero > Intel's driver",
        ("solver.cpp", 41),
    ),
    "gdb-wrapped": (
        CRASH + "#0  0x00007f01 in ?? ()\n   from /usr/lib/libcuda.so.1\n"
        "#1  0x00007f02 in cublasSgemm_v2 ()\n   from /opt/libcublas.so.12\n"
        "#2  0x00004012 in solve (field=0x10,\n    n=3)\n    at solver.cpp:41\n",
        "your code > cuBLAS > NVIDIA's driver",
        ("solver.cpp", 41),
    ),
    "coredumpctl": (
        CRASH + "#0  0x00007f01 pthread_mutex_lock (libpthread.so.0)\n#1  0x00007f02 n/a (libcuda.so.1)\n"
        "#2  0x00007f03 cublasSgemm_v2 (libcublas.so.12 + 0x20)\n",
        "cuBLAS > NVIDIA's driver",
        None,
    ),
    "handler": (
        CRASH + "./solver(_Z7handleri+0x19)[0x4011]\n/lib/libc.so.6(+0x42520)[0x7f00]\n"
        "/usr/lib/libcuda.so.1(+0x1a2b4)[0x7f01]\n/opt/libcublas.so.12(cublasSgemm_v2+0x10)[0x7f02]\n"
        "./solver(main+0x41)[0x4012]\n/lib/libc.so.6(+0x29d90)[0x7f03]\n",
        "your code > cuBLAS > NVIDIA's driver",
        None,
    ),
    "open-mpi": (
        "[node1:04711] Signal: Segmentation fault (11)\n[node1:04711] [ 0] /lib/libc.so.6(+0x42520)[0x7f00]\n"
        "[node1:04711] [ 1] /opt/rocm/lib/libamdhip64.so.6(+0x10)[0x7f01]\n"
        "[node1:04711] [ 2] ./solver[0x4012]\n",
        "your code > HIP",
        None,
    ),
    "sanitizer": (
        "==1==ERROR: AddressSanitizer: SEGV on unknown address 0x0\n"
        "    #0 0x7f01  (/usr/lib/libpocl.so.2+0x1a2b4) (BuildId: 12ab)\n"
        "    #1 0x7f02 in clFinish (/usr/lib/libOpenCL.so.1+0x10)\n"
        "    #2 0x4012 in solve(float*, int) /src/solver.cpp:41:5\n",
        "your code > OpenCL > PoCL",
        ("/src/solver.cpp", 41),
    ),
    "jvm": (
        "#  SIGSEGV (0xb) at pc=0x00007f01, pid=1, tid=2\n"
        "Native frames: (J=compiled Java code, C=native code)\n"
        "C  [libcuda.so.1+0x1a2b4]\nC  [libcudart.so.12+0x10]  cudaMemcpy+0x40\n"
        "C  [libsolver.so+0x11]  Java_Solver_run+0x2\n"
        "j  Solver.run()V+0\nv  ~StubRoutines::call_stub\n"
        "V  [libjvm.so+0x8]  JavaCalls::call_helper(JavaValue*)+0x3\n",
        "Java > your code > CUDA runtime > NVIDIA's driver",
        None,
    ),
    "glog": (
        "PC: @     0x7f01  (unknown)  cuLaunchKernel\n"
        "*** SIGSEGV (@0x0) received by PID 7; stack trace: ***\n"
        "    @     0x7f02         64  cublasSgemm_v2\n    @     0x7f03  (unknown)\n"
        "    @     0x7f04 at::native::mm()\n",
        "PyTorch > cuBLAS > NVIDIA's driver",
        None,
    ),
    "tvm-ffi": (
        "!!!!!!! Segfault encountered !!!!!!!\n"
        '  File "./signal/../sysdeps/unix/sysv/linux/x86_64/libc_sigaction.c", line 0, in 0x7fd70985a04f\n'
        '  File "<unknown>", line 0, in cuLaunchKernel\n  File "<unknown>", line 0, in cublasSgemm_v2\n'
        '  File "/src/solver.c", line 41, in solve\n  File "/src/main.c", line 7, in main\n',
        "your code > cuBLAS > NVIDIA's driver",
        ("/src/solver.c", 41),
    ),
    "ucx": (
        "Caught signal 11 (Segmentation fault)\n==== backtrace (tid: 7) ====\n"
        " 0 0x0000000000042520 __memcpy_avx()  :0\n"
        " 1 0x000000000001a2b4 cuMemcpyAsync()  ???:0\n 2 0x0000000000019e66 uct_cuda_copy()  ???:0\n"
        " 3 0x0000000000004012 solve()  /src/solver.c:41\n",
        "your code > MPI > NVIDIA's driver",
        ("/src/solver.c", 41),
    ),
    "llvm-windows": (
        "Exception Code: 0xC0000005\n"
        "0x00007FF8A1B2C3D4, C:\\Windows\\nvcuda64.dll(0x00007FF8A1000000) + 0x2C3D4 byte(s)\n"
        "0x00007FF8B1B2C3D4, C:\\v\\cudart64_12.dll(0x00007FF8B1000000) + 0x2C3D4 byte(s), "
        "cudaMemcpy() + 0x14 byte(s)\n",
        "CUDA runtime > NVIDIA's driver",
        None,
    ),
    "visual-studio": (
        "0xC0000005: Access violation reading location 0x0.\n>\tnvcuda64.dll!00007ff8a1b2c3d4()\tUnknown\n"
        " \t[External Code]\n \tsolver.exe!solve(int n) Line 41\tC++\n",
        "your code > NVIDIA's driver",
        None,
    ),
    "matlab": (
        "Segmentation violation detected at 2025-03-04\nStack Trace (from fault):\n"
        "[  0] 0x00007f0000000001        /usr/lib/libcuda.so.1+01234567\n"
        "[  1] 0x00007f0000000002        /home/user/libpde.so+00004567 _Z5solvePd+00000042\n"
        "[  2] 0x00007f0000000003 /opt/MATLAB/R2024a/bin/glnxa64/libmwm_lxe.so+00001234\n",
        "MATLAB > your code > NVIDIA's driver",
        None,
    ),
    "c10": (
        MISSING
        + "frame #0: c10::Error::Error(std::string) + 0x57 (0x7f01 in /v/site-packages/torch/lib/libc10.so)\n"
        "frame #1: <unknown function> + 0x10 (0x7f02 in /v/site-packages/mesh/_C.so)\n",
        "mesh > PyTorch",
        None,
    ),
    "julia-signal": (
        "[1] signal 11 (1): Segmentation fault\nin expression starting at /home/user/fit.jl:20\n"
        "_ZN2L07Context7freeMemEPKv at /a/lib/libze_intel_gpu.so.1 (unknown line)\n"
        "unknown function (ip: 0x7f01)\n"
        "free at /home/user/.julia/packages/oneAPI/aB3dE/src/pool.jl:9 [inlined]\nmap at ./tuple.jl:355\n"
        "step! at /home/user/fit.jl:12\njl_apply at /cache/build/julialang/src/julia.h:2157 [inlined]\n",
        "your code > oneAPI.jl > Intel's driver",
        ("/home/user/fit.jl", 12),
    ),
    "julia-demangled": (
        "[1] signal (11.1): Segmentation fault\nin expression starting at none:0\n"
        "NEO::Drm::bind(int, bool) const at /a/lib/libze_intel_gpu.so.1 (unknown line)\n"
        "step! at /home/user/fit.jl:12\n",
        "your code > Intel's driver",
        ("/home/user/fit.jl", 12),
    ),
    "julia-abort-in-unnamed-function": (
        "[7] signal (6.-6): Aborted\nin expression starting at REPL[3]:1\nunknown function (ip: 0x7f01)\n"
        "raise at /usr/lib/libc.so.6 (unknown line)\nabort at /usr/lib/libc.so.6 (unknown line)\n"
        "unknown function (ip: 0x7f02)\nhipMemcpy at /opt/rocm/lib/libamdhip64.so (unknown line)\n"
        "step! at /home/user/fit.jl:12\n",
        "your code > HIP",
        ("/home/user/fit.jl", 12),
    ),
    "julia-exception": (
        MISSING
        + "Stacktrace:\n [1] check(f::Function)\n   @ CUDA ~/.julia/packages/CUDA/aB3dE/lib/libcuda.jl:30\n"
        " [2] map\n   @ ./tuple.jl:355 [inlined]\n [3] top-level scope\n   @ ~/fit.jl:12\n",
        "your code > CUDA.jl",
        ("~/fit.jl", 12),
    ),
    "ipython": (
        "OSError      Traceback (most recent call last)\nCell In[3], line 2\n      1 import torch\n"
        "----> 2 fit()\n\n"
        "File /v/site-packages/torch/cuda/__init__.py:319, in _lazy_init()\n"
        "    318 # Segmentation fault\n--> 319 init()\n\n" + MISSING,
        "your code > PyTorch",
        ("Cell In[3]", 2),
    ),
    "interleaved-ranks": (
        '[rank0]:   File "a.py", line 1, in f\n[rank1]:   File "b.py", line 2, in g\n'
        '[rank0]:   File "/v/site-packages/jax/x.py", line 3, in h\n'
        '[rank1]:   File "/v/site-packages/cupy/y.py", line 4, in k\n[rank1]: ' + MISSING,
        "your code > cupy",
        ("b.py", 2),
    ),
}


def first_finding(text):
    return explain_text(text)["findings"][0]


@pytest.mark.parametrize(
    "prefix", ["", "2025-03-04 10:11:12,345 - train - ERROR - ", "app  | ", "   From worker 2:\t"]
)
@pytest.mark.parametrize("name", ["gdb", "julia-signal"])
def test_a_stack_is_read_behind_a_loggers_prefix(name, prefix):
    text, layers, _ = STACKS[name]
    assert layers in evidence(first_finding("".join(prefix + line for line in text.splitlines(True))))


@pytest.mark.parametrize("name", STACKS)
def test_a_stack_is_folded_into_layers(name):
    text, layers, site = STACKS[name]
    finding = first_finding(text)
    assert f": {layers}\n" in evidence(finding)
    assert ((finding["site"]["file"], finding["site"]["line"]) if "site" in finding else None) == site
    assert finding["kind"] == ("library-missing" if MISSING in text else "driver-crash")


@pytest.mark.parametrize(
    "wait",
    [
        "__GI___poll (fds=0x1) at ../sysdeps/unix/sysv/linux/poll.c:29",
        "pthread_cond_timedwait@@GLIBC_2.3.2 () from /lib/libpthread.so.0",
        "futex_wait_cancelable (private=0) at ../sysdeps/nptl/futex-internal.h:186",
        "ioctl () from /lib/libc.so.6",
    ],
)
def test_a_thread_that_sleeps_in_the_driver_did_not_crash(wait):
    sleeper = f"#0  0x00007f01 in {wait}\n#1  0x00007f02 in ?? () from /usr/lib/libcuda.so.1\n"
    finding = first_finding(CRASH + sleeper + "#0  0x00005555 in fill (field=0x0) at solver.cu:12\n")
    assert (finding["id"], finding["site"]["line"]) == ("crash-in-host-code", 12)


IN_DRIVER = "#0  0x00007f01 in ?? () from /usr/lib/libcuda.so.1\n#1  0x00007f02 in spin () at idle.c:3\n"
IN_HOST = "#0  0x00005555 in fill (field=0x0) at solver.cu:12\n"
THREADS = f"Thread 2 (Thread 0x7f (LWP 8)):\n{IN_DRIVER}\nThread 1 (Thread 0x7e (LWP 7)):\n{IN_HOST}"
CORE = "Process 7 (solver) of user 1000 dumped core.\nSignal: 11 (SEGV)\n"
PYTHON = (
    "Fatal Python error: Segmentation fault\n{} 0x7f (most recent call first):\n"
    '  File "/v/numba/cuda/cudadrv/driver.py", line 3 in call\n'
)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ('Thread 1 "solver" received signal SIGSEGV, Segmentation fault.\n' + THREADS, "host-crash"),
        ('Thread 2 "solver" received signal SIGSEGV, Segmentation fault.\n' + THREADS, "driver-crash"),
        (CRASH + "[Current thread is 1 (Thread 0x7e (LWP 7))]\n" + THREADS, "host-crash"),
        (f"{CORE}Stack trace of thread 7:\n{IN_HOST}Stack trace of thread 8:\n{IN_DRIVER}", "host-crash"),
        (f"{CORE}Stack trace of thread 8:\n{IN_DRIVER}Stack trace of thread 7:\n{IN_HOST}", "driver-crash"),
        (PYTHON.format("Thread"), "host-crash"),
        (PYTHON.format("Current thread"), "driver-crash"),
    ],
)
def test_only_the_thread_that_crashed_is_blamed(text, kind):
    assert [finding["kind"] for finding in explain_text(text)["findings"]] == [kind]


@pytest.mark.parametrize(("crashed", "expected"), [(1, "crash-in-host-code"), (2, "crash-in-rocm-runtime")])
def test_a_rule_that_matches_a_frames_line_spares_the_other_threads(crashed, expected):
    threads = THREADS.replace("libcuda.so.1", "libhsa-runtime64.so.1")
    text = f'Thread {crashed} "solver" received signal SIGSEGV, Segmentation fault.\n{threads}'
    assert [finding["id"] for finding in explain_text(text)["findings"]] == [expected]


def test_a_crash_is_found_under_a_handler_that_sleeps():
    handler = "#0  0x00007f01 in nanosleep () from /lib/libc.so.6\n#1  0x00004011 in hold () at debug.c:3\n"
    crashed = "#2  <signal handler called>\n#3  0x00007f02 in ?? () from /usr/lib/libcuda.so.1\n"
    assert first_finding(CRASH + handler + crashed)["id"] == "crash-in-gpu-driver"


def test_a_stack_without_a_crash_is_only_folded():
    [finding] = explain_text(STACKS["gdb"][0].removeprefix(CRASH))["findings"]
    assert finding["severity"] == "note" and STACKS["gdb"][1] in evidence(finding)


def test_a_real_python_traceback_gives_the_users_line(tmp_path):
    (tmp_path / "fit.py").write_text("import ctypes\nctypes.CDLL('libmesh.so.3')\n")
    finding = first_finding(run([sys.executable, tmp_path / "fit.py"]).stderr)
    assert (finding["id"], finding["site"]["line"]) == ("any-missing-library", 2)


def test_a_real_faulthandler_dump_gives_the_users_line(tmp_path):
    (tmp_path / "fit.py").write_text("import ctypes\n\nctypes.string_at(0)\n")
    finding = first_finding(
        run([sys.executable, "-X", "faulthandler", tmp_path / "fit.py"], cwd=tmp_path).stderr
    )
    assert (finding["kind"], finding["site"]["line"]) == ("host-crash", 3)


def test_a_real_address_sanitizer_report_names_the_function(tmp_path):
    (tmp_path / "a.c").write_text("void fill(int *p) {\n*p = 1;\n}\nint main(void) { fill(0); }\n")
    build(["cc", "-g", "-fsanitize=address", tmp_path / "a.c", "-o", tmp_path / "a"])
    finding = first_finding(run([tmp_path / "a"]).stderr)
    assert (finding["id"], finding["site"]["function"], finding["site"]["line"]) == (
        "crash-in-host-code",
        "fill",
        2,
    )


@pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")
@pytest.mark.parametrize("width", [0, 30, 50])
def test_a_real_gdb_stack_reads_alike_at_any_width(tmp_path, width):
    (tmp_path / "a.c").write_text(
        "void fill(int *field, long rows, long columns) {\n*field = 1;\n}\n"
        "int main(void) { fill(0, 3, 4); }\n"
    )
    build(["cc", "-g", tmp_path / "a.c", "-o", tmp_path / "a"])
    steps = [f"set width {width}", "set height 0", "set confirm off", "run", "bt", "quit"]
    gdb = ["gdb", "-nx", "-q", *(f"-ex={step}" for step in steps), "./a"]
    # It wraps only on a terminal.
    done = run(["script", "-qc", shlex.join(gdb), "/dev/null"], cwd=tmp_path, input="")
    assert bool(re.search(r"^#0 .*a\.c\S*:2$", done.stdout, re.MULTILINE)) == (width == 0)
    finding = first_finding(done.stdout)
    assert (finding["id"], finding["site"]["function"], finding["site"]["line"]) == (
        "crash-in-host-code",
        "fill",
        2,
    )


def crashing_program(folder, crashed):
    """It crashes in `crashed`, while a second thread spins in a library named like the driver."""
    (folder / "driver.c").write_text(
        "volatile int started;\nvoid *spin(void *p) { for (;;) started = 1; }\n"
        "void launch(int *p) { *p = 1; }\n"
    )
    (folder / "a.c").write_text(
        "#include <pthread.h>\nextern volatile int started; void *spin(void *); void launch(int *);\n"
        "void fill(int *p) { *p = 1; }\n"
        "int main(void) { pthread_t t; pthread_create(&t, 0, spin, 0); while (!started);\n"
        f"{crashed}(0);\n}}\n"
    )
    build(["cc", "-shared", "-fPIC", folder / "driver.c", "-o", folder / "libcuda.so.1"])
    build(["cc", "-g", "-pthread", folder / "a.c", folder / "libcuda.so.1", "-o", folder / "a"])


@pytest.mark.parametrize(
    "tool",
    [
        ["gdb", "-nx", "-batch", "-ex=run", "-ex=thread apply all bt"],
        ["lldb", "-b", "-o", "run", "-k", "bt all", "-k", "quit"],
        ["valgrind", "--fair-sched=yes"],
    ],
    ids=lambda tool: tool[0],
)
@pytest.mark.parametrize(
    ("crashed", "expected"), [("launch", ("crash-in-gpu-driver", 5)), ("fill", ("crash-in-host-code", 3))]
)
def test_a_real_debuggers_stack_blames_the_code_that_crashed(tmp_path, tool, crashed, expected):
    if not shutil.which(tool[0]):
        pytest.skip(f"{tool[0]} is not installed")
    crashing_program(tmp_path, crashed)
    done = run([*tool, "./a"], cwd=tmp_path)
    [finding] = explain_text(done.stdout + done.stderr)["findings"]
    assert (finding["id"], finding["site"]["line"]) == expected


@pytest.mark.parametrize("options", [[], ["--native"]])
def test_a_real_py_spy_dump_shows_the_wait(tmp_path, options):
    spy = shutil.which("py-spy", path=Path(sys.executable).parent)
    if not spy:
        pytest.skip("py-spy is not installed")
    (tmp_path / "torch/cuda").mkdir(parents=True)
    (tmp_path / "torch/__init__.py").touch()
    (tmp_path / "torch/cuda/__init__.py").write_text("def synchronize(): input('waiting\\n')\n")
    (tmp_path / "fit.py").write_text("import torch.cuda\n\ntorch.cuda.synchronize()\n")
    with subprocess.Popen([sys.executable, "fit.py"], cwd=tmp_path, stdin=PIPE, stdout=PIPE) as program:
        program.stdout.readline()
        done = run([spy, "dump", *options, "--pid", str(program.pid)])
        program.communicate(b"\n")
    if "Permission Denied" in done.stderr:
        pytest.skip("this system does not let py-spy attach")
    [finding] = explain_text(done.stdout)["findings"]
    assert (finding["id"], finding["site"]["line"]) == ("debugger-saw-wait-for-gpu", 3)
