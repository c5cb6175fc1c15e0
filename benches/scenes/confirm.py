"""Has Storm solve the graphs that Paravent writes, and checks that both find the same value."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import stormpy

ROOT = Path(__file__).resolve().parents[2]
TOLERANCE = 2e-6
# Each with Storm's operator, and the endings to reach.
CASES = [
    ("car-chase/chase", "P", ["cut-off"]),
    ("car-chase/chase leader.tactic=zigzag pursuer.tactic=ram limit=4", "P", ["pile-up"]),
    ("car-chase/chase leader.driving=4 pursuer.driving=4", "P", ["escaped"]),
    ("ice-company/chase", "P", ["captured"]),
    ("ice-company/chase pursuer.tactic=best", "Pmax", ["captured"]),
    ("ice-company/chase leader.tactic=best", "Pmin", ["captured"]),
    ("examples/pig goal=50 first.tactic=best second.tactic=twenty", "Pmax", ["first"]),
    ("examples/pig goal=50 first.tactic=twenty second.tactic=best", "Pmin", ["first"]),
]


def odds(program: Path, call: str, option: str) -> str:
    command = [str(program), "odds", *call.split(), option, "--budget", "600"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def in_storm(graph: str, operator: str, endings: list[str]) -> tuple[int, float]:
    """The number of states, and the chance of the endings by a method that bounds its own error."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "graph.drn"
        path.write_text(graph)
        model = stormpy.build_model_from_drn(str(path))
    environment = stormpy.environments.sound()
    goal = " | ".join(f'"is_{ending.replace("-", "_")}"' for ending in endings)
    formula = stormpy.parse_properties(f"{operator}=? [F {goal}]")[0]
    result = stormpy.model_checking(model, formula, environment=environment)
    return model.nr_states, result[model.initial_states[0]].value


def main() -> None:
    program = Path(sys.argv[1]).resolve()
    print("| Scene | States | Paravent | Storm |\n|---|---|---|---|")
    for call, operator, endings in CASES:
        outcomes = json.loads(odds(program, call, "--json"))["outcomes"]
        ours = sum(each["p"] for each in outcomes if each["outcome"] in endings)
        states, theirs = in_storm(odds(program, call, "--drn"), operator, endings)
        print(f"| `{call}` | {states:,} | {ours:.7f} | {theirs:.7f} |", flush=True)
        if abs(ours - theirs) > TOLERANCE:
            raise SystemExit("They disagree.")
    print()


if __name__ == "__main__":
    main()
