"""A univariable analysis in words: on its own, or as the screening before a regression."""

from collections.abc import Sequence
from math import ceil

from reportgen.document.nodes import Paragraph, Table
from reportgen.document.text import Text, plain
from reportgen.models.associations import Association, Associations
from reportgen.models.comparisons import RANK_TESTS, RESAMPLES
from reportgen.models.scales import outermost
from reportgen.sections.blocks import as_one_sentence, sentences
from reportgen.sections.contribution import Chapter, Contribution, Method, Topic, combine, under_heading
from reportgen.sections.description.association_sentences import AssociationWording
from reportgen.sections.description.association_tables import AssociationTables
from reportgen.sections.description.formats import caption_subject
from reportgen.wording.catalogue import join
from reportgen.wording.narrator import Narrator

_LONGEST_PARAGRAPH = 300  # characters
# Each sentence of the methods, in their order, with the tests that call for it.
_SENTENCES: dict[Topic, dict[str, tuple[str, ...]]] = {
    "description": {"summaries": ("means",), "medians": ("medians",), "frequencies": ("counts",)},
    "comparison": {
        "t": ("t", "welch_t"),
        "anova": ("anova", "welch_anova"),
        "welch": ("levene", "welch_t", "welch_anova"),
        "ranks_instead": ("ranks_instead",),
        "mann_whitney": ("mann_whitney",),
        "kruskal_wallis": ("kruskal_wallis",),
        "tukey": ("tukey",),
        "games_howell": ("games_howell",),
        "dunn": ("dunn",),
        "pooled_t": ("pooled_t",),
        "chi_square": ("chi_square", "yates", "fisher", "fisher_monte_carlo"),
        "grades": ("grades",),
        "yates": ("yates",),
        "fisher": ("fisher", "fisher_monte_carlo"),
        "monte_carlo": ("fisher_monte_carlo",),
    },
    "correlation": {"pearson": ("pearson",), "spearman": ("spearman",)},
}


def methods_used(item: Association, by_ranks: bool, *, is_pooled: bool = False) -> set[str]:
    """`is_pooled` says that the t test was Student's, whatever the variances."""
    method, _ = item.reported
    if method in RANK_TESTS and not by_ranks:
        used = {"ranks_instead"}
    else:
        used = {"pooled_t" if method == "t" and is_pooled else method}
    if item.pairwise:
        used.add(item.pairwise.method)
    if item.table and method in RANK_TESTS:
        used = {"grades"}
    if item.table:
        used.add("counts")
    if item.comparison:
        used.add("medians" if by_ranks else "means")
        if method and not by_ranks and not is_pooled:
            used.add("levene")
    return used


def comparison_sentences(narrator: Narrator) -> list[Text]:
    """Of means, then of ranks, then of counts."""
    return [narrator.say(f"methods.{key}", resamples=RESAMPLES) for key in _SENTENCES["comparison"]]


def word_methods(narrator: Narrator, used: set[str]) -> list[Method]:
    return [
        Method(topic, narrator.say(f"methods.{key}", resamples=RESAMPLES))
        for topic, sentences in _SENTENCES.items()
        for key, calling in sentences.items()
        if used.intersection(calling)
    ]


def _methods(narrator: Narrator, by_response: Sequence[Associations]) -> list[Method]:
    used = {
        name
        for associations in by_response
        for item in associations.items
        for name in methods_used(item, associations.by_ranks, is_pooled=associations.outcomes is not None)
    }
    return word_methods(narrator, used)


def _tables(narrator: Narrator, by_response: Sequence[Associations], levels: Sequence[float]) -> list[Table]:
    first = by_response[0]
    tables = AssociationTables(narrator, first.by_ranks, levels)
    if first.outcomes:
        return [tables.two_valued_response(first, first.outcomes)]
    if len(by_response) == 1:
        return [tables.one_response(first)]
    across = 3 if first.by_ranks else 4  # what fits the page; a median with its quartiles is the wider cell
    if len(first.items) == 1 and 0 < len(first.items[0].groups) <= across:
        return [tables.responses_in_rows(by_response)]
    count = ceil(len(by_response) / (across + 1))
    width = ceil(len(by_response) / count)
    starts = range(0, len(by_response), width)
    return [tables.responses_in_columns(by_response[start : start + width]) for start in starts]


def _word_together(
    narrator: Narrator, by_response: Sequence[Associations], levels: Sequence[float]
) -> Contribution:
    tables = _tables(narrator, by_response, levels)
    *earlier, last = AssociationWording(narrator).passages(by_response)
    passages = [*earlier, last + narrator.say("univariable.lead", table=list(tables))]
    if len(plain(join(passages))) <= _LONGEST_PARAGRAPH:
        passages = [join(passages)]
    terms = [
        *(associations.response for associations in by_response),
        *(item.term for item in by_response[0].items),
    ]
    return Contribution(
        [*map(Paragraph, passages), *tables],
        _methods(narrator, by_response),
        variables=[(term.expression, "other") for term in terms],
    )


def word_associations(narrator: Narrator, associations: Associations, *levels: float) -> Contribution:
    """`levels` are further ones that the P values are judged by."""
    return _word_together(narrator, [associations], levels)


def word_univariable(by_response: Sequence[Associations], narrator: Narrator) -> Chapter:
    """Measured responses share a table. A two-valued one has its own."""
    measured = [associations for associations in by_response if not associations.outcomes]
    pieces = [_word_together(narrator, measured, ())] if measured else []
    pieces += [
        word_associations(narrator, associations) for associations in by_response if associations.outcomes
    ]
    brief = AssociationWording(narrator, is_brief=True).sentences(by_response)
    findings = Contribution(
        findings=[narrator.say("finding.univariable") + as_one_sentence(sentences(brief))]
    )
    responses = outermost(narrator.scope, [associations.response for associations in by_response])
    subject = (
        narrator.names(responses[0].expression)
        if len(responses) == 1
        else caption_subject(narrator, responses, "subject.responses")
    )
    return Chapter(
        narrator.say("title.univariable", response=subject),
        under_heading(narrator, "univariable", combine(*pieces, findings)),
        [((), by_response[0].sample)],
        is_preliminary=len(by_response) == 1,  # differences in several outcomes are a question of their own
        crude=[
            (
                own.response.expression,
                [item.term.expression for item in own.items if item.passes(narrator.alpha)],
            )
            for own in by_response
        ],
    )
