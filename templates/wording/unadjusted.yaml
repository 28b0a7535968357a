table.unadjusted: "{{ response }}的单因素与多因素线性回归分析"
table.unadjusted_en: Univariable and multivariable estimates for {{ response }}
likelihood.table.unadjusted: "{{ response }}的单因素与多因素{{ family }}分析"
column.unadjusted: "*B*（{{ confidence }}%CI）"
likelihood.column.unadjusted: "{{ ratio }}（{{ confidence }}%CI）"
cell.unadjusted.tilde: "{{ value }}（{{ interval }}）"
cell.unadjusted.brackets: "{{ value }} {{ interval }}"
note.unadjusted: 多因素分析同时纳入表中全部变量。
note.unadjusted_partial: 多因素分析一栏空白者未进入模型。
methods.unadjusted: 另在相同的样本上对各变量作单因素回归分析。
unadjusted.alone: 单因素分析
unadjusted.adjusted: 多因素分析
unadjusted.found: "{{ predictors }}与{{ response }}的关联{{ all }}{{ significant }}（{{ P }}<{{ alpha }}）。"
unadjusted.rest: "{{ predictors }}与{{ response }}的关联{{ insignificant }}。"
unadjusted.others: 其余变量
unadjusted.found.one: "{{ clause }}（{{ p }}）。"
unadjusted.found.factor: "{{ predictor }}与{{ response }}的关联{{ significant }}（{{ p }}）。"
unadjusted.opening: 单因素与多因素回归的结果见{{ table }}。单因素回归显示，
unadjusted.unlike_groups: "{{ predictors }}在组间比较中{{ significant }}，在单因素回归中则{{ insignificant }}，这是因为所用的检验方法不同。"
unadjusted.none: 各变量与{{ response }}的关联均{{ insignificant }}（{{ P }}>{{ alpha }}）。
unadjusted.steady: 单因素分析与多因素分析中{{ significant }}的变量相同。
unadjusted.lost: "{{ predictors }}仅在单因素分析中{{ significant }}。"
unadjusted.jointly: "{{ name }}（整体检验）"
unadjusted.lost.level: "{{ group }}与{{ others }}的差异仅在单因素分析中{{ significant }}。"
unadjusted.gained: "{{ predictors }}与{{ response }}的关联在调整其他变量后才{{ significant }}。"
unadjusted.gained.level: "{{ group }}与{{ others }}的差异在调整后才{{ significant }}。"
unadjusted.turned: "{{ predictors }}与{{ response }}的关联在调整其他变量后才{{ significant }}，且方向与单因素分析相反，宜谨慎解释。"
unadjusted.reversed: "{{ predictors }}与{{ response }}的关联在调整其他变量前后方向相反。"
screen.within: 单因素分析（{{ table }}）显示，
screen.later: "{{ predictors }}与{{ response }}的关联{{ all }}{{ significant }}（{{ P }}<{{ alpha }}）。将{{ P }}<{{ level }}的变量纳入多因素分析。"
screen.later.also: "{{ predictors }}与{{ response }}的关联{{ all }}{{ significant }}（{{ P }}<{{ alpha }}），{{ others }}也达到{{ P }}<{{ level }}的纳入标准，一并纳入多因素分析。"
screen.later.same: "{{ predictors }}与{{ response }}的关联{{ all }}{{ significant }}（{{ P }}<{{ alpha }}），将其纳入多因素分析。"
