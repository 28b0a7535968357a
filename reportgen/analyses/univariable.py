"""单因素分析: the response against each factor or numeric variable in turn."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from reportgen.analyses.contract import Presentation, Record, Study
from reportgen.analyses.model.records import sample_record, statistic_record
from reportgen.analyses.parts.description import describing_numbers
from reportgen.analyses.parts.view import listing
from reportgen.arrays import Floats
from reportgen.design.matrix import code_factor, response_values, split_term
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.document.nodes import Block, Row, Table
from reportgen.document.text import Run, Text
from reportgen.errors import refuse
from reportgen.spec.analyses import UnivariableOptions
from reportgen.stats.correlation import correlate
from reportgen.stats.descriptives import Summary, summarize
from reportgen.stats.distributions import Test
from reportgen.stats.groups import compare_means, compare_ranks
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED, Number, plus_minus
from reportgen.wording.voice import Heading, Voice, decimal, paragraph, row

_METHOD_ORDER = ("t", "anova", "welch", "mann_whitney", "kruskal_wallis", "pearson", "spearman")


@dataclass(frozen=True)
class Association:
    term: Term
    method: str  # that of a GroupComparison, or pearson or spearman; empty if no test is possible
    test: Test | None
    levels: tuple[tuple[str, Summary], ...] = ()

    def passes(self, level: float) -> bool:
        return self.test is not None and self.test.p_value < level


@dataclass(frozen=True, eq=False)
class Associations:
    sample: Sample
    response: Term
    items: tuple[Association, ...]
    by_ranks: bool


@dataclass(frozen=True, eq=False)
class Result:
    options: UnivariableOptions
    associations: Associations


def _association(sample: Sample, observed: Floats, term: Term, alpha: float, by_ranks: bool) -> Association:
    numeric, factors = split_term(sample.scope, term.expression)
    if not factors:
        result = correlate([observed, sample.values(term)], spearman=by_ranks)
        if (p_value := result.p_value(0, 1)) is None:
            return Association(term, "", None)
        return Association(
            term, "spearman" if by_ranks else "pearson", Test(float(result.matrix[0, 1]), p_value, result.df)
        )
    if numeric or len(factors) > 1:
        raise refuse(
            f"“{term.name}”是交互项，不能做单因素分析。", "请在单独的回归分析中检验它。", quote=term.name
        )
    coding, levels = code_factor(sample, factors[0]), sample.levels(term)
    groups = [observed[levels == level] for level in coding.present]
    summaries = tuple(
        (coding.names[level], summarize(group)) for level, group in zip(coding.present, groups, strict=True)
    )
    comparison = compare_ranks(groups) if by_ranks else compare_means(groups, alpha)
    return Association(
        term, comparison.method if comparison else "", comparison.test if comparison else None, summaries
    )


def associate(
    sample: Sample, response: Term, terms: Sequence[Term], alpha: float, by_ranks: bool = False
) -> Associations:
    if sample.size < 3:
        raise refuse(f"可用的记录只有{sample.size}行，至少需要3行。", "请补充数据，或去掉缺失较多的变量。")
    if response in terms:
        raise refuse(f"“{response.name}”既是因变量又是自变量。", "请把它从 x 中删去。", quote="x")
    observed = response_values(sample, response)
    items = tuple(_association(sample, observed, term, alpha, by_ranks) for term in terms)
    return Associations(sample, response, items, by_ranks)


def compute(options: UnivariableOptions, study: Study) -> Result:
    response, *terms = study.terms([options.y, *options.x])
    sample = select_rows(study.scope, [response, *terms], study.filters(options.filter))
    return Result(
        options, associate(sample, response, list(dict.fromkeys(terms)), study.alpha, options.test == "rank")
    )


def association_records(associations: Associations) -> list[Record]:
    return [
        {
            "term": each.term.name,
            "method": each.method or None,
            **statistic_record(each.test),
            "levels": [{"level": level, **asdict(summary)} for level, summary in each.levels],
        }
        for each in associations.items
    ]


def record(result: Result) -> Record:
    return {
        "sample": sample_record(result.associations.sample),
        "tests": association_records(result.associations),
    }


def _statistic(voice: Voice, association: Association) -> Number:
    if association.test is None:
        return UNDEFINED
    format_of = voice.numbers.statistic if association.levels else voice.numbers.share
    return format_of(association.test.statistic)


def _table(voice: Voice, associations: Associations, levels: Sequence[float]) -> Table:
    items, numbers = associations.items, describing_numbers(voice)
    shown = numbers.column(summary.sd or summary.mean for each in items for _, summary in each.levels)
    methods = [method for method in dict.fromkeys(each.method for each in items) if method]
    has_levels = any(each.levels for each in items)
    body: list[Row] = []
    for each in items:
        statistic = (
            join([voice.say(f"symbol.{each.method}"), "=", _statistic(voice, each)])
            if each.method
            else UNDEFINED.text
        )
        statistic += (Run("a", script="sup"),) * each.method.startswith("welch")
        p = voice.numbers.p(each.test.p_value if each.test else None, *levels)
        count = None if each.levels else associations.sample.size
        body.append(
            row(
                voice.stub(each.term.expression),
                count,
                *[None] * has_levels,
                statistic,
                p,
                keep_with_next=bool(each.levels),
            )
        )
        for level, summary in each.levels:
            quartiles = voice.say(
                "cell.median",
                median=shown(summary.median),
                quartiles=numbers.span(shown(summary.q1), shown(summary.q3)),
            )
            body.append(
                row(
                    level,
                    summary.n,
                    quartiles
                    if associations.by_ranks
                    else plus_minus(shown(summary.mean), shown(summary.sd)),
                    indented=True,
                )
            )
    response = associations.response.expression
    summary_title = voice.say(
        "column.group_median" if associations.by_ranks else "column.group_mean", response=voice.stub(response)
    )
    headings: list[Heading] = [("variable", "left"), *decimal("n")]
    if has_levels:
        headings.append((summary_title, "center" if associations.by_ranks else "pair"))
    headings += [("statistic", "left"), *decimal("p")]
    legend = join(
        [voice.say(f"legend.{method}") for method in methods if not method.startswith("welch")], "，"
    )
    notes = [
        voice.say("note.symbols", legend=legend) if legend else (),
        voice.say("note.welch") if any(method.startswith("welch") for method in methods) else (),
        voice.unit_note([response, *(each.term.expression for each in items)]),
    ]
    return voice.table(
        "univariable", headings, body, notes, response=voice.names(response), n=associations.sample.size
    )


def _sentences(voice: Voice, associations: Associations) -> list[Text]:
    groups: dict[str, list[Value]] = {
        key: [] for key in ("differ", "positive", "negative", "alike", "unrelated", "untested")
    }
    for each in associations.items:
        if each.test is None:
            key = "untested"
        elif each.levels:
            key = "differ" if each.passes(voice.alpha) else "alike"
        else:
            key = (
                "unrelated"
                if not each.passes(voice.alpha)
                else "positive"
                if each.test.statistic > 0
                else "negative"
            )
        groups[key].append(voice.names(each.term.expression))
    response = voice.names(associations.response.expression)
    return [
        voice.say(
            f"univariable.{key}",
            variables=listing(voice, names),
            response=response,
            all=voice.say("word.all") if len(names) > 1 else (),
            each=voice.say("word.each") if len(names) > 1 else (),
        )
        for key, names in groups.items()
        if names
    ]


def association_blocks(
    voice: Voice, associations: Associations, presentation: Presentation, *levels: float
) -> list[Block]:
    """`levels` are further ones that the P values are judged by."""
    items = associations.items
    presentation.variables += [associations.response.expression, *(each.term.expression for each in items)]
    methods = dict.fromkeys(
        "welch" if each.method.startswith("welch") else each.method for each in items if each.method
    )
    presentation.methods += [
        voice.say(f"methods.{method}") for method in sorted(methods, key=_METHOD_ORDER.index)
    ]
    table = _table(voice, associations, levels)
    return [*paragraph(voice.say("univariable.lead", table=table), *_sentences(voice, associations)), table]


def present(result: Result, voice: Voice) -> Presentation:
    associations = result.associations
    response = voice.names(associations.response.expression)
    presentation = Presentation(
        result.options.id,
        voice.say("title.univariable", response=response),
        samples=[((), associations.sample)],
    )
    presentation.sections += voice.section(
        "univariable", association_blocks(voice, associations, presentation)
    )
    presentation.findings += [voice.say("finding.univariable"), *_sentences(voice, associations)]
    presentation.is_preliminary = True
    return presentation
