# ROC曲线分析。每句都可以用 {{ event }}，即所预测的事件。

title.roc: 预测{{ event }}的ROC曲线分析
heading.roc: ROC曲线分析

roc.sentence: "{{ clauses }}。"
roc.overview: "{{ cases }}中，{{ event }}{{ events }}{{ counter }}（{{ percent }}%）。"
roc.overview.quoted: "{{ cases }}中，{{ event }}者{{ events }}{{ counter }}（{{ percent }}%）。"
roc.area: "{{ name }}预测{{ event }}的AUC为{{ auc }}（{{ confidence }}%CI：{{ interval }}，{{ p }}）"
roc.area.untested: "{{ name }}预测{{ event }}的AUC为{{ auc }}，其置信区间无法估计"
roc.reversed.low: 小于0.5，即样本中较低的取值提示{{ event }}
roc.reversed.high: 小于0.5，即样本中较高的取值提示{{ event }}
roc.reversed.level: 小于0.5，即样本中“{{ level }}”提示{{ event }}
roc.like_chance: 与0.5的差异{{ insignificant }}
roc.above: ">{{ value }}"
roc.below: "<{{ value }}"
roc.cutoff: 按最佳截断值，以{{ rule }}为阳性，灵敏度为{{ sensitivity }}%，特异度为{{ specificity }}%
roc.cutoff.model: 按最佳截断值，以预测概率{{ rule }}为阳性，灵敏度为{{ sensitivity }}%，特异度为{{ specificity }}%
roc.cutoff.level: 以{{ rule }}为阳性，灵敏度为{{ sensitivity }}%，特异度为{{ specificity }}%
roc.areas: "{{ names }}的AUC分别为{{ areas }}（均{{ P }}<{{ alpha }}）。"
roc.areas.none: "{{ names }}预测{{ event }}的AUC分别为{{ areas }}，与0.5的差异均{{ insignificant }}（{{ P }}>{{ alpha }}）。"
roc.area.short: "{{ auc }}（{{ confidence }}%CI：{{ interval }}）"
roc.pointer: 结果见{{ table }}和{{ figure }}。

roc.compared: DeLong检验显示，{{ clauses }}。
roc.approximate.lone: 因模型由本样本拟合，该检验是近似的。
roc.evidence: （*Z*={{ z }}，{{ p }}）
roc.larger: "{{ name }}的区分能力{{ all }}优于{{ others }}"
roc.alike: "{{ first }}与{{ second }}的AUC差异{{ insignificant }}{{ evidence }}"
roc.alike.all: 两两之间AUC的差异均{{ insignificant }}
roc.alike.others: 其余所作比较的差异均{{ insignificant }}
roc.pairs_pointer: 两两比较的结果见{{ table }}。

roc.markers: 各指标
roc.models: 各模型
roc.both: 各指标及模型
roc.combined: 联合模型
roc.multivariable: 多因素模型
table.roc: "{{ names }}对{{ event }}的预测效能"
table.roc_en: Areas under the ROC curves, and cut-offs
column.roc.marker: 指标
column.roc.auc: AUC
column.roc.cutoff: 截断值
column.roc.sensitivity: 灵敏度（%）
column.roc.specificity: 特异度（%）
column.roc.youden: 约登指数
note.roc: AUC为ROC曲线下面积，{{ P }}值为与0.5比较的结果；截断值一栏是判为阳性的条件。
note.roc.lower: "{{ names }}以较低的取值预测{{ event }}。"
note.roc.model: "{{ name }}纳入{{ terms }}。"
note.roc.models: 模型的截断值为预测概率，模型的拟合与评价使用同一批{{ subjects }}。
note.roc.approximate: 模型由本样本拟合，涉及模型的比较，其{{ P }}值为近似值。
note.roc.tied: 约登指数并列最大时，取灵敏度与特异度最接近者。
note.roc.tied.named: "{{ rules }}的约登指数并列最大，取灵敏度与特异度最接近者。"

table.roc_pairs: 预测{{ event }}的AUC的两两比较
table.roc_pairs_en: Pairwise comparisons of the areas under the ROC curves
column.roc.pair: 比较
column.roc.difference: AUC差值
roc.pair: "{{ first }}与{{ second }}"
roc.z: "*Z*"
note.roc.pairs: 差值为前者减后者；采用DeLong检验，{{ P }}值未作多重比较校正。

figure.roc_curves: "{{ names }}预测{{ event }}的ROC曲线"
figure.roc_curves_en: ROC curves
roc.legend: "{{ name }}（AUC={{ auc }}）"
roc.axis.x: 1−特异度
roc.axis.y: 灵敏度
note.roc.diagonal: 灰色对角线为参考线（AUC=0.5）。

methods.roc: 区分度以受试者工作特征（ROC）曲线下面积（AUC）评价，其置信区间用DeLong法估计。
methods.roc.pairs: AUC的比较采用配对的DeLong检验。
methods.roc.cutoff: 最佳截断值取约登指数最大处相邻两个观测值的中点。

finding.roc: "{{ areas }}对{{ event }}的区分能力{{ grade }}"
finding.roc.next: "{{ areas }}的区分能力{{ grade }}"
roc.grade.high: 较高
roc.grade.moderate: 中等
roc.grade.low: 较低
finding.roc.area: "{{ name }}（AUC={{ auc }}）"
finding.roc.low: "{{ name }}（AUC={{ auc }}，低值提示{{ event }}）"
finding.roc.none: 未发现{{ names }}对{{ event }}有区分能力。
finding.roc.none.alone: 未发现单用{{ names }}对{{ event }}有区分能力。
limitation.roc.cutoff: 截断值由本样本选出，其灵敏度和特异度可能偏高，尚需外部验证。
limitation.roc.models: 模型的建立和评价使用同一样本，其区分能力可能被高估，尚需外部验证。
review.reversed_marker: "{{ names }}的AUC小于0.5，方向与设定的相反。AUC未翻转，也不与其他指标比较；截断值按数据的方向给出。"
review.reversed_marker.remedy: 若按专业知识本应是这一方向，请用 lower 列出以低值预测事件的指标。
review.code.reversed_marker: 指标的方向与设定的相反
