"""The chapter of a `survival` analysis."""

from reportgen.document.text import plain
from reportgen.models.notices import Notice
from reportgen.models.survival import Survival
from reportgen.sections.contribution import Caution, Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.survival.figures import survival_figures
from reportgen.sections.survival.sentences import SurvivalWording
from reportgen.sections.survival.table import survival_table
from reportgen.wording.catalogue import Value, as_text, join
from reportgen.wording.narrator import Narrator, paragraph

_LONGEST_PARAGRAPH = 450  # characters
_MOST_FIGURES = 6


def _methods(words: SurvivalWording) -> list[Method]:
    survival = words.survival
    used = {
        "endpoint": True,
        "meaning": not words.is_plain,
        "kaplan_meier": True,
        "follow_up": survival.follow_up.value is not None,
        "log_rank": bool(survival.factors),
        "pairwise": any(len(factor.pairs) > 1 for factor in survival.factors),
    }
    shared = {
        "endpoint": (("event", words.event),),
        "kaplan_meier": (("rate", as_text(words.names["rate"])),),
    }
    return [
        Method(
            "survival",
            words.say(f"methods.survival.{key}", event=words.event),
            shared_key=f"methods.survival.{key}.several",
            shared_names=shared.get(key, ()),
        )
        for key in used
        if used[key]
    ]


def _crossings(words: SurvivalWording) -> Contribution:
    terms = [factor.term for factor in words.survival.factors if any(pair.do_cross for pair in factor.pairs)]
    if not terms:
        return Contribution()
    variables: Value = [words.narrator.names(term.expression) for term in terms]
    limitation = words.say("limitation.survival.crossing", variables=variables)
    notice = Notice("curves_cross", {"terms": [term.name for term in terms]})
    caution = Caution(notice, limitation, words.say("review.curves_cross.remedy"))
    return Contribution(limitations=[limitation], cautions=[caution])


def word(survival: Survival, narrator: Narrator, most_figures: int = _MOST_FIGURES) -> Chapter:
    words = SurvivalWording(survival, narrator)
    table, figures = survival_table(words), survival_figures(words, most_figures)
    differing = list(filter(words.differs, survival.factors))
    cited: Value = join([figures[0], figures[-1]], "～") if len(figures) > 3 else list(figures)
    pointer = words.say("survival.pointer", table=table, figures=cited)
    opening = [words.overview(), words.overall_outcome()]
    if survival.factors:
        *earlier, last = [*map(words.difference, differing)] or [()]
        passages = [*earlier, join([last, words.others(), pointer])]
        if len(plain(join(passages))) <= _LONGEST_PARAGRAPH:
            passages = [join(passages)]
        paragraphs = [block for text in (join(opening), *passages) for block in paragraph(text)]
    else:
        paragraphs = paragraph(*opening, pointer)
    directions = join([words.direction(factor) for factor in differing], "；")
    unrelated = words.others(is_brief=True)
    findings = [
        words.say("finding.survival", findings=directions)
        if differing
        else unrelated and words.say("finding.survival.unadjusted"),
        unrelated,
    ]
    terms = [survival.status, survival.time, *(factor.term for factor in survival.factors)]
    names: list[Value] = [narrator.names(factor.term.expression) for factor in survival.factors]
    endpoint = () if words.is_plain else words.say("finding.survival.endpoint", event=words.event)
    content = Contribution(
        [*paragraphs, table, *figures],
        _methods(words),
        findings=[endpoint + (join(findings) or words.overall_outcome())],
        variables=[(term.expression, "other") for term in terms],
    )
    return Chapter(
        words.say("title.survival.by" if len(names) == 1 else "title.survival", variables=names),
        under_heading(narrator, "survival", combine(content, _crossings(words))),
        [((), survival.sample)],
        crude=[(survival.status.expression, [factor.term.expression for factor in differing])],
    )
