"""A token id equals the vocabulary size; the error shows up several ops later."""

import torch

table = torch.nn.Embedding(1000, 64).cuda()
head = torch.nn.Linear(64, 8).cuda()
batches = torch.randint(0, 1000, (5, 256))
batches[3, 17] = 1000  # CAUSE
for ids in batches.cuda():
    x = table(ids)  # GUILTY
    x = torch.relu(x) * 2
    y = head(x)
    loss = y.square().mean()
    print("loss", round(loss.item(), 1) >= 0)
print("result ok")
