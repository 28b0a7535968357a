"""A failed check in the words of the conclusion, with its remedy."""

import numpy as np

from reportgen.analyses.model.diagnosis import Diagnosis
from reportgen.analyses.parts.influence import moved_coefficient, name_rows, shift_clauses
from reportgen.analyses.parts.view import View, listing
from reportgen.design.inverse import invert
from reportgen.document.text import Text
from reportgen.stats import checks
from reportgen.stats.descriptives import shape
from reportgen.wording.catalogue import Value, join
from reportgen.wording.numbers import UNDEFINED, exact

_LARGE_SAMPLE = 200


def check_statistic(view: View, diagnosis: Diagnosis, aspect: str) -> tuple[Text, Value]:
    """A check's method, and its statistic with the symbol."""
    voice, fit = view.voice, view.model.fit
    if departure := diagnosis.departures.get(aspect):
        name, value = departure.name, departure.test.statistic
    elif aspect == "collinearity":
        name, value = "grouped_vif" if diagnosis.has_grouped_vif else "vif", max(diagnosis.inflation.values())
    elif aspect == "influence" and fit.leverage.max() == 1:
        return voice.say("check.method.leverage"), voice.say("check.statistic.leverage", value=1)
    elif aspect == "influence":
        name, value = aspect, float(np.fmax.reduce(diagnosis.influence.cooks_distance))
    elif aspect == "sample_size":
        ratio = exact(fit.size / fit.df_model, max(3, len(str(fit.size // fit.df_model))))
        return voice.say("check.method.sample_size"), voice.say("check.statistic.sample_size", value=ratio)
    else:
        return UNDEFINED.text, UNDEFINED
    number = voice.numbers.share(value) if name == "shapiro_wilk" else voice.numbers.statistic(value)
    return voice.say(f"check.method.{name}"), voice.say(f"check.statistic.{name}", value=number)


def remedy(view: View, aspect: str) -> Text:
    """Only advice that this model can follow, and has not followed yet."""
    model, say = view.model, view.voice.say
    design = model.design
    if aspect == "linearity" and not all(family.is_simple for family in model.families):
        return say("remedy.linearity_again")
    if aspect == "variance" and model.selection:
        return say("remedy.variance_selected")
    if aspect != "normality":
        return say(f"remedy.{aspect}")
    is_raw = invert(design, design.response.expression).is_linear
    could_take_logs = is_raw and design.observed.min() > 0 and (shape(model.fit.residuals)[0] or 0) > 0.5
    consequence = say("remedy.normality_large" if model.fit.size >= _LARGE_SAMPLE else "remedy.normality")
    return consequence + say("remedy.logarithm" if could_take_logs else "remedy.extremes")


def check_caution(view: View, diagnosis: Diagnosis, aspect: str) -> Text:
    voice, fit, influence = view.voice, view.model.fit, diagnosis.influence
    values: dict[str, Value] = {"n": fit.size, "m": fit.df_model}
    values["moved"] = moved_coefficient(view, diagnosis)
    key = aspect
    if departure := diagnosis.departures.get(aspect):
        method, statistic = check_statistic(view, diagnosis, aspect)
        values |= {
            "method": method,
            "statistic": statistic,
            "p": voice.p(departure.test.p_value, checks.CLEAR_P),
        }
    if aspect == "outliers":
        values["row"] = name_rows(view, np.array([diagnosis.outlier]))
        values["consequences"] = join(
            [voice.say(f"caution.outliers.{each}", **values) for each in diagnosis.due_to_outlier]
        )
    elif aspect == "collinearity":
        high = [family for family, vif in diagnosis.inflation.items() if vif > checks.HIGH_VIF]
        values["predictors"] = listing(voice, [voice.names(atom) for family in high for atom in family.atoms])
        values["method"], values["statistic"] = check_statistic(view, diagnosis, aspect)
    elif aspect == "influence":
        shifts = diagnosis.refit.shifts if diagnosis.refit else ()
        rows = diagnosis.influential
        if (fit.leverage == 1).any():
            key, rows = "influence.full_leverage", np.flatnonzero(fit.leverage == 1)
        elif shifts:
            key = "influence.changed"
        else:
            key, rows = "influence.dominant", np.flatnonzero(influence.cooks_distance > checks.DOMINANT_COOK)
        values |= {"rows": name_rows(view, rows), "shifts": shift_clauses(view, shifts)}
    return voice.say(f"caution.{key}", **values) + remedy(view, aspect)
