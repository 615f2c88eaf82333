"""Diverse networks in numba, tuned by hand for a fan-in of 4. Usage as for jax_diverse.py."""

import sys
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import float32 as F
from numba import int32, njit, types
from numba.extending import intrinsic
from workloads import check, population, rows_of, seconds

jit = njit(fastmath=True, error_model="numpy")


@intrinsic
def as_float(context: Any, bits: Any) -> tuple[Any, Callable[..., Any]]:
    return types.float32(types.int32), lambda c, builder, s, values: builder.bitcast(values[0], ir.FloatType())


@jit
def exp(a: float) -> float:
    """A polynomial that LLVM vectorises, with a relative error of about 4e-6."""
    z = min(max(a, F(-30)), F(30)) * F(1.44269504)
    k = np.rint(z)
    r = z - k
    p = F(1) + r * (F(0.69314718) + r * (F(0.24022651) + r * (F(0.05550411) + r * (F(0.00961813) + r * F(0.00133336)))))
    return p * as_float(int32((int32(k) + int32(127)) << int32(23)))


@jit
def evaluate(W: np.ndarray, b: np.ndarray, af: np.ndarray, wf: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    P = x.shape[1]
    B = min(256, (P + 31) // 32 * 32)
    h = np.zeros((19, B), np.float32)
    out = np.zeros(len(W), np.float32)
    for s in range(0, P, B):
        m = min(B, P - s)
        h[:4, :m] = x[:, s : s + m]
        M = (m + 31) // 32 * 32  # padding avoids scalar tails
        for n in range(len(W)):
            for j in range(15):
                i = j // 4 * 4
                o = j + 4
                c = b[n, j]
                k = wf[n, j]
                w0 = W[n, j, 0]
                w1 = W[n, j, 1]
                w2 = W[n, j, 2]
                w3 = W[n, j, 3]
                if k == 0:
                    for p in range(M):
                        h[o, p] = c + w0 * h[i, p] + w1 * h[i + 1, p] + w2 * h[i + 2, p] + w3 * h[i + 3, p]
                elif k == 1:
                    for p in range(M):
                        t0 = h[i, p] - w0
                        t1 = h[i + 1, p] - w1
                        t2 = h[i + 2, p] - w2
                        t3 = h[i + 3, p] - w3
                        h[o, p] = c + np.sqrt(t0 * t0 + t1 * t1 + t2 * t2 + t3 * t3)
                elif k == 2:
                    for p in range(M):
                        h[o, p] = c + w0 * w1 * w2 * w3 * h[i, p] * h[i + 1, p] * h[i + 2, p] * h[i + 3, p]
                elif k == 3:
                    for p in range(M):
                        h[o, p] = c + max(max(w0 * h[i, p], w1 * h[i + 1, p]), max(w2 * h[i + 2, p], w3 * h[i + 3, p]))
                elif k == 4:
                    for p in range(M):
                        h[o, p] = c + min(min(w0 * h[i, p], w1 * h[i + 1, p]), min(w2 * h[i + 2, p], w3 * h[i + 3, p]))
                else:
                    for p in range(M):
                        t0 = w0 * h[i, p]
                        t1 = w1 * h[i + 1, p]
                        t2 = w2 * h[i + 2, p]
                        t3 = w3 * h[i + 3, p]
                        u = (t0 + t1 + t2 + t3) * F(0.25)
                        t0 -= u
                        t1 -= u
                        t2 -= u
                        t3 -= u
                        h[o, p] = c + np.sqrt((t0 * t0 + t1 * t1 + t2 * t2 + t3 * t3) * F(0.25))
                k = af[n, j]
                if k == 1:
                    for p in range(M):
                        h[o, p] = F(1) / (F(1) + exp(-h[o, p]))
                elif k == 2:
                    for p in range(M):
                        h[o, p] = F(2) / (F(1) + exp(F(-2) * h[o, p])) - F(1)
                elif k == 3:
                    for p in range(M):
                        h[o, p] = exp(-h[o, p] * h[o, p])
                elif k == 4:
                    for p in range(M):
                        h[o, p] = h[o, p] / (F(1) + abs(h[o, p]))
            e = F(0)
            for j in range(3):
                for p in range(m):
                    d = h[16 + j, p] - y[j, np.uint64(s + p)]
                    e += d * d
            out[n] += e / F(3 * P)
    return out


@njit
def cost(g: np.ndarray, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    g = g.reshape(-1, 15, 7)
    af = np.empty((len(g), 15), np.int32)
    wf = np.empty_like(af)
    for n in range(len(g)):
        for j in range(15):
            af[n, j] = int(abs(g[n, j, 5]) * 5) % 5
            wf[n, j] = int(abs(g[n, j, 6]) * 6) % 6
    c = evaluate(g, g[:, :, 4], af, wf, x, y)
    return np.where(np.isnan(c), F(np.inf), c)


@njit
def evolve(seed: int, x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """The same scheme as in jax_diverse.py."""
    np.random.seed(seed)
    N = 50
    D = 105
    hist = np.empty(100)
    r = np.uint64(seed * 7919 + 88172645463325252)
    pop = np.empty((5 * N, D), np.float32)
    pop[:N] = np.random.uniform(-1, 1, (N, D))
    c = np.empty(5 * N, np.float32)
    c[:N] = cost(pop[:N], x, y)
    for gen in range(100):
        for n in range(N):
            m = np.random.randint(0, N, 4)
            cut = np.random.randint(0, D)
            keep = 3 if c[n] < c[m[1]] else 1
            for d in range(D):
                r = r * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
                bits = np.int64(r >> np.uint64(32))
                v = pop[n, d]
                pop[N + n, d] = pop[n if d < cut else m[0], d]
                pop[2 * N + n, d] = pop[m[1] + (n - m[1]) * ((bits & 3) < keep), d]
                pop[3 * N + n, d] = v + F((bits >> 2 & 127) < 13) * (F(bits >> 16) * F(1 / 65536) - F(0.5))
                pop[4 * N + n, d] = v + F((bits >> 9 & 127) < 116) * F(0.5) * (pop[m[2], d] - pop[m[3], d])
        c[N:] = cost(pop[N:], x, y)
        idx = np.argsort(c)[:N]
        pop[:N] = pop[idx]
        c[:N] = c[idx]
        hist[gen] = c[0]
    return hist


if sys.argv[1] == "run":
    inputs, targets = rows_of(75, 4, 3)
    print(1e3 * seconds(lambda: evolve(1, inputs, targets)))
else:
    networks, (inputs, targets) = population(200), rows_of(int(sys.argv[1]), 4, 3)
    arguments = [np.concatenate(part, 1) for part in zip(*networks)] + [inputs, targets]
    check(evaluate(*arguments), networks, inputs, targets)
    print(200 * int(sys.argv[1]) / seconds(lambda: evaluate(*arguments)) / 1e6)
