# hipcc, icpx, and the headers and packages that GPU builds look for.

- id: build-gpu-header-missing
  kind: toolchain-missing
  weight: 45
  match: '(?:^(?=''\S+'' file not found|(?:cu|nccl|Nv|helper_)\w*\.h: No such file)|C1083: [^:]{1,60}: ?(?=.cu)|(?:fatal|catastrophic) error:? (?:cannot open source file )?|\berror: (?=\S+\.h: No such file)|Cannot open include file: |C1083: [^:]{1,40}: |致命错误： ?|(?:erreur|error) fatale?: |schwerwiegender Fehler: |errore fatale: |erro fatal: |фатальная ошибка: |致命的エラー: )[''"]?(?<header>(?:cuda\w*|cublas\w*|cudnn\w*|cusparse\w*|cusolver\w+|curand\w*|cufft\w*|cupti\w*|cufile|cutensor|cutil\w*|cuComplex|nccl|npp\w*|nvrtc|nvml|nvjpeg|nvcuvid|nvEncodeAPI|dynlink_\w+|nvToolsExt\w*|nvtx3/\w+|nvshmem\w*|nvPTXCompiler|nvJitLink|nvvm|nvcomp|nvbuf\w+|nvdsinfer\w*|cooperative_groups[\w/]*|host_(?:defines|config)|builtin_types|sm_\d\d_\w+|cuda/[\w/]+|openacc|magma\w*|Kokkos_\w+|mkl\w*|opencv2/(?:cud\w+|gpu/gpu\w*)|NvInfer\w*|NvOnnx\w+|NvCaffe\w+|optix\w*|helper_(?:cuda\w*|cusolver|functions|gl|image|math|string|timer)|cuviddec|nvperf_\w+|nvblas|nvgraph|fatbinary_section|(?:texture|surface)_(?:indirect_functions|types)|surface_functions|device_(?:(?:atomic_|double_)?functions|launch_parameters)|math_functions|texture_fetch_functions|driver_types|library_types|channel_descriptor|vector_functions|mma|gdrapi|nvapi|NVCtrl/\w+|cusp/[\w/]+|vector_types|crt/\w+|(?:thrust|cub|cutlass|cute)/[\w/]+|hip\w*/[\w/]+|roc(?!k)\w+/[\w/]+|CL/\w+|sycl/\w+|level_zero/\w+|oneapi/[\w/]+)\.(?:h|hpp|cuh)|nv/target|cuda/(?:std/)?\w+)(?:''?(?::(?: |$)|：| file not found|”)|"|''$)'
  details:
    - '(?<cccl>nv/target|(?:thrust|cub|cuda/std)/)[\w/.]*\W{1,3}(?:No such|file not)'
    - '(?<nvtx>nvToolsExt)\w*\.h\W'
    - '(?<eigen>math_functions)\.hpp\W'
    - '(?<cutil>cutil)\w*\.h\W'
    - '(?<samples>helper_)(?:cuda|functions|math|timer)\.h\W'
    - '(?<cutlass>cutlass|cute)/[\w/.]+\W{1,3}(?:No such|file not)'
  summary: the compiler did not find {header}
  cause: Drivers and runtime packages have no headers. They come with the toolkit or with a -dev package.
  fixes:
    - '{?cccl}it is part of CCCL (cuda-cccl in conda), which CUDA 13 keeps in include/cccl; add that folder for files that nvcc does not compile'
    - '{?nvtx}include <nvtx3/nvToolsExt.h> in its place, as recent toolkits have only that one'
    - '{?eigen}this Eigen is older than CUDA 9.1, which moved the header; update Eigen, or include <cuda_runtime.h> there'
    - '{?cutil}it was part of the SDK samples until CUDA 5; use helper_cuda.h from cuda-samples, or check the calls yourself'
    - '{?samples}it is not part of the toolkit; clone NVIDIA''s cuda-samples, and pass its Common folder with -I'
    - '{?cutlass}fetch CUTLASS with `git submodule update --init --recursive`'
    - 'install the package that has it: the CUDA toolkit (in conda, cuda-toolkit; in Docker, a -devel image), ROCm''s -dev packages, oneAPI, opencl-headers or libze-dev'
    - if it is installed, add its include folder to CPATH or pass it with -I, and set CUDA_HOME or ROCM_PATH; conda's is under targets/, and SYCL needs `icpx -fsycl`
    - cuDNN, NCCL, TensorRT, OptiX and the Video Codec SDK are installed apart from the toolkit, with their own -dev packages
    - a header that came with a newer CUDA needs that toolkit, and one that was removed needs an older toolkit or a newer release of the project
  sources: &faq https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
  example:
    - "mesh.c:3:10: fatal error: CL/cl.h: No such file or directory"
    - 'a.cu:1:10: fatal error: nv/target: No such file or directory'
    - 'a.cu:2:10: fatal error: cooperative_groups/memcpy_async.h: No such file or directory'
    - 'mesh.c:3:18: error: cuda_runtime_api.h: No such file or directory'
    - "a.h:1:10: fatal error:\n      'level_zero/ze_api.h' file not found"
    - 'a.cpp:3:10: errore fatale: cuda.h: File o directory non esistente'
    - 'fatal error: library_types.h: No such file or directory'
    - 'cudnn.h: No such file or directory'
    - 'Cannot open include file: ''cudnn.h'''
    - 'fatal error: helper_string.h: No such file or directory'
  near_miss:
    - "mesh.c:3:10: fatal error: mesh.h: No such file or directory"
    - 'mesh.c:3:10: fatal error: math_constants.h: No such file or directory'
    - 'cursor.h: No such file or directory'

- id: build-gpu-package-missing
  kind: toolchain-missing
  weight: 40
  match:
    - 'package configuration file provided by "(?<package>(?i:hip\w*|roc(?!k)\w+|amd\w+|hsa-runtime64|IntelSYCL|IntelDPCPP|MKL|CUDA\w*|Thrust|CUB|CCCL|libcudacxx|Kokkos|NCCL|cuDNN|TensorRT))"'
    - '^(?:\| +)?Could NOT find (?<package>CUDA\w*|OpenCL|HIP|CUDNN|NCCL|SYCL|OpenACC\w*|NVHPC|OptiX|TensorRT|TENSORRT|cuDNN|CuDNN)\b'
    - '\b(?<package>hipcc|hipconfig|icpx|icx|dpcpp|amdclang\+*)''?: (?:[Cc]ommand not found|not found|No such file)'
    - 'Failed to find (?<package>ROCm) root directory'
    - '(?:Don''t know where|[Uu]nable|[Cc]ould not|[Cc]annot|[Ff]ailed) (?:to )?(?:find|locate) (?:the )?(?<package>HCC|hipcc|ROCm (?:installation|path)|CUDA [Tt]oolkit|OpenCL (?:headers|SDK))'
    - 'does not contain the (?<package>HIP) runtime CMake package'
    - '^(?<package>(?:CUDA|CUDNN|OpenCL|OPENCL|TENSORRT|TensorRT|NVINFER|NCCL)_\w*(?:LIB|INCLUDE)\w*)(?: \(ADVANCED\))?$'
    - '(?:unrecognized command.line option|unknown argument:?|unsupported option) ''-f(?<package>sycl)'
    - 'Cuda Configuration Error: (?:Cannot find|No library found under:?) (?<package>\S+)'
    - 'Could not find any (?<package>(?:lib)?(?:cu|nccl|NvInfer)\S+) (?:matching version|in any subdirectory)'
    - 'Invalid path to (?<package>CUDA|cuDNN) \S+ toolkit'
    - 'Dependency "(?<package>(?i:cuda\w*|cudnn|opencl|hip))" not found'
    - '\b(?<package>nvc|pgcc|pgc\+\+|pgf90|pgfortran): (?:[Cc]ommand not found|not found|No such file)'
    - '\*\*\* .{0,30}?(?<package>CUDA\w*|NVCC|nvcc).{0,40}?(?:not (?:set|defined|found)|must be (?:set|defined)).*Stop\.'
    - 'Unable to find .include/(?<package>cuda\.h)'
    - 'Unable to find (?<package>cuda_runtime\.h) in "'
    - 'Set (?<package>OPTIX_ROOT_DIR) environment'
  unless_near: 'CMake Warning'
  unless_line: '^-- |Warning\b|\bWARN'
  details:
    - '(?:find|locate) (?:the )?(?<opencl>OpenCL)'
    - '(?<opencl>OpenCL|OPENCL)_(?:LIBRARY|INCLUDE)'
  summary: the build did not find {package}
  cause: Its development files are not installed, or are in a folder that the build does not search.
  fixes:
    - '{?opencl}install ocl-icd-opencl-dev and opencl-headers, or set OpenCL_INCLUDE_DIR and OpenCL_LIBRARY to those of an OpenCL SDK'
    - install the whole toolkit with its development files, then add /opt/rocm or /usr/local/cuda to CMAKE_PREFIX_PATH and its bin to PATH
    - or name its folder, in CUDAToolkit_ROOT (CUDA_TOOLKIT_ROOT_DIR for old projects), CUDA_HOME or ROCM_PATH; for oneAPI, run `source /opt/intel/oneapi/setvars.sh`
    - 'cuDNN, NCCL, TensorRT and OptiX are installed apart from the toolkit; set the variables that the message lists to their folders'
  sources: https://github.com/ROCm/legacy-rocm-build/issues/1450
  example:
    - '  Could not find a package configuration file provided by "hip" with any of'
    - 'meson.build:12:0: ERROR: Dependency "cuda" not found'
    - 'Makefile:12: *** CUDA_HOME is not set.  Stop.'
    - 'Could NOT find TensorRT (missing: TensorRT_LIBRARY TensorRT_INCLUDE_DIR)'
  near_miss: "-- Could NOT find CUDA (missing: CUDA_TOOLKIT_ROOT_DIR)"

- id: hipcc-no-device-library
  kind: toolchain-missing
  match:
    - 'cannot find (?:ROCm device library|HIP runtime)'
    - '^ROCm Device Libs not found'
    - 'llvm-link: \S+/\w+\.amdgcn\.bc: error: Could not open input file'
  summary: clang did not find ROCm's device libraries
  cause: They are not installed, are not where this clang looks, or are too old for this gfx name.
  fixes: install rocm-device-libs, and pass --rocm-path=/opt/rocm or export HIP_DEVICE_LIB_PATH=/opt/rocm/amdgcn/bitcode
  sources:
    - https://github.com/rocm-arch/rocm-arch/issues/468
    - 'https://github.com/ROCm/hcc/issues/1078'
  example:
    - "clang: error: cannot find ROCm device library; provide its path via '--rocm-path'"
    - 'llvm-link: /opt/rocm/lib/ocml.amdgcn.bc: error: Could not open input file: No such file or directory'
  near_miss:
    - "Found HIP installation: /opt/rocm"
    - 'llvm-link: /src/mesh.bc: error: Could not open input file: No such file or directory'

- id: hipcc-unknown-architecture
  kind: arch-mismatch
  match: '(?:invalid target ID|unsupported (?:HIP|CUDA) gpu architecture:?|[Ii]nvalid or unsupported offload target:) ''?(?<arch>\w+)'
  summary: this compiler does not know the architecture {arch}
  cause: It is older than that GPU, or the name is misspelt.
  fixes: upgrade the compiler or ROCm, or take that name out of --offload-arch, GPU_TARGETS or PYTORCH_ROCM_ARCH
  sources: https://github.com/rocm-arch/rocm-arch/issues/893
  example: "clang: error: invalid target ID 'gfx1201'; format is a processor name followed by features"
  near_miss: "target ID gfx1100"

- id: icpx-no-ocloc
  kind: toolchain-missing
  match:
    - 'llvm-foreach: No such file or directory'
    - 'ocloc tool could not be found'
  summary: ocloc, which compiles ahead of time for Intel GPUs, is not installed
  cause: It comes with the GPU driver's packages, and not with the compiler.
  fixes: install intel-ocloc, or build with -fsycl-targets=spir64 so that the driver compiles at run time
  sources: https://github.com/intel/llvm/issues/21518
  example: "llvm-foreach: No such file or directory"
  near_miss: "ocloc: Build succeeded."

- id: icpx-not-allowed-in-kernel
  kind: kernel-build
  match:
    - 'error: (?<problem>SYCL kernel cannot .+)'
    - 'error: (?<problem>.*is not device copyable.*|.*implicit capture of ''this'' is not allowed.*)'
  summary: "a SYCL kernel does not compile: {problem}"
  cause: Kernels cannot use recursion, exceptions, mutable globals, or functions that are compiled only for the host.
  details: 'cannot call a (?<variadic>variadic) function'
  fixes:
    - "{?variadic}remove the printf from device code, or use sycl::stream or sycl::ext::oneapi::experimental::printf"
    - follow the "called by" notes to the kernel, and take that call or variable out of the device code; replace virtual functions and function pointers with templates
    - capture plain values by copy, and mark functions from other files SYCL_EXTERNAL
    - turn a recursion into a loop
  sources: https://github.com/intel/llvm/blob/HEAD/clang/test/SemaSYCL/restrict-recursion.cpp
  example: "mesh.cpp:41:5: error: SYCL kernel cannot call a recursive function"
  near_miss: "mesh.cpp:41:5: note: called by SYCL kernel"

- id: hipcc-compile-error
  kind: kernel-build
  weight: 24
  match:
    - '\d+ errors? generated when compiling for (?<arch>gfx\w+|host|sm_\d+)'
    - 'error: (?<arch>amdgcn|gen|spir64\w*)(?:-link| compiler) command failed'
    - 'LLVM ERROR: Cannot select: .*(?<arch>amdgcn)'
    - '\.(?<arch>hip)(?:\.cpp)?:\d+:\d+: error: '
  summary: device code does not compile for {arch}
  cause: If the code is not yours, it was probably written for another release of the toolkit, or uses an instruction that this GPU lacks.
  fixes: correct the first error above this line, or build with the release and for the GPUs that the project names; if the compiler itself crashed, update it, or name fewer targets
  sources: https://github.com/rocm-arch/rocm-arch/issues/68
  example: "2 errors generated when compiling for gfx1030."
  near_miss: "2 warnings generated when compiling for gfx1030."

- id: hipcc-read-object-as-source
  kind: kernel-build
  weight: 45
  match: '(?<object>\S+\.(?:o|a|so)):\d+:\d+: error: source file is not valid UTF-8'
  near: '(?i)hip|amdgpu|cuda|\bgpu'
  summary: the compiler read {object} as source code
  cause: '`-x hip` or `-x cuda`, which hipcc adds before a source file, holds for every file after it.'
  fixes: compile with -c and link in a separate step, or put `-x none` before the object files
  sources: https://github.com/ROCm/hip/issues/2167
  example: "hipcc main.cpp relax.o\nrelax.o:5:32: error: source file is not valid UTF-8"
  near_miss: "hipcc main.cpp\nmain.cpp:5:32: error: source file is not valid UTF-8"

- id: icpx-needs-cxx17
  kind: toolchain-missing
  match: '(?:DPCPP|SYCL) does not support C\+\+ version earlier than C\+\+17|error.*C\+\+ ?17 (?:or later )?(?:compatible compiler )?is required to use (?:ATen|PyTorch)|error.*(?:CUB|Thrust|libcu\+\+) requires at least C\+\+ ?1[47]'
  summary: these headers need C++17, and the build asks for an older standard
  cause: A -std option or CMAKE_CXX_STANDARD names an older one, or the compiler is too old.
  fixes:
    - build with -std=c++17, or -DCMAKE_CXX_STANDARD=17
    - for nvcc, set CMAKE_CUDA_STANDARD too, and replace a -std=c++14 in setup.py or the Makefile; an old GCC needs an upgrade
    - or update the project, or build it with the older PyTorch or CUDA that it names
  sources: https://github.com/oneapi-src/SYCLomatic-test/pull/866
  example: "error: static assertion failed: DPCPP does not support C++ version earlier than C++17."
  near_miss: "-- DPCPP supports C++17"

- id: build-gpu-api-differs
  kind: kernel-build
  confidence: possible
  weight: 22
  match:
    - ':\d+:\d+: error: (?<problem>.*(?:\b(?:sycl|cl|thrust|cub)::|''(?:hip|cuda|cudnn|cublas|miopen|rocblas)[A-Z]|''cl(?:Create|Enqueue|Get|Release|Retain|Build|SetKernel|SVM)|''(?:CUDNN|CUBLAS|CUDA|HIP|CL)_[A-Z]).*)'
    - '(?<!rra)(?i:cuda|sycl|opencl|_hip|_gpu)(?:[\w.-]{0,60}|(?:[a-z]{0,12}|-[\d.]+|[/_-]src)/[\w./-]{0,80}):\d+:\d+: error: (?<problem>.+)'
    - '(?::\d+: error:(?! \(-?\d)|\): error(?: C\d+)? ?:) (?<problem>.*[''"](?:struct |class )?(?:cu(?:da|dnn|blas|fft|sparse|solver|rand|tensor|pti)[A-Z][a-z]|cu(?:Ctx|Mem|Module|Device|Launch|Stream|Event|Graph|Link|Library|Func|Tex|Array|Tensor|Init|Get|Occupancy|(?:Float|Double)?Complex)|CU(?:DNN|BLAS|DA|SPARSE|SOLVER|FFT)?_[A-Z]|nccl[A-Z]|nvml[A-Z]|nvrtc[A-Z]|npp[is]?[A-Z]|nvinfer1::|__nv_|__half).*)'
    - '(?<!rra)(?i:cuda|cudnn)(?:[\w.-]{0,60}|(?:[a-z]{0,12}|-[\d.]+)[\\/][\w.\\/-]{0,80})\(\d+(?:,\d+)?\): error(?: C\d+)? ?: (?<problem>.+)'
    - '^(?:error ?: )?(?<problem>(?:identifier "|'')(?:(?:cuda|cudnn|cublas|cusparse|cusolver|cufft|nccl)[A-Z]|CU(?:DA|DNN|BLAS|SPARSE|SOLVER|FFT)_[A-Z])\w+["''] (?:is undefined|was not declared|has no member|does not name|undeclared).*)'
    - '^error ?: (?=.*(?:constructor|undefined|no matching|no instance|declared|ambiguous|no member|incomplete type))(?<problem>.*["''](?:thrust::|cub::|__nv_\w|__half\b|__syncwarp|cu(?:da|blas|dnn)[A-Z]\w+["'']).*)'
    - 'error: (?<problem>use of undeclared identifier .__(?:(?!builtin)\w+2\w+|shfl\w*|ballot\w*|syncwarp|ldg|h(?:add|mul|fma)\w*)\W.*)'
    - '(?:Kokkos_\w+\.hpp|/(?:thrust|cub|cutlass|cute)/\S+)\(\d+\): error: (?<problem>.+)'
    - '^(?:[Ee]rror(?:\sC\d+)? ?:?\s+|(?=identifier|unknown type|use of))(?<problem>(?:(?:identifier|namespace|class|unknown type name|use of undeclared identifier) )?["''](?:cu(?:da|dnn|blas|fft|sparse|solver|rand|pti|vid)[A-Z]|CU(?:tensorMap|mem[A-Z]|context|stream|deviceptr|launch|graph|result)|NV_ENC_|nv(?:ml|rtc)[A-Z]|npp[is][A-Z])\w*["''](?:: undeclared|: identifier| is undefined| was not| has no| undeclared| does not name|$).*)'
  unless_line: '\.pyi?[:(]\d|\[-Wclang-format|,-warnings-as-errors\]'
  summary: "GPU code does not compile: {problem}"
  cause: If the code is not yours, it was probably written for another version of the toolkit or library.
  fixes:
    - correct the first error; if the code is not yours, update it, or build with the versions of CUDA, cuDNN, ROCm or oneAPI that it names
    - if a name is not declared, include its header, and check that no older toolkit comes first on the include path
  sources:
    - https://github.com/KhronosGroup/SYCL-CTS/issues/925
    - https://github.com/shader-slang/slang/issues/8176
  example:
    - "scan.cpp:12:9: error: no member named 'get_count' in 'sycl::buffer<int>'"
    - 'mesh.cpp(18,5): error C2065: ''cudaStreamAttrValue'': undeclared identifier'
    - 'error: identifier "cudaMallocAsync" is undefined'
    - 'error: no default constructor exists for class "thrust::detail::execute_with_allocator<A, B>"'
    - 'error: use of undeclared identifier ''__double2half'''
    - 'include/Kokkos_View.hpp(1347): error: static assertion failed with "Incompatible View copy construction"'
    - 'error: unknown type name ''cudaStream_t'''
    - 'error: identifier "CUtensorMap" is undefined'
    - 'identifier "cudaMallocAsync" is undefined'
  near_miss:
    - "scan.cpp:12:9: error: no member named 'count' in 'std::vector<int>'"
    - 'io.cpp:44:5: error: ''cuPoint'' was not declared in this scope'
    - '/src/cuda-demos/gui.cpp:44:5: error: ''ImGui'' has not been declared'
    - 'error: ''cudaMalloc'' failed'
    - 'error: ''CUnit'' was not declared in this scope'
    - 'a.c:3:5: error: use of undeclared identifier ''__builtin_ia32_pause'''

- id: build-cmake-rejects-compiler
  kind: toolchain-missing
  weight: 29
  match:
    - 'is not able to compile a simple test program'
    - '[Nn]o known features for (?:CXX|CUDA|HIP) compiler'
    - 'requires the language dialect "(?:CXX|CUDA|HIP)\d+"'
    - 'CMake Error at \S*CMake(?:Test|Determine)HIPCompiler\.cmake'
    - 'No CMAKE_(?:C|CXX|HIP|Fortran)_COMPILER could be found'
    - 'is not a full path (?:and was not found in the PATH|to an existing compiler)'
    - 'CMake [\d.]+ or higher is required'
    - 'find cmake module file: \S*CMakeDetermine(?:CUDA|HIP)Compiler'
  requires: 'CUDA|HIP\b|SYCL|icpx|hipcc|rocm|ROCm|OpenCL'
  details:
    - '\b(?<intel>icpx|dpcpp)\b'
  summary: CMake cannot use the compilers that it found for this GPU build
  cause: One is missing or does not run, or it or CMake is too old for the project.
  fixes:
    - '{?intel}run `source /opt/intel/oneapi/setvars.sh` in this shell first'
    - update CMake, set up the toolkit's environment, and configure in an empty folder with -DCMAKE_CXX_COMPILER=FULL_PATH
  sources: https://github.com/NVlabs/instant-ngp/issues/923
  example: |
    "/opt/intel/oneapi/compiler/latest/bin/icpx"
    is not able to compile a simple test program.
  near_miss: "is not able to compile a simple test program."

- id: build-toolkit-too-old
  kind: toolchain-missing
  weight: 28
  match:
    - '(?i)\b(?:requires?|needs) (?:at least )?(?<toolkit>(?:CUDA|nvcc|ROCm|HIP|oneAPI)(?: toolkit| version)? (?:>= ?)?v?\d+(?:\.\d+)?)(?: or (?:higher|newer|later|above|greater)|\+)'
    - '(?i)\b(?<toolkit>(?:CUDA|nvcc|ROCm|HIP|oneAPI)(?: toolkit| version)? (?:>= ?)?v?\d+(?:\.\d+)?) (?:or (?:higher|newer|later|above|greater) )?is required'
    - '(?<toolkit>CUDA)(?: toolkit)?(?: version)? (?:\S+ )?is too (?:low|old)'
  near: 'CMake Error|#error'
  summary: 'the build needs a newer toolkit: {toolkit}'
  cause: The toolkit that it found is older, perhaps one of several that are installed.
  fixes: install a newer toolkit, put its bin folder first on PATH, and configure again in an empty folder
  sources:
    - https://github.com/NVlabs/instant-ngp/issues/923
    - https://github.com/NVlabs/instant-ngp/issues/426
  example: "mesh.h:3:2: #error This library requires CUDA 11.4 or newer"
  near_miss: "-- FP8 requires CUDA 11.8 or newer, and is left out"
