"""All subsets of the candidates, ranked by one criterion."""

from dataclasses import dataclass

import numpy as np

from reportgen.analyses.contract import Presentation, Record, Study, shown_parts
from reportgen.analyses.model.diagnosis import Diagnosis, diagnose
from reportgen.analyses.model.fitting import Errors, Model, candidate_groups, enter, enter_all, kept_terms
from reportgen.analyses.model.records import model_record
from reportgen.analyses.parts.diagnostics import report_diagnostics
from reportgen.analyses.parts.figures import chart_figure
from reportgen.analyses.parts.results import dependent_sentence, report_model
from reportgen.analyses.parts.view import View, listing
from reportgen.analyses.parts.worked import report_worked_steps
from reportgen.arrays import Integers
from reportgen.design.matrix import build_design
from reportgen.design.sample import select_rows
from reportgen.document.nodes import Figure, Table
from reportgen.errors import refuse
from reportgen.plots.chart import DASHED, Axis, Chart, Curve, Layer, Points
from reportgen.spec.analyses import SubsetsOptions
from reportgen.stats.selection import mallows_cp
from reportgen.stats.subsets import Subsets, all_subsets
from reportgen.wording.catalogue import Value, join
from reportgen.wording.voice import Heading, Voice, decimal, paragraph, row

MAX_CANDIDATES = 20
MAX_COLUMNS = 80
MAX_RECORDED = 1023
_MAX_SHOWN = 15
_PLOTTED_PER_SIZE = 30


@dataclass(frozen=True, eq=False)
class Result:
    options: SubsetsOptions
    full: Model
    forced: tuple[int, ...]  # without the intercept
    subsets: Subsets
    ranking: Integers
    nearest: int | None  # the subset whose Cp is nearest its number of parameters, the full model aside
    chosen: Model
    diagnosis: Diagnosis | None

    def columns(self, subset: int) -> list[int]:
        return sorted([*self.forced, *(column for group in self.subsets.members(subset) for column in group)])


def compute(options: SubsetsOptions, study: Study) -> Result:
    response, *terms = study.terms([options.y, *options.x])
    sample = select_rows(study.scope, [response, *terms], study.filters(options.filter))
    design = build_design(sample, response, terms, options.intercept)
    forced, groups = candidate_groups(design, kept_terms(study, options.keep, terms), options.dummies)
    if len(groups) > MAX_CANDIDATES or sum(map(len, groups)) > MAX_COLUMNS:
        limits = f"全子集回归至多{MAX_CANDIDATES}个候选自变量、{MAX_COLUMNS}列"
        message = f"{limits}，这里有{len(groups)}个、{sum(map(len, groups))}列。"
        raise refuse(message, "请减少候选自变量，或改用 method: stepwise。", quote="x")
    full = enter_all(design, Errors(), study.alpha, options.tolerance)
    forced = [column for column in forced if column in full.fit.columns]
    groups = [kept for group in groups if (kept := tuple(c for c in group if c in full.fit.columns))]
    if full.fit.is_perfect or not groups:
        cause = "全部自变量恰好完全拟合了因变量" if groups else "没有可供选择的自变量"
        raise refuse(f"{cause}，无法比较各个子集。", "请检查 x 和 keep，或改用普通的回归分析。", quote="x")
    subsets = all_subsets(full.fit, groups, forced)
    slopes = tuple(column for column in forced if column in full.fit.slopes)
    considered = np.arange(0 if slopes else 1, len(subsets.parameters))
    ranking = subsets.ranking(options.criterion, considered)
    distances = np.abs(subsets.criteria["cp"] - subsets.parameters)[considered[:-1]]
    nearest = int(considered[distances.argmin()]) if len(distances) else None
    columns = sorted([*forced, *(column for group in subsets.members(int(ranking[0])) for column in group)])
    chosen = enter(design, full.fit.reduction, Errors(), study.alpha, columns)
    return Result(
        options,
        full,
        slopes,
        subsets,
        ranking,
        nearest,
        chosen,
        diagnose(chosen, study.rows_are_ordered(options)),
    )


def _names(result: Result, subset: int) -> list[str]:
    regressors = (result.full.design.regressors[column] for column in result.columns(subset))
    separate = result.options.dummies == "separate"
    return list(
        dict.fromkeys(
            f"{each.term.name}[{each.level}]" if separate and each.level else each.term.name
            for each in regressors
        )
    )


def record(result: Result) -> Record:
    criteria, fit = result.subsets.criteria, result.chosen.fit
    chosen = model_record(result.chosen, result.diagnosis)
    chosen["model"]["cp"] = mallows_cp(fit.ss_residual, len(fit.columns), result.full.fit)
    return chosen | {
        "subset_count": len(result.ranking),
        "subsets": [
            {
                "terms": _names(result, subset),
                **{name: float(values[subset]) for name, values in criteria.items()},
            }
            for subset in result.ranking[:MAX_RECORDED].tolist()
        ],
    }


def _table(result: Result, view: View) -> Table:
    voice, numbers, criteria = view.voice, view.voice.numbers, result.subsets.criteria
    shown = result.ranking[: MAX_RECORDED if "all_subsets" in view.shown else _MAX_SHOWN].tolist()
    body = [
        row(
            rank,
            join(view.groups(result.columns(subset)), "、"),
            *(numbers.r2(criteria[name][subset]) for name in ("r2", "adj_r2")),
            *(numbers.statistic(criteria[name][subset], 2) for name in ("cp", "aic", "bic")),
        )
        for rank, subset in enumerate(shown, 1)
    ]
    intercept = result.full.fit.intercept
    headings: list[Heading] = [*decimal("rank"), ("predictors", "left")]
    headings += decimal(
        view.r2_symbol, "adjusted_r2" if intercept else "uncentred_adjusted_r2", "cp", "aic", "bic"
    )
    notes = [
        voice.say("note.subsets_cut", count=len(shown), total=len(result.ranking))
        if len(shown) < len(result.ranking)
        else (),
        voice.say("note.criteria"),
        () if intercept else voice.say("note.no_intercept"),
    ]
    return voice.table(
        "subsets",
        headings,
        body,
        notes,
        criterion=voice.say(f"criterion.{result.options.criterion}"),
        criterion_en=voice.say(f"criterion.{result.options.criterion}_en"),
    )


def _figure(result: Result, voice: Voice) -> Figure:
    criterion, intercept = result.options.criterion, result.full.fit.intercept
    sizes, scores = (
        result.subsets.parameters[result.ranking] - intercept,
        result.subsets.criteria[criterion][result.ranking],
    )
    by_size = [
        np.flatnonzero(sizes == size)[:_PLOTTED_PER_SIZE] for size in np.flatnonzero(np.bincount(sizes))
    ]
    shown, best = np.concatenate(by_size), [positions[0] for positions in by_size]
    x = sizes[best].astype(float)
    layers: list[Layer] = [
        Points(
            sizes[shown].astype(float),
            scores[shown],
            as_density=False,
            grey=0.45,
            legend=voice.say("legend.subset"),
        ),
        Curve(x, scores[best], legend=voice.say("legend.best_subset")),
    ]
    if criterion == "cp":
        layers.append(Curve(x, x + intercept, DASHED, 0.7, legend=voice.say("legend.cp_line")))
    name = voice.say(f"criterion.{criterion}")
    chart = Chart(Axis(voice.say("column.term_count"), whole=True), Axis(name), tuple(layers))
    notes = [voice.say("note.subsets_plotted", count=_PLOTTED_PER_SIZE)] if len(shown) < len(sizes) else []
    return chart_figure(
        voice, "subsets", [chart], notes, criterion=name, criterion_en=voice.say(f"criterion.{criterion}_en")
    )


def present(result: Result, voice: Voice) -> Presentation:
    options, best = result.options, int(result.ranking[0])
    view = View(voice, result.chosen, shown_parts(voice.style, options))
    criterion, scores = (
        voice.say(f"criterion.{options.criterion}"),
        result.subsets.criteria[options.criterion],
    )
    rule = voice.say(
        "subsets.largest" if options.criterion == "adj_r2" else "subsets.smallest", criterion=criterion
    )
    presentation = Presentation(
        options.id,
        voice.say("title.subsets", response=view.response),
        samples=[((), result.full.design.sample)],
    )
    presentation.methods.append(voice.say("methods.subsets", rule=rule))
    presentation.cautions.append(voice.say("caution.selection"))
    table, figure = _table(result, view), _figure(result, voice)
    candidates: list[Value] = [voice.names(term.expression) for term in result.full.terms]
    sentences = [
        voice.say(
            "subsets.lead",
            response=view.response,
            candidates=listing(voice, candidates),
            count=len(result.ranking),
            criterion=criterion,
            table=table,
            figure=figure,
        ),
        voice.say("selection.kept", kept=listing(voice, view.groups(result.forced))) if result.forced else (),
        dependent_sentence(View(voice, result.full)),
        voice.say(
            "subsets.best",
            rule=rule,
            predictors=listing(voice, view.groups(result.columns(best))),
            criterion=criterion,
            value=voice.numbers.r2(scores[best])
            if options.criterion == "adj_r2"
            else voice.numbers.statistic(scores[best], 2),
        ),
    ]
    if options.criterion == "cp" and result.nearest is not None and result.nearest != best:
        predictors = listing(voice, view.groups(result.columns(result.nearest)))
        parameters = int(result.subsets.parameters[result.nearest])
        sentences.append(
            voice.say(
                "subsets.nearest",
                predictors=predictors,
                cp=voice.numbers.statistic(scores[result.nearest], 2),
                parameters=parameters,
            )
        )
    presentation.sections += [
        *voice.section("subsets", [*paragraph(*sentences, voice.say("selection.optimistic")), table, figure]),
        *voice.section("chosen_model", report_model(view, presentation)),
        *report_diagnostics(view, result.diagnosis, presentation),
        *report_worked_steps(view),
    ]
    return presentation
