kind.simple: 一元线性回归模型
kind.multiple: 多元线性回归模型
kind.linear: 线性回归模型
kind.linear_probability: 线性概率模型
test.anova: 方差分析
test.wald: Wald检验

regression.lead: 以{{ response }}为因变量，{{ predictors }}为自变量，{{ controlling }}拟合{{ kind }}。
regression.lead_no_intercept: 以{{ response }}为因变量，{{ predictors }}为自变量，{{ controlling }}拟合不含常数项的{{ kind }}。
regression.controlling: 控制{{ controls }}，
regression.constant: "{{ columns }}在样本中取值不变，未进入模型。"
regression.dependent: "{{ columns }}与其他自变量完全共线，未进入模型。"
regression.empty_cell: 因有的水平组合没有数据，{{ columns }}未进入模型。
regression.other_cell_empty: 因其他水平组合没有数据，{{ columns }}无法单独估计，未进入模型。
regression.below_tolerance: "{{ columns }}的容忍度低于设定值，未进入模型。"
regression.overall.significant: 经{{ test }}，回归方程{{ significant }}（{{ evidence }}），见{{ anova_table }}。
regression.overall.insignificant: 经{{ test }}，回归方程{{ insignificant }}（{{ evidence }}），见{{ anova_table }}。
regression.overall.untested: 在所用的稳健标准误下，回归方程的整体检验无法进行（{{ anova_table }}）。
regression.perfect: 各观测值与方程完全吻合，残差全为0（{{ anova_table }}），因而无法估计标准误，也不作假设检验。
regression.perfect_brief: 方程完全拟合了{{ response }}，残差全为0，不作假设检验。
regression.explained.one: "{{ predictors }}解释了{{ response }}总变异的{{ percent }}%（*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}）。"
regression.explained.several: 各自变量共解释{{ response }}总变异的{{ percent }}%（*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}）。
regression.explained.chance: 样本的*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}，尚不能认为该方程能够解释{{ response }}的变异。
regression.explained.uncentred: 非中心化*R*^{2}={{ r2 }}；它和整体检验都以0而不是{{ mean }}为比较基准。
regression.fit: 剩余标准差为{{ sigma }}，各项拟合指标见{{ table }}。
regression.coefficients: 回归系数见{{ table }}。
regression.anova: 方差分析见{{ table }}。
regression.contributions: 标准化回归系数、偏回归平方和与共线性指标见{{ table }}。
regression.ranking: "{{ significant }}的定量自变量中，按标准化回归系数的绝对值由大到小依次为{{ predictors }}。"
regression.one_beta: 标准化回归系数*β*={{ beta }}。
regression.partial_correlations: 各自变量与因变量的偏相关和半偏相关系数见{{ table }}。
regression.intercept_only: 模型中没有自变量，只含常数项，其估计值即{{ response }}的均数{{ mean }}（{{ table }}）。
regression.empty: 模型中没有自变量，也不含常数项，没有可以报告的方程。
regression.curve_figure: "{{ figure }}显示了{{ response }}的观测值及其拟合结果。"
regression.groups_figure: "{{ figure }}显示了各组{{ response }}的观测值与{{ mean }}。"
regression.effect_figures: "{{ pointers }}。"
regression.effect_figure: "{{ caption }}见{{ figure }}"
regression.observed_figure: "{{ figure }}对照了{{ response }}的观测值与拟合值。"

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
table.contributions: "{{ response }}回归方程的标准化系数、偏回归平方和与共线性指标"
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
row.stepped: "{{ name }}（每{{ step }}）"
row.against: "{{ name }}（{{ level }} vs {{ reference }}）"
cell.reference: 参照
cell.pooled: 未入选
note.coefficients: 因变量为{{ response }}；*B*为回归系数，*SE*为其标准误，CI为置信区间。
note.coefficients_compact: "*B*为回归系数，*SE*为其标准误，*β*为标准化回归系数，CI为*B*的置信区间。"
note.fit: "*n*={{ n }}，{{ r2_symbol }}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}；{{ evidence }}。"
note.fit_untested: "*n*={{ n }}，{{ r2_symbol }}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}。"
note.no_intercept: 模型不含常数项，非中心化*R*^{2}不能与含常数项模型的*R*^{2}相比。
note.pooled: 未入选的水平与参照水平合为一组。
note.not_estimable: “—”表示因缺少相应的数据而无法估计。
note.void_error: 标准误为“—”者，其稳健标准误无法估计。
note.conditional: 含乘积项时，各变量自身的系数及其检验只针对与之相乘的变量取0或参照水平的情形。
note.conditional.numeric: 含乘积项时，各变量自身的系数及其检验只针对与之相乘的变量取0的情形。
note.reference: "{{ name }}以“{{ level }}”为参照"
note.references: "{{ clauses }}。"
note.conditional.centred: 交互项中的变量均已中心化，各变量自身的系数是与之相乘的变量取均值时的效应。
note.centred_products: "{{ products }}中的变量已中心化。"
note.conditional.means: 已中心化的变量取0即取其均值。
note.response_codes: "{{ response }}按{{ low }}和{{ high }}赋值，系数和常数项都按这一赋值计算，拟合值须换算到0～1才是概率。"
note.errors: 采用{{ errors }}，*t*检验的自由度为{{ df }}。
note.wald: "*F*和{{ P }}来自采用{{ errors }}的Wald检验，分母自由度为{{ df }}，并非由平方和算得。"
note.contributions: 偏回归平方和为去掉该变量后残差平方和的增量；VIF为方差膨胀因子。
note.gvif: 多个哑变量合并检验，其VIF为广义方差膨胀因子。
note.entangled: 共用同一变量的各项彼此相关，其VIF偏大。
note.uncentred_beta: 模型不含常数项，*β*、容忍度和VIF均按未中心化的平方和计算。
note.partial_correlations: 偏相关从自变量和因变量中都扣除其他自变量；半偏相关只从自变量中扣除，其平方即该变量带来的*R*^{2}增量。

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
figure.slopes: 不同{{ moderator }}下{{ predictor }}与{{ response }}的关系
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
note.strips: 分类变量的点已左右错开，短横线为各组{{ mean }}。
note.strongest_panels: 共{{ total }}个自变量，图中为方程中|*t*|最大的{{ count }}个。
note.others_held: 模型中的其他变量取样本的平均水平。
note.contours: 线上的数字为{{ response }}的拟合值，圆点为观测点；远离观测点之处属于外推。

methods.screen: 将单因素分析中{{ P }}<{{ level }}的变量纳入多因素分析。
methods.screen.groups: 将组间比较中{{ P }}<{{ level }}的变量纳入多因素分析。
methods.screen.candidates: 将候选变量中单因素分析{{ P }}<{{ level }}者纳入多因素分析。
methods.screen.of: 以{{ response }}为结局时，
methods.screen_errors: 单因素分析未使用稳健或聚类标准误。
methods.coefficients: 以最大似然法估计{{ kind }}，表中报告系数。
methods.regression: 回归分析采用{{ kind }}，以普通最小二乘法估计。
methods.logged: "{{ response }}经{{ logarithm }}转换后进入模型，正文中的百分比为几何均数的相对变化，由回归系数反变换得到。"
methods.dummies: 分类自变量以哑变量形式进入模型。
methods.forward: 以前进法筛选自变量，按偏*F*检验的{{ P }}<{{ enter }}引入。
methods.backward: 以后退法筛选自变量，按偏*F*检验的{{ P }}>{{ remove }}剔除。
methods.stepwise: 以逐步法筛选自变量，按偏*F*检验的{{ P }}<{{ enter }}引入、{{ P }}>{{ remove }}剔除。
methods.dummies_together: 筛选时，同一分类变量的各哑变量同进同出。
methods.dummies_separate: 筛选时，各哑变量单独引入或剔除。
methods.subsets: 以全子集回归筛选自变量，选取{{ rule }}的模型。
methods.compare: 各模型按因变量原始尺度上的留一法均方根误差（RMSE）比较，即每次留出一个观测，用其余观测拟合的方程预测它。
methods.hierarchical: 分层回归按事先设定的顺序加入各层自变量，检验*R*^{2}的增量。
methods.moderation: 调节效应以交互项检验。
methods.simple_slopes: 交互项{{ significant }}时作简单斜率分析。
methods.differences: 各组系数的差异以全交互模型的Wald检验判断。
methods.differences_pooled: 各组系数的差异以全交互模型的Wald检验判断，该检验假定各组的误差方差相同。
methods.johnson_neyman: 简单斜率{{ significant }}的区间以Johnson–Neyman法确定。
methods.diagnostics: 以残差分析和影响分析检查回归模型的应用条件，其中线性采用RESET检验，方差齐性采用Koenker形式的Breusch–Pagan检验。
methods.solve: 逆预测的区间由个体值的预测区间反解得到。
