"""Numba kernels with bounds checks and atomics, on a stream, with pinned memory for the result."""

import numpy as np

np.row_stack = np.vstack  # numba-cuda 0.30.4 still refers to this name, which NumPy 2.5 dropped

from numba import cuda  # noqa: E402


@cuda.jit
def wrap(keys, limit):
    i = cuda.grid(1)
    if i < keys.size:
        keys[i] %= limit


@cuda.jit
def histogram(bins, keys):
    i = cuda.grid(1)
    if i < keys.size:
        cuda.atomic.add(bins, keys[i], 1)


stream = cuda.stream()
keys = cuda.to_device(np.arange(4000, dtype=np.int64), stream=stream)
bins = cuda.to_device(np.zeros(16, np.int32), stream=stream)
wrap[16, 256, stream](keys, 16)
for _ in range(4):
    histogram[16, 256, stream](bins, keys)
counts = cuda.pinned_array(16, np.int32)
bins.copy_to_host(counts, stream=stream)
stream.synchronize()
print("result ok" if (counts == 1000).all() else "WRONG RESULT")
