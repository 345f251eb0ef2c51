"""A Triton store without a mask runs into the next tensor inside torch's cached block."""

import sys

import torch
import triton
import triton.language as tl


@triton.jit
def double_it(p, BLOCK: tl.constexpr):
    i = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(p + i, tl.load(p + i) * 2)  # CAUSE


x = torch.ones(1100, device="cuda")
other = torch.ones(1100, device="cuda")
double_it[(triton.cdiv(1100, 1024),)](x, BLOCK=1024)  # GUILTY
bad = int((other != 1).sum())
print(f"WRONG RESULT: {bad} values of another tensor changed" if bad else "result ok")
sys.exit(2 if bad else 0)
