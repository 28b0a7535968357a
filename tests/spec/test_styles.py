import pytest

MODEL = "y: a\nx: b\n"


@pytest.mark.parametrize(
    ("name", "body_size", "stars"),
    [
        ("thesis", 12, ()),
        ("medical", 10.5, ()),
        ("psychology", 10.5, (0.05, 0.01, 0.001)),
        ("economics", 10.5, (0.1, 0.05, 0.01)),
    ],
)
def test_built_in_styles(load, name, body_size, stars):
    style = load(f"{MODEL}style: {name}\n").style
    assert (style.body_size, style.stars) == (body_size, stars)


def test_overrides_lie_on_the_thesis_style(load):
    style = load(MODEL + "style: {decimals: 4, hide: fit, margin: }\n").style
    assert style == load(MODEL).style.model_copy(update={"decimals": 4, "hide": ("fit",)})


def test_style_files_build_on_each_other(load, tmp_path):
    folder = tmp_path / "styles"
    folder.mkdir()
    (folder / "school.yaml").write_text("base: medical\ndecimals: 4\nwording: {a: 1, b: 1}\n")
    (folder / "faculty.yaml").write_text("base: school.yaml\nmargin: 3\nwording:\n  b: 2\n")
    loaded = load(MODEL + "style:\n  base: styles\\faculty.yaml\n  margin: 2\n  wording: {c: 3}\n")
    style = loaded.style
    assert (style.body_size, style.decimals, style.margin) == (10.5, 4, 2)
    assert [style.wording[key] for key in "abc"] == ["1", "2", "3"]
    assert [path.name for path in loaded.files] == ["report.yaml", "faculty.yaml", "school.yaml"]
    assert loaded.place(("wording", "b")) == "faculty.yaml 第4行"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("decimal: 2", "decimals: 2"),
        ("body_size: 小四", "应是数字"),
        ("stars: [0.01, 0.05]", "从大到小"),
        ("base: mine.yaml", "循环"),
        ("base: 医学", "base: medical"),
        ("base: other.yaml", "找不到"),
        ("rules: [1, 1", "没有配对"),
    ],
)
def test_a_fault_in_a_style_file_is_placed_there(problems, tmp_path, text, words):
    (tmp_path / "mine.yaml").write_text(f"margin: 2\n{text}\n", encoding="utf-8")
    in_style, in_spec = sorted(problems(MODEL + "style: mine.yaml\nalpha: 5\n"), key=lambda each: each.place)
    assert (in_style.place, in_spec.place) == ("mine.yaml 第2行", "report.yaml 第4行")
    assert words in str(in_style)
