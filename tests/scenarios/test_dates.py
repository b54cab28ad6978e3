"""Dates as people and benchmarks spell them."""

from datetime import UTC, datetime

import pytest

from fadeline.scenarios.files.dates import parse_date


@pytest.mark.parametrize(
    ("text", "day_first", "expected"),
    [
        ("1:56 pm on 8 May, 2023", None, (2023, 5, 8, 13, 56)),
        ("12:06 am on 11 November, 2022", None, (2022, 11, 11, 0, 6)),
        ("2023/06/01 (Thu) 00:58", True, (2023, 6, 1, 0, 58)),
        ("9:00 April 5 2026", None, (2026, 4, 5, 9, 0)),
        ("2026年1月5日 下午3:20", None, (2026, 1, 5, 15, 20)),
        ("26年1月5日", None, (2026, 1, 5, 9, 0)),
        ("5-Jan-26", None, (2026, 1, 5, 9, 0)),
        ("01/02/2026", True, (2026, 2, 1, 9, 0)),
        ("1/2/26 3:04:00 PM", False, (2026, 1, 2, 15, 4)),
        ("5 Jan 2026 10:00 +08:00", None, (2026, 1, 5, 2, 0)),
        ("2026-01-05 10:00:00 UTC", None, (2026, 1, 5, 10, 0)),
    ],
)
def test_a_date_is_read_as_meant(text, day_first, expected):
    assert parse_date(text, day_first=day_first) == datetime(*expected, tzinfo=UTC)


@pytest.mark.parametrize(
    ("text", "day_first"), [("01/02/2026", None), ("1/2/26", None), ("13/02/2026", False), ("5 Jan", None)]
)
def test_a_date_that_is_open_or_impossible_is_refused(text, day_first):
    with pytest.raises(ValueError, match="should be"):
        parse_date(text, day_first=day_first)
