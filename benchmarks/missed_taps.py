"""Does the board stay useful when taps are missing, late or doubled?

    python -m benchmarks.missed_taps [--games 1000] [--first-seed 0] [--only TEXT]

Plays seeded games with real hands at each kind of table, and prints the tables of
docs/missed-taps.md. It needs no server, and uses one core.
"""

import argparse
from collections import Counter

from tests.simulation.evening import Evening
from tests.simulation.late_cards import late_cards
from tests.simulation.tables import CAREFUL, CARELESS, PUNCTUAL


def share(part: int, whole: int) -> str:
    if not whole:
        return "–"
    return f"{part / whole:.2%}" if part else "0"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def each(part: int, whole: int, digits: int = 1) -> str:
    return f"{part / whole:.{digits}f}" if whole else "–"


def print_faults(tallies: dict[str, Counter[str]]) -> None:
    print_heading("Table", "False results", "Own count wrong", "Plain number wrong", "Refused")
    for name, tally in tallies.items():
        print_row(
            name,
            tally["false knock-outs"] + tally["false wins"],
            share(tally["wrong"], tally["looks"]),
            share(tally["plain numbers wrong"], tally["plain numbers"]),
            share(tally["refused"], tally["honest"]),
        )


def print_costs(tallies: dict[str, Counter[str]]) -> None:
    columns = {
        "Taps": "taps",
        "Endings": "endings",
        "Yes": "yes",
        "No": "no",
        "Counts asked": "counts asked",
        "Needless": "needless questions",
        "Twice": "twice",
    }
    print_heading("Table", *columns, "Taps a turn")
    for name, tally in tallies.items():
        a_game = (each(tally[kind], tally["games"]) for kind in columns.values())
        print_row(name, *a_game, each(tally["own taps on turn"], tally["own turns"], 2))


def print_late(tallies: dict[str, Counter[str]], held_back: Counter[str]) -> None:
    print_heading("Late cards", "Recorded", "The table then differed")
    print_row("Held back alone", held_back["late cards"], held_back["late cards that differ"])
    for name, tally in tallies.items():
        if tally["late"]:
            print_row(name, tally["late"], tally["late and different"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000, help="at each kind of table")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--only", default="", help="the tables with this in their name")
    chosen = parser.parse_args()
    if chosen.games < 1:
        parser.error("--games has to be at least 1")
    seeds = range(chosen.first_seed, chosen.first_seed + chosen.games)

    print(f"{chosen.games} games at each table, from seed {chosen.first_seed}.", flush=True)
    tallies = {
        habits.name: sum((Evening(habits, seed).play() for seed in seeds), Counter())
        for habits in (*PUNCTUAL, *CAREFUL, *CARELESS)
        if chosen.only in habits.name
    }
    print_faults(tallies)
    print_costs(tallies)
    print_late(tallies, sum(map(late_cards, seeds[::5]), Counter()))


if __name__ == "__main__":
    main()
