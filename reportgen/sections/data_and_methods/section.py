"""The section as a whole."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reportgen.document.nodes import Block, Section
from reportgen.sections.contribution import Contribution
from reportgen.sections.data_and_methods.cases import account_of_cases
from reportgen.sections.data_and_methods.methods import methods_paragraph
from reportgen.sections.titles import Titled
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator, paragraph


def _source_sentence(narrator: Narrator, source: str) -> Value:
    """A bare name, or a sentence without its full stop, would run into the next."""
    if not source or source.rstrip()[-1:] in "。．.！；;，,：:":
        return source
    is_sentence = re.search("来自|源[于自]|[取选]自|采用|使用|本[文研]", source)
    return narrator.say("cases.sentence" if is_sentence else "cases.source", clauses=source.strip())


def data_and_methods(
    narrator: Narrator,
    analyses: Sequence[Titled],
    source: str,
    variables: Sequence[Block],
    whole: Contribution,
) -> list[Section]:
    own = [block for block in variables if not isinstance(block, Section)]
    sections = [
        *narrator.section(
            "data",
            [*paragraph(_source_sentence(narrator, source), account_of_cases(narrator, analyses)), *own],
        ),
        *(block for block in variables if isinstance(block, Section)),
    ]
    first = next((own.chapter.content for own in analyses if own.in_role("response")), whole)
    if all(method.topic != "design" for method in first.methods):  # a later analysis's does not lead
        later = [replace(own, topic="checks") if own.topic == "design" else own for own in whole.methods]
        whole = replace(whole, methods=later)
    if "methods" in narrator.shown:
        sections += narrator.section("methods", paragraph(methods_paragraph(narrator, whole)))
    return narrator.section("materials", sections) if len(sections) > 1 else sections
