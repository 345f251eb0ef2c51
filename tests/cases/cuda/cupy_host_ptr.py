"""A NumPy array's address is passed to a CuPy RawKernel."""

import cupy as cp
import numpy as np

SOURCE = """
extern "C" __global__ void axpy(float *y, const float *x)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    y[i] += 2 * x[i];
}
"""

axpy = cp.RawKernel(SOURCE, "axpy")
x = np.ones(4096, np.float32)
y = cp.zeros(4096, cp.float32)
axpy((16,), (256,), (y, np.uint64(x.ctypes.data)))  # GUILTY
z = y + 1
print("result ok" if (z.get() == 3).all() else "WRONG RESULT")
