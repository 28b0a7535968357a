title.baseline: 一般资料
heading.baseline: 一般资料
table.baseline: "{{ groups }}一般资料的比较"
table.baseline_en: Characteristics by group
table.baseline_n: "{{ subjects }}的一般资料（*n*={{ n }}）"
table.baseline_n_en: Characteristics of the sample (*n*={{ n }})
column.baseline_item: 项目
column.baseline_value: 数值
note.baseline_gaps: "{{ gaps }}，不计入该项的统计。"
baseline.gap: "{{ variable }}缺失{{ count }}{{ counter }}"
baseline.gap.by_group: "{{ variable }}缺失{{ count }}{{ counter }}（各组依次为{{ counts }}{{ counter }}）"

baseline.portrait: "{{ among }}{{ clauses }}，见{{ table }}。"
baseline.mean: "{{ variable }}为{{ value }}"
baseline.median: "{{ variable }}中位数为{{ value }}"

baseline.incidence: "{{ cases }}中{{ count }}{{ counter }}发生{{ event }}，发生率为{{ percent }}%。"
baseline.incidence_of: "{{ event }}发生率"
baseline.rate_of: "{{ event }}率"
baseline.share_of: "{{ group }}所占比例"
baseline.sizes: "{{ cases }}中，{{ groups }}。"
baseline.sizes_by: "{{ cases }}按{{ variable }}分组，{{ groups }}。"
baseline.share: "{{ group }}{{ count }}{{ counter }}（{{ percent }}%）"
baseline.both: 两组
baseline.mean_rank: "{{ variable }}的平均秩次"
baseline.all_groups: 各组
baseline.several: 不同{{ variable }}组
baseline.different: 不同{{ variable }}{{ subjects }}
baseline.directed: 与{{ others }}相比，{{ group }}{{ clauses }}，差异{{ all }}{{ significant }}。
baseline.directed_brief: 与{{ others }}相比，{{ group }}{{ clauses }}。
baseline.higher: "{{ variable }}{{ all }}较高{{ evidence }}"
baseline.lower: "{{ variable }}{{ all }}较低{{ evidence }}"
baseline.higher.size: "{{ variable }}{{ all }}较大{{ evidence }}"
baseline.lower.size: "{{ variable }}{{ all }}较小{{ evidence }}"
baseline.higher.length: "{{ variable }}{{ all }}较长{{ evidence }}"
baseline.lower.length: "{{ variable }}{{ all }}较短{{ evidence }}"
baseline.higher.count: "{{ variable }}{{ all }}较多{{ evidence }}"
baseline.lower.count: "{{ variable }}{{ all }}较少{{ evidence }}"
baseline.higher.severity: "{{ variable }}{{ all }}较重{{ evidence }}"
baseline.lower.severity: "{{ variable }}{{ all }}较轻{{ evidence }}"
baseline.higher.efficacy: "{{ variable }}{{ all }}较好{{ evidence }}"
baseline.lower.efficacy: "{{ variable }}{{ all }}较差{{ evidence }}"
baseline.higher.ranks: "{{ variable }}的平均秩次{{ all }}较高{{ evidence }}"
baseline.lower.ranks: "{{ variable }}的平均秩次{{ all }}较低{{ evidence }}"
baseline.commoner: "{{ level }}的比例{{ all }}较高{{ evidence }}"
baseline.rarer: "{{ level }}的比例{{ all }}较低{{ evidence }}"
baseline.overall: "{{ between }}间{{ variables }}的差异{{ all }}{{ significant }}。"
baseline.each: 各项指标
baseline.overall.one: "{{ between }}间{{ variable }}的差异{{ significant }}{{ evidence }}。"
baseline.overall.many: "{{ between }}间{{ variables }}的差异均{{ significant }}（{{ P }}<{{ alpha }}）。"
baseline.shares.again: "{{ level }}分别占{{ percents }}"
baseline.composition: "{{ variable }}构成"
baseline.of_these: "{{ clauses }}。"
baseline.among: "{{ group }}中"
baseline.whose: "{{ group }}的"
baseline.shares: "{{ level }}在{{ groups }}中分别占{{ percents }}"
baseline.percent: "{{ percent }}%"
baseline.alike: "{{ between }}间{{ variables }}的差异{{ all }}{{ insignificant }}{{ evidence }}。"
baseline.untested: "{{ variables }}的取值没有变化或只见于一组，未作检验。"
baseline.lead: 详见{{ table }}。

methods.baseline.overall: 一般资料中的定量变量以{{ test }}判断正态性，未偏离正态分布者以{{ mean }}±标准差表示，其余以中位数（四分位数）表示。
methods.baseline.by_group: 组间比较的定量变量以{{ test }}判断正态性，各组均未偏离正态分布者以{{ mean }}±标准差表示，其余以中位数（四分位数）表示。
methods.baseline.medians: 一般资料中的定量变量以中位数（四分位数）表示。
methods.baseline.except: "{{ variables }}及其他分析中的定量变量以{{ mean }}±标准差表示。"
methods.baseline.overall.normal: 一般资料中的定量变量经{{ test }}未见偏离正态分布，以{{ mean }}±标准差表示。
methods.baseline.overall.skewed: 一般资料中的定量变量经{{ test }}不满足正态性，以中位数（四分位数）表示。
methods.baseline.by_group.normal: 组间比较的定量变量经{{ test }}未见偏离正态分布，以{{ mean }}±标准差表示。
methods.baseline.by_group.skewed: 组间比较的定量变量经{{ test }}不满足正态性，以中位数（四分位数）表示。
methods.baseline.both: 一般资料和组间比较中的定量变量以{{ test }}判断正态性，未偏离正态分布者以{{ mean }}±标准差表示，其余以中位数（四分位数）表示。
methods.baseline.both.normal: 一般资料和组间比较中的定量变量经{{ test }}未见偏离正态分布，以{{ mean }}±标准差表示。
methods.baseline.both.skewed: 一般资料和组间比较中的定量变量经{{ test }}不满足正态性，以中位数（四分位数）表示。
methods.baseline.shapiro_wilk: Shapiro–Wilk检验
methods.baseline.large: Shapiro–Wilk检验（样本量超过5000时为Anderson–Darling检验）
