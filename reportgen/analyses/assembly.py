"""The analyses' presentations as one numbered document."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.analyses.contract import Presentation
from reportgen.analyses.kinds import Outcome
from reportgen.analyses.materials import materials_section
from reportgen.document.nodes import Block, Document, Items, Paragraph, Section, Serial
from reportgen.document.numbering import Scheme, number_sections
from reportgen.document.text import Text, literal, plain
from reportgen.spec.schema import NumberingOptions, SeriesOptions, Spec
from reportgen.wording.catalogue import join
from reportgen.wording.voice import Voice, paragraph


def _scheme(voice: Voice, numbering: NumberingOptions) -> Scheme:
    def first(name: str, series: SeriesOptions) -> Serial:
        prefix = (numbering.prefix or "") if series.prefix is None else series.prefix
        words = plain(voice.say(f"word.{name}")), plain(voice.say(f"word.{name}_en")) + " "
        return Serial(*words, prefix, series.start or numbering.start or 1)

    # 表4-3 stands under 4.1, not 4-1.
    chapter = (numbering.prefix or "").rstrip(".-–")
    prefix = numbering.headings.prefix if numbering.headings.prefix is not None else chapter and f"{chapter}."
    return Scheme(
        first("table", numbering.tables),
        first("figure", numbering.figures),
        first("equation", numbering.equations),
        Serial(prefix=prefix, count=numbering.headings.start or 1),
        voice.style.headings == "chinese",
    )


def _with_comment(sections: Sequence[Section], comment: str) -> list[Section]:
    """The comment closes the last section that has text of its own."""
    paragraphs = [Paragraph(literal(line.strip())) for line in comment.splitlines() if line.strip()]
    if not paragraphs or not sections:
        return list(sections)
    *earlier, last = sections
    inner = [child for child in last.children if isinstance(child, Section)]
    children = _with_comment(inner, comment) if inner else [*last.children, *paragraphs]
    return [*earlier, replace(last, children=tuple(children))]


def _cautions(voice: Voice, cautions: Sequence[Text]) -> list[Block]:
    if len(cautions) > 1:
        return [*paragraph(voice.say("conclusion.cautions")), Items(tuple(cautions))]
    return paragraph(*(voice.say("conclusion.caution", caution=caution) for caution in cautions))


def _conclusion(voice: Voice, presentations: Sequence[Presentation]) -> list[Section]:
    blocks: list[Block] = []
    # Correlations and normality tests only prepare for a model, where there is one.
    leading = [each for each in presentations if not each.is_preliminary] or presentations
    speaking = [each for each in leading if join(each.findings) or each.cautions]
    said: dict[tuple[Text, ...], Text] = {}
    for each in speaking:
        lead = voice.say("conclusion.lead", title=each.title) if len(speaking) > 1 else ()
        first = said.setdefault((*each.findings, *each.cautions), each.title)
        if first != each.title:
            blocks += paragraph(lead, voice.say("conclusion.same", title=first))
        else:
            blocks += [
                *paragraph(lead, *each.findings),
                *_cautions(voice, list(dict.fromkeys(each.cautions))),
            ]
    return voice.section("conclusion", blocks)


def _presentations(outcomes: Sequence[Outcome], voice: Voice) -> list[Presentation]:
    presentations = [outcome.present(voice) for outcome in outcomes]
    titles = [
        literal(outcome.options.title) or each.title
        for outcome, each in zip(outcomes, presentations, strict=True)
    ]
    for position, (outcome, each, title) in enumerate(zip(outcomes, presentations, titles, strict=True)):
        repeat = titles[: position + 1].count(title)
        each.title = (
            voice.say("title.repeated", title=title, number=repeat) if titles.count(title) > 1 else title
        )
        each.sections = _with_comment(each.sections, outcome.options.comment)
    return presentations


def assemble(spec: Spec, outcomes: Sequence[Outcome], voice: Voice) -> Document:
    presentations = _presentations(outcomes, voice)
    first = presentations[0]
    if len(presentations) == 1 and not (spec.title and outcomes[0].options.title):
        body = first.sections
    else:
        body = [
            Section(
                each.title, each.sections[0].children if len(each.sections) == 1 else tuple(each.sections)
            )
            for each in presentations
            if each.sections
        ]
    sections = [
        *materials_section(voice, presentations, spec.data.source),
        *body,
        *_conclusion(voice, presentations),
    ]
    return Document(
        spec.title or plain(first.title if len(presentations) == 1 else voice.say("title.report")),
        number_sections(sections, _scheme(voice, spec.numbering)),
        spec.author,
        spec.affiliation,
        spec.date,
        spec.cover,
        plain(voice.say("heading.contents")) if spec.contents else "",
        plain(voice.say("word.continued")),
        tuple(attachment for each in presentations for attachment in each.attachments),
    )
