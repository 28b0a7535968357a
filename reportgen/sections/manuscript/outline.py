"""The analyses' chapters as one numbered manuscript."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.document.nodes import Block, Document, Paragraph, Section, Serial
from reportgen.document.numbering import Scheme, number_sections
from reportgen.document.text import literal, plain
from reportgen.sections.blocks import rewrite, sentences
from reportgen.sections.contribution import Caution, Contribution, combine
from reportgen.sections.data_and_methods.section import data_and_methods
from reportgen.sections.data_and_methods.variables import describe_variables
from reportgen.sections.manuscript import captions
from reportgen.sections.manuscript.coding import before_first_model, has_model, split_coding
from reportgen.sections.manuscript.conclusion import conclusion
from reportgen.sections.manuscript.hypotheses import hypotheses_summary
from reportgen.sections.review.subjects import unclustered_tests
from reportgen.sections.review.unlabelled import unlabelled
from reportgen.sections.titles import Titled
from reportgen.spec.schema import NumberingOptions, SeriesOptions, Spec
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import Narrator


@dataclass(frozen=True)
class Manuscript:
    document: Document
    cautions: Sequence[tuple[Titled | None, Caution]]  # each with its analysis, if it has one
    review: Sequence[Block]  # details that belong to no one analysis


def _scheme(narrator: Narrator, numbering: NumberingOptions) -> Scheme:
    def first(name: str, series: SeriesOptions) -> Serial:
        prefix = (numbering.prefix or "") if series.prefix is None else series.prefix
        words = plain(narrator.say(f"word.{name}")), plain(narrator.say(f"word.{name}_en")) + " "
        return Serial(*words, prefix, series.start or numbering.start or 1)

    # 表4-3 stands under 4.1, not 4-1.
    chapter = (numbering.prefix or "").rstrip(".-–")
    prefix = numbering.headings.prefix if numbering.headings.prefix is not None else chapter and f"{chapter}."
    return Scheme(
        first("table", numbering.tables),
        first("figure", numbering.figures),
        first("equation", numbering.equations),
        Serial(prefix=prefix, count=numbering.headings.start or 1),
        narrator.style.headings == "chinese",
    )


def _paragraphs(prose: str) -> list[Paragraph]:
    return [Paragraph(literal(line.strip())) for line in prose.splitlines() if line.strip()]


def _with_intro(sections: Sequence[Section], intro: str) -> list[Section]:
    opened = [replace(first, children=(*_paragraphs(intro), *first.children)) for first in sections[:1]]
    return [*opened, *sections[1:]]


def _with_comment(sections: Sequence[Section], comment: str) -> list[Section]:
    """The comment closes the last section that has text of its own."""
    paragraphs = _paragraphs(comment)
    if not paragraphs or not sections:
        return list(sections)
    *earlier, last = sections
    inner = [child for child in last.children if isinstance(child, Section)]
    children = _with_comment(inner, comment) if inner else [*last.children, *paragraphs]
    return [*earlier, replace(last, children=tuple(children))]


def _sections(blocks: Sequence[Block]) -> list[Section]:
    return [block for block in blocks if isinstance(block, Section)]


def _analysis_sections(narrator: Narrator, spec: Spec, analysis: Titled) -> list[Section]:
    options = analysis.options
    blocks = captions.following_title(narrator, analysis.chapter.content.blocks, literal(options.title))
    blocks = captions.with_captions(narrator, blocks, spec.captions | options.captions)
    sections = _with_comment(_with_intro(_sections(blocks), options.intro), options.comment)
    # A lone analysis lends its title to the report.
    if not sections or (len(spec.analyses) == 1 and not (spec.title and options.title)):
        return sections
    # In a journal, what follows a model runs on under its heading.
    if len(sections) == 1 or (narrator.style.results_heading and has_model(sections[:1])):
        return [Section(analysis.title, tuple(block for section in sections for block in section.children))]
    return [Section(analysis.title, tuple(sections))]


def _results(narrator: Narrator, sections: Sequence[Block]) -> list[Section]:
    if not narrator.style.results_heading:
        return _sections(sections)
    match sections:
        case [Section(children=children)] if not _sections(children):
            return narrator.section("results", children)
    return narrator.section("results", sections)


def _counted_once(blocks: Sequence[Block]) -> list[Block]:
    """Analyses of the same groups would each open by counting them."""
    openings: set[str] = set()

    def without_repeat(block: Block) -> Block:
        if not isinstance(block, Paragraph):
            return block
        first, *rest = sentences(block.text)
        is_repeat = plain(first) in openings and plain(first)[:1].isdigit()
        openings.add(plain(first))
        return Paragraph(join(rest)) if is_repeat and rest else block

    return rewrite(blocks, without_repeat)


def _outline(
    narrator: Narrator, spec: Spec, analyses: Sequence[Titled], variables: Contribution, whole: Contribution
) -> list[Block]:
    body: list[Block] = [
        *(section for analysis in analyses for section in _analysis_sections(narrator, spec, analysis)),
        *captions.with_captions(narrator, hypotheses_summary(narrator, analyses), spec.captions),
    ]
    described = captions.with_captions(narrator, variables.blocks, spec.captions)
    if "coding" not in narrator.shown:
        described, _ = split_coding(described)
    elif narrator.style.coding_before_model and has_model(body):
        described, coding = split_coding(described)
        body = before_first_model(body, coding)
    return [
        *data_and_methods(narrator, analyses, spec.data.source, described, whole),
        *_results(narrator, _counted_once(body)),
        *conclusion(narrator, analyses, [*variables.limitations, *unclustered_tests(narrator, spec)]),
    ]


def assemble(narrator: Narrator, spec: Spec, analyses: Sequence[Titled]) -> Manuscript:
    chapters = [analysis.chapter for analysis in analyses]
    variables = describe_variables(narrator, chapters)
    whole = combine(variables, *(chapter.content for chapter in chapters))
    blocks = captions.made_distinct(narrator, _outline(narrator, spec, analyses, variables, whole), analyses)
    document = Document(
        spec.title or plain(analyses[0].title if len(analyses) == 1 else narrator.say("title.report")),
        number_sections(_sections(blocks), _scheme(narrator, spec.numbering)),
        spec.author,
        spec.affiliation,
        spec.date,
        spec.cover,
        plain(narrator.say("heading.contents")) if spec.contents else "",
        plain(narrator.say("word.continued")),
        tuple(whole.attachments),
    )
    pieces = [blocks, *(chapter.content.blocks for chapter in chapters)]
    general = [
        *variables.cautions,
        *captions.unused_captions(narrator, pieces, spec.captions),
        *captions.missing_english(narrator, blocks),
        *unlabelled(narrator, spec, whole, blocks),
    ]
    cautions: list[tuple[Titled | None, Caution]] = [(None, caution) for caution in general]
    for analysis in analyses:
        content = analysis.chapter.content
        unused = captions.unused_captions(narrator, [content.blocks], analysis.options.captions)
        cautions += [(analysis, caution) for caution in (*content.cautions, *unused)]
    return Manuscript(document, cautions, variables.review)
