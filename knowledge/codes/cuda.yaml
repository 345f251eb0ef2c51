# The CUDA runtime's and driver's error codes, which have shared their numbers since CUDA 10.1.
# Older programs print the numbers from before then. Rows match those themselves, where they cannot mean anything else now.

- api: cuda
  title: CUDA
  called: [CUDA, CUDA driver, CUDA runtime, Cuda]
  numbers:
    - '(?i:cuda) (?:\w+ ){1,2}?with (?:error|status)(?: code)?:? (?<code>2|35|98|\d{3})\b'
    - '[Rr]eturn (?:value|code) (?<code>2|35|46|\d{3}) from .?cuda[A-Z]'
    - 'cudaSuccess\. (?<code>2|\d{3}) vs 0'
    - 'cudaGetDeviceCount\(?\)? returned (?<code>\d+)\b(?! (?:dev|GPU|CUDA))'
    - 'cuda runtime error \((?<code>2|35|\d{3})\)'
    - 'cudaGetDeviceCount\(\).*? Error (?<code>\d+):'
    - '\bcuInit(?:\(0\))?:? (?:err|failed|returned|error)\w*[:= ]+(?:with )?(?:error )?(?:code )?(?<code>\d+)\b'
    - 'cudaError(?:_t)?[ :=(]+(?<code>\d+)\b'
    - '\bcu[A-Z]\w+ returned error (?<code>\d+)'
    - '(?i:cuda)[\w ]{0,20} init\w* failure(?: with error)?:? (?<code>\d+)\b'
    - 'cudaSuccess ?\((?<code>2|3|9|35|\d{3}) vs\. 0\)'
    - '^(?:ERROR: )?cu(?:Module|Mem|Ctx|Launch|Link|Stream|Event|Device)\w*\(\):? (?<code>2|[1-9]\d\d)$'
    - '\bCU Error \((?<code>\d+)\)'
    - '\bcu[A-Z]\w+ returns error code (?<code>\d+)'
    - '(?:\bCUresult(?: error)?|(?i:cuda) error number|Driver API error|\bcu[A-Z]\w+\(\) failed with ret)[ :=]+0{0,3}(?<code>[1-9]\d{0,2})\b'
    - '(?i:cuda) error \(code (?<code>2|35|46)\)'
    - 'CuError\((?:code=)?(?:[\w.]*cudaError_enum\()?(?<code>0x[0-9a-f]+|\d+)'
    - 'THCudaCheck FAIL .{0,300}? error=(?<code>2|35|98|\d{3}) '
    - '\bcuda[A-Z]\w+ failed (?:\w+ ){1,5}with error (?<code>[1-9]\d\d)$'
    - 'CudaAPIError: \[(?<code>\d+)\]'
    - '\[(?<code>\d+)\] Call to cu\w+ results in '
    - 'Cuda failure (?<code>\d+)'
    - '(?i:cuda) (?:runtime |driver )?error \S+:\d+ ''(?<code>[1-9]\d*)'''
    - '(?i:cuda error)(?:! ?| \(err_no=)(?<code>2|35|46|[1-9]\d\d)\b'
    - 'error code = CU(?:DA)?:(?<code>\d+)'
    - '\(code #?(?<code>\d+), (?:CUDA_)?ERROR_'
    - '\bcode=(?<code>[1-9]\d\d) ?\(cudaError'
    - '\bcu(?:da)?[A-Z][a-z]\w+(?:\(.{0,80}\))?:? (?:failed|error|returned)(?: with)?(?: error| status)?(?: code)?[ :=(]+(?<code>2|35|46|98|[1-9]\d\d)\b(?![.,]\d| (?:bytes|ms|dev|GPU))'
    - '(?i:cuda) (?:API |kernel |driver |runtime )?(?i:error|failure)\b.{1,80}?\bcode(?: is)?[ :=]+(?<code>35|[1-9]\d\d)\b'
    - '(?:CUDA ERROR\] |(?i:cuda) call failed with (?:error|code)[ =:]+|API error detected: cu\w+ returned \()(?<code>0x[\da-f]+|2|35|[1-9]\d\d)\b'
    - '\b[Ee]rror:? (?<code>209|7[01]\d) (?:at|in) .{0,80}\.cuh?\b'
    - '(?i:cuda) (?i:error|failure)\W{1,3}status[ :=]+(?<code>1|2|35|46|[1-9]\d\d)\b'
    - '\bcuda(?:Get|PeekAt)LastError(?:\(\))? ?[:=]+ ?(?<code>2|9|35|46|98|[1-9]\d\d)\b(?![.,]\d| ?[mun]?s\b)'
    - '\bcu\w+Synchronize\(\) ?[:=]+ ?(?<code>7[01]\d)$'
    - '^\[\[ [A-Z][^(]{3,80} \(error (?<code>\d+)\) \]\]'
  unless_line: '\bHIP (?:error|failure|runtime)|\bhipError|ROCm error|\[HIP\]|^--[a-z][\w-]+  '
  fixes: 'run the program as `gpuwhy run -- COMMAND`, which names the call and the argument at fault'
  sources: 'https://pypi.org/project/nvidia-cuda-runtime/'
  example:
    - 'LogicError: cuMemAlloc failed: invalid context'
    - "Failed: CUDA runtime error csrc/runtime.hpp:108 '98'"
    - '[804] Call to cuInit results in UNKNOWN_CUDA_ERROR'
    - 'what():  device free failed: invalid device pointer'
    - 'what():  trivial_device_copy D->H: failed: invalid argument'
    - 'cutilSafeCall() Runtime API error : out of memory.'
    - 'Error out of memory at line 380 in file /src/csrc/pythonInterface.cpp'
    - 'Failed to launch add kernel (error code invalid configuration)!'
    - 'CUDA error! 2'
    - CUDA error 700
    - cudaGetDeviceCount returned 35
    - 'RuntimeError: CUDA error: invalid configuration argument'
    - 'cuda runtime error (8) : invalid device function'
    - 'Cuda failure: status=700 in CreateTextureObj at line 12'
    - 'cudaGetLastError() = 209'
    - 'CUDA error 6 at relax.cu:12'
    - '[[ Forward compatibility was attempted on non supported HW (error 804) ]]'
  near_miss: [CUDA error 0, 'Hip Runtime API error: out of memory', 'open: invalid argument', 'chmod /usr/local/cuda-12.1/bin/nvcc: operation not supported']
  codes:
    - [cudaSuccess CUDA_SUCCESS, 0, none, the call worked]
    - [cudaErrorInvalidValue CUDA_ERROR_INVALID_VALUE, 1, bad-api-use, an argument of a CUDA call was out of range,
       {match: ['(?&cuda-call)invalid argument(?! (?:type\b|\W?--?[a-z]))', '(?:\bcu[A-Z]\w+ failed|CUDA error): [Ii]nvalid value', 'Invalid value in cu[A-Z]\w+', '(?:parallel_for|_copy|for_each|reduce|transform|_sort|_scan)\w*:? failed(?: on \w+ step| to synchronize)?\W+(?:\w+: )?invalid argument', 'invalid argument launching kernel', 'trivial_(?:device_)?copy.{0,30}?invalid argument', '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+11(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))', 'FAILED: \d+\(invalid argument\)', '\binvalid argument\W{0,3} (?:at|in) .{0,120}?\.cuh?\b'], fixes: ['check the sizes, the pointers and the direction of the copy; for a launch, check the shared memory and the grid that it asks for', 'if the code is not yours, update it, rebuild it for this GPU and this CUDA version, and try a smaller input', 'run the program as `gpuwhy run -- COMMAND`, which names the call and the argument at fault']}]
    - [cudaErrorMemoryAllocation CUDA_ERROR_OUT_OF_MEMORY, 2, out-of-device-memory, the GPU has too little free memory for an allocation,
       {weight: 40, fixes: ['reduce the batch size, the resolution, the context or the size of the problem, or use a smaller or quantised model', 'see with `nvidia-smi` what else holds GPU memory, and stop it or pick a free GPU with CUDA_VISIBLE_DEVICES; run fewer processes, ranks or threads on each GPU', 'if the GPU has room, the host may lack RAM or pinned memory, above all on Windows and WSL2: use fewer workers and pin_memory=False'], unless_line: '\b(?:INFO|DEBUG)\b.*out of memory errors|out of memory \w+: 0$|(?:continuing with|falling back to) pageable|^WARN.*\bretrying\b|NCCL INFO', match: ['(?&cuda-call)out of memory', 'Error: cuplaErrorMemoryAllocation', 'Error out of memory at line \d+ in file \S*pythonInterface', '(?:Safe|Check)\w*\(\) Runtime API error.{0,100}?out of memory', '^CuTexImage::.{0,40}?out of memory', '^[Ee]rror in [\w ]{1,60}?(?:kernel|im2col|col2im)\w*: out of memory', '\bout of memory.{0,160}?(?:\.cuh?\b|\bcudaMalloc(?!Host))', '(?:parallel_for|_copy|for_each|reduce|transform|sort|scan|device free)\w*:? failed.{0,60}?\bout of memory']}]
    - [cudaErrorInitializationError CUDA_ERROR_NOT_INITIALIZED, 3, no-device, 'CUDA could not start, or was used before cuInit or in a forked child',
       {confidence: possible, match: '(?&cuda-call)initialization error', fixes: ['in a child process, use the spawn start method, or touch CUDA only after the fork', 'check the driver and the devices with `nvidia-smi` and `gpuwhy doctor`; reboot, or reinstall the driver; an NVSwitch machine needs nvidia-fabricmanager']}]
    - [cudaErrorCudartUnloading CUDA_ERROR_DEINITIALIZED, 4, load-order, CUDA was called while the process was exiting,
       'free GPU objects before main returns, not in the destructors of globals',
       {role: consequence, match: driver shutting down}]
    - [cudaErrorProfilerDisabled CUDA_ERROR_PROFILER_DISABLED, 5, bad-api-use, profiling is off because an external profiler is attached,
       'run without the external profiler, or drop the profiler calls',
       {match: 'profiler disabled while using external profiling tool'}]
    - [cudaErrorProfilerNotInitialized CUDA_ERROR_PROFILER_NOT_INITIALIZED, 6, bad-api-use, the profiler was used before it was set up,
       'drop the call, as current toolkits need no set-up',
       {match: 'profiler not initialized: call cudaProfilerInitialize\(\)'}]
    - [cudaErrorProfilerAlreadyStarted CUDA_ERROR_PROFILER_ALREADY_STARTED, 7, bad-api-use, the profiler was started twice,
       pair each cudaProfilerStart with one cudaProfilerStop,
       {match: '(?&cuda-call)profiler already started'}]
    - [cudaErrorProfilerAlreadyStopped CUDA_ERROR_PROFILER_ALREADY_STOPPED, 8, bad-api-use, the profiler was stopped twice,
       pair each cudaProfilerStart with one cudaProfilerStop,
       {match: '(?&cuda-call)profiler already stopped'}]
    - [cudaErrorInvalidConfiguration, 9, bad-launch, 'a launch had an empty grid, or a grid or block beyond the limits of the GPU',
       {weight: 40, match: [invalid configuration argument, 'launch\b.{0,20}: invalid configuration', 'error code invalid configuration'], fixes: ["keep threads per block at 1024 or less, the grid's y and z at 65535 or less, and every size above 0", 'in a framework, look for an empty tensor, or split a very large batch']}]
    - [cudaErrorInvalidPitchValue, 12, bad-api-use, 'a pitch is too large, or smaller than the row',
       'pass the pitch that cudaMallocPitch returned, in bytes', {match: invalid pitch argument}]
    - [cudaErrorInvalidSymbol, 13, arch-mismatch, 'a device variable was not found, mostly because the program has no code for this GPU',
       {confidence: possible, match: invalid device symbol, fixes: ['rebuild for this GPU''s compute capability (`nvidia-smi --query-gpu=compute_cap --format=csv`): set -gencode or -arch in the Makefile, CMAKE_CUDA_ARCHITECTURES, CUDA_ARCH_BIN or TORCH_CUDA_ARCH_LIST, with a toolkit new enough for it', 'in code from before CUDA 5, pass the __device__ variable itself to cudaMemcpyToSymbol, not its name or address']}]
    - [cudaErrorInvalidHostPointer, 16, host-pointer, a host pointer is not one that CUDA knows,
       pass memory from cudaMallocHost or cudaHostRegister,
       {match: '(?&cuda-call)invalid host pointer'}]
    - [cudaErrorInvalidDevicePointer, 17, host-pointer, a pointer is not one to device memory,
       pass the pointer that cudaMalloc returned,
       {match: '(?:(?i:cuda)(?!/|:\d|-[\d.]+/)|\bcu[A-Z]\w+|GPUassert|GPUEngine|gpuErrchk|GPU (?:kernel )?[Ee]rror|Gpu API call|\.cuh?\b|device free failed).{0,160}?\binvalid device pointer'}]
    - [cudaErrorInvalidTexture, 18, arch-mismatch, 'a texture reference was not found, mostly because the program has no code for this GPU',
       {confidence: possible, match: invalid texture reference, fixes: ['rebuild for this GPU''s compute capability (`nvidia-smi --query-gpu=compute_cap --format=csv`): set -gencode or -arch in the Makefile, CMAKE_CUDA_ARCHITECTURES, CUDA_ARCH_BIN or TORCH_CUDA_ARCH_LIST, with a toolkit new enough for it', 'otherwise check that the texture is declared in the file that binds it; texture objects replace references']}]
    - [cudaErrorInvalidTextureBinding, 19, bad-api-use, the texture is bound to nothing,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: texture is not bound to a pointer}]
    - [cudaErrorInvalidChannelDescriptor, 20, bad-api-use, the channel format is not one that CUDA has,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: invalid channel descriptor}]
    - [cudaErrorInvalidMemcpyDirection, 21, bad-api-use, the direction of a copy is not valid, pass cudaMemcpyDefault,
       {match: invalid copy direction for memcpy}]
    - [cudaErrorAddressOfConstant, 22, bad-api-use, 'the address of a constant was taken, which early CUDA forbade',
       use cudaGetSymbolAddress,
       {match: '(?&cuda-call)invalid address of constant'}]
    - [cudaErrorTextureFetchFailed, 23, bad-api-use, a texture fetch failed in the old emulation mode,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: '(?&cuda-call)fetch from texture failed'}]
    - [cudaErrorTextureNotBound, 24, bad-api-use, an unbound texture was read in the old emulation mode,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: 'cannot fetch from a texture that is not bound'}]
    - [cudaErrorSynchronizationError, 25, missing-sync, a barrier was misused in the old emulation mode,
       have every thread of the block reach __syncthreads,
       {match: 'incorrect use of __syncthreads\(\)'}]
    - [cudaErrorInvalidFilterSetting, 26, bad-api-use, linear filtering was asked of a texture that is not float,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: linear filtering not supported for non-float type}]
    - [cudaErrorInvalidNormSetting, 27, bad-api-use, this format cannot be read as a normalised float,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: read as normalized float not supported}]
    - [cudaErrorMixedDeviceExecution, 28, bad-api-use, emulated and real device code were mixed, rebuild without emulation,
       {match: 'device emulation mode and device execution mode cannot be mixed'}]
    - [cudaErrorNotYetImplemented, 31, unsupported-feature, the call is not implemented,
       'update the NVIDIA driver, or use a build made with an older CUDA toolkit; `nvidia-smi` shows the newest CUDA that the driver supports',
       {match: '(?&cuda-call)feature not yet implemented'}]
    - [cudaErrorMemoryValueTooLarge, 32, bad-api-use, an emulated pointer does not fit 32 bits, rebuild without emulation,
       {match: 'memory size or pointer value too large to fit in 32 bit'}]
    - [cudaErrorStubLibrary CUDA_ERROR_STUB_LIBRARY, 34, library-conflict, the toolkit's stub libcuda.so was loaded in place of the driver,
       {weight: 55, match: CUDA driver is a stub library, fixes: ["take the toolkit's `stubs` folder off LD_LIBRARY_PATH and out of /etc/ld.so.conf.d, as it is only for linking", 'in a container, start it with `--gpus all`']}]
    - [cudaErrorInsufficientDriver, 35, driver-mismatch, 'the NVIDIA driver is older than the CUDA runtime needs, or is absent',
       {weight: 50, match: CUDA driver version is insufficient, fixes: ['update the NVIDIA driver, or use a build made with an older CUDA toolkit; `nvidia-smi` shows the newest CUDA that the driver supports', 'if `nvidia-smi` does not work, install the driver; in a container, start it with `--gpus all`', 'a machine without an NVIDIA GPU needs the CPU, ROCm or XPU build of the package']}]
    - [cudaErrorCallRequiresNewerDriver CUDA_ERROR_CALL_REQUIRES_NEWER_DRIVER, 36, driver-mismatch, this call needs a newer driver,
       'update the NVIDIA driver, or use a build made with an older CUDA toolkit; `nvidia-smi` shows the newest CUDA that the driver supports',
       {weight: 50, match: API call is not supported in the installed CUDA driver}]
    - [cudaErrorInvalidSurface, 37, bad-api-use, the surface is not valid,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: '(?&cuda-call)invalid surface reference'}]
    - [cudaErrorDuplicateVariableName, 43, bad-api-use, two device variables have one name, 'rename one, or make it static',
       {match: 'duplicate global variable looked up by string name'}]
    - [cudaErrorDuplicateTextureName, 44, bad-api-use, two textures have one name, rename one,
       {match: 'duplicate texture looked up by string name'}]
    - [cudaErrorDuplicateSurfaceName, 45, bad-api-use, two surfaces have one name, rename one,
       {match: 'duplicate surface looked up by string name'}]
    - [cudaErrorDevicesUnavailable CUDA_ERROR_DEVICE_UNAVAILABLE, 46, no-device, 'the GPU is held by another process in exclusive mode, or is unusable',
       {weight: 45, match: '(?i:CUDA)-capable device\S* (?:is/)?are busy or unavailable', fixes: ['see who holds it with `nvidia-smi`; pick another with CUDA_VISIBLE_DEVICES, or leave the exclusive compute mode with `sudo nvidia-smi -c DEFAULT`', "if nobody holds it, check a vGPU's licence and `sudo dmesg`, then reboot or reinstall the driver", 'on Windows and WSL2, do not share CUDA tensors between processes; if it began with an update of Windows or its driver, update again or roll back']}]
    - [cudaErrorIncompatibleDriverContext, 49, bad-api-use, the current driver context does not suit the runtime,
       'use the primary context, from cuDevicePrimaryCtxRetain', {match: incompatible driver context}]
    - [cudaErrorMissingConfiguration, 52, bad-launch, a kernel was called with no launch configuration,
       'launch it with <<<grid, block>>>', {match: '__global__ function call is not configured'}]
    - [cudaErrorPriorLaunchFailure, 53, device-fault, an earlier launch had failed,
       'run the program as `gpuwhy run -- COMMAND` or under `compute-sanitizer` to find the kernel, and check its indices, bounds and pointers',
       {role: consequence, weight: 30, match: unspecified launch failure in prior launch}]
    - [cudaErrorLaunchMaxDepthExceeded, 65, bad-launch, kernels launch kernels too deeply, nest fewer launches,
       {match: launch would exceed maximum depth of nested launches}]
    - [cudaErrorLaunchFileScopedTex, 66, unsupported-feature, a kernel launched from the device uses a file-scope texture,
       use texture objects,
       {match: 'launch failed because kernel uses unsupported, file-scoped textures'}]
    - [cudaErrorLaunchFileScopedSurf, 67, unsupported-feature, a kernel launched from the device uses a file-scope surface,
       use surface objects,
       {match: 'launch failed because kernel uses unsupported, file-scoped surfaces'}]
    - [cudaErrorSyncDepthExceeded, 68, bad-launch, a kernel waited for its children at too great a depth,
       raise cudaLimitDevRuntimeSyncDepth,
       {match: 'cudaDeviceSynchronize failed because caller''s grid depth'}]
    - [cudaErrorLaunchPendingCountExceeded, 69, bad-launch, too many launches from the device are pending,
       raise cudaLimitDevRuntimePendingLaunchCount, {weight: 30, match: launch would exceed cudaLimitDevRuntimePendingLaunchCount}]
    - [cudaErrorInvalidDeviceFunction, 98, arch-mismatch, 'the kernel was not compiled for this GPU, or was built with another CUDA than it runs with',
       {weight: 40, match: [invalid device function, '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+8(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))', '(?:cudaSuccess ?|cuda runtime error )\(8\b'], fixes: ['install a build that supports this GPU, or rebuild for its compute capability (`nvidia-smi --query-gpu=compute_cap --format=csv`) with nvcc -arch or -gencode, CUDA_ARCH, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST', 'for an extension, delete its build folder and rebuild it with an nvcc of the same CUDA version as the framework', 'on an AMD GPU, build with its gfx name in GPU_TARGETS (AMDGPU_TARGETS), or set HSA_OVERRIDE_GFX_VERSION to a close relative']}]
    - [cudaErrorNoDevice CUDA_ERROR_NO_DEVICE, 100, no-device, the driver shows this process no GPU,
       {weight: 40, match: ['(?i)no CUDA.capable devices? (?:is |was |were )?(?:detected|available|found)', 'cuInit failed: no device', '(?:cudaSuccess ?|cuda runtime error )\(38\b', '(?:(?i:cuda) (?i:error|failure)\b(?:.{1,80}?\bcode)?|cudaGetDeviceCount returned)[ :=]+38\b(?![.,]\d)'], fixes: ['check that `nvidia-smi` lists one, and that CUDA_VISIBLE_DEVICES is unset or names it', 'in a container use `--gpus all`, and in a batch job ask for a GPU (--gres=gpu:1)', 'if `nvidia-smi` fails too, reboot, or reinstall the NVIDIA driver', 'in WSL2, put /usr/lib/wsl/lib first on LD_LIBRARY_PATH, as a Linux driver''s libcuda sees no GPU there']}]
    - [cudaErrorInvalidDevice CUDA_ERROR_INVALID_DEVICE, 101, no-device, the program asked for a GPU number that it cannot see,
       {weight: 45, match: ['[Ii]nvalid device ordinal', '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+10(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))'], fixes: ['use an index below the count from `nvidia-smi -L`; CUDA_VISIBLE_DEVICES renumbers the GPUs from 0, so with one GPU the id is 0', 'load a checkpoint from another machine with map_location', start no more processes on a node (--nproc_per_node) than it has GPUs]}]
    - [cudaErrorDeviceNotLicensed CUDA_ERROR_DEVICE_NOT_LICENSED, 102, no-device, the virtual GPU has no licence,
       'check the licence in `nvidia-smi -q`, and restart nvidia-gridd',
       {weight: 45, match: device doesn't have valid Grid license}]
    - [cudaErrorSoftwareValidityNotEstablished, 103, driver-mismatch, the driver or the runtime failed its self-test,
       reinstall the driver,
       {match: '(?&cuda-call)integrity checks failed'}]
    - [cudaErrorStartupFailure, 127, driver-mismatch, the runtime could not start,
       'check the driver and the devices with `nvidia-smi` and `gpuwhy doctor`', {match: startup failure in cuda runtime}]
    - [cudaErrorInvalidKernelImage CUDA_ERROR_INVALID_IMAGE, 200, arch-mismatch, the module is not valid device code for this GPU and driver,
       {weight: 35, match: device kernel image is invalid, fixes: ['install a build that supports this GPU, or rebuild for its architecture (`nvidia-smi --query-gpu=compute_cap --format=csv`) with nvcc -arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST', 'update the NVIDIA driver, or use a build made with an older CUDA toolkit; `nvidia-smi` shows the newest CUDA that the driver supports']}]
    - [cudaErrorDeviceUninitialized CUDA_ERROR_INVALID_CONTEXT, 201, bad-api-use, the calling thread has no valid CUDA context,
       'make the context current in this thread (cudaSetDevice, cuCtxSetCurrent, or push in PyCUDA) before the call',
       {match: [invalid device context, 'CUDA error: Invalid context|Invalid context in cu[A-Z]|\bcu[A-Z]\w+ failed: invalid context']}]
    - [CUDA_ERROR_CONTEXT_ALREADY_CURRENT, 202, bad-api-use, the context was already current, drop the second push]
    - [cudaErrorMapBufferObjectFailed CUDA_ERROR_MAP_FAILED, 205, bad-api-use, a graphics buffer or IPC handle could not be mapped,
       check that both sides use the same GPU, {match: mapping of buffer object failed}]
    - [cudaErrorUnmapBufferObjectFailed CUDA_ERROR_UNMAP_FAILED, 206, bad-api-use, a buffer could not be unmapped,
       'map each graphics resource once before use, and unmap it once afterwards', {match: unmapping of buffer object failed}]
    - [cudaErrorArrayIsMapped CUDA_ERROR_ARRAY_IS_MAPPED, 207, bad-api-use, an array was destroyed while mapped,
       'map each graphics resource once before use, and unmap it once afterwards',
       {match: '(?&cuda-call)array is mapped'}]
    - [cudaErrorAlreadyMapped CUDA_ERROR_ALREADY_MAPPED, 208, bad-api-use, the resource is already mapped,
       'map each graphics resource once before use, and unmap it once afterwards',
       {match: '(?&cuda-call)resource already mapped'}]
    - [cudaErrorNoKernelImageForDevice CUDA_ERROR_NO_BINARY_FOR_GPU, 209, arch-mismatch, the program holds no code for this GPU's architecture,
       {weight: 48, fixes: ['rebuild for its compute capability (`nvidia-smi --query-gpu=compute_cap --format=csv`) with nvcc -arch=sm_XX or -gencode, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST', 'or reinstall in a build that has this GPU: upgrade for a new card (RTX 50 needs CUDA 12.8, cu128), and downgrade to an older release for one that was dropped'], match: ['no kernel image (?:is )?avail', no binary for GPU, '(?:cudaSuccess ?|cuda runtime error )\(48\b', '(?i:cuda) (?i:error|failure)\b(?:.{1,80}?\bcode)?[ :=]+48\b(?![.,]\d)']}]
    - [cudaErrorAlreadyAcquired CUDA_ERROR_ALREADY_ACQUIRED, 210, bad-api-use, the resource is already acquired,
       'map each graphics resource once before use, and unmap it once afterwards',
       {match: '(?&cuda-call)resource already acquired'}]
    - [cudaErrorNotMapped CUDA_ERROR_NOT_MAPPED, 211, bad-api-use, the resource is not mapped,
       'map each graphics resource once before use, and unmap it once afterwards',
       {match: '(?&cuda-call)resource not mapped'}]
    - [cudaErrorNotMappedAsArray CUDA_ERROR_NOT_MAPPED_AS_ARRAY, 212, bad-api-use, the resource is not mapped as an array,
       use cudaGraphicsResourceGetMappedPointer for a buffer,
       {match: '(?&cuda-call)resource not mapped as array'}]
    - [cudaErrorNotMappedAsPointer CUDA_ERROR_NOT_MAPPED_AS_POINTER, 213, bad-api-use, the resource is not mapped as a pointer,
       use cudaGraphicsSubResourceGetMappedArray for a texture,
       {match: '(?&cuda-call)resource not mapped as pointer'}]
    - [cudaErrorECCUncorrectable CUDA_ERROR_ECC_UNCORRECTABLE, 214, hardware, the GPU's memory had an error that ECC could not correct,
       'drain the node and reset the GPU with `sudo nvidia-smi -r`; check `nvidia-smi -q -d ECC,ROW_REMAPPER`, and replace the card if it recurs',
       {weight: 60, match: uncorrectable ECC error encountered}]
    - [cudaErrorUnsupportedLimit CUDA_ERROR_UNSUPPORTED_LIMIT, 215, unsupported-feature, this GPU has no such limit to set,
       drop the cudaDeviceSetLimit call, {match: limit is not supported on this architecture}]
    - [cudaErrorDeviceAlreadyInUse CUDA_ERROR_CONTEXT_ALREADY_IN_USE, 216, no-device, another thread holds the GPU exclusively,
       'allow sharing with `sudo nvidia-smi -c DEFAULT`', {match: exclusive-thread device already in use by a different thread}]
    - [cudaErrorPeerAccessUnsupported CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, 217, unsupported-feature, these two GPUs cannot reach each other's memory,
       'check `nvidia-smi topo -p2p r`, and copy through the host; for NCCL, set NCCL_P2P_DISABLE=1',
       {weight: 45, match: peer access is not supported between these two devices}]
    - [cudaErrorInvalidPtx CUDA_ERROR_INVALID_PTX, 218, kernel-build, the driver could not compile the program's PTX,
       "rebuild for this GPU's architecture, or update the driver; CUDA_LOG_FILE=stderr shows the compiler's message",
       {weight: 30, match: a PTX JIT compilation failed}]
    - [cudaErrorInvalidGraphicsContext CUDA_ERROR_INVALID_GRAPHICS_CONTEXT, 219, bad-api-use, the OpenGL or DirectX context is not on this NVIDIA GPU,
       'create it there; on a laptop, set __NV_PRIME_RENDER_OFFLOAD=1 __GLX_VENDOR_LIBRARY_NAME=nvidia',
       {match: invalid OpenGL or DirectX context}]
    - [cudaErrorNvlinkUncorrectable CUDA_ERROR_NVLINK_UNCORRECTABLE, 220, hardware, an NVLink had an error that could not be corrected,
       'reset the GPUs or reboot, and check the links with `nvidia-smi nvlink -e`; if it recurs, have the hardware reseated or replaced',
       {weight: 60, match: uncorrectable NVLink error}]
    - [cudaErrorJitCompilerNotFound CUDA_ERROR_JIT_COMPILER_NOT_FOUND, 221, library-missing, "the driver's PTX compiler, libnvidia-ptxjitcompiler, is missing",
       'reinstall the driver, or mount that library into the container', {weight: 45, match: PTX JIT compiler library not found}]
    - [cudaErrorUnsupportedPtxVersion CUDA_ERROR_UNSUPPORTED_PTX_VERSION, 222, driver-mismatch, the PTX comes from a toolkit newer than the driver,
       'update the driver, or rebuild with an older CUDA toolkit or with machine code for this GPU (-arch=native)',
       {weight: 50, match: PTX was compiled with an unsupported toolchain}]
    - [cudaErrorJitCompilationDisabled CUDA_ERROR_JIT_COMPILATION_DISABLED, 223, arch-mismatch, 'the program has only PTX for this GPU, and compiling it is turned off',
       'unset CUDA_DISABLE_PTX_JIT, or rebuild for this GPU', {match: PTX JIT compilation was disabled}]
    - [cudaErrorUnsupportedExecAffinity CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY, 224, unsupported-feature, this GPU has no such execution affinity,
       create the context without it,
       {match: 'the provided execution affinity is not supported'}]
    - [cudaErrorUnsupportedDevSideSync CUDA_ERROR_UNSUPPORTED_DEVSIDE_SYNC, 225, unsupported-feature, 'device code calls cudaDeviceSynchronize, which this GPU does not allow',
       use a tail launch (cudaStreamTailLaunch) in its place,
       {match: the provided PTX contains unsupported call to cudaDeviceSynchronize}]
    - [cudaErrorContained CUDA_ERROR_CONTAINED, 226, device-fault, 'a kernel made a bad access to a peer GPU over NVLink, or the hardware failed',
       'read the Xid in `sudo dmesg | grep -i xid`; reset the GPU or reboot, and have the hardware checked or replaced if it recurs',
       {weight: 30, match: Invalid access of peer GPU memory over nvlink or a hardware error}]
    - [cudaErrorInvalidSource CUDA_ERROR_INVALID_SOURCE, 300, arch-mismatch, the device code is not valid for this GPU and driver,
       {fixes: ['install a build that supports this GPU, or rebuild for its architecture (`nvidia-smi --query-gpu=compute_cap --format=csv`) with nvcc -arch, CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST', 'update the NVIDIA driver, or use a build made with an older CUDA toolkit; `nvidia-smi` shows the newest CUDA that the driver supports']}]
    - [cudaErrorFileNotFound CUDA_ERROR_FILE_NOT_FOUND, 301, bad-api-use, the module's file was not found,
       check the path given to cuModuleLoad, {match: ['Cuda\w*Exception: \W?ErrorFileNotFound\b', '(?i:cuda) error: file not found$']}]
    - [cudaErrorSharedObjectSymbolNotFound CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND, 302, library-conflict, a symbol of a shared object could not be resolved,
       'make sure that all CUDA libraries come from one release: try with `unset LD_LIBRARY_PATH`, and see `gpuwhy doctor`',
       {match: shared object symbol not found}]
    - [cudaErrorSharedObjectInitFailed CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, 303, library-missing, "a shared object, mostly the driver's own, could not start",
       'check the driver and the devices with `nvidia-smi` and `gpuwhy doctor`', {match: shared object initialization failed}]
    - [cudaErrorOperatingSystem CUDA_ERROR_OPERATING_SYSTEM, 304, no-device, a system call that CUDA needs was refused,
       'check the sandbox (seccomp, AppArmor, a systemd unit), `ulimit -l`, and access to /dev/nvidia*; after a driver update, reboot',
       {match: [OS call failed or operation not supported on this OS, 'Cuda\w*Exception: \W?ErrorOperatingSystem\b']}]
    - [cudaErrorInvalidResourceHandle CUDA_ERROR_INVALID_HANDLE, 400, bad-api-use, 'a stream, event or kernel was destroyed, or belongs to another context or GPU',
       {weight: 30, match: [invalid resource handle, '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+33(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))'], fixes: ['make the context or device that created it current in this thread (cudaSetDevice, or push and pop in PyCUDA); let only one library create contexts', 'on Windows and WSL2, do not pass CUDA tensors between processes']}]
    - [cudaErrorIllegalState CUDA_ERROR_ILLEGAL_STATE, 401, bad-api-use, the object is in the wrong state for this call,
       'run the program as `gpuwhy run -- COMMAND`, which names the call and the argument at fault',
       {match: the operation cannot be performed in the present state}]
    - [cudaErrorLossyQuery CUDA_ERROR_LOSSY_QUERY, 402, bad-api-use, the query would leave out information,
       use the newer form of the call,
       {match: 'attempted introspection would be semantically lossy'}]
    - [cudaErrorSymbolNotFound CUDA_ERROR_NOT_FOUND, 500, arch-mismatch, 'a kernel or a device variable is not in the code that was loaded for this GPU',
       {confidence: possible, match: named symbol not found, fixes: ['rebuild for this GPU''s compute capability (`nvidia-smi --query-gpu=compute_cap --format=csv`): set -gencode or -arch in the Makefile, CMAKE_CUDA_ARCHITECTURES, CUDA_ARCH_BIN or TORCH_CUDA_ARCH_LIST, with a toolkit new enough for it', 'or install a build that supports this GPU, and update the driver', 'if you look a kernel up by name, check the spelling, and declare it extern "C"']}]
    - [cudaErrorNotReady CUDA_ERROR_NOT_READY, 600, none, 'the work is not finished yet, which is no failure']
    - [cudaErrorIllegalAddress CUDA_ERROR_ILLEGAL_ADDRESS, 700, device-fault, 'a kernel used an address that it may not, and the error surfaced at a later call',
       {weight: 28, match: [an illegal memory access was, '(?:cudaSuccess ?|cuda runtime error )\(77\b', '\bcuda\w+ returned error code 77\b', '(?i:cuda) (?i:error|failure)\b(?:.{1,80}?\bcode)?[ :=]+77\b(?![.,]\d)', '(?i:cuda).{0,80}?illegal memory access'], fixes: ['run the program as `gpuwhy run -- COMMAND` or under `compute-sanitizer` to find the kernel, and check its indices, bounds and pointers', 'with CUDA_LAUNCH_BLOCKING=1 the error is raised at the launch that caused it; check that all inputs are on the same GPU', 'if the same work fails only now and then, undo any overclock, and update the program and the driver']}]
    - [cudaErrorLaunchOutOfResources CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, 701, bad-launch, the block needs more registers or shared memory than the GPU has,
       'launch fewer threads per block (512 or 256 in place of 1024), build without -G, or cap the registers with __launch_bounds__ or -maxrregcount',
       {weight: 45, match: [too many resources requested for launch, '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+7(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))', Launch out of resources]}]
    - [cudaErrorLaunchTimeout CUDA_ERROR_LAUNCH_TIMEOUT, 702, timeout, a kernel ran for longer than the display's watchdog allows,
       'split the work into shorter kernels, as with a smaller batch, or use a GPU that drives no display (on Linux, stop X); on Windows, raise TdrDelay; if it strikes at random, undo any overclock',
       {weight: 45, match: [the launch timed out and was terminated, '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+6(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))']}]
    - [cudaErrorLaunchIncompatibleTexturing CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, 703, bad-launch, the launch mixes texturing modes,
       'check the format, the filter and the binding of the texture or surface; texture objects replace references',
       {match: 'launch uses incompatible texturing mode'}]
    - [cudaErrorPeerAccessAlreadyEnabled CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED, 704, bad-api-use, peer access was already on,
       'ignore this code, and clear it with cudaGetLastError', {severity: warning, match: peer access is already enabled}]
    - [cudaErrorPeerAccessNotEnabled CUDA_ERROR_PEER_ACCESS_NOT_ENABLED, 705, bad-api-use, peer access was never turned on,
       call cudaDeviceEnablePeerAccess first, {match: peer access has not been enabled}]
    - [cudaErrorSetOnActiveProcess CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, 708, load-order, device flags were set after CUDA had started,
       call cudaSetDeviceFlags (in CUDA 3 also cudaSetDevice) before any other CUDA call, {match: [cannot set while device is active in this process, setting the device when a process is active is not allowed]}]
    - [cudaErrorContextIsDestroyed CUDA_ERROR_CONTEXT_IS_DESTROYED, 709, bad-api-use, the context had been destroyed,
       'release GPU objects before their context, and do not reset the device while another library uses it',
       {match: '(?&cuda-call)context is destroyed'}]
    - [cudaErrorAssert CUDA_ERROR_ASSERT, 710, device-assert, 'an assertion failed in a kernel, mostly on an index or a label out of range',
       {weight: 32, match: [device-side assert triggered, '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+59(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))', '(?:cudaSuccess ?|cuda runtime error )\(59\b'], fixes: ['check that labels are below the number of classes, and that indices and token ids fit their tables', 'run once on the CPU, or with CUDA_LAUNCH_BLOCKING=1, to see the operation and its message']}]
    - [cudaErrorTooManyPeers CUDA_ERROR_TOO_MANY_PEERS, 711, unsupported-feature, a GPU has too many peers,
       'enable peer access to eight GPUs at most; for NCCL, set NCCL_P2P_DISABLE=1',
       {weight: 45, match: peer mapping resources exhausted}]
    - [cudaErrorHostMemoryAlreadyRegistered CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, 712, bad-api-use, the host range is already pinned,
       register each range once, {match: part or all of the requested memory range is already mapped}]
    - [cudaErrorHostMemoryNotRegistered CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED, 713, bad-api-use, the host range was never pinned,
       unregister only what cudaHostRegister took, {match: pointer does not correspond to a registered memory region}]
    - [cudaErrorHardwareStackError CUDA_ERROR_HARDWARE_STACK_ERROR, 714, stack-overflow, a kernel overran or corrupted its call stack,
       'raise the stack size with cudaDeviceSetLimit(cudaLimitStackSize, ...), or remove the recursion',
       {weight: 35, match: hardware stack error}]
    - [cudaErrorIllegalInstruction CUDA_ERROR_ILLEGAL_INSTRUCTION, 715, device-fault, a kernel ran an illegal instruction,
       {weight: 28, match: an illegal instruction was encountered, fixes: ['run the program as `gpuwhy run -- COMMAND` or under `compute-sanitizer` to find the kernel, and check its indices, bounds and pointers', 'if the code is not yours, update it or turn its fused kernels off, as they may not suit this GPU', 'if it strikes at random in unrelated kernels, undo any overclock, update the driver, and look for an Xid in `sudo dmesg`']}]
    - [cudaErrorMisalignedAddress CUDA_ERROR_MISALIGNED_ADDRESS, 716, misaligned, a kernel used an address that is no multiple of the size of the access,
       {weight: 35, match: ['(?&cuda-call)[Mm]isaligned address', '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+74(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))', 'Cuda\w*Exception: \W?ErrorMisalignedAddress\b'], fixes: ['look for a pointer cast to a wider type such as float4, and align it; in a framework, pass a fresh contiguous copy', 'if the code is not yours, update it and the framework, rebuild extensions for this GPU, and try another batch or input size', 'run the program as `gpuwhy run -- COMMAND` or under `compute-sanitizer` to find the kernel, and check its indices, bounds and pointers']}]
    - [cudaErrorInvalidAddressSpace CUDA_ERROR_INVALID_ADDRESS_SPACE, 717, device-fault, 'a kernel used an instruction, such as an atomic, on the wrong kind of memory',
       'run the program as `gpuwhy run -- COMMAND` or under `compute-sanitizer` to find the kernel, and check its indices, bounds and pointers',
       {weight: 28, match: operation not supported on global/shared address space}]
    - [cudaErrorInvalidPc CUDA_ERROR_INVALID_PC, 718, device-fault, a kernel jumped to a bad address,
       'look for a host function pointer, or a virtual call on an object that the host built',
       {weight: 28, match: invalid program counter}]
    - [cudaErrorLaunchFailure CUDA_ERROR_LAUNCH_FAILED, 719, device-fault, 'a kernel faulted, and the driver does not say how',
       {weight: 28, match: unspecified launch failure, fixes: ['run the program as `gpuwhy run -- COMMAND` or under `compute-sanitizer` to find the kernel, and check its indices, bounds and pointers', 'if it strikes at random, look for an Xid in `sudo dmesg`, update the driver, and check power, heat and overclocking; on Windows, raise TdrDelay', 'if the code is not yours, use a smaller batch or input, and update it; a suspend ends every CUDA program in this way']}]
    - [cudaErrorCooperativeLaunchTooLarge CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE, 720, bad-launch, a cooperative launch has more blocks than can run at once,
       size the grid with cudaOccupancyMaxActiveBlocksPerMultiprocessor,
       {weight: 45, match: too many blocks in cooperative launch}]
    - [cudaErrorTensorMemoryLeak CUDA_ERROR_TENSOR_MEMORY_LEAK, 721, bad-api-use, a kernel ended without freeing its tensor memory,
       pair each tcgen05.alloc with a dealloc, {match: tensor memory not completely freed}]
    - [cudaErrorNotPermitted CUDA_ERROR_NOT_PERMITTED, 800, bad-api-use, the call is not allowed here,
       make no CUDA call from a stream callback, {match: "CUDA (?:error|failure):? '?operation not permitted'?$"}]
    - [cudaErrorNotSupported CUDA_ERROR_NOT_SUPPORTED, 801, unsupported-feature, 'this GPU, driver or platform lacks the feature',
       {match: ['(?&cuda-call)operation not supported(?! on this OS)', 'Cuda\w*Exception: \W?ErrorNotSupported\b'], fixes: ['on a vGPU, a Jetson, an old card, Windows or WSL2, avoid IPC, managed memory, expandable segments and cudaMallocAsync (ComfyUI: --disable-cuda-malloc)', 'on a vGPU, have unified memory turned on for the virtual machine; otherwise update the driver', 'run the program as `gpuwhy run -- COMMAND`, which names the call and the argument at fault']}]
    - [cudaErrorSystemNotReady CUDA_ERROR_SYSTEM_NOT_READY, 802, no-device, 'the NVSwitch fabric is not set up, so CUDA cannot start',
       "install the nvidia-fabricmanager of exactly the driver's version, and run `sudo systemctl enable --now nvidia-fabricmanager`",
       {weight: 55, match: '[Ss]ystem not yet initialized'}]
    - [cudaErrorSystemDriverMismatch CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, 803, driver-mismatch, libcuda is of another version than the kernel module,
       {weight: 55, match: unsupported display driver / cuda driver combination, fixes: [reboot if the driver was just updated, 'in a container, take /usr/local/cuda/compat off the library path, or remove cuda-compat; update nvidia-container-toolkit', 'otherwise remove the stray libcuda that `ldconfig -p | grep libcuda` shows, and reinstall the driver']}]
    - [cudaErrorCompatNotSupportedOnDevice CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE, 804, driver-mismatch, 'the CUDA compatibility libraries were loaded, on a GPU that they do not support',
       {weight: 55, match: forward compatibility was attempted, fixes: ["update the host's driver to one that supports this CUDA, or remove the cuda-compat package", reboot if the driver was just updated]}]
    - [cudaErrorMpsConnectionFailed CUDA_ERROR_MPS_CONNECTION_FAILED, 805, no-device, the MPS daemon could not be reached,
       'read the logs in /var/log/nvidia-mps and restart nvidia-cuda-mps-control; to run without MPS, stop it and unset CUDA_MPS_PIPE_DIRECTORY',
       {weight: 45, match: MPS client failed to connect}]
    - [cudaErrorMpsRpcFailure CUDA_ERROR_MPS_RPC_FAILURE, 806, communication, a call to the MPS server failed,
       'read the logs in /var/log/nvidia-mps and restart nvidia-cuda-mps-control; to run without MPS, stop it and unset CUDA_MPS_PIPE_DIRECTORY',
       {match: the remote procedural call between the MPS server and the MPS client failed}]
    - [cudaErrorMpsServerNotReady CUDA_ERROR_MPS_SERVER_NOT_READY, 807, no-device, the MPS server is not ready,
       'read the logs in /var/log/nvidia-mps and restart nvidia-cuda-mps-control; to run without MPS, stop it and unset CUDA_MPS_PIPE_DIRECTORY',
       {match: MPS server is not ready to accept new MPS client requests}]
    - [cudaErrorMpsMaxClientsReached CUDA_ERROR_MPS_MAX_CLIENTS_REACHED, 808, no-device, the MPS server can take no more clients,
       run fewer clients, {match: the hardware resources required to create MPS client have been exhausted}]
    - [cudaErrorMpsMaxConnectionsReached CUDA_ERROR_MPS_MAX_CONNECTIONS_REACHED, 809, no-device, the MPS server has no connections left,
       lower CUDA_DEVICE_MAX_CONNECTIONS,
       {match: the hardware resources required to support device connections have been exhausted}]
    - [cudaErrorMpsClientTerminated CUDA_ERROR_MPS_CLIENT_TERMINATED, 810, device-fault, the MPS server ended this client,
       'read the logs in /var/log/nvidia-mps and restart nvidia-cuda-mps-control; to run without MPS, stop it and unset CUDA_MPS_PIPE_DIRECTORY',
       {match: the MPS client has been terminated by the server}]
    - [cudaErrorCdpNotSupported CUDA_ERROR_CDP_NOT_SUPPORTED, 811, unsupported-feature, kernels cannot launch kernels in this set-up,
       run without MPS, {match: 'is using CUDA Dynamic Parallelism, but the current configuration'}]
    - [cudaErrorCdpVersionMismatch CUDA_ERROR_CDP_VERSION_MISMATCH, 812, unsupported-feature, two versions of dynamic parallelism were mixed,
       build all device code with one version,
       {match: unsupported interaction between different versions of CUDA Dynamic Parallelism}]
    - [cudaErrorStreamCaptureUnsupported CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED, 900, bad-api-use, a call that cannot be captured was made during a graph capture,
       'keep synchronisation, allocation and host reads out of the CUDA graph capture, or turn graphs off (in vLLM, --enforce-eager)',
       {weight: 40, match: operation not permitted when stream is capturing}]
    - [cudaErrorStreamCaptureInvalidated CUDA_ERROR_STREAM_CAPTURE_INVALIDATED, 901, bad-api-use, an earlier error had spoilt the graph capture,
       'keep synchronisation, allocation and host reads out of the CUDA graph capture, or turn graphs off (in vLLM, --enforce-eager)',
       {role: consequence, match: operation failed due to a previous error during capture}]
    - [cudaErrorStreamCaptureMerge CUDA_ERROR_STREAM_CAPTURE_MERGE, 902, bad-api-use, the call would merge two captures,
       'fork other streams from the capturing stream with events, and join them all back to it before cudaStreamEndCapture',
       {match: operation would result in a merge of separate capture sequences}]
    - [cudaErrorStreamCaptureUnmatched CUDA_ERROR_STREAM_CAPTURE_UNMATCHED, 903, bad-api-use, the capture was ended on another stream than it began on,
       'fork other streams from the capturing stream with events, and join them all back to it before cudaStreamEndCapture',
       {match: capture was not ended in the same stream as it began}]
    - [cudaErrorStreamCaptureUnjoined CUDA_ERROR_STREAM_CAPTURE_UNJOINED, 904, bad-api-use, a stream that the capture forked was not joined,
       'fork other streams from the capturing stream with events, and join them all back to it before cudaStreamEndCapture',
       {match: capturing stream has unjoined work}]
    - [cudaErrorStreamCaptureIsolation CUDA_ERROR_STREAM_CAPTURE_ISOLATION, 905, bad-api-use, captured work waits for work outside the capture,
       'fork other streams from the capturing stream with events, and join them all back to it before cudaStreamEndCapture',
       {match: dependency created on uncaptured work in another stream}]
    - [cudaErrorStreamCaptureImplicit CUDA_ERROR_STREAM_CAPTURE_IMPLICIT, 906, bad-api-use, the default stream was used during a capture,
       'put all work on the capturing stream, or create that stream as non-blocking',
       {weight: 40, match: operation would make the legacy stream depend on a capturing blocking stream}]
    - [cudaErrorCapturedEvent CUDA_ERROR_CAPTURED_EVENT, 907, bad-api-use, an event of a capture was queried or waited for,
       'keep synchronisation, allocation and host reads out of the CUDA graph capture, or turn graphs off (in vLLM, --enforce-eager)',
       {match: operation not permitted on an event last recorded in a capturing stream}]
    - [cudaErrorStreamCaptureWrongThread CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD, 908, bad-api-use, another thread ended the capture,
       end it in the thread that began it, {match: attempt to terminate a thread-local capture sequence from another thread}]
    - [cudaErrorTimeout CUDA_ERROR_TIMEOUT, 909, timeout, a wait ran out of time, check that the other side signals,
       {match: '(?&cuda-call)wait operation timed out'}]
    - [cudaErrorGraphExecUpdateFailure CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, 910, bad-api-use, the graph changed too much to be updated,
       instantiate it again, {match: the graph update was not performed}]
    - [cudaErrorExternalDevice CUDA_ERROR_EXTERNAL_DEVICE, 911, device-fault, a device outside CUDA reported an error,
       "read that device's log and `sudo dmesg`",
       {match: 'an async error has occured in external entity outside of CUDA'}]
    - [cudaErrorInvalidClusterSize CUDA_ERROR_INVALID_CLUSTER_SIZE, 912, bad-launch, the cluster size is not valid,
       'make the grid a multiple of the cluster size, and keep that at 8 blocks or less',
       {match: a kernel launch error has occurred due to cluster misconfiguration}]
    - [cudaErrorFunctionNotLoaded CUDA_ERROR_FUNCTION_NOT_LOADED, 913, bad-api-use, the function is not loaded yet,
       'call cuFuncLoad, or set CUDA_MODULE_LOADING=EAGER',
       {match: 'the function handle is not loaded when calling an API that'}]
    - [cudaErrorInvalidResourceType CUDA_ERROR_INVALID_RESOURCE_TYPE, 914, bad-api-use, a resource is of the wrong type for this call,
       check the type of each device resource,
       {match: 'one or more resources passed in are not valid resource types'}]
    - [cudaErrorInvalidResourceConfiguration CUDA_ERROR_INVALID_RESOURCE_CONFIGURATION, 915, bad-api-use, the resources do not suffice for this call,
       ask for a split that the GPU can give,
       {match: 'one or more resources are insufficient or non-applicable for'}]
    - [CUDA_ERROR_KEY_ROTATION, 916, device-fault, the keys of confidential computing could not be rotated,
       restart the program or the virtual machine]
    - [cudaErrorUnknown CUDA_ERROR_UNKNOWN, 999, no-device, 'the driver cannot use the GPU, and does not say why',
       {confidence: possible, match: ['(?&cuda-call)unknown error\b', '(?i:cuda error(?: code)?|cudaGetLastError(?:\(\))?(?: returned)?)[ :=#]+30(?:\.?$| (?:at|in) (?!.*_STATUS_)(?:file |line |\S*[./]|cu))', 'Cuda\w*Exception: \W?ErrorUnknown\b'], fixes: ['reboot, or after a suspend or an update run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`; if it stays, update or reinstall the driver', 'if it strikes during work, look for an Xid in `sudo dmesg`, use a smaller batch and undo any overclock; on Windows, raise TdrDelay']}]
    - [cudaErrorApiFailureBase, 10000, bad-api-use, 'an old runtime passed on a driver error, added to this number',
       'check the driver and the devices with `nvidia-smi` and `gpuwhy doctor`']
