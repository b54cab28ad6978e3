"""One browser for each file of tests."""

import pytest

from support.browser import chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched
