# The plugin interface of DPC++ before oneAPI 2025.
- api: pi
  title: SYCL PI
  called: [PI]
  numbers: '(?:Native API|PI backend) returns: ?(?<code>-\d+)'
  fixes:
    - &run run the program as `gpuwhy run -- COMMAND`, which shows the call and its arguments
    - &update if the code is not yours, update it and the GPU driver (or go back, if an update began it), and select one GPU with ONEAPI_DEVICE_SELECTOR or ZE_AFFINITY_MASK
    - in your own code, check the sizes, and that every pointer, buffer and queue belongs to one context
  sources: https://github.com/intel/llvm/blob/6fb0c362a175a991ada17259910976ab5716722e/sycl/include/sycl/detail/pi_error.def
  example:
    - "Native API failed. Native API returns: -997 (Command failed to enqueue/execute)"
    - "what(): -30 (PI_ERROR_INVALID_VALUE)"
  near_miss: ") ---> pi_result : PI_SUCCESS"
  codes:
    - [PI_SUCCESS, 0, none, the call worked]
    - [PI_ERROR_DEVICE_NOT_FOUND PI_DEVICE_NOT_FOUND, -1, no-device, "SYCL found no device, or lost the one that it had; this code also stands for a GPU reset",
       "list the devices with `sycl-ls`, and run `gpuwhy doctor`; if the GPU worked at first, look in `dmesg` for a hang"]
    - [PI_ERROR_DEVICE_NOT_AVAILABLE, -2, no-device, the device is listed but cannot be used now,
       "see whether another process holds it exclusively, and run `gpuwhy doctor`"]
    - [PI_ERROR_COMPILER_NOT_AVAILABLE, -3, toolchain-missing, the driver has no compiler for kernels,
       "install the driver's compiler package, or load a prebuilt binary"]
    - [PI_ERROR_MEM_OBJECT_ALLOCATION_FAILURE, -4, out-of-device-memory, "there is no device memory for a buffer; this shows at its first use, not when it is made",
       "use a smaller batch, model or problem, and close other programs that use the GPU"]
    - [PI_ERROR_OUT_OF_RESOURCES PI_OUT_OF_RESOURCES, -5, out-of-device-memory, the device lacks memory or another resource; some drivers also say this after a kernel faults or is timed out,
       "use a smaller batch, model or problem, and close other programs that use the GPU; if memory is plentiful, look for an index out of bounds with `gpuwhy run -- COMMAND`, or use a smaller work-group"]
    - [PI_ERROR_OUT_OF_HOST_MEMORY PI_OUT_OF_HOST_MEMORY, -6, out-of-host-memory, the driver could not allocate; GPU drivers also say this when device memory is full or their start-up fails,
       "check free RAM with `free -h`, and use a smaller model or batch; if it fails at start-up, update the GPU driver to suit the kernel, and run `gpuwhy doctor`"]
    - [PI_ERROR_PROFILING_INFO_NOT_AVAILABLE, -7, bad-api-use, the event has no timings,
       "create the queue with profiling enabled, and wait for the event before you ask"]
    - [PI_ERROR_MEM_COPY_OVERLAP, -8, bad-api-use, the source and the target of a copy overlap,
       copy through a temporary buffer]
    - [PI_ERROR_IMAGE_FORMAT_MISMATCH, -9, bad-api-use, the two images of a copy have different formats]
    - [PI_ERROR_IMAGE_FORMAT_NOT_SUPPORTED, -10, unsupported-feature, the device has no such image format,
       "ask the device for its formats, or use a buffer"]
    - [PI_ERROR_BUILD_PROGRAM_FAILURE, -11, kernel-build, the driver's compiler rejected the kernel,
       "read the first error in the build log, which `gpuwhy run -- COMMAND` prints; if the code is not yours, update the GPU driver"]
    - [PI_ERROR_MAP_FAILURE, -12, out-of-host-memory, a buffer could not be mapped for the host,
       "map a smaller range, or read it with a copy"]
    - [PI_ERROR_MISALIGNED_SUB_BUFFER_OFFSET, -13, misaligned, a sub-buffer starts at an offset that the device cannot use,
       "round the offset to the device's base address alignment, which is given in bits"]
    - [PI_ERROR_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, -14, device-fault, a command that this one waited for has failed,
       "find the earlier command with `gpuwhy run -- COMMAND`, and look in `dmesg` for a GPU reset",
       {role: consequence}]
    - [PI_ERROR_COMPILE_PROGRAM_FAILURE, -15, kernel-build, the driver's compiler rejected the kernel,
       "read the first error in the build log, which `gpuwhy run -- COMMAND` prints; if the code is not yours, update the GPU driver"]
    - [PI_ERROR_LINKER_NOT_AVAILABLE, -16, toolchain-missing, the driver has no linker for kernels,
       build the program in one step]
    - [PI_ERROR_LINK_PROGRAM_FAILURE, -17, kernel-build, the device code did not link,
       "find the undefined or duplicate symbol in the build log, which `gpuwhy run -- COMMAND` prints"]
    - [PI_ERROR_DEVICE_PARTITION_FAILED, -18, unsupported-feature, the device could not be split in that way]
    - [PI_ERROR_KERNEL_ARG_INFO_NOT_AVAILABLE, -19, bad-api-use, the kernel keeps no facts about its parameters,
       build from source with -cl-kernel-arg-info]
    - [PI_ERROR_INVALID_VALUE PI_INVALID_VALUE, -30, bad-api-use, "an argument is out of range, such as a size, an offset or a flag"]
    - [PI_ERROR_INVALID_DEVICE_TYPE, -31, bad-api-use, the device type is not a known one]
    - [PI_ERROR_INVALID_PLATFORM, -32, no-device, "the platform is not valid, mostly because none was found",
       "check that `clinfo -l` lists a platform, and install the GPU's OpenCL driver if not"]
    - [PI_ERROR_INVALID_DEVICE, -33, bad-api-use, "the device is not valid, or is not in this context or platform",
       {fixes: ["use a device of the platform and the context of this call; with several GPUs or drivers, select one", *run, *update]}]
    - [PI_ERROR_INVALID_CONTEXT, -34, bad-api-use, "the context is not valid, or the objects of the call come from different contexts",
       {fixes: ["make the queue, the buffers, the kernel and the events of one call in one context, and release it last", *run, *update]}]
    - [PI_ERROR_INVALID_QUEUE_PROPERTIES, -35, unsupported-feature, the device has no queue with those properties,
       leave out the out-of-order or on-device property]
    - [PI_ERROR_INVALID_QUEUE, -36, device-fault, the queue is not valid; a queue that worked becomes so when a kernel faults or is timed out,
       "look for an index out of bounds or a long kernel with `gpuwhy run -- COMMAND`; if the queue never worked, check the call that made it"]
    - [PI_ERROR_INVALID_HOST_PTR, -37, bad-api-use, the host pointer and the buffer's flags disagree,
       pass a pointer exactly when the flags say to use or copy one]
    - [PI_ERROR_INVALID_MEM_OBJECT, -38, bad-api-use, "the buffer is not valid: never made, released, or not a buffer at all",
       {fixes: ["check the result of the call that made the buffer, and that it has not been released; pass the handle, and not a host pointer", *run, *update]}]
    - [PI_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, -39, bad-api-use, the image's format is malformed]
    - [PI_ERROR_INVALID_IMAGE_SIZE, -40, unsupported-feature, "the image is empty, or larger than the device allows",
       "work in smaller tiles, or use a buffer"]
    - [PI_ERROR_INVALID_SAMPLER, -41, bad-api-use, the sampler is not valid]
    - [PI_ERROR_INVALID_BINARY PI_INVALID_BINARY, -42, arch-mismatch, the device code was built for another GPU or driver,
       "rebuild for this device or as SPIR-V (in SYCL, with -fsycl-targets), or choose the GPU that it was built for with ONEAPI_DEVICE_SELECTOR; else update the driver and delete cached kernels"]
    - [PI_ERROR_INVALID_BUILD_OPTIONS, -43, kernel-build, the driver does not accept one of the build options,
       "remove other vendors' options, and quote paths that have spaces"]
    - [PI_ERROR_INVALID_PROGRAM, -44, bad-api-use, the program is not valid; its creation probably failed,
       {fixes: ["check the result of the call that made the program, and that it has not been released", *run, *update]}]
    - [PI_ERROR_INVALID_PROGRAM_EXECUTABLE, -45, kernel-build, the program has not been built for this device,
       "check the result of the build, and read its build log"]
    - [PI_ERROR_INVALID_KERNEL_NAME PI_INVALID_KERNEL_NAME, -46, bad-api-use, the program has no kernel of that name,
       compare the name with the source; `gpuwhy run -- COMMAND` lists the kernels that exist]
    - [PI_ERROR_INVALID_KERNEL_DEFINITION, -47, bad-api-use, the kernel differs between the program's devices]
    - [PI_ERROR_INVALID_KERNEL, -48, bad-api-use, the kernel is not valid; its creation probably failed,
       {fixes: ["check the result of the call that made the kernel, and that it has not been released; each context needs its own", *run, *update]}]
    - [PI_ERROR_INVALID_ARG_INDEX, -49, bad-api-use, the kernel has no parameter with that index,
       {fixes: ["count the kernel's parameters from 0, and check that the source that was built is the current one", *run, *update]}]
    - [PI_ERROR_INVALID_ARG_VALUE, -50, bad-api-use, the value does not suit the kernel's parameter,
       {fixes: ["pass the address of the value or of the handle, and NULL only for local memory", *run, *update]}]
    - [PI_ERROR_INVALID_ARG_SIZE, -51, bad-api-use, an argument's size differs from that of the kernel's parameter,
       "pass the parameter's exact type, such as numpy.int32 for an int; `gpuwhy run -- COMMAND` names the argument"]
    - [PI_ERROR_INVALID_KERNEL_ARGS, -52, bad-api-use, a kernel was launched before all its arguments were set,
       check the result of setting each argument; `gpuwhy run -- COMMAND` names the one that is missing]
    - [PI_ERROR_INVALID_WORK_DIMENSION, -53, bad-launch, "the launch has too many dimensions, or none",
       "use one to three dimensions, as many in the local size as in the global one"]
    - [PI_ERROR_INVALID_WORK_GROUP_SIZE PI_INVALID_WORK_GROUP_SIZE, -54, bad-launch, "the work-group is too large for the kernel, or does not divide the global size",
       "use a smaller work-group size, round the global size up to a multiple of it, or let the driver choose"]
    - [PI_ERROR_INVALID_WORK_ITEM_SIZE, -55, bad-launch, the work-group is too large in one dimension,
       use a smaller work-group size; `clinfo` shows the limit of each dimension]
    - [PI_ERROR_INVALID_GLOBAL_OFFSET, -56, bad-launch, the launch's offset plus its size overflows]
    - [PI_ERROR_INVALID_EVENT_WAIT_LIST, -57, bad-api-use, "the list of events to wait for is malformed, or holds an invalid event",
       {fixes: ["check the results of the earlier calls that were to make the events, and give no list with a count of 0", *run, *update]}]
    - [PI_ERROR_INVALID_EVENT, -58, bad-api-use, the event is not valid,
       {fixes: ["check the result of the earlier call that was to make the event, as one that fails leaves it unset", *run, *update]}]
    - [PI_ERROR_INVALID_OPERATION, -59, bad-api-use, the object's state or the device does not allow this call]
    - [PI_ERROR_INVALID_GL_OBJECT, -60, bad-api-use, "the OpenGL object is not valid, or has no storage",
       {fixes: ["make the context share the current OpenGL context, on the GPU that drives it, and give the object its storage first", *run, *update]}]
    - [PI_ERROR_INVALID_BUFFER_SIZE, -61, unsupported-feature, "the size is 0, or more than the device allows in one allocation",
       "check the size; split a large buffer into chunks below the limit that `clinfo` shows as \"Max memory allocation\", often a quarter of the memory or 4 GB"]
    - [PI_ERROR_INVALID_MIP_LEVEL, -62, bad-api-use, the texture has no such mipmap level]
    - [PI_ERROR_INVALID_GLOBAL_WORK_SIZE, -63, bad-launch, the global size is 0 or too large,
       "skip empty launches, and split very large ones"]
    - [PI_ERROR_INVALID_PROPERTY, -64, bad-api-use, "a property is unknown, repeated or has a bad value"]
    - [PI_ERROR_INVALID_IMAGE_DESCRIPTOR, -65, bad-api-use, the image's description is malformed]
    - [PI_ERROR_INVALID_COMPILER_OPTIONS, -66, kernel-build, the driver does not accept one of the build options,
       "remove other vendors' options, and quote paths that have spaces"]
    - [PI_ERROR_INVALID_LINKER_OPTIONS, -67, kernel-build, the driver does not accept one of the build options,
       "remove other vendors' options, and quote paths that have spaces"]
    - [PI_ERROR_INVALID_DEVICE_PARTITION_COUNT, -68, bad-api-use, more sub-devices or compute units were asked for than exist]
    - [PI_ERROR_INVALID_GL_SHAREGROUP_REFERENCE_KHR, -1000, bad-api-use, the OpenGL context cannot be shared with this device,
       use the GPU and the driver that run the OpenGL context]
    - [PI_ERROR_PLATFORM_NOT_FOUND_KHR, -1001, no-device, the OpenCL loader found no driver (ICD),
       "install the GPU's OpenCL driver, such as intel-opencl-icd or rocm-opencl-runtime, or PoCL for the CPU, and check /etc/OpenCL/vendors; in conda, also install ocl-icd-system"]
    - [PI_ERROR_INVALID_D3D10_DEVICE_KHR, -1002, bad-api-use, the Direct3D device cannot be shared with this device]
    - [PI_ERROR_INVALID_D3D10_RESOURCE_KHR, -1003, bad-api-use, the Direct3D resource cannot be shared]
    - [PI_ERROR_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR, -1004, bad-api-use, the shared resource was acquired twice]
    - [PI_ERROR_D3D10_RESOURCE_NOT_ACQUIRED_KHR, -1005, bad-api-use, the shared resource was used before it was acquired]
    - [PI_ERROR_INVALID_D3D11_DEVICE_KHR, -1006, bad-api-use, the Direct3D device cannot be shared with this device]
    - [PI_ERROR_INVALID_D3D11_RESOURCE_KHR, -1007, bad-api-use, the Direct3D resource cannot be shared]
    - [PI_ERROR_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR, -1008, bad-api-use, the shared resource was acquired twice]
    - [PI_ERROR_D3D11_RESOURCE_NOT_ACQUIRED_KHR, -1009, bad-api-use, the shared resource was used before it was acquired]
    - [PI_ERROR_INVALID_DX9_DEVICE_INTEL, -1010, bad-api-use, the Direct3D device cannot be shared with this device]
    - [PI_ERROR_INVALID_DX9_RESOURCE_INTEL, -1011, bad-api-use, the Direct3D resource cannot be shared]
    - [PI_ERROR_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL, -1012, bad-api-use, the shared resource was acquired twice]
    - [PI_ERROR_DX9_RESOURCE_NOT_ACQUIRED_INTEL, -1013, bad-api-use, the shared resource was used before it was acquired]
    - [PI_ERROR_INVALID_COMMAND_BUFFER_KHR, -1138, bad-api-use, the command buffer is not valid]
    - [PI_ERROR_INVALID_SYNC_POINT_WAIT_LIST_KHR, -1139, bad-api-use, a command buffer's list of points to wait for is malformed]
    - [PI_ERROR_INCOMPATIBLE_COMMAND_QUEUE_KHR, -1140, bad-api-use, the queue does not suit the command buffer]
    - [PI_ERROR_DEVICE_PARTITION_FAILED_EXT, -1057, unsupported-feature, the device could not be split in that way]
    - [PI_ERROR_INVALID_PARTITION_COUNT_EXT, -1058, bad-api-use, more sub-devices or compute units were asked for than exist]
    - [PI_ERROR_INVALID_PARTITION_NAME_EXT, -1059, bad-api-use, the partition names a compute unit that does not exist]
    - [PI_ERROR_EGL_RESOURCE_NOT_ACQUIRED_KHR, -1092, bad-api-use, the shared resource was used before it was acquired]
    - [PI_ERROR_INVALID_EGL_OBJECT_KHR, -1093, bad-api-use, the EGL object is not valid]
    - [PI_ERROR_INVALID_ACCELERATOR_INTEL, -1094, bad-api-use, the accelerator object is not valid]
    - [PI_ERROR_INVALID_ACCELERATOR_TYPE_INTEL, -1095, bad-api-use, the accelerator's type is not a known one]
    - [PI_ERROR_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, -1096, bad-api-use, the accelerator's description is malformed]
    - [PI_ERROR_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL, -1097, unsupported-feature, the device has no such accelerator]
    - [PI_ERROR_INVALID_VA_API_MEDIA_ADAPTER_INTEL, -1098, bad-api-use, the VA-API display cannot be shared with this device]
    - [PI_ERROR_INVALID_VA_API_MEDIA_SURFACE_INTEL, -1099, bad-api-use, the VA-API surface cannot be shared]
    - [PI_ERROR_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL, -1100, bad-api-use, the shared resource was acquired twice]
    - [PI_ERROR_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL, -1101, bad-api-use, the shared resource was used before it was acquired]
    - [PI_ERROR_UNINITIALIZED, -1102, no-device, "no driver started: none is installed, none found a GPU, or it has already shut down",
       "check with `gpuwhy doctor` that the Level Zero driver (libze-intel-gpu1) is installed and that you may open /dev/dri/renderD*, through the render group; in a conda environment, an old libstdc++ can keep that driver from loading: update libstdcxx-ng, or put the system's in LD_PRELOAD"]
    - [PI_ERROR_UNSUPPORTED_FEATURE, -995, unsupported-feature, the device or its driver lacks this feature,
       "update the GPU driver and the Level Zero loader together, or try the older adapter (SYCL_UR_USE_LEVEL_ZERO_V2=0) or the OpenCL backend; if the hardware lacks the feature, avoid the call"]
    - [PI_ERROR_PLUGIN_SPECIFIC_ERROR, -996, bad-api-use, "the backend failed, and gave its own message",
       "read the lines beside this one, or run with SYCL_UR_TRACE=2 (SYCL_PI_TRACE=2 before oneAPI 2025)", {weight: 16}]
    - [PI_ERROR_COMMAND_EXECUTION_FAILURE, -997, out-of-device-memory, a command could not be queued or run; on Arc GPUs this mostly means that their memory is full,
       "use a smaller batch, model or problem, and close other programs that use the GPU; if memory is plentiful, look in `dmesg` for a GPU hang",
       {symptoms: runtime error -997 when a model runs on an Arc GPU, match: '-997 runtime error|(?i:runtime ?error):? -997\b'}]
    - [PI_ERROR_FUNCTION_ADDRESS_IS_NOT_AVAILABLE, -998, unsupported-feature, the device cannot give the address of a function that the module has,
       "see whether the kernel uses doubles on a GPU without them, and update the driver"]
    - [PI_ERROR_UNKNOWN, -999, device-fault, the driver failed and did not say why,
       "look in `dmesg` for a GPU reset, check that the GPU's memory is not full (try a smaller batch), and update the driver and the framework; `gpuwhy run -- COMMAND` shows the call",
       {weight: 17, confidence: possible}]
