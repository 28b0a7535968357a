"""`init` on a database's export of financial statements (simulated)."""

import numpy as np
import yaml

from reportgen.cli.init import write_starter
from reportgen.pipeline import check


def test_statements_become_a_yearly_panel_with_both_effects(tmp_path):
    random = np.random.default_rng(0)
    lines = [
        "Stkcd,Accper,Typrep,Soe,Lev,Roa",
        "证券代码,报表日期,报表类型,国有,资产负债率,资产收益率",
        "没有单位,没有单位,没有单位,没有单位,没有单位,没有单位",
        *(
            f"{firm:06d},{year}-{day},{kind},{firm % 2},{random.random():.4f},{random.random():.4f}"
            for firm in range(1, 9)
            for year in range(2018, 2022)
            for day in ("01-01", "03-31", "06-30", "09-30", "12-31")
            for kind in "AB"
        ),
    ]
    (tmp_path / "报表.csv").write_text("\n".join(lines), encoding="utf-8")
    path, remarks = write_starter(tmp_path / "报表.csv", None, None, {})
    spec = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert remarks == []
    assert (spec["panel"], spec["x"]) == ({"id": "Stkcd", "time": "Accper"}, ["Lev"])
    assert (spec["absorb"], spec["cluster"]) == (["Stkcd", "Accper"], "Stkcd")
    panel = check(path).results["panel"]
    assert (panel["units"], panel["periods"], panel["observations"]) == (8, 4, 32)
