# The layer under SYCL since oneAPI 2025. Its numbers have changed between releases; its names have not.
- api: ur
  title: Unified Runtime
  called: [UR, Unified Runtime]
  numbers:
    - 'Native API returns: (?<code>\d+)'
    - 'backend failed with error: (?<code>\d+)'
    - 'UR backend returns: ?(?<code>\d+)'
  fixes:
    - &run run the program as `gpuwhy run -- COMMAND`, which shows the call and its arguments
    - &update if the code is not yours, update it and the GPU driver (or go back, if an update began it), and select one GPU with ONEAPI_DEVICE_SELECTOR or ZE_AFFINITY_MASK
    - in your own code, check the sizes, and that every pointer, buffer and queue belongs to one context
  sources: https://github.com/oneapi-src/unified-runtime/blob/HEAD/include/unified-runtime/ur_api.h
  example:
    - "RuntimeError: level_zero backend failed with error: 20 (UR_RESULT_ERROR_DEVICE_LOST)"
    - "Native API failed. Native API returns: 39"
  near_miss: "<--- urQueueFinish(.hQueue = 0x1) -> UR_RESULT_SUCCESS;"
  codes:
    - [UR_RESULT_SUCCESS, 0, none, the call worked]
    - [UR_RESULT_ERROR_INVALID_OPERATION, 1, bad-api-use, the object's state or the device does not allow this call]
    - [UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, 2, unsupported-feature, the device has no queue with those properties,
       leave out the out-of-order or on-device property]
    - [UR_RESULT_ERROR_INVALID_QUEUE, 3, bad-api-use, the queue is not valid]
    - [UR_RESULT_ERROR_INVALID_VALUE, 4, bad-api-use, "an argument is out of range, such as a size, an offset or a flag"]
    - [UR_RESULT_ERROR_INVALID_CONTEXT, 5, bad-api-use, "the context is not valid, or the objects of the call come from different contexts",
       {fixes: ["make the queue, the buffers, the kernel and the events of one call in one context, and release it last", *run, *update]}]
    - [UR_RESULT_ERROR_INVALID_PLATFORM, 6, no-device, "the platform is not valid, mostly because none was found",
       "check that `clinfo -l` lists a platform, and install the GPU's OpenCL driver if not"]
    - [UR_RESULT_ERROR_INVALID_BINARY, 7, arch-mismatch, the device code was built for another GPU or driver,
       "rebuild for this device or as SPIR-V (in SYCL, with -fsycl-targets), or choose the GPU that it was built for with ONEAPI_DEVICE_SELECTOR; else update the driver and delete cached kernels"]
    - [UR_RESULT_ERROR_INVALID_PROGRAM, 8, bad-api-use, the program is not valid; its creation probably failed,
       {fixes: ["check the result of the call that made the program, and that it has not been released", *run, *update]}]
    - [UR_RESULT_ERROR_INVALID_SAMPLER, 9, bad-api-use, the sampler is not valid]
    - [UR_RESULT_ERROR_INVALID_BUFFER_SIZE, 10, unsupported-feature, "the size is 0, or more than the device allows in one allocation",
       "check the size; split a large buffer into chunks below the limit that `clinfo` shows as \"Max memory allocation\", often a quarter of the memory or 4 GB"]
    - [UR_RESULT_ERROR_INVALID_MEM_OBJECT, 11, bad-api-use, "the buffer is not valid: never made, released, or not a buffer at all",
       {fixes: ["check the result of the call that made the buffer, and that it has not been released; pass the handle, and not a host pointer", *run, *update]}]
    - [UR_RESULT_ERROR_INVALID_EVENT, 12, bad-api-use, the event is not valid,
       {fixes: ["check the result of the earlier call that was to make the event, as one that fails leaves it unset", *run, *update]}]
    - [UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, 13, bad-api-use, "the list of events to wait for is malformed, or holds an invalid event",
       {fixes: ["check the results of the earlier calls that were to make the events, and give no list with a count of 0", *run, *update]}]
    - [UR_RESULT_ERROR_MISALIGNED_SUB_BUFFER_OFFSET, 14, misaligned, a sub-buffer starts at an offset that the device cannot use,
       "round the offset to the device's base address alignment, which is given in bits"]
    - [UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, 15, bad-launch, "the work-group is too large for the kernel, or does not divide the global size",
       "use a smaller work-group size, round the global size up to a multiple of it, or let the driver choose"]
    - [UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE, 16, toolchain-missing, the driver has no compiler for kernels,
       "install the driver's compiler package, or load a prebuilt binary"]
    - [UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, 17, bad-api-use, the event has no timings,
       "create the queue with profiling enabled, and wait for the event before you ask"]
    - [UR_RESULT_ERROR_DEVICE_NOT_FOUND, 18, no-device, SYCL found no such device,
       "list the devices with `sycl-ls`, check ONEAPI_DEVICE_SELECTOR, and run `gpuwhy doctor`"]
    - [UR_RESULT_ERROR_INVALID_DEVICE, 19, bad-api-use, "the device is not valid, or is not in this context or platform",
       {fixes: ["use a device of the platform and the context of this call; with several GPUs or drivers, select one", *run, *update]}]
    - [UR_RESULT_ERROR_DEVICE_LOST, 20, device-fault, "the GPU was reset, after a kernel used a bad address, ran too long or ran out of memory",
       "run the program as `gpuwhy run -- COMMAND`, which names the kernel and checks its pointers",
       {fixes: [
        "`dmesg` tells a page fault from a hang; for a hang, use shorter kernels or raise the timeout (TdrDelay on Windows)",
        "try a smaller batch or context, to rule out memory; on several GPUs, try CCL_TOPO_P2P_ACCESS=0",
        "update the GPU driver, the kernel and its firmware, or go back if an update began it"]}]
    - [UR_RESULT_ERROR_DEVICE_REQUIRES_RESET, 21, hardware, the GPU cannot work until it is reset,
       "reboot, or run `xpu-smi config -d 0 --reset`"]
    - [UR_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE, 22, no-device, the GPU is asleep,
       "wake it by turning off its runtime power management, and try again"]
    - [UR_RESULT_ERROR_DEVICE_PARTITION_FAILED, 23, unsupported-feature, the device could not be split in that way]
    - [UR_RESULT_ERROR_INVALID_DEVICE_PARTITION_COUNT, 24, bad-api-use, more sub-devices or compute units were asked for than exist]
    - [UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE, 25, bad-launch, the work-group is too large in one dimension,
       use a smaller work-group size; `clinfo` shows the limit of each dimension]
    - [UR_RESULT_ERROR_INVALID_WORK_DIMENSION, 26, bad-launch, "the launch has too many dimensions, or none",
       "use one to three dimensions, as many in the local size as in the global one"]
    - [UR_RESULT_ERROR_INVALID_KERNEL_ARGS, 27, bad-api-use, a kernel was launched before all its arguments were set,
       check the result of setting each argument; `gpuwhy run -- COMMAND` names the one that is missing]
    - [UR_RESULT_ERROR_INVALID_KERNEL, 28, bad-api-use, the kernel is not valid; its creation probably failed,
       {fixes: ["check the result of the call that made the kernel, and that it has not been released; each context needs its own", *run, *update]}]
    - [UR_RESULT_ERROR_INVALID_KERNEL_NAME, 29, bad-api-use, the program has no kernel of that name,
       compare the name with the source; `gpuwhy run -- COMMAND` lists the kernels that exist]
    - [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, 30, bad-api-use, the kernel has no parameter with that index,
       {fixes: ["count the kernel's parameters from 0, and check that the source that was built is the current one", *run, *update]}]
    - [UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, 31, bad-api-use, an argument's size differs from that of the kernel's parameter,
       "pass the parameter's exact type, such as numpy.int32 for an int; `gpuwhy run -- COMMAND` names the argument"]
    - [UR_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE, 32, bad-api-use, the kernel or the device does not allow that value of the attribute]
    - [UR_RESULT_ERROR_INVALID_IMAGE_SIZE, 33, unsupported-feature, "the image is empty, or larger than the device allows",
       "work in smaller tiles, or use a buffer"]
    - [UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, 34, bad-api-use, the image's format is malformed]
    - [UR_RESULT_ERROR_MEM_OBJECT_ALLOCATION_FAILURE, 35, out-of-device-memory, "there is no device memory for a buffer; this shows at its first use, not when it is made",
       "use a smaller batch, model or problem, and close other programs that use the GPU"]
    - [UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, 36, kernel-build, the program has not been built for this device,
       "check the result of the build, and read its build log"]
    - [UR_RESULT_ERROR_UNINITIALIZED, 37, no-device, "no driver started: none is installed, none found a GPU, or it has already shut down",
       "check with `gpuwhy doctor` that the Level Zero driver (libze-intel-gpu1) is installed and new enough for the GPU, and that you may open /dev/dri/renderD*, through the render group; give a container --device /dev/dri; beside a discrete card, update or disable the integrated GPU"]
    - [UR_RESULT_ERROR_OUT_OF_HOST_MEMORY, 38, out-of-host-memory, the driver could not allocate; GPU drivers also say this when device memory is full or their start-up fails,
       "check free RAM with `free -h`, and use a smaller model or batch; if it fails at start-up, update the GPU driver to suit the kernel, and run `gpuwhy doctor`"]
    - [UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, 39, out-of-device-memory, the GPU's memory is full,
       "use a smaller batch, model or problem, and close other programs that use the GPU"]
    - [UR_RESULT_ERROR_OUT_OF_RESOURCES, 40, out-of-device-memory, the device lacks memory or another resource; some drivers also say this after a kernel faults or is timed out,
       "use a smaller batch, model or problem, and close other programs that use the GPU; if memory is plentiful, look for an index out of bounds with `gpuwhy run -- COMMAND`, or use a smaller work-group"]
    - [UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, 41, kernel-build, the driver's compiler rejected the kernel,
       "read the first error in the build log, which `gpuwhy run -- COMMAND` prints; if the code is not yours, update the GPU driver"]
    - [UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, 42, kernel-build, the device code did not link,
       "find the undefined or duplicate symbol in the build log, which `gpuwhy run -- COMMAND` prints"]
    - [UR_RESULT_ERROR_UNSUPPORTED_VERSION, 43, driver-mismatch, the driver or the loader is older than the program needs,
       update the GPU driver and the Level Zero loader together]
    - [UR_RESULT_ERROR_UNSUPPORTED_FEATURE, 44, unsupported-feature, the device or its driver lacks this feature,
       "update the GPU driver and the Level Zero loader together, or try the older adapter (SYCL_UR_USE_LEVEL_ZERO_V2=0) or the OpenCL backend; if the hardware lacks the feature, avoid the call"]
    - [UR_RESULT_ERROR_INVALID_ARGUMENT, 45, bad-api-use, "an argument is out of range, such as a size, an offset or a flag"]
    - [UR_RESULT_ERROR_INVALID_NULL_HANDLE, 46, bad-api-use, a handle is null; the call that should have made it probably failed,
       {fixes: ["check the result of the call that was to make the handle", *run, *update]}]
    - [UR_RESULT_ERROR_HANDLE_OBJECT_IN_USE, 47, missing-sync, the device still uses the object,
       wait for the queue before you destroy or reset it]
    - [UR_RESULT_ERROR_INVALID_NULL_POINTER, 48, null-pointer, a pointer argument is null,
       check whether its allocation failed; `gpuwhy run -- COMMAND` shows the call]
    - [UR_RESULT_ERROR_INVALID_SIZE, 49, bad-api-use, a size is 0 or does not fit]
    - [UR_RESULT_ERROR_UNSUPPORTED_SIZE, 50, unsupported-feature, "the size is 0, or more than the device allows in one allocation",
       "check the size; split a large buffer into chunks below the limit that `clinfo` shows as \"Max memory allocation\", often a quarter of the memory or 4 GB"]
    - [UR_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, 51, bad-api-use, the alignment is not a power of two that the device allows]
    - [UR_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT, 52, bad-api-use, an event or a fence is in the wrong state]
    - [UR_RESULT_ERROR_INVALID_ENUMERATION, 53, bad-api-use, an enumerated argument has no such value]
    - [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, 54, unsupported-feature, the device does not know this option or query,
       update the GPU driver]
    - [UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, 55, unsupported-feature, the device has no such image format,
       "ask the device for its formats, or use a buffer"]
    - [UR_RESULT_ERROR_INVALID_NATIVE_BINARY, 56, arch-mismatch, the device code was built for another GPU or driver,
       "rebuild for this device or as SPIR-V (in SYCL, with -fsycl-targets), or choose the GPU that it was built for with ONEAPI_DEVICE_SELECTOR; else update the driver and delete cached kernels"]
    - [UR_RESULT_ERROR_INVALID_GLOBAL_NAME, 57, bad-api-use, the module has no variable of that name]
    - [UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE, 58, unsupported-feature, the device cannot give the address of a function that the module has,
       "see whether the kernel uses doubles on a GPU without them, and update the driver"]
    - [UR_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION, 59, bad-launch, "the work-group is too large for the kernel, or does not divide the global size",
       "use a smaller work-group size, round the global size up to a multiple of it, or let the driver choose"]
    - [UR_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, 60, bad-launch, the global size is 0 or too large,
       "skip empty launches, and split very large ones"]
    - [UR_RESULT_ERROR_PROGRAM_UNLINKED, 61, kernel-build, a kernel calls a function that has no definition for the device,
       "find the unresolved symbol in the build log; define it for the device (in SYCL, SYCL_EXTERNAL) and link that file"]
    - [UR_RESULT_ERROR_OVERLAPPING_REGIONS, 62, bad-api-use, the source and the target of a copy overlap,
       copy through a temporary buffer]
    - [UR_RESULT_ERROR_INVALID_HOST_PTR, 63, bad-api-use, the host pointer and the buffer's flags disagree,
       pass a pointer exactly when the flags say to use or copy one]
    - [UR_RESULT_ERROR_INVALID_USM_SIZE, 64, unsupported-feature, "the size is 0, or more than the device allows in one allocation",
       "check the size; split a large buffer into chunks below the limit that `clinfo` shows as \"Max memory allocation\", often a quarter of the memory or 4 GB"]
    - [UR_RESULT_ERROR_OBJECT_ALLOCATION_FAILURE, 65, out-of-device-memory, there is no memory for the object,
       "use a smaller batch, model or problem, and close other programs that use the GPU"]
    - [UR_RESULT_ERROR_ADAPTER_SPECIFIC, 66, bad-api-use, "the backend failed, and gave its own message",
       "read the lines beside this one, or run with SYCL_UR_TRACE=2 (SYCL_PI_TRACE=2 before oneAPI 2025)", {weight: 16}]
    - [UR_RESULT_ERROR_LAYER_NOT_PRESENT, 67, bad-api-use, a layer was asked for that the loader lacks,
       check UR_ENABLE_LAYERS]
    - [UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS, 68, device-fault, a command that this one waited for has failed,
       "find the earlier command with `gpuwhy run -- COMMAND`, and look in `dmesg` for a GPU reset",
       {role: consequence}]
    - [UR_RESULT_ERROR_DEVICE_NOT_AVAILABLE, 69, no-device, the device is listed but cannot be used now,
       "see whether another process holds it exclusively, and run `gpuwhy doctor`"]
    - [UR_RESULT_ERROR_INVALID_SPEC_ID, 70, bad-api-use, the module has no specialization constant with that id]
    - [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_EXP, 0x1000, bad-api-use, the command buffer is not valid]
    - [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_EXP, 0x1001, bad-api-use, the command buffer has no such point to wait for]
    - [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_SYNC_POINT_WAIT_LIST_EXP, 0x1002, bad-api-use, a command buffer's list of points to wait for is malformed]
    - [UR_RESULT_ERROR_INVALID_COMMAND_BUFFER_COMMAND_HANDLE_EXP, 0x1003, bad-api-use, the handle is not a command of the command buffer]
    - [UR_RESULT_ERROR_UNKNOWN, 0x7ffffffe, device-fault, the driver failed and did not say why,
       "look in `dmesg` for a GPU reset, check that the GPU's memory is not full (try a smaller batch), and update the driver and the framework; `gpuwhy run -- COMMAND` shows the call",
       {weight: 17, confidence: possible}]
