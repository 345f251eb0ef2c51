"""A Numba kernel indexes with an unchecked, huge bin number."""

import numpy as np

np.row_stack = np.vstack  # numba-cuda 0.30.4 still refers to this name, which NumPy 2.5 dropped

from numba import cuda  # noqa: E402


@cuda.jit
def histogram(bins, keys):
    bins[keys[cuda.grid(1)]] += 1


keys = np.arange(4096, dtype=np.int64)
keys[77] = 1 << 36  # CAUSE
bins = cuda.to_device(np.zeros(4096, np.float32))
device_keys = cuda.to_device(keys)
histogram[16, 256](bins, device_keys)  # GUILTY
print("result", bins.copy_to_host().sum())
