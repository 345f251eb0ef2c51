# Crashes of unknown cause, by the layer that the stack ends in.

- id: crash-under-sycl-batch
  kind: use-after-free
  weight: 70
  top_frame: '^NEO::(?:BufferObject|Drm\w+|CommandStreamReceiver)\b|^L0::CommandQueue'
  frames:
    - 'L0::CommandQueue\w*(?:<.*>)?::executeCommandLists'
    - '(?:ur_queue_handle\w*|_pi_queue)::executeCommandList\b'
    - 'oneapi_support|onemkl[A-Z]|oneAPI(?:\.jl)?/'
  summary: a buffer was freed while a oneMKL call that uses it still waited in SYCL's batch
  cause: >-
    SYCL collects launches and submits them to Level Zero later. oneAPI.jl did not wait for them, so Julia's
    collector freed an array of one. The driver crashed on it when the batch was submitted; the call on the
    stack only filled the batch.
  fixes:
    - "turn batching off in the shell, before Julia starts: export SYCL_PI_LEVEL_ZERO_BATCH_SIZE=1 UR_L0_BATCH_SIZE=1"
    - update oneAPI.jl; its releases since August 2025 wait for each oneMKL call
  symptoms:
    - Flux training segfaults on an Intel GPU with oneAPI.jl, and a smaller batch size helps
  sources:
    - https://github.com/JuliaGPU/oneAPI.jl/issues/445
    - https://github.com/intel/llvm/issues/6241
  example: |
    [4711] signal 11 (1): Segmentation fault
    _ZN3NEO12BufferObject4execEv at /opt/jl/lib/libze_intel_gpu.so.1 (unknown line)
    _ZN2L014CommandQueueHwIL14GFXCORE_FAMILY18EE19executeCommandListsEv at /opt/jl/lib/libze_intel_gpu.so.1 (unknown line)
    _ZN25ur_queue_handle_legacy_t_18executeCommandListEv at /opt/jl/lib/libur_adapter_level_zero.so.0 (unknown line)
    onemklDgemv at /home/user/.julia/packages/oneAPI/aB3dE/lib/support/liboneapi_support.jl:210
    step! at /home/user/fit.jl:12
  near_miss: |
    [4711] signal 11 (1): Segmentation fault
    _ZN3NEO12BufferObject4execEv at /opt/jl/lib/libze_intel_gpu.so.1 (unknown line)
    _ZN2L014CommandQueueHwIL14GFXCORE_FAMILY18EE19executeCommandListsEv at /opt/jl/lib/libze_intel_gpu.so.1 (unknown line)
    execute! at /home/user/.julia/packages/oneAPI/aB3dE/lib/level-zero/cmdlist.jl:50

- id: sycl-batch-never-submitted
  kind: missing-sync
  match: '(?i)(?:returns?|returned|gives?|get|got|all) zeros|(?:wrong|invalid|incorrect) results?'
  requires:
    - 'oneAPI\.jl|using .*oneAPI|oneArray'
    - '(?i)mul!|gem[mv]|matrix.{0,12}multipl'
  replaces: crash-of-unknown-place
  summary: a result was read while the oneMKL call that makes it still waited in SYCL's batch
  cause: >-
    oneAPI.jl lends its Level Zero queue to SYCL, which collects launches before it submits them. Waiting on the
    queue does not wait for those, so the copy reads zeros or old values.
  fixes:
    - "turn batching off in the shell, before Julia starts: export SYCL_PI_LEVEL_ZERO_BATCH_SIZE=1 UR_L0_BATCH_SIZE=1"
    - update oneAPI.jl; its releases since August 2025 wait for each oneMKL call
  symptoms:
    - oneAPI.jl mul! is right the first time, and returns zeros on later calls
    - matrix multiplication on an Intel GPU in Julia gives wrong results on the second invocation
  sources: https://github.com/JuliaGPU/oneAPI.jl/issues/445
  example: With oneAPI.jl, my gemm is right once, and after that I get zeros.
  near_miss: With CUDA.jl, my gemm is right once, and after that I get zeros.

- id: crash-only-in-matlab-desktop
  kind: stack-overflow
  confidence: possible
  match: '(?i)(?:crash|segfault).{0,80}\b(?:IDE|desktop)\b|\b(?:IDE|desktop)\b.{0,80}(?:crash|segfault)'
  requires: ['MATLAB', 'CUDA', '(?i)command.line|-batch|-nodesktop']
  replaces: crash-of-unknown-place
  summary: a CUDA library crashes MATLAB's desktop at the first kernel launch, but works from the command line
  cause: >-
    No cause has been confirmed. The desktop differs from the command line in the thread that calls your library,
    whose stack may be too small for the driver to load a kernel, and in the libraries that are already loaded.
  fixes:
    - "watch both, and compare them: `gpuwhy run --record bad.gwr -- matlab -desktop`, the same with -batch into good.gwr, then `gpuwhy diff good.gwr bad.gwr`"
    - make the CUDA calls on a thread of your own with a stack of 8 MiB, or run the library out of process with mexhost
    - meanwhile, run the script with `matlab -batch`
  symptoms:
    - a CUDA shared library crashes MATLAB with a segfault on a kernel call, only in the IDE
  sources: https://ww2.mathworks.cn/matlabcentral/answers/691230-linux-cuda-based-shared-library-crashes-matlab-with-segfault-on-kernel-call
  example: My CUDA library works with -batch, but MATLAB's desktop crashes at the first launch.
  near_miss: My CUDA library crashes MATLAB, also with -batch.

- id: crash-in-gpu-driver
  kind: driver-crash
  weight: 15
  top_frame: '(?<library>\b(?:libcuda\.so|libnvidia-|nvcuda|libze_|ze_intel_gpu|libigdrcl|igdrcl|libigc\.|libigdgmm|libigdfcl|libamdhip|amdhip64|libhsa-runtime|libamdocl|libpocl|libOpenCL|libMesaOpenCL|libRusticl|libintelocl|Apple\w+(?:GL|MTL)Driver|AMDRadeon\w+(?:GL|MTL)Driver|AGXMetal)[\w.+-]*)$|^(?:NEO|L0|IGC|vISA|rocr)::|/(?<library>intel-graphics-compiler|compute-runtime(?=[\w.+-]*/(?:shared|opencl|level_zero|runtime|core)/)|ROCR-Runtime)[\w.+-]*/'
  requires: (?&crashed)
  summary:
    - the process crashed inside the GPU driver, in {library}
    - the process crashed inside the GPU driver
  cause: >-
    The log does not say why. A driver trusts what it is given, so a null or destroyed handle, a freed buffer or
    an overwritten heap is more often the cause than a bug of its own.
  fixes:
    - run the program as `gpuwhy run -- COMMAND`, which checks every handle and argument given to the driver
    - if that finds nothing, check with `gpuwhy doctor` that the driver's parts match, and update the driver
  symptoms:
    - segfault inside the GPU driver
  sources: https://github.com/JuliaGPU/oneAPI.jl/issues/177
  example:
    - &in_driver |
      Thread 1 "solver" received signal SIGSEGV, Segmentation fault.
      #0  0x00007ffff5c1a2b4 in ?? () from /usr/lib/x86_64-linux-gnu/libcuda.so.1
      #1  0x0000555555555301 in main () at solver.cu:41
    - "[8] signal (6.-6): Aborted\nabort at /lib/libc.so.6 (unknown line)\nverify at /src/intel-graphics-compiler/visa/G4_Verifier.cpp:62"
    - "Segmentation fault: 11\nframe #0: 0x00001234003c3d79 AppleIntelKBLGraphicsGLDriver`gldBuildComputeProgram + 84"
    - "#0  0x00007034a185c668 raise (libc.so.6 + 0x3e668)\n#1  0x00007034a18444b8 abort (libc.so.6 + 0x264b8)\n#2  0x000070337de870a7 n/a (libze_intel_gpu.so.1 + 0x870a7)\n#3  0x0000555555555401 main (solver + 0x1401)"
  near_miss:
    - &in_host |
      Thread 1 "solver" received signal SIGSEGV, Segmentation fault.
      #0  0x0000555555555301 in fill (field=0x0) at solver.cu:12
      #1  0x0000555555555401 in main () at solver.cu:41
    - "Process 12 (solver) of user 1000 dumped core.\nStack trace of thread 12:\n#0  0x0000555555555301 fill (solver + 0x1301)\n#1  0x0000555555555401 main (solver + 0x1401)\n\nStack trace of thread 13:\n#0  0x00007ffff7d1a2b4 __poll (libc.so.6 + 0x11a2b4)\n#1  0x00007ffff5c1a2b4 n/a (libcuda.so.1 + 0x21a2b4)"
    - "Thread 1 received signal SIGSEGV, Segmentation fault.\n#0  0x0000555 in run () at /src/edge/compute-runtime/src/vm.c:4\n#1  0x0000556 in main () at /src/edge/compute-runtime/src/main.c:9"

- id: crash-in-gpu-library
  kind: driver-crash
  weight: 14
  top_frame: '(?<library>\blib(?:cudart|cublas|cudnn|cufft|cusolver|cusparse|curand|cupti|cutensor|nvJitLink|nvrtc|nccl|rccl|nvinfer|sycl|ur_|pi_|mkl_sycl|ccl\.|openvino_intel_gpu|intel-ext-pt-gpu|onnxruntime_providers_(?:cuda|tensorrt|rocm)|rocblas|rocsolver|rocfft|amd_comgr|hipblas|MIOpen|torch_cuda|torch_hip|torch_xpu|c10_cuda|ggml-cuda|ggml-sycl|ggml-hip)[\w.+-]*)$'
  requires: '(?&segfault)| in malloc_printerr |__glibcxx_assert_fail'
  summary: the process crashed inside {library}
  cause: The log does not say why. The library may have been given a bad pointer, or parts of two releases may be loaded together.
  fixes:
    - run the program as `gpuwhy run -- COMMAND`, which checks the pointers that reach the GPU
    - check with `gpuwhy doctor` that one version of the library is loaded, and that it matches the driver
    - if the code is not yours, update the library and the framework that calls it
  sources: https://github.com/JuliaGPU/oneAPI.jl/issues/177
  example:
    - |
      Caught signal 11 (Segmentation fault)
      /lib/x86_64-linux-gnu/libc.so.6(+0x42520)[0x7f1c2a042520]
      /opt/cuda/lib64/libcufft.so.11(+0x1a2b4)[0x7f1c2b01a2b4]
      ./solver(main+0x41)[0x555555555301]
    - "#0  0x00007f01 in __libc_message (action=1) at libc_fatal.c:155\n#1  0x00007f02 in malloc_printerr (str=0x7f) at malloc.c:5664\n#2  0x00007f03 in _int_free (av=0x7f) at malloc.c:4588\n#3  0x00007f04 in cuptiFinalize () from /opt/libcupti.so.12"
    - "[7] signal 6 (-6): Aborted\nabort at /lib64/libc.so.6 (unknown line)\n_ZSt21__glibcxx_assert_failPKciS0_S0_ at /lib64/libstdc++.so.6 (unknown line)\n_ZN6miopen4FindEv at /usr/lib64/libMIOpen.so.1 (unknown line)\nstep! at /home/user/fit.jl:12"
  near_miss: *in_driver

- id: crash-in-host-code
  kind: host-crash
  weight: 12
  top_frame: '^(?<function>[A-Za-z_].*) at (?!.*\.py$)(?<where>.+)'
  requires: 'SIGSEGV|SIGBUS|[Ss]egmentation (?:[Ff]ault|violation)|AddressSanitizer: |signal \(?11\b|Signal: 11 |Segfault encountered'
  unless: 'Segmentation fault from GPU|Switching to AMDGPU Thread'
  summary: the process crashed in `{function}`, outside the GPU's libraries
  cause: The stack ends in ordinary host code. Reading device memory from the host crashes in this way too.
  fixes:
    - look at the pointers that `{function}` uses; build with -fsanitize=address to find where a bad one came from
    - run the program as `gpuwhy run -- COMMAND`, which says if the address is device memory
  sources: https://man7.org/linux/man-pages/man7/signal.7.html
  example: *in_host
  near_miss: *in_driver

- id: crash-of-unknown-place
  kind: host-crash
  confidence: possible
  weight: 8
  match:
    - '[Ss]egmentation (?:[Ff]ault|violation)(?! from GPU)'
    - '\bSIGSEGV\b'
    - 'Windows fatal exception: access violation'
    - '^Bus error|Bus error +\(core dumped\)'
    - '段错误|Speicherzugriffsfehler|Erreur de segmentation|Violación de segmento|Falha de segmentação|Ошибка сегментирования|Errore di segmentazione'
    - 'exit(?:ed with)? (?:code|status) 139\b'
    - 'received signal SIGBUS'
    - '! Segfault encountered !|^Exception code: 0xc0000005|Signal: 11 \(SEGV\)'
  unless_line: '(?i)\b(?:no|without|if you \w+|install\w*|handler|handle) .{0,20}(?:segmentation|SIGSEGV)|fault handler (?:is )?(?:install|regist|enabl)|sigaction\(SIGSEGV|SIGSEGV: (?:\[|SIG_|javaSignal|crash_handler)'
  summary: the process crashed, and the log does not show where or why
  cause: It touched memory that it does not own. That may be in your code or in a GPU library.
  fixes:
    - run the program as `gpuwhy run -- COMMAND`, which captures the stack and holds the address against the GPU's memory
    - if it happens on import or at the first use of the GPU, update the GPU driver, and reinstall the framework and its libraries in matching versions in a fresh environment
  sources: https://man7.org/linux/man-pages/man7/signal.7.html
  example:
    - "Segmentation fault (core dumped)"
    - '段错误 (核心已转储)'
    - 'torch.multiprocessing.spawn.ProcessExitedException: process 0 terminated with signal SIGSEGV'
    - '!!!!!!! Segfault encountered !!!!!!!'
  near_miss:
    - "installed a handler for SIGSEGV"
    - 'rt_sigaction(SIGSEGV, NULL, {sa_handler=SIG_DFL}, 8) = 0'

- id: debugger-stopped-in-gpu-driver
  kind: driver-crash
  weight: 13
  match:
    - '^0x[0-9a-f]+ in .* from \S*/(?<library>lib(?:cuda\.so|nvidia-|amdhip|hsa-runtime|ze_|igdrcl|OpenCL)[\w.+-]*)'
    - '^0x[0-9a-f]+ in (?<library>NEO|L0|IGC|rocr|hip_impl|hip|amd|roc)::'
    - '^0x[0-9a-f]+ in (?:cl::)?(?<library>sycl)::(?:_V1::)?detail::'
  near: 'received signal SIG(?:SEGV|BUS|ABRT|FPE|ILL)'
  summary: the process crashed inside the GPU driver, in {library}
  cause: The log has no stack. A null or destroyed handle, or a freed buffer, is more often the cause than a bug of the driver.
  fixes: run the program as `gpuwhy run -- COMMAND`, which checks every handle given to the driver; if that finds nothing, update the driver
  sources: https://github.com/numba/numba/issues/4954
  example:
    - "Program received signal SIGSEGV, Segmentation fault.\n0x00007fffdba8de67 in ?? () from /lib64/libcuda.so"
    - "Thread 6 \"solver\" received signal SIGFPE, Arithmetic exception.\n0x00007fff82558db8 in hip_impl::ihipOccupancy(int*) (a=0x1,"
  near_miss: "Program received signal SIGINT, Interrupt.\n0x00007fffdba8de67 in ?? () from /lib64/libcuda.so"

- id: windows-crash-in-gpu-module
  kind: driver-crash
  weight: 15
  match:
    - '^Module +: (?<library>(?:nvcuda|nvoglv|nvoptix|nvrtum|nvgpucomp|nvptxJitCompiler|amdhip|atio6axx|ze_intel_gpu|igc)\w*\.dll)'
    - '(?:Unhandled exception|Exception thrown) at \w+ \((?<library>(?:nvoglv|nvwgf2um|nvoptix|cudart|cublas|cudnn|cufft|cusparse|cusolver|nvinfer)\w*\.dll)\)'
  near: '(?i)access.violation|Unhandled exception|EXCEPTION_'
  summary: the process crashed inside {library}
  cause: The log does not say why. It may have been given a bad pointer or handle, or the driver has a bug.
  fixes:
    - update the GPU driver, with a clean install, and undo any overclock
    - in your own code, check the pointers and sizes given to the last call, and that the DLL is of the release that you built with
  sources: https://learn.microsoft.com/en-us/openspecs/windows_protocols/ms-erref/596a1078-e883-4972-9bbc-49e60bebca55
  example:
    - "Error   : EXCEPTION_ACCESS_VIOLATION\nModule  : nvcuda64.dll"
    - 'Unhandled exception at 0x00007FFD (cudart64_110.dll) in solver.exe: 0xC0000005: Access violation reading location 0x0'
  near_miss: "Error   : EXCEPTION_ACCESS_VIOLATION\nModule  : solver.exe"

- id: windows-old-cxx-runtime
  kind: library-conflict
  confidence: possible
  weight: 30
  match: '(?i)(?:^0x[0-9a-f]+ in _(?:Thrd|Mtx)_\w+ \(\) from \S*|Faulting module name: )msvcp140\.dll'
  summary: the process crashed in msvcp140.dll, which is probably older than the compiler
  cause: Since Visual Studio 17.10, std::mutex crashes with an older copy of the C++ runtime.
  fixes: install the current Visual C++ redistributable, and remove old copies of msvcp140.dll from the program's and Python's folders
  sources: https://github.com/ggml-org/llama.cpp/issues/9540
  example: '0x00007ffb37e53020 in _Thrd_yield () from C:\WINDOWS\SYSTEM32\msvcp140.dll'
  near_miss: 'Loaded C:\WINDOWS\SYSTEM32\msvcp140.dll'

- id: go-crash-in-gpu-call
  kind: driver-crash
  confidence: possible
  weight: 13
  match: '\._Cfunc_(?<call>(?:cuda|cu|nvml|hip|rsmi_|cl|zes?)(?:(?<=_)|[A-Z])\w+)\('
  near: '^runtime\.cgocall\('
  requires: 'unexpected signal during runtime execution|signal arrived during (?:cgo|external code) execution'
  unless_line: 'EventSetWait'
  summary: a Go program crashed inside {call}
  cause: The stack ends where Go calls C. The call was given a bad handle, or the driver's parts do not match.
  fixes:
    - check with `gpuwhy doctor` that the driver works and that its parts match; update or reinstall it, and reboot
    - run the program as `gpuwhy run -- COMMAND`, which checks the handles given to the driver
  sources: https://github.com/NVIDIA/nvidia-docker/issues/403
  example: "SIGSEGV: segmentation violation\nsignal arrived during cgo execution\nruntime.cgocall(0x7101, 0xc820)\nmain._Cfunc_cudaGetDeviceCount(0xc800)"
  near_miss:
    - "SIGSEGV: segmentation violation\nsignal arrived during cgo execution\nruntime.cgocall(0x7101, 0xc820)\nmain._Cfunc_close_archive(0xc800)"
    - "SIGSEGV: segmentation violation\nsignal arrived during cgo execution\nruntime.cgocall(0x7101, 0xc820)\nmain._Cfunc_sqlite3_step(0xc800)\nruntime.cgocall(0x7101, 0xc820)\nnvml._Cfunc_nvmlEventSetWait(0xc800)"

- id: crash-in-gpu-call
  kind: driver-crash
  confidence: possible
  weight: 13
  requires: 'Fatal Python error: (?:Segmentation|Bus)|Windows fatal exception: access|SIGSEGV.{0,20}received|Caught signal 11|Segfault encountered'
  top_frame:
    - '^(?<call>(?:cu(?:da|blas|dnn|fft|solver|sparse)?|hip|nccl|nvml|nvrtc|ze)[A-Z]\w+|cl(?:Create|Enqueue|Build|Get|Set|Finish|Release)\w*) at (?:\S+\.py)?$'
    - '^(?<call>\w+) at \S*[/\\](?:cudadrv[/\\]driver|torch[/\\](?:cuda|xpu)[/\\](?:__init__|graphs|streams)|triton[/\\]backends[/\\]\w+[/\\]driver|pynvml|pyopencl[/\\]__init__)\.py$'
  summary: the process crashed under `{call}`, a call into the GPU's libraries
  cause: The stack does not show the library. The call was given a bad handle or pointer, or the package does not fit the driver.
  fixes:
    - run the program as `gpuwhy run -- COMMAND`, which captures the native stack and checks the call
    - update the package that makes the call, and the GPU driver; if it began with an update of one, go back to the previous version
  sources:
    - https://github.com/vllm-project/vllm/issues/6783
    - https://github.com/numba/numba/issues/10188
  example: "Fatal Python error: Segmentation fault\nCurrent thread 0x7f (most recent call first):\n  File \"/v/comm/wrapper.py\", line 257 in ncclAllReduce"
  near_miss: "Fatal Python error: Segmentation fault\nCurrent thread 0x7f (most recent call first):\n  File \"/v/comm/wrapper.py\", line 257 in cutEdges"
