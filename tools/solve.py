"""Solves the two-player game on the standard deck for the chance to win. Needs CuPy and a GPU.

A state is the thrower's hand, the other hand and the thrower's lead at the start of a round. States
are solved by backward induction, from one card in hand up to ten. For each first throw the round is
a zero-sum matrix game: the thrower's card and steering against the hidden card. The steerings come
from a sampled pool, so the solution is close to exact but not exact.

The output holds one array, `steps`. It has a row for each pair of hands of equal size, ordered by
their bit sets, the thrower's first. A row has the rise of the thrower's chance to win at each lead
from -56 to 55, in thousandths.

    python tools/solve.py wins.npz
"""

import json
import sys
import time
from itertools import combinations, combinations_with_replacement, product
from math import erf
from pathlib import Path

import cupy as cp
import numpy as np

import wette

DECK = json.loads((Path(wette.__file__).parent / "formats/shipped/standard.json").read_text())[
    "cards"
]
POINTS = np.array([card["points"] for card in DECK], "f4")
HOLDS = [hold for n in range(6) for hold in combinations_with_replacement(range(1, 7), n)]
ROLLS = HOLDS[-252:]
THROW = np.zeros((len(HOLDS), len(ROLLS)), "f4")  # from each hold, the chance of each roll
for row, hold in zip(THROW, HOLDS, strict=True):
    for rest in product(range(1, 7), repeat=5 - len(hold)):
        row[ROLLS.index(tuple(sorted(hold + rest)))] += 6.0 ** (len(hold) - 5)
# For each roll, the indices of its 32 holds.
HOLDS_OF_ROLL = np.array(
    [[HOLDS.index(k) for n in range(5, -1, -1) for k in combinations(r, n)] for r in ROLLS]
)
# By card and roll, 1 if the card scores: as the thrower's bet, and as a hidden bet.
AS_THROWER = np.array(
    [[wette.chance(card["goal"], roll, 0) for roll in ROLLS] for card in DECK], "f4"
)
AS_HIDDEN = AS_THROWER * np.array([["joker" not in card["goal"]] for card in DECK])

POOL = 96  # the steerings in the pool of each card and roll
SAMPLES = 6000  # the random objectives from which they are chosen
LEADS, ZERO = 112, 56  # the number of leads in a row, and the column for a lead of 0
rng = np.random.default_rng(1)
throw, holds_of_roll = cp.asarray(THROW), cp.asarray(HOLDS_OF_ROLL)


def steering_pool(card: int) -> cp.ndarray:
    """Returns, for each first roll, a pool of steerings for a thrower who has bet this card.

    A steering is stored as the chances of 21 events, padded to 24: that the thrower's card scores,
    that each of the ten hidden cards does, and that both do. Random objectives are each solved by
    dynamic programming, and the pool repeatedly takes the steering of the one it serves worst.
    """
    events = np.vstack([AS_THROWER[card], AS_HIDDEN, AS_THROWER[card] * AS_HIDDEN])
    objectives = np.zeros((SAMPLES, 21), "f4")
    for objective in objectives:
        lead, spread = rng.uniform(-10, 10), rng.choice([0.3, 1, 2, 4, 8, 30])
        lead = rng.normal() * spread if spread > 2 else lead
        hidden = rng.choice(10, rng.choice([1, 2, 2, 3, 3, 4, 4, 5, 6]), replace=False)
        for other, share in zip(hidden, rng.dirichlet(np.ones(len(hidden))), strict=True):
            shift = lead + rng.normal()
            (w00, w01), (w10, w11) = [
                [erf((shift + own + theirs) / spread / 1.41) for theirs in (1, -POINTS[other])]
                for own in (0, POINTS[card])
            ]
            objective[[0, 1 + other, 11 + other]] += share * np.array(
                [w10 - w00, w01 - w00, w11 - w10 - w01 + w00]
            )
    objectives, events = cp.asarray(objectives), cp.asarray(events)
    chances = cp.broadcast_to(events.T, (SAMPLES, 252, 21))
    for _ in range(2):
        by_hold = throw @ chances
        values = cp.einsum("nke,ne->nk", by_hold, objectives)[:, holds_of_roll]
        best = holds_of_roll[cp.arange(252), values.argmax(2)]
        chances = by_hold[cp.arange(SAMPLES)[:, None], best]
    ideal = cp.einsum("nre,ne->rn", chances, objectives)
    reached, pool = cp.full_like(ideal, -9), cp.zeros((252, POOL, 24), "f4")
    for slot in range(POOL):
        pool[:, slot, :21] = chances[(ideal - reached).argmax(1), cp.arange(252)]
        reached = cp.maximum(reached, pool[:, slot, :21] @ objectives.T)
    print(card, "mean regret of the pool", float((ideal - reached).mean()), flush=True)
    return pool


# Solves all states with k cards in each hand: a block for each pair of hands, and a thread for each
# lead. w[i][j] holds the thrower's chance to lose after betting card i against hidden card j: first
# for each of the four results, then rescaled as the coefficients of the pool's events.
SOLVE_HAND_SIZE = cp.RawKernel(
    f"#define POOL {POOL}\n#define LEADS {LEADS}\n#define ZERO {ZERO}\n"
    + r"""
extern "C" __global__ void solve_hand_size(const int* hands, int count, int k, const float4* pools,
                                           const float* odds, const int* points, float* wins) {
  int mine = hands[blockIdx.x / count], theirs = hands[blockIdx.x % count];
  int A[10], B[10], na = 0, nb = 0, sumA = 0, sumB = 0;
  for (int c = 0; c < 10; c++) {
    if (mine >> c & 1) A[na++] = c, sumA += points[c];
    if (theirs >> c & 1) B[nb++] = c, sumB += points[c];
  }
  int lead = (int)threadIdx.x - ZERO;
  float* out = wins + ((size_t)mine * 1024 + theirs) * LEADS + threadIdx.x;
  float w[10][10][4], low = 1, high = 0;
  for (int i = 0; i < k; i++) for (int j = 0; j < k; j++) {
    const float* next = wins + ((size_t)(theirs ^ 1 << B[j]) * 1024 + (mine ^ 1 << A[i])) * LEADS;
    for (int m = 0; m < 4; m++) {
      int after = lead + (m & 1 ? points[A[i]] : 0) + (m & 2 ? -points[B[j]] : 1);
      float loss = next[max(0, min(LEADS - 1, ZERO - after))];
      w[i][j][m] = loss, low = min(low, loss), high = max(high, loss);
    }
  }
  if (high - low < 2e-4f) { *out = 1 - (high + low) / 2; return; }
  for (int i = 0; i < k; i++) for (int j = 0; j < k; j++) {
    float* x = w[i][j];
    for (int m = 0; m < 4; m++) x[m] = 1 + (x[m] - low) / (high - low);
    x[3] += x[0] - x[1] - x[2], x[1] -= x[0], x[2] -= x[0];
  }
  float total = 0;
  // For each first roll, the revised simplex method maximises the sum of the amounts x, while
  // their total loss against each hidden card is at most 1. y holds the dual prices.
  for (int roll = 0; roll < 252; roll++) {
    float inverse[10][10], x[10], y[10], column[10], sum = 0;
    for (int i = 0; i < k; i++) {
      x[i] = 1, y[i] = 0;
      for (int j = 0; j < k; j++) inverse[i][j] = i == j;
    }
    for (int pivot = 0; pivot < 60; pivot++) {
      float gain = 2e-5f; int slack = -1, card = -1, plan = 0;
      for (int j = 0; j < k; j++) if (-y[j] > gain) gain = -y[j], slack = j;
      if (slack < 0) for (int i = 0; i < k; i++) {
        float c[24], base = 1;
        #pragma unroll
        for (int e = 0; e < 24; e++) c[e] = 0;
        int j = 0;
        #pragma unroll
        for (int b = 0; b < 10; b++) if (theirs >> b & 1) {
          base -= y[j] * w[i][j][0], c[0] += y[j] * w[i][j][1];
          c[1 + b] = y[j] * w[i][j][2], c[11 + b] = y[j] * w[i][j][3], j++;
        }
        const float4* p = pools + (size_t)(A[i] * 252 + roll) * POOL * 6;
        for (int n = 0; n < (pivot ? POOL : 1); n++) {
          float g = base;
          #pragma unroll
          for (int e = 0; e < 6; e++) {
            float4 v = __ldg(p + n * 6 + e);
            g -= v.x * c[4 * e] + v.y * c[4 * e + 1] + v.z * c[4 * e + 2] + v.w * c[4 * e + 3];
          }
          if (g > gain) gain = g, card = i, plan = n;
        }
      }
      if (slack < 0 && card < 0) break;
      float entering[10];
      const float* p =
          (const float*)(pools + ((size_t)(A[max(card, 0)] * 252 + roll) * POOL + plan) * 6);
      for (int j = 0; j < k; j++) {
        const float* v = w[max(card, 0)][j];
        entering[j] =
            card < 0 ? j == slack : v[0] + v[1] * p[0] + v[2] * p[1 + B[j]] + v[3] * p[11 + B[j]];
      }
      int row = -1; float least = 1e30f;
      for (int i = 0; i < k; i++) {
        column[i] = 0;
        for (int j = 0; j < k; j++) column[i] += inverse[i][j] * entering[j];
        if (column[i] > 1e-4f && x[i] / column[i] < least) least = x[i] / column[i], row = i;
      }
      if (row < 0) break;
      sum += gain * least;
      for (int j = 0; j < k; j++) inverse[row][j] /= column[row], y[j] += gain * inverse[row][j];
      for (int i = 0; i < k; i++) if (i != row) {
        x[i] = max(0.f, x[i] - column[i] * least);
        for (int j = 0; j < k; j++) inverse[i][j] -= column[i] * inverse[row][j];
      }
      x[row] = least;
    }
    total += odds[roll] * (1 / sum - 1);
  }
  *out = 1 - (low + total * (high - low));
}""",
    "solve_hand_size",
)

pools = cp.stack([steering_pool(card) for card in range(10)])
wins = cp.zeros((1024, 1024, LEADS), "f4")
wins[0, 0, ZERO + 1 :] = 1  # a tie goes to whoever threw last
sizes = np.array([bin(hand).count("1") for hand in range(1024)])
for k in range(1, 11):
    began, hands = time.time(), cp.asarray(np.flatnonzero(sizes == k), "i4")
    arguments = (
        hands,
        np.int32(len(hands)),
        np.int32(k),
        pools,
        throw[0].copy(),
        cp.asarray(POINTS, "i4"),
        wins,
    )
    SOLVE_HAND_SIZE((len(hands) ** 2,), (LEADS,), arguments)
    cp.cuda.Device().synchronize()
    print(k, "cards:", round(time.time() - began, 1), "s", flush=True)
print("the starter wins", float(wins[1023, 1023, ZERO]))
rows = cp.asnumpy(wins[cp.asarray(sizes[:, None] == sizes)])
steps = np.diff(np.rint(rows.clip(0, 1) * 1000).astype("i2"), prepend=0).astype("i2")
np.savez_compressed(sys.argv[1], steps=steps)
