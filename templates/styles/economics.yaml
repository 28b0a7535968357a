# 经济学期刊
base: medical
headings: chinese
p_symbol: p
stars: [0.10, 0.05, 0.01]
interval: brackets
units: definitions
descriptive_decimals: 4  # 即与 decimals 相同，至多四位
descriptives_table: columns
variable_table: definitions
coefficient_table: stacked
coding_before_model: false
hide: [diagnostics, hypotheses]
wording:
  word.subjects: 观测值
  word.counter: 个
  word.mean: 均值
  word.significant: 显著
  word.insignificant: 不显著
  word.geometric_mean: 几何均值
  heading.materials: 数据与方法
  heading.data: 样本与变量
  heading.results: 实证结果
  cases.total: 样本共有{{ n }}{{ counter }}{{ subjects }}
  cases.total.people: 样本共有{{ n }}{{ counter }}{{ subjects }}
  cases.filter: 保留{{ condition }}的{{ n }}{{ counter }}{{ subjects }}
  cases.subsample: 使用{{ condition }}的{{ n }}{{ counter }}{{ subjects }}
  cases.dropped: 剔除变量缺失的{{ count }}{{ counter }}{{ subjects }}
  cases.used: 最终得到{{ n }}{{ counter }}{{ subjects }}
  cases.all_used: 全部用于分析
  cases.complete: 使用全部{{ n }}{{ counter }}{{ subjects }}
  conclusion.lead: "{{ title }}表明，"
  conclusion.cautions: 本文的分析存在一定局限。
  heading.methods: 估计方法
  table.coding: 变量定义
  column.coding: 变量定义
  sample.coding: "{{ lead }}各变量的定义见{{ table }}。"
  word.significantly: 显著
  frequency.share: "{{ group }}占{{ percent }}%"
  frequency.mode: "{{ variable }}以{{ levels }}最多，占{{ percent }}%"
  univariable.directed: "{{ clauses }}。"
  univariable.overall: "{{ response }}在{{ variable }}上存在显著差异{{ evidence }}{{ pairs }}。"
  univariable.alike: "{{ response }}在{{ variables }}上的差异{{ all }}不显著{{ evidence }}。"
  methods.summaries: ""
  methods.pearson: ""
  methods.shifts: ""
  methods.medians: 作秩检验的变量报告中位数和四分位数。
  methods.frequencies: 分类变量报告频数和百分比。
  note.counts: 分类变量以频数（占本列的%）表示。
  note.numbers: 连续变量以{{ form }}表示。
  column.item_count: 题项数
  column.possible_range: 计分范围
  column.item_mean: 题项均分
  column.frequency: 频数
  column.cumulative: 累积频数
  column.count_percent: "*n*（%）"
  column.test: "{{ symbols }}"
  subject.numeric: 主要变量
  summary.mean: "{{ variable }}的均值为{{ mean }}，标准差为{{ sd }}，介于{{ minimum }}与{{ maximum }}之间"
  summary.binary: "{{ variable }}的均值为{{ mean }}，即{{ percent }}%的观测值取1"
  summary.skewed: "{{ variable }}的均值为{{ mean }}，标准差为{{ sd }}，中位数为{{ median }}"
  description.summaries: "{{ table }}报告了描述性统计结果。{{ findings }}。"
  table.characteristics: 样本的构成（*n*={{ n }}）
  correlation.some: "{{ clauses }}。表中其余的相关未达到{{ alpha_percent }}%的显著性水平。"
  correlation.many_some: "{{ total }}对变量中有{{ count }}对的相关在{{ alpha_percent }}%的水平上显著，其中较强的是：{{ clauses }}。"
  correlation.none: 表中各对变量间的相关均未达到{{ alpha_percent }}%的显著性水平。
  correlation.none_between: 不计同一量表内部的相关，表中各对变量间的相关均未达到{{ alpha_percent }}%的显著性水平。
  correlation.response_none: "{{ response }}与{{ variables }}的{{ correlation }}{{ all }}未达到{{ alpha_percent }}%的显著性水平{{ evidence }}。"
  correlation.opening: "{{ tables }}报告了变量间的相关系数。"
  correlation.lead: ""
  coding.code: "{{ level }}取{{ code }}"
  column.group_mean: "{{ response }}，均值±标准差"
  column.mean_sd: 均值±标准差
  note.descriptives: 百分位数按(*n*+1)*p*的位置插值；正态分布的偏度和峰度均为0。
  methods.closing: 若无特别说明，以{{ alpha_percent }}%的水平判断显著性，全部计算由reportgen {{ version }}完成。
  row.observations: 观测值
  note.star: "{{ stars }}表示在{{ percent }}%的水平上显著"
  evidence.coefficient: "{{ b }}"
  evidence.slope: 系数为{{ b }}，标准误为{{ se }}
  effect.numeric: "{{ predictor }}的系数为{{ evidence }}，在{{ level }}%的水平上显著为{{ sign }}，即{{ step }}，{{ change }}"
  effect.level: "{{ predictor }}的系数为{{ evidence }}，在{{ level }}%的水平上显著为{{ sign }}，即{{ comparison }}"
  effect.slope: "{{ predictor }}的边际效应在{{ level }}%的水平上显著为{{ sign }}（{{ evidence }}），即{{ step }}，{{ change }}"
  effect.significant.adjusted: "{{ clauses }}。"
  effect.marginal: "{{ predictors }}的系数仅在{{ level }}%的水平上显著。"
  effect.insignificant.numeric: "{{ predictors }}的系数{{ all }}未达到{{ alpha_percent }}%的显著性水平{{ evidence }}。"
  effect.insignificant.numeric.adjusted: "{{ predictors }}的系数{{ all }}未达到{{ alpha_percent }}%的显著性水平{{ evidence }}。"
  columns.across.positive: 在第{{ columns }}列中{{ at_least }}在{{ level }}%的水平上显著为正
  columns.across.negative: 在第{{ columns }}列中{{ at_least }}在{{ level }}%的水平上显著为负
  regression.lead: 以{{ response }}为被解释变量，{{ predictors }}为解释变量，{{ controlling }}估计{{ kind }}。
  regression.lead_no_intercept: 以{{ response }}为被解释变量，{{ predictors }}为解释变量，{{ controlling }}估计不含常数项的{{ kind }}。
  regression.overall.significant: "{{ anova_table }}报告了回归结果。"
  regression.overall.insignificant: "{{ anova_table }}报告了回归结果，模型整体不显著（{{ evidence }}）。"
  regression.overall.untested: "{{ anova_table }}报告了回归结果。"
  regression.explained.one: ""
  regression.explained.several: ""
  regression.explained.chance: ""
  note.response: 被解释变量为{{ response }}。
  note.responses: 被解释变量：{{ responses }}。
  change.ratio_rises: "{{ response }}平均提高约{{ percent }}%"
  change.ratio_falls: "{{ response }}平均降低约{{ percent }}%"
  contrast.ratio_higher: "{{ group }}的{{ response }}比{{ others }}平均高约{{ percent }}%"
  contrast.ratio_lower: "{{ group }}的{{ response }}比{{ others }}平均低约{{ percent }}%"
  amount.ratio_higher: 平均高约{{ percent }}%
  amount.ratio_lower: 平均低约{{ percent }}%
  evidence.unsized: 系数为{{ b }}，标准误为{{ se }}，{{ p }}
  evidence.unsized_slope: 系数为{{ b }}，标准误为{{ se }}
  effect.summary: ""
  effect.controls: 控制变量中，{{ clauses }}。
  effect.reversed: ""
  interaction.at_low: "{{ moderator }}较低（均值减1个标准差）时，{{ clause }}"
  interaction.at_high: "{{ moderator }}较高（均值加1个标准差）时，{{ clause }}"
  effect.level_at: "{{ comparison }}，这一差异在{{ level }}%的水平上显著"
  effect.factor.adjusted: 控制其他变量后，不同{{ predictor }}之间{{ response }}的差异显著（{{ evidence }}）
  effect.factor.level: "{{ group }}{{ amount }}（在{{ level }}%的水平上显著）"
  interaction.no_slope: "{{ predictor }}的边际效应不显著（{{ evidence }}）"
  curve.trend: "{{ step }}，{{ change }}（在{{ level }}%的水平上显著）。"
  curve.not_curved: 未发现{{ response }}与{{ predictor }}的关系是弯曲的（与直线相比，{{ evidence }}）。
  finding.significant.adjusted: 控制其他变量后，{{ clauses }}。
  finding.positive: "{{ predictors }}与{{ response }}显著正相关"
  finding.negative: "{{ predictors }}与{{ response }}显著负相关"
  finding.slope_positive: "{{ predictor }}与{{ response }}正相关"
  finding.slope_negative: "{{ predictor }}与{{ response }}负相关"
  finding.overall.insignificant: 模型整体不显著，未发现{{ predictors }}与{{ response }}存在关联。
  columns.throughout.positive: 均{{ at_least }}在{{ level }}%的水平上显著为正
  columns.throughout.negative: 均{{ at_least }}在{{ level }}%的水平上显著为负
  columns.throughout.insignificant: 均不显著
  columns.across.insignificant: 在第{{ columns }}列未达到{{ alpha_percent }}%的显著性水平
  change.ratio_higher: "{{ response }}平均高约{{ percent }}%"
  change.ratio_lower: "{{ response }}平均低约{{ percent }}%"
  methods.regression: 以普通最小二乘法估计{{ kind }}。
  methods.of_responses: 被解释变量为{{ responses }}时，
  methods.dummies: 分类变量以虚拟变量的形式进入模型。
  evidence.product: 交互项的{{ evidence }}
  finding.joint_none.adjusted: 未发现{{ variables }}与{{ response }}存在显著的关联。
  methods.errors: 各模型均采用{{ errors }}。
  finding.all.positive: "{{ predictor }}的系数均显著为正"
  finding.all.negative: "{{ predictor }}的系数均显著为负"
  finding.group_positive: "{{ group }}的{{ response }}显著高于{{ others }}"
  finding.group_negative: "{{ group }}的{{ response }}显著低于{{ others }}"
  likelihood.evidence.coefficient: "{{ ratio }}={{ value }}"
  likelihood.effect.numeric: "{{ predictor }}的系数为{{ b }}，在{{ level }}%的水平上显著为{{ sign }}，即{{ step }}，{{ change }}（{{ evidence }}）"
  likelihood.effect.level: "{{ predictor }}的系数在{{ level }}%的水平上显著为{{ sign }}，即{{ comparison }}（{{ evidence }}）"
  likelihood.effect.significant.adjusted: "{{ clauses }}。"
  likelihood.effect.factor.adjusted: 控制其他变量后，{{ response }}因{{ predictor }}而异（{{ evidence }}）
  limit.normality_large: ""
  conclusion.caution: 需要说明的是，{{ caution }}
  coding.dummies: 虚拟变量，以“{{ reference }}”为基准组
  coding.many_levels_reference: 虚拟变量，共{{ count }}组，以“{{ reference }}”为基准组
  finding.groups_higher: "{{ groups }}的{{ response }}显著更高"
  finding.groups_lower: "{{ groups }}的{{ response }}显著更低"
  example.effect.numeric: "{{ predictor }}的系数为{{ evidence }}，即{{ step }}，{{ change }}"
  variant.response: 以{{ response }}为被解释变量
  columns.difference.marginal: 组间系数差异检验显示，{{ predictor }}的系数在{{ groups }}之间的差异仅在{{ level }}%的水平上显著（{{ p }}）。
  finding.differences.marginal: 组间差异仅在{{ level }}%的水平上显著。
  cases.these_used: 全部用于分析
  columns.key_variable: 核心解释变量
  columns.key: "{{ where }}{{ predictor }}的系数分别为{{ values }}，均在{{ level }}%的水平上显著为{{ sign }}。"
  columns.key_at_least: "{{ where }}{{ predictor }}的系数分别为{{ values }}，均至少在{{ level }}%的水平上显著为{{ sign }}。"
  example.effect.level: "{{ predictor }}的系数为{{ evidence }}，即{{ comparison }}"
  preparation.winsorize: 由{{ source }}在{{ lower }}%和{{ upper }}%分位数处缩尾得到，以减轻极端值的影响。
  by_group.test.yet_alike: 不过，组间系数差异未通过显著性检验（{{ p }}），不能据此认为存在异质性
  limit.linearity: RESET检验提示模型可能存在函数形式误设。
  limit.influence.dominant: 部分系数的大小对极端值较为敏感。
  finding.insignificant: 未发现{{ predictors }}与{{ response }}存在显著关联。
  finding.insignificant.all: 控制其他变量后，未发现{{ predictors }}与{{ response }}存在显著关联。
  finding.differences.insignificant: "{{ predictors }}的系数在{{ groups }}之间的差异不显著。"
  limit.outliers: 样本中有{{ count }}个异常值，未予剔除。
  mediation.path.positive: "{{ predictor }}与{{ response }}{{ all }}显著正相关{{ evidence }}"
  mediation.path.negative: "{{ predictor }}与{{ response }}{{ all }}显著负相关{{ evidence }}"
  mediation.path.none: "{{ predictor }}与{{ response }}的关联{{ all }}未达到{{ alpha_percent }}%的显著性水平{{ evidence }}"
  mediation.direct.positive: "{{ predictor }}的直接效应显著为正{{ evidence }}"
  mediation.direct.negative: "{{ predictor }}的直接效应显著为负{{ evidence }}"
  mediation.direct.none: "{{ predictor }}的直接效应未达到{{ alpha_percent }}%的显著性水平{{ evidence }}"
  mediation.groups.none: "{{ group }}与{{ others }}的{{ response }}差异未达到{{ alpha_percent }}%的显著性水平{{ evidence }}"
  mediation.product.insignificant: "{{ predictor }}与{{ moderator }}对{{ response }}的交互作用未达到{{ alpha_percent }}%的显著性水平{{ evidence }}"
  mediation.interval: "{{ confidence }}%置信区间为{{ interval }}"
  robustness.verdict.positive: 显著为正
  robustness.verdict.negative: 显著为负
  robustness.same: 仍在{{ level }}%的水平上显著
  robustness.now.insignificant: 不再显著
  robustness.now.marginal: 仅在{{ level }}%的水平上显著
  robustness.now.positive: 转而在{{ level }}%的水平上显著为正
  robustness.now.negative: 转而在{{ level }}%的水平上显著为负
  finding.by_group.positive: 在{{ groups }}中{{ all }}显著为正
  finding.by_group.negative: 在{{ groups }}中{{ all }}显著为负
  finding.by_group.starred: 在{{ groups }}中{{ all }}仅在{{ level }}%的水平上显著
  finding.by_group.marginal: 组间差异仅在{{ level }}%的水平上显著
  event.pre_trend.passed.several: 政策实施前各期的系数联合不显著（{{ evidence }}），未拒绝平行趋势假定。
  event.pre_trend.failed.several: 政策实施前各期的系数联合显著（{{ evidence }}），平行趋势假定被拒绝。
  event.pre_trend.lone: 不过，{{ periods }}的系数为{{ values }}，单独看在{{ alpha_percent }}%的水平上显著，平行趋势的证据因而有限。
  event.later.positive: "{{ periods }}的系数{{ all }}在{{ level }}%的水平上显著为正"
  event.later.negative: "{{ periods }}的系数{{ all }}在{{ level }}%的水平上显著为负"
  event.later.insignificant: "{{ periods }}的系数{{ all }}未达到{{ alpha_percent }}%的显著性水平"
  event.pooled.significant: 将实施后各期合并，双重差分估计值为{{ b }}，在{{ level }}%的水平上显著，即相对于对照组，处理组的{{ change }}。
  event.pooled.marginal: 将实施后各期合并，双重差分估计值为{{ b }}，仅在{{ level }}%的水平上显著。
  finding.pre_trend.passed: 未发现处理组与对照组在政策实施前的趋势存在显著差异。
  finding.pre_trend.failed: 处理组与对照组在政策实施前的趋势已有显著差异。
  finding.event.marginal: 政策实施后处理组的{{ response }}相对于对照组的变化仅在{{ level }}%的水平上显著。
  finding.event.insignificant: 未发现政策实施后处理组的{{ response }}相对于对照组有显著变化。
  caution.pre_trend: 政策实施前各期的系数联合显著（{{ evidence }}），平行趋势假定被拒绝。
  estimate.significant: "{{ b }}，在{{ level }}%的水平上显著"
  estimate.marginal: "{{ b }}，仅在{{ level }}%的水平上显著"
  finding.fullest: 在设定最完整的模型中，{{ findings }}
  columns.mixed: "{{ predictor }}的系数依次为{{ values }}，{{ clauses }}。"
  columns.specification: 本文设定如{{ equation }}所示的回归模型。
  note.stars_together: "{{ stars }}分别表示在{{ percents }}的水平上显著。"
  robustness.closing.null: 可见在这些设定下同样未发现显著的关系。
  robustness.verdict.insignificant: 未达到{{ alpha_percent }}%的显著性水平
  instruments.sign.positive: "{{ instruments }}的系数{{ all }}{{ at_least }}在{{ level }}%的水平上显著为正"
  instruments.sign.negative: "{{ instruments }}的系数{{ all }}{{ at_least }}在{{ level }}%的水平上显著为负"
  step.values: "{{ predictor }}取{{ high }}时与取{{ low }}时相比"
  coding.various_references: 虚拟变量，共{{ count }}组
  instruments.sign.none: "{{ instruments }}的系数{{ all }}不显著"
  methods.instruments: 内生性问题以工具变量法处理，采用两阶段最小二乘法（2SLS）估计。
  finding.treatment_none: 未发现{{ policy }}实施后处理组的{{ response }}相对于对照组有显著变化
  estimate.insignificant: "{{ b }}，统计上不显著"
  conclusion.opening: 本文的主要结论如下。
  conclusion.opening.focused: 本文{{ data }}考察了{{ predictors }}与{{ response }}的关系，主要结论如下。
  conclusion.item: 第{{ ordinal }}，
  moderation.pattern.higher: "{{ moderator }}强化了{{ predictor }}与{{ response }}的{{ sign }}向关系。"
  moderation.pattern.lower: "{{ moderator }}削弱了{{ predictor }}与{{ response }}的{{ sign }}向关系。"
  finding.by_group.none: 分组回归未发现{{ predictor }}与{{ response }}的关系因{{ bases }}而显著不同。
  finding.differences.stronger: "{{ predictors }}与{{ response }}的{{ sign }}向关系在{{ group }}中更强。"
  finding.numeric: "{{ plain_predictor }}与{{ plain_response }}显著{{ sign }}相关，{{ step }}，{{ change }}"
  cut.median: "{{ source }}的全样本中位数"
  cut.quartiles: "{{ source }}的全样本四分位数"
  preparation.cases: 将样本
  preparation.cases.also: 另将样本
  robustness.closing.null.unsteady: 可见在这些设定下同样未发现显著的关系，而且系数的符号随设定而变，点估计并不稳定。
  condition.low: 均值减1个标准差（{{ value }}）
  condition.high: 均值加1个标准差（{{ value }}）
  finding.by_group.none.between: 分组回归未发现{{ predictor }}与{{ response }}的关系在{{ pairs }}存在显著差异。
  robustness.lead.weaker: "{{ predictor }}的系数在各列均与{{ baseline }}同号，但显著性在部分设定下有所减弱。"
  fullest.finding.insignificant.all: 未发现{{ predictors }}与{{ response }}存在显著关联。
  cases.singletons.also: 和{{ count }}个单例观测
  limit.linear_probability.some: ""
  logistic.limit.calibration: Hosmer–Lemeshow检验提示模型可能存在函数形式误设。
  logistic.name: Logit
  logistic.note.family: Logit模型（以{{ event }}为1）
  logistic.limit.calibration.slight: ""
  note.family: 线性模型
  correlation.groups: "{{ group }}的{{ variable }}显著高于{{ others }}{{ evidence }}"
  finding.outcomes.related: 与{{ responses }}显著{{ sign }}相关
  finding.outcomes.none: 未发现{{ predictor }}与{{ responses }}存在显著关联
  conclusion.opening.policy: 本文{{ data }}以双重差分法考察了政策对{{ response }}的效应，主要结论如下。
