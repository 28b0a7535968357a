"""Text to syntax tree. Column names may hold any character, so there is no separate tokenizer."""

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from reportgen.errors import InputError, refuse, suggest
from reportgen.flow import flow
from reportgen.terms import marks
from reportgen.terms.tree import (
    DATE_PARTS,
    DEFAULT_KNOTS,
    FUNCTIONS,
    KNOT_PERCENTILES,
    SHIFTS,
    Binary,
    Call,
    ColumnName,
    Comparison,
    Condition,
    Constant,
    Day,
    Expression,
    LevelTest,
    Logic,
    Node,
    Spline,
    children,
    descend,
)
from reportgen.terms.vocabulary import Vocabulary

MAX_LENGTH = 2000
MAX_DEPTH = 50
MAX_NODES = 1000
MAX_SHIFT = 999

_Node = TypeVar("_Node", bound=Node)


def parse_term(text: str, vocabulary: Vocabulary) -> Expression:
    parser, node = _parse(text, vocabulary)
    return parser.expression(node)


def parse_condition(text: str, vocabulary: Vocabulary) -> Condition:
    parser, node = _parse(text, vocabulary)
    return parser.condition(node)


def with_names(text: str, vocabulary: Vocabulary) -> str:
    """The term as written, but with each label replaced by its name."""
    parser, _ = _parse(text, vocabulary)
    for start, label in reversed(parser.labels_met):
        text = text[:start] + parser.labels[label] + text[start + len(label) :]
    return text


def _parse(text: str, vocabulary: Vocabulary) -> tuple["_Parser", Node]:
    """Labels count only where names fail: the label ln(收入) must not hide the logarithm of 收入."""
    try:
        parser = _Parser(text, vocabulary, {})
        return parser, parser.whole()
    except InputError as error:
        if error.problems[0].quote != text or not (labels := vocabulary.labels()):
            raise
    parser = _Parser(text, replace(vocabulary, names=(*vocabulary.names, *labels)), labels)
    return parser, parser.whole()


class _Parser:
    def __init__(self, text: str, vocabulary: Vocabulary, labels: Mapping[str, str]) -> None:
        self.text, self.vocabulary = text, vocabulary
        self.labels = labels
        self.labels_met: list[tuple[int, str]] = []
        self.position = self.depth = 0

    def lookup(self, name: str, start: int) -> Expression:
        if name in self.labels:
            self.labels_met.append((start, name))
        return self.vocabulary.lookup(self.labels.get(name, name))

    def fail(self, cause: str, hint: str) -> InputError:
        shown = self.text if len(self.text) <= 60 else self.text[:60] + "…"
        return refuse(f"无法理解“{shown}”：{cause}。", hint, quote=self.text)

    def too_complex(self) -> InputError:
        limits = f"至多{MAX_LENGTH}个字符、{MAX_DEPTH}层运算，展开派生变量后至多{MAX_NODES}个成分"
        return self.fail(f"表达式过于复杂（{limits}）", "请简化，或在数据文件中先算好这一列。")

    def whole(self) -> Node:
        if len(self.text) > MAX_LENGTH:
            raise self.too_complex()
        if self.text in self.vocabulary.names:
            return self.lookup(self.text, 0)
        node = self.disjunction()
        if rest := self.text[self.position :].strip():
            raise self.fail(f"“{rest[:20]}”是多余的", "请检查括号是否配对、运算符是否遗漏。")
        return self.bounded(node)

    def bounded(self, node: _Node) -> _Node:
        if len(list(islice(descend(node), MAX_NODES + 1))) > MAX_NODES or _height(node) > MAX_DEPTH:
            raise self.too_complex()
        return node

    def expression(self, node: Node) -> Expression:
        if not isinstance(node, Condition):
            return node
        if self.vocabulary.maker is None:
            raise self.fail("此处需要变量或算式，而不是条件", "条件写在 filter 中；分组请用 derive 的 cut。")
        return self.vocabulary.maker.indicator(self.bounded(node))

    def condition(self, node: Node) -> Condition:
        if not isinstance(node, Condition):
            raise self.fail("此处需要一个条件", "例如：年龄 >= 18 and 性别 == 女。")
        return node

    def skip_spaces(self) -> None:
        self.position = len(self.text) - len(self.text[self.position :].lstrip())

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        self.skip_spaces()
        if match := pattern.match(self.text, self.position):
            self.position = match.end()
        return match

    def operator(self, pattern: re.Pattern[str]) -> str:
        match = self.take(pattern)
        return marks.SPELLINGS.get(match[0], match[0]) if match else ""

    def disjunction(self) -> Node:
        node = self.conjunction()
        while self.take(marks.OR):
            node = Logic("or", self.condition(node), self.condition(self.conjunction()))
        return node

    def conjunction(self) -> Node:
        node = self.comparison()
        while self.take(marks.AND):
            node = Logic("and", self.condition(node), self.condition(self.comparison()))
        return node

    def comparison(self) -> Node:
        start = self.position
        left = self.side()
        if not (operator := self.operator(marks.COMPARISON)):
            if isinstance(left, Day):  # 2020-1-1 is a sum after all
                self.position = start
                return self.sum()
            return left
        if operator in ("==", "!=") and isinstance(left, ColumnName) and self.names_level(left.name):
            return self.level(left, operator == "==")
        middle = self.side()
        first = self.compare(operator, left, middle)
        if second := self.operator(marks.COMPARISON):  # 18 <= 年龄 < 60
            return Logic("and", first, self.compare(second, middle, self.side()))
        return first

    def side(self) -> Node:
        self.skip_spaces()
        maker = self.vocabulary.maker
        if maker and not self.longest(self.vocabulary.names) and (date := self.take(marks.DATE)):
            return maker.day(date[1])
        return self.sum()

    def compare(self, operator: str, left: Node, right: Node) -> Comparison:
        sides = self.expression(left), self.expression(right)
        maker = self.vocabulary.maker
        return Comparison(operator, *(maker.compared(*sides) if maker else sides))

    def names_level(self, column: str) -> bool:
        """A date that is not spelt as in the file is compared as a date."""
        self.skip_spaces()
        levels, date = self.vocabulary.levels(column), marks.DATE.match(self.text, self.position)
        return bool(levels) and (not date or bool(self.longest(levels)) or date[1] in levels)

    def level(self, name: ColumnName, equal: bool) -> LevelTest:
        column = name.name
        levels = self.vocabulary.levels(column)
        if quoted := self.take(marks.QUOTED):
            word = quoted[1]
        else:
            word = self.longest(levels)
            if not word or not marks.BOUNDARY.match(self.text, self.position + len(word)):
                word = re.split(r"[\s)]|$", self.text[self.position :], maxsplit=1)[0]
            self.position += len(word)
        if word not in levels:
            hint = "请照数据中的写法写。" if self.vocabulary.is_private(column) else suggest(word, levels)
            raise refuse(f"变量“{column}”没有“{word}”这个水平。", hint, quote=self.text)
        return LevelTest(name, levels[word], equal, word)

    def sum(self) -> Node:
        node = self.product()
        while operator := self.operator(marks.SUM):
            node = Binary(operator, self.expression(node), self.expression(self.product()))
        return node

    def product(self) -> Node:
        node = self.signed()
        while operator := self.operator(marks.PRODUCT):
            node = Binary(operator, self.expression(node), self.expression(self.signed()))
        return node

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.too_complex()
        self.skip_spaces()
        sign = "" if self.longest(self.vocabulary.names) else self.operator(marks.SUM)
        node = self.expression(self.signed()) if sign else self.power()
        self.depth -= 1
        if sign == "-":
            return Constant(-node.value) if isinstance(node, Constant) else Call("-", self.expression(node))
        return node

    def power(self) -> Node:
        node = self.primary()
        if superscript := self.take(marks.SUPERSCRIPT):
            return Binary("^", self.expression(node), Constant(2 if superscript[0] == "²" else 3))
        if self.take(marks.POWER):
            return Binary("^", self.expression(node), self.expression(self.signed()))
        return node

    def longest(self, names: Iterable[str]) -> str:
        """The longest name at this position: as spelt, or else in another case if only one fits."""
        rest = self.text[self.position :]
        fitting = [name for name in names if name and rest[: len(name)].lower() == name.lower()]
        for length in sorted(set(map(len, fitting)), reverse=True):
            same_length = [name for name in fitting if len(name) == length]
            if rest[:length] in same_length:
                return rest[:length]
            if len(same_length) == 1:
                return same_length[0]
        return ""

    def primary(self) -> Node:
        if escaped := self.take(marks.ESCAPED):
            if escaped[1] not in self.vocabulary.names:
                raise self.unknown(escaped[1])
            return self.lookup(escaped[1], escaped.start(1))
        start = self.position
        name = self.longest(self.vocabulary.names)
        number, call = marks.NUMBER.match(self.text, start), marks.CALL.match(self.text, start)
        if call and len(call[0]) > len(name) and call[1].lower() in (*self.functions, "log", "lg"):
            self.position = call.end()
            return self.call(call[1].lower())
        word = number[0] if number and len(number[0]) >= len(name) else name
        if word and marks.BOUNDARY.match(self.text, start + len(word)):
            self.position += len(word)
            if not (number and word == number[0]):
                return self.lookup(name, start)
            if not math.isfinite(float(word)):
                raise self.fail(f"{word}太大", "请换一个较小的数。")
            return Constant(float(word), word if marks.PADDED.fullmatch(word) else "")
        if self.take(marks.OPEN):
            return self.enclosed()
        if call and not self.text[call.end() :].startswith(")") and not name:
            raise self.fail(f"没有“{call[1]}”这个函数或变量", f"可用的函数有：{'、'.join(self.functions)}。")
        found = marks.WORD.match(self.text, start)
        if found and found[0].strip():
            raise self.unknown(self.text if start == 0 and found[0].strip() == name else found[0].strip())
        raise self.fail(f"第{start + 1}个字符处缺少变量或数字", "请检查运算符和括号。")

    @property
    def functions(self) -> tuple[str, ...]:
        days = ("days",) if self.vocabulary.days else ()
        return (*FUNCTIONS, *days, *((*SHIFTS, *DATE_PARTS, "treated") if self.vocabulary.maker else ()))

    def call(self, function: str) -> Expression:
        days, maker = self.vocabulary.days, self.vocabulary.maker
        if days and function == "days":
            fault = self.fail("days 需要两个日期", "写法如：days(入院日期, 出院日期)。")
            return days(self.date(marks.COMMA, fault), self.date(marks.CLOSE, fault))
        if maker and function in DATE_PARTS:
            fault = self.fail(f"{function} 需要一列日期", f"写法如：{function}(报表日期)。")
            return maker.date_part(function, self.date(marks.CLOSE, fault))
        if maker and function == "treated":
            fault = self.fail("treated 需要一列开始受处理的时期", "写法如：treated(政策年份)。")
            return maker.treated(self.date(marks.CLOSE, fault))
        if maker and function in SHIFTS:
            return maker.shift(function, self.bounded(self.expression(self.disjunction())), self.periods())
        if function not in FUNCTIONS:
            raise self.fail(f"{function} 的底数不明确", "自然对数请写 ln(…)，常用对数请写 log10(…)。")
        if function == "spline":
            return self.spline()
        return Call(function, self.expression(self.enclosed()))

    def periods(self) -> int:
        count = given[1] if (given := self.take(marks.COUNT)) else "1"
        if not (count.isascii() and count.isdigit() and 1 <= int(count) <= MAX_SHIFT):
            hint = "滞后两期写 lag(X, 2)，提前两期写 lead(X, 2)；不写则为1期。"
            raise self.fail(f"期数须为1～{MAX_SHIFT}的整数", hint)
        self.close()
        return int(count)

    def spline(self) -> Spline:
        argument = self.expression(self.disjunction())
        count = given[1] if (given := self.take(marks.COUNT)) else str(DEFAULT_KNOTS)
        if count not in map(str, KNOT_PERCENTILES):
            raise self.fail("样条的节点数须为3～7的整数", "写法如 spline(年龄, 5)；不写则为4个节点。")
        self.close()
        return Spline("spline", argument, int(count))

    def date(self, ending: re.Pattern[str], fault: InputError) -> str:
        """An argument that is a date, with the mark that ends it."""
        if quoted := self.take(marks.QUOTED):
            word = quoted[1]
        else:
            word = self.longest(self.vocabulary.names)
            if not ending.match(self.text[self.position + len(word) :].lstrip()):
                word = re.split(r"[,、)]", self.text[self.position :], maxsplit=1)[0]
            self.position += len(word)
        if not word.strip() or not self.take(ending):
            raise fault
        return word.strip()

    def enclosed(self) -> Node:
        node = self.disjunction()
        self.close()
        return node

    def close(self) -> None:
        if not self.take(marks.CLOSE):
            raise self.fail("缺少右括号", "请补上“)”。")

    def unknown(self, word: str) -> InputError:
        parts = [part for part in re.split(r"[,、;\s]+", word) if part]
        if len(parts) > 1 and all(part in self.vocabulary.names for part in parts):
            hint = f"多个变量要放在方括号中，用英文逗号分隔：{flow(parts)}"
        else:
            hint = self.vocabulary.hint(word)
        return refuse(f"找不到变量“{word}”。", hint, quote=self.text)


def _height(root: Node) -> int:
    height, layer = 0, [root]
    while layer:
        height, layer = height + 1, [child for node in layer for child in children(node)]
    return height
