"""Columns that reach the manuscript only through a filter or a formula, under their raw names."""

import json
import re
from collections.abc import Iterator, Sequence

from reportgen.document.nodes import Block, Paragraph, Table, walk
from reportgen.document.text import Text, plain
from reportgen.flow import flow
from reportgen.models.notices import Notice
from reportgen.sections.contribution import Caution, Contribution
from reportgen.sections.data_and_methods.making import printed_variables
from reportgen.spec.schema import Spec
from reportgen.terms.tree import ColumnName
from reportgen.wording.narrator import Narrator

_CHINESE = re.compile("[\u4e00-\u9fff]")
_RAW = re.compile(r"[A-Za-z]*[a-z_][A-Za-z0-9_]+")  # BMI is a name as it stands
_STRING = re.compile(r'"((?:[^"\\]|\\.)*)"')


def _texts(blocks: Sequence[Block]) -> Iterator[Text]:
    for block in walk(blocks):
        if isinstance(block, Paragraph):
            yield block.text
        elif isinstance(block, Table):
            yield block.notes
            yield from (cell.text for line in block.body for cell in line.cells)


def unlabelled(
    narrator: Narrator, spec: Spec, whole: Contribution, blocks: Sequence[Block]
) -> Iterator[Caution]:
    """Only where all that is analysed has been named, so that these were overlooked."""
    analysed = {own for expression, _ in whole.variables for own in printed_variables(narrator, expression)}
    if any(_RAW.fullmatch(plain(narrator.names(own).text)) for own in analysed):
        return
    said = "\n".join(map(plain, _texts(blocks)))
    # Not pydantic's JSON, which refuses a path whose bytes are not UTF-8.
    written = json.dumps(spec.model_dump(exclude={"derive"}), ensure_ascii=False, default=str)
    for own in filter(_CHINESE.search, _STRING.findall(written)):
        said = said.replace(own, "") if _RAW.search(own) else said  # the author's own words
    printed = set(re.findall(r"[A-Za-z0-9_]+", said)) - {own.name for own in analysed}
    names = [
        name
        for name in narrator.scope.dataset.names
        if name in printed and _RAW.fullmatch(name) and not narrator.scope.declaration(ColumnName(name)).label
    ]
    if names:
        yield Caution(
            Notice("unlabelled", {"names": names}),
            narrator.say("review.unlabelled", names=list(names)),
            narrator.say("review.unlabelled.remedy", example=flow({names[0]: "中文名称"})),
        )
