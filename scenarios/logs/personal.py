"""Replaces personal details in a log's text."""

import hashlib
import re
import secrets
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import phonenumbers
from stdnum import iban, luhn

REGIONS = ("CN", "US", "GB")  # for a phone number without its country's code
MOST_GROUPS = 6  # of digits, in one number

_EMAIL = re.compile(
    r"(?<![\w.%+-])[\w.%+-]{1,64}[@＠][A-Z0-9-]{1,63}(?:\.[A-Z0-9-]{1,63}){1,8}", re.ASCII | re.IGNORECASE
)
_DIGITS = re.compile(r"\d\D{0,2}\d\D{0,2}\d\D{0,2}\d\D{0,2}\d\D{0,2}\d")
_NUMBERS = re.compile(r"[+＋]?[(（]?\d(?:(?:[)）]?[ \xa0.\-–－]?[(（]?)\d){6,}+[Xx]?")
_GROUP = re.compile(r"[+＋]?[(（]?\d+[Xx]?")
_IBAN = re.compile(r"(?<![A-Z\d])[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){2,7}(?: ?[A-Z\d]{1,3})?(?![A-Z\d])")
_IDENTITY = re.compile(r"[1-9]\d{5}(19|20)\d\d(0[1-9]|1[0-2])[0-3]\d{4}[\dX]|\d{3}-\d\d-\d{4}")
_PHONE_SHAPE = re.compile(r"(1[ .-])?\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|1[3-9]\d[ -]?\d{4}[ -]?\d{4}")
_DATE = re.compile(r"(19|20)\d\d[.-]\d\d?[.-]\d\d?(?!\d)|\d\d?[.-]\d\d?[.-](19|20)\d\d(?!\d)")
_MARK = re.compile("\ue000(\\w+) (\\w+)\ue001")


class Redactor:
    """Hides first, and numbers later: the numbers then follow each user's own order, and not the file's."""

    def __init__(self, terms: Sequence[str] = ()) -> None:
        self.replaced = Counter[str]()
        self._key = secrets.token_bytes(16)  # so that a mark cannot be matched to a guess
        spelt = [
            "(?<![a-z0-9])" * term[0].isascii()
            + r"\s+".join(map(re.escape, term.split()))
            + "(?![a-z0-9])" * term[-1].isascii()
            for term in sorted(filter(None, map(str.strip, terms)), key=len, reverse=True)
        ]
        self._terms = re.compile("|".join(spelt), re.IGNORECASE) if spelt else None

    def hide(self, text: str) -> str:
        """With a mark in place of each detail."""
        if "@" in text or "＠" in text:
            text = _EMAIL.sub(lambda found: self.mark("email", found[0].lower()), text)
        if _DIGITS.search(text):
            text = _IBAN.sub(self._account, text)
            text = _NUMBERS.sub(self._numbers, text)
        if self._terms:
            parts = _MARK.split(text)
            parts[::3] = [self._terms.sub(self._term, part) for part in parts[::3]]
            text = parts[0] + "".join(
                f"\ue000{k} {v}\ue001{rest}" for k, v, rest in zip(*[iter(parts[1:])] * 3, strict=True)
            )
        return text

    def mark(self, kind: str, value: str) -> str:
        digest = hashlib.blake2b(value.encode(errors="replace"), key=self._key, digest_size=14).digest()
        letters = "".join(chr(97 + byte % 26) for byte in digest)  # digits could be taken for a number
        return f"\ue000{kind} {letters}\ue001"

    def number(self, text: str, seen: dict[str, dict[str, int]]) -> str:
        """With `[email 1]` and the like in place of the marks. `seen` is one user's."""

        def named(found: re.Match[str]) -> str:
            known = seen.setdefault(found[1], {})
            self.replaced[found[1]] += 1
            return f"[{found[1]} {known.setdefault(found[2], len(known) + 1)}]"

        return _MARK.sub(named, text) if "\ue000" in text else text

    def _term(self, found: re.Match[str]) -> str:
        return self.mark("term", " ".join(found[0].casefold().split()))

    def _account(self, found: re.Match[str]) -> str:
        return (
            self.mark("account", iban.compact(found[0]))
            if iban.is_valid(found[0], check_country=False)
            else found[0]
        )

    def _numbers(self, found: re.Match[str]) -> str:
        text, pieces, end = found[0], [], 0
        for start, stop, kind, value in _details(text):
            pieces += [text[end:start], self.mark(kind, value)]
            end = stop
        return "".join([*pieces, text[end:]])


def _details(text: str) -> Iterator[tuple[int, int, str, str]]:
    """A run of digits may hold several numbers, side by side. The longest reading comes first."""
    groups, first = [group.span() for group in _GROUP.finditer(text)], 0
    while first < len(groups):
        for last in reversed(range(first, min(first + MOST_GROUPS, len(groups)))):
            start, stop = groups[first][0], groups[last][1]
            if detail := _kind(unicodedata.normalize("NFKC", text[start:stop]).upper().replace("–", "-")):
                yield start, stop, *detail
                first = last
                break
        first += 1


@lru_cache(maxsize=4096)
def _kind(text: str) -> tuple[str, str] | None:
    digits = re.sub(r"\D", "", text)
    if not 7 <= len(digits) <= 19 or _DATE.match(text):
        return None
    if _IDENTITY.fullmatch(text) or _IDENTITY.fullmatch(text.replace(" ", "")):
        return "id", digits
    for region in REGIONS if text.startswith("+") or 10 <= len(digits) <= 15 else ():
        try:
            number = phonenumbers.parse(text, region)
        except phonenumbers.NumberParseException:
            continue
        # A bare run of digits is a phone number only in its usual form: many an order number is valid somewhere.
        whole = text.startswith(("+", "0")) or region == "US" or not text.isdigit()
        if (whole and phonenumbers.is_valid_number(number)) or (
            text[0] == "+" and phonenumbers.is_possible_number(number)
        ):
            return "phone", str(number.national_number)
    if _PHONE_SHAPE.fullmatch(text) or re.fullmatch(r"861[3-9]\d{9}", digits):
        return "phone", digits[-11:] if re.fullmatch(r"(86)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}", text) else digits[
            -10:
        ]
    in_fours = re.fullmatch(r"(\d{4}[ -]){3}\d{4}([ -]\d{3})?|62\d{14,17}", text)
    return (
        ("card", digits)
        if len(digits) >= 13 and not {".", "+"} & set(text) and (in_fours or luhn.is_valid(digits))
        else None
    )
