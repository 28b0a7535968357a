"""Descriptives, frequencies, histograms and normality tests. Each variable keeps its own valid rows."""

from dataclasses import asdict, dataclass

import numpy as np

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.records import statistic_record
from reportgen.analyses.parts.description import frequency_blocks, summary_blocks
from reportgen.analyses.parts.figures import MAX_PANELS, panel_figures
from reportgen.analyses.parts.view import listing
from reportgen.arrays import Floats
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.document.nodes import Block, Row
from reportgen.errors import refuse
from reportgen.plots.charts import histogram
from reportgen.spec.analyses import DescribeOptions
from reportgen.stats.descriptives import Summary, summarize
from reportgen.stats.distributions import Test
from reportgen.stats.normality import NORMALITY_TESTS
from reportgen.wording.catalogue import Value
from reportgen.wording.numbers import UNDEFINED, exact
from reportgen.wording.voice import Heading, Voice, cell, decimal, paragraph, row

MAX_FREQUENCY_VALUES = 200


@dataclass(frozen=True, eq=False)
class Described:
    term: Term
    sample: Sample
    values: Floats | None  # None for a factor
    summary: Summary | None
    counts: list[tuple[str | float, int]]
    normality: dict[str, Test | None]

    @property
    def deciding_test(self) -> Test | None:
        return self.normality.get("shapiro_wilk") or self.normality.get("anderson_darling")


@dataclass(frozen=True, eq=False)
class Result:
    options: DescribeOptions
    rows: Sample  # after the filters, before any row is dropped
    variables: tuple[Described, ...]


def _describe(term: Term, sample: Sample, counted: bool, normality: bool) -> Described:
    if factor := sample.scope.factor(term.expression):
        counts = np.bincount(sample.levels(term), minlength=len(factor.levels)).tolist()
        return Described(
            term,
            sample,
            None,
            None,
            [each for each in zip(factor.levels, counts, strict=True) if each[1]],
            {},
        )
    values = sample.values(term)
    distinct, repeats = np.unique(values if counted else [], return_counts=True)
    if len(distinct) > MAX_FREQUENCY_VALUES:
        message = f"“{term.name}”有{len(distinct)}个不同的值，频数表至多列出{MAX_FREQUENCY_VALUES}个。"
        raise refuse(message, "请先在 derive 中用 cut 分组。", quote="frequencies")
    summary = summarize(values)
    tests = {
        name: test(values) if summary.sd else None for name, test in NORMALITY_TESTS.items() if normality
    }
    return Described(
        term, sample, values, summary, list(zip(distinct.tolist(), repeats.tolist(), strict=True)), tests
    )


def compute(options: DescribeOptions, study: Study) -> Result:
    counted, filters = study.terms(options.frequencies), study.filters(options.filter)
    variables = tuple(
        _describe(term, select_rows(study.scope, [term], filters), term in counted, options.normality)
        for term in dict.fromkeys([*study.terms(options.variables), *counted])
    )
    return Result(options, select_rows(study.scope, [], filters), variables)


def record(result: Result) -> Record:
    return {
        "variables": [
            {
                "term": each.term.name,
                "n": each.sample.size,
                "missing": len(each.sample.dropped_rows),
                **(asdict(each.summary) if each.summary else {}),
                "frequencies": [{"level": level, "count": count} for level, count in each.counts],
                "normality": [
                    {"name": name, **statistic_record(test)} for name, test in each.normality.items() if test
                ],
            }
            for each in result.variables
        ]
    }


def _normality(voice: Voice, variables: list[Described], presentation: Presentation) -> list[Block]:
    tested = [each for each in variables if each.normality]
    if not tested:
        return []
    presentation.methods.append(voice.say("methods.normality"))
    names = [name for name in NORMALITY_TESTS if any(each.normality[name] for each in tested)]
    left_out = any(None in each.normality.values() for each in tested)
    if not names:
        return paragraph(voice.say("normality.impossible"))
    body: list[Row] = []
    for each in tested:
        cells: list[Value] = []
        for name in names:
            test = each.normality[name]
            cells += (
                [voice.numbers.share(test.statistic, 3), voice.numbers.p(test.p_value, bound=test.bound)]
                if test
                else [UNDEFINED] * 2
            )
        body.append(row(voice.names(each.term.expression), *cells))
    headings: list[Heading] = [("variable", "left"), *(each for name in names for each in decimal(name, "p"))]
    spanners = [cell(None), *(cell(voice.say(f"test.{name}"), 2) for name in names)]
    table = voice.table("normality", headings, body, [voice.say("note.lilliefors")], spanners)
    verdicts = []
    for key, rejected in (("rejected", True), ("retained", False)):
        found: list[Value] = [
            voice.say("effect.with_p", name=voice.names(each.term.expression), p=voice.p(test.p_value))
            for each in tested
            if (test := each.deciding_test) and (test.p_value < voice.alpha) == rejected
        ]
        if found:
            verdicts.append(voice.say(f"normality.{key}", variables=listing(voice, found)))
    large = any(each.deciding_test and not each.normality["shapiro_wilk"] for each in tested)
    presentation.findings += verdicts
    lead = voice.say("normality.lead_large" if large else "normality.lead", table=table)
    return [*paragraph(lead, *verdicts, voice.say("normality.left_out") if left_out else ()), table]


def _histograms(voice: Voice, variables: list[Described], shown: frozenset[str]) -> list[Block]:
    drawn = [
        (each.term.expression, each.values)
        for each in variables
        if each.values is not None and each.summary and each.summary.sd
    ]
    if not drawn or "histograms" not in shown:
        return []
    notes = [voice.say("note.normal_curve")]
    if len(drawn) > MAX_PANELS and "all_panels" not in shown:
        notes.append(voice.say("note.first_panels", count=MAX_PANELS, total=len(drawn)))
        drawn = drawn[:MAX_PANELS]
    charts = [
        histogram(values, voice.axis(expression), voice.say("column.frequency"))
        for expression, values in drawn
    ]
    figures = panel_figures(voice, "histograms", charts, notes)
    return [*paragraph(voice.say("description.histograms", figures=list(figures))), *figures]


def present(result: Result, voice: Voice) -> Presentation:
    variables, shown = list(result.variables), shown_parts(voice.style, result.options)
    missing = {each.term.expression: len(each.sample.dropped_rows) for each in variables}
    presentation = Presentation(
        result.options.id, voice.say("title.describe"), samples=[((), result.rows)], variables=[*missing]
    )
    presentation.is_preliminary = True
    presentation.uses_valid_rows = any(missing.values())
    summaries = {each.term.expression: each.summary for each in variables if each.summary}
    counts = {
        each.term.expression: [
            (level if isinstance(level, str) else exact(level), count) for level, count in each.counts
        ]
        for each in variables
        if each.counts and "frequencies" in shown
    }
    presentation.methods += [
        voice.say(f"methods.{key}")
        for key, used in (("summaries", summaries), ("frequencies", counts))
        if used
    ]
    blocks = [
        *summary_blocks(voice, summaries, missing),
        *frequency_blocks(voice, counts, missing),
        *_normality(voice, variables, presentation),
        *_histograms(voice, variables, shown),
    ]
    presentation.sections += voice.section("description", blocks)
    return presentation
