# Compute on Vulkan: llama.cpp, ollama, ncnn and others. ncnn prints a result as its number.

- id: vulkan-no-driver
  kind: no-device
  weight: 40
  match:
    - 'ErrorIncompatibleDriver\b|VK_ERROR_INCOMPATIBLE_DRIVER|failed with ERROR_INCOMPATIBLE_DRIVER'
    - 'vk(?:CreateInstance|EnumeratePhysicalDevices) failed (?:with )?(?:-[39]\b|\w*ERROR_INITIALIZATION_FAILED)'
    - '(?:createInstance|enumeratePhysicalDevices): ErrorInitializationFailed'
    - 'CreateInstance: Found no drivers'
    - 'Failed to detect any valid GPUs in the current config'
    - 'ggml_vulkan: (?:Error: )?No devices found'
    - '^no vulkan device$'
    - '^load vulkan driver failed'
  unless_line: 'WARN|Warning|(?i:skipping)'
  unless: 'Found [1-9]\d* Vulkan devices|found [1-9]\d* (?:CUDA|ROCm|SYCL) devices|deviceName +='
  summary: Vulkan finds no GPU
  cause: The loader found no driver (ICD) that works, or the user or the container may not open the GPU.
  fixes:
    - install or update the GPU's Vulkan driver (mesa-vulkan-drivers, or NVIDIA's), and check with `vulkaninfo --summary`; unset VK_ICD_FILENAMES
    - join the render group; give a container --device /dev/dri, or NVIDIA_DRIVER_CAPABILITIES=all; a GPU too old for Vulkan needs another backend, or the CPU
  sources:
    - https://github.com/KhronosGroup/Vulkan-Loader/blob/HEAD/loader/loader.c
    - &ncnn https://github.com/Tencent/ncnn/tree/HEAD/src
  example:
    - "  what():  vk::createInstance: ErrorIncompatibleDriver"
    - "vkCreateInstance failed -9"
    - 'no vulkan device'
    - 'load vulkan driver failed'
  near_miss: "ggml_vulkan: Found 1 Vulkan devices:"

- id: vulkan-memory-full
  kind: out-of-device-memory
  weight: 40
  match:
    - 'ggml_vulkan: Device memory allocation of size \d+ failed'
    - '(?:failed|unable) to allocate Vulkan\d+ buffer'
    - '\bvk[A-Z]\w+ failed -2\b'
    - 'Requested buffer size exceeds device (?:buffer size|memory allocation) limit'
    - 'ggml_vulkan: Memory allocation of size \d+ failed|Requested preallocation size is too large'
  unless_line: '(?i)retrying|trying another'
  summary: a buffer does not fit in the GPU's memory, or is larger than the Vulkan driver allows
  cause: Many drivers limit one buffer to 2 or 4 GB, however much memory is free.
  fixes:
    - in llama.cpp, use a smaller context (-c), batch (-ub) or model, fewer layers on the GPU (-ngl), or flash attention
    - for images, use a lower resolution or smaller tiles; GGML_VK_FORCE_MAX_ALLOCATION_SIZE changes the limit that ggml assumes
  sources: [&ggml "https://github.com/ggml-org/whisper.cpp/blob/HEAD/ggml/src/ggml-vulkan/ggml-vulkan.cpp", *ncnn]
  example:
    - "ggml_vulkan: Device memory allocation of size 2147483648 failed."
    - 'ggml-vulkan.cpp:5120: Requested preallocation size is too large'
    - 'vkCreateImage failed -2 64 64 1'
  near_miss:
    - "vkAllocateMemory failed -20"
    - 'vkGetPhysicalDeviceImageFormatProperties failed -2, trying another format'
    - 'WARN: vkAllocateMemory failed -2, retrying with host memory'

- id: vulkan-not-pinned
  role: harmless
  match: 'ggml_vulkan: Failed to allocate pinned memory'
  summary: ggml got no pinned memory, and uses ordinary memory instead
  cause: Copies to the GPU are a little slower.
  sources: *ggml
  example: "ggml_vulkan: Failed to allocate pinned memory (vk::Device::allocateMemory: ErrorOutOfDeviceMemory)"
  near_miss: "vk::Device::allocateMemory: ErrorOutOfDeviceMemory"

- id: vulkan-compute-device-lost
  kind: device-fault
  weight: 27
  match:
    - 'vk::(?:Queue::submit|Device::(?:waitForFences|getFenceStatus)): ErrorDeviceLost'
    - '\bvk(?!CreateDevice)[A-Z]\w+ failed -4\b'
    - 'ggml_vulkan: device (?:lost|fault) on'
  near: 'ggml|llama|whisper|vk\w+ failed|DeviceLostError'
  summary: the GPU was reset while it ran Vulkan work
  cause: Mostly one submission ran past the driver's time limit, which a slow or integrated GPU soon reaches. A full memory or a driver's bug does the same.
  fixes:
    - "make each submission smaller: a lower batch (-ub, -b) or context in llama.cpp, or smaller tiles (-t) for images"
    - update Mesa or the GPU driver, and the program; look for a timeout in `sudo dmesg`, and raise it with amdgpu.lockup_timeout, or TdrDelay on Windows
  sources: [*ggml, *ncnn]
  example:
    - "terminate called after throwing an instance of 'vk::DeviceLostError'\n  what():  vk::Queue::submit: ErrorDeviceLost"
    - 'vkQueueSubmit failed -4'
    - 'ggml_vulkan: device lost on Vulkan0'
    - 'vkResetFences failed -4'
  near_miss: "vkQueueSubmit failed -1"

- id: vulkan-device-lacks-feature
  kind: unsupported-feature
  weight: 40
  match:
    - 'Error(?:Extension|Feature)NotPresent|VK_ERROR_(?:EXTENSION|FEATURE)_NOT_PRESENT'
    - 'does not support 16-bit storage'
    - 'Vulkan 1\.\d required'
    - 'Shared memory size too small for matrix multiplication'
    - 'vkCreate(?:Device|Instance) failed -[78]\b'
    - 'Required vulkan extension .{1,80} not supported by driver'
  unless_line: 'WARN|Warning|(?i:retrying|skipping)'
  summary: the Vulkan driver lacks a version, an extension or a feature that the program needs
  cause: The driver is old, or the device that was chosen is an old or an emulated one.
  fixes: update the GPU driver or Mesa, and choose another device, as with GGML_VK_VISIBLE_DEVICES; `vulkaninfo` lists what each has
  sources: [*ggml, "https://github.com/apache/tvm"]
  example:
    - "  what():  vk::PhysicalDevice::createDevice: ErrorExtensionNotPresent"
    - 'vkCreateDevice failed -7'
    - 'Required vulkan extension "VK_KHR_8bit_storage" not supported by driver'
  near_miss:
    - "Vulkan 1.3 found"
    - 'vkCreateInstance failed -7, retrying without the debug extension'
    - 'INFO: Required vulkan extension "VK_KHR_video" not supported by driver, skipping device 1'

- id: vulkan-pipeline-failed
  kind: kernel-build
  weight: 40
  match:
    - 'Compute pipeline creation failed for (?<kernel>\w+)'
    - 'createComputePipelines?: Error(?!OutOfDevice)'
    - 'vkCreateComputePipelines (?:failed|returned (?:-\d|VK_ERROR))'
    - '^compile spir-v module failed|vkCreateShaderModule failed|\[mvk-error\] .*(?:Shader library|pipeline|function) compile failed'
  unless_line: 'failed %d'
  summary:
    - the Vulkan driver could not compile the shader `{kernel}`
    - the Vulkan driver could not compile a shader
  cause: Its compiler fails on a feature that it claims to have, such as half precision or cooperative matrices.
  fixes: update the GPU driver and the program; in ggml, try GGML_VK_DISABLE_COOPMAT=1 or GGML_VK_DISABLE_F16=1
  sources: [*ggml, *ncnn, "https://github.com/KhronosGroup/MoltenVK"]
  example:
    - "ggml_vulkan: Compute pipeline creation failed for mul_mat_vec_q4_k_f32_f32_1"
    - 'compile spir-v module failed'
    - '[mvk-error] VK_ERROR_INITIALIZATION_FAILED: Shader library compile failed (Error code 3):'
  near_miss:
    - "ggml_vulkan: Compiling shaders"
    - 'NCNN_LOGE("vkCreateShaderModule failed %d", ret);'

- id: vulkan-launch-too-large
  kind: bad-launch
  match: 'GGML_ASSERT\(.*maxComputeWorkGroupCount.*\) failed'
  summary: a launch has more work-groups than the Vulkan device allows
  cause: The limit is often 65,535 in each dimension, which a large batch or image passes.
  fixes: use a smaller batch (-ub) or resolution, and update the program
  sources: *ggml
  example: "GGML_ASSERT(wg0 <= ctx->device->properties.limits.maxComputeWorkGroupCount[0]) failed"
  near_miss: "maxComputeWorkGroupCount: count = 3"

- id: vulkan-host-memory-full
  kind: out-of-host-memory
  weight: 25
  match: 'ErrorOutOfHostMemory|VK_ERROR_OUT_OF_HOST_MEMORY|\bvk(?:Allocate\w+|CreateBuffer|QueueSubmit) failed -1$'
  unless_line: 'WARN|Warning'
  summary: the Vulkan driver could not allocate RAM
  cause: An integrated GPU takes its buffers from the system's memory.
  fixes: use a smaller model or context, and check free RAM with `free -h`
  sources: https://github.com/KhronosGroup/Vulkan-Headers/blob/HEAD/include/vulkan/vulkan_core.h
  example:
    - "  what():  vk::Device::allocateMemory: ErrorOutOfHostMemory"
    - 'vkAllocateMemory failed -1'
  near_miss: "vk::Device::allocateMemory: ErrorOutOfDeviceMemory"

- id: vulkan-sdk-missing
  kind: toolchain-missing
  weight: 46
  match:
    - 'Could NOT find Vulkan \(missing'
    - 'vulkan/vulkan(?:_core)?\.h(?:pp)?.{0,3}(?:No such file|file not found)'
    - 'glslc: (?:error: invalid value|(?:command )?not found)'
  unless_line: '^-- '
  unless_near: 'Configuring done|CMake Warning'
  summary: the Vulkan headers or the shader compiler glslc are missing or too old
  cause: The driver alone runs Vulkan programs, but does not build them.
  fixes: install libvulkan-dev and glslc (shaderc), or the Vulkan SDK, and source its setup-env.sh so that VULKAN_SDK is set
  sources: https://github.com/ggml-org/whisper.cpp/blob/HEAD/ggml/src/ggml-vulkan/CMakeLists.txt
  example: "CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find Vulkan (missing: glslc)"
  near_miss: "-- Could NOT find Vulkan (missing: Vulkan_INCLUDE_DIR)\n-- Configuring done"

- id: crash-in-vulkan-driver
  kind: driver-crash
  weight: 15
  top_frame: '(?<library>\b(?:libvulkan_\w+|amdvlk\d+|igvk\d+)[\w.]*)$'
  requires: '(?&segfault)|SIGABRT'
  summary: the process crashed inside the Vulkan driver, in {library}
  cause: The log does not say why. The driver's shader compiler is a common place for bugs.
  fixes: update Mesa or the GPU driver, and the program; on AMD, try RADV in place of AMDVLK; in ggml, try GGML_VK_DISABLE_COOPMAT=1
  sources: *ggml
  example: |
    Thread 1 "solver" received signal SIGSEGV, Segmentation fault.
    #0  0x00007ffff5c1a2b4 in ?? () from /usr/lib/libvulkan_radeon.so
    #1  0x0000555555555301 in main () at solver.c:41
  near_miss: |
    Thread 1 "solver" received signal SIGSEGV, Segmentation fault.
    #0  0x0000555555555301 in main () at solver.c:41

- id: vulkan-device-not-opened
  kind: no-device
  confidence: possible
  weight: 26
  match:
    - 'vkCreateDevice failed -[34]\b'
    - 'createDevice: ErrorInitializationFailed'
    - '^invalid gpu device$'
    - 'ggml_vulkan: (?:Invalid device index \d+|Device with index \d+ does not exist)|Invalid Vulkan device index'
  unless_line: '(?&in-passing).*Invalid Vulkan device index'
  summary: the Vulkan device that was chosen does not exist, or did not open
  cause: The number is past the end of the list, or that GPU's driver is too old or does not work.
  fixes: choose a GPU that `vulkaninfo --summary` lists (-g in programs built on ncnn, GGML_VK_VISIBLE_DEVICES in ggml; both count from 0), and update its driver
  sources:
    - https://github.com/upscayl/upscayl/issues/1135
    - https://github.com/k4yt3x/video2x/issues/266
  example:
    - 'vkCreateDevice failed -3'
    - 'invalid gpu device'
    - 'ggml_vulkan: Invalid device index 1 in GGML_VK_VISIBLE_DEVICES.'
  near_miss:
    - 'vkCreateDevice failed -30'
    - 'WARNING: Invalid Vulkan device index 3, using device 0'

- id: vulkan-did-not-start
  kind: no-device
  confidence: possible
  weight: 16
  match: '\bVK_ERROR_INITIALIZATION_FAILED\b|: ErrorInitializationFailed'
  unless_line: '(?&only-a-remark)|(?&carried-on)|^VK_\w+,?$|;$|\bZINK: |(?i)swapchain|surface|pipeline|shader|video|^(?:case|return|if)\b|[=!]= ?VK_|FAILED = '
  unless: 'Found [1-9]\d* Vulkan devices|deviceName +='
  summary: a Vulkan driver could not start
  cause: Mostly the driver is broken or does not fit its kernel module, or the user or the container may not open the GPU.
  fixes: check with `vulkaninfo --summary`; update or reinstall the GPU driver and reboot, join the render group, and give a container the GPU with NVIDIA_DRIVER_CAPABILITIES=all or /dev/dri
  sources: https://github.com/apache/tvm
  example: 'Vulkan Error, code=-3: VK_ERROR_INITIALIZATION_FAILED'
  near_miss:
    - 'vkCreateSwapchainKHR failed: VK_ERROR_INITIALIZATION_FAILED'
    - "VK_ERROR_INITIALIZATION_FAILED\nVK_ERROR_LAYER_NOT_PRESENT"
    - 'STR(VK_ERROR_INITIALIZATION_FAILED);'
    - 'VkResult result = VK_ERROR_INITIALIZATION_FAILED;'
    - "TU: error: ../src/freedreno/vulkan/tu_knl.cc:385: failed to open device /dev/dri/renderD128 (VK_ERROR_INITIALIZATION_FAILED)\nggml_vulkan: Found 1 Vulkan devices:"
    - "MESA: error: ZINK: vkEnumeratePhysicalDevices failed (VK_ERROR_INITIALIZATION_FAILED)\nglx: failed to create drisw screen\nOpenGL renderer string: llvmpipe"
    - 'vkCreateVideoSessionKHR: VK_ERROR_INITIALIZATION_FAILED'
