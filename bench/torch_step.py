"""A benchmark worker (see worker.h) for PyTorch training steps: torch_step.py mlp|transformer LIBBYPASS."""

import ctypes
import sys
import time
from collections.abc import Callable

import torch
from torch import nn


def trainer(model: nn.Module, batch: torch.Tensor, fused: "bool | None") -> Callable[[], None]:
    optimiser = torch.optim.AdamW(model.parameters(), lr=1e-5, fused=fused)

    def step() -> None:
        optimiser.zero_grad()
        model(batch).float().square().mean().backward()
        optimiser.step()

    return step


def mlp() -> Callable[[], None]:
    """Launch-bound: the GPU waits for the host."""
    layers = [layer for _ in range(4) for layer in (nn.Linear(128, 128), nn.ReLU())]
    return trainer(nn.Sequential(*layers).cuda(), torch.randn(64, 128, device="cuda"), None)


def transformer() -> Callable[[], None]:
    """GPU-bound: the host waits for the GPU."""
    with torch.device("cuda"):
        layers = [
            nn.TransformerEncoderLayer(1024, 16, 4096, 0.0, "gelu", batch_first=True, norm_first=True)
            for _ in range(8)
        ]
        return trainer(nn.Sequential(*layers).bfloat16(), torch.randn(16, 1024, 1024).bfloat16(), True)


def time_steps(step: Callable[[], None], count: int) -> float:
    start = time.perf_counter_ns()
    for _ in range(count):
        step()
    torch.cuda.synchronize()
    return (time.perf_counter_ns() - start) / count


def main() -> None:
    torch.manual_seed(0)
    step = {"mlp": mlp, "transformer": transformer}[sys.argv[1]]()
    bypass = ctypes.CDLL(sys.argv[2]).bench_bypass
    print(time_steps(step, 2), flush=True)
    for line in sys.stdin:
        state, count = line.split()
        bypass(b"libcuda.so.1", b"cuInit", state == "off")
        print(time_steps(step, int(count)), flush=True)


if __name__ == "__main__":
    main()
