# Parts that many patterns share. (?&name) stands for one.

# Lines that a guess must leave alone.
- term: no-failure
  means: '^(?!.*(?:(?i:error\b|exception\b|fatal|fail(?:s|ed|ure)\b|panic|unable to|could not|couldn.t|cannot|can not|\bcan.t\b|\babort)|CRITICAL|\[ERR\]|what\(\)|Assertion|\[E\]|(?:^|: )[EF](?:\d{4})? ))'
- term: only-a-remark
  means: '^(?!F(?:\d{4})? )(?>.*?(?:Error\b|Exception\b|\b(?:ERROR|FATAL)\b|\berror:|Warning|WARN|\b(?i:warn(?:ing)?|note|hint|tip|if|when)\b|\b(?:INFO|DEBUG?|[Ii]nfo2?|[Dd]ebug)\b|\[[WIV](?:\d{3,4})?[\]: ]|(?:^|: )[WI](?:\d{4})? |(?:^|: )V\d{4} ))(?<!Error|Exception|ERROR|FATAL|error:)'
- term: carried-on
  means: '(?i)fall(?:ing|s)?.?back|\b(?:skipp(?:ed|ing)|ignor(?:ed|ing)|retrying|continuing|PASSED|XFAIL)\b|\b(?:0|no|without) (?:errors|failures?)\b|\b0 failed|\bno error\b|\bfailed(?: count)?: 0\b|will (?:not )?be (?:used|disabled|slow|unavailable)|will not be available|(?:using|switching to|moving it to|running on) (?:the )?CPU|cannot use \S+ backend|, so (?:this|the|it)\b|for better performance|on shutdown|graph, reserving|unavailable_reason|^(?:#|//)(?!.*Error: )|^(?:except|assert|def|raise)\b|\b(?:print|raises|log\w*\.\w+)\('
- term: no-ground-for-a-guess
  means: '(?&no-failure)|(?&only-a-remark)|(?&carried-on)'

# A line that shows no exception, and is a remark, a skipped test or an item of a list, or says how the program goes on.
- term: remark-without-exception
  means: '^(?!.*(?:\wError: |\wException: |!!! |Message:))(?:[#*] |--[a-z]|.*?(?:Warning\b|\bWARN|\[[WI]\]|\b(?:INFO|DEBUG|SKIPPED|PASSED)\b|(?i:\b(?:warn(?:ing)?|note|hint|tip|info|debug)[\]:]|fall(?:ing|s) back|\b(?:skipp(?:ed|ing)|ignoring|continuing)\b|for better performance|[,;.] (?:using|casting|padding|copying|moving|making|loading|running|trying|setting|overriding|disabling)\b)))'
# A line whose first level is below an error's, or that says what is done in place of the thing that failed.
# It matches from the start of the line, so words that follow it narrow it to one message.
- term: in-passing
  means: '^(?:(?>.*?(?:Error\b|Exception\b|\b(?:ERROR|FATAL)\b|\berror:|Warning|\bWARN|\b(?:INFO|DEBUG|SKIPPED)\b))(?<!Error|Exception|ERROR|FATAL|error:)|(?=.*(?i:falling back)))'
# A line that starts at the level DEBUG, or at INFO and shows no exception: a launcher may log its child's output there.
- term: only-for-information
  means: '^(?:[\d\W]+ )?\W?(?:DEBUG\b|INFO\b(?!.*\w(?:Error|Exception): ))'

- term: nvidia-in-sight
  means: '(?i)cuda|\bgpu|nvidia|cudnn|cublas|nccl|vram|tensorrt|\bTRT\b|triton|xformers|flash.att|sageatt|bitsandbytes|cupy|nvml|nvcc|geforce|\brtx|\bsm_?\d\d|compute capab|deepep|nvshmem|torch\.distributed|inductor'
- term: other-vendor-in-sight
  means: '(?i)(?<intel>\bxpu|sycl|oneapi|level.?zero|\bipex|openvino|intel.{0,16}(?:\barc\b|graphics|gpu))|(?<amd>rocm|(?-i:\bHIP\b|\bhip[A-Z])|amd ?gpu|\bgfx\d|miopen|rocblas|\bhsa[_ ])|(?<opencl>opencl|\bocl\b|(?-i:\bcl[A-Z][a-z]+[A-Z]))|(?<vulkan>vulkan)'
- term: other-api
  means: '(?i)XPU|SYCL|ROCm|HIP|HSA|OpenCL|OCL|oneAPI|Level.?Zero|Vulkan|(?:AMD|Intel) GPUs?'
# A GPU, its API or one of its libraries as a word of a sentence, and not as a part of a path or a device's name.
- term: gpu-word
  means: '(?<![/\\\w.-])(?i:cuda|gpus?|nvidia|cudnn|cublas|cufft|cusolver|cusparse|nccl|nvrtc|nvcc|nvml|optix|tensorrt|ptx|rocm|hip|hsa|amdgpu|miopen|rocblas|sycl|xpu|oneapi|level.?zero|opencl)(?![/\\\w-]|[:.]\w)'
# A GPU library's name, without "lib" and its ending.
- term: gpu-library
  means: 'cu(?:da|dnn|blas|fft|rand|solver|sparse|tensor|pti)\w*|nccl|nvinfer|nvidia-ml|nvrtc|amdhip64|(?:hip|roc)(?:blas|fft|rand|solver|sparse)|MIOpen|rccl|hsa-runtime64|sycl|mkl_sycl|ze_loader|OpenCL|clblast|clFFT|vulkan(?:-1)?'
- term: vendor
  means: '(?&other-vendor-in-sight)|(?i:(?<nvidia>cuda|nvidia|cudnn|cublas|nccl|nvcc|tensorrt|triton|geforce|compute capab))|(?i:(?<![a-z])gpu)'
- term: about-the-gpu
  means: '^(?=.*(?&gpu-word)).*?'
- term: cannot
  means: '(?i)can ?not|can.t|could not|couldn.t|unable to|fail(?:ed|s|ure)? to|not able to|did not|didn.t'

# How shells, debuggers and runtimes say that a process used a bad address; and that it did so, or aborted.
- term: segfault
  means: 'SIGSEGV|SIGBUS|[Ss]egmentation (?:[Ff]ault|violation)|segfault at|Segfault encountered|SEGV on|[Ss]ignal:? \(?11\b|Bus error|ACCESS_VIOLATION|[Aa]ccess [Vv]iolation|Exception (?:[Cc]ode: )?0x[cC]0000005'
- term: crashed
  means: '(?&segfault)|SIGABRT|SIGILL|SIGFPE|signal \(?6\b|Aborted|dumped core| in __GI_abort | abort \(libc\.so'

# Where an exception's message starts. ComfyUI and the web interfaces show it without the class.
- term: start-of-exception-text
  means: 'Error: |!!! |Message:\W{1,4}|^'

# An exception that has nothing to do with the GPU. Beside one, a framework's warning about its GPU is not the failure.
- term: everyday-exception
  means: '(?:ModuleNotFound|Import|FileNotFound|FileExists|IsADirectory|NotADirectory|Permission|OS|IO|EOF|Key|Name|UnboundLocal|Syntax|Indentation|Type|Value|Attribute|NotImplemented|ZeroDivision|Recursion|Unicode\w+|HTTP|URL|Connection\w*|JSONDecode|Unpickling|NotFound|InvalidArgument|DataLoss|FailedPrecondition|OutOfRange|flax\.errors\.\w+|jax\.errors\.(?:Tracer|Concret)\w+)Error:|IndexError: (?!list index)|AssertionError: \S|cv2\.error: |FilteredStackTrace: RuntimeError: Invalid argument: |NoSuchFile: |InvalidProtobuf(?:: | +Traceback)|RuntimeError: (?:mat1 and mat2 shapes|Error\(s\) in loading|The size of tensor|a leaf Variable|shape .\[|Expected input batch_size|stack expects)'
- term: failed-for-another-reason
  means: '^(?:[\w.]+\.)?(?&everyday-exception)(?!.*(?:(?i:gpu|cuda|cudnn|cublas|nvidia|tensorrt|xformers|bitsandbytes|cupy|device)|DNN lib|NHWC|NCHW|algorithm worked|''_C''))'
# What a package raises when its search for a compiler or a library goes wrong. Only the stack tells which it was.
- term: failed-probe
  means: '^(?:subprocess\.)?(?:Index|Value|Type|Attribute|Key|Permission|OS|FileNotFound|NotADirectory|UnicodeDecode|CalledProcess)Error: '

# The start of a call's failure in C and C++, before the words of CUDA's message.
- term: cuda-call
  means: '(?:(?i:cuda)(?!/|:\d|-[\d.]+/)|\bcu[A-Z]\w+|GPUassert|GPUEngine|gpuErrchk|GPU (?:kernel )?[Ee]rror|Gpu API call|\.cuh?\b).{0,160}?\b'

# A line of a build that compiles for a GPU.
- term: gpu-build
  means: '\.cuh?\b|\b(?:nvcc|hipcc|icpx|dpcpp|Thrust)\b|-fsycl|/include/(?:sycl|hip)/|/HIP/|\bFindHIP\b|_HOSTDEVICE\b|\b__(?:device|global)__\b'
