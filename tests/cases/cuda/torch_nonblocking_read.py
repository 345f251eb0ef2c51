"""A non_blocking copy to the host is read without a synchronize."""

import sys

import torch

host = torch.zeros(4096).pin_memory()
x = torch.full((4096,), 5.0, device="cuda")
torch.cuda._sleep(200_000_000)  # about 0.1 s of earlier work
host.copy_(x, non_blocking=True)  # GUILTY
bad = int((host != 5).sum())  # CAUSE
torch.cuda.synchronize()
print(f"WRONG RESULT: {bad} stale values" if bad else "result ok")
sys.exit(2 if bad else 0)
