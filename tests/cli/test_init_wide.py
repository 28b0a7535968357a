from pathlib import Path

from reportgen.data.columns import profile
from reportgen.spec.load import load_spec
from tests.cli.test_init import numbers, write_csv


def test_the_middle_of_a_very_wide_file_is_used_only_when_named(cli, monkeypatch):
    monkeypatch.setattr(profile, "AT_EACH_END", 1)
    write_csv({name: numbers(seed) for seed, name in enumerate(["身高", "血糖", "血压", "体重"])})
    assert cli("init", "data.csv", "-y", "血糖").status == 0
    (plan,) = load_spec(Path("data.yaml")).spec.analyses
    assert (plan.y, plan.x) == ("血糖", ("身高", "体重"))
