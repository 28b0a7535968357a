# 以最大似然法估计的模型。同名的句子依次取：模型名之下的（如 logistic.），比值名之下的（or.、irr.、hr.），
# likelihood. 之下的，最后是不带前缀的。每句都可以用 {{ family }}、{{ ratio }} 和 {{ event }}。

event.befalls: 发生{{ trait }}
event.has: 有{{ trait }}
event.level: "{{ response }}为“{{ level }}”"
event.code: "{{ response }}取{{ level }}"
event.lacking: 中没有{{ event }}的
event.lacking.verb: 均未{{ event }}
event.lacking.death: 均未死于{{ cause }}
# 不良事件的危险因素和保护因素。前三句为空时，改为逐个变量叙述。
risk.harmful: ""
risk.protective: ""
risk.also_protective: ""
risk.too.protective: ""
risk.too.harmful: ""
risk.units: "{{ amount }}个单位"
risk.step: 每增加{{ amount }}
risk.higher: 升高
risk.more: 增加
effect.risk.level: "{{ trait }}（{{ evidence }}）"
effect.risk.against: "{{ trait }}（与{{ reference }}相比，{{ evidence }}）"
finding.risk.against: "{{ trait }}（与{{ reference }}相比，{{ ratio }}={{ value }}）"
risk.reference: 与{{ reference }}相比，
effect.risk.numeric: "{{ trait }}{{ more }}（{{ step }}，{{ evidence }}）"
finding.risk.level: "{{ trait }}（{{ ratio }}={{ value }}）"
finding.risk.numeric: "{{ trait }}{{ more }}（{{ step }}，{{ ratio }}={{ value }}）"
note.family: 线性回归
note.one_family: 各列均为{{ model }}。
note.runaway: “—”表示得不到有限的估计值。
review.code.separation: 有系数得不到有限的估计值
review.code.not_converged: 迭代未收敛
review.code.calibration: 预测概率与实际不符
review.code.overdispersion: 过度离散

likelihood.title.family: "{{ response }}的{{ family }}分析"
likelihood.title.hierarchical: "{{ response }}的分层{{ family }}分析"
likelihood.kind.family: "{{ family }}模型"
likelihood.heading.diagnostics: 模型评价
likelihood.methods.regression: 回归分析采用{{ kind }}，以最大似然法估计，报告{{ ratio }}及其{{ confidence }}%置信区间（CI，Wald法）。
likelihood.methods.forward: 以前进法筛选自变量，按比分检验的{{ P }}<{{ enter }}引入。
likelihood.methods.backward: 以后退法筛选自变量，按似然比检验的{{ P }}>{{ remove }}剔除。
likelihood.methods.stepwise: 以逐步法筛选自变量，按比分检验的{{ P }}<{{ enter }}引入，按似然比检验的{{ P }}>{{ remove }}剔除。
likelihood.methods.screening: 单因素分析逐个拟合{{ family }}模型。
likelihood.methods.hierarchical: 分层回归按事先设定的顺序加入各层自变量，检验模型拟合的改善。
likelihood.methods.moderation: 调节效应以交互项检验，即{{ ratio }}是否随调节变量而不同（相乘尺度）。
likelihood.methods.diagnostics: 以方差膨胀因子检查共线性，以Cook距离检查强影响点。

likelihood.evidence.ratio_test: 似然比*χ*^{2}={{ chi2 }}，{{ p }}
likelihood.evidence.wald_test: Wald *χ*^{2}={{ chi2 }}，{{ p }}
likelihood.evidence.pseudo_r2: ，{{ symbol }}={{ value }}
likelihood.evidence.coefficient: "{{ ratio }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}"
likelihood.evidence.slope: "{{ ratio }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}"
likelihood.evidence.unsized: "{{ step }}{{ ratio }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}"
likelihood.evidence.unsized_slope: "{{ step }}{{ ratio }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}"

likelihood.regression.overall.significant: 模型整体{{ significant }}（{{ evidence }}）{{ r2 }}。
likelihood.regression.overall.insignificant: 模型整体{{ insignificant }}（{{ evidence }}）。
likelihood.regression.overall.untested: 模型的整体检验无法进行。
likelihood.regression.fit: 各项拟合指标见{{ table }}。
likelihood.regression.coefficients: 各变量的估计结果见{{ table }}。
likelihood.regression.forest: 森林图见{{ figure }}。
likelihood.regression.empty: 模型中没有自变量，没有可以报告的{{ ratio }}。

likelihood.change.rises: "{{ response }}升高"
likelihood.change.falls: "{{ response }}降低"
likelihood.change.higher: "{{ response }}较高"
likelihood.change.lower: "{{ response }}较低"
likelihood.contrast.higher: "{{ group }}{{ response }}高于{{ others }}"
likelihood.contrast.lower: "{{ group }}{{ response }}低于{{ others }}"
likelihood.amount.higher: 较高
likelihood.amount.lower: 较低
likelihood.effect.numeric: "{{ step }}，{{ change }}（{{ evidence }}）"
likelihood.effect.level: "{{ comparison }}（{{ evidence }}）"
likelihood.effect.slope: "{{ step }}，{{ change }}（{{ evidence }}）"
likelihood.effect.level_at: "{{ comparison }}（{{ evidence }}）"
likelihood.effect.significant.adjusted: 调整其他变量后，{{ clauses }}。
likelihood.effect.factor: "{{ response }}因{{ predictor }}而异（{{ evidence }}）"
likelihood.effect.factor.adjusted: 调整其他变量后，{{ response }}因{{ predictor }}而异（{{ evidence }}）
likelihood.effect.factor.level: "{{ group }}{{ amount }}（{{ evidence }}）"
likelihood.effect.level_ratios: 与{{ others }}相比，{{ clauses }}。
likelihood.effect.level_ratio: "{{ group }}的{{ ratio }}为{{ value }}（{{ confidence }}%CI：{{ interval }}）"
likelihood.curve.trend: "{{ step }}，{{ change }}（{{ evidence }}）。"
likelihood.curve.curved: "{{ predictor }}与{{ response }}呈非线性关系（非线性检验{{ evidence }}）。"
likelihood.curve.not_curved: 未发现{{ predictor }}与{{ response }}呈非线性关系（非线性检验{{ evidence }}）。
likelihood.curve.rising: "{{ within }}，{{ response }}随其增大而上升。"
likelihood.curve.falling: "{{ within }}，{{ response }}随其增大而下降。"
likelihood.curve.peak: "{{ within }}，{{ response }}先升后降，在{{ predictor }}约为{{ turns }}时最高。"
likelihood.curve.trough: "{{ within }}，{{ response }}先降后升，在{{ predictor }}约为{{ turns }}时最低。"
likelihood.curve.winding: "{{ within }}，{{ response }}有升有降，在{{ predictor }}约为{{ turns }}处转向。"
likelihood.interaction.no_slope: "{{ predictor }}与{{ response }}的关联{{ insignificant }}（{{ evidence }}）"
likelihood.interaction.no_estimate.slope: "{{ predictor }}的{{ ratio }}无法估计"
likelihood.interaction.no_estimate.difference: "{{ group }}相对于{{ others }}的{{ ratio }}无法估计"
likelihood.finding.numeric: "{{ step }}，{{ change }}（{{ ratio }}={{ value }}）"
likelihood.finding.level: "{{ comparison }}（{{ ratio }}={{ value }}）"
likelihood.finding.group_positive: "{{ group }}{{ response }}高于{{ others }}"
likelihood.finding.group_negative: "{{ group }}{{ response }}低于{{ others }}"
likelihood.finding.group_none: 未发现{{ group }}与{{ others }}{{ response }}有差异
likelihood.finding.slope_positive: "{{ response }}随{{ predictor }}的增加而升高"
likelihood.finding.slope_negative: "{{ response }}随{{ predictor }}的增加而降低"
likelihood.finding.no_predictors: 没有自变量留在{{ response }}的模型中。
likelihood.finding.overall.insignificant: "{{ response }}的回归模型整体{{ insignificant }}，未发现{{ predictors }}与其存在关联。"

likelihood.separation.level: "{{ name }}为“{{ level }}”"
likelihood.separation.none: "{{ levels }}的{{ cases }}{{ lacking }}"
likelihood.separation.all: "{{ levels }}的{{ cases }}全部{{ event }}"
likelihood.separation.more: 另有一些水平也是如此
likelihood.separation.against: "{{ terms }}其余各水平与“{{ reference }}”相比"
likelihood.separation.with_reference: 各水平与“{{ reference }}”相比的
likelihood.remedy.empty_reference: 换一个参照水平，{{ terms }}其余各水平之间仍可比较：请在variables中给“{{ column }}”加上“{{ line }}”。
likelihood.separation.parted: "{{ terms }}的取值可将{{ response }}的不同结局完全或几乎完全分开"
likelihood.separation.together: "{{ terms }}合起来可将{{ response }}的不同结局完全或几乎完全分开"
likelihood.separation.lead: 由于{{ causes }}，{{ columns }}的{{ ratio }}得不到有限的估计值，不予报告。
likelihood.separation.significant: 改用似然比检验，{{ terms }}与{{ response }}的关联{{ significant }}（{{ evidence }}）。
likelihood.separation.insignificant: 改用似然比检验，{{ terms }}与{{ response }}的关联{{ insignificant }}（{{ evidence }}）。
likelihood.separation.untested: "{{ terms }}与{{ response }}的关联也无法检验。"
likelihood.finding.separation.significant: "{{ terms }}与{{ response }}存在关联，但其{{ which }}{{ ratio }}无法估计。"
likelihood.finding.separation.insignificant: "{{ terms }}的{{ which }}{{ ratio }}无法估计，似然比检验未发现其与{{ response }}存在关联。"
likelihood.finding.separation.untested: "{{ terms }}与{{ response }}的关联无法估计。"
likelihood.finding.not_converged: "{{ response }}的模型未能收敛，得不出结论。"
likelihood.caution.separation: "{{ causes }}，{{ columns }}的系数趋于无穷大，未予报告。"
likelihood.remedy.separation: 请用交叉表核对有关变量与结局：把例数少的水平与相邻的水平合并；若该变量本身就是结局的一部分，请去掉它。
likelihood.limit.separation: 受数据所限，{{ columns }}的{{ ratio }}无法估计。
likelihood.caution.not_converged: 最大似然估计的迭代未收敛，未报告任何系数。
likelihood.remedy.not_converged: 请核对极端的取值，减少自变量，或合并例数少的水平。
likelihood.limit.not_converged: 模型的迭代未收敛，各系数均无法估计。
likelihood.caution.sample_size: 事件数偏少：平均每个自变量项不足5个事件，或样本量不足10。
likelihood.remedy.sample_size: 请增加样本或减少自变量，使事件数（二分类结局按较少的一类计）达到自变量项数的10倍。
likelihood.limit.sample_size: 事件数偏少，{{ ratio }}的估计不够稳定。
likelihood.limit.thin_levels: "{{ clauses }}，其{{ ratio }}的估计不够精确。"
likelihood.limit.wide_intervals: "{{ predictors }}的{{ ratio }}置信区间较宽，其大小的估计不够精确。"
likelihood.caution.influence: 个别观测对结果的影响较大（最大的Cook距离{{ statistic }}）。{{ consequences }}

likelihood.hierarchical.first.significant: 模型1纳入{{ predictors }}，模型{{ significant }}（{{ evidence }}）。
likelihood.hierarchical.first.insignificant: 模型1纳入{{ predictors }}，模型{{ insignificant }}（{{ evidence }}）。
likelihood.hierarchical.later.significant: 模型{{ number }}加入{{ predictors }}，拟合的改善{{ significant }}（{{ evidence }}）。
likelihood.hierarchical.later.insignificant: 模型{{ number }}加入{{ predictors }}，拟合的改善{{ insignificant }}（{{ evidence }}）。
likelihood.hierarchical.later.untested: 模型{{ number }}加入{{ predictors }}，拟合的改善无法检验。
likelihood.hierarchical.final.significant: 模型{{ number }}整体{{ significant }}（{{ evidence }}）。
likelihood.finding.block_adds: 在{{ earlier }}的基础上加入{{ predictors }}，模型的拟合得到改善。
likelihood.finding.block_adds_nothing: 在{{ earlier }}的基础上加入{{ predictors }}，未发现模型的拟合得到改善。
likelihood.finding.blocks.adds: "{{ predictors }}改善了模型的拟合"
likelihood.finding.blocks.adds_nothing: 未发现{{ predictors }}能改善模型的拟合
likelihood.moderation.evidence: "{{ coefficient }}"
likelihood.moderation.untested: 交互项无法检验。
likelihood.moderation.difference: "{{ group }}相对于{{ others }}的ln({{ ratio }})"
likelihood.moderation.pattern.higher.groups: "{{ moderator }}越高，{{ group }}相对于{{ others }}的{{ ratio }}离1越远。"
likelihood.moderation.pattern.lower.groups: "{{ moderator }}越低，{{ group }}相对于{{ others }}的{{ ratio }}离1越远。"
likelihood.moderation.pattern.level.groups: "{{ moderator }}为{{ condition }}时，{{ group }}相对于{{ others }}的{{ ratio }}离1更远。"
likelihood.columns.across_ratios: "{{ predictor }}的系数{{ clauses }}。"
likelihood.screen.lead: 各变量单独与{{ response }}的关联见{{ table }}。
likelihood.selection.model_after_enter: 第{{ number }}步引入{{ name }}后的结果见{{ coefficients }}。
likelihood.selection.model_after_remove: 第{{ number }}步剔除{{ name }}后的结果见{{ coefficients }}。
likelihood.prediction.example_robust: 按该模型，{{ setting }}时，{{ per }}{{ response }}平均为{{ estimate }}（{{ confidence }}%CI：{{ confidence_interval }}）。
likelihood.prediction.not_estimable: 有{{ count }}组取值的预测值受数据所限而无法估计。
likelihood.limit.prediction.not_estimable: 受数据所限，部分取值无法预测。
likelihood.remedy.prediction.not_estimable: 请改用数据中出现过的组合；某一组缺少某种结局时，请合并类别。

likelihood.table.coefficients: "{{ response }}的{{ family }}分析结果"
likelihood.table.coefficients_en: "{{ family }} of {{ response }}"
likelihood.table.final_coefficients: 模型{{ number }}的{{ family }}分析结果
likelihood.table.final_coefficients_en: Estimates of model {{ number }}
likelihood.table.hierarchical: "{{ response }}的分层{{ family }}分析结果"
likelihood.table.fit: "{{ response }}的{{ family }}模型拟合指标"
likelihood.table.screening: "{{ response }}的单因素{{ family }}分析"
likelihood.table.screening_en: Univariable tests for {{ response }}
likelihood.table.flagged: Cook距离较大的观测
likelihood.figure.forest: "{{ response }}的{{ family }}森林图"
likelihood.figure.forest_en: Forest plot of the model for {{ response }}
likelihood.axis.ratio: "{{ ratio }}（对数刻度）"
likelihood.axis.expected: 相对于平均水平的{{ ratio }}
likelihood.column.b: "{{ raw_coefficient }}"
likelihood.column.wald: Wald *χ*^{2}
likelihood.column.ratio: "{{ ratio }}"
likelihood.column.ratio_ci: "{{ ratio }}（{{ confidence }}%CI）"
likelihood.column.chi2: "*χ*^{2}"
likelihood.column.ratio_chi2: 似然比*χ*^{2}
likelihood.column.wald_chi2: Wald *χ*^{2}
likelihood.column.chi2_change: Δ*χ*^{2}
likelihood.column.minus_twice: −2ln*L*
likelihood.column.nagelkerke: Nagelkerke *R*^{2}
likelihood.column.mcfadden: McFadden *R*^{2}
likelihood.column.pseudo_r2: McFadden伪*R*^{2}
likelihood.column.events: 事件数
likelihood.note.coefficients: "{{ raw_coefficient }}为回归系数，*SE*为其标准误，CI为{{ ratio }}的置信区间。"
likelihood.note.per_step: 正文中的{{ ratio }}按{{ steps }}换算。
likelihood.note.per_unit: 表中定量变量的{{ ratio }}对应其每增加1个单位。
likelihood.note.per_unit.unless: 表中定量变量的{{ ratio }}对应其每增加所注的幅度，未注明者为1个单位。
likelihood.note.per_unit.noted: 表中定量变量的{{ ratio }}对应其每增加所注的幅度。
likelihood.note.step: "{{ ratio }}对应：{{ step }}。"
likelihood.note.errors: 采用{{ errors }}。
likelihood.note.family: "{{ family }}"
likelihood.note.nested: 因变量为{{ response }}；CI为{{ ratio }}的置信区间，Δ*χ*^{2}检验该模型比前一模型多出的各项。
likelihood.note.beneath_ci: 表中为{{ ratio }}，括号内为其{{ confidence }}%置信区间，采用{{ errors }}。
likelihood.note.beneath_t: 括号内为*z*值，采用{{ errors }}。
likelihood.note.wald_rows: 采用稳健标准误时，模型的检验为Wald检验。
likelihood.note.not_estimable: “—”表示受数据所限而无法估计。
likelihood.note.forest: 横线为{{ confidence }}%置信区间。
likelihood.note.forest_cut: 一页容纳不下的变量未画出。
likelihood.note.forest_joint: "{{ variables }}的作用不能以单一的{{ ratio }}表示，未画出。"
likelihood.note.screening: "*χ*^{2}为只含该变量的模型中的{{ tests }}。"
screen.test.wald: Wald检验
screen.test.likelihood_ratio: 似然比检验
screen.test.both: Wald检验，没有有限的估计值者改用似然比检验
limit.unclustered_tests: "{{ tests }}未考虑按{{ cluster }}的聚类，其{{ P }}值可能偏小。"
limit.unclustered.groups: 单因素的组间比较
limit.unclustered.correlation: 相关分析
note.unclustered: 本表把各条记录视为相互独立，未考虑按{{ cluster }}的聚类，其统计推断仅供参考。
likelihood.note.steps: 引入时*χ*^{2}为比分检验，剔除时为似然比检验；−2ln*L*属于该步之后的模型。
likelihood.note.steps.removed: "*χ*^{2}为似然比检验；−2ln*L*属于该步之后的模型。"
likelihood.note.excluded: "*χ*^{2}为该变量单独加入最终模型的比分检验。"
likelihood.note.check_variants: 方差膨胀因子按自变量之间的线性关系计算；Cook距离为一步近似值。
likelihood.note.column_checks: ""
likelihood.note.flagged: 行号为数据文件中的行号。列出Cook距离大于{{ cook }}者。

check.calibration: 校准
check.overdispersion: 过度离散
likelihood.check.sample_size: 事件数
likelihood.check.method.events: 事件数与自变量项数之比
likelihood.check.statistic.events: "{{ value }}∶1"
likelihood.diagnostics.where: ，见{{ figure }}
likelihood.diagnostics.no_outliers: Cook距离最大为{{ largest }}，未超过{{ limit }}。
likelihood.diagnostics.few_events: 平均每个参数的事件数（EPV）为{{ value }}，低于通常要求的10。
likelihood.diagnostics.scant_level: "{{ group }}中仅{{ count }}{{ counter }}发生事件"
likelihood.diagnostics.scant_factors: "{{ factors }}的部分类别中只有一两{{ counter }}发生事件"
likelihood.diagnostics.scant: "{{ clauses }}，相应{{ ratio }}的估计不稳定。"
likelihood.influence.flagged: 有{{ count }}个观测的Cook距离较大（{{ table }}）。

or.symbol: OR
logistic.name: logistic回归
logistic.name_en: Logistic regression
logistic.outcome: "{{ event }}的可能性"
logistic.outcomes: "{{ cases }}中，{{ events }}{{ counter }}（{{ percent }}%）{{ event }}。"
logistic.methods.regression: 回归分析采用二分类{{ kind }}。其参数以最大似然法估计，报告优势比（OR）及其{{ confidence }}%置信区间（CI，Wald法）。
logistic.methods.diagnostics: 区分度以受试者工作特征（ROC）曲线下面积（AUC）评价，其置信区间用DeLong法估计。模型的校准度以Hosmer–Lemeshow检验评价。以方差膨胀因子检查共线性，以Cook距离检查强影响点。
logistic.note.coefficients: 以{{ event }}为事件；{{ raw_coefficient }}为回归系数，*SE*为其标准误，OR为优势比，CI为其置信区间。
logistic.note.family: 以{{ event }}为事件的logistic回归
logistic.note.check_variants: Hosmer–Lemeshow检验按预测概率至多分为10组，概率相同者不拆开；方差膨胀因子按自变量之间的线性关系计算；事件数按较少的一类结局计。
logistic.check.method.hosmer_lemeshow: Hosmer–Lemeshow检验
logistic.check.statistic.hosmer_lemeshow: "*χ*^{2}={{ value }}"
logistic.diagnostics.auc: 模型在本样本中的AUC为{{ auc }}（{{ confidence }}%CI：{{ interval }}）{{ where }}。
logistic.diagnostics.calibration.passed: "{{ method }}未提示预测概率与实际情况不符（{{ statistic }}，{{ p }}）{{ where }}。"
logistic.diagnostics.calibration.slight: "{{ method }}提示预测概率有偏离实际情况的迹象（{{ statistic }}，{{ p }}）{{ where }}。"
logistic.diagnostics.calibration.minor: "{{ method }}提示预测概率偏离实际情况（{{ statistic }}，{{ p }}），但幅度较小{{ where }}。"
logistic.diagnostics.calibration.failed: "{{ method }}提示预测概率与实际情况存在偏差，校准欠佳（{{ statistic }}，{{ p }}）{{ where }}。"
logistic.diagnostics.calibration.untested: 预测概率的不同取值太少，未作Hosmer–Lemeshow检验。
logistic.diagnostics.few_events: 平均每个参数的事件数（EPV，按较少的一类结局计）为{{ value }}，低于通常要求的10。
logistic.scarce: 事件数
logistic.scarce.others: 未发生事件的例数
logistic.limit.sample_size: "{{ scarce }}偏少，OR的估计不够稳定。"
logistic.caution.calibration: 预测概率与实际的比例明显不符（{{ method }}，{{ p }}）。
logistic.remedy.calibration: 请对照校准图，考虑加入定量变量的曲线项（如x^2）或变量之间的乘积项。
logistic.limit.calibration: 模型的预测概率与实际情况有偏离，所设的模型形式可能未充分描述变量间的关系。
logistic.limit.calibration.slight: Hosmer–Lemeshow检验提示模型的校准度欠佳，预测概率宜谨慎使用。
logistic.finding.auc: 模型在本样本中的AUC为{{ auc }}。
logistic.figure.model_roc: "{{ response }}的logistic回归模型ROC曲线"
logistic.figure.model_roc_en: ROC curve of the model for {{ response }}
logistic.figure.calibration: "{{ response }}的logistic回归模型校准图"
logistic.figure.calibration_en: Calibration of the model for {{ response }}
logistic.legend.auc: AUC={{ auc }}
logistic.axis.false_positives: 1−特异度
logistic.axis.true_positives: 灵敏度
logistic.axis.predicted_share: 预测概率
logistic.axis.observed_share: 实际比例
logistic.axis.expected: "{{ event }}的预测概率"
logistic.note.calibration: 各点为Hosmer–Lemeshow检验的一组，竖线为实际比例的{{ confidence }}%置信区间，对角线表示预测概率与实际比例相等。
logistic.prediction.mean: 概率
logistic.prediction.example_robust: 按该模型，{{ setting }}时，{{ event }}的概率估计为{{ estimate }}（{{ confidence }}%CI：{{ confidence_interval }}）。
logistic.column.predicted: 预测概率
logistic.table.predictions: "{{ event }}的预测概率"

irr.symbol: IRR
irr.per: 单位{{ name }}的
poisson.name: Poisson回归
poisson.name_en: Poisson regression
negative_binomial.name: 负二项回归
negative_binomial.name_en: Negative binomial regression
irr.outcome: "{{ per }}{{ response }}"
irr.outcomes: "{{ cases }}的{{ response }}合计为{{ events }}，平均为{{ mean }}。"
irr.outcomes.exposed: "{{ cases }}的{{ response }}合计为{{ events }}，{{ exposure }}合计为{{ total }}。"
irr.methods.regression: 回归分析采用{{ kind }}，以最大似然法估计，报告发生率比（IRR）及其{{ confidence }}%置信区间（CI，Wald法）。
irr.methods.exposure: 以{{ exposure }}的对数为偏移量。
negative_binomial.methods.regression: 回归分析采用{{ kind }}（NB2，方差为*μ*+*kμ*^{2}），以最大似然法估计，报告发生率比（IRR）及其{{ confidence }}%置信区间（CI，Wald法）。
poisson.methods.diagnostics: 过度离散以相对于负二项模型的似然比检验判断（期望数均不小于5时用Pearson *χ*^{2}检验）。以方差膨胀因子检查共线性，以Cook距离检查强影响点。
irr.note.coefficients: "{{ raw_coefficient }}为回归系数，*SE*为其标准误，IRR为发生率比，CI为其置信区间。"
irr.contrast.higher: "{{ group }}的{{ response }}高于{{ others }}"
irr.contrast.lower: "{{ group }}的{{ response }}低于{{ others }}"
irr.finding.group_positive: "{{ group }}的{{ response }}高于{{ others }}"
irr.finding.group_negative: "{{ group }}的{{ response }}低于{{ others }}"
irr.finding.group_none: 未发现{{ group }}与{{ others }}的{{ response }}有差异
irr.separation.none: "{{ levels }}的{{ cases }}的{{ response }}都是0"
irr.separation.parted: "{{ response }}只在{{ terms }}取极端值时才不为0"
irr.separation.together: "{{ response }}在{{ terms }}的某些取值组合下都是0"
irr.axis.expected: "{{ per }}{{ response }}的预测值"
irr.table.predictions: "{{ per }}{{ response }}的预测值"
irr.column.dispersion: 离散参数*k*
irr.dispersion.none: 离散参数*k*的估计值为0，模型即为Poisson回归。
irr.dispersion.significant: 离散参数*k*={{ value }}（{{ confidence }}%CI：{{ interval }}），与Poisson模型相比，过度离散{{ significant }}（{{ evidence }}）。
irr.dispersion.insignificant: 离散参数*k*={{ value }}，与Poisson模型相比，未发现过度离散（{{ evidence }}）。
irr.dispersion.untested: 离散参数*k*={{ value }}（{{ confidence }}%CI：{{ interval }}）。
irr.check.method.overdispersion: 过度离散检验
irr.check.statistic.overdispersion: "*χ*^{2}={{ value }}"
irr.diagnostics.overdispersion.passed: Pearson *χ*^{2}与自由度之比为{{ size }}，未发现过度离散（{{ p }}）。
irr.diagnostics.overdispersion.slight: Pearson *χ*^{2}与自由度之比为{{ size }}，有过度离散的迹象（{{ p }}）。
irr.diagnostics.overdispersion.minor: Pearson *χ*^{2}与自由度之比为{{ size }}，存在轻度的过度离散（{{ p }}）。
irr.diagnostics.overdispersion.failed: Pearson *χ*^{2}与自由度之比为{{ size }}，存在明显的过度离散（{{ p }}）。
irr.diagnostics.overdispersion.robust: Pearson *χ*^{2}与自由度之比为{{ size }}，提示过度离散（{{ p }}），已采用稳健标准误。
irr.caution.overdispersion: "{{ response }}的方差明显大于Poisson分布所允许的（{{ method }}，{{ p }}），标准误和{{ P }}值偏小。"
irr.remedy.overdispersion: 请改用负二项回归，或采用稳健标准误。
irr.limit.overdispersion: "{{ response }}存在过度离散，Poisson回归的标准误偏小，置信区间偏窄。"
