"""Models in columns (1)…(n). They may differ in response and rows, so none is ranked."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import product, zip_longest
from typing import Protocol, TypeVar

import numpy as np

from reportgen.design.computed import Shift
from reportgen.design.sample import select_rows
from reportgen.design.scope import Filter, Term
from reportgen.errors import InputError, refuse
from reportgen.models.appraisal import Appraisal, appraise
from reportgen.models.hypotheses import Verdict, judge_together, multiplied
from reportgen.models.model import Model, fit_model
from reportgen.models.model_record import model_record
from reportgen.models.prepare import complete_rows, kept_terms, model_terms, prepare
from reportgen.models.questions import read_questions
from reportgen.models.records import Record, statistic_record
from reportgen.models.robustness import Robustness, checks_robustness, compare_with_baseline, main_model
from reportgen.models.study import Study
from reportgen.models.subsamples import Differences, compare_subsamples
from reportgen.spec.analyses import (
    EFFECTS_KEYS,
    FAMILY_KEYS,
    ColumnOptions,
    ColumnsOptions,
    RegressionOptions,
)
from reportgen.spec.families import ONE_EQUATION_ONLY
from reportgen.terms.tree import ColumnName, Expression, LevelTest, column_names, multiplicands, unnamed

MAX_COLUMNS = 12


@dataclass(frozen=True, eq=False)
class ModelColumn:
    title: str
    level: str | None  # of the grouping variable
    appraisal: Appraisal
    extends_previous: bool  # the same model on the same rows, with more terms


@dataclass(frozen=True, eq=False)
class SideBySide:
    options: ColumnsOptions
    columns: tuple[ModelColumn, ...]
    folded: dict[str, list[Term]]
    grouping: Term | None
    differences: tuple[Differences, ...]
    verdicts: tuple[Verdict, ...]
    robustness: Robustness | None
    main: Appraisal | None  # the earlier model, of any family, whose sensitivity the columns examine


class _Extending(Protocol):
    @property
    def extends_previous(self) -> bool: ...


_Column = TypeVar("_Column", bound=_Extending)


def judged(columns: Sequence[_Column]) -> list[_Column]:
    """A column that the next one extends lacks some controls. As in a hierarchy, the fullest is judged."""
    pairs = zip_longest(columns, columns[1:])
    return [column for column, following in pairs if not (following and following.extends_previous)]


def from_regression(options: RegressionOptions) -> ColumnsOptions:
    """`by` on a regression is a table with a column for each group."""
    shared = options.model_dump(include=set(ColumnsOptions.model_fields))
    return ColumnsOptions.model_validate(shared | {"kind": "columns"})


def compute_columns(options: ColumnsOptions, study: Study) -> SideBySide:
    plans = [_plan(options, column, study) for column in options.models or [ColumnOptions()]]
    grouping = study.terms([options.by])[0] if options.by else None
    groups = _groups(options, study, grouping)
    if (count := len(plans) * len(groups)) > MAX_COLUMNS:
        raise refuse(
            f"共有{count}列，一张表至多{MAX_COLUMNS}列。", "请合并水平，或分成几个分析。", quote="by"
        )
    headings = [(plan.title, level) for plan in plans for level in groups]
    models = []
    for plan, (level, filters) in product(plans, groups.items()):
        with _naming_group(options.by, level):
            models.append(_fit(study, options, plan, filters))
    if any(model.equations for model in models):
        raise refuse(*ONE_EQUATION_ONLY, quote="multinomial")
    questions = read_questions(study, options, [model.design for model in models])
    questions = replace(questions, focus=[*questions.focus, *_lags_of(questions.focus, models)])
    if checks_robustness(options):
        questions = replace(questions, focus=[*questions.focus, *_stand_ins(questions.focus, models)])
    columns = []
    for previous, model, (title, level) in zip([None, *models], models, headings, strict=False):
        terms = [multiplied(term.expression) for term in model.design.terms]
        own = [entry for entry in questions.hypotheses if multiplied(entry.term.expression) in terms]
        appraisal = appraise(model, replace(questions, hypotheses=own))
        columns.append(
            ModelColumn(title, level, appraisal, previous is not None and _extends(model, previous))
        )
    verdicts = [
        verdict
        for column in judged(columns)
        if checks_robustness(options) or not _is_part_of(column.appraisal.model, models[-1])
        for verdict in column.appraisal.verdicts
    ]
    titled = [(column.title, column.appraisal) for column in columns]
    is_check = checks_robustness(options) and not grouping
    robustness = compare_with_baseline(study, options, titled) if is_check else None
    if not grouping and not checks_robustness(options):
        # The fullest model of the first column's response.
        alike = [own for _, own in titled if own.model.design.response == models[0].design.response]
        study.main_models[options.id] = max(
            reversed(alike), key=lambda own: len(held_terms(own.model)) + len(own.model.setup.strategy[0])
        )
    return SideBySide(
        options,
        tuple(columns),
        _folded(study, options, models),
        grouping,
        tuple(compare_subsamples(models, {own.treatment.term for _, own in titled if own.treatment})),
        tuple(
            judge_together([verdict for verdict in verdicts if verdict.hypothesis is hypothesis])
            for hypothesis in questions.hypotheses
        ),
        robustness,
        main_model(study, options, columns[-1].appraisal) if is_check else None,
    )


def _lags_of(focus: Sequence[Expression], models: Sequence[Model]) -> list[Expression]:
    """In a column that lacks the focus, its lag takes its place."""
    in_focus = set(column_names(*focus))
    lags = []
    for design in (model.design for model in models):
        held = [term.expression for term in design.terms]
        for term in held if in_focus.isdisjoint(column_names(*held)) else ():
            recipes = [design.scope.derivations.get(name) for name in column_names(term)]
            if all(
                isinstance(own, Shift) and in_focus.issuperset(column_names(own.source)) for own in recipes
            ):
                lags.append(term)
    return list(dict.fromkeys(lags))


def _stand_ins(focus: Sequence[Expression], models: Sequence[Model]) -> list[Expression]:
    """A column that lacks the focus, and has one term that those with it lack, has that in its place."""
    in_focus = set(column_names(*focus))
    held = [[term.expression for term in model.design.terms] for model in models]
    usual = {term for terms in held if in_focus.intersection(column_names(*terms)) for term in terms}
    others = (
        [term for term in terms if term not in usual]
        for terms in held
        if in_focus.isdisjoint(column_names(*terms))
    )
    return list(dict.fromkeys(own[0] for own in others if usual and len(own) == 1))


@contextmanager
def _naming_group(grouping: str, level: str | None) -> Iterator[None]:
    """A message that counts a group's rows would otherwise seem to speak of all the data."""
    try:
        yield
    except InputError as error:
        where = "" if level is None else f"在“{grouping}”为“{level}”的一组，"
        raise InputError(
            *(
                replace(problem, message=where + problem.message)
                if "用于分析" in problem.message
                else problem
                for problem in error.problems
            )
        ) from None


def _plan(options: ColumnsOptions, column: ColumnOptions | str, study: Study) -> RegressionOptions:
    if isinstance(column, str):
        return study.regression(column)
    shared = options.model_dump(
        include={"y", "x", "se", "cluster", "intercept", "tolerance", "show", *FAMILY_KEYS, *EFFECTS_KEYS}
    )
    if column.cluster:  # it takes the place of the errors that the columns share
        shared["se"] = "classical"
    return RegressionOptions.model_validate(shared | column.model_dump(exclude_defaults=True))


def _groups(options: ColumnsOptions, study: Study, grouping: Term | None) -> dict[str | None, list[Filter]]:
    if grouping is None:
        return {None: []}
    factor = study.scope.factor(grouping.expression)
    column = unnamed(grouping.expression)
    if factor is None or not isinstance(column, ColumnName):
        hint = "请在 variables 中写 type: categorical，或在 derive 中用 cut 分组。"
        raise refuse(f"分组变量“{options.by}”不是分类变量。", hint, quote="by")
    sample = select_rows(study.scope, [grouping], study.filters(options.filter))
    return {
        factor.levels[level]: [study.scope.filter_of(LevelTest(column, level, True))]
        for level in np.unique(sample.levels(grouping)).tolist()
    }


def _fit(study: Study, options: ColumnsOptions, plan: RegressionOptions, group: Sequence[Filter]) -> Model:
    response, *terms = model_terms(study, plan, may_offer=not options.models)
    kept = kept_terms(study, plan.keep, terms)
    sample = complete_rows(study, [plan], [response, *terms], options.filter, group)
    pooled = select_rows(study.scope, [], study.filters(options.filter))
    return fit_model(prepare(study, plan, response, terms, sample, pooled), plan, kept)


def held_terms(model: Model) -> set[Expression]:
    """Its terms, and under absorbed effects the parts of its products too, as the effects may hold them."""
    terms = {term.expression for term in model.design.terms}
    return terms | {part for term in terms if model.setup.effects for part in multiplicands(term)}


def _is_part_of(model: Model, fullest: Model) -> bool:
    """It lacks some controls or effects of the other, and so gives no verdict of its own."""

    def question(own: Model) -> object:
        conditions = [step.condition for step in own.design.sample.exclusions]
        return own.design.response, own.law, own.setup.strategy[1], conditions

    held, most = ({*held_terms(own), *own.setup.strategy[0]} for own in (model, fullest))
    return question(model) == question(fullest) and held < most


def strata_of(model: Model) -> tuple[Term, ...]:
    return model.law.stratifying if model.law else ()


def _extends(model: Model, previous: Model) -> bool:
    later, earlier = model.design, previous.design
    (effects, instruments), (earlier_effects, earlier_instruments) = (
        model.setup.strategy,
        previous.setup.strategy,
    )
    strata, earlier_strata = ({term.expression for term in strata_of(own)} for own in (model, previous))
    law, earlier_law = (own.law and own.law.crude for own in (model, previous))
    return (
        (later.response, later.intercept, model.errors, law, instruments)
        == (earlier.response, earlier.intercept, previous.errors, earlier_law, earlier_instruments)
        and earlier_strata <= strata
        and {*held_terms(previous), *earlier_effects, *earlier_strata}
        < {*held_terms(model), *effects, *strata}
        and np.array_equal(earlier.sample.rows, later.sample.rows)
    )


def _folded(study: Study, options: ColumnsOptions, models: Sequence[Model]) -> dict[str, list[Term]]:
    folded = {name: study.terms(texts) for name, texts in options.fold.items()}
    for term in (term for terms in folded.values() for term in terms):
        if not any(term in model.design.terms for model in models):
            raise refuse(
                f"fold 中的“{term.name}”不是任何一列的自变量。", "请照 x 中的写法写出它。", quote="fold"
            )
    return folded


def columns_record(result: SideBySide) -> Record:
    return {
        "models": [
            {"title": column.title, "group": column.level, **model_record(column.appraisal)}
            for column in result.columns
        ],
        "differences": [
            [
                {"term": term.name, "models": list(differences.positions), **statistic_record(test)}
                for term, test in differences.tests.items()
            ]
            for differences in result.differences
        ],
        "hypotheses": [verdict.record() for verdict in result.verdicts],
        **({"baseline": result.robustness.record()} if result.robustness else {}),
    }
