kind.simple: 一元线性回归模型
kind.multiple: 多元线性回归模型
kind.linear: 线性回归模型
kind.linear_probability: 线性概率模型
test.anova: 方差分析
test.wald: Wald检验

regression.lead: 以{{ response }}为因变量，{{ predictors }}为自变量，拟合{{ kind }}。
regression.lead_no_intercept: 以{{ response }}为因变量，{{ predictors }}为自变量，拟合不含常数项的{{ kind }}。
regression.constant: "{{ columns }}在用于分析的记录中取值不变，未进入模型。"
regression.dependent: "{{ columns }}可由排在其前的各项线性表示（完全共线），未进入模型。"
regression.below_tolerance: "{{ columns }}的容忍度低于设定值，未进入模型。"
regression.overall.significant: 经{{ test }}，回归方程{{ significant }}（{{ evidence }}），见{{ anova_table }}。
regression.overall.insignificant: 经{{ test }}，回归方程{{ insignificant }}（{{ evidence }}），见{{ anova_table }}。
regression.overall.untested: 待检验的系数相对于聚类数过多，或稳健协方差矩阵不满秩，回归方程的整体检验无法进行（{{ anova_table }}）。
regression.perfect: 各观测值与方程完全吻合，残差全为0（{{ anova_table }}），因而无法估计标准误，也不作假设检验。
regression.perfect_brief: 方程完全拟合了{{ response }}，残差全为0，不作假设检验。
regression.explained.one: "{{ predictors }}解释了{{ response }}总变异的{{ percent }}%（*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}）。"
regression.explained.several: 各自变量共解释{{ response }}总变异的{{ percent }}%（*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}）。
regression.explained.chance: 样本的*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}，尚不能认为该方程能够解释{{ response }}的变异。
regression.explained.uncentred: 非中心化*R*^{2}={{ r2 }}。它和整体检验都以0而不是均数为比较基准，不能据此认为拟合良好，也不能与含常数项模型的*R*^{2}相比。
regression.fit: 剩余标准差为{{ sigma }}，各项拟合指标见{{ table }}。
regression.coefficients: 回归系数见{{ table }}。
regression.contributions: 各自变量的标准化回归系数、偏回归平方和与共线性指标见{{ table }}。
regression.ranking: "{{ significant }}的定量自变量中，按标准化回归系数的绝对值由大到小依次为{{ predictors }}。"
regression.low_vif: 各自变量的VIF均不超过{{ limit }}。
regression.one_beta: 标准化回归系数*β*={{ beta }}。
regression.partial_correlations: 各自变量与因变量的偏相关和半偏相关系数见{{ table }}。
regression.intercept_only: 模型中没有自变量，只含常数项，其估计值即{{ response }}的均数{{ mean }}（{{ table }}）。
regression.empty: 模型中没有自变量，也不含常数项，没有可以报告的方程。
regression.curve_figure: 观测值与拟合结果见{{ figure }}。
regression.groups_figure: 各组的观测值与均数见{{ figure }}。
regression.effect_figures: 拟合的形状见{{ figures }}。
regression.observed_figure: 观测值与拟合值的对照见{{ figure }}。

equation.lead: 所得方程见{{ equation }}。
equation.legend: 式中，*Ŷ*为{{ response }}的估计值。
equation.indicator: "[{{ name }}={{ level }}]"
equation.indicator_legend: 方括号内的条件成立时取1，否则取0。
equation.standardized: 标准化回归方程见{{ equation }}，带撇号者为标准化后的值。

table.fit: "{{ response }}回归方程的拟合指标"
table.fit_en: Fit of the model for {{ response }}
table.anova: "{{ response }}回归方程的方差分析"
table.anova_en: Analysis of variance for {{ response }}
table.coefficients: "{{ response }}的回归系数"
table.coefficients_en: Regression coefficients for {{ response }}
table.contributions: 标准化回归系数、偏回归平方和与共线性指标
table.contributions_en: Standardized coefficients, partial sums of squares and collinearity
table.partial_correlations: 各自变量与{{ response }}的偏相关和半偏相关系数
table.partial_correlations_en: Partial and semi-partial correlations with {{ response }}
column.r: "*R*"
column.r2: "*R*^{2}"
column.adjusted_r2: 调整*R*^{2}
column.uncentred_r: 非中心化*R*
column.uncentred_r2: 非中心化*R*^{2}
column.uncentred_adjusted_r2: 调整的非中心化*R*^{2}
column.sigma: 剩余标准差
column.response_mean: 因变量均数
column.cv: 变异系数/%
column.source: 变异来源
column.ss: 平方和
column.ms: 均方
column.b: "*B*"
column.se: "*SE*"
column.beta: "*β*"
column.ci: "{{ confidence }}%CI"
column.vif: VIF
column.tolerance: 容忍度
column.partial_ss: 偏回归平方和
column.partial_r: 偏相关系数
column.semipartial_r: 半偏相关系数
row.model: 回归
row.residual: 残差
row.total: 合计
row.uncorrected_total: 未校正合计
row.intercept: 常数项
row.dummy: "{{ name }}（{{ level }}=1）"
cell.reference: 参照
cell.pooled: 未入选
note.coefficients: 因变量为{{ response }}；*B*为回归系数，*SE*为其标准误，CI为置信区间。
note.coefficients_compact: 因变量为{{ response }}；*B*为回归系数，*SE*为其标准误，*β*为标准化回归系数，CI为*B*的置信区间。
note.fit: "*n*={{ n }}，{{ r2_symbol }}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}；{{ evidence }}。"
note.fit_untested: "*n*={{ n }}，{{ r2_symbol }}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}。"
note.no_intercept: 模型不含常数项，非中心化*R*^{2}不能与含常数项模型的*R*^{2}相比。
note.pooled: 未入选的水平与参照水平合为一组。
note.errors: 采用{{ errors }}，*t*检验的自由度为{{ df }}。
note.wald: "*F*和{{ P }}来自采用{{ errors }}的Wald检验，分母自由度为{{ df }}，并非由平方和算得。"
note.contributions: "*β*=*B*×该列的标准差/因变量的标准差；偏回归平方和（Ⅲ型）为从方程中去掉该变量后残差平方和的增量；VIF为方差膨胀因子。"
note.gvif: 多个哑变量合并检验，其VIF为广义方差膨胀因子。
note.entangled: 共用同一变量的各项（如乘方项、乘积项）彼此相关，其VIF偏大属正常现象；低次项的检验只针对有关变量取0或参照水平之处。
note.uncentred_beta: 模型不含常数项，*β*、容忍度和VIF均按未中心化的平方和计算。
note.partial_correlations: 偏相关从自变量和因变量中都扣除其他自变量；半偏相关只从自变量中扣除，其平方即该变量带来的*R*^{2}增量。

step.unit: "{{ predictor }}每增加{{ amount }}"
step.unitless: "{{ predictor }}每增加{{ amount }}个单位"
step.percent: "{{ predictor }}每增加1%"
step.relative_percent: "{{ predictor }}每增至原来的1.01倍"
step.sd: "{{ predictor }}每增加1个标准差"
step.two_valued: "{{ predictor }}取{{ high }}者与取{{ low }}者相比"
step.level: "{{ group }}与{{ others }}相比"
group.level: "{{ predictor }}为“{{ level }}”者"
group.having: "{{ level }}{{ predictor }}者"
group.sex: "{{ level }}性"
group.others: “{{ levels }}”者
change.rises: "{{ response }}平均增加{{ amount }}"
change.falls: "{{ response }}平均减少{{ amount }}"
change.higher: "{{ response }}平均高{{ amount }}"
change.lower: "{{ response }}平均低{{ amount }}"
change.event: "{{ response }}为“{{ level }}”的概率"
change.ratio_rises: "{{ response }}的{{ geometric_mean }}增加{{ percent }}%"
change.ratio_falls: "{{ response }}的{{ geometric_mean }}减少{{ percent }}%"
change.ratio_higher: "{{ response }}的{{ geometric_mean }}高{{ percent }}%"
change.ratio_lower: "{{ response }}的{{ geometric_mean }}低{{ percent }}%"

effect.numeric: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.level: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.slope: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.level_at: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.significant: "{{ clauses }}。"
effect.significant.adjusted: 其他自变量不变时，{{ clauses }}。
effect.factor: "{{ predictor }}各水平间{{ response }}的差异{{ significant }}（{{ evidence }}）"
effect.factor.adjusted: 控制其他自变量后，{{ predictor }}各水平间{{ response }}的差异{{ significant }}（{{ evidence }}）
effect.factor.all_levels: ：{{ clauses }}。
effect.factor.some_levels: ：{{ clauses }}；其余水平与参照的差异{{ insignificant }}。
effect.factor.many_levels: ，有{{ count }}个水平与参照的差异{{ significant }}，其中|*t*|较大的是：{{ clauses }}。
effect.factor.no_level: ，但各水平单独与参照相比，差异均{{ insignificant }}。
effect.more: 另有{{ count }}个自变量{{ significant }}，其系数见表。
effect.reversed: "{{ predictors }}的系数与不控制其他自变量时符号相反，这与自变量之间的相关有关。"
effect.only_together: 方程整体{{ significant }}而各自变量均不然，可能是自变量之间的相关使各自的作用难以区分。
effect.lacks_intercept: 数据不支持方程过原点，各系数的大小和符号都不宜解释。
effect.with_p: "{{ name }}（{{ p }}）"
effect.with_beta: "{{ name }}（*β*={{ beta }}）"
effect.insignificant.numeric: "{{ predictors }}的回归系数{{ all }}{{ insignificant }}，尚不能认为其与{{ response }}存在线性关联。"
effect.insignificant.numeric.adjusted: 控制其他自变量后，{{ predictors }}的偏回归系数{{ all }}{{ insignificant }}，尚不能认为其与{{ response }}存在独立的线性关联。
effect.insignificant.factor: "{{ predictors }}各水平间{{ response }}的差异{{ all }}{{ insignificant }}。"
effect.insignificant.factor.adjusted: 控制其他自变量后，{{ predictors }}各水平间{{ response }}的差异{{ all }}{{ insignificant }}。
effect.lone_level: "{{ levels }}单独与参照相比虽有{{ P }}<{{ alpha }}，但所属变量的整体检验{{ insignificant }}，不宜据此下结论。"
effect.marginal: "{{ predictors }}的系数虽达到{{ level }}%的水平而标有星号，但未达到*α*={{ alpha }}的检验水准。"
effect.despite_overall: "{{ predictors }}单独检验虽有{{ P }}<{{ alpha }}，但方程整体{{ insignificant }}，只宜视为有待验证的线索。"
effect.untested: "{{ predictors }}的稳健协方差矩阵不满秩，无法检验。"
effect.intercept: "{{ predictor }}为0时，{{ response }}的均数估计为{{ value }}。"

joint.lead: "{{ terms }}不能各自单独变动，其系数须合起来解释。"
joint.significant: 这些项的联合检验{{ significant }}（{{ evidence }}）。
joint.insignificant: 这些项的联合检验{{ insignificant }}（{{ evidence }}），尚不能认为{{ variables }}与{{ response }}存在这种形式的关联。
joint.untested: 稳健协方差矩阵不满秩，这些项的联合检验无法进行。
curve.curved: 二次项{{ significant }}（{{ evidence }}）。
curve.not_curved: 二次项{{ insignificant }}（{{ evidence }}），尚不能认为这一关系是弯曲的。
curve.rising: 在{{ predictor }}的观测范围（{{ low }}～{{ high }}）内，{{ response }}的拟合值随其增大而上升。
curve.falling: 在{{ predictor }}的观测范围（{{ low }}～{{ high }}）内，{{ response }}的拟合值随其增大而下降。
curve.peak: 在{{ predictor }}的观测范围（{{ low }}～{{ high }}）内，{{ response }}的拟合值先升后降，在{{ predictor }}约为{{ turns }}时最高。
curve.trough: 在{{ predictor }}的观测范围（{{ low }}～{{ high }}）内，{{ response }}的拟合值先降后升，在{{ predictor }}约为{{ turns }}时最低。
curve.winding: 在{{ predictor }}的观测范围（{{ low }}～{{ high }}）内，{{ response }}的拟合值有升有降，在{{ predictor }}约为{{ turns }}处转向。
curve.vertex_outside: 曲线的顶点（{{ predictor }}为{{ vertex }}）在观测范围之外，不能认为存在转折。
curve.turn_unsupported: 不过，观测范围两端的斜率并非都{{ significant }}，尚不能确认这一转折。
surface.coordinate: "{{ name }}约为{{ value }}"
surface.minimum: 最低点
surface.maximum: 最高点
surface.saddle: 鞍点
surface.extremes: 就已有的观测点而言，拟合值最大的一点{{ highest }}，最小的一点{{ lowest }}（未必是曲面的极值点）。
surface.inside: 这一二次曲面在{{ point }}处有一个{{ kind }}。
surface.outside: 这一二次曲面的{{ kind }}在观测范围之外。

interaction.significant: "{{ predictor }}与{{ moderator }}的交互作用{{ significant }}（{{ evidence }}），{{ predictor }}与{{ response }}的关联随{{ moderator }}而不同。"
interaction.insignificant: "{{ predictor }}与{{ moderator }}的交互作用{{ insignificant }}（{{ evidence }}），尚不能认为{{ predictor }}与{{ response }}的关联随{{ moderator }}而不同。"
interaction.untested: 稳健协方差矩阵不满秩，{{ predictor }}与{{ moderator }}的交互作用无法检验。
interaction.table: "{{ moderator }}取不同值时的估计见{{ table }}。"
interaction.slopes: "{{ clauses }}。"
interaction.at: "{{ moderator }}为{{ condition }}时，{{ clause }}"
interaction.no_slope: "{{ predictor }}的斜率{{ insignificant }}（{{ evidence }}）"
interaction.no_difference: "{{ group }}与{{ others }}的差异{{ insignificant }}（{{ evidence }}）"
interaction.unobserved: 其中{{ conditions }}已超出{{ moderator }}的观测范围，该处的估计属于外推。
condition.low: 均数−1个标准差（{{ value }}）
condition.mean: 均数（{{ value }}）
condition.high: 均数+1个标准差（{{ value }}）
table.simple_slopes: "{{ moderator }}取不同值时{{ predictor }}的简单斜率"
table.simple_slopes_en: Simple slopes of {{ predictor }} by {{ moderator }}
table.simple_effects: "{{ moderator }}取不同值时{{ predictor }}的简单效应"
table.simple_effects_en: Simple effects of {{ predictor }} by {{ moderator }}
column.slope: 简单斜率
column.difference: 均数差
cell.versus: "{{ level }}对{{ reference }}"

figure.fitted_line: "{{ response }}与{{ predictor }}的散点图及回归直线"
figure.fitted_line_en: "{{ response }} against {{ predictor }}, with the fitted line"
figure.fitted_curve: "{{ response }}与{{ predictor }}的散点图及拟合曲线"
figure.fitted_curve_en: "{{ response }} against {{ predictor }}, with the fitted curve"
figure.adjusted_curve: "{{ response }}随{{ predictor }}变化的拟合曲线"
figure.adjusted_curve_en: Fitted curve of {{ response }} against {{ predictor }}
figure.groups: "{{ predictor }}各水平的{{ response }}"
figure.groups_en: "{{ response }} by {{ predictor }}"
figure.contours: "{{ response }}的趋势面等值线图"
figure.contours_en: Contours of the fitted surface of {{ response }}
figure.slopes: "{{ moderator }}取不同值时{{ predictor }}与{{ response }}的关系"
figure.slopes_en: "{{ response }} against {{ predictor }}, by {{ moderator }}"
figure.observed_fitted: "{{ response }}的观测值与拟合值"
figure.observed_fitted_en: Observed against fitted values of {{ response }}
axis.observed: 观测值：{{ response }}
axis.fitted_response: 拟合值：{{ response }}
legend.line: 回归直线
legend.curve: 拟合曲线
legend.confidence: "{{ confidence }}%置信带"
legend.prediction: "{{ confidence }}%预测带"
legend.condition: "{{ moderator }}：{{ condition }}"
note.diagonal: 直线表示观测值等于拟合值。
note.strips: 分类变量的点已左右错开，短横线为各组均数。
note.strongest_panels: 共{{ total }}个自变量，图中为方程中|*t*|最大的{{ count }}个。
note.others_held: 其他定量自变量取均数，分类自变量取样本中的构成比。
note.contours: 线上的数字为{{ response }}的拟合值，圆点为观测点；远离观测点之处属于外推。

finding.overall.significant: 基于{{ n }}条记录的回归方程{{ significant }}，可解释{{ response }}总变异的{{ percent }}%。
finding.overall.uncentred: 基于{{ n }}条记录、不含常数项的回归方程{{ significant }}，非中心化*R*^{2}为{{ r2 }}（以0为基准，不表示所解释的变异比例）。
finding.overall.lacks_intercept: 基于{{ n }}条记录、不含常数项的回归方程与数据不符，其系数不宜解释。
finding.overall.untested: 基于{{ n }}条记录的回归方程，*R*^{2}为{{ r2 }}。
finding.overall.insignificant: 基于{{ n }}条记录的回归方程{{ insignificant }}，尚不能认为{{ response }}与{{ predictors }}存在该方程所描述的关联。
finding.overall.perfect: 在这{{ n }}条记录中，{{ response }}可由{{ predictors }}按方程精确算出。
finding.no_predictors: 基于{{ n }}条记录，没有自变量留在{{ response }}的回归方程中。
finding.positive: "{{ response }}与{{ predictors }}呈正向关联"
finding.numeric: "{{ step }}，{{ change }}"
finding.level: "{{ step }}，{{ change }}"
finding.negative: "{{ response }}与{{ predictors }}呈负向关联"
finding.factor: "{{ predictor }}各水平的{{ response }}不全相同"
finding.significant: "{{ clauses }}。"
finding.significant.adjusted: 控制其他自变量后，{{ clauses }}。
finding.insignificant: 尚不能认为{{ predictors }}与{{ response }}存在独立的关联。
finding.joint: "{{ response }}与{{ variables }}存在关联（有关各项的联合检验{{ significant }}）。"
finding.joint_none: 尚不能认为{{ variables }}与{{ response }}存在所设形式的关联。
finding.curve_rising: 在观测范围内，{{ response }}随{{ predictor }}增大而上升。
finding.curve_falling: 在观测范围内，{{ response }}随{{ predictor }}增大而下降。
finding.curve_peak: "{{ response }}随{{ predictor }}增大先升后降，拟合值在{{ predictor }}约为{{ turns }}时最高。"
finding.curve_trough: "{{ response }}随{{ predictor }}增大先降后升，拟合值在{{ predictor }}约为{{ turns }}时最低。"
finding.curve_winding: "{{ response }}的拟合值随{{ predictor }}增大有升有降。"
finding.curve_bent: "{{ response }}与{{ predictor }}存在关联，拟合曲线在{{ predictor }}约为{{ turns }}处转向，但这一转折尚不能确认。"
finding.interaction_significant: "{{ predictor }}与{{ response }}的关联随{{ moderator }}而不同。"
finding.interaction_insignificant: 未发现{{ predictor }}与{{ moderator }}的交互作用。
finding.slope_positive: "{{ response }}与{{ predictor }}呈正向关联"
finding.slope_negative: "{{ response }}与{{ predictor }}呈负向关联"
finding.slope_none: 未发现{{ response }}与{{ predictor }}的关联
finding.group_positive: "{{ group }}的{{ response }}高于{{ others }}"
finding.group_negative: "{{ group }}的{{ response }}低于{{ others }}"
finding.group_none: 未发现{{ group }}与{{ others }}的差异

caution.perfect: 残差全为0在实测数据中很少见，请核对{{ response }}是否本来就由自变量计算而来。
caution.two_valued: "{{ response }}只有两个取值，所作的是线性概率模型，拟合的概率可能越出0～1；此类资料通常采用logistic回归。"
caution.dependent: "{{ columns }}因取值不变或与其他自变量共线而未进入模型，其与因变量的关联无法单独估计，留在模型中的有关系数也包含了这一部分。"
caution.few_clusters: 聚类只有{{ count }}个，聚类稳健标准误可能偏小，{{ P }}值宜从严看待。
