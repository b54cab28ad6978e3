import pytest

from fadeline import FadelineError
from support.notebook import codes_suite
from support.servers import free_port

CONFIG = """\
agents:
  support:
    type: http
    url: http://127.0.0.1:8000/chat
    version: 1.10
    timeout: 60
    body: {text: "{{message}}", stream: false, top: 3, pin: "7"}
"""


def test_text_stays_as_typed_and_a_body_keeps_its_json_types(project):
    project.write("fadeline.yaml", CONFIG)
    agent = project.config.agent("support")
    assert (agent.version, agent.timeout) == ("1.10", 60)
    assert agent.body == {"text": "{{message}}", "stream": False, "top": 3, "pin": "7"}


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("timeout", "timout", 6, "Did you mean 'timeout'"),
        ("agents", "agnets", 1, "Did you mean 'agents'"),
        ("type: http", "typ: http", 3, "Did you mean 'type'"),
        ("type: http", "type: htp", 3, "Did you mean 'http'"),
        ("type: http", "type: HTTP", 3, "Did you mean 'http'"),
        ("type: http", "type:", 2, "needs a 'type'"),
        ("60", "soon", 6, "should be a number"),
        ("60", "-1", 6, "greater than 0"),
        ("http://127", "127", 4, "an address such as"),
        ("    url: http://127.0.0.1:8000/chat\n", "", 2, "'url' is needed"),
        ("{{message}}", "{{mesage}}", 7, "Did you mean 'message'"),
        ("{{message}}", "hello", 7, "never hear"),
        ('"{{message}}"', "{{message}}", 7, "quotes"),
        ("version: 1.10", "timeout: 5", 6, "given twice"),
    ],
)
def test_a_mistake_is_named_with_its_file_and_line(project, old, new, line, said):
    project.write("fadeline.yaml", CONFIG.replace(old, new))
    with pytest.raises(FadelineError, match=rf"fadeline\.yaml, line {line}: .*{said}"):
        _ = project.config


def test_an_unset_variable_matters_only_to_the_agent_that_uses_it(project):
    project.write("fadeline.yaml", CONFIG + '    headers: {Authorization: "Bearer ${NOT_SET_ANYWHERE}"}\n')
    assert project.config.agent("window")
    with pytest.raises(FadelineError, match="line 8: the variable NOT_SET_ANYWHERE is not set"):
        project.config.agent("support")


def test_one_message_names_every_unset_variable_and_says_that_a_model_is_optional(project):
    models = {
        role: {"type": "openai", "model": "some-model", "api_key": f"${{{variable}}}"}
        for role, variable in [("judge", "UNSET_A"), ("simulator", "UNSET_B"), ("persona", "UNSET_B")]
    }
    project.configure(models=models)
    with pytest.raises(FadelineError, match=r"UNSET_A is not set.*remove models\.judge.*not set: UNSET_B\.$"):
        project.config.require()


def test_the_environment_comes_before_dotenv_and_dotenv_before_a_default(project, monkeypatch):
    project.write("fadeline.yaml", CONFIG.replace("1.10", "${V_ONE:-x}-${V_TWO:-x}-${V_THREE:-c}-$${kept}"))
    (project.folder / ".env").write_bytes("V_ONE=file\r\nexport V_TWO='b'\r\n".encode("utf-16"))
    monkeypatch.setenv("V_ONE", "a")
    assert project.config.agent("support").version == "a-b-c-${kept}"


@pytest.mark.parametrize("vendor", ["openai", "anthropic"])
def test_a_vendors_model_needs_its_key_before_any_call(project, vendor):
    project.configure(agents={"model": {"type": vendor, "model": "some-model"}})
    with pytest.raises(FadelineError, match=f"{vendor.upper()}_API_KEY is not set"):
        project.run("model", codes_suite())


@pytest.mark.parametrize(
    ("agent", "said"),
    [
        (
            {"type": "http", "url": f"http://127.0.0.1:{free_port()}/chat"},
            "Cannot connect to http://127.0.0.1",
        ),
        ({"type": "python", "target": "no_such_module:reply"}, "No module named 'no_such_module'"),
        ({"type": "python", "target": "os:getcwd"}, "should take one argument"),
    ],
    ids=["http", "missing", "signature"],
)
def test_an_agent_that_cannot_be_reached_leaves_no_run(project, agent, said):
    project.configure(agents={"mine": agent})
    with pytest.raises(FadelineError, match=said):
        project.run("mine", codes_suite())
    assert project.sql("FROM runs") == []
