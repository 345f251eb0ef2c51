- api: ze
  title: Level Zero
  called: [Level Zero, Level-Zero, ZE]
  numbers:
    - '(?:\bze[st]?[A-Z_]\w+|\bL0\b|\bZE\b|(?i:level.?zero)).{0,120}?(?<code>0x7[08f][0f][\da-fA-F]{5})\b'
    - '(?:\bze[st]?[A-Z_]\w+|\bL0\b|\bZE\b|(?i:level.?zero)).{0,120}?\b(?<code>1879(?:0481|1137|1792)\d\d|20132659\d\d|2147483646)\b'
    - 'Level-Zero error: ?[\da-f]{8}(?<code>\d{10})\b'
    - 'Unknown ze_result_t value: (?<code>\d+)'
  fixes:
    - &run run the program as `gpuwhy run -- COMMAND`, which shows the call and its arguments
    - &update if the code is not yours, update it and the GPU driver (or go back, if an update began it), and select one GPU with ONEAPI_DEVICE_SELECTOR or ZE_AFFINITY_MASK
    - in your own code, check the sizes, and that every pointer, buffer and queue belongs to one context
  sources: https://github.com/oneapi-src/level-zero/blob/HEAD/include/ze_api.h
  example:
    - "zeCommandQueueSynchronize failed: 0x70000001"
    - "zeInit returned 2013265921"
    - "zeInit error: 78000001"
    - "ZE_RESULT_ERROR_MODULE_BUILD_FAILURE"
  near_miss:
    - "zeFenceQueryStatus: ZE_RESULT_NOT_READY"
    - "mapped the table at 0x70000001"
  codes:
    - [ZE_RESULT_SUCCESS, 0, none, the call worked]
    - [ZE_RESULT_NOT_READY, 1, none, the work has not finished yet]
    - [ZE_RESULT_ERROR_DEVICE_LOST, 0x70000001, device-fault, "the GPU was reset, after a kernel used a bad address, ran too long or ran out of memory",
       "run the program as `gpuwhy run -- COMMAND`, which names the kernel and checks its pointers",
       {match: '\bze[st]?[A-Z]\w+.{0,60}[ :=]70000001\b',
        fixes: [
        "`dmesg` tells a page fault from a hang; for a hang, use shorter kernels or raise the timeout (TdrDelay on Windows)",
        "try a smaller batch or context, to rule out memory; on several GPUs, try CCL_TOPO_P2P_ACCESS=0",
        "update the GPU driver, the kernel and its firmware, or go back if an update began it"]}]
    - [ZE_RESULT_ERROR_OUT_OF_HOST_MEMORY, 0x70000002, out-of-host-memory, the driver could not allocate; GPU drivers also say this when device memory is full or their start-up fails,
       "check free RAM with `free -h`, and use a smaller model or batch; if it fails at start-up, update the GPU driver to suit the kernel, and run `gpuwhy doctor`"]
    - [ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY, 0x70000003, out-of-device-memory, the GPU's memory is full,
       "use a smaller batch, model or problem, and close other programs that use the GPU",
       {match: '\bze[st]?[A-Z]\w+.{0,60}[ :=]70000003\b'}]
    - [ZE_RESULT_ERROR_MODULE_BUILD_FAILURE, 0x70000004, kernel-build, the driver's compiler rejected the kernel,
       "read the first error in the build log, which `gpuwhy run -- COMMAND` prints; if the code is not yours, update the GPU driver",
       {match: '\bze[st]?[A-Z]\w+.{0,60}[ :=]70000004\b'}]
    - [ZE_RESULT_ERROR_MODULE_LINK_FAILURE, 0x70000005, kernel-build, the device code did not link,
       "find the undefined or duplicate symbol in the build log, which `gpuwhy run -- COMMAND` prints"]
    - [ZE_RESULT_ERROR_DEVICE_REQUIRES_RESET, 0x70000006, hardware, the GPU cannot work until it is reset,
       "reboot, or run `xpu-smi config -d 0 --reset`"]
    - [ZE_RESULT_ERROR_DEVICE_IN_LOW_POWER_STATE, 0x70000007, no-device, the GPU is asleep,
       "wake it by turning off its runtime power management, and try again"]
    - [ZE_RESULT_EXP_ERROR_DEVICE_IS_NOT_VERTEX, 0x7ff00001, bad-api-use, the device is not part of a fabric]
    - [ZE_RESULT_EXP_ERROR_VERTEX_IS_NOT_DEVICE, 0x7ff00002, bad-api-use, this node of the fabric is not a device]
    - [ZE_RESULT_EXP_ERROR_REMOTE_DEVICE, 0x7ff00003, bad-api-use, this node of the fabric is a device of another machine]
    - [ZE_RESULT_EXP_ERROR_OPERANDS_INCOMPATIBLE, 0x7ff00004, bad-api-use, the two things cannot be compared]
    - [ZE_RESULT_EXP_RTAS_BUILD_RETRY, 0x7ff00005, none, the ray tracing structure needs a larger buffer]
    - [ZE_RESULT_EXP_RTAS_BUILD_DEFERRED, 0x7ff00006, none, the ray tracing structure will be built later]
    - [ZE_RESULT_ERROR_INSUFFICIENT_PERMISSIONS, 0x70010000, no-device, this user may not make that management call,
       "run it as root, or grant CAP_PERFMON for metrics"]
    - [ZE_RESULT_ERROR_NOT_AVAILABLE, 0x70010001, no-device, "the resource is in use elsewhere, or is gone",
       "stop the other program that uses it, such as a profiler"]
    - [ZE_RESULT_ERROR_DEPENDENCY_UNAVAILABLE, 0x70020000, library-missing, "the driver could not load a library that it needs, such as its compiler",
       "install the same release of all the driver's packages, among them IGC and gmmlib, and for metrics intel-metrics-discovery and intel-metrics-library; `gpuwhy doctor` checks them",
       {match: '\bze[st]?[A-Z]\w+.{0,60}[ :=]70020000\b'}]
    - [ZE_RESULT_WARNING_DROPPED_DATA, 0x70020001, none, some measurements were lost]
    - [ZE_RESULT_ERROR_UNINITIALIZED, 0x78000001, no-device, "no driver started: none is installed, none found a GPU, or it has already shut down",
       "check with `gpuwhy doctor` that the Level Zero driver (libze-intel-gpu1) is installed and new enough for the GPU, and that you may open /dev/dri/renderD*, through the render group; give a container --device /dev/dri; beside a discrete card, update or disable the integrated GPU",
       {match: '\bze[st]?[A-Z]\w+.{0,60}[ :=]78000001\b'}]
    - [ZE_RESULT_ERROR_UNSUPPORTED_VERSION, 0x78000002, driver-mismatch, the driver or the loader is older than the program needs,
       update the GPU driver and the Level Zero loader together]
    - [ZE_RESULT_ERROR_UNSUPPORTED_FEATURE, 0x78000003, unsupported-feature, the device or its driver lacks this feature,
       "update the GPU driver and the Level Zero loader together, or try the older adapter (SYCL_UR_USE_LEVEL_ZERO_V2=0) or the OpenCL backend; if the hardware lacks the feature, avoid the call",
       {match: '\bze[st]?[A-Z]\w+.{0,60}[ :=]78000003\b'}]
    - [ZE_RESULT_ERROR_INVALID_ARGUMENT, 0x78000004, bad-api-use, "an argument is out of range, such as a size, an offset or a flag"]
    - [ZE_RESULT_ERROR_INVALID_NULL_HANDLE, 0x78000005, bad-api-use, a handle is null; the call that should have made it probably failed,
       {fixes: ["check the result of the call that was to make the handle", *run, *update]}]
    - [ZE_RESULT_ERROR_HANDLE_OBJECT_IN_USE, 0x78000006, missing-sync, the device still uses the object,
       wait for the queue before you destroy or reset it]
    - [ZE_RESULT_ERROR_INVALID_NULL_POINTER, 0x78000007, null-pointer, a pointer argument is null,
       check whether its allocation failed; `gpuwhy run -- COMMAND` shows the call]
    - [ZE_RESULT_ERROR_INVALID_SIZE, 0x78000008, bad-api-use, a size is 0 or does not fit]
    - [ZE_RESULT_ERROR_UNSUPPORTED_SIZE, 0x78000009, unsupported-feature, "the size is 0, or more than the device allows in one allocation",
       "check the size; split a large buffer into chunks below the limit that `clinfo` shows as \"Max memory allocation\", often a quarter of the memory or 4 GB"]
    - [ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT, 0x7800000a, bad-api-use, the alignment is not a power of two that the device allows]
    - [ZE_RESULT_ERROR_INVALID_SYNCHRONIZATION_OBJECT, 0x7800000b, bad-api-use, an event or a fence is in the wrong state]
    - [ZE_RESULT_ERROR_INVALID_ENUMERATION, 0x7800000c, bad-api-use, an enumerated argument has no such value]
    - [ZE_RESULT_ERROR_UNSUPPORTED_ENUMERATION, 0x7800000d, unsupported-feature, the device does not know this option or query,
       update the GPU driver]
    - [ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, 0x7800000e, unsupported-feature, the device has no such image format,
       "ask the device for its formats, or use a buffer"]
    - [ZE_RESULT_ERROR_INVALID_NATIVE_BINARY, 0x7800000f, arch-mismatch, the device code was built for another GPU or driver,
       "rebuild for this device or as SPIR-V (in SYCL, with -fsycl-targets), or choose the GPU that it was built for with ONEAPI_DEVICE_SELECTOR; else update the driver and delete cached kernels"]
    - [ZE_RESULT_ERROR_INVALID_GLOBAL_NAME, 0x78000010, bad-api-use, the module has no variable of that name]
    - [ZE_RESULT_ERROR_INVALID_KERNEL_NAME, 0x78000011, bad-api-use, the program has no kernel of that name,
       compare the name with the source; `gpuwhy run -- COMMAND` lists the kernels that exist]
    - [ZE_RESULT_ERROR_INVALID_FUNCTION_NAME, 0x78000012, bad-api-use, the module has no function of that name]
    - [ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION, 0x78000013, bad-launch, "the work-group is too large for the kernel, or does not divide the global size",
       "use a smaller work-group size, round the global size up to a multiple of it, or let the driver choose"]
    - [ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION, 0x78000014, bad-launch, the global size is 0 or too large,
       "skip empty launches, and split very large ones"]
    - [ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, 0x78000015, bad-api-use, the kernel has no parameter with that index,
       {fixes: ["count the kernel's parameters from 0, and check that the source that was built is the current one", *run, *update]}]
    - [ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, 0x78000016, bad-api-use, an argument's size differs from that of the kernel's parameter,
       "pass the parameter's exact type, such as numpy.int32 for an int; `gpuwhy run -- COMMAND` names the argument"]
    - [ZE_RESULT_ERROR_INVALID_KERNEL_ATTRIBUTE_VALUE, 0x78000017, bad-api-use, the kernel or the device does not allow that value of the attribute]
    - [ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED, 0x78000018, kernel-build, a kernel calls a function that has no definition for the device,
       "find the unresolved symbol in the build log; define it for the device (in SYCL, SYCL_EXTERNAL) and link that file"]
    - [ZE_RESULT_ERROR_INVALID_COMMAND_LIST_TYPE, 0x78000019, bad-api-use, the command list and the queue are of different types]
    - [ZE_RESULT_ERROR_OVERLAPPING_REGIONS, 0x7800001a, bad-api-use, the source and the target of a copy overlap,
       copy through a temporary buffer]
    - [ZE_RESULT_WARNING_ACTION_REQUIRED, 0x7800001b, none, the change takes effect after a reset or a reboot]
    - [ZE_RESULT_ERROR_INVALID_KERNEL_HANDLE, 0x7800001c, bad-api-use, the kernel is not valid; its creation probably failed]
    - [ZE_RESULT_EXT_RTAS_BUILD_RETRY, 0x7800001d, none, the ray tracing structure needs a larger buffer]
    - [ZE_RESULT_EXT_RTAS_BUILD_DEFERRED, 0x7800001e, none, the ray tracing structure will be built later]
    - [ZE_RESULT_EXT_ERROR_OPERANDS_INCOMPATIBLE, 0x7800001f, bad-api-use, the two things cannot be compared]
    - [ZE_RESULT_ERROR_SURVIVABILITY_MODE_DETECTED, 0x78000020, hardware, the GPU started in its recovery mode,
       "write its firmware again, with fwupd or igsc"]
    - [ZE_RESULT_ERROR_ADDRESS_NOT_FOUND, 0x78000021, bad-api-use, the address is in no allocation of this context]
    - [ZE_RESULT_QUERY_TRUE, 0x78000022, none, the answer is yes]
    - [ZE_RESULT_QUERY_FALSE, 0x78000023, none, the answer is no]
    - [ZE_RESULT_ERROR_INVALID_GRAPH, 0x78000024, bad-api-use, the graph is not valid]
    - [ZE_RESULT_ERROR_GRAPH_CAPTURE_UNSUPPORTED, 0x78000025, bad-api-use, this call is not allowed while a graph is captured]
    - [ZE_RESULT_ERROR_GRAPH_CAPTURE_INVALIDATED, 0x78000026, bad-api-use, an earlier error ended the capture of the graph]
    - [ZE_RESULT_ERROR_GRAPH_CAPTURE_MERGE_ATTEMPT, 0x78000027, bad-api-use, the call would join two separate captures]
    - [ZE_RESULT_ERROR_COMMAND_LIST_NOT_CAPTURING, 0x78000028, bad-api-use, the command list is not capturing a graph]
    - [ZE_RESULT_ERROR_GRAPH_UNJOINED_FORKS, 0x78000029, bad-api-use, a branch of the graph was never joined]
    - [ZE_RESULT_ERROR_GRAPH_INTERNAL_EVENT, 0x7800002a, bad-api-use, "the event belongs to a graph, and cannot be used outside it"]
    - [ZE_RESULT_ERROR_UNKNOWN, 0x7ffffffe, device-fault, the driver failed and did not say why,
       "look in `dmesg` for a GPU reset, check that the GPU's memory is not full (try a smaller batch), and update the driver and the framework; `gpuwhy run -- COMMAND` shows the call",
       {weight: 17, confidence: possible}]
