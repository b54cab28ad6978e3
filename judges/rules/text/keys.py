"""Gives each word the key by which it is compared, and tells the kinds of key apart.

A number's key starts with a digit, a unit's with `~`, and a month's or weekday's with `@`.
"""

from functools import lru_cache

import Stemmer

from fadeline.judges.rules.wording import groups, words

_SYNONYMS = {word: names[0] for names in groups("words") for word in names}
UNITS = {word: f"~{names[0]}" for names in groups("units") for word in names}
WEEKDAYS = {word: f"@{names[0]}" for names in groups("weekdays") for word in names}
_FUNCTION_WORDS = words("function")
_LONGEST_WORD = 40


def stem(word: str) -> str:
    # A stemmer is cheap to make, and is not safe to share between threads.
    return str(Stemmer.Stemmer("english", 0).stemWord(word)) if len(word) <= _LONGEST_WORD else word


@lru_cache(maxsize=65536)
def word_key(word: str) -> str:
    if word in _FUNCTION_WORDS:
        return word
    word = word.removesuffix("'s").replace("'", "").replace(".", "")
    singular = word.removesuffix("s")
    if day := WEEKDAYS.get(word) or (len(word) > 6 and WEEKDAYS.get(singular)):
        return day
    key = stem(_SYNONYMS.get(word) or (len(word) > 3 and _SYNONYMS.get(singular)) or word)
    # "Willing" and "Doe" must not turn into words that count for nothing.
    return word if key in _FUNCTION_WORDS else key


def keys_of(name: str) -> frozenset[str]:
    """The keys of a word list."""
    return frozenset(map(word_key, words(name)))


def is_content(key: str) -> bool:
    return key not in _FUNCTION_WORDS


def is_number(key: str) -> bool:
    return key[0].isdigit()


def is_unit(key: str) -> bool:
    return key[0] == "~"


def is_chinese(key: str) -> bool:
    return "\u3400" <= key[0] <= "\u9fff"
