# ROCm and the driver under it: libdrm, WSL, Windows, and crashes inside the runtime.

- id: rocm-wsl-driver-mismatch
  kind: driver-mismatch
  weight: 56
  match:
    - '(?:/wsl/libhsakmt/|thunk_proxy|wsl::thunk).*Assertion .* failed'
    - 'undefined symbol: D3DKMT\w+'
  summary: ROCm for WSL does not fit the Windows driver, or this GPU
  cause: Each release works with the Adrenalin driver that its notes name, and with a short list of cards.
  fixes:
    - install that Windows driver, run `wsl --update` and `wsl --shutdown`, and check the card against the list for WSL
    - turn off an integrated GPU in the BIOS or the Device Manager
  sources: https://github.com/ROCm/legacy-rocm-build/issues/4460
  example: "rocminfo: ./sources/wsl/libhsakmt/src/thunk_proxy/thunk_proxy.cpp:111: void QueryAdapterInfo(): Assertion `ret == STATUS_SUCCESS' failed."
  near_miss: 'WSL environment detected.'

- id: amd-driver-too-old
  kind: driver-mismatch
  weight: 52
  match:
    - 'Incompatible kernel and userspace, .{1,60} disabled'
    - 'AMD driver is too old'
    - 'HIPEW initialization failed: Driver version too old'
  unless: 'inference compute.* library=(?i:cuda|vulkan)'
  summary: AMD's driver is older than this program's ROCm needs
  cause: The runtime comes with the program, and the driver with the system.
  fixes: update the Adrenalin driver on Windows, or the kernel or amdgpu-dkms on Linux, and reboot
  sources:
    - https://github.com/ROCm/ROCR-Runtime/blob/HEAD/runtime/hsa-runtime/core/runtime/amd_topology.cpp
    - https://github.com/ollama/ollama/blob/HEAD/discover/amd.go
  example: 'HSA Error:  Incompatible kernel and userspace, Navi 31 disabled. Upgrade amdgpu.'
  near_miss: 'AMD driver is up to date'

- id: libdrm-wrong-kernel-driver
  kind: driver-mismatch
  weight: 42
  match: 'amdgpu_device_initialize: DRM version is 2\.\d+'
  summary: the card is run by the old radeon driver, and compute needs amdgpu
  cause: The kernel gives the first two generations of GCN to radeon unless it is told otherwise.
  fixes: boot with radeon.si_support=0 amdgpu.si_support=1 radeon.cik_support=0 amdgpu.cik_support=1; an older card has only Mesa's OpenCL
  sources: https://github.com/fireice-uk/xmr-stak/issues/2162
  example: 'amdgpu_device_initialize: DRM version is 2.50.0 but this driver is only compatible with 3.x.x.'
  near_miss: 'amdgpu_device_initialize: DRM version is 1.6.0 but this driver is only compatible with 3.x.x.'

- id: libdrm-cannot-open-gpu
  kind: no-device
  confidence: possible
  weight: 28
  match: 'amdgpu_device_initialize: amdgpu_(?:get_auth|query_info)\b.* failed|amdgpu: amdgpu_device_initialize failed'
  summary: libdrm could not open the AMD GPU
  cause: The user or the sandbox may not open its render node, or the library is of another release than the driver.
  fixes: join the render and video groups, give a container /dev/dri, and remove an old libdrm under /opt/amdgpu
  sources: https://github.com/anbox/anbox/issues/1916
  example: 'amdgpu_device_initialize: amdgpu_query_info(ACCEL_WORKING) failed (-13)'
  near_miss: 'amdgpu_device_initialize: ok'

- id: hip-crashed-without-code
  kind: arch-mismatch
  weight: 40
  match: '(?:\bin |\()_?Z?N?3?hip(?:::|13)FatBinaryInfo(?:::|1\d)(?:AddDevProgram|BuildProgram)'
  requires: '(?&crashed)|Exception Code: 0x|Exception 0xc0000'
  summary: HIP crashed as it looked for this GPU's code
  cause: Some releases crash where the program has no code for one of the GPUs, instead of saying so.
  fixes:
    - &override set HSA_OVERRIDE_GFX_VERSION to a close relative (10.3.0 for gfx103x, 11.0.0 for gfx110x, 9.0.0 for gfx90c), or install a build for the gfx name that `rocminfo` prints
    - &hide hide an integrated GPU with HIP_VISIBLE_DEVICES or ROCR_VISIBLE_DEVICES, or turn it off in the BIOS
  sources: https://github.com/ROCm/legacy-rocm-build/issues/2270
  example: |
    Thread 1 "python3" received signal SIGSEGV, Segmentation fault.
    #0  0x00007fffae2b40a7 in hip::FatBinaryInfo::AddDevProgram(int) () from /env/torch/lib/libamdhip64.so
  near_miss: "#0  0x00007fffae2b40a7 in hip::FatBinaryInfo::AddDevProgram(int) () from /env/torch/lib/libamdhip64.so"

- id: crash-in-rocm-runtime
  kind: driver-crash
  weight: 17
  match:
    - '^#0 .*[\\/](?<library>(?:lib)?(?:amdhip64|amdocl(?:64)?|hsa-runtime64|amd_comgr)[\w.]*\.(?:dll|so))'
    - '^0x[0-9A-F]{16}, .*\\(?<library>(?:amdhip64|amdocl|amd_comgr|rocblas|hiprtc)\w*\.dll)\(0x'
    - '/(?<library>rocclr|hipamd|hsa-runtime|libhsakmt)/\S+:\d+: .*Assertion .* failed'
    - '^#0 .* at \S*/(?<library>hipamd|rocclr)/\S+:\d+'
  requires: '(?&segfault)|SIGABRT|SIGFPE|Exception Code: 0x|signal \(?6\b|: Assertion '
  summary: the process crashed inside AMD's runtime, in {library}
  cause: The log does not say why. Most often one of the GPUs is not one that this ROCm supports, or the runtime and the driver are of different releases.
  fixes:
    - *hide
    - *override
    - install the driver that this ROCm release names, update both, and keep one copy of the runtime
    - if the code is yours, run it as `gpuwhy run -- COMMAND`, which checks the handles and pointers that it passes
  sources:
    - https://github.com/ROCm/hip/issues/3282
    - https://github.com/patientx/ComfyUI-Zluda/issues/295
    - https://github.com/aqarooni02/Comfyui-AMD-Windows-Install-Script/issues/4
  example:
    - |
      Exception Code: 0xC0000005
       #0 0x00007ffdfd7c9eaa (C:\env\_rocm_sdk_core\bin\amdhip64_7.dll+0x2c9eaa)
    - "Thread 1 \"solver\" received signal SIGFPE, Arithmetic exception.\n#0  0x00007fff82558db8 in occupancy() at /src/clr/hipamd/src/hip_platform.cpp:344"
  near_miss: |
    Exception Code: 0xC0000005
     #0 0x00007ffdfd7c9eaa (C:\app\mesh.dll+0x2c9eaa)
     #1 0x00007ffdfd7c9eab (C:\env\_rocm_sdk_core\bin\amdhip64_7.dll+0x2c9eaa)

- id: hsa-optional-library
  role: harmless
  match:
    - 'LoadLib\(libhsa-(?:ext-finalize64|ext-image64|amd-aqlprofile64)\.so[\d.]*\) failed'
    - '\[hsakmt_hsa_loader_init\] dlopen \S+ failed'
  summary: an optional part of the HSA runtime is not installed
  cause: Only HSAIL, images and the profiler need it. In WSL, the runtime starts without the name that has no version.
  sources: https://github.com/ROCm/ROCR-Runtime/blob/HEAD/runtime/hsa-runtime/core/util/lnx/os_linux.cpp
  example:
    - 'LoadLib(libhsa-amd-aqlprofile64.so) failed: libhsa-amd-aqlprofile64.so: cannot open shared object file: No such file or directory'
    - '[hsakmt_hsa_loader_init] dlopen libhsa-runtime64.so failed - libhsa-runtime64.so: cannot open shared object file'
  near_miss: 'libhsa-runtime64.so.1: cannot open shared object file: No such file or directory'

- id: hsa-cannot-make-queue
  kind: driver-mismatch
  confidence: possible
  weight: 30
  match: 'Queue create failed at hsaKmtCreateQueue|acquireQueue: hsa_queue_create failed|DQM create queue (?:type \d+ )?failed|No more SDMA queue to allocate|Can.t create new usermode queue because|no more vmid to allocate'
  summary: the kernel driver refused ROCm a queue on the GPU
  cause: The kernel or the firmware is too old for this GPU or this ROCm, or other processes hold all the queues.
  fixes: read `sudo dmesg | grep amdgpu`, update the kernel, linux-firmware and ROCm together, and run fewer processes on the GPU
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/1880
    - https://github.com/torvalds/linux/blob/HEAD/drivers/gpu/drm/amd/amdkfd/kfd_device_queue_manager.c
  example:
    - 'HSA exception: Queue create failed at hsaKmtCreateQueue'
    - 'amdgpu: No more SDMA queue to allocate'
    - 'amdgpu: Can''t create new usermode queue because 4096 queues were already created'
  near_miss: 'hsaKmtCreateQueue: created queue 3'

- id: crash-as-rocm-starts
  kind: driver-crash
  confidence: possible
  weight: 16
  match:
    - '[Aa]ccess violation (?:reading|writing)|fatal exception: access violation|Exception 0xc0000005'
    - 'Segmentation fault|SIGSEGV: segmentation violation'
  near: 'found \d+ ROCm devices|Device \d+: (?:AMD|Radeon)|\bAMD arch: gfx|ROCm version: \(|\[ZLUDA\]|HSA_OVERRIDE_GFX_VERSION=\d|\d\+rocm\d|(?:^|[$#] |/)rocminfo$|Device: cuda:\d (?:AMD )?Radeon'
  unless_near: '^#\d+ '
  summary: the process crashed as it began to use the AMD GPU
  cause: The log does not say why. Most often the build has no code for this GPU or for an integrated one beside it, or does not fit the driver.
  fixes:
    - *override
    - *hide
    - update the driver and the program; a Vulkan backend, if it has one, needs no ROCm
    - in PyTorch, reinstall torch from the index of a ROCm release that supports the GPU, or go back to the one that worked
  sources:
    - https://github.com/LostRuins/koboldcpp/issues/657
    - https://github.com/invoke-ai/InvokeAI/issues/3967
  example:
    - |
      ggml_cuda_init: found 1 ROCm devices:
      OSError: exception: access violation writing 0x0000000000000010
    - "HSA_OVERRIDE_GFX_VERSION=10.3.0 python launch.py\nSegmentation fault (core dumped)"
  near_miss:
    - |
      ggml_cuda_init: found 1 CUDA devices:
      OSError: exception: access violation writing 0x0000000000000010
    - "Device: AMD Radeon RX 580 (RADV POLARIS10)\nSegmentation fault (core dumped)"
    - "OpenGL Device: AMD Radeon Pro 5500M\nLoading save\nSegmentation fault: 11"

- id: amdgpu-source-does-not-fit-kernel
  kind: driver-mismatch
  weight: 38
  match: '/var/lib/dkms/amdgpu/(?<release>[^/\s]+)/build/\S+:\d+:\d+: (?:fatal )?error: '
  summary: the source of amdgpu {release} does not compile for this Linux
  cause: Each release of AMD's module supports only a few kernels, and this kernel's interfaces are different.
  fixes: boot a kernel that this release supports, install a newer release, or use the kernel's own amdgpu (`amdgpu-install --no-dkms`)
  sources: https://github.com/Grench6/RX580-rocM-tensorflow-ubuntu20.4-guide/issues/13
  example: "/var/lib/dkms/amdgpu/3.5-32/build/amd/amdgpu/amdgpu_bios.c:200:9: error: implicit declaration of function 'pci_platform_rom'"
  near_miss: "/var/lib/dkms/amdgpu/3.5-32/build/amd/amdgpu/amdgpu_bios.c:200:9: warning: unused variable 'rom'"

- id: amdgpu-dkms-not-configured
  kind: driver-mismatch
  confidence: possible
  weight: 24
  match:
    - '(?:^|error processing package )(?<package>amdgpu(?:-pro)?-dkms|rock-dkms)(?:$| \(--configure)'
    - '/var/crash/(?<package>amdgpu-dkms|rock-dkms)[\w-]*\.\d+\.crash'
  near: 'Errors were encountered while processing|error processing package|Cannot create report'
  summary: "{package} did not install, mostly because its module does not compile for one of the kernels"
  cause: Each release supports only a few kernels, and DKMS builds for every one that is installed.
  fixes:
    - read make.log under /var/lib/dkms/amdgpu; install a release that supports your kernel, or boot a supported kernel and remove the others
    - or purge {package} and use the kernel's own driver (`amdgpu-install --no-dkms`)
  sources:
    - https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
    - https://github.com/ROCm/legacy-rocm-build/issues/4164
  example:
    - "Errors were encountered while processing:\n amdgpu-dkms"
    - 'dpkg: error processing package amdgpu-dkms (--configure):'
    - 'ERROR: Cannot create report: [Errno 17] File exists: ''/var/crash/amdgpu-dkms.0.crash'''
  near_miss: "The following NEW packages will be installed:\n amdgpu-dkms"

- id: hip-windows-submit-failed
  kind: device-fault
  confidence: possible
  weight: 22
  match: 'PAL failed to submit CMD'
  summary: the Windows driver refused HIP's work
  cause: Mostly the GPU was reset after a fault or a timeout, or its memory is full.
  fixes: use a smaller batch or model, update the Adrenalin driver, and raise the timeout TdrDelay in the registry if kernels run for seconds
  sources: https://github.com/ROCm/clr/blob/HEAD/rocclr/device/pal/palvirtual.cpp
  example: ':1:palvirtual.cpp :412 : PAL failed to submit CMD! result:-4'
  near_miss: ":2:palvirtual.hpp :164 : PAL fence isn't ready!"

- id: libdrm-older-than-rocm
  kind: library-conflict
  weight: 46
  match:
    - '(?<library>\S*libdrm_amdgpu\.so[\d.]*): undefined symbol: drm\w+'
    - 'undefined symbol: amdgpu_(?:va|bo|cs|device|query)_\w+'
  unless_line: '\berror: undefined symbol: |\w is not available: '
  summary: the libdrm that was loaded does not fit ROCm or AMD's driver
  cause: The system, /opt/amdgpu and some wheels each have a copy, and two of different ages were mixed.
  fixes: install the libdrm-amdgpu packages of your ROCm release, and remove an older copy under /opt/amdgpu, in a conda environment or on LD_LIBRARY_PATH
  sources: https://github.com/ROCm/ROCR-Runtime/blob/HEAD/libhsakmt/src/fmm.c
  example: 'libhsa-runtime64.so.1: undefined symbol: amdgpu_device_get_fd'
  near_miss:
    - 'libmesh.so: undefined symbol: mesh_device_get_fd'
    - 'amdgpu_device_get_fd is not available: /opt/rocm/lib/libhsakmt.so.1: undefined symbol: amdgpu_device_get_fd'

- id: rocm-start-failed
  kind: no-device
  confidence: possible
  weight: 17
  match:
    - 'hsa api call failure at.*rocminfo'
    - ':\d:runtime\.cpp *: ?\d+ *:.{0,80}Runtime initialization failed'
    - 'AMDKFD_IOC_ACQUIRE_VM failed'
    - 'Failed to reserve SVM address range\. Giving up'
    - 'KFD is disabled due to module initialization failure'
    - 'amdgpu.{0,30}Failed to create process VM object'
  summary: ROCm could not start on this GPU
  cause: The user may not open it, the kernel driver does not fit this ROCm, or the process may not reserve enough addresses.
  fixes:
    - join the render and video groups, give a container /dev/kfd and /dev/dri, and read `sudo dmesg | grep -iE 'kfd|amdgpu'`
    - use a kernel driver and a ROCm of the same release that know the GPU, and lift any `ulimit -v`
  sources:
    - https://github.com/ROCm/ROCR-Runtime/blob/HEAD/libhsakmt/src/fmm.c
    - https://github.com/ROCm/clr/blob/HEAD/rocclr/platform/runtime.cpp
  example:
    - 'hsa api call failure at: /src/rocminfo/rocminfo.cc:1250'
    - ':1:runtime.cpp :79 : 1116 us: Runtime initialization failed'
  near_miss:
    - 'Runtime initialization failed: no config file'
    - 'E src/runtime.cpp:120 Lua Runtime initialization failed'
    - 'runtime.cpp: 88 error: Runtime initialization failed: no license'

- id: hcc-runtime-exception
  kind: bad-api-use
  confidence: possible
  weight: 16
  match:
    - 'throwing an instance of .Kalmar::runtime_exception'
    - 'HCC unpinned copy engine error'
  summary: hcc's runtime refused a copy or a launch
  cause: Mostly a pointer is not of the kind that the copy needs, or no memory is left. AMD replaced hcc in ROCm 3.5.
  fixes: check the pointers, the size and the direction of the copy, try a smaller problem, or move to a later ROCm
  sources: https://github.com/ROCm/hcc/blob/HEAD/lib/hsa/mcwamp_hsa.cpp
  example: 'terminate called after throwing an instance of ''Kalmar::runtime_exception'''
  near_miss: 'terminate called after throwing an instance of ''mesh::runtime_exception'''

- id: rocm-used-after-fork
  kind: fork
  weight: 40
  match: 'KFD file descriptor not valid in this process'
  summary: a forked child used the ROCm runtime that its parent had started
  cause: The GPU's queues and memory do not pass to a child.
  fixes: start workers with spawn, or fork before the first use of the GPU
  sources: https://github.com/ROCm/ROCR-Runtime/blob/HEAD/libhsakmt/src/libhsakmt.c
  example: 'KFD file descriptor not valid in this process'
  near_miss: 'file descriptor not valid in this process'

- id: amdgpu-small-bar
  kind: unsupported-feature
  weight: 36
  match: 'Alloc host visible vram on small bar is not allowed'
  summary: the processor cannot reach all of the GPU's memory, which this program needs
  cause: Without a large BAR only a window of 256 MiB is visible, so direct copies between GPUs and fine-grained memory fail.
  fixes: enable Above 4G Decoding and Resizable BAR in the BIOS, with CSM off; NCCL_P2P_DISABLE=1 avoids direct copies
  sources: https://packages.debian.org/bookworm/linux-source-6.12
  example: 'amdgpu: Alloc host visible vram on small bar is not allowed'
  near_miss: '[drm] Detected VRAM RAM=8176M, BAR=256M'
