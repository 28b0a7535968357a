"""What a piece of an analysis adds to the manuscript and to the review sheet."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal

from reportgen.design.matrix import Coding
from reportgen.design.sample import Sample
from reportgen.document.nodes import Attachment, Block
from reportgen.document.text import Text
from reportgen.models.notices import Notice
from reportgen.terms.tree import Expression
from reportgen.wording.catalogue import Value, join
from reportgen.wording.narrator import Narrator

# In the order of the methods paragraph.
Topic = Literal[
    "design",
    "weights",
    "measurement",
    "description",
    "comparison",
    "correlation",
    "survival",
    "screening",
    "model",
    "effects",
    "checks",
]
Role = Literal["response", "focus", "predictor", "control", "moderator", "instrument", "grouping", "other"]


@dataclass(frozen=True)
class Method:
    """A sentence of the methods paragraph. Analyses that say the same share it."""

    topic: Topic
    text: Text
    is_special: bool = False  # a rule for one table's summaries, beside which the usual rule is for the rest
    response: Text = ()  # whose model this is, to be said if other responses have other models
    # One sentence for several endpoints: its key, and the names of which it lists all the values.
    shared_key: str = ""
    shared_names: tuple[tuple[str, Text], ...] = ()


@dataclass(frozen=True)
class Caution:
    """A warning, in our voice. What it means for the results is a limitation, in the author's."""

    notice: Notice
    problem: Text
    remedy: Text = ()
    lines: tuple[str, ...] = ()  # alternatives, each a line to paste into the spec, such as "se: hc3"


@dataclass(frozen=True)
class HypothesisRow:
    id: str
    statement: Text
    outcome: Text


@dataclass(frozen=True)
class Answer:
    """How a variable goes with a response: the sign of each of its comparisons, 0 where none was found."""

    response: Expression
    variable: Expression
    signs: tuple[int, ...]
    through: tuple[Expression, ...] = ()  # the mediators, of an indirect effect


@dataclass(frozen=True)
class Point:
    """A finding that another analysis may also have made. The conclusion makes it once."""

    text: Text
    answers: frozenset[Answer] = frozenset()
    again: Text = ()  # what is left to say where the answers have been given
    against: Text = ()  # how it is put where an earlier analysis answered otherwise
    is_aside: bool = False  # it goes only with the rest of its analysis's findings
    also: frozenset[Answer] = frozenset()  # what it says in either form


def as_point(finding: Text | Point) -> Point:
    return finding if isinstance(finding, Point) else Point(finding)


def as_one_point(findings: Sequence[Text | Point]) -> Point:
    """It has answers only if it says nothing besides them."""
    points = [point for point in map(as_point, findings) if point.text]
    answers = [answer for point in points for answer in point.answers]
    is_plain = all(point.answers or point.is_aside for point in points)
    return Point(join([point.text for point in points]), frozenset(answers if is_plain else ()))


@dataclass(frozen=True)
class Contribution:
    blocks: Sequence[Block] = ()  # of the manuscript
    methods: Sequence[Method] = ()
    standard_errors: Sequence[Text] = ()  # each model's kind; empty text if classical
    findings: Sequence[Text | Point] = ()  # for the conclusion
    limitations: Sequence[Text] = ()  # for the conclusion: whole sentences
    hypotheses: Sequence[HypothesisRow] = ()
    variables: Sequence[tuple[Expression, Role]] = ()
    codings: Sequence[tuple[str, Coding]] = ()  # of the factors that a model holds as dummies
    drifting: Sequence[Expression] = ()  # the variables whose hazards were found not to be proportional
    splits: Sequence[Expression] = ()  # those of the variables by which subgroups are formed
    per_unit: Sequence[Expression] = ()  # those whose coefficient a table gives for one unit, whatever `per`
    cautions: Sequence[Caution] = ()
    review: Sequence[Block] = ()  # details for the review sheet
    attachments: Sequence[Attachment] = ()


def combine(*pieces: Contribution | Sequence[Block]) -> Contribution:
    """One after another. Bare blocks belong to the manuscript."""
    contributions = [piece if isinstance(piece, Contribution) else Contribution(piece) for piece in pieces]
    return Contribution(
        **{
            field.name: [item for piece in contributions for item in getattr(piece, field.name)]
            for field in fields(Contribution)
        }
    )


def under_heading(
    narrator: Narrator, key: str, /, *pieces: Contribution | Sequence[Block], **values: Value
) -> Contribution:
    whole = combine(*pieces)
    return replace(whole, blocks=narrator.section(key, whole.blocks, **values))


@dataclass(frozen=True)
class Chapter:
    """One analysis in words. Its manuscript blocks are all sections."""

    title: Text
    content: Contribution
    samples: Sequence[tuple[Text, Sample]] = ()  # named where there are several
    uses_valid_rows: bool = False  # each variable's own, rather than the complete rows
    is_preliminary: bool = False  # its findings reach the conclusion only if no model's do
    is_secondary: bool = False  # so that its findings do not open the conclusion
    # Each response, and the variables whose unadjusted findings give way to a model that holds them all.
    crude: Sequence[tuple[Expression, Sequence[Expression]]] = ()
    endpoint: Text = ()  # the event of a Cox model
    assesses_scales: bool = False  # so that the scales get a section of their own among the methods
