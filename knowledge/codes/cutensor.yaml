# cuTENSOR's status codes.

- api: cutensor
  title: cuTENSOR
  called: [cuTENSOR]
  fixes: run it again with CUTENSOR_LOG_LEVEL=1, which prints the reason
  sources: 'https://pypi.org/project/cutensor-cu12/'
  example: cuTENSOR error 15
  near_miss: cuTENSOR error 0
  codes:
    - [CUTENSOR_STATUS_SUCCESS, 0, none, it worked]
    - [CUTENSOR_STATUS_NOT_INITIALIZED, 1, bad-api-use, a handle or a descriptor was never created,
       'call cutensorCreate first, and check the result of each call that creates a descriptor']
    - [CUTENSOR_STATUS_ALLOC_FAILED, 3, out-of-device-memory, cuTENSOR could not allocate memory,
       'see what holds GPU memory with `nvidia-smi`; free it, or use smaller tensors']
    - [CUTENSOR_STATUS_INVALID_VALUE, 7, bad-api-use, an argument is wrong,
       'check the modes, extents, strides and alignment of each tensor; CUTENSOR_LOG_LEVEL=1 prints which one it is']
    - [CUTENSOR_STATUS_ARCH_MISMATCH, 8, arch-mismatch, 'this cuTENSOR does not support the GPU, or the GPU is not ready',
       'install a release that lists this GPU (an older one for an old GPU), and check it with `nvidia-smi`']
    - [CUTENSOR_STATUS_MAPPING_ERROR, 11, device-fault, cuTENSOR could not reach GPU memory,
       &earlier 'run the program as `gpuwhy run -- COMMAND`, or with CUDA_LAUNCH_BLOCKING=1, to see whether an earlier kernel faulted']
    - [CUTENSOR_STATUS_EXECUTION_FAILED, 13, device-fault, a cuTENSOR kernel could not run, *earlier]
    - [CUTENSOR_STATUS_INTERNAL_ERROR, 14, device-fault, cuTENSOR failed inside, *earlier]
    - [CUTENSOR_STATUS_NOT_SUPPORTED, 15, unsupported-feature, cuTENSOR has no kernel for this operation,
       'use another combination of data and compute types, or fewer modes, or update cuTENSOR; CUTENSOR_LOG_LEVEL=1 prints the reason']
    - [CUTENSOR_STATUS_LICENSE_ERROR, 16, unsupported-feature, the feature needs a licence that could not be checked]
    - [CUTENSOR_STATUS_CUBLAS_ERROR, 17, device-fault, a call to cuBLAS failed under cuTENSOR, *earlier]
    - [CUTENSOR_STATUS_CUDA_ERROR, 18, device-fault, a call to CUDA failed under cuTENSOR, *earlier]
    - [CUTENSOR_STATUS_INSUFFICIENT_WORKSPACE, 19, bad-api-use, the workspace is too small for the plan,
       give the call as much workspace as the plan requires]
    - [CUTENSOR_STATUS_INSUFFICIENT_DRIVER, 20, driver-mismatch, the driver is too old for this cuTENSOR,
       'update the NVIDIA driver, or install the cuTENSOR for the CUDA version that `nvidia-smi` shows']
    - [CUTENSOR_STATUS_IO_ERROR, 21, bad-api-use, a cache file could not be read or written,
       'check the path of the plan or kernel cache and its permissions, or delete the file']
