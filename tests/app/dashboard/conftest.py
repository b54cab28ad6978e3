"""One browser for each file of tests, and one tab on that file's `site`."""

import pytest

from support.browser import Tab, chromium


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def shared_tab(site, browser):
    return Tab(browser, site.address)


@pytest.fixture
def tab(shared_tab, site):
    yield shared_tab
    faults, shared_tab.faults = shared_tab.faults, []
    assert not faults
    assert "Traceback" not in (site.folder / "serve.log").read_text()
