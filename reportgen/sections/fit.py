"""What is said of a model's fit, whatever its family."""

from collections.abc import Sequence

from reportgen.document.text import Text
from reportgen.models.model import Change
from reportgen.sections.likelihood import fit as likelihood
from reportgen.sections.likelihood.families import family_parts
from reportgen.sections.linear import fit as linear
from reportgen.sections.linear.absorbed import group_name
from reportgen.sections.linear.instruments import FootRow, check_rows, strength_rows
from reportgen.sections.model_context import ModelContext
from reportgen.wording.narrator import Narrator


def speaker(contexts: Sequence[ModelContext]) -> Narrator:
    """For a table of several models: a linear one's words hold for a mixture."""
    return next((context for context in contexts if not context.model.law), contexts[0]).narrator


def outcomes_sentence(context: ModelContext) -> Text:
    return family_parts(context).outcomes(context) if context.model.law else ()


def overall_finding(context: ModelContext) -> Text:
    return (likelihood if context.model.law else linear).overall_finding(context)


def explained_share(context: ModelContext) -> float:
    """A likelihood explains no share of anything, and its sentences name none."""
    return 0 if context.model.law else context.linear.r2


def change_evidence(context: ModelContext, change: Change) -> Text:
    return (
        context.test_evidence(change.test) if context.model.law else linear.change_evidence(context, change)
    )


def count_rows(narrator: Narrator, contexts: Sequence[ModelContext]) -> list[FootRow]:
    models = [context.model for context in contexts]
    rows: list[FootRow] = [(narrator.say("row.observations"), [model.size for model in models])]
    counts = [dict(zip(model.errors.clusters, model.setup.cluster_counts, strict=True)) for model in models]
    if any(len(own) > 1 for own in counts):
        for cluster in dict.fromkeys(cluster for own in counts for cluster in own):
            label = narrator.say("row.clusters_of", name=group_name(narrator, cluster))
            rows.append((label, [own.get(cluster) for own in counts]))
    elif any(counts):
        rows.append((narrator.say("row.clusters"), [model.setup.cluster_count for model in models]))
    return rows


def foot_rows(
    narrator: Narrator, contexts: Sequence[ModelContext], changes: Sequence[Change | None], with_f: bool
) -> list[FootRow]:
    stages = [own.stages if (own := context.model.setup.instruments) else () for context in contexts]
    return [
        *count_rows(narrator, contexts),
        *linear.foot_rows(narrator, contexts, changes, with_f),
        *likelihood.foot_rows(contexts, changes, with_f),
        *strength_rows(narrator, stages),
        *check_rows(narrator, contexts),
    ]
