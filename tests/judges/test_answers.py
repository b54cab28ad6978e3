import pytest

from fadeline.judges.answers import read_answers
from fadeline.scenarios.errors import FadelineError

ROW = '"question": "Where do I live?", "gold": ["Graz"], "response": "Graz"'


def read(tmp_path, *lines, encoding="utf-8"):
    path = tmp_path / "answers.jsonl"
    path.write_bytes("\r\n".join(lines).encode(encoding))
    return read_answers(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_ids_keep_their_type_and_labels_are_read(tmp_path, encoding):
    lines = (
        f'{{"id": 7, {ROW}, "correct": false}}',
        "",
        f'{{"id": "7", {ROW}, "outcome": "Stale"}}',
        f"{{{ROW}}}",
    )
    answers = read(tmp_path, *lines, encoding=encoding)
    assert [(answer.id, answer.label) for answer in answers] == [(7, False), ("7", "stale"), (4, None)]


def test_values_may_be_bare_or_numbers_and_stay_as_typed(tmp_path):
    line = '{"question": "What did I use at first?", "gold": 2.10, "others": [3, ""], "response": null, "model": 1}'
    case = read(tmp_path, line)[0].case
    assert (case.gold, case.others, case.response, case.asks_past) == (("2.10",), ("3",), "", True)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{oops", "not valid JSON"),
        ("[1]", "not a JSON object"),
        ("[" * 100_000, "nested too deeply"),
        ('{"question": "Q", "response": "R"}', "'gold' is needed"),
        (f'{{{ROW}, "superceded": ["Lyon"]}}', "Did you mean 'superseded'"),
        (f'{{{ROW}, "outcome": "abstain"}}', "Did you mean 'abstained'"),
        (f'{{{ROW}, "correct": "partly"}}', "true or false"),
        (f'{{{ROW}, "correct": true, "outcome": "wrong"}}', "but 'outcome' is 'wrong'"),
        (f'{{{ROW}, "gold": ["Lyon"]}}', "given twice"),
        (f'{{{ROW}, "others": [{{}}]}}', "should hold text"),
    ],
    ids=lambda text: text[-24:],
)
def test_a_bad_row_is_named_by_file_and_line(tmp_path, line, message):
    with pytest.raises(FadelineError, match=f"answers.jsonl, line 2: .*{message}"):
        read(tmp_path, f"{{{ROW}}}", line)


def test_an_empty_file_is_an_error(tmp_path):
    with pytest.raises(FadelineError, match="holds no answers"):
        read(tmp_path, "", " ")
