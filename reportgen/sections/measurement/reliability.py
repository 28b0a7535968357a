"""Cronbach's α of each scale, and how each item bears on it."""

from collections.abc import Iterable, Sequence

from reportgen.document.nodes import Row, Table
from reportgen.document.text import Text
from reportgen.models.measurement import FAIR_ALPHA, GOOD_ALPHA, LEAST_CITC, Consistency, ItemFit, Measurement
from reportgen.models.notices import Notice
from reportgen.models.scales import LOW_ALPHA, Item
from reportgen.sections.contribution import Caution, Contribution, Method
from reportgen.wording.catalogue import Value, join
from reportgen.wording.lists import listing
from reportgen.wording.narrator import Heading, Narrator, decimal, paragraph, row
from reportgen.wording.numbers import UNDEFINED, Number, exact, fixed, rounded

_MOST_NAMED = 10


def _decimals(narrator: Narrator, values: Sequence[float], limits: Sequence[float]) -> int:
    """The style's, and more only where rounding would lift a value to a limit that it is judged by."""
    decimals = narrator.style.decimals
    while decimals < 6 and any(
        abs(value) < limit <= float(rounded(abs(value), decimals)) for value in values for limit in limits
    ):
        decimals += 1
    return decimals


def coefficient(narrator: Narrator, value: float | None, *limits: float) -> Number:
    return UNDEFINED if value is None else fixed(value, _decimals(narrator, [value], limits))


def alpha_among(narrator: Narrator, value: float | None, beside: Iterable[float | None]) -> Number:
    """With the decimals that any α beside it needs."""
    alphas = [alpha for alpha in (value, *beside) if alpha is not None]
    return UNDEFINED if value is None else fixed(value, _decimals(narrator, alphas, (FAIR_ALPHA, LOW_ALPHA)))


def _span(narrator: Narrator, low: Number, high: Number) -> Number:
    return low if low.text == high.text else narrator.numbers.span(low, high)


def extent(narrator: Narrator, values: Sequence[float]) -> Number:
    return _span(narrator, coefficient(narrator, min(values)), coefficient(narrator, max(values)))


def item_label(narrator: Narrator, item: Item) -> Value:
    return narrator.say("item.reversed", item=item.label) if item.is_reversed else item.label


def _in_sentence(narrator: Narrator, item: Item) -> Value:
    """An item's own words would run into ours."""
    return item.label if item.label.isascii() else narrator.say("group.quoted", level=item.label)


def item_list(narrator: Narrator, items: Sequence[Item]) -> Value:
    if len(items) <= _MOST_NAMED:
        return [_in_sentence(narrator, item) for item in items]
    named = [_in_sentence(narrator, item) for item in items[:3]]
    return narrator.say("item.many", items=join(named, "、"), count=len(items))


def _rows(
    narrator: Narrator,
    scale: Consistency,
    alphas: Sequence[float],
    has_sizes: bool,
    is_dimension: bool = False,
) -> list[Row]:
    name = narrator.names(scale.node)
    own: list[Value] = [*[scale.size] * has_sizes, alpha_among(narrator, scale.alpha, alphas)]
    if scale.dimensions:
        parts = [
            entry for part in scale.dimensions for entry in _rows(narrator, part, alphas, has_sizes, True)
        ]
        return [row(name, None, None, None, *own, keep_with_next=True), *parts]
    return [
        row(
            None if place else name,
            item_label(narrator, fit.item),
            coefficient(narrator, fit.citc, LEAST_CITC),
            coefficient(narrator, fit.alpha_if_deleted),
            *(() if place else own),
            indented=is_dimension,
            keep_with_next=place in (0, len(scale.items) - 2),
        )
        for place, fit in enumerate(scale.items)
    ]


def _table(narrator: Narrator, measurement: Measurement) -> Table:
    size = measurement.sample.size
    has_sizes = any(scale.size != size for scale in measurement.all_scales)
    headings: list[Heading] = [("variable", "left"), ("item", "left")]
    headings += decimal("citc", "alpha_if_deleted", *["scale_size"] * has_sizes, "cronbach_alpha")
    notes = [
        narrator.say("note.citc"),
        narrator.say("note.reversed_items") if any(item.is_reversed for item in measurement.items) else (),
        narrator.say("note.scale_sizes") if has_sizes else (),
    ]
    alphas = [scale.alpha for scale in measurement.all_scales]
    body = [entry for scale in measurement.scales for entry in _rows(narrator, scale, alphas, has_sizes)]
    return narrator.table("reliability" if has_sizes else "reliability_n", headings, body, notes, n=size)


def _grade(alpha: float) -> str:
    limits = {"good": GOOD_ALPHA, "fair": FAIR_ALPHA, "passable": LOW_ALPHA}
    return next((grade for grade, limit in limits.items() if alpha >= limit), "low")


def _alphas(narrator: Narrator, measurement: Measurement) -> Text:
    """Those that reach the usual limit together, and the others by name."""
    scales = list({scale.name: scale for scale in measurement.all_scales}.values())
    sound = [scale for scale in scales if scale.alpha >= FAIR_ALPHA]
    groups = [sound, *([s for s in scales if _grade(s.alpha) == grade] for grade in ("passable", "low"))]
    clauses: list[Text] = []
    for group in filter(None, groups):
        alphas = [scale.alpha for scale in group]
        names = listing(narrator, [narrator.names(scale.node) for scale in group])
        printed = {alpha: alpha_among(narrator, alpha, (own.alpha for own in scales)) for alpha in alphas}
        values: Value = [printed[alpha] for alpha in alphas]
        form = "one" if len(group) == 1 else "each"
        if group is sound and len(group) > 2:
            form, values = "range", _span(narrator, printed[min(alphas)], printed[max(alphas)])
            whole = "scales_and_dimensions" if len(scales) > len(measurement.scales) else "scales"
            if len(group) == len(scales):
                names = narrator.say(f"reliability.{whole}")
        verdict = narrator.say(f"reliability.grade.{_grade(min(alphas))}")
        key = f"reliability.{'later' if clauses else 'first'}.{form}"
        clauses.append(narrator.say(key, names=names, values=values, verdict=verdict))
    return narrator.say("reliability.sentence", clauses=join(clauses, "；"))


def _items(
    narrator: Narrator, weak: Sequence[tuple[Consistency, ItemFit]], fits: Sequence[ItemFit], pointer: Text
) -> Text:
    limit = exact(LEAST_CITC)
    if not weak:
        return narrator.say(
            "citc.sound",
            values=extent(narrator, [fit.citc or 0 for fit in fits]),
            limit=limit,
            pointer=pointer,
        )
    items = item_list(narrator, list(dict.fromkeys(fit.item for _, fit in weak)))
    scale, fit = weak[0]
    gain: Text = ()
    if len(weak) == 1 and fit.alpha_if_deleted is not None:
        before, after = (coefficient(narrator, alpha) for alpha in (scale.alpha, fit.alpha_if_deleted))
        if fit.alpha_if_deleted > scale.alpha and before.text != after.text:
            gain = narrator.say("citc.gain", name=narrator.names(scale.node), value=after)
    key = "citc.all_weak" if len(weak) == len(fits) else "citc.weak"
    return narrator.say(key, items=items, limit=limit, gain=gain, pointer=pointer)


def word_reliability(narrator: Narrator, measurement: Measurement) -> Contribution:
    fits = [fit for scale in measurement.leaves for fit in scale.items]
    weak = [(scale, fit) for scale in measurement.leaves for fit in scale.items if fit.is_weak]
    table, alphas = _table(narrator, measurement), _alphas(narrator, measurement)
    has_table = "item_table" in narrator.shown
    pointer = narrator.say("reliability.pointer", table=table) if has_table else ()
    cautions = []
    if weak:
        notice = Notice("weak_item", {"items": [fit.item.name for _, fit in weak]})
        labels = listing(narrator, [_in_sentence(narrator, fit.item) for _, fit in weak])
        problem = narrator.say("review.weak_item", items=labels, limit=exact(LEAST_CITC))
        cautions.append(Caution(notice, problem, narrator.say("review.weak_item.remedy")))
    return Contribution(
        [*paragraph(alphas, _items(narrator, weak, fits, pointer)), *[table] * has_table],
        [Method("measurement", narrator.say("methods.reliability"))],
        findings=[alphas],
        cautions=cautions,
    )
