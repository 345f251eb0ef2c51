# OpenCL's drivers, and the search for a device.

- id: opencl-no-platform
  kind: no-device
  weight: 39
  match:
    - '^Number of platforms:? +0$'
    - 'no CL platforms available to ICD loader'
    - '(?i)\bNo OpenCL(?:, \w+| or \w+|-| )*(?:compatible |capable |GPU )?(?:platforms?|devices?|GPUs?|runtimes?)(?:\(s\))? (?:was |were |is |are )?(?:found|available|detected)'
    - '(?i)(?:could not|couldn''t|cannot|can''t|failed to|unable to) (?:find|get|detect) (?:any |an? )?(?:valid |suitable )?OpenCL (?:platform|device)'
    - '(?i)opencl is NOT AVAILABLE'
    - '(?i)(?:Error|Exception).{0,60}OpenCL.{0,30} (?:is )?not (?:available|installed)'
    - 'No OpenCL[\w, ]* installation found'
    - 'ICD loader reports no usable platforms'
    - 'GetPlatformIdsPlatformListUnavailable'
    - 'compute::no_device_found'
    - 'No OpenCL drivers available'
    - 'No (?:platforms|devices) found\. Check OpenCL'
    - '^(?:ERROR: )?No devices found/left'
    - 'Unable to create any OpenCL\.Context'
    - 'clDevicesNum returned error|Error -1: Getting Device IDs'
    - 'Error: Failed to create a device group'
    - '(?:PlaidMLError: |ERROR:plaidml:)No (?:supported )?devices found'
    - 'ggml_opencl: plat?form IDs not available|No (?:AMD|NVIDIA|Intel) OpenCL platform found'
    - 'ViennaCL encountered an unknown OpenCL error\. Most likely'
    - '(?i)\bFound 0 OpenCL (?:platform|device)|(?:error|exception)\W{1,3}No (?:compatible |suitable |usable )?OpenCL(?:[ -]capable)?(?: GPU)? (?:device|platform)'
    - 'OpenCL is not supported on this (?:system|machine|computer)|OpenCL: no (?:platforms|devices) found'
    - 'Unable to get platform id list'
    - '(?i)(?:could not|failed to|unable to) (?:enumerate OpenCL-|find (?:the )?selected OpenCL )(?:platform|device)'
    - '\[opencl_init\] could not get platforms'
    - '(?i)OpenCL platform(?:s| count)(?: is|:| =) 0$|Number of OpenCL platforms: 0'
    - '^Couldn''t (?:identify a platform|access any devices(?::|$))|Error: Failed to locate compute device'
    - 'OpenCL: (?:No available platforms|Can.t get number of platforms)|\bDetected 0 OpenCL (?:platform|device)'
    - 'clGetPlatformsIDs returned no platforms|No devices of type .(?:GPU|CPU|ACCELERATOR|DEFAULT|CL_\w+). found'
    - '\b(?:pyopencl|_cl)\.\w*Error: no platforms found$|(?:^|(?i:error):? )No devices found on the specified platform'
    - 'ggml_opencl: (?:selected platform .{1,60} does not have any devices|could find any OpenCL devices)'
    - 'No CUDA or OpenCL \S+ support detected|Not found opencl platforms'
    - '(?i)could ?n.t get (?:the )?number of OpenCL (?:devices|platforms)'
    - 'WARNING: No ICDs were found'
  unless:
    - 'ZE_RESULT_SUCCESS|CUDA API \(CUDA'
    - '[*-] Device #\d+: .*MB allocatable.*MCU$'
  unless_line:
    - '(?i)function is not available: \[(?!clGetPlatformIDs)|using (?:the )?CPU|fall(?:ing)? ?back to'
    - '(?&in-passing).*(?:Detected 0 OpenCL|OpenCL: No available platforms)'
  summary: OpenCL finds no device
  cause: The loader knows only the drivers that are listed in /etc/OpenCL/vendors, and a driver hides a GPU that it may not open or does not know.
  fixes:
    - install the GPU's OpenCL driver (intel-opencl-icd, rocm-opencl-runtime or NVIDIA's), or pocl-opencl-icd for the CPU, and check with `clinfo -l`
    - join the render and video groups; in conda, install ocl-icd-system; in a container, add the GPU's devices and its .icd file; NVIDIA has no OpenCL under WSL, so use PoCL or CUDA there
    - 'use a driver release that knows the GPU: the newest for a new one, the legacy packages for an old one; Mesa''s needs RUSTICL_ENABLE=radeonsi or iris'
    - on Windows, reinstall the GPU maker's own driver, as Windows Update's may lack OpenCL; after an update or a suspend, reboot; a Flatpak or a snap needs its own OpenCL extension
  symptoms: clinfo shows number of platforms 0
  sources:
    - https://github.com/inducer/pyopencl/blob/HEAD/pyopencl/__init__.py
    - https://github.com/hashcat/hashcat/issues/436
    - https://github.com/BVLC/caffe/issues/5085
    - https://github.com/rsnemmen/OpenCL-examples
    - https://packages.debian.org/bookworm/libopencv-core406
    - https://github.com/FoldingAtHome/fah-issues/issues/1589
    - https://github.com/Ashark/davinci-resolve-checker/issues/40
    - https://github.com/FoldingAtHome/fah-issues/issues/1212
  example:
    - "Number of platforms                               0"
    - "ATTENTION! No OpenCL, HIP or CUDA compatible platform found."
    - 'ERROR: No devices found/left'
    - 'what():  ViennaCL: FATAL ERROR: ViennaCL encountered an unknown OpenCL error. Most likely your OpenCL SDK or driver is not installed properly.'
    - 'Found 0 OpenCL platforms'
    - 'OpenMMException: No compatible OpenCL device is available'
    - 'Platform::default(): Unable to get platform id list after 10 seconds of waiting.'
    - 'Failed to enumerate OpenCL-platforms'
    - '[opencl_init] could not get platforms: Unknown OpenCL error'
    - 'OpenCL platform count is 0'
    - 'Couldn''t identify a platform: Success'
    - 'OpenCL: No available platforms'
    - 'ViennaCL: FATAL ERROR: No devices of type ''GPU'' found!'
    - 'pyopencl._cl.Error: no platforms found'
    - 'ggml_opencl: selected platform ''Clover'' does not have any devices.'
    - 'WARNING:FS01:No CUDA or OpenCL 1.2+ support detected for GPU slot 01'
    - '[OPENCL] Couldn''t get number of OpenCl devices. Error:'
    - 'WARNING: No ICDs were found. Either,'
  near_miss:
    - "Number of platforms                               2"
    - 'Couldn''t access any devices in /dev/input'
    - 'bluetoothctl: No devices of type ''audio'' found'
    - 'nmcli: No devices of type "wifi" found'
    - 'Error: no platforms found'
    - "cordova\nError: no platforms available"
    - 'platformio: No devices found on the specified platform'
    - "[INFO] Detected 0 OpenCL devices\n[INFO] Detected 2 CUDA devices"
    - "[ INFO:0] OpenCL: No available platforms\nframe 1 ok"

- id: opencl-llvm-loaded-twice
  kind: library-conflict
  match:
    - 'CommandLine Error: Option ''[^'']+'' registered more than once'
    - 'inconsistency in registered CommandLine options'
    - 'LLVM ERROR: Option ''[^'']+'' already exists'
    - 'findOption\(Name\) == Values\.size\(\) && \\?"Option already exists'
  summary: two libraries in the process each set up LLVM
  cause: GPU drivers such as Mesa, PoCL, ROCm's and Intel's contain LLVM, as do some programs, and two copies clash.
  fixes:
    - "load one OpenCL driver only: OCL_ICD_VENDORS=/etc/OpenCL/vendors/NAME.icd, or uninstall the others"
    - otherwise use builds that share one LLVM, or that link it statically and hide it
  sources: https://github.com/pocl/pocl/blob/HEAD/cmake/SetupLLVMviaCMake.cmake
  example:
    - ": CommandLine Error: Option 'help-list' registered more than once!"
    - 'LLVM ERROR: Option ''basic'' already exists!'
  near_miss: "Option 'help-list' is registered"

- id: opencl-beignet-too-old
  kind: no-device
  severity: warning
  match:
    - 'beignet-opencl-icd: no supported GPU found'
    - 'cl_get_gt_device\(\): error, unknown device'
    - 'Beignet: self-test failed|^Device open failed, aborting\.\.\.'
  unless: '^Device Name +(?:GeForce|NVIDIA|Quadro|Tesla|gfx\d|(?:AMD )?Radeon)'
  summary: Beignet, an old OpenCL driver for Intel GPUs, does not work on this GPU
  cause: It is no longer developed, and also tries GPUs that are not Intel's.
  fixes: remove beignet-opencl-icd, and install intel-opencl-icd or your GPU maker's driver
  sources:
    - https://github.com/intel/beignet/blob/HEAD/src/cl_device_id.c
    - https://github.com/NebulousLabs/Sia-GPU-Miner/issues/80
  example: 'cl_get_gt_device(): error, unknown device: 9a49'
  near_miss: "cl_get_gt_device(): found 5917"

- id: intel-driver-tried-another-gpu
  role: harmless
  match: 'DRM_IOCTL_I915_GEM_APERTURE failed|^get chip id failed: -1'
  summary: an old Intel driver, often Beignet, tried a GPU that is not Intel's
  cause: It tries every device, and the other drivers go on working. Removing beignet-opencl-icd silences it.
  sources: https://github.com/NebulousLabs/Sia-GPU-Miner/issues/80
  example: "DRM_IOCTL_I915_GEM_APERTURE failed: Invalid argument\nget chip id failed: -1 [22]"
  near_miss: 'DRM_IOCTL_I915_GEM_EXECBUFFER2 failed: Input/output error'

- id: opencl-platform-has-no-device
  kind: no-device
  weight: 29
  match: '^Number of devices:? +0$'
  requires: 'Platform Name'
  unless: '^Number of devices:? +[1-9]'
  summary: an OpenCL driver is installed, but it offers no device
  cause: The user may not open the GPU, or this release of the driver does not support it.
  fixes:
    - run `sudo usermod -aG render,video $USER` and log in again; give a container /dev/dri and /dev/kfd
    - use a release that supports the GPU; ROCm needs ROC_ENABLE_PRE_VEGA=1 for Polaris, and Mesa needs RUSTICL_ENABLE=radeonsi or iris
    - if the platform's driver is older than the GPU, as Beignet is, install the vendor's current one
  sources: https://github.com/ROCm/clr/blob/HEAD/rocclr/utils/flags.hpp
  example: "Platform Name    AMD Accelerated Parallel Processing\nNumber of devices    0"
  near_miss: "Platform Name  Clover\nNumber of devices  0\nPlatform Name  NVIDIA CUDA\nNumber of devices  1"

- id: opencl-index-out-of-range
  kind: no-device
  weight: 36
  match:
    - '(?i)Selected OpenCL (?:platform|device) index -?\d+ doesn''t exist'
    - '(?i)(?:invalid|illegal) OpenCL (?:platform|device)[ _-]?(?:index|number)'
    - 'An invalid (?:device|platform) was specified using the --(?:backend|opencl)-'
    - 'Invalid device_id \d+ specified'
    - 'Requested gpuIdx/device \d+ was not found'
    - 'Illegal value for (?:OpenCL)?PlatformIndex'
    - 'OpenCL device matching slot \d+ not found|exception: Bad platformId size'
    - 'Not enough OpenCL\S* (?:devices|GPUs) found to satisfy|OpenCL (?:platform|device) index \d+ (?:not available|goes beyond)'
    - '--opencl-(?:devices|platforms) parameter is larger than the number|Error: --device must be between 1 and \d+ \(the number of dev'
    - 'Specified platform that does not exist|Specified DeviceIndex but not OpenCLPlatformIndex|Requested OpenCL device not found'
    - 'ggml_opencl: (?:no (?:platform|device) matching|invalid device number)|\bTornado(?:DeviceNotFound|BackendNotFound)\b'
  unless_line: '(?&opencl-source-line)'
  summary: the OpenCL platform or device that was asked for is not there
  cause: They are chosen by their place in a list, which changes with the drivers that are installed.
  fixes:
    - see the list with `clinfo -l`, and correct the platform and device index in the program's settings; most count from 0
    - if the GPU is not in the list, install its OpenCL driver
  sources:
    - https://github.com/fireice-uk/xmr-stak-amd/issues/130
    - https://github.com/hashcat/hashcat/blob/HEAD/src/backend.c
    - https://github.com/hughperkins/EasyCL/blob/HEAD/EasyCL.cpp
    - https://github.com/openwall/john/blob/HEAD/src/opencl_common.c
  example:
    - 'Selected OpenCL platform index 1 doesn''t exist.'
    - 'Not enough OpenCL-enabled GPUs found to satisfy gpu index: 1'
    - 'Error: --device must be between 1 and 2 (the number of devices available).'
    - 'Specified platform that does not exist'
    - 'TornadoDeviceNotFound: [ERROR] device required not found: 3 - Max: 1'
  near_miss:
    - 'Selected OpenCL platform index 1'
    - 'import uk.ac.manchester.tornado.api.exceptions.TornadoDeviceNotFound;'
    - 'adding: uk/ac/manchester/tornado/api/exceptions/TornadoBackendNotFound.class (deflated 40%)'

- id: opencl-driver-gave-up
  kind: driver-crash
  weight: 29
  match:
    - 'panicked at \S*frontends/rusticl/'
    - 'lib/CL/\S+:\d+: .*Assertion .* failed'
    - 'at file \S*(?i:beignet)\S*, function'
    - 'pocl error: encountered unimplemented part'
    - '/lib/CL/\S+\.cc?:\d+: \w+:$'
  summary: the OpenCL driver stopped on one of its own checks
  cause: Mesa's Rusticl, PoCL and Beignet do that when a kernel or a machine is beyond what they handle.
  fixes: update Mesa or PoCL, or use the GPU maker's own OpenCL driver; replace Beignet with intel-opencl-icd
  sources:
    - https://github.com/preda/gpuowl/issues/276
    - https://github.com/pocl/pocl/issues/778
    - https://github.com/chihchun/opencl-docker/issues/1
  example:
    - 'thread ''<unnamed>'' panicked at ../src/gallium/frontends/rusticl/core/program.rs:26:13:'
    - 'pocl error: encountered unimplemented part of the OpenCL specs in clCreatePipe.c:9'
    - "../pocl/lib/CL/pocl_cache.c:80: program_dir:\nAssertion 'valid' failed."
  near_miss: 'thread ''main'' panicked at src/main.rs:26:13:'

- id: opencl-on-direct3d-crashed
  kind: driver-crash
  weight: 30
  match: '(?i)(?:module (?:name|path)|exception|access violation).{0,120}\bOpenCLOn12\.dll'
  summary: the process crashed in Microsoft's OpenCL layer over Direct3D
  cause: Windows installs it as an extra platform, and programs that list every platform load it.
  fixes: uninstall the OpenCL and OpenGL Compatibility Pack, and install the GPU maker's own driver
  sources: https://github.com/hashcat/hashcat/issues/3216
  example: 'Faulting module name: OpenCLOn12.dll, version: 0.0.0.0'
  near_miss: 'Platform Name: OpenCLOn12'

- id: beignet-gpu-hung
  kind: timeout
  weight: 34
  match: 'drm_intel_gem_bo_context_exec\(\) failed: Input/output error'
  summary: the Intel GPU was reset while it ran a kernel
  cause: The kernel driver takes a kernel that runs for a few seconds for a hang.
  fixes: split the work into shorter launches, or boot with i915.enable_hangcheck=0; replace Beignet with intel-opencl-icd if that knows the GPU
  sources: https://github.com/openwall/john/issues/1571
  example: 'drm_intel_gem_bo_context_exec() failed: Input/output error'
  near_miss: 'drm_intel_gem_bo_context_exec() failed: Invalid argument'

- id: mesa-buffer-refused
  kind: out-of-device-memory
  weight: 30
  match:
    - '\b(?:radeon|amdgpu): Failed to allocate a buffer'
    - 'drm_intel_gem_bo_context_exec\(\) failed: No space left'
  summary: the GPU's driver could not allocate a buffer
  cause: The memory is full, or the buffer is larger than this driver allows.
  fixes: use a smaller problem, close other programs that use the GPU, or use the GPU maker's own OpenCL driver
  sources: https://github.com/ethereum-mining/ethminer/issues/59
  example: 'radeon: Failed to allocate a buffer:'
  near_miss: 'radeon: allocated a buffer'

- id: opencl-crash-while-listing
  kind: driver-crash
  weight: 16
  requires: '(?&segfault)|SIGABRT'
  frames: '^(?:clGetPlatformIDs|clIcdGetPlatformIDsKHR|clGetDeviceIDs)\b'
  summary: an OpenCL driver crashed as the loader started it
  cause: The loader starts every installed driver. One of them is broken or left over, or two bring different copies of LLVM.
  fixes:
    - try each driver alone with OCL_ICD_VENDORS=/etc/OpenCL/vendors/NAME.icd, and uninstall those that you do not need
    - update or reinstall the GPU's driver, so that all its parts and its LLVM are of one release
  sources:
    - https://github.com/OCL-dev/ocl-icd/issues/24
    - https://github.com/ROCm/legacy-rocm-build/issues/992
  example: "Thread 1 \"solver\" received signal SIGSEGV, Segmentation fault.\n#0  0x00007fff925cbcad in ?? () from /usr/lib/libLLVM-15.so\n#1  0x00007ffff7f3b524 in clGetPlatformIDs () from /usr/lib/libOpenCL.so.1"
  near_miss: "Thread 1 \"solver\" received signal SIGSEGV, Segmentation fault.\n#0  0x00007fff925cbcad in ?? () from /usr/lib/libLLVM-15.so\n#1  0x0000555555555301 in main () at solver.c:41"

- id: beignet-kernel-failed
  kind: device-fault
  confidence: possible
  weight: 20
  match: 'Exec event \w+ error, type is \d+, error stat?us is -5|drm_intel_gem_bo_context_exec\(\) failed: Device or resource busy'
  summary: the Intel GPU did not run a kernel that Beignet gave it
  cause: The kernel driver refused or dropped the work. Beignet is no longer developed, and fits new kernels badly.
  fixes: look in `sudo dmesg` for a hang; replace Beignet with intel-opencl-icd if that knows the GPU
  sources: https://github.com/intel/intel-iot-refkit/pull/55
  example: 'Beignet: "Exec event 0x55aa10 error, type is 4592, error staus is -5"'
  near_miss: 'Beignet: "Exec event 0x55aa10 done"'

- id: mali-driver-not-opened
  kind: no-device
  weight: 45
  match: 'Failed creating base context during opening of kernel driver'
  summary: Mali's library could not open the GPU
  cause: '/dev/mali0 is missing or closed to this user, or the open Panfrost or Panthor driver has the GPU.'
  fixes:
    - 'check `ls -l /dev/mali0`, join the video group, and give a container that device'
    - 'boot the board maker''s kernel, with the libmali that is made for it; or use Mesa''s Rusticl with Panfrost'
  sources: https://github.com/rockchip-linux/libmali/issues/59
  example: 'Failed creating base context during opening of kernel driver.'
  near_miss: 'arm_release_ver: g13p0-01eac0, rk_so_ver: 3'

- id: mali-library-for-other-driver
  kind: driver-mismatch
  match:
    - 'The DDK is not compatible with any of the Mali GPUs'
    - '/dev/mali\d* is not of a compatible version'
  summary: Mali's library does not fit this GPU or its kernel driver
  cause: Each libmali is built for one GPU and one release of the kernel driver.
  fixes:
    - 'install the libmali for this GPU and for the DDK version that `dmesg` shows'
    - 'check that /dev/mali0 exists and that you may open it'
  sources: https://github.com/bootlin/mali-driver/issues/7
  example:
    - 'ERROR: The DDK is not compatible with any of the Mali GPUs on the system.'
    - 'file /dev/mali0 is not of a compatible version (user 10.4, kernel 11.2)'
  near_miss: 'mali fb000000.gpu: Kernel DDK version g18p0-01eac0'

- id: opencl-driver-crashed
  kind: driver-crash
  weight: 24
  match:
    - '(?:segfault at .* in |^#[01] .* from \S*/|Fault(?:ing)? [Mm]odule [Nn]ame: ?\s*)(?<library>(?:libMesaOpenCL|libRusticlOpenCL|libmali|libMaliOpenCL|libGLES_mali|libPVROCL|libOclCpuBackEnd|libintelocl|IntelOpenCL|OclCpuBackEnd)[\w.-]*)'
    - 'Access Violation at location \w+ in module (?<library>(?i:igdrcl|igdfcl|igc\d|intelocl|IntelOpenCL|amdocl|nvopencl|OpenCL)\w*\.(?i:dll))'
  requires: '(?&segfault)|SIGABRT|Fault(?:ing)? [Mm]odule'
  summary: the process crashed inside the OpenCL driver, in {library}
  cause: The driver has a bug, or the program gave it a bad pointer or handle.
  fixes:
    - 'update or reinstall the driver, and uninstall OpenCL drivers that you do not need; or turn off OpenCL in the program'
    - 'on Linux, `gpuwhy run -- COMMAND` checks what the driver was given'
  sources: https://github.com/darktable-org/darktable/issues/4478
  example:
    - 'mesh.exe caused an Access Violation at location 00007FFA10002000 in module igdrcl64.dll'
    - 'mesh[7]: segfault at 0 ip 00007f10 sp 00007ffd error 4 in libMesaOpenCL.so.1[7f00+1000]'
  near_miss: 'mesh.exe caused an Access Violation at location 00007FFA10002000 in module mesh.dll'

- id: clinfo-crashed
  kind: driver-crash
  weight: 16
  match: 'Segmentation fault|terminated by signal SIGSEGV|segmentation fault'
  near: '(?:[$#%>] |^)(?:sudo )?(?:\S*/)?clinfo(?: -+\w+)?$|(?:dumped\)|fault) +clinfo'
  unless_near: 'Platform #|Device #|Device Name|[$%>] \./(?!\S*clinfo)\w'
  summary: clinfo crashed while it asked the OpenCL drivers
  cause: It does little but load each installed driver, so one of them is broken.
  fixes:
    - 'try each driver alone with OCL_ICD_VENDORS=/etc/OpenCL/vendors/NAME.icd, and update or uninstall the one that crashes'
  sources: https://github.com/Oblomov/clinfo/issues/35
  example: "$ clinfo\nSegmentation fault (core dumped)"
  near_miss:
    - "$ ./mesh\nSegmentation fault (core dumped)"
    - "$ clinfo -l\n$ ./mesh\nSegmentation fault (core dumped)"

- id: opencl-list-is-empty
  kind: no-device
  confidence: possible
  weight: 17
  match:
    - '(?i)error: no (?:platform|device)s?(?: found)?[.!]?$'
    - '(?i)(?:error (?:getting|acquiring|querying|listing)|failed to (?:get|query|list)) (?:the |num |number of )*(?:platform|device)(?:s|\(s\)|s? ids?)(?:[.!:]|$| for )|Acquiring platform ID failed'
    - 'Only \d+ (?:devices|platforms) found\. Cannot use|(?i:(?:platform|device) index (?:exceeds|greater than) (?:the )?number)|No hardware device selected or available'
    - '^Couldn''t create a (?:context|command queue): '
  unless_line: '(?&only-a-remark)|(?&carried-on)|(?i)\b(?:usb|adb|audio|camera|kinect)\b|^(?-i:error: no devices)'
  near: '(?&opencl-in-sight)|\bplatforms found\. Cannot|(?i:getting|acquiring) platforms? (?:ids|ID)|\(bad parameter to option -d|-1001\b|No hardware device selected|create a command queue'
  summary: OpenCL lists no platform or device, or fewer than the program was told to use
  cause: The driver is missing or does not know this GPU, or the index is past the end of the list.
  fixes: see the list with `clinfo -l`, and correct the platform and the device in the program's settings; if the GPU is not there, install or update its OpenCL driver (ICD)
  sources:
    - https://github.com/primesearch/mfakto/blob/HEAD/src/mfakto.cpp
    - https://github.com/hughperkins/EasyCL/blob/HEAD/EasyCL.cpp
    - https://github.com/cdeterman/gpuR
    - https://github.com/LuxCoreRender/LuxCore
  example:
    - 'Error: Only 1 devices found. Cannot use device 2 (bad parameter to option -d).'
    - 'Error getting platforms ids: -1001'
    - "Initializing OpenCL\nError: no devices."
  near_miss:
    - 'error: no devices found'
    - 'Error getting devices: connection refused'
    - 'ERROR: failed to get platform ID for instance i-123'
    - "Error getting device ids: timeout\nlisting platform ids"
