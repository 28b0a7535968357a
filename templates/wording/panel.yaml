# 面板数据：滞后项、日期、样本的规模和模型的设定。

term.lag: 滞后{{ count }}期的{{ name }}
term.lag_en: "{{ name }} (lag {{ count }})"
term.lag.short: 滞后{{ count }}期项
term.lag.periods: 滞后{{ count }}期
term.lags: "{{ periods }}的{{ name }}"
term.lead: 未来{{ count }}期的{{ name }}
term.lead_en: "{{ name }} (lead {{ count }})"
term.diff: Δ{{ name }}
term.diff_en: Δ{{ name }}
term.diff_over: Δ{{ name }}（{{ count }}期）
term.diff_over_en: Δ{{ name }} ({{ count }} periods)
term.year: "{{ name }}的年份"
term.year_en: year of {{ name }}
term.quarter: "{{ name }}的季度"
term.quarter_en: quarter of {{ name }}
term.month: "{{ name }}的月份"
term.month_en: month of {{ name }}
term.day: "{{ year }}年{{ month }}月{{ day }}日"
term.indicator: "*I*({{ condition }})"
term.with_square: "{{ name }}及其平方项"
coding.lag: "{{ definition }}，滞后{{ count }}期"
coding.lead: "{{ definition }}，取其后第{{ count }}期的值"
coding.diff: "{{ definition }}，取本期与{{ count }}期前之差"
coding.indicator: "{{ condition }}时取1，否则取0"
coding.log_of: "{{ name }}的自然对数"
preparation.indicator: 在{{ condition }}时取1，否则取0。
preparation.indicator.levels: 以{{ condition }}为“{{ level }}”，其余为“{{ other }}”。
preparation.indicator.means: 指{{ condition }}。
preparation.computed: 为{{ what }}。
preparation.winsorized.also: 为减轻极端值的影响，部分分析将{{ name }}在{{ lower }}%和{{ upper }}%分位数处作缩尾处理。
preparation.winsorized: 为减轻极端值的影响，将{{ names }}在{{ lower }}%和{{ upper }}%分位数处作缩尾处理。
shift.lag: 滞后项
shift.lead: 超前项
shift.diff: 差分项
methods.shifts: "{{ kinds }}按个体生成，所需时期没有观测的记为缺失。"

panel.time: 时期
panel.units: "{{ n }}{{ measure }}{{ units }}"
panel.period: "{{ period }}"
panel.years: "{{ first }}～{{ last }}"
panel.span: "{{ first }}至{{ last }}"
panel.balanced: 平衡面板
panel.unbalanced: 非平衡面板
cases.panel: 样本为{{ units }}{{ span }}共{{ periods }}期的{{ panel }}，含{{ n }}{{ counter }}{{ subjects }}
cases.used.units: 最终得到{{ units }}的{{ n }}{{ counter }}{{ subjects }}
cases.panel.source: 原始数据有{{ n }}{{ counter }}{{ subjects }}
cases.panel.filtered: 构成{{ units }}{{ span }}共{{ periods }}期的{{ panel }}
cases.panel.failed: 剔除不满足{{ condition }}的{{ count }}{{ counter }}
cases.panel.undecided: 和{{ variables }}缺失的{{ count }}{{ counter }}后，余下{{ n }}{{ counter }}

specification.controls_term: "*γ*′Controls"
specification.legend: 式中，{{ clauses }}；*ε*为随机误差项。
specification.legend.rest: 式中，{{ clauses }}；其余符号的含义同前。
specification.legend.same: 式中符号的含义同前。
specification.case: "*i*表示{{ subjects }}"
specification.indices: 下标*i*和*t*分别表示{{ units }}和{{ period }}
specification.meaning: "{{ symbol }}为{{ name }}"
specification.controls: Controls为一组控制变量，*γ*为其系数
specification.effect: "{{ symbol }}为{{ name }}固定效应"
specification.index: 下标{{ letter }}表示{{ name }}

magnitude.sd: 从经济意义看，{{ predictor }}每提高一个标准差（{{ where }}{{ sd }}），{{ clauses }}。
magnitude.treatment: 这一变化{{ share }}。
magnitude.marginal.falls: "{{ predictor }}的平均边际效应为{{ value }}，上述变化相当于{{ event }}的概率平均降低约{{ points }}个百分点。"
magnitude.marginal.rises: "{{ predictor }}的平均边际效应为{{ value }}，上述变化相当于{{ event }}的概率平均提高约{{ points }}个百分点。"
magnitude.in_sample: 回归样本中为
magnitude.of_mean: 相当于其在回归样本中均值的{{ percent }}%
magnitude.of_sd: 相当于其标准差的{{ percent }}%

robustness.baseline: 基准回归（{{ where }}系数为{{ b }}）
robustness.at: 第{{ column }}列，
robustness.verdict.positive: 为正且{{ significant }}
robustness.verdict.negative: 为负且{{ significant }}
robustness.verdict.insignificant: "{{ insignificant }}"
robustness.lead.all: 与{{ baseline }}一致，{{ predictor }}的系数{{ everywhere }}{{ verdict }}。
robustness.every: 在各列均
robustness.others: 在其余各列均
robustness.one: 仍
robustness.lead.some: "{{ predictor }}的系数在第{{ agreeing }}列与{{ baseline }}一样{{ verdict }}，在其他设定下则有所不同。"
robustness.lead.weaker: "{{ predictor }}的系数在各列均与{{ baseline }}同号，但在部分设定下{{ insignificant }}。"
robustness.lead.none: "{{ predictor }}的系数在{{ baseline }}中{{ verdict }}，{{ departures }}。"
robustness.departure: 在第{{ columns }}列{{ verdict }}
robustness.columns: 具体而言，{{ clauses }}。
robustness.value: 系数为{{ b }}
robustness.other_scale: （尺度不同，大小与基准估计不可直接比较）
robustness.marginal_effect: （平均边际效应为{{ value }}）
robustness.unchanged: 系数不变
robustness.same: 仍{{ significant }}
robustness.close: 与基准估计接近
robustness.larger: 绝对值比基准估计大{{ percent }}%
robustness.smaller: 绝对值比基准估计小{{ percent }}%
robustness.smaller.positive: 比基准估计小{{ percent }}%
robustness.larger.positive: 比基准估计大{{ percent }}%
robustness.now.insignificant: "{{ insignificant }}"
robustness.now.marginal: 只达到{{ level }}%的水平
robustness.now.positive: 转而为正且{{ significant }}
robustness.now.negative: 转而为负且{{ significant }}
robustness.closing.all: 可见基准回归的结论在这些设定下是稳健的。
robustness.closing.some: 可见基准回归的结论对部分设定较为敏感。
robustness.closing.none: 可见基准回归的结论并不稳健。
robustness.counted: 所考察的{{ count }}种
robustness.counted.settings: 采用其中{{ count }}种设定
robustness.using: 采用{{ title }}
robustness.using.quoted: 采用“{{ title }}”的设定
finding.robustness.all: 在{{ agreeing }}稳健性检验中，{{ predictor }}的系数{{ all }}{{ verdict }}，与基准回归一致。
finding.robustness.some: 稳健性检验中，{{ predictor }}的系数在{{ agreeing }}时仍{{ verdict }}，但{{ departures }}。
finding.robustness.departure: 在{{ settings }}时{{ verdict }}
finding.robustness.none: 稳健性检验中，{{ departing }}时，{{ predictor }}的系数{{ all }}未能重现基准回归的结果。
variant.effects.terms: 加入{{ effects }}固定效应
variant.effects.left_out: 去掉{{ others }}固定效应
variant.effects.replaced: 以{{ effects }}固定效应替换{{ others }}固定效应
variant.family: 改用{{ kind }}
variant.instruments: 改用工具变量估计
variant.weights: 以{{ name }}加权

finding.by_group: "{{ lead }}{{ predictor }}的系数{{ clauses }}。"
finding.by_group.positive: 在{{ groups }}中{{ all }}为正且{{ significant }}
finding.by_group.negative: 在{{ groups }}中{{ all }}为负且{{ significant }}
finding.by_group.insignificant: 在{{ groups }}中{{ all }}{{ insignificant }}
finding.by_group.starred: 在{{ groups }}中{{ all }}只达到{{ level }}%的水平
finding.by_group.differ: 组间差异{{ significant }}
finding.by_group.marginal: 组间差异只达到{{ level }}%的水平
finding.by_group.alike: 组间差异{{ insignificant }}
finding.by_group.yet_alike: 但组间差异{{ insignificant }}
columns.with_effects: ，并控制{{ effects }}固定效应
estimate.significant: "{{ b }}，{{ significant }}"
estimate.marginal: "{{ b }}，只达到{{ level }}%的水平"
estimate.insignificant: "{{ b }}，{{ insignificant }}"
by_group.lead: 第{{ columns }}列按{{ basis }}分组，
by_group.lead.unnamed: 第{{ columns }}列中，
by_group.other: "{{ column }}中，{{ predictor }}的系数为{{ estimate }}。"
by_group.sentences: "{{ lead }}{{ predictor }}的系数{{ estimates }}。{{ difference }}。"
by_group.one: 在{{ group }}中为{{ estimate }}
by_group.together: 在{{ groups }}中{{ each }}{{ values }}，均在{{ level }}%的水平上{{ significant }}为{{ sign }}
by_group.together.at_least: 在{{ groups }}中{{ each }}{{ values }}，均至少在{{ level }}%的水平上{{ significant }}为{{ sign }}
by_group.together.marginal: 在{{ groups }}中{{ each }}{{ values }}，均仅在{{ level }}%的水平上{{ significant }}
by_group.together.insignificant: 在{{ groups }}中{{ each }}{{ values }}，均{{ insignificant }}
by_group.test.stronger: 组间系数差异{{ significant }}（{{ p }}），这一{{ sign }}向关联在{{ group }}中更强
by_group.test.differ: 组间系数差异{{ significant }}（{{ p }}）
by_group.test.marginal: 组间系数差异仅在{{ level }}%的水平上{{ significant }}（{{ p }}），存在异质性的证据较弱
by_group.test.alike: 组间系数差异{{ insignificant }}（{{ p }}）
by_group.test.yet_alike: 但组间系数差异{{ insignificant }}（{{ p }}），尚不能认为各组的系数不同
finding.by_group.lead: 按{{ basis }}分组时，
finding.by_group.none: 分组回归未发现{{ predictor }}与{{ response }}的关联因{{ bases }}而不同。
finding.differences.stronger.treatment: "{{ sign }}向的政策效应在{{ group }}中更强。"
finding.by_group.none.between.treatment: 分组回归未发现政策效应在{{ pairs }}存在差异。
finding.by_group.none.treatment: 分组回归未发现政策效应因{{ bases }}而不同。
finding.by_group.none.between: 分组回归未发现{{ predictor }}与{{ response }}的关联在{{ pairs }}存在差异。
finding.by_group.between: "{{ groups }}之间"
fullest.finding.significant.adjusted: "{{ clauses }}。"
fullest.finding.insignificant.all: 未发现{{ predictors }}与{{ response }}存在关联。
finding.fullest: "{{ column }}中，{{ findings }}"
term.its_square: "{{ name }}的平方"
cases.panel.fewer: 由于{{ causes }}，各表的观测值不尽相同，以表中所列为准。
cases.used.main: 主要回归使用{{ units }}的{{ n }}{{ counter }}{{ subjects }}
cases.used.main.rows: 主要回归使用{{ n }}{{ counter }}{{ subjects }}
cases.after: "{{ losses }}后"
cases.used.main.unbalanced: （剔除后为非平衡面板）
cases.cause.missing: 个别变量有缺失
cases.cause.shifted: 使用{{ kinds }}
cases.cause.subsample: 限定样本范围
cases.cause.singletons: 剔除单例观测
role.moderator: 调节变量
robustness.closing.null: 可见在这些设定下同样未发现二者存在关联。
robustness.closing.null.unsteady: 可见在这些设定下同样未发现二者存在关联，而且系数的符号随设定而变。
variant.controls_lagged: 将控制变量滞后{{ count }}期
variant.lagged: 将{{ terms }}滞后{{ count }}期
variant.differenced: 对各变量取一阶差分
variant.without: 剔除{{ condition }}的样本
variant.titled.only: "{{ title }}（保留{{ condition }}的样本）"
variant.titled: "{{ title }}（{{ condition }}）"
note.stars_together: "{{ legend }}。"
specification.centred: 交互项中的变量均已中心化
specification.centred.some: 交互项中的{{ names }}已中心化
specification.key: "{{ coefficients }}为本文关注的系数"
parabola.coefficients: "{{ predictor }}的一次项系数为{{ linear }}；二次项系数为{{ square }}。"
parabola.straight: 尚不能认为{{ predictor }}与{{ response }}之间存在非线性关系。
parabola.peak: "{{ within }}，曲线两端的斜率先正后负且均{{ significant }}，{{ predictor }}与{{ response }}呈倒U形关系，转折点约为{{ turns }}。"
parabola.trough: "{{ within }}，曲线两端的斜率先负后正且均{{ significant }}，{{ predictor }}与{{ response }}呈U形关系，转折点约为{{ turns }}。"
finding.parabola.peak: "{{ predictor }}与{{ response }}呈倒U形关系，转折点约为{{ turns }}。"
finding.parabola.trough: "{{ predictor }}与{{ response }}呈U形关系，转折点约为{{ turns }}。"
key_product.significant: 交互项{{ term }}的系数为{{ estimate }}，表明{{ predictor }}与{{ response }}的关系随{{ moderator }}而不同。
key_product.directed: 交互项{{ term }}的系数为{{ estimate }}，表明{{ pattern }}
key_product.ends.alike: "{{ moderator }}低于和高于均值1个标准差时，{{ predictor }}的边际效应分别为{{ values }}，均{{ first }}。"
key_product.ends: "{{ moderator }}低于和高于均值1个标准差时，{{ predictor }}的边际效应分别为{{ values }}，前者{{ first }}，后者{{ second }}。"
key_product.slope: "{{ b }}（标准误{{ se }}）"
stars.insignificant: "{{ insignificant }}"
stars.marginal: 仅在{{ level }}%的水平上{{ significant }}
stars.significant: 在{{ level }}%的水平上{{ significant }}
key_product.rising: "{{ moderator }}越高，{{ predictor }}的边际效应越高。"
key_product.falling: "{{ moderator }}越高，{{ predictor }}的边际效应越低。"
key_product.marginal: 交互项{{ term }}的系数为{{ estimate }}，{{ moderator }}具有调节作用的证据较弱。
key_product.insignificant: 交互项{{ term }}的系数为{{ estimate }}，未发现{{ moderator }}的调节作用。
finding.key_product.marginal: "{{ moderator }}对{{ predictor }}与{{ response }}关系的调节作用仅在{{ level }}%的水平上{{ significant }}，证据较弱。"
finding.key_product.course: "{{ moderator }}对{{ predictor }}与{{ response }}的关系有调节作用：{{ course }}"
finding.key_product.insignificant: 未发现{{ moderator }}对{{ predictor }}与{{ response }}的关系有调节作用。
cases.dropped.shifted: 剔除缺少{{ kinds }}的{{ count }}{{ counter }}{{ subjects }}
effect.key: "{{ predictor }}的系数为{{ estimate }}。"
finding.key.none: "{{ clause }}。"
finding.key.marginal: "{{ predictor }}的系数为{{ sign }}，但仅在{{ level }}%的水平上{{ significant }}，证据较弱。"
columns.across.marginal: 在第{{ columns }}列仅在{{ level }}%的水平上{{ significant }}
columns.listed.unstarred: 第{{ columns }}列{{ insignificant }}
columns.listed.marginal: 第{{ columns }}列仅在{{ level }}%的水平上{{ significant }}
columns.listed.negative: 第{{ columns }}列{{ at_least }}在{{ level }}%的水平上{{ significant }}为负
columns.listed.positive: 第{{ columns }}列{{ at_least }}在{{ level }}%的水平上{{ significant }}为正
columns.throughout.unstarred: 均{{ insignificant }}
columns.across.unstarred: 在第{{ columns }}列{{ insignificant }}
columns.throughout.marginal: 均仅在{{ level }}%的水平上{{ significant }}
summary.logged: "{{ name }}（对数值）"
year.before: "{{ year }}年之前"
year.until: "{{ year }}年及以前"
year.after: "{{ year }}年之后"
year.since: "{{ year }}年及以后"
year.is: "{{ year }}年"
year.is_not: "{{ year }}年以外"
variant.logged: 对{{ terms }}取对数
variant.squared: 加入{{ terms }}的平方项
outcomes.all: 各列的核心解释变量均为{{ predictor }}。{{ clauses }}。
outcomes.column: 第{{ number }}列以{{ response }}为被解释变量，系数为{{ estimate }}{{ size }}
outcomes.size.numeric: ，即{{ step }}，{{ change }}
outcomes.size.numeric.again: ，相应地{{ change }}
outcomes.size.level: ，即{{ comparison }}
outcomes.size.treatment: ，即相对于对照组，政策实施后处理组的{{ change }}
finding.outcomes: "{{ clauses }}。"
finding.outcomes.mechanism: 机制分析显示，{{ clauses }}。
finding.outcomes.related: 与{{ responses }}呈{{ sign }}相关
finding.outcomes.none: 未发现{{ predictor }}与{{ responses }}存在关联
word.it: 其
robustness.titled: "{{ titles }}等"
robustness.titled.one: "{{ titles }}的"
year.span: "{{ span }}年"
specification.logged_response: "{{ symbol }}为{{ name }}，其对数为被解释变量"
