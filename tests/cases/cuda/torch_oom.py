"""Every step's 8 GiB of activations is kept in a list."""

import torch

history = []
for step in range(64):
    activations = torch.full((2 << 30,), float(step), device="cuda")  # GUILTY
    history.append(activations)  # CAUSE
print("result", history[-1][0].item())
