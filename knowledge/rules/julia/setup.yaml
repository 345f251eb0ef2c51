# Julia's GPU packages as they look for a driver and a device.

- id: julia-no-cuda-driver
  kind: no-device
  weight: 45
  match:
    - 'CUDA driver not (?:found|functional)'
    - 'UndefVarError: .?libcuda.? not defined'
    - 'Could not find the CUDA driver library'
    - 'CUDA(?:drv|native)?\.jl (?:did not successfully initialize|failed to initialize)'
    - 'AssertionError: CUDA\.functional\('
    - 'could not load library "(?:libcuda|nvcuda)(?:\.\w+)*"'
    - 'could not load symbol "cu(?:Init|DriverGetVersion)"'
    - 'Cannot use the CUDA stub libraries|Building against CUDA driver stubs'
    - 'Could not find CUDA driver library|CUDA driver library cannot be found \(specify'
    - 'Initializing CUDA driver failed'
    - 'AssertionError: (?:CUDA\.)?(?:has_cuda(?:_gpu)?|functional)\('
    - 'Error -1 calling cuDriverGetVersion'
    - 'CUDA(?:drv|native)\.jl is not functional'
    - 'Could not find the ''cuDriverGetVersion'' function'
    - 'Could not load CUDA \(or any compatible\) library'
    - 'ERROR: (?:LoadError: )*Could not find CUDA driver'
  replaces: any-undefined-symbol
  summary: 'the program found no working NVIDIA driver'
  cause: 'The driver is installed apart from the toolkit, and a login node or a container often has none.'
  fixes:
    - 'check that `nvidia-smi` works here; if not, install or update NVIDIA''s driver, and give a container --gpus all'
    - 'in Julia, `CUDA.functional(true)` gives the reason, and JULIA_DEBUG=CUDA_Driver_jll shows where it looked; update CUDA.jl, and on a cluster precompile on a node that has a GPU'
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
    - https://github.com/JuliaGPU/CUDA.jl/issues/1318
    - https://github.com/JuliaGPU/CUDAnative.jl/issues/72
  example:
    - "ERROR: CUDA driver not found"
    - 'ERROR: could not load library "nvcuda"'
    - "ERROR: could not load symbol \"cuDriverGetVersion\":\n/opt/julia/bin/julia: undefined symbol: cuDriverGetVersion"
    - 'ERROR: LoadError: Initializing CUDA driver failed: no CUDA hardware available (code 100).'
    - 'LoadError: Error -1 calling cuDriverGetVersion'
    - 'ERROR: CUDAdrv.jl is not functional'
    - 'ERROR: LoadError: Could not find CUDA driver'
  near_miss: "CUDA driver 12.4"

- id: julia-driver-too-old
  kind: driver-mismatch
  match:
    - 'CUDA(?:drv|native)?\.jl (?:requires an|only supports) NVIDIA drivers? for CUDA'
    - 'You are using CUDA (?:toolkit )?\S+ with a driver (?:that only supports up to|for) '
    - 'CUDA(?:native)?\.jl only supports CUDA \S+ or higher \(your toolkit'
    - 'None of the available CUDA artifacts is compatible with your driver'
    - 'could not load symbol "cu(?:Ctx|Device|Event|Func|Get|Graph|Kernel|Launch|Library|Link|Mem|Module|Occupancy|Pointer|Stream)\w+"'
    - 'ccall: could not find function cu(?!Init|DriverGet)[A-Z]\w+ in library \S*(?:libcuda|nvcuda)'
  replaces: any-undefined-symbol
  summary: the NVIDIA driver or the toolkit is too old for this CUDA.jl
  cause: Each release of CUDA.jl drops the oldest drivers.
  fixes: update the driver, or install an older CUDA.jl; `CUDA.reset_runtime_version!()` lets it choose a toolkit that suits the driver
  sources: https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/CUDACore/src/initialization.jl
  example:
    - "┌ Error: This version of CUDA.jl requires an NVIDIA driver for CUDA 12.x or higher (yours only supports up to CUDA 11.4.0)"
    - 'ERROR: None of the available CUDA artifacts is compatible with your driver (for CUDA 9.0).'
    - 'ERROR: could not load symbol "cuMemAllocAsync":'
  near_miss:
    - "CUDA.jl uses the NVIDIA driver for CUDA 12.4"
    - "ERROR: could not load symbol \"cuPrintf\":\nlibmy.so: undefined symbol: cuPrintf"

- id: julia-gpu-not-supported
  kind: arch-mismatch
  weight: 52
  match:
    - 'Device capability v?[\d.]+ not supported by available toolchain'
    - 'GPU \(compute capability [\d.]+\) is not supported by CUDA'
    - 'Compute capability \S+ is not supported by (?:CUDA|ptxas|LLVM)'
    - 'CUDA\.jl requires (?:compute capability|PTX [\d.]+, which is not supported)'
    - 'GPU (?:\(compute capability [\d.]+\) is not supported on CUDA|with capability v?[\d.]+ is not supported by)'
    - 'does not meet the minimal required compute capability'
    - 'toolchain does not support any (?:device|PTX)|does not support any compatible device'
    - 'Requested (?:PTX ISA|compute capability) \S+ is not supported by'
    - 'Navi 3 \(\S+ requires Julia'
    - 'CUDA\.jl requires (?:a )?PTX ISA'
    - 'No support for requested device or software \(compute'
  summary: this CUDA.jl, its toolkit or Julia's LLVM cannot compile for the GPU
  cause: Each supports a range of GPUs. CUDA 13 dropped Maxwell, Pascal and Volta.
  fixes:
    - for an old GPU, select an older toolkit with `CUDA.set_runtime_version!(v"12.9")`, or install an older CUDA.jl
    - for a new GPU, update Julia, CUDA.jl and the driver
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/CUDACore/lib/cudadrv/state.jl
    - https://github.com/JuliaGPU/CUDAnative.jl/issues/351
  example:
    - "ERROR: Device capability v1.1.0 not supported by available toolchain"
    - 'ERROR: LoadError: Your toolchain does not support any device capability'
    - 'ERROR: CUDA.jl requires PTX ISA 6.2 or higher'
  near_miss: "Compute capability 8.6 is supported by CUDA 12.6"

- id: julia-driver-does-not-start
  kind: no-device
  confidence: possible
  weight: 36
  match: '\(code #?999, (?:CUDA_)?ERROR_UNKNOWN'
  near: 'cuInit|__init__|InitError|[Ff]ailed to initialize|functional'
  summary: the NVIDIA driver did not start, and did not say why
  cause: After the machine has slept or the driver was updated, its nvidia_uvm module is often stuck or not loaded.
  fixes: reboot, or run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`; `dmesg` may say more
  sources: https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/installation/troubleshooting.md
  example: "ERROR: InitError: CUDA error: unknown error (code 999, ERROR_UNKNOWN)"
  near_miss: "ERROR: CUDA error: unknown error (code 999, ERROR_UNKNOWN)"

- id: julia-gpu-not-functional
  kind: no-device
  confidence: possible
  weight: 24
  match:
    - 'Knet cannot use the GPU'
    - 'Cannot allocate before CuArrays has been initialized|CuArrays\.jl (?:did not successfully|failed to) initialize'
    - 'expected UnionAll, got typeof\(Knet\.CuArray'
    - 'AssertionError: (?:AMDGPU|oneAPI)\.functional\('
    - '(?:┌ Error|LoadError|InitError): (?:Could not initialize CUDA$|Error during initialization of CUDA\.jl)'
    - 'KnetPtr: bad device id|GPU is inactive, please use gpu\('
  summary: no GPU package works in this Julia session
  cause: The GPU package was not loaded, or it found no driver or toolkit when it started, and said little.
  fixes:
    - 'load the package first: `using CUDA, cuDNN`, LuxCUDA, AMDGPU or oneAPI; `CUDA.functional(true)` gives the reason why it does not work'
    - check `nvidia-smi`; give a container --gpus all, and on a cluster ask for a GPU and load the CUDA toolkit's module
  sources:
    - https://github.com/JuliaGPU/CUDAnative.jl/issues/447
    - https://github.com/denizyuret/Knet.jl/issues/540
  example:
    - 'ERROR: Cannot allocate before CuArrays has been initialized'
    - 'ERROR: KnetPtr: bad device id -1.'
  near_miss: '[ Info: CuArrays has been initialized'

- id: julia-amdgpu-has-no-device
  kind: no-device
  weight: 30
  match:
    - 'UndefRefError: access to undefined reference'
    - 'No GPU (?:devices|agents) detected!'
  near: 'default_(?:agent|device)|HSAArray|rebuilding AMDGPU'
  summary: AMDGPU.jl has no default GPU, because ROCm found none or did not start
  cause: ROCm is missing or was not found when the package was built, or the user may not open /dev/kfd.
  fixes:
    - check that `rocminfo` lists the GPU, and join the render and video groups
    - update AMDGPU.jl; for an old release, put ROCm's libraries on LD_LIBRARY_PATH and run `Pkg.build("AMDGPU")`
  sources:
    - https://github.com/JuliaGPU/AMDGPU.jl/issues/43
    - https://github.com/JuliaGPU/AMDGPU.jl/issues/153
  example: "ERROR: UndefRefError: access to undefined reference\n [3] get_default_agent()"
  near_miss: "ERROR: UndefRefError: access to undefined reference\n [3] read_mesh()"

- id: julia-nvml-query-refused
  kind: unsupported-feature
  match: 'NVMLError: (?:Not Supported \(code 3\)|Not Found \(code 6\))'
  summary: NVML cannot answer one of CUDA.jl's questions about this GPU
  cause: Jetson boards, WSL and some consumer GPUs lack many of its queries. Computing on the GPU does not need them.
  fixes: update CUDA.jl, whose newer releases do without the answer; until then leave out the call that asks, such as `CUDA.versioninfo()`
  sources:
    - https://github.com/JuliaGPU/CUDA.jl/issues/2542
    - https://github.com/JuliaGPU/CUDA.jl/issues/348
  example: 'ERROR: NVMLError: Not Supported (code 3)'
  near_miss: 'ERROR: NVMLError: Driver Not Loaded (code 9)'

- id: julia-stays-on-cpu
  kind: no-device
  severity: warning
  match:
    - 'No functional GPU backend found'
    - 'The (?:GPU|CUDA|AMDGPU) function is being called (?:but|despite) .{0,30}(?:is not|not being) accessible'
    - '(?:Info|Warning): CUDA\.functional\(\) == false'
  summary: the program has no GPU package that works, and stays on the CPU
  cause: The GPU package was not loaded, or it found no driver.
  fixes:
    - 'load the package first: `using CUDA, cuDNN`, LuxCUDA, AMDGPU or oneAPI; `CUDA.functional(true)` gives the reason why it does not work'
    - check `nvidia-smi`; give a container --gpus all, and on a cluster ask for a GPU
  sources: https://github.com/LuxDL/MLDataDevices.jl/blob/HEAD/src/internal.jl
  example:
    - '┌ Warning: No functional GPU backend found! Defaulting to CPU.'
    - '[ Info: CUDA.functional() == false. No usable GPU detected'
  near_miss:
    - '[ Info: functional GPU backend found: CUDA'
    - 'if CUDA.functional() == false'

- id: julia-system-not-supported
  kind: unsupported-feature
  match:
    - 'Metal\.jl (?:is (?:only|not) supported (?:on|under)|requires (?:macOS|AIR)|does not support virtualized)'
    - 'Not running Linux, which is the only platform currently supported by the ROCm'
    - '(?:ERROR|Error): Metal is not supported on macOS|Metal library wrapper not available for your platform'
  summary: this Julia GPU package does not run on this system
  cause: Metal.jl needs Apple silicon, a recent macOS and an ARM build of Julia. Old releases of AMDGPU.jl need Linux.
  fixes: update the system, use a native build of Julia, or install a release of the package that supports this system; otherwise use the CPU
  sources: https://github.com/JuliaGPU/Metal.jl/blob/HEAD/src/initialization.jl
  example:
    - '┌ Error: Metal.jl is only supported on Apple Silicon'
    - '┌ Error: Metal library wrapper not available for your platform.'
  near_miss:
    - 'Metal.jl is supported on Apple Silicon'
    - 'Metal is not supported on macOS 10.10, using OpenGL'

- id: julia-amdgpu-cannot-open-gpu
  kind: no-device
  severity: warning
  match:
    - '/dev/kfd is not available\. Cannot use ROCm'
    - 'Warning: HSA initialization failed with code'
  summary: AMDGPU.jl could not start ROCm's runtime
  cause: The amdgpu driver is not loaded, or the user or the container may not open /dev/kfd.
  fixes: check that `rocminfo` lists the GPU; join the render and video groups, and give a container /dev/kfd and /dev/dri
  sources: https://github.com/JuliaGPU/AMDGPU.jl/blob/HEAD/src/AMDGPU.jl
  example: '┌ Warning: /dev/kfd is not available. Cannot use ROCm Runtime.'
  near_miss:
    - '/dev/kfd is available'
    - 'omptarget: HSA initialization failed with code 4104, running on the host'
