"""Text to syntax tree. Column names may hold any character, so there is no separate tokenizer."""

import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from reportgen.errors import InputError, refuse, suggest
from reportgen.terms.tree import (
    FUNCTIONS,
    Binary,
    Call,
    Column,
    Comparison,
    Condition,
    Constant,
    Expression,
    LevelTest,
    Logic,
    Node,
    children,
    descend,
)

MAX_LENGTH = 2000
MAX_DEPTH = 50
MAX_NODES = 1000

_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_CALL = re.compile(r"([A-Za-z][A-Za-z0-9_]*)\s*\(")
_OR = re.compile(r"or\b|或者?|\|\|?", re.IGNORECASE)
_AND = re.compile(r"and\b|并?且|&&?", re.IGNORECASE)
_COMPARISON = re.compile(r"==|!=|<>|<=|>=|[=<>≠≤≥]")
_SUM = re.compile(r"[-+−]")
_PRODUCT = re.compile(r"\*(?!\*)|[/×÷]")
_POWER = re.compile(r"\^|\*\*")
_SUPERSCRIPT = re.compile(r"[²³]")
_OPEN, _CLOSE = re.compile(r"\("), re.compile(r"\)")
_ESCAPED = re.compile(r"`([^`]*)`")
_QUOTED = re.compile(r"[\"'“‘`]([^\"'”’`]*)[\"'”’`]")
_BOUNDARY = re.compile(r"\s*(?:$|[-+−*/×÷^²³)=<>!≠≤≥&|且或]|并且)|\s+(?:and|or)\b", re.IGNORECASE)
_WORD = re.compile(r"[^-+*/×÷^()=<>!≠≤≥&|]*")
_SPELLINGS = {"−": "-", "×": "*", "÷": "/", "=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}


@dataclass(frozen=True)
class Vocabulary:
    names: Sequence[str]
    lookup: Callable[[str], Expression]
    levels: Callable[[str], Mapping[str, int]]  # a column's levels by label and by code; empty if numeric
    hint: Callable[[str], str]  # for an unknown name


def parse_term(text: str, vocabulary: Vocabulary) -> Expression:
    parser = _Parser(text, vocabulary)
    return parser.expression(parser.whole())


def parse_condition(text: str, vocabulary: Vocabulary) -> Condition:
    parser = _Parser(text, vocabulary)
    return parser.condition(parser.whole())


class _Parser:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text, self.vocabulary = text, vocabulary
        self.position = self.depth = 0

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
            return self.vocabulary.lookup(self.text)
        node = self.disjunction()
        if rest := self.text[self.position :].strip():
            raise self.fail(f"“{rest[:20]}”是多余的", "请检查括号是否配对、运算符是否遗漏。")
        if len(list(islice(descend(node), MAX_NODES + 1))) > MAX_NODES or _height(node) > MAX_DEPTH:
            raise self.too_complex()
        return node

    def expression(self, node: Node) -> Expression:
        if isinstance(node, Condition):
            raise self.fail("此处需要变量或算式，而不是条件", "条件写在 filter 中；分组请用 derive 的 cut。")
        return node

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
        return _SPELLINGS.get(match[0], match[0]) if match else ""

    def disjunction(self) -> Node:
        node = self.conjunction()
        while self.take(_OR):
            node = Logic("or", self.condition(node), self.condition(self.conjunction()))
        return node

    def conjunction(self) -> Node:
        node = self.comparison()
        while self.take(_AND):
            node = Logic("and", self.condition(node), self.condition(self.comparison()))
        return node

    def comparison(self) -> Node:
        left = self.sum()
        if not (operator := self.operator(_COMPARISON)):
            return left
        if operator in ("==", "!=") and isinstance(left, Column) and self.vocabulary.levels(left.name):
            return LevelTest(left, self.level(left.name), operator == "==")
        middle = self.expression(self.sum())
        first = Comparison(operator, self.expression(left), middle)
        if second := self.operator(_COMPARISON):  # 18 <= 年龄 < 60
            return Logic("and", first, Comparison(second, middle, self.expression(self.sum())))
        return first

    def level(self, column: str) -> int:
        levels = self.vocabulary.levels(column)
        if quoted := self.take(_QUOTED):
            word = quoted[1]
        else:
            word = self.longest(levels)
            if not word or not _BOUNDARY.match(self.text, self.position + len(word)):
                word = re.split(r"[\s)]|$", self.text[self.position :], maxsplit=1)[0]
            self.position += len(word)
        if word not in levels:
            raise refuse(f"变量“{column}”没有“{word}”这个水平。", suggest(word, levels), quote=self.text)
        return levels[word]

    def sum(self) -> Node:
        node = self.product()
        while operator := self.operator(_SUM):
            node = Binary(operator, self.expression(node), self.expression(self.product()))
        return node

    def product(self) -> Node:
        node = self.signed()
        while operator := self.operator(_PRODUCT):
            node = Binary(operator, self.expression(node), self.expression(self.signed()))
        return node

    def signed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise self.too_complex()
        self.skip_spaces()
        sign = "" if self.longest(self.vocabulary.names) else self.operator(_SUM)
        node = self.expression(self.signed()) if sign else self.power()
        self.depth -= 1
        if sign == "-":
            return Constant(-node.value) if isinstance(node, Constant) else Call("-", self.expression(node))
        return node

    def power(self) -> Node:
        node = self.primary()
        if superscript := self.take(_SUPERSCRIPT):
            return Binary("^", self.expression(node), Constant(2 if superscript[0] == "²" else 3))
        if self.take(_POWER):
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
        if escaped := self.take(_ESCAPED):
            if escaped[1] not in self.vocabulary.names:
                raise self.unknown(escaped[1])
            return self.vocabulary.lookup(escaped[1])
        start = self.position
        name = self.longest(self.vocabulary.names)
        number, call = _NUMBER.match(self.text, start), _CALL.match(self.text, start)
        if call and len(call[0]) > len(name) and call[1].lower() in (*FUNCTIONS, "log", "lg"):
            self.position = call.end()
            return self.call(call[1].lower())
        word = number[0] if number and len(number[0]) >= len(name) else name
        if word and _BOUNDARY.match(self.text, start + len(word)):
            self.position += len(word)
            if not (number and word == number[0]):
                return self.vocabulary.lookup(name)
            if not math.isfinite(float(word)):
                raise self.fail(f"{word}太大", "请换一个较小的数。")
            return Constant(float(word))
        if self.take(_OPEN):
            return self.enclosed()
        if call and not self.text[call.end() :].startswith(")") and not name:
            raise self.fail(f"没有“{call[1]}”这个函数或变量", f"可用的函数有：{'、'.join(FUNCTIONS)}。")
        found = _WORD.match(self.text, start)
        if found and found[0].strip():
            raise self.unknown(self.text if start == 0 and found[0].strip() == name else found[0].strip())
        raise self.fail(f"第{start + 1}个字符处缺少变量或数字", "请检查运算符和括号。")

    def call(self, function: str) -> Call:
        if function not in FUNCTIONS:
            raise self.fail(f"{function} 的底数不明确", "自然对数请写 ln(…)，常用对数请写 log10(…)。")
        return Call(function, self.expression(self.enclosed()))

    def enclosed(self) -> Node:
        node = self.disjunction()
        if not self.take(_CLOSE):
            raise self.fail("缺少右括号", "请补上“)”。")
        return node

    def unknown(self, word: str) -> InputError:
        parts = [part for part in re.split(r"[,、;\s]+", word) if part]
        if len(parts) > 1 and all(part in self.vocabulary.names for part in parts):
            hint = f"多个变量要放在方括号中，用英文逗号分隔：[{', '.join(parts)}]"
        else:
            hint = self.vocabulary.hint(word)
        return refuse(f"找不到变量“{word}”。", hint, quote=self.text)


def _height(root: Node) -> int:
    height, layer = 0, [root]
    while layer:
        height, layer = height + 1, [child for node in layer for child in children(node)]
    return height
