# Ollama.

- id: ollama-out-of-ram
  kind: out-of-host-memory
  confidence: certain
  weight: 55
  match:
    - 'model requires more system memory(?: \((?<needed>[^)]+)\) than is available \((?<free>[^)]+)\))?'
    - '(?:failed|unable) to allocate (?:CPU|CUDA_Host) buffer'
    - 'model is too large for system memory|model requires at least \S+ ?\w* of total memory'
    - 'ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate|ggml_aligned_malloc: insufficient memory'
    - 'GGML_ASSERT\(ctx->mem_buffer != NULL\) failed|GGML_ASSERT: \S+ ctx->mem_buffer != NULL'
    - 'error loading model: (?:std::bad_alloc|MapViewOfFile failed: Not enough memory)'
    - 'error loading model: mmap failed: Cannot allocate memory'
  summary:
    - the model needs {needed} of system RAM, and {free} is free
    - the model does not fit the system's RAM
  cause: What does not fit the GPU must fit the host's memory.
  fixes:
    - use a smaller model or quantisation, or a shorter context
    - give the job more RAM or swap (Docker --memory, Slurm --mem, WSL2 .wslconfig)
  sources: https://github.com/intel/ipex-llm/issues/13312
  example:
    - 'Error: model requires more system memory (20.1 GiB) than is available (11.2 GiB)'
    - 'ggml.c:1500: GGML_ASSERT(ctx->mem_buffer != NULL) failed'
    - 'llama_model_load: error loading model: std::bad_alloc'
    - 'llama_model_load: error loading model: mmap failed: Cannot allocate memory'
  near_miss: 'system memory total="31.2 GiB"'

- id: ollama-found-no-gpu
  kind: no-device
  severity: warning
  weight: 30
  match:
    - 'no compatible GPUs were discovered'
    - 'msg="no GPU detected"|routes\.go:\d+: no GPU detected|Ollama will run in CPU-only mode'
    - '(?i)gpu support may not (?:be )?enabled, check (?:that )?you have installed GPU drivers'
    - 'GPU not available, falling back to CPU"$|no nvidia devices detected by library'
    - 'msg="inference compute" id=cpu library=cpu'
  unless:
    - 'library=(?:cuda|CUDA|oneapi|rocm|ROCm|Vulkan|[Mm]etal)|using Intel GPU'
    - 'unknown model architecture|Error: pull model manifest|bind: address already in use'
    - '^Error: (?:invalid|unknown|unsupported|open |file |max retries|digest|template|no Modelfile)(?!.{0,200}(?i:gpu|cuda))'
    - 'level=ERROR (?!.{0,300}(?i:gpu|cuda|rocm|runner|llama|driver|librar))'
  summary: Ollama found no GPU, and runs on the CPU
  cause: The driver is missing or stuck, the container has no GPU, or the card is not supported.
  fixes:
    - >-
      check `nvidia-smi`; in Docker, use `--gpus all`; after a suspend, reload nvidia_uvm; OLLAMA_DEBUG=1 gives the
      reason
    - >-
      update the driver, unset a wrong CUDA_VISIBLE_DEVICES or OLLAMA_LLM_LIBRARY, and reinstall Ollama with its GPU
      libraries; then restart it
  symptoms: Ollama does not use the GPU
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/gpu.mdx
    - https://github.com/ollama/ollama/issues/3024
    - https://github.com/ollama/ollama/issues/2784
  example:
    - level=INFO source=gpu.go:386 msg="no compatible GPUs were discovered"
    - level=INFO source=routes.go:1000 msg="no GPU detected"
    - level=INFO source=types.go:60 msg="inference compute" id=cpu library=cpu compute=""
  near_miss:
    - 'level=INFO msg="looking for compatible GPUs"'
    - |
      level=INFO msg="no compatible GPUs were discovered"
      Error: invalid model name

- id: ollama-driver-did-not-start
  kind: no-device
  weight: 49
  match:
    - '(?:cuda driver library|cudart|nvcuda) init failure: (?:999|3|46|100)\b'
    - 'ggml_cuda_init: failed to initialize CUDA: (?:unknown error|initialization error)'
    - 'nvml vram init failure: (?:999|9|4)\b|unknown error initializing cuda driver library'
    - 'CUDA error 999 at \S*ggml-cuda\.cu'
  unless_line: 'level=DEBUG'
  unless: 'library=(?:cuda|CUDA|oneapi|rocm|ROCm|Vulkan|[Mm]etal)|using Intel GPU'
  summary: the NVIDIA driver would not start, so the model runs on the CPU
  cause: Mostly nvidia_uvm is not loaded, or is stuck after a suspend.
  fixes: run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`, or reboot; then restart the server or its container
  sources: https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
  example:
    - 'Unable to load cudart library /usr/lib/libcuda.so.550: cuda driver library init failure: 999'
    - 'Unable to load CUDA management library /usr/lib/libnvidia-ml.so.550: nvml vram init failure: 999'
  near_miss: 'ggml_cuda_init: found 1 CUDA devices:'

- id: ollama-load-timed-out
  kind: timeout
  role: consequence
  weight: 24
  match: 'timed out waiting for (?:llama runner|llama-server) to start'
  summary: Ollama gave up waiting for the model to load
  cause: The disk is slow, RAM is short, or the runner hangs as it starts the GPU.
  fixes: raise OLLAMA_LOAD_TIMEOUT, set use_mmap to false, or use a smaller model; OLLAMA_DEBUG=1 shows how far it gets
  sources: https://github.com/ollama/ollama/blob/HEAD/envconfig/config.go
  example:
    - 'Error: timed out waiting for llama runner to start - progress 0.00'
    - 'Error: timed out waiting for llama-server to start - '
  near_miss: 'waiting for llama runner to start responding'

- id: ollama-gpu-search-failed
  kind: no-device
  severity: warning
  weight: 40
  match: 'msg="failure during (?:llama-server )?GPU discovery"|GPU discovery watchdog timed out'
  unless: 'library=(?:cuda|CUDA|oneapi|rocm|ROCm|Vulkan|[Mm]etal)|using Intel GPU'
  summary: Ollama's search for GPUs crashed or took too long
  cause: >-
    It tries each GPU library in a child process. A stuck or old driver, a virus scanner or many GPUs make that fail.
  fixes:
    - update Ollama and the GPU driver, and restart; OLLAMA_DEBUG=2 shows which library fails
    - >-
      limit the search with OLLAMA_LLM_LIBRARY or CUDA_VISIBLE_DEVICES, unset a wrong HSA_OVERRIDE_GFX_VERSION, and turn
      on `nvidia-smi -pm 1`
  sources:
    - https://github.com/ollama/ollama/issues/13308
    - https://github.com/ollama/ollama/issues/16970
  example: level=INFO msg="failure during GPU discovery" error="failed to finish discovery before timeout"
  near_miss: |
    level=INFO msg="failure during GPU discovery" error="runner crashed"
    level=INFO msg="inference compute" id=GPU-1 library=CUDA

- id: ollama-driver-too-old
  kind: driver-mismatch
  severity: warning
  weight: 46
  match:
    - 'msg="(?:NVIDIA driver too old|AMD driver is too old|old CUDA driver detected)'
    - 'version mismatch between driver and cuda driver library|(?:cuda driver library|cudart) init failure: 80[34]\b'
    - 'nvml vram init failure: 18\b'
  unless: 'library=(?:cuda|CUDA|oneapi|rocm|ROCm|Vulkan|[Mm]etal)|using Intel GPU'
  summary: the GPU driver is too old for this Ollama, or does not match its own library
  cause: Ollama then passes the GPU over.
  fixes:
    - update the driver and reboot, or use an older Ollama
    - in a container or on NixOS, make sure that the host's libcuda.so is the one found
  sources: https://github.com/ollama/ollama/blob/v0.6.5/discover/gpu.go
  example:
    - level=WARN msg="NVIDIA driver too old" compute=6.1 driver=535
    - 'level=INFO msg="Unable to load CUDA management library: nvml vram init failure: 18"'
  near_miss: |
    level=WARN msg="NVIDIA driver too old" compute=6.1 driver=535
    level=INFO msg="inference compute" id=0 library=Vulkan

- id: ollama-gpu-not-in-build
  kind: arch-mismatch
  severity: warning
  weight: 46
  match: 'skipping CUDA device .{1,4} compute capability not in compiled architectures'
  unless: 'library=(?:cuda|CUDA|oneapi|rocm|ROCm|Vulkan|[Mm]etal)|using Intel GPU'
  summary: this Ollama has no kernels for the GPU, and passes it over
  cause: Its CUDA libraries were compiled for other architectures.
  fixes: >-
    install the official build, which has libraries for CUDA 12 and 13, or build it with this GPU in
    CMAKE_CUDA_ARCHITECTURES
  sources: https://github.com/ollama/ollama/blob/HEAD/discover/llama_server.go
  example: level=INFO msg="skipping CUDA device — compute capability not in compiled architectures" cc=370
  near_miss: |
    level=INFO msg="skipping CUDA device — compute capability not in compiled architectures" cc=610
    level=INFO msg="inference compute" id=0 library=CUDA

- id: ollama-cpu-lacks-avx
  kind: unsupported-feature
  severity: warning
  weight: 46
  match:
    - 'CPU does not have (?:AVX or AVX2, disabling GPU support|minimum vector extensions, GPU inference disabled)'
    - 'GPU runner incompatible with host system, CPU does not have AVX'
  summary: Ollama will not use the GPU, because the CPU has no AVX
  cause: Its older GPU runners were compiled with AVX, which a virtual machine often hides.
  fixes: update Ollama, or set the virtual machine's CPU type to host so that AVX is passed through
  sources: https://github.com/ollama/ollama/blob/v0.3.12/gpu/gpu.go
  example:
    - level=WARN msg="CPU does not have AVX or AVX2, disabling GPU support."
    - 'level=INFO msg="GPU runner incompatible with host system, CPU does not have AVX" runner=cuda_v12_avx'
  near_miss: level=INFO msg="CPU has AVX2"

- id: ollama-model-does-not-fit-gpu
  kind: out-of-device-memory
  severity: warning
  weight: 38
  match: '(?i:not enough vram available, falling back to CPU only)|gpu has too little memory to allocate any layers|insufficient VRAM to load any model layers'
  unless: 'offloaded [1-9]\d*/\d+ layers to GPU'
  summary: no layer of the model fits the GPU, so it runs on the CPU
  cause: The context and the work buffers come first, and grow with num_ctx and the parallel requests.
  fixes: lower num_ctx and OLLAMA_NUM_PARALLEL, use a smaller model, or free the GPU of other programs
  sources: https://github.com/ollama/ollama/blob/v0.1.20/llm/llm.go
  example: level=DEBUG msg="insufficient VRAM to load any model layers"
  near_miss: |
    level=DEBUG msg="gpu has too little memory to allocate any layers" id=1
    load_tensors: offloaded 20/33 layers to GPU

- id: ollama-gpu-backend-missing
  kind: library-missing
  severity: warning
  confidence: possible
  weight: 36
  match: 'load_backend: loaded CPU backend from|msg=system CPU\.0\.'
  requires:
    - 'library=(?:cuda|rocm) .{0,80}?layers\.offload=[1-9]'
    - 'model buffer size|msg="model weights"'
  unless: 'loaded (?:CUDA|ROCm|HIP|Vulkan) backend|ggml_cuda_init|CUDA0|ROCm0'
  summary: Ollama sees the GPU, but has loaded only its CPU backend
  cause: The libraries in lib/ollama are missing, left over from another version, or not where the program looks.
  fixes:
    - >-
      remove the old lib/ollama folder and reinstall Ollama; some distributions ship the backend apart, as ollama-cuda
      or ollama-rocm
    - unset OLLAMA_LLM_LIBRARY; OLLAMA_DEBUG=1 shows the folders that are searched
    - on Windows, add that folder to PATH
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/linux.mdx
    - https://github.com/ollama/ollama/issues/8425
  example: |
    level=INFO msg=offload library=cuda layers.offload=33
    load_backend: loaded CPU backend from /usr/lib/ollama/libggml-cpu-haswell.so
    load_tensors:   CPU_Mapped model buffer size =  4000.00 MiB
  near_miss: |
    level=INFO msg=offload library=cuda layers.offload=33
    load_backend: loaded CPU backend from /usr/lib/ollama/libggml-cpu-haswell.so
    load_backend: loaded CUDA backend from /usr/lib/ollama/libggml-cuda.so
    load_tensors:   CPU_Mapped model buffer size =  400.00 MiB

- id: ollama-driver-old-or-absent
  kind: driver-mismatch
  severity: warning
  confidence: possible
  weight: 28
  match: 'your nvidia driver is too old or missing|cudaSetDevice err: 35\b|cudart init failure: 35\b'
  unless: 'library=(?:cuda|CUDA|oneapi|rocm|ROCm|Vulkan|[Mm]etal)|using Intel GPU|amdgpu'
  summary: the NVIDIA driver is too old for Ollama, or is not there
  cause: The CUDA runtime gives the same code for both.
  fixes:
    - check `nvidia-smi` in the same place; install or update the driver, and start a container with `--gpus all`
    - on NixOS, make sure that the host's libcuda.so can be found
  sources:
    - https://github.com/NixOS/nixpkgs/issues/349617
    - https://github.com/ollama/ollama/pull/5820
  example: 'cudaSetDevice err: 35'
  near_miss: |
    cudaSetDevice err: 35
    level=INFO msg="inference compute" id=0 library=rocm

- id: ollama-lost-gpu
  kind: no-device
  weight: 49
  match: 'cuda driver library failed to get device context (?:999|46|800|801)\b'
  unless_line: 'level=DEBUG'
  summary: Ollama can no longer open the GPU
  cause: The driver is stuck after a suspend, the container has lost its access, or another process holds the GPU exclusively.
  fixes:
    - run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`, or reboot; then restart the server or its container
    - 'if a container loses it after a while, add "exec-opts": ["native.cgroupdriver=cgroupfs"] to Docker''s daemon.json'
  sources:
    - https://github.com/ollama/ollama/blob/HEAD/docs/troubleshooting.mdx
    - https://github.com/ollama/ollama/blob/v0.6.5/discover/gpu_info_nvcuda.c
  example: |
    level=INFO msg="inference compute" id=GPU-1 library=cuda
    cuda driver library failed to get device context 800
  near_miss: level=DEBUG msg="cuda driver library failed to get device context 801"

- id: ollama-model-may-not-fit
  kind: out-of-device-memory
  role: consequence
  confidence: possible
  weight: 22
  match: 'llama runner exited, you may not have enough available memory|(?:^Error: |error="|msg=")failed to (?:commit|allocate) memory for model"?(?:$| \w+=)'
  unless_line: '(?&in-passing)'
  summary: Ollama could not load the model, probably for lack of memory
  cause: Its estimate of the memory that the layers and the context need was too low.
  fixes: use a smaller model, lower num_ctx or num_gpu, free the GPU of other programs, and update Ollama
  sources: https://github.com/ollama/ollama/tree/main/llm
  example: 'Error: llama runner exited, you may not have enough available memory to run this model'
  near_miss:
    - 'llama runner stopped successfully'
    - "level=DEBUG source=server.go:1 msg=\"failed to allocate memory for model\" error=x\nlevel=INFO msg=\"offloaded 20/33 layers to GPU\""
    - "level=WARN source=server.go:756 msg=\"failed to commit memory for model\" memory=x\nlevel=INFO msg=\"llama runner started in 2.0 seconds\""
    - 'java.lang.OutOfMemoryError: failed to allocate memory for model tree'

- id: ollama-cannot-read-gpu-memory
  kind: no-device
  severity: warning
  confidence: possible
  weight: 26
  match: 'error looking up (?:nvidia|CUDA|CUDART|NVML) GPU memory|(?:cuda driver library|cudart) device failed to initialize'
  unless_line: 'level=DEBUG|device context 2\b'
  unless: 'offloaded [1-9]\d*/\d+ layers to GPU'
  summary: Ollama sees an NVIDIA GPU but cannot query it
  cause: The driver is stuck, or a container has lost its access to the device.
  fixes:
    - run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`, or reboot; then restart the server or its container
    - update the driver and Ollama
  sources: https://github.com/ollama/ollama/tree/main/discover
  example: 'level=INFO source=gpu.go:109 msg="error looking up CUDA GPU memory: device memory info lookup failure 0: 4"'
  near_miss: 'level=WARN msg="error looking up system memory"'

- id: ollama-runner-lacks-library
  kind: library-missing
  role: consequence
  confidence: possible
  weight: 22
  match: 'llama runner process has terminated: exit status 127\b'
  summary: Ollama's runner could not load a library
  cause: Status 127 is the loader's, for a library or a symbol that it cannot find.
  fixes: read which in `journalctl -u ollama`; reinstall Ollama, or add that folder to LD_LIBRARY_PATH
  sources: https://github.com/ollama/ollama/issues/6554
  example: 'Error: llama runner process has terminated: exit status 127'
  near_miss: 'Error: llama runner process has terminated: exit status 1'

- id: ollama-runner-died
  role: clue
  weight: 13
  match: 'Post "http://127\.0\.0\.1:\d+/(?:completion|load|embedding)": (?:EOF|read tcp .*(?:forcibly closed|reset by peer))'
  summary: Ollama's runner died, and the client's message does not say why
  cause: The server's log does. Most often the runner ran out of GPU memory.
  fixes:
    - 'give the server''s log to `gpuwhy explain`: `journalctl -u ollama`, or server.log'
    - meanwhile, try a smaller model or a lower num_ctx
  sources: https://github.com/google-deepmind/gemma/issues/171
  example: 'Error: POST predict: Post "http://127.0.0.1:62898/completion": EOF'
  near_miss: 'Error: Post "http://127.0.0.1:11434/api/chat": connection refused'
