"""What to do about a failed check: only advice that this analysis can follow, with the line to paste."""

from collections.abc import Sequence

from reportgen.document.text import Text
from reportgen.flow import flow
from reportgen.models.diagnosis import Diagnosis
from reportgen.sections.model_context import ModelContext
from reportgen.spec.analyses import (
    ColumnsOptions,
    CompareOptions,
    FamilyOptions,
    HierarchicalOptions,
    InferenceOptions,
    ModerationOptions,
    RegressionOptions,
    SubsetsOptions,
)

Remedy = tuple[Text, tuple[str, ...]]


def _sets_its_own_model(options: InferenceOptions) -> bool:
    """Rather than taking models from elsewhere, or varying them."""
    if isinstance(options, ColumnsOptions):
        return all(
            not isinstance(column, str) and (column.se, column.cluster, column.family) == (None, None, None)
            for column in options.models
        )
    return not isinstance(options, CompareOptions)


def _takes_robust_errors(context: ModelContext) -> bool:
    options = context.options
    if context.model.selection or isinstance(options, SubsetsOptions) or not _sets_its_own_model(options):
        return False
    return not (isinstance(options, RegressionOptions) and options.solve)


def for_check(context: ModelContext, diagnosis: Diagnosis, aspect: str) -> Remedy:
    options, say = context.options, context.say
    if aspect == "linearity" and not all(group.is_simple for group in context.model.groups):
        return say("remedy.linearity_again"), ()
    if aspect == "variance" and not _takes_robust_errors(context):
        return say("remedy.variance_selected"), ()
    if aspect == "variance":
        # HC3 divides by 1 − h, and the other columns of a table may hold a row with h = 1.
        may_divide_by_zero = len(diagnosis.decisive) or isinstance(options, ColumnsOptions)
        return say("remedy.variance"), ("se: hc1" if may_divide_by_zero else "se: hc3",)
    if aspect == "overdispersion":
        lines = ("family: negative_binomial", *["se: hc1"] * _takes_robust_errors(context))
        return say("remedy.overdispersion"), lines if _sets_its_own_model(options) else ()
    if aspect == "parallel_lines":
        is_alone = isinstance(options, RegressionOptions) and not options.hypotheses
        return say("remedy.parallel_lines"), ("family: multinomial",) * is_alone
    if aspect == "independence":
        return say("remedy.independence"), (f"hide: {flow([*options.hide, 'independence'])}",)
    if aspect == "intercept":
        return say("remedy.intercept"), ("intercept: true",) if _sets_its_own_model(options) else ()
    if aspect != "normality":
        return say(f"remedy.{aspect}"), ()
    if not diagnosis.could_take_logarithm:
        return say("remedy.extremes"), ()
    has_one_response = isinstance(options, RegressionOptions | HierarchicalOptions | ModerationOptions)
    return say("remedy.logarithm"), (f"y: {flow(f'ln({context.design.response.name})')}",) * has_one_response


def with_cluster(context: ModelContext, name: str) -> tuple[str, ...]:
    return (f"cluster: {flow(name)}",) if _sets_its_own_model(context.options) else ()


def with_lower_orders(context: ModelContext, missing: Sequence[str]) -> tuple[str, ...]:
    options = context.options
    if not isinstance(options, RegressionOptions):
        return ()
    if not context.model.selection:
        return () if options.predict or options.solve else (f"x: {flow([*options.x, *missing])}",)
    return (f"keep: {flow([*options.keep, *missing])}",) if set(missing) <= set(options.x) else ()


def as_logistic(context: ModelContext) -> tuple[str, ...]:
    """No line where the analysis could not take it: with effects, or columns that differ."""
    options = context.options
    if not isinstance(options, FamilyOptions):
        return ()
    columns = options.models if isinstance(options, ColumnsOptions) else ()
    is_shared = all(not isinstance(column, str) and not column.y and not column.family for column in columns)
    is_transformed = any(
        getattr(own, key, None) for own in (options, *columns) for key in ("absorb", "instruments")
    )
    return ("family: logistic",) if is_shared and not is_transformed else ()
