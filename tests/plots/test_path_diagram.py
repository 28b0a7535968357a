"""Path diagrams: the numbers on the arrows, and that nothing overlaps or leaves the figure."""

import os
from itertools import combinations, pairwise

import numpy as np
import pytest
import statsmodels.formula.api as smf
from matplotlib.path import Path

from reportgen.document.nodes import Figure, walk
from reportgen.document.path_diagram import Arrow, Link, PathDiagram
from reportgen.document.text import literal, plain
from reportgen.plots.files import Plots
from reportgen.plots.layout import printed_size
from tests.mediated import STUDY, spec
from tests.plots.test_drawing import drawn, labels, words
from tests.reports import report
from tests.writers.sample import make_style

NAMES = {
    "short": "压力",
    "long": "家庭社会经济地位与父母教育卷入程度",
    "question": "您在过去一个月里是否经常感到" * 3,
}
STAGES = ["direct", "a", "a direct", "b", "b direct", "a b", "a b direct"]
MODELS = [
    *((count, False, "") for count in (1, 2, 3, 4, 5, 10)),
    *((count, True, "") for count in (2, 3)),
    *((count, False, stages) for count in (1, 2) for stages in STAGES),
]
WIDE = [(name, lines) for name in NAMES for lines in (1, 3)]


def diagram(count, is_serial, stages, name, lines):
    def arrow(source, target, stage):
        label = Link(
            (literal("D1: −0.123***" if lines > 1 else "−0.123***"),) * (1 if source else lines), True
        )
        return Arrow(
            source, target, label, Link((literal("−0.456**"),), False) if stage in stages.split() else None
        )

    mediators = range(1, count + 1)
    arrows = [arrow(0, mediator, "a") for mediator in mediators]
    arrows += [arrow(*pair, "") for pair in combinations(mediators, 2) if is_serial]
    arrows += [arrow(0, count + 1, "direct"), *(arrow(mediator, count + 1, "b") for mediator in mediators)]
    variables = tuple(literal(f"{name}{number}") for number in range(count + 2))
    return PathDiagram((), (), variables, tuple(arrows), literal(name) if stages else ())


@pytest.mark.parametrize(("name", "lines"), WIDE if os.environ.get("CI") else [("long", 1)])
@pytest.mark.parametrize("model", MODELS, ids=str)
def test_no_word_touches_a_line_or_another_word(model, name, lines):
    panel = diagram(*model, NAMES[name], lines)
    drawing = drawn(panel)
    (axes,) = drawing.axes
    assert {plain(variable) for variable in panel.variables} <= set(map(words, labels(drawing)))
    assert len(axes.lines) == len(panel.arrows) + sum(bool(arrow.moderation) for arrow in panel.arrows)
    strokes = [line.get_xydata() for line in axes.lines]
    outlines = [patch.get_verts() for patch in axes.patches]
    edges = [Path(pair) for points in (*strokes, *outlines) for pair in pairwise(points)]
    everything = np.vstack([*strokes, *outlines, *(label.box.get_points() for label in labels(drawing))])
    assert (everything > 0).all() and (everything < drawing.bbox.max).all()
    for label in labels(drawing):
        assert not any(edge.intersects_bbox(label.box, filled=False) for edge in edges), words(label)
    for first, second in combinations(labels(drawing), 2):
        assert not first.box.overlaps(second.box)
    if name != "question" and lines == 1:
        style = make_style()
        width, _ = printed_size(Figure("f", (), (panel,)), style, Plots(style).fonts)
        assert width > 0.75 * drawing.bbox.width


def test_each_arrow_has_its_own_coefficient():
    made = report(STUDY, **spec("thesis", mediators=["m", "idle"], serial=True))
    (panel,) = next(block for block in walk(made.document.sections) if isinstance(block, Figure)).panels
    names = [plain(variable) for variable in panel.variables]
    assert names == ["x", "m", "idle", "y"] and len(panel.arrows) == 6
    for arrow in panel.arrows:
        fit = smf.ols(f"{names[arrow.target]} ~ {' + '.join(names[: arrow.target])}", STUDY).fit()
        source = names[arrow.source]
        stars = "*" * sum(fit.pvalues[source] < level for level in (0.05, 0.01, 0.001))
        assert plain(arrow.link.label[0]).split()[0] == f"{fit.params[source]:.3f}{stars}".replace("-", "−")
        assert arrow.link.is_solid == bool(stars)
