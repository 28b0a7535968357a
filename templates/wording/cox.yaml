# Cox 回归。{{ tendency }} 是“死亡风险”之类的说法，{{ response }} 在这里也指它。

hr.symbol: HR
cox.name: Cox回归
cox.name_en: Cox regression
cox.kind.family: Cox比例风险模型
cox.hazard.risk: "{{ event }}风险"
cox.hazard.welcome: "{{ event }}速率"
cox.hazard.unnamed: 终点事件风险
cox.coded_event: “{{ response }}={{ level }}”
cox.outcome: "{{ tendency }}"
cox.outcomes: "{{ cases }}中，{{ events }}{{ counter }}发生终点事件（{{ event }}），{{ censored }}{{ counter }}删失。"
cox.outcomes.uncensored: "{{ cases }}均发生了终点事件（{{ event }}）。"
cox.regression.lead: 以{{ predictors }}为自变量，{{ controlling }}拟合{{ kind }}。
cox.regression.stratifying: 按{{ strata }}分层，
cox.regression.endpoint: 以{{ event }}为终点事件，
cox.selection.lead: 用{{ method }}从{{ candidates }}中筛选Cox模型的自变量。
cox.hierarchical.lead: 拟合Cox比例风险模型，分{{ count }}步加入自变量（{{ table }}）。
cox.moderation.lead: 拟合Cox比例风险模型，模型1纳入{{ predictor }}和{{ moderator }}，模型2再加入二者的交互项（{{ table }}）。
cox.moderation.lead_controlled: 拟合Cox比例风险模型，控制{{ controls }}，模型1纳入{{ predictor }}和{{ moderator }}，模型2再加入二者的交互项（{{ table }}）。
cox.title.hierarchical: "{{ response }}的逐层{{ family }}分析"
cox.table.hierarchical: "{{ response }}的逐层{{ family }}分析结果"
cox.methods.hierarchical: 按事先设定的顺序逐层加入自变量，检验模型拟合的改善。
cox.methods.regression: 以{{ event }}为终点事件拟合{{ kind }}，报告风险比（HR）及其{{ confidence }}%置信区间（CI，Wald法）。
cox.methods.regression.several: 分别以{{ event }}为终点事件拟合{{ kind }}，报告风险比（HR）及其{{ confidence }}%置信区间（CI，Wald法）。
cox.methods.event: "{{ event }}"
cox.methods.breslow: 相同的事件时间用Breslow法处理。
cox.methods.efron: 相同的事件时间用Efron法处理。
cox.methods.strata: 分层的Cox模型以{{ strata }}为分层变量，各层有各自的基线风险。
cox.methods.strata.several: 分层的Cox模型中，各层有各自的基线风险，分层变量随各模型说明。
cox.methods.diagnostics: 以Harrell一致性指数（C指数）评价模型的区分度，以基于Schoenfeld残差的比分检验考察比例风险假定。以方差膨胀因子检查共线性，以Cook距离检查强影响点。
cox.stratified: 、按{{ strata }}分层
cox.only_adjusted: 多因素分析按{{ strata }}分层，单因素分析不分层。
cox.note.unadjusted: 多因素分析同时纳入表中全部变量。{{ only_adjusted }}
cox.note.unadjusted_partial: 多因素分析一栏空白者未进入模型。{{ only_adjusted }}
cox.note.coefficients: 以{{ event }}为终点事件{{ stratified }}；{{ raw_coefficient }}为回归系数，*SE*为其标准误，HR为风险比，CI为其置信区间。
cox.note.family: 以{{ event }}为终点事件{{ stratified }}的Cox回归
cox.note.nested: 以{{ event }}为终点事件{{ stratified }}；CI为HR的置信区间，Δ*χ*^{2}检验该模型比前一模型多出的各项。
cox.note.check_variants: 比例风险假定的检验以Kaplan-Meier估计为时间尺度；方差膨胀因子按自变量之间的线性关系计算；Cook距离为一步近似值。
cox.prediction.mean: HR
cox.prediction.example_robust: 按该模型，与{{ reference }}时相比，{{ setting }}时的HR为{{ estimate }}（{{ confidence }}%CI：{{ confidence_interval }}）。
cox.prediction.lead: 各组取值相对于第1组的HR见{{ table }}。
cox.prediction.file: "{{ count }}组取值相对于第1组的HR见随附的CSV文件（文件名以{{ name }}.csv结尾）。"
cox.prediction.not_estimable: 有{{ count }}组取值的HR受数据所限而无法估计。
cox.table.predictions: 各组取值相对于第1组的风险比
cox.table.predictions_en: Hazard ratios against the first row
cox.column.predicted: HR
cox.column.c_index: C指数
cox.column.strata: 层数
cox.within_strata: 层内
cox.separation.none: "{{ levels }}的{{ cases }}均未发生终点事件"
cox.separation.parted: 终点事件的先后完全或几乎完全按{{ terms }}的取值排列
cox.separation.together: 终点事件的先后完全或几乎完全按{{ terms }}的某种组合排列
cox.remedy.sample_size: 请增加样本、延长随访或减少自变量，使事件数达到自变量项数的10倍。

check.proportional_hazards: 比例风险
review.code.proportional_hazards: 不满足比例风险假定
cox.check.method.proportional_hazards: Schoenfeld残差的整体检验
cox.check.statistic.proportional_hazards: "*χ*^{2}={{ value }}"
cox.diagnostics.c_index: 模型在本样本中的{{ within }}C指数为{{ value }}（{{ confidence }}%CI：{{ interval }}）。
cox.finding.c_index: 模型在本样本中的{{ within }}C指数为{{ value }}。
cox.finding.group_positive: "{{ group }}的{{ response }}高于{{ others }}"
cox.finding.group_negative: "{{ group }}的{{ response }}低于{{ others }}"
cox.diagnostics.proportional_hazards.passed: "{{ method }}未拒绝比例风险假定（{{ statistic }}，{{ p }}）。"
cox.diagnostics.proportional_hazards.slight: "{{ method }}提示有偏离比例风险假定的迹象（{{ statistic }}，{{ p }}），HR宜理解为随访期间的平均水平。"
cox.diagnostics.proportional_hazards.minor: "{{ method }}提示模型偏离比例风险假定（{{ statistic }}，{{ p }}），但幅度较小。"
cox.diagnostics.proportional_hazards.failed: "{{ method }}提示比例风险假定不成立（{{ statistic }}，{{ p }}）。"
cox.diagnostics.proportional_hazards.untested: 可供比较的事件时间太少，比例风险假定无法检验。
cox.diagnostics.unchecked: 比例风险假定的检验不适用于抽样加权的资料，未予进行。
cox.diagnostics.drifting: 逐项检验时，{{ terms }}的HR有随时间变化的迹象。
cox.adjustment.drifting: Schoenfeld残差检验提示，该模型中{{ terms }}的HR有随时间变化的迹象。
cox.diagnostics.none_drifting: 逐项检验未发现各变量的HR随时间变化。
cox.caution.proportional_hazards: 比例风险假定不成立（{{ method }}，{{ p }}），涉及{{ terms }}。
cox.remedy.proportional_hazards: 若涉及的是只需调整的分类变量，请把它从x移到strata；若是所关心的变量，请另用survival分析给出各时点的生存率。
cox.limit.proportional_hazards: 模型不满足比例风险假定，{{ terms }}的HR只反映随访期间的平均水平。
cox.limit.proportional_hazards.several: "{{ terms }}不满足比例风险假定，其HR只反映随访期间的平均水平。"
cox.limit.proportional_hazards.slight: 模型有偏离比例风险假定的迹象，各HR宜理解为随访期间的平均水平。
cox.limit.drifting: "{{ terms }}的效应有偏离比例风险假定的迹象，其HR宜理解为随访期间的平均水平。"
