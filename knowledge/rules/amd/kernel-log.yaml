# The amdgpu kernel driver.

- id: amdgpu-page-fault
  kind: device-fault
  weight: 45
  match:
    - '\[(?:gfx|mm)hub\d*\] (?:no-retry |retry |VMC )?page fault(?:.*for process (?<name>\S+) pid (?<pid>\d+))?'
    - 'GPU fault detected: \d+ 0x'
    - 'VM_L2_PROTECTION_FAULT_(?:STATUS|ADDR)|\bVM_CONTEXT\d_PROTECTION_FAULT_(?:STATUS|ADDR)'
    - 'VM fault \(0x\w+, vmid'
    - 'sq_intr: error, '
    - 'Faulty UTCL2 client ID|amdgpu.*in page starting at address 0x'
  summary:
    - the GPU used an unmapped address for {name} (process {pid})
    - the AMD GPU used an unmapped address
  cause: Mostly a program's kernel is out of bounds or uses freed memory. The hangs and resets after it follow from that.
  fixes:
    - run that program with AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3 to find the kernel, and check that kernel's pointers, and that its indices stay in bounds
    - if unrelated programs fault too, update the driver (the kernel) and linux-firmware
    - unset an HSA_OVERRIDE_GFX_VERSION that does not fit; on an APU or RDNA 3 and later, try amdgpu.cwsr_enable=0
  sources: https://github.com/ROCm/legacy-rocm-build/issues/2196
  example:
    - "amdgpu 0000:03:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32770, for process solver pid 412 thread solver pid 412)"
    - 'amdgpu 0000:03:00.0: amdgpu:  Faulty UTCL2 client ID: TCP (0x8)'
    - 'amdgpu 0000:01:00.0: VM_CONTEXT1_PROTECTION_FAULT_ADDR   0x00100190'
  near_miss:
    - "amdgpu 0000:03:00.0: amdgpu: ring gfx_0.0.0 uses VM inv eng 0 on hub 0"
    - '#define mmVM_CONTEXT1_PROTECTION_FAULT_ADDR 0x53f'

- id: amdgpu-hang
  kind: timeout
  weight: 45
  match:
    - '\bring (?<ring>[\w.]+) timeout, (?:but soft|signaled seq|last signaled)'
    - '(?:amdgpu|\*ERROR\*).{0,30}\bring (?<ring>(?:gfx|comp|sdma)[\w.]*) timeout'
    - 'MES(?:\(\d\))? failed to respon'
    - 'qcm fence wait loop timeout expired'
    - 'Queue preemption (?:time ?out|failed)'
    - 'failed to remove hardware queue from MES'
    - 'might be in (?:an )?unrecoverable state'
    - 'cp queue preemption time out'
    - 'failed to add hardware queue to MES'
    - 'amdgpu\b.{0,30}Failed to (?:evict (?:process queues|queue \d)|quiesce KFD|suspend process|remove queue \d)'
    - 'amdgpu.*Waiting for fences timed out'
    - 'MES ring buffer is full'
    - 'Timeout waiting for VM flush'
    - 'timeout waiting for kiq fence'
    - 'amdgpu.*failed to write reg \w+ wait reg'
    - 'Resetting wave fronts \(cpsch'
    - 'amdgpu_job_timedout \[amdgpu\]\] \*ERROR\* Process information'
    - 'amdgpu.*Starting \S+ ring reset'
    - 'TLB flush failed for PASID|failed to reg_write_reg_wait|failed to suspend (?:all )?gangs'
    - 'Pasid 0x\w+ destroy queue \d+ failed|cp queue pipe \d+ queue \d+ preemption failed|amdgpu.*Queues reset on process'
  summary:
    - the AMD GPU's {ring} ring stopped, and the driver reset it
    - the AMD GPU or its firmware stopped answering
  cause: A job ran past the driver's time limit or never ends, or the firmware hung.
  fixes:
    - update the kernel and linux-firmware; on RDNA 3 and later, the kernel option amdgpu.cwsr_enable=0 avoids some hangs of the scheduler
    - split long kernels into shorter ones, or raise the timeout with amdgpu.lockup_timeout; undo any overclocking
    - if it began with an update of the kernel, linux-firmware or ROCm, go back to the previous release; unset an HSA_OVERRIDE_GFX_VERSION that does not fit
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/5724
    - https://github.com/ROCm/legacy-rocm-build/issues/2533
    - https://github.com/ROCm/legacy-rocm-build/issues/2205
    - https://github.com/ishitatsuyuki/acominer/issues/9
    - https://packages.debian.org/bookworm/linux-source-6.12
  example:
    - "[drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring comp_1.0.1 timeout, signaled seq=10, emitted seq=12"
    - 'amdgpu: Failed to evict process queues'
    - 'amdgpu 0000:03:00.0: amdgpu: MES ring buffer is full.'
    - 'amdgpu 0000:03:00.0: Failed to evict queue 1'
    - 'amdgpu 0000:03:00.0: timeout waiting for kiq fence'
    - 'amdgpu: failed to write reg 28b4 wait reg 28c6'
    - 'amdgpu: Resetting wave fronts (cpsch) on dev 00000000'
    - '[drm:amdgpu_job_timedout [amdgpu]] *ERROR* Process information: process solver pid 412'
    - 'amdgpu 0000:03:00.0: Starting sdma0 ring reset'
    - 'amdgpu 0000:03:00.0: amdgpu: ring gfx_0.0.0 timeout'
    - 'amdgpu 0000:03:00.0: amdgpu: TLB flush failed for PASID 32770.'
    - 'amdgpu: Pasid 0x8001 destroy queue 1 failed, ret -62'
  near_miss:
    - "amdgpu: ring comp_1.0.1 uses VM inv eng 5 on hub 0"
    - 'celery: Queues reset on process 412'

- id: amdgpu-reset
  kind: device-fault
  role: consequence
  match:
    - 'GPU reset begin!|VRAM is lost due to GPU reset|GPU Recovery Failed: |GPU reset\(\d+\) (?:failed|succeeded)|amdgpu: The CS has (?:been )?(?:cancelled|rejected)'
    - 'amdgpu.*(?:device wedged, but|Ring \S+ reset (?:succeeded|fail)|ASIC reset failed|Failed to initialize parser -125)'
    - 'amdgpu_cs_query_fence_status failed'
    - 'GPU mode1 reset failed|Mode2 reset failed|GPU pre asic reset failed'
  summary: the AMD GPU was reset
  cause: Every program that used it lost its work. The reason is in the lines before this one.
  fixes: read the first fault or timeout in `sudo dmesg | grep amdgpu`; update the kernel and linux-firmware, and reboot if the reset failed
  sources: https://github.com/ROCm/legacy-rocm-build/issues/6018
  example:
    - "amdgpu 0000:03:00.0: amdgpu: GPU reset begin!"
    - 'amdgpu 0000:03:00.0: [drm] device wedged, but recovered through reset'
    - 'amdgpu: amdgpu_cs_query_fence_status failed.'
    - 'amdgpu 0000:03:00.0: amdgpu: GPU mode1 reset failed'
  near_miss: "amdgpu: GPU recovery is enabled"

- id: amdgpu-firmware
  kind: driver-mismatch
  match:
    - 'PSP (?:firmware loading|load \w+|create ring) failed'
    - '(?:Direct firmware load for|[Ff]ailed to load(?: \w+)?(?: firmware)?) "?(?<firmware>(?:amdgpu|radeon)/[\w.]+)'
    - 'amdgpu requires firmware installed'
    - 'amdgpu: failed to load ucode (?:DMCUB|SDMA|CP_|RLC|SMC)'
    - 'Failed to get gpu_info firmware "(?<firmware>[\w.]+)'
  unless_line: '_(?:ta|mes_2|uni_mes|cap|kicker)\.bin|/isp_'
  summary:
    - the kernel could not load {firmware}
    - the amdgpu driver could not start the GPU's firmware
  cause: The firmware files are missing, or are not of the same release as the module.
  fixes: update linux-firmware, or reinstall amdgpu-dkms with its firmware package; then run `sudo update-initramfs -u` and reboot
  sources: https://github.com/kernelci/kernelci-core/pull/2238
  example:
    - "amdgpu 0000:03:00.0: Direct firmware load for amdgpu/gc_11_0_0_mes.bin failed with error -2"
    - '[drm:amdgpu_pci_probe [amdgpu]] *ERROR* amdgpu requires firmware installed'
    - 'amdgpu 0000:03:00.0: amdgpu: failed to load ucode DMCUB(0x3D)'
    - 'amdgpu 0000:03:00.0: amdgpu: Failed to get gpu_info firmware "navi10_gpu_info.bin"'
    - 'radeon 0000:00:01.0: Direct firmware load for radeon/BONAIRE_pfp.bin failed with error -2'
  near_miss: "amdgpu 0000:03:00.0: firmware: direct-loading firmware amdgpu/gc_11_0_0_mes.bin"

- id: amdgpu-did-not-start
  kind: no-device
  weight: 30
  match:
    - 'Fatal error during GPU init'
    - 'kfd\b.*NOT added due to errors'
    - '\bamdgpu(?:: probe of \S+| \S+ probe with driver amdgpu) failed with error'
    - '(?:hw|sw|early|late)_init of IP block <\w+> failed'
    - 'amdgpu.*\*ERROR\* (?:IB test failed on|ring \S+ test failed)'
    - 'kfd\b.*(?:kgd2kfd_probe failed|Error initializing iommu|Failed to resume IOMMU)'
    - 'amdgpu.*Unable to locate a BIOS ROM'
    - 'This hardware requires experimental hardware support'
    - 'amdgpu_(?:device_ip|discovery)_init failed'
    - 'amdgpu.*(?:gpu post error|invalid ip discovery binary|Failed to add \w+ ip block|SMC engine is not correctly up|not responding, giving up)'
    - 'amdgpu.*(?:K[CG]Q enable failed|Failed to setup smc hw|gc ucode autoload timeout|no vBIOS found)'
  unless: 'GPU reset begin|resume of IP block'
  summary: the amdgpu driver could not start this GPU for compute
  cause: The kernel is too old for the GPU, or the step named in the lines before this one failed.
  fixes:
    - update the kernel and linux-firmware to releases that support the GPU
    - enable Above 4G Decoding in the BIOS, with CSM off; an older APU needs the IOMMU on as well
    - a GPU that is passed to a virtual machine may need a cold boot
  sources:
    - https://github.com/ROCm/legacy-rocm-build/issues/2747
    - https://github.com/RadeonOpenCompute/ROCm_Documentation/issues/107
  example:
    - "amdgpu 0000:03:00.0: amdgpu: Fatal error during GPU init"
    - 'kfd kfd: kgd2kfd_probe failed'
    - '[drm] This hardware requires experimental hardware support.'
    - '[drm:amdgpu_device_init [amdgpu]] *ERROR* early_init of IP block <smu> failed -19'
    - 'kfd kfd: Failed to resume IOMMU for device 1002:15d8'
    - 'amdgpu 0000:03:00.0: amdgpu_device_ip_init failed'
    - 'amdgpu 0000:03:00.0: gpu post error!'
    - '[drm:amdgpu_gfx_enable_kcq [amdgpu]] *ERROR* KCQ enable failed'
  near_miss:
    - "amdgpu 0000:03:00.0: amdgpu: finishing device."
    - '[drm:uvd_v6_0_start [amdgpu]] *ERROR* UVD not responding, trying to reset the VCPU!!!'

- id: amdgpu-hardware
  kind: hardware
  weight: 55
  match:
    - 'amdgpu.*(?<!\b0 |\bno |\b0 new )uncorrectable hardware error'
    - 'amdgpu.*(?:device lost from bus|GPU over temperature range|shutdown due to GPU [SH]W CTF)'
    - 'HW Exception by GPU .*reason ?: ?ECC'
    - 'amdgpu \S+ Unable to change power state from D3\w+ to D0, device inaccessible'
    - 'amdgpu.*(?:Critical Temperature Fault|RAS records: ?\d+ exceed threshold|RAS poison consumption)'
    - 'amdgpu \S+ can.t change power state from D3\w+ to D0 \(config space inaccessible'
  summary: the AMD GPU reported a hardware failure
  cause: Its memory had an error that could not be corrected, it overheated, or it dropped off the bus.
  fixes:
    - check its cooling, power cables and slot, and power-cycle the machine; if `amd-smi metric --ecc` counts more errors, replace it
    - if it fails to wake from sleep, boot with amdgpu.runpm=0 or pcie_aspm=off
  sources: https://github.com/ROCm/ROCR-Runtime/blob/HEAD/runtime/hsa-runtime/core/runtime/runtime.cpp
  example:
    - "amdgpu 0000:03:00.0: amdgpu: 2 uncorrectable hardware errors detected in umc block"
    - 'amdgpu 0000:03:00.0: amdgpu: RAS records:300 exceed threshold:256'
    - 'amdgpu 0000:03:00.0: can''t change power state from D3cold to D0 (config space inaccessible)'
    - 'amdgpu 0000:03:00.0: amdgpu: ERROR: System is going to shutdown due to GPU SW CTF!'
  near_miss:
    - "amdgpu 0000:03:00.0: amdgpu: 0 uncorrectable hardware errors detected in umc block"
    - 'amdgpu 0000:03:00.0: amdgpu: no uncorrectable hardware errors detected in umc block'
    - 'amdgpu 0000:03:00.0: amdgpu: RAS records:240 exceeds 90% of threshold:256'
    - 'amdgpu 0000:03:00.0: amdgpu: SMU: response:0xFFFFFFFF for index:18 param:0x00000005'

- id: amdgpu-module-not-loadable
  kind: driver-mismatch
  weight: 56
  match:
    - 'could not insert .amd(?:gpu|kcl|ttm).: (?<reason>.+)'
    - 'Module amdgpu not found in directory'
    - '\bamd(?:gpu|kcl|ttm|kfd): (?:Unknown symbol|disagrees about version of symbol)'
    - 'VGACON disables amdgpu kernel modesetting'
  unless_near: '^gfx\d\w+$'
  summary:
    - "the amdgpu module did not load: {reason}"
    - there is no amdgpu module that fits the running kernel
  cause: DKMS did not build it for this kernel, Secure Boot refuses it unsigned, or nomodeset is on the kernel's command line.
  fixes:
    - install linux-headers and linux-modules-extra for this kernel, and reinstall amdgpu-dkms; or remove it and use the kernel's own driver
    - if the key was rejected, enrol it with mokutil or turn off Secure Boot; take nomodeset off the command line
  sources: https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/install/prerequisites.rst
  example:
    - "modprobe: ERROR: could not insert 'amdgpu': Key was rejected by service"
    - '[drm:amdgpu_init [amdgpu]] *ERROR* VGACON disables amdgpu kernel modesetting.'
  near_miss:
    - "amdkcl: module verification failed: signature and/or required key missing - tainting kernel"
    - "modprobe: FATAL: Module amdgpu not found in directory /lib/modules/5.15.0-113-generic\ngfx942"

- id: amdgpu-pinned-memory-limit
  kind: out-of-host-memory
  weight: 40
  match: 'SVM mapping failed, exceeds resident system memory limit'
  summary: the GPU may not map any more of the system's RAM
  cause: The driver keeps a share of the RAM free. An integrated GPU with a large model reaches that limit.
  fixes: use a smaller model or context, load it without mmap, or leave more RAM to the system in the BIOS; amdgpu.no_system_mem_limit=1 lifts the limit
  sources: https://github.com/torvalds/linux/blob/HEAD/drivers/gpu/drm/amd/amdkfd/kfd_svm.c
  example: "amdgpu: SVM mapping failed, exceeds resident system memory limit"
  near_miss: "amdgpu: SVM mapping done"

- id: kfd-does-not-support-gpu
  kind: unsupported-feature
  match:
    - 'kfd not supported on this ASIC'
    - 'kfd\b.*(?:not supported in kfd|is missing in supported_devices)'
  unless:
    - 'kfd: (?:amdgpu: )?added device'
  replaces: rocm-cannot-start
  summary: the kernel's compute driver does not support this AMD GPU
  cause: amdgpu can drive its display, but KFD, which ROCm needs, leaves it out.
  fixes: look the GPU up in ROCm's list of supported ones; if it is there, install a newer kernel or the amdgpu-dkms driver
  sources: https://github.com/ROCm/legacy-rocm-build/issues/558
  example:
    - 'amdgpu 0000:02:00.0: kfd not supported on this ASIC'
    - 'kfd kfd: amdgpu: TOPAZ  not supported in kfd'
    - "amdgpu 0000:02:00.0: kfd not supported on this ASIC\nhsa api call failure at: /src/rocminfo.cc:1102\nCall returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"
  near_miss: 'kfd kfd: added device 1002:73bf'

- id: amdgpu-vram-full
  kind: out-of-device-memory
  weight: 36
  match:
    - 'Failed to create BO on domain (?:VRAM|GTT)\. ret -12'
    - 'amdgpu.*(?:Not enough memory for command submission|[Ff]ailed to pin framebuffer with error -12)'
    - 'amdgpu.*[Ff]ailed to validate PT BOs'
    - 'Couldn.t update BO_VA \(-12\)|amdgpu_vm_validate\w*\(\) failed'
  summary: the AMD GPU's memory is full
  cause: A program holds nearly all of it, and the driver has no room for another program or for the desktop.
  fixes: use a smaller model, context or batch, and leave some memory for the desktop; `rocm-smi --showpids` lists the users of the GPU
  sources: https://github.com/ROCm/legacy-rocm-build/issues/242
  example:
    - 'kfd2kgd: Failed to create BO on domain VRAM. ret -12'
    - 'amdgpu: Failed to validate PT BOs'
    - '[drm:amdgpu_gem_va_ioctl [amdgpu]] *ERROR* Couldn''t update BO_VA (-12)'
  near_miss: 'kfd kfd: Allocated 3969056 bytes on gart'

- id: amdgpu-iommu-fault
  kind: device-fault
  weight: 40
  match:
    - '\bamdgpu \S+ AMD-Vi: Event logged \[IO_PAGE_FAULT'
    - 'kfd\b.*Invalid PPR device'
  summary: the IOMMU blocked the AMD GPU's access to memory
  cause: The GPU used an address that is not mapped for it, as in a direct copy to another GPU.
  fixes: boot with iommu=pt, and update the BIOS and the kernel; NCCL_P2P_DISABLE=1 avoids direct copies
  sources: https://github.com/ROCm/rocm-install-on-linux/blob/HEAD/docs/reference/install-faq.rst
  example:
    - 'amdgpu 0000:03:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x000f address=0xf000 flags=0x0030]'
    - 'kfd kfd: Invalid PPR device 5:0.0 pasid 0x8001 address 0x1000 flags 0x104'
  near_miss: 'nvme 0000:04:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x000f address=0xf000 flags=0x0030]'

- id: amdgpu-routine-notes
  role: harmless
  match:
    - 'update_invalid_user_pages: Failed to get user pages'
    - 'SMU driver if version not matched|Freeing queue vital buffer|Runlist is getting oversubscribed'
    - 'Possible missing firmware /lib/firmware/(?:amdgpu|radeon)/'
    - 'amdgpu: .{0,40}optional \w+ ta ucode is not available|securedisplay ta ucode is not available'
  summary: the amdgpu driver printed a routine remark
  cause: Healthy machines print it too.
  sources: https://github.com/ROCm/legacy-rocm-build/issues/343
  example:
    - 'W: Possible missing firmware /lib/firmware/amdgpu/navi12_gpu_info.bin for module amdgpu'
    - 'amdgpu: Freeing queue vital buffer 0x7f31a4e00000, queue evicted'
  near_miss: 'amdgpu: Direct firmware load for amdgpu/navi12_gpu_info.bin failed with error -2'

- id: amdgpu-did-not-wake
  kind: device-fault
  weight: 38
  match: 'amdgpu_device_ip_resume failed|PSP resume failed|\bresume of IP block <\w+> failed'
  unless: 'GPU reset begin'
  summary: the AMD GPU did not wake from its low-power state
  cause: The driver turns an idle card off, and the firmware did not start again.
  fixes: boot with amdgpu.runpm=0, and update the kernel and linux-firmware; if it began with an update, go back to the earlier kernel
  sources: https://github.com/ROCm/amdgpu/issues/183
  example:
    - 'amdgpu 0000:03:00.0: amdgpu: resume of IP block <smu> failed -62'
    - '[drm:psp_resume [amdgpu]] *ERROR* PSP resume failed'
  near_miss: 'amdgpu 0000:03:00.0: amdgpu: SMU is resumed successfully!'

- id: amdgpu-illegal-command
  kind: device-fault
  weight: 46
  match: 'Illegal (?:register access|instruction|opcode) in command stream'
  summary: the AMD GPU was sent a command that it may not run
  cause: A program overwrote its command buffer, the user-space driver has a bug, or the card is unstable.
  fixes: update ROCm or Mesa, the kernel and linux-firmware; unset HSA_OVERRIDE_GFX_VERSION, and undo any overclocking or undervolting
  sources: https://github.com/torvalds/linux/blob/HEAD/drivers/gpu/drm/amd/amdgpu/gfx_v11_0.c
  example: '[drm:gfx_v11_0_bad_op_irq [amdgpu]] *ERROR* Illegal opcode in command stream'
  near_miss: 'Illegal instruction (core dumped)'

- id: amdgpu-module-crashed
  kind: driver-crash
  weight: 36
  match: 'RIP: \S+ \[(?<module>amd(?:gpu|kfd|ttm|kcl|_sched))\]'
  requires: 'BUG: (?:kernel NULL|unable to handle)|kernel BUG at|general protection fault|Oops: '
  summary: the kernel crashed inside the module {module}
  cause: That is a bug in the driver, or the driver does not suit this kernel.
  fixes: reboot, and update the kernel and amdgpu-dkms or go back to the last pair that worked; or remove amdgpu-dkms and use the kernel's own driver
  sources: https://github.com/torvalds/linux/blob/HEAD/drivers/gpu/drm/amd/amdgpu/amdgpu_amdkfd_gpuvm.c
  example: "BUG: kernel NULL pointer dereference, address: 0000000000000008\nRIP: 0010:amdgpu_vm_bo_update+0x1a/0x40 [amdgpu]"
  near_miss: "WARNING: CPU: 2 PID: 412 at amdgpu_irq.c:630\nRIP: 0010:amdgpu_irq_put+0x46/0x70 [amdgpu]"

- id: kfd-cannot-pin-pages
  kind: out-of-host-memory
  confidence: possible
  weight: 24
  match: '\binit_user_pages: Failed to get user pages'
  summary: the driver could not map a program's host memory for the GPU
  cause: The RAM is nearly full, or the range is not ordinary memory that can be written, as with a mapped file.
  fixes: free some RAM, load the model without mmap, or turn off pinned memory; update the kernel
  sources: https://github.com/torvalds/linux/blob/HEAD/drivers/gpu/drm/amd/amdgpu/amdgpu_amdkfd_gpuvm.c
  example: 'amdgpu: init_user_pages: Failed to get user pages: -14'
  near_miss: 'amdgpu: update_invalid_user_pages: Failed to get user pages: -14'

- id: amdgpu-power-firmware-silent
  kind: timeout
  severity: warning
  confidence: possible
  weight: 30
  match:
    - 'SMU: I.m not done with your previous command'
    - 'atombios stuck in loop'
    - '(?:last message was failed|failed to send message \w+) ret is \d'
    - 'amdgpu.*(?:SMU: No response|No response from smu)'
    - 'SMU: response:0xFFFFFFFF|SMU is in hanged state|amdgpu.*Failed to (?:en|dis)able gfxoff'
  unless_near: 'Initialized amdgpu'
  summary: the firmware that manages the AMD GPU's power did not answer
  cause: It hung, often on a change of clocks or on waking up, or the GPU had already failed. Some cards print this and work.
  fixes: undo any overclocking or undervolting, update the kernel and linux-firmware, and try the kernel option amdgpu.runpm=0; power-cycle the machine if the GPU stays dead
  sources: https://github.com/torvalds/linux/blob/HEAD/drivers/gpu/drm/amd/pm/swsmu/smu_cmn.c
  example:
    - 'amdgpu: [powerplay] failed to send message 261 ret is 0'
    - 'amdgpu 0000:03:00.0: amdgpu: SMU: No response msg_reg: 22 resp_reg: 0'
    - 'amdgpu 0000:03:00.0: amdgpu: Failed to disable gfxoff!'
  near_miss: 'amdgpu 0000:03:00.0: amdgpu: SMU is initialized successfully!'

- id: amdgpu-null-page-fault
  kind: null-pointer
  weight: 46
  match: 'amdgpu.*in page starting at address 0x0{16} '
  details: '(?:for p|P)rocess (?<name>\S+) pid \d'
  summary:
    - the GPU followed a null pointer for {name}
    - the AMD GPU followed a null pointer
  cause: The address is in page 0, so a kernel was given a buffer that was never allocated, or whose allocation failed.
  fixes:
    - run that program with AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3 to find the kernel, and check its pointers and the result of each allocation
    - if the code is not yours, unset an HSA_OVERRIDE_GFX_VERSION that does not fit, and update ROCm or Mesa, the kernel and linux-firmware
  sources: https://github.com/ROCm/amdgpu/issues/150
  example: 'amdgpu 0000:03:00.0: amdgpu:   in page starting at address 0x0000000000000000 from client 0x1b (UTCL2)'
  near_miss: 'amdgpu 0000:03:00.0: amdgpu:   in page starting at address 0x00007f31a4e00000 from client 0x1b (UTCL2)'
