# 有序和多分类 logistic 回归。{{ tendency }} 是随 OR 升降的那种可能性，{{ base }} 是因变量的参照类别。

or.outcomes.level: “{{ level }}”{{ count }}{{ counter }}（{{ percent }}%）
or.outcomes.count: “{{ level }}”{{ count }}{{ counter }}

ordinal.name: 有序logistic回归
ordinal.name_en: Ordinal logistic regression
ordinal.tendency.higher: "{{ response }}等级"
ordinal.tendency.graded: "{{ response }}"
ordinal.contrast.higher: "{{ group }}的{{ response }}高于{{ others }}"
ordinal.contrast.lower: "{{ group }}的{{ response }}低于{{ others }}"
ordinal.finding.group_positive: "{{ group }}的{{ response }}高于{{ others }}"
ordinal.finding.group_negative: "{{ group }}的{{ response }}低于{{ others }}"
ordinal.finding.group_none: 未发现{{ group }}与{{ others }}的{{ response }}有差异
ordinal.tendency.towards: "{{ response }}总体上偏向“{{ level }}”一端的可能性"
ordinal.outcome: "{{ tendency }}"
ordinal.outcomes: "{{ cases }}中，{{ response }}的各等级依次为{{ shares }}。"
ordinal.methods.regression: 回归分析采用{{ kind }}（比例优势模型）。其参数以最大似然法估计，报告优势比（OR）及其{{ confidence }}%置信区间（CI，Wald法）。
ordinal.methods.diagnostics: 以平行线检验考察比例优势假定。以方差膨胀因子检查共线性，以Cook距离检查强影响点。
ordinal.prediction.mean: 概率
ordinal.column.predicted: 预测概率
ordinal.table.predictions: "{{ response }}各类别的预测概率"
ordinal.note.coefficients: 模型为logit *P*(*Y*≤*j*)=阈值_{j}−{{ raw_coefficient }}*X*；OR为优势比，大于1表示{{ tendency }}较高，CI为其置信区间。
ordinal.note.family: 有序logistic回归，OR大于1表示{{ tendency }}较高
ordinal.note.outcome_ranks: 分类变量的检验是其各水平之间{{ response }}的秩和检验。
ordinal.note.check_variants: 平行线检验为相对于各阈值斜率不同的模型的似然比检验，该模型给出负的概率时改用比分检验；方差膨胀因子按自变量之间的线性关系计算；事件数按例数最多的等级以外的各等级合计。
ordinal.row.thresholds: 阈值
ordinal.row.threshold: "{{ lower }}｜{{ upper }}"
ordinal.separation.all: "{{ levels }}的{{ cases }}的{{ response }}均为“{{ outcome }}”"
ordinal.diagnostics.few_events: 不计例数最多的等级，平均每个自变量项有{{ value }}{{ counter }}，少于通常要求的10{{ counter }}。
ordinal.caution.sample_size: 例数偏少：不计例数最多的等级，平均每个自变量项不足5例，或样本量不足10。
ordinal.remedy.sample_size: 请增加样本或减少自变量。
ordinal.limit.sample_size: 例数偏少，OR的估计不够稳定。

check.parallel_lines: 比例优势
review.code.parallel_lines: 不满足比例优势假定
ordinal.check.method.parallel_lines: 平行线检验
ordinal.parallel_lines.ratio: 平行线检验（似然比法）
ordinal.parallel_lines.score: 平行线检验（比分法）
ordinal.check.statistic.parallel_lines: "*χ*^{2}={{ value }}"
ordinal.diagnostics.parallel_lines.passed: "{{ method }}未拒绝比例优势假定（{{ statistic }}，{{ p }}）。"
ordinal.diagnostics.parallel_lines.slight: "{{ method }}提示有偏离比例优势假定的迹象（{{ statistic }}，{{ p }}），OR宜理解为各等级分界处的平均水平。"
ordinal.diagnostics.parallel_lines.minor: "{{ method }}提示模型偏离比例优势假定（{{ statistic }}，{{ p }}），但幅度较小。"
ordinal.diagnostics.parallel_lines.failed: "{{ method }}提示比例优势假定不成立（{{ statistic }}，{{ p }}）。"
ordinal.diagnostics.parallel_lines.untested: 斜率随阈值而变的模型无法拟合，未能作平行线检验。
ordinal.diagnostics.unchecked: 平行线检验不适用于抽样加权的资料，未予进行。
ordinal.caution.parallel_lines: 比例优势假定不成立（{{ method }}，{{ p }}），同一个OR不适用于各个等级分界。
ordinal.remedy.parallel_lines: 请改用多分类logistic回归，或把等级并为两类后用二分类logistic回归。
ordinal.limit.parallel_lines: 模型不满足比例优势假定，OR只反映各等级分界处的平均水平。
ordinal.limit.parallel_lines.slight: 模型有偏离比例优势假定的迹象，OR宜理解为各等级分界处的平均水平。

multinomial.name: 多分类logistic回归
multinomial.name_en: Multinomial logistic regression
multinomial.tendency: "{{ response }}为“{{ level }}”而非“{{ base }}”的可能性"
multinomial.outcome: "{{ tendency }}"
multinomial.outcomes: "{{ cases }}中，{{ response }}为{{ shares }}。"
multinomial.regression.lead: 以{{ response }}为因变量（以“{{ base }}”为参照类别），{{ predictors }}为自变量，{{ controlling }}拟合{{ kind }}。
multinomial.methods.regression: 回归分析采用无序{{ kind }}，以最大似然法估计，先检验各自变量的总体作用，再报告各类别相对于参照类别的优势比（OR）及其{{ confidence }}%置信区间（CI，Wald法）。
multinomial.prediction.mean: 概率
multinomial.column.predicted: 预测概率
multinomial.table.predictions: "{{ response }}各类别的预测概率"
multinomial.column.fit_measure: 指标
multinomial.note.nested_fits: Δ*χ*^{2}在所有方程中一并检验该模型比前一模型多出的各项。
multinomial.note.coefficients: 因变量以“{{ base }}”为参照类别；{{ raw_coefficient }}为回归系数，*SE*为其标准误，OR为优势比，CI为其置信区间。
multinomial.note.check_variants: 方差膨胀因子按自变量之间的线性关系计算；事件数按例数最少的类别计。
multinomial.row.equation: “{{ level }}”相对于“{{ base }}”
multinomial.equations.within: 在“{{ category }}”相对于“{{ base }}”的方程中，
multinomial.equations.adjusted: 调整其他变量后，
multinomial.equations.together: "{{ names }}的各项合起来"
multinomial.equations.significant: "{{ adjusted }}{{ predictors }}与{{ response }}的关联{{ significant }}。"
multinomial.equations.insignificant: "{{ adjusted }}{{ predictors }}与{{ response }}的关联{{ insignificant }}。"
multinomial.finding.equations.significant: "{{ adjusted }}{{ predictors }}与{{ response }}存在关联。"
multinomial.finding.equations.insignificant: "{{ adjusted }}未发现{{ predictors }}与{{ response }}存在关联。"
multinomial.regression.forest: “{{ category }}”相对于“{{ base }}”的各个OR及其置信区间见{{ figure }}。
multinomial.figure.forest: “{{ category }}”相对于“{{ base }}”的{{ family }}森林图
multinomial.figure.forest_en: Forest plot of {{ category }} against {{ base }}
multinomial.axis.expected: 相对于“{{ base }}”的优势
multinomial.separation.all: "{{ levels }}的{{ cases }}的{{ response }}均为“{{ outcome }}”"
multinomial.separation.none: "{{ levels }}的{{ cases }}中没有{{ response }}为“{{ outcome }}”的"
multinomial.separation.lead: 由于{{ causes }}，{{ columns }}在有关类别上的OR得不到有限的估计值，不予报告。
multinomial.caution.separation: "{{ causes }}，{{ columns }}在有关类别上的系数趋于无穷大，未予报告。"
multinomial.limit.separation: 受数据所限，{{ columns }}在有关类别上的OR无法估计。
multinomial.diagnostics.few_events: 按例数最少的类别计，平均每个自变量项有{{ value }}{{ counter }}，少于通常要求的10{{ counter }}。
multinomial.caution.sample_size: 例数偏少：按例数最少的类别计，平均每个自变量项不足5例，或样本量不足10。
multinomial.remedy.sample_size: 请增加样本、减少自变量，或合并例数少的类别。
multinomial.limit.sample_size: 部分类别的例数偏少，OR的估计不够稳定。
