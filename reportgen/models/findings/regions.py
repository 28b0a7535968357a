"""Johnson and Neyman's (1936) regions: where along a moderator an effect is significant."""

from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.models.findings.contrasts import Contrasts, difference
from reportgen.models.findings.values import Condition, Interaction


@dataclass(frozen=True)
class Region:
    """A stretch of the moderator's observed range with one verdict on the effect."""

    low: float
    high: float
    sign: int  # 0 where the effect is not significant
    share: float  # of the rows


def effect_contrasts(contrasts: Contrasts, interaction: Interaction, values: Floats) -> Floats:
    """The focal variable's one effect at values of a numeric moderator, in which it is linear."""
    (moderator,) = interaction.moderators
    effect = interaction.effects[0]

    def at(value: float) -> Floats:
        conditions = [Condition(moderator, "value", value)]
        if effect.level is None:
            return contrasts.slope(interaction.focal, conditions)
        levels = np.array([effect.level, *effect.references])
        return difference(*contrasts.rows(interaction.focal, levels, conditions))

    low, high = contrasts.group.grid(moderator, 2)
    return at(low) + np.outer((values - low) / (high - low), at(high) - at(low))


def johnson_neyman(contrasts: Contrasts, interaction: Interaction) -> tuple[Region, ...]:
    """Empty unless there is one effect, and a moderator with more than two values."""
    kinds = [effect.at[0].kind for effect in interaction.effects]
    is_tested = all(effect.estimate and effect.estimate.std_error for effect in interaction.effects)
    if kinds != ["low", "mean", "high"] or not is_tested:
        return ()
    values = contrasts.group.design.values(interaction.moderators[0])
    low = float(values.min())
    high = float(values.max())
    first, last = effect_contrasts(contrasts, interaction, np.array([low, high]))
    fractions, _ = contrasts.model.fit.boundaries(first, last - first)
    edges = np.array([low, *(low + share * (high - low) for share in fractions if 0 < share < 1), high])
    middles = effect_contrasts(contrasts, interaction, (edges[1:] + edges[:-1]) / 2)
    shares = np.histogram(values, edges, weights=contrasts.group.design.weights)[0] / len(values)
    return tuple(
        Region(float(edges[index]), float(edges[index + 1]), contrasts.sign(middle), float(shares[index]))
        for index, middle in enumerate(middles)
    )
