"""Pearson, Spearman and partial correlations on the complete rows."""

from dataclasses import dataclass
from itertools import combinations

from reportgen.analyses.contract import Presentation, Record, Study
from reportgen.analyses.model.records import sample_record
from reportgen.analyses.parts.description import matrix_tables, pair_sentence
from reportgen.analyses.parts.view import listing
from reportgen.arrays import Floats
from reportgen.design.matrix import code_factor, is_constant
from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.spec.analyses import CorrelationOptions
from reportgen.stats.correlation import Correlations, correlate
from reportgen.stats.descriptives import summarize
from reportgen.terms.tree import column_names
from reportgen.wording.catalogue import Value
from reportgen.wording.voice import Voice, paragraph

MAX_VARIABLES = 50


@dataclass(frozen=True, eq=False)
class Result:
    options: CorrelationOptions
    sample: Sample
    terms: tuple[Term, ...]
    controls: tuple[Term, ...]
    correlations: Correlations


def _scores(sample: Sample, term: Term, ranked: bool) -> Floats:
    """A factor has a correlation only if it is two-valued, or has codes that can be ranked."""
    if sample.scope.factor(term.expression):
        (name,) = column_names(term.expression)
        has_codes = sample.scope.variable(name).values is not None
        if not has_codes or not (ranked or len(code_factor(sample, name).present) <= 2):
            hint = "若各水平有高低之分，请在 variables 中写 type: numeric（文字水平还要用 levels 写明顺序）。"
            raise refuse(f"“{term.name}”是分类变量，不能计算相关系数。", hint, quote=term.name)
    values = sample.values(term)
    if is_constant(values):
        raise refuse(
            f"“{term.name}”在用于分析的记录中取值都相同，不能计算相关系数。", "请去掉它。", quote=term.name
        )
    return values


def _held(sample: Sample, term: Term) -> list[Floats]:
    if sample.scope.factor(term.expression):
        levels = sample.levels(term)
        return [
            (levels == level).astype(float)
            for level in code_factor(sample, column_names(term.expression)[0]).present[1:]
        ]
    return [sample.values(term)]


def compute(options: CorrelationOptions, study: Study) -> Result:
    everything = study.terms([*options.variables, *options.control])
    terms, controls = everything[: len(options.variables)], everything[len(options.variables) :]
    if repeated := [term for position, term in enumerate(everything) if term in everything[:position]]:
        raise refuse(
            f"“{repeated[0].name}”写了两次。",
            "每个变量只能在 variables 或 control 中出现一次。",
            quote=repeated[0].name,
        )
    if len(terms) > MAX_VARIABLES:
        raise refuse(f"相关分析至多{MAX_VARIABLES}个变量。", "请分成几个分析。", quote="variables")
    sample, ranked = (
        select_rows(study.scope, everything, study.filters(options.filter)),
        options.method == "spearman",
    )
    held = [column for term in controls for column in _held(sample, term)]
    if sample.size < len(held) + 3:
        raise refuse(f"可用的记录只有{sample.size}行，至少需要{len(held) + 3}行。", "请减少变量或补充数据。")
    correlations = correlate([_scores(sample, term, ranked) for term in terms], held, spearman=ranked)
    return Result(options, sample, tuple(terms), tuple(controls), correlations)


def record(result: Result) -> Record:
    names, each = [term.name for term in result.terms], result.correlations
    return {
        "sample": sample_record(result.sample),
        "correlations": [
            {
                "terms": [names[i], names[j]],
                "r": float(each.matrix[i, j]),
                "n": each.n,
                "df": each.df,
                "p_value": each.p_value(i, j),
            }
            for i, j in combinations(range(len(names)), 2)
        ],
    }


def present(result: Result, voice: Voice) -> Presentation:
    method, variables = result.options.method, [term.expression for term in result.terms]
    kind = f"partial_{method}" if result.controls else method
    controls: Value = listing(voice, [voice.names(term.expression) for term in result.controls])
    notes = (
        [voice.say("note.controlled", controls=controls, df=result.correlations.df)]
        if result.controls
        else []
    )
    coded: list[Value] = [voice.names(each) for each in variables if voice.scope.factor(each)]
    notes += [voice.say("note.by_codes", variables=coded)] if coded else []
    summaries = [
        summarize(result.sample.values(term)) for term in result.terms if voice.style.correlation_means
    ]
    tables = matrix_tables(voice, variables, result.correlations, kind, notes, summaries)
    held = voice.say("correlation.controlled", controls=controls) if result.controls else ()
    pairs = held + pair_sentence(voice, variables, result.correlations, voice.say(f"column.{method}"))
    return Presentation(
        result.options.id,
        voice.say("title.partial_correlation" if result.controls else "title.correlation"),
        voice.section(
            "correlation", [*paragraph(voice.say("correlation.lead", tables=list(tables)), pairs), *tables]
        ),
        samples=[((), result.sample)],
        variables=[term.expression for term in (*result.terms, *result.controls)],
        methods=[voice.say(f"methods.{kind}")],
        findings=[pairs],
        is_preliminary=True,
    )
