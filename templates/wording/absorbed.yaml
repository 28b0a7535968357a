# 固定效应与双向聚类。within. 之下的句子用于除固定效应外只有一个自变量的模型。

absorbed.name.firm: 企业
absorbed.name.individual: 个体
absorbed.name.year: 年份
kind.absorbed: 含{{ effects }}固定效应的{{ kind }}
title.absorbed: 固定效应回归
methods.absorbed: 固定效应通过组内变换加以控制。
cases.singletons: 剔除在固定效应分组中独自成组的{{ count }}{{ counter }}{{ subjects }}
cases.singletons.also: ，以及在固定效应分组中独自成组的{{ count }}{{ counter }}
sample.singletons: 有{{ count }}条记录（{{ rows }}）在固定效应的分组中独自成组，对系数不提供信息，已予剔除。

regression.absorbed: "{{ columns }}被固定效应吸收，其系数无法单独估计。"
absorbed.results: 估计结果见{{ table }}。
absorbed.overall.significant: 控制固定效应后，模型整体{{ significant }}（{{ evidence }}），见{{ table }}。
absorbed.overall.insignificant: 控制固定效应后，模型整体{{ insignificant }}（{{ evidence }}），见{{ table }}。
absorbed.explained: 在固定效应未能解释的{{ response }}变异中，自变量解释了{{ percent }}%（组内*R*^{2}={{ within }}）。
within.effect.significant: 控制固定效应后，{{ clauses }}。
within.finding.significant: 控制固定效应后，{{ clauses }}。
within.finding.unrelated: 控制固定效应后，未发现{{ predictors }}与{{ response }}存在关联。

row.effect: "{{ name }}固定效应"
row.clusters_of: 聚类数（{{ name }}）
column.within_r2: 组内*R*^{2}
note.absorbed_effects: 已控制{{ effects }}固定效应，常数项为其平均水平；*R*^{2}含固定效应的贡献。
note.fit_within: "*n*={{ n }}，*R*^{2}={{ r2 }}，调整*R*^{2}={{ adjusted_r2 }}，组内*R*^{2}={{ within }}。"
note.in_columns: 第{{ columns }}列中，{{ note }}
note.adjusted_covariance: 双向聚类的协方差矩阵按Cameron等（2011）的方法作了调整。
note.effects_held: 固定效应取其平均水平。
note.checks_transformed: 残差和杠杆值的各项诊断以普通回归为前提，不用于固定效应或工具变量模型；共线性和样本量不计固定效应。
errors.two_way: 按{{ first }}和{{ second }}双向聚类的稳健标准误
errors.counted_two_way: "{{ errors }}（分别有{{ first }}个和{{ second }}个聚类）"

remedy.absorbed: 在各组之内不变的变量（如企业固定效应下的行业、年份固定效应下的宏观变量）本来就无法估计。若要估计它，请去掉吸收它的固定效应；否则可从x中删去。
limit.absorbed: "{{ columns }}被固定效应吸收，其作用无法单独估计。"
caution.unclustered_effects: 固定效应模型用的是普通标准误。同一{{ name }}的各个观测，误差往往彼此相关，普通标准误常因此偏小。
remedy.unclustered_effects: 通常按个体或处理所在的层级聚类。若确认各行的误差独立且方差相同，可以接受这条警告。
limit.unclustered_effects: 标准误未作聚类调整，若同一{{ name }}内的误差存在相关，标准误可能偏小。
caution.many_singletons: 有{{ count }}个观测在固定效应的分组中独自成组而被剔除，只剩{{ n }}个。
remedy.many_singletons: 请核对absorb中是否都是分组变量，交叉的分组是否过细。
limit.many_singletons: 有{{ count }}个观测因在固定效应分组中独自成组而未参与估计，结论未必适用于它们。
review.code.unclustered_effects: 固定效应模型未作聚类
review.code.many_singletons: 独自成组的观测较多
note.singletons: 已剔除{{ count }}个单例观测（在固定效应的分组中独自成组）。
note.singletons.column: 第{{ columns }}列剔除了{{ counts }}单例观测。
note.singletons.columns: 第{{ columns }}列分别剔除了{{ counts }}单例观测。
note.singletons.all: 各列分别剔除了{{ counts }}单例观测。
note.singletons.count: "{{ count }}个"
note.singletons.alike: 第{{ columns }}列各剔除了{{ count }}个单例观测。
note.singletons.each: 各列均剔除了{{ count }}个单例观测。
