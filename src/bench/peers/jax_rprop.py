"""iRprop- compiled by JAX. Usage: jax_rprop.py SHAPE NETWORKS. Prints million connection updates a second."""

import sys

import jax
import jax.numpy as jnp
import numpy as np
from workloads import SHAPES, rows_of, seconds

Parameters = list[tuple[jax.Array, jax.Array]]
State = tuple[Parameters, Parameters, Parameters]

shape, networks = sys.argv[1], int(sys.argv[2])
layers, rows, epochs, connections = SHAPES[shape]
cascade = shape == "R5"
if networks > 1:
    epochs = max(2, epochs // 10)


def loss(parameters: Parameters, x: jax.Array, y: jax.Array) -> jax.Array:
    h = x
    for index, (weights, biases) in enumerate(parameters):
        a = weights @ h + biases[:, None]
        last = index == len(parameters) - 1
        out = a if last and layers[-1] == 1 else jax.nn.sigmoid(a)
        h = jnp.concatenate([h, out]) if cascade and not last else out
    return 0.5 * jnp.sum((h - y) ** 2)


def train(parameters: Parameters, x: jax.Array, y: jax.Array) -> tuple[Parameters, jax.Array]:
    each = jax.tree.map

    def epoch(state: State, _: None) -> tuple[State, jax.Array]:
        weights, steps, last = state
        value, gradient = jax.value_and_grad(loss)(weights, x, y)
        steps = each(lambda d, g, o: jnp.clip(d * jnp.where(g * o > 0, 1.2, jnp.where(g * o < 0, 0.5, 1.0)), 1e-6, 50),
                     steps, gradient, last)
        gradient = each(lambda g, o: jnp.where(g * o < 0, 0, g), gradient, last)
        return (each(lambda w, g, d: w - jnp.sign(g) * d, weights, gradient, steps), steps, gradient), value

    start = parameters, each(lambda w: jnp.full_like(w, 0.1), parameters), each(jnp.zeros_like, parameters)
    state, losses = jax.lax.scan(epoch, start, None, length=epochs)
    return state[0], losses


def uniform(*size: int) -> jax.Array:
    return jnp.asarray(random.uniform(-.5, .5, ((networks,) if networks > 1 else ()) + size), "f4")


random = np.random.default_rng(0)
fan_ins = np.cumsum(layers)[:-1] if cascade else layers[:-1]
arguments = ([(uniform(j, i), uniform(j)) for i, j in zip(fan_ins, layers[1:])],
             *map(jnp.asarray, rows_of(rows, layers[0], layers[-1])))
compiled = jax.jit(jax.vmap(train, (0, None, None)) if networks > 1 else train).lower(*arguments).compile()
print(networks * connections * rows * epochs / seconds(lambda: jax.block_until_ready(compiled(*arguments))) / 1e6)
