# Julia's GPU arrays: where they live, and what they can do.

- id: julia-scalar-indexing
  kind: host-pointer
  match:
    - '[Ss]calar (?:indexing|getindex|setindex!) is disallowed'
    - '(?:ERROR:|Error:|scalar) (?:getindex|setindex!) is (?:disabled|disallowed)'
    - '(?:getindex|setindex!) not defined for (?:\w+\.)?(?:Cu|ROC|one|Mtl|CL)(?:Array|Sparse)'
  summary: CPU code indexed a GPU array one element at a time
  cause: The function has no method for GPU arrays, or for this wrapper of one, or CPU and GPU arrays are mixed. So Julia's generic loop ran.
  fixes: &scalar
    - keep all operands on the GPU, and use broadcasting, map or reduce in place of the loop; copy a view or a transpose first
    - copy the array to the CPU with Array(x), or use `@allowscalar` for a few elements
    - if the loop is in a package, update it; its GPU methods may be in an extension that needs another package loaded, as convolutions need cuDNN
  sources: https://github.com/JuliaGPU/GPUArrays.jl/blob/HEAD/lib/GPUArraysCore/src/GPUArraysCore.jl
  example:
    - "ERROR: Scalar indexing is disallowed."
    - 'ERROR: scalar getindex is disabled'
    - 'ERROR: CanonicalIndexError: getindex not defined for oneSparseMatrixCSC{Float32, Int64}'
  near_miss: &slow "┌ Warning: Performing scalar indexing on task Task (runnable) @0x00007f00."

- id: julia-slow-scalar-indexing
  kind: slow-transfer
  severity: warning
  match:
    - 'Performing scalar (?:indexing|operations) on'
    - 'resulted in scalar indexing of a GPU array'
  unless:
    - 'Scalar indexing is disallowed'
    - '^ERROR: '
  summary: a GPU array is copied one element at a time
  cause: CPU code indexes it, and each index is a transfer.
  fixes: call `allowscalar(false)` to get the stack, and replace that loop with broadcasting or a kernel
  sources: https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/docs/src/usage/workflow.md
  example: *slow
  near_miss: "ERROR: Scalar indexing is disallowed."

- id: julia-gpu-array-on-host
  kind: host-pointer
  match:
    - 'cannot take the (?:CPU|host) address of'
    - 'cannot take the (?:GPU|device) address of'
    - 'Illegal conversion of a \S*Device(?:Memory|Buffer) to a Ptr'
    - 'Objects are on (?:different devices|devices with different types)'
    - 'cannot convert a (?:GPU|device) (?:array )?pointer to a (?:CPU|host) pointer'
    - 'conversion to pointer not defined for (?:\w+\.)?(?:Cu|ROC|one|Mtl|CL)Array'
    - 'Illegal conversion of a \S*(?:HIPBuffer|UnifiedMemory|MTLBuffer|JLArray) to a Ptr'
    - 'no method matching unsafe_convert\(::Type\{(?:\w+\.)?(?:CuPtr|PtrOrCuPtr|ZePtr)\b'
    - 'Cannot map RNG of type .* to GPU'
    - 'cannot convert to either a (?:CPU or GPU|host or device) pointer'
    - 'cannot wrap a CPU pointer with a|Cannot unsafe_wrap a host pointer with'
    - 'no method matching unsafe_convert\(::Type\{Ptr\{\w+\}\}, ::(?:\w+\.)?(?:CuPtr|ZePtr|OwnedPtr)'
    - 'cannot pass host pointers to a device function|Can only create a CPU array object from a unified or host'
    - 'no method matching gem[mv]!\(.*::(?:\w+\.)?CuPtr\{'
    - 'are you passing a valid CUDA pointer to unsafe_wrap'
    - 'ERROR: .{0,30}This (?:array|object) is not a GPU array'
    - '(?:ERROR|LoadError|ArgumentError|AssertionError): (?:src|dst) should point to device memory'
    - 'Can''t unsafe_wrap a GPU Private array'
    - 'No cudnn(?:handle|WorkSpace) for CPU'
  summary: a GPU array was handed to code for the CPU, or to another GPU
  cause: CPU and GPU arrays are mixed in one call, or their element types differ, so Julia chose the CPU's BLAS or another C library.
  fixes:
    - move all operands to the same GPU (cu, or Flux's gpu) with the same element type, or copy them to the CPU with Array(x)
    - 'if all are on the GPU, the operation has no GPU method here: copy a view or a transpose first, update the packages, and for a convolution install and load cuDNN'
  sources: https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/CUDACore/src/memory.jl
  example:
    - "ERROR: ArgumentError: cannot take the CPU address of a CuArray{Float32, 2}"
    - 'ERROR: MethodError: no method matching unsafe_convert(::Type{CuPtr{Float32}}, ::Matrix{Float32})'
    - 'ERROR: MethodError: no method matching unsafe_convert(::Type{Ptr{Float32}}, ::CuPtr{Float32})'
    - 'ERROR: ArgumentError: are you passing a valid CUDA pointer to unsafe_wrap?'
    - 'ERROR: This object is not a GPU array'
  near_miss:
    - "took the CPU address of the buffer"
    - 'ValueError: src should point to device memory'

- id: julia-out-of-memory
  kind: out-of-device-memory
  confidence: certain
  weight: 55
  match:
    - 'Out of GPU memory(?: trying to allocate (?<size>[\d.]+ \w+))?'
    - 'OutOfGPUMemoryError\(|(?:ERROR|Error): OutOfGPUMemoryError'
    - 'ERROR: (?:LoadError: )*Out of gpu memory'
    - '^\[\d+\] OutOfGPUMemoryError'
    - 'ERROR: (?:LoadError: )*(?:No space left on GPU|cudaMalloc\(\d+\) error 2\b)'
    - 'UndefVarError: .?OutOfGPUMemoryError.? not defined'
  summary:
    - the GPU has no room for {size} more
    - the GPU's memory is full
  cause: 'It holds all that is still in use. Julia frees an array only when its collector finds that nothing refers to it.'
  fixes:
    - 'use a smaller batch or problem, or Float32, and close other programs that use the GPU'
    - 'in Julia, work in place and free large arrays early with `unsafe_free!`; `GC.gc(); CUDA.reclaim()` returns the pool''s memory'
    - if the use grows from step to step, look for arrays that are kept, and update the GPU packages
  sources: https://github.com/JuliaGPU/CUDA.jl/blob/HEAD/CUDACore/src/memory.jl
  example:
    - "ERROR: Out of GPU memory trying to allocate 1.490 GiB"
    - 'ERROR: Out of gpu memory'
    - 'ERROR: LoadError: No space left on GPU.'
    - 'UndefVarError: `OutOfGPUMemoryError` not defined'
  near_miss: "Effective GPU memory usage: 12.00%"

- id: julia-freed-array
  kind: use-after-free
  match:
    - 'Attempt to (?:use|copy|release|retain) (?:a )?freed (?:data|reference)'
    - 'Attempted to double free OpenCL\.Buffer'
    - '(?:ERROR|LoadError): AssertionError: Use of freed memory'
  summary: a GPU array was used or freed after it had already been freed
  cause: unsafe_free! was called while a view, another task or the finalizer still had it.
  fixes: call unsafe_free! only after the last use, or leave it to the collector; update GPUArrays, whose finalizer once raced with it
  sources: https://github.com/JuliaGPU/GPUArrays.jl/blob/HEAD/src/host/abstractarray.jl
  example:
    - "ERROR: ArgumentError: Attempt to use a freed reference."
    - 'ERROR: AssertionError: Use of freed memory'
  near_miss:
    - "freed data of 4 arrays"
    - 'AssertionError: Use of freed memory'

- id: julia-element-not-inline
  kind: bad-api-use
  match:
    - 'Array only supports (?:element types that are (?:stored|allocated) inline|bits)'
    - 'Array (?:with non-bit element type not supported|does not yet support (?:union bits|isbits-union))'
    - 'Arguments to kernel should be bitstype'
    - 'can only pass bitstypes of size > 0 to CUDA kernels|Non isbits Arrays in GPU Broadcast'
  summary: a GPU array cannot hold this element type
  cause: Its elements must be plain bits, so not Any, strings, arrays or mutable structs.
  fixes: convert to a concrete bits type such as Float32 first; for small vectors, use StaticArrays
  sources: https://github.com/JuliaGPU/oneAPI.jl/blob/HEAD/src/array.jl
  example:
    - "ERROR: CuArray only supports element types that are allocated inline."
    - 'ERROR: ArgumentError: CuArray with non-bit element type not supported'
  near_miss: "CuArray supports Float32"

- id: julia-no-method-for-gpu-array
  kind: bad-api-use
  confidence: possible
  weight: 19
  match:
    - 'MethodError: (?:no method matching|Cannot .convert.).*\b(?<type>(?:Cu|ROC|one|Mtl|CL|Knet)(?:Array|Matrix|Vector)|CuSparse\w+)\b'
    - 'MethodError: .*\b(?<type>(?:Cu|ROC|one|Knet)(?:Array|Matrix|Vector)|CuSparse\w+)\b.* is ambiguous'
    - 'MethodError: no method matching (?:CUDAnative\.|CuArrays\.)?cu(?:literal_pow|func)'
  summary:
    - a function has no method for these arguments, which involve a {type}
    - a function has no GPU method for these arguments
  cause: Host and GPU arrays, or Float32 and Float64, are mixed, or the package that adds the GPU method is not loaded or is too old.
  fixes: compare the types with the closest candidates; move every array to the GPU with one element type, and run `Pkg.update()`
  sources: https://github.com/FluxML/Flux.jl/issues/908
  example: "ERROR: MethodError: no method matching relax(::CuArray{Float32, 1}, ::Vector{Float64})"
  near_miss: "ERROR: MethodError: no method matching relax(::Vector{Float64})"

- id: julia-mpi-not-gpu-aware
  kind: host-pointer
  confidence: possible
  weight: 30
  frames: ['libmpi|libucp|mca_pml_|mca_btl_', 'packages/MPI/']
  requires: ['Segmentation fault', 'CuArray|ROCArray|using (?:CUDA|AMDGPU)|(?:CUDA|ROCm).aware']
  summary: MPI crashed, as it does when it reads a GPU array as host memory
  cause: The MPI that MPI.jl installs by default is not GPU-aware.
  fixes: select a CUDA-aware or ROCm-aware MPI with MPIPreferences.use_system_binary(), and check MPI.has_cuda(); Cray's needs MPICH_GPU_SUPPORT_ENABLED=1; or send Array(x)
  sources: https://github.com/JuliaParallel/MPI.jl/blob/HEAD/docs/src/knownissues.md
  example: |
    julia> using CUDA, MPI
    [7] signal (11.2): Segmentation fault
    MPI_Isend at /opt/lib/libmpi.so (unknown line)
    Isend at /home/user/.julia/packages/MPI/aB3dE/src/pointtopoint.jl:3
  near_miss: |
    [7] signal (11.2): Segmentation fault
    MPI_Isend at /opt/lib/libmpi.so (unknown line)
    Isend at /home/user/.julia/packages/MPI/aB3dE/src/pointtopoint.jl:3

- id: julia-operation-not-on-gpu
  kind: unsupported-feature
  weight: 30
  match:
    - '(?:batching dims|batch regions) must be sequential|only up to three transform dimensions are allowed|cuFFT supports at most 3 transform'
    - 'does not support generating [\w-]+ random numbers of type'
    - 'custom orderings are not supported on GPU'
    - 'cannot resize (?:derived|shared|wrapped) CuArray'
    - 'device does not support SPIR-V|does not support SPIR-V IL programs|Unified Shared Memory not supported on this device'
    - 'Metal does not support U?Int128 values|GPU eigensolver supports only Hermitian|Too large of Metal buffer requested'
    - 'does not support any of the available memory backends'
    - 'ArgumentError: gemmEx does not support|cannot promote eltypes .{1,80} to a (?:CU|ROC)BLAS|Cannot promote eltypes .{1,80} to a ROCBLAS'
    - 'CUSOLVER''s \w+ (?:currently )?requires m|cuSOLVER only supports vectors|Sparse (?:gemm|mm!) only supports trans'
    - 'broadcast with multiple (?:sparse arguments not|types of sparse arrays)|Unsupported value type for shuffle operation'
    - 'cuDNN: no supported engine for graph|Cannot find backup algorithm for convolution|Only dilation = 1 is supported in cuDNN'
    - '(?:cudaDataType|cusolverPrecType_t|cutensor\w+|(?:CU|ROC)SPARSE type) equivalent for \w+ type .{1,80} does not exist'
    - '\bsm_\w+ is not supported by PTX ISA|Active kernel arguments not supported on GPU|Transpose is supported only for 2D KnetArrays'
  summary: the GPU package cannot do this for these dimensions or types, or on this device
  cause: The vendor's library or driver offers less than Julia's own functions.
  fixes: permute or copy the array, or convert it to Float32, first; do that step on the CPU with Array(x); or update the package and the driver
  sources: https://github.com/JuliaGPU/CUDA.jl/tree/HEAD/lib
  example:
    - 'ERROR: ArgumentError: batching dims must be sequential'
    - 'ERROR: Metal does not support Int128 values, try using Int64 instead'
    - 'ERROR: ArgumentError: gemmEx does not support Float32=Int8*Int8'
    - 'ERROR: ArgumentError: CUSOLVER''s gesvd requires m ≥ n'
    - 'ERROR: ArgumentError: cudaDataType equivalent for input type Bool does not exist!'
  near_miss:
    - 'batching dims are sequential'
    - 'error: Feature ''bf16'' is not supported by PTX ISA 6.5'
    - 'RuntimeError: gemmEx does not support int8 on this GPU'
    - 'TypeError: Unsupported value type for shuffle'

- id: julia-amdgpu-allocation-gave-up
  kind: out-of-device-memory
  confidence: possible
  match: 'Failed to successfully execute function and free resources for it'
  summary: AMDGPU.jl could not allocate, even after it had collected garbage
  cause: The GPU's memory is full. If the pool that it then reports is empty, the call failed for another reason.
  fixes:
    - use a smaller batch or Float32, and free large arrays early with `unsafe_free!`
    - if the pool is empty, update AMDGPU.jl, and use a ROCm release that it supports
  sources: https://github.com/JuliaGPU/AMDGPU.jl/issues/869
  example: 'ERROR: Failed to successfully execute function and free resources for it.'
  near_miss: 'Failed to successfully execute the script'

- id: julia-old-pool-out-of-memory
  kind: out-of-device-memory
  weight: 40
  match: 'OutOfMemoryError\(\)'
  near: '(?:CuArrays|CUDA)[/\\]\w+[/\\]src[/\\](?:memory|pool)'
  summary: the GPU's memory is full
  cause: CuArrays reports that with the same exception as a lack of RAM.
  fixes: use a smaller batch or Float32, work in place, and free large arrays early with `unsafe_free!`; CUDA.jl, its successor, manages memory better
  sources: https://github.com/JuliaGPU/CuArrays.jl/blob/HEAD/src/memory.jl
  example: "ERROR: OutOfMemoryError()\n [1] alloc at /home/user/.julia/packages/CuArrays/aB3dE/src/memory.jl:25"
  near_miss: "ERROR: OutOfMemoryError()\n [1] Array at ./boot.jl:459"

- id: julia-gpu-memory-read-on-host
  kind: host-pointer
  confidence: possible
  weight: 24
  match: 'ReadOnlyMemoryError\(\)'
  near: 'Cu(?:Device)?Array|ROCArray|KnetArray|packages[/\\](?:CUDAnative|CuArrays|GPUArrays)'
  summary: CPU code touched the memory of a GPU array
  cause: CPU and GPU arrays are mixed, or a wrapper hid the GPU array, so a method for the CPU ran on its pointer.
  fixes: move the model and all its inputs to the GPU with one element type, copy a wrapped array first, and update the GPU packages
  sources: https://github.com/FluxML/Flux.jl/issues/785
  example: "ERROR: ReadOnlyMemoryError()\n [1] getindex at /home/user/.julia/packages/CUDAnative/aB3dE/src/device/array.jl:78"
  near_miss: "ERROR: ReadOnlyMemoryError()\n [1] setindex! at ./array.jl:767"

- id: julia-scalar-indexing-explained
  kind: host-pointer
  confidence: possible
  weight: 51
  match: '^Invocation of \S+ resulted in scalar indexing'
  unless: 'Performing scalar|indexing is disallowed'
  summary: CPU code indexed a GPU array one element at a time
  cause: The function has no method for GPU arrays, or CPU and GPU arrays are mixed, so Julia's generic loop ran.
  fixes: *scalar
  sources: https://github.com/JuliaGPU/GPUArrays.jl/blob/HEAD/lib/GPUArraysCore/src/GPUArraysCore.jl
  example: 'Invocation of getindex resulted in scalar indexing of a GPU array.'
  near_miss: '│ Invocation of getindex resulted in scalar indexing of a GPU array.'
