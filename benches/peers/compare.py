"""Times every engine on every workload, each time in a new process, and prints a Markdown table of the best times."""

import argparse
import math
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from workloads import HEADLINE, OTHERS, Workload

HERE = Path(__file__).parent
RUST = str(HERE / "target" / "release" / "paravent-peers")
DICE_ENGINES = ("xdy", "eurydice", "icepool")
MOST_RUNS = 40
PATIENCE_SECONDS = 40


@dataclass(frozen=True)
class Measure:
    milliseconds: float
    mean: float


def commands(workload: Workload) -> dict[str, list[str]]:
    depth = [] if workload.depth is None else [str(workload.depth)]
    found = {"paravent": [RUST, "paravent", workload.paravent, *depth]}
    for engine in ("xdy", "eurydice"):
        if text := getattr(workload, engine):
            found[engine] = [RUST, engine, text]
    for engine in ("icepool", "flint"):
        if getattr(workload, engine):
            found[engine] = [sys.executable, str(HERE / "workloads.py"), engine, workload.name]
    return found


def spent() -> float:
    times = os.times()
    return times.children_user + times.children_system


def best(command: list[str], seconds: float) -> Measure | None:
    """The quickest of as many runs as start within `seconds` of CPU time, unless the engine has to be stopped."""
    measures: list[Measure] = []
    deadline = spent() + seconds
    while not measures or (len(measures) < MOST_RUNS and spent() < deadline):
        try:
            done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            return None
        measures.append(Measure(*map(float, done.stdout.split())))
    return min(measures, key=lambda measure: measure.milliseconds)


def figure(number: float) -> str:
    return f"{number:,.{max(0, 2 - math.floor(math.log10(number)))}f}"


def row(workload: Workload, seconds: float) -> list[str]:
    tried = {engine: best(command, seconds) for engine, command in commands(workload).items()}
    measures = {engine: measure for engine, measure in tried.items() if measure}
    ours = measures["paravent"]
    for engine, theirs in measures.items():
        if not math.isclose(theirs.mean, ours.mean, rel_tol=1e-11, abs_tol=1e-11):
            sys.exit(f"{workload.name}: {engine} finds a mean of {theirs.mean}, and Paravent {ours.mean}")

    def time_of(engine: str) -> str:
        if engine in measures:
            return figure(measures[engine].milliseconds)
        return "stopped" if engine in tried else ""

    def lead_on(*engines: str) -> str:
        times = [measures[engine].milliseconds for engine in engines if engine in measures]
        return f"{figure(min(times) / ours.milliseconds)} ×" if times else ""

    times = map(time_of, ("paravent", *DICE_ENGINES, "flint"))
    return [f"`{workload.name}`", *times, lead_on(*DICE_ENGINES), lead_on("flint")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="keep the workloads whose name holds this text")
    parser.add_argument("--all", action="store_true", help="add other sizes and mixes to the headline workloads")
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each engine on each workload")
    options = parser.parse_args()
    print("| Workload | Paravent | xdy | eurydice | icepool | FLINT | Lead on dice engines | Lead on FLINT |")
    print("|---" + "|--:" * 7 + "|")
    for workload in HEADLINE + (OTHERS if options.all else []):
        if options.only in workload.name:
            print("|", " | ".join(row(workload, options.seconds)), "|", flush=True)


if __name__ == "__main__":
    main()
