"""argparse, with its own words in Chinese."""

import argparse
import re
from collections.abc import Iterable
from typing import Any, NoReturn

from reportgen.errors import refuse, suggest

_ERRORS = (
    (r"the following arguments are required: (.*)", "缺少参数：{0}。"),
    (r"argument (\S+): expected one argument", "{0} 之后缺少取值。"),
    (r"argument (\S+): invalid \w+ value: (.*)", "{0} 的取值不能是 {1}。"),
    (r"argument (\S+): ignored explicit argument .*", "{0} 之后不应有取值。"),
)


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, max_help_position=28, width=120)

    def add_usage(self, usage: str | None, actions: Any, groups: Any, prefix: str | None = None) -> None:
        super().add_usage(usage, actions, groups, "用法：" if prefix is None else prefix)

    def format_help(self) -> str:
        # argparse pads by characters, and a Chinese one takes two columns.
        def realign(row: re.Match[str]) -> str:
            return row[1] + " " * max(2, len(row[2]) - sum(not mark.isascii() for mark in row[1]))

        return re.sub(r"(?m)^(  (?!reportgen)\S.*?)( {2,})", realign, super().format_help())


class ChineseParser(argparse.ArgumentParser):
    """Add arguments to `operands` and `options`: the default groups have English titles."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(formatter_class=_Formatter, add_help=False, allow_abbrev=False, **settings)
        self.operands = self.add_argument_group("参数")
        self.options = self.add_argument_group("选项")
        self.options.add_argument("-h", "--help", action="help", help="显示本说明")
        self.set_defaults(parser=self)

    def error(self, message: str) -> NoReturn:
        matches = ((re.fullmatch(pattern, message), chinese) for pattern, chinese in _ERRORS)
        cause = next((chinese.format(*match.groups()) for match, chinese in matches if match), "参数有误。")
        raise refuse(cause, f"运行 {self.prog} --help 可查看用法。")

    def reject(self, word: str) -> NoReturn:
        if word.startswith("-"):
            raise _unknown("选项", word.partition("=")[0], self._option_string_actions)
        raise refuse(
            f"多余的参数“{word}”。", f"含空格的路径请加英文引号。运行 {self.prog} --help 可查看用法。"
        )

    def _check_value(self, action: argparse.Action, value: Any) -> None:
        if action.choices is None or value in action.choices:
            return
        if value.endswith((".yaml", ".yml")):
            raise refuse("缺少命令。", f"要生成报告，请运行 {self.prog} build {value}")
        raise _unknown("命令", value, action.choices)


def _unknown(noun: str, word: str, choices: Iterable[str]) -> Exception:
    return refuse(f"没有“{word}”这个{noun}。", suggest(word, choices))
