"""What a report says of an analysis's weights."""

from dataclasses import replace

from reportgen.design.weighting import Weighting
from reportgen.sections.contribution import Chapter, Contribution, Method, combine
from reportgen.wording.narrator import Narrator


def with_weighting(narrator: Narrator, chapter: Chapter, weighting: Weighting, is_shared: bool) -> Chapter:
    """`is_shared`: every analysis of the report has these weights."""
    sentences = [
        narrator.say(
            f"weights.method.{weighting.kind}",
            name=narrator.names(weighting.expression),
            where=() if is_shared else narrator.say("weights.where"),
        )
    ]
    if weighting.kind != "frequency" and narrator.scope.preparations:
        sentences.append(narrator.say("weights.preparations"))
    methods = [Method("weights", sentence) for sentence in sentences]
    limitations = [narrator.say("weights.limit.probability")] * (weighting.kind == "probability")
    added = Contribution(methods=methods, limitations=limitations)
    return replace(chapter, content=combine(chapter.content, added))
