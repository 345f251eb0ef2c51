# Compiling for AMD GPUs: hipcc, clang and CMake.

- id: hipcc-instruction-not-on-gpu
  kind: kernel-build
  weight: 45
  match:
    - ':\d+:\d+: error: (?<problem>[\w ]{1,40} is not supported on this GPU)'
    - 'error: (?<problem>instruction not supported on this GPU|HIP is not supported on .{0,30}with wavefront size 64|operands are not valid for this GPU)'
    - 'error: (?<problem>.__builtin_amdgcn_\w+. needs target feature \S+)'
    - 'error: (?<problem>Illegal instruction detected: .+)'
    - 'error in backend: (?<problem>Cannot select: intrinsic %llvm\.amdgcn\S+)'
    - '<inline asm>:\d+:\d+: error: (?<problem>not a valid operand)'
    - '(?:/ck|ck_tile|amd_\w+)\S*:\d+:\d+: error: (?<problem>invalid operand for instruction)'
    - 'error: use of undeclared identifier ''(?<problem>CK_BUFFER_RESOURCE_3RD_DWORD|CK_TILE_BUFFER_RESOURCE_3RD_DWORD)'
    - 'rocwmma\S*:\d+:\d+: error: static.assert.*(?<problem>Unsupported architecture)'
    - 'error: (?<problem>invalid (?:in|out)put constraint ''[=+]?[lhf]'' in asm)'
  summary: "the code uses an instruction that one of its target GPUs lacks: {problem}"
  cause: It was written for another gfx family, such as CDNA's matrix cores, or is being built for an integrated GPU too.
  fixes:
    - build only for your card, with --offload-arch, GPU_TARGETS or PYTORCH_ROCM_ARCH, and turn off the option that needs other hardware
    - update the project or ROCm, or use its Triton backend; if MIOpen compiles it, torch.backends.cudnn.enabled = False avoids that
  sources:
    - &clang https://github.com/ROCm/HIP/blob/HEAD/docs/how-to/hip_porting_guide.md
    - https://github.com/ROCm/xformers/issues/12
    - https://github.com/ROCm/flash-attention/issues/88
  example:
    - "mma.h:9:3: error: '__builtin_amdgcn_mfma_f32_32x32x8f16' needs target feature mai-insts"
    - 'ck/utility/amd_buffer_addressing.hpp:33:48: error: use of undeclared identifier ''CK_BUFFER_RESOURCE_3RD_DWORD'''
    - 'fatal error: error in backend: Cannot select: intrinsic %llvm.amdgcn.fdot2'
    - 'hip_runtime.h:41:2: error: HIP is not supported on GFX10 with wavefront size 64'
  near_miss:
    - "sum.c:9:3: error: '__builtin_ia32_pmaddwd256' needs target feature avx2"
    - 'error: ray tracing is not supported on this GPU'
    - 'RuntimeError: CUDA error: FP8 is not supported on this GPU'
    - 'Vulkan error: sparse binding is not supported on this GPU'

- id: hipcc-wrong-compiler
  kind: toolchain-missing
  weight: 46
  match:
    - 'Must define exactly one of __HIP_PLATFORM'
    - 'unrecognized command.line option .-(?:-offload-arch|-amdgpu-target|-hip-link|fgpu-rdc|fno-gpu-rdc)'
    - 'language hip not recognized'
    - 'is set to the hipcc wrapper'
    - 'unknown HIP_PLATFORM'
    - 'Unknown command line argument ''-+amdgpu-'
    - 'unknown argument:? ''-(?:parallel-jobs|-hip-|-rocm-|-offload-arch|-amdgpu-target|hc'')'
    - 'Unexpected HIP_PLATFORM'
    - 'include/hip/amd_detail/\w+\.h:\d+:\d+: error: \W+_Float16\W+ does not name a type'
    - 'error: \W{1,3}hip(?:ThreadIdx_|BlockIdx_|BlockDim_|LaunchKernelGGL)\w*\W{1,3} was not declared'
  summary: HIP code was given to a compiler that is not set up for it
  cause: Kernels need ROCm's clang. Host code that only includes HIP's headers needs the platform defined.
  fixes:
    - compile kernels with hipcc or amdclang++; for CMake's HIP language, set HIPCXX=/opt/rocm/llvm/bin/clang++
    - for host code under g++, add -D__HIP_PLATFORM_AMD__ or link to hip::host; HIP_PLATFORM must be amd, or nvidia for NVIDIA's cards
  sources:
    - *clang
    - https://github.com/ROCm/legacy-rocm-build/issues/1399
    - https://github.com/ROCm/legacy-rocm-build/issues/3917
  example:
    - "c++: error: unrecognized command-line option '--offload-arch=gfx906'"
    - 'clang (LLVM option parsing): Unknown command line argument ''-amdgpu-early-inline-all=true''.'
    - '/opt/rocm/include/hip/amd_detail/device_library_decls.h:71:46: error: ''_Float16'' does not name a type'
    - 'relax.cpp:10:13: error: ''hipThreadIdx_x'' was not declared in this scope'
  near_miss: "hipcc --offload-arch=gfx906 -c relax.hip"

- id: hipcc-no-architecture
  kind: toolchain-missing
  weight: 46
  match:
    - 'cannot determine (?:amdgcn|AMDGPU) architecture'
    - 'Failed to (?:find|detect) a default HIP architecture'
    - 'No GPU arch specified for ROCm build'
    - 'No valid AMD GPU target was either specified or found'
    - 'HIP_ARCHITECTURES is empty for target'
    - 'No GPU detected and GPU_ARCHS is not set'
    - '''auto'' is not a recognized processor for this target'
    - 'No GPU target available! Linker failed'
    - 'ROCm agent detector could not identify any valid targets'
  summary: the build could not tell which AMD GPU to compile for
  cause: It asks the machine, and a container build, a login node or a user outside the render group sees no GPU.
  fixes: name the gfx target yourself, with --offload-arch=gfx90a, -DCMAKE_HIP_ARCHITECTURES, GPU_TARGETS or PYTORCH_ROCM_ARCH
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/CMakeDetermineHIPCompiler.cmake
    - https://github.com/ROCm/hcc/issues/663
    - https://github.com/ROCm/hcc/issues/282
  example:
    - "Failed to find a default HIP architecture."
    - 'CMake Error in CMakeLists.txt: HIP_ARCHITECTURES is empty for target "relax".'
    - '''auto'' is not a recognized processor for this target (ignoring processor)'
    - 'ERROR: No GPU target available! Linker failed.'
    - 'clang-9: error: ROCm agent detector could not identify any valid targets'
  near_miss: "Building for the HIP architecture gfx90a"

- id: rocm-home-not-set
  kind: toolchain-missing
  match:
    - '(?:Error|error): .{0,40}\b(?:ROCM_HOME|ROCM_PATH|HIP_PATH)\b.{0,30}(?:is not set|not defined|must be set)'
    - 'Error: Cannot find ROCM_HOME'
  summary: the build does not know where ROCm is
  cause: PyTorch's wheels hold ROCm's libraries, but not its compiler and headers.
  fixes: install the ROCm SDK of the release that torch.version.hip shows, and export ROCM_HOME=/opt/rocm ROCM_PATH=/opt/rocm
  sources: https://github.com/pytorch/pytorch/blob/HEAD/torch/utils/cpp_extension.py
  example:
    - "OSError: ROCM_HOME environment variable is not set. Please set it to your ROCm install root."
    - 'RuntimeError: Cannot find ROCM_HOME. ROCm must be available to build the package'
  near_miss: "ROCM_HOME is not set, using /opt/rocm"

- id: gpu-bitcode-too-new
  kind: library-conflict
  weight: 46
  match: '\(Producer: .LLVM ?(?<newer>\d+)[^)]*Reader: .LLVM ?(?<older>\d+)'
  requires: 'amdgcn|/rocm|ocml|ockl|comgr|pocl|libclc|spir64|(?i:opencl)|AMDGPU'
  summary: device libraries made by LLVM {newer} were read by LLVM {older}
  cause: The compiler and the GPU's bitcode libraries are of different releases, or two LLVMs are in one process.
  fixes: use the clang and lld that came with those libraries (/opt/rocm/llvm/bin), or libraries that are no newer than your compiler; remove the other release from PATH
  sources: *clang
  example: "ld.lld: error: /opt/rocm/amdgcn/bitcode/ocml.bc: Unknown attribute kind (86) (Producer: 'LLVM17.0.0git' Reader: 'LLVM 15.0.7')"
  near_miss: "ld: error: libmesh.a: Unknown attribute kind (86) (Producer: 'LLVM17.0.0' Reader: 'LLVM 15.0.7')"

- id: hip-api-changed
  kind: kernel-build
  weight: 44
  match:
    - 'error: .*(?<name>__AMDGCN_WAVEFRONT_SIZE\w*|hipblasDatatype_t|\bgcnArch\b|HIPBLAS_[RC]_\d+\w|hipblas(?:Double)?Complex|hipMemoryType''|''memoryType'' in ''hipPointerAttribute)'
    - '(?:non-constexpr function .operator int|non-const variable .(?<name>warpSize)).*constant expression'
    - 'The mask must be a 64-bit integer'
  requires: 'warpSize|AMDGCN|hipblas|hipDeviceProp|hipPointerAttr|HIPBLAS|64-bit integer'
  summary:
    - the code uses {name}, which this release of HIP has changed or removed
    - the code was written for another release of HIP
  cause: ROCm 6 and 7 removed old names, made warpSize a value at run time, and take 64-bit masks for the warp functions.
  fixes:
    - update the project, or build it with the ROCm release that it names
    - if the code is yours, use gcnArchName, hipDataType, a constant of your own for the warp's size, and 64-bit masks
  sources:
    - https://github.com/ROCm/rocBLAS/pull/1645
    - https://github.com/turboderp-org/exllamav2/pull/807
  example: "relax.hip:9:20: error: no member named 'gcnArch' in 'hipDeviceProp_tR0600'"
  near_miss: "relax.hip:9:20: error: no member named 'gcnArchNam' in 'hipDeviceProp_tR0600'"

- id: amd-opencl-compiler-failed
  kind: kernel-build
  weight: 28
  match:
    - '[Ee]rror: (?:Creating the executable from (?:LLVM IRs|ISA assembly text) failed|Failed to compile (?:opencl )?source \(from CL|Linking bitcode failed)'
    - 'Error: ?(?:HSAIL program is not finalized|E01\d:[A-Z])'
    - '(?<!ld\.)lld: error: undefined (?:hidden|protected) symbol: '
    - 'lld: error: undefined (?:hidden|protected) symbol: __oc[km]l_'
    - 'LLD failed to link hsaco source'
    - 'AMD_COMGR_STATUS_ERROR\b'
    - 'Couldn.t create blit kernels'
    - 'UNREACHABLE executed at \S*/Target/AMDGPU/'
    - 'clang-offload-bundler: error: .*amdgcn'
    - '(?:error|ERROR): .*(?:illegal VGPR to SGPR copy|scalar registers \(\d+\) exceeds limit)'
    - 'ld\.lld (?:\(in-process\) )?execute fail:'
    - 'Program arguments: \S+ .*-mtriple.amdgcn'
  unless_line: '==|!=|\bcase\b'
  summary: AMD's compiler could not build the kernels
  cause: The reason is in the build log before this line. A function may have no definition, or the compiler is not of the driver's release.
  fixes:
    - update the program and AMD's driver, keep one ROCm release, and delete the program's cache of kernels
    - if the code is yours, make inline functions static, and link device code across files with -fgpu-rdc
    - under torch.compile, install the Triton that belongs to this PyTorch, or run without compiling
    - if the compiler itself failed, try another optimization level or ROCm release
  sources:
    - https://github.com/ROCm/clr/blob/HEAD/rocclr/device/devprogram.cpp
    - https://github.com/pytorch/pytorch/issues/193009
    - https://packages.debian.org/bookworm/libllvm19
    - https://pypi.org/project/tensorflow-rocm/
  example:
    - 'Error: Creating the executable from LLVM IRs failed.'
    - 'RuntimeError: LLD failed to link hsaco source /tmp/a into object file /tmp/b'
    - 'ReturnStatus: AMD_COMGR_STATUS_ERROR'
    - ':1:rocdevice.cpp :1800: Couldn''t create blit kernels!'
    - 'UNREACHABLE executed at /src/llvm/lib/Target/AMDGPU/AMDGPUAsmPrinter.cpp:846!'
    - 'clang-offload-bundler: error: Can''t find bundles for hip-amdgcn-amd-amdhsa-gfx906'
    - 'error: <unknown>:0:0: in function relax void (): illegal VGPR to SGPR copy'
    - 'INTERNAL: ld.lld execute fail: error code 1'
  near_miss:
    - 'Creating the executable from LLVM IRs took 2 s'
    - 'ld.lld: error: undefined hidden symbol: mesh::refine()'
    - 'error: ld.lld execute failed for target x86_64'

- id: hip-clang-refuses-host-headers
  kind: kernel-build
  weight: 42
  match:
    - '__clang_(?:hip|cuda)_\w+\.h:\d+:\d+: error: '
    - '/include/c\+\+/[\d.]+/\S+:\d+:\d+: error: (?:reference to __host__ function .__glibcxx_assert_fail|use of undeclared identifier .noinline)'
    - 'error: __device__ function ''is\w+'' cannot overload __host__ __device__ function'
  summary: clang's GPU headers do not fit the system's C++ library
  cause: Visual Studio or GCC is newer than this clang knows, or that clang does not suit this release of HIP or CUDA.
  fixes:
    - update ROCm or the HIP SDK, and compile with its own hipcc or clang; for CUDA code, use a clang that supports that toolkit
    - "or use an older C++ library: an earlier MSVC toolset on Windows, or an earlier GCC named with --gcc-install-dir"
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/22570
    - https://github.com/ROCm/clr/issues/82
  example: "include/__clang_cuda_math_forward_declares.h:92:17: error: __device__ function 'isless' cannot overload __host__ __device__ function 'isless'"
  near_miss: "include/__clang_hip_math.h:92:17: note: candidate function not viable"

- id: amdgpu-kernel-too-large
  kind: kernel-build
  weight: 40
  match:
    - '(?:lld: |:\d+:\d+: )error: (?:<unknown>:0:0: )?(?<what>local memory) \(\d+\) exceeds limit'
    - 'error: (?:<unknown>:0:0: )?(?<what>local memory) limit exceeded \(\d+\) in '
    - 'error: (?:<unknown>:0:0: )?(?<what>stack frame size) \(\d+\) exceeds limit \(\d{6}\)'
  summary: a kernel's {what} is beyond the AMD GPU's limit
  cause: A block may have 64 KiB of shared memory on most of them, and a thread about 128 KiB of stack. Builds without optimization need far more.
  fixes:
    - build with optimization (-O2, not Debug), and without relocatable device code if you can
    - use smaller tiles, blocks or local arrays, so that the kernel needs less shared memory and stack
  sources:
    - https://github.com/kynema/kynema-sgf/pull/772
    - https://github.com/llvm/llvm-project/issues/65826
  example:
    - "lld: error: local memory (81920) exceeds limit (65536) in function 'relax'"
    - 'error: local memory limit exceeded (98304) in _Z5relaxPf'
  near_miss: "warning: stack frame size (4096) exceeds limit (2048) in function 'relax'"

- id: hip-intrinsic-overloads
  kind: kernel-build
  weight: 44
  match: 'error: (?:call to .(?<name>__shfl\w*|__h(?:add|sub|mul|max|min)2?|atomicAdd). is ambiguous|no matching function for call to .(?<name>__shfl(?:_xor|_up|_down)?)\W)'
  requires: '(?i)rocm|hipcc|amd_detail|\bgfx\d'
  summary: this release of HIP has no single {name} that fits the arguments
  cause: HIP's overloads for half types differ from CUDA's and between releases, and a project's own stand-ins clash with those that HIP has gained.
  fixes:
    - update the project, or build it with the ROCm release that it names
    - if the code is yours, include hip/hip_fp16.h, cast the arguments to one type, and drop your own definition
    - remove the distribution's HIP headers (libamdhip64-dev), which are found before those in /opt/rocm
  sources:
    - https://github.com/ggml-org/llama.cpp/issues/7242
    - https://github.com/ggml-org/llama.cpp/issues/15196
  example: |
    relax.cu:9:20: error: call to '__hadd' is ambiguous
    1 error generated when compiling for gfx1030.
  near_miss: |
    relax.cu:9:20: error: call to 'add' is ambiguous
    1 error generated when compiling for gfx1030.

- id: hcc-back-end-failed
  kind: kernel-build
  weight: 30
  match: 'Generating AMD GCN kernel failed in (?<tool>[\w.]+) for target: (?<gpu>gfx\w+)'
  summary: hcc's {tool} could not make code for {gpu}
  cause: The line before it gives the reason. It is often a bug of hcc, which AMD replaced with clang in ROCm 3.5.
  fixes: build with the hipcc of a later ROCm; with hcc, try another optimization level, and do not mix its releases
  sources: https://github.com/ROCm/hcc/issues/768
  example: "Generating AMD GCN kernel failed in llc for target: gfx803"
  near_miss: "Generating AMD GCN kernel for target: gfx803"

- id: cmake-hip-needs-ninja
  kind: toolchain-missing
  match: 'HIP language not currently supported by "(?<generator>[^"]+)'
  summary: CMake cannot build HIP with the generator {generator}
  cause: Only its Ninja and Makefile generators know the language.
  fixes: configure in an empty folder with `-G Ninja`, and name the HIP SDK's clang and clang++ as the compilers
  sources: https://github.com/Kitware/CMake/blob/HEAD/Modules/CMakeDetermineHIPCompiler.cmake
  example: 'HIP language not currently supported by "Visual Studio 17 2022" generator'
  near_miss: '-- The HIP compiler identification is Clang 18.0.0'

- id: hipcc-chose-nvidia
  kind: toolchain-missing
  weight: 50
  match: '/nvcc: (?:[Cc]ommand not found|not found|No such file)'
  near: '\bhip(?:cc|config)\b'
  summary: hipcc is set up for NVIDIA's cards, and found no nvcc
  cause: It takes that platform when HIP_PLATFORM says so, or when it cannot find ROCm's compiler or an AMD GPU.
  fixes:
    - for an AMD GPU, export HIP_PLATFORM=amd, install rocm-hip-sdk, and check the result with `hipconfig --full`
    - for an NVIDIA GPU, install the CUDA toolkit, and set CUDA_PATH to its folder
  sources: https://github.com/ROCm/HIPCC/tree/HEAD/bin
  example: "$ hipcc relax.cpp\nsh: 1: /usr/local/cuda/bin/nvcc: not found"
  near_miss: "$ make\nsh: 1: /usr/local/cuda/bin/nvcc: not found"

- id: hip-compiler-of-another-release
  kind: library-conflict
  weight: 48
  match:
    - 'amd(?:gpu|hsa)_code_object_version'': IDs have conflicting'
    - 'undefined (?:hidden |protected )?symbol: __(?:oclc_ABI_version|llvm_amdgcn_)'
    - 'Unsupported AMDHSA Code Object Version'
    - 'This version of HIP requires a newer version of HCC'
  summary: the compiler and ROCm's device libraries are of different releases
  cause: Each clang writes one version of code objects by default, and needs libraries that were built for it.
  fixes:
    - compile with ROCm's own clang (/opt/rocm/llvm/bin), and keep one release of ROCm's packages
    - with another LLVM, use the release that matches ROCm, or pass -mcode-object-version=5 (4 for an older ROCm)
  sources:
    - https://github.com/AdaptiveCpp/AdaptiveCpp/issues/1446
    - https://github.com/ROCm/ROCR-Runtime/issues/166
    - https://github.com/ROCm/ROCm-Device-Libs/issues/84
  example:
    - 'fatal error: cannot link module '''': linking module flags ''amdgpu_code_object_version'': IDs have conflicting values in ''hip.bc'' and ''relax.cpp'''
    - 'ld.lld: error: undefined symbol: __oclc_ABI_version'
  near_miss: 'error: linking module flags ''wchar_size'': IDs have conflicting values'

- id: hip-device-library-too-old
  kind: toolchain-missing
  weight: 54
  match: 'cannot find ROCm device library for (?<what>ABI version \d+|gfx\w+)'
  summary: ROCm's device libraries have nothing for {what}
  cause: They are older than the compiler or the GPU, or clang looks in the wrong folder.
  fixes:
    - update ROCm and rocm-device-libs, and compile with ROCm's own clang; remove the distribution's older copy
    - for an ABI version, pass -mcode-object-version=5; for a gfx name, leave it out of the targets
    - name the libraries with --rocm-path=/opt/rocm or HIP_DEVICE_LIB_PATH=/opt/rocm/amdgcn/bitcode
  sources: https://github.com/uxlfoundation/oneMath/issues/687
  example: 'clang++: error: cannot find ROCm device library for ABI version 6, which requires ROCm 6.3 or higher'
  near_miss: 'clang++: error: cannot find ROCm device library; provide its path'

- id: rocm-header-moved
  kind: toolchain-missing
  weight: 44
  match: 'error: .{0,20}?(?<header>[\w.]+) has moved to \S*(?:rocm|ROCM)\S* and package include paths have changed'
  summary: the build includes {header} from ROCm's old layout
  cause: ROCm 5.2 moved every header to /opt/rocm/include, and later releases refuse the old folders.
  fixes: update the project, or put -I/opt/rocm/include first and drop folders such as /opt/rocm/hip/include; or build with the ROCm release that it names
  sources: https://github.com/ROCm/clr/blob/HEAD/hipamd/header_template.hpp.in
  example: 'hip_runtime.h:30:2: error: "hip_runtime.h has moved to /opt/rocm/include and package include paths have changed."'
  near_miss:
    - 'hip_runtime.h:30:2: warning: "hip_runtime.h has moved to /opt/rocm/include and package include paths have changed."'
    - 'a.h:3:2: error: foo.h has moved to /usr/include/foo and package include paths have changed'

- id: hipcc-command-failed
  kind: kernel-build
  role: consequence
  confidence: possible
  weight: 16
  match: 'failed to execute: ?\S*clang.*(?:--offload-arch|-x hip|--hip-link)'
  summary: hipcc's compiler failed
  cause: hipcc repeats the command that failed. The reason is the first error above it.
  fixes: correct that error, or build with the ROCm release and for the gfx names that the project supports
  sources: https://github.com/ROCm/HIPCC/tree/rocm-6.0.2/src
  example: 'failed to execute:/opt/rocm/llvm/bin/clang++ --offload-arch=gfx90a -O3 -c -x hip relax.cpp'
  near_miss: 'hipcc-cmd: /opt/rocm/llvm/bin/clang++ --offload-arch=gfx90a -c -x hip relax.cpp'
