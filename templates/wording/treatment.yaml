# 双重差分、事件研究与安慰剂检验。

methods.treatment: 政策效应以双重差分法估计，其前提是若无政策，处理组与对照组的变化趋势相同。
methods.staggered: 各{{ units }}受政策影响的起始时间不同，先受影响的{{ units }}也会充当后来者的对照，因而还需假定政策效应不因批次和实施时长而异。
limit.staggered: 各{{ units }}受政策影响的起始时间不同，若政策效应因批次或实施时长而异，双向固定效应估计可能有偏，甚至符号相反。
treatment.cohorts: 样本中，{{ clauses }}。
treatment.at_once: "{{ units }}自{{ span }}起受政策影响"
treatment.staggered: "{{ units }}于{{ span }}分{{ count }}批开始受政策影响"
treatment.throughout: "{{ units }}自进入样本起即受影响"
treatment.untreated: "{{ units }}始终未受影响"
treatment.no_untreated: 没有始终未受影响的{{ name }}
effect.treatment: 双重差分估计值，即{{ predictor }}的系数，为{{ b }}（{{ p }}），表明相对于对照组，政策实施后处理组的{{ change }}
example.effect.treatment: 双重差分估计值为{{ b }}，即相对于对照组，政策实施后处理组的{{ change }}
treatment.policy: 政策
treatment.term: 双重差分项
finding.treatment: 相对于对照组，{{ policy }}实施后处理组的{{ change }}
finding.treatment_positive: 相对于对照组，{{ policy }}实施后处理组的{{ response }}上升
finding.treatment_negative: 相对于对照组，{{ policy }}实施后处理组的{{ response }}下降
finding.treatment_none: 未发现{{ policy }}实施后处理组的{{ response }}相对于对照组有所变化
treatment.coefficient: "*β*{{ number | sub }}即双重差分估计量"
treatment.is_estimate: "{{ predictor }}的系数即双重差分估计值。"

title.event_study: 事件研究
heading.event_study: 平行趋势与动态效应
term.event.treated: 政策实施
term.event.before: 实施前{{ count }}期
term.event.before.pooled: 实施前{{ count }}期及更早
term.event.start: 实施当期
term.event.start.pooled: 实施当期及以后
term.event.after: 实施后{{ count }}期
term.event.after.pooled: 实施后{{ count }}期及以后
event.specification: 为检验平行趋势假定并考察政策效应随时间的变化，采用事件研究法估计{{ equation }}。
event.sum: Σ_{*k*}_{≠−1}*θ*_{*k*}*D*_{*kit*}
event.legend: "*D*_{*kit*}在处理组距政策实施*k*期时取1、否则取0（*k*从{{ low }}到{{ high }}），其系数*θ*_{*k*}衡量第*k*期两组之差相对于基期的变化"
event.legend.brief: 式中，{{ dummies }}；其余设定与前文的双重差分模型相同。
event.base: 以实施前1期为基期。
event.base.pooled: 以实施前1期为基期，窗口之外的各期并入两端。
event.late: 其中{{ units }}在样本期结束后才实施政策，计入对照组。
event.results: 估计结果见{{ table }}和{{ figure }}。
event.evidence: "*F*={{ f }}，{{ p }}"
event.range: "{{ first }}至{{ last }}"
event.pre_trend.passed.several: 政策实施前各期系数的联合检验{{ insignificant }}（{{ evidence }}），未拒绝平行趋势假定。
event.pre_trend.passed.one: "{{ periods }}的系数{{ insignificant }}（{{ evidence }}），未拒绝平行趋势假定。"
event.pre_trend.failed.several: 政策实施前各期系数的联合检验{{ significant }}（{{ evidence }}），平行趋势假定被拒绝。
event.pre_trend.failed.one: "{{ periods }}的系数{{ significant }}（{{ evidence }}），平行趋势假定被拒绝。"
event.pre_trend.lone: 不过，{{ periods }}的系数为{{ values }}，单独检验时{{ significant }}，平行趋势的证据因而有限。
event.pre_trend.starred: 单独看，{{ periods }}的系数仅在{{ level }}%的水平上{{ significant }}。
event.pre_trend.none: 政策实施前只有基期的观测，平行趋势假定无法检验。
event.pre_trend.untested: 在所用的标准误下，政策实施前各期的系数无法作联合检验。
event.later: "{{ clauses }}。"
event.all: 实施当期及此后各期
event.rest: 实施后其余各期
event.later.positive: "{{ periods }}的系数{{ all }}为正且{{ significant }}"
event.later.negative: "{{ periods }}的系数{{ all }}为负且{{ significant }}"
event.later.insignificant: "{{ periods }}的系数{{ all }}{{ insignificant }}"
event.course: "{{ first }}为{{ start }}，{{ last }}为{{ end }}"
event.pooled.significant: 将实施后各期合并，双重差分估计值为{{ b }}，{{ significant }}，即相对于对照组，处理组的{{ change }}。
event.pooled.marginal: 将实施后各期合并，双重差分估计值为{{ b }}，只达到{{ level }}%的水平。
event.pooled.insignificant: 将实施后各期合并，双重差分估计值为{{ b }}，{{ insignificant }}。
event.pooled.repeated: 第（1）列为前文的双重差分估计，以便对照。
event.despite_trend: 由于两组在实施前的走势已有差异，上述估计不宜解释为政策效应。
event.staggered: 由于政策分批实施，各期的系数只有在不同批次的效应路径相同时，才能解释为该期的平均效应。
finding.pre_trend.passed: 未发现处理组与对照组在政策实施前的趋势存在差异。
finding.pre_trend.lone: 政策实施前各期的系数在联合检验中{{ insignificant }}，但{{ periods }}的系数{{ significant }}。
finding.pre_trend.failed: 处理组与对照组在政策实施前的趋势已有差异。
finding.event.significant: 相对于对照组，政策实施后处理组的{{ change }}。
finding.event.marginal: 政策实施后处理组的{{ response }}相对于对照组的变化只达到{{ level }}%的水平。
finding.event.insignificant: 未发现政策实施后处理组的{{ response }}相对于对照组有变化。
methods.pre_trend: 平行趋势以政策实施前各期系数的联合*F*检验判断。
review.code.pre_trend: 平行趋势检验未通过
caution.pre_trend: 政策实施前各期系数的联合检验{{ significant }}（{{ evidence }}），平行趋势假定被拒绝。
remedy.pre_trend: 请核对start，考虑政策是否被提前预期；可改用更可比的对照组，或在absorb中加入地区、行业与时期的交叉。
limit.pre_trend: 平行趋势检验未通过，双重差分估计可能混有两组原有的趋势差异。
limit.pre_trend.untested: 平行趋势假定未能得到检验。
table.event_study: "{{ response }}的事件研究估计结果"
table.event_study_en: Event-study estimates for {{ response }}
column.pooled_effect: 平均效应
column.dynamic_effect: 动态效应
note.event_base: 第（2）列以实施前1期为基期。
figure.event_study: 政策实施前后各期的估计系数
figure.event_study_en: Coefficients by period since the start of the policy
axis.event_time: 距政策实施的期数
axis.event_coefficient: 估计系数
note.event_figure: 被解释变量为{{ response }}；竖线为{{ confidence }}%置信区间，空心点为基期。

methods.placebo: 安慰剂检验采用{{ count }}次随机置换（随机数种子为{{ seed }}），计算{{ P }}值时把实际估计值也计为一次。
placebo.lead: 为考察上述估计是否出于偶然，进行安慰剂检验：随机抽取同样数量的{{ units }}作为虚假的处理组，重新估计平均效应，重复{{ count }}次（{{ figure }}）。
placebo.lead.staggered: 为考察上述估计是否出于偶然，进行安慰剂检验：在各{{ units }}之间随机置换是否实施政策及实施的时间，重新估计平均效应，重复{{ count }}次（{{ figure }}）。
placebo.draws: 虚假估计值的均值为{{ mean }}，标准差为{{ sd }}，其中{{ extreme }}次的绝对值达到或超过实际估计值的绝对值（{{ p }}），
placebo.draws.none: 虚假估计值的均值为{{ mean }}，标准差为{{ sd }}，其绝对值均小于实际估计值的绝对值（{{ p }}），
placebo.passed: 可见实际的估计值难以用随机分组来解释。
placebo.failed: 因而不能排除实际的估计值出于偶然。
finding.placebo.passed: 安慰剂检验显示，双重差分估计值难以用随机分组来解释。
finding.placebo.null: 双重差分估计值落在随机分组所得估计值的常见范围之内。
finding.placebo.failed: 但安慰剂检验不能排除双重差分估计值出于偶然。
figure.placebo: 安慰剂检验中虚假估计值的分布
figure.placebo_en: Distribution of the placebo estimates
axis.placebo: 虚假估计值
axis.placebo_count: 次数
note.placebo: 竖直的实线为实际估计值，虚线为0。
placebo.null: 实际估计值落在虚假估计值的常见范围之内，同样未提示政策效应。
coding.treated: 该{{ units }}实施政策的当期及以后取1，否则取0
preparation.treated: 在各{{ units }}实施政策的当期及以后取1，否则取0。
event.onwards: 自实施后{{ count }}期起，各期
