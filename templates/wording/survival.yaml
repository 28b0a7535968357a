# 生存分析。各句都可以用 state（如“无复发生存”）、rate（生存率）、duration（生存时间）、curve（生存曲线）和 analysis（生存分析）。

title.survival: "{{ analysis }}"
title.survival.by: 按{{ variables }}分组的{{ analysis }}
heading.survival: 生存分析

survival.free_of: 无{{ event }}
survival.event_free: 无事件
survival.name.state: "{{ kind }}生存"
survival.name.rate: "{{ kind }}生存率"
survival.name.duration: "{{ kind }}生存时间"
survival.name.curve: "{{ kind }}生存曲线"
survival.name.analysis: "{{ kind }}生存分析"
# 出院、断奶之类的终点谈不上“生存”。
survival.waiting.state: "{{ event }}"
survival.waiting.rate: 未{{ event }}率
survival.waiting.duration: "{{ event }}时间"
survival.waiting.curve: Kaplan–Meier曲线
survival.waiting.analysis: Kaplan–Meier分析
survival.lasting.analysis: Kaplan–Meier分析
survival.lasting.curve: Kaplan–Meier曲线
survival.lasting.duration: "{{ event }}持续时间"
survival.lasting.rate: 持续{{ event }}率
survival.lasting.state: "{{ event }}"
survival.not_reached: 未达到
survival.not_reached.cell: NR
survival.at_time: 时间为{{ times }}时的
survival.with_limits: "{{ value }}（{{ confidence }}%CI：{{ interval }}）"
survival.cell: （{{ interval }}）
survival.evidence: "*χ*^{2}={{ statistic }}，{{ p }}"

survival.overview.relapse: 以{{ event }}为终点事件，{{ cases }}的观察时间为{{ span }}{{ follow_up }}。其间{{ events }}{{ counter }}（{{ percent }}%）发生终点事件{{ censored }}。
survival.overview: "{{ cases }}的观察时间为{{ span }}{{ follow_up }}。随访期间{{ events }}{{ counter }}（{{ percent }}%）发生终点事件（{{ event }}）{{ censored }}。"
survival.follow_up: ，中位随访时间为{{ median }}
survival.censored: ，{{ count }}{{ counter }}删失
survival.overall: 全部{{ subjects }}的{{ clauses }}。
survival.median: 中位{{ duration }}为{{ median }}
survival.median.unreached: 中位{{ duration }}未达到
survival.rate: "{{ times }}{{ rate }}为{{ rates }}"
survival.rates: "{{ times }}{{ rate }}分别为{{ rates }}"

survival.higher: "{{ group }}的{{ rate }}总体高于{{ others }}"
survival.higher.again: "{{ group }}高于{{ others }}"
survival.lower: "{{ group }}的{{ rate }}总体低于{{ others }}"
survival.pairwise.rest: 其余两两比较的差异{{ insignificant }}
survival.pairwise.rest.one: "{{ groups }}的差异{{ insignificant }}"
survival.related: "{{ variable }}与{{ duration }}有关"
survival.two: "{{ finding }}，差异{{ significant }}（{{ evidence }}）。"
survival.several: 按{{ variable }}分组，各组{{ curve }}的差异{{ significant }}（{{ evidence }}）。
survival.medians: "{{ clauses }}。"
survival.being: 为{{ value }}
survival.group_median: "{{ group }}的中位{{ duration }}{{ median }}"
survival.group_median.again: "{{ group }}{{ median }}"
survival.adjusted: （校正{{ p }}）
survival.adjusted.all: （校正{{ P }}均<{{ alpha }}）
survival.crossing: "{{ group }}与{{ others }}的曲线有差异{{ evidence }}，但有交叉"
survival.pairwise: 两两比较显示，{{ pairs }}。
survival.pairwise.none: 校正后，两两比较的差异均{{ insignificant }}。
survival.alike: 按{{ variable }}分组，各组{{ curve }}的差异{{ insignificant }}（{{ evidence }}）。
survival.alike.two: 按{{ variable }}分组，{{ figures }}，两组{{ curve }}的差异{{ insignificant }}（{{ evidence }}）。
survival.both.rates: "{{ groups }}的{{ times }}{{ rate }}分别为{{ values }}"
survival.both.medians: "{{ groups }}的中位{{ duration }}分别为{{ values }}"
survival.both.events: "{{ groups }}分别有{{ values }}发生终点事件"
survival.both.count: "{{ count }}{{ counter }}"
survival.alike.several: "{{ variables }}与{{ duration }}的关联均{{ insignificant }}（{{ P }}>{{ alpha }}）。"
survival.untested: 按{{ variables }}分组时，没有可供组间比较的事件，未作检验。
survival.pointer: 结果见{{ table }}，{{ curve }}见{{ figures }}。

table.survival: "{{ subjects }}的{{ state }}情况"
table.survival_en: Kaplan–Meier estimates of survival
table.survival_factors: "{{ subjects }}{{ state }}情况的组间比较"
table.survival_factors_en: Kaplan–Meier estimates and log-rank tests
column.survival.factor: 因素
column.survival.cases: 例数
column.survival.events: 事件数
column.survival.median: "{{ name }}（{{ confidence }}%CI）"
column.survival.rates: "{{ rate }}（%）"
column.survival.rates.bounded: "{{ rate }}（%）及其{{ confidence }}%CI"
survival.median_name: 中位{{ duration }}
survival.total: 合计
note.survival.log_rank: 组间比较采用log-rank检验。
note.survival.unreached: NR为未达到，即随访期间{{ rate }}或其置信限未降至50%。
note.survival.unknown: “—”表示该组没有随访到这一时间。

figure.survival_curve: "{{ subjects }}的{{ curve }}"
figure.survival_curve_en: Kaplan–Meier curve
figure.survival_curves: 按{{ variable }}分组的{{ curve }}
figure.survival_curves_en: Kaplan–Meier curves by {{ variable }}
axis.survival.time: 随访时间
axis.survival.rate: "{{ rate }}（%）"
survival.at_risk: 风险例数
survival.remark: log-rank {{ p }}
note.survival.marks: 曲线上的短竖线表示删失。

methods.survival.endpoint: 生存分析以{{ event }}为终点事件，随访期间未发生者记为删失。
methods.survival.endpoint.several: 生存分析分别以{{ event }}为终点事件，随访期间未发生者记为删失。
methods.survival.kaplan_meier.several: "{{ rate }}及相应的中位时间用Kaplan–Meier法估计，置信区间经log-log变换求得。"
methods.survival.meaning: "{{ rate }}指尚未发生终点事件的概率。"
methods.survival.kaplan_meier: "{{ rate }}和中位{{ duration }}用Kaplan–Meier法估计，置信区间经log-log变换求得。"
methods.survival.follow_up: 中位随访时间用反向Kaplan–Meier法估计。
methods.survival.log_rank: 曲线的组间比较采用log-rank检验。
methods.survival.pairwise: 生存曲线两两比较的{{ P }}值经Bonferroni法校正。

finding.survival.endpoint: 以{{ event }}为终点事件，
finding.survival: 未调整其他因素时，{{ findings }}。
finding.survival.unadjusted: 未调整其他因素时，
finding.survival.unrelated: 未发现{{ variables }}与{{ duration }}有关。
limitation.survival.crossing: 按{{ variables }}分组的生存曲线有交叉，组间的高低随时间而变，log-rank检验可能低估其差异。
review.curves_cross.remedy: 请对照生存曲线分时段描述，并用 at 给出交叉前后的生存率。
review.code.curves_cross: 生存曲线有交叉
