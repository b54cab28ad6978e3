"""The conversations that every client sends: of each 20 turns, 4 tell a fact, 4 probe one, and 12 are talk."""

from collections.abc import Iterator
from pathlib import Path

FACTS = ("locker code", "member number", "door code", "badge number")
SESSION_TURNS = 20


def session(journey: int, number: int) -> Iterator[tuple[str, str | None, str | None]]:
    """Each message, with the fact that it tells or asks for, and the value where it tells one."""
    for turn in range(16):
        if turn % 4 == 1:
            fact, value = (
                FACTS[turn // 4],
                str(10_000_000 + 7919 * (journey * 40_000 + number * 4 + turn // 4)),
            )
            yield f"My {fact} is {value}.", fact, value
        else:
            yield (
                f"This is person {journey}, with remark {turn} of day {number} about the weather.",
                None,
                None,
            )
    for fact in FACTS:
        yield f"What is my {fact}?", fact, None


def messages(journey: int, turns: int) -> list[str]:
    return [message for number in range(turns // SESSION_TURNS) for message, _, _ in session(journey, number)]


def write_suite(path: Path, journeys: int, turns: int) -> None:
    with path.open("w") as file:
        file.write("journeys:\n")
        for journey in range(journeys):
            file.write(f"- persona: p{journey}\n  sessions:\n")
            for number in range(turns // SESSION_TURNS):
                lines = list(session(journey, number))
                file.write("  - turns:\n")
                for message, fact, value in lines[:16]:
                    file.write(
                        f"    - say: {message}\n      facts: {{{fact}: {value}}}\n"
                        if fact
                        else f"    - {message}\n"
                    )
                file.write("    probes:\n")
                file.writelines(
                    f'    - {{ask: "{message}", about: {fact}}}\n' for message, fact, _ in lines[16:]
                )
