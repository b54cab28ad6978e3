import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from support.notebook import Notebook, codes_suite
from support.servers import free_port, status


@pytest.fixture
def tab():
    if not (chromium := shutil.which("chromium")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser.new_page(viewport={"width": 1360, "height": 1000}, timezone_id="Asia/Shanghai")
        browser.close()


def test_a_schedule_is_added_run_paused_and_deleted_beside_a_broken_one(project, serve, tab):
    hook = serve(lambda received: status(500))
    project.write("suites/codes.yaml", codes_suite())
    project.configure(
        agents={"bot": {"type": "http", "url": serve(Notebook().handler).url}},
        schedules={"broken": {"cron": "0 25 * * *", "agent": "bot", "suite": "codes"}},
        notify={"urls": f"json://127.0.0.1:{hook.port}/hook-t0ken-123456", "when": "baseline"},
    )
    port = free_port()
    with (project.folder / "serve.log").open("w") as log:
        assert "The dashboard is at" in project.start("serve", "--port", port, stderr=log).stdout.readline()

    def shown(text):
        expect(tab.get_by_text(text).first).to_be_visible(timeout=60_000)

    tab.goto(f"http://127.0.0.1:{port}/schedules")
    shown("is not a cron line (bad hour)")
    tab.get_by_role("button", name="Add a schedule").click()
    dialog = tab.get_by_role("dialog")
    dialog.get_by_label("Name").fill("每周 *x*")
    dialog.get_by_role("combobox", name="Suite").fill("codes")
    tab.get_by_role("option", name="codes").click()
    dialog.get_by_role("textbox", name="Cron line").fill("0 3 1 1 *")
    tab.keyboard.press("Enter")
    shown("At 03:00 on January 1")
    dialog.get_by_role("button", name="Add", exact=True).click()
    shown("bot on codes. At 03:00 on January 1, Asia/Shanghai time.")

    card = tab.locator("[class*=st-key-card-schedule]", has_text="每周 *x*")
    card.get_by_role("button", name="Run now").click()
    shown("New baseline")
    shown("Could not notify address 1 (json)")
    assert f"http://127.0.0.1:{port}/curves?run=" in hook.bodies[0]["message"]
    assert "t0ken" not in tab.content()
    with tab.expect_download() as download:
        card.get_by_role("button", name="Latest PDF").click()
    assert download.value.path().read_bytes().startswith(b"%PDF")

    card.get_by_role("button", name="Pause").click()
    shown("Paused")
    card.get_by_role("button", name="Delete").click()
    tab.get_by_role("button", name="Delete it").click()
    expect(card).to_have_count(0, timeout=60_000)
    assert project.sql("SELECT schedule, status FROM runs") == [("每周 *x*", "finished")]
