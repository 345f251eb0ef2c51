# What comes before a code's words on the line of a call that failed.
- term: opencl-call
  means: '(?:\bcl[A-Z]|(?i:opencl)|viennacl::ocl|(?:^|: )cl: (?!Command line)).*\b'

# A row's `match` is how bindings such as PyOpenCL print the code: without CL_, in words, or in camel case.
- api: opencl
  title: OpenCL
  called: [OpenCL, OCL, CL]
  numbers:
    - '\bcl(?:Get|Create|Build|Compile|Link|Enqueue|Set|Finish|Flush|Wait|Release|Retain|SVM)\w*(?:\([^()]*\))?[''"]?(?i:[ :,=(\[]|failed|with|returned|returns|error|err|code|status|ret)+(?<code>-\d+)(?![\w/-]|[.:]\d)'
    - '(?i:error|err|code|status)[ :=(]+(?<code>-\d+)\b.{0,40}\bcl(?:Get|Create|Build|Enqueue|Set|Finish|Wait)'
    - '(?i)opencl.{0,80}?\b(?:error|err|code|status|failed)[ :=(!]+(?<code>-\d+)(?![\w/-]|[.:]\d)'
    - '\bcl(?:Get|Create|Build|Enqueue|Set|Finish|Wait)\w*.{0,60}?(?:failed|error|Error).{0,30}?[ (](?<code>-\d+)(?![\w/-]|[.:]\d)'
    - '(?:error code = CL:|ClError\(|\( ?Err = )(?<code>-\d+)'
    - '\bError (?<code>-\d+): .{0,80}\(cl[A-Z]\w+\)'
    - '\[(?:dt_)?opencl_\w+\] could(?:n.t| not) .{0,120}[:!] (?<code>-\d+)$'
    - '(?i)failed to (?:build|create) programm?(?: executable)? ?[:!] (?<code>-\d+)'
    - '(?i:error).{0,60}\b(?:enqueue(?:NDRangeKernel|\w+Buffer)|getDevices)\(\).{0,30}\((?<code>-\d+)\)'
    - '(?i)failed to (?:execute|enqueue|launch|create|set) (?:compute |the )?kernel(?: arguments?)?[ :!.(]+(?<code>-\d+)\b'
    - '\bcl[A-Z]\w+ -> Returned: (?<code>-\d+)'
    - '\bErr ?(?<code>-\d+): ?(?:CL_|Unknown OpenCL)'
    - '\bcl(?:Get|Create|Build|Enqueue|Set|Finish|Wait)\w*(?:\([^()]*\))?: Unknown (?:error )?code (?<code>-\d+)'
    - '\b(?:INVALID_(?:WORK|KERNEL|ARG|MEM|COMMAND|BUFFER|PROGRAM|GLOBAL)_\w+|BUILD_PROGRAM_FAILURE|OUT_OF_RESOURCES|DEVICE_NOT_FOUND) \((?<code>-\d+)\)'
    - 'failed with error code (?<code>-\d+) \((?:Invalid (?:work|kernel|arg|mem|command|buffer)|Out of resources|Memory object|Program build)'
  unless_line: '(?i)\bexpected:? CL_|ViennaCL encountered an unknown|\bif ?\(.*CL_|^#define CL_|^case -?\w+ ?: |<print\w+Info:\d+: get |^cl\w+\(NULL, (?:CL_\w+|\.\.\.)(?:, \.\.\.)?\) '
  fixes:
    - &run run the program as `gpuwhy run -- COMMAND`, which shows the call and its arguments
    - &update if the code is not yours, update it and the GPU's OpenCL driver, or choose another platform or device; `clinfo -l` lists them
  sources: https://github.com/KhronosGroup/OpenCL-Headers/blob/HEAD/CL/cl.h
  example:
    - "clEnqueueNDRangeKernel(): CL_INVALID_WORK_GROUP_SIZE"
    - "OpenCL error -61"
    - "clBuildProgram failed with error code -11"
    - "ERROR: clGetPlatformIDs(-1001)"
    - "Error -6 in clFinish"
    - "clGetPlatformIDs(0): Unknown code -1001"
    - "Exception gpu_error: INVALID_WORK_GROUP_SIZE (-54) relax"
    - "failed with error code -54 (Invalid work group size)"
    - "Error: Failed to execute kernel! -54"
    - "what():  Invalid Work Group Size"
    - "clfftBakePlan: CLFFT_BUILD_PROGRAM_FAILURE"
    - "ocl_queue: Kernel launch failed (error code = CL:-5)"
    - "pyopencl._cl.LogicError: clSetKernelArg failed: INVALID_ARG_SIZE - when processing argument #2"
    - "terminate called after throwing an instance of 'viennacl::ocl::invalid_work_group_size'"
    - "panic: cl: Mem Object Allocation Failure"
    - "Cloo.BuildProgramFailureComputeException: it was thrown"
  near_miss:
    - "clFinish returned 0"
    - "cl: Command line error D8021 : invalid value '/Wextra'"
    - "clCreateContextFromType(NULL, CL_DEVICE_TYPE_CUSTOM)  Invalid device type for platform"
    - "if (status == CL_OUT_OF_RESOURCES) retry();"
    - "login failed: invalid value"
  codes:
    - [CL_SUCCESS, 0, none, the call worked]
    - [CL_DEVICE_NOT_FOUND, -1, no-device, no device of the type that was asked for was found,
       "list the devices with `clinfo -l`; if the GPU is absent, install its vendor's OpenCL driver (ICD) and join the render group; else choose its platform, which may not be the first",
       {match: '(?&opencl-call)(?i:device_not_found|device not found|devicenotfound)\b|CLDeviceNotFoundException|DeviceNotFoundComputeException', unless: 'API \(OpenCL .* - Platform #'}]
    - [CL_DEVICE_NOT_AVAILABLE, -2, no-device, the device is listed but cannot be used now,
       "see whether another process holds it exclusively, and run `gpuwhy doctor`; reinstall the GPU's driver, or choose another device",
       {match: '(?&opencl-call)(?i:device_not_available|device not available|devicenotavailable)\b'}]
    - [CL_COMPILER_NOT_AVAILABLE, -3, toolchain-missing, the driver has no compiler for kernels,
       "install the driver's compiler package, or load a prebuilt binary",
       {match: '(?&opencl-call)(?i:compiler_not_available|compiler not available|compilernotavailable)\b'}]
    - [CL_MEM_OBJECT_ALLOCATION_FAILURE, -4, out-of-device-memory, "there is no device memory for a buffer; this shows at its first use, not when it is made",
       "use a smaller batch, model or problem, and close other programs that use the GPU",
       {match: '(?&opencl-call)(?i:mem_object_allocation_failure|mem object allocation failure|memobjectallocationfailure)\b|CLMemObjectAllocationFailureException|MemObjectAllocationFailureComputeException|MEM_OBJECT_ALLOCATION_FAILURE|Memory ?Object ?Allocation ?Failure'}]
    - [CL_OUT_OF_RESOURCES, -5, out-of-device-memory, the device lacks memory or another resource; some drivers also say this after a kernel faults or is timed out,
       "use a smaller batch, model or problem, and close other programs that use the GPU; if memory is plentiful, look for an index out of bounds with `gpuwhy run -- COMMAND`, or use a smaller work-group; a long kernel needs a higher timeout (TdrDelay on Windows)",
       {match: '(?&opencl-call)(?i:out_of_resources|out of resources|outofresources)\b|CLOutOfResourcesException|OutOfResourcesComputeException'}]
    - [CL_OUT_OF_HOST_MEMORY, -6, out-of-host-memory, the driver could not allocate; GPU drivers also say this when device memory is full or their start-up fails,
       "check free RAM with `free -h`, and use a smaller model or batch; if it fails at start-up, run `gpuwhy doctor` and reinstall the GPU's OpenCL driver",
       {match: '(?&opencl-call)(?i:out_of_host_memory|out of host memory|outofhostmemory)\b'}]
    - [CL_PROFILING_INFO_NOT_AVAILABLE, -7, bad-api-use, the event has no timings,
       "create the queue with profiling enabled, and wait for the event before you ask",
       {match: '(?&opencl-call)(?i:profiling_info_not_available|profiling info not available|profilinginfonotavailable)\b'}]
    - [CL_MEM_COPY_OVERLAP, -8, bad-api-use, the source and the target of a copy overlap,
       copy through a temporary buffer,
       {match: '(?&opencl-call)(?i:mem_copy_overlap|mem copy overlap|memcopyoverlap)\b'}]
    - [CL_IMAGE_FORMAT_MISMATCH, -9, bad-api-use, the two images of a copy have different formats,
       {match: '(?&opencl-call)(?i:image_format_mismatch|image format mismatch|imageformatmismatch)\b'}]
    - [CL_IMAGE_FORMAT_NOT_SUPPORTED, -10, unsupported-feature, the device has no such image format,
       "ask the device for its formats, or use a buffer",
       {match: '(?&opencl-call)(?i:image_format_not_supported|image format not supported|imageformatnotsupported)\b'}]
    - [CL_BUILD_PROGRAM_FAILURE, -11, kernel-build, the driver's compiler rejected the kernel,
       "read the first error in the build log, which `gpuwhy run -- COMMAND` prints; if the code is not yours, update it and the GPU driver, delete its cached kernels, or choose another OpenCL platform",
       {match: '(?&opencl-call)(?i:build_program_failure|build program failure|buildprogramfailure)\b|CLBuildProgramFailureException|BuildProgramFailureComputeException|(?:CLFFT_BUILD_PROGRAM_FAILURE|CLBlastOpenCLBuildProgramFailure)|: +(?:Build Program|Program build) [Ff]ailure'}]
    - [CL_MAP_FAILURE, -12, out-of-host-memory, a buffer could not be mapped for the host,
       "map a smaller range, or read it with a copy",
       {match: '(?&opencl-call)(?i:map_failure|map failure|mapfailure)\b'}]
    - [CL_MISALIGNED_SUB_BUFFER_OFFSET, -13, misaligned, a sub-buffer starts at an offset that the device cannot use,
       "round the offset to the device's base address alignment, which is given in bits",
       {match: '(?&opencl-call)(?i:misaligned_sub_buffer_offset|misaligned sub buffer offset|misalignedsubbufferoffset)\b'}]
    - [CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, -14, device-fault, a command that this one waited for has failed,
       "find the earlier command with `gpuwhy run -- COMMAND`, and look in `dmesg` for a GPU reset",
       {role: consequence, match: '(?&opencl-call)(?i:exec_status_error_for_events_in_wait_list|exec status error for events in wait list|execstatuserrorforeventsinwaitlist)\b'}]
    - [CL_COMPILE_PROGRAM_FAILURE, -15, kernel-build, the driver's compiler rejected the kernel,
       "read the first error in the build log, which `gpuwhy run -- COMMAND` prints; if the code is not yours, update it and the GPU driver, delete its cached kernels, or choose another OpenCL platform",
       {match: '(?&opencl-call)(?i:compile_program_failure|compile program failure|compileprogramfailure)\b'}]
    - [CL_LINKER_NOT_AVAILABLE, -16, toolchain-missing, the driver has no linker for kernels,
       build the program in one step,
       {match: '(?&opencl-call)(?i:linker_not_available|linker not available|linkernotavailable)\b'}]
    - [CL_LINK_PROGRAM_FAILURE, -17, kernel-build, the device code did not link,
       "find the undefined or duplicate symbol in the build log, which `gpuwhy run -- COMMAND` prints",
       {match: '(?&opencl-call)(?i:link_program_failure|link program failure|linkprogramfailure)\b'}]
    - [CL_DEVICE_PARTITION_FAILED, -18, unsupported-feature, the device could not be split in that way,
       {match: '(?&opencl-call)(?i:device_partition_failed|device partition failed|devicepartitionfailed)\b'}]
    - [CL_KERNEL_ARG_INFO_NOT_AVAILABLE, -19, bad-api-use, the kernel keeps no facts about its parameters,
       build from source with -cl-kernel-arg-info,
       {match: '(?&opencl-call)(?i:kernel_arg_info_not_available|kernel arg info not available|kernelarginfonotavailable)\b'}]
    - [CL_INVALID_VALUE, -30, bad-api-use, "an argument is out of range, such as a size, an offset or a flag",
       {match: '(?&opencl-call)(?i:invalid_value|invalid value|invalidvalue)\b'}]
    - [CL_INVALID_DEVICE_TYPE, -31, bad-api-use, the device type is not a known one,
       {match: '(?&opencl-call)(?i:invalid_device_type|invalid device type|invaliddevicetype)\b'}]
    - [CL_INVALID_PLATFORM, -32, no-device, "the platform is not valid, mostly because none was found",
       "check that `clinfo -l` lists a platform, and install the GPU's OpenCL driver if not",
       {match: '(?&opencl-call)(?i:invalid_platform|invalid platform|invalidplatform)\b'}]
    - [CL_INVALID_DEVICE, -33, bad-api-use, "the device is not valid, or is not in this context or platform",
       {match: '(?&opencl-call)(?i:invalid_device|invalid device|invaliddevice)\b',
        fixes: ["use a device of the platform and the context of this call; with several GPUs or drivers, select one", *run, *update]}]
    - [CL_INVALID_CONTEXT, -34, bad-api-use, "the context is not valid, or the objects of the call come from different contexts",
       {match: '(?&opencl-call)(?i:invalid_context|invalid context|invalidcontext)\b',
        fixes: ["make the queue, the buffers, the kernel and the events of one call in one context, and release it last", *run, *update]}]
    - [CL_INVALID_QUEUE_PROPERTIES, -35, unsupported-feature, the device has no queue with those properties,
       leave out the out-of-order or on-device property,
       {match: '(?&opencl-call)(?i:invalid_queue_properties|invalid queue properties|invalidqueueproperties)\b'}]
    - [CL_INVALID_COMMAND_QUEUE, -36, device-fault, the queue is not valid; a queue that worked becomes so when a kernel faults or is timed out,
       "look for an index out of bounds or a long kernel with `gpuwhy run -- COMMAND`; shorten a long kernel or raise the timeout (TdrDelay on Windows); update the program and the driver; if the queue never worked, check the call that made it",
       {match: '(?&opencl-call)(?i:invalid_command_queue|invalid command queue|invalidcommandqueue)\b|CLInvalidCommandQueueException|InvalidCommandQueueComputeException|: +Invalid ?Command ?Queue'}]
    - [CL_INVALID_HOST_PTR, -37, bad-api-use, the host pointer and the buffer's flags disagree,
       pass a pointer exactly when the flags say to use or copy one,
       {match: '(?&opencl-call)(?i:invalid_host_ptr|invalid host ptr|invalidhostptr)\b'}]
    - [CL_INVALID_MEM_OBJECT, -38, bad-api-use, "the buffer is not valid: never made, released, or not a buffer at all",
       {match: '(?&opencl-call)(?i:invalid_mem_object|invalid mem object|invalidmemobject)\b|CLFFT_INVALID_MEM_OBJECT|: +Invalid ?Mem(?:ory)? ?Object',
        fixes: ["check the result of the call that made the buffer, and that it has not been released; pass the handle, and not a host pointer", *run, *update]}]
    - [CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, -39, bad-api-use, the image's format is malformed,
       {match: '(?&opencl-call)(?i:invalid_image_format_descriptor|invalid image format descriptor|invalidimageformatdescriptor)\b'}]
    - [CL_INVALID_IMAGE_SIZE, -40, unsupported-feature, "the image is empty, or larger than the device allows",
       "work in smaller tiles, or use a buffer",
       {match: '(?&opencl-call)(?i:invalid_image_size|invalid image size|invalidimagesize)\b'}]
    - [CL_INVALID_SAMPLER, -41, bad-api-use, the sampler is not valid,
       {match: '(?&opencl-call)(?i:invalid_sampler|invalid sampler|invalidsampler)\b'}]
    - [CL_INVALID_BINARY, -42, arch-mismatch, the device code was built for another GPU or driver,
       "delete cached kernels, and rebuild for this device or in a portable form such as SPIR-V; if the code is not yours, update it and reinstall the GPU driver",
       {match: '(?&opencl-call)(?i:invalid_binary|invalid binary|invalidbinary)\b'}]
    - [CL_INVALID_BUILD_OPTIONS, -43, kernel-build, the driver does not accept one of the build options,
       "remove other vendors' options, and quote paths that have spaces",
       {match: '(?&opencl-call)(?i:invalid_build_options|invalid build options|invalidbuildoptions)\b'}]
    - [CL_INVALID_PROGRAM, -44, bad-api-use, the program is not valid; its creation probably failed,
       {match: '(?&opencl-call)(?i:invalid_program|invalid program|invalidprogram)\b',
        fixes: ["check the result of the call that made the program, and that it has not been released", *run, *update]}]
    - [CL_INVALID_PROGRAM_EXECUTABLE, -45, kernel-build, the program has not been built for this device,
       "check the result of the build, and read its build log",
       {match: '(?&opencl-call)(?i:invalid_program_executable|invalid program executable|invalidprogramexecutable)\b|CLFFT_INVALID_PROGRAM_EXECUTABLE|: +Invalid ?Program ?Executable'}]
    - [CL_INVALID_KERNEL_NAME, -46, bad-api-use, the program has no kernel of that name,
       compare the name with the source; `gpuwhy run -- COMMAND` lists the kernels that exist,
       {match: '(?&opencl-call)(?i:invalid_kernel_name|invalid kernel name|invalidkernelname)\b'}]
    - [CL_INVALID_KERNEL_DEFINITION, -47, bad-api-use, the kernel differs between the program's devices,
       {match: '(?&opencl-call)(?i:invalid_kernel_definition|invalid kernel definition|invalidkerneldefinition)\b'}]
    - [CL_INVALID_KERNEL, -48, bad-api-use, the kernel is not valid; its creation probably failed,
       {match: '(?&opencl-call)(?i:invalid_kernel|invalid kernel|invalidkernel)\b(?! [Aa]rg)',
        fixes: ["check the result of the call that made the kernel, and that it has not been released; each context needs its own", *run, *update]}]
    - [CL_INVALID_ARG_INDEX, -49, bad-api-use, the kernel has no parameter with that index,
       {match: '(?&opencl-call)(?i:invalid_arg_index|invalid arg index|invalidargindex)\b',
        fixes: ["count the kernel's parameters from 0, and check that the source that was built is the current one", *run, *update]}]
    - [CL_INVALID_ARG_VALUE, -50, bad-api-use, the value does not suit the kernel's parameter,
       {match: '(?&opencl-call)(?i:invalid_arg_value|invalid arg value|invalidargvalue)\b',
        fixes: ["pass the address of the value or of the handle, and NULL only for local memory", *run, *update]}]
    - [CL_INVALID_ARG_SIZE, -51, bad-api-use, an argument's size differs from that of the kernel's parameter,
       "pass the parameter's exact type, such as numpy.int32 for an int; `gpuwhy run -- COMMAND` names the argument",
       {match: '(?&opencl-call)(?i:invalid_arg_size|invalid arg size|invalidargsize)\b'}]
    - [CL_INVALID_KERNEL_ARGS, -52, bad-api-use, a kernel was launched before all its arguments were set,
       check the result of setting each argument; `gpuwhy run -- COMMAND` names the one that is missing,
       {match: '(?&opencl-call)(?i:invalid_kernel_args|invalid kernel args|invalidkernelargs)\b|CLInvalidKernelArgsException|InvalidKernelArgsComputeException|: +Invalid ?Kernel ?Arg(?:ument)?s'}]
    - [CL_INVALID_WORK_DIMENSION, -53, bad-launch, "the launch has too many dimensions, or none",
       "use one to three dimensions, as many in the local size as in the global one",
       {match: '(?&opencl-call)(?i:invalid_work_dimension|invalid work dimension|invalidworkdimension)\b'}]
    - [CL_INVALID_WORK_GROUP_SIZE, -54, bad-launch, "the work-group is too large for the kernel, or does not divide the global size",
       "use a smaller work-group size, round the global size up to a multiple of it, or let the driver choose; if the code is not yours, update it or choose another device",
       {match: '(?&opencl-call)(?i:invalid_work_group_size|invalid work group size|invalidworkgroupsize)\b|CLInvalidWorkGroupSizeException|InvalidWorkGroupSizeComputeException|CLFFT_INVALID_WORK_GROUP_SIZE|CLBlastInvalidLocalThreads|: +Invalid ?[Ww]ork[ -]?[Gg]roup ?[Ss]ize'}]
    - [CL_INVALID_WORK_ITEM_SIZE, -55, bad-launch, the work-group is too large in one dimension,
       use a smaller work-group size; `clinfo` shows the limit of each dimension,
       {match: '(?&opencl-call)(?i:invalid_work_item_size|invalid work item size|invalidworkitemsize)\b'}]
    - [CL_INVALID_GLOBAL_OFFSET, -56, bad-launch, the launch's offset plus its size overflows,
       {match: '(?&opencl-call)(?i:invalid_global_offset|invalid global offset|invalidglobaloffset)\b'}]
    - [CL_INVALID_EVENT_WAIT_LIST, -57, bad-api-use, "the list of events to wait for is malformed, or holds an invalid event",
       {match: '(?&opencl-call)(?i:invalid_event_wait_list|invalid event wait list|invalideventwaitlist)\b',
        fixes: ["check the results of the earlier calls that were to make the events, and give no list with a count of 0", *run, *update]}]
    - [CL_INVALID_EVENT, -58, bad-api-use, the event is not valid,
       {match: '(?&opencl-call)(?i:invalid_event|invalid event|invalidevent)\b',
        fixes: ["check the result of the earlier call that was to make the event, as one that fails leaves it unset", *run, *update]}]
    - [CL_INVALID_OPERATION, -59, bad-api-use, the object's state or the device does not allow this call,
       {match: '(?&opencl-call)(?i:invalid_operation|invalid operation|invalidoperation)\b'}]
    - [CL_INVALID_GL_OBJECT, -60, bad-api-use, "the OpenGL object is not valid, or has no storage",
       {match: '(?&opencl-call)(?i:invalid_gl_object|invalid gl object|invalidglobject)\b',
        fixes: ["make the context share the current OpenGL context, on the GPU that drives it, and give the object its storage first", *run, *update]}]
    - [CL_INVALID_BUFFER_SIZE, -61, unsupported-feature, "the size is 0, or more than the device allows in one allocation",
       "check the size; split a large buffer into chunks below the limit that `clinfo` shows as \"Max memory allocation\", often a quarter of the memory or 4 GB, or use a smaller batch or problem; on AMD, GPU_MAX_ALLOC_PERCENT=100 raises it",
       {match: '(?&opencl-call)(?i:invalid_buffer_size|invalid buffer size|invalidbuffersize)\b|create_buffer failed: (?i:invalid.buffer.size)'}]
    - [CL_INVALID_MIP_LEVEL, -62, bad-api-use, the texture has no such mipmap level,
       {match: '(?&opencl-call)(?i:invalid_mip_level|invalid mip level|invalidmiplevel)\b'}]
    - [CL_INVALID_GLOBAL_WORK_SIZE, -63, bad-launch, the global size is 0 or too large,
       "print the global work size: skip a launch in which it is zero, and split a very large one",
       {match: '(?&opencl-call)(?i:invalid_global_work_size|invalid global work size|invalidglobalworksize)\b'}]
    - [CL_INVALID_PROPERTY, -64, bad-api-use, "a property is unknown, repeated or has a bad value",
       {match: '(?&opencl-call)(?i:invalid_property|invalid property|invalidproperty)\b'}]
    - [CL_INVALID_IMAGE_DESCRIPTOR, -65, bad-api-use, the image's description is malformed,
       {match: '(?&opencl-call)(?i:invalid_image_descriptor|invalid image descriptor|invalidimagedescriptor)\b'}]
    - [CL_INVALID_COMPILER_OPTIONS, -66, kernel-build, the driver does not accept one of the build options,
       "remove other vendors' options, and quote paths that have spaces",
       {match: '(?&opencl-call)(?i:invalid_compiler_options|invalid compiler options|invalidcompileroptions)\b'}]
    - [CL_INVALID_LINKER_OPTIONS, -67, kernel-build, the driver does not accept one of the build options,
       "remove other vendors' options, and quote paths that have spaces",
       {match: '(?&opencl-call)(?i:invalid_linker_options|invalid linker options|invalidlinkeroptions)\b'}]
    - [CL_INVALID_DEVICE_PARTITION_COUNT, -68, bad-api-use, more sub-devices or compute units were asked for than exist,
       {match: '(?&opencl-call)(?i:invalid_device_partition_count|invalid device partition count|invaliddevicepartitioncount)\b'}]
    - [CL_INVALID_PIPE_SIZE, -69, bad-api-use, the pipe's packet size or count is 0 or too large]
    - [CL_INVALID_DEVICE_QUEUE, -70, bad-api-use, the argument is not a valid on-device queue]
    - [CL_INVALID_SPEC_ID, -71, bad-api-use, the module has no specialization constant with that id]
    - [CL_MAX_SIZE_RESTRICTION_EXCEEDED, -72, bad-api-use, an argument is larger than the kernel declares that it may be]
    - [CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR, -1000, bad-api-use, the OpenGL context cannot be shared with this device,
       use the GPU and the driver that run the OpenGL context]
    - [CL_PLATFORM_NOT_FOUND_KHR, -1001, no-device, the OpenCL loader found no driver (ICD),
       "install the GPU's OpenCL driver, such as intel-opencl-icd or rocm-opencl-runtime, or PoCL for the CPU, and check /etc/OpenCL/vendors; in conda, also install ocl-icd-system",
       {match: '(?&opencl-call)(?i:platform_not_found_khr|platform not found khr|platformnotfoundkhr)\b'}]
    - [CL_INVALID_D3D10_DEVICE_KHR, -1002, bad-api-use, the Direct3D device cannot be shared with this device]
    - [CL_INVALID_D3D10_RESOURCE_KHR, -1003, bad-api-use, the Direct3D resource cannot be shared]
    - [CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR, -1004, bad-api-use, the shared resource was acquired twice]
    - [CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR, -1005, bad-api-use, the shared resource was used before it was acquired]
    - [CL_INVALID_D3D11_DEVICE_KHR, -1006, bad-api-use, the Direct3D device cannot be shared with this device]
    - [CL_INVALID_D3D11_RESOURCE_KHR, -1007, bad-api-use, the Direct3D resource cannot be shared]
    - [CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR, -1008, bad-api-use, the shared resource was acquired twice]
    - [CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR, -1009, bad-api-use, the shared resource was used before it was acquired]
    - [CL_INVALID_DX9_MEDIA_ADAPTER_KHR CL_INVALID_DX9_DEVICE_INTEL, -1010, bad-api-use, the Direct3D device cannot be shared with this device]
    - [CL_INVALID_DX9_MEDIA_SURFACE_KHR CL_INVALID_DX9_RESOURCE_INTEL, -1011, bad-api-use, the Direct3D resource cannot be shared]
    - [CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL, -1012, bad-api-use, the shared resource was acquired twice]
    - [CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL, -1013, bad-api-use, the shared resource was used before it was acquired]
    - [CL_DEVICE_PARTITION_FAILED_EXT, -1057, unsupported-feature, the device could not be split in that way]
    - [CL_INVALID_PARTITION_COUNT_EXT, -1058, bad-api-use, more sub-devices or compute units were asked for than exist]
    - [CL_INVALID_PARTITION_NAME_EXT, -1059, bad-api-use, the partition names a compute unit that does not exist]
    - [CL_EGL_RESOURCE_NOT_ACQUIRED_KHR, -1092, bad-api-use, the shared resource was used before it was acquired]
    - [CL_INVALID_EGL_OBJECT_KHR, -1093, bad-api-use, the EGL object is not valid]
    - [CL_INVALID_ACCELERATOR_INTEL, -1094, bad-api-use, the accelerator object is not valid]
    - [CL_INVALID_ACCELERATOR_TYPE_INTEL, -1095, bad-api-use, the accelerator's type is not a known one]
    - [CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL, -1096, bad-api-use, the accelerator's description is malformed]
    - [CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL, -1097, unsupported-feature, the device has no such accelerator]
    - [CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL, -1098, bad-api-use, the VA-API display cannot be shared with this device]
    - [CL_INVALID_VA_API_MEDIA_SURFACE_INTEL, -1099, bad-api-use, the VA-API surface cannot be shared]
    - [CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL, -1100, bad-api-use, the shared resource was acquired twice]
    - [CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL, -1101, bad-api-use, the shared resource was used before it was acquired]
    - [CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM, -1108, device-assert, a kernel ended itself and reported failure]
    - [CL_CONTEXT_TERMINATED_KHR, -1121, bad-api-use, the program had terminated the context]
    - [CL_CANCELLED_IMG, -1126, bad-api-use, the program had cancelled the command]
    - [CL_INVALID_COMMAND_BUFFER_KHR, -1138, bad-api-use, the command buffer is not valid]
    - [CL_INVALID_SYNC_POINT_WAIT_LIST_KHR, -1139, bad-api-use, a command buffer's list of points to wait for is malformed]
    - [CL_INCOMPATIBLE_COMMAND_QUEUE_KHR, -1140, bad-api-use, the queue does not suit the command buffer]
    - [CL_INVALID_MUTABLE_COMMAND_KHR, -1141, bad-api-use, the handle is not a command of the command buffer]
    - [CL_INVALID_SEMAPHORE_KHR, -1142, bad-api-use, the semaphore is not valid]
    - [-, -9999, out-of-bounds, "on NVIDIA's driver, a kernel read or wrote outside a buffer",
       "find the kernel with `gpuwhy run -- COMMAND`, and check its indices and bounds; if the code is not yours, update it and the driver, and delete its cached kernels"]
