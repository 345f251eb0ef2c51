# A failed call or step that is reported without its code. These weigh less than any error code.

- id: device-search-failed
  kind: no-device
  weight: 18
  match:
    - '\b(?:clGetPlatformIDs?|clGetDeviceIDs|clIcdGetPlatformIDsKHR|zeInit(?:Drivers)?|zeDriverGet|hsa_init|hipInit|hipGetDeviceCount)\b.{0,40}?(?i:fail|error)'
    - '(?i:fail|error|what\(\)).{0,60}?\b(?:clGetPlatformIDs?|clGetDeviceIDs|zeInit(?:Drivers)?|zeDriverGet|hsa_init|hipInit|hipGetDeviceCount)\b'
    - '(?i)(?:failed to|could not|couldn''t|can ?not|can''t|unable to|error:?) (?:list|get|query|enumerat|find|detect|initiali[sz]|init)(?:e|ing|ting)? (?:any |an? |the |number of |valid |suitable )*(?:OpenCL|HSA|HIP|ROCm|oneAPI|SYCL|XPU|Level.?Zero|AMD GPU|Intel GPU)(?: GPU)?(?: (?:platform|device|driver|agent|runtime)|[.!:]|$)'
    - '(?i)\bno (?:(?:compatible|supported|usable|suitable|valid|available) )*(?:OpenCL|HSA|HIP|ROCm|oneAPI|SYCL|XPU|Level.?Zero)[ -](?:\w+ )?(?:platform|device|driver|agent|GPU)s?(?: \w+)? (?:found|detected|available)'
    - '(?i)\b(?:OpenCL|HSA|HIP|XPU) (?:platform|device|GPU)s? (?:was |is |are )?not (?:found|available|detected)'
    - '(?i)(?:error|exception).{0,40}\b(?:XPU|ROCm|HIP) is not available'
    - 'rocminfo\.cc\. Call returned'
    - '(?i)could not find any (?:[\w-]+ )?(?:OpenCL|SYCL|HIP|XPU|Level.?Zero) (?:device|platform)'
    - 'SYCL Device ''[^'']*'' could not be created'
  unless_line: &goes-on '(?i)\b(?:if|info|debug|skip\w*|fall(?:ing)? ?back)\b|SUCCESS|^[IW]\d{4} |(?:^|: )[IW] '
  summary: the program's search for a GPU failed
  cause: The GPU's driver for this API is missing or does not know the GPU, or this user or container may not open it.
  fixes:
    - run `gpuwhy doctor`, which says which drivers are there and what each of them sees
    - check `clinfo -l`, `rocminfo` or `sycl-ls`; join the render and video groups, and give a container /dev/dri and /dev/kfd
    - install or reinstall the GPU's driver, with its OpenCL part (an ICD in /etc/OpenCL/vendors) if the program uses OpenCL
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/547
    - https://github.com/JuliaGPU/oneAPI.jl/issues/168
  example: ["  what():  clGetPlatformIDs", "Failed to enumerate OpenCL devices"]
  near_miss: "clGetPlatformIDs: 2 platforms"

- id: allocation-call-failed
  kind: out-of-device-memory
  confidence: possible
  weight: 16
  match:
    - '\b(?<call>clCreateBuffer|hipMalloc\w*|zeMemAlloc(?:Device|Shared)|malloc_(?:device|shared))(?:\(\))?:? (?i:failed|error)'
    - 'what\(\): +(?<call>clCreateBuffer)'
  unless_line: *goes-on
  summary: "{call} failed, probably for lack of GPU memory"
  cause: The log gives no code. The memory is full, or this one buffer is larger than the device allows.
  fixes: use a smaller batch or problem; `gpuwhy run -- COMMAND` shows the size and the code
  sources: https://github.com/KhronosGroup/OpenCL-Headers/blob/HEAD/CL/cl.h
  example: "hipMalloc failed"
  near_miss: "hipMalloc took 3 ms"

- id: kernel-call-failed
  kind: bad-api-use
  confidence: possible
  weight: 16
  match:
    - '\b(?<call>clSetKernelArg|clCreateKernel)(?:\(\))?:? (?i:failed|error)'
    - '(?:what\(\)|Error|Exception): +(?<call>clSetKernelArg|clCreateKernel)\b'
  unless_line: *goes-on
  summary: the driver refused {call}
  cause: The log gives no code. The kernel's name, or the size or the type of an argument, does not match its source.
  fixes: run the program as `gpuwhy run -- COMMAND`, which names the kernel and the argument
  sources: https://github.com/artyom-beilis/pytorch_dlprim/issues/5
  example: "RuntimeError: clSetKernelArg"
  near_miss: "clSetKernelArg(0) = 8 bytes"

- id: gpu-library-not-loaded
  kind: library-missing
  weight: 19
  match:
    - '(?i)(?:failed to|could not|couldn''t|can ?not|can''t|unable to) (?:load|open|find|locate|dlopen) (?:the |shared |dynamic |library |DLL |file |module )*\W?\S*?(?<library>(?:lib)?(?:OpenCL|amdhip64|amdocl|hsa-runtime|hiprtc|hipblas|rocblas|MIOpen|amd_comgr|rocm_smi|ze_loader|ze_intel_gpu|igdrcl|igdfcl|sycl|openvino)[\w-]*\.(?:so|dll|dylib))'
    - '(?:DllNotFoundException|UnsatisfiedLinkError).{0,120}?(?<library>OpenCL|amdhip64|JOCL|ze_loader)'
    - '(?i)(?<library>(?:OpenCL|amdhip64\w*|ze_loader)\.dll)\W{0,2} ?(?:is |was )?(?:missing|not found)'
    - '(?i)(?:failed to|could not|unable to) load (?:the )?(?<library>OpenCL|HIP|Level.?Zero) (?:library|runtime|loader)'
    - '(?:DllNotFoundException: Unable to load (?:shared library|DLL) .(?:lib)?|UnsatisfiedLinkError: no )(?<library>(?&gpu-library))(?![\w-])'
  unless_line: '(?i)\b(?:if|info|debug|warn|warning|skip\w*|fall(?:ing)? ?back)\b|^[IW]\d{4} |(?:^|: )[IW] '
  summary: the program could not load {library}
  cause: That part of the GPU's software is not installed, is not on the library path, or lacks something that it needs.
  fixes: install the GPU maker's driver and runtime, and put their folder on LD_LIBRARY_PATH (PATH on Windows); `gpuwhy doctor` lists what is there
  sources: https://github.com/hashcat/hashcat/blob/HEAD/src/backend.c
  example:
    - "System.DllNotFoundException: Unable to load DLL 'OpenCL.dll'"
    - 'java.lang.UnsatisfiedLinkError: no clblast in java.library.path'
  near_miss:
    - "WARN could not load libze_loader.so, so Intel GPUs are skipped"
    - 'java.lang.UnsatisfiedLinkError: no cups in java.library.path'

- id: gpu-tool-not-found
  kind: toolchain-missing
  weight: 29
  match:
    - '\b(?<tool>rocminfo|rocm-smi|amd-smi|rocm_agent_enumerator|amdgpu-arch|offload-arch|hipify-\w+|sycl-ls|ocloc|llvm-spirv|nvdisasm|cuobjdump|nvfortran|nvc\+\+|ifx)\W{0,2}: (?:[Cc]ommand not found|not found|No such file)'
    - '(?<tool>/opt/(?:rocm|intel)\S*/bin/[\w.+-]+)\W{0,2}: (?:[Cc]ommand not found|not found|No such file)'
    - '(?:No such file or directory:|Command|command not found:) ''?(?<tool>\S*(?:rocminfo|hipcc|hipconfig|rocm_agent_enumerator|sycl-ls|icpx|ocloc))\b(?:''$|$|'' not found)'
    - 'Can.t exec "(?<tool>[^"]+)": No such file or directory at (?:\S*hip(?:cc|config)|/opt/roc)'
    - '(?<tool>\S*setvars\.sh): No such file'
    - 'could not spawn .{0,300}?(?<tool>llvm-spirv|ptxas|ld\.lld|nvlink)\b.*no such file'
    - '^Specify (?<tool>HIP)_ROOT_DIR'
  unless_line: '^checking for '
  summary: "{tool} is not installed, or is not on PATH"
  cause: ROCm, oneAPI and CUDA keep their programs in folders of their own, and a runtime-only install lacks many of them.
  fixes: add /opt/rocm/bin or /usr/local/cuda/bin to PATH, or run `source /opt/intel/oneapi/setvars.sh`; if it is not there, install the package that has it (for g++, build-essential or gcc-c++); hipcc finds its clang through ROCM_PATH and HIP_CLANG_PATH
  sources: https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
  example:
    - "bash: sycl-ls: command not found"
  near_miss:
    - "bash: htop: command not found"
    - 'checking for llvm-spirv: not found'

- id: system-saw-driver-crash
  kind: driver-crash
  weight: 25
  match:
    - '(?i)(?:Fault(?:ing)? module name|错误模块名称|fehlerhaften Moduls|module défaillant ?|módulo con errores|сбойного модуля): ?\s*(?<library>(?:amdocl|amdhip|amd_comgr|ati\w{3,}|igdrcl|igdfcl|igc|ze_|intelocl|nvcuda|nvopencl|nvoglv|nvwgf|nvoptix|nvml|nvapi|nvcuvid|nvEncodeAPI|nvptxJit|OpenCL)\w*\.dll)'
    - '(?:segfault at|general protection|trap (?:divide error|invalid opcode)).* in (?<library>lib(?:igdrcl|igc|igdgmm|ze_|amdhip|amdocl|hsa-runtime|amd_comgr|rocprofiler|cuda\.|nvidia-|nvcuvid|nvoptix|pocl|OpenCL)[\w.+-]*)'
    - '(?i)(?:exception|access violation).{0,60}\((?<library>(?:amdocl|amdhip|igdrcl|igc|ze_intel|nvcuda|nvopencl)\w*\.dll)\)'
    - 'EXCEPTION_ACCESS_VIOLATION at .*\\(?<library>(?:amdocl|amdhip|igdrcl|igc|ze_intel|nvcuda|nvopencl)\w*\.dll)'
    - '^# C +\[(?<library>(?:libcuda\.|libnvidia-|nvcuda|nvoglv|nvopencl)[\w.-]*)\+0x'
    - '(?:IMAGE_NAME|What failed|[Cc]aused by) ?: +(?<library>nvlddmkm\.sys)'
    - '(?i)Faulting module path: .*\\(?:OpenCL|DriverStore\\FileRepository\\(?:nv|iigd|u0)[^\\]*)\\.*?(?<library>\w+\.dll)'
  summary: the process crashed inside the GPU driver, in {library}
  cause: The log does not say why. The program may have given the driver a bad pointer or handle, or the driver has a bug.
  fixes: update the GPU driver, with a clean install, and uninstall other drivers for the same API; on Linux, `gpuwhy run -- COMMAND` checks what the driver was given
  sources: https://github.com/Kalroth/cgminer-3.7.2-kalroth/issues/23
  example:
    - "solver[412]: segfault at 10 ip 00007f1c2a01a2b4 sp 00007ffc error 4 in libamdhip64.so.6.1[7f1c2a000000+3a0000]"
    - 'Name des fehlerhaften Moduls: nvoglv64.dll'
    - 'Faulting module name: nvml.dll'
    - 'IMAGE_NAME:  nvlddmkm.sys'
    - 'Faulting module path: C:\Program Files\Common Files\Intel\OpenCL\bin\x64\task_executor64.dll'
    - 'traps: clinfo[412] trap divide error ip:7f89d5071103 sp:7ffcc7a26b40 error:0 in libigdrcl.so[7f89d4987000+6fb000]'
  near_miss: "solver[412]: segfault at 10 ip 00007f1c2a01a2b4 sp 00007ffc error 4 in libc.so.6[7f1c2a000000+3a0000]"

- id: crash-as-torch-opens-gpu
  kind: driver-crash
  weight: 20
  match: 'Windows fatal exception: access violation|Fatal Python error: Segmentation fault'
  near: 'torch.(?:cuda|xpu).__init__\.py.*\b(?:is_available|_lazy_init|device_count)'
  summary: the GPU runtime crashed as PyTorch first asked it for devices
  cause: No work had been done yet, so the driver does not suit this build, or one of the GPUs, often the integrated one, is not supported.
  fixes: install the driver release that this PyTorch build names, use a build for your GPU, and hide or disable the integrated GPU
  sources: https://github.com/Comfy-Org/ComfyUI/issues/14931
  example: |
    Windows fatal exception: access violation
      File "C:\env\torch\cuda\__init__.py", line 182 in is_available
  near_miss: |
    Windows fatal exception: access violation
      File "C:\work\fit.py", line 12 in load

- id: gpu-runtime-assertion
  kind: driver-crash
  weight: 28
  match:
    - '(?<part>rocclr|hipamd|hsa-runtime|ROCR-Runtime|rocr-runtime|compute-runtime|pocl[\w.-]*/lib|beignet)\S*:\d+: .*Assertion .* failed'
    - ':\d+: .{0,80}\b(?<part>amd|rocr|roc|NEO)::.*Assertion .* failed'
  summary: the GPU's runtime stopped on one of its own assertions
  cause: It met a state that it does not expect. That is a bug in it, or it does not suit this GPU, kernel driver or program.
  fixes: update the runtime and the kernel driver together, or try the maker's own build, and search its issues for the assertion's text
  sources: https://github.com/mozilla-ai/llamafile/issues/282
  example: "solver: /src/clr/rocclr/os/os_posix.cpp:310: static void amd::Os::check(): Assertion `base != 0' failed."
  near_miss: "solver: mesh.cpp:310: void check(): Assertion `base != 0' failed."

- id: gpu-build-lacks-host-compiler
  kind: toolchain-missing
  weight: 28
  match: '(?:^|: )(?<tool>(?:gcc|g\+\+|cc|c\+\+|clang(?:\+\+)?)(?:-[\d.]+)?): (?:[Cc]ommand not found|not found|No such file or directory)$'
  requires: 'nvcc|nvidia|hipcc|amdgpu|\.cu\b'
  summary: the build calls {tool}, which is not installed
  cause: A GPU toolkit or driver has no host compiler of its own.
  fixes: install it (build-essential, or gcc-c++), or name one that you have with CC, CXX and nvcc -ccbin
  sources: https://github.com/NVIDIA/open-gpu-kernel-modules/issues/805
  example: "[ nvidia-modeset ] CXX port.cpp\n/bin/sh: line 1: g++: command not found"
  near_miss: '/bin/sh: line 1: g++: command not found'
