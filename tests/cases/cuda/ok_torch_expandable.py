"""Expandable segments, empty_cache, a caught out-of-memory error, and forked loaders with pinned memory."""

import os

os.environ["PYTORCH_CUDA_ALLOC_CONF"] = "expandable_segments:True"

import torch
from torch.utils.data import DataLoader, TensorDataset


def grow_and_shrink():
    for mebibytes in (30, 90, 50):
        block = torch.ones(mebibytes << 20, dtype=torch.uint8, device="cuda")
        print("ones", int(block.cpu().count_nonzero()))
        del block
        torch.cuda.empty_cache()


def survive_oom():
    total = torch.cuda.get_device_properties(0).total_memory
    try:
        torch.empty(total + (1 << 30), dtype=torch.uint8, device="cuda")
    except torch.cuda.OutOfMemoryError:
        print("too large; going on without it")
        torch.cuda.empty_cache()


def load_batches():
    rows = TensorDataset(torch.arange(64 * 1024).reshape(64, 1024))
    loader = DataLoader(rows, batch_size=8, num_workers=2, pin_memory=True, multiprocessing_context="fork")
    total = torch.zeros((), dtype=torch.int64, device="cuda")
    for (batch,) in loader:
        total += batch.cuda(non_blocking=True).sum()
    print("sum", total.item())


grow_and_shrink()
survive_oom()
load_batches()
