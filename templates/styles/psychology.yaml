# 心理学期刊
base: medical
decimals: 2
p_symbol: p
stars: [0.05, 0.01, 0.001]
interval: brackets
units: notes
descriptives_table: full
correlation_means: true
coding_before_model: false
nested_table: beta
hide: [diagnostics, coding]
wording:
  word.subjects: 被试
  word.counter: 名
  heading.materials: 方法
  heading.data: 被试与变量
  heading.methods: 数据分析
  heading.baseline: "{{ subjects }}的基本情况"
  cases.total.people: 共调查{{ subjects }}{{ n }}{{ counter }}
  cases.dropped: 剔除数据缺失者{{ count }}{{ counter }}
  cases.used: 最终纳入分析{{ n }}{{ counter }}
  cases.gaps: 因部分数据缺失，{{ clauses }}。
  methods.closing: 显著性水平设为*α*={{ alpha }}（双侧），数据分析使用reportgen {{ version }}。
  word.mean: 均值
  word.significant: 显著
  word.insignificant: 不显著
  word.significantly: 显著
  univariable.directed: "{{ clauses }}。"
  univariable.overall: "不同{{ variable }}{{ subjects }}的{{ response }}存在显著差异{{ evidence }}{{ pairs }}。"
  univariable.alike: "{{ response }}在{{ questions }}上的差异{{ all }}不显著{{ evidence }}。"
  methods.summaries: 连续变量报告均值和标准差。
  methods.medians: 作秩检验的变量报告中位数和四分位数。
  methods.frequencies: 分类变量报告频数和百分比。
  note.counts: 分类变量以人数（%）表示。
  note.numbers: 连续变量以{{ form }}表示。
  column.item_count: 题项数
  column.possible_range: 计分范围
  column.item_mean: 题项均分
  column.frequency: 人数
  column.cumulative: 累积人数
  column.count_percent: "*n*（%）"
  column.test: "{{ symbols }}"
  word.comma: ", "
  summary.mean: "{{ variable }}平均为{{ mean }}（*SD*={{ bare_sd }}）"
  summary.skewed: "{{ variable }}平均为{{ mean }}（*SD*={{ bare_sd }}），中位数为{{ median }}"
  table.characteristics: "{{ subjects }}的基本情况（*n*={{ n }}）"
  comparison.statistic_df: "{{ symbol }}({{ df }})={{ statistic }}"
  comparison.cohens_d: Cohen’s *d*={{ value }}
  comparison.eta_squared: "*η*^{2}={{ value }}"
  pairwise.found: ，事后比较显示{{ clauses }}（{{ P }}<{{ alpha }}）
  pairwise.none: ，但事后比较的差异均不显著
  note.pairwise: 事后比较采用{{ methods }}，只列出{{ P }}<{{ alpha }}者。
  column.pairwise: 事后比较
  column.median_quartiles: "*Mdn*（*P*_{25}，*P*_{75}）"
  column.mean_sd: "*M*±*SD*"
  column.mean: "*M*"
  column.sd: "*SD*"
  column.group_mean: "{{ response }}，*M*±*SD*"
  column.group_median: "{{ response }}，*Mdn*（*P*_{25}，*P*_{75}）"
  column.baseline_item: 变量
  column.baseline_value: 统计值
  column.p: "{{ P }}"
  column.t: "*t*"
  column.f: "*F*"
  note.descriptives: ""
  evidence.f: "*F*({{ df1 }}, {{ df2 }})={{ f }}, {{ p }}"
  evidence.wald: Wald *F*({{ df1 }}, {{ df2 }})={{ f }}, {{ p }}
  evidence.coefficient: "*β*={{ beta }}, *t*={{ t }}, {{ p }}"
  evidence.slope: "*B*={{ b }}, *t*={{ t }}, {{ p }}, {{ confidence }}%CI {{ interval }}"
  moderation.evidence: "{{ coefficient }}, Δ*R*^{2}={{ r2 }}"
  evidence.f_change: Δ*F*({{ df1 }}, {{ df2 }})={{ f }}, {{ p }}
  evidence.change: Δ*R*^{2}={{ r2 }}, {{ test }}
  effect.numeric: "{{ predictor }}显著{{ sign }}向预测{{ plain_response }}（{{ evidence }}）"
  effect.numeric.together: "{{ predictors }}均显著{{ sign }}向预测{{ plain_response }}"
  effect.slope: "{{ predictor }}显著{{ sign }}向预测{{ plain_response }}（{{ evidence }}）"
  finding.numeric: "{{ predictor }}{{ sign }}向预测{{ plain_response }}"
  effect.significant.adjusted: 控制其他变量后，{{ clauses }}。
  condition.low: "*M*−1*SD*（{{ value }}）"
  condition.mean: "*M*（{{ value }}）"
  condition.high: "*M*+1*SD*（{{ value }}）"
  moderation.region.positive: "{{ span }}（占样本的{{ percent }}%）时显著为正"
  moderation.region.negative: "{{ span }}（占样本的{{ percent }}%）时显著为负"
  moderation.everywhere.negative: 的整个观测范围内均显著为负
  moderation.everywhere.positive: 的整个观测范围内均显著为正
  regression.overall.significant: 回归模型整体显著（{{ evidence }}），结果见{{ anova_table }}。
  regression.overall.insignificant: 回归模型整体不显著（{{ evidence }}），结果见{{ anova_table }}。
  regression.explained.chance: ""
  evidence.unsized: "*β*={{ beta }}, *t*={{ t }}, {{ p }}"
  evidence.unsized_slope: "*B*={{ b }}, *t*={{ t }}, {{ p }}, {{ confidence }}%CI {{ interval }}"
  effect.summary: ""
  effect.level: "{{ group }}的{{ plain_response }}显著{{ than }}{{ others }}（{{ evidence }}）"
  effect.level_at: "{{ group }}的{{ plain_response }}显著{{ than }}{{ others }}（{{ evidence }}）"
  effect.factor.adjusted: 控制其他变量后，不同{{ predictor }}{{ subjects }}的{{ response }}存在显著差异（{{ evidence }}）
  effect.insignificant.numeric: "{{ predictors }}对{{ response }}的预测作用{{ all }}不显著{{ evidence }}。"
  effect.insignificant.numeric.adjusted: 控制其他变量后，{{ predictors }}对{{ response }}的预测作用{{ all }}不显著{{ evidence }}。
  effect.marginal: "{{ predictors }}的系数只达到{{ level }}%的水平，未达到*α*={{ alpha }}的显著性水平。"
  effect.slope.again: 这一预测作用同样显著（{{ evidence }}）
  effect.factor.level: "{{ group }}显著{{ side }}（{{ evidence }}）"
  effect.factor: 不同{{ predictor }}{{ subjects }}的{{ response }}存在显著差异（{{ evidence }}）
  interaction.no_slope: "{{ predictor }}的预测作用不显著（{{ evidence }}）"
  interaction.at_low: 当{{ moderator }}较低（*M*−1*SD*）时，{{ clause }}
  interaction.at_high: 当{{ moderator }}较高（*M*+1*SD*）时，{{ clause }}
  curve.not_curved: 未发现{{ response }}与{{ predictor }}的关系是弯曲的（与直线相比，{{ evidence }}）。
  finding.level: "{{ group }}的{{ plain_response }}{{ than }}{{ others }}"
  finding.positive: "{{ predictors }}正向预测{{ response }}"
  finding.negative: "{{ predictors }}负向预测{{ response }}"
  finding.slope_positive: "{{ predictor }}正向预测{{ response }}"
  finding.slope_negative: "{{ predictor }}负向预测{{ response }}"
  finding.slope_none: "{{ predictor }}对{{ response }}的预测作用不显著"
  finding.significant.adjusted: 控制其他变量后，{{ clauses }}。
  finding.insignificant: 同一模型中，{{ predictors }}对{{ response }}的预测作用不显著。
  finding.unrelated: "{{ predictors }}对{{ response }}的预测作用不显著。"
  finding.overall.insignificant: 未发现{{ predictors }}能够显著预测{{ response }}。
  moderation.pattern.higher: "{{ moderator }}越高，{{ predictor }}对{{ response }}的{{ sign }}向预测作用越强。"
  moderation.pattern.lower: "{{ moderator }}越低，{{ predictor }}对{{ response }}的{{ sign }}向预测作用越强。"
  moderation.pattern.among: "{{ predictor }}对{{ response }}的{{ sign }}向预测作用在{{ group }}中更强。"
  columns.across.positive: 在第{{ columns }}列显著为正
  columns.across.negative: 在第{{ columns }}列显著为负
  columns.throughout.positive: 在各列均显著为正
  columns.throughout.negative: 在各列均显著为负
  subject.numeric: 连续变量
  pairwise.several: 事后比较显示，{{ clauses }}。
  univariable.several.ordered: 不同{{ variable }}{{ subjects }}的{{ responses }}均存在显著差异（{{ clauses }}）。
  univariable.several: 不同{{ variable }}{{ subjects }}的{{ responses }}均存在显著差异。
  finding.moderation_insignificant: "{{ moderator }}对{{ predictor }}与{{ response }}关系的调节作用不显著。"
  likelihood.evidence.ratio_test: 似然比*χ*^{2}({{ df }})={{ chi2 }}, {{ p }}
  likelihood.evidence.wald_test: Wald *χ*^{2}({{ df }})={{ chi2 }}, {{ p }}
  likelihood.evidence.coefficient: "{{ ratio }}={{ value }}, {{ confidence }}%CI {{ interval }}, {{ p }}"
  likelihood.evidence.slope: "{{ ratio }}={{ value }}, {{ confidence }}%CI {{ interval }}, {{ p }}"
  likelihood.evidence.unsized: "{{ step }}{{ ratio }}={{ value }}, {{ confidence }}%CI {{ interval }}, {{ p }}"
  likelihood.evidence.unsized_slope: "{{ step }}{{ ratio }}={{ value }}, {{ confidence }}%CI {{ interval }}, {{ p }}"
  likelihood.effect.significant.adjusted: 控制其他变量后，{{ clauses }}。
  likelihood.effect.factor.adjusted: 控制其他变量后，{{ response }}因{{ predictor }}而异（{{ evidence }}）
  likelihood.column.chi2: "*χ*^{2}"
  likelihood.column.wald: Wald *χ*^{2}
  likelihood.column.ratio: "{{ ratio }}"
  likelihood.effect.factor.level: "{{ group }}显著{{ side }}（{{ evidence }}）"
  likelihood.effect.factor: "{{ response }}因{{ predictor }}而异（{{ evidence }}）"
  finding.insignificant.all: 控制其他变量后，{{ predictors }}对{{ response }}的预测作用不显著。
  example.effect.numeric: "{{ predictor }}显著{{ sign }}向预测{{ plain_response }}（{{ evidence }}）"
  methods.baseline.overall: 样本特征中的连续变量以{{ test }}判断正态性，未偏离正态分布者报告均值和标准差，其余报告中位数和四分位数。
  methods.baseline.by_group: 组间比较的连续变量以{{ test }}判断正态性，各组均未偏离正态分布者报告并比较均值，其余报告中位数和四分位数并作秩和检验。
  word.pearson: 相关
  word.level: 水平
  word.raw_coefficient: "*B*"
  example.effect.level: "{{ group }}的{{ plain_response }}显著{{ than }}{{ others }}（{{ evidence }}）"
  methods.dummies: 分类自变量以虚拟变量纳入模型。
  methods.summaries_elsewhere: 其他连续变量报告均值和标准差。
  title.univariable: "{{ response }}的差异检验"
  title.baseline: "{{ subjects }}的基本情况"
  table.baseline_n: "{{ subjects }}的基本情况（*n*={{ n }}）"
  table.baseline: "{{ groups }}基本情况的比较"
  table.differences: "{{ responses }}的差异检验（*n*={{ n }}）"
  table.univariable: "{{ response }}的差异检验（*n*={{ n }}）"
  methods.diagnostics: ""
  hierarchical.lead: 以{{ response }}为因变量进行分层回归，结果见{{ table }}。
  mediation.path.positive: "{{ predictor }}{{ all }}显著正向预测{{ response }}{{ evidence }}"
  mediation.path.negative: "{{ predictor }}{{ all }}显著负向预测{{ response }}{{ evidence }}"
  mediation.path.none: "{{ predictor }}对{{ response }}的预测作用{{ all }}不显著{{ evidence }}"
  mediation.direct.positive: "{{ predictor }}对{{ response }}的直接效应显著为正{{ evidence }}"
  mediation.direct.negative: "{{ predictor }}对{{ response }}的直接效应显著为负{{ evidence }}"
  mediation.direct.none: "{{ predictor }}对{{ response }}的直接效应不显著{{ evidence }}"
  mediation.product.significant: "{{ predictor }}与{{ moderator }}的交互项对{{ response }}的预测作用显著{{ evidence }}"
  mediation.product.insignificant: "{{ predictor }}与{{ moderator }}的交互项对{{ response }}的预测作用不显著{{ evidence }}"
  mediation.interval: "{{ confidence }}%CI {{ interval }}"
  evidence.bartlett: "*χ*^{2}({{ df }})={{ chi2 }}, {{ p }}"
  conclusion.opening: 本研究得到以下结论：
  conclusion.item: （{{ number }}）
  pairwise.several.tested: 事后比较显示，{{ clauses }}（{{ P }}<{{ alpha }}）。
  subgroups.header.interaction: 交互{{ P }}
