"""CuPy's own kernels, cuBLAS, a RawKernel, two streams joined by an event, and an emptied memory pool."""

import cupy as cp
import numpy as np

SOURCE = """
extern "C" __global__ void add_one(float *p, int n)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        p[i] += 1;
}
"""

add_one = cp.RawKernel(SOURCE, "add_one")
first, second = cp.cuda.Stream(non_blocking=True), cp.cuda.Stream(non_blocking=True)
for _ in range(3):
    with first:
        ones = cp.asarray(np.ones((128, 128), np.float32))
        product = ones @ ones
    second.wait_event(first.record())
    with second:
        add_one((64,), (256,), (product, np.int32(product.size)))
        total = float((product * 2).sum())
    second.synchronize()
    del ones, product
    cp.get_default_memory_pool().free_all_blocks()
    print("result ok" if total == 2 * 129 * 128 * 128 else "WRONG RESULT")
