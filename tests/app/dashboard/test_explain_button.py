"""The Explain button in a real browser."""

from support.browser import Tab, chromium, start_dashboard
from support.faulty import WIPE, Faulty, journey, wiped


def test_a_failed_probe_is_explained_by_a_click_and_keeps_its_explanation(project, serve):
    project.configure(agents={"bot": {"type": "http", "url": serve(Faulty(wiped).handler).url}})
    run = project.run("bot", journey(12, 2, t9=WIPE)).run
    address, finding = start_dashboard(project), f'This message causes it: "{WIPE}" (turn 9).'
    path = f"/transcripts?run={run}&persona=lin&turn=12"
    with chromium() as browser:
        first = Tab(browser, address).open(path, "What is my door code?")
        first.button("Explain").click()
        first.shows(finding, "3 turns against the journey's 12")
        later = Tab(browser, address).open(path, finding)
        assert WIPE in later.download("Download the suite").decode()
        assert not first.faults + later.faults
