# 经济学期刊
base: medical
headings: chinese
p_symbol: p
stars: [0.10, 0.05, 0.01]
interval: brackets
units: definitions
coefficient_table: stacked
hide: [equation, fit, anova, standardized]
wording:
  word.significant: 显著
  word.insignificant: 不显著
  word.geometric_mean: 几何均值
  heading.materials: 数据与方法
  heading.data: 数据与变量
  heading.methods: 估计方法
  table.coding: 变量定义
  column.coding: 定义
  sample.coding: 各变量的定义见{{ table }}。
  column.mean_sd: 均值±标准差
  note.descriptives: 百分位数按(*n*+1)*p*的位置插值；正态分布的偏度和峰度均为0。
  methods.summaries: 定量变量以均值±标准差、中位数及四分位数描述。
  methods.closing: 正文以*α*={{ alpha }}（双侧）为判断显著与否的水准。全部计算由reportgen {{ version }}完成。
  row.observations: 观测值
  note.star: "{{ stars }}表示在{{ percent }}%的水平上显著"
  evidence.coefficient: "{{ b }}（标准误{{ se }}）"
  evidence.slope: 系数为{{ b }}，标准误为{{ se }}
  effect.numeric: "{{ predictor }}的系数为{{ evidence }}，在{{ level }}%的水平上显著为{{ sign }}，即{{ step }}，{{ change }}"
  effect.level: "{{ predictor }}的系数为{{ evidence }}，在{{ level }}%的水平上显著为{{ sign }}，即{{ step }}，{{ change }}"
  effect.slope: "{{ predictor }}的斜率在{{ level }}%的水平上显著为{{ sign }}（{{ evidence }}）"
  effect.significant.adjusted: 其他变量不变时，{{ clauses }}。
  effect.marginal: 其中{{ predictors }}的系数仅在{{ level }}%的水平上显著，未达到*α*={{ alpha }}的水准。
  effect.insignificant.numeric: "{{ predictors }}的系数在*α*={{ alpha }}的水准下{{ all }}不显著。"
  effect.insignificant.numeric.adjusted: 控制其他变量后，{{ predictors }}的系数在*α*={{ alpha }}的水准下{{ all }}不显著。
  columns.across.positive: 在第{{ columns }}列显著为正
  columns.across.negative: 在第{{ columns }}列显著为负
