"""Prints how many kernels torch.profiler saw. All GPU work is profiled, so that is the process's total."""

import json
import tempfile
from pathlib import Path

import torch
import torch.nn.functional as F
from torch.profiler import ProfilerActivity, profile


def parameter(*shape):
    return torch.randn(*shape, device="cuda", requires_grad=True)


def train():
    images, filters, weights = parameter(8, 16, 16, 16), parameter(32, 16, 3, 3), parameter(256, 64)
    for _ in range(3):
        features = F.conv2d(images, filters, padding=1).relu()
        q = (features.reshape(8, 1, 32, 256) @ weights).tanh().bfloat16()
        F.scaled_dot_product_attention(q, q, q).float().square().mean().backward()
    torch.cuda.synchronize()


def count_kernels(profiler):
    """The exported trace tells kernels from copies and memsets by category, whatever their names."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trace.json")
        profiler.export_chrome_trace(str(path))
        events = json.loads(path.read_text(errors="replace"), strict=False)["traceEvents"]
    return sum(event.get("cat") == "kernel" for event in events)


torch.cuda.synchronize()  # makes the context, and launches nothing
with profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]) as profiler:
    train()
print("kernels", count_kernels(profiler))
