"""What each choice of a key is called in Chinese."""

from functools import cache

from reportgen.spec.families import FAMILIES
from reportgen.wording.catalogue import load_entries

_PARTS = {
    "description": "描述与相关", "correlations": "相关系数", "scatter": "散点图", "equation": "回归方程",
    "fit": "拟合指标", "anova": "方差分析表", "standardized": "标准化系数表", "fit_plot": "拟合图",
    "diagnostics": "模型诊断", "residual_plots": "残差图", "excluded": "未入选变量表",
    "frequencies": "频数表", "histograms": "直方图", "independence": "Durbin–Watson 检验",
    "observed_plot": "观测值对拟合值图", "predictor_plots": "残差对各自变量图", "forest": "森林图",
    "coefficients": "logistic、计数和 Cox 回归的系数表",
    "roc_plot": "ROC 曲线", "calibration_plot": "校准图", "worked": "计算过程", "step_models": "筛选的每一步",
    "collinearity": "共线性诊断", "partial_plots": "偏回归图", "order_plot": "按行序的残差图",
    "partial_correlations": "偏相关与半偏相关", "standardized_equation": "标准化方程",
    "response_summary": "因变量的均数与变异系数", "cases": "每条记录的拟合值", "all_panels": "全部小图",
    "all_correlations": "完整的相关矩阵", "all_subsets": "全部子集", "influence": "需要核对的记录",
    "univariable": "单因素与多因素并列", "methods": "统计学方法", "coding": "赋值表",
    "hypotheses": "假设汇总表", "conclusion": "结论", "path_diagram": "路径图", "item_table": "题项分析表",
    "validity": "效度分析", "harman": "共同方法偏差检验",
}  # fmt: skip
_STYLES = {"thesis": "学位论文", "medical": "医学期刊", "psychology": "心理学期刊", "economics": "经济学期刊"}
_TOGETHER = {"together": "同进同出", "separate": "逐个筛选"}

# By key, whichever model has it.
_NAMES: dict[str, dict[str, str]] = {
    "show": _PARTS,
    "hide": _PARTS,
    "base": _STYLES,
    "family": {name: family.title for name, family in FAMILIES.items()},
    "method": {
        "enter": "全部进入", "forward": "向前法", "backward": "向后法", "stepwise": "逐步法",
        "pearson": "Pearson", "spearman": "Spearman",
    },
    "dummies": _TOGETHER,
    "ties": {"breslow": "Breslow 法", "efron": "Efron 法"},
    "se": {
        "classical": "普通", "hc0": "稳健（HC0）", "hc1": "稳健（HC1）", "hc2": "稳健（HC2）",
        "hc3": "稳健（HC3）",
    },
    "sign": {"positive": "正向", "negative": "负向"},
    "test": {"auto": "按正态性选用", "parametric": "参数检验", "rank": "秩检验"},
    "criterion": {"adj_r2": "调整 R²", "cp": "Mallows Cp", "aic": "AIC", "bic": "BIC"},
    "beneath": {"se": "标准误", "t": "t 值"},
    "moderates": {"a": "前半段", "b": "后半段", "direct": "直接路径"},
    "weights": {"none": "不加权"},
    "delimiter": {"comma": "逗号", "semicolon": "分号", "tab": "制表符", "bar": "竖线", "space": "空格"},
    "hidden": {"skip": "不用", "keep": "照用"},
    "type": {"numeric": "定量", "categorical": "分类"},
    "breaks": {"median": "中位数", "quartiles": "四分位数"},
    "closed": {"left": "归入较高的一组", "right": "归入较低的一组"},
    "sample": {"own": "各分析分别剔除", "common": "全文用同一批记录"},
    "figures": {"pdf": "PDF", "svg": "SVG", "png": "PNG", "tiff": "TIFF"},
    "syntax": {"spss": "SPSS", "r": "R"},
    "headings": {"arabic": "1、1.1", "chinese": "一、（一）"},
    "p_symbol": {"P": "大写 P", "p": "小写 p"},
    "interval": {"tilde": "a～b", "brackets": "[a, b]"},
    "units": {"slash": "斜线之后", "parentheses": "括号内", "notes": "表注中", "definitions": "变量定义表中"},
    "coefficient_table": {"full": "完整", "compact": "紧凑", "stacked": "标准误在系数下方"},
    "descriptives_table": {"full": "完整", "compact": "紧凑", "columns": "每个统计量一列"},
    "variable_table": {"coding": "赋值表", "definitions": "变量定义表"},
    "nested_table": {"full": "B、SE 和 β", "beta": "只给 β"},
}  # fmt: skip


def choice_name(key: str, choice: str) -> str | None:
    if key == "accept":
        return _review_entries().get(f"review.code.{choice}")
    return _NAMES.get(key, {}).get(choice)


@cache
def _review_entries() -> dict[str, str]:
    return {"review.code.check_failed": "任何一项诊断未通过", **load_entries()}
