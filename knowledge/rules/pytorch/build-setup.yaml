# What stops an extension's setup.py before or beside the compiler.

- id: torch-extension-no-toolkit
  kind: toolchain-missing
  weight: 52
  match:
    - 'CUDA_HOME (?:environment variable is not(?: set|\W*$)|does not exist|is None\. Please set)'
    - 'but nvcc was not found'
    - 'Could not find nvcc and default cuda_home'
    - 'name .bare_metal_version. is not defined'
    - 'NotImplementedError: Cuda is not availabel'
    - 'gsplat: No CUDA toolkit found|Cannot find CUDA_HOME\. CUDA must be available'
    - 'Error: The CUDA (?:lib64|include|home|nvcc) path could not be located'
    - 'Error: Could not find CUDA lib directory'
  summary: the CUDA compiler nvcc was not found
  cause: The driver and PyTorch's wheels hold no compiler, and building a CUDA extension needs one.
  fixes:
    - >-
      install the CUDA toolkit of the version in torch.version.cuda (in Docker, a -devel image), and `export
      CUDA_HOME=/usr/local/cuda PATH=/usr/local/cuda/bin:$PATH`
    - or install a prebuilt wheel of the package
  sources: https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
  example:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - 'gsplat: No CUDA toolkit found. gsplat will be disabled.'
    - 'OSError: The CUDA lib64 path could not be located in /usr/lib64'
    - 'RuntimeError: Could not find CUDA lib directory.'
  near_miss:
    - CUDA_HOME=/usr/local/cuda
    - 'CUDA_HOME environment variable is not needed for the prebuilt wheel'

- id: torch-extension-no-arch
  kind: no-device
  weight: 50
  match: 'IndexError: list index out of range'
  near: '_get_cuda_arch_flags'
  summary: the build saw no GPU, and so no architecture to compile for
  cause: No GPU is visible during `docker build` or on a login node.
  fixes: name the architectures, as in TORCH_CUDA_ARCH_LIST="8.0;8.6;9.0"
  sources: https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
  example: |
    File "cpp_extension.py", line 1980, in _get_cuda_arch_flags
    IndexError: list index out of range
  near_miss: 'IndexError: list index out of range'

- id: torch-extension-no-ninja
  kind: toolchain-missing
  weight: 50
  match:
    - 'Ninja is required to load C\+\+ extensions'
    - 'No such file or directory: .ninja.'
    - 'Unable to JIT load the \w+ op due to ninja not being'
  summary: the build tool ninja was not found
  cause: PyTorch compiles extensions at run time with it.
  fixes:
    - run `pip install ninja`, and make sure that the environment's bin folder is on PATH
    - or install the system package, as with `apt install ninja-build`
  sources: https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
  example:
    - 'RuntimeError: Ninja is required to load C++ extensions'
    - 'RuntimeError: Unable to JIT load the fused_adam op due to ninja not being installed.'
  near_miss: Emitting ninja build file

- id: torch-extension-toolkit-is-none
  kind: toolchain-missing
  weight: 45
  match: 'TypeError: (?:unsupported operand type\(s\) for \+: ''NoneType'' and ''str''|expected str, bytes or os\.PathLike object, not NoneType)'
  near: '/bin/nvcc|get_cuda_bare_metal_version|join\((?:CUDA_HOME|cuda_home|cuda_dir)'
  summary: the build found no CUDA toolkit, so CUDA_HOME is None
  cause: The driver and PyTorch's wheels hold no nvcc. With a CPU build of PyTorch, CUDA_HOME is None too.
  fixes: >-
    install the CUDA toolkit of the version in torch.version.cuda (in Docker, a -devel image), set CUDA_HOME to it, and
    check `nvcc --version`
  sources: https://github.com/NVIDIA/apex/issues/1323
  example: |
    out = subprocess.check_output([cuda_dir + "/bin/nvcc", "-V"])
    TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'
  near_miss: |
    out = open(home + "/data")
    TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'

- id: torch-extension-built-on-cpu-torch
  kind: package-conflict
  weight: 45
  match: 'TypeError: expected string or bytes-like object|''NoneType'' object has no attribute ''split''|Invalid version: ''None'''
  near: '_check_cuda_version|torch\.version\.cuda'
  summary: the build asked for the CUDA version of a PyTorch that has none
  cause: The installed PyTorch is a CPU build.
  fixes: reinstall a CUDA build of PyTorch that matches `nvcc --version`, and build again with `--no-build-isolation`
  sources: https://github.com/pytorch/pytorch/blob/v2.8.0/torch/utils/cpp_extension.py
  example: |
    major = torch.version.cuda.split(".")[0]
    AttributeError: 'NoneType' object has no attribute 'split'
  near_miss: |
    major = version.split(".")[0]
    AttributeError: 'NoneType' object has no attribute 'split'

- id: torch-hidden-from-the-build
  kind: library-missing
  weight: 40
  match: 'ModuleNotFoundError: No module named ''torch'''
  requires:
    - '(?i)flash.attn|xformers|detectron2|pytorch3d|gaussian.rasteriz|simple.knn|tiny.?cuda|mamba.ssm|causal.conv1d|sageattention|torch.(?:scatter|sparse|cluster)|groundingdino|auto.?(?:gptq|awq)|nvdiffrast|pointnet2|/apex\b|mmcv|cpp_extension'
    - '[Gg]etting requirements to build|pip-build-env|get_requires_for_build|egg_info|build_meta|Failed to build'
  summary: an extension's build cannot import torch
  cause: pip builds in an empty environment of its own, which does not see the installed PyTorch.
  fixes:
    - install torch, setuptools, wheel and ninja first, and then the extension with `pip install --no-build-isolation`
    - or install a prebuilt wheel for your torch, CUDA and Python
  sources: https://github.com/Dao-AILab/flash-attention/issues/1421
  example: |
    Collecting flash-attn
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
  near_miss: |
    File "train.py", line 1, in <module>
    ModuleNotFoundError: No module named 'torch'

- id: torch-extension-needs-sdk-variable
  kind: toolchain-missing
  weight: 45
  match: 'VC environment is activated but DISTUTILS_USE_SDK is not set'
  summary: the build stopped in Visual Studio's prompt for want of DISTUTILS_USE_SDK
  cause: Without it, setuptools would set up the compiler a second time.
  fixes: run `set DISTUTILS_USE_SDK=1` in the same prompt, and build again
  sources: https://github.com/facebookresearch/detectron2/issues/1842
  example: 'UserWarning: It seems that the VC environment is activated but DISTUTILS_USE_SDK is not set.'
  near_miss: 'DISTUTILS_USE_SDK is set'

- id: torch-extension-no-msvc
  kind: toolchain-missing
  weight: 34
  match: 'Error checking compiler version for cl(?:\.exe)?: \[WinError 2\]'
  requires: '^error: |Error(?::| compiling| building)|ERROR: |did not run successfully'
  unless: '\): (?:fatal )?error|error C\d{4}|^(?:Key|Name|Type|Value|Attribute|FileNotFound)Error'
  summary: the build did not find Visual Studio's compiler, cl.exe
  cause: It is on PATH only in Visual Studio's own command prompt.
  fixes: >-
    install Visual Studio's C++ build tools in a version that your CUDA accepts, and build from the x64 Native Tools
    prompt, or put the folder of cl.exe on PATH
  sources: https://github.com/pytorch/pytorch/blob/v2.8.0/torch/utils/cpp_extension.py
  example: |
    UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified
    error: [WinError 2] The system cannot find the file specified
  near_miss: 'UserWarning: Error checking compiler version for cl: [WinError 2] The system cannot find the file specified'

- id: torch-extension-lacks-submodule
  kind: kernel-build
  weight: 54
  match:
    - 'CUTLASS submodule not found|flashattention submodule not found'
    - '(?:fatal error|Cannot open include file): .?(?:cutlass/\w[\w/]*\.h|cute/\w+\.hpp)'
  summary: the extension's sources lack their copy of CUTLASS
  cause: It is a Git submodule, which a plain clone or a downloaded archive leaves out.
  fixes: run `git submodule update --init --recursive`, and build again
  sources: https://github.com/facebookresearch/xformers/blob/HEAD/setup.py
  example: 'RuntimeError: CUTLASS submodule not found at /src/third_party/cutlass/include.'
  near_miss: 'Using the CUTLASS submodule at /src/third_party/cutlass'

- id: torch-extension-lacks-header
  kind: kernel-build
  weight: 40
  match: '(?:fatal error|Cannot open include file): .?(?<header>glm/glm\.hpp|EGL/egl\.h|torch/(?:extension|torch|script)\.h|(?:ATen|c10)/[\w/]+\.c?u?h)'
  requires: '(?i)cuda|nvcc|nvdiffrast|\.cu\b|csrc[/\\]'
  summary: the extension needs {header}, which the compiler did not find
  cause: A submodule or a development package is missing, or the code was written for another PyTorch.
  fixes:
    - for glm, run `git submodule update --init --recursive` or install libglm-dev; for EGL, install libegl1-mesa-dev
    - for PyTorch's own headers, build through setup.py with the PyTorch version that the project names
    - >-
      in CMake, use find_package(Torch); by hand, pass each folder of torch.utils.cpp_extension.include_paths() with -I
  sources:
    - https://github.com/NVlabs/nvdiffrast
    - https://github.com/xingyizhou/CenterNet/issues/645
  example:
    - 'cuda_rasterizer/forward.h:19:10: fatal error: glm/glm.hpp: No such file or directory'
    - 'csrc/vision.h:3:10: fatal error: torch/extension.h: No such file or directory'
  near_miss: 'viewer/camera.h:3:10: fatal error: glm/glm.hpp: No such file or directory'

- id: torch-extension-not-there-after-build
  kind: kernel-build
  role: consequence
  weight: 34
  match: 'DLL load failed while importing (?<name>\w+): (?!The specified procedure)|ImportError: No module named ''(?<name>\w+)'''
  near: '_import_module_from_library|imp\.(?:find|load)_module\(module_name'
  summary: the extension {name}, which is compiled on first use, was never built
  cause: Its build failed on an earlier run or import, and PyTorch does not try again.
  fixes: >-
    delete the torch_extensions cache and start again to see the compiler's error; it needs ninja, the CUDA toolkit of
    torch.version.cuda, and gcc or Visual Studio's cl.exe on PATH
  sources: https://github.com/rosinality/stylegan2-pytorch/issues/177
  example:
    - |
      File "torch\utils\cpp_extension.py", line 1538, in _import_module_from_library
      ImportError: DLL load failed while importing fused: The specified module could not be found.
  near_miss:
    - 'ImportError: DLL load failed while importing fused: The specified module could not be found.'
    - "Loading extension module fused_adam...\nImportError: DLL load failed while importing cv2: The specified module could not be found."

- id: torch-extension-links-cpu-torch
  kind: package-conflict
  weight: 45
  match:
    - 'cannot find -l(?:c10|torch)_cuda|cannot open input file .(?:c10|torch)_cuda\w*\.lib'
    - '(?:fatal error|Cannot open include file): .?c10/cuda/impl/cuda_cmake_macros\.h'
  summary: a CUDA extension is being built against a PyTorch without CUDA
  cause: The installed PyTorch is a CPU build, or pip fetched one into its own build environment.
  fixes: reinstall a CUDA build of PyTorch, and build with `--no-build-isolation`
  sources: https://github.com/pytorch/pytorch/blob/v2.8.0/torch/utils/cpp_extension.py
  example: '/usr/bin/ld: cannot find -lc10_cuda'
  near_miss: '/usr/bin/ld: cannot find -lmesh'

- id: torch-extension-uses-long-on-windows
  kind: kernel-build
  weight: 46
  match: 'LNK20(?:01|19)\b.{0,200}?at::Tensor(?:Base)?::(?:mutable_)?data(?:_ptr)?<long>'
  summary: the extension reads a tensor as `long`, which has 32 bits on Windows
  cause: PyTorch has no such type there.
  fixes: replace long with int64_t in the extension's sources, and build again
  sources: https://pypi.org/project/torch/
  example: 'ops.obj : error LNK2001: unresolved external symbol "public: long * __cdecl at::TensorBase::data_ptr<long>(void)const "'
  near_miss: 'ops.obj : error LNK2001: unresolved external symbol "long * __cdecl mesh::data<long>(void)"'

- id: torch-cannot-read-compiler-output
  kind: toolchain-missing
  weight: 36
  match: 'UnicodeDecodeError: ''\S+'' codec can''t decode'
  near: 'in (?:check_compiler_abi_compatibility|get_compiler_abi_compatibility_and_version|_get_cpp_compiler|_is_msvc_cl|get_compiler_version_info)|compiler_info\.decode'
  summary: PyTorch could not read what Visual Studio's compiler printed
  cause: The compiler answers in another language than English.
  fixes: install Visual Studio's English language pack and `set VSLANG=1033`, or upgrade PyTorch
  sources: https://github.com/pytorch/pytorch/blob/v2.8.0/torch/utils/cpp_extension.py
  example: |
    match = re.search(pattern, compiler_info.decode().strip())
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xd3 in position 0
  near_miss: |
    text = data.decode()
    UnicodeDecodeError: 'utf-8' codec can't decode byte 0xd3 in position 0

- id: torch-extension-has-no-target
  kind: no-device
  weight: 48
  match: 'No target compute capabilities\. Set TORCH_CUDA_ARCH_LIST|No GPUs found\. Please specify the target GPU architectures'
  summary: the build saw no GPU that it supports, and so no architecture to compile for
  cause: No GPU is visible during `docker build` or on a login node, or the GPU is too old for this package.
  fixes: name the architectures, as in TORCH_CUDA_ARCH_LIST="8.6;8.9", or build where a supported GPU is visible
  sources: https://github.com/thu-ml/SageAttention/blob/HEAD/setup.py
  example: 'RuntimeError: No target compute capabilities. Set TORCH_CUDA_ARCH_LIST or build on a machine with GPUs.'
  near_miss: 'Target compute capabilities: 8.6'

- id: torch-extension-lacks-host-flags
  kind: kernel-build
  weight: 40
  match: 'KeyError: .(?<key>cxx|nvcc).$'
  near: 'extra_postargs|cflags\[|cpp_extension'
  summary: the extension's extra_compile_args has no "{key}" entry
  cause: Older PyTorch needs both "cxx" and "nvcc" in that dictionary.
  fixes: 'add "{key}": [] to extra_compile_args in setup.py, or upgrade PyTorch'
  sources: https://github.com/facebookresearch/mvp/issues/1
  example: |
    post_cflags = extra_postargs['cxx']
    KeyError: 'cxx'
  near_miss: |
    name = languages['cxx']
    KeyError: 'cxx'

- id: torch-cannot-query-compiler
  kind: toolchain-missing
  confidence: possible
  weight: 17
  match: (?&failed-probe)
  near: 'cpp_extension\.py", line \d+, in (?:check_compiler_ok_for_platform|get_compiler_abi_compatibility_and_version|_check_cuda_version|_get_vc_env|_find_cuda_home|_join_cuda_home)'
  summary: PyTorch failed while it asked the compiler or nvcc for its version
  cause: One of them is missing or cannot be run, or CC, CXX or CUDA_HOME names something else.
  fixes: check that `c++ --version` (on Windows, `cl`) and `$CUDA_HOME/bin/nvcc --version` work; install g++ and the CUDA toolkit, and correct CC, CXX and CUDA_HOME
  sources: https://pypi.org/project/torch/
  example: "  File \"torch/utils/cpp_extension.py\", line 283, in check_compiler_ok_for_platform\n    which = subprocess.check_output(cmd)\nPermissionError: [Errno 13] Permission denied: 'which'"
  near_miss: "  File \"train.py\", line 3, in main\nPermissionError: [Errno 13] Permission denied: 'out'"

- id: torch-extension-path-too-long
  kind: kernel-build
  weight: 40
  match: 'ninja: error: Stat\(.{0,600}?\): Filename longer than \d+ characters'
  near: '(?i)cuda|flash.(?:att|fwd|bwd)|xformers|sageatt|cpp_extension|csrc'
  summary: a path of the build is too long for Windows
  cause: The object files repeat the whole path of their sources.
  fixes: build in a short folder such as C:\x, or enable long paths and update ninja; or install a prebuilt wheel
  sources: https://pypi.org/project/ninja/
  example: 'ninja: error: Stat(C:/a/build/temp.win-amd64/Release/a/flash_fwd.obj): Filename longer than 260 characters'
  near_miss:
    - 'ninja: error: Stat(C:/a/build/main.obj): Filename longer than 260 characters'
    - 'ninja: error: Stat(C:/a/firmware.dir/src/flash_writer.c.obj): Filename longer than 260 characters'
