"""Masked Triton kernels, with an optional argument left out, on the default stream and a side stream."""

import torch
import triton
import triton.language as tl


@triton.jit
def scale(out, x, bias, factor, n, HAS_BIAS: tl.constexpr, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = tl.load(x + i, mask=i < n) * factor
    if HAS_BIAS:
        value += tl.load(bias + i, mask=i < n)
    tl.store(out + i, value, mask=i < n)


@triton.jit
def add_up(total, x, n, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.atomic_add(total, tl.sum(tl.load(x + i, mask=i < n, other=0.0), axis=0))


n = 1100
grid = (triton.cdiv(n, 256),)
ones = torch.ones(n, device="cuda")
y = torch.empty_like(ones)
total = torch.zeros(1, device="cuda")
scale[grid](y, ones, None, 2.0, n, HAS_BIAS=False, BLOCK=256)
for _ in range(10):
    scale[grid](y, y, ones, 1.0, n, HAS_BIAS=True, BLOCK=256)

side = torch.cuda.Stream()
side.wait_stream(torch.cuda.current_stream())
with torch.cuda.stream(side):
    add_up[grid](total, y, n, BLOCK=256)
side.synchronize()
print("result ok" if total.item() == 12 * n else "WRONG RESULT")
