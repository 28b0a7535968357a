import re

import pytest
import yaml

from reportgen import InputError
from reportgen.resources import TEMPLATES
from reportgen.spec.load import load_style
from reportgen.wording.catalogue import Catalogue, load_entries
from tests.reports import D, text

STYLES = sorted(path.stem for path in (TEMPLATES / "styles").glob("*.yaml"))


@pytest.mark.parametrize("name", STYLES)
def test_every_entry_parses_and_claims_no_cause(name):
    entries = load_entries() | load_style(name).wording
    assert Catalogue([entries], {}).slips == {}
    forbidden = "导致|引起|无关|假设成立" + ("|显著" if name in ("thesis", "medical") else "")
    assert [key for key, entry in entries.items() if re.search(forbidden, entry)] == []


def test_no_key_stands_in_two_files():
    files = (TEMPLATES / "wording").glob("*.yaml")
    keys = [key for file in files for key in yaml.load(file.read_bytes(), yaml.BaseLoader)]
    assert {key for key in keys if keys.count(key) > 1} == set()


def test_every_caption_has_an_english_twin():
    captions = {key for key in load_entries() if key.startswith(("table.", "figure."))}
    assert {f"{key.removesuffix('_en')}{end}" for key in captions for end in ("", "_en")} == captions


def test_an_override_replaces_one_sentence():
    wording = {
        "regression.overall.significant": "模型整体有统计学意义，见{{ anova_table }}。",
        "regression.explained.one": "18~60岁 * *R*^{2}={{ r2 | decimals(1) }}。",
    }
    assert "模型整体有统计学意义，见表2。18~60岁 * R^2=0.8。" in text(D, y="y", x="x", wording=wording)


@pytest.mark.parametrize(
    "entry",
    [
        "{{ 7*7 }}",
        "{% for i in range(9) %}x{% endfor %}",
        "{{ r2.__class__ }}",
        "{{ r2 | center(999) }}",
        "{{ r2",
    ],
)
def test_an_override_runs_nothing(entry):
    with pytest.raises(InputError, match="写法有误"):
        text(D, y="y", x="x", wording={"regression.fit": entry})


@pytest.mark.parametrize("label", ["年龄<60岁", "R&D投入", "$a_1$", "{{ 7*7 }}", "*a*^{2}"])
def test_labels_are_never_markup(label):
    assert f"{label}每增加1个单位" in text(D, y="y", x="x", variables={"x": label})
