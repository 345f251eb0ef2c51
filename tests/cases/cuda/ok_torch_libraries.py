"""cuBLAS, cuDNN, attention, cuFFT, cuSOLVER, cuSPARSE and sorting through PyTorch, checked on the CPU."""

import torch
import torch.nn.functional as F
from torch.nn.attention import SDPBackend, sdpa_kernel


def check(name, function, *inputs, dtype=torch.float32, backward=False):
    """Compares function on the GPU, in dtype, with its float32 result on the CPU."""
    on_gpu = [x.to("cuda", dtype).requires_grad_(backward) for x in inputs]
    got = function(*on_gpu)
    if backward:
        got.sum().backward()
    want = function(*inputs)
    error = (got.detach().cpu().to(want.dtype) - want).norm() / want.norm()
    print(name, "ok" if error < 0.05 else "WRONG RESULT")


def attention(q):
    return F.scaled_dot_product_attention(q, q, q)


def cudnn_attention(q):
    with sdpa_kernel(SDPBackend.CUDNN_ATTENTION if q.is_cuda else SDPBackend.MATH):
        return attention(q)


torch.manual_seed(0)
matrix = torch.randn(256, 256)
images, filters = torch.randn(8, 32, 32, 32), torch.randn(64, 32, 3, 3)
queries = torch.randn(2, 8, 512, 64)

for dtype in (torch.float32, torch.bfloat16):
    check("matmul", torch.matmul, matrix, matrix, dtype=dtype, backward=True)
    check("linear", F.linear, matrix, matrix, matrix[0], dtype=dtype, backward=True)
    check("convolution", F.conv2d, images, filters, dtype=dtype, backward=True)
check("attention", attention, queries, dtype=torch.bfloat16, backward=True)
check("cuDNN attention", cudnn_attention, queries, dtype=torch.bfloat16, backward=True)
check("FFT", torch.fft.fft2, matrix)
check("inverse", torch.linalg.inv, matrix + 64 * torch.eye(256))
check("sparse", lambda x: x.relu().to_sparse_csr() @ x, matrix)
check("sort", lambda x: x.flatten().sort().values, matrix)
