"""Rows that are counted as people, although several may be one person's."""

from collections.abc import Iterator

from reportgen.design.grouping import read_grouping
from reportgen.document.text import Text, plain
from reportgen.models.notices import Notice
from reportgen.sections.contribution import Caution
from reportgen.spec.analyses import ColumnOptions, ColumnsOptions, InferenceOptions
from reportgen.spec.schema import Spec
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator
from reportgen.wording.subjects import counts_people


def model_plans(spec: Spec) -> Iterator[InferenceOptions | ColumnOptions]:
    for options in spec.analyses:
        if isinstance(options, InferenceOptions):
            yield options
        if isinstance(options, ColumnsOptions):
            yield from (column for column in options.models if isinstance(column, ColumnOptions))


def _cluster(spec: Spec) -> str | None:
    return next((plan.cluster[0] for plan in model_plans(spec) if plan.cluster), None)


def unclustered_tests(narrator: Narrator, spec: Spec) -> list[Text]:
    """The limitation of simple tests beside clustered models. Economists read those only as description."""
    kinds = {options.kind for options in spec.analyses if options.kind != "baseline" or options.by}
    tests: list[Value] = [
        narrator.say(f"limit.unclustered.{name}")
        for name, own in (("groups", {"baseline", "univariable"}), ("correlation", {"correlation"}))
        if kinds & own
    ]
    if not (cluster := _cluster(spec)) or not tests or narrator.style.is_stacked:
        return []
    return [
        narrator.say(
            "limit.unclustered_tests", tests=tests, cluster=read_grouping(narrator.scope, cluster).label
        )
    ]


def clustered_subjects(narrator: Narrator, spec: Spec) -> Iterator[tuple[None, Caution]]:
    """The data cannot tell whether a cluster is a person or a hospital."""
    if (cluster := _cluster(spec)) and counts_people(plain(narrator.say("word.counter"))):
        variable = read_grouping(narrator.scope, cluster)
        problem = narrator.say("review.clustered_subjects", cluster=variable.label)
        line = f"subjects: {plain(narrator.say('word.observations'))}"
        notice = Notice("clustered_subjects", {"cluster": variable.name})
        yield None, Caution(notice, problem, narrator.say("review.clustered_subjects.remedy"), (line,))
