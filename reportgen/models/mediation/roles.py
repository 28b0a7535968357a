"""The part that each variable plays in a mediation, and the variables that cannot play it."""

from dataclasses import dataclass
from itertools import combinations

from reportgen.design.matrix import code_factor, is_constant, is_two_valued
from reportgen.design.sample import Sample
from reportgen.design.scope import Scope, Term
from reportgen.design.structure import is_product
from reportgen.errors import refuse
from reportgen.models.study import Study
from reportgen.spec.analyses import MediationOptions
from reportgen.terms.tree import ColumnName, Expression, Spline, column_names, unnamed

MAX_LEVELS = 9

_WHY_NUMERIC = "间接效应是两段线性回归系数的乘积，只适用于定量的中介变量和因变量。"


@dataclass(frozen=True)
class Roles:
    predictor: Term
    mediators: tuple[Term, ...]
    outcome: Term
    moderator: Term | None
    controls: tuple[Term, ...]

    @property
    def main(self) -> list[Term]:
        return [self.predictor, *self.mediators, self.outcome, *filter(None, [self.moderator])]


def atom_of(scope: Scope, term: Term) -> Expression:
    """As findings know the variable."""
    return unnamed(term.expression) if scope.factor(term.expression) else term.expression


def read_roles(study: Study, options: MediationOptions) -> Roles:
    moderators = [options.moderator] if options.moderator else []
    outcome, predictor, *rest = study.terms(
        [options.y, options.x, *options.mediators, *moderators, *options.control]
    )
    count = len(options.mediators)
    roles = Roles(
        predictor,
        tuple(rest[:count]),
        outcome,
        rest[count] if moderators else None,
        tuple(rest[count + len(moderators) :]),
    )
    for term in roles.main:
        if is_product(term.expression) or isinstance(term.expression, Spline):
            hint = "请写单个变量；调节作用用 moderator 和 moderates 来写。"
            raise refuse(f"“{term.name}”不是单个变量，不能作路径的一端。", hint, quote=term.name)
    for first, second in combinations([*roles.main, *roles.controls], 2):
        if first in roles.main and {*column_names(first.expression)} == {*column_names(second.expression)}:
            hint = "自变量、中介变量、因变量、调节变量和控制变量须各不相同。"
            raise refuse(f"“{second.name}”在模型中出现了不止一次。", hint, quote=second.name)
    return roles


def check_values(roles: Roles, sample: Sample) -> None:
    responses = dict.fromkeys(roles.mediators, "中介变量") | {roles.outcome: "因变量"}
    for term in roles.main:
        body = unnamed(term.expression)
        is_factor = isinstance(body, ColumnName) and sample.scope.factor(body) is not None
        levels = len(code_factor(sample, column_names(body)[0]).present) if is_factor else 0
        if levels == 1 or (not is_factor and is_constant(sample.values(term))):
            message = f"“{term.name}”在用于分析的{sample.size}行中取值都相同。"
            raise refuse(message, "请检查是否选错了列，或筛选条件是否过严。", quote=term.name)
        if term in responses and (is_factor or is_two_valued(sample.values(term))):
            hint = (
                "若它是可以按等级计分的变量，请在 variables 中写 type: numeric"
                "（文字等级还要用 levels 写明顺序）；否则请对它单独作 logistic 回归。"
                if levels > 2
                else "请改用它的连续得分，或对它单独作 logistic 回归（family: logistic）。"
            )
            message = f"{responses[term]}“{term.name}”是分类变量（{max(levels, 2)}类）。{_WHY_NUMERIC}"
            raise refuse(message, hint, quote=term.name)
        if levels > MAX_LEVELS:
            message = f"“{term.name}”有{levels}个水平，中介分析的自变量和调节变量至多{MAX_LEVELS}个。"
            raise refuse(message, "请合并水平。", quote=term.name)
