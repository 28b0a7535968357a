"""The `derive` of the spec that `init` writes."""

from collections.abc import Iterator

from reportgen.flow import flow
from reportgen.proposals.first_scales import FirstScale, Survey


def scale_lines(survey: Survey) -> Iterator[str]:
    yield "derive:  # 像是量表的几串题项。名称可以改（下文用到的也要改）；要总分请把 mean 改为 sum"
    for scale in survey.scales:
        yield f"  {flow(scale.name)}:  # {len(scale.run.names)}题{_extent(scale)}"
        for key, value in scale.recipe.items():
            yield f"    {key}: {flow(value)}  # {_remark(key)}".removesuffix("  # ")
        if scale.run.has_strays:
            yield f"    # range: {flow(list(map(int, scale.run.limits)))}  # {_remark('strays')}"
        if scale.suspects and not scale.reverse:
            yield f"    # reverse: {flow(scale.suspects)}  # {_remark('suspects')}"


def _extent(scale: FirstScale) -> str:
    return "" if scale.run.is_bounded else "，选项相同且彼此相关；若是几个量表，请拆开"


def _remark(key: str) -> str:
    return {
        "strays": "有少数值超出这个范围，请改正或列为缺失后启用",
        "suspects": "与其余题项方向相反，像是反向题；请对照问卷核实后启用",
        "reverse": "数据中的总分是这样计的",
        "range": "取自数据中的最低分和最高分，请核对",
        "levels": "按得分从低到高，请核对；没有人选的选项也要列上",
    }.get(key, "")
