"""`fadeline check --notify`."""

from support.servers import status


def test_each_address_gets_one_test_message_and_a_failure_is_told_without_secrets(project, serve):
    hook = serve(lambda request: status(403 if "bad" in request.path else 200))
    good, bad = (f"json://127.0.0.1:{hook.port}/{name}-token-123" for name in ("good", "bad"))
    weekly = {"cron": "@weekly", "agent": "none", "suite": "smoke", "notify": [good, bad]}
    project.configure(notify=good, schedules={"weekly": weekly})
    done = project.cli("check", "--notify", code=2)
    assert [request.path for request in hook.received] == ["/good-token-123", "/bad-token-123"]
    assert (
        "1 of notify (json): sent" in done.stdout
        and "2 of schedules.weekly.notify (json): FAILED" in done.stdout
    )
    assert "token-123" not in done.stdout + done.stderr
    project.configure(notify=good)
    assert project.json("check", "--notify")["notify"][0]["problem"] == ""
    assert "notify" not in project.json("check") and len(hook.received) == 3
    project.configure()
    assert "no address" in project.cli("check", "--notify", code=2).stderr
