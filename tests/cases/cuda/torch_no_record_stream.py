"""A tensor used on a side stream is dropped without record_stream, and its memory is handed out again."""

import sys

import torch

side = torch.cuda.Stream()
x = torch.full((4096,), 1.0, device="cuda")
out = x + 1
torch.cuda.synchronize()
with torch.cuda.stream(side):
    torch.cuda._sleep(200_000_000)  # about 0.1 s of earlier work
    torch.add(x, 1, out=out)  # GUILTY
del x  # CAUSE
y = torch.full((4096,), 9.0, device="cuda")
torch.cuda.synchronize()
bad = int((out != 2).sum())
print(f"WRONG RESULT: {bad} values" if bad else "result ok")
sys.exit(2 if bad else 0)
