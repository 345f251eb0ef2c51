# Any CUDA package that is missing, built without CUDA, or of the wrong version.

- id: any-package-without-cuda
  kind: package-conflict
  weight: 44
  match:
    - '(?:Error|Exception|ERROR|[Ee]rror|[Ff]atal|Check failed)\b.{0,160}?(?i:(?:not|n.t) (?:been )?(?:compiled|built) with (?:GPU|CUDA)|(?:compiled|built) without (?:GPU|CUDA))'
    - '(?:GPU|CUDA) Tree Learner was not enabled in this build'
    - 'Device API (?:gpu|cuda) is not enabled'
    - 'Compile with USE_CUDA=1 to enable GPU'
    - 'Cannot use GPU (?:in CPU-only Caffe|because you have installed CPU version)'
    - 'module .faiss\S*. has no attribute .\w*(?:Gpu|gpu)'
    - 'There is no registered Platform called .CUDA'
    - 'USE_\w+ was not enabled for build'
    - '(?i)DNN module was not built with CUDA backend'
    - 'preferableBackend != DNN_BACKEND_CUDA'
    - 'module .cv2\.cuda. has no attribute'
    - 'Package gpu command without GPU package installed'
    - 'Unknown (?:en|de)coder .\w+_(?:nvenc|cuvid)'
    - 'NVTX functions not installed\. Are you sure'
    - 'module .cv2\S*. has no attribute .cuda'
    - 'MXNetError: .{0,80}?(?:GPU is not enabled|Operator \w+ is not implemented for GPU)'
    - 'CUDA support is not enabled in this OpenCV build'
    - 'module .cv2\.dnn. has no attribute .DNN_(?:BACKEND|TARGET)_CUDA'
    - 'Cannot use .{0,30}GPU without CUDA'
    - '\bNotCompiledWithCudaSupport\b(?!\))'
  unless_line: '(?:Warning\b|\bWARN)(?!.*DNN module)'
  details:
    - '(?<opencv>cv2|OpenCV|DNN module|DNN_BACKEND)'
    - '(?<faiss>module .faiss)'
    - '(?<lightgbm>Tree Learner)'
    - '(?<ffmpeg>coder .\w+_(?:nvenc|cuvid))'
  summary: the installed build of this package lacks the CUDA support that is used
  cause: Many packages come in a CPU and a GPU build, and the default is the CPU one. Installing a toolkit does not change it.
  fixes:
    - uninstall it, and install its GPU build for your CUDA version, or build it from source with CUDA turned on
    - '{?opencv}pip''s opencv-python has no CUDA: remove it, and build OpenCV with opencv_contrib, -DWITH_CUDA=ON and -DOPENCV_DNN_CUDA=ON'
    - '{?faiss}replace faiss-cpu with faiss-gpu, best from conda'
    - '{?lightgbm}build LightGBM with -DUSE_GPU=1, or with -DUSE_CUDA=1 for the device cuda'
    - '{?ffmpeg}use an FFmpeg that `ffmpeg -encoders` shows nvenc in, or build it with nv-codec-headers'
  sources:
    - https://github.com/facebookresearch/pytorch3d/issues/500
    - https://github.com/facebookresearch/xformers/issues/1069
  example:
    - 'ValueError: This package was compiled without CUDA support'
    - 'Error: NotCompiledWithCudaSupport'
  near_miss: This package was compiled with CUDA support

- id: any-gpu-module-missing
  kind: library-missing
  weight: 34
  match:
    - '(?:ModuleNotFound|Import)Error: No module named .?(?<module>cupy|pycuda|tensorrt|triton|xformers|flash_attn|flashinfer|sageattention|bitsandbytes|apex|cudf|cuml|cuda(?:\.(?:bindings|core|cudart))?(?![\w.])|nvidia\.\w+|nvidia_smi|tensorrt_(?:bindings|libs)|pyds|PyNvCodec|PyNvVideoCodec|cutlass|cuvs|cucim|pylibraft|dask_cuda|jetson[._](?:inference|utils))\b'
    - '(?i:(?<module>cupy)) is not (?:correctly )?installed'
    - '(?:Import|ModuleNotFound|Runtime|Assertion)Error: .{0,80}?\b(?<module>(?i:flash.attn|xformers|sageattention|bitsandbytes|flashinfer|pycuda|tensorrt)).? (?:is|was) not (?:installed|found|available)'
    - '(?:Error:|[Ii]mport \w+:|Exception Message:\W{0,3}) No module named .?(?<module>nvvfx|sageattention|sageattn|flash_attn\w*|triton|xformers|transformer_engine\w*|mamba_ssm|causal_conv1d|nvidia|pynvml|deep_gemm|deep_ep|sgl_kernel|torch_tensorrt|torch2trt|nunchaku|exllamav2|auto_gptq|gsplat|cupyx|cugraph|rmm|librmm\w*)(?![\w.])'
    - 'packages that were not found in your environment: .{0,40}?(?<module>flash_attn|triton|xformers|mamba_ssm|causal_conv1d)'
    - 'Error: (?:Please install|Refer to \S+ for more information on how to install) (?<module>apex|xformers|flash.attn|triton)\b'
    - 'the .(?<module>sageattention|flash-attn). package must be installed first'
  unless_near: 'Triton is not available|[Ff]alling back|Proceeding without'
  unless: 'A matching Triton is not available'
  unless_line:
    - 'Warning\b|\bWARN|unavailable_reason'
    - '(?&only-for-information)'
  summary: the GPU package {module} is not installed in this Python, or cannot be imported
  cause: It is not pulled in by default, because its build depends on the CUDA version and the platform.
  fixes: >-
    install the build of {module} for your CUDA with the Python that runs the program (`python -m pip install`);
    CuPy's is named like cupy-cuda12x, `cuda` comes from cuda-python, and Triton's for Windows triton-windows
  sources:
    - https://github.com/explosion/spaCy/issues/13700
    - https://github.com/Fannovel16/ComfyUI-Frame-Interpolation/issues/60
  example:
    - 'ModuleNotFoundError: No module named ''cupy'''
    - 'ModuleNotFoundError: No module named ''nvidia.dali'''
  near_miss:
    - "ModuleNotFoundError: No module named 'yaml'"
    - 'DEBUG optional backend: ModuleNotFoundError: No module named ''cupy'''

- id: gpu-package-lacks-own-part
  kind: package-conflict
  confidence: possible
  weight: 35
  match: 'ModuleNotFoundError: No module named .(?<module>(?<package>cupy|pycuda|cudf|cuml|gsplat|spconv|nvdiffrast|kaolin)\.[\w.]+)'
  summary: '{package} is installed, but has no {module}'
  cause: Two builds were installed over each other, a folder of yours has its name, or the caller needs another version.
  fixes:
    - uninstall every variant of {package} that `pip list` or `conda list` shows and install one again, best in a fresh environment
    - install the version that the calling code names, and do not run Python beside a folder called {package}
    - if the module was renamed, as cupy.core was, update the calling package
  sources: https://github.com/cupy/cupy/issues/7907
  example: "ModuleNotFoundError: No module named 'cupy.cuda'"
  near_miss: "ModuleNotFoundError: No module named 'cupy'"

- id: gpu-package-for-other-numpy
  kind: package-conflict
  weight: 36
  match: 'numpy\.core\.(?:multiarray|umath) failed to import|AttributeError: _ARRAY_API not found|numpy\.dtype size changed, may indicate binary incompatibility'
  requires: '(?<package>cupy|pycuda|pyopencl|cudf|tensorrt|dpnp|dpctl)[/\\.]'
  summary: a compiled package, perhaps {package}, was built for another major version of NumPy
  cause: NumPy 2 changed its binary interface, and an extension that was built before it does not load.
  fixes: upgrade {package} and the other compiled packages, or run `pip install "numpy<2"`
  sources: https://github.com/ehristoforu/DeFooocus/issues/52
  example: "  File \"site-packages/cupy/__init__.py\", line 17, in <module>\nImportError: numpy.core.multiarray failed to import"
  near_miss: "  File \"site-packages/cv2/__init__.py\", line 17, in <module>\nImportError: numpy.core.multiarray failed to import"

- id: gpu-package-needs-older-numpy
  kind: package-conflict
  weight: 36
  match: 'AttributeError: (?:module .numpy. has no attribute .(?<name>\w+)|`np\.(?<name>\w+)` was removed in)'
  frames: ' at .*-packages[/\\](?<package>numba_cuda|cupy|pycuda|pyopencl|tensorrt|cudf|dpnp)[/\\]'
  summary: '{package} uses np.{name}, which this NumPy does not have'
  cause: NumPy drops old names, and this release of the package came before that.
  fixes: upgrade {package}, or downgrade NumPy to a release that has the name
  sources: https://github.com/NVIDIA/numba-cuda/blob/HEAD/numba_cuda/numba/cuda/np/arrayobj.py
  example: |
    Traceback (most recent call last):
      File "/env/site-packages/numba_cuda/numba/cuda/np/arrayobj.py", line 68, in <module>
    AttributeError: module 'numpy' has no attribute 'row_stack'
  near_miss: |
    Traceback (most recent call last):
      File "/home/a/train.py", line 68, in <module>
    AttributeError: module 'numpy' has no attribute 'row_stack'

- id: any-cuda-extension-missing
  kind: library-missing
  weight: 33
  match:
    - '(?:ModuleNotFound|Import)Error: No module named .?(?<module>[\w.]*(?:_cuda|_CUDA)|amp_C)\b'
    - 'Error: (?<module>\S*Fused\w+) requires cuda extensions'
    - 'ImportError: cannot import name .(?<module>\w*(?:_cuda|_CUDA|_gpu))\W'
    - 'No module named .(?<module>(?:mmcv|mmdet3?d?|detectron2|maskrcnn_benchmark|pytorch3d|groundingdino|kaolin|pointnet2\w*|sam2)\._(?:ext|C)|diff_gaussian_rasterization|simple_knn|tinycudann|nvdiffrast|MultiScaleDeformableAttention|spconv|MinkowskiEngine)\b'
    - 'cannot import name ._(?:C|ext). from .(?<module>mmcv|detectron2|maskrcnn_benchmark|pytorch3d|groundingdino|kaolin|sam2)\b'
    - 'NameError: name .(?<module>\w+_cuda|flash_attn_\w+|sageattn\w*). is not defined'
    - 'NoneType. object has no attribute .(?<module>causal_conv1d_\w+|selective_scan_\w+|cquantize_\w+|cadam\w+)'
    - 'No module named .?(?<module>[\w.]*(?:\bgpu_nms|\bcuda_ext\w*|\bcuda_ops|_cuda_(?:ext|backend|kernels?|impl|ops))|_ext(?:\.\w+)?|DCN|dcn_v2|DCNv[234]|chamfer_?3D|emd_ext|pointnet2_ops|pointops\w*|fused_kernels|custom_rasterizer|torchsparse\.backend|dropout_layer_norm|rotary_emb|fused_dense_lib|_(?:raymarching|gridencoder|freqencoder|shencoder)|diff_\w+_rasterization|diffoctreerast|curope)(?![\w.])'
  unless_line: 'import name .(?:prefer|require|use|is|has|get|set|to|move|check|init|select|multi|num|n)_(?:\w+_)?(?:gpu|cuda)'
  summary: the CUDA extension {module} was never built
  cause: The package was installed without compiling it, mostly because nvcc was not found.
  fixes:
    - set CUDA_HOME to a toolkit of PyTorch's CUDA version, and reinstall the package with `pip install --no-build-isolation --no-cache-dir`; read that build's output
    - or install a prebuilt wheel for exactly your PyTorch and CUDA versions (for mmcv, `mim install mmcv`, or mmcv-full for 1.x)
  sources: https://github.com/Dao-AILab/flash-attention/blob/HEAD/setup.py
  example:
    - 'ModuleNotFoundError: No module named ''fused_layer_norm_cuda'''
    - 'ImportError: No module named nms.gpu_nms'
  near_miss:
    - "ModuleNotFoundError: No module named 'layer_norm'"
    - 'ImportError: cannot import name ''prefer_gpu'''

- id: cupy-parts-mismatch
  kind: package-conflict
  weight: 45
  match: '\b(?:cupy|cuda|rmm|cudf|cuml|pylibraft|pylibcudf)[\w.]* (?:has the wrong size, try recompiling|size changed, may indicate binary incompatibility|does not export expected C (?:function|variable))'
  unless_line: 'Warning'
  summary: the compiled parts of a GPU package come from different versions
  cause: Two releases were installed over each other, or packages of one family are of different releases.
  fixes: uninstall every copy, with both pip and conda, and install one release of the family in a fresh environment
  sources: https://github.com/chenyuntc/simple-faster-rcnn-pytorch/issues/188
  example: 'ValueError: cupy.cuda.runtime.PointerAttributes has the wrong size, try recompiling.'
  near_miss: cupy.cuda.runtime.PointerAttributes has size 48

- id: any-gpu-package-version
  kind: package-conflict
  weight: 32
  match:
    - '(?:Error|Exception)\b.{0,100}?\b(?i:requires?|needs?|upgrade|install) .{0,50}?(?<package>(?i:flash.att\w+|xformers|bitsandbytes|triton|flashinfer|deepspeed|torchao|jaxlib|cupy|cudnn|nccl|tensorrt))\b.{0,30}?(?:[<>=]=|or (?:higher|later|newer|above))'
    - '(?:Error|Exception)\b.{0,100}?requires the latest version of (?<package>bitsandbytes)'
    - '(?:Error|Exception)\b.{0,60}?(?<package>(?i:flash.att\w+|xformers|bitsandbytes|triton|flashinfer|torchao|mmcv))\S* (?:version )?.{0,50}?(?:is (?:too old|not compatible|incompatible)|is used but incompatible|does not match)'
    - 'requires Accelerate: .pip install accelerate. and the latest version of (?<package>bitsandbytes)'
    - 'is not compatible with (?<package>nunchaku) \d'
    - 'AttributeError: (?:module .(?<package>pynvml)\S*|.module. object) has no attribute .nvml[A-Z]'
  summary:
    - the installed {package} is missing, or is not a version that this package accepts
    - an installed GPU package is not the version that this one needs
  cause: GPU packages accept only a narrow range of each other's versions.
  fixes:
    - install the version of {package} that the message names, or upgrade the package that asks for it
    - see the versions that do not fit with `pip check`, and install matching ones in a fresh environment
  sources: https://github.com/facebookresearch/xformers/issues/1295
  example: 'ImportError: Requires Flash-Attention version >=2.6.3,<=2.7.0 but got 2.8.0.'
  near_miss: 'Requirement already satisfied: triton>=3.0'
