# What Triton needs from the machine: a compiler, headers, a GPU, and the PyTorch of its time.

- id: triton-needs-c-compiler
  kind: toolchain-missing
  weight: 55
  match:
    - 'Failed to find C compiler'
    - 'No working C\+\+ compiler found'
    - 'Compiler: cl is not found'
    - 'Command .\[.where., .cl.\]. returned non-zero'
    - 'InvalidCxxCompiler|Compiler: \S+ is not found'
    - 'Failed to find C\+\+ compiler'
  summary: Triton or torch.compile found no host compiler
  cause: They compile a small launcher at run time, and slim images hold no compiler.
  fixes:
    - >-
      install a compiler (`apt install build-essential`; on Windows, Visual Studio's build tools, with cl.exe on PATH), or
      point CC and CXX at it
    - or run without torch.compile (TORCHDYNAMO_DISABLE=1) and other Triton kernels
  sources: https://github.com/triton-lang/triton/blob/main/python/triton/runtime/build.py
  example: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
  near_miss: Found C compiler gcc

- id: triton-needs-python-headers
  kind: toolchain-missing
  weight: 55
  match:
    - 'Python\.h.?: No such file|include file .Python\.h. not found'
    - 'cannot open (?:input )?file .python3\d+\.lib|library .python3\d+. not found'
  requires: '\btriton\b|cuda_utils|_inductor|torch|tcc\b|sageattn|vllm|Engine core init'
  summary: Python's headers are not installed
  cause: Triton and PyTorch extensions compile C code against them.
  fixes: >-
    install them for your Python version, as in `apt install python3-dev`; for an embedded Python on Windows, copy in
    the include and libs folders of the same version
  sources: https://github.com/triton-lang/triton/blob/main/python/triton/runtime/build.py
  example: |
    /tmp/t/main.c:5:10: fatal error: Python.h: No such file or directory
    File "/env/triton/runtime/build.py", line 48
  near_miss: 'File "/env/triton/runtime/build.py", line 48'

- id: triton-launcher-not-built
  kind: toolchain-missing
  weight: 36
  match:
    - 'Command .{0,40}(?:gcc|cc|tcc\.exe|cl\.exe)., .{0,300}(?:-lcuda|libcuda\.so|cuda_utils).*returned non-zero'
    - 'Command .{0,160}(?i:gcc|cc|tcc\.exe|cl\.exe)., .{0,600}triton\W+backends\W+nvidia'
    - 'cuda_utils\.\S{0,40}?\]\W? returned non-zero exit status'
    - 'Failed to compile\. cc_cmd: '
    - '(?:__triton_launcher|cuda_utils)\.\S{0,60}?(?:\.pyd|\.so)\W.{0,2000}?returned non-zero exit status'
  summary: Triton could not compile its launcher
  cause: That needs a C compiler, Python's headers and libcuda.so. The compiler's own message is above.
  fixes:
    - >-
      install `build-essential` and `python3-dev`; if the message names -lcuda, point TRITON_LIBCUDA_PATH at the folder
      with libcuda.so
    - on Windows, update triton-windows, give an embedded Python its include and libs folders, and clear the .triton cache
    - 'or turn off what uses Triton: torch.compile, or SageAttention in favour of sdpa'
  sources: https://github.com/triton-lang/triton/blob/main/python/triton/knobs.py
  example: "CalledProcessError: Command '['/usr/bin/gcc', '/tmp/t/main.c', '-O3', '-lcuda']' returned non-zero exit status 1."
  near_miss: "CalledProcessError: Command '['/usr/bin/gcc', 'main.c']' returned non-zero exit status 1."

- id: triton-not-installed
  kind: toolchain-missing
  weight: 48
  match:
    - 'Cannot find a working triton installation'
    - 'Error: no working Triton found'
    - 'Triton is needed for (?:forward|backward) pass but it is not available'
  summary: torch.compile found no Triton that works
  cause: Its GPU kernels are built with Triton, which does not come with PyTorch on Windows.
  fixes: install the Triton that this PyTorch asks for (on Windows, `pip install triton-windows`), or set TORCHDYNAMO_DISABLE=1
  sources: https://github.com/pytorch/pytorch/blob/main/torch/_inductor/exc.py
  example:
    - 'torch._inductor.exc.TritonMissing: Cannot find a working triton installation.'
    - 'RuntimeError: Triton is needed for forward pass but it is not available!'
  near_miss: Found a working triton installation

- id: triton-for-other-torch
  kind: package-conflict
  weight: 50
  match:
    - 'cannot import name .\w+. from .triton\.'
    - 'No module named .triton\.(?:ops|common|backends)'
    - 'module .triton[\w.]*. has no attribute'
    - '.(?:CompiledKernel|KernelMetadata|JITFunction|AttrsDescriptor). object has no attribute'
    - 'Cannot set attribute .src. directly'
    - 'target must be of GPUTarget type'
    - 'Triton only support CUDA 10\.0 or higher, but got CUDA version|Installed triton version too old'
    - 'TypeError: (?:JITFunction|Autotuner|CompiledKernel)\.\w+\(\) (?:got an unexpected|missing \d)|''Autotuner'' object has no attribute|No module named ''triton\._C\.'
    - 'dot\(\) got an unexpected keyword argument ''trans_[ab]'''
    - 'Keyword argument (?:num_consumer_groups|num_buffers_warp_spec|launch_pdl|maxnreg|num_ctas) was specified but unrecognised|unexpected keyword argument ''(?:num_consumer_groups|num_buffers_warp_spec|cache_results|num_ctas)'''
    - 'TypeError: (?:JITFunction|Autotuner|CompiledKernel)\.\w+\(\) takes '
    - 'Error: [2-9] active drivers \(\[|Error: \d compatible backends for target'
  summary: the installed Triton is not the version that this package expects
  cause: Each PyTorch release goes with one Triton version, and Triton's internals change often.
  fixes:
    - >-
      reinstall torch, so that pip brings the matching triton; upgrade the package that imports it, such as bitsandbytes
    - or downgrade triton to the version that this package names
  sources:
    - https://github.com/pytorch/pytorch/issues/128357
    - https://pypi.org/project/triton/
  example:
    - 'ImportError: cannot import name ''triton_key'' from ''triton.compiler.compiler'''
    - 'RuntimeError: Triton only support CUDA 10.0 or higher, but got CUDA version: 13.0'
    - 'TypeError: autotune() got an unexpected keyword argument ''cache_results'''
    - 'RuntimeError: 0 compatible backends for target (cuda) ([]). There should only be one.'
  near_miss:
    - "ModuleNotFoundError: No module named 'triton'"
    - 'Please make sure to install triton==3.3.0. Other versions may not work!'
    - 'RuntimeError: 2 active drivers (Ann, Bob) share one car'

- id: triton-no-driver
  kind: no-device
  weight: 45
  match:
    - 'Error: 0 active drivers|(?&start-of-exception-text)0 active drivers \(\[\]\)'
    - '(?&start-of-exception-text)Could not find an active GPU backend'
    - 'CUDA: Error- no device'
  unless_line: '(?&remark-without-exception)'
  summary: Triton sees no GPU
  cause: It asks PyTorch, which is a CPU build or has no GPU here.
  fixes: check torch.cuda.is_available(); run on a GPU node, or start the container with `--gpus all`
  sources:
    - https://github.com/triton-lang/triton/blob/main/python/triton/runtime/driver.py
    - https://pypi.org/project/triton/
  example:
    - 'RuntimeError: 0 active drivers ([]). There should only be one.'
    - 'RuntimeError: CUDA: Error- no device'
  near_miss:
    - '1 active drivers'
    - '0 active drivers, 12 idle vehicles'
    - 'Could not find an active GPU backend, using the CPU'

- id: triton-lacks-windows-headers
  kind: toolchain-missing
  weight: 42
  match:
    - '(?:Cannot open include file: |fatal error: )''(?:algorithm|omp\.h|stdlib\.h|stdio\.h|crtdefs\.h|corecrt\.h|io\.h|windows\.h)'''
    - 'UserWarning: Failed to find (?:MSVC|Windows SDK|Python libs)\.'
  requires:
    - '\btriton\b|_inductor'
    - 'Error\b|error\b'
  unless: '^(?:Key|Name|Type|Value|Attribute)Error'
  summary: Triton or torch.compile lacks part of the Windows build tools
  cause: It needs Visual Studio's C++ tools, the Windows SDK, and Python's include and libs folders.
  fixes: >-
    install the C++ build tools with the Windows SDK and start from the x64 Native Tools prompt; update triton-windows,
    and give an embedded Python its include and libs folders
  sources: https://github.com/woct0rdho/triton-windows/blob/HEAD/README.md
  example: |
    torch._inductor.exc.CppCompileError: C++ compile error
    k.h(3): fatal error C1083: Cannot open include file: 'algorithm': No such file or directory
  near_miss: 'a.cpp(3): fatal error C1083: Cannot open include file: ''algorithm'': No such file or directory'

- id: triton-windows-dll-does-not-load
  kind: library-conflict
  weight: 40
  match: 'DLL load failed while importing (?<module>libtriton|cuda_utils|__triton_launcher)\b'
  unless_line: 'Warning\b|\bWARN'
  summary: Triton's {module} did not load on Windows
  cause: The Visual C++ runtime is too old, or the cache holds a module that was built for another Python or CUDA.
  fixes:
    - >-
      install the current Visual C++ redistributable, and replace old msvcp140.dll and vcruntime140.dll copies in
      Python's folder
    - delete the .triton\cache folder, and reinstall the triton-windows that matches your PyTorch
  sources: https://github.com/woct0rdho/triton-windows/issues/30
  example: 'ImportError: DLL load failed while importing libtriton: A dynamic link library (DLL) initialization routine failed.'
  near_miss: 'ImportError: DLL load failed while importing libtiff: The specified module could not be found.'

- id: triton-cache-or-launcher-broken
  kind: kernel-build
  confidence: possible
  weight: 30
  match:
    - '(?:FileExists|FileNotFound|Permission)Error: .{0,300}?(?:torchinductor_|\.triton\W+(?:cache|autotune))'
    - 'OSError: \[Errno (?:28|39|116|122)\].{0,200}?(?:torchinductor_|\.triton\W+cache)'
    - 'WinError 206\].{0,300}?(?:torchinductor_|\.triton)'
    - '(?:OS|Permission)Error: \[Errno (?:13|16|30)\].{0,200}?(?:torchinductor_|[/\\]\.triton\b|torch_extensions)'
    - 'FileNotFoundError: .{0,300}?\.(?:ttir|ttgir|llir|ptx|cubin|hsaco|json)\.tmp\.pid_\d'
    - 'Cubin file saved by TritonBundler not found|Error: Failed to load newly compiled \w+ from'
  unless_line: 'Warning\b|\bWARN'
  summary: the cache of compiled kernels could not be read or written
  cause: It is stale, not writable, shared between ranks on a network disk, or its paths are too long for Windows.
  fixes:
    - >-
      delete it, and point TRITON_CACHE_DIR and TORCHINDUCTOR_CACHE_DIR at a short, local, writable folder, one for each
      rank
    - on Windows, enable long paths and upgrade PyTorch
    - 'for extensions that are built on first use, set TORCH_EXTENSIONS_DIR likewise'
  sources:
    - https://github.com/woct0rdho/triton-windows/blob/HEAD/README.md
    - 'https://github.com/pytorch/pytorch/issues/173679'
  example:
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/home/a/.triton/cache/ab12/add_kernel.json'''
    - 'OSError: [Errno 30] Read-only file system: ''/.triton'''
    - 'FileNotFoundError: [Errno 2] No such file or directory: ''/scratch/k/moe.cubin.tmp.pid_1_2'''
    - 'RuntimeError: Cubin file saved by TritonBundler not found at /tmp/a.cubin'
  near_miss: 'FileNotFoundError: [Errno 2] No such file or directory: ''/home/a/.cache/model.json'''

- id: triton-launcher-for-other-version
  kind: package-conflict
  weight: 36
  match: 'SystemError: PY_SSIZE_T_CLEAN macro must be defined|OverflowError: Python int too large to convert to C long'
  near: 'static_(?:cuda|triton)_launcher|triton\W+(?:compiler|backends|runtime)\W'
  summary: Triton's launcher does not fit this PyTorch or Python
  cause: A module of another version is in its cache, or this PyTorch has a fault on Windows.
  fixes: >-
    delete ~/.triton/cache, and upgrade PyTorch with its own Triton; on Windows, set
    TORCHINDUCTOR_USE_STATIC_CUDA_LAUNCHER=0
  sources: https://github.com/pytorch/pytorch/blob/v2.8.0/torch/_inductor/config.py
  example: |
    File "torch/_inductor/runtime/static_cuda_launcher.py", line 227, in run
    OverflowError: Python int too large to convert to C long
  near_miss: |
    File "numpy/core/numeric.py", line 227, in run
    OverflowError: Python int too large to convert to C long

- id: triton-newer-than-inductor
  kind: package-conflict
  weight: 40
  match: 'TypeError: must be called with a dataclass type or instance'
  near: 'AttrsDescriptor|_inductor\W+runtime\W+hints'
  summary: the installed Triton is newer than this PyTorch accepts
  cause: Triton 3.2 changed a class that PyTorch 2.4 and 2.5 read on import.
  fixes: install the matching Triton (3.0 for PyTorch 2.4, 3.1 for 2.5), or upgrade PyTorch
  sources: https://pypi.org/project/triton/
  example: |
    names = {f.name for f in fields(AttrsDescriptor)}
    TypeError: must be called with a dataclass type or instance
  near_miss: |
    names = {f.name for f in fields(Options)}
    TypeError: must be called with a dataclass type or instance

- id: triton-has-no-wheel-here
  kind: package-conflict
  weight: 56
  match: '(?:satisfies the requirement|No matching distribution found for) triton(?![\w-])'
  replaces: pip-no-such-build
  summary: pip has no Triton for this system or Python
  cause: The triton package is built only for Linux, and each release for a few versions of Python.
  fixes:
    - on Windows, install the triton-windows that matches your PyTorch, or use WSL2
    - on Linux, use a Python that has a wheel of that version; on macOS, take it out of the requirements
  sources: https://github.com/woct0rdho/triton-windows/blob/HEAD/README.md
  example: 'ERROR: No matching distribution found for triton'
  near_miss: 'ERROR: No matching distribution found for tritonclient'

- id: triton-needs-ldconfig
  kind: toolchain-missing
  weight: 44
  match: 'FileNotFoundError: .{0,60}?No such file or directory: .(?:/sbin/)?ldconfig\b'
  requires: '\btriton\b|libcuda_dirs|_inductor'
  summary: Triton could not run ldconfig to find libcuda.so
  cause: /sbin is not on PATH, as for Debian's users, or the system has no ldconfig, as with Nix.
  fixes: add /sbin to PATH, or set TRITON_LIBCUDA_PATH to the folder that holds libcuda.so.1
  sources:
    - https://github.com/triton-lang/triton/issues/2878
    - https://github.com/huggingface/kernels/pull/670
  example: |
    File "triton/common/build.py", line 21, in libcuda_dirs
    FileNotFoundError: [Errno 2] No such file or directory: 'ldconfig'
  near_miss: |
    FileNotFoundError: [Errno 2] No such file or directory: 'ldconfig'

- id: triton-build-step-failed
  kind: toolchain-missing
  confidence: possible
  weight: 17
  match: (?&failed-probe)
  near: 'triton\W+(?:(?:runtime|common)\W+build|windows_utils)\.py", line \d+'
  summary: Triton failed while it looked for a C compiler or ran it
  cause: It builds a small launcher on first use, with the compiler, Python's headers and the driver's library.
  fixes:
    - install gcc and python3-dev, or point CC at a working compiler; on Windows, update triton-windows
    - 'or turn off what uses Triton: torch.compile, or SageAttention in favour of sdpa'
  sources: https://pypi.org/project/triton-windows/
  example: "  File \"triton/windows_utils.py\", line 44, in max_version\n    return max(versions)\nTypeError: expected str, not NoneType"
  near_miss: "  File \"utils/build.py\", line 44, in f\nTypeError: expected str, not NoneType"

- id: triton-cache-entry-damaged
  kind: kernel-build
  confidence: possible
  weight: 19
  match: 'JSONDecodeError: (?:Extra data|Expecting)'
  near: 'triton\W+(?:runtime\W+cache|compiler\W+compiler)\.py", line \d+'
  summary: a file in Triton's cache is empty or damaged
  cause: Two processes wrote it at once, or the disk was full.
  fixes: delete ~/.triton/cache and /tmp/torchinductor_$USER, and give each rank a local TRITON_CACHE_DIR
  sources: https://pypi.org/project/triton/
  example: "  File \"triton/runtime/cache.py\", line 90, in get_group\njson.decoder.JSONDecodeError: Extra data: line 1 column 100 (char 99)"
  near_miss: "  File \"config.py\", line 90, in load\njson.decoder.JSONDecodeError: Extra data: line 1 column 100 (char 99)"
