"""Whatever a sheet holds, it is read or refused, and the first answers to its questions lead to an end."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from reportgen.data.directions import Directions
from reportgen.data.finding.layout import cut_table
from reportgen.data.readers.sheet import Looks, grid_of_sheet
from reportgen.errors import InputError

WORDS = [
    "x",
    "y",
    "甲",
    "合计",
    "平均",
    "全国",
    "方差",
    "Max",
    "注:略",
    "表2",
    "续表",
    "单位",
    "kg",
    "(1)",
    "NA",
    "指标",
]
CELLS = st.sampled_from([None, None, *WORDS, 0, 1, 2, 3, 6, 100, 2019, 2020, 2.5, -4, 1e300])
NUMBERS = st.lists(st.sampled_from([None, 0, 1, 2, 3, 6, 100, 2.5, -4]), min_size=2, max_size=3)
CASES = st.builds(lambda name, numbers: [name, *numbers], CELLS, NUMBERS)
ROWS = st.lists(st.lists(CELLS, max_size=4) | CASES | CASES | st.just(["g", "x", "y"]), max_size=16)


@settings(max_examples=150)
@given(ROWS, st.sets(st.integers(0, 9), max_size=1), st.sampled_from(["", "y\nx"]), st.booleans())
def test_questions_come_to_an_end(rows, hidden, mentioned, has_header):
    rows = [list(row) for row in [["g", "x", "y"]] * has_header + rows]
    if (grid := grid_of_sheet(rows, Looks(hidden_rows=hidden))) is None:
        return
    options = {"mentioned": mentioned}
    for _ in range(12):
        try:
            table = cut_table(grid, Directions(**options))
        except InputError as error:
            if not error.problems[0].answers:
                return
            answer = error.problems[0].answers[0]
            is_list = isinstance(answer.value, list)
            options[answer.path[-1]] = tuple(map(str, answer.value)) if is_list else answer.value
            continue
        if not table.transposed:  # every written row but the header's first is a case, or is accounted for
            told = [*table.row_numbers.tolist(), *(row for aside in table.set_aside for row in aside.rows)]
            assert len(told) == len(set(told))
            assert len(np.setdiff1d(grid.row_numbers[grid.filled], told)) == 1
        return
    raise AssertionError(options)
