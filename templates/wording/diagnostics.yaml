table.checks: "{{ response }}回归模型的诊断"
table.checks_en: Checks of the model
column.check: 项目
column.verdict: 判断
check.linearity: 线性
check.independence: 独立性
check.normality: 正态性
check.variance: 方差齐性
check.outliers: 异常值
check.intercept: 常数项
check.collinearity: 共线性
check.influence: 强影响点
check.sample_size: 样本量
assumption.intercept: 过原点
assumption.linearity: 线性
assumption.independence: 独立性
assumption.normality: 正态性
assumption.variance: 方差齐性
departure.intercept: 均数不为0
departure.linearity: 呈弯曲趋势
departure.independence: 存在自相关
departure.normality: 偏离正态分布
departure.variance: 方差不齐
check.method.reset: RESET检验
check.method.durbin_watson: Durbin–Watson检验
check.method.shapiro_wilk: Shapiro–Wilk检验
check.method.anderson_darling: Anderson–Darling检验
check.method.breusch_pagan: Breusch–Pagan检验
check.method.outlier: 最大残差的检验
check.method.intercept: 加入常数项的检验
check.method.vif: 最大的方差膨胀因子
check.method.grouped_vif: 最大的校正广义VIF
check.method.leverage: 最大的杠杆值
check.method.influence: 最大的Cook距离
check.method.sample_size: 样本量与自变量项数之比
check.statistic.reset: "*F*={{ value }}"
check.statistic.durbin_watson: "*d*={{ value }}"
check.statistic.shapiro_wilk: "*W*={{ value }}"
check.statistic.anderson_darling: "*A*^{2}={{ value }}"
check.statistic.breusch_pagan: "*χ*^{2}={{ value }}"
check.statistic.outlier: "*t*={{ value }}"
check.statistic.intercept: "*F*={{ value }}"
check.statistic.vif: VIF={{ value }}
check.statistic.grouped_vif: GVIF^{1/k}={{ value }}
check.statistic.leverage: "*h*={{ value }}"
check.statistic.influence: "*D*={{ value }}"
check.statistic.sample_size: "{{ value }}∶1"
verdict.passed: 未发现偏离
verdict.slight: 有偏离迹象
verdict.minor: 偏离幅度较小
verdict.failed: 明显偏离
verdict.untested: 无法检验
verdict.robust: 已用稳健标准误
verdict.clustered: 已用聚类标准误
verdict.two_valued: 不适用
verdict.outliers.passed: 未发现
verdict.outliers.slight: 可疑
verdict.outliers.minor: 存在，占比很小
verdict.outliers.failed: 存在
verdict.collinearity.passed: 不严重
verdict.collinearity.failed: 严重
verdict.influence.passed: 未发现
verdict.influence.slight: 不改变结论
verdict.influence.minor: 改变部分判断
verdict.influence.failed: 影响较大
verdict.sample_size.passed: 达到10倍
verdict.sample_size.slight: 偏少
verdict.sample_size.failed: 不足
note.checks: "{{ P }}<{{ alpha }}为有偏离迹象；{{ P }}<{{ clear }}时，再按偏离的幅度分为幅度较小和明显偏离。"
note.check_variants: RESET检验加入拟合值的平方和立方；Breusch–Pagan检验为Koenker形式；最大残差指学生化删除残差，其{{ P }}值经Bonferroni校正。
note.order: Durbin–Watson检验依赖于各行的先后顺序，仅当这一顺序有实际含义（如时间）时才可参考，其{{ P }}值为双侧近似值。
note.past_shapiro: 样本量超过5000，Shapiro–Wilk检验不适用。
note.grouped_vif: 共线性按变量判断：不计乘方项和乘积项，总是中心化，一个分类变量的*k*个哑变量取广义方差膨胀因子（GVIF）的1/*k*次方，因而可能与系数表中的VIF不同。
note.green: 按Green公式*n*≥8(1−*R*^{2})/*R*^{2}+(*m*−1)（*m*为自变量项数），本次的*R*^{2}对应的样本量为{{ needed }}，仅供参考。

diagnostics.lead: 各项诊断见{{ table }}。
diagnostics.tested: "{{ name }}（{{ method }}，{{ p }}）"
diagnostics.passed: 未发现残差{{ departures }}。
diagnostics.slight: 有迹象提示残差{{ departures }}。
diagnostics.minor: 残差{{ departures }}，但程度较轻。
diagnostics.failed: 残差{{ departures }}。
diagnostics.robust: 残差{{ departures }}，已采用稳健标准误。
diagnostics.clustered: 同一聚类内相邻观测的残差存在相关，已由聚类稳健标准误处理。
diagnostics.vif: 方差膨胀因子（VIF）最大为{{ value }}
diagnostics.within_effects: 控制固定效应后，
diagnostics.variable_vif: 校正的广义方差膨胀因子（GVIF）最大为{{ value }}
diagnostics.collinearity.passed: "{{ measure }}，未提示严重的共线性。"
diagnostics.collinearity.failed: "{{ measure }}，自变量之间存在严重的共线性。"
diagnostics.no_outliers: 按学生化删除残差（Bonferroni校正）和Cook距离判断，未发现异常值和强影响点。
diagnostics.outliers: 按学生化删除残差（Bonferroni校正）检出{{ count }}个异常值。
diagnostics.outliers.kept: 按学生化删除残差（Bonferroni校正）检出{{ count }}个异常值，不属于强影响点，分析时未予剔除。
diagnostics.these: 异常值
diagnostics.influential: 影响较大的{{ cases }}
diagnostics.columns: 各列模型的诊断见{{ table }}。
table.column_checks: 各列模型的诊断
table.column_checks_en: Checks of each column's model
note.column_checks: 线性、独立性、正态性和方差齐性依次用RESET、Durbin–Watson、Shapiro–Wilk（*n*>5000时用Anderson–Darling）和Breusch–Pagan检验。

influence.none: 按学生化删除残差、杠杆值和Cook距离，没有需要核对的观测。
influence.flagged: 有{{ count }}个观测的残差、杠杆值或Cook距离较大（{{ table }}）。
influence.outlier: 经Bonferroni校正，{{ row }}可判为异常值。
influence.moved: "{{ name }}的系数由{{ before }}变为{{ after }}。"
influence.most_moved: 变动最明显的是{{ name }}的系数，由{{ before }}变为{{ after }}。
influence.by_chance: 即使模型正确，这样大的样本中也会有约{{ count }}个观测的残差超过界值。
influence.full_leverage: "{{ rows }}的杠杆值为1，即方程必定经过该点，其残差和Cook距离不能用于判断。"
influence.harmless: 各观测的Cook距离均未超过{{ cook }}。
influence.refit.unchanged: 剔除{{ rows }}后重新拟合，各自变量是否{{ significant }}的判断均未改变。
influence.refit.unchanged_wholes: 剔除{{ rows }}后重新拟合，各自变量整体检验的结论均未改变。
influence.refit.changed: 剔除{{ rows }}后重新拟合，{{ shifts }}。
influence.refit.impossible: 剔除{{ rows }}后，其余数据不足以重新拟合。
influence.kept: 所报告的回归结果未剔除这些观测。
shift.overall: 方程整体
shift.variable: "{{ variables }}与{{ response }}的关联"
shift.interaction: "{{ variables }}的交互作用"
shift.product: 乘积项{{ terms }}
shift.p: （由{{ before }}变为{{ after }}）
shift.lost: "{{ subject }}不再{{ significant }}{{ change }}"
shift.gained: "{{ subject }}转为{{ significant }}{{ change }}"
shift.reversed: "{{ subject }}改变了方向"
shift.reshaped: 对{{ subject }}形状的判断随之改变
shift.conditional: "{{ subject }}中，部分简单效应是否{{ significant }}的判断随之改变"
shift.inestimable: "{{ subject }}无法估计"
shift.more: 另有其他判断改变
table.flagged: 残差、杠杆值或Cook距离较大的观测
table.flagged_en: Records to check
column.row: 行号
column.observed: 观测值
column.fitted: 拟合值
column.residual: 残差
column.standardized_residual: 标准化残差
column.internal_residual: 学生化残差
column.deleted_residual: 学生化删除残差
column.leverage: 杠杆值
column.cook: Cook距离
note.flagged: 行号为数据文件中的行号。列出学生化删除残差的绝对值大于{{ residual }}、杠杆值（未减1/*n*）大于{{ leverage }}或Cook距离大于{{ cook }}者。
note.flagged_cut: 只列出Cook距离最大的{{ count }}个。

residuals.overview: 残差的分布见{{ figures }}。
residuals.predictors: 残差与自变量的关系见{{ figures }}。
residuals.order: 按观测顺序排列的残差见{{ figures }}。
residuals.partial: 偏回归图见{{ figures }}。
residuals.table: 各观测的拟合值与残差见{{ table }}。
residuals.file: 全部{{ n }}个观测的拟合值与残差见随附的CSV文件（文件名以{{ name }}.csv结尾）。
figure.residuals: "{{ response }}回归方程的残差图、正态Q–Q图与残差直方图"
figure.residuals_en: Residuals against fitted values, normal Q–Q plot and histogram
figure.residuals_by_predictor: 标准化残差与自变量的散点图
figure.residuals_by_predictor_en: Standardized residuals against the predictors
figure.residuals_by_order: 按观测顺序排列的标准化残差
figure.residuals_by_order_en: Standardized residuals in row order
figure.partial_plots: 偏回归图
figure.partial_plots_en: Partial regression plots
axis.normal_quantile: 正态分位数
axis.partial: "{{ name }}的残差"
note.residuals: 标准化残差为残差除以剩余标准差。
note.tags: 点旁的数字为行号。
note.partial_plots: 两轴均为对其他自变量回归后的残差，直线的斜率即偏回归系数。
table.cases: 各观测的拟合值与残差
table.cases_en: Fitted values and residuals
note.cases: 标准化残差为*e*/*s*；学生化残差再除以√(1−*h*)，*h*为杠杆值；学生化删除残差的*s*由其余观测算得。

diagnostics.condition.low: 条件指数与方差比例见{{ tables }}。最大条件指数为{{ largest }}，未超过30。
diagnostics.condition.high: 条件指数与方差比例见{{ tables }}。最大条件指数为{{ largest }}，超过30，但该维度上方差比例大于0.5的不足两项。
diagnostics.condition.shared: 条件指数与方差比例见{{ tables }}。最大条件指数为{{ largest }}，超过30；该维度上{{ columns }}的方差比例均大于0.5，提示它们之间近似线性相关。
table.condition_indices: 条件指数与方差比例
table.condition_indices_en: Condition indices and variance proportions
column.dimension: 维度
column.eigenvalue: 特征值
column.condition_index: 条件指数
column.variance_proportions: 方差比例
note.condition_indices: 各列缩放到单位长度，未中心化。
