# Guesses from the words that failures of one kind share across projects, for lines that no other entry knows.
# Each needs a line that is itself a failure. The weight, 14 or 15, is above the clues and below every error code, and
# any better finding folds these under itself. setup.yaml has the guesses about installations.
# A GPU is asked for with `near` where it can be: `requires` searches every line, and healthy jobs say GPU and NCCL a lot.

- id: guess-gpu-memory
  kind: out-of-device-memory
  confidence: possible
  weight: 15
  match:
    - '(?i)out.?of.?memory|\bOOM\b|resource.?exhausted|memory (?:is |was )?exhausted'
    - '(?i)(?:not enough|n.t enough|insufficient|not sufficient|n.t have enough|not have enough|no available) (?:\w+ ){0,3}(?:memory|VRAM|RAM|workspace)'
    - '(?i)(?:failed to|unable to|could not|couldn.t|can ?not|can.t|error) (?:allocat|reserv)'
    - '(?i)(?:allocation|malloc|alloc)\w*\W{0,2} (?:\w+ ){0,4}(?:fail|error)'
    - '(?i)(?:exceeds?|(?<!must be )(?:more|larger|greater) than|not fit (?:in|into|on)) (?:\w+ ){0,4}(?:memory|VRAM)'
    - '(?i)(?:memory|VRAM) (?:\w+ ){0,3}(?:insufficient|not enough|too (?:low|small)|is full)|needs? .{0,40}?\bVRAM'
  unless_line:
    - (?&no-ground-for-a-guess)
    - '^(?!.*(?:(?i:cuda|gpu|vram|device|ggml|tensorrt|\[TRT\]|cublas|cudnn)|ResourceExhausted|RESOURCE_EXHAUSTED|torch\.OutOf))'
    - '(?i)\b(?:host|pinned|cpu|system|shared|java|heap|disk|quota|grpc|429)\b|CUDA_Host|space left|an array with shape'
  near: (?&nvidia-in-sight)
  summary: the GPU may have run out of memory
  cause: The line reports a failure to get memory on a device. Only its wording is known, not the program that wrote it.
  fixes:
    - see with `nvidia-smi` how much memory is free, and stop other processes that hold it
    - lower the batch size, the resolution or the context length, or use a smaller or quantised model
  sources: https://pytorch.org/docs/stable/notes/faq.html
  example:
    - 'RuntimeError: the denoiser needs about 31 GB available VRAM; 12 GB is available'
    - 'ERROR: arena allocation of 9 GiB failed on GPU 0'
  near_miss:
    - 'WARNING: arena allocation of 9 GiB failed on GPU 0'
    - 'ERROR: arena allocation of 9 GiB failed on GPU 0, retrying with less'
    - "using cuda:0\nMemoryError: Unable to allocate 9 GiB for an array with shape (9, 9)"
    - 'ERROR: could not allocate a loop device'
    - 'cudaMalloc: no error'
    - 'ValueError: the CUDA end step must be greater than the memory start step'

- id: guess-data-on-wrong-device
  kind: host-pointer
  confidence: possible
  weight: 15
  match:
    - '(?i)\b(?:expected|must|should|requires?|needs?|only (?:supports?|accepts?|works? with))\b.{0,60}?\b(?:CUDA|GPU|CPU)(?:/HIP)?[ _-](?:tensor|array|input|buffer)'
    - '(?i)\b(?:tensors?|inputs?|arrays?|weights?|parameters?|model|module|data|buffers?)\b.{0,50}?\b(?:must|should|needs? to|has to|have to|expected to|is not|are not|not) (?:all )?(?:be |reside |live )?(?:placed |located |moved )?(?:on|in|to) (?:the |a )?(?:same )?.?(?:CUDA|GPU|CPU|device)\b'
    - '(?i)\b(?:on|to|from|across) (?:two )?different devices|\bon the same (?:device|GPU)|device mismatch|(?:mismatched|incompatible) devices|wrong device'
    - '(?i)\bexpect\w+\b.{0,80}?(?:cuda.{0,80}?\b(?:got|found|received)\b.{0,60}?cpu|cpu.{0,80}?\b(?:got|found|received)\b.{0,60}?cuda)'
    - '(?i)\b(?:device|tensor)\b.{0,40}?\b(?:cuda:\d.{0,60}?\b(?:but|while|and|vs)\b.{0,60}?\bcpu\b|cpu\b.{0,60}?\b(?:but|while|and|vs)\b.{0,60}?\bcuda:\d)'
    - '(?i)expected (?:(?:a )?.?cuda.? device|device type .?cuda)|\.is_cuda\b|\bcpu tensor\?|tensors? on (?:the )?cpu\b'
    - '(?i)(?:convert|conversion)\w* .{0,30}?(?:cuda|gpu|cupy|device)\S* .{0,30}?to (?:a )?(?:numpy|host)'
    - '(?i)\bhave the same device|must be on the current device|\bcpu tensor from a generator of type cuda|\bcuda tensor from a generator of type cpu'
    - '(?i)\bon device\W{1,2}(?:cuda|gpu).{0,80}?on device\W{1,2}cpu|\bon device\W{1,2}cpu.{0,80}?on device\W{1,2}(?:cuda|gpu)'
    - '(?i)\bexpect\w+\b.{0,80}?cuda:\d.{0,40}?\b(?:got|found)\b.{0,30}?cuda:\d'
    - 'Error: CPU (?:is )?not supported'
    - '(?i)\b(?:got|found|received|given) (?:an? )?(?:CPU|CUDA)[ _-]tensor|\bonly supports? (?:\w+ )?tensors on (?:the )?(?:GPU|CUDA)'
    - '(?i)(?&about-the-gpu)\K(?:\b(?:call|use) \S{0,20}\.(?:cpu|cuda|to)\(\S{0,10}\)\W? first|\bmove (?:the |it |them |your |all )*(?:\w+ )?to (?:the )?(?:CPU|GPU|CUDA)\b(?! (?:server|queue|node|partition|host)))'
    - '(?i)\bmix\w* (?:GPU and CPU|CPU and GPU|host and device) (?:arrays|tensors)|different memory locations \(cpu|\bneeded to be on an? .cuda. device'
  unless_line: ['(?&no-ground-for-a-guess)', '(?i)cross-device|cannot be run on']
  requires: '(?i)cuda|nvidia|cudnn|gpus|gpu:|triton|xformers|flash.att|bitsandbytes|cupy|tensorrt|pynvml|geforce|torch\Wnn\Wmodules'
  summary: some data may be on another device than the operation needs
  cause: The line reports where a tensor or an array is. Only its wording is known, not the program that wrote it.
  fixes:
    - >-
      print the `.device` of each input of the failing call, and move them to one with `.to(device)`; code that reads
      them on the host needs `.cpu()` first
    - if the model is offloaded or split over devices, turn that off to test
  sources: https://pytorch.org/docs/stable/notes/cuda.html
  example:
    - 'AssertionError: Expected CUDA device, got cpu'
    - 'ValueError: the mask tensor is on device cuda:1 but the scores are on cpu'
    - 'RuntimeError: do not mix GPU and CPU arrays in a CUDA run'
    - 'GraphError: a CUDA graph has no picture. Call g.cpu() first.'
  near_miss:
    - "using cuda:0\nOSError: [Errno 18] source and target are not on the same device: Invalid cross-device link"
    - 'Note: inputs must be on the same device, or CUDA raises an error'
    - "using cuda:0\nOSError: failed to move the file to GPU server: connection refused"
    - "using cuda:0\nERROR: could not move job to GPU queue: quota exceeded"

- id: guess-gpu-generation
  kind: unsupported-feature
  confidence: possible
  weight: 15
  match:
    - '(?i)\b(?:requires?|required|needs?|only|at least|minimum|must|make sure|please use)\b.{0,80}?(?:\b(?:Volta|Turing|Ampere|Ada|Hopper|Blackwell|[AH]100)\b|\bsm_?\d\d|(?:compute|cuda|device)[ _]capabilit|\bcapability[: ]+[>(\d]|CUDA arch)'
    - '(?i)(?:\b(?:Volta|Turing|Ampere|Hopper|Blackwell)\b|\bsm_?\d\d\w*|capability \S+) (?:GPUs? )?(?:or|and) (?:newer|later|higher|above|greater)'
    - '(?i)(?:not|n.t) support\w*\b.{0,60}?\b(?:Pascal|Volta|Turing|Ampere|Hopper|Blackwell)\b'
  unless_line: (?&no-ground-for-a-guess)
  near: (?&nvidia-in-sight)
  summary: this feature may need another generation of GPU
  cause: The line names the GPUs that a kernel or a number format needs. Only its wording is known.
  fixes:
    - compare the line with `nvidia-smi --query-gpu=name,compute_cap --format=csv`
    - choose another attention backend, data type or quantisation; if the GPU is newer than those named, update the package
  sources: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#compute-capabilities
  example:
    - 'NotImplementedError: the grouped GEMM is written only for SM100'
    - 'AssertionError: SM89 kernel is missing. Make sure your GPU has compute capability 8.9.'
  near_miss: 'INFO: the sparse decode path requires a Hopper SM90 GPU and cannot be used'

- id: guess-not-supported-on-gpu
  kind: unsupported-feature
  confidence: possible
  weight: 14
  match:
    - '(?i)(?:not (?:yet |currently )?(?:support(?:ed)?|implemented)|unsupported|unimplemented)\b.{0,40}?\b(?:on|for|by|with|in) (?:this |the |your |a |current )*\W?(?:CUDA|GPU|cuDNN|cuBLAS|TensorRT|NCCL|hardware|graphics card)'
    - '(?i)\b(?:CUDA|GPU|cuDNN|cuBLAS|TensorRT|NCCL|graphics card)\b.{0,40}?(?:does not|doesn.t|do not|don.t) (?:yet |currently )?support'
    - '(?i)\b(?:fp8|fp4|nvfp4|mxfp\d|float8|bf16|bfloat16|fp16|float16|int8|tf32|flash.?att\w+)\w*\b(?!-).{0,50}?(?:not (?:yet |currently )?(?:supported|implemented)|unsupported)'
    - '(?i)(?:not support|n.t support|unsupported|not implemented for)\b.{0,30}?\b(?:fp8|fp4|nvfp4|mxfp\d|float8|bf16|bfloat16|fp16|float16|tf32|flash.?att)'
    - '(?i)not (?:compiled|built) with (?:half|double|fp\d+|bf16|bfloat16|tensor.core)[\w -]{0,12} support'
    - '(?i)No execution plans support the graph|\bno (?:[\w-]+ ){0,3}attention (?:backend|kernel) (?:is )?(?:available|found)|not (?:yet )?supported for torch\.compile'
  unless_line: ['(?&no-ground-for-a-guess)', '(?i)_cpu|\b(?:mps|cpu|numpy|ScalarType)\b']
  near: (?&nvidia-in-sight)
  summary: the program may have asked for something that this GPU or its library does not offer
  cause: The line says that an operation, a data type or an option is not supported. Only its wording is known.
  fixes:
    - turn off the option or change the data type that the line names, or run that step on the CPU
    - update the package, since support is often added later
  sources: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#compute-capabilities
  example: 'NotImplementedError: swap is not supported on GPU yet'
  near_miss: "using cuda:0\nValueError: the file type .xls is not supported"

- id: guess-launch-too-large
  kind: bad-launch
  confidence: possible
  weight: 15
  match:
    - '(?i)\b(?:threads per block|block (?:size|dim\w*)|grid (?:size|dim\w*)|registers)\b.{0,60}?(?:exceed|too (?:large|big|many)|(?:larger|greater|more) than (?:the )?(?:max|device|limit))'
    - '(?i)(?:too (?:much|many)|exceeds?(?: the)?(?: max\w*)?) (?:dynamic )?(?:smem|threads per block|registers)'
    - '(?i)exceeds? (?:the )?(?:\w+ )?max\w* (?:\w+ )?(?:block.?size|grid.?size|work.?group size|tensor numel)'
    - '(?i)\b(?:kernel|dynamic)\b.{0,60}?\b(?:shared memory|smem)\b.{0,60}?(?:exceed|too (?:large|big)|limit|only)'
  unless_line: ['(?&no-ground-for-a-guess)', '(?i)/dev/shm|\b(?:cache|disk|file)\b']
  near: (?&nvidia-in-sight)
  summary: a kernel's launch may exceed this GPU's limits
  cause: The line reports too many threads, blocks or registers, or too much shared memory. Only its wording is known.
  fixes: use smaller blocks or tiles; `gpuwhy run` shows the launch beside the device's limits
  sources: https://docs.nvidia.com/cuda/cuda-c-programming-guide/index.html#compute-capabilities
  example: 'ValueError: CUDA grid size 70000 is too large'
  near_miss: 'ValueError: grid size 70000 is too large'

- id: guess-kernel-fault
  kind: device-fault
  confidence: possible
  weight: 14
  match:
    - '(?i)illegal (?:memory|address|access)|invalid memory access'
    - '(?i)\b(?:GPU|CUDA device) (?:has |was )?(?:crashed|crash|fault|exception)\b|unspecified launch fail'
    - '(?i)(?:failed to|could not|unable to) synchroni[sz]e (?:the |on )?(?:CUDA|GPU|stream|device)'
    - 'GPU \w.{0,60}? fail(?:ed)? to launch kernel'
  unless_line: ['(?&no-ground-for-a-guess)', 'java\.']
  near: (?&nvidia-in-sight)
  summary: a kernel may have faulted on the GPU
  cause: The line reports a bad access or a crash on the device. An earlier kernel than the one named is often at fault.
  fixes:
    - run it again with CUDA_LAUNCH_BLOCKING=1 or under `gpuwhy run`, to find the kernel
    - look for an Xid in `sudo dmesg`, and undo any overclock
  sources: https://docs.nvidia.com/deploy/xid-errors/index.html
  example: 'FATAL: render stopped, GPU crashed'
  near_miss: 'Tip: report the error if the GPU crashed'

- id: guess-graph-capture
  kind: bad-api-use
  confidence: possible
  weight: 14
  match: '(?i)\b(?:during|inside|while|under|outside|before) (?:a |the )?(?:CUDA.?graph|stream) captur|captur\w+ (?:the )?cuda.?graphs? failed'
  unless_line: (?&no-ground-for-a-guess)
  near: (?&nvidia-in-sight)
  summary: something may have been called that a CUDA graph cannot capture
  cause: Waiting, allocating and copying to the host are not allowed while a graph is being recorded.
  fixes: turn CUDA graphs off to test (--enforce-eager in vLLM, --disable-cuda-graph in SGLang), or run the step once before the capture
  sources: https://pytorch.org/docs/stable/notes/cuda.html#cuda-graphs
  example: 'RuntimeError: step width 7 first reached inside a CUDA graph capture'
  near_miss: 'INFO: no error during CUDA graph capture'

- id: guess-ranks-cannot-talk
  kind: communication
  confidence: possible
  weight: 14
  match:
    - '(?i)^(?!.*(?-i:NCCL INFO|\[W[\d ])).*?\K\b(?:nccl|gloo|c10d|ucx|nvshmem|nixl|deep.?ep|rendezvous|process.?group|TCPStore|all.?reduce|all.?gather|communicator)\b.{0,100}?(?:timed? ?out|connect(?!or|ed (?:to|peer))|socket|unreachable|broken pipe|handshake|abort)'
    - '(?i)(?:failed to|unable to|could not|cannot) (?:initiali[sz]e|init|create|set up|connect to) (?:the |a )?(?:nccl|gloo|nvshmem|nixl|process.?group|communicator|distributed)'
    - '\bDist(?:Backend|Network|Store)Error: '
    - 'NCCL (?:failure|error)\b'
  unless_line: (?&no-ground-for-a-guess)
  near: (?&nvidia-in-sight)
  summary: the ranks may be unable to reach each other
  cause: The line reports a failure in the library that connects the ranks. Another rank may have failed first.
  fixes:
    - give `gpuwhy explain` the logs of all ranks, from a run with NCCL_DEBUG=INFO
    - check that the nodes reach MASTER_ADDR and its port, and name the interface in NCCL_SOCKET_IFNAME
  sources: https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
  example: 'RuntimeError: failed to initialize NVSHMEM on rank 3'
  near_miss:
    - "using cuda:0\nConnectionError: could not connect to example.org"
    - "using NCCL\n[W1010 02:58:31.424949566 socket.cpp:755] [c10d] The client socket has failed to connect to [n1]:29500 (errno: 22 - Invalid argument)."

- id: guess-gpu-hardware
  kind: hardware
  confidence: possible
  weight: 15
  match:
    - '(?i)\b(?:uncorrectable|double.bit) (?:\w+ )?(?:ECC|NVLink|memory) error'
    - '(?i)\bGPU\b.{0,40}?(?:fell off|fallen off|falls off|is lost|overheat|row remapping fail)'
  unless_line: ['(?&no-ground-for-a-guess)', '(?i)[:=] *(?:0|no|false|N/A)\b *$|\b(?:no|0 (?:uncorr|double)\w*)\b|EDAC']
  near: (?&nvidia-in-sight)
  summary: the GPU itself may be failing
  cause: The line reports a memory error, overheating or a lost card. Only its wording is known.
  fixes: check `nvidia-smi -q` and the Xids in `sudo dmesg`; reboot, check power and cooling, and report the card if it recurs
  sources: https://docs.nvidia.com/deploy/gpu-debug-guidelines/index.html
  example: 'health check failed: GPU 3 is overheating'
  near_miss:
    - 'GPU 3 double bit ECC error count: 0'
    - "GPU 0\nDetected 0 uncorrectable ECC error"

- id: windows-access-violation
  kind: host-crash
  confidence: possible
  weight: 8
  match: '(?:exit(?:ed)?(?: with)? (?:status|code)|return ?code|exitcode)\W{0,3}(?:3221225477|-1073741819|0x[cC]0000005)\b'
  summary: the process crashed with an access violation, and the log does not say where
  cause: Native code used a bad address. Running out of RAM and page file while a model loads often ends this way.
  fixes:
    - enlarge the page file, and run it with `python -X faulthandler` to see where it crashes
    - if it happens at start-up, update the GPU driver
  sources: https://learn.microsoft.com/en-us/openspecs/windows_protocols/ms-erref/596a1078-e883-4972-9bbc-49e60bebca55
  example:
    - Process finished with exit code -1073741819 (0xC0000005)
    - 'Process exited with code 3221225477'
  near_miss: Process finished with exit code 0
