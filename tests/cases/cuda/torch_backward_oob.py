"""A custom backward, run on the autograd thread, launches a kernel with a bad stride."""

import torch
import triton
import triton.language as tl


@triton.jit
def scatter_grad(dst, src, stride, BLOCK: tl.constexpr):
    i = tl.program_id(0).to(tl.int64) * stride + tl.arange(0, BLOCK)
    tl.store(dst + i, tl.load(src + tl.arange(0, BLOCK)))


class Double(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x * 2

    @staticmethod
    def backward(ctx, grad):
        out = torch.zeros(grad.shape, device=grad.device)
        scatter_grad[(4,)](out, grad.contiguous(), 1 << 34, BLOCK=256)  # GUILTY
        return out


w = torch.ones(4, 256, device="cuda", requires_grad=True)
Double.apply(w.sin()).sum().backward()
print("result", w.grad.sum().item())
