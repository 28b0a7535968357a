"""The steps of each kind of analysis. What is not known here gets a note, and never another model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from pydantic import BaseModel

from reportgen.design.sample import Sample, select_rows
from reportgen.design.scope import Term
from reportgen.models.associations import Associations
from reportgen.models.baseline import Baseline
from reportgen.models.columns import SideBySide
from reportgen.models.comparisons import grouping_of
from reportgen.models.correlations import Correlations
from reportgen.models.descriptives import Descriptives
from reportgen.models.event_study import EventStudy
from reportgen.models.hierarchical import Hierarchy
from reportgen.models.linear.compare import Comparison
from reportgen.models.linear.subsets import SubsetSearch
from reportgen.models.measurement import Measurement
from reportgen.models.mediation.analysis import Mediation
from reportgen.models.model import Model, fit_exactly, fit_model
from reportgen.models.moderation import Moderation
from reportgen.models.prepare import kept_terms, prepare
from reportgen.models.regression import Regression
from reportgen.models.roc import Curves
from reportgen.models.study import Study
from reportgen.models.subgroups import Subgroups, fit_interaction, fit_subgroup
from reportgen.models.survival import Survival
from reportgen.replication import description, events, paths
from reportgen.replication.fits import compare_nested, refit, reselect
from reportgen.replication.part import Part
from reportgen.replication.plan import Replication, Section, Step
from reportgen.replication.steps import Note, Roc
from reportgen.replication.variables import Variables
from reportgen.spec.analyses import Analysis
from reportgen.terms.tree import Call

# The keys that the steps honour, or that change no fitted model.
KNOWN_KEYS = {
    "id", "kind", "title", "intro", "comment", "captions", "accept", "show", "hide", "filter", "weights",
    "y", "x", "focus", "hypotheses", "se", "cluster", "intercept", "tolerance",
    "family", "event", "exposure", "time", "ties", "strata",
    "method", "p_enter", "p_remove", "keep", "dummies", "screen", "criterion", "each",
    "by", "subgroups", "predict", "solve", "blocks", "moderator", "control", "center",
    "models", "fold", "beneath", "variables", "normality", "frequencies", "test", "against", "at", "lower",
    "absorb", "instruments", "scales", "factors",
    "mediators", "serial", "moderates", "resamples", "seed", "start", "window", "placebo",
}  # fmt: skip


def replicate(title: str, study: Study, headings: Sequence[str], results: Sequence[object]) -> Replication:
    """There is a heading and a result for each of the study's analyses."""
    sheet = Variables(study.scope.dataset.table.row_numbers)
    sections = []
    for options, heading, result in zip(study.analyses.values(), headings, results, strict=True):
        chapter = _Chapter(sheet, study)
        if unknown := tuple(dict.fromkeys(_unknown_keys(options, study))):
            chapter.steps.append(Note("unknown_option", unknown))
        else:
            chapter.repeat(options, result)
        sections.append(Section(heading, tuple(chapter.steps)))
    return Replication(title, study.alpha, sheet.columns(), tuple(sheet.preparations), tuple(sections))


def _unknown_keys(options: BaseModel, study: Study) -> Iterator[str]:
    yield from (key for key in options.model_dump(exclude_defaults=True) if key not in KNOWN_KEYS)
    for model in getattr(options, "models", ()):
        yield from _unknown_keys(study.analyses[model] if isinstance(model, str) else model, study)


class _Chapter:
    def __init__(self, sheet: Variables, study: Study) -> None:
        self.sheet, self.study = sheet, study
        self.steps: list[Step] = []

    def on(self, sample: Sample) -> Part:
        return Part(self.sheet, sample, self.steps)

    def repeat(self, options: Analysis, result: object) -> None:
        match result:
            case Regression():
                self._regression(result)
            case SideBySide():
                self._columns(result)
            case Hierarchy():
                self._hierarchy([appraisal.model for appraisal in result.appraisals])
            case Moderation():
                paths.moderate(self.on(result.full.model.design.sample), result)
            case Mediation():
                paths.mediate(self.on(result.direct.model.design.sample), result)
            case EventStudy():
                events.trace(self.on(result.dynamic.model.design.sample), result)
            case Measurement():
                study = replace(self.study, scope=result.sample.scope)
                description.measure(
                    self.on(select_rows(study.scope, [], study.filters(options.filter))), result
                )
            case SubsetSearch():
                part = self.on(result.full.design.sample)
                part.add(Note("subsets"))
                refit(part, result.chosen.model)
            case Comparison():
                self._comparison(result)
            case Curves():
                self._roc(result)
            case Survival():
                description.survive(self.on(result.sample), result)
            case Descriptives():
                description.summarize(self.on(result.rows), [each.described for each in result.distributions])
            case Baseline():
                description.characterize(self.on(result.sample), result)
            case Correlations():
                description.correlate(self.on(result.sample), result)
            case [Associations() as first, *_] if isinstance(result, list):
                part = self.on(first.sample)
                for associations in result:
                    description.associate(part, associations)
            case _:
                self.steps.append(Note("unknown_kind", (options.kind,)))

    def _hierarchy(self, models: Sequence[Model]) -> None:
        part = self.on(models[0].design.sample)
        compare_nested(part, [refit(part, model, f"模型{number}") for number, model in enumerate(models, 1)])

    def _regression(self, result: Regression) -> None:
        model = result.appraisal.model
        part = self.on(model.design.sample)
        if screening := result.screening:
            part.add(Note("screened"))
            if all(item.method not in ("wald", "likelihood_ratio") for item in screening.items):
                description.associate(part, screening)
        for crude in (appraisal.model for appraisal in result.unadjusted):
            refit(part, crude, "单因素：" + "、".join(map(part.label, crude.terms)))
        reselect(part, model, refit(part, model, "多因素" if result.unadjusted else ""), result.options)
        if result.subgroups:
            self._subgroups(part, model, result.subgroups)

    def _subgroups(self, part: Part, model: Model, result: Subgroups) -> None:
        def narrowed(term: Term, position: int | None) -> Part:
            own = self.on(part.sample)
            for centred in model.design.centres:  # over all the model's rows
                own.number(centred)
            groups = own.groups(term, own.own_rows(term))
            own.narrow(groups, None if position is None else groups.levels[position])
            return own

        for term in (split.term for split in result.splits):
            known = part.own_rows(term)
            grouping, label = grouping_of(known, term), part.label(term)
            for position, level in enumerate(grouping.levels):
                rows = np.isin(part.sample.rows, known.rows[grouping.index == position])
                if fitted := fit_subgroup(model, rows, result.exposure):
                    refit(narrowed(term, position), fitted, f"亚组：{label}为“{level}”")
            if widened := fit_interaction(
                model, np.isin(part.sample.rows, known.rows), result.exposure, term
            ):
                full, product = widened
                without = fit_exactly(full.setup, tuple(sorted(set(full.columns) - set(full.terms[product]))))
                own = narrowed(term, None)
                compare_nested(own, [refit(own, without, f"加入{label}"), refit(own, full, "再加入乘积项")])

    def _columns(self, result: SideBySide) -> None:
        part = None
        for number, column in enumerate(result.columns, 1):
            model = column.appraisal.model
            if part is None or not column.extends_previous:
                part = self.on(model.design.sample)
            refit(part, model, " ".join(filter(None, [f"第（{number}）列", column.title, column.level])))

    def _comparison(self, result: Comparison) -> None:
        """Only the best model was kept, so the others are fitted again to learn their columns."""
        study, part = replace(self.study, scope=result.sample.scope), self.on(result.sample)
        part.add(Note("compared"))
        for number, entry in enumerate(result.entries, 1):
            setup = prepare(study, entry.plan, entry.response, entry.terms, result.sample)
            model = fit_model(setup, entry.plan, kept_terms(study, entry.plan.keep, entry.terms))
            refit(part, model, f"模型{number}")

    def _roc(self, result: Curves) -> None:
        part = self.on(result.sample)
        scores = []
        for curve in result.curves:
            source = curve.source
            if isinstance(source, Model):
                scores.append(
                    refit(
                        part,
                        source,
                        curve.title or curve.name,
                        predicted=part.sheet.names.new(f"p_{curve.name}"),
                    ).predicted
                )
            elif part.scope.factor(source.expression):
                scores.append(part.indicator(source, curve.roc.scores))
            else:
                scores.append(
                    part.number(Call("-", source.expression) if curve.expects_low else source.expression)
                )
        part.add(Roc(part.indicator(result.response, result.event.occurred.astype(float)), tuple(scores)))
