# Any GPU package or compiler, in each way that a build or a shell says it is missing. Entries that know the part are heavier.

- term: gpu-package
  means: '(?i)(?<nvidia>cuda(?:toolkit)?|cu(?:dnn|blas|fft|rand|solver|sparse|tensor|pti)\w*|nccl|nvshmem|tensorrt|optix|thrust|cub|rmm)|(?<amd>hip(?:blas|fft|rand|solver|sparse|cub|rtc)?|roc(?:m|blas|fft|rand|solver|sparse|prim|thrust)|miopen|rccl|hsa-runtime64|amd_comgr|AMDDeviceLibs)|(?<intel>(?:intel)?(?:sycl|dpcpp)|one(?:dpl|ccl)|level[_-]?zero|adaptivecpp)|(?<opencl>opencl|clblast|clfft)|(?<vulkan>vulkan)'
- term: gpu-compiler
  means: '(?<nvidia>nvcc|ptxas|cuobjdump|nvdisasm|nvlink|fatbinary)|(?<hpc>nvc\+\+|nvfortran)|(?<amd>hipcc|hipconfig|amdclang(?:\+\+)?)|(?<intel>icpx|dpcpp|ocloc)|(?<vulkan>glslc|glslangValidator)'

- id: build-gpu-part-not-found
  kind: toolchain-missing
  weight: 27
  match:
    - '^Could NOT find (?<package>(?&gpu-package))(?: \(missing|: |$)'
    - '^(?:Could not find a package configuration file provided by "|By not providing "Find)(?<package>(?&gpu-package))(?:\.cmake)?"'
    - 'ERROR: Dependency "(?<package>(?&gpu-package))" not found'
    - 'configure: error: (?<package>(?&gpu-package)) not found'
    - '(?:-l|(?:make target|open (?:input )?file|ninja: error:) .)(?<package>(?&gpu-package))_(?:\w+_)?LIBRARY-NOTFOUND'
  near: 'CMake Error|ERROR: Dependency|configure: error|LIBRARY-NOTFOUND'
  unless_near: 'CMake Warning.*\(find_package\)'
  summary: the build did not find {package}
  cause: Its development files are not installed, or are not in a folder that the build searches.
  fixes:
    - install {package} with its headers, add its folder to CMAKE_PREFIX_PATH (or PKG_CONFIG_PATH), and configure again in an empty build folder
    - '{?nvidia}set CUDA_HOME to the CUDA toolkit; cuDNN, NCCL, cuTENSOR, NVSHMEM and TensorRT are not part of it'
    - '{?amd}install the HIP SDK (rocm-hip-sdk), and set ROCM_PATH, or HIP_PATH on Windows'
    - '{?intel}run oneAPI''s setvars.sh in the shell that builds'
  sources: https://github.com/meistdan/hippie/issues/2
  example:
    - "CMake Error at FindPackageHandleStandardArgs.cmake:230 (message):\n  Could NOT find rocprim (missing: ROCPRIM_INCLUDE_DIR)"
    - 'meson.build:4:0: ERROR: Dependency "cutensor" not found, tried pkgconfig and cmake'
    - "LINK : fatal error LNK1104: cannot open file 'HIP_RUNTIME_LIBRARY-NOTFOUND.lib'"
  near_miss:
    - "-- Could NOT find rocprim (missing: ROCPRIM_INCLUDE_DIR)\nCMake Error at CMakeLists.txt:9 (message):"
    - "CMake Warning at CMakeLists.txt:9 (find_package):\n  By not providing \"Findrccl.cmake\" in CMAKE_MODULE_PATH this project has\nCMake Error at CMakeLists.txt:20 (message):"
    - 'meson.build:4:0: ERROR: Dependency "cubeb" not found, tried pkgconfig and cmake'

- id: gpu-compiler-not-found
  kind: toolchain-missing
  weight: 27
  match:
    - '(?:No such file or directory: ''|command not found: )(?<tool>(?&gpu-compiler))''?$'
    - '^make(?:\[\d+\])?: (?<tool>(?&gpu-compiler)): No such file'
    - '''(?<tool>(?&gpu-compiler))'' is not recognized as '
    - 'exec: "(?<tool>(?&gpu-compiler))": executable file not found'
  unless_line: (?&in-passing)
  summary: '{tool} is not installed, or not on PATH'
  cause: It comes with the vendor's toolkit, not with the GPU driver.
  fixes:
    - '{?nvidia}install the CUDA toolkit, and add its bin folder to PATH'
    - '{?hpc}install NVIDIA''s HPC SDK, and add its compilers/bin folder to PATH'
    - '{?amd}install ROCm''s HIP SDK, and add its bin folder (/opt/rocm/bin) to PATH'
    - '{?intel}install the oneAPI compiler and run its setvars.sh; ocloc comes with the GPU driver''s packages'
    - '{?vulkan}install the Vulkan SDK, or the package glslc or glslang-tools'
    - on a cluster, load the module that provides {tool}
  sources: https://docs.nvidia.com/cuda/cuda-installation-guide-linux/index.html
  example:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'nvdisasm'"
    - 'zsh: command not found: nvfortran'
  near_miss:
    - "FileNotFoundError: [Errno 2] No such file or directory: 'nvdisasm.log'"
    - "DEBUG no disassembly: [Errno 2] No such file or directory: 'nvdisasm'"
