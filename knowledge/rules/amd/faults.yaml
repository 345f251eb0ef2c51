# Kernels that fault, hang or ask for too much on an AMD GPU.

- id: rocm-null-pointer
  kind: null-pointer
  weight: 52
  match: 'Memory access fault by GPU .* on address (?:\(nil\)|0x[0-9a-f]{1,4}[.( ])'
  summary: a kernel followed a null pointer
  cause: A buffer was never allocated, or its allocation failed. Code built for another GPU can fail in this way too.
  fixes:
    - &serialize find the kernel with AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3; the last ShaderName in the log is the one
    - check every allocation's result, and unset HSA_OVERRIDE_GFX_VERSION
  sources: &rocr https://github.com/ROCm/ROCR-Runtime/blob/HEAD/runtime/hsa-runtime/core/runtime/runtime.cpp
  example: "Memory access fault by GPU node-1 (Agent handle: 0x55d0c0) on address (nil). Reason: Page not present or supervisor privilege."
  near_miss:
    - "Memory access fault by GPU node-1 (Agent handle: 0x55d0c0ffee00) on address 0x7f"
    - &fault "Memory access fault by GPU node-1 (Agent handle: 0x55d0c0) on address 0x7f31a4e00000. Reason: Page not present or supervisor privilege."

- id: rocm-memory-fault
  kind: device-fault
  weight: 34
  match:
    - '(?:Memory|ERROR: memory) access fault by GPU(?:.* (?:on|virtual) address (?<address>0x[0-9a-f]+))?'
    - 'Memory critical error by agent'
    - '"GPU memory access fault\."'
    - 'aborting with status: 0x(?:29|2b|1016)\b'
    - 'Memory Fault Error \['
    - '\[GPU Memory Error\] Addr: (?<address>0x[0-9a-f]+)|Memory exception on virtual address (?<address>0x[0-9a-f]+)'
    - 'Reason: Page not present or supervisor privilege'
  details:
    - '(?<openmp>OFFLOAD ERROR|__omp_offloading_)'
  summary:
    - a kernel used the address {address}, which the GPU may not use
    - a kernel used an address that the GPU may not use
  cause: An index is out of bounds, or the pointer is to freed or host memory. If every program fails so, the ROCm release, the kernel or the firmware does not suit the GPU.
  fixes:
    - '{?openmp}check that the target region maps every array and pointer member that it uses; OFFLOAD_TRACK_ALLOCATION_TRACES=true shows the nearest allocation'
    - *serialize
    - if the code is not yours, unset HSA_OVERRIDE_GFX_VERSION, hide an integrated GPU, and update ROCm, the kernel and linux-firmware
    - on an APU or RDNA 3 and later, try HSA_ENABLE_SDMA=0 or the kernel option amdgpu.cwsr_enable=0; if it began with an update of ROCm, linux-firmware or the kernel, go back to the previous release
    - if the code is yours, check that every pointer given to the kernel is from hipMalloc; malloc's memory needs HSA_XNACK=1 on a GPU that has it
    - in your own kernel, check the indices against the buffers' bounds
  sources: [*rocr, "https://github.com/ROCm/legacy-rocm-build/issues/5724"]
  example:
    - *fault
    - 'Device::callbackQueue aborting with status: 0x29'
    - 'OFFLOAD ERROR: memory access fault by GPU 1 (agent 0x10) at virtual address 0x2000. Reasons: Unknown (0)'
    - 'Memory Fault Error [host: node1, GPU index: 0, faulting addr: 0x7f31a4e00000, kernel: relax]'
    - '[GPU Memory Error] Addr: 0x7f0740000000 Reason: No Idea!'
    - 'on address 0x7f31a4e00000. Reason: Page not present or supervisor privilege.'
  near_miss: "Memory access by GPU: enabled"

- id: rocm-scratch-too-large
  kind: stack-overflow
  weight: 55
  match:
    - 'scratch_size overflow'
    - 'Requested private memory is bigger than HW supports'
  details: 'private_seg_size=(?<size>\d+)'
  summary:
    - a kernel needs {size} bytes of scratch for each work-item, which is too much
    - a kernel needs too much scratch memory
  cause: Local arrays and the stack of every work-item come out of one limited area.
  fixes: make the local arrays smaller, or move them to a device buffer
  sources: https://github.com/ahrefs/ocannl/issues/533
  example:
    - "[UpdateScratch] scratch_size overflow!\nHSA_STATUS_ERROR_INVALID_ARGUMENT"
    - ':1:paldevice.cpp :2100: Requested private memory is bigger than HW supports!'
  near_miss: '[UpdateScratch] scratch_size 4096'

- id: rocm-shared-memory-without-xnack
  kind: host-pointer
  weight: 50
  match: '[Mm]emory access fault by GPU'
  requires: 'USM SET WITHOUT XNACK|requires XNACK on a system where XNACK is disabled'
  summary: a kernel used host memory, and XNACK is off
  cause: Unified shared memory needs the GPU to retry after a page fault.
  fixes:
    - set HSA_XNACK=1, and check that `rocminfo` then shows xnack+
    - on a GPU without it, use map clauses or device memory
  sources: https://github.com/ROCm/aomp/pull/243
  example: "WARNING: USM SET WITHOUT XNACK ENABLED.\nMemory access fault by GPU node-1 on address 0x1f36000."
  near_miss: 'Memory access fault by GPU node-1 on address 0x2000.'

- id: rocm-gpu-hang
  kind: timeout
  match: 'HW Exception by GPU .*reason ?: ?GPU Hang'
  summary: the AMD GPU hung, and was reset
  cause: A kernel never finished, or the GPU's scheduler stopped answering. Code built for another gfx name does this too.
  fixes:
    - read `sudo dmesg | grep amdgpu`; update the kernel, linux-firmware and ROCm, and unset HSA_OVERRIDE_GFX_VERSION
    - *serialize
    - on an APU or RDNA 3 and later, try the kernel option amdgpu.cwsr_enable=0, or HSA_ENABLE_SDMA=0; a smaller batch rules out memory and the timeout
  sources: *rocr
  example: "HW Exception by GPU node-1 (Agent handle: 0x55d0c0) reason :GPU Hang"
  near_miss: "HW Exception by GPU node-1 (Agent handle: 0x55d0c0) reason :ECC"

- id: rocm-block-too-large
  kind: bad-launch
  match:
    - 'Launch params \([^)]*\) are larger than launch bounds'
    - 'Failed to launch ROCm kernel: (?<kernel>\S+) with block dimensions: (?:102[5-9]|10[3-9]\d|1[1-9]\d\d|[2-9]\d{3})x'
  summary: a kernel was launched with more threads than it may have
  cause: The limit is 1024, or the kernel's launch bounds. A warp has 64 threads on many AMD GPUs, so a count chosen for 32 doubles.
  fixes: use at most 1024 threads per block, or raise __launch_bounds__; in Triton, halve num_warps
  sources: https://github.com/ROCm/clr/blob/HEAD/hipamd/src/hip_module.cpp
  example: "Launch params (512, 1, 1) are larger than launch bounds (256) for kernel relax"
  near_miss: "Failed to launch ROCm kernel: relax with block dimensions: 256x1x1"

- id: rocm-gpu-core-dump
  kind: device-fault
  role: consequence
  match: 'GPU core dump (?:created|failed)|^Failed to allocate file: '
  near: 'GPU core dump'
  summary: a kernel faulted on the AMD GPU, and the runtime tried to save a core dump
  cause: The fault itself is on a line before this one. A dump that fails is not the cause.
  fixes:
    - *serialize
    - open the gpucore file with `rocgdb`; if the code is not yours, unset HSA_OVERRIDE_GFX_VERSION, and update ROCm, the kernel and linux-firmware
  sources: *rocr
  example:
    - 'GPU core dump created: gpucore.412'
    - "Failed to allocate file: No space left on device\nGPU core dump failed"
  near_miss: 'GPU core dump pattern: gpucore.%p'
