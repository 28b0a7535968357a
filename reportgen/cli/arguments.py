"""The commands and their options."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from reportgen.cli import commands
from reportgen.cli.chinese_parser import ChineseParser
from reportgen.version import __version__

_GETTING_STARTED = """\
第一次使用：
  reportgen open                      打开页面，用鼠标完成全部步骤

或者在命令行中：
  reportgen init 数据.xlsx -y 血糖    生成配置文件 数据.yaml
  reportgen build 数据.yaml           生成报告，放在 output 文件夹中

退出码：0 完成；2 配置文件、数据或用法有误；3 加了 --strict 且有未接受的警告；1 其他错误。"""


def parse(words: Sequence[str]) -> Namespace:
    arguments, unknown = _parser().parse_known_args(words)
    if unknown:
        arguments.parser.reject(unknown[0])
    if "command" not in arguments:
        arguments.parser.error("the following arguments are required: 命令")
    return arguments


def _parser() -> ChineseParser:
    parser = ChineseParser(
        prog="reportgen", description="由一份简短的配置文件生成中文回归分析报告。", epilog=_GETTING_STARTED
    )
    parser.options.add_argument(
        "--version", action="version", version=f"reportgen {__version__}", help="显示版本号"
    )
    subparsers = parser.add_subparsers(title="命令", metavar="命令")

    def add(name: str, command: Callable[[Namespace], int | None], summary: str) -> ChineseParser:
        subparser = subparsers.add_parser(name, help=summary, description=f"{summary}。")
        subparser.set_defaults(command=command)
        return subparser

    _open_arguments(add("open", commands.open_page, "在浏览器中选数据、选变量，边看边写报告"))
    _init_arguments(add("init", commands.init, "为数据文件写一份带注释的配置文件"))
    check = add("check", commands.check, "检查配置文件和数据，不写任何文件")
    _spec_argument(check)
    _strict_argument(check)
    build = add("build", commands.build, "生成报告")
    _build_arguments(build)
    _strict_argument(build)
    _build_arguments(add("watch", commands.watch, "每次保存配置文件或数据后重新生成报告"))
    wording = add("wording", commands.wording, "列出可替换的句子和标题及其键名")
    wording.operands.add_argument("word", nargs="?", default="", metavar="关键词", help="只列出含此词的条目")
    wording.options.add_argument(
        "--style", default="thesis", metavar="样式", help="内置样式或样式文件，默认 thesis"
    )
    schema = add("schema", commands.schema, "输出配置文件的 JSON Schema，供编辑器补全")
    schema.options.add_argument(
        "-o", "--output", type=Path, metavar="文件", help="写入此文件，默认写到标准输出"
    )
    return parser


def _spec_argument(parser: ChineseParser) -> None:
    parser.operands.add_argument("spec", type=Path, metavar="配置文件", help="YAML 文件，如 report.yaml")
    parser.options.add_argument("--data", type=Path, metavar="数据文件", help="用它代替配置中的数据文件")


def _strict_argument(parser: ChineseParser) -> None:
    parser.options.add_argument("--strict", action="store_true", help="有未被 accept 的警告时，退出码为 3")


def _build_arguments(parser: ChineseParser) -> None:
    _spec_argument(parser)
    add = parser.options.add_argument
    add("-o", "--output", type=Path, metavar="文件夹", help="输出位置，默认为配置文件旁的 output")
    add("--to", metavar="格式", help="html、pdf、docx、tex、json，用逗号分隔，默认前三种")
    add("--templates", type=Path, metavar="文件夹", help="用其中的同名模板替换内置版式")


def _open_arguments(parser: ChineseParser) -> None:
    about = "数据文件、配置文件或文件夹，默认为当前文件夹"
    parser.operands.add_argument("target", nargs="?", type=Path, default=Path(), metavar="文件", help=about)
    add = parser.options.add_argument
    add("--port", type=port_number, default=0, metavar="端口", help="默认由程序挑选一个空闲的")
    add("--no-browser", action="store_true", help="只显示地址，不打开浏览器")


def _init_arguments(parser: ChineseParser) -> None:
    parser.operands.add_argument(
        "data", type=Path, metavar="数据文件", help="CSV、Excel、SPSS、Stata 或 SAS 文件"
    )
    add = parser.options.add_argument
    add("-y", metavar="列名", help="因变量，不写则由程序挑选一列")
    add("-o", "--output", type=Path, metavar="配置文件", help="默认与数据文件同名，扩展名为 .yaml")
    add("--sheet", metavar="名称", help="要读的工作表")
    add("--header-row", type=row_number, metavar="行号", help="列名所在的行，从 1 数起")
    add("--encoding", metavar="编码", help="文字编码，如 utf-8、gbk")


def port_number(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def row_number(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)
