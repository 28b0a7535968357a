word.significantly: ""
word.comma: ，
word.points: 分
word.score: 得分
word.level: ""
word.pearson: 线性相关
word.spearman: 秩相关

subject.numeric: 定量变量
subject.categorical: 分类变量
subject.scales: 各量表
subject.variables: 各变量
subject.others: 其他变量
subject.first_of: "{{ first }}等{{ count }}个变量"
subject.responses: 各指标
subject.factors: 特征
subject.of: "{{ variables }}的"
subject.with_means: "{{ variables }}的{{ mean }}、标准差与"
subject.between: "{{ first }}与{{ second }}的"
subject.response: "{{ response }}与各自变量的"

summary.mean: "{{ variable }}的均数为{{ mean }}，标准差为{{ sd }}"
summary.skewed: "{{ variable }}的均数为{{ mean }}，标准差为{{ sd }}，中位数为{{ median }}"
summary.binary: "{{ variable }}取1者占{{ percent }}%"
summary.trait: "{{ variable }}的均值为{{ mean }}，即{{ group }}占{{ percent }}%"
summary.constant: "{{ variable }}的取值均为{{ mean }}"
summary.bracketed: （{{ pair }}）{{ unit }}
frequency.share: "{{ group }}{{ count }}{{ counter }}，占{{ percent }}%"
frequency.mode: "{{ variable }}以{{ levels }}最多，为{{ count }}{{ counter }}，占{{ percent }}%"
frequency.modes: "{{ variable }}以{{ levels }}最多，各占{{ percent }}%"
frequency.even: "{{ variable }}的各组均为{{ count }}{{ counter }}"
frequency.mode_group: "{{ group }}最多（{{ count }}{{ counter }}，{{ percent }}%）"
description.summaries: "{{ findings }}，见{{ table }}。"
description.scores: "{{ findings }}，见{{ table }}。"
description.skewed: "{{ variables }}呈明显的{{ sign }}偏态。"
description.frequencies: "{{ among }}{{ findings }}，见{{ table }}。"
frequency.among: "{{ cases }}中，"
description.histograms: 分布的形状见{{ figures }}。
description.scatter: "{{ response }}与自变量的散点图见{{ figures }}。"
finding.described: "{{ findings }}。"
table.descriptives: "{{ variables }}的描述性统计"
table.descriptives_en: Descriptive statistics
table.descriptives_n: "{{ variables }}的描述性统计（*n*={{ n }}）"
table.descriptives_n_en: Descriptive statistics (*n*={{ n }})
table.scores: "{{ variables }}的得分情况"
table.scores_en: Scale scores
table.scores_n: "{{ variables }}的得分情况（*n*={{ n }}）"
table.scores_n_en: Scale scores (*n*={{ n }})
table.frequencies: "{{ variables }}的分布（*n*={{ n }}）"
table.frequencies_en: Frequencies (*n*={{ n }})
table.characteristics: 样本的构成（*n*={{ n }}）
table.characteristics_en: Characteristics of the sample (*n*={{ n }})
figure.histograms: "{{ variables }}的直方图"
figure.histograms_en: Histograms
figure.scatter: "{{ response }}与自变量的散点图"
figure.scatter_en: "{{ response }} against the predictors"
axis.frequency: 频数
column.observations: 观测值
column.missing: 缺失
column.mean_sd: "*x̄*±*s*"
column.mean: "{{ mean }}"
column.sd: 标准差
column.median: 中位数
column.minimum: 最小值
column.maximum: 最大值
column.quartiles: "*P*_{25}～*P*_{75}"
column.median_quartiles: "*M*（*P*_{25}，*P*_{75}）"
column.range: 最小～最大
column.skewness: 偏度
column.kurtosis: 峰度
column.item_count: 题项数
column.possible_range: 计分范围
column.score: 得分
column.item_mean: 题项均分
column.frequency: 频数
column.percent: 百分比/%
column.cumulative: 累积频数
column.cumulative_percent: 累积百分比/%
cell.median: "{{ median }}（{{ q1 }}，{{ q3 }}）"
cell.count: "{{ count }}（{{ percent }}）"
row.missing: 缺失
note.descriptives: "*x̄*±*s*为均数±标准差；百分位数按(*n*+1)*p*的位置插值；正态分布的偏度和峰度均为0。"
note.indicators: 二分类变量取0或1，其{{ mean }}即取1者所占的比例。
note.scores: 得分以{{ mean }}±标准差表示。
note.valid_percent: 百分比的分母不含缺失。
note.normal_curve: 曲线为{{ mean }}和标准差与之相同的正态分布。
note.first_panels: 共{{ total }}个变量，图中为前{{ count }}个。
note.correlated_panels: 共{{ total }}个自变量，图中为与因变量相关最强的{{ count }}个。
note.focus_panels: 共{{ total }}个自变量，图中为主要自变量及与因变量相关最强者，共{{ count }}个。

normality.with_p: "{{ name }}（{{ p }}）"
normality.all_rejected: "{{ variables }}的分布均偏离正态分布（{{ P }}<{{ alpha }}）。"
normality.all_retained: "{{ variables }}均未提示偏离正态分布（{{ P }}≥{{ alpha }}）。"
normality.rejected: "{{ variables }}的分布偏离正态分布。"
normality.retained: 未发现{{ variables }}的分布偏离正态分布。
normality.lead: 各项检验见{{ table }}。
normality.left_out: “—”表示样本量不在该检验的适用范围内，或变量的取值全部相同。
normality.impossible: 样本量过小或变量的取值全部相同，无法作正态性检验。
table.normality: "{{ variables }}的正态性检验"
table.normality_en: Tests of normality
test.shapiro_wilk: Shapiro–Wilk
test.lilliefors: Kolmogorov–Smirnov
test.cramer_von_mises: Cramér–von Mises
test.anderson_darling: Anderson–Darling
column.shapiro_wilk: "*W*"
column.lilliefors: "*D*"
column.cramer_von_mises: "*W*^{2}"
column.anderson_darling: "*A*^{2}"
note.lilliefors: Kolmogorov–Smirnov检验经Lilliefors校正，其{{ P }}值大于0.1时只给出界限。

correlation.opening: ""
correlation.caveat: 简单相关未控制其他因素，变量间的关系以回归分析为准。
correlation.closest: 其余变量中，{{ first }}与{{ second }}的相关最强（*r*={{ r }}），须留意多重共线性。
correlation.lead: 各相关系数见{{ tables }}。
correlation.stub: "{{ number }}. {{ name }}"
correlation.part: "{{ caption }}（第{{ number }}部分）"
correlation.controlled: 控制{{ controls }}后，
correlation.evidence: （{{ symbol }}={{ r }}{{ comma }}{{ p }}）
correlation.positive_pair: "{{ first }}与{{ second }}呈{{ significantly }}正相关{{ evidence }}"
correlation.negative_pair: "{{ first }}与{{ second }}呈{{ significantly }}负相关{{ evidence }}"
correlation.pair: "{{ first }}与{{ second }}{{ evidence }}"
correlation.pairs: "{{ pairs }}均呈{{ significantly }}{{ sign }}相关"
correlation.groups: "{{ variable }}与{{ factor }}的相关{{ significant }}{{ evidence }}，{{ group }}高于{{ others }}"
correlation.all: "{{ clauses }}。"
correlation.some: "{{ clauses }}。表中其余的相关{{ insignificant }}。"
correlation.many_all: 表中各对变量间的相关均{{ significant }}，其中较强的是：{{ clauses }}。
correlation.many_some: "{{ total }}对变量中有{{ count }}对的相关{{ significant }}（未作多重检验校正），其中较强的是：{{ clauses }}。"
correlation.strongest: 不计同一量表内部的相关，较强的是：{{ clauses }}。
correlation.further: 此外，{{ clauses }}。
correlation.none: 表中各对变量间的相关均{{ insignificant }}。
correlation.none_between: 不计同一量表内部的相关，表中各对变量间的相关均{{ insignificant }}。
correlation.undefined: 变量已没有剩余的变异，相关系数无法计算。
correlation.with_r: "{{ name }}{{ evidence }}"
correlation.coded_with_r: "{{ name }}（{{ level }}=1；{{ symbol }}={{ r }}{{ comma }}{{ p }}）"
correlation.positive: 与{{ variables }}呈{{ significantly }}正相关
correlation.negative: 与{{ variables }}呈{{ significantly }}负相关
correlation.response: "{{ response }}{{ clauses }}。"
correlation.response_none: "{{ response }}与{{ variables }}的{{ correlation }}{{ all }}{{ insignificant }}{{ evidence }}。"
correlation.predictors: 自变量之间相关较强的有：{{ clauses }}。
table.pearson: "{{ subject }}Pearson相关系数（*n*={{ n }}）"
table.pearson_en: Pearson correlations (*n*={{ n }})
table.spearman: "{{ subject }}Spearman秩相关系数（*n*={{ n }}）"
table.spearman_en: Spearman correlations (*n*={{ n }})
table.partial_pearson: "{{ subject }}偏相关系数（*n*={{ n }}）"
table.partial_pearson_en: Partial correlations (*n*={{ n }})
table.partial_spearman: "{{ subject }}Spearman偏相关系数（*n*={{ n }}）"
table.partial_spearman_en: Partial Spearman correlations (*n*={{ n }})
column.pearson: "*r*"
column.spearman: "*r*_{s}"
note.p_beneath: 括号内为{{ P }}值。
note.zero_one: "{{ name }}：{{ zero }}=0，{{ one }}=1"
note.codings: "{{ codings }}。"
note.by_codes: "{{ variables }}按其代码的高低计算。"
note.controlled: 控制变量为{{ controls }}，自由度为{{ df }}。

comparison.evidence: （{{ evidence }}）
comparison.statistic: "{{ symbol }}={{ statistic }}"
comparison.statistic_df: "{{ symbol }}={{ statistic }}"
comparison.cohens_d: ""
comparison.eta_squared: ""
comparison.fisher: Fisher确切概率法
comparison.shares: "{{ percent }}%比{{ other_percent }}%"
comparison.means: 平均{{ value }}比{{ other }}
comparison.medians: 中位数{{ value }}比{{ other }}
comparison.above: （{{ P }}>{{ alpha }}）
comparison.higher: "{{ group }}的{{ variable }}{{ significantly }}高于{{ others }}{{ evidence }}"
comparison.higher.again: "{{ variable }}{{ significantly }}高于{{ others }}{{ evidence }}"
comparison.lower.again: "{{ variable }}{{ significantly }}低于{{ others }}{{ evidence }}"
comparison.lower: "{{ group }}的{{ variable }}{{ significantly }}低于{{ others }}{{ evidence }}"
pairwise.higher: "{{ higher }}{{ significantly }}高于{{ lower }}"
pairwise.extremes: "{{ highest }}最高，{{ lowest }}最低"
pairwise.ranked: 由高到低依次为{{ groups }}
pairwise.found: ，其中{{ clauses }}（两两比较{{ P }}<{{ alpha }}）
pairwise.brief: ，其中{{ clauses }}
pairwise.several: 两两比较显示，{{ clauses }}。
pairwise.several.tested: 两两比较显示，{{ clauses }}（校正{{ P }}<{{ alpha }}）。
pairwise.of: 在{{ responses }}上，{{ clauses }}
pairwise.rest: 其余两两比较的差异{{ insignificant }}。
pairwise.rest.measured: 这些指标其余两两比较的差异{{ insignificant }}。
pairwise.of_all: 在各项指标上，{{ clauses }}
pairwise.none: ，但两两比较的差异均{{ insignificant }}
pairwise.tukey: Tukey法
pairwise.games_howell: Games–Howell法
pairwise.dunn: Dunn法
univariable.lead: 详见{{ table }}。
univariable.several.ordered: "{{ responses }}在不同{{ variable }}间的差异均{{ significant }}（{{ clauses }}）。"
univariable.several: "{{ responses }}在不同{{ variable }}间的差异均{{ significant }}。"
univariable.directed: "{{ clauses }}，差异{{ all }}{{ significant }}。"
univariable.overall: "不同{{ variable }}间{{ response }}的差异{{ significant }}{{ evidence }}{{ pairs }}。"
univariable.composition: "{{ group }}与{{ others }}的{{ variable }}构成的差异{{ significant }}{{ evidence }}，{{ level }}分别占{{ percent }}%和{{ other_percent }}%。"
univariable.alike: "{{ variables }}与{{ response }}的关联{{ all }}{{ insignificant }}{{ evidence }}。"
univariable.two_valued: "{{ variables }}与{{ response }}的关联{{ all }}{{ insignificant }}{{ evidence }}。"
univariable.unrelated: "{{ response }}与{{ variables }}的相关{{ all }}{{ insignificant }}{{ evidence }}。"
univariable.untested: "{{ variables }}的取值没有变化或组内没有变异，无法检验其与{{ response }}的关联。"
finding.univariable: 未控制其他变量时，
screen.passed: "{{ predictors }}达到{{ P }}<{{ level }}的纳入标准，进入多因素分析。"
screen.earlier: 将上述组间比较中{{ P }}<{{ level }}的变量纳入多因素分析。
screen.earlier.tests: 将单因素分析中{{ P }}<{{ level }}的变量纳入多因素分析。
screen.earlier.all: 下列候选变量在上述组间比较中均{{ P }}<{{ level }}，全部纳入多因素分析。
screen.candidates: 以{{ predictors }}为候选变量，
screen.earlier.among: 将其中组间比较{{ P }}<{{ level }}者纳入多因素分析。
screen.kept: "{{ predictors }}未达到该标准，但按事先的设定纳入。"
screen.none: 没有变量达到{{ P }}<{{ level }}的纳入标准。
table.univariable: "{{ response }}的单因素分析（*n*={{ n }}）"
table.univariable_en: Univariable analysis of {{ response }} (*n*={{ n }})
table.differences: "{{ responses }}在不同{{ variables }}间的比较（*n*={{ n }}）"
table.differences_en: Differences between groups (*n*={{ n }})
table.associations: "{{ responses }}的单因素分析（*n*={{ n }}）"
table.associations_en: Univariable analyses (*n*={{ n }})
column.count_percent: "*n*（%）"
column.group_mean: "{{ response }}，*x̄*±*s*"
column.group_median: "{{ response }}，*M*（*P*_{25}，*P*_{75}）"
column.group_size: "{{ level }}（*n*={{ n }}）"
column.test: "{{ symbols }}"
column.pairwise: 两两比较
symbol.t: "*t*"
symbol.anova: "*F*"
symbol.chi_square: "*χ*^{2}"
symbol.mann_whitney: "*Z*"
symbol.kruskal_wallis: "*H*"
symbol.pearson: "*r*"
symbol.spearman: "*r*_{s}"
note.welch: "{{ mark }}方差不齐，采用Welch法。"
note.ranks_instead: "{{ mark }}方差不齐且Welch法不适用，采用秩和检验。"
note.yates: "{{ mark }}连续性校正。"
note.fisher: "{{ mark }}Fisher确切概率法。"
note.letters: 同一变量中，没有相同字母的两组差异{{ significant }}（{{ methods }}，校正{{ P }}<{{ alpha }}）。
note.pairwise: 两两比较采用{{ methods }}，只列出{{ P }}<{{ alpha }}者。
note.counts: 分类变量以频数（占本列的%）表示。
note.numbers: 定量变量以{{ form }}表示。
note.group_form: 各组的数值为{{ form }}。

methods.summaries: 定量变量以均数±标准差表示。
methods.summaries_elsewhere: 其他分析中的定量变量以{{ mean }}±标准差表示。
methods.with_medians: 部分变量另列出中位数（四分位数）。
methods.medians: 作秩检验者以中位数（四分位数）表示。
methods.medians_elsewhere: 其他分析中作秩检验者也用中位数描述。
methods.frequencies: 分类变量以频数和百分比表示。
methods.normality: 正态性以Shapiro–Wilk检验为准。
methods.normality_large: 正态性以Shapiro–Wilk检验为准，样本量超过5000时以Anderson–Darling检验为准。
methods.pearson: 变量间的相关采用Pearson相关分析。
methods.spearman: 变量间的单调关联采用Spearman秩相关分析。
methods.partial_pearson: 控制其他变量后的相关采用偏相关分析。
methods.partial_spearman: 控制其他变量后的单调关联采用秩次的偏相关分析。
methods.t: 两组{{ mean }}的比较采用独立样本*t*检验。
methods.pooled_t: 结局为二分类时，两组{{ mean }}的比较采用合并方差的*t*检验。
methods.anova: 多组{{ mean }}的比较采用单因素方差分析。
methods.welch: Levene检验提示方差不齐时改用Welch法。
methods.ranks_instead: 方差不齐而各组的方差又不能都估计时，改用Kruskal–Wallis秩和检验。
methods.mann_whitney: 两组分布的比较采用Mann–Whitney秩和检验（正态近似）。
methods.kruskal_wallis: 多组分布的比较采用Kruskal–Wallis秩和检验。
methods.tukey: 方差分析后的两两比较采用Tukey法。
methods.games_howell: Welch检验后的两两比较采用Games–Howell法。
methods.dunn: 秩和检验后的两两比较采用Dunn法（Bonferroni校正）。
methods.chi_square: 构成比的比较采用*χ*^{2}检验。
methods.grades: 按等级资料处理的变量采用秩和检验。
methods.yates: 四格表中有理论频数小于5时作连续性校正。
methods.fisher: 样本量或理论频数过小时改用Fisher确切概率法。
methods.monte_carlo: 无法穷举的列联表以Monte Carlo法（抽样{{ resamples }}次）估计其确切概率。
