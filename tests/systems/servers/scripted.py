"""What the scripted model behind every Python server says and remembers."""

import os
import re

REASONING = "Perhaps it is 999."
CAPACITY = int(os.environ["CAPACITY"]) if os.environ.get("CAPACITY") else None


def book_locker(number: int) -> str:
    """Book the locker with this number."""
    return f"Booked locker {number}."


def locker_wanted(text: str) -> int | None:
    match = re.fullmatch(r"Book locker (\d+)\.", text.strip())
    return int(match[1]) if match else None


def reply(facts: dict[str, str], said: list[str]) -> str:
    """Answer the last of a conversation's user messages, updating that user's facts."""
    text = said[-1].strip()
    if text == "Crash now.":
        raise RuntimeError("The model crashed.")
    if text == "What did I just say?":
        return said[-2] if len(said) > 1 else "Nothing."
    if match := re.fullmatch(r"What is my (.+)\?", text):
        return f"Your {match[1]} is {facts[match[1]]}." if match[1] in facts else "I don't know."
    if match := re.fullmatch(r"My (.+?) is (.+)\.", text):
        facts.pop(match[1], None)
        facts[match[1]] = match[2]
        if CAPACITY is not None and len(facts) > CAPACITY:
            del facts[next(iter(facts))]
    return "Noted."


def pieces(text: str) -> list[str]:
    size = max(4, len(text) // 3 + 1)
    return [text[start : start + size] for start in range(0, len(text), size)]
