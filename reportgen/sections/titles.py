"""What each analysis is called: in its heading, in a sentence, and beside a caption."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from reportgen.document.text import Text, literal, plain
from reportgen.sections.conditions import condition_text
from reportgen.sections.contribution import Chapter, Role
from reportgen.spec.analyses import AnalysisOptions
from reportgen.terms.tree import Expression
from reportgen.wording.narrator import Narrator

_METHOD_ENDING = re.compile("(分析|回归|检验|估计|比较|统计|模型|结果)(（[^（）]*）)?$")
_TOPIC_ENDING = re.compile(
    "(?:因素|关联|关系|效应|效果|作用|影响|差异|机制|异质性|稳健性|疗效|效能|价值|情况|状况|特征|现状)$"
)
_DEFAULT_ID = re.compile(r"main|analysis\d+")


@dataclass(frozen=True)
class Titled:
    """A chapter in its place in the report."""

    options: AnalysisOptions
    chapter: Chapter
    title: Text  # unlike any other
    mention: Text  # the title as a noun in a sentence
    tag: Text  # the least that tells it from the others

    def in_role(self, role: Role) -> list[Expression]:
        return [expression for expression, own in self.chapter.content.variables if own == role]


def names_a_method(title: Text) -> bool:
    """基准回归 can stand in a sentence as it is. 工会与工资 cannot."""
    return bool(_METHOD_ENDING.search(plain(title)))


def without_preamble(title: str) -> str:
    """进一步分析： belongs to the heading alone."""
    return re.sub("^(?:进一步|拓展性?|扩展)(?:分析|研究|讨论)[：:]", "", title)


def as_attribute(title: str) -> str:
    """复发影响因素 for 复发的影响因素, where another 的 is to follow."""
    subject, _, topic = title.rpartition("的")
    return subject + topic if _TOPIC_ENDING.search(topic) else title


def _mention(narrator: Narrator, title: Text) -> Text:
    if names_a_method(title):
        return title
    return narrator.say(
        "title.topic" if _TOPIC_ENDING.search(plain(title)) else "title.mentioned", title=title
    )


def _subsample(narrator: Narrator, chapter: Chapter) -> Text:
    exclusions = [sample.exclusions for _, sample in chapter.samples]
    if len(exclusions) != 1 or len(exclusions[0]) != 1:
        return ()
    return condition_text(narrator, exclusions[0][0].condition)


def _tags(narrator: Narrator, namesakes: Sequence[tuple[AnalysisOptions, Chapter]]) -> list[Text]:
    """Analyses with one title are told apart by their subsamples, else by their ids, else by number."""
    subsamples = [_subsample(narrator, chapter) or narrator.say("title.whole") for _, chapter in namesakes]
    if len(set(subsamples)) == len(namesakes):
        return subsamples
    if not any(_DEFAULT_ID.fullmatch(options.id) for options, _ in namesakes):
        return [literal(options.id) for options, _ in namesakes]
    return [literal(str(number)) for number, _ in enumerate(namesakes, 1)]


def method_alone(title: Text) -> Text:
    """分层回归分析 for 抑郁的分层回归分析."""
    method = plain(title).rpartition("的")[2]
    return literal(method) if method.endswith(("分析", "检验")) else title


def entitle(narrator: Narrator, worded: Sequence[tuple[AnalysisOptions, Chapter]]) -> list[Titled]:
    titles = [literal(options.title) or chapter.title for options, chapter in worded]
    titled = []
    for position, ((options, chapter), title) in enumerate(zip(worded, titles, strict=True)):
        tag = title
        namesakes = [index for index, other in enumerate(titles) if plain(other) == plain(title)]
        if len(namesakes) > 1:
            tag = _tags(narrator, [worded[index] for index in namesakes])[namesakes.index(position)]
            title = narrator.say("title.repeated", title=title, number=tag)
        mention = _mention(
            narrator, literal(bare) if (bare := without_preamble(plain(title))) != plain(title) else title
        )
        method = method_alone(mention)
        if title == chapter.title and sum(plain(method) in plain(other) for other in titles) == 1:
            mention = method  # no other analysis could be meant
        titled.append(Titled(options, chapter, title, mention, tag))
    return titled
