"""Two-stage least squares: each endogenous column gives way to what the instruments predict of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reportgen.design.matrix import build_design
from reportgen.design.sample import Sample
from reportgen.design.scope import Term
from reportgen.design.structure import uncentred
from reportgen.errors import refuse
from reportgen.evidence import Test
from reportgen.models.family import Columns, Setup
from reportgen.models.linear.least_squares import inference_of
from reportgen.models.model import Model, check_rows
from reportgen.models.study import Study
from reportgen.spec.analyses import EffectsOptions, InferenceOptions
from reportgen.stats.inference import partial_sum_of_squares
from reportgen.stats.instruments import conditional_strength
from reportgen.stats.reduction import Reduction
from reportgen.terms.tree import column_names, descend

WEAK_F = 10  # Staiger and Stock's (1997) rule of thumb
MAX_ENDOGENOUS = 5  # so that the table has room for every stage


@dataclass(frozen=True, eq=False)
class FirstStage:
    column: int  # of the second stage's design
    model: Model
    excluded: Columns  # the instruments' columns in this model
    conditional: Test | None = None  # where there are several endogenous columns

    @property
    def test(self) -> Test | None:
        return inference_of(self.model).joint_test(self.excluded)

    @property
    def strength(self) -> Test | None:
        """One instrument may make every first stage look strong, but can serve only one of them."""
        return self.conditional or self.test

    @property
    def is_weak(self) -> bool:
        return self.strength is not None and self.strength.statistic < WEAK_F

    @property
    def partial_r2(self) -> float:
        fit = inference_of(self.model).fit
        gain = partial_sum_of_squares(fit, self.excluded)
        return gain / (gain + fit.ss_residual)


@dataclass(frozen=True, eq=False)
class Instruments:
    endogenous: tuple[Term, ...]
    excluded: tuple[Term, ...]
    stages: tuple[FirstStage, ...]

    @property
    def surplus(self) -> int:
        return len(self.stages[0].excluded) - len(self.stages)

    def project(self, actual: Reduction) -> Reduction:
        matrix = actual.matrix.copy(order="F")
        for stage in self.stages:
            matrix[:, stage.column] = inference_of(stage.model).fit.fitted
        return replace(actual, matrix=matrix, actual=actual)


def instrument_terms(study: Study, options: InferenceOptions) -> list[Term]:
    """Every instrument serves every endogenous term, under whichever of them the spec lists it."""
    lists = options.instruments.values() if isinstance(options, EffectsOptions) else ()
    return list(dict.fromkeys(study.terms([text for texts in lists for text in texts])))


def with_instruments(setup: Setup, study: Study, options: EffectsOptions, pooled: Sample | None) -> Setup:
    design = setup.design
    endogenous, excluded = study.terms(list(options.instruments)), instrument_terms(study, options)
    _check_roles(setup, endogenous, excluded)
    columns = [column for term in design.terms if term in endogenous for column in design.columns_of(term)]
    if len(columns) > MAX_ENDOGENOUS:
        message = f"内生变量（分类变量按哑变量计）有{len(columns)}个，至多{MAX_ENDOGENOUS}个。"
        raise refuse(message, "请减少内生变量，或合并其水平。", quote="instruments")
    exogenous = [term for term in design.terms if term not in endogenous]
    kept = _independent(setup, columns)
    stages = [_first_stage(setup, column, exogenous, excluded, pooled) for column in columns]
    if (count := len(stages[0].excluded)) < len(stages):
        message = (
            f"内生变量有{len(stages)}个，可用的工具变量却只有{count}个（分类变量按哑变量计），模型无法识别。"
        )
        raise refuse(message, "工具变量不能少于内生变量，请补充工具变量。", quote="instruments")
    instruments = Instruments(tuple(endogenous), tuple(excluded), tuple(stages))
    projected = instruments.project(setup.uninstrumented)
    if len(projected.independent(kept)) < len(kept):
        message = "控制其他自变量后，工具变量与内生变量毫无关联，或不能把各内生变量区分开，模型无法识别。"
        raise refuse(message, "请改用与内生变量相关的工具变量。", quote="instruments")
    for place, stage in enumerate(stages if len(stages) > 1 else ()):
        first = inference_of(stage.model)
        strength = conditional_strength(projected, kept, stage.column, first, stage.excluded, len(stages) - 1)
        stages[place] = replace(stage, conditional=strength)
    return replace(setup, instruments=replace(instruments, stages=tuple(stages)))


def _check_roles(setup: Setup, endogenous: Sequence[Term], excluded: Sequence[Term]) -> None:
    design = setup.design
    if not excluded:
        raise refuse(
            "instruments 没有列出工具变量。", "写法如：instruments: {教育: [距离]}", quote="instruments"
        )
    for term in endogenous:
        if term not in design.terms:
            hint = "请把它也写进 x；instruments 的写法是 {内生变量: [工具变量]}。"
            raise refuse(f"内生变量“{term.name}”不在自变量之中。", hint, quote=term.name)
    for term in excluded:
        if term in design.terms:
            hint = "工具变量只进入第一阶段，请把它从 x 中删去；x 中的控制变量会自动进入第一阶段。"
            raise refuse(f"“{term.name}”既是自变量又是工具变量。", hint, quote=term.name)
        if source := _made_from(term, [design.response, *endogenous]):
            message = f"工具变量“{term.name}”由“{source.name}”算得，不可能是外生的。"
            raise refuse(message, "请改用别的工具变量。", quote=term.name)
    for term in (term for term in design.terms if term not in endogenous):
        if source := _made_from(term, endogenous):
            message = f"“{term.name}”含有内生变量“{source.name}”，因而也是内生的。"
            hint = "请在 instruments 中也列出它，工具变量通常取原工具变量的相应乘积或乘方。"
            raise refuse(message, hint, quote=term.name)


def _made_from(term: Term, sources: Sequence[Term]) -> Term | None:
    """The source that it holds, or is another form of. Two ratios may share a column and be neither."""
    names, parts = set(column_names(term.expression)), set(descend(term.expression))
    return next(
        (
            source
            for source in sources
            if names == set(column_names(source.expression)) or uncentred(source.expression) in parts
        ),
        None,
    )


def _independent(setup: Setup, endogenous: Sequence[int]) -> Columns:
    """The design's independent columns. No endogenous one may be lost."""
    design = setup.design
    exogenous = [column for column in range(len(design.regressors)) if column not in endogenous]
    kept = setup.uninstrumented.independent([*exogenous, *endogenous])
    check_rows(design, len(kept))
    for column in (column for column in endogenous if column not in kept):
        name = design.regressors[column].term.name
        message = f"内生变量“{name}”取值不变，或完全由{_others(setup)}决定，它的系数无法估计。"
        raise refuse(message, "请去掉决定它的那一项，或不再把它作为自变量。", quote=name)
    return kept


def _others(setup: Setup) -> str:
    return "固定效应和其他变量" if setup.effects else "其他变量"


def _first_stage(
    setup: Setup, column: int, exogenous: Sequence[Term], excluded: Sequence[Term], pooled: Sample | None
) -> FirstStage:
    second = setup.design
    response, values = second.regressors[column].term, second.matrix[:, column]
    design = build_design(second.sample, response, [*exogenous, *excluded], True, pooled, lambda *_: values)
    own = replace(setup, design=design)
    wanted = range(len(design.regressors))
    columns = own.reduction.independent(wanted)  # in order: an instrument gives way to a control
    check_rows(design, len(columns))
    dependent = tuple(other for other in wanted if other not in columns)
    model = Model(own, columns, own.family.fit(own, columns), dependent)
    for term in (term for term in excluded if term not in model.terms):
        message = f"工具变量“{term.name}”取值不变，或完全由{_others(setup)}决定，不能提供任何信息。"
        raise refuse(message, "请删去它或改用别的工具变量；工具变量不能少于内生变量。", quote=term.name)
    if model.fit.is_perfect:
        message = f"内生变量“{response.name}”可由工具变量和控制变量精确算出，两阶段估计与普通回归没有区别。"
        raise refuse(message, "请核对工具变量是否就是它本身的另一种写法。", quote=response.name)
    return FirstStage(column, model, model.columns_of(excluded))
