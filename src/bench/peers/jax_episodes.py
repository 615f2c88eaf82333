"""Controllers with 16 tanh neurons in JAX: a scan over the steps, mapped over episodes and networks.

Usage: jax_episodes.py pendulum|cart-pole NETWORKS EPISODES prints million steps a second. A scan cannot stop early, so
every Cart-pole episode takes 500 steps, and all of them are counted in JAX's favour.
"""

import sys

import jax
import jax.numpy as jnp
import numpy as np
from workloads import seconds

Weights = tuple[jax.Array, ...]
State = tuple[jax.Array, ...]
task, networks, episodes = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
random = np.random.default_rng(0)


def uniform(limit: float, *shape: int) -> jax.Array:
    return jnp.asarray(random.uniform(-limit, limit, shape), "f4")


def outputs(weights: Weights, *observations: jax.Array) -> jax.Array:
    first, first_bias, second, second_bias = weights
    return second @ jnp.tanh(first @ jnp.stack(observations) + first_bias) + second_bias


def pendulum(weights: Weights, state: State) -> State:
    total, angle, spin = state
    sin = jnp.sin(angle)
    torque = 2 * jnp.tanh(outputs(weights, jnp.cos(angle), sin, spin)[0])
    from_top = angle - 2 * jnp.pi * jnp.round(angle / (2 * jnp.pi))
    faster = jnp.clip(spin + 0.75 * sin + 0.15 * torque, -8, 8)
    return total - from_top**2 - 0.1 * spin**2 - 0.001 * torque**2, angle + 0.05 * faster, faster


def cart_pole(weights: Weights, state: State) -> State:
    total, alive, x, speed, angle, spin = state
    left, right = outputs(weights, x, speed, angle, spin)
    sin, cos = jnp.sin(angle), jnp.cos(angle)
    push = (jnp.where(right > left, 10, -10) + 0.05 * spin**2 * sin) / 1.1
    turning = (9.8 * sin - cos * push) / (2 / 3 - cos**2 / 22)
    x, angle = x + 0.02 * speed, angle + 0.02 * spin
    standing = alive * (abs(x) <= 2.4) * (abs(angle) <= jnp.radians(12))
    # A fallen pole is frozen, since the sine of a huge angle would be slow.
    speed, spin = standing * (speed + 0.02 * (push - turning * cos / 22)), standing * (spin + 0.02 * turning)
    return total + alive, standing, x, speed, angle, spin


if task == "pendulum":
    step, steps, inputs, actions = pendulum, 200, 3, 1
    start = (jnp.zeros(episodes), uniform(np.pi, episodes), uniform(1, episodes))
else:
    step, steps, inputs, actions = cart_pole, 500, 4, 2
    start = (jnp.zeros(episodes), jnp.ones(episodes), *uniform(0.05, 4, episodes))


def fitness(weights: Weights) -> jax.Array:
    return jax.lax.scan(lambda state, _: (step(weights, state), None), start, length=steps)[0][0].mean()


population = tuple(uniform(1, networks, *shape) for shape in ((16, inputs), (16, 1), (actions, 16), (actions, 1)))
compiled = jax.jit(jax.vmap(fitness)).lower(population).compile()
print(networks * episodes * steps / seconds(lambda: compiled(population).block_until_ready()) / 1e6)
