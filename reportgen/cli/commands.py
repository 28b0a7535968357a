"""What each command does."""

import os
import sys
from argparse import Namespace
from contextlib import nullcontext
from functools import partial

from reportgen.cli.messages import report_reading, report_warnings, report_written
from reportgen.errors import refuse


def build(arguments: Namespace, *, once: bool = True) -> int:
    """A process that builds again and again keeps its libraries loaded itself."""
    from reportgen.cli.progress import show_progress
    from reportgen.writers.second_process import second_process

    formats = (arguments.to or "pdf").lower()
    helps = once and ("pdf" in formats or formats == "html") and (os.cpu_count() or 1) > 1
    with (
        second_process(for_pdf="pdf" in formats) if helps else nullcontext(),
        show_progress(sys.stderr) as progress,
    ):
        from reportgen import pipeline

        report = pipeline.build(
            arguments.spec,
            arguments.data,
            output=arguments.output,
            to=arguments.to,
            templates=arguments.templates,
            progress=progress,
        )
    report_reading(report)
    status = report_warnings(report, strict=once and arguments.strict)
    report_written(report)
    return status


def check(arguments: Namespace) -> int:
    from reportgen.cli.progress import show_progress

    with show_progress(sys.stderr) as progress:
        progress("正在检查配置文件和数据")
        from reportgen import pipeline

        report = pipeline.check(arguments.spec, arguments.data)
    report_reading(report)
    status = report_warnings(report, strict=arguments.strict)
    pending = sum(not warning.accepted for warning in report.warnings)
    print(f"{arguments.spec}：" + (f"可以生成报告，有{pending}条警告。" if pending else "未发现问题。"))
    return status


def watch(arguments: Namespace) -> None:
    from reportgen.cli.watch import watch_spec

    watch_spec(arguments.spec, arguments.templates, partial(build, arguments, once=False), arguments.data)


def open_page(arguments: Namespace) -> None:
    import webbrowser
    from threading import Thread

    from reportgen.web.server import serve

    def listening(address: str) -> None:
        print(address, flush=True)
        print("请在浏览器中使用上面的地址。用完后按 Ctrl-C 或关闭本窗口，改动都已保存。", file=sys.stderr)
        if not arguments.no_browser:  # some browsers return only when they are closed
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(arguments.target, arguments.port, listening)


def init(arguments: Namespace) -> None:
    from reportgen.cli.init import write_starter
    from reportgen.cli.progress import show_progress

    reading = {"sheet": arguments.sheet, "header_row": arguments.header_row, "encoding": arguments.encoding}
    with show_progress(sys.stderr) as progress:
        progress("正在读取数据")
        path, questions = write_starter(arguments.data, arguments.output, arguments.y, reading)
    print(path, flush=True)
    for question in questions:
        print(f"请核对 {question}", file=sys.stderr)
    word = f'"{path}"' if " " in str(path) else path
    print(f"请打开它核对因变量、自变量和缺失值，再运行：reportgen build {word}", file=sys.stderr)


def wording(arguments: Namespace) -> None:
    import json

    from reportgen.spec.load import load_style
    from reportgen.wording.catalogue import load_entries

    entries = load_entries() | load_style(arguments.style).wording
    word = arguments.word.casefold()
    found = {key: text for key, text in entries.items() if word in key.casefold() or word in text.casefold()}
    if not found:
        raise refuse(f"没有含“{arguments.word}”的条目。", "不写关键词可列出全部条目。")
    for key, text in found.items():  # each line can be pasted under `wording:`
        print(f"{key}: {json.dumps(text, ensure_ascii=False)}")


def schema(arguments: Namespace) -> None:
    from reportgen.spec.json_schema import schema_text

    file = arguments.output
    if file is None:
        print(schema_text(), end="")
        return
    # Less its zeros, the UTF-16 that Windows PowerShell redirects to reads as ASCII.
    if file.exists() and b"json-schema.org" not in file.read_bytes().replace(b"\0", b""):
        raise refuse("这个文件已经存在，而且不是 JSON Schema。", "请换一个文件名。", place=str(file))
    file.write_bytes(schema_text().encode())
    print(file)
