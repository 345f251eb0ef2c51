# TensorFlow's search for the GPU, and its start-up noise.

- id: tf-gpu-libraries-missing
  kind: library-missing
  severity: warning
  weight: 48
  match:
    - 'Cannot dlopen some GPU libraries'
    - 'Could not load dynamic library .(?<library>(?:lib)?cu(?:dnn|blas|solver|sparse|fft|rand)[\w.]+)'
    - 'Couldn.t open CUDA library (?<library>(?:lib)?(?:cu(?:dnn|blas|fft|rand)|MIOpen)[\w.]*\w)'
    - '^Skipping registering GPU devices'
  unless: '(?&failed-for-another-reason)'
  details: 'Could not load dynamic library .(?<library>(?:lib)?cu[\w.]+)'
  summary:
    - TensorFlow skipped the GPU, because {library} was not found
    - TensorFlow skipped the GPU, because CUDA libraries were not found
  cause: Each release needs particular versions of CUDA and cuDNN, and runs on the CPU without them.
  fixes:
    - >-
      run `pip install "tensorflow[and-cuda]"`, or install the CUDA and cuDNN of this release and add them to
      LD_LIBRARY_PATH (on Windows, PATH)
    - or install the TensorFlow release for the CUDA that you have; on Windows, 2.10 is the last with GPU support, and later ones need WSL2
  symptoms: TensorFlow lists no GPU and trains on the CPU
  sources:
    - https://pypi.org/project/tensorflow/
    - https://pypi.org/project/tensorflow-gpu/2.4.4/
  example:
    - 'W gpu_device.cc:1850] Cannot dlopen some GPU libraries.'
    - 'I dso_loader.cc:126] Couldn''t open CUDA library libcudnn.so.5. LD_LIBRARY_PATH: /opt/lib'
    - 'Skipping registering GPU devices...'
  near_miss: 'I gpu_device.cc:1850] Created device /device:GPU:0'

- id: tf-optional-library
  role: harmless
  match:
    - 'Could not load dynamic library .(?:lib)?(?:cudart|nvinfer)'
    - 'Ignore above cudart dlerror'
    - 'TF-TRT Warning: (?:Could not find TensorRT|Cannot dlopen some TensorRT)'
    - 'Could not find cuda drivers on your machine, GPU will not be used'
  summary: TensorFlow did not find an optional library when it was imported
  cause: It prints this on every such machine, and goes on.
  fixes: if you expect the GPU, check tf.config.list_physical_devices("GPU")
  sources: https://github.com/google/lightweight_mmm/issues/23
  example: "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"
  near_miss: 'W gpu_device.cc:1850] Cannot dlopen some GPU libraries.'

- id: tf-start-up-noise
  role: harmless
  match:
    - 'Unable to register cu(?:DNN|FFT|BLAS) factory'
    - 'computation placer already registered'
    - 'successful NUMA node read from SysFS had negative value'
    - 'could not open file to read NUMA node'
    - 'This TensorFlow binary is optimized'
    - 'oneDNN custom operations are on'
    - 'is not a recognized feature for this target'
    - 'Delay kernel timed out'
    - 'Relying on driver to perform ptx compilation'
    - 'which is older than the (?:ptxas CUDA|PTX compiler) version'
  summary: TensorFlow or XLA printed its usual start-up messages
  cause: They appear on working installations too, even those marked E.
  sources: https://github.com/bmaltais/kohya_ss/issues/2794
  example: 'E cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered'
  near_miss: 'E cuda_dnn.cc:336] Could not create cudnn handle'

- id: tf-driver-mismatch
  kind: driver-mismatch
  weight: 58
  match: 'kernel version (?<kernel_version>[\d.]+) does not match DSO version (?<library_version>[\d.]+)'
  summary: the NVIDIA kernel module is {kernel_version}, and the driver's library is {library_version}
  cause: The driver was updated while the old module stayed loaded, or a container brings its own libcuda.
  fixes:
    - reboot; in a container, remove its own copy of the driver or of cuda-compat
    - if it stays, remove all NVIDIA driver packages, and install one version
  sources: https://pypi.org/project/tensorflow/
  example: 'E cuda_diagnostics.cc:313] kernel version 535.104.5 does not match DSO version 535.113.1'
  near_miss: 'I cuda_diagnostics.cc:310] kernel version seems to match DSO: 535.104.5'

- id: tf-found-no-gpu
  kind: no-device
  severity: warning
  weight: 49
  match:
    - 'failed call to cuInit: .{0,60}?(?:CUDA_ERROR_NO_DEVICE|UNKNOWN ERROR \((?:303|-1)\))'
    - 'failed call to cuInit: CUresult\(-1\)|was unable to find libcuda\.so DSO loaded into this program'
    - 'kernel driver does not appear to be running on this host'
    - 'failed call to cuInit: .{0,60}?UNKNOWN ERROR \((?:100|34)\)|no NVIDIA GPU device is present: /dev/nvidia0'
    - 'No GPU devices available on machine'
    - 'Couldn.t open CUDA library (?:libcuda\.so|nvcuda\.dll)'
  unless: '(?&failed-for-another-reason)'
  summary: TensorFlow found no NVIDIA GPU or driver, and runs on the CPU
  cause: That is normal on a machine without one.
  fixes:
    - if there is a GPU, check `nvidia-smi` and CUDA_VISIBLE_DEVICES; in Docker, use `--gpus all`
    - if `nvidia-smi` fails, install the NVIDIA driver and reboot; in Colab, choose a GPU runtime
    - error 34 means that the toolkit's stub libcuda.so was loaded; take its stubs folder off LD_LIBRARY_PATH
  sources: https://pypi.org/project/tensorflow/
  example:
    - 'E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected'
    - 'E cuda_driver.cc:313] failed call to cuInit: UNKNOWN ERROR (100)'
    - 'E cuda_driver.cc:397] failed call to cuInit: CUresult(-1)'
    - 'I dso_loader.cc:99] Couldn''t open CUDA library libcuda.so.1. LD_LIBRARY_PATH: /opt/lib'
  near_miss:
    - 'I cuda_driver.cc:271] cuInit succeeded'
    - "E cuda_driver.cc:328] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected\njax.traceback_util.FilteredStackTrace: RuntimeError: Invalid argument: the ranks do not match"

- id: tf-gpu-not-in-build
  kind: arch-mismatch
  severity: warning
  weight: 45
  match:
    - 'TensorFlow was not built with CUDA kernel binaries compatible with compute capability (?<capability>[\d.]*\d)'
    - 'Ignoring visible gpu device.*?with Cuda compute capability (?<capability>[\d.]*\d)'
    - 'Ignoring gpu device.{0,200}?with Cuda compute capability (?<capability>[\d.]*\d)'
  summary: this TensorFlow holds no code for compute capability {capability}
  cause: It must compile its kernels at the first start, which is slow and can fail, or it skips the GPU.
  fixes:
    - install a TensorFlow that supports this GPU, such as a newer release or NVIDIA's container
    - for an old card, use an older release, or build from source with its number in TF_CUDA_COMPUTE_CAPABILITIES
  sources: https://pypi.org/project/tensorflow/
  example:
    - 'W gpu_device.cc:2431] TensorFlow was not built with CUDA kernel binaries compatible with compute capability 12.0.'
    - 'I gpu_device.cc:1093] Ignoring gpu device (device: 0, name: K520) with Cuda compute capability 3.0. The minimum required Cuda capability is 3.5.'
  near_miss: 'Created device with compute capability: 8.6'

- id: tf-gpu-set-up-too-late
  kind: load-order
  weight: 50
  match:
    - '(?:Physical|Virtual|Visible) devices cannot be modified after being initialized'
    - 'is being mapped to multiple (?:CUDA )?devices'
    - '(?:Collective ops|GPU options) must be (?:configured|set) at program startup'
  summary: the GPU was configured after TensorFlow had started it
  cause: Memory growth and visible devices can be set only before the first operation.
  fixes:
    - >-
      call tf.config right after `import tensorflow`, before any tensor or model is made, and restart the notebook's
      kernel; or set TF_FORCE_GPU_ALLOW_GROWTH=true
    - give every session the same settings, and choose GPUs with CUDA_VISIBLE_DEVICES
  sources: https://github.com/tensorflow/tensorflow/blob/HEAD/tensorflow/python/eager/context.py
  example:
    - 'RuntimeError: Physical devices cannot be modified after being initialized'
    - 'RuntimeError: GPU options must be set at program startup'
  near_miss: 'Physical devices: 1'

- id: tf-op-needs-gpu
  kind: no-device
  weight: 40
  match:
    - 'no devices matching that specification are registered'
    - 'No OpKernel was registered to support Op .Cudnn'
    - 'only supports NHWC (?:on device type CPU|tensor format)|currently only supports the NHWC tensor format'
    - 'To call .multi_gpu_model. with .gpus=|device:GPU:\d+ unknown device'
    - 'AssertionError: Not enough GPU hardware devices available|SystemError: GPU device not found'
    - 'was explicitly assigned to \S*(?i:gpu):\d+ but(?: available|$)|(?:Operation|\}\}|Cannot assign a device.{0,300}) was explicitly assigned to \S*(?i:gpu):\d+\W*$|Could not satisfy device specification \S*GPU:\d+\W+ enable_soft_placement=\w+\. Supported device types \[[^\]]*GPU'
    - 'Op only supports NHWC|does not support grouped convolutions on the CPU|Fused conv implementation does not support grouped convolutions'
    - 'Could not satisfy device specification \S*GPU:\d.{0,120}All available devices \[[^\]G]*\]'
    - 'No OpKernel was registered to support Op .{0,600}Registered devices: \[(?:XLA_)?CPU(?:, ?XLA_[CG]PU)*\].{0,40}device=''GPU'''
    - 'only supports NDHWC on the CPU|currently only supports? (?:the )?NDHWC'
    - 'Only NHWC data_format supported on CPU|on CPU is only supported for NHWC|\[CPU[^\]]{0,20}\] (?:only supports NHWC|not yet support dilation)'
    - 'CPU implementations? (?:do(?:es)? not yet support dilation|of Conv3D currently only supports)|Generic conv implementation does not support grouped'
    - 'but available devices are \[ ?(?:\S+(?:CPU|cpu|XLA_GPU):\d+,? ?)+\]|appears to be a GPU, but CUDA is not enabled'
  summary: the model needs a GPU that TensorFlow does not see
  cause: It is a CPU build, lacks its CUDA libraries, or has fewer GPUs than the code names.
  fixes:
    - >-
      check tf.config.list_physical_devices("GPU"), and install with `pip install "tensorflow[and-cuda]"`; or allow soft
      placement and use channels_last
    - check `nvidia-smi` and CUDA_VISIBLE_DEVICES; in Colab, choose a GPU runtime; on Windows, use WSL2 or TensorFlow 2.10
  sources:
    - https://pypi.org/project/tensorflow/
    - https://pypi.org/project/tensorflow-gpu/2.4.4/
  example:
    - 'InvalidArgumentError: Operation was explicitly assigned to /device:GPU:0 but available devices are [ /device:CPU:0 ]'
    - 'InvalidArgumentError: Operation was explicitly assigned to /job:localhost/replica:0/task:0/device:GPU:1 but available devices are [ CPU:0 ]'
    - 'InvalidArgumentError: CPU BiasOp only supports NHWC.'
    - 'InvalidArgumentError: No OpKernel was registered to support Op ''Sample'' with these attrs. Registered devices: [CPU,XLA_CPU], Registered kernels: device=''GPU'''
    - 'UnimplementedError: Fused conv implementation does not support grouped convolutions for now.'
    - 'InvalidArgumentError: Conv3DBackpropInputOpV2 only supports NDHWC on the CPU.'
    - 'InvalidArgumentError: Cannot assign a device for operation ''MatMul'': Operation was explicitly assigned to /device:GPU:0'
    - 'UnimplementedError: Depthwise convolution on CPU is only supported for NHWC format'
    - 'InvalidArgumentError: Current libxsmm and customized CPU implementations do not yet support dilation rates larger than 1.'
    - 'but available devices are [ /job:localhost/replica:0/task:0/device:CPU:0 ]. Make sure the device specification refers to a valid device.'
  near_miss:
    - 'Operation was assigned to /device:GPU:0'
    - 'INFO: op MatMul was explicitly assigned to /device:GPU:0'
    - 'shard 0 was explicitly assigned to gpu:1 but will be loaded later'

- id: tf-no-first-gpu
  kind: no-device
  weight: 40
  match: 'IndexError: list index out of range'
  near: 'set_(?:memory_growth|visible_devices|virtual_device_configuration)\(\w+\[0\]'
  summary: TensorFlow lists no GPU, so there is no first one to configure
  cause: It is a CPU build, lacks its CUDA libraries, or was given no GPU.
  fixes: >-
    install with `pip install "tensorflow[and-cuda]"`, and check `nvidia-smi`; to run on the CPU, guard the line with
    `if gpus:`
  sources: https://www.tensorflow.org/guide/gpu
  example: |
    tf.config.experimental.set_memory_growth(gpus[0], True)
    IndexError: list index out of range
  near_miss: |
    print(files[0])
    IndexError: list index out of range

- id: tf-gpu-too-small
  kind: no-device
  severity: warning
  weight: 45
  match: 'Ignoring (?:visible )?gpu device.{0,200}with (?:core|Cuda multiprocessor) count: (?<count>\d+)'
  unless: '(?&failed-for-another-reason)'
  summary: TensorFlow ignores a GPU that has only {count} multiprocessors
  cause: It leaves out small cards when it has a larger one.
  fixes: set TF_MIN_GPU_MULTIPROCESSOR_COUNT={count}
  sources: https://pypi.org/project/tensorflow/
  example: 'I gpu_device.cc:1705] Ignoring visible gpu device (device: 1, name: K620) with core count: 3. The minimum required count is 8.'
  near_miss: 'Found device 1 with core count: 3'

- id: tf-driver-perhaps-too-old
  kind: driver-mismatch
  confidence: possible
  weight: 44
  match: 'Possibly insufficient driver version: (?<found>[\d.]*\d)'
  summary: cuDNN could not start under driver {found}
  cause: Either the driver is older than this cuDNN needs, or the GPU's memory is taken.
  fixes:
    - update the NVIDIA driver, or install the cuDNN that is built for an older CUDA
    - set TF_FORCE_GPU_ALLOW_GROWTH=true, and close other GPU processes
  sources: https://pypi.org/project/tensorflow/
  example: |
    E cuda_dnn.cc:373] Could not create cudnn handle: CUDNN_STATUS_NOT_INITIALIZED
    E cuda_dnn.cc:381] Possibly insufficient driver version: 384.130.0
  near_miss: 'driver version: 384.130.0'

- id: tf-cudnn-not-usable
  kind: library-missing
  weight: 56
  match: 'could not find cudnn\w+ in cudnn DSO'
  summary: cuDNN is missing, or is another version than TensorFlow needs
  cause: Early releases open whatever libcudnn.so they find.
  fixes: install the cuDNN version that this TensorFlow was built with, and add its folder to LD_LIBRARY_PATH
  sources: https://pypi.org/project/tensorflow/
  example: 'F cuda_dnn.cc:204] could not find cudnnCreate in cudnn DSO; dlerror: undefined symbol: cudnnCreate'
  near_miss: 'found cudnnCreate in cudnn DSO'

- id: tf-gpu-interface-changed
  kind: package-conflict
  weight: 40
  match:
    - '(?:cannot import name|has no attribute) .(?<name>multi_gpu_model|multi_gpu_utils|CuDNNLSTM|CuDNNGRU|GPUOptions|experimental_list_devices|_get_available_gpus|list_physical_devices|set_memory_growth)\b'
    - 'No module named .tensorflow\.contrib\.(?<name>nccl|cudnn_rnn|tensorrt)|cannot import name .(?<name>nccl|cudnn_rnn). from .tensorflow'
  summary: the code uses {name}, which this TensorFlow or Keras does not have
  cause: The ways to choose and use GPUs changed between versions 1 and 2.
  fixes: >-
    install the TensorFlow and Keras versions that the project names; or use tf.compat.v1,
    tf.config.list_physical_devices, tf.distribute.MirroredStrategy and the plain LSTM layer
  sources: https://pypi.org/project/tensorflow/
  example:
    - 'ImportError: cannot import name ''multi_gpu_model'' from ''keras.utils'''
    - 'ModuleNotFoundError: No module named ''tensorflow.contrib.nccl'''
  near_miss: 'ImportError: cannot import name ''plot_model'' from ''keras.utils'''

- id: tf-failed-for-missing-library
  kind: library-missing
  weight: 57
  match:
    - 'Could not load dynamic library .(?<library>(?:lib)?cu(?:dnn|blas|solver|sparse|fft|rand)[\w.]+)'
    - 'Cannot dlopen some GPU libraries'
  requires: 'ould not create cudnn handle|failed to create cublas handle|Failed to get convolution algorithm|DNN library is not found|Fail to find the dnn|without BLAS support|only supports (?:the )?NHWC|but available devices are|set_memory_growth\(\w+\[0\]|registered to support Op .Cudnn|GPU device not found|Not enough GPU hardware'
  unless: 'CUDA_ERROR_NO_DEVICE|kernel driver does not appear to be running|PyTorch|XlaRuntimeError'
  replaces:
    - xla-library-has-no-memory
    - tf-op-needs-gpu
    - tf-no-first-gpu
  summary:
    - TensorFlow failed, because {library} was not found
    - TensorFlow failed, because CUDA libraries were not found
  cause: >-
    Each release needs particular versions of CUDA and cuDNN. It only warns when it starts, and fails when it needs
    them.
  fixes: >-
    run `pip install "tensorflow[and-cuda]"`, or install the CUDA and cuDNN of this release and add them to
    LD_LIBRARY_PATH (on Windows, PATH)
  sources: https://pypi.org/project/tensorflow/
  example: |
    W dso_loader.cc:60] Could not load dynamic library 'cudnn64_8.dll'; dlerror: cudnn64_8.dll not found
    E cuda_dnn.cc:336] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
  near_miss: 'W dso_loader.cc:60] Could not load dynamic library ''cudnn64_8.dll''; dlerror: cudnn64_8.dll not found'

- id: tf-op-only-for-gpu
  kind: no-device
  weight: 39
  match: 'No OpKernel was registered to support Op .(?<operation>\w+).{0,900}Registered devices: \[(?:XLA_)?CPU(?:, ?XLA_[CG]PU)*\]'
  near: 'device=''GPU'''
  unless_near: 'device=''CPU'''
  summary: '{operation} runs only on a GPU, and TensorFlow sees none'
  cause: The operation has only a GPU kernel, and the CPU is the only device.
  fixes: install the TensorFlow with GPU support (tensorflow-gpu for version 1) and its CUDA, and check `nvidia-smi` and CUDA_VISIBLE_DEVICES
  sources: https://pypi.org/project/tensorflow-gpu/1.12.0/
  example: "InvalidArgumentError: No OpKernel was registered to support Op 'Correlation' with these attrs.  Registered devices: [CPU], Registered kernels:\n  device='GPU'"
  near_miss: "InvalidArgumentError: No OpKernel was registered to support Op 'Sin' with these attrs.  Registered devices: [CPU], Registered kernels:\n  device='GPU'; T in [DT_FLOAT]\n  device='CPU'; T in [DT_FLOAT]"

- id: xla-gpu-not-usable
  kind: no-device
  confidence: possible
  weight: 19
  match: 'device CUDA:\d+ not supported by XLA service'
  unless_line: '(?&only-a-remark)'
  summary: XLA could not open one of the GPUs
  cause: XLA opens every visible GPU, and fails on one that is full, taken or too old.
  fixes: choose a free and supported GPU with CUDA_VISIBLE_DEVICES, or stop the processes that `nvidia-smi` lists
  sources: https://pypi.org/project/tensorflow-gpu/2.4.4/
  example: 'tensorflow.python.framework.errors_impl.InvalidArgumentError: device CUDA:0 not supported by XLA service'
  near_miss: 'I service.cc:168] XLA service 0x55 initialized for platform CUDA'

- id: tf-sees-gpu-without-runtime
  kind: library-missing
  severity: warning
  weight: 61
  match: 'Could not load dynamic library .(?<library>(?:lib)?cudart[\w.]+)'
  near: 'Found device \d+ with properties'
  unless: '(?&failed-for-another-reason)'
  replaces: tf-gpu-libraries-missing
  summary: TensorFlow found a GPU, but skips it because {library} was not found
  cause: Each release needs a particular version of CUDA, and runs on the CPU without it.
  fixes:
    - install the CUDA version in that name, with its cuDNN, and add them to LD_LIBRARY_PATH (on Windows, PATH)
    - or install the TensorFlow release for the CUDA that you have; today's comes with its own in `pip install "tensorflow[and-cuda]"`
  sources: https://github.com/huggingface/transformers/issues/1507
  example: "I gpu_device.cc:1618] Found device 0 with properties:\nW dso_loader.cc:55] Could not load dynamic library 'libcudart.so.10.0'; dlerror: not there"
  near_miss: "W dso_loader.cc:55] Could not load dynamic library 'libcudart.so.10.0'; dlerror: not there"

- id: tf-asked-for-too-much
  kind: out-of-device-memory
  severity: warning
  weight: 44
  match: '(?:^|: )I(?:\d{4} [\d:. ]+)? ?\S*(?:cuda_driver|cuda_executor)\.cc:\d+\] failed to allocate (?<size>[\d.]+\w+) \(\d+ bytes\) from device'
  summary: TensorFlow could not reserve {size} of the GPU's memory, and may go on with less
  cause: It asks for nearly all of the memory at once. That ends the job only if an error follows, but other libraries may then find none left.
  fixes:
    - set TF_FORCE_GPU_ALLOW_GROWTH=true, so that it takes only what it needs
    - see with `nvidia-smi` what else holds GPU memory; if the job does fail, reduce the batch size or the model
  sources: https://github.com/tensorflow/tensorflow/blob/00f0938ae85c7dd68b44b4d80a873f42b1dca16a/tensorflow/core/common_runtime/bfc_allocator.cc
  example: '2021-01-01 10:11:12.123456: I tensorflow/stream_executor/cuda/cuda_driver.cc:831] failed to allocate 3.95G (4239523840 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY: out of memory'
  near_miss: 'RuntimeError: failed to allocate 3.95G (4239523840 bytes) from device: CUDA_ERROR_OUT_OF_MEMORY'
