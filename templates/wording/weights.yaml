# Weights. In a weighted analysis, KEY.probability, KEY.analytic or else KEY.weighted stands in for KEY.
weights.where: 在注明加权的分析中，
weights.method.frequency: "{{ where }}以{{ name }}为频数加权，样本量为频数之和。"
weights.method.analytic: "{{ where }}以{{ name }}为分析权重（与方差成反比），权重按比例调整到其和等于样本量；除样本量和频数外，各统计量均经加权。"
weights.method.probability: "{{ where }}以{{ name }}为抽样权重；除样本量和频数外，各统计量均经加权，检验基于稳健标准误。"
weights.preparations: 派生变量的界值和量表的信度按未加权的数据计算。
weights.limit.probability: 分析使用了抽样权重，但未纳入完整的抽样设计（如分层），标准误可能有偏。
weights.table.frequency: 以{{ name }}为频数加权。
weights.table.analytic: 以{{ name }}为分析权重加权。
weights.table.probability: 以{{ name }}为抽样权重加权。
weights.figure: 点的大小不反映权重。
cases.repeated: 按频数{{ name }}折合，共{{ n }}{{ counter }}

methods.regression.weighted: 回归分析采用{{ kind }}，以加权最小二乘法估计。
methods.diagnostics.probability: 以影响分析和RESET检验检查回归模型。
spline.method.weighted: "{{ name }}以限制性立方样条进入模型，{{ count }}个节点取其未加权的第{{ percentiles }}百分位数，总体关联和非线性均采用Wald检验。"
frequency.share.weighted: "{{ group }}加权后占{{ percent }}%"
frequency.mode.weighted: "{{ variable }}以{{ levels }}的加权占比最高，为{{ percent }}%"
frequency.modes.weighted: "{{ variable }}以{{ levels }}的加权占比最高，各为{{ percent }}%"
frequency.mode_group.weighted: "{{ group }}的加权占比最高，为{{ percent }}%"
frequency.even.weighted: "{{ variable }}各组的加权占比相同"
note.descriptives.weighted: 百分位数按累积权重确定；正态分布的偏度和峰度均为0。
column.percent.weighted: 加权百分比/%
column.cumulative_percent.weighted: 加权累积百分比/%
note.residuals.weighted: 标准化残差为残差乘以权重的平方根，再除以剩余标准差。
note.cases.weighted: 标准化残差为√*w*·*e*/*s*，*w*为权重；学生化残差再除以√(1−*h*)，*h*为杠杆值；学生化删除残差的*s*由其余观测算得。
note.check_variants.probability: RESET检验加入拟合值的平方和立方。抽样权重不表示误差的大小，故不检验残差的分布。
verdict.sampled: 不适用
verdict.outliers.sampled: 不适用

likelihood.methods.regression.weighted: 回归分析采用{{ kind }}，以加权的伪最大似然法估计，报告{{ ratio }}及其{{ confidence }}%置信区间（CI，Wald法）。
likelihood.column.minus_twice.weighted: −2ln*L*（伪似然）
logistic.methods.regression.weighted: 回归分析采用二分类{{ kind }}。其参数以加权的伪最大似然法估计，报告优势比（OR）及其{{ confidence }}%置信区间（CI，Wald法）。
logistic.methods.diagnostics.weighted: 以方差膨胀因子检查共线性，以Cook距离检查强影响点。
logistic.note.check_variants.weighted: 方差膨胀因子按自变量之间的线性关系计算；事件数按较少的一类结局计。
logistic.outcomes.weighted: "{{ cases }}中，{{ event }}的有{{ events }}{{ counter }}，加权后占{{ percent }}%。"
irr.methods.regression.weighted: 回归分析采用{{ kind }}，以加权的伪最大似然法估计，报告发生率比（IRR）及其{{ confidence }}%置信区间（CI，Wald法）。
irr.outcomes.weighted: "{{ cases }}的{{ response }}加权后平均为{{ mean }}。"
irr.outcomes.exposed.weighted: 加权之前，{{ cases }}的{{ response }}合计为{{ events }}，{{ exposure }}合计为{{ total }}。
negative_binomial.methods.regression.weighted: 回归分析采用{{ kind }}（NB2，方差为*μ*+*kμ*^{2}），以加权的伪最大似然法估计，报告发生率比（IRR）及其{{ confidence }}%置信区间（CI，Wald法）。
poisson.methods.diagnostics.weighted: 以方差膨胀因子检查共线性，以Cook距离检查强影响点。
cox.methods.regression.weighted: 以{{ event }}为终点事件拟合加权的{{ kind }}，报告风险比（HR）及其{{ confidence }}%置信区间（CI，Wald法）。
cox.methods.diagnostics.weighted: 以Harrell一致性指数（C指数）评价模型的区分度。以方差膨胀因子检查共线性，以Cook距离检查强影响点。
cox.note.check_variants.weighted: 方差膨胀因子按自变量之间的线性关系计算；Cook距离为一步近似值。
ordinal.methods.regression.weighted: 回归分析采用{{ kind }}（比例优势模型）。其参数以加权的伪最大似然法估计，报告优势比（OR）及其{{ confidence }}%置信区间（CI，Wald法）。
ordinal.methods.diagnostics.weighted: 以方差膨胀因子检查共线性，以Cook距离检查强影响点。
ordinal.note.check_variants.weighted: 方差膨胀因子按自变量之间的线性关系计算；事件数按例数最多的等级以外的各等级合计。
multinomial.methods.regression.weighted: 回归分析采用无序{{ kind }}，以加权的伪最大似然法估计，先检验各自变量的总体作用，再报告各类别相对于参照类别的优势比（OR）及其{{ confidence }}%置信区间（CI，Wald法）。
