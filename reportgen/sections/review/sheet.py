"""The sheet as a whole: the warnings first, then the data, then each analysis in full."""

from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.document.nodes import Document, Section, Serial
from reportgen.document.numbering import Scheme, number_sections
from reportgen.document.text import plain
from reportgen.sections.contribution import combine
from reportgen.sections.manuscript.outline import Manuscript
from reportgen.sections.review.citations import Citations
from reportgen.sections.review.reading import reading
from reportgen.sections.review.rows import differing_sizes, dropped_rows, many_incomplete
from reportgen.sections.review.subjects import clustered_subjects
from reportgen.sections.review.warnings import ReportWarning, gather_warnings, warning_sections
from reportgen.sections.titles import Titled
from reportgen.spec.load import LoadedSpec
from reportgen.wording.narrator import Narrator, paragraph

_PREFIX = "R"  # so that no table of the sheet passes for one of the manuscript


@dataclass(frozen=True)
class Review:
    document: Document
    warnings: tuple[ReportWarning, ...]


def _scheme(narrator: Narrator) -> Scheme:
    table, figure, equation = (
        Serial(plain(narrator.say(f"word.{name}")), prefix=_PREFIX, count=1)
        for name in ("table", "figure", "equation")
    )
    return Scheme(table, figure, equation, Serial(count=1))


def review_sheet(
    narrator: Narrator, loaded: LoadedSpec, analyses: Sequence[Titled], manuscript: Manuscript
) -> Review:
    details = [
        *reading(narrator, combine(*(analysis.chapter.content for analysis in analyses))),
        *dropped_rows(narrator, analyses),
        *differing_sizes(narrator, analyses),
        *narrator.section("review.prepared", manuscript.review),
        *(Section(analysis.title, tuple(analysis.chapter.content.review)) for analysis in analyses),
    ]
    citations = Citations(narrator, manuscript.document)
    cautions = [
        *manuscript.cautions,
        *many_incomplete(narrator, analyses),
        *clustered_subjects(narrator, loaded.spec),
    ]
    warnings = gather_warnings(narrator, loaded, cautions, citations)
    pending, accepted = warning_sections(narrator, warnings, loaded.spec.accept)
    opening = pending or narrator.section("review.warnings", paragraph(narrator.say("review.no_warnings")))
    blocks = citations.in_blocks([*opening, *accepted, *details])
    document = Document(
        plain(narrator.say("review.title", title=manuscript.document.title)),
        number_sections([block for block in blocks if isinstance(block, Section)], _scheme(narrator)),
        affiliation=plain(narrator.say("review.purpose")),
    )
    return Review(document, tuple(warnings))
