# MPI: its start-up, and GPU buffers.

- id: mpi-too-few-slots
  kind: communication
  weight: 50
  match: 'There are not enough slots available in the system'
  summary: mpirun was asked for more ranks than it has slots
  cause: It counts one slot for each core, or what the host file or the scheduler gives.
  fixes: ask for fewer ranks, give slots=N in the host file, or pass --oversubscribe
  sources: https://github.com/open-mpi/ompi/blob/HEAD/docs/man-openmpi/man1/mpirun.1.rst
  example: There are not enough slots available in the system to satisfy the 8
  near_miss: There are enough slots

- id: mpi-not-cuda-aware
  kind: host-pointer
  weight: 45
  match:
    - 'process_vm_readv.{0,120}Bad address'
    - 'Read -1, expected \d+, errno = 14'
  summary: MPI was given a buffer that the host cannot read, mostly one in GPU memory
  cause: This MPI or UCX was built without CUDA support, or has it turned off.
  fixes:
    - >-
      use a CUDA-aware MPI (`ompi_info --all | grep cuda_support`; on Cray, MPICH_GPU_SUPPORT_ENABLED=1), or copy the
      buffers to the host first
    - if it is CUDA-aware, set UCX_MEMTYPE_CACHE=n, or leave UCX out with `--mca pml ^ucx`
  sources:
    - https://github.com/open-mpi/ompi/blob/HEAD/docs/tuning-apps/accelerators/cuda.rst
    - https://github.com/open-mpi/ompi/blob/HEAD/opal/mca/smsc/cma/smsc_cma_module.c
    - https://github.com/openucx/ucx/issues/3268
  example: '[node1:412] Read -1, expected 4096, errno = 14'
  near_miss: '[node1:412] Read -1, expected 4096, errno = 1'

- id: mpi-built-without-gpu
  kind: package-conflict
  weight: 48
  match:
    - 'The user requested CUDA support with the --mca mpi_cuda_support'
    - 'GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
    - 'CUDA tensor detected and the MPI used doesn.t have CUDA-aware MPI support'
    - '(?i)(?:error|fatal|abort)\b.{0,100}?\bMPI\b.{0,40}?(?:is not|isn.t) (?:CUDA|GPU).aware'
    - '(?i)(?:error|fatal|abort)\b.{0,100}?\bMPI\b.{0,40}?(?:no|not have|not support|without) (?:CUDA|GPU).aware'
  summary: the program wants to pass GPU memory to an MPI that was built or linked without that support
  cause: GPU support is chosen when MPI and UCX are built, and on Cray systems when the program is linked.
  fixes:
    - load or build an MPI with --with-cuda, which `ompi_info --all | grep cuda_support` confirms
    - on a Cray, load the craype-accel module of your GPU and link again
  sources:
    - https://github.com/open-mpi/ompi/blob/HEAD/docs/tuning-apps/accelerators/cuda.rst
    - https://github.com/open-mpi/ompi/blob/HEAD/ompi/runtime/help-mpi-runtime.txt
  example: 'MPIDI_CRAY_init: GPU_SUPPORT_ENABLED is requested, but GTL library is not linked'
  near_miss: 'MPI is not CUDA-aware; buffers are staged on the host'

- id: mpi-gpu-ipc-failed
  kind: communication
  weight: 45
  match:
    - 'The call to (?<call>cuIpc(?:Get|Open)\w+Handle) failed'
    - '(?:UCX +ERROR|GTL[_ ]DEBUG).{0,60}?(?<call>cuIpc(?:Get|Open)MemHandle)'
  summary: MPI could not share a GPU buffer between two ranks of one node ({call})
  cause: >-
    The ranks cannot see each other's GPU, as when the scheduler confines each to its own, or the buffer comes from a
    memory pool that cannot be shared.
  fixes:
    - let each rank see all GPUs of the node (`--gpu-bind=none`), and allocate MPI buffers with plain cudaMalloc
    - or turn the sharing off with `--mca btl_smcuda_use_cuda_ipc 0`, UCX_TLS=^cuda_ipc or MPICH_GPU_IPC_ENABLED=0
  sources: https://github.com/open-mpi/ompi/blob/HEAD/docs/tuning-apps/accelerators/cuda.rst
  example:
    - The call to cuIpcGetMemHandle failed.
    - '(GTL DEBUG: 1) cuIpcOpenMemHandle: invalid argument, CUDA_ERROR_INVALID_VALUE, line no 272'
  near_miss: The call to cuIpcCloseMemHandle failed.

- id: mpi-ranks-unreachable
  kind: communication
  weight: 40
  match:
    - 'At least one pair of MPI processes are unable to reach each other'
    - 'MPI_INIT has failed because at least one MPI process is unreachable'
    - 'Open MPI failed to TCP connect to a peer'
    - '(?:ORTE|PRTE) was unable to reliably start one or more daemons'
    - 'UCX +ERROR +no (?:active messages|remote registered memory access) transport'
    - 'UCX +ERROR .{0,80}Destination is unreachable'
    - '(?:ORTE|PRTE) has lost communication with a remote daemon|UCX +ERROR +no usable transports|ORTE does not know how to route a message'
    - 'ucp_ep_create\(proc=\d+\) failed'
    - 'mca_btl_tcp_endpoint_\w+\] connect\(\) to \S+ failed'
  summary: MPI found no way between two ranks
  cause: A firewall or a virtual interface such as docker0 is in the way, or the transports that were chosen leave out one that is needed.
  fixes:
    - >-
      name the real network with `--mca btl_tcp_if_include eth0` or UCX_NET_DEVICES, and check that ssh between the
      nodes needs no password
    - unset UCX_TLS, or add sm, self, tcp and cuda_copy to it
    - under Slurm, and above all in a container, start the ranks with `srun --mpi=pmix` and not with mpirun
  sources:
    - https://github.com/open-mpi/ompi/blob/HEAD/docs/launching-apps/troubleshooting.rst
    - https://github.com/open-mpi/ompi/blob/HEAD/ompi/mca/bml/r2/help-mca-bml-r2.txt
    - https://github.com/NVIDIA/pyxis/issues/164
  example:
    - '[1700.1] [n1:41:0] select.c:630 UCX  ERROR   no active messages transport to n2:42'
    - UCX  ERROR no usable transports/devices (asked rc on all devices)
    - 'pml_ucx.c:400  Error: ucp_ep_create(proc=1) failed: Destination is unreachable'
  near_miss: '[1700.1] [n1:41:0] select.c:630 UCX  DEBUG   selected transport rc'

- id: mpi-not-launched-by-slurm
  kind: communication
  weight: 45
  match:
    - 'The application appears to have been direct launched using "srun"'
    - 'No PMIx server was reachable, but a PMI1/2 was detected'
  summary: srun and this MPI do not share a way to start ranks
  cause: Open MPI needs Slurm's PMIx support to learn of the other ranks.
  fixes: use `srun --mpi=pmix` if `srun --mpi=list` has it, or start the ranks with mpirun inside the job
  sources:
    - https://github.com/open-mpi/ompi/blob/HEAD/docs/launching-apps/slurm.rst
    - https://github.com/open-mpi/ompi/blob/HEAD/ompi/runtime/help-mpi-runtime.txt
  example: No PMIx server was reachable, but a PMI1/2 was detected.
  near_miss: PMIx server was reachable

- id: mpi-touched-gpu-buffer
  kind: host-pointer
  confidence: possible
  weight: 30
  match:
    - 'Segmentation fault: invalid permissions for mapped object'
    - 'Signal code: Invalid permissions \(2\)'
  requires: '(?i)cuda|gpus|nvidia|\.cu\b|cupy|rocm|openacc|PMPI_(?:I?send|I?recv|Allreduce|Bcast|Alltoall|Allgather)|mca_btl_(?:vader|sm)_|opal_convertor_'
  summary: MPI may have read a GPU buffer with the CPU
  cause: >-
    Device memory is mapped without access rights, so an MPI or UCX that does not know CUDA faults on it in this way.
    Writing to read-only memory does too.
  fixes: >-
    check that the MPI is CUDA-aware with `ucx_info -d | grep cuda` and `ompi_info --all | grep cuda_support`, set
    UCX_MEMTYPE_CACHE=n, or copy the buffers to the host first
  sources: https://github.com/openucx/ucx/blob/master/docs/source/faq.md
  example:
    - |
      using CUDA device 0
      [n1:41:0:41] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7fff4f000000)
    - |
      [n1:41] Signal code: Invalid permissions (2)
      [n1:41] [ 4] /usr/lib/libmpi.so.40(PMPI_Isend+0x120)
  near_miss: '[n1:41:0:41] Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7fff4f000000)'

- id: mpi-crashed-copying
  kind: host-pointer
  confidence: possible
  weight: 29
  match: '\b(?:non_overlap_copy_content_same_ddt|ompi_datatype_sndrcv|opal_convertor_(?:un)?pack|ucp_dt_(?:un)?pack|MPIR_Localcopy|MPIDI_CH3U_Buffer_copy)\b'
  near: 'mem(?:cpy|move)'
  requires: ['(?i)cuda|gpus|nvidia|cupy|rocm|openacc|invalid permissions for mapped object', 'Segmentation fault|SIGSEGV']
  summary: MPI crashed while copying a buffer with the CPU, so it may be one in GPU memory
  cause: This MPI, or this one of its collectives, does not know CUDA. A count that is too large does the same.
  fixes: use an MPI built with CUDA support (`ompi_info --all | grep cuda_support`), or copy the buffers to the host first
  sources: https://github.com/open-mpi/ompi/blob/HEAD/docs/tuning-apps/accelerators/cuda.rst
  example:
    - |
      using CUDA device 0
      [n1:41] Signal: Segmentation fault (11)
       2 0x000000000016065c __memmove_avx_unaligned_erms()  :0
       3 0x00000000000874b9 ompi_datatype_sndrcv()  ???:0
    - "Caught signal 11 (Segmentation fault: invalid permissions for mapped object at address 0x7f89a8000000)\n==== backtrace ====\n 0 0x000000000014d630 __memcpy_ssse3_back()  :0\n 1 0x0000000000019e66 ucp_dt_pack()  /src/ucp/dt/dt.c:25"
  near_miss: |
    [n1:41] Signal: Segmentation fault (11)
     2 0x000000000016065c __memmove_avx_unaligned_erms()  :0
     3 0x00000000000874b9 ompi_datatype_sndrcv()  ???:0

- id: mpi-did-not-start
  kind: communication
  role: consequence
  weight: 22
  match:
    - '\*\*\* An error occurred in MPI_Init'
    - 'Fatal error in (?:P?MPI_Init|internal_Init)'
    - 'It looks like MPI_INIT failed for some reason'
    - 'No components were able to be opened in the (?:pml|btl|mtl) framework'
  summary: MPI could not start
  cause: >-
    Mostly the launcher and the library belong to different MPIs, or the network that was chosen is absent. The lines
    above say more.
  fixes:
    - start it with the mpirun of the MPI that it was built with, or with `srun --mpi=pmix`
    - 'remove an `--mca pml` or `--mca btl` choice, or its OMPI_MCA_ variable, that `ompi_info` does not list'
    - 'if it names a network, choose one that this machine has: FI_PROVIDER=tcp, or I_MPI_FABRICS=shm on one node'
  sources:
    - https://github.com/open-mpi/ompi/blob/HEAD/docs/launching-apps/troubleshooting.rst
    - https://github.com/open-mpi/ompi/blob/HEAD/opal/mca/base/help-mca-base.txt
  example:
    - '*** An error occurred in MPI_Init_thread'
    - 'No components were able to be opened in the pml framework.'
  near_miss: MPI_Init_thread returned

- id: mpi-network-transfer-failed
  kind: communication
  weight: 38
  match:
    - 'OFI (?:poll|tagged \w+|send\w*|recv\w*|read|write|\w*domain\w*|fi_\w+(?:\(\))?) failed'
    - 'Transport retry count exceeded'
    - 'RETRY EXCEEDED ERROR status number'
    - 'Fatal error in \w+_(?:Wait\w*|Test\w*|I?[Ss]end\w*|I?[Rr]ecv|All\w+|Bcast|Barrier): Other MPI error$'
  summary: the network could not carry one of MPI's messages
  cause: A link or a node is bad, the network card ran out of resources, or the rank at the other end had already died.
  fixes:
    - give `gpuwhy explain` the logs of all ranks, to see whether one failed first
    - run again without the nodes that the message names, and tell the site's staff; FI_LOG_LEVEL=warn shows libfabric's reason
  sources: https://github.com/BLAST-WarpX/warpx/issues/4234
  example:
    - 'MPIDI_OFI_handle_cq_error(1062): OFI poll failed (ofi_events.c:1064:MPIDI_OFI_handle_cq_error:Input/output error)'
    - 'Abort(15) on node 3 (rank 3 in comm 0): Fatal error in internal_Wait: Other MPI error'
  near_miss: 'MPICH OFI poll interval set to 10'

- id: mpi-library-missing
  kind: library-missing
  weight: 45
  match:
    - '\blibmpi(?:_cxx)?\.so[.\d]*: cannot open shared object'
    - 'RuntimeError: cannot load MPI library'
  unless: '(?i)oneapi|intel_extension|oneccl'
  summary: the MPI library is not installed, or not on the library path
  cause: >-
    TensorRT-LLM, mpi4py and some PyTorch builds need it even on one GPU. libmpi.so.40 is Open MPI, and libmpi.so.12 is
    MPICH or Intel MPI.
  fixes:
    - install it (`sudo apt install libopenmpi-dev`) or load its module, and add its lib folder to LD_LIBRARY_PATH
    - if another MPI is installed, rebuild mpi4py against that one
  sources: https://github.com/NVIDIA/TensorRT-LLM/issues/167
  example: 'ImportError: libmpi.so.40: cannot open shared object file: No such file or directory'
  near_miss: 'ImportError: libmpfr.so.6: cannot open shared object file: No such file or directory'

- id: mpi-went-on-without-cuda
  role: harmless
  match: 'libcuda\.(?:so\.1|dylib): cannot open shared object'
  near: 'but each of them failed\. +CUDA-aware support is disabled'
  unless_line: 'Error|error while'
  summary: Open MPI found no CUDA driver, and went on without support for GPU buffers
  cause: It prints this on nodes that have no GPU.
  fixes: silence it with `--mca opal_warn_on_missing_libcuda 0`
  sources: https://github.com/open-mpi/ompi/blob/HEAD/opal/mca/accelerator/cuda/help-accelerator-cuda.txt
  example: |
    but each of them failed.  CUDA-aware support is disabled.
    libcuda.so.1: cannot open shared object file: No such file or directory
  near_miss: 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'

- id: pmix-failed
  kind: communication
  weight: 30
  match:
    - 'It looks like (?:pmix|orte)_init failed for some reason|OPAL ERROR: (?:Not initialized|Unreachable) in file \S*pmix'
    - 'mpi/pmix\w*: pmixp_coll\w+: .{0,120}collective timeout'
  summary: the ranks could not reach each other through PMIx
  cause: >-
    Slurm and the MPI, often in a container, have versions of PMIx that do not fit, or the nodes cannot reach each
    other.
  fixes:
    - set PMIX_MCA_gds=hash, and PMIX_MCA_psec=^munge if munge is named; or try `srun --mpi=pmi2`
    - check the firewall and the host names between the nodes
  sources:
    - https://github.com/NVIDIA/pyxis/issues/88
    - https://github.com/NVIDIA/deepops/issues/1179
    - https://github.com/NVIDIA/nccl/blob/HEAD/docs/userguide/source/troubleshooting/runtime_and_mpi_issues.rst
  example: It looks like pmix_init failed for some reason; your parallel process is
  near_miss: 'PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168'

- id: pmix-store-not-usable
  role: harmless
  match: 'PMIX ERROR: ERROR in file \S*gds_ds12_lock_pthread\.c'
  summary: PMIx could not use one of its stores, and took another
  cause: The launcher's PMIx and the container's are of different versions. Jobs run to their end with this line.
  fixes: export PMIX_MCA_gds=^ds12 silences it
  sources: https://github.com/mlcommons/training_results_v4.1
  example: 'PMIX ERROR: ERROR in file gds_ds12_lock_pthread.c at line 168'
  near_miss: 'PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2198'

- id: libfabric-refuses-gpu-memory
  kind: communication
  weight: 45
  match: 'libfabric:.*(?:ZE|CUDA|ROCR) device memory not supported'
  summary: the network library could not register a GPU buffer
  cause: It takes only some sorts of GPU memory, and none that is spread over two tiles.
  fixes: send from malloc_device or malloc_host memory, not malloc_shared; on a GPU with two tiles, set NEOReadDebugKeys=1 EnableImplicitScaling=0
  sources: https://github.com/pmodels/mpich/issues/7030
  example: 'libfabric:11:17::cxi:mr:cxip_do_map():59<warn> n0: ZE device memory not supported. Try disabling implicit scaling'
  near_miss: 'libfabric:11:17::cxi:mr:cxip_do_map():59<info> n0: ZE device memory mapped'

- id: mpich-assertion
  kind: communication
  confidence: possible
  weight: 24
  match: 'Assertion failed in file \S*src/mpi(?:d|/coll)/\S+ at line \d+: (?<condition>.+)'
  summary: MPI's own check `{condition}` failed
  cause: It is in the code that moves messages. A bug of this release, or a buffer that it cannot reach, sets it off.
  fixes:
    - 'update MPI, or choose another transport: I_MPI_SHM=off or I_MPI_FABRICS=ofi for Intel MPI, MPIR_CVAR_NOLOCAL=1 for MPICH'
    - with GPU buffers, turn on its GPU support (I_MPI_OFFLOAD=1, MPICH_GPU_SUPPORT_ENABLED=1)
  sources: https://github.com/oneapi-src/distributed-ranges/issues/612
  example: 'Assertion failed in file ../../src/mpid/ch4/shm/posix/eager/include/intel_transport_recv.h at line 1160: cma_read_nbytes == size'
  near_miss: 'Assertion failed in file src/mesh.c at line 11: rows > 0'
