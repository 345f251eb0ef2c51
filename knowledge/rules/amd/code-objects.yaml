# Programs and libraries that have no code for the AMD GPU in the machine.

- id: rocm-no-code-for-gpu
  kind: arch-mismatch
  weight: 58
  match:
    - 'Unable to find code object for all current devices'
    - '(?:HIP|ROCm) error: (?:invalid device function|no kernel image is available|device kernel image is invalid)'
    - 'No compatible code objects? found for:? (?<gpu>gfx\w+)?'
    - 'Cannot find CO in the bundle'
    - 'Missing CO for these ISAs'
    - 'The GPU node has an unrecognized id'
    - 'has no device code compatible with HIP arch'
    - 'Couldn.t find binary for (?:file|ptr)'
    - '(?:HIP|ROCm) error: (?:shared object initialization failed|invalid kernel file)'
    - 'Possible gpu arch mismatch: '
    - 'Unsupported HSA device (?<gpu>gfx\w+)'
    - 'device ID 0x\w+ is not supported in libhsakmt'
    - 'aborting with status: 0x100f\b'
    - 'AMD HSA Code Object loading failed'
    - 'HIP (?:binary kernel for this graphics card .* not found|backend requires (?:AMD RDNA|compute capability))'
    - 'Coudn.t find binary for current devices'
    - 'addFatBinary\(.*Assertion .err == hipSuccess'
    - 'Unsupported PAL device with (?:ASIC revision|ISA)'
    - 'Failed to load HIP kernel from '
    - 'amdgcn-amd-amdhsa--(?<gpu>gfx\w+)\S* - \[Not Found\]'
    - 'Triton Error \[HIP\]: +Code: (?:98|200|209|218|303)\b'
    - 'LoaderError: (?:code object''s ISA \S+ is (?:invalid|not supported)|unsupported code object version)'
    - '(?:MIGraphX device kernel failed to launch with error|load_module: Failed to load module): (?:invalid device function|no kernel image|shared object init|invalid kernel file)'
    - 'ROCM device \(\d+\) is of unsupported AMDGPU version\W+(?<gpu>gfx\w+)'
  unless_line:
    - 'Failed to load HIP kernel.*[Oo]ut of memory'
  summary: the program has no code for this AMD GPU
  cause: ROCm compiles for each gfx name, and has no portable form to fall back on. An integrated GPU beside the card counts too.
  fixes: &other-gfx
    - see the name with `rocminfo | grep gfx`, and install a build that lists it, or rebuild with it in --offload-arch, GPU_TARGETS or PYTORCH_ROCM_ARCH
    - "a close relative's code often runs: HSA_OVERRIDE_GFX_VERSION=10.3.0 for gfx103x, 11.0.0 for gfx110x, 9.0.0 for gfx90c; unset one that does not fit"
    - a new GPU needs a newer ROCm, and a PyTorch built for it; AMD's nightly wheels cover each gfx family
    - hide an integrated GPU with HIP_VISIBLE_DEVICES; Windows ignores the override, so there use rocBLAS files built for your gfx name, or Vulkan
    - if the code is newer than the runtime, as with a Triton of another release, update ROCm or take the compiler that came with it
  symptoms: PyTorch on an unsupported Radeon card crashes at the first tensor operation
  sources:
    - https://github.com/ROCm/clr/blob/HEAD/hipamd/src/hip_code_object.cpp
    - https://github.com/ROCm/aomp/issues/49
    - https://github.com/ROCm/tensorflow-upstream/issues/1102
    - https://github.com/elixir-nx/xla/issues/68
    - https://github.com/blender/cycles/blob/HEAD/src/device/hip/device_impl.cpp
  example:
    - "RuntimeError: HIP error: invalid device function"
    - ':0:rocdevice.cpp :2159: 1116 us: Device::callbackQueue aborting with status: 0x100f'
    - 'hip_code_object.cpp:762: hip::StatCO::addFatBinary(const void*, bool): Assertion `err == hipSuccess'' failed.'
    - ':1:paldevice.cpp :412 : Unsupported PAL device with ISA gfx1152'
    - 'Failed to load HIP kernel from ''kernel_gfx1103.fatbin'' (No binary for GPU)'
    - 'amdgcn-amd-amdhsa--gfx1100 - [Not Found]'
    - 'torch._inductor.exc.InductorError: RuntimeError: Triton Error [HIP]:  Code: 209, Messsage: no kernel image is available'
    - 'LoaderError: unsupported code object version: 6'
    - 'MIGraphX device kernel failed to launch with error: invalid device function'
    - 'INTERNAL: StreamExecutor ROCM device (0) is of unsupported AMDGPU version : gfx1031.'
  near_miss: "RuntimeError: HIP error: invalid device ordinal"

- id: rocblas-no-kernels-for-gpu
  kind: arch-mismatch
  weight: 58
  match:
    - 'TensileLibrary\S*.{0,40}for GPU arch ?: (?<gpu>gfx\w+)'
    - '(?i)rocblas error: (?:Cannot read|Could not load) .*TensileLibrary(?:_lazy_(?<gpu>gfx\w+?))?\.(?:dat|yaml)'
    - 'Ignoring visible gpu device .* AMDGPU (?:version ?:|ISA) (?<gpu>gfx\w+)'
    - 'rocBLAS error: (?:No Tensile solution found|Tensile solution found, but|Could not initialize Tensile library)'
    - 'Cannot read \S*TensileLibrary\S*: (?:Illegal seek|No such file)'
    - 'hipModuleLoad failed: \S*(?:Kernels\.so|TensileLibrary)\S*(?<gpu>gfx\w+)'
    - 'rocBLAS error: Could not initialize Tensile host:(?:\s*$| Unknown exception)'
    - 'rocBLAS error: Cannot read (?:(?:/|[A-Z]:)[^:]*|\W{0,2})$'
    - '^List of available TensileLibrary Files'
  unless_line:
    - 'rocblaslt error'
  unless: 'Created (?:TensorFlow )?device \(?/(?:job:\S+/)?device:GPU:0'
  unless_near: 'hipErrorOutOfMemory'
  summary:
    - the ROCm libraries have no kernels for {gpu}
    - the ROCm libraries have no kernels for this GPU
  cause: They ship kernels for a list of gfx names, and this GPU is not on the list of this build.
  fixes: *other-gfx
  sources:
    - https://github.com/ROCm/rocBLAS/blob/HEAD/library/src/tensile_host.cpp
    - https://github.com/ROCm/tensorflow-upstream/issues/1951
  example:
    - "rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek for GPU arch : gfx1031"
    - 'Ignoring visible gpu device (device: 0, name: Radeon RX 6600, pci bus id: 0000:03:00.0) with AMDGPU version : gfx1032. The supported AMDGPU versions are gfx1030, gfx900.'
    - 'rocBLAS error: Could not initialize Tensile host:'
    - 'rocBLAS error: Cannot read C:\Program'
    - 'List of available TensileLibrary Files :'
  near_miss:
    - "loaded TensileLibrary.dat"
    - "rocBLAS error: Tensile solution found, but exception thrown for { M: 64 }\nError 2(hipErrorOutOfMemory)"
    - 'rocBLAS error: Cannot read /home/a/bench.yaml: Permission denied'

- id: rocm-kernel-symbol-missing
  kind: arch-mismatch
  confidence: possible
  match:
    - 'Cannot find Symbol with name: ?(?<kernel>\w+)'
    - 'Cannot create GlobalVar Obj for symbol: '
    - 'Cannot retrieve Static function, error: (?:98|209|218|303)\b'
    - 'hip_global\.cpp ?: ?\d+ .{0,80}Module not initialized'
  summary:
    - the code that was loaded for this GPU lacks the kernel `{kernel}`
    - HIP did not find a kernel or a variable in the code for this GPU
  cause: That file was compiled for other gfx names, or a macro leaves the kernel out of the device's compilation.
  fixes:
    - rebuild every file from clean with the same --offload-arch, which must include the gfx name that `rocminfo` shows
    - if the code is not yours, take a build for that name, or set HSA_OVERRIDE_GFX_VERSION to a close relative
  sources: https://github.com/ROCm/clr/blob/HEAD/hipamd/src/hip_global.cpp
  example:
    - ":0:hip_global.cpp :114 : Cannot find Symbol with name: _Z5relaxPf"
    - ':0:hip_platform.cpp :72 : Cannot retrieve Static function, error: 303'
  near_miss:
    - "found Symbol with name: _Z5relaxPf"
    - ':1:hip_code_object.cpp :606 : Cannot find the function: Cijk_Ailk_Bljk_SB_MT64x64x8'

- id: hsa-aborts-on-unknown-gpu
  kind: arch-mismatch
  match: 'GpuAgent(?:::|14)AssembleShader'
  near: '(?i)assert|abort'
  summary: this ROCm runtime has no built-in code for the GPU, and aborted as it started
  cause: The runtime is older than the GPU. A package may have brought its own old copy.
  fixes: update ROCm, and make the program use the system's libhsa-runtime64.so
  sources: https://github.com/JuliaGPU/AMDGPU.jl/issues/371
  example: |
    __assert_fail at /usr/lib/libc.so.6
    rocr::AMD::GpuAgent::AssembleShader at /opt/lib/libhsa-runtime64.so
  near_miss: "rocr::AMD::GpuAgent::AssembleShader took 2 ms"

- id: hcc-no-code-for-gpu
  kind: arch-mismatch
  match:
    - '(?:Undefined|Missing metadata for) __global__ function'
    - 'Fail to find compatible kernel'
    - 'No device code available for function|what\(\): +No code available for function|No device code bundle for '
    - '### (?:HCC STATUS_CHECK )?Error: HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS'
    - 'HSADevice::CreateKernel\(\): Unable to create kernel'
    - 'hipLaunchByPtr cannot find kernel with stub address'
    - 'Invalid function passed to hipLaunchKernelGGL'
  summary: this old ROCm program has no code for the GPU
  cause: It, or a library that it uses, was built for other gfx names.
  fixes:
    - rebuild it and its libraries for the gfx name that `rocminfo` prints
    - use packages of one ROCm release that supports the GPU, or move to ROCm 3.5 or later
  sources:
    - https://github.com/ROCm/rocFFT/issues/267
    - https://github.com/ROCm/legacy-rocm-build/issues/4
    - https://github.com/ROCm/HIP/blob/rocm-3.3.0/src/program_state.inl
  example:
    - "### HCC RUNTIME ERROR: Fail to find compatible kernel"
    - '### Error: HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS (4109) at line:1757'
    - 'HSADevice::CreateKernel(): Unable to create kernel relax'
    - 'what():  Invalid function passed to hipLaunchKernelGGL.'
  near_miss:
    - "found a compatible kernel"
    - 'gdb: No code available for function foo'

- id: hip-kernel-not-in-binary
  kind: arch-mismatch
  match: '(?:CUDA|ROCm|HIP) error: named symbol not found'
  near: '\bhip[A-Z]|HIP error|ROCm error'
  summary: HIP did not find a kernel in the code that it loaded for this GPU
  cause: Mostly the program was built for other AMD GPUs than this one.
  fixes: build with GPU_TARGETS set to the gfx name that `rocminfo` prints, or take a build that lists it
  sources: https://github.com/LostRuins/koboldcpp/issues/692
  example: "ROCm error: named symbol not found"
  near_miss: "CUDA error: named symbol not found"

- id: hsa-wsl-unknown-gpu
  kind: arch-mismatch
  weight: 60
  match:
    - 'Assertion .*HSA_OVERRIDE_GFX_VERSION may be needed'
    - '^ROCR: unsupported GPU'
  summary: ROCm's runtime for WSL does not know one of the GPUs
  cause: It supports fewer GPUs than ROCm on Linux does. An integrated GPU beside the card counts too.
  fixes:
    - check AMD's list of GPUs for WSL, and update ROCm and the Windows driver together
    - disable an integrated GPU in Device Manager, or try HSA_OVERRIDE_GFX_VERSION with a supported GPU of the same family
  sources:
    - https://github.com/vladmandic/sdnext/issues/3973
    - https://github.com/ROCm/legacy-rocm-build/issues/3402
  example:
    - 'wsl/libhsakmt/src/topology.cpp:613: Assertion `props.EngineId.ui32.Major && "HSA_OVERRIDE_GFX_VERSION may be needed"'' failed.'
    - 'ROCR: unsupported GPU'
  near_miss: "note: HSA_OVERRIDE_GFX_VERSION may be needed on some cards"

- id: rocm-device-wheel-missing
  kind: arch-mismatch
  weight: 60
  match: 'Could not find device type specific kpack code objects'
  summary: no package with kernels for this AMD GPU was found
  cause: AMD's multi-arch wheels keep each gfx name's kernels in a package of its own.
  fixes:
    - install it for the name that `rocminfo` shows, as with `pip install "torch[device-gfx1151]"` from the same index
    - with two different AMD GPUs, update ROCm, or show only one with HIP_VISIBLE_DEVICES
  sources:
    - https://github.com/ROCm/TheRock/issues/7839
    - https://github.com/ROCm/rocm-systems/pull/9167
  example: ':1:hip_fatbin.cpp :865 : Could not find device type specific kpack code objects for any available device from binary: libtorch_hip.so'
  near_miss: 'loaded kpack code objects from binary: libtorch_hip.so'

- id: hipblaslt-no-kernels-for-gpu
  kind: arch-mismatch
  weight: 58
  match:
    - 'rocblaslt error: (?:Cannot read|Could not load) .*TensileLibrary(?:_lazy_(?<gpu>gfx\w+?))?\.(?:dat|yaml)'
    - 'rocblaslt error: Could not initialize Tensile library'
  summary:
    - hipBLASLt has no kernels for {gpu}
    - hipBLASLt did not find its kernels
  cause: It covers fewer gfx names than rocBLAS, and some wheels leave its files out.
  fixes:
    - do without it, with TORCH_BLAS_PREFER_HIPBLASLT=0 ROCBLAS_USE_HIPBLASLT=0
    - install a newer ROCm or PyTorch that is built for the gfx name that `rocminfo` prints; if the files are elsewhere, name their folder in HIPBLASLT_TENSILE_LIBPATH
    - hide an integrated GPU with HIP_VISIBLE_DEVICES, and check that HSA_OVERRIDE_GFX_VERSION names a close relative
  sources:
    - https://github.com/ROCm/rocBLAS/blob/HEAD/library/src/handle.cpp
    - https://github.com/lshqqytiger/stable-diffusion-webui-amdgpu/blob/HEAD/modules/rocm.py
  example:
    - 'rocblaslt error: Cannot read /env/hipblaslt/library/TensileLibrary_lazy_gfx1102.dat: No such file or directory'
    - 'rocblaslt error: Could not initialize Tensile library'
  near_miss: 'rocBLAS error: Cannot read /env/rocblas/library/TensileLibrary_lazy_gfx1102.dat: No such file or directory'

- id: hipblaslt-found-no-code
  kind: arch-mismatch
  weight: 40
  match: 'roc(?:blaslt|BLAS) warning: No paths matched \S*\*(?<gpu>gfx[0-9a-f]+)'
  near: 'error detected|Error\b|Traceback'
  summary: hipBLASLt or rocBLAS has no code for {gpu}
  cause: Each release holds kernels for a few GPUs.
  fixes: update ROCm to a release that supports {gpu}, or set HSA_OVERRIDE_GFX_VERSION to a close relative; avoid hipBLASLt with TORCH_BLAS_PREFER_HIPBLASLT=0 and without 8-bit bitsandbytes
  sources: https://github.com/ROCm/bitsandbytes/issues/29
  example:
    - "rocblaslt warning: No paths matched /opt/rocm/lib/hipblaslt/library/*gfx1100*co.\nerror detected"
    - "rocBLAS warning: No paths matched /opt/rocm/rocblas/lib/library/*gfx1010*co.\nerror detected"
  near_miss: "rocblaslt warning: No paths matched /opt/rocm/lib/hipblaslt/library/*gfx1100*co.\nstep 1"

- id: cycles-hip-module-refused
  kind: arch-mismatch
  confidence: possible
  weight: 40
  match: '(?:Invalid value|No binary for GPU|Invalid kernel image|Shared object \w+ failed) in hipModule(?:LoadData|GetGlobal|GetFunction)'
  summary: HIP refused Blender's kernels
  cause: They were compiled for other gfx names, or by a compiler that is newer than this driver's runtime.
  fixes: update Blender and AMD's driver or ROCm, try the build from blender.org, and untick an integrated GPU under Cycles Render Devices
  sources: https://github.com/blender/cycles/blob/HEAD/src/device/hip/device_impl.cpp
  example: 'Invalid value in hipModuleLoadData(&hipModule, fatbin_data.c_str())'
  near_miss: 'Out of memory in hipModuleLoadData(&hipModule, fatbin_data.c_str())'

- id: rocm-code-newer-than-runtime
  kind: driver-mismatch
  weight: 46
  match:
    - 'Unknown Kernel arg metadata: '
    - 'HIP app that requires a new HIP runtime version'
    - 'libamdhip64 version [\d.]+ is not supported'
    - 'cannot query ''hip\w+'' from libamdhip64'
    - 'missing hip\w+ symbol; please update HIP runtime'
  summary: the HIP runtime is older than this program's code needs
  cause: The program was built with a newer ROCm than the one that it loaded. On Windows, the runtime comes with the display driver.
  fixes:
    - update ROCm, or on Windows the Adrenalin driver, and remove an older copy of the runtime from the library path
    - or take a build of the program, or of Triton, for the installed ROCm
  sources:
    - https://github.com/ROCm/clr/blob/HEAD/rocclr/device/devkernel.cpp
    - https://pypi.org/project/triton/
  example:
    - ':1:devkernel.cpp :399 : Unknown Kernel arg metadata: hidden_block_count_x'
    - 'RuntimeError: libamdhip64 version 5.7.0 is not supported!'
  near_miss: 'libamdhip64 version is: 6.4.0'
