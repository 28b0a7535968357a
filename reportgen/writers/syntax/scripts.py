"""A script for each program that was asked for, through the templates in templates/syntax/."""

import re
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from reportgen.document.nodes import Attachment
from reportgen.replication.plan import Replication
from reportgen.resources import TEMPLATES
from reportgen.version import __version__
from reportgen.writers.exports.listings import render_csv
from reportgen.writers.syntax.language import LANGUAGES, Code, remark, spss_label


def render_scripts(replication: Replication, stem: str, programs: Sequence[str]) -> dict[str, bytes]:
    data_file = "".join(each if each.isprintable() else "_" for each in stem) + ".data.csv"
    steps = [*replication.preparations, *(step for section in replication.sections for step in section.steps)]
    files = {}
    for program in programs:
        language = LANGUAGES[program]
        template = _environment(program).get_template(f"{language.folder}/script.txt")
        script = template.render(plan=replication, steps=steps, data_file=data_file, version=__version__)
        lines = language.wrapped(re.sub(r"\n{3,}", "\n\n", script))
        files[f"{stem}.{language.suffix}"] = "\n".join(lines).encode(language.encoding)
    if columns := replication.columns:
        header, values = tuple(each.name for each in columns), tuple(each.values.tolist() for each in columns)
        files[data_file] = render_csv(Attachment("data", header, values))
    return files


@cache
def _environment(program: str) -> Environment:
    language = LANGUAGES[program]
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES / "syntax"),
        undefined=StrictUndefined,
        finalize=remark,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "quoted": language.string,
        "label": spss_label,
        "formula": language.formula,
        "listed": lambda values, separator=", ": Code(separator.join(map(remark, values))),
        "bytes": lambda text: len(text.encode()),
    }
    return environment
