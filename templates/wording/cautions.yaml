# caution. 是核对单上的问题，remedy. 是它的对策；limit. 是正文中的局限，用作者的口吻。

caution.perfect: 残差全为0，这在实测数据中很少见。
remedy.perfect: 请核对{{ response }}是否本来就由自变量计算而来。
limit.perfect: 残差全为0，无法作假设检验。
caution.two_valued: "{{ response }}只有两个取值，所作的是线性概率模型。"
remedy.two_valued: 此类资料通常采用logistic回归。若确需线性概率模型，可以接受这条警告。
limit.two_valued: "{{ response }}为二分类变量，所用的是线性概率模型，拟合的概率可能越出0～1。"
caution.sample_size: 样本量偏小：{{ n }}个观测，{{ m }}个自变量项。
remedy.sample_size: 请增加样本或减少自变量，使样本量不少于10，且达到自变量项数的5～10倍。
limit.sample_size: 样本量偏小，估计不够稳定。
caution.censored: “{{ time }}”像是随访时间，“{{ status }}”列像是它的结局或删失标志。线性回归把删失者的随访时间当作事件发生的时间，结果会有偏。
remedy.censored: "若确有删失，请改作Cox回归：把y改为{{ status }}，并加上time: {{ time }}。若每一例的时间都是完整的，可以接受这条警告。"
caution.few_clusters: 聚类只有{{ count }}个，少于30个时聚类稳健标准误往往偏小。
remedy.few_clusters: 请从严看待接近检验水准的{{ P }}值，或改按更细的层级聚类（若研究设计允许）。
limit.few_clusters: 聚类数较少（{{ count }}个），聚类稳健标准误可能偏小。
limit.dynamic: 模型含有与被解释变量同源的滞后项，期数有限时固定效应估计存在动态面板偏误。
limit.few_clusters.some: 部分模型的聚类数较少，聚类稳健标准误可能偏小。
limit.in_some: 部分模型中，{{ limitation }}
limit.few_clusters.least: 部分模型的聚类数较少（最少为{{ count }}个），聚类稳健标准误可能偏小。
limit.few_clusters.fewer: 聚类数较少（{{ count }}个，部分模型中仅{{ fewest }}个），聚类稳健标准误可能偏小。
limit.linear_probability.some: 部分模型使用线性概率模型，拟合的概率可能越出0～1。
caution.not_estimable: "{{ columns }}的系数无法估计：某些水平的组合没有数据，或这些水平完全由其他自变量决定。"
remedy.not_estimable: 请用交叉表核对各组合的例数，合并例数为0的水平，或去掉有关的项。
limit.not_estimable: 受数据所限，{{ columns }}的系数无法估计。
caution.void_error: "{{ columns }}的稳健标准误只能依据一个观测、一个聚类或完全相同的取值，不可用，未予检验。"
remedy.void_error: 请把例数极少的水平与其他水平合并；若它只是控制变量，不影响其他系数的检验。
limit.void_error: "{{ columns }}的稳健标准误无法估计，未作检验。"
caution.lower_order: 模型含乘积项{{ terms }}，却没有它的低次项{{ missing }}，因此它的系数不是交互作用。
remedy.lower_order: 要检验交互作用，须让低次项也留在模型中。
limit.lower_order: 模型不含乘积项{{ terms }}的低次项{{ missing }}，该项的系数随变量的零点或参照水平而变。
remedy.dependent: 请核对是否重复或多写了自变量。完全由某个分类变量决定的项（如个体效应下不随时间变化的变量）本来就无法估计。
limit.dependent: "{{ columns }}与其他自变量共线而未进入模型，其作用无法单独估计，已包含在有关变量的系数之中。"
limit.left_out: 受数据所限，{{ columns }}未能进入模型。

caution.linearity: 残差呈现弯曲的趋势（{{ method }}，{{ p }}）。
remedy.linearity: 请对照残差图，加入自变量的乘方项或乘积项（如x^2），或对变量作对数等变换（如ln(x)）后重新拟合。
remedy.linearity_again: 已有的乘方项或乘积项仍嫌不足，请尝试更高次的项或别的变换，并用compare比较各模型。
limit.linearity: RESET检验提示变量间可能存在非线性关系，所设的方程未必能充分刻画。
caution.independence: 按文件中的顺序，相邻各行的残差存在相关（{{ statistic }}，{{ p }}）。
remedy.independence: 若各行按群组或个体排列，请用cluster按它们聚类；时间序列须另用专门的方法。若行的先后没有含义（如曾按某列排过序），此项检验不适用，可以关掉。
limit.independence: Durbin–Watson检验提示相邻观测的残差存在相关，标准误可能有偏。
caution.normality: 残差明显偏离正态分布（{{ method }}，{{ p }}）。
remedy.logarithm: 残差右偏，可对因变量作对数变换。
remedy.extremes: 请核对残差极端的观测，并检查是否遗漏了重要的自变量。
limit.normality: 残差偏离正态分布，{{ P }}值和置信区间可能不够准确。
limit.normality_large: 残差偏离正态分布，但样本量较大，这对系数的检验影响有限。
caution.variance: 残差的方差不齐（{{ method }}，{{ p }}），普通标准误及据此得到的{{ P }}值和区间可能不准确。
remedy.variance: 请改用异方差稳健标准误，或对因变量作变换。
remedy.variance_selected: 请把最终的模型另写成一个回归分析，在其中使用异方差稳健标准误，或对因变量作变换。
limit.variance: Breusch–Pagan检验提示残差的方差不齐，标准误可能有偏。
limit.slight: 有迹象提示残差{{ departures }}，{{ P }}值和置信区间宜谨慎解读。
caution.outliers: 有{{ count }}个异常值：{{ row }}（最大的学生化删除残差{{ statistic }}，校正后{{ p }}）。{{ consequences }}
remedy.outliers: 请核对原始资料；确属错误者予以更正，或写明理由后用filter排除。
limit.outliers: 按学生化删除残差判断，{{ response }}有{{ count }}个异常值，分析时未予剔除。
limit.reversed: ""
limit.outliers.bending: "{{ response }}有{{ count }}个异常值，分析时未予剔除，残差也偏离正态分布。"
caution.intercept: 数据不支持方程过原点（{{ method }}，{{ p }}），各系数及其检验可能严重失真。
remedy.intercept: 除非理论上必须过原点，请保留常数项。
limit.intercept: 数据不支持方程过原点，各系数及其检验可能严重失真。
caution.collinearity: "{{ predictors }}与其他自变量存在严重的共线性（{{ statistic }}）。"
remedy.collinearity: 请根据专业知识只保留其中有代表性的变量，或用derive将其合成一个变量。
limit.collinearity: "{{ predictors }}与其他自变量存在严重的共线性，其系数的大小和符号不够稳定。"
caution.influence: 个别观测对结果的影响较大（最大的Cook距离{{ statistic }}）。{{ consequences }}
caution.influence.full_leverage: 有的系数完全由{{ rows }}决定（杠杆值为1），没有其他观测可以印证。
remedy.influence: 请核对原始资料，并同时报告保留与用filter排除这些观测的结果。
limit.influence.full_leverage: 有的系数只取决于个别{{ subjects }}，缺少其他数据的印证。
limit.influence.changed: 结果受个别极端值的影响，剔除影响较大的{{ cases }}后，{{ shifts }}。
limit.influence.dominant: 个别{{ subjects }}对回归系数的大小影响较大。

remedy.prediction.not_estimable: 请改用数据中出现过的组合。
remedy.prediction.impossible_prediction: 线性方程在这些取值处不适用。请去掉这些取值，或改用适合该因变量的模型或变换。
remedy.prediction.extrapolation: 请核对这些取值；方程在观测范围之外未必成立。
limit.prediction.not_estimable: 数据中没有出现的取值组合无法预测。
limit.prediction.impossible_prediction: 部分预测值超出了因变量的取值范围，方程在这些取值处不适用。
limit.prediction.extrapolation: 部分预测属于外推，方程在观测范围之外未必成立。
limit.many_incomplete.spread: 因数据缺失而剔除的{{ subjects }}较多，剩余的样本未必能代表全体。
limit.many_incomplete: "{{ variables }}的缺失较多，剔除缺失后的样本未必能代表全体。"
limit.lost_to_gaps: 因资料不全而剔除者中，{{ event }}的比例{{ than }}纳入者（{{ percent }}%比{{ other }}%，{{ p }}），结果可能存在选择偏倚。
