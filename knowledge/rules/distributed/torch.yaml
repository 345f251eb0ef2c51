# torch.distributed's backends, and its lost and stalled ranks.

- id: collective-timed-out
  kind: timeout
  role: consequence
  weight: 30
  match:
    - 'Watchdog caught collective operation timeout: WorkNCCL\((?:SeqNum=\d+, )?OpType=(?<operation>\w+)'
    - 'Watchdog caught collective'
    - 'Timed out waiting \d+ms for (?:send|recv) op|unbound_buffer\.cc:\d+\] Timed out waiting \d+ms'
    - 'ProcessGroupNCCL.s watchdog got stuck'
    - 'Heartbeat monitor timed out'
    - 'is stalled for longer than \d+ seconds\. Will shutdown'
    - 'failed to pass monitoredBarrier'
    - 'Received a dump signal due to a collective timeout|(?:Exception \(either an error or timeout\)|\] +failure) detected by watchdog'
    - 'DeepEP (?:error: CPU recv timeout|timeout check failed)|DeepEP error: timeout'
    - 'Caught collective operation timeout|Application timeout caused pair closure'
    - 'Timeout at NCCL work: \d|Observed flight recorder dump signal from another rank|Received a dump signal from (?:this local rank|rank \d)|DeepEP timeout for '
    - '(?:^|\d\) )ran for \d+ milliseconds before timing out|NCCL Operation Timed Out|NCCL timeout when waiting for nonblocking|ProcessGroupNCCL watchdog hang'
    - 'WorkNCCL\((?:SeqNum=\d+, )?OpType=(?<operation>\w+).{0,200}? timed out in call to wait'
  replaces: horovod-ranks-are-late
  summary:
    - a collective ({operation}) timed out, because some rank never joined it
    - a collective timed out, because some rank never joined it
  cause: >-
    One rank was busy for too long, had failed, or took another path through the code. The ranks that report it are
    the ones that waited.
  fixes:
    - >-
      find the rank that does not report it, and see where it is with `py-spy dump`; every rank must run the same
      collectives and the same number of batches
    - if one rank prepares data or saves for long, do that beforehand, or raise the timeout of init_process_group
    - if the very first collective hangs, try NCCL_P2P_DISABLE=1 or turn off IOMMU and ACS, and check NCCL_SOCKET_IFNAME
    - if it stops at random after hours, look for an Xid or a failing link in `sudo dmesg` on each node, and update NCCL and the driver
  symptoms: distributed training hangs
  sources:
    - https://github.com/IGNF/myria3d/issues/123
    - https://github.com/horovod/horovod/issues/457
    - https://pypi.org/project/torch/2.9.1/
  example:
    - '[Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9, OpType=BROADCAST, Timeout(ms)=600000)'
    - 'RuntimeError: Application timeout caused pair closure'
    - 'One or more rank (marked by "!") is stalled for longer than 60 seconds. Will shutdown.'
    - '[Rank 3] Timeout at NCCL work: 32, last enqueued NCCL work: 32'
    - 'DeepEP timeout for dispatch receivers, rank 3'
    - 'WorkNCCL(OpType=ALLREDUCE, Timeout(ms)=1800000) ran for 1805000 milliseconds before timing out.'
    - 'RuntimeError: NCCL Operation Timed Out'
    - 'Work: WorkNCCL(OpType=ALLREDUCE, Timeout(ms)=2000) timed out in call to wait().'
  near_miss:
    - Watchdog thread started
    - 'serial: Timed out waiting 500ms for send'
    - 'modbus: Timed out waiting 3000ms for recv buffer'
    - 'job 7 ran for 30000 milliseconds before timing out'
    - 'Query 12 ran for 60000 milliseconds before timing out.'

- id: horovod-ranks-are-late
  kind: timeout
  severity: warning
  weight: 30
  match:
    - 'submitted to be reduced, gathered or broadcasted by subset of ranks'
    - 'Horovod(?:Allreduce|Broadcast|Allgather)\S* \[missing ranks: \d'
  summary: some ranks have waited a long time for the others to join a collective
  cause: >-
    Horovod warns and goes on waiting. If the job went on, a rank was only slow. If it hangs, that rank has failed or
    took another path through the code.
  fixes:
    - >-
      if it hangs, see where the ranks that it calls missing are with `py-spy dump`; every rank must run the same
      collectives and the same number of batches
    - if one rank prepares data or saves for long, do that beforehand, or raise the timeout HOROVOD_STALL_CHECK_TIME_SECONDS
  sources: https://github.com/horovod/horovod/blob/HEAD/horovod/common/stall_inspector.cc
  example:
    - 'One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting'
    - 'HorovodAllreduce_acc_0 [missing ranks: 0, 1]'
  near_miss: 'HorovodAllreduce_acc_0 [ready ranks: 0, 1]'

- id: torch-without-nccl
  kind: communication
  confidence: certain
  weight: 52
  match:
    - 'Distributed package doesn.t have (?:NCCL|MPI|Gloo|UCC)\b'
    - 'use_libuv was requested but PyTorch was buil[dt] without libuv'
    - 'module .torch\.distributed. has no attribute .(?:init_process_group|is_initialized|ReduceOp|reduce_op|group|get_rank|get_world_size|ProcessGroup|barrier|deprecated).$'
    - 'module .torch\.distributed. has no attribute .(?:init_process_group|is_initialized)'
    - 'No module named .torch\._C\._distributed_c10d|cannot import name .(?:FileStore|TCPStore|Store|ProcessGroup|Backend|ReduceOp|init_process_group|default_pg_timeout). from .torch\.distributed.(?:\s|$)'
    - 'No rendezvous handler for (?:env|tcp)://|Error: Requires distributed package to be available'
  unless_line: '(?&in-passing).*Distributed package doesn.t have \w++(?! built in)'
  summary: this PyTorch lacks the distributed backend that was asked for
  cause: >-
    The builds for Windows, macOS, Jetson and the CPU have no NCCL. Some have no libuv, or no torch.distributed at all.
  fixes:
    - use init_process_group(backend="gloo") with USE_LIBUV=0, or run a CUDA build on Linux or WSL2
    - on one GPU, skip the distributed code, or guard it with torch.distributed.is_available()
    - on Windows, upgrade PyTorch to 1.8 or later; on Jetson, or for MPI, build it with USE_DISTRIBUTED=1
    - if torchrun on Windows ignores USE_LIBUV, start the script with plain `python` on one GPU, or use PyTorch 2.3
  sources:
    - https://github.com/pytorch/pytorch/blob/main/torch/distributed/distributed_c10d.py
    - https://github.com/deepspeedai/DeepSpeed/issues/199
    - https://github.com/meta-llama/llama-models/issues/348
  example:
    - 'RuntimeError: Distributed package doesn''t have NCCL built in'
    - 'ModuleNotFoundError: No module named ''torch._C._distributed_c10d''; ''torch._C'' is not a package'
    - 'RuntimeError: No rendezvous handler for env://'
    - 'RuntimeError: Distributed package doesn''t have NCCL'
    - 'ImportError: cannot import name ''default_pg_timeout'' from ''torch.distributed'''
  near_miss:
    - Distributed package has NCCL built in
    - 'WARNING: Distributed package doesn''t have NCCL, using gloo'
    - 'INFO: Distributed package doesn''t have MPI support, using NCCL'

- id: gloo-wrong-interface
  kind: communication
  weight: 45
  match:
    - 'Gloo connectFullMesh failed'
    - 'Unable to find (?:address|interface) for: '
    - 'makeDeviceFor(?:Hostname|Interface)\(\): unsupported gloo device'
    - '(?:gloo|pair\.cc).{0,80}?\bconnect \[[^\]]+\]:\d+: (?:Connection refused|No route|Network is|Connection timed)'
    - '\.ss_family == \w+\.ss_family|Connect timeout \[[^\]]+\]:\d+'
  summary: Gloo cannot connect the ranks
  cause: It uses the address that the host name resolves to, which is often 127.0.1.1.
  fixes:
    - set GLOO_SOCKET_IFNAME on each node to the interface that joins them
    - >-
      on one machine, name the loopback interface (lo); on Windows, if PyTorch 2.8 says `unsupported gloo device`, use
      2.7 or skip init_process_group on one GPU
  sources:
    - https://pypi.org/project/torch/
    - https://github.com/RVC-Boss/GPT-SoVITS/issues/2626
  example:
    - 'RuntimeError: Gloo connectFullMesh failed with Connection refused'
    - 'RuntimeError: [gloo/transport/tcp/pair.cc:700] connect [127.0.1.1]:4411: Connection refused'
  near_miss: Gloo connectFullMesh done

- id: peer-rank-lost
  kind: communication
  role: consequence
  match:
    - '(?:gloo|pair\.cc).{0,120}(?:Connection (?:closed|reset) by peer|Read error)'
    - '(?:TCPStore|DistNetworkError|c10d).{0,160}(?:Connection reset by peer|Broken pipe|[Ff]ailed to recv|Connection was likely closed)'
    - 'is setting up NCCL communicator and retrieving ncclUniqueId'
    - 'NCCL communicator was aborted'
    - 'Some NCCL operations have failed or timed out'
    - 'Horovod has been shut down\. This was caused by an exception on one of the ranks'
    - 'To avoid data inconsistency, we are taking the entire process down'
    - 'This may indicate a possible application crash on rank 0'
    - 'successfully reached monitoredBarrier, but received errors while waiting'
    - 'DeadLock detected from rank: \d'
    - '(?:Runtime|Dist\w*)Error: Connection closed by peer \[[^\]]+\]:\d+|An MPI communication peer process has unexpectedly disconnected'
    - 'mca_btl_tcp_frag_(?:recv: readv|send: writev) failed: (?:Connection|Broken pipe)'
  unless:
    - '^KeyboardInterrupt$'
  summary: this rank lost another, which had failed or stopped first
  cause: When one rank exits, the others see their connections close.
  fixes:
    - read the log of the rank that stopped first; if it left no message, look for the OOM killer in `sudo dmesg`
    - >-
      if it happens at the start, name the network in GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME, and check MASTER_ADDR
      and the firewall
  sources:
    - https://github.com/pytorch/gloo/blob/HEAD/gloo/transport/tcp/pair.cc
    - https://packages.debian.org/bookworm/openmpi-common
    - https://anaconda.org/conda-forge/openmpi
  example:
    - 'RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4411'
    - 'RuntimeError: Rank 1 successfully reached monitoredBarrier, but received errors while waiting for send/recv from rank 0.'
    - 'RuntimeError: Connection closed by peer [10.0.0.2]:12345'
    - '[n1][btl_tcp_frag.c:237:mca_btl_tcp_frag_recv] mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)'
  near_miss:
    - 'curl: Connection closed by peer'
    - |
      KeyboardInterrupt
      [W TCPStore.cpp:100] [c10d] sendBytes failed on SocketImpl(fd=3): Broken pipe
    - 'aiohttp.ClientError: Connection closed by peer [::1]:8080'
    - 'asyncssh.Error: Connection closed by peer [10.0.0.2]:22'

- id: distributed-noise
  role: harmless
  match:
    - '(?:process group has NOT been destroyed|destroy_process_group\(\) was not called) before'
    - 'Setting OMP_NUM_THREADS environment variable for each process'
    - 'socket (?:cannot be initialized|has failed to connect).{0,120}(?:errno: 97|system error: 10049)'
    - 'using GPU \d+ (?:to perform barrier|as device used by this process)'
    - '\[c10d\] The server socket has failed to bind to \S+:29400 '
    - 'The hostname of the client socket cannot be retrieved'
  summary: torch.distributed printed one of its usual warnings
  cause: It also appears in runs that work. If this one failed, the reason is elsewhere.
  sources: https://github.com/nv-nguyen/gigapose/issues/26
  example:
    - '[W ProcessGroupNCCL.cpp:1250] Warning: WARNING: process group has NOT been destroyed before we destruct ProcessGroupNCCL.'
    - '[W socket.cpp:460] [c10d] The server socket has failed to bind to [::]:29400 (errno: 98 - Address already in use).'
  near_miss: process group initialized

- id: backend-lacks-collective
  kind: unsupported-feature
  weight: 44
  match:
    - 'ProcessGroup(?:Gloo|NCCL|MPI)(?:::\w+: unsupported device type| does not support \w+)|Backend \w+ does not support \w+$'
    - 'no support for \w+ in (?:Gloo|MPI) process group|Cannot use ReduceOp\.\w+ with (?:Gloo|NCCL)'
    - 'not supported for the selected backend \w+|data type is not supported for NCCL process group|Unsupported data type for NCCL process group'
    - 'NCCL does not support all_reduce with sparse|Unconvertible NCCL type|Unsupported Float8 type for NCCL|AVG requires NCCL 2|ProcessGroupNCCL only supports \w+|FP8 reduction support begins with|monitored_barrier is only implemented for|ProcessGroupGloo::\w+: unsupported layout'
  unless_line: '(?&in-passing)|Warning\b|\bWARN'
  summary: the process group's backend lacks this collective, option or type
  cause: Gloo has few operations for GPU tensors, and NCCL only some number types.
  fixes:
    - use the nccl backend for GPU tensors, which needs Linux or WSL2, or upgrade PyTorch
    - >-
      build the operation from all_reduce or all_gather, cast the tensor, or drop an argument such as device_ids; or
      train on one GPU
  sources:
    - https://github.com/deepinsight/insightface/issues/1813
    - https://github.com/huawei-noah/Efficient-Computing/issues/90
    - https://pypi.org/project/torch/2.9.1/
  example:
    - 'RuntimeError: ProcessGroupGloo does not support reduce_scatter'
    - 'RuntimeError: Function argument device_ids not supported for the selected backend gloo'
    - 'RuntimeError: Unconvertible NCCL type Short'
  near_miss:
    - Using ProcessGroupGloo for reduce_scatter
    - 'INFO: monitored_barrier is only implemented for GLOO backend, using barrier()'
    - 'INFO: ProcessGroupNCCL only supports CUDA, so a gloo group is made too'

- id: collective-lost-its-peer
  kind: communication
  role: consequence
  weight: 26
  match: '^RuntimeError: (?:Connection reset by peer|Broken pipe|Connection closed by peer|Operation timed out!)'
  near: '\bdist(?:ributed)?\.(?:barrier|all_reduce|all_gather|broadcast)\w*\(|\bwork\.wait\(|_verify_params_across_processes\(|_broadcast_coalesced\('
  summary: a collective lost its connection to another rank
  cause: That rank had failed or stopped first, or the network between them broke.
  fixes:
    - read the log of the rank that stopped first; if it left no message, look for the OOM killer in `sudo dmesg`
    - if a rank is only slow, raise the timeout of init_process_group; check NCCL_SOCKET_IFNAME and the firewall
  sources: https://github.com/pytorch/pytorch/blob/HEAD/torch/distributed/distributed_c10d.py
  example:
    - |
      dist.barrier()
      RuntimeError: Connection reset by peer
    - "    return dist._verify_params_across_processes(process_group, tensors, logger)\nRuntimeError: Connection reset by peer"
  near_miss: |
    reply = fetch(url)
    RuntimeError: Connection reset by peer

- id: torch-distributed-of-other-version
  kind: package-conflict
  weight: 30
  match:
    - 'ImportError: cannot import name .(?<name>\w+). from .torch\.distributed\.(?:fsdp|tensor|_tensor|checkpoint|device_mesh|distributed_c10d|_composable)'
    - 'ModuleNotFoundError: No module named .(?<name>torch\.distributed\.[\w.]+)'
    - 'DistributedDataParallel. object has no attribute .(?<name>_sync_params|_use_replicated_tensor_module)\b'
    - 'module .torch\.distributed. has no attribute .(?<name>all_gather_into_tensor|reduce_scatter_tensor|all_gather_object|broadcast_object_list)'
  unless_line: 'Warning\b|\bWARN'
  summary: this PyTorch's distributed package has no {name}
  cause: The caller was written for another release, mostly a newer one. Some builds have no torch.distributed at all.
  fixes:
    - upgrade PyTorch, or install the version of the calling package that fits it
    - if torch.distributed.is_available() is False, as on Jetson, use a build that has it
    - for a wrapper of DDP, upgrade mmcv or Lightning, or go back to an older PyTorch
  sources:
    - https://github.com/pytorch/pytorch/blob/HEAD/torch/distributed/__init__.py
    - https://github.com/open-mmlab/mmaction2/issues/1810
    - https://github.com/microsoft/Cream/issues/179
  example:
    - 'ImportError: cannot import name ''DTensor'' from ''torch.distributed.tensor'''
    - 'AttributeError: ''MMDistributedDataParallel'' object has no attribute ''_sync_params'''
    - 'AttributeError: module ''torch.distributed'' has no attribute ''all_gather_into_tensor'''
  near_miss: 'ImportError: cannot import name ''Client'' from ''dask.distributed'''

- id: gloo-given-gpu-tensor
  kind: host-pointer
  weight: 44
  match: 'pair\.cc:\d+\] (?:writev?|Read error) \S+ Bad address'
  summary: Gloo was asked to send or receive a buffer that the host cannot read, mostly a GPU tensor
  cause: Its send and recv take CPU tensors only.
  fixes: use the nccl backend, or copy the tensor with .cpu() first
  sources: https://github.com/pytorch/gloo/blob/HEAD/gloo/transport/tcp/pair.cc
  example: 'RuntimeError: [gloo/transport/tcp/pair.cc:380] writev [10.0.0.2]:4411: Bad address'
  near_miss: 'RuntimeError: [gloo/transport/tcp/pair.cc:380] writev [10.0.0.2]:4411: Broken pipe'

- id: gloo-call-failed
  kind: communication
  role: consequence
  weight: 20
  match:
    - 'gloo[/\\](?:transport|rendezvous)[/\\][\w/\\]+\.(?:cc|h):\d+\] (?<what>.{6,120})'
    - 'throwing an instance of .(?<what>gloo::(?:IoException|EnforceNotMet))|Caught gloo IO exception: (?<what>.{6,120})'
  unless_line: '\bWARN|^\[W'
  unless: '^KeyboardInterrupt$'
  summary: 'Gloo failed: {what}'
  cause: Another rank had failed, or Gloo chose an address that does not reach it.
  fixes:
    - read the log of the rank that stopped first
    - if it happens at the start, set GLOO_SOCKET_IFNAME on each node, and check MASTER_ADDR, the port and the firewall
  sources:
    - https://github.com/pytorch/gloo/blob/HEAD/gloo/rendezvous/file_store.cc
    - https://pypi.org/project/torch/2.9.1/
  example:
    - 'gloo::IoException: [gloo/rendezvous/file_store.cc:100] Wait timeout for key(s): 1'
    - 'terminate called after throwing an instance of ''gloo::IoException'''
  near_miss: 'gloo/transport/tcp/pair.cc:100:5: warning: unused variable'

- id: collective-call-failed
  kind: communication
  confidence: possible
  weight: 12
  unless:
    - 'KeyboardInterrupt|SignalException|SystemExit'
    - '(?:Attribute|Type|Value|Key|Name|NotImplemented)Error: '
  top_frame: '^(?:barrier|_verify_param_shape_across_processes|_distributed_broadcast_coalesced|_sync_params_and_buffers) at .*torch.(?:distributed|nn.parallel)'
  summary: the ranks failed at a barrier, or while DDP was copying the model to them
  cause: These are mostly the first exchanges of a job, so faults of the set-up show here.
  fixes:
    - run again with NCCL_DEBUG=INFO, and read the log of the rank that stopped first
    - call torch.cuda.set_device(local_rank) first, name the network in NCCL_SOCKET_IFNAME, and try NCCL_P2P_DISABLE=1 or the gloo backend
  sources: https://pypi.org/project/torch/2.9.1/
  example: "Traceback (most recent call last):\n  File \"/x/torch/distributed/distributed_c10d.py\", line 3000, in barrier\n    work = default_pg.barrier(opts=opts)\nRuntimeError: Unknown error"
  near_miss:
    - "Traceback (most recent call last):\n  File \"/x/torch/distributed/distributed_c10d.py\", line 3000, in barrier\n    work.wait()\nKeyboardInterrupt"
    - "Traceback (most recent call last):\n  File \"/x/torch/distributed/distributed_c10d.py\", line 3000, in barrier\n    work.wait()\nSystemExit: 0"
    - "Traceback (most recent call last):\n  File \"/x/torch/distributed/distributed_c10d.py\", line 3000, in barrier\n    work.wait()\nNameError: name 'x' is not defined"
