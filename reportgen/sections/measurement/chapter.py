"""Reliability, then validity, then common method bias."""

from reportgen.models.factors import HARMAN_PERCENT, Factors
from reportgen.models.measurement import Measurement
from reportgen.models.notices import Notice
from reportgen.sections.contribution import Caution, Chapter, Contribution, Method, combine, under_heading
from reportgen.sections.measurement.reliability import word_reliability
from reportgen.sections.measurement.validity import percent, word_validity
from reportgen.wording.catalogue import Value
from reportgen.wording.narrator import Narrator, paragraph


def _harman(narrator: Narrator, factors: Factors, items: int) -> Contribution:
    values: dict[str, Value] = {
        "items": items,
        "count": factors.over_one,
        "percent": percent(factors.first_percent),
        "limit": HARMAN_PERCENT,
    }
    is_high = factors.first_percent >= HARMAN_PERCENT
    verdict = "high" if is_high else "low" if factors.over_one > 1 else "lone"
    text = narrator.say(f"harman.{verdict}", **values)
    content = Contribution(paragraph(text), [Method("measurement", narrator.say("methods.harman"))])
    if verdict == "low":
        return content
    limitation = narrator.say(f"limitation.harman.{'high' if is_high else 'lone'}", **values)
    notice = Notice("common_method", {"factors": factors.over_one, "first_percent": factors.first_percent})
    caution = Caution(notice, limitation, narrator.say("review.common_method.remedy"))
    return combine(content, Contribution(limitations=[limitation], cautions=[caution]))


def word(measurement: Measurement, narrator: Narrator) -> Chapter:
    factors = measurement.factors
    parts = {"reliability": word_reliability(narrator, measurement)}
    if factors and factors.loadings:
        parts["validity"] = word_validity(narrator, measurement, factors)
    # One construct should have one large factor.
    if factors and "harman" in narrator.shown and (len(measurement.leaves) > 1 or factors.over_one > 1):
        parts["harman"] = _harman(narrator, factors, len(measurement.items))
    content = combine(*(under_heading(narrator, key, part) for key, part in parts.items()))
    variables = Contribution(variables=[(scale.node, "other") for scale in measurement.scales])
    return Chapter(
        narrator.say(f"title.scales.{'.'.join(parts)}"),
        combine(content, variables),
        [((), measurement.sample)],
        is_preliminary=True,
        assesses_scales=True,
    )
