"""torch.compile in reduce-overhead mode, which captures and replays graphs, checked against eager mode."""

import os

os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")  # a pool of compilers only slows so small a model

import torch

torch.manual_seed(0)
model = torch.nn.Sequential(
    torch.nn.Linear(96, 192), torch.nn.SiLU(), torch.nn.LayerNorm(192), torch.nn.Linear(192, 16)
).cuda()
compiled = torch.compile(model, mode="reduce-overhead")

agreed = 0
with torch.no_grad():
    for _ in range(8):
        batch = torch.randn(32, 96, device="cuda")
        agreed += torch.allclose(compiled(batch), model(batch), atol=1e-2)
print("result ok" if agreed == 8 else "WRONG RESULT")
