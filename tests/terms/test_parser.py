import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.errors import InputError
from reportgen.terms.parser import parse_condition, parse_term
from reportgen.terms.tree import Binary, Call, ColumnName, Comparison, Constant, LevelTest, Logic
from reportgen.terms.vocabulary import Vocabulary

NAMES = (
    "a",
    "ab",
    "a-b",
    "b",
    "z",
    "2020",
    "Ⅱ期",
    "m²",
    "总胆固醇 (mmol/L)",
    "ln(收入)",
    "性别",
    "Case",
    "CASE",
    "order",
)
LEVELS = {"男": 0, "女": 1, "不 详": 2}
WORDS = Vocabulary(NAMES, ColumnName, lambda name: LEVELS if name == "性别" else {}, lambda name: "提示")
A, B = ColumnName("a"), ColumnName("b")


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("a + b * 2", Binary("+", A, Binary("*", B, Constant(2)))),
        ("a - b - 1", Binary("-", Binary("-", A, B), Constant(1))),
        ("-a^2", Call("-", Binary("^", A, Constant(2)))),
        ("a^-1", Binary("^", A, Constant(-1))),
        ("a**2^3", Binary("^", A, Binary("^", Constant(2), Constant(3)))),
        ("a² × b", Binary("*", Binary("^", A, Constant(2)), B)),
        ("a-b*b", Binary("*", ColumnName("a-b"), B)),
        ("`a`-b", Binary("-", A, B)),
        ("总胆固醇 (mmol/L)^2", Binary("^", ColumnName("总胆固醇 (mmol/L)"), Constant(2))),
        ("Ⅱ期*m²", Binary("*", ColumnName("Ⅱ期"), ColumnName("m²"))),
        ("z(z)", Call("z", ColumnName("z"))),
        ("ln(收入)*a", Binary("*", ColumnName("ln(收入)"), A)),
        ("LN( AB )", Call("ln", ColumnName("ab"))),
        ("2020", ColumnName("2020")),
        ("a-2020", Binary("-", A, Constant(2020))),
        ("1e-3*order", Binary("*", Constant(0.001), ColumnName("order"))),
    ],
)
def test_terms(text, tree):
    assert parse_term(text, WORDS) == tree


def test_and_binds_tighter_than_or():
    female, adult = LevelTest(ColumnName("性别"), 1, True), Comparison(">=", A, Constant(18))
    assert parse_condition("性别 == 女 or a >= 18 and 性别 != 不 详", WORDS) == Logic(
        "or", female, Logic("and", adult, LevelTest(ColumnName("性别"), 2, False))
    )
    assert parse_condition("(性别=“女”或a≥18)且b<1", WORDS) == Logic(
        "and", Logic("or", female, adult), Comparison("<", B, Constant(1))
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("log(a)", "ln"),
        ("abc + 1", "找不到变量“abc”"),
        ("case", "找不到变量“case”"),
        ("a,b", r"\[a, b\]"),
        ("(a + b", "右括号"),
        ("a +", "缺少变量或数字"),
        ("a > 1", "不是条件"),
        ("__import__('os')", "找不到变量"),
        ("(" * 500 + "a" + ")" * 500, "过于复杂"),
        ("a+" * 400 + "a", "过于复杂"),
        ("a*1e999", "太大"),
    ],
)
def test_faults(text, message):
    with pytest.raises(InputError, match=message):
        parse_term(text, WORDS)


PIECES = [*NAMES, *LEVELS, *"+-*/^()`'\"<>=!. 19e²", "ln(", "z(", " and ", " or ", "=="]


@settings(max_examples=1500)
@given(st.one_of(st.text(max_size=12), st.lists(st.sampled_from(PIECES), max_size=10).map("".join)))
def test_any_text_gives_a_tree_or_our_error(text):
    with contextlib.suppress(InputError):
        assert isinstance(parse_term(text, WORDS), ColumnName | Constant | Call | Binary)
    with contextlib.suppress(InputError):
        assert isinstance(parse_condition(text, WORDS), Comparison | LevelTest | Logic)
