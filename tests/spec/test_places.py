"""Problems say which keys they concern, and a confined spec reaches nothing beyond its folder."""

import pytest

from reportgen import InputError
from reportgen.pipeline import check
from reportgen.spec.paths import confined_to

DATA = "y,x,g\n" + "".join(f"{n * n % 7},{n},{'甲乙'[n % 2]}\n" for n in range(20))


def first_problem(folder, text):
    (folder / "d.csv").write_text(DATA, encoding="utf-8")
    (folder / "s.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as caught:
        check(folder / "s.yaml")
    return caught.value.problems[0]


@pytest.mark.parametrize(
    ("text", "keys", "line"),
    [
        ("y: y\nx: [x, 无此列]", ("analyses", 0, "x", 1), 3),
        ("analyses:\n- {y: y, x: x}\n- {y: y}", ("analyses", 1, "x"), 4),
        ("analyses:\n- y: y\n  x: x\n  p_enter: 0.1", ("analyses", 0, "p_enter"), 5),
        ("y: y\nx: x\nalpha: 2", ("alpha",), 4),
        ("y: y\nx: x\nstyle: {decimals: 多}", ("style", "decimals"), 4),
        ("y: y\nx: x\nderive:\n  新: x +", ("derive", "新"), 5),
    ],
)
def test_a_problem_has_its_keys_and_line(tmp_path, text, keys, line):
    problem = first_problem(tmp_path, f"data: d.csv\n{text}")
    assert (problem.keys, problem.line) == (keys, line)


@pytest.mark.parametrize(
    ("text", "position"), [("y: g\nx: x", 0), ("analyses:\n- {y: y, x: x}\n- {y: g, x: x}", 1)]
)
def test_an_answer_knows_its_analysis(tmp_path, text, position):
    answers = first_problem(tmp_path, f"data: d.csv\n{text}").answers
    assert {answer.keys for answer in answers} == {("analyses", position, "event")}


@pytest.mark.parametrize(
    "text",
    [
        "data: ../other.csv",
        "data: link.csv",
        "data: d.csv\npredict: ../other.csv",
        "data: d.csv\nstyle: ../other.yaml",
        "data: d.csv\nstyle: {base: ../other.yaml}",
    ],
)
def test_a_confined_spec_stays_in_its_folder(tmp_path, text):
    folder = tmp_path / "opened"
    folder.mkdir()
    (tmp_path / "other.csv").write_text(DATA, encoding="utf-8")
    (tmp_path / "other.yaml").write_text("decimals: 3")
    if "link" in text:
        try:
            (folder / "link.csv").symlink_to(tmp_path / "other.csv")
        except OSError:
            pytest.skip("this account may not make links")
    with confined_to(folder):
        assert "不在打开的文件夹中" in first_problem(folder, f"{text}\ny: y\nx: x").message
    check(folder / "s.yaml")
