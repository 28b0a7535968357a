"""Which mediation models, and which hypotheses about them, can be honoured."""

from collections.abc import Iterator

from reportgen.spec.analyses import MediationOptions, PathHypothesisOptions
from reportgen.spec.breach import Breach

MAX_SERIAL = 3
_FORMS = (
    "路径的假设写 term，如 {id: H1, term: 自变量, sign: positive}；"
    "中介效应的假设写 through，如 {id: H2, through: 中介变量}。"
)


def check_mediation(options: MediationOptions) -> Iterator[Breach]:
    count = len(options.mediators)
    if options.focus:
        yield Breach(("focus",), "中介分析的正文总是讨论各条路径，focus 不起作用。", "请删去 focus。")
    if len(options.cluster) > 1:
        yield Breach(("cluster",), "Bootstrap 只能按一个变量整群抽样。", "请只保留一个，通常是较高的那一层。")
    if options.serial and not 2 <= count <= MAX_SERIAL:
        message = f"链式中介须有2～{MAX_SERIAL}个中介变量，这里有{count}个。"
        yield Breach(("serial",), message, "请按先后顺序写出 mediators，或删去 serial 作并行中介。")
    if options.serial and options.moderator:
        yield Breach(
            ("moderator",), "链式中介不能再加调节变量。", "请删去 serial 或 moderator，或分成两个分析。"
        )
    elif options.moderator and not options.moderates:
        hint = "请写上 moderates，如 moderates: [a]。a 是前半段，b 是后半段，direct 是直接路径，可以写几个。"
        yield Breach(("moderator",), "没有写明调节变量调节哪条路径。", hint)
    for key in sorted({"moderates", "center"} & options.model_fields_set) if not options.moderator else ():
        yield Breach((key,), f"没有调节变量，{key} 不起作用。", f"请写上 moderator，或删去 {key}。")
    for index, hypothesis in enumerate(options.hypotheses):
        for message, hint in _hypothesis(hypothesis, options):
            yield Breach(("hypotheses", index), f"假设{hypothesis.id}{message}", hint)


def _hypothesis(hypothesis: PathHypothesisOptions, options: MediationOptions) -> Iterator[tuple[str, str]]:
    if bool(hypothesis.term) == bool(hypothesis.through):
        yield "须写 term 或 through，且只写一个。", _FORMS
        return
    for key in ("y", "direct") if hypothesis.through else ("moderated",):
        if getattr(hypothesis, key):
            yield f"的 {key} 只能与 {'term' if hypothesis.through else 'through'} 一起使用。", _FORMS
    if hypothesis.moderated and not {"a", "b"} & set(options.moderates):
        hint = "请写上 moderator，并在 moderates 中写 a 或 b；或删去 moderated。"
        yield "说间接效应受到调节，但模型的前后两段都没有调节变量。", hint
