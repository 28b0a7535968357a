# 工具变量回归。

title.instrumented: 工具变量回归
role.instrument: 工具变量
methods.instruments: 工具变量回归以两阶段最小二乘法（2SLS）估计。
methods.weak: 第一阶段*F*值低于{{ limit }}视为存在弱工具变量问题。
methods.weak_conditional: 有多个内生变量时，以Sanderson–Windmeijer条件*F*值低于{{ limit }}判断弱工具变量。
methods.sargan: 过度识别检验采用Sargan统计量。
methods.hansen: 过度识别检验采用Hansen *J*统计量。
methods.hausman: 解释变量的内生性以Wu–Hausman检验判断。
methods.control: 解释变量的内生性以稳健的Durbin–Wu–Hausman检验判断。
test.sargan: Sargan检验
test.hansen: Hansen *J*检验
test.hausman: Wu–Hausman检验
test.control: Durbin–Wu–Hausman检验

instruments.strategy: 考虑到{{ endogenous }}可能存在内生性，以{{ instruments }}作为工具变量进行两阶段最小二乘估计，结果见{{ table }}。
instruments.strategy.introduced: "{{ table }}报告了两阶段最小二乘估计的结果。"
instruments.column: 第{{ number }}列以{{ instruments }}作为{{ endogenous }}的工具变量。
instruments.first_stages: 工具变量回归的第一阶段见{{ tables }}。
instruments.relevance: 第一阶段中，{{ clauses }}。
instruments.sign.positive: "{{ instruments }}的系数为正且{{ significant }}"
instruments.sign.negative: "{{ instruments }}的系数为负且{{ significant }}"
instruments.sign.marginal: "{{ instruments }}的系数{{ all }}仅在{{ level }}%的水平上{{ significant }}"
instruments.sign.none: "{{ instruments }}的系数{{ insignificant }}"
instruments.f: 第一阶段*F*值为{{ value }}
instruments.conditional_f: "{{ endogenous }}的条件*F*值为{{ value }}"
instruments.conditional_f.several: "{{ endogenous }}的条件*F*值分别为{{ value }}"
instruments.strong: "{{ evidence }}，高于经验临界值{{ limit }}，未提示弱工具变量问题。"
instruments.weak: "{{ evidence }}，低于经验临界值{{ limit }}，存在弱工具变量问题，第二阶段的结果须谨慎解读。"
instruments.untested: 在所用的稳健标准误下，第一阶段的*F*值无法计算，不能排除弱工具变量问题。
instruments.second: 第二阶段中，
instruments.exact: 模型恰好识别，工具变量的外生性无法检验。
instruments.evidence.sargan: "*χ*^{2}={{ value }}，{{ p }}"
instruments.evidence.hansen: "*J*={{ value }}，{{ p }}"
instruments.evidence.hausman: "*F*={{ value }}，{{ p }}"
instruments.evidence.control: "*F*={{ value }}，{{ p }}"
instruments.overidentification.passed: "{{ test }}未拒绝过度识别约束（{{ evidence }}）。"
instruments.overidentification.marginal: "{{ test }}在{{ alpha_percent }}%的水平上未拒绝过度识别约束，但在{{ level }}%的水平上拒绝（{{ evidence }}），工具变量的外生性须谨慎看待。"
instruments.overidentification.failed: "{{ test }}拒绝了过度识别约束（{{ evidence }}），部分工具变量可能不满足外生性。"
instruments.overidentification.untested: 在所用的稳健标准误下，过度识别检验无法进行。
instruments.endogeneity.passed: "{{ test }}未拒绝{{ endogenous }}外生的原假设（{{ evidence }}）。"
instruments.endogeneity.marginal: "{{ test }}仅在{{ level }}%的水平上拒绝{{ endogenous }}外生的原假设（{{ evidence }}）。"
instruments.endogeneity.instrumented: "{{ test }}拒绝了{{ endogenous }}外生的原假设（{{ evidence }}）；若工具变量有效，则普通最小二乘估计有偏。"
instruments.endogeneity.untested: 内生性检验无法进行。
instruments.finding: 在工具变量有效的前提下，

table.instruments: "{{ response }}的工具变量回归结果"
table.instruments_en: Two-stage least squares estimates for {{ response }}
table.first_stages: 工具变量回归的第一阶段
table.first_stages_en: First stages of the instrumented models
column.first_stage: 第一阶段
column.second_stage: 第二阶段
row.estimator: 估计方法
cell.ols: OLS
cell.2sls: 2SLS
cell.likelihood: MLE
row.first_stage_f: 第一阶段*F*值
row.conditional_f: 条件*F*值
row.overidentification: 过度识别检验{{ P }}值
row.endogeneity: 内生性检验{{ P }}值
note.first_stages: 列号与前表对应，列号之下为内生变量。

check.overidentification: 过度识别
check.endogeneity: 内生性
check.method.overidentification: 过度识别检验
check.method.endogeneity: 内生性检验
check.statistic.overidentification: "*χ*^{2}={{ value }}"
check.statistic.endogeneity: "*F*={{ value }}"
verdict.overidentification.passed: 未拒绝
verdict.overidentification.failed: 拒绝
verdict.endogeneity.passed: 未拒绝外生
verdict.endogeneity.instrumented: 拒绝外生

caution.weak_instrument: 工具变量偏弱：{{ evidence }}，低于{{ limit }}。
remedy.weak_instrument: 请改用与内生变量关联更强的工具变量，或删去其中不相关的；否则不宜依据第二阶段下结论。
limit.weak_instrument: 工具变量较弱（{{ evidence }}），两阶段估计可能有偏，其检验和置信区间也不够可靠。
caution.untested_instrument: 第一阶段的*F*值无法计算：聚类数不多于工具变量数，或工具变量只在一个聚类内变化。
remedy.untested_instrument: 请减少工具变量，或改按更细的层级聚类（若研究设计允许）。
limit.untested_instrument: 工具变量的强弱无法检验，两阶段估计未必可靠。
caution.overidentification: 过度识别检验拒绝了各工具变量均外生的假设（{{ statistic }}，{{ p }}）。
remedy.overidentification: 请逐个论证工具变量的外生性，删去可能直接影响因变量的，或把它改作控制变量。
limit.overidentification: 过度识别检验未通过，部分工具变量可能不满足外生性，两阶段估计可能有偏。
review.code.weak_instrument: 弱工具变量
review.code.overidentification: 过度识别检验未通过
instruments.baseline.agrees: 第二阶段系数的方向与{{ baseline }}一致。
instruments.baseline.also_null: "{{ baseline }}中该系数同样{{ verdict }}。"
instruments.baseline.lost: 而{{ baseline }}中该系数{{ verdict }}，这一结果在工具变量估计中未能重现。
instruments.baseline.differs: 相比之下，{{ baseline }}中该系数{{ verdict }}。
instruments.baseline.other_sample: 不过，该回归使用{{ n }}个观测值，基准回归为{{ usual }}个，两者的估计值不完全可比。
finding.instruments.agrees: 在工具变量有效的前提下，考虑内生性后{{ predictor }}的系数仍{{ verdict }}。
finding.instruments.doubted: 工具变量估计中{{ predictor }}的系数仍{{ verdict }}，但过度识别检验未通过，这一结果仅供参考。
finding.instruments.differs: 考虑内生性后，{{ predictor }}的系数{{ verdict }}，与基准回归不一致；这一结果以工具变量有效为前提{{ sample }}，应谨慎解读。
finding.instruments.other_sample: ，且所用的样本与基准回归不同
instruments.baseline.weak: 由于工具变量较弱，这一估计不能用于判断基准回归的结论是否成立。
instruments.tests_weak: 不过，工具变量较弱时上述检验并不可靠，不宜据此判断外生性。
finding.instruments.weak: 所选工具变量与内生变量的关联较弱，未能解决可能存在的内生性问题。
instruments.gap.larger: 其绝对值约为基准估计的{{ times }}倍。
instruments.gap.smaller: 其绝对值约为基准估计的{{ percent }}%。
instruments.gap.why: 这一差距可能源于基准回归的偏误，也可能反映局部平均处理效应，或工具变量并非完全外生。
instruments.baseline.weaker: 其方向与{{ baseline }}一致，但统计上的证据较弱。
instruments.baseline.weaker.shrunk: 其方向与{{ baseline }}一致，但绝对值不到后者的一半，统计上的证据也较弱。
finding.instruments.weaker: 考虑内生性后，{{ predictor }}的系数仍为{{ sign }}，但{{ verdict }}。
