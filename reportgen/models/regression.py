"""One regression, with optional screening, selection and prediction."""

from dataclasses import dataclass, replace

from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.models.appraisal import Appraisal, appraise, tabulate
from reportgen.models.associations import Associations, associate, association_records
from reportgen.models.baseline import Baseline
from reportgen.models.earlier_tests import tested_earlier
from reportgen.models.likelihood.fitting import law_of
from reportgen.models.likelihood.outcomes import (
    earlier_comparison,
    is_counted_earlier,
    preliminaries,
    screen,
    screen_by_table,
)
from reportgen.models.likelihood.preliminaries import Preliminaries
from reportgen.models.linear.solve import Solution, solution_record, solve
from reportgen.models.model import Model, fit_exactly, fit_model
from reportgen.models.model_record import model_record
from reportgen.models.new_rows import rows_from_file, rows_from_spec
from reportgen.models.overview import Overview, describe_design, overview_record
from reportgen.models.prediction import Prediction, predict, prediction_records
from reportgen.models.prepare import kept_terms, model_terms, narrowed, prepare
from reportgen.models.questions import read_questions
from reportgen.models.records import Record
from reportgen.models.robustness import Robustness, checks_robustness, compare_instrumented, main_model
from reportgen.models.study import Study, shown_parts
from reportgen.models.subgroups import Subgroups, analyse_subgroups, subgroups_record
from reportgen.models.unadjusted import are_apart, fit_unadjusted, unadjusted_record
from reportgen.spec.analyses import RegressionOptions


@dataclass(frozen=True, eq=False)
class Regression:
    options: RegressionOptions
    shown: frozenset[str]
    overview: Overview | None
    screening: Associations | None
    screening_table: Baseline | None  # of its own, where the outcomes are compared
    earlier_table: Baseline | None  # the baseline tables whose tests the screening uses
    appraisal: Appraisal
    step_models: tuple[Appraisal, ...]
    predictions: tuple[Prediction, ...]
    solutions: tuple[Solution, ...]
    unadjusted: tuple[Appraisal, ...]
    subgroups: Subgroups | None
    baseline: Robustness | None  # of an instrumented model
    preliminaries: Preliminaries | None  # in place of the overview
    main: Appraisal | None  # the earlier model of which this one is a check
    is_counted: bool  # an earlier section or analysis has counted the outcomes of these rows
    tested_earlier: tuple[Term, ...]  # by analyses whose tables hold all the tests of the screening


def compute_regression(options: RegressionOptions, study: Study) -> Regression:
    shown = shown_parts(study.style, options)
    response, *terms = model_terms(study, options)
    kept = kept_terms(study, options.keep, terms)
    setup = prepare(study, options, response, terms)
    candidates = setup.design
    questions = read_questions(study, options, [candidates])
    unadjusted = fit_unadjusted(setup) if "univariable" in shown else ()
    screening = tabulated = compared = None
    if options.screen is not None:
        tabulated = earlier_comparison(setup, terms, options, study)
        if setup.family.law and not tabulated:
            compared = law_of(setup).compare_outcomes(setup, terms)
        if table := tabulated or compared:
            screening = screen_by_table(candidates, terms, table)
        elif setup.family.law:
            screening = screen(setup, terms)
        else:
            screening = associate(candidates.sample, response, terms, study.alpha)
        if setup.family.law and not screening.outcomes and not unadjusted and are_apart(candidates):
            unadjusted = fit_unadjusted(setup)  # the table of the screening gives their ratios
        terms = [item.term for item in screening.items if item.term in kept or item.passes(options.screen)]
        if not terms and not options.intercept:
            message = "没有自变量通过单因素筛选，模型又不含常数项。"
            raise refuse(message, "请放宽 screen，或保留常数项。", quote="screen")
        setup = narrowed(setup, terms)
    model = fit_model(setup, options, kept)
    if study.draws_roc_of(options):
        shown -= {"roc_plot"}
    if not model.law and study.correlates_elsewhere(options):
        shown -= {"correlations", "description"} if study.style.correlation_means else {"correlations"}
    describes_data = "description" in shown and study.leaves_description_to(options)
    described = None
    if model.law and describes_data:
        described = preliminaries(replace(setup, design=candidates), with_tests=not screening)
    if described and described.survival and study.has_kind("survival"):
        described = replace(described, survival=None)
    if model.law and (described or (screening and screening.outcomes)):
        describes_data = False
    appraisal = study.main_models[options.id] = appraise(model, questions)
    return Regression(
        options,
        shown,
        describe_design(candidates, questions.focus, bool(model.law and model.law.event))
        if describes_data
        else None,
        screening,
        compared,
        tabulated,
        appraisal,
        models_at_steps(model, shown),
        _predictions(model, options, study),
        tuple(solve(model, entry) for entry in options.solve),
        unadjusted,
        analyse_subgroups(model, options, study) if options.subgroups else None,
        compare_instrumented(study, options, appraisal),
        described,
        main_model(study, options, appraisal) if checks_robustness(options) else None,
        bool(described and described.counts_outcomes) or is_counted_earlier(setup, options, study),
        tested_earlier(candidates, [item.term for item in screening.items], options, study)
        if screening and not screening.outcomes and not model.law
        else (),
    )


def models_at_steps(model: Model, shown: frozenset[str]) -> tuple[Appraisal, ...]:
    moves = model.selection.moves if model.selection and "step_models" in shown else ()
    return tuple(tabulate(fit_exactly(model.setup, move.columns)) for move in moves)


def _predictions(model: Model, options: RegressionOptions, study: Study) -> tuple[Prediction, ...]:
    if isinstance(options.predict, str):
        return predict(model, rows_from_file(model, study.open_data(options.predict)))
    return predict(model, rows_from_spec(model, options.predict)) if options.predict else ()


def regression_record(result: Regression) -> Record:
    model = result.appraisal.model
    return model_record(result.appraisal, result.shown) | {
        "predictions": prediction_records(model, result.predictions),
        "solutions": [solution_record(model, solution) for solution in result.solutions],
        "screening": association_records(result.screening) if result.screening else [],
        **({"subgroups": subgroups_record(result.subgroups)} if result.subgroups else {}),
        **({"baseline": result.baseline.record()} if result.baseline else {}),
        **(result.preliminaries.record() if result.preliminaries else {}),
        "description": overview_record(result.overview) if result.overview else None,
        **({"univariable": unadjusted_record(result.unadjusted)} if result.unadjusted else {}),
        "step_models": [model_record(step) for step in result.step_models],
    }
