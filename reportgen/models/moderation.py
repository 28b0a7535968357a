"""Whether one variable's association with the response depends on another."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace

from reportgen.design.scope import Term
from reportgen.errors import refuse
from reportgen.models.appraisal import Appraisal, appraise, tabulate
from reportgen.models.findings.contrasts import Contrasts
from reportgen.models.findings.records import condition_value, level_name
from reportgen.models.findings.regions import Region, johnson_neyman
from reportgen.models.findings.values import Finding, Interaction
from reportgen.models.model import Change, enter_nested
from reportgen.models.model_record import change_record, model_record
from reportgen.models.prepare import prepare
from reportgen.models.questions import read_questions
from reportgen.models.records import Record, estimate_record
from reportgen.models.study import Study, shown_parts
from reportgen.spec.analyses import ModerationOptions
from reportgen.terms.tree import Binary, Call, Expression, column_names, multiplicands, unnamed


@dataclass(frozen=True, eq=False)
class Moderation:
    options: ModerationOptions
    shown: frozenset[str]
    controls: tuple[Term, ...]
    centred: tuple[Expression, ...]
    additive: Appraisal  # without the product
    full: Appraisal
    change: Change
    finding: Finding
    interaction: Interaction
    regions: tuple[Region, ...]


def compute_moderation(options: ModerationOptions, study: Study) -> Moderation:
    response, focal, moderator, *controls = study.terms(
        [options.y, options.x, options.moderator, *options.control]
    )
    _check_roles(focal, moderator, controls)
    pair = (focal, moderator)
    is_factor = study.scope.factor
    atoms = [unnamed(term.expression) if is_factor(term.expression) else term.expression for term in pair]
    centred = tuple(atom for atom in atoms if options.center and not is_factor(atom))
    main = [
        Term(term.name, Call("center", atom) if atom in centred else atom)
        for term, atom in zip(pair, atoms, strict=True)
    ]
    product = Term(f"{focal.name} * {moderator.name}", Binary("*", main[0].expression, main[1].expression))
    terms = [*controls, *main, product]
    setup = replace(prepare(study, options, response, terms), whole=tuple(atoms))
    questions = read_questions(study, options, [setup.design])
    questions = replace(questions, focus=list(dict.fromkeys([*atoms, *questions.focus])))
    additive, full = enter_nested(setup, [len(terms) - 1, len(terms)])
    if lost := [term for term in (*main, product) if term not in full.terms]:
        hint = "常见的原因是某个变量取值不变、某种水平组合没有记录，或它与控制变量完全相关。"
        raise refuse(f"“{lost[0].name}”与其他各项线性相关，调节效应无法估计。", hint, quote="moderator")
    appraisal = appraise(full, questions)
    finding = appraisal.findings[0]
    interaction = next((part for part in finding.interactions if product in part.claim.terms), None)
    if interaction is None or finding.group.degree(atoms[0]) > 1 or finding.group.degree(atoms[1]) > 1:
        message = "数据表明，有的控制变量是由自变量或调节变量算出的。"
        raise refuse(message, "含平方项等的模型请写成普通的回归分析。", quote="control")
    return Moderation(
        options,
        shown_parts(study.style, options),
        tuple(controls),
        centred,
        tabulate(additive, questions.focus),
        appraisal,
        full.change_from(additive),
        finding,
        interaction,
        johnson_neyman(Contrasts(full, finding.group), interaction),
    )


def _check_roles(focal: Term, moderator: Term, controls: Sequence[Term]) -> None:
    for term, partner in ((focal, moderator), (moderator, focal)):
        own = column_names(term.expression)
        if len(multiplicands(term.expression)) > 1 and len(own) > 1:
            raise refuse(f"“{term.name}”已是乘积项。", "更高阶的交互请写成普通的回归分析。", quote=term.name)
        if shared := set(own) & set(column_names(*(other.expression for other in (partner, *controls)))):
            hint = "自变量、调节变量和控制变量须各不相同；含平方项等的模型请写成普通的回归分析。"
            raise refuse(f"“{min(shared)}”出现了不止一次。", hint, quote=term.name)


def moderation_record(result: Moderation) -> Record:
    design = result.full.model.design
    slopes = [
        {
            "at": condition_value(design, effect.at[0]),
            "level": None if effect.level is None else level_name(design, effect.variable, effect.level),
            **estimate_record(effect.estimate),
        }
        for effect in result.interaction.effects
    ]
    return model_record(result.full, result.shown) | {
        "additive": model_record(result.additive),
        "change": change_record(result.change),
        "slopes": slopes,
        "johnson_neyman": [asdict(region) for region in result.regions],
    }
