# The warnings that NCCL prints before it returns an error.

- id: nccl-shared-memory
  kind: communication
  weight: 58
  match:
    - 'Error while (?:creating|attaching to) shared memory segment'
    - 'NCCL WARN .{0,60}(?:posix_fallocate failed|failed to extend /dev/shm)'
    - 'shm\.h:\d+ NCCL WARN (?!Cuda failure (?:\d+ )?.out of)'
    - 'failed to (?:extend|create shared memory file) /dev/shm/nccl'
  summary: NCCL could not make a segment in /dev/shm
  cause: Ranks on one node talk through shared memory, which is only 64 MB in a container by default.
  fixes:
    - >-
      start the container with `--shm-size=8g` or `--ipc=host`; in Kubernetes, mount an emptyDir with medium Memory at
      /dev/shm
    - if it cannot be enlarged, set NCCL_SHM_DISABLE=1
  sources:
    - https://github.com/NVIDIA/nccl/issues/342
    - https://github.com/horovod/horovod/issues/1122
  example:
    - NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1 (size 9637888)
    - include/shm.h:40 NCCL WARN Cuda failure 'invalid argument'
    - 'Error: failed to extend /dev/shm/nccl-a1 to 9637892 bytes'
    - 'failed to extend /dev/shm/nccl-a1 to 9637892 bytes'
  near_miss: 'NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct'

- id: nccl-out-of-memory
  kind: out-of-device-memory
  weight: 56
  match:
    - 'Cuda failure (?:\d+ )?.out of memory'
    - 'Failed to CUDA (?:calloc|malloc)(?: async)? \d+ bytes'
    - 'NCCL WARN \[Rem Allocator\] Allocation failed'
  unless: 'Cuda failure (?:\d+ )?.(?!out of memory)[A-Za-z]'
  summary: a rank has no GPU memory left for NCCL's buffers
  cause: NCCL allocates outside the framework's pool, often at the first collective. The other ranks' errors follow from this.
  fixes: >-
    use a smaller batch or shard the model further, so that some memory stays free; check that all ranks do not also
    use GPU 0
  sources:
    - https://github.com/NVIDIA/nccl/issues/1235
    - https://github.com/NVIDIA/nccl/issues/847
  example: "include/alloc.h:102 NCCL WARN Cuda failure 'out of memory'"
  near_miss: NCCL INFO Cuda Alloc Size 4194304

- id: nccl-duplicate-gpu
  kind: communication
  confidence: certain
  weight: 58
  match:
    - 'Duplicate GPU detected ?: rank (?<one>\d+) and rank (?<other>\d+) both on'
    - '(?:^|NCCL WARN |[Ee]rror: ?)Duplicate GPU detected\W*$|Duplicate GPU detected ?: rank'
    - 'detected allocations from overlapping devices from different ranks'
    - 'Multiple Ranks are using the same GPU'
  unless_line: '\b(?:INFO|DEBUG):? Duplicate GPU detected\W*$'
  summary:
    - ranks {one} and {other} use the same GPU
    - two ranks use the same GPU
  cause: NCCL needs one GPU for each rank. The device was never set, or there are more ranks than GPUs.
  fixes:
    - >-
      call torch.cuda.set_device(local_rank) before the first collective, and keep --nproc_per_node at or below the
      number of GPUs
    - list as many GPUs in CUDA_VISIBLE_DEVICES as there are ranks; to share one GPU, use the gloo backend
  sources:
    - https://github.com/Peterande/D-FINE/issues/289
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/init.cc
  example:
    - 'Duplicate GPU detected : rank 2 and rank 0 both on CUDA device 3b000'
    - 'NCCL WARN Multiple Ranks are using the same GPU/Partition.'
    - 'Duplicate GPU detected'
  near_miss:
    - rank 0 on CUDA device 3b000
    - '[lact] DEBUG Duplicate GPU detected'
    - 'INFO Duplicate GPU detected.'

- id: nccl-wrong-interface
  kind: communication
  weight: 50
  match:
    - 'Bootstrap ?: no socket interface found'
    - 'NCCL WARN .{0,40}[Nn]o (?:usable listening )?interface found'
    - 'socket\w+: [Cc]onnect(?:ing)? to (?<address>\S+).{0,40}? (?:failed ?:|returned) (?:No route to host|Network is unreachable|Connection timed out|Software caused)'
    - 'NCCL WARN (?:Call to connect returned|Connect to (?<address>\S+) failed ?:) (?:No route|Network is|Connection timed)'
    - 'NCCL WARN Error: network \S+ not found|^Error: network (?:IB|Socket|AWS Libfabric|Libfabric) not found|Failed to initialize any NET plugin'
    - '[Cc]onnect(?:ing)? to (?<address>(?:172\.1[78]\.0\.1|169\.254\.[\d.]+|192\.168\.122\.1|fe80:[^<\s]+)<\d+>).{0,40}?(?:failed ?:|returned)'
    - 'NET/Socket ?: [Nn]o (?:usable listening )?interface found'
    - 'WARN .{0,20}Socket creation failed ?: Address family not supported'
  unless_line: 'NCCL INFO NET/Socket'
  summary:
    - NCCL cannot reach {address}
    - NCCL has no network interface that reaches the other ranks
  cause: It picked an interface such as docker0, NCCL_SOCKET_IFNAME names none that exists, or a firewall is in the way.
  fixes:
    - >-
      set NCCL_SOCKET_IFNAME on each node to the interface that joins them (see `ip addr`), and open all TCP ports
      between the nodes
    - unset NCCL_NET if it names a network that this node lacks
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/bootstrap.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/plugin/net.cc
    - https://github.com/NVIDIA/nccl/tree/master/src
  example:
    - 'NCCL WARN Bootstrap : no socket interface found'
    - 'NCCL WARN Connect to 172.17.0.1<4411> failed : Connection refused'
    - 'plugin/net.cc:300 NCCL WARN Failed to initialize any NET plugin'
    - 'NET/Socket : No usable listening interface found'
    - 'include/socket.h:301 NCCL WARN Net : Socket creation failed : Address family not supported by protocol'
  near_miss:
    - 'NCCL INFO Bootstrap : Using eth0:10.0.0.2<0>'
    - "n1:10:10 [0] NCCL INFO NET/Socket : No interface found\nn1:10:10 [0] NCCL INFO NET/IB : Using [0]mlx5_0:1/IB"

- id: nccl-memory-not-registered
  kind: communication
  weight: 52
  match: 'Call to (?<call>ibv_(?:reg_mr|create_cq|create_qp)\w*) failed'
  summary: InfiniBand refused {call}
  cause: Mostly the limit on locked memory is too low, or GPUDirect's kernel module is not loaded.
  fixes: >-
    raise it with `ulimit -l unlimited` (Docker: `--ulimit memlock=-1`), and load nvidia-peermem; NCCL_IB_DISABLE=1
    falls back to TCP
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/ibvwrap.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
  example: NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory
  near_miss: 'NCCL INFO NET/IB : Using [0]mlx5_0:1/IB'

- id: nccl-infiniband-error
  kind: communication
  weight: 48
  match:
    - 'NET/IB ?: Got (?:completion|CQE) (?:from peer \S+ )?with (?:error|status)'
    - 'Call to ibv_modify_qp failed'
    - 'NET/IB ?: (?:\S+ )?(?:Got async event ?: port error|async fatal event)'
    - 'mlx5: \S+ got completion with error'
  unless_line:
    - 'NCCL INFO .*retrying'
  summary: an InfiniBand or RoCE transfer failed
  cause: 'Status 12 means that the peer did not answer: a link is down, the GID or the adapter is wrong, or the peer died.'
  fixes:
    - >-
      check `ibstat` and `ib_write_bw` between the two nodes; set NCCL_IB_HCA and NCCL_IB_GID_INDEX, or raise
      NCCL_IB_TIMEOUT
    - look for a flapping link or a bad cable with `ibqueryerrors`; NCCL_IB_DISABLE=1 falls back to TCP
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/transport/net_ib/gin.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/ibvwrap.cc
    - https://github.com/NVIDIA/nccl/issues/905
  example:
    - 'NCCL WARN NET/IB : Got completion from peer 10.0.0.3<4411> with error 12, opcode 0, len 0, vendor err 129'
    - 'NCCL WARN NET/IB : Got async event : port error'
    - 'mlx5: n1: got completion with error:'
  near_miss: 'NCCL INFO NET/IB : No device found.'

- id: nccl-nvls-failed
  kind: communication
  weight: 52
  match:
    - 'Failed to bind NVLink SHARP \(NVLS\) Multicast memory'
    - 'nvls\.cc:\d+ (?:\(\w+\) )?NCCL WARN Cuda failure (?!2 |.out of)'
  summary: NCCL could not set up NVLink multicast
  cause: The fabric manager or the NVSwitches are in a bad state, as after a restart without a GPU reset.
  fixes: set NCCL_NVLS_ENABLE=0; to mend it, reset the GPUs and restart nvidia-fabricmanager
  sources: https://github.com/NVIDIA/nccl/blob/HEAD/src/transport/nvls.cc
  example: "transport/nvls.cc:158 NCCL WARN Cuda failure 1 'invalid argument'"
  near_miss: NCCL INFO NVLS multicast support is available on dev 0

- id: nccl-no-peer-access
  kind: communication
  weight: 50
  match:
    - 'Cuda failure (?:\d+ )?.peer (?:access is not supported|mapping resources exhausted)'
    - 'WARN failed to open CUDA IPC handle'
    - 'p2p\.cc:\d+ (?:\(\w+\) )?NCCL WARN Cuda failure (?:101 )?.invalid device ordinal'
    - 'Using RTX [34]000 series doesn.t support faster communication broadband via P2P'
    - 'P2P is disabled between NVLINK connected GPUs'
  unless_line: 'NCCL INFO'
  summary: the GPUs cannot reach each other's memory directly
  cause: GeForce cards, some PCIe layouts and virtual machines have no peer access.
  fixes:
    - set NCCL_P2P_DISABLE=1, and on GeForce cards NCCL_IB_DISABLE=1
    - if they are joined by NVLink, check `nvidia-smi nvlink -s` and the bridge, or set NCCL_IGNORE_DISABLED_P2P=1
  symptoms: training on two GPUs hangs at the start with both at 100%
  sources: https://github.com/huggingface/accelerate/blob/main/src/accelerate/state.py
  example:
    - NCCL WARN Cuda failure 217 'peer access is not supported between these two devices'
    - NCCL WARN P2P is disabled between NVLINK connected GPUs 1 and 0.
    - 'transport/p2p.cc:270 NCCL WARN Cuda failure 101 ''invalid device ordinal'''
  near_miss: 'NCCL INFO Channel 00 : 0[0] -> 1[1] via P2P/IPC'

- id: nccl-other-warning
  kind: communication
  role: consequence
  severity: warning
  weight: 24
  match: '(?:NCCL|:\d+:\d+ \[\d+\] [\w/]+\.(?:cu|h):\d+) WARN (?!Cuda failure)(?<what>.{8,140})'
  unless_line:
    - 'Call to ibv_(?:open_device|get_device_list) failed|NET/IB ?: Unable to open device'
    - 'Failed to open libibverbs|No device found|Got async event ?: client rereg|CpuAffinity\(\) failed|falling back to simple order|Could not enable P2P between dev'
    - 'is being ignored because|, defaulting to |, ignoring\.|, not using it'
  summary: 'NCCL reported a failure: {what}'
  cause: If it names a peer that closed or refused a connection, that rank had failed first.
  fixes:
    - read the log of the rank that stopped first, with NCCL_DEBUG=INFO
    - >-
      to find the transport at fault, try NCCL_P2P_DISABLE=1, NCCL_IB_DISABLE=1 or NCCL_SOCKET_IFNAME, and give a
      container `--shm-size=8g`
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/socket.cc
    - https://github.com/horovod/horovod/issues/210
  example:
    - 'misc/socket.cc:50 NCCL WARN socketProgress: Connection closed by remote peer node2<4411>'
    - 'n1:2123:2230 [3] include/socket.h:194 WARN Call to recv failed : Connection reset by peer'
  near_miss:
    - NCCL INFO Connected all rings
    - 'NCCL WARN Cannot initialize CollNet, using point-to-point network instead'
    - 'n1:350:457 [0] misc/ibvwrap.cu:60 WARN Failed to open libibverbs.so[.1]'
    - 'app [3] server/conn.h:194 WARN slow request took 300 ms'
    - '[12345] util/log.h:20 WARN cache is nearly full'

- id: nccl-shared-memory-trail
  kind: communication
  confidence: possible
  weight: 20
  match: 'NCCL INFO transport/shm\.cc:\d+ -> 2$'
  near: 'NCCL INFO (?:init|group)\.cc:\d+ -> 2'
  summary: a system call failed while NCCL set up its shared memory
  cause: These lines are the trail of an error. /dev/shm is mostly too small, as in a container.
  fixes: give the container `--shm-size=8g` or `--ipc=host`, or test with NCCL_SHM_DISABLE=1
  sources: https://github.com/TsinghuaAI/CPM-2-Finetune/issues/2
  example: "NCCL INFO transport/shm.cc:101 -> 2\nNCCL INFO init.cc:813 -> 2"
  near_miss: 'NCCL INFO Channel 00 : 1[1] -> 2[2] via SHM/direct/direct'

- id: nccl-too-old-for-graphs
  kind: package-conflict
  weight: 52
  match: 'NCCL cannot be captured in a graph'
  summary: this NCCL cannot be captured in a CUDA graph
  cause: It was built for a CUDA before 11.3, or the driver is older than 465.
  fixes:
    - install the NCCL that is built for the CUDA version of the framework, or update the driver
    - or turn CUDA graphs off (--enforce-eager in vLLM)
  sources: https://github.com/vllm-project/vllm/issues/3069
  example: 'NCCL WARN NCCL cannot be captured in a graph if either it was not built with CUDA runtime >= 11.3'
  near_miss: 'NCCL INFO captured in a graph'

- id: nccl-optional-part
  role: harmless
  match:
    - '(?:NET|TUNER|PROFILER|ENV)/Plugin ?:'
    - 'Failed to open libibverbs'
    - 'NET/IB ?: No device found'
    - 'NET/OFI .{0,60}(?:initialization failed|Only EFA provider|Failed to initialize \w+ protocol|Unable to find a protocol)'
    - 'NET/IB ?: (?:\S+ )?Got (?:non-fatal )?async event ?: (?:client reregistration|port active|GID table change|communication established)'
    - 'NCCL INFO .*(?:undefined symbol: |cannot open shared object file)'
  near: 'NCCL (?:INFO|WARN)'
  summary: NCCL looked for an optional plugin or for InfiniBand, and went on without it
  cause: It then uses its built-in transports.
  sources: https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/ibvsymbols.cc
  example:
    - 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'
    - 'NCCL WARN NET/IB : Got async event : client reregistration'
    - 'NCCL INFO dlvsym failed on mlx5dv_reg_dmabuf_mr - /lib/libmlx5.so: undefined symbol: mlx5dv_reg_dmabuf_mr, version MLX5_1.25'
  near_miss: 'NCCL WARN Bootstrap : no socket interface found'

- id: nccl-buffer-not-registered
  role: harmless
  match: 'NCCL INFO Failed to (?:multicast-bind|register) user buffer'
  summary: NCCL could not register a buffer for its fastest path, and copies it instead
  cause: Registration is an optimisation.
  sources: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/usage/bufferreg.html
  example: 'n1:41:42 [0] NCCL INFO Failed to multicast-bind user buffer: CUDA error 1 ''invalid argument'''
  near_miss: n1:41:42 [0] NCCL INFO registered user buffer

- id: nccl-infiniband-not-opened
  kind: communication
  severity: warning
  weight: 26
  match: 'Call to ibv_open_device failed|NET/IB ?: Unable to open device'
  unless: 'Using network Socket|Init COMPLETE'
  summary: NCCL cannot open the InfiniBand card
  cause: The container lacks /dev/infiniband, or its verbs libraries do not match the driver.
  fixes: pass /dev/infiniband to the container and install rdma-core, or set NCCL_IB_DISABLE=1 to use TCP
  sources: https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/ibvwrap.cc
  example: NCCL WARN Call to ibv_open_device failed
  near_miss: |
    NCCL WARN Call to ibv_open_device failed
    NCCL INFO Using network Socket

- id: nccl-connection-failed
  kind: communication
  role: consequence
  weight: 27
  match:
    - 'socket(?:Start|Poll)Connect: .{0,120}?(?:exceeded (?:error )?retr|failed ?:)'
    - 'socketProgress\w*: (?:Connection closed by remote peer|Call to \w+ from \S+ failed)'
    - 'Net ?: (?:Connection closed by remote peer|Call to (?:recv|send) (?:from|to) \S+ failed)'
    - 'Proxy Service \d+\] Failed to execute operation|Proxy Call to rank \d+ failed'
    - 'Socket recv failed while polling for opId|socket\w+: wrong (?:magic|type) '
    - '\bNet ?: Connect to \S+ failed ?:|Error ?: ring \d+ does not (?:contain rank|loop back to start)|NET/Socket ?: socket progress error'
  unless_line: 'NCCL (?:INFO|WARN)'
  summary: NCCL could not make or keep a connection to another rank
  cause: That rank had failed first, or NCCL chose a network that does not reach it.
  fixes:
    - read the log of the rank that stopped first, with NCCL_DEBUG=INFO
    - if it happens at the start, set NCCL_SOCKET_IFNAME on each node, open the firewall, and try NCCL_IB_DISABLE=1
    - on one node, give a container `--shm-size=8g`, and try NCCL_P2P_DISABLE=1
  sources:
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/misc/socket.cc
    - https://github.com/NVIDIA/nccl/blob/HEAD/src/proxy.cc
    - https://github.com/NVIDIA/nccl/tree/master/src
  example:
    - 'socketStartConnect: exceeded retries (20000)'
    - '[Proxy Service 0] Failed to execute operation Setup from rank 0, retcode 2'
    - 'Socket recv failed while polling for opId=0x7f22'
    - 'Error : ring 0 does not contain rank 1'
  near_miss:
    - 'NCCL INFO socketPollConnect: connect returned Connection refused, retrying (1/34) after sleep for 100 msec'
    - 'DotNet: Connect to db1:5432 failed: timeout'
    - 'ArtNet: Connect to 10.0.0.9 failed: refused'
    - 'Error: ring 0 does not loop back to its first vertex'

- id: nccl-proxy-notes-at-close
  role: harmless
  weight: 45
  match: 'NCCL WARN \[(?:Service thread\] (?:Accept failed (?:Resource temporarily|Success)|Could not receive type from localRank)|Proxy Service \d+\] Failed to execute operation Close)'
  summary: NCCL's helper thread saw a connection end
  cause: It prints this while communicators are closed, also in jobs that succeed. If the job failed, the cause is elsewhere.
  sources: https://github.com/mlcommons/training_results_v4.1
  example:
    - 'proxy.cc:1497 NCCL WARN [Service thread] Could not receive type from localRank 0, res=3, closed=0'
    - 'proxy.cc:1521 NCCL WARN [Proxy Service 0] Failed to execute operation Close from rank 0, retcode 3'
  near_miss: 'proxy.cc:1521 NCCL WARN [Proxy Service 0] Failed to execute operation Connect from rank 0, retcode 2'

- id: nccl-does-without-accelerator
  role: harmless
  weight: 45
  match: 'NCCL WARN .*(?:SHARP coll init error|Cannot initialize CollNet|Cannot enable MSCCL\+\+)'
  summary: a faster way to run collectives is not available, and the ordinary one is used
  cause: SHARP needs a switch that offers it and a free slot there, and MSCCL++ certain GPUs and settings.
  sources: https://github.com/mlcommons/training_results_v2.0
  example: 'sharp_plugin.c:288 NCCL WARN NET/IB :SHARP coll init error: Cannot create SHArP job(-11)'
  near_miss: 'NCCL WARN NET/IB : Got completion with error 12'
