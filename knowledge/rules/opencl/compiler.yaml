# OpenCL kernels that the driver does not compile.

- id: opencl-no-fp64
  kind: unsupported-feature
  weight: 55
  match:
    - 'use of (?:type ''double\d*''|declaration .*).* requires cl_khr_fp64'
    - 'error: .*(?:unsupported|unknown) OpenCL extension ''cl_khr_fp(?:64|16)'''
    - 'error: .*type ''half\d*'' .*(?:requires cl_khr_fp16|is not allowed)'
    - '(?:This device|Selected (?:GPU|device)) does not support double precision'
    - '(?i)double[ -]precision (?:is |floating point )?not supported (?:for|by|on) (?:this|your|the) (?:OpenCL )?device'
    - '(?i)(?:device|GPU) (?:does not|doesn.t) support (?:the )?(?:cl_khr_fp64|cl_khr_fp16)'
    - '(?:BLAS error|CLBlast).{0,30}(?:-204[45]\b|No(?:Half|Double)Precision)'
    - 'error: OpenCL extension ''cl_khr_fp(?:64|16)'' is (?:un|not )supported'
    - 'error: (?:loading directly from|assigning directly to) pointer to type ''[^'']*half'''
    - '\.cl", line \d+: error: identifier "double\d*" is undefined'
    - 'ocl::double_precision_not_provided_error'
    - 'FP64 required but not supported|\bCLFFT_DEVICE_NO_DOUBLE\b(?!,)|TornadoDeviceFP(?:64|16)NotSupported|Half precision floats not supported for this device'
    - 'direct use of type "half" requires OpenCL'
    - 'Reason: unsupported use of half value'
  unless_line: '(?&opencl-source-line)'
  summary: the kernel uses double or half precision, which this device does not offer, or which it has not enabled
  cause: Both are optional in OpenCL, and on old versions they must be enabled.
  fixes:
    - "use single precision (float, Float32); or, if `clinfo` lists the extension, add #pragma OPENCL EXTENSION cl_khr_fp64 : enable (or cl_khr_fp16)"
    - 'without cl_khr_fp16, read and write half values with vload_half and vstore_half'
  sources:
    - https://github.com/intel/compute-runtime/blob/HEAD/opencl/doc/FAQ.md
    - https://github.com/arrayfire/arrayfire-ml/issues/23
    - https://github.com/Syncleus/aparapi
  example:
    - "1:3:5: error: use of type 'double' requires cl_khr_fp64 support"
    - 'ArrayFire Exception(401): Double precision not supported for this device'
    - '2:8:26: error: OpenCL extension ''cl_khr_fp64'' is unsupported'
    - '1:4:9: error: loading directly from pointer to type ''__global half'' is not allowed'
    - '"/tmp/OCL7.cl", line 3: error: identifier "double2" is undefined'
    - 'terminate called after throwing an instance of ''viennacl::ocl::double_precision_not_provided_error'''
    - 'WARNING: Device failed for Main$1: FP64 required but not supported'
    - 'ArrayFire Exception (Half precision floats not supported for this device:403):'
    - '"/tmp/k.cl", line 1: error: direct use of type "half" requires OpenCL'
    - 'Reason: unsupported use of half value'
  near_miss:
    - "Device Extensions: cl_khr_fp64"
    - 'import uk.ac.manchester.tornado.api.exceptions.TornadoDeviceFP64NotSupported;'
    - 'case CLFFT_DEVICE_NO_DOUBLE:'

- id: opencl-kernel-error
  kind: kernel-build
  weight: 33
  match:
    - '(?:<kernel>|<source>|<program source>|<stdin>|program_source|\.cl|/CompileSource):(?<at>\d+):\d+: (?:fatal )?error: (?<problem>.+)'
    - 'Device #\d+: Kernel (?<problem>\S+) build failed'
    - '\.cl", line (?<at>\d+): (?:catastrophic )?error:(?: (?<problem>.+)|$)'
    - 'error: \S+\.cl:(?<at>\d+):\d+(?: <[^>]*>)?: (?<problem>.+)'
    - '^\d:(?<at>\d+):\d+: error: (?<problem>(?:use of|expected|unknown type|no matching|implicit|call to|invalid|redefinition|cannot initialize).+)'
    - '(?<problem>Cannot find symbol \S+ in kernel library)'
    - '(?<problem>Frontend phase failed compilation)'
    - '<unknown>:0:0: in function \S+ .*: (?<problem>unsupported .+)'
    - 'OpenCL compiler error/warning: .{0,20}error ?: (?<problem>.+)'
    - '(?<problem>kernel referenced an external function \w+)'
    - '(?<problem>Error returned by cvms_element_build_from_source)'
    - '(?<problem>Failed to compile (?:opencl )?source) \(from CL|Error: (?<problem>Compiling CL to IR)'
    - 'Error: (?<problem>HSAIL doesn''t support OpenCL extension \w+)'
    - 'fatal error: (?<problem>''[\w/.-]+\.cl'' file not found)'
    - 'ViennaCL: FATAL ERROR: (?<problem>Could not find kernel ''\w+'')'
    - '(?<problem>Tuner failed to find working configuration)'
    - '<getWGsizes:\d+: (?<problem>(?:create kernel|build program) : error -\d+)'
    - '(?<problem>Split kernel error: failed to load kernel\w*)'
    - '(?<problem>front end compiler failed build)'
    - '^[1-9]?:(?<at>\d+):\d+: (?:fatal )?error: (?<problem>.*(?:address space|OpenCL|kernel (?:function|param)|file not found|undeclared|conflicting types|incompatible type|ambiguous).*)'
    - 'error: (?<problem>.*(?:must reside in (?:the )?(?:''__global''|constant address|global or constant)|variables in the (?:local|constant) address space).*)'
    - 'BC-src-code:(?<at>\d+):\d+: (?:fatal )?error: (?<problem>.+)'
    - '(?<problem>Compiler frontend failed) \(error code'
    - 'Error: (?<problem>Creating the executable failed)|(?<problem>BRIG finalization to ISA failed|calclCompile failed|^SC failed\. No reason given)'
    - '(?<problem>CVMS_ERROR_COMPILER_FAILURE|^Compile Server Error)'
    - '(?<problem>unsupported initializer for address space)'
  unless_line: '^<stdin>|\.metal:'
  unless_near: '^Compiler returned: |^<source>:\d+:\d+: .*(?:std::|template|constexpr|lambda)'
  details: '(?<include>''[\w/.-]+\.(?:cl|h)'' file not found)'
  summary: "an OpenCL kernel does not compile: {problem}"
  cause: Kernels are compiled by the GPU's driver when the program runs, and drivers differ in what they accept.
  fixes:
    - '{?include}run the program from its own folder, or pass the include folder as -I with an absolute path that has no spaces or quotes'
    - correct the first error of the build log; if the kernel is not yours, update the program and the OpenCL driver, or choose another platform
    - 'Mesa''s Clover, Beignet and old PoCL lack much of the language: use the GPU maker''s driver, and delete the program''s cached kernels'
  sources:
    - https://github.com/s-u/OpenCL/issues/9
    - https://github.com/BVLC/caffe/issues/5804
    - https://github.com/ROCm/legacy-rocm-build/issues/995
    - https://github.com/Oblomov/clinfo/issues/74
  example:
    - "<kernel>:12:5: error: use of undeclared identifier 'stride'"
    - '<unknown>:0:0: in function relax void (float addrspace(1)*): unsupported call to function mem_fence'
    - 'ViennaCL: FATAL ERROR: Could not find kernel ''fill_float'' from program '''''
    - 'Split kernel error: failed to load kernel_path_init'
    - '3:1:10: fatal error: ''mesh.h'' file not found'
    - 'error: program scope variable must reside in constant address space'
    - 'BC-src-code:7:3: error: unknown type name ''real'''
    - 'error: Compiler frontend failed (error code 61)'
    - 'Error: BRIG finalization to ISA failed.'
    - 'CVMS_ERROR_COMPILER_FAILURE: the compiler has crashed'
    - 'unsupported initializer for address space in relax'
    - "\"C:\\Temp\\OCL63B9.tmp.cl\", line 1660: error:\n          identifier \"C\" is undefined"
  near_miss:
    - "<kernel>:12:5: warning: unused variable 'stride'"
    - 'mesh.metal:3:1: error: program scope variable must reside in constant address space'
    - 'Creating the executable failed: pyinstaller returned 1'

- id: opencl-mesa-lacks-libclc
  kind: toolchain-missing
  weight: 55
  match:
    - 'cannot open file ''(?<path>[^'']*clc/[^'']+\.bc)'
    - 'fatal error: ''(?<path>clc/clc\.h)'' file not found'
  summary: Mesa's OpenCL has no library of built-in functions for this GPU
  cause: "It looks for one file of libclc for each GPU, and the installed libclc lacks this one."
  fixes: install a newer libclc, or use another OpenCL driver, such as ROCm's or Rusticl (RUSTICL_ENABLE=radeonsi)
  sources: https://github.com/ngscopeclient/scopehal-apps/issues/384
  example: "fatal error: cannot open file '/usr/lib/clc/gfx1030-amdgcn-mesa-mesa3d.bc': No such file or directory"
  near_miss: "cannot open file 'mesh.bc'"

- id: pocl-cannot-link-kernel
  kind: toolchain-missing
  weight: 40
  match:
    - 'Final linking of kernel \S+ failed'
    - 'Kernel library file \S+\.bc doesn.t exist'
  summary: PoCL compiled a kernel for the CPU, and could not link it
  cause: It runs the system's linker, which needs the C library's development files.
  fixes:
    - install gcc and libc6-dev (in conda, the compilers package), and see the linker's words with POCL_DEBUG=llvm,err
    - 'if a kernel library is missing, reinstall PoCL with its data files (libpocl2-common)'
  sources: https://github.com/pocl/pocl/blob/HEAD/lib/CL/devices/common.c
  example:
    - "Final linking of kernel relax failed."
    - 'Kernel library file /usr/share/pocl/kernel-avx2.bc doesn''t exist.'
  near_miss: "Final linking of kernel relax"

- id: opencl-source-has-no-kernel
  kind: kernel-build
  match: 'No kernels or only kernel prototypes found'
  summary: the OpenCL program that was built holds no kernel
  cause: Its source is empty, or the preprocessor left every kernel out.
  fixes: print the source that is given to the compiler, and check its file's path, its -D options, and that a function is marked `kernel`
  sources: https://github.com/Theano/libgpuarray/issues/244
  example: 'No kernels or only kernel prototypes found when build executable.'
  near_miss: 'Build log: 2 kernels found'

- id: opencl-compiler-crashed
  kind: kernel-build
  weight: 31
  match: 'LLVM (?:ERROR|error): (?<problem>Cannot select|Do not know how to \w+|Broken \w+|ran out of registers|Unsupported \w+)'
  near: '(?i:opencl|\bocl|clblas|clfft|\bpocl|beignet|clover|rusticl|AMD-APP)|\bcl[A-Z][a-z]+[A-Z]|\.cl\b|\bCL_[A-Z]|\bcl::|AMDILISD|AMDGPUISD|addrspace 1\)'
  summary: 'the OpenCL driver''s compiler gave up on a kernel: {problem}'
  cause: Its LLVM back end cannot make code for this operation on this GPU, which is a bug or a gap in the driver.
  fixes: update or change the OpenCL driver, or choose another platform; if the kernel is yours, build it with -cl-opt-disable, or write that operation another way
  sources:
    - https://github.com/samr7/vanitygen/issues/50
    - https://github.com/llvm/llvm-project/issues/135083
  example: "OpenCL compiler flags: -DUNROLL\nLLVM ERROR: Cannot select: 0x52: i8 = setcc"
  near_miss: 'LLVM ERROR: Cannot select: 0x52: i8 = setcc'

- id: pocl-does-not-know-cpu
  kind: arch-mismatch
  weight: 45
  match: 'error: (?:<invalid loc>: )?unknown target CPU ''(?<cpu>generic|x86-64|core-avx2|sm_\d+|znver\d)'''
  requires: '(?i:pocl|opencl)|Portable Computing|invalid loc|failed to build the program|CL_PROGRAM_BUILD|CL_BUILD_PROGRAM'
  summary: PoCL's LLVM does not know this processor, and took it for {cpu}
  cause: The processor is newer than that LLVM, or another OpenCL driver loaded a different LLVM first.
  fixes:
    - install a newer PoCL, built with a newer LLVM, such as conda-forge's; or use the processor maker's OpenCL runtime
    - remove other drivers that bring LLVM, such as mesa-opencl-icd
  sources:
    - https://github.com/pocl/pocl/issues/1049
    - https://github.com/pocl/pocl/issues/217
  example: 'Device pthread-cpu failed to build the program, log: error: unknown target CPU ''generic'''
  near_miss: 'clang: error: unknown target CPU ''generic'''

- id: opencl-compiler-files-differ
  kind: library-conflict
  weight: 45
  match:
    - '(?:malformed|corrupted) .{0,30}(?:PCH|AST) file'
    - 'PCH file (?:built from a different branch|uses an? (?:older|newer) PCH format)'
    - 'fatal error: ''opencl-c(?:-base)?\.h'' file not found'
  requires: '(?i)opencl|beignet|pocl'
  summary: the OpenCL driver's own headers are missing, or belong to another LLVM
  cause: The driver compiles with clang, and LLVM was updated or removed without it.
  fixes: reinstall or rebuild the OpenCL driver together with the clang and LLVM that it was built for (libclang-common), and delete its kernel cache
  sources: https://github.com/pocl/pocl/blob/HEAD/lib/CL/pocl_llvm_build.cc
  example: 'fatal error: malformed block record in PCH file: ''/usr/lib/beignet/beignet.pch'''
  near_miss: 'fatal error: malformed block record in PCH file: ''stdafx.pch'''

- id: opencl-version-too-low
  kind: unsupported-feature
  weight: 36
  match:
    - 'invalid value ''CL[\d.]+'' in ''-cl-std='
    - '(?:OpenCL driver doesn''t provide|due to missing) image support'
    - '(?:BLAS error:|clblas\w+\(\) failed with) -1024\b|\bCLFFT_(?:TRANSPOSED_)?NOTIMPLEMENTED\b(?!,)'
    - '(?i)(?:device|GPU|platform) (?:does not|doesn.t) support (?:OpenCL (?:C )?\d\.\d|(?:the )?(?:required )?(?:extension )?.?cl_(?:khr|amd|intel)_\w+)'
    - 'OpenCL: (?:platform|C) version \d\.\d or later required'
    - 'error: .*requires cl_(?:khr|amd|intel)_(?!fp)\w+ (?:extension|support)'
    - 'OpenCL function is not available: \[cl(?!GetPlatformIDs)'
    - 'implicit declaration of function ''(?:get_(?:global|local)_linear_id|get_enqueued_local_size|work_group_\w+|atomic_(?:load|store|fetch_\w+)(?:_explicit)?|to_(?:global|local|private))'' is invalid in OpenCL'
    - 'Non uniform workgroup size is not supported|unknown argument: .-cl-arm-non-uniform-work-group-size'
    - 'Not supported OpenCL C version|OpenCL \d\.\d not supported\. Minimum|Do not support OpenCL version|specified OpenCL device is not compatible with OpenMM'
    - 'Unsupported GPU Family: only Adreno'
    - '(?:Atomics|addressable stores) required but not supported|compute::unsupported_extension_error'
  unless_line:
    - '(?i)\b(?:warning|info|skip\w*)\b'
    - '(?&opencl-source-line)'
  summary: the OpenCL driver lacks a version, an extension or a feature that the program needs
  cause: Mesa's Clover has only OpenCL 1.1 and no images, and NVIDIA's has little of 2.0.
  fixes: compare with the version and the image support that `clinfo` shows; install the GPU maker's current driver or Mesa's Rusticl, or choose another platform; in your own code, build for -cl-std=CL1.2
  sources:
    - https://github.com/CNugteren/CLBlast/blob/HEAD/include/clblast.h
    - https://github.com/ARM-software/ComputeLibrary/issues/285
    - https://github.com/ggml-org/llama.cpp/issues/17112
  example:
    - 'error: invalid value ''CL2.0'' in ''-cl-std=CL2.0'''
    - 'The device does not support cl_khr_int64_base_atomics'
    - 'error: use of ''atom_add'' requires cl_khr_int64_base_atomics extension to be enabled'
    - 'error: (-220) OpenCL function is not available: [clEnqueueFillBuffer]'
    - 'what():  in create_kernel src/core/CL/CLKernelLibrary.cpp:604: Non uniform workgroup size is not supported!!'
    - 'Not supported OpenCL C version (>= 2.0 required)'
    - 'Unsupported GPU Family: only Adreno and Intel are supported.'
    - 'CompileFailedException: 32 bit Atomics required but not supported'
    - 'clfftBakePlan: CLFFT_NOTIMPLEMENTED'
  near_miss:
    - 'build options: -cl-std=CL2.0'
    - 'error: (-220) OpenCL function is not available: [clGetPlatformIDs]'
    - 'throw compute::unsupported_extension_error("cl_khr_fp64");'

- id: opencl-compiler-took-process-down
  kind: driver-crash
  weight: 32
  match: 'AccessViolationException|SIGSEGV|[Ss]egmentation [Ff]ault|(?i:access.violation)'
  near: '(?:\bat |\bin |^j +|^C +\[).*\bcl(?:Build|Compile|Link)Program'
  summary: the OpenCL driver's compiler crashed on a kernel
  cause: It runs inside the process, so its bugs end the program.
  fixes: update the GPU driver, or choose another platform or device; if the kernel is yours, build it with -cl-opt-disable and simplify it
  sources: https://github.com/m4rs-mt/ILGPU/issues/497
  example: "System.AccessViolationException: Attempted to read or write protected memory.\n   at Native.clBuildProgram(IntPtr)"
  near_miss: "System.AccessViolationException: Attempted to read or write protected memory.\n   at Native.readMesh(IntPtr)"

- id: opencl-address-spaces-differ
  kind: kernel-build
  weight: 48
  match: 'error: .*(?:changes address space of pointer|implicit conversion from address space "\w+" to address space)'
  summary: an OpenCL kernel passes a pointer of one address space where another is declared
  cause: Newer drivers, such as NVIDIA's from 465 on, compile as OpenCL 2 or 3, where a pointer with no qualifier is generic and an array parameter is private.
  fixes:
    - update the program; if the kernel is yours, give both sides the same address space (__private, __global), and declare array parameters as pointers
    - or build with -cl-std=CL1.2, or use an older driver
  sources:
    - https://github.com/openwall/john/issues/5464
    - https://github.com/3rdIteration/btcrecover/issues/176
  example: '<kernel>:19:24: error: passing ''__generic uchar *'' to parameter of type ''uchar *'' changes address space of pointer'
  near_miss: '<kernel>:19:24: note: passing argument to parameter ''out'' here'

- id: opencl-on-metal-refused-kernel
  kind: kernel-build
  weight: 40
  match:
    - 'UNSUPPORTED \(log once\): \w+: (?:newComputePipelineState|cl2Metal) failed'
    - 'Threadgroup memory size \(\d+\) exceeds the maximum threadgroup memory allowed'
  summary: macOS could not turn a kernel into a Metal pipeline
  cause: On Apple silicon, OpenCL runs on top of Metal, which has no double precision and 32 KiB of local memory. A call may then blame an invalid kernel.
  fixes:
    - update the program and macOS, or choose its Metal or CPU back end
    - if the kernel is yours, use less local memory and no double; CL_LOG_ERRORS=stdout prints more
  sources:
    - https://github.com/hashcat/hashcat/pull/4210
    - https://github.com/diku-dk/futhark/issues/2135
  example:
    - "UNSUPPORTED (log once): createKernel: newComputePipelineState failed\nclCreateKernel(): CL_INVALID_KERNEL"
    - 'UNSUPPORTED (log once): buildComputeProgram: cl2Metal failed'
  near_miss: 'UNSUPPORTED (log once): POSSIBLE ISSUE: unit 0 is unloadable'

- id: opencl-build-failed
  kind: kernel-build
  weight: 21
  match:
    - '\bcl::BuildError\b(?! ?&)|\bCLBuildException: |ProgramBuild\(BuildLog\('
    - 'Error in OpenCL compiler'
    - '\bcl(?:Build|Compile)Program failed: (?i:invalid.program)\b'
    - 'Device .{1,80} failed to build the program'
    - 'compute::program_build_failure|Boost\.Compute: kernel compilation failed|OpenCLHelpers::CompileError'
    - 'OPENCL PROGRAM BUILD DEBUG OUTPUT|^kernel build error:|Action::compileKernels failed'
    - '(?i:error (?:in|calling|from)|failed (?:in|to|on)) cl(?:Build|Compile|Link)Program'
    - 'Device #\d+: Kernel \S+ build failure'
    - 'Tuning [\w ]+ failed - could not find any working conf'
    - 'TornadoCompilationException|\[Error during the Task Compilation|ClearCLProgramNotBuiltException|ggml_opencl: kernel compile error'
    - 'Error (?:getting|building) OpenCL kernels|^Error building kernels: (?:<|.*\.cl\b|\d|\W*$|.*error)'
  unless_line:
    - 'catch ?\(|(?:error|note|warning): '
    - '(?&opencl-source-line)'
  summary: the OpenCL driver did not compile a kernel
  cause: The reason is in the build log, which this line does not hold.
  fixes:
    - 'read the build log, which `gpuwhy run -- COMMAND` prints'
    - 'if the code is not yours, update it and the OpenCL driver, and delete its cached kernels (for PyOpenCL, set PYOPENCL_NO_CACHE=1)'
  sources:
    - https://github.com/inducer/pyopencl/issues/60
    - https://github.com/cogciprocate/ocl/tree/HEAD/ocl-core/src
    - https://github.com/lightvector/KataGo/tree/HEAD/cpp/neuralnet
    - https://github.com/beehive-lab/TornadoVM
    - https://github.com/LeelaChessZero/lc0
  example:
    - 'terminate called after throwing an instance of ''cl::BuildError'''
    - '*** Error in OpenCL compiler ***'
    - 'pyopencl.RuntimeError: clBuildProgram failed: invalid program'
    - 'Device cpu failed to build the program'
    - 'terminate called after throwing an instance of ''boost::wrapexcept<boost::compute::program_build_failure>'''
    - 'FFTGeneratedStockhamAction::compileKernels failed'
    - 'Error in clBuildProgram'
    - '- Device #1: Kernel m00.cl build failure. Proceeding without this device.'
    - 'Tuning winograd transform failed - could not find any working configuration'
    - 'TornadoBailoutRuntimeException: [Error during the Task Compilation]'
    - 'Error building kernels: <kernel>'
  near_miss:
    - '} catch (const cl::BuildError &e) {'
    - '* Device #1: Kernel ./OpenCL/shared.cl load failed. Error Log:'
    - '* Fix error in clBuildProgram with empty options'
    - 'import uk.ac.manchester.tornado.api.exceptions.TornadoCompilationException;'
    - 'Error building kernels: linux-image-6.1 failed'

- id: pocl-cache-unusable
  kind: kernel-build
  weight: 55
  match:
    - 'pocl error: (?:lt_)?dlopen\('
    - 'dl(?:open|sym)\("[^"]*pocl/kcache/.*failed with'
    - 'Could not create (?:topdir|top directory \(.*\)) for cache'
  unless: 'Final linking of kernel'
  unless_line: 'libpocl-devices'
  summary: PoCL could not store or load a compiled kernel
  cause: It keeps kernels as libraries in a cache folder, which is damaged, shared by several processes, or not open to writing and running.
  fixes:
    - 'delete ~/.cache/pocl, and set POCL_CACHE_DIR to a local folder that is not mounted noexec, one for each rank'
    - 'if it stays, see the linker''s words with POCL_DEBUG=llvm,err, and update or uninstall PoCL'
  sources: https://github.com/pocl/pocl/issues/534
  example:
    - 'pocl error: lt_dlopen("/tmp/relax.so") failed with ''file not found''.'
    - 'dlsym("/h/.cache/pocl/kcache/AB/relax.so", "relax") failed with ''undefined symbol: relax''.'
    - 'Could not create topdir for cache'
  near_miss:
    - 'POCL: using the cache in /h/.cache/pocl/kcache'
    - 'pocl error: dlopen("libpocl-devices-cuda.so") failed'

- id: opencl-parameter-type-refused
  kind: kernel-build
  match: 'error: ''(?:const )?__private (?<type>size_t|bool|ptrdiff_t|u?intptr_t|half)''.* cannot be used as the type of a kernel parameter'
  summary: a kernel's parameter has the type {type}, which OpenCL forbids
  cause: Its size may differ between the host and the device.
  fixes: change its type in the kernel to uint or ulong (float for half), and pass a cl_uint or cl_ulong
  sources: https://github.com/myokit/myokit/issues/751
  example: '1:186:18: error: ''const __private size_t'' (aka ''const __private unsigned long'') cannot be used as the type of a kernel parameter'
  near_miss: 'error: ''std::string'' cannot be used as the type of a kernel parameter'
