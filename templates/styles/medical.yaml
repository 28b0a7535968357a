# 医学期刊
base: thesis
body_size: 10.5
table_size: 9
margin: 2.5
rules: [1, 0.5, 1]
units: parentheses
descriptives_table: compact
coefficient_table: compact
results_heading: true
coding_before_model: true
hide: [equation, fit, anova, standardized, histograms, observed_plot, predictor_plots]
wording:
  word.subjects: 研究对象
  word.counter: 例
  cases.total.people: 共收集{{ subjects }}{{ n }}{{ counter }}
  effect.controls: ""
  effect.insignificant.numeric.adjusted: 调整其他变量后，{{ predictors }}与{{ response }}的关联{{ all }}{{ insignificant }}{{ evidence }}。
  heading.data: 研究对象
  summary.mean: "{{ variable }}为{{ mean_sd }}"
  summary.skewed: "{{ variable }}为{{ mean_sd }}，呈偏态分布，中位数为{{ median }}"
  frequency.share: "{{ group }}{{ count }}{{ counter }}（{{ percent }}%）"
  frequency.mode: "{{ variable }}以{{ levels }}最多（{{ count }}{{ counter }}，{{ percent }}%）"
  table.characteristics: "{{ subjects }}的一般资料（*n*={{ n }}）"
  univariable.lead: 结果见{{ table }}。
  methods.summaries: 计量资料以均数±标准差表示。
  methods.baseline.overall: 一般资料中的计量资料以{{ test }}判断正态性，未偏离正态分布者以均数±标准差表示，其余以中位数（四分位数）表示。
  methods.baseline.by_group: 组间比较的计量资料以{{ test }}判断正态性，各组均未偏离正态分布者以均数±标准差表示，其余以中位数（四分位数）表示。
  methods.baseline.medians: 一般资料中的计量资料以中位数（四分位数）表示。
  methods.medians: 作秩检验的资料以中位数（四分位数）表示。
  methods.frequencies: 计数资料以例数和百分比表示。
  methods.summaries_elsewhere: 其他分析中的计量资料以均数±标准差表示。
  note.counts: 计数资料以例（%）表示。
  note.numbers: 计量资料以{{ form }}表示。
  column.item_count: 条目数
  column.possible_range: 得分范围
  column.item_mean: 条目均分
  column.frequency: 例数
  column.cumulative: 累积例数
  column.count_percent: 例数（%）
  column.test: "{{ symbols }}值"
  column.percent: 百分比（%）
  column.cumulative_percent: 累积百分比（%）
  column.cv: 变异系数（%）
  column.p: "{{ P }}值"
  column.t: "*t*值"
  column.f: "*F*值"
  regression.overall.significant: 结果显示，回归方程{{ significant }}（{{ evidence }}）。
  regression.overall.insignificant: 结果显示，回归方程{{ insignificant }}（{{ evidence }}）。
  effect.summary: "{{ predictors }}是{{ response }}的影响因素（{{ P }}<{{ alpha }}）{{ where }}。"
  effect.where: ，见{{ table }}
  table.coefficients: "{{ response }}的线性回归分析结果"
  univariable.overall: "不同{{ variable }}{{ subjects }}的{{ response }}差异{{ significant }}{{ evidence }}{{ pairs }}。"
  finding.significant.adjusted: 调整其他变量后，{{ factors }}{{ clauses }}。
  finding.positive: "{{ response }}随{{ predictors }}的增加而升高"
  finding.negative: "{{ subject }}随{{ predictors }}的增加而降低"
  risk.harmful: "{{ factors }}是{{ event }}的独立危险因素"
  risk.protective: "{{ factors }}是{{ event }}的独立保护因素"
  risk.also_protective: "{{ factors }}是保护因素"
  subject.numeric: 计量资料
  likelihood.column.chi2: "*χ*^{2}值"
  likelihood.column.wald: Wald *χ*^{2}值
  likelihood.column.ratio: "{{ ratio }}值"
  cox.finding.c_index: ""
  logistic.finding.auc: ""
  subgroups.header.interaction: 交互{{ P }}值
  methods.baseline.by_group.skewed: 组间比较的计量资料经{{ test }}不满足正态性，以中位数（四分位数）表示。
  methods.baseline.by_group.normal: 组间比较的计量资料经{{ test }}未见偏离正态分布，以均数±标准差表示。
  methods.baseline.overall.skewed: 一般资料中的计量资料经{{ test }}不满足正态性，以中位数（四分位数）表示。
  methods.baseline.overall.normal: 一般资料中的计量资料经{{ test }}未见偏离正态分布，以均数±标准差表示。
  methods.baseline.both.skewed: 一般资料和组间比较中的计量资料经{{ test }}不满足正态性，以中位数（四分位数）表示。
  methods.baseline.both.normal: 一般资料和组间比较中的计量资料经{{ test }}未见偏离正态分布，以均数±标准差表示。
  methods.baseline.both: 一般资料和组间比较中的计量资料以{{ test }}判断正态性，未偏离正态分布者以均数±标准差表示，其余以中位数（四分位数）表示。
  finding.overall.insignificant: "{{ response }}的回归方程{{ insignificant }}，未发现{{ predictors }}与其存在关联。"
  methods.baseline.except: "{{ variables }}及其他分析中的计量资料以均数±标准差表示。"
  evidence.rescaled: ""
  effect.reversed: "{{ predictors }}的关联方向与单因素分析相反，宜谨慎解释。"
  limit.reversed: "{{ predictors }}的关联方向在调整其他变量前后相反，可能与自变量之间的相关有关，该结果尚需验证。"
  risk.too.harmful: "{{ factors }}也是独立危险因素"
  risk.too.protective: "{{ factors }}也是保护因素"
