"""Each key of the schema is drawn, and each kind and family builds from chosen variables."""

import shutil

import pytest

from reportgen.resources import EXAMPLES
from reportgen.spec.families import FAMILIES
from reportgen.spec.form import form_schema
from tests.web.page.student import longer

pytestmark = longer
SCHEMA = form_schema()

PATIENTS = "data: colon.csv\nvariables: {extent: {type: categorical}}\n"
PUPILS = "data: spi.csv\nderive: {焦虑: {mean: AN1..AN5}, 自控: {mean: SC1..SC5}}\n"
STATES = "data: castle.csv\npanel: {id: sid, time: year}\n"
TWO_MODELS = PATIENTS + "analyses: [{y: months, x: age}, {y: months, x: [age, rx]}]\n"
# The spec to begin with, and the variables to choose under each label.
PLANS = {
    "baseline": (PATIENTS, {"变量": "age sex", "分组变量": "rx"}),
    "describe": (PATIENTS, {"变量": "age rx"}),
    "univariable": (PATIENTS, {"因变量": "age", "因素": "rx"}),
    "correlation": (PATIENTS, {"变量": "age months"}),
    "regression": (PATIENTS, {"因变量": "months", "自变量": "age rx"}),
    "hierarchical": (PATIENTS, {"因变量": "months", "各层自变量第1项": "age", "各层自变量第2项": "rx"}),
    "subsets": (PATIENTS, {"因变量": "months", "候选自变量": "age sex node4"}),
    "compare": (TWO_MODELS, {"要比较的模型": "第1个分析 第2个分析"}),
    "scales": (PUPILS, {"量表": "焦虑 自控"}),
    "mediation": (PUPILS, {"因变量": "焦虑", "自变量": "age", "中介变量": "自控"}),
    "moderation": (PUPILS, {"因变量": "焦虑", "自变量": "自控", "调节变量": "age"}),
    "survival": (PATIENTS, {"结局": "status", "随访时间": "months", "分组变量": "rx"}),
    "roc": (PATIENTS, {"结局": "status", "指标": "age"}),
    "columns": (PATIENTS, {"因变量": "months", "共用的自变量": "age", "每组一列": "rx"}),
    "event_study": (STATES, {"因变量": "homicide", "开始受处理的时期": "start"}),
}
OUTCOMES = {
    "linear": "months",
    "ordinal": "extent",
    "multinomial": "rx",
    "poisson": "age",
    "negative_binomial": "age",
}


@pytest.fixture
def begin(student, small):
    def begin(text):
        for name in ("prognosis/colon.csv", "questionnaire/spi.csv", "event_study/castle.csv"):
            shutil.copy(EXAMPLES / name, small.parent)
        small.write_text(text, encoding="utf-8")
        student.open(small)

    return begin


def drawn_keys(student):
    """The last step of the path of each control on show."""
    student.unfold()
    ids = student.page.locator("#form [id^=at-]").evaluate_all("all => all.map(({ id }) => id)")
    return {name.removeprefix("at-").rpartition("/")[2] for name in ids}


def keys_of(fields):
    return {field["key"] for field in fields}


@pytest.mark.parametrize("kind", SCHEMA["kinds"])
def test_a_kind_is_built_by_choosing_variables(student, begin, kind):
    text, choices = PLANS[kind]
    begin(text)
    student.add(kind)
    fields = SCHEMA["kinds"][kind]["fields"]
    of_other_families = {key for key, families in SCHEMA["family_keys"].items() if "linear" not in families}
    assert keys_of(fields) - drawn_keys(student) <= (
        of_other_families if "family" in keys_of(fields) else set()
    )
    for label, names in choices.items():
        student.pick(label, *names.split())
    student.type("本节标题", "所加的一节")
    assert "所加的一节" in student.report


@pytest.mark.parametrize("family", FAMILIES)
def test_a_family_shows_its_own_keys_and_builds(student, begin, family):
    begin(PATIENTS)
    student.add("regression")
    student.select("模型", FAMILIES[family].title)
    own = {key for key, families in SCHEMA["family_keys"].items() if family in families}
    assert drawn_keys(student) & SCHEMA["family_keys"].keys() == own
    student.pick("因变量", OUTCOMES.get(family, "status"))
    student.pick("自变量", "sex")
    if family == "cox":
        student.pick("随访时间", "months")
    assert FAMILIES[family].title.replace(" ", "") in student.report


def test_the_other_steps_draw_every_key_of_the_report(student, begin):
    begin(PATIENTS)
    drawn = {"base", "data", "variables", "derive", "numbering"}  # a step or a fold each
    for tab in ("数据", "版式"):
        student.go(tab)
        drawn |= drawn_keys(student)
    student.open_variable("rx")
    drawn |= drawn_keys(student)
    for made in ("量表得分", "分组", "缩尾"):
        student.press(made, exact=True)
        drawn |= drawn_keys(student)
    shapes = [
        field["shape"].get("values", field["shape"]) for field in SCHEMA["report"] if field["key"] in drawn
    ]
    records = [inner for shape in shapes for inner in shape.get("shapes", [shape]) if inner.get("fields")]
    wanted = keys_of(
        [*SCHEMA["report"], *SCHEMA["style"], *(field for own in records for field in own["fields"])]
    )
    # These are a switch, and shapes that a menu leads to.
    assert wanted - drawn == {"sum", "frequency", "analytic", "probability"}


@pytest.mark.parametrize("example", sorted(spec.parent.name for spec in EXAMPLES.glob("*/report.yaml")))
def test_looking_through_an_example_changes_nothing(student, example):
    student.page.goto(student.server.address)
    student.page.locator(f"[data-example={example}]").click()
    student.arrive()
    assert student.report
    for card in student.page.locator(".card-title").all():
        card.click()
        student.unfold()
    for tab in ("数据", "变量", "版式"):
        student.go(tab)
        student.unfold()
        assert (
            "undefined" not in (text := student.page.locator("#form").inner_text()) and "[object" not in text
        )
    assert student.spec.read_bytes() == (EXAMPLES / example / "report.yaml").read_bytes()
