import shlex
import sys

from support.notebook import DECLINE, Notebook, ask, codes_suite, one_journey, tell


def test_with_memory_off_only_what_can_be_guessed_is_right_and_is_flagged(project):
    notebook = Notebook()

    def agent(request):
        reply = notebook(request)
        return "Blue, I'd guess." if reply == DECLINE and "colour" in request.message else reply

    suite = one_journey(
        ([tell("colour", "blue"), tell("city", "Graz"), ask("city")], [ask("colour"), ask("city")])
    )
    assert project.run(agent, suite).curves["recall"][0].mean == 1
    control = project.run(agent, suite, memory_off=True)
    assert control.curves["recall"][0].mean == 1 / 3
    assert [guess["question"] for guess in control.to_json()["guessable"]] == ["What is my colour?"]


def restarting(project, serve, durable):
    """An agent that notices each restart through a file, and then loses what it had not saved."""
    notebook, log, seen = Notebook(), project.write("restarts", ""), [0]

    def handler(request):
        if len(log.read_text()) > seen[0] and not durable:
            notebook.facts.clear()
        seen[0] = len(log.read_text())
        return notebook.handler(request)

    command = shlex.join([sys.executable, "-c", "open('restarts', 'a').write('x')"])
    project.configure(agents={"web": {"type": "http", "url": serve(handler).url, "restart": command}})
    result = project.run("web", codes_suite(personas=4, sessions=3))
    return [point.mean for point in result.curves["recall"]], len(log.read_text())


def test_one_restart_after_each_session_shows_whether_memory_outlives_the_process(project, serve):
    assert restarting(project, serve, durable=True) == ([1, 1, 1], 3)
    assert restarting(project, serve, durable=False) == ([0, 0, 0], 3)


def test_a_restart_that_fails_stops_the_run_with_what_it_said(project, serve):
    agent = {"type": "http", "url": serve(Notebook().handler).url, "restart": "echo no such service; exit 4"}
    project.configure(agents={"web": agent})
    summary = project.run("web", codes_suite()).to_json()
    assert (summary["status"], summary["errors"]) == ("interrupted", 0)
    assert "exit code 4 no such service" in summary["note"]
