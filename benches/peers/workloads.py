"""Each workload, spelt for every engine that can express it.

Run as `workloads.py ENGINE NAME`, it solves one with a Python engine and prints the CPU milliseconds and the mean.
"""

import math
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import flint
import icepool
from icepool import d

BLANKS = (1, 2, 3, 0, 0, 0)


@dataclass(frozen=True)
class Workload:
    paravent: str
    icepool: Callable[[], Any]
    depth: int | None = None
    xdy: str | None = None
    eurydice: str | None = None
    flint: Callable[[], Any] | None = None

    @property
    def name(self) -> str:
        return self.paravent if self.depth is None else f"{self.paravent}, depth {self.depth}"


def spelt(pools: Sequence[tuple[int, int]]) -> str:
    return "+".join(f"{count}d{sides}" for count, sides in pools)


def added_up(terms: Iterable[tuple[int, str]]) -> str:
    """Eurydice adds dice one by one much faster than it sums a pool."""
    loops = " ".join(f"loop I over {{1..{count}}} {{ S: S + {die} }}" for count, die in terms)
    return f"S: 0 {loops} output S"


def total(*pools: tuple[int, int]) -> Workload:
    text = spelt(pools)

    def product() -> Any:
        first, *others = (flint.fmpz_poly([0] + [1] * sides) ** count for count, sides in pools)
        return math.prod(others, start=first)

    return Workload(
        text,
        lambda: sum(count @ d(sides) for count, sides in pools),
        xdy=text,
        eurydice=added_up((count, f"d{sides}") for count, sides in pools),
        flint=product,
    )


def keep(count: int, sides: int, kept: int) -> Workload:
    return Workload(
        f"{count}d{sides}kh{kept}",
        lambda: d(sides).highest(count, kept),
        xdy=f"{count}d{sides} drop lowest {count - kept}",
        eurydice=f"output [highest {kept} of {count}d{sides}]",
    )


def keep_middle(count: int, sides: int, dropped: int) -> Workload:
    return Workload(
        f"{count}d{sides}dl{dropped}dh{dropped}",
        lambda: d(sides).middle(count, count - 2 * dropped),
        xdy=f"{count}d{sides} drop lowest {dropped} drop highest {dropped}",
        eurydice=f"output [middle {count - 2 * dropped} of {count}d{sides}]",
    )


def pool(pools: Sequence[tuple[int, int]]) -> Any:
    return icepool.Pool({d(sides): count for count, sides in pools})


def keep_mixed(kept: int, *pools: tuple[int, int]) -> Workload:
    return Workload(f"{{{spelt(pools)}}}kh{kept}", lambda: pool(pools).highest(kept).sum())


def roll_and_keep(count: int, sides: int, kept: int, depth: int) -> Workload:
    return Workload(
        f"{count}d{sides}!!kh{kept}",
        lambda: d(sides).explode(depth=depth).highest(count, kept),
        depth,
        eurydice=f'set "explode depth" to {depth} output [highest {kept} of {count}d[explode d{sides}]]',
    )


def successes(count: int, sides: int, target: int, depth: int) -> Workload:
    # The other engines get one die's successes as a die of its own, which is their quickest route.
    misses, hits = target - 1, sides - target

    def solve() -> Any:
        die: Any = icepool.Die({0: misses, 1: hits + 1})
        for _ in range(depth):
            die = icepool.Die([0, 1, die + 1], times=[misses, hits, 1])
        return count @ die

    again = f"function: again N:n D:d {{ if N = {sides} {{ result: 1 + D }} result: N >= {target} }}"
    one = f"D: d{sides} >= {target} loop I over {{1..{depth}}} {{ D: [again d{sides} D] }}"
    return Workload(f"{count}d{sides}!cs>={target}", solve, depth, eurydice=f"{again} {one} {added_up([(count, 'D')])}")


def opposed(first: tuple[int, int], second: tuple[int, int]) -> Workload:
    return Workload(
        f"opposed({spelt([first])},{spelt([second])})",
        lambda: Opposed().evaluate(pool([first]), pool([second])),
    )


class Opposed(icepool.MultisetEvaluator[int, int]):
    """Pairs won less pairs lost. The state is that score, and how many more dice the first side has placed."""

    def initial_state(self, order: Any, outcomes: Any, /, *sizes: Any, **_: Any) -> tuple[int, int]:
        if order > 0:
            raise icepool.UnsupportedOrder
        return 0, 0

    def next_state(self, state: Any, order: Any, outcome: Any, /, *counts: Any) -> tuple[int, int]:
        (score, lead), (first, second) = state, counts
        settled = min(lead, second) if lead > 0 else -min(-lead, first)
        return score + settled, lead + first - second

    def final_outcome(self, final_state: Any, order: Any, outcomes: Any, /, *sizes: Any, **_: Any) -> int:
        return int(final_state[0])


def difference(first: int, second: int) -> Workload:
    faces = ",".join(map(str, BLANKS))
    return Workload(
        f"{first}d{{{faces}}}-{second}d{{{faces}}}",
        lambda: first @ icepool.Die(BLANKS) - second @ icepool.Die(BLANKS),
        xdy=f"{first}d[{faces}] - {second}d[{faces}]",
        eurydice=added_up([(first, f"d{{{faces}}}"), (second, f"(-d{{{faces}}})")]),
    )


def largest_set(*pools: tuple[int, int]) -> Workload:
    return Workload(f"largest_set({spelt(pools)})", lambda: pool(pools).largest_count())


def straight(*pools: tuple[int, int]) -> Workload:
    return Workload(f"straight({spelt(pools)})", lambda: pool(pools).largest_straight())


HEADLINE = [
    total((100, 20)),
    total((1000, 6)),
    keep(20, 20, 10),
    keep(100, 10, 50),
    keep_mixed(20, (8, 4), (8, 6), (8, 8), (8, 10), (8, 12)),
    roll_and_keep(10, 10, 5, depth=5),
    successes(100, 10, 8, depth=10),
    opposed((20, 6), (18, 6)),
    difference(100, 90),
    largest_set((100, 10)),
    straight((30, 20)),
]

# Other sizes and mixes, which show whether the gains are general.
OTHERS = [
    total((50, 100)),
    total((300, 12)),
    total((60, 6), (50, 8), (40, 10)),
    keep(30, 12, 15),
    keep(40, 20, 5),
    keep(60, 6, 55),
    keep(12, 100, 6),
    keep_middle(30, 10, 10),
    keep_mixed(8, (6, 6), (6, 12), (6, 20)),
    keep_mixed(30, (25, 6), (25, 10)),
    roll_and_keep(14, 6, 8, depth=8),
    successes(60, 6, 5, depth=6),
    opposed((12, 10), (14, 8)),
    difference(200, 50),
    largest_set((60, 20)),
    largest_set((20, 6), (20, 10)),
    straight((50, 12)),
    straight((12, 12), (12, 20)),
]


def polynomial_mean(polynomial: Any) -> Fraction:
    return Fraction(int(polynomial.derivative()(1)), int(polynomial(1)))


def main(engine: str, name: str) -> None:
    workload = next(workload for workload in HEADLINE + OTHERS if workload.name == name)
    solve = getattr(workload, engine)
    sys.setrecursionlimit(10_000)  # icepool recurses once for each die.
    start = time.process_time()
    answer = solve()
    elapsed = time.process_time() - start
    print(elapsed * 1e3, float(answer.mean() if engine == "icepool" else polynomial_mean(answer)))


if __name__ == "__main__":
    main(*sys.argv[1:])
