# 标记：*P* 为斜体，_{a} 为下标，^{2} 为上标；{{ 名称 }} 处填入数值、变量名或图表编号。
# 每句都可以用 {{ P }}、{{ alpha }}、{{ confidence }}，以及 word. 之下的词，如 {{ significant }}。

word.significant: 有统计学意义
word.insignificant: 无统计学意义
word.positive: 正
word.negative: 负
word.above: 高于
word.less.count: 少
word.more.count: 多
word.less.length: 短
word.more.length: 长
word.less: 低
word.more: 高
word.below: 低于
word.higher: 较高
word.lower: 较低
word.all: 均
word.both_are: 都是
word.respectively_are: 分别为
word.at_least: 至少
word.each: 分别
word.geometric_mean: 几何均数
word.after_log: 对数转换后{{ name }}
word.subjects: 观测
word.counter: 个
word.observations: 观测
word.mean: 均数
word.raw_coefficient: "*β*"
word.table: 表
word.table_en: Table
word.figure: 图
word.figure_en: Figure
word.equation: 式
word.equation_en: Equation
word.continued: 续

title.report: 统计分析报告
title.simple: "{{ response }}的一元线性回归分析"
title.multiple: "{{ response }}的多元线性回归分析"
title.linear_probability: "{{ response }}的线性概率模型"
title.describe: 描述性统计
title.correlation: 相关分析
title.partial_correlation: 偏相关分析
title.univariable: "{{ response }}的单因素分析"
title.subsets: "{{ response }}的全子集回归"
title.compare: "{{ response }}的模型比较"
title.hierarchical: "{{ response }}的分层回归分析"
title.moderation: "{{ moderator }}的调节效应分析"
title.columns: "{{ response }}的回归结果"
title.adjustment: "{{ focus }}与{{ response }}关联的逐步调整分析"
endpoints.sentence: "{{ clauses }}。"
endpoints.adjusting: 调整{{ terms }}后，
endpoints.adjusting.own: 调整各自的协变量后，
endpoints.insignificant: "{{ exposure }}与{{ responses }}的关联{{ all }}{{ insignificant }}"
endpoints.each: 各结局
endpoints.together: "{{ group }}的{{ responses }}均{{ than }}{{ others }}"
endpoints.together.binary: "{{ group }}{{ responses }}的可能性均{{ than }}{{ others }}"
logistic.endpoints.event: "{{ event }}"
finding.endpoints.none: 未发现{{ exposure }}与{{ responses }}存在关联
column.endpoint: 结局
note.endpoints.levels: 表中为{{ group }}与{{ others }}相比的结果。
note.endpoints.step: 表中为{{ name }}的估计结果。
note.endpoints.adjusted: "{{ responses }}的模型调整了{{ terms }}。"
title.by: 按{{ grouping }}分组的回归分析
title.repeated: "{{ title }}（{{ number }}）"
title.whole: 全样本
title.topic: "{{ title }}分析"
title.mentioned: 对“{{ title }}”的分析

caption.method: "{{ title }}结果"
caption.compared: "{{ title }}的组间比较"
caption.topic: "{{ title }}的{{ method }}"
caption.results: 回归结果
caption.qualified: "{{ caption }}（{{ qualifier }}）"
caption.qualified.sized: "{{ caption }}（{{ qualifier }}，{{ size }}）"

heading.contents: 目录
heading.materials: 资料与方法
heading.data: 资料
heading.methods: 统计学方法
heading.results: 结果
heading.overview: 描述与相关
heading.description: 描述性统计
heading.correlation: 相关分析
heading.univariable: 单因素分析
heading.selection: 自变量筛选
heading.subsets: 各子集的比较
heading.comparison: 各模型的比较
heading.regression: 回归分析
heading.multivariable: 多因素分析
heading.chosen_model: 所选模型
heading.best_model: "{{ model }}的回归结果"
heading.hierarchical: 分层回归
heading.moderation: 调节效应检验
heading.slopes: 简单斜率分析
heading.diagnostics: 回归诊断
heading.prediction: 预测
heading.worked: 计算过程
heading.worked_estimates: 回归系数的估计
heading.worked_f: 回归方程的*F*检验
heading.worked_t: 回归系数的*t*检验
heading.conclusion: 结论

conclusion.lead: "{{ title }}显示，"
conclusion.lead.null: "{{ title }}"
conclusion.opening: ""
conclusion.opening.focused: ""
conclusion.opening.policy: ""
conclusion.panel: 利用{{ span }}{{ units }}的面板数据，
conclusion.item: ""
conclusion.confirmed: "{{ title }}的结果与主要分析一致。"
conclusion.caution: 需要说明的是，{{ caution }}
conclusion.cautions: 本研究存在一定局限。
conclusion.some_models: 部分分析
conclusion.some_models.regressions: 部分回归模型
conclusion.some_models_of: "{{ response }}的部分模型"
conclusion.models_of: "{{ response }}的模型"
conclusion.like_endpoint: 以{{ event }}为终点事件时，各因素的关联方向及有无统计学意义均与以{{ first }}为终点事件时相同。
conclusion.unadjusted: 未调整其他变量时，
conclusion.within: "{{ analyses }}中，{{ limitations }}"
conclusion.within.some: "{{ analyses }}的{{ limitations }}"

cases.counted: "{{ n }}{{ counter }}{{ subjects }}"
list.cut: "{{ items }}等{{ count }}项"
list.rows: 第{{ rows }}行
list.rows_cut: 第{{ rows }}行等{{ count }}行

unit.slash: "{{ name }}/{{ unit }}"
unit.parentheses: "{{ name }}（{{ unit }}）"
unit.of: "{{ names }}的单位为{{ unit }}"
unit.note: "{{ units }}。"
unit.percentage_points: "{{ amount }}个百分点"
unit.score: 分

group.level: "{{ predictor }}为{{ level }}者"
group.others: "{{ levels }}者"
group.quoted: “{{ level }}”
group.sex: "{{ level }}性"
group.sex.pupil: "{{ level }}生"
group.having: "{{ level }}{{ predictor }}者"
group.trait: "{{ predictor }}者"
group.answering: "{{ predictor }}者"
group.answering.things: "{{ predictor }}的{{ subjects }}"
group.lacking: 非{{ group }}
group.rest: 其他{{ subjects }}
group.unknown: "{{ predictor }}情况{{ level }}者"
group.unknown.things: "{{ predictor }}情况{{ level }}的{{ subjects }}"
group.whether: 是否{{ predictor }}
group.whether_being: 是否为{{ predictor }}
group.whether_having: 有无{{ predictor }}
group.abstaining: "{{ time }}不{{ habit }}者"
group.patients: "{{ predictor }}患者"
group.yet: 未{{ group }}
group.treated: 接受{{ predictor }}
group.born: 在{{ place }}出生者
group.resident: 居住在{{ place }}者
group.degree: "{{ predictor }}{{ level }}者"
group.degree.things: "{{ predictor }}{{ level }}的{{ subjects }}"
group.level.things: "{{ predictor }}为{{ level }}的{{ subjects }}"
group.others.things: "{{ levels }}的{{ subjects }}"
group.having.things: "{{ level }}{{ predictor }}的{{ subjects }}"
group.trait.things: "{{ predictor }}{{ subjects }}"

term.level: "{{ name }}（{{ level }}）"
term.center: "{{ name }}（中心化）"
term.center_en: "{{ name }} (centred)"
term.z: "{{ name }}（标准化）"
term.z_en: "{{ name }} (standardized)"
model.number: 模型{{ number }}
model.named: 模型“{{ name }}”

evidence.f: "*F*={{ f }}，{{ p }}"
evidence.wald: Wald *F*={{ f }}，{{ p }}
evidence.f_with_df: "*F*({{ df1 }}, {{ df2 }})={{ f }}，{{ p }}"
evidence.f_change: Δ*F*({{ df1 }}, {{ df2 }})={{ f }}，{{ p }}
evidence.change: Δ*R*^{2}={{ r2 }}，{{ test }}
evidence.change_untested: Δ*R*^{2}={{ r2 }}

errors.classical: 普通标准误
errors.robust: 稳健标准误（{{ kind }}）
errors.cluster: 按{{ cluster }}聚类的稳健标准误
errors.counted: "{{ errors }}（{{ count }}个聚类）"
errors.by_column: 第{{ columns }}列用{{ errors }}
errors.mostly: "{{ usual }}，仅{{ parts }}"
errors.mixed: 标准误（{{ parts }}）

note.lead: 注：{{ notes }}
note.star: "{{ stars }}{{ P }}<{{ level }}"
note.stars: "{{ legend }}。"
note.density: 记录较多，图中以小方格表示：灰度越深，落在该处的记录越多；孤立的记录也都画出。

column.variable: 变量
column.n: "*n*"
column.p: "{{ P }}"
column.t: "*t*"
column.f: "*F*"
column.df: 自由度
column.statistic: 统计量
column.method: 方法
column.rank: 名次
column.predictors: 自变量
column.response: 因变量
