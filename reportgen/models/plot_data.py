"""The arrays behind a model's figures."""

from dataclasses import dataclass, replace

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.inverse import invert
from reportgen.design.matrix import is_two_valued
from reportgen.design.structure import TermGroup
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.interactions import moderator_conditions
from reportgen.models.findings.regions import effect_contrasts
from reportgen.models.findings.values import Condition, Interaction
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model
from reportgen.stats.normality import normal_scores
from reportgen.terms.tree import Expression

Interval = tuple[Floats, Floats]


@dataclass(frozen=True, eq=False)
class FittedLine:
    variable: Expression
    x: Floats
    y: Floats
    confidence: Interval | None
    prediction: Interval | None


def _with_others_held(model: Model, group: TermGroup, rows: Floats) -> Floats:
    """Every column outside the group is at its mean."""
    others = np.average(model.design.matrix, axis=0, weights=model.design.weights)
    others[list(group.all_columns)] = 0
    return rows + others


def _line(model: Model, variable: Expression, x: Floats, rows: Floats) -> FittedLine:
    y, confidence, individual = model.fit.bands(rows)
    # With absorbed effects the height of a line has no error of its own: only contrasts have.
    if model.fit.is_perfect or np.isnan(confidence).any() or (model.setup.effects and rows[:, 0].any()):
        return FittedLine(variable, x, y, None, None)
    prediction = None if individual is None or model.is_two_valued else (y - individual, y + individual)
    return FittedLine(variable, x, y, (y - confidence, y + confidence), prediction)


def fitted_curve(model: Model, group: TermGroup) -> FittedLine:
    """Of a group in one numeric variable, on that variable's own scale."""
    (atom,) = group.atoms
    grid = group.grid(atom, 80)
    scale = invert(model.design, atom)
    rows = _with_others_held(model, group, group.rows({atom: grid}))
    line = _line(model, scale.original, scale(grid), rows)
    if (law := model.law) is None:
        return line
    limits = line.confidence and (law.expected(line.confidence[0]), law.expected(line.confidence[1]))
    return replace(line, y=law.expected(line.y), confidence=limits)


def fitted_surface(model: Model, group: TermGroup) -> tuple[Floats, Floats, Floats] | None:
    """x, y and a row of heights for each y. None if it is flat."""
    x, y = (group.grid(atom, 50) for atom in group.atoms)
    mesh = np.meshgrid(x, y)
    rows = group.rows({atom: values.ravel() for atom, values in zip(group.atoms, mesh, strict=True)})
    heights = _with_others_held(model, group, rows) @ model.fit.parameters
    heights = model.law.expected(heights) if model.law else heights
    is_flat = np.ptp(heights) <= 1e-12 * np.abs(heights).max()
    return None if is_flat else (x, y, heights.reshape(mesh[0].shape))


def conditional_lines(
    model: Model, group: TermGroup, interaction: Interaction
) -> tuple[Floats, dict[tuple[Condition, ...], Floats]]:
    """The fitted response along the focal variable under each condition; NaN where it is not estimable."""
    contrasts = Contrasts(model, group)
    focal = interaction.focal
    if focal in group.factors and (coding := model.design.sole_coding(focal)):
        settings = np.array(coding.present, float)
        x = np.arange(len(settings), dtype=float)
    else:
        x = settings = group.grid(focal, 2 if group.degree(focal) == 1 and not model.law else 60)
        if len(x) == 2 and not is_two_valued(values := model.design.values(focal)):
            # Drawn out to a few far values, straight lines would leave the response's own range.
            reach = 2 * values.std(ddof=1)
            x = settings = np.clip(x, values.mean() - reach, values.mean() + reach)
    lines = {}
    for at in moderator_conditions(contrasts, interaction):
        rows = _with_others_held(model, group, contrasts.rows(focal, settings, at))
        estimable = [contrasts.aliases.can_estimate(row) for row in rows]
        if any(estimable):
            heights = (
                model.law.expected(model.fit.bands(rows)[0]) if model.law else rows @ model.fit.parameters
            )
            lines[at] = np.where(estimable, heights, np.nan)
    return x, lines


def effect_along_moderator(model: Model, group: TermGroup, interaction: Interaction) -> FittedLine:
    (moderator,) = interaction.moderators
    grid = group.grid(moderator, 60)
    return _line(model, moderator, grid, effect_contrasts(Contrasts(model, group), interaction, grid))


def fitted_values(model: Model) -> Floats:
    return inference_of(model).fit.predicted


def added_variable(model: Model, column: int) -> tuple[Floats, Floats]:
    return inference_of(model).fit.added_variable(column)


def normal_quantiles(values: Floats) -> tuple[Floats, Floats]:
    return normal_scores(len(values)), np.sort(values)
