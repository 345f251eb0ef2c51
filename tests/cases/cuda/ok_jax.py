"""A jitted JAX training step, which XLA runs as a graph that it patches, and a scan."""

import os

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
os.environ.setdefault("XLA_FLAGS", "--xla_gpu_autotune_level=0")

import jax
import jax.numpy as jnp
import numpy as np


def loss(layers, x):
    for weights in layers:
        x = jnp.tanh(x @ weights)
    return jnp.mean(x**2)


@jax.jit
def step(layers, x):
    value, gradients = jax.value_and_grad(loss)(layers, x)
    return [w - 0.1 * g for w, g in zip(layers, gradients)], value


random = np.random.default_rng(0)
layers = [jnp.asarray(random.standard_normal((128, 128), np.float32) / 8) for _ in range(4)]
batch = jnp.asarray(random.standard_normal((64, 128), np.float32))
losses = []
for _ in range(10):
    layers, value = step(layers, batch)
    losses.append(float(value))
total, _ = jax.lax.scan(lambda carry, x: (carry + x, carry), jnp.int32(0), jnp.arange(100))
print("platform", jax.default_backend())
print("result ok" if losses[-1] < losses[0] and int(total) == 4950 else "WRONG RESULT")
