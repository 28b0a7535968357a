# 心理学期刊
base: medical
decimals: 2
p_symbol: p
stars: [0.05, 0.01, 0.001]
interval: brackets
units: notes
correlation_means: true
hide: [equation, fit, anova, standardized]
wording:
  word.significant: 显著
  word.insignificant: 不显著
  column.mean_sd: "*M*±*SD*"
  column.mean: "*M*"
  column.sd: "*SD*"
  column.group_mean: "{{ response }}，*M*±*SD*"
  column.group_median: "{{ response }}，*Mdn*（*P*_{25}～*P*_{75}）"
  note.descriptives: 百分位数按(*n*+1)*p*的位置插值；正态分布的偏度和峰度均为0。
  evidence.f: "*F*({{ df1 }}, {{ df2 }})={{ f }}, {{ p }}"
  evidence.wald: Wald *F*({{ df1 }}, {{ df2 }})={{ f }}, {{ p }}
  evidence.coefficient: "*B*={{ b }}, *β*={{ beta }}, *t*({{ df }})={{ t }}, {{ p }}, {{ confidence }}%CI {{ interval }}"
  evidence.slope: "*B*={{ b }}, *t*({{ df }})={{ t }}, {{ p }}, {{ confidence }}%CI {{ interval }}"
  moderation.evidence: "{{ coefficient }}; {{ change }}"
  evidence.f_change: Δ*F*({{ df1 }}, {{ df2 }})={{ f }}, {{ p }}
  evidence.change: Δ*R*^{2}={{ r2 }}, {{ test }}
  effect.numeric: "{{ predictor }}显著{{ sign }}向预测{{ response }}（{{ evidence }}），{{ step }}，{{ change }}"
  effect.slope: "{{ predictor }}显著{{ sign }}向预测{{ response }}（{{ evidence }}）"
  finding.numeric: "{{ predictor }}{{ sign }}向预测{{ response }}"
  effect.significant.adjusted: 控制其他变量后，{{ clauses }}。
  condition.low: "*M*−1*SD*（{{ value }}）"
  condition.mean: "*M*（{{ value }}）"
  condition.high: "*M*+1*SD*（{{ value }}）"
  moderation.region.positive: 在{{ low }}～{{ high }}（占样本的{{ percent }}%）显著为正
  moderation.region.negative: 在{{ low }}～{{ high }}（占样本的{{ percent }}%）显著为负
  moderation.region.insignificant: 在{{ low }}～{{ high }}（占样本的{{ percent }}%）不显著
  moderation.everywhere.negative: 均显著为负
  moderation.everywhere.positive: 均显著为正
