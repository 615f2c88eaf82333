"""Diverse networks in JAX, which computes every function and then selects one per neuron.

Usage: jax_diverse.py ROWS prints million network-patterns a second. jax_diverse.py run prints the milliseconds of a
bare run: 100 generations of 200 children on 75 rows, the best 50 kept, with no diversity trim.
"""

import functools
import sys

import jax
import jax.numpy as jnp
from workloads import Layer, check, population, rows_of, seconds

SIZE, GENERATIONS, GENES = 50, 100, 15 * 7  # per neuron: four weights, a bias and two function genes
State = tuple[jax.Array, jax.Array]


def pick(choice: jax.Array, options: list[jax.Array]) -> jax.Array:
    out = options[0]
    for index, option in enumerate(options[1:], 1):
        out = jnp.where(choice[:, None] == index, option, out)
    return out


def squared_error(network: list[Layer], h: jax.Array, y: jax.Array) -> jax.Array:
    for weights, biases, node, weight in network:
        n = weights.shape[1]
        terms = [weights[:, i, None] * h[i] for i in range(n)]
        a = weights @ h
        root = jnp.sqrt(jnp.where(weight[:, None] == 1, sum((h[i] - weights[:, i, None]) ** 2 for i in range(n)),
                                  sum((term - a / n) ** 2 for term in terms) / n))
        folds = [functools.reduce(fold, terms) for fold in (jnp.multiply, jnp.maximum, jnp.minimum)]
        a = pick(weight, [a, root, *folds, root]) + biases[:, None]
        tanh = jnp.tanh(a * jnp.where(node == 1, .5, 1.)[:, None])  # one tanh serves the logistic too
        h = pick(node, [a, .5 + .5 * tanh, tanh, jnp.exp(-a * a), a / (1 + abs(a))])
    return jnp.mean((h - y) ** 2)


def evaluate(networks: list[Layer], x: jax.Array, y: jax.Array) -> jax.Array:
    one = functools.partial(squared_error, h=x, y=y)
    # On many rows, two networks at a time is the quickest batch.
    return jax.lax.map(one, networks, batch_size=2) if x.shape[1] > 1000 else jax.vmap(one)(networks)


def cost(genes: jax.Array) -> jax.Array:
    layers = jnp.split(genes.reshape(-1, 15, 7), [4, 8, 12], 1)
    networks = [(g[..., :4], g[..., 4], (abs(g[..., 5]) * 5).astype("i4") % 5, (abs(g[..., 6]) * 6).astype("i4") % 6)
                for g in layers]
    return jnp.nan_to_num(evaluate(jax.lax.optimization_barrier(networks), *rows_of(75, 4, 3)), nan=jnp.inf)


def generation(state: State, key: jax.Array) -> tuple[State, jax.Array]:
    genes, costs = state
    keys = jax.random.split(key, 2)
    mates = jax.random.randint(keys[0], (5, SIZE), 0, jnp.array([SIZE] * 4 + [GENES])[:, None])
    bits = jax.random.bits(keys[1], (SIZE, GENES))  # one draw per gene, split into fields

    def field(low: int, width: int) -> jax.Array:
        return ((bits >> low) & ((1 << width) - 1)).astype("f4") / (1 << width)

    children = jnp.concatenate([
        jnp.where(jnp.arange(GENES) < mates[4][:, None], genes, genes[mates[0]]),
        jnp.where(field(0, 2) < jnp.where(costs < costs[mates[1]], .75, .25)[:, None], genes, genes[mates[1]]),
        genes + jnp.where(field(2, 7) < .1, field(16, 16) - .5, 0),
        jnp.where(field(9, 7) < .9, genes + .5 * (genes[mates[2]] - genes[mates[3]]), genes)])
    best, kept = jax.lax.top_k(-jnp.concatenate([costs, cost(children)]), SIZE)
    return (jnp.concatenate([genes, children])[kept], -best), -best[0]


def run(seed: int) -> jax.Array:
    first, rest = jax.random.split(jax.random.key(seed, impl="rbg"))
    genes = jax.random.uniform(first, (SIZE, GENES), minval=-1, maxval=1)
    return jax.lax.scan(generation, (genes, cost(genes)), jax.random.split(rest, GENERATIONS))[1]


if sys.argv[1] == "run":
    compiled = jax.jit(run).lower(1).compile()
    print(1e3 * seconds(lambda: compiled(1).block_until_ready()))
else:
    given = (population(200), *rows_of(int(sys.argv[1]), 4, 3))
    arguments = jax.tree.map(jnp.asarray, given)
    compiled = jax.jit(evaluate).lower(*arguments).compile()
    check(compiled(*arguments), *given)
    print(200 * int(sys.argv[1]) / seconds(lambda: compiled(*arguments).block_until_ready()) / 1e6)
