"""Times each scene in Paravent and in Storm, checks that they agree, and prints a Markdown table of the best times."""

import argparse
import json
import math
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import stormpy

from models import battle, drn, duel

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
NORMAL, POWER = (9, 1, 8, 3), (14, 1, 8, 8)
PIG = "pig goal=100 first.tactic=best second.tactic=best"
PIG_VALUE = 0.530589


@dataclass(frozen=True, order=True)
class Measure:
    cpu_milliseconds: float
    answer: Fraction
    mebibytes: float = 0


def paravent(program: str, call: str) -> Measure:
    """The whole process, on all its threads."""
    command = [program, "odds", *f"./{call}".split(), "--json", "--budget", "3600"]
    with subprocess.Popen(command, cwd=EXAMPLES, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        odds = json.load(process.stdout)
        _, _, usage = os.wait4(process.pid, 0)
    first = odds["outcomes"][0]
    answer = Fraction(int(first["weight"]), int(odds["total"])) if "total" in odds else Fraction(odds["value"])
    return Measure(1000 * (usage.ru_utime + usage.ru_stime), answer, usage.ru_maxrss / 1024)


def storm(path: Path) -> Measure:
    """Loading a graph that is already built, and solving it."""
    started = time.process_time()
    model = stormpy.build_model_from_drn[stormpy.Rational](str(path))
    formula = 'Pmax=? [F "won"]' if model.is_nondeterministic_model else 'P=? [F "won"]'
    answer = stormpy.model_checking(model, stormpy.parse_properties(formula)[0])[0]
    return Measure(1000 * (time.process_time() - started), Fraction(str(answer).split()[0]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--no-pig", action="store_true")
    arguments = parser.parse_args()
    program = str(Path(arguments.program).resolve())
    graphs = {
        "battle attackers=100 defenders=100 --exact": drn((100, 100), battle),
        "duel hp=100 --exact": drn((100, 100, 0), duel([NORMAL])),
        "duel hp=100 first.tactic=best --exact": drn((100, 100, 0), duel([NORMAL, POWER])),
    }
    # First, since a child's peak memory starts from this process's, which Storm swells.
    if not arguments.no_pig:
        pig = paravent(program, PIG)
        if not math.isclose(pig.answer, PIG_VALUE, abs_tol=5e-6):
            raise SystemExit(f"{PIG}: {float(pig.answer)}, not {PIG_VALUE}")
        print(f"`{PIG}`: {pig.cpu_milliseconds:,.0f} ms, {pig.mebibytes:.0f} MiB\n")
    print("| Scene | Paravent, ms | Storm, ms | Paravent ÷ Storm |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "graph.drn"
        for call, graph in graphs.items():
            path.write_text(graph)
            ours = min(paravent(program, call) for _ in range(arguments.runs))
            theirs = min(storm(path) for _ in range(arguments.runs))
            if ours.answer != theirs.answer:
                raise SystemExit(f"{call}: {float(ours.answer)} here, and {float(theirs.answer)} in Storm")
            times = f"{ours.cpu_milliseconds:,.0f} | {theirs.cpu_milliseconds:,.0f}"
            print(f"| `{call}` | {times} | {ours.cpu_milliseconds / theirs.cpu_milliseconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()
