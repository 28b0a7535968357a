step.unit: "{{ predictor }}每增加{{ amount }}"
step.unitless: "{{ predictor }}每增加{{ amount }}个单位"
step.percent: "{{ predictor }}每增加{{ percent }}%"
step.relative_percent: "{{ predictor }}每增至原来的{{ times }}倍"
step.sd: "{{ predictor }}每增加1个标准差"
step.values: "{{ predictor }}为{{ high }}时与为{{ low }}时相比"
step.quartiles: "{{ predictor }}取上四分位数（{{ high }}）时与取下四分位数（{{ low }}）时相比"
step.level: "{{ group }}与{{ others }}相比"
group.named: "{{ level }}组"
group.period: "{{ period }}的样本"
group.counted: 有{{ count }}个组
change.rises: "{{ response }}平均增加{{ amount }}"
change.falls: "{{ response }}平均减少{{ amount }}"
change.higher: "{{ response }}平均{{ more }}{{ amount }}"
change.lower: "{{ response }}平均{{ less }}{{ amount }}"
change.event: "{{ response }}为“{{ level }}”的概率"
change.doing.short: "{{ event }}概率"
change.doing: "{{ event }}的概率"
change.ratio_rises: "{{ response }}的{{ geometric_mean }}增加{{ percent }}%"
change.ratio_falls: "{{ response }}的{{ geometric_mean }}减少{{ percent }}%"
change.ratio_higher: "{{ response }}的{{ geometric_mean }}{{ more }}{{ percent }}%"
change.ratio_lower: "{{ response }}的{{ geometric_mean }}{{ less }}{{ percent }}%"
contrast.higher: "{{ group }}的{{ response }}比{{ others }}平均{{ more }}{{ amount }}"
contrast.lower: "{{ group }}的{{ response }}比{{ others }}平均{{ less }}{{ amount }}"
contrast.ratio_higher: "{{ group }}的{{ response }}（{{ geometric_mean }}）比{{ others }}{{ more }}{{ percent }}%"
contrast.ratio_lower: "{{ group }}的{{ response }}（{{ geometric_mean }}）比{{ others }}{{ less }}{{ percent }}%"
amount.higher: 平均{{ more }}{{ amount }}
amount.lower: 平均{{ less }}{{ amount }}
amount.ratio_higher: 的{{ geometric_mean }}{{ more }}{{ percent }}%
amount.ratio_lower: 的{{ geometric_mean }}{{ less }}{{ percent }}%

evidence.coefficient: "{{ confidence }}%CI：{{ size_interval }}{{ coefficient }}，{{ p }}"
evidence.slope: "{{ confidence }}%CI：{{ size_interval }}，{{ p }}"
evidence.rescaled: ；*B*={{ b }}
evidence.product: 乘积项{{ evidence }}
evidence.with_higher: 连同更高阶的乘积项作联合检验，{{ evidence }}
evidence.unsized: "*B*={{ b }}，{{ confidence }}%CI：{{ interval }}，{{ p }}"
evidence.unsized_slope: "*B*={{ b }}，{{ confidence }}%CI：{{ interval }}，{{ p }}"

effect.summary: "{{ predictors }}与{{ response }}的关联均{{ significant }}{{ where }}。"
effect.where: （{{ table }}）
effect.evidence: （{{ evidence }}）
effect.numeric: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.numeric.together: ""
example.effect.numeric: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.level: "{{ comparison }}（{{ evidence }}）"
example.effect.level: "{{ comparison }}（{{ evidence }}）"
effect.slope: "{{ step }}，{{ change }}（{{ evidence }}）"
effect.slope.again: ""
effect.level_at: "{{ comparison }}（{{ evidence }}）"
effect.significant: "{{ clauses }}。"
effect.significant.adjusted: 其他自变量不变时，{{ clauses }}。
effect.factor: 不同{{ predictor }}之间{{ response }}的差异{{ significant }}（{{ evidence }}）
effect.factor.adjusted: 控制其他自变量后，不同{{ predictor }}之间{{ response }}的差异{{ significant }}（{{ evidence }}）
effect.factor.level: "{{ group }}{{ amount }}（{{ evidence }}）"
effect.factor.together: "{{ groups }}均{{ amount }}"
effect.factor.all_levels: ：与{{ others }}相比，{{ clauses }}。
effect.factor.some_levels: ：与{{ others }}相比，{{ clauses }}；{{ rest }}与{{ others }}的差异{{ insignificant }}。
effect.factor.many_levels: ，其中{{ clauses }}。
effect.factor.no_level: ，但各组单独与{{ others }}相比，差异均{{ insignificant }}。
effect.factor.unread: 。
effect.controls: 控制变量中，{{ clauses }}。
effect.longer: 较长
effect.shorter: 较短
effect.reversed: "{{ predictors }}的系数与不控制其他自变量时符号相反。"
effect.lacks_intercept: 数据不支持方程过原点，各系数的大小和符号都无法解释。
effect.origin_of_reference: 模型含分类变量，不含常数项即令参照组的方程过原点。
effect.reference_through_origin: 模型不含常数项，即只令参照组的方程过原点，以上组间比较以此为前提。
effect.with_p: "{{ name }}（{{ p }}）"
effect.with_beta: "{{ name }}（*β*={{ beta }}）"
effect.insignificant.numeric: "{{ predictors }}与{{ response }}的关联{{ all }}{{ insignificant }}{{ evidence }}。"
effect.insignificant.numeric.adjusted: 控制其他自变量后，{{ predictors }}与{{ response }}的关联{{ all }}{{ insignificant }}{{ evidence }}。
effect.lone_level: "{{ clauses }}（{{ evidence }}），但{{ predictor }}的整体检验{{ insignificant }}。"
effect.lone_level.bound: "{{ P }}<{{ alpha }}"
effect.marginal: "{{ predictors }}的系数只达到{{ level }}%的水平，未达到*α*={{ alpha }}的检验水准。"
effect.despite_overall: "{{ predictors }}单独检验虽有{{ P }}<{{ alpha }}，但方程整体{{ insignificant }}，其关联有待进一步验证。"
effect.untested: "{{ predictors }}与{{ response }}的关联无法作整体检验。"
effect.tied: "{{ predictors }}合起来决定了{{ terms }}，其系数都是相对于后者而言的，不能单独解释。"
effect.intercept: "{{ predictor }}为0时，{{ response }}的{{ mean }}估计为{{ value }}。"

joint.ready_made: "{{ terms }}由{{ variables }}决定，不能单独变动，故合并解释。"
joint.significant: "{{ variables }}与{{ response }}的关联{{ significant }}（含{{ variables }}各项的联合检验，{{ evidence }}）。"
joint.insignificant: "{{ variables }}与{{ response }}的关联{{ insignificant }}（含{{ variables }}各项的联合检验，{{ evidence }}）。"
joint.untested: 含{{ variables }}的各项无法作联合检验。
joint.average_only: 但单看其平均效应则{{ significant }}，两种检验的结果不一致。
joint.quartiles_only: 但{{ variables }}取上、下四分位数时的差异{{ significant }}，两种检验的结果不一致。
joint.on_average: 平均而言，
joint.unread_levels: "{{ group }}因缺少相应的数据而未参加比较。"
curve.range: 在{{ predictor }}的观测范围（{{ low }}～{{ high }}）内
curve.stretch: 在{{ predictor }}为{{ low }}～{{ high }}的一段
curve.trend: "{{ step }}，{{ change }}（{{ evidence }}）。"
curve.untested: 曲线的形状无法检验。
curve.curved: "{{ response }}与{{ predictor }}呈曲线关系（与直线相比，{{ evidence }}）。"
curve.not_curved: 尚不能认为{{ response }}与{{ predictor }}的关系是弯曲的（与直线相比，{{ evidence }}）。
curve.common: 就全体{{ subjects }}而言，{{ sentence }}
curve.rising: "{{ within }}，{{ response }}的拟合值随其增大而上升。"
curve.falling: "{{ within }}，{{ response }}的拟合值随其增大而下降。"
curve.peak: "{{ within }}，{{ response }}的拟合值先升后降，在{{ predictor }}约为{{ turns }}时最高。"
curve.trough: "{{ within }}，{{ response }}的拟合值先降后升，在{{ predictor }}约为{{ turns }}时最低。"
curve.winding: "{{ within }}，{{ response }}的拟合值有升有降，在{{ predictor }}约为{{ turns }}处转向。"
curve.turn_unsupported: 拟合曲线在{{ predictor }}约为{{ turns }}处转向，但现有数据尚不能确认这一转折。
curve.turn_unsupported.top: 拟合曲线在{{ predictor }}约为{{ turns }}处达到最高，此后是否下降尚不能确认。
curve.turn_unsupported.bottom: 拟合曲线在{{ predictor }}约为{{ turns }}处达到最低，此后是否回升尚不能确认。
surface.coordinate: "{{ name }}约为{{ value }}"
surface.minimum: 最低点
surface.maximum: 最高点
surface.saddle: 鞍点
surface.extremes: 在各观测点中，{{ response }}的拟合值在{{ highest }}处最大，在{{ lowest }}处最小。
surface.inside: 拟合的二次曲面在{{ point }}处有一个{{ kind }}。

interaction.significant: "{{ predictor }}与{{ moderator }}的交互作用{{ significant }}（{{ evidence }}），{{ predictor }}与{{ response }}的关联随{{ moderator }}而不同。"
interaction.insignificant: "{{ predictor }}与{{ moderator }}的交互作用{{ insignificant }}（{{ evidence }}）。"
interaction.untested: "{{ predictor }}与{{ moderator }}的交互作用无法检验。"
interaction.significant.higher: "{{ variables }}的高阶交互作用{{ significant }}（{{ evidence }}），{{ predictor }}与{{ response }}的关联随{{ moderator }}的组合而不同。"
interaction.insignificant.higher: "{{ variables }}的高阶交互作用{{ insignificant }}（{{ evidence }}），其中的低阶交互作用未单独检验。"
interaction.insignificant.opened: "{{ variables }}的高阶交互作用{{ insignificant }}（{{ evidence }}）。"
interaction.untested.higher: "{{ variables }}的高阶交互作用无法检验。"
interaction.table: 各项估计见{{ table }}。
interaction.slopes: "{{ clauses }}。"
interaction.at: "{{ moderator }}为{{ condition }}时，{{ clause }}"
interaction.at_low: ""
interaction.at_high: ""
interaction.among: 在{{ group }}中，{{ clause }}
interaction.and: "{{ moderator }}为{{ condition }}且"
interaction.no_slope: "{{ predictor }}的斜率{{ insignificant }}（{{ evidence }}）"
interaction.marginal_slope: "{{ predictor }}的边际效应仅在{{ level }}%的水平上{{ significant }}（{{ evidence }}）"
interaction.no_difference: "{{ group }}与{{ others }}的差异{{ insignificant }}（{{ evidence }}）"
interaction.no_estimate.slope: "{{ predictor }}的斜率因数据不足而无法估计"
interaction.no_estimate.difference: "{{ group }}与{{ others }}的差异因缺少相应的数据而无法估计"
interaction.no_test.slope: "{{ predictor }}的斜率无法检验"
interaction.no_test.difference: "{{ group }}与{{ others }}的差异无法检验"
interaction.averaged: 以上估计均取{{ variables }}的平均水平。
interaction.unobserved: 其中{{ conditions }}已超出{{ moderator }}的观测范围，该处的估计属于外推。
condition.low: "{{ mean }}−1个标准差（{{ value }}）"
condition.mean: "{{ mean }}（{{ value }}）"
condition.high: "{{ mean }}+1个标准差（{{ value }}）"
table.simple_slopes: 不同{{ moderator }}下{{ predictor }}的简单斜率
table.simple_slopes_en: Simple slopes of {{ predictor }} by {{ moderator }}
table.simple_effects: 不同{{ moderator }}下{{ predictor }}的简单效应
table.simple_effects_en: Simple effects of {{ predictor }} by {{ moderator }}
column.slope: 简单斜率
column.difference: "{{ mean }}差"
cell.versus: "{{ level }}对{{ reference }}"

product.positive: 乘积项{{ terms }}的系数为正且{{ significant }}（{{ evidence }}）；模型不含其低次项{{ missing }}，这只表明该乘积本身与{{ response }}有关联。
product.negative: 乘积项{{ terms }}的系数为负且{{ significant }}（{{ evidence }}）；模型不含其低次项{{ missing }}，这只表明该乘积本身与{{ response }}有关联。
product.significant: 乘积项{{ terms }}{{ significant }}（{{ evidence }}）；模型不含其低次项{{ missing }}，这只表明该乘积本身与{{ response }}有关联。
product.insignificant: 乘积项{{ terms }}{{ insignificant }}（{{ evidence }}）。
product.untested: 乘积项{{ terms }}无法检验。
product.together.significant: "{{ terms }}合起来与{{ response }}的关联{{ significant }}（{{ evidence }}）。"
product.together.insignificant: "{{ terms }}合起来与{{ response }}的关联{{ insignificant }}（{{ evidence }}）。"

hypothesis.supported: "{{ ids }}得到支持。"
hypothesis.about: 关于{{ term }}的{{ id }}
hypothesis.partly: "{{ ids }}得到部分支持。"
hypothesis.conflicting: 各列结果的方向相互矛盾，{{ ids }}未得到一致的支持。
hypothesis.unsupported: "{{ ids }}未得到支持。"
hypothesis.passed_over: "{{ term }}未入选模型，{{ ids }}未得到支持。"
hypothesis.opposite: 结果与预期的方向相反，{{ ids }}未得到支持。
hypothesis.untested: "{{ ids }}未能单独检验。"
hypothesis.outcome.supported: 支持
hypothesis.outcome.partly: 部分支持
hypothesis.outcome.conflicting: 结果不一致
hypothesis.outcome.unsupported: 不支持
hypothesis.outcome.opposite: 不支持（方向相反）
hypothesis.outcome.untested: 未能检验
hypothesis.term.any: "{{ predictor }}与{{ response }}存在关联"
hypothesis.term.positive: "{{ predictor }}对{{ response }}的回归系数为正"
hypothesis.term.negative: "{{ predictor }}对{{ response }}的回归系数为负"
hypothesis.moderates.any: "{{ moderator }}调节{{ predictor }}与{{ response }}的关系"
hypothesis.moderates.positive: "{{ moderator }}正向调节{{ predictor }}与{{ response }}的关系"
hypothesis.moderates.negative: "{{ moderator }}负向调节{{ predictor }}与{{ response }}的关系"
hypothesis.steeper.positive: "{{ moderator }}正向调节{{ predictor }}与{{ response }}的关系（{{ condition }}组相对于{{ reference }}组）"
hypothesis.steeper.negative: "{{ moderator }}负向调节{{ predictor }}与{{ response }}的关系（{{ condition }}组相对于{{ reference }}组）"
hypothesis.shape.any: "{{ predictor }}与{{ response }}呈曲线关系"
hypothesis.shape.positive: "{{ predictor }}与{{ response }}呈U形关系"
hypothesis.shape.negative: "{{ predictor }}与{{ response }}呈倒U形关系"

finding.overall.significant: 回归方程可解释{{ response }}总变异的{{ percent }}%。
finding.overall.uncentred: 回归方程不含常数项，非中心化*R*^{2}为{{ r2 }}。
finding.overall.lacks_intercept: 不含常数项的回归方程与数据不符，其系数无法解释。
finding.overall.untested: 回归方程的*R*^{2}为{{ r2 }}。
finding.overall.insignificant: 回归方程{{ insignificant }}，尚不能认为{{ response }}与{{ predictors }}存在该方程所描述的关联。
finding.overall.perfect: 在本样本中，{{ response }}可由{{ predictors }}按方程精确算出。
finding.no_predictors: 没有自变量留在{{ response }}的回归方程中。
finding.positive: "{{ predictors }}与{{ response }}呈正向关联"
finding.negative: "{{ predictors }}与{{ response }}呈负向关联"
finding.numeric: "{{ step }}，{{ change }}"
finding.level: "{{ comparison }}"
finding.factor: "{{ response }}因{{ predictor }}而异"
finding.factor.no_level: "{{ response }}总体上因{{ predictor }}而异，但各组与{{ others }}的差异均{{ insignificant }}"
finding.factor.levels: 在{{ predictor }}方面，{{ clauses }}
finding.levels: "{{ group }}{{ than }}{{ others }}"
finding.factors: "{{ predictors }}是{{ response }}的影响因素："
finding.significant: "{{ clauses }}。"
finding.significant.adjusted: 控制其他自变量后，{{ clauses }}。
finding.insignificant: 未发现{{ predictors }}与{{ response }}存在独立的关联。
finding.insignificant.all: 未发现{{ predictors }}与{{ response }}存在独立的关联。
finding.unrelated: 未发现{{ predictors }}与{{ response }}存在关联。
finding.joint.straight: "{{ variables }}与{{ response }}存在关联，未发现二者呈非线性关系。"
finding.joint: "{{ variables }}与{{ response }}存在关联。"
finding.joint_with_products: "{{ variables }}连同其乘积项与{{ response }}存在关联。"
finding.joint_unclear: "{{ variables }}与{{ response }}的关联尚不明确。"
finding.joint_none.adjusted: 未发现{{ variables }}与{{ response }}存在独立的关联。
finding.joint_none: 未发现{{ variables }}与{{ response }}存在关联。
finding.joint_none.with_products: "{{ variables }}连同其乘积项的联合检验{{ insignificant }}，其主效应未单独检验。"
finding.trend_positive: "{{ response }}总体上随{{ predictor }}的增加而上升"
finding.trend_negative: "{{ response }}总体上随{{ predictor }}的增加而下降"
finding.trend_none: "{{ response }}随{{ predictor }}变化的方向未能确定"
finding.curve_rising: "{{ response }}随{{ predictor }}的增加呈曲线上升"
finding.curve_falling: "{{ response }}随{{ predictor }}的增加呈曲线下降"
finding.curve_peak: "{{ response }}随{{ predictor }}的增加先升后降，在{{ predictor }}约为{{ turns }}时最高"
finding.curve_trough: "{{ response }}随{{ predictor }}的增加先降后升，在{{ predictor }}约为{{ turns }}时最低"
finding.curve_winding: "{{ response }}随{{ predictor }}的增加有升有降"
finding.curve_bent: "{{ response }}与{{ predictor }}呈曲线关系"
finding.curve_bent_up: "{{ response }}与{{ predictor }}呈曲线关系，在{{ predictor }}的四分位数范围（{{ start }}～{{ end }}）内总体呈上升趋势{{ pace }}"
finding.curve_bent_down: "{{ response }}与{{ predictor }}呈曲线关系，在{{ predictor }}的四分位数范围（{{ start }}～{{ end }}）内总体呈下降趋势{{ pace }}"
finding.slowing_up: ，增幅逐渐减小
finding.slowing_down: ，降幅逐渐减小
finding.interaction_significant: "{{ predictor }}与{{ response }}的关联随{{ moderator }}而不同。"
finding.interaction_insignificant: 未发现{{ predictor }}与{{ moderator }}的交互作用。
finding.interaction_significant.higher: "{{ predictor }}与{{ response }}的关联随{{ moderator }}的组合而不同。"
finding.interaction_insignificant.higher: 未发现{{ variables }}的高阶交互作用，其中的低阶交互作用未单独检验。
finding.interaction_insignificant.opened: 未发现{{ variables }}的高阶交互作用。
finding.product.positive: 乘积{{ terms }}与{{ response }}呈正向关联。
finding.product.negative: 乘积{{ terms }}与{{ response }}呈负向关联。
finding.product.significant: 乘积{{ terms }}与{{ response }}存在关联。
finding.product.insignificant: 未发现乘积{{ terms }}与{{ response }}存在关联。
finding.product.untested: 乘积{{ terms }}与{{ response }}的关联无法检验。
finding.product.together: "{{ terms }}合起来与{{ response }}存在关联。"
finding.slope_positive: "{{ predictor }}与{{ response }}呈正向关联"
finding.slope_negative: "{{ predictor }}与{{ response }}呈负向关联"
finding.slope_none: 未发现{{ predictor }}与{{ response }}的关联
finding.group_positive: "{{ group }}的{{ response }}高于{{ others }}"
finding.group_negative: "{{ group }}的{{ response }}低于{{ others }}"
finding.group_none: 未发现{{ group }}与{{ others }}的{{ response }}有差异
finding.groups_higher: "{{ groups }}的{{ response }}较高"
finding.groups_lower: "{{ groups }}的{{ response }}较低"
