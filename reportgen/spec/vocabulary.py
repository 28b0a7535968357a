"""The key or value that a user meant by a slip, or by its Chinese name."""

import re
import unicodedata
from collections.abc import Collection

from reportgen.spec.tree import Fault, Origin

_OTHER_NAMES = {
    # Keys
    "data": "数据 数据文件 文件 file", "file": "文件 数据文件 路径 path",
    "sheet": "工作表", "header_row": "表头行 标题行 列名行", "encoding": "编码", "missing": "缺失 缺失值",
    "source": "来源 数据来源",
    "y": "因变量 被解释变量 结局 响应变量 response outcome dependent",
    "x": "自变量 解释变量 预测变量 因素 predictor predictors independent",
    "title": "标题 题目", "author": "作者",
    "affiliation": "单位", "date": "日期", "cover": "封面", "contents": "目录 toc", "numbering": "编号",
    "prefix": "前缀", "start": "起始编号", "style": "样式 风格 格式", "base": "基础样式",
    "alpha": "检验水准 显著性水平 α", "variables": "变量", "derive": "派生变量 新变量 计算变量",
    "filter": "筛选 筛选条件 条件 where", "analyses": "分析 analysis", "wording": "措辞", "export": "导出",
    "label": "标签 名称 name", "label_en": "英文名称 英文标签", "unit": "单位", "type": "类型",
    "reference": "参照 参照组 参照水平 参考组 ref", "levels": "水平 取值", "kind": "类型 种类 分析类型 type",
    "id": "名称 编号 name", "method": "方法 筛选方法", "intercept": "截距 常数项 constant",
    "p_enter": "引入水准 纳入标准", "p_remove": "剔除水准 剔除标准", "keep": "保留 强制纳入",
    "control": "控制变量 协变量 covariates", "moderator": "调节变量", "blocks": "分层",
    "mediators": "中介 中介变量 mediator m", "serial": "链式 链式中介 chain sequential",
    "moderates": "调节路径 受调节的路径 paths stage", "seed": "种子 随机种子 random_state",
    "resamples": "抽样次数 重复抽样次数 bootstrap boot bootstraps samples reps",
    "through": "经过 通过 中介 中介变量 mediator mediators via",
    "by": "分组 分组变量 group",
    "cluster": "聚类 聚类变量", "se": "标准误", "predict": "预测", "solve": "逆预测", "show": "显示",
    "hide": "隐藏", "comment": "备注 说明", "models": "模型", "criterion": "准则", "normality": "正态性检验",
    "mean": "均分 平均 average", "sum": "总分 求和", "reverse": "反向计分", "range": "范围", "breaks": "切点",
    "labels": "标签 名称", "against": "with", "definition": "定义",
    # Values
    "true": "是 有 要 真 对", "false": "否 无 不 不要 假", "enter": "全部进入 进入 输入 强制进入",
    "forward": "向前 向前法 前进 前进法", "backward": "向后 向后法 后退 后退法",
    "stepwise": "逐步 逐步法 逐步回归 步进", "numeric": "数值 定量 连续 continuous number numerical",
    "categorical": "分类 定性 分类变量 factor category", "thesis": "论文 学位论文", "medical": "医学",
    "psychology": "心理学", "economics": "经济学", "regression": "回归 线性回归",
    "describe": "描述 描述统计 descriptive descriptives",
    "correlation": "相关 相关分析 corr", "subsets": "最优子集 全子集", "compare": "比较 模型比较",
    "hierarchical": "分层回归 层次回归", "univariable": "单因素 单因素分析", "moderation": "调节 调节效应",
    "scales": "量表 信度 效度 信效度 reliability", "factors": "因子数", "instrument": "测量工具 量表名称",
    "mediation": "中介 中介效应 中介分析 中介作用 链式中介 有调节的中介 process mediate",
    "a": "前半段 第一阶段 first", "b": "后半段 第二阶段 second", "direct": "直接 直接路径 直接效应 c c'",
    "subgroups": "亚组 亚组分析 subgroup",
    "survival": "生存 生存分析 生存曲线 km kaplan-meier", "roc": "roc曲线 auc",
    "columns": "并列", "hc3": "稳健 robust",
}  # fmt: skip


def meant(word: str, choices: Collection[str]) -> str | None:
    folded = unicodedata.normalize("NFKC", word).casefold().strip()
    for choice in choices:
        if folded == choice.casefold() or folded in _OTHER_NAMES.get(choice, "").split():
            return choice
    near = [choice for choice in choices if _is_slip(re.sub("[- ]", "_", folded), choice)]
    return near[0] if len(near) == 1 else None


def _is_slip(typed: str, choice: str) -> bool:
    """Of the fingers. A word that is merely alike may be another method: multivariable, hc4, aicc."""
    allowed = 0 if len(choice) < 4 else 1 if len(choice) < 8 else 2
    return re.findall(r"\d", typed) == re.findall(r"\d", choice) and _within(typed, choice, allowed)


def _within(typed: str, choice: str, edits: int) -> bool:
    """An edit adds, drops or changes a letter, or swaps two."""
    while typed and typed[0] == choice[:1]:
        typed, choice = typed[1:], choice[1:]
    if typed == choice or not edits:
        return typed == choice
    rests = [(typed[1:], choice), (typed, choice[1:]), (typed[1:], choice[1:])]
    if typed[:2] == choice[:2][::-1]:
        rests.append((typed[2:], choice[2:]))
    return any(_within(*rest, edits - 1) for rest in rests)


def correction(origin: Origin, wrong: str, right: str, key: str = "") -> str:
    """A hint that holds the corrected line. `wrong` is a value of `key`, or without one, a key."""
    word = re.compile(rf"(?<!\w){re.escape(wrong)}" + (r"(?!\w)" if key else r"(?=['\"]?:)"))
    after_key = re.search(rf"(?<!\w){re.escape(key)}:", origin.text) if key else None
    hint = f"是否想写“{right}”？"
    found = word.search(origin.text, after_key.end() if after_key else 0)
    if not found:
        return hint
    return f"{hint}即把这一行改为：{origin.text[: found.start()]}{right}{origin.text[found.end() :]}"


def unknown_key(key: str, origin: Origin, known: Collection[str], beside: Collection[str]) -> Fault:
    """`beside` is the keys that are already there."""
    right = meant(key, known)
    if right in beside:
        hint = f"若指的是 {right}，此处已经有了，请把两处合为一处。"
    else:
        hint = correction(origin, key, right) if right else f"此处可用的键有：{'、'.join(known)}。"
    return Fault(origin, f"此处没有“{key}”这个键。" + ("" if key.isascii() else "键名须用英文。"), hint)


def unknown_value(key: str, value: str, origin: Origin, known: Collection[str]) -> Fault:
    right = meant(value, known)
    hint = correction(origin, value, right, key) if right else f"可用的有：{'、'.join(known)}。"
    return Fault(origin, f"{key} 不能是“{value}”。", hint)
