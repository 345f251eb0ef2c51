# FlashAttention, xFormers and SageAttention.

- id: flash-attention-gpu-too-old
  kind: unsupported-feature
  confidence: certain
  weight: 55
  match:
    - '(?i)FlashAttention\S* only supports Ampere GPUs or newer'
    - 'Expected \(?is_sm\d\w*(?: \|\| is_sm\w+)*\)?.{0,30} to be true'
    - 'FA2 is only supported on devices with compute capability'
    - 'FlashAttention backward for head dim > \d+ requires A100'
    - 'Error: (?:Require at least Ampere arch to run|Packed layout requires a GPU with at least Hopper)'
  unless_line: 'Cannot use FA version|\bINFO\b'
  summary: this GPU is too old for FlashAttention
  cause: FlashAttention 2 needs Ampere or later. A T4, V100 or RTX 20 is older.
  fixes:
    - turn it off, as with attn_implementation="sdpa", or use a newer GPU
    - on a T4 or RTX 20, xFormers or flash-attn 1.x also work; in vLLM, choose another attention backend
  sources: https://github.com/Dao-AILab/flash-attention/blob/HEAD/hopper/flash_api.cpp
  example:
    - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    - 'RuntimeError: Require at least Ampere arch to run'
  near_miss: Using FlashAttention on Ampere

- id: flash-attention-input
  kind: unsupported-feature
  weight: 48
  match:
    - 'FlashAttention only supports? (?<limit>fp16 and bf16[\w ]*|head dimensions? .{3,30})'
    - 'FlashAttention \w+ only supports (?<limit>head dimension at most \d+)'
    - 'This flash attention build does not support \w|Flash-Attention was built with backward disabled'
    - 'Head size \d+ is not supported by \w+'
    - 'Error: .{0,20}?(?:headdim should be in \[|Unsupported head.?dim\w*:? \d+)|(?&start-of-exception-text)(?:headdim should be in \[|Unsupported head.?dim)'
    - 'Flash Attention 2\S* only supports (?<limit>torch\.float16 and torch\.bfloat16) dtypes\. You passed'
    - '(?&start-of-exception-text)head_size\w* (?:should|must) be a multiple of 8|Paged KV cache block size must be divisible by'
    - '(?&start-of-exception-text)FlashAttention (?:[\w/]+ ){0,4}only supports? (?<limit>fp16.{3,40})'
    - 'Error: (?:Deterministic backward not supported for hdim|Softcapping does not support dropout|Only Hopper supports different V|q_v is only supported for)'
    - 'Error: (?:The head dim must be <= \d+ and a mul?tiple of 8|Unsupported sequence length Q \d+, KV)'
  unless_line:
    - '\bWARN(?:ING)?\b|UserWarning|\bINFO\b'
    - '(?&remark-without-exception)'
  summary:
    - FlashAttention takes only {limit}
    - the fused attention has no kernel for this head size, data type or option
  cause: It has kernels for half precision and for some head sizes only.
  fixes:
    - load the model with dtype=torch.bfloat16 or run under autocast; otherwise use attn_implementation="sdpa"
    - in vLLM, choose another backend with VLLM_ATTENTION_BACKEND or --attention-backend, or upgrade it
    - in ComfyUI, start without --use-sage-attention for this model, or update SageAttention
    - in JAX, pass implementation="xla"
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/hopper/flash_api.cpp
    - https://github.com/thu-ml/SageAttention/blob/HEAD/sageattention/core.py
  example:
    - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
    - 'AssertionError: headdim should be in [64, 96, 128].'
    - 'RuntimeError: This flash attention build does not support varlen.'
    - 'RuntimeError: FlashAttention on Ampere/Ada cards only supports fp16 and bf16 data type'
    - 'RuntimeError: Deterministic backward not supported for hdim 256.'
    - 'NotImplementedError: Unsupported sequence length Q 7, KV 7.'
  near_miss:
    - FlashAttention is enabled
    - 'Unsupported head_dim 72 for the fused kernel, falling back to SDPA'
    - 'head_size should be a multiple of 8 for better performance'

- id: flash-attention-not-installed
  kind: library-missing
  weight: 45
  match:
    - 'the package (?:flash_attn(?:_3)?|for FlashAttention2) (?:seems to be not|doesn.t seem to be) installed'
    - 'Error: No module named .flash_attn(?:_2)?_cuda'
    - 'Flash ?Attention is not available, but is needed'
    - 'not found in your environment: flash_attn'
    - 'Error: No module named .(?:rotary_emb|dropout_layer_norm|fused_dense_lib|xentropy_cuda_lib)\b|Error: (?:dropout_layer_norm|fused_dense|rotary_emb) is not installed'
    - 'Flash Attention (?:3 )?backend \S+ is not usable because of missing package'
    - 'Error: .{0,60}?(?:Flash ?Attention(?: \d)? is not (?:installed|available)|code path requires flash_attn|xentropy_cuda is not installed)|Attention backend \W?(?<backend>\w+)\W? is not usable because of missing package'
  unless_line: '(?&remark-without-exception)'
  summary:
    - the {backend} attention backend was asked for, but its package is missing or too old
    - FlashAttention was asked for, but its CUDA part is not installed
  cause: It is a separate package, compiled for each PyTorch and CUDA version.
  fixes:
    - run `pip install flash-attn --no-build-isolation`, or use attn_implementation="sdpa"
    - rotary_emb, dropout_layer_norm and fused_dense are built separately, from the folders under its csrc
    - for a Sage or xFormers backend, install or update sageattention or xformers
  sources:
    - https://github.com/huggingface/transformers/blob/main/src/transformers/modeling_utils.py
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/setup.py
  example:
    - "ModuleNotFoundError: No module named 'flash_attn_2_cuda'"
    - 'AssertionError: FlashAttention is not installed'
  near_miss:
    - import flash_attn_2_cuda
    - 'WARNING: Attention backend flash is not usable because of missing package, falling back to native'

- id: xformers-for-other-torch
  kind: package-conflict
  severity: warning
  weight: 52
  match: 'xFormers can.t load C\+\+/CUDA extensions|xFormers was built for:$'
  unless: (?&failed-for-another-reason)
  summary: xFormers was built for another PyTorch, CUDA or Python
  cause: Its kernels are then unavailable, and any call to them fails.
  fixes:
    - >-
      install it with its PyTorch from one index: `pip install -U torch xformers --index-url
      https://download.pytorch.org/whl/cu128`; or uninstall it
    - on an AMD GPU, uninstall it, or take it from the same ROCm index as torch
  sources: https://github.com/facebookresearch/xformers/blob/HEAD/xformers/_cpp_lib.py
  example: "WARNING[XFORMERS]: xFormers can't load C++/CUDA extensions. xFormers was built for:"
  near_miss: 'xformers version: 0.0.29'

- id: xformers-without-cuda
  kind: package-conflict
  weight: 52
  match: 'xFormers wasn.t buil[dt] with CUDA support'
  replaces: xformers-for-other-torch
  summary: xFormers has no CUDA kernels for this PyTorch
  cause: It was built for another PyTorch or CUDA version, or without CUDA.
  fixes: >-
    reinstall it together with the PyTorch that it was built for, from one index: `pip install -U torch xformers --index-url
    https://download.pytorch.org/whl/cu128`; or uninstall it
  sources: https://github.com/facebookresearch/xformers/blob/v0.0.28/xformers/ops/fmha/common.py
  example: xFormers wasn't build with CUDA support
  near_miss: xFormers was built with CUDA 12.4

- id: xformers-no-operator
  kind: unsupported-feature
  weight: 40
  match:
    - 'No operator found for (?:.memory_efficient_attention|this attention)'
    - 'requires device with capability .{1,20} but your GPU has capability .{1,12} \(too old\)|Operator .\S+ does not support inputs:'
  unless_line: '^(?=.*your GPU has capability)(?!.*No operator found)(?&remark-without-exception)'
  summary: xFormers has no attention kernel for this GPU and these inputs
  cause: The lines after it give each kernel's reason, mostly the GPU's age, the data type or the device.
  fixes:
    - use float16 tensors on the GPU; for a GPU that is too new, upgrade xFormers with its matching PyTorch
    - or uninstall or disable it in favour of PyTorch's own attention (sdpa; --disable-xformers in ComfyUI)
  sources: https://github.com/facebookresearch/xformers/blob/v0.0.28/xformers/ops/fmha/dispatch.py
  example:
    - 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:'
    - 'NotImplementedError: No operator found for this attention: Inputs(query=...)'
    - 'requires device with capability > (8, 0) but your GPU has capability (7, 5) (too old)'
  near_miss:
    - Using memory_efficient_attention
    - 'WARNING: flash3 requires device with capability > (9, 0) but your GPU has capability (8, 6) (too old), using cutlass'

- id: flash-attention-3-on-other-gpu
  kind: arch-mismatch
  weight: 52
  match: 'CUDA error \(\S*hopper\W+flash_\w+_launch_template\.h:\d+\): (?:invalid argument|no kernel image)'
  summary: FlashAttention 3's Hopper kernels were run on another generation of GPU
  cause: Some xFormers and vLLM builds choose them on an RTX 50 or other Blackwell card, for which they hold no code.
  fixes:
    - >-
      upgrade xFormers or uninstall it, and use PyTorch's attention (ComfyUI: --use-pytorch-cross-attention;
      XFORMERS_DISABLED=1)
    - in vLLM, set VLLM_FLASH_ATTN_VERSION=2; or build from source with TORCH_CUDA_ARCH_LIST set to this GPU
  sources: https://github.com/Dao-AILab/flash-attention/blob/HEAD/hopper/flash_fwd_launch_template.h
  example: 'CUDA error (/x/flash-attention/hopper/flash_fwd_launch_template.h:188): invalid argument'
  near_miss: 'CUDA error (/x/solver.h:188): invalid argument'

- id: attention-input-layout
  kind: bad-api-use
  weight: 40
  match:
    - 'attn_bias is not correctly aligned|(?:query|key|value|LSE) is not correctly aligned'
    - 'cu_seqlens_[qk] must (?:have dtype|have shape|be contiguous)|Input tensor must have contiguous last dimension'
    - '(?&start-of-exception-text)Input tensors must be in dtype of torch\.float16 or torch\.bfloat16'
    - 'attn_bias_ptr is not correctly aligned|bias\): last dimension must be contiguous|invalid dtype for bias - should match query'
    - '(?&start-of-exception-text)\w+ must have shape \((?:total_[qk]|batch_size, seqlen_[qk]|num_blocks)|(?&start-of-exception-text)query and (?:key|value) must have the same dtype'
    - 'Number of heads in key/value must divide number of heads in query|Query/Key/Value should (?:either )?all have the same dtype'
    - '(?&start-of-exception-text)(?:\w+ ){1,3}must have contiguous last dimension|(?&start-of-exception-text)query and d?out must have the same dtype'
    - 'Error: (?:block_table|page_table|seqlens_\w+|seqused_[qk]|cache_batch_idx|leftpad_k|ALiBi slopes) must have dtype|Error: \w+ must have the same dtype as q(?:uery)?$'
    - 'it must have seqlen <= the seqlen of the KV cache|cos/sin seqlen must be at least|Error: max_seqlen_[qk] must be provided'
    - 'Last dim of qkv must be contiguous|FlashAttention does not support inputs with dim=0'
  unless_line: '(?&remark-without-exception)'
  summary: a fused attention kernel refused the layout or the type of an input
  cause: These kernels need half precision, contiguous rows, lengths as int32, and masks padded to a multiple of 8.
  fixes:
    - make the input contiguous and of the type and shape named, or update PyTorch and the package
    - or avoid the kernel with attn_implementation="sdpa" or "eager"
  sources:
    - https://github.com/Dao-AILab/flash-attention/blob/HEAD/csrc/flash_attn/flash_api.cpp
    - https://github.com/thu-ml/SageAttention/blob/HEAD/sageattention/core.py
  example:
    - 'RuntimeError: cu_seqlens_q must have dtype int32'
    - 'RuntimeError: out must have shape (total_q, num_heads, head_size_og)'
    - 'RuntimeError: dout tensor must have contiguous last dimension'
    - 'RuntimeError: block_table must have dtype torch.int32'
    - 'RuntimeError: max_seqlen_q must be provided if cu_seqlens_q is provided'
    - 'AssertionError: Last dim of qkv must be contiguous.'
  near_miss:
    - 'cu_seqlens_q has dtype int32'
    - 'x must have contiguous last dimension, making a copy'

- id: attention-fell-back
  role: harmless
  match:
    - 'Error running sage attention: .*using pytorch attention instead'
    - 'Flash Attention failed, using default SDPA'
  unless_line: 'CUDA error|out of memory'
  summary: the fast attention kernel failed, and PyTorch's own was used
  cause: That is only slower.
  sources: https://github.com/Comfy-Org/ComfyUI/blob/HEAD/comfy/ldm/modules/attention.py
  example: 'Flash Attention failed, using default SDPA: FlashAttention only supports Ampere GPUs or newer.'
  near_miss: 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'

- id: flash-attention-returns-differ
  kind: package-conflict
  weight: 34
  match: '^ValueError: (?:too many|not enough) values to unpack'
  near: '= (?:unpad_input|_flash_attn_\w*forward|flash_attn_\w*(?:func|cuda\.\w+))\('
  summary: this FlashAttention returns other values than its caller expects
  cause: Its functions changed in 2.7 and again in version 3.
  fixes: install the matching flash-attn that the project names, such as 2.6.3, or update the project
  sources: https://github.com/Dao-AILab/flash-attention/blob/HEAD/flash_attn/bert_padding.py
  example: |
    x, indices, lengths, longest = unpad_input(x, mask)
    ValueError: too many values to unpack (expected 4)
  near_miss: |
    x, indices = split_input(x, mask)
    ValueError: too many values to unpack (expected 2)

- id: xformers-given-cpu-tensor
  kind: host-pointer
  weight: 42
  match: 'device=cpu \(supported: \{''cuda''\}\)'
  unless: 'xFormers wasn.t buil[dt] with CUDA'
  replaces: xformers-no-operator
  summary: xFormers was given tensors on the CPU
  cause: It has only GPU kernels. The model was left on the CPU or offloaded, or PyTorch sees no GPU.
  fixes: >-
    move the model and its inputs with .to("cuda"); to run on the CPU, uninstall or disable xFormers
    (XFORMERS_DISABLED=1, --disable-xformers)
  sources: https://github.com/facebookresearch/xformers/blob/v0.0.28/xformers/ops/fmha/common.py
  example: |
    NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs:
        device=cpu (supported: {'cuda'})
  near_miss: 'dtype=torch.float32 (supported: {torch.float16})'

- id: flash-attention-setup-failed
  kind: kernel-build
  weight: 36
  match:
    - 'Invalid cross-device link: .flash_attn'
    - 'No module named ''(?:packaging|psutil|wheel)'''
    - 'error: <urlopen error '
  near: '(?:Collecting|wheel for|Failed to build\W*) ?flash.attn|Guessing wheel URL|link: .flash_attn'
  summary: FlashAttention's setup.py stopped before it compiled anything
  cause: It needs a few packages beforehand, and first tries to download a wheel from GitHub and move it into place.
  fixes: >-
    run `pip install packaging psutil wheel ninja`, then `pip install flash-attn --no-build-isolation --no-cache-dir`;
    or download the wheel for your torch, CUDA and Python yourself
  sources: https://github.com/Dao-AILab/flash-attention/blob/HEAD/setup.py
  example: 'error: [Errno 18] Invalid cross-device link: ''flash_attn-2.8.3-cp312-cp312-linux_x86_64.whl'''
  near_miss: |
    Collecting tqdm
    ModuleNotFoundError: No module named 'packaging'

- id: xformers-rejects-flash-attn-version
  kind: package-conflict
  weight: 45
  match: '^Requires Flash-Attention version (?<range>\S+) but got (?<version>\d[\w.+]*\w)'
  unless_line: 'Warning\b|\bWARN'
  summary: xFormers accepts flash-attn {range}, and {version} is installed
  cause: Each xFormers release checks for the flash-attn releases that it was tested with.
  fixes:
    - update xformers, or install a flash-attn version in that range
    - or uninstall whichever of the two the program does not need
  sources: https://github.com/huggingface/diffusers/issues/11805
  example: 'Requires Flash-Attention version >=2.6.3,<=2.7.0 but got 2.8.1.'
  near_miss: 'Using Flash-Attention version 2.7.0'

- id: attention-package-of-other-version
  kind: package-conflict
  weight: 36
  match:
    - 'Error: No module named .(?<name>flash_attn\.flash_attention|xformers\.(?:components|triton))\b'
    - 'Error: cannot import name .(?<name>sageattn_\w+). from .sageattention'
    - 'you need flash_attn package version to be greater'
    - '(?<package>sageattention) is not new enough version|Error: (?<package>FlashAttention) minimum version \S+ is required'
  unless_line: '(?&remark-without-exception)'
  summary:
    - the installed release has no {name}
    - the installed {package} is older than the program needs
    - the installed flash-attn is older than the program needs
  cause: FlashAttention 2 and recent xFormers dropped old modules, and SageAttention 1 lacks the kernels of version 2.
  fixes: install the matching version that the project names, or update the project
  sources:
    - https://github.com/thu-ml/SageAttention/blob/HEAD/sageattention/__init__.py
    - https://github.com/kijai/ComfyUI-KJNodes
  example:
    - "ModuleNotFoundError: No module named 'flash_attn.flash_attention'"
    - 'ImportError: you need flash_attn package version to be greater or equal than 2.1.0.'
    - 'RuntimeError: sageattention is not new enough version or could not determine CUDA architecture'
  near_miss:
    - "ModuleNotFoundError: No module named 'flash_attn'"
    - 'Warning: sageattention is not new enough version, using the old kernel'

- id: attention-package-did-not-import
  kind: library-missing
  weight: 32
  match: 'NameError: name .(?<name>xformers|xops|sageattn\w*|_?flash_attn_\w*func|Flash(?:Self|Cross)Attention|_flash_supports_window_size). is not defined'
  summary: '{name} was used, but its package did not import'
  cause: The code hides the failed import of xFormers, FlashAttention or SageAttention.
  fixes: >-
    import the package by hand to see why, and install its wheel for your torch, CUDA and Python; or choose PyTorch's
    own attention (sdpa)
  sources: https://pypi.org/project/diffusers/
  example:
    - 'NameError: name ''xformers'' is not defined'
    - 'NameError: name ''FlashSelfAttention'' is not defined'
  near_miss: 'NameError: name ''transformers'' is not defined'

- id: attention-kernel-lacks-option
  kind: unsupported-feature
  confidence: possible
  weight: 18
  match:
    - '(?:Error: |!!! ).{0,80}?(?i:\bnot (?:yet )?(?:supported|implemented|compatible) (?:for|by|with|when) .{0,30}?(?:flash.?att|sage.?att|use_flash|xformers))'
    - '(?:Error: |!!! ).{0,40}?(?i:(?:flash|sage).?att\w+|xformers)\b.{0,30}? (?:does not (?:yet )?support|cannot handle)|Mask must not be set for Flash attention'
    - '(?&start-of-exception-text)SM\d+ (?:forward|backward|dedicated) .{0,60}?(?:does not support|only supports)|Error: \(head_dim, head_dim_v\)=.{1,20} is not supported on SM'
    - '(?&start-of-exception-text)Only support fp16 and bf16|No dot product attention backend is available'
  unless_line: '(?&remark-without-exception)'
  summary: the chosen attention kernel does not have an option that the model uses
  cause: Each kernel takes only some masks, head sizes and number types, and fewer on some GPUs.
  fixes:
    - choose another backend, such as attn_implementation="sdpa" or "eager", or update the attention package
    - in Transformer Engine, NVTE_DEBUG=1 NVTE_DEBUG_LEVEL=2 shows why each backend was left out
  sources:
    - https://github.com/Dao-AILab/flash-attention
    - https://pypi.org/project/diffusers/
  example:
    - 'ValueError: `attn_mask` is not supported for flash-attn 2.'
    - 'RuntimeError: Flash attention does not support attention masks'
    - 'AssertionError: SM100 forward with head_dim=256 does not support softcap'
    - 'AssertionError: Only support fp16 and bf16'
  near_miss:
    - 'Warning: flash attention does not support output_attentions, using eager'
    - 'Error: flash attention does not support head size 80, falling back to sdpa'
    - 'Only support fp16 and bf16 for now; ignoring --fp8'

- id: cudnn-attention-refused
  kind: unsupported-feature
  confidence: possible
  weight: 19
  match:
    - 'cuDNN Frontend error: '
    - 'mha_graph\W{1,2}\w+\(.{0,100}?is_good\(\) to be true'
    - 'cuDNN Error: (?:\[cudnn_frontend\] Error: |No valid engine configs)'
  unless_line:
    - 'Warning\b|\bWARN'
    - '(?&remark-without-exception)'
  summary: cuDNN's attention could not run on these inputs
  cause: What it takes depends on the GPU and the cuDNN version. It also fails when memory is short.
  fixes:
    - turn it off with torch.backends.cuda.enable_cudnn_sdp(False), or NVTE_FUSED_ATTN=0 in Transformer Engine
    - upgrade PyTorch and cuDNN, take other cuDNN copies off LD_LIBRARY_PATH, or use a smaller batch
  sources: https://pypi.org/project/torch/
  example:
    - 'RuntimeError: cuDNN Frontend error: For cuDNN version below 9.5.0, paged caches are not supported'
    - 'RuntimeError: Expected mha_graph.execute(handle, variant_pack, workspace_ptr.get()).is_good() to be true, but got false.'
  near_miss:
    - 'cuDNN Frontend version 1.9'
    - 'INFO cuDNN Frontend error: No execution plans support the graph. Falling back to the efficient backend'
