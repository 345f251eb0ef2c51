# bitsandbytes, DeepSpeed, Transformers and other add-ons of PyTorch.

- id: bitsandbytes-no-cuda
  kind: library-missing
  weight: 42
  match:
    - 'CUDA Setup failed despite (?:GPU|CUDA) being available'
    - 'CUDA SETUP: (?:Required library version not found|Setup Failed|CUDA detection failed)'
    - 'Configured CUDA binary not found'
    - 'Error: \S*libbitsandbytes_cpu\.so: undefined symbol'
    - 'AttributeError: function .c(?:get_col_row_stats|quantize_blockwise\w*|adam32bit\w*). not found'
    - '(?&start-of-exception-text)Library cudart is not initialized(?! yet)'
    - 'name .str2optimizer8bit\w*. is not defined|not available in CPU-only version of bitsandbytes'
    - 'Error: ''NoneType'' object has no attribute ''c(?:dequantize_\w+|quantize_\w+|get_col_row_stats|igemmlt\w+|int8_\w+|gemm_4bit\w+)'
    - 'name .str2optimizer32bit. is not defined|Native code method attempted to call: lib\.|Unsloth: CUDA is not linked properly'
    - 'Forgot to compile the bitsandbytes library|the bitsandbytes native library did not load'
    - 'No compatible \w+ binary found at \S*libbitsandbytes'
    - 'python: undefined symbol: cudaRuntimeGetVersion'
  replaces: bitsandbytes-binary-missing
  summary: bitsandbytes could not load its CUDA library
  cause: It needs a binary for PyTorch's CUDA version, and that version's runtime. Old releases have few, and none for Windows.
  fixes: &bitsandbytes
    - update it with `pip install -U bitsandbytes`, and check with `python -m bitsandbytes`
    - if it still fails, add the folder with that CUDA's libcudart to LD_LIBRARY_PATH
    - install a CUDA build of PyTorch for which it ships a binary, name one in BNB_CUDA_VERSION, or build it from source
  sources: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/cextension.py
  example:
    - 'RuntimeError: CUDA Setup failed despite GPU being available.'
    - 'AttributeError: ''NoneType'' object has no attribute ''cdequantize_blockwise_fp32'''
    - 'RuntimeError: No compatible CUDA binary found at /env/libbitsandbytes_cuda130.so'
    - 'ERROR: python: undefined symbol: cudaRuntimeGetVersion'
  near_miss:
    - 'CUDA SETUP: Detected CUDA version 118'
    - 'Library cudart is not initialized yet, loading it'

- id: bitsandbytes-binary-missing
  kind: library-missing
  severity: warning
  weight: 42
  match: 'Could not find the bitsandbytes CUDA binary'
  summary: bitsandbytes has no binary for this CUDA, and cannot use the GPU
  cause: It says so when it is imported. That matters only to a job that quantises, or uses its 8-bit optimisers.
  fixes: *bitsandbytes
  sources: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/cextension.py
  example: "Could not find the bitsandbytes CUDA binary at PosixPath('/env/libbitsandbytes_cuda129.so')"
  near_miss: 'Loading bitsandbytes native library from: /env/libbitsandbytes_cuda124.so'

- id: bitsandbytes-cpu-only
  kind: package-conflict
  severity: warning
  weight: 40
  match:
    - 'The installed version of bitsandbytes was compiled without GPU support'
    - '^\S*libbitsandbytes_cpu\.so: undefined symbol'
  unless: (?&failed-for-another-reason)
  summary: bitsandbytes loaded its CPU library
  cause: It is an old release, or PyTorch sees no GPU. That matters only to 8-bit and 4-bit features.
  fixes: run `pip install -U bitsandbytes`, and check torch.cuda.is_available()
  sources: https://github.com/hyperonym/basaran/issues/3
  example: 'UserWarning: The installed version of bitsandbytes was compiled without GPU support.'
  near_miss: bitsandbytes was compiled with GPU support

- id: quantised-model-does-not-fit
  kind: out-of-device-memory
  weight: 50
  match:
    - 'Some modules are dispatched on the CPU or the disk'
    - 'You are trying to offload the whole model to the disk'
    - 'had weights offloaded to the disk\. Please provide'
    - 'We need an .offload_dir. to dispatch this model'
    - 'Insufficient VRAM for model and cache|Insufficient space in device allocation'
    - 'No or negligible GPU memory available|Unsloth: .{0,120}does not fit in GPU memory|no usable batch size found while profiling'
    - 'Make sure you have enough GPU RAM to fit(?: the quantized| the$|$)'
    - 'with a device_map that contains a CPU or disk device|attempting to perform (?:cpu/)?disk offload with a pre-quantized|If you want to offload some keys to .cpu. or .disk., you need to set'
  unless_line: '(?&remark-without-exception)'
  summary: the model does not fit the GPU's free memory
  cause: device_map="auto" put the rest on the CPU or the disk, where quantised layers cannot run.
  fixes:
    - free the GPU, use a smaller model or 4-bit weights, or allow offloading with llm_int8_enable_fp32_cpu_offload=True
    - give offload_folder a path to let the rest go to the disk; for ExLlama, shorten the context or change gpu_split
    - 'if it should fit, pass device_map={"": 0}, and check that PyTorch sees the GPU'
  sources:
    - https://github.com/huggingface/transformers/blob/main/src/transformers/quantizers/quantizer_bnb_4bit.py
    - https://pypi.org/project/transformers/
  example:
    - 'ValueError: Some modules are dispatched on the CPU or the disk.'
    - 'Make sure you have enough GPU RAM to fit the quantized model.'
    - 'ValueError: You are attempting to load an AWQ model with a device_map that contains a CPU or disk device.'
  near_miss:
    - All modules are on the GPU
    - 'INFO: Loading the model. Make sure you have enough GPU RAM to fit it.'
    - 'Make sure you have enough GPU RAM to fit the model before you start.'

- id: optional-accelerator-absent
  role: harmless
  match:
    - 'A matching Triton is not available, some optimizations will not be enabled'
    - 'async_io(?: requires the dev libaio|: please install the libaio)'
    - 'Please specify the CUTLASS repo directory'
    - 'sparse_attn requires a torch version'
    - 'using untested triton version'
    - 'No module .xformers.\. Proceeding without it'
  summary: an optional accelerator is absent, and the program went on
  cause: Only the features that need it are off.
  sources: https://github.com/deepspeedai/DeepSpeed/blob/HEAD/op_builder/async_io.py
  example: '[WARNING]  async_io requires the dev libaio .so object and headers but these were not found.'
  near_miss: 'RuntimeError: Cannot find a working triton installation.'

- id: deepspeed-op-not-built
  kind: kernel-build
  role: consequence
  weight: 33
  match:
    - '.DeepSpeedCPUAdam. object has no attribute .ds_opt_adam'
    - 'torch_extensions\S+\.so: cannot open shared object file'
  summary: an extension that is compiled on first use was never built
  cause: Its build failed earlier, or on another rank. The compiler's message is above.
  fixes: >-
    clear ~/.cache/torch_extensions, check `ds_report` and that `nvcc --version` matches torch.version.cuda, and run
    again with one process
  sources: https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/ops/adam/cpu_adam.py
  example: "AttributeError: 'DeepSpeedCPUAdam' object has no attribute 'ds_opt_adam'"
  near_miss: DeepSpeedCPUAdam is ready

- id: ctranslate2-compute-type
  kind: unsupported-feature
  weight: 50
  match: 'Requested (?<type>\w+) compute type, but the target device or backend do not support'
  summary: this device cannot compute efficiently in {type}
  cause: It is the CPU, or a GPU older than that type needs.
  fixes: pass compute_type="int8" or "float32"
  sources: https://pypi.org/project/ctranslate2/
  example: 'ValueError: Requested float16 compute type, but the target device or backend do not support efficient float16 computation.'
  near_miss: Requested float16 compute type

- id: deepspeed-device-lacks-float16
  kind: unsupported-feature
  weight: 40
  match: 'ValueError: Type fp16 is not supported'
  summary: DeepSpeed's accelerator has no float16
  cause: It found no GPU and chose the CPU, or the GPU is older than Volta.
  fixes: >-
    check torch.cuda.is_available() and `ds_report`; on a Pascal card set DS_ALLOW_DEPRECATED_FP16=1, or turn fp16 off
    in the configuration
  sources: https://github.com/deepspeedai/DeepSpeed/blob/HEAD/deepspeed/runtime/engine.py
  example: 'ValueError: Type fp16 is not supported.'
  near_miss: 'Type fp16 is supported'

- id: bitsandbytes-found-no-driver
  kind: no-device
  severity: warning
  match: 'CUDA SETUP: WARNING! libcuda\.so not found'
  requires: 'Traceback \(most recent|Error: '
  summary: bitsandbytes found no NVIDIA driver
  cause: libcuda.so comes with the driver, which a login node, or a container that was given no GPU, lacks.
  fixes: run it on a GPU node, or give the container `--gpus all`; `nvidia-smi` must work there
  sources: https://github.com/huggingface/transformers/pull/18859
  example: "CUDA SETUP: WARNING! libcuda.so not found! Do you have a CUDA driver installed?\nTraceback (most recent call last):"
  near_miss: "CUDA SETUP: WARNING! libcuda.so not found! Do you have a CUDA driver installed?\nstep 1"

- id: quantisation-kernels-missing
  kind: library-missing
  weight: 38
  match:
    - 'No package metadata was found for (?<package>bitsandbytes|auto.gptq|autoawq|flash.attn|triton|xformers)\b|ImportError: No (?<package>bitsandbytes)\b'
    - 'Error: .{0,80}?`(?<package>bitsandbytes)`(?:, which)? is not installed|Loading an? (?:AWQ|GPTQ) quantized model requires .{0,60}?(?<package>auto-awq|auto-gptq|gptqmodel)'
    - '(?<package>AWQ) kernels could not be loaded|No module named .(?<package>awq_inference_engine|awq_ext|exllama\w*_kernels|exl_ext|marlin_cuda)\b|\bERROR\b.{0,80}?(?<package>exllama\w*_kernels) not installed'
    - 'Trying to use the (?<package>exllama|marlin)(?: v2)? backend, but could not import'
    - 'Error: .{0,100}?(?:[Pp]lease install (?:the )?.?(?<package>bitsandbytes)\b|Install .(?<package>bitsandbytes). to|(?<package>bitsandbytes) (?:must be installed|4bit quantization is not available))|Error: .{0,60}?(?:requires (?<package>fbgemm-gpu) library|requires .?(?<package>transformer_engine)\b.{0,20}? to be installed|(?<package>Fast Mamba) kernels are not available|(?<package>causal_conv1d_cuda|liger-kernel)\b.{0,12} is not available)'
  summary: the model needs {package}, which is not installed or did not load
  cause: Its kernels come in a separate package, which is built for one PyTorch and CUDA version.
  fixes: >-
    install the build for your torch and CUDA with the Python that runs the program, or build it from source with
    `--no-build-isolation`; restart the notebook afterwards
  sources:
    - https://github.com/AutoGPTQ/AutoGPTQ/issues/402
    - https://pypi.org/project/transformers/
  example:
    - 'importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes'
    - 'ImportError: Please install bitsandbytes to use this method.'
    - 'AssertionError: causal_conv1d_cuda is not available. Please install causal-conv1d.'
  near_miss: 'importlib.metadata.PackageNotFoundError: No package metadata was found for tqdm'

- id: model-refuses-several-gpus
  kind: unsupported-feature
  weight: 38
  match: 'Unsloth currently does not support multi GPU|AutoBatch with batch<1 not supported for Multi-GPU'
  summary: this tool or option works on one GPU only
  cause: It saw several.
  fixes: set CUDA_VISIBLE_DEVICES=0 before it starts, or update it; for Ultralytics, give a fixed batch size
  sources: https://pypi.org/project/ultralytics/
  example: 'RuntimeError: Unsloth currently does not support multi GPU setups'
  near_miss: 'Unsloth: using 1 GPU'

- id: cpm-kernels-not-loaded
  kind: library-missing
  weight: 30
  match:
    - 'Failed to load cpm_kernels:(?!.*driver version)'
    - '''NoneType'' object has no attribute ''int[48]WeightExtraction'
  requires: 'Traceback|Error: '
  unless: '^(?:FileNotFound|Key|Value|Type)Error'
  summary: the kernels of a quantised ChatGLM or Baichuan model did not load
  cause: >-
    On the GPU they come from cpm_kernels, which reads every entry of PATH as a folder. For the CPU they are compiled
    with gcc.
  fixes: >-
    run `pip install cpm_kernels`, and remove entries of PATH that are not folders; on the CPU, install gcc with OpenMP;
    or load the model without quantising it
  sources:
    - https://github.com/zai-org/ChatGLM-6B/issues/1016
    - https://github.com/zai-org/ChatGLM-6B/issues/214
  example: |
    Failed to load cpm_kernels:No module named 'cpm_kernels'
    NameError: name 'round_up' is not defined
  near_miss: 'Failed to load cpm_kernels:No module named ''cpm_kernels'''

- id: bitsandbytes-too-old-for-windows
  kind: library-missing
  weight: 41
  match: 'argument of type .WindowsPath. is not iterable'
  requires: 'bitsandbytes|libcudart|CUDA SETUP'
  summary: this bitsandbytes looks for Linux libraries, which Windows does not have
  cause: Only its newer releases are built for Windows.
  fixes: run `pip install -U bitsandbytes`, or do without 8-bit optimizers and quantised loading
  sources: https://github.com/bitsandbytes-foundation/bitsandbytes/issues/184
  example: |
    CUDA SETUP: Loading binary D:\env\libbitsandbytes_cpu.so...
    argument of type 'WindowsPath' is not iterable
  near_miss: 'TypeError: argument of type ''WindowsPath'' is not iterable'

- id: bitsandbytes-of-other-version
  kind: package-conflict
  weight: 36
  match:
    - 'Error: ''(?:MatmulLtState|CUDASetup|Int8Params|Params4bit|QuantState)'' object has no attribute'
    - 'TypeError: (?:Int8Params|Params4bit|Linear4bit|Linear8bitLt)\.\w+\(\) got an unexpected keyword'
    - '''Parameter'' object has no attribute ''(?:S?CB|compress_statistics|quant_state)'''
  summary: bitsandbytes does not suit the PEFT, Transformers or Accelerate that calls it
  cause: They use its inner classes, which change between releases.
  fixes:
    - run `pip install -U bitsandbytes peft transformers accelerate`, or install the matching versions that the project names
    - 'load the model with device_map={"": 0}, and do not copy, shard or replace its quantised weights'
  sources:
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1450
    - https://github.com/tloen/alpaca-lora/issues/163
    - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1268
  example:
    - 'AttributeError: ''MatmulLtState'' object has no attribute ''CxB'''
    - 'TypeError: Params4bit.__new__() got an unexpected keyword argument ''a'''
    - 'AttributeError: ''Parameter'' object has no attribute ''SCB'''
  near_miss: 'AttributeError: ''TrainerState'' object has no attribute ''step'''

- id: bitsandbytes-type-not-supported
  kind: unsupported-feature
  weight: 38
  match: 'Blockwise (?:4bit )?(?:de)?quantization only supports 16/32-bit floats|Gradient\+optimizer bit data type combination not supported'
  summary: bitsandbytes has no kernel for this data type
  cause: It takes 16-bit and 32-bit floats. A uint8 weight has been quantised already.
  fixes:
    - quantise only a model that is in float16, bfloat16 or float32, and only once
    - update bitsandbytes and Transformers, or use a 32-bit optimizer
  sources: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/functional.py
  example: 'ValueError: Blockwise quantization only supports 16/32-bit floats, but got torch.uint8'
  near_miss: 'Blockwise quantization is on'

- id: bitsandbytes-layer-not-quantised
  kind: bad-api-use
  weight: 38
  match: 'Error: .{0,30}(?:quantization state not initialized|layer is not quantized)\. Please call \.cuda\(\)'
  summary: a bitsandbytes layer was run before its weights were quantised
  cause: That happens as the layer moves to the GPU. This one stayed on the CPU, or its weight was replaced.
  fixes: load the whole model onto the GPU with device_map, or call .to("cuda") on the layer; update bitsandbytes and Transformers
  sources: https://github.com/bitsandbytes-foundation/bitsandbytes/blob/HEAD/bitsandbytes/nn/modules.py
  example: 'RuntimeError: Embedding layer is not quantized. Please call .cuda() or .to(device) first.'
  near_miss: 'The layer is quantized.'

- id: bitsandbytes-search-failed
  kind: library-missing
  confidence: possible
  weight: 17
  match: (?&failed-probe)
  near: 'bitsandbytes\W+cuda_setup\W+\w+\.py", line \d+'
  summary: an old bitsandbytes failed while it searched for CUDA
  cause: It walks every path in the environment, and expects a GPU and a CUDA runtime.
  fixes:
    - run `pip install -U bitsandbytes`
    - check that `nvidia-smi` works, and put the folder of libcudart on LD_LIBRARY_PATH
  sources: https://github.com/bitsandbytes-foundation/bitsandbytes
  example: "  File \"bitsandbytes/cuda_setup/main.py\", line 359, in get_compute_capability\nIndexError: list index out of range"
  near_miss: "bitsandbytes/cuda_setup/main.py:149: UserWarning: these folders do not exist\nIndexError: list index out of range"

- id: torchao-of-other-version
  kind: package-conflict
  weight: 34
  match: 'Found an incompatible version of torchao|(?:Error: |!!! |Message:\W{1,4}|^|traceback\): |custom nodes: )cannot import name ''\w+'' from ''torchao\b'
  unless_line: 'Warning\b|\bWARN'
  summary: the installed torchao is not the version that its caller expects
  cause: Its names change between releases, and each release goes with one PyTorch.
  fixes: upgrade torchao to the release for your PyTorch, together with the caller; or uninstall it if it is not used
  sources: https://pypi.org/project/peft/
  example: 'ImportError: Found an incompatible version of torchao. Found version 0.10.0, but only versions above 0.16.0 are supported'
  near_miss:
    - 'Found torchao 0.16.0'
    - 'Unable to import `torchao` Tensor objects. cannot import name ''UInt4Tensor'' from ''torchao.dtypes''. This may affect loading checkpoints'
