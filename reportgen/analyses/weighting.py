"""Which weights each analysis has, and which analyses can honour them."""

from collections.abc import Sequence
from dataclasses import replace

from reportgen.design.preparation import Cut, Winsorize
from reportgen.design.scope import Scope
from reportgen.errors import refuse
from reportgen.models.study import Study
from reportgen.spec import analyses as spec
from reportgen.spec.schema import Spec

_NAMES = {"analytic": "分析权重（analytic）", "probability": "抽样权重（probability）"}
_UNWEIGHTED = "或在本分析中写 weights: none，不加权。"
# Every kind honours frequencies. These honour the other weights too.
_WEIGHABLE = (
    "regression",
    "hierarchical",
    "moderation",
    "columns",
    "subsets",
    "describe",
    "correlation",
    "event_study",
)


def _referred(options: spec.Analysis) -> list[str]:
    models = (
        options.models
        if isinstance(options, spec.ColumnsOptions | spec.CompareOptions | spec.RocOptions)
        else ()
    )
    return [model for model in models if isinstance(model, str)]


def with_inherited_weights(whole: Spec) -> dict[str, spec.Analysis]:
    """By id. An analysis without weights has those of the first model it refers to, or else the report's."""
    own = {options.id: options.weights for options in whole.analyses}
    analyses: dict[str, spec.Analysis] = {}
    for options in whole.analyses:
        first = next((own[name] for name in _referred(options)), None)
        weights = options.weights or first or whole.weights
        is_weighted = isinstance(weights, spec.WeightOptions)
        analyses[options.id] = options.model_copy(update={"weights": weights}) if is_weighted else options
    return analyses


def _chosen(options: spec.Analysis) -> spec.WeightOptions | None:
    return options.weights if isinstance(options.weights, spec.WeightOptions) else None


def report_scope(scope: Scope, analyses: Sequence[spec.Analysis]) -> Scope:
    """Frequencies that every analysis shares say how many cases the report has."""
    weights, *others = set(map(_chosen, analyses))
    is_shared = weights and weights.frequency and not others
    return scope.weighted(*weights.choice) if weights and is_shared else scope


def weighted_study(study: Study, options: spec.Analysis) -> Study:
    weights = _chosen(options)
    for name in _referred(options):
        if _chosen(study.analyses[name]) != weights:
            message = f"“{name}”的 weights 与本分析或其余各模型的不同。"
            raise refuse(message, "放在一起的模型须用同一种权重；否则请各自报告。", quote=name)
    if weights is None or study.scope.weighting:
        return study
    if not weights.frequency:
        _check_options(options, weights)
    elif study.scope.has_common_sample:
        message = "各分析的频数权重不同，不能共用同一批记录（sample: common）。"
        raise refuse(message, "请把 weights 写在最外层，或删去 sample。", quote="weights")
    return replace(study, scope=study.scope.weighted(*weights.choice))


def check_preparations(study: Study, weighted: Study) -> None:
    """The report describes each derived variable once, so one analysis's frequencies must not change it."""
    own = weighted.scope.preparations | weighted.scope.winsorized
    for name, made in own.items() if weighted is not study else ():
        study.scope.variable(name)
        usual = (study.scope.preparations | study.scope.winsorized)[name]
        is_moved = isinstance(made.recipe, Cut) and made.recipe != usual.recipe
        if usual is not made and (is_moved or isinstance(made.recipe, Winsorize)):
            message = f"“{name}”的界值取决于频数，而各分析的频数权重不同。"
            raise refuse(message, "请把 weights 写在最外层，用于所有分析。", quote="weights")


def _check_options(options: spec.Analysis, weights: spec.WeightOptions) -> None:
    kind, _ = weights.choice
    name = _NAMES[kind]
    if options.kind not in _WEIGHABLE or (options.kind == "subsets" and weights.probability):
        hint = f"若每行代表若干个相同的观测，请写成 frequency；{_UNWEIGHTED}"
        raise refuse(f"{options.kind} 分析不能使用{name}。", hint, quote="weights")
    given = options.model_dump(exclude_defaults=True)
    unusable: dict[str, str] = {key: key for key in ("screen", "solve", "normality") if key in given}
    unusable |= {part: f"show 中的 {part}" for part in ("worked", "histograms") if part in options.show}
    if isinstance(options, spec.CorrelationOptions):
        unusable |= {key: key for key in ("method", "control") if key in given}
    elif weights.probability and "method" in given:
        unusable["method"] = "以普通标准误为前提的 method"
    if weights.probability and _asks_for_classical_errors(options):
        unusable["se"] = "se: classical"
    for key, what in unusable.items():
        raise refuse(f"{what} 不能与{name}同时使用。", f"请删去它；{_UNWEIGHTED}", quote=key)


def _asks_for_classical_errors(options: spec.Analysis) -> bool:
    if not isinstance(options, spec.InferenceOptions) or options.cluster:
        return False
    columns = options.models if isinstance(options, spec.ColumnsOptions) else ()
    own = [column for column in columns if isinstance(column, spec.ColumnOptions) and not column.cluster]
    return any(plan.se == "classical" and "se" in plan.model_fields_set for plan in (options, *own))
