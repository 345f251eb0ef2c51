# ZLUDA, which runs CUDA programs on AMD GPUs.

- id: zluda-lacks-hip
  kind: library-missing
  weight: 55
  match:
    - 'WinError (?:126|1114)\].*\\(?<library>(?:cublas|cusparse|nvrtc|cufft|caffe2_nvrtc)\w*\.dll)'
    - 'Failed to (?:load|install) ZLUDA: '
    - 'Could not find module \W\S*zluda\\(?<library>\w+\.dll)'
    - 'ZLUDA.* (?<library>\w+\.dll) is missing'
  requires: &zluda '(?i)zluda'
  unless_line: 'urlopen error|CERTIFICATE_VERIFY|HTTP Error'
  summary:
    - ZLUDA's {library} did not load, or the HIP libraries behind it were not found
    - ZLUDA did not load
  cause: Each build of ZLUDA needs one release of AMD's HIP SDK.
  fixes:
    - install that HIP SDK, put its bin folder (%HIP_PATH%bin) on PATH and restart; remove other HIP releases, and patch ZLUDA in again
    - if ZLUDA's own files are gone, exempt its folder from the antivirus and download it again
    - install the Visual C++ redistributable, which ZLUDA's DLLs need
  sources:
    - https://github.com/patientx/ComfyUI-Zluda/issues/375
    - https://github.com/lshqqytiger/stable-diffusion-webui-amdgpu/issues/540
    - https://github.com/patientx/ComfyUI-Zluda/issues/445
    - https://github.com/patientx/ComfyUI-Zluda/issues/326
  example:
    - 'OSError: [WinError 126] Error loading "C:\ComfyUI-Zluda\torch\lib\cublas64_11.dll" or one of its dependencies.'
    - 'Failed to load ZLUDA: list index out of range'
  near_miss:
    - 'OSError: [WinError 126] Error loading "C:\ComfyUI\torch\lib\cublas64_11.dll" or one of its dependencies.'
    - 'Failed to install ZLUDA: <urlopen error timed out>'

- id: zluda-lacks-routine
  kind: unsupported-feature
  weight: 55
  match:
    - 'CUBLAS_STATUS_NOT_SUPPORTED'
    - 'CUDA error: (?:operation not supported|named symbol not found)'
    - 'cuDNN error: CUDNN_STATUS_(?:INTERNAL_ERROR|EXECUTION_FAILED|NOT_INITIALIZED)'
    - 'unable to find an engine to execute this computation'
    - 'panicked at (?:''not (?:yet )?implemented[^'']*'', |\W)?zluda\w*[\\/]'
    - 'ZLUDA device failed to pass basic operation test'
  requires: *zluda
  unless: 'Device: .{0,12}NVIDIA'
  summary: the program used a part of CUDA that this ZLUDA does not translate
  cause: ZLUDA covers only some of cuBLAS and cuDNN, and an update of PyTorch puts NVIDIA's own libraries back.
  fixes:
    - patch a current ZLUDA into PyTorch again, with the torch version and the HIP SDK and Adrenalin driver that its guide names; remove other HIP releases from PATH and HIP_PATH
    - set torch.backends.cudnn.enabled = False and DISABLE_ADDMM_CUDA_LT=1, and start ComfyUI with --disable-cuda-malloc
    - or move to a ROCm build of PyTorch
  sources:
    - https://github.com/patientx/ComfyUI-Zluda/issues/88
    - https://github.com/patientx/ComfyUI-Zluda/issues/155
    - https://github.com/patientx/ComfyUI-Zluda/issues/395
  example:
    - "Device: AMD Radeon RX 6800 [ZLUDA]\nRuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasSgemm`"
    - |
      thread '<unnamed>' panicked at zluda_dnn\src\impl.rs:202:5:
      not yet implemented
    - 'thread ''<unnamed>'' panicked at ''not implemented'', zluda/src/cuda.rs:30:5'
  near_miss: "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasSgemm`"

- id: webui-has-no-amd-backend
  kind: no-device
  weight: 62
  match: ['Torch is not able to use GPU', 'Found no NVIDIA driver on your system', 'Error: Torch not compiled with CUDA enabled']
  requires: '(?i)webui-(?:amdgpu|directml)|comfyui-zluda'
  unless_line:
    - 'Warning: caught exception'
  summary: the program was started without a backend for the AMD GPU
  cause: It does not choose one itself, and falls back to a PyTorch for NVIDIA's cards or for the CPU.
  fixes:
    - add --use-directml or --use-zluda to COMMANDLINE_ARGS (--use-rocm on Linux), and delete the venv folder so that the right torch is installed
    - for ZLUDA, install the HIP SDK that it names, put its bin folder on PATH, and start with the launcher that patches ZLUDA in
  sources: https://github.com/lshqqytiger/stable-diffusion-webui-amdgpu/issues/480
  example: |
    File "C:\stable-diffusion-webui-amdgpu\launch.py", line 39, in main
    RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS variable to disable this check
  near_miss: |
    File "C:\stable-diffusion-webui\launch.py", line 39, in main
    RuntimeError: Torch is not able to use GPU; add --skip-torch-cuda-test to COMMANDLINE_ARGS variable to disable this check

- id: cublas-refuses-plain-product
  kind: unsupported-feature
  confidence: possible
  weight: 40
  match: 'CUBLAS_STATUS_NOT_SUPPORTED when calling .cublasSgemm\('
  summary: cuBLAS refused a plain float32 product, as NVIDIA's own library does under ZLUDA
  cause: On an AMD GPU, PyTorch must use ZLUDA's cuBLAS in place of its own. On an NVIDIA GPU, a size is too large or the library is of another release.
  fixes:
    - on an AMD GPU, copy ZLUDA's cublas, cusparse and nvrtc DLLs over those in torch\lib again, as its guide says
    - on an NVIDIA GPU, use a smaller batch, keep each size below 2^31, and update PyTorch to a build with a newer CUDA
  sources: https://github.com/githubcto/FramePack-ZLUDA/issues/1
  example: 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasSgemm( handle, opa, opb)`'
  near_miss: 'RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx( handle, opa, opb)`'
