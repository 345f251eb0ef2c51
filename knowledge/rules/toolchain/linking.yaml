# Linking a GPU program.

- id: build-gpu-library-missing
  kind: library-missing
  weight: 45
  match:
    - '(?:cannot find|could not find|unable to find library|library not found for|找不到|ne peut (?:pas )?trouver|no se puede encontrar|невозможно найти|impossibile trovare) ?-l(?<library>CUDA::\w+|opencv_dep_\w+|cutil\w*|magma|cuda\w*|cublas\w*|cudnn|cufft|curand|cusparse|cusolver|nccl|npp\w+|cupti|culibos|cutensor\w*|nv(?!(?:me|ram|pair)\b)[\w-]+|OpenCL|amdhip64|hip\w+|roc(?!k)\w+|sycl|ze_loader)\b'
    - '(?:LNK1(?:181|104):?\s|lld-link: error: could not open ).{0,150}?\b(?<library>cuda\w*|cublas\w*|cudnn\w*|cufft|curand|cusparse|cusolver|cutil\w*|npp\w+|nvml|nvToolsExt\w*|nvonnxparser\w*|nvcuvid|nvrtc|nvinfer\w*|OpenCL)\.lib'
    - '(?:No rule to make target|ninja: error:) .\S*/lib(?<library>cu(?:da|blas|dnn|fft|rand|sparse|solver)\w*|nv[\w-]+|nccl\w*)\.(?:so|a)\b'
    - 'could not find native static library .(?<library>cu(?:da|blas|dnn|libos)\w*)'
    - 'warning: lib(?<library>(?:cu|nv|nccl|npp)[\w-]*)\.so[\d.]*, needed by \S+ not found'
    - 'lib(?<library>(?:cu|nv|nccl|npp)\w*)\.so[\d.]*: (?:file not recognized|file format not recognized|error adding symbols: [Ff]ile in wrong format)'
    - 'ld: (?:framework not found |file not found: @rpath/)(?<library>CUDA)\b'
    - '-l(?<library>(?:cu(?:da|blas|dnn|fft|rand|sparse|solver)|nccl|OpenCL)\w*) (?:kann nicht gefunden|が見つかりません)|ld: library .(?<library>cu(?:da|blas|dnn|fft|rand|sparse|solver)\w*). not found'
    - '(?:cannot find|unable to find library) -l(?<library>(?&gpu-library))(?![\w-])'
    - 'LNK1(?:181|104): cannot open (?:input )?file .(?<library>(?&gpu-library))\.lib'
  details:
    - '-l(?<opencv>opencv_dep_)'
    - '\.so[\d.]*: (?<damaged>file (?:format )?not recognized|error adding symbols)'
    - '(?<opencl>-lOpenCL|OpenCL\.lib)'
    - '-l(?<ze>ze_loader)'
  unless_line: 'nvlink warning'
  summary: the linker did not find the library {library}
  cause: It needs the name without a version number, which only development packages have, and it does not read LD_LIBRARY_PATH.
  fixes:
    - '{?ze}install Level Zero''s development package, libze-dev or level-zero-devel'
    - '{?opencl}install ocl-icd-opencl-dev (ocl-icd-devel on Fedora); on Windows, an OpenCL SDK or the CUDA toolkit has OpenCL.lib'
    - install the library's -dev package, or add its folder to LIBRARY_PATH; libcuda.so is in the toolkit's lib64/stubs, and in /usr/lib/wsl/lib on WSL
    - pass -L/usr/local/cuda/lib64, or correct the toolkit's path in the Makefile; a library that another one needs is found through LD_LIBRARY_PATH
    - '{?opencv}configure with -DCUDA_USE_STATIC_CUDA_RUNTIME=OFF'
    - '{?damaged}the file is there, but is cut short or is for another processor: reinstall it, and copy it with `cp -P` so that links stay links'
  sources:
    - https://github.com/apache/mxnet/issues/1385
    - https://github.com/Celebrandil/CudaSift/issues/9
  example:
    - "/usr/bin/ld: cannot find -lOpenCL: No such file or directory"
    - 'LINK : fatal error LNK1181: cannot open input file ''cudart.lib'''
    - '/usr/bin/ld: cannot find -lopencv_dep_cudart'
    - '/usr/bin/ld: warning: libcudart.so.10.1, needed by libmesh.so, not found (try using -rpath or -rpath-link)'
    - '/usr/local/cuda/lib64/libcudnn.so: file not recognized: File truncated'
    - '/usr/bin/ld: no se puede encontrar -lcublas'
    - 'lld-link: error: could not open ''cudart.lib'': no such file or directory'
    - '/usr/bin/ld: -lcudart kann nicht gefunden werden'
    - '/usr/bin/ld: cannot find -lcutensor'
    - 'Error LNK1104 cannot open file ''cudart.lib'''
    - '/usr/bin/ld: cannot find -lrccl: No such file or directory'
  near_miss:
    - "/usr/bin/ld: cannot find -lmesh"
    - '/usr/bin/ld: cannot find -lrocksdb'
    - '/usr/bin/ld: cannot find -lnvram'
    - '/usr/bin/ld: cannot find -lrccl-tests-common'

- id: build-gpu-library-not-linked
  kind: library-missing
  weight: 40
  match:
    - '(?:(?:undefined reference to|Nicht definierter Verweis auf|referencia a) (?:symbol )?[`'']?|error: undefined symbol: |(?:unresolved external symbol|无法解析的外部符号|nicht aufgelöstes externes Symbol|未解決の外部シンボル|référence indéfinie vers «) \W?(?:__imp_)?_?)(?<symbol>(?:cuda|cublas|cudnn|cufft|curand|cusparse|cusolver|cutensor|cupti|nvml|nvrtc|nvtx|nvjpeg|npp[is]?|nccl|hip)[A-Z]\w+|(?:cu|cl|ze)[A-Z][A-Za-z\d]++(?:_v\d|_pt[sd][sz])*+(?![(:<_])|__cuda\w+|__hip\w+|sycl::\w+|magma_\w+|cublas_[sdcz]\w+_\b|createInfer\w+|createNvOnnxParser\w*|initLibNvInferPlugins|NvEncodeAPI\w+|(?:cuvid|nvJitLink|nvPTXCompiler|nvvm)[A-Z]\w+|__nvJitLink\w+|culibos\w+)'
    - '^"_(?<symbol>(?:__cuda|cuda|cublas|cudnn|cufft|curand|cu|cl)[A-Z]\w+)", referenced from'
    - '(?<symbol>(?:cuda|cublas|cudnn|cufft|curand|cu)[A-Z]\w+).未定义的引用'
    - '(?<symbol>libcu\w+\.so)[\d.]*: error adding symbols: DSO missing'
    - 'cudart_static.{0,200}undefined reference to (?:symbol )?.(?<symbol>shm_\w+|dl\w+|clock_gettime|pthread_\w+|sem_\w+)'
  details:
    - '(?<fatbin>__hip_fatbin)'
    - '(?<tensorrt>createInfer|createNvOnnxParser|initLibNvInferPlugins)'
  summary: the link lacks the library that defines {symbol}
  cause: The library is not on the link line, comes before the objects that use it, or is an older release without that function.
  fixes:
    - '{?fatbin}objects that were compiled with -fgpu-rdc must be linked by hipcc, with -fgpu-rdc and --hip-link'
    - put it after the object files (-lcudart, -lcuda, -lamdhip64, -lOpenCL, -lze_loader or -fsycl), from the same release as the headers
    - add the toolkit's lib64 folder with -L, and to LD_LIBRARY_PATH if a shared library needs the symbol; the static runtime also needs -lrt -ldl -lpthread
    - if the function is newer than this toolkit, or was removed from it, build with the CUDA or cuDNN version that the project names
    - '{?tensorrt}for TensorRT, link -lnvinfer, -lnvinfer_plugin and -lnvonnxparser, and give its lib folder with -L'
    - in CMake, link CUDA::cudart, CUDA::cuda_driver or CUDA::cublas from find_package(CUDAToolkit); in Visual Studio, add the .lib to the linker inputs, and build for x64
  sources:
    - https://github.com/AndybnACT/GPU-comcot/issues/4
    - https://github.com/jolibrain/deepdetect/issues/24
  example:
    - "mesh.c:(.text+0x41): undefined reference to `clGetPlatformIDs'"
    - 'a.cpp:(.text+0x41): undefined reference to `nvrtcCompileProgram'''
    - 'a.obj : error LNK2019: 无法解析的外部符号 cudaMalloc'
    - '"___cudaRegisterFatBinary", referenced from:'
    - 'main.cpp:(.text+0x1c): undefined reference to `initLibNvInferPlugins'''
  near_miss:
    - "mesh.c:(.text+0x41): undefined reference to `close_mesh'"
    - 'mesh.cpp:(.text+0x41): undefined reference to `cuPoint::norm()'''

- id: build-gpu-link-incomplete
  kind: library-missing
  confidence: possible
  weight: 24
  match:
    - '(?:undefined reference to [`'']|unresolved external symbol )(?<symbol>[^'' ]+)'
    - 'ld(?:\.\w+)?: cannot find (?<symbol>-l[\w+-]+)'
  requires: 'nvcc|hipcc|-fsycl|tmpxft_|-lcud|\.cu\.o\b|_gpu''|_cuda''|GPU::|::cuda::|::gpu::|\.cu\.obj|__device_stub_|Kokkos::\S*[Cc]uda'
  unless_line: '@+LIB(?:TIFF|FFI)|@+UUID_|-l(?:boost|opencv_(?!cud)|hdf5|proto|glog|gflags)'
  summary: the link of a GPU program lacks {symbol}
  cause: A library is missing from the link line, or objects that were built with and without GPU support are mixed.
  fixes:
    - build again from clean; if it stays, add the library that defines it, after the objects that use it
    - if it is in one of your .cu files, link that object too; nvcc compiles C++, so a caller in C needs extern "C", and a template must be instantiated there
  sources: https://github.com/AlexeyAB/darknet/issues/1757
  example: "blur.c:(.text+0x4c): undefined reference to `blur_gpu'"
  near_miss:
    - "blur.c:(.text+0x4c): undefined reference to `sqrt'"
    - "nvcc -c a.cu\n/usr/bin/ld: libopencv_imgcodecs.so: undefined reference to `TIFFOpen@LIBTIFF_4.0'"

- id: nvcc-device-link
  kind: kernel-build
  match:
    - '(?:fatal *: |^(?=.{28}(?:_Z|cuda|__)))Unresolved extern function ''(?<symbol>[^'']+)'
    - 'nvlink error *: Undefined reference to ''(?<symbol>[^'']+)'
    - '(?:undefined (?:reference to .|symbol: )|unresolved external symbol )(?<symbol>__cudaRegisterLinkedBinary|__fatbinwrap)'
    - '^"?(?<symbol>__cudaRegisterLinkedBinary)_\w+'
  details:
    - 'SM Arch \(''(?<arch>sm_\w+)''\) not found in'
    - '(?<openmp>__omp_offloading_|-fopenmp-targets|-mp=gpu)'
  summary: device code needs `{symbol}`, and it was not linked for the device
  cause: A __device__ function in another file needs separate compilation, and a device link step.
  fixes:
    - '{?openmp}mark the function with `declare target`; one of the C or Fortran runtime, as for I/O, may have no device version'
    - 'an object has no code for {arch}; compile every file and library for the same architectures, from clean'
    - compile every file with -rdc=true and link with nvcc, or add a device link step (`nvcc -dlink`) before another linker; in CMake, set CUDA_SEPARABLE_COMPILATION and CUDA_RESOLVE_DEVICE_SYMBOLS
    - a launch from a kernel also needs -lcudadevrt; give the link the same -arch as the objects, and the library that defines the symbol
  sources:
    - https://github.com/wpybtw/Skywalker/issues/6
    - https://github.com/Kitware/CMake/blob/HEAD/Help/prop_tgt/CUDA_RESOLVE_DEVICE_SYMBOLS.rst
    - https://github.com/NVIDIA/thrust/issues/551
  example:
    - "ptxas fatal   : Unresolved extern function '_Z6weighti'"
    - '"__cudaRegisterLinkedBinary_46_tmpxft_00002c7c_apply_cpp1_ii_a8fbafb0"'
    - 'Unresolved extern function ''_Z5relaxv'''
  near_miss:
    - "ptxas info    : Compiling entry function '_Z5relaxv'"
    - "JIT session error: Unresolved extern function 'printf'\n"

- id: cuda-binary-too-large
  kind: kernel-build
  weight: 40
  match:
    - 'relocation (?:truncated to fit|R_X86_64_\w+ out of range)'
    - 'failed to convert GOTPCREL relocation'
  requires: 'nv_fatbin|nvFatBinSegment|\.cu\.o\b|tmpxft_|libcu\w+_static|nvtx|torch_cuda'
  summary: the program's GPU code is too large to link
  cause: Each architecture adds a copy, and code and data must fit in 2 GB.
  fixes: compile for fewer architectures (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST), pass `-Xfatbin -compress-all`, or link CUDA's libraries dynamically
  sources:
    - https://github.com/apache/mxnet/issues/17045
    - https://github.com/NVIDIA/cutlass/issues/319
  example: "relocation truncated to fit: R_X86_64_PC32 against `.nv_fatbin'"
  near_miss: "relocation truncated to fit: R_X86_64_PC32 against `.bss'"

- id: link-finds-other-cuda-release
  kind: library-conflict
  weight: 44
  match: 'undefined reference to .(?<symbol>\w+)@+(?<library>lib(?:cu|nv|npp)\w*\.so[\d.]*)'
  unless_near: 'needed by \S+ not found'
  summary: a library needs `{symbol}` from {library}, and the copy that the linker found lacks it
  cause: That library was built with a newer CUDA than the one first on the library path, or its CUDA is not on the path at all.
  fixes: put the lib64 folder of that CUDA version first on LD_LIBRARY_PATH and take other toolkits off it, or install the same CUDA version for both
  sources:
    - https://github.com/AlexeyAB/darknet/issues/8558
    - https://github.com/pytorch/pytorch/issues/67897
  example: "/usr/bin/ld: libcusparse.so: undefined reference to `__nvJitLinkAddData_12_1@libnvJitLink.so.12'"
  near_miss: "/usr/bin/ld: libmesh.so: undefined reference to `TIFFOpen@LIBTIFF_4.0'"

- id: link-offload-runtime-missing
  kind: library-missing
  weight: 42
  match: '(?:undefined reference to .?|undefined symbol: )(?<symbol>__pgi_uacc_\w+|__nvomp_\w+|pgf90_dev_\w+|acc_(?:[gs]et_(?:num_dev|device|cuda|property)\w*|init_?\b|is_present\w*|deviceptr)|GOACC_\w+|GOMP_(?:offload|target)_\w+|__tgt_\w+|__kmpc_\w*target\w*)'
  summary: the link lacks the offload runtime that defines {symbol}
  cause: The files were compiled for OpenACC or OpenMP offload, and were linked without that option, or by another compiler.
  fixes: link with the same compiler and flags (-acc, -cuda, -mp=gpu, -fopenacc, -fopenmp --offload-arch), and with that compiler's own runtime libraries
  sources: https://github.com/OpenACC/openacc-best-practices-guide/issues/17
  example: "a.c:(.text+0x287): undefined reference to `GOACC_parallel_keyed'"
  near_miss: "a.c:(.text+0x287): undefined reference to `acc_total'"

- id: link-cuda-objects-clash
  kind: kernel-build
  weight: 34
  match:
    - '(?:\.cu\.o|tmpxft_|_link\.o).{0,300}?(?<problem>recompile with -fPIC|multiple definition of \S+|generated with LTO version)'
    - 'symbol .(?<problem>fatbinData). is already defined'
    - 'nvlink (?:error|fatal) *: (?<problem>Multiple definition of \S+|Could not open input file \S+)'
    - '\.cu\.obj.{0,60}LNK2038: (?<problem>mismatch detected for \S+)'
    - 'undefined reference to .(?<problem>fatbinData)'
    - 'nvlink fatal *: (?<problem>Could not find fatbin in \S+|elfLink .+)'
  summary: "CUDA object files cannot be linked: {problem}"
  cause: They were compiled with other options than the rest of the program, or a header defines a function in each of them.
  fixes:
    - build again from clean; for a shared library, compile with `-Xcompiler -fPIC`; turn link-time optimisation (-flto) off for CUDA files
    - mark a function that is defined in a header inline or static, and do not include .cu files
    - if nvlink cannot open libpthread.a, librt.a or libdl.a, upgrade the CUDA toolkit
    - with Visual Studio, give nvcc and cl.exe the same runtime (/MD or /MT)
  sources:
    - https://github.com/Kitware/CMake/blob/HEAD/Modules/Compiler/NVIDIA.cmake
    - https://github.com/davidrohr/hpl-gpu/issues/2
    - https://github.com/nezix/QuickSES/issues/1
  example: "/usr/bin/ld: a.cu.o: relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"
  near_miss: "/usr/bin/ld: a.c.o: relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"

- id: link-uses-older-glibc
  kind: library-conflict
  weight: 43
  match: '(?<library>lib(?:cu(?!file)|nv|nccl|npp)\w*\.so)[\d.]*: undefined reference to .\w+@+GLIBC_[\d.]+'
  summary: the linker's C library lacks something that {library} needs
  cause: The linker looks in an older sysroot than the system's, as conda's does, or the system is too old for this CUDA.
  fixes:
    - link with the system's compiler and linker, outside conda, or install a newer sysroot_linux-64 in the environment
    - on an old distribution, use an older CUDA toolkit or a container
  sources: https://github.com/bminor/glibc/blob/HEAD/math/Versions
  example: "/usr/local/cuda/lib64/libcublas.so: undefined reference to `log2f@GLIBC_2.27'"
  near_miss: "/usr/lib/libmesh.so: undefined reference to `log2f@GLIBC_2.27'"

- id: deepspeed-probes-for-cufile
  role: harmless
  match:
    - 'compiler_compat/ld: \S*libcufile\.so: undefined reference'
    - 'compiler_compat/ld: warning: \S+ needed by \S*libcufile\.so, not found'
    - 'ld: cannot find -l(?:aio|cufile)\b'
  requires: '(?i)deepspeed|ds_accelerator|compiler_compat/ld'
  summary: a test link for DeepSpeed's optional file I/O failed
  cause: On import it links a small program against libaio and libcufile. Only offloading to NVMe needs them.
  fixes: to offload to NVMe, install libaio-dev and link with the system's linker in place of conda's
  sources: https://github.com/deepspeedai/DeepSpeed/blob/HEAD/op_builder/gds.py
  example: "/opt/conda/compiler_compat/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `std::runtime_error::~runtime_error()@GLIBCXX_3.4'"
  near_miss: "/usr/bin/ld: /usr/local/cuda/lib64/libcufile.so: undefined reference to `dlopen'"

- id: link-opencl-too-old
  kind: library-conflict
  weight: 42
  match: '(?:undefined reference to (?:symbol )?.|unresolved external symbol (?:__imp_)?_?|^"_)(?<symbol>cl(?:CreateCommandQueueWithProperties|CreateProgramWithIL|CreateSamplerWithProperties|CreateBufferWithProperties|SVM(?:Alloc|Free)|EnqueueSVM\w+|SetKernelArgSVMPointer|CloneKernel|CreatePipe))\b'
  unless: '(?:undefined reference to (?:symbol )?.|unresolved external symbol (?:__imp_)?_?|^"_)cl(?:GetPlatformIDs|GetDeviceIDs|CreateContext|BuildProgram|CreateKernel|ReleaseContext)\b'
  summary: the OpenCL library lacks `{symbol}`, which came with OpenCL 2.0 or later
  cause: The headers are newer than the library. Old CUDA toolkits and macOS have OpenCL 1.2. If -lOpenCL were missing, the older calls would be undefined too.
  fixes:
    - link with a newer ICD loader (ocl-icd-opencl-dev), ahead of the libOpenCL in the CUDA toolkit
    - or build for 1.2 with -DCL_TARGET_OPENCL_VERSION=120 -DCL_HPP_TARGET_OPENCL_VERSION=120, and use the calls of that version
  sources:
    - https://github.com/pocl/pocl/issues/1341
    - https://github.com/kenba/opencl3/issues/67
  example: 'mesh.c:36: undefined reference to `clCreateProgramWithIL'''
  near_miss: "mesh.c:30: undefined reference to `clGetPlatformIDs'\nmesh.c:36: undefined reference to `clCreateProgramWithIL'"

- id: device-objects-for-other-arch
  kind: arch-mismatch
  weight: 45
  match:
    - 'Input file .{1,300} arch does not match target \W?(?:sm|compute|lto)_'
    - 'with \.target .sm_\w+. cannot be compiled (?:to future|for) architecture'
    - 'elfLink (?:cubin arch|error cubin) not compatible'
  summary: device code for one GPU architecture was assembled or linked for another
  cause: Objects link only for their own architecture, and code for a target such as sm_90a runs on no later GPU.
  fixes:
    - give every compile and the link the same -arch, and build from clean
    - for a newer GPU, use a release of the project that supports it, or turn off the kernels of the older one
  sources: https://pypi.org/project/nvidia-cuda-nvcc/
  example: 'ptxas fatal   : Program with .target ''sm_90a'' cannot be compiled to future architecture'
  near_miss:
    - 'ptxas info    : Compiling entry function ''relax'' for ''sm_90a'''
    - "lld: Input file a.o arch does not match target x86_64\nlink failed"
