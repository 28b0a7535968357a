table.checks: 回归模型的诊断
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
check.method.sample_size: 记录数与自变量数之比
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
note.order: Durbin–Watson检验依赖于记录在数据中的先后顺序，仅当这一顺序有实际含义（如时间）时才可参考，其{{ P }}值为双侧近似值。
note.past_shapiro: 样本量超过5000，Shapiro–Wilk检验不适用。
note.grouped_vif: 同一变量的*k*个哑变量、乘方项或乘积项合为一组，取其广义方差膨胀因子（GVIF）的1/*k*次方，因而可能小于系数表中的VIF。
note.green: 按Green公式*n*≥8(1−*R*^{2})/*R*^{2}+(*m*−1)（*m*为自变量项数），本次的*R*^{2}对应的样本量为{{ needed }}，仅供参考。

diagnostics.lead: 各项诊断见{{ table }}。
diagnostics.passed: 在{{ aspects }}方面未发现问题。
diagnostics.slight: 在{{ aspects }}方面有偏离的迹象（{{ P }}<{{ alpha }}），但未达到明显偏离的标准。
diagnostics.minor: 在{{ aspects }}方面可以检出偏离，但幅度较小。
diagnostics.failed: 在{{ aspects }}方面存在明显的问题，处理建议见结论。
diagnostics.robust: 残差有方差不齐的迹象，所用的稳健标准误已考虑到这一点。
diagnostics.clustered: 相邻记录的残差存在相关，其中同一聚类之内的相关已由聚类稳健标准误处理。
diagnostics.untested: 受记录数或自变量取值所限，{{ aspects }}无法检验。
diagnostics.size.passed: 样本量为{{ n }}，方程含{{ m }}个自变量项，达到了自变量项数10倍的经验要求。
diagnostics.size.slight: 样本量为{{ n }}，方程含{{ m }}个自变量项，达到了自变量项数的5倍，但不足10倍。
diagnostics.size.failed: 样本量仅为{{ n }}，方程含{{ m }}个自变量项，估计不够稳定，各项诊断也难以发现问题。
diagnostics.columns: 各列模型的诊断见{{ table }}。
diagnostics.columns_passed: 各列都没有达到“明显”或“严重”程度的问题。
table.column_checks: 各列模型的诊断
table.column_checks_en: Checks of each column's model
note.column_checks: 线性、独立性、正态性和方差齐性依次用RESET、Durbin–Watson（依赖于记录的顺序）、Shapiro–Wilk（样本量超过5000时用Anderson–Darling）和Breusch–Pagan（Koenker形式）检验。异常值按最大的学生化删除残差判断，“可疑”相当于有偏离迹象，“占比很小”指它在残差平方和中不足2%。

influence.none: 按学生化删除残差、杠杆值和Cook距离，没有需要核对的记录。
influence.flagged: 有{{ count }}条记录的残差、杠杆值或Cook距离较大（{{ table }}）。
influence.one: "{{ row }}的{{ reasons }}较大（{{ table }}），其Cook距离为{{ distance }}。"
influence.outlier: 残差最极端的是{{ row }}，可判为异常值。
influence.moved: 去掉后，{{ name }}的系数由{{ before }}变为{{ after }}。
influence.most_moved: 去掉后，变动最明显的是{{ name }}的系数，由{{ before }}变为{{ after }}。
influence.by_chance: 即使模型正确，这样大的样本中也会有约{{ count }}条记录的残差超过界值。
influence.largest: 其中{{ row }}的Cook距离最大，为{{ distance }}。
influence.full_leverage: "{{ rows }}的杠杆值为1，即方程必定经过该点，其残差和Cook距离不能用于判断。"
influence.harmless: 各记录的Cook距离均未超过{{ cook }}。
influence.refit.unchanged: 作为敏感性分析，去掉{{ rows }}后重新拟合，各自变量是否{{ significant }}的判断均未改变。
influence.refit.changed: 作为敏感性分析，去掉{{ rows }}后重新拟合，{{ shifts }}。
influence.refit.impossible: 去掉{{ rows }}后，其余记录不足以重新拟合。
influence.kept: 本报告的回归结果未剔除任何此类记录。
shift.overall: 方程整体
shift.p: （由{{ before }}变为{{ after }}）
shift.lost: "{{ subject }}变得{{ insignificant }}{{ change }}"
shift.gained: "{{ subject }}变得{{ significant }}{{ change }}"
shift.reversed: "{{ subject }}的系数改变了符号"
shift.inestimable: "{{ subject }}的系数无法估计"
shift.more: 另有其他判断改变
table.flagged: 需要核对的记录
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
note.flagged: 行号为数据文件中的行号。列出学生化删除残差的绝对值大于{{ residual }}、杠杆值（*h*，未减1/*n*）大于{{ leverage }}或Cook距离大于{{ cook }}的记录；其中Cook距离大于{{ cook }}、杠杆值为1或经Bonferroni校正判为异常值者，在敏感性分析中去掉。
note.flagged_cut: 只列出Cook距离最大的{{ count }}条。

residuals.overview: 残差的分布见{{ figures }}。
residuals.predictors: 残差与自变量的关系见{{ figures }}。
residuals.order: 按记录顺序排列的残差见{{ figures }}。
residuals.partial: 偏回归图见{{ figures }}。
residuals.table: 各条记录的拟合值与残差见{{ table }}。
residuals.file: 全部{{ n }}条记录的拟合值与残差见随附的CSV文件（文件名以{{ name }}.csv结尾）。
figure.residuals: 残差图、正态Q–Q图与残差直方图
figure.residuals_en: Residuals against fitted values, normal Q–Q plot and histogram
figure.residuals_by_predictor: 标准化残差与自变量的散点图
figure.residuals_by_predictor_en: Standardized residuals against the predictors
figure.residuals_by_order: 按记录顺序排列的标准化残差
figure.residuals_by_order_en: Standardized residuals in row order
figure.partial_plots: 偏回归图
figure.partial_plots_en: Partial regression plots
axis.normal_quantile: 正态分位数
axis.partial: "{{ name }}的残差"
note.residuals: 标准化残差为残差除以剩余标准差。
note.tags: 点旁的数字为行号。
note.partial_plots: 两轴均为对其他自变量回归后的残差，直线的斜率即偏回归系数。
table.cases: 各条记录的拟合值与残差
table.cases_en: Fitted values and residuals
note.cases: 标准化残差为*e*/*s*；学生化残差再除以√(1−*h*)，*h*为杠杆值；学生化删除残差的*s*由其余记录算得。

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

caution.linearity: 残差呈现弯曲的趋势（{{ method }}，{{ p }}），现有的方程形式未能充分描述这一关系。
caution.independence: 按数据中的顺序，相邻记录的残差存在相关（{{ statistic }}，{{ p }}）。
caution.normality: 残差明显偏离正态分布（{{ method }}，{{ p }}）。
caution.variance: 残差的方差不齐（{{ method }}，{{ p }}），普通标准误及据此得到的{{ P }}值和区间可能不准确。
caution.outliers: "{{ row }}是异常值，其观测值远离方程（学生化删除残差{{ statistic }}，校正后{{ p }}）。{{ consequences }}"
caution.outliers.normality: 残差明显偏离正态分布，去掉它之后则不再如此。
caution.outliers.influence: 它的Cook距离大于1，对回归系数的大小影响很大。{{ moved }}
caution.intercept: 数据不支持方程过原点（{{ method }}，{{ p }}），上述系数及其检验可能严重失真。
caution.collinearity: "{{ predictors }}与其他自变量存在严重的共线性（{{ method }}：{{ statistic }}），其系数的大小和符号都不稳定。"
caution.influence.full_leverage: 有的系数完全由{{ rows }}决定（杠杆值为1），没有其他记录可以印证。
caution.influence.changed: 结果对{{ rows }}敏感：去掉后，{{ shifts }}。
caution.influence.dominant: "{{ rows }}对回归系数的大小影响很大（Cook距离大于1）。{{ moved }}"
caution.sample_size: 样本量偏小（{{ n }}条记录，{{ m }}个自变量项），估计不够稳定。
caution.columns.linearity: 第{{ columns }}列的残差呈现弯曲的趋势。
caution.columns.independence: 按数据中的顺序，第{{ columns }}列相邻记录的残差存在相关。
caution.columns.normality: 第{{ columns }}列的残差明显偏离正态分布。
caution.columns.variance: 第{{ columns }}列残差的方差不齐。
caution.columns.outliers: 第{{ columns }}列存在异常值。
caution.columns.intercept: 数据不支持第{{ columns }}列的方程过原点。
caution.columns.collinearity: 第{{ columns }}列的自变量间存在严重的共线性。
caution.columns.influence: 第{{ columns }}列的结果受个别记录的影响较大。
caution.columns.sample_size: 第{{ columns }}列的样本量偏小。
remedy.linearity: 建议加入自变量的乘方项或乘积项（如x^2），或对变量作对数等变换（如ln(x)）后重新拟合。
remedy.linearity_again: "已有的乘方项或乘积项仍嫌不足，建议尝试更高次的项或别的变换，并比较各模型（kind: compare）。"
remedy.independence: "若记录按时间或群组排列，标准误可能失真，群组资料宜改用聚类稳健标准误（cluster），时间序列宜另用专门的方法；若记录的顺序没有实际含义，则此项检验不适用（hide: independence）。"
remedy.normality: 小样本下{{ P }}值和区间可能不准确。
remedy.normality_large: 样本量较大，这对系数的检验影响有限，但个体值的预测区间不可靠。
remedy.logarithm: 残差右偏，建议对因变量作对数或平方根变换（如ln(y)）。
remedy.extremes: "建议核对残差极端的记录（show: cases），并检查是否遗漏了重要的自变量。"
remedy.variance: "建议改用异方差稳健标准误（se: hc3），或对因变量作变换。"
remedy.variance_selected: "建议对选出的自变量改用异方差稳健标准误（se: hc3）重新拟合，或对因变量作变换。"
remedy.outliers: 建议核对原始记录；确属错误者予以更正，或写明理由后排除（filter）。
remedy.intercept: "除非理论上必须过原点，建议保留常数项（intercept: true）。"
remedy.collinearity: 建议根据专业知识只保留其中有代表性的变量，或将其合成一个变量（derive）。
remedy.influence: 建议核对原始记录，并同时报告将其保留与排除（filter）的结果。
remedy.sample_size: 建议增加样本，使其不少于10条且达到自变量项数的5～10倍。
