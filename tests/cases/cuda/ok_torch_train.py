"""Ordinary training: conv, attention, fused Adam, pinned non_blocking input, a side stream."""

import torch
import torch.nn.functional as F

torch.manual_seed(0)
conv = torch.nn.Conv2d(3, 16, 3, padding=1).cuda()
head = torch.nn.Linear(64, 10).cuda()
optimizer = torch.optim.Adam([*conv.parameters(), *head.parameters()], fused=True)
side = torch.cuda.Stream()
for _ in range(3):
    with torch.cuda.stream(side):
        x = torch.randn(8, 3, 8, 8).pin_memory().cuda(non_blocking=True)
    torch.cuda.current_stream().wait_stream(side)
    x.record_stream(torch.cuda.current_stream())
    q = conv(x).reshape(8, 1, 16, 64).bfloat16()
    loss = head(F.scaled_dot_product_attention(q, q, q).float()).square().mean()
    optimizer.zero_grad()
    loss.backward()
    optimizer.step()
print("result ok" if loss.isfinite().item() else "WRONG RESULT")
