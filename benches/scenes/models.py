"""The battle and the duel as explicit graphs, in Storm's DRN format. They share no code with the scripts."""

from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cache
from itertools import product

State = tuple[int, ...]
Action = Iterable[tuple[State, Fraction]]

WON: State = (1,)
LOST: State = (0,)


@cache
def pairs_won(attack: int, defence: int) -> dict[int, Fraction]:
    def won(faces: tuple[int, ...]) -> int:
        return sum(a > d for a, d in zip(sorted(faces[:attack])[::-1], sorted(faces[attack:])[::-1], strict=False))

    counts = Counter(won(faces) for faces in product(range(6), repeat=attack + defence))
    return {wins: Fraction(count, 6 ** (attack + defence)) for wins, count in counts.items()}


def battle(state: State) -> list[Action]:
    attackers, defenders = state
    attack, defence = min(attackers, 3), min(defenders, 2)

    def after(won: int) -> State:
        left = (attackers - min(attack, defence) + won, defenders - won)
        return WON if left[1] == 0 else LOST if left[0] == 0 else left

    return [[(after(won), chance) for won, chance in pairs_won(attack, defence).items()]]


@cache
def damage(needs: int, dice: int, sides: int, bonus: int) -> dict[int, Fraction]:
    chances = {0: Fraction(needs - 1, 20)}
    for count, hit in ((dice, Fraction(20 - needs, 20)), (2 * dice, Fraction(1, 20))):
        for faces in product(range(1, sides + 1), repeat=count):
            total = sum(faces) + bonus
            chances[total] = chances.get(total, Fraction(0)) + hit / sides**count
    return chances


def duel(blows: list[tuple[int, int, int, int]]) -> Callable[[State], list[Action]]:
    def actions(state: State) -> list[Action]:
        first, second, is_reply = state
        if is_reply:
            return [[((first - d, second, 0) if d < first else LOST, p) for d, p in damage(11, 2, 6, 2).items()]]
        return [
            [((first, second - d, 1) if d < second else WON, p) for d, p in damage(*blow).items()] for blow in blows
        ]

    return actions


def drn(start: State, actions: Callable[[State], list[Action]]) -> str:
    states, numbers = [start], {start: 0}
    lines: list[str] = []
    choices = 0
    for number, state in enumerate(states):
        lines.append(f"state {number}{' init' if number == 0 else ' won' if state == WON else ''}")
        for place, action in enumerate([[(state, Fraction(1))]] if state in (WON, LOST) else actions(state)):
            row: dict[int, Fraction] = {}
            for target, chance in action:
                if target not in numbers:
                    numbers[target] = len(states)
                    states.append(target)
                row[numbers[target]] = row.get(numbers[target], Fraction(0)) + chance
            lines += [f"\taction {place}", *(f"\t\t{target} : {row[target]}" for target in sorted(row))]
            choices += 1
    kind = "DTMC" if choices == len(states) else "MDP"
    head = f"@type: {kind}\n@value_type: rational\n@parameters\n\n@reward_models\n\n@nr_states\n{len(states)}"
    return "\n".join([head, f"@nr_choices\n{choices}\n@model", *lines, ""])
