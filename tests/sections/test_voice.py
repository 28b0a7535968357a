"""A default manuscript holds only what its author would write, in every example and style."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from reportgen.pipeline import compose
from reportgen.spec.analyses import KINDS
from reportgen.spec.load import load_spec, load_style
from reportgen.spec.schema import Spec, VariableOptions
from reportgen.spec.styles import built_in_styles
from tests.reports import as_text

EXAMPLES = sorted(Path(__file__).parents[2].glob("examples/*/report.yaml"))
# x and y are also the symbols of an equation.
KEYS = {key for model in (Spec, VariableOptions, *KINDS.values()) for key in model.model_fields} - {"x", "y"}
NOT_THE_AUTHOR_S = {
    "file": r"\.(csv|xlsx?|sav|dta|yaml)|数据文件|配置文件|工作表|审阅单",
    "row": r"第[\d、～]+行|行号|条记录",
    "key": rf"(?<![A-Za-z_])({'|'.join(sorted(KEYS))})(?![A-Za-z_])",
    "advice": "建议|(?<![申邀聘])请|宜改用|宜用|宜采用|可改用|可考虑|应改|应核对|更为合适",
}


def by_default(loaded, style):
    """Without what the example asks for or writes itself."""
    analyses = [
        options.model_copy(update={"show": (), "hide": (), "comment": ""}) for options in loaded.spec.analyses
    ]
    data = loaded.spec.data.model_copy(update={"source": ""})
    spec = loaded.spec.model_copy(update={"analyses": tuple(analyses), "data": data})
    return replace(loaded, spec=spec, style=load_style(style))


@pytest.mark.parametrize("style", built_in_styles())
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.parent.name)
def test_no_file_name_row_number_spec_key_or_advice(example, style):
    loaded = by_default(load_spec(example), style)
    report = compose(loaded)
    said = as_text(report.document)
    found = [
        f"{kind}: {said[max(match.start() - 12, 0) : match.end() + 12]}"
        for kind, pattern in NOT_THE_AUTHOR_S.items()
        for match in re.finditer(pattern, said)
        if match[0] not in loaded.spec.variables  # a column may be called type
    ]
    assert found == []
    assert [str(warning) for warning in report.warnings if warning.code == "unused_override"] == []
