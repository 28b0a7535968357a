"""What terms that share variables say together: a curve, a surface or conditional slopes."""

from dataclasses import dataclass

import numpy as np

from reportgen.analyses.model.fitting import Model
from reportgen.arrays import Floats
from reportgen.design.inverse import Inverse, invert
from reportgen.design.matrix import is_two_valued
from reportgen.design.structure import Family, degree
from reportgen.stats.distributions import Test
from reportgen.stats.inference import Estimate, significance_boundaries
from reportgen.terms.tree import Column, Expression


@dataclass(frozen=True, eq=False)
class Curve:
    """Positions are on the variable's own scale, whatever function of it the terms share."""

    family: Family
    test: Test | None
    scale: Inverse
    low: float
    high: float
    starts_rising: bool
    turns: tuple[float, ...]  # within the observed range
    turn_is_supported: bool  # the slopes at both ends are significant (Lind and Mehlum 2010)
    curvature: Test | None = None  # a quadratic's test of its squared terms
    vertex: float | None = None  # a quadratic's, inside the range or not


@dataclass(frozen=True, eq=False)
class Surface:
    family: Family
    test: Test | None
    highest: tuple[float, ...]  # the observed point where the surface is highest
    lowest: tuple[float, ...]
    shape: str = ""  # of a quadratic: minimum, maximum or saddle
    stationary: tuple[float, ...] = ()
    is_inside: bool = False


@dataclass(frozen=True)
class Condition:
    """A value of the moderator: a level's number, or a point called low, mean, high or value."""

    kind: str
    value: float
    is_observed: bool = True  # within the moderator's range


@dataclass(frozen=True)
class SimpleSlope:
    condition: Condition
    level: int | None  # of a categorical focal variable, against its reference
    estimate: Estimate


@dataclass(frozen=True, eq=False)
class Interaction:
    family: Family
    test: Test | None
    product_test: Test | None
    focal: Expression
    moderator: Expression
    slopes: tuple[SimpleSlope, ...]


@dataclass(frozen=True, eq=False)
class Joint:
    """Terms too entangled for more than a joint test."""

    family: Family
    test: Test | None


Effect = Curve | Surface | Interaction | Joint


@dataclass(frozen=True)
class Region:
    """A stretch of the moderator's observed range with one verdict on the slope."""

    low: float
    high: float
    sign: int  # 0 where the slope is not significant
    share: float  # of the rows


def describe_family(model: Model, family: Family, focal: Expression | None = None) -> Effect:
    test = model.inference.joint_test(family.columns)
    atoms = family.atoms
    if len(atoms) == 1 and family.numeric:
        return _curve(model, family, test)
    if len(atoms) == 2 and all(family.degree(atom) == 1 for atom in atoms) and family.degree(*atoms) == 2:
        return _interaction(model, family, test, focal or (family.numeric or atoms)[0])
    if family.is_surface:
        return _surface(model, family, test)
    return Joint(family, test)


def atom_grid(family: Family, atom: Expression, points: int) -> Floats:
    values = family.design.values(atom)
    return np.linspace(values.min(), values.max(), points)


def _columns_of_degree(family: Family, order: int) -> list[int]:
    regressors = family.design.regressors
    return [c for c in family.columns if degree(regressors[c].term.expression, *family.atoms) == order]


def _curve(model: Model, family: Family, test: Test | None) -> Effect:
    (atom,) = family.atoms
    scale, grid = invert(model.design, atom), atom_grid(family, atom, 2001)
    if not family.is_continuous:
        return Joint(family, test)
    heights, positions = family.rows({atom: grid}) @ model.fit.coefficients, scale(grid)
    order = np.argsort(positions)
    rising = np.diff(heights[order]) > 0
    turns = tuple(positions[order][1:-1][rising[1:] != rising[:-1]].tolist())
    low, high = float(positions.min()), float(positions.max())
    ends = family.rows({atom: grid[[0, 1, -2, -1]]})
    supported = all(
        model.inference.estimate(ends[i + 1] - ends[i]).is_significant(model.inference.alpha) for i in (0, 2)
    )
    if family.degree(atom) != 2:
        return Curve(family, test, scale, low, high, bool(rising[0]), turns, supported)
    bend, tilt = heights[0] - 2 * heights[1000] + heights[-1], (heights[-1] - heights[0]) / 2
    if bend == 0:
        return Joint(family, test)
    vertex = float(scale(np.array([grid[1000] - tilt / bend * (grid[-1] - grid[1000])]))[0])
    curvature = model.inference.joint_test(_columns_of_degree(family, 2))
    inside = (vertex,) if low < vertex < high else ()
    starts_rising = bool(bend < 0 if inside else heights[order][-1] > heights[order][0])
    return Curve(family, test, scale, low, high, starts_rising, inside, supported, curvature, vertex)


def _surface(model: Model, family: Family, test: Test | None) -> Surface:
    columns = list(family.columns)
    heights = model.design.matrix[:, columns] @ model.fit.coefficients[columns]
    highest, lowest = (
        tuple(float(model.design.values(atom)[at]) for atom in family.atoms)
        for at in (heights.argmax(), heights.argmin())
    )
    plain = Surface(family, test, highest, lowest)
    bends = model.fit.is_perfect or model.passes(model.inference.joint_test(_columns_of_degree(family, 2)))
    if family.degree(*family.atoms) != 2 or not bends:
        return plain
    # Central differences on a 3 × 3 grid are exact for a quadratic.
    grids = [atom_grid(family, atom, 3) for atom in family.atoms]
    mesh = (each.ravel() for each in np.meshgrid(*grids, indexing="ij"))
    z = (family.rows(dict(zip(family.atoms, mesh, strict=True))) @ model.fit.coefficients).reshape(3, 3)
    gradient = np.array([z[2, 1] - z[0, 1], z[1, 2] - z[1, 0]]) / 2
    twist = (z[2, 2] - z[2, 0] - z[0, 2] + z[0, 0]) / 4
    hessian = np.array([[z[2, 1] - 2 * z[1, 1] + z[0, 1], twist], [twist, z[1, 2] - 2 * z[1, 1] + z[1, 0]]])
    curvatures = np.linalg.eigvalsh(hessian)
    if np.abs(curvatures).min() <= 1e-9 * np.abs(curvatures).max():
        return plain
    offsets = -np.linalg.solve(hessian, gradient)
    shape = "minimum" if curvatures.min() > 0 else "maximum" if curvatures.max() < 0 else "saddle"
    point = tuple(
        float(grid[1] + offset * (grid[2] - grid[1])) for grid, offset in zip(grids, offsets, strict=True)
    )
    return Surface(family, test, highest, lowest, shape, point, bool(np.abs(offsets).max() <= 1))


def conditions_of(family: Family, moderator: Expression) -> list[Condition]:
    """Each level; both values of a two-valued number; else the mean and one SD either side."""
    if isinstance(moderator, Column) and moderator in family.factors:
        return [Condition("level", level) for level in family.design.codings[moderator.name].present]
    values = family.design.values(moderator)
    low, high = float(values.min()), float(values.max())
    if is_two_valued(values):
        return [Condition("value", low), Condition("value", high)]
    mean, sd = float(values.mean()), float(values.std(ddof=1))
    mean = 0.0 if abs(mean) < 1e-12 * sd else mean
    points = {"low": mean - sd, "mean": mean, "high": mean + sd}
    return [Condition(kind, value, low <= value <= high) for kind, value in points.items()]


def _slope_contrast(
    family: Family, focal: Expression, level: int | None, moderator: Expression, at: float
) -> Floats:
    if isinstance(focal, Column) and level is not None:
        ends, distance = np.array([family.design.codings[focal.name].reference, level], float), 1.0
    else:
        ends = atom_grid(family, focal, 2)
        distance = ends[1] - ends[0]
    rows = family.rows({focal: ends, moderator: at})
    return (rows[1] - rows[0]) / distance


def _interaction(model: Model, family: Family, test: Test | None, focal: Expression) -> Interaction:
    (moderator,) = (atom for atom in family.atoms if atom != focal)
    levels: list[int | None] = [None]
    if isinstance(focal, Column) and focal in family.factors:
        coding = model.design.codings[focal.name]
        levels = [level for level in coding.present if level != coding.reference]
    slopes = tuple(
        SimpleSlope(
            at, level, model.inference.estimate(_slope_contrast(family, focal, level, moderator, at.value))
        )
        for level in levels
        for at in conditions_of(family, moderator)
    )
    product_test = model.inference.joint_test(_columns_of_degree(family, 2))
    return Interaction(family, test, product_test, focal, moderator, slopes)


def slope_contrasts(interaction: Interaction, at: Floats) -> Floats:
    """The focal variable's slope at values of a numeric moderator, in which it is linear."""
    family, level = interaction.family, interaction.slopes[0].level
    low, high = atom_grid(family, interaction.moderator, 2)
    first, last = (
        _slope_contrast(family, interaction.focal, level, interaction.moderator, w) for w in (low, high)
    )
    return first + np.outer((at - low) / (high - low), last - first)


def johnson_neyman(model: Model, interaction: Interaction) -> tuple[Region, ...]:
    """Empty unless there is one slope and a moderator with more than two values."""
    if [slope.condition.kind for slope in interaction.slopes] != [
        "low",
        "mean",
        "high",
    ] or model.fit.is_perfect:
        return ()
    values = model.design.values(interaction.moderator)
    low, high = float(values.min()), float(values.max())
    first, last = slope_contrasts(interaction, np.array([low, high]))
    fractions, _ = significance_boundaries(model.inference, first, last - first)
    edges = np.array([low, *(low + each * (high - low) for each in fractions if 0 < each < 1), high])
    counts = np.histogram(values, edges)[0]
    regions = []
    for index, contrast in enumerate(slope_contrasts(interaction, (edges[1:] + edges[:-1]) / 2)):
        slope = model.inference.estimate(contrast)
        sign = int(np.sign(slope.value)) if slope.is_significant(model.inference.alpha) else 0
        regions.append(
            Region(float(edges[index]), float(edges[index + 1]), sign, float(counts[index] / len(values)))
        )
    return tuple(regions)
