description.summaries: 定量变量的描述性统计见{{ table }}。
description.skewed: 其中{{ variables }}的分布明显偏斜，以中位数和四分位数描述更为合适。
description.frequencies: "{{ variables }}的频数分布见{{ table }}。"
description.histograms: 定量变量的直方图见{{ figures }}。
description.scatter: "{{ response }}与自变量的散点图见{{ figures }}。"
table.descriptives: 定量变量的描述性统计
table.descriptives_en: Descriptive statistics
table.descriptives_n: 定量变量的描述性统计（*n*={{ n }}）
table.descriptives_n_en: Descriptive statistics (*n*={{ n }})
table.frequencies: 频数分布
table.frequencies_en: Frequencies
figure.histograms: 定量变量的直方图
figure.histograms_en: Histograms
figure.scatter: "{{ response }}与自变量的散点图"
figure.scatter_en: "{{ response }} against the predictors"
column.missing: 缺失
column.mean_sd: "*x̄*±*s*"
column.mean: 均数
column.sd: 标准差
column.median: 中位数
column.quartiles: "*P*_{25}～*P*_{75}"
column.range: 最小～最大
column.skewness: 偏度
column.kurtosis: 峰度
column.frequency: 频数
column.percent: 百分比/%
column.cumulative: 累积频数
column.cumulative_percent: 累积百分比/%
row.missing: 缺失
note.descriptives: "*x̄*±*s*为均数±标准差；百分位数按(*n*+1)*p*的位置插值；正态分布的偏度和峰度均为0。"
note.valid_percent: 百分比的分母不含缺失。
note.normal_curve: 曲线为均数和标准差与之相同的正态分布。
note.first_panels: 共{{ total }}个变量，图中为前{{ count }}个。

normality.lead: 正态性检验见{{ table }}，以Shapiro–Wilk检验为准。
normality.lead_large: 正态性检验见{{ table }}，以Shapiro–Wilk检验为准，样本量超过5000时以Anderson–Darling检验为准；大样本下轻微的偏离也会被检出，宜结合直方图判断。
normality.rejected: "{{ variables }}的分布偏离正态分布。"
normality.retained: 尚不能认为{{ variables }}的分布偏离正态分布。
normality.left_out: 不适用的检验未列出结果：Shapiro–Wilk检验要求样本量为3～5000，Kolmogorov–Smirnov检验要求不少于5，其余两种要求不少于8，且变量的取值不能全部相同。
normality.impossible: 样本量过小或变量的取值全部相同，无法作正态性检验。
table.normality: 正态性检验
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

correlation.lead: 相关系数见{{ tables }}。
correlation.stub: "{{ number }}. {{ name }}"
correlation.controlled: 控制{{ controls }}后，
correlation.positive_pair: "{{ first }}与{{ second }}呈正相关（{{ symbol }}={{ r }}，{{ p }}）"
correlation.negative_pair: "{{ first }}与{{ second }}呈负相关（{{ symbol }}={{ r }}，{{ p }}）"
correlation.groups: "{{ group }}的{{ variable }}高于{{ others }}（{{ symbol }}={{ r }}，{{ p }}）"
correlation.all: "{{ clauses }}。"
correlation.some: "{{ clauses }}。其余变量间的相关{{ insignificant }}。"
correlation.many_all: 各对变量间的相关均{{ significant }}（未作多重检验校正），相关最强的5对是：{{ clauses }}。
correlation.many_some: "{{ total }}对变量中有{{ count }}对的相关{{ significant }}（未作多重检验校正），相关最强的5对是：{{ clauses }}。"
correlation.none: 各变量间的相关{{ insignificant }}，尚不能认为它们相互关联。
correlation.undefined: 变量已没有剩余的变异，相关系数无法计算。
correlation.with_r: "{{ name }}（*r*={{ r }}）"
correlation.positive: 与{{ variables }}呈正相关
correlation.negative: 与{{ variables }}呈负相关
correlation.response: "{{ response }}{{ clauses }}（{{ P }}<{{ alpha }}）。"
correlation.response_none: "{{ response }}与{{ variables }}的线性相关{{ insignificant }}。"
correlation.predictors: 自变量之间相关较强的有：{{ clauses }}。
correlation.single.positive: "{{ first }}与{{ second }}呈正相关（*r*={{ r }}，{{ p }}）。"
correlation.single.negative: "{{ first }}与{{ second }}呈负相关（*r*={{ r }}，{{ p }}）。"
correlation.single.insignificant: "{{ first }}与{{ second }}的线性相关{{ insignificant }}（*r*={{ r }}，{{ p }}）。"
table.pearson: Pearson相关系数（*n*={{ n }}）
table.pearson_en: Pearson correlations (*n*={{ n }})
table.spearman: Spearman秩相关系数（*n*={{ n }}）
table.spearman_en: Spearman correlations (*n*={{ n }})
table.partial_pearson: 偏相关系数（*n*={{ n }}）
table.partial_pearson_en: Partial correlations (*n*={{ n }})
table.partial_spearman: Spearman偏相关系数（*n*={{ n }}）
table.partial_spearman_en: Partial Spearman correlations (*n*={{ n }})
table.response_correlations: "{{ response }}与各自变量的Pearson相关系数（*n*={{ n }}）"
table.response_correlations_en: Pearson correlations with {{ response }} (*n*={{ n }})
column.pearson: "*r*"
column.spearman: "*r*_{s}"
note.p_beneath: 括号内为{{ P }}值。
note.by_codes: "{{ variables }}按其赋值计算。"
note.controlled: 控制变量为{{ controls }}，自由度为{{ df }}。
note.response_only: 变量多于{{ most }}个，只列出与因变量的相关系数。

univariable.lead: 单因素分析结果见{{ table }}。
univariable.differ: "{{ each }}按{{ variables }}分组，{{ response }}的组间差异{{ all }}{{ significant }}（{{ P }}<{{ alpha }}）。"
univariable.positive: "{{ response }}与{{ variables }}呈正相关（{{ P }}<{{ alpha }}）。"
univariable.negative: "{{ response }}与{{ variables }}呈负相关（{{ P }}<{{ alpha }}）。"
univariable.alike: "{{ each }}按{{ variables }}分组，{{ response }}的组间差异{{ all }}{{ insignificant }}。"
univariable.unrelated: "{{ response }}与{{ variables }}的相关{{ all }}{{ insignificant }}。"
univariable.untested: "{{ variables }}的取值没有变化或组内没有变异，无法检验。"
finding.univariable: 以下结果均未控制其他变量。
screen.passed: "{{ predictors }}达到{{ P }}<{{ level }}的纳入标准，进入回归分析。"
screen.kept: "{{ predictors }}未达到该标准，但按事先的设定纳入。"
screen.none: 没有变量达到{{ P }}<{{ level }}的纳入标准。
table.univariable: "{{ response }}的单因素分析（*n*={{ n }}）"
table.univariable_en: Univariable analysis of {{ response }} (*n*={{ n }})
column.group_mean: "{{ response }}，*x̄*±*s*"
column.group_median: "{{ response }}，*M*（*P*_{25}～*P*_{75}）"
cell.median: "{{ median }}（{{ quartiles }}）"
symbol.t: "*t*"
symbol.welch_t: "*t*′"
symbol.anova: "*F*"
symbol.welch_anova: "*F*′"
symbol.mann_whitney: "*Z*"
symbol.kruskal_wallis: "*H*"
symbol.pearson: "*r*"
symbol.spearman: "*r*_{s}"
legend.t: "*t*为独立样本*t*检验的统计量"
legend.anova: "*F*为单因素方差分析的统计量"
legend.mann_whitney: "*Z*为Mann–Whitney检验的统计量"
legend.kruskal_wallis: "*H*为Kruskal–Wallis检验的统计量"
legend.pearson: "*r*为Pearson相关系数"
legend.spearman: "*r*_{s}为Spearman秩相关系数"
note.symbols: "{{ legend }}。"
note.welch: ^{a}方差不齐，采用Welch法。
