"""The paths' slopes in each resample, within the limits of what a build may take."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from reportgen.arrays import Floats
from reportgen.design.matrix import Regressor
from reportgen.errors import InputError, refuse
from reportgen.models.findings.values import Condition
from reportgen.models.mediation.equations import Equation, Path
from reportgen.models.model import Model
from reportgen.spec.analyses import MIN_RESAMPLES, MediationOptions
from reportgen.stats.bootstrap import MAX_DRAWS_PER_RESAMPLE, Regression, resample

FEWEST_CLUSTERS = 5
MAX_WORK = 2 * 10**12  # resamples × rows × columns², with no fewer columns than _NARROW
_NARROW = 20
_QUICK = 10**8  # resamples × rows that need no progress


@dataclass(frozen=True, eq=False)
class Slopes:
    coefficients: dict[Model, Floats]  # those after the controls: of the sample, and then of each resample
    redrawn: int

    def along(self, paths: Sequence[Path], level: int | None, at: Condition | None) -> Floats:
        """The product of the slopes. `level` is the first path's."""
        product = np.ones(1)
        for position, path in enumerate(paths):
            coefficients = self.coefficients[path.model]
            contrast = path.contrast(None if position else level, at)
            product = product * (coefficients @ contrast[-coefficients.shape[1] :])
        return product


def resample_slopes(
    equations: Sequence[Equation], options: MediationOptions, progress: Callable[[str], None]
) -> Slopes:
    matrix, regressions = _shared_matrix(equations)
    last = equations[-1].model
    _check_limits(last, options.resamples, matrix.shape[1])
    told = {0}

    def tell(done: int) -> None:
        percent = 5 * (20 * done // options.resamples)
        if percent not in told and options.resamples * last.size >= _QUICK:
            told.add(percent)
            progress(f"正在作 Bootstrap 抽样（{percent}%）")

    resampled = resample(matrix, regressions, options.resamples, options.seed, last.setup.clusters, tell)
    if resampled is None:
        raise _seldom_fitted(last)
    coefficients = {
        equation.model: np.vstack([equation.model.fit.parameters[-draws.shape[1] :], draws])
        for equation, draws in zip(equations, resampled.coefficients, strict=True)
    }
    return Slopes(coefficients, resampled.redrawn)


def _shared_matrix(equations: Sequence[Equation]) -> tuple[Floats, list[Regression]]:
    """Each column once, though it be one equation's response and another's predictor."""
    columns: dict[Regressor, Floats] = {}
    regressions = []
    for equation in equations:
        model, design = equation.model, equation.model.design
        own = {design.regressors[column]: design.matrix[:, column] for column in model.columns}
        own[Regressor(design.response, (design.response.expression,))] = design.observed
        columns |= own
        *predictors, response = map(list(columns).index, own)
        first = design.columns_of(equation.paths[0].term)[0]
        regressions.append(Regression(predictors, response, len(design.regressors) - first))
    return np.column_stack(list(columns.values())), regressions


def _check_limits(model: Model, resamples: int, width: int) -> None:
    if (clusters := model.setup.cluster_count) and clusters < FEWEST_CLUSTERS:
        message = f"只有{clusters}个聚类，按聚类作 Bootstrap 抽样至少需要{FEWEST_CLUSTERS}个。"
        raise refuse(message, "请删去 cluster，把这个变量写进 control。", quote="cluster")
    most = MAX_WORK // (model.size * max(width, _NARROW) ** 2)
    if resamples > most:
        message = f"模型有{model.size}行、{width}列，抽样{resamples}次的计算量超过了上限。"
        fewer = f"把 resamples 改为{most}以内，或" if most >= MIN_RESAMPLES else ""
        raise refuse(message, f"请{fewer}减少控制变量及其水平。", quote="resamples")


def _seldom_fitted(model: Model) -> InputError:
    message = f"Bootstrap 样本中能够拟合的不到 1/{MAX_DRAWS_PER_RESAMPLE}。"
    message += "多数样本里，有的变量取值不变或彼此完全相关。"
    counts = [
        (coding.counts[level], name, coding.names[level])
        for name, coding in model.design.codings.items()
        for level in coding.present
    ]
    if not counts:
        return refuse(message, "请减少变量，或补充数据。", quote="mediators")
    count, name, level = min(counts)
    hint = f"请合并例数过少的水平，或去掉这样的变量。最少的是“{name}”的“{level}”（{count}行）。"
    if model.setup.cluster_count:
        hint += "按聚类抽样时，每个水平还须分布在多个聚类中。"
    return refuse(message, hint, quote=name)
