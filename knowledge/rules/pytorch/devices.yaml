# PyTorch with no GPU, or asked for one that it does not see.

- id: torch-built-without-cuda
  kind: package-conflict
  confidence: certain
  weight: 55
  match:
    - 'Torch not compiled with CUDA enabled'
    - 'module .torch\._C. has no attribute ._cuda_\w+'
    - '(?:PyTorch is not linked with support for cuda|Cannot initialize CUDA without ATen_cuda)'
    - 'without ATen_cuda library|PyTorch (?:was|is) (?:not )?compiled without CUDA support'
    - 'Tried to instantiate dummy base class (?:_?Cuda\w+|CUDAGraph|Stream|Event)'
    - 'Could not run .aten::empty(?:_strided|\.memory_format). with arguments from the .CUDA. backend'
    - '(?&start-of-exception-text)(?:type )?torch\.cuda\.\w+Tensor (?:not available|is not enabled)|Pinned memory requires CUDA'
    - 'Device type CUDA is not supported for torch\.Generator|libcudart functions unavailable\. It looks like'
    - 'DispatchStub: missing CUDA kernel|(?&start-of-exception-text)(?:type )?torch\.cuda\.sparse\.\w+Tensor (?:not available|is not enabled)'
  unless_line: 'Warning\b'
  summary: this PyTorch is a build without CUDA
  cause: >-
    pip gives the CPU build on Windows and macOS by default, and conda can pick it too. Installing a toolkit does not
    change that.
  fixes:
    - >-
      reinstall a CUDA build: `pip install --force-reinstall torch torchvision --index-url
      https://download.pytorch.org/whl/cu128`
    - with no NVIDIA GPU, use the device "cpu", "mps" or "xpu" in place of "cuda"
    - >-
      on a Jetson, install NVIDIA's wheel for your JetPack; in libtorch on Windows, link torch_cuda.lib so that it is
      really loaded
  symptoms: torch.cuda.is_available() returns False although nvidia-smi works
  sources:
    - https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py
    - 'https://github.com/pytorch/pytorch/issues/24793'
  example:
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - 'RuntimeError: torch.cuda.FloatTensor is not enabled.'
    - 'cuda_dispatch_ptr INTERNAL ASSERT FAILED. DispatchStub: missing CUDA kernel'
  near_miss: Torch compiled with CUDA 12.4

- id: torch-sees-no-gpu
  kind: no-device
  weight: 46
  match:
    - 'No CUDA GPUs are available|Found no NVIDIA driver'
    - 'Attempting to deserialize object on a CUDA|please use torch\.load with map_location=\S+ to map your storages to the CPU'
    - 'Torch is not able to use GPU'
    - 'ProcessGroupNCCL is only supported with GPUs, no GPUs found'
    - 'No supported gpu backend found|GPUs requested but none are available|(?:GPU|CUDA)Accelerator.? can ?not run on your system'
    - 'Invalid CUDA .{1,3}device.{1,12} requested|CUDA unavailable, invalid device'
    - 'torch\.cuda\.is_available\(\) should be True but is False'
    - 'Cannot access accelerator device when none is available|Expected at least one CUDA device to be available'
    - 'Flash ?Attention ?\d is not available on CPU|Error: .{0,140}can only be used on CUDA(?: or [\w/]+)* devices'
    - 'fp16 mixed precision requires a (?:GPU|device in)|Error: (?:A )?GPU is required to run|GPU is required to (?:quantize|run \w+ quantized)'
    - 'Unsloth(?: cannot find any torch accelerator|: No NVIDIA GPU found| currently only works on)'
    - 'CUDA is required but not available for bitsandbytes'
    - 'Unknown compute capability\. (?:Ensure PyTorch with CUDA|Specify the target compute)'
    - 'Your device does not support the current version of Torch/CUDA|_cpu_offload. requires accelerator, but not found'
    - 'You passed .accelerator=''gpu''., but|Unsloth: .{0,80}?torch\.cuda\.is_available\(\)|quantization requires CUDA available'
    - 'Error: (?:invalid argument to (?:memory_allocated|reset_peak_memory_stats|getCurrentStream)|cuda driver can''t be loaded)'
    - 'Error: .{0,80}?torch\.cuda\.is_available\(\) (?:is|returned|returns|=+) False'
    - 'Error: (?:CPU training is not (?:allowed|supported)|.{0,30}has no (?i:cuda) devices?|.{0,40}(?i:cuda|gpu) must be available)'
    - 'None of the available devices .{0,80}? are supported by the bitsandbytes version'
    - 'Tried to use .fp16. but it is not supported on cpu|torch\.cuda\.Stream requires CUDA support|No CUDA runtime is found\. Please set FORCE_CUDA|Cannot use fp16 without CUDA'
  unless_line:
    - 'UserWarning|Warning: caught exception'
    - '^(?=.*(?:GPU is required to|requires CUDA support|fp16 without CUDA))(?&remark-without-exception)'
    - '(?&only-for-information)'
  summary: PyTorch sees no NVIDIA GPU
  cause: >-
    There is none or no driver, the container or job was given none, CUDA_VISIBLE_DEVICES hides it, or PyTorch is a
    CPU build.
  fixes:
    - >-
      check that `nvidia-smi` works in the same place, and that CUDA_VISIBLE_DEVICES is unset or names a GPU; in Docker,
      use `--gpus all`, and in Colab, choose a GPU runtime
    - >-
      if torch.version.cuda is None, reinstall a CUDA build with `--index-url https://download.pytorch.org/whl/cu128`;
      otherwise update the driver. `gpuwhy doctor --python PYTHON` checks all of this
    - >-
      to run on the CPU, choose the device "cpu", turn fp16 off, and load checkpoints with map_location="cpu"; a Stable
      Diffusion web UI takes --skip-torch-cuda-test --no-half
    - >-
      an AMD card needs PyTorch's ROCm build, or on Windows DirectML or ZLUDA; a Jetson needs NVIDIA's wheel for its
      JetPack
  sources:
    - https://pypi.org/project/torch/
    - https://github.com/pytorch/pytorch/blob/main/torch/serialization.py
    - https://github.com/effusiveperiscope/so-vits-svc/issues/5
  example:
    - 'RuntimeError: No CUDA GPUs are available'
    - 'OSError: Unknown compute capability. Ensure PyTorch with CUDA support is installed.'
    - 'AssertionError: CPU training is not allowed.'
    - 'please use torch.load with map_location=torch.device(''cpu'') to map your storages to the CPU.'
    - 'ValueError: Tried to use `fp16` but it is not supported on cpu'
  near_miss:
    - '2 CUDA GPUs are available'
    - 'Tip: on a laptop, use torch.load with map_location=''cpu'' to map your storages to the CPU.'
    - 'WARNING: Cannot use fp16 without CUDA, using fp32'
    - 'SKIPPED [3] test_stream.py:4: torch.cuda.Stream requires CUDA support'
    - 'INFO: probing: No CUDA GPUs are available'

- id: torch-device-index-too-high
  kind: no-device
  weight: 50
  match:
    - 'Attempting to deserialize object on CUDA device (?<index>\d+)'
    - 'AssertionError: Invalid device id'
    - 'device >= 0 && device < num_gpus'
    - 'You requested gpus?: \[.*'
    - 'You requested GPUs?: \[|You requested to find \d+ devices but'
    - 'Error: Invalid device argument|Invalid device argument.{0,12}: did you call init|(?&start-of-exception-text)Device \d+ is not recognized, available devices(?: are|$)'
    - 'local rank \d+ is out of bounds|Error: No slot .\d+. specified on host'
    - 'Device id must be less than GPU count'
    - 'Error: device \d+ is not visible \(CUDA_VISIBLE_DEVICES|device\.index\(\) < static_cast<c10::DeviceIndex>\(device_ready_queues_'
    - 'insufficient CUDA devices for DDP'
    - 'device_index < num_gpus ?(?:INTERNAL )?ASSERT|Allocator not initialized for device \d+: did you call init|< device_allocator\.size\(\) INTERNAL ASSERT'
    - 'Error: .{0,80}?must be less than or equal to the number of visible devices'
    - 'AssertionError: Invalid peer device id|Model was serialized on \d+ nGPUs, but you are running on|device < device_count INTERNAL ASSERT|The device_index is invalid\.(?: Expected|$)|expects a valid device index, but got device_index=\d'
  summary: the program asked for a GPU number that it cannot see
  cause: >-
    CUDA_VISIBLE_DEVICES renumbers the GPUs from 0, and counts only if it is set before CUDA starts. A checkpoint
    remembers the GPU it was saved from.
  fixes:
    - use an index below torch.cuda.device_count(), and load checkpoints with map_location="cuda:0"
    - set CUDA_VISIBLE_DEVICES before importing torch
    - start no more processes than there are GPUs (--nproc_per_node, --num_gpus, devices=)
    - if it sees none, check `nvidia-smi` and reinstall a CUDA build of PyTorch, or run on the CPU
  sources:
    - https://github.com/pytorch/pytorch/blob/main/torch/cuda/__init__.py
    - https://pypi.org/project/torch/
  example:
    - 'AssertionError: Invalid device id'
    - 'RuntimeError: Allocator not initialized for device 1: did you call init?'
    - 'AssertionError: local_world_size (4) must be less than or equal to the number of visible devices (2).'
    - 'RuntimeError: hasPrimaryContext expects a valid device index, but got device_index=3'
  near_miss:
    - Using device id 0
    - '12 |   for (int device_index = 0; device_index < num_gpus; device_index++) {'
    - 'RuntimeError: Invalid device index 5'
    - 'Device 3 is not recognized, available devices: hw:0, hw:1'
    - 'bluetoothd: Invalid peer device id 0x33'
    - 'sounddevice: The device_index is invalid. Choose a microphone'

- id: torch-driver-too-old
  kind: driver-mismatch
  confidence: certain
  weight: 56
  match:
    - 'The NVIDIA driver on your system is too old(?: \(found version (?<version>\d+)\))?'
    - 'driver_api\.cpp.{0,80}?Can.t find (?:nvml|cu)[A-Z]\w+|Failed to retrieve cu[A-Z]\w+ from libcuda\.so'
  summary: the NVIDIA driver is too old for this PyTorch's CUDA
  cause: Each PyTorch wheel brings a CUDA runtime, which needs a driver of at least the same major version.
  fixes: >-
    update the NVIDIA driver, or install the PyTorch build for the older CUDA that `nvidia-smi` shows, such as
    `--index-url https://download.pytorch.org/whl/cu118`
  sources: https://github.com/pytorch/pytorch/blob/v1.4.0/torch/cuda/__init__.py
  example:
    - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040).'
    - 'RuntimeError: r.nvmlDeviceGetGpuFabricInfoV_ INTERNAL ASSERT FAILED at "driver_api.cpp":43. Can''t find nvmlDeviceGetGpuFabricInfoV'
  near_miss: The NVIDIA driver on your system is 550.54

- id: torch-device-name-unknown
  kind: bad-api-use
  weight: 45
  match:
    - 'know how to restore data location of .{0,60}\(tagged with (?<name>gpu\S*|\d+)\)'
    - '(?&start-of-exception-text)Expected one of cpu, cuda, .{0,300}?device type at start of device string: (?<name>\S+)'
    - '(?:Error: |(?:!!! |^)(?=.{24}(?i:cuda|gpu)))Invalid device string: .(?<name>[^'']*)'
    - '(?:Error: |!!! |Message:\W{1,4})Device index must not be negative'
    - 'Expected a torch\.device with a specified index or an integer'
    - 'User specified an unsupported autocast device_type ''(?<name>cuda:\d+)'''
    - 'Could not parse device index .{1,20} in device string .(?<name>[^'']*)|RuntimeError: invalid argument to setDevice|Expected a cuda device with (?:a )?(?:specified|sepecified) index or an integer'
  summary:
    - PyTorch knows no device called {name}
    - PyTorch knows no such device
  cause: An NVIDIA or AMD GPU is called cuda, or cuda:N for one of several.
  fixes:
    - pass "cuda" or "cuda:0" as the device or map_location, and "cpu" in place of -1
    - for an Intel GPU use "xpu", with a PyTorch that is built for it; torch.autocast takes the type without a number
  sources:
    - https://pytorch.org/docs/stable/tensor_attributes.html
    - https://pypi.org/project/torch/
  example:
    - 'RuntimeError: Invalid device string: ''cuda:0,1'''
    - 'RuntimeError: Could not parse device index ''0,1'' in device string ''cuda:0,1'''
    - 'ValueError: Expected a cuda device with a specified index or an integer, but got: cuda'
  near_miss:
    - 'Using device string: ''cuda:0'''
    - "Device index must not be negative\nALSA lib pcm.c:2664: Unknown PCM"
    - 'RtAudio: invalid argument to setDevice: 7'

- id: torch-warns-of-no-gpu
  kind: no-device
  severity: warning
  weight: 46
  match: '(?:UserWarning: |Warning: caught exception).{0,40}?(?:Found no NVIDIA driver|No CUDA GPUs are available)'
  unless: (?&failed-for-another-reason)
  summary: PyTorch sees no NVIDIA GPU, and goes on with the CPU
  cause: There is none or no driver, or the container or job was given none.
  fixes: if there is a GPU, install the driver and check `nvidia-smi` in the same place; in Docker, use `--gpus all`
  sources: https://github.com/pytorch/pytorch/blob/HEAD/c10/cuda/CUDAFunctions.cpp
  example: 'UserWarning: CUDA initialization: Found no NVIDIA driver on your system.'
  near_miss: |
    UserWarning: CUDA initialization: Found no NVIDIA driver on your system.
    FileNotFoundError: a.txt

- id: torch-driver-did-not-start
  kind: no-device
  weight: 30
  match:
    - 'cuda runtime error \((?:30|999)\) : unknown error at \S*THCGeneral\.c'
    - 'common\.cpp:\d+\] Check failed: error == cudaSuccess \((?:30|999) vs\. 0\)'
  summary: CUDA could not start
  cause: Mostly nvidia_uvm is not loaded, or is stuck after a suspend or a driver update.
  fixes: reboot, or run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm`; if it stays, reinstall the driver
  sources: https://github.com/yunjey/pytorch-tutorial/issues/78
  example: 'RuntimeError: cuda runtime error (30) : unknown error at /pytorch/aten/src/THC/THCGeneral.cpp:87'
  near_miss: 'RuntimeError: cuda runtime error (30) : unknown error at /pytorch/aten/src/THC/THCTensorCopy.cpp:87'

- id: torch-cuda-call-given-cpu
  kind: no-device
  confidence: possible
  weight: 40
  match: '(?&start-of-exception-text)(?:Expected a (?:non cpu|cuda) device, but got: cpu|Invalid device, must be cuda device)'
  unless_line: '(?&remark-without-exception)'
  summary: a function of torch.cuda was given a device that is not a CUDA GPU
  cause: Mostly the program chose the CPU because it saw no GPU, and then ran code that assumes one.
  fixes:
    - check torch.cuda.is_available(); if torch.version.cuda is None, reinstall a CUDA build of PyTorch
    - move the model and its inputs to the GPU with .to("cuda"), without offloading
    - to stay on the CPU, skip that call when the device is not a GPU
    - on another vendor's GPU, replace .cuda(device) with .to(device)
  sources: https://github.com/pytorch/pytorch/blob/v2.8.0/torch/cuda/_utils.py
  example: 'ValueError: Expected a cuda device, but got: cpu'
  near_miss:
    - 'Expected a cuda device, and got: cuda:0'
    - 'Invalid device, must be cuda device; ignoring --device'
