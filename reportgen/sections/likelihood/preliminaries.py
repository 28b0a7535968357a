"""一般资料 and the survival curves, before a model. The conclusion and the warnings are the model's."""

from dataclasses import replace

from reportgen.models.likelihood.preliminaries import Preliminaries
from reportgen.sections.baseline.chapter import word_baseline
from reportgen.sections.contribution import Contribution, combine
from reportgen.sections.kinds import survival
from reportgen.sections.model_context import ModelContext

_MOST_CURVES = 2


def word_preliminaries(context: ModelContext, preliminaries: Preliminaries) -> Contribution:
    narrator, baseline = context.narrator, preliminaries.baseline
    unclustered = context.unclustered_note
    ranked = context.say("note.outcome_ranks") if preliminaries.ranks_outcome else ()
    chapters = [word_baseline(baseline, narrator.noting(ranked + unclustered) if baseline.by else narrator)]
    if preliminaries.survival:
        chapters.append(survival.word(preliminaries.survival, narrator.noting(unclustered), _MOST_CURVES))
    return replace(combine(*(chapter.content for chapter in chapters)), findings=(), cautions=())
