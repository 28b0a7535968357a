hierarchical.lead: 以{{ response }}为因变量，分{{ count }}层加入自变量（{{ table }}）。
hierarchical.first.significant: 模型1纳入{{ predictors }}，解释了{{ response }}总变异的{{ percent }}%（{{ evidence }}）。
hierarchical.first.insignificant: 模型1纳入{{ predictors }}，方程{{ insignificant }}（{{ evidence }}）。
hierarchical.first.untested: 模型1纳入{{ predictors }}，其整体检验无法进行。
hierarchical.later.significant: 模型{{ number }}加入{{ predictors }}，额外解释了总变异的{{ percent }}%，这一增量{{ significant }}（{{ evidence }}）。
hierarchical.later.insignificant: 模型{{ number }}加入{{ predictors }}，*R*^{2}的增量{{ insignificant }}（{{ evidence }}）。
hierarchical.later.untested: 模型{{ number }}加入{{ predictors }}（{{ evidence }}），这一增量无法检验。
hierarchical.final.significant: 模型{{ number }}整体{{ significant }}（{{ evidence }}），共解释{{ response }}总变异的{{ percent }}%。
hierarchical.final.insignificant: 模型{{ number }}整体{{ insignificant }}（{{ evidence }}）。
hierarchical.faded: "{{ predictors }}与{{ response }}的关联在模型{{ number }}中{{ significant }}，加入{{ later }}后则{{ insignificant }}。"
finding.block_adds: 在{{ earlier }}的基础上，{{ predictors }}额外解释了{{ response }}总变异的{{ percent }}%。
finding.block_adds_nothing: 在{{ earlier }}的基础上，未发现{{ predictors }}有额外的解释力。
finding.blocks: 在{{ earlier }}的基础上依次加入各层变量，{{ clauses }}。
finding.final_model: 在最终的模型中，
finding.blocks.adds: "{{ predictors }}额外解释了{{ response }}总变异的{{ percent }}%"
finding.blocks.adds_nothing: 未发现{{ predictors }}有额外的解释力
table.hierarchical: "{{ response }}的分层回归分析结果"
table.hierarchical_en: Hierarchical regression of {{ response }}
table.final_coefficients: 模型{{ number }}的回归系数及其置信区间
table.final_coefficients_en: Coefficients of model {{ number }}, with confidence intervals
row.observations: "*n*"
row.clusters: 聚类数
row.r2_change: Δ*R*^{2}
row.f_change: Δ*F*
row.block: 第{{ number }}层
row.role.control: 控制变量
row.role.focus: 自变量
row.role.moderator: 调节变量
row.role.product: 交互项
row.difference: 组间系数差异的{{ P }}值
row.difference_of: 组间差异的{{ P }}值：{{ name }}
note.nested: 因变量为{{ response }}；*B*为回归系数，*β*为标准化回归系数。
note.nested_beta: 因变量为{{ response }}；表中为标准化回归系数*β*。
note.change_unrounded: Δ*R*^{2}按未舍入的值计算。
note.nested_errors: 采用{{ errors }}。
note.nested_errors.wald: 采用{{ errors }}，*F*为相应的Wald统计量。
note.wald_rows: 采用稳健标准误时，*F*为相应的Wald统计量。

moderation.lead: 以{{ response }}为因变量，模型1纳入{{ predictor }}和{{ moderator }}，模型2再加入二者的交互项（{{ table }}）。
moderation.lead_controlled: 以{{ response }}为因变量，控制{{ controls }}，模型1纳入{{ predictor }}和{{ moderator }}，模型2再加入二者的交互项（{{ table }}）。
moderation.centred: "{{ variables }}已中心化。"
moderation.at_reference: 模型2中{{ variable }}的系数是{{ factor }}为“{{ level }}”时的效应。
moderation.evidence: "{{ coefficient }}；Δ*R*^{2}={{ r2 }}"
moderation.overall_insignificant: 模型2整体{{ insignificant }}，以下结果有待进一步验证。
moderation.significant: 交互项{{ significant }}（{{ evidence }}），表明{{ moderator }}对{{ predictor }}与{{ response }}的关联有调节作用。
moderation.insignificant: 交互项{{ insignificant }}（{{ evidence }}），未发现{{ moderator }}对{{ predictor }}与{{ response }}的关联有调节作用。
moderation.average: 在{{ moderator }}的平均水平上，{{ clause }}（{{ evidence }}）。
moderation.overall: 就全体{{ subjects }}而言，{{ clause }}（{{ evidence }}）。
moderation.slopes: 简单斜率分析（{{ where }}）显示，
moderation.untested: 交互项无法检验（{{ evidence }}）。
moderation.slope: "{{ predictor }}的简单斜率"
moderation.difference: "{{ group }}与{{ others }}的差值"
moderation.pattern.higher: "{{ moderator }}越高，{{ predictor }}与{{ response }}的{{ sign }}向关联越强。"
moderation.pattern.lower: "{{ moderator }}越低，{{ predictor }}与{{ response }}的{{ sign }}向关联越强。"
moderation.pattern.level: "{{ predictor }}与{{ response }}的{{ sign }}向关联在{{ moderator }}为{{ condition }}时更强。"
moderation.pattern.among: "{{ predictor }}与{{ response }}的{{ sign }}向关联在{{ group }}中更强。"
moderation.pattern.higher.groups: "{{ moderator }}越高，{{ group }}与{{ others }}的{{ response }}相差越大。"
moderation.pattern.lower.groups: "{{ moderator }}越低，{{ group }}与{{ others }}的{{ response }}相差越大。"
moderation.pattern.level.groups: "{{ moderator }}为{{ condition }}时，{{ group }}与{{ others }}的{{ response }}相差更大。"
moderation.pattern.opposite: "{{ moderator }}不同，{{ predictor }}与{{ response }}的关联方向可以相反。"
moderation.regions: Johnson–Neyman分析（{{ figure }}）显示，{{ within }}{{ slope }}在{{ moderator }}{{ clauses }}。
moderation.regions_unplotted: Johnson–Neyman分析显示，{{ within }}{{ slope }}在{{ moderator }}{{ clauses }}。
moderation.within: 在观测范围内，
moderation.below: 低于{{ high }}
moderation.between: 处于{{ low }}～{{ high }}
moderation.above: 高于{{ low }}
moderation.region.positive: "{{ span }}（占样本的{{ percent }}%）时为正且{{ significant }}"
moderation.region.negative: "{{ span }}（占样本的{{ percent }}%）时为负且{{ significant }}"
moderation.region.insignificant: "{{ span }}（占样本的{{ percent }}%）时{{ insignificant }}"
moderation.everywhere.insignificant: 的整个观测范围内均{{ insignificant }}
moderation.everywhere.negative: 的整个观测范围内均为负且{{ significant }}
moderation.everywhere.positive: 的整个观测范围内均为正且{{ significant }}
finding.moderation_significant: "{{ moderator }}对{{ predictor }}与{{ response }}的关联有调节作用。"
finding.moderation_insignificant: 未发现{{ moderator }}对{{ predictor }}与{{ response }}的关联有调节作用。
table.moderation: "{{ moderator }}对{{ predictor }}与{{ response }}关系的调节效应"
table.moderation_en: Moderated regression of {{ response }}
figure.johnson_neyman: "{{ slope }}随{{ moderator }}的变化"
figure.johnson_neyman_en: Simple slope of {{ predictor }} against {{ moderator }}
legend.estimate: 估计值
note.boundaries: 竖直的点线为Johnson–Neyman分界点。

columns.number: （{{ number }}）
columns.titled: 第{{ number }}列（{{ title }}）
columns.untitled: 第{{ number }}列
columns.lead: "{{ table }}报告了回归结果。"
columns.lead.titled: "{{ table }}报告了{{ title }}的结果。"
columns.lead.topic: "{{ table }}报告了{{ title }}的检验结果。"
columns.lead.by: "{{ table }}报告了按{{ grouping }}分组的回归结果。"
columns.differences.significant: "{{ predictors }}的系数在{{ groups }}之间的差异{{ significant }}。"
columns.differences.insignificant: "{{ predictors }}的系数在{{ groups }}之间的差异{{ insignificant }}。"
columns.difference.significant: 组间系数差异检验显示，{{ predictor }}的系数在{{ groups }}之间的差异{{ significant }}（{{ p }}）{{ stronger }}。
columns.difference.insignificant: 组间系数差异检验显示，{{ predictor }}的系数在{{ groups }}之间的差异{{ insignificant }}（{{ p }}）。
columns.difference.stronger: ，这一{{ sign }}向关联在{{ group }}中更强
columns.difference.marginal: 组间系数差异检验显示，{{ predictor }}的系数在{{ groups }}之间的差异只达到{{ level }}%的水平（{{ p }}）。
columns.shared_clusters: 有{{ count }}个聚类的观测出现在第{{ columns }}列中的不止一列，组间差异的检验已考虑到这一点。
columns.specification: 回归模型的设定见{{ equation }}。
columns.controls: "{{ names }}等控制变量"
columns.all_controls: 控制变量
columns.some_controls: 部分控制变量
columns.specification_vectors: 分类变量以一组虚拟变量进入模型。
columns.growing: "{{ clauses }}。"
columns.starts: "{{ column }}纳入{{ terms }}"
columns.starts_alone: "{{ column }}仅纳入{{ terms }}"
columns.variants: 第{{ columns }}列依次报告{{ titles }}的结果。
columns.robust: 可见估计结果在这些设定下是稳健的。
columns.key_variable: 主要自变量
columns.in_groups: 在{{ groups }}中，
columns.key: "{{ where }}{{ predictor }}的系数分别为{{ values }}，均为{{ sign }}且{{ significant }}。"
columns.key_at_least: "{{ where }}{{ predictor }}的系数分别为{{ values }}，均为{{ sign }}且{{ significant }}。"
columns.adds: "{{ column }}加入{{ terms }}"
columns.across: "{{ predictor }}的系数{{ clauses }}，介于{{ low }}与{{ high }}之间。"
columns.pair: "在第{{ columns }}列中，{{ predictor }}的系数分别为{{ low }}和{{ high }}，{{ clauses }}。"
columns.steady: "{{ predictor }}的系数{{ clauses }}。"
columns.mixed: "{{ predictor }}的系数{{ clauses }}；各列的估计值介于{{ low }}与{{ high }}之间。"
variant.column: 第{{ number }}列{{ changes }}
variant.response: 以{{ response }}为因变量
variant.filter: 只保留{{ condition }}的样本
variant.terms: 加入{{ terms }}
variant.all: "{{ clauses }}。"
variant.replaced: 以{{ terms }}替换{{ others }}
variant.left_out: 去掉{{ others }}
variant.errors: 改用{{ errors }}
columns.across.positive: 在第{{ columns }}列为正且{{ significant }}
columns.across.negative: 在第{{ columns }}列为负且{{ significant }}
columns.across.insignificant: 在第{{ columns }}列{{ insignificant }}
columns.throughout.positive: 在各列均为正且{{ significant }}
columns.throughout.negative: 在各列均为负且{{ significant }}
columns.throughout.insignificant: 在各列均{{ insignificant }}
columns.example: 以{{ column }}为例，
columns.within: "{{ column }}中，"
columns.as_for: 就{{ column }}而言，
columns.by_last: 以设定最完整的{{ column }}为准，
columns.product: "{{ column }}中，交互项的系数为{{ estimate }}。"
finding.in_group: 在{{ group }}中，{{ findings }}
finding.in_all_groups: 在{{ groups }}中，{{ clauses }}。
finding.in_all_columns: 在{{ titles }}的回归中，{{ clauses }}。
finding.in_all_variants: 在{{ titles }}等不同设定下，{{ clauses }}，结果稳健。
finding.all.positive: "{{ predictor }}的系数均为正且{{ significant }}"
finding.all.negative: "{{ predictor }}的系数均为负且{{ significant }}"
columns.insignificant: 方程整体{{ insignificant }}（{{ evidence }}）。
columns.response: 第{{ columns }}列为{{ response }}
columns.response.others: 其余各列为{{ response }}
finding.column: "{{ column }}中，{{ findings }}"
finding.titled_column: 就“{{ title }}”而言，{{ findings }}
finding.differences.significant: "{{ predictors }}与{{ response }}的关联在{{ groups }}之间有差异。"
finding.differences.marginal: 组间差异只达到{{ level }}%的水平，证据较弱。
finding.differences.stronger: "{{ predictors }}与{{ response }}的{{ sign }}向关联在{{ group }}中更强。"
finding.differences.insignificant: 未发现{{ predictors }}与{{ response }}的关联在{{ groups }}之间有差异。
finding.column_insignificant: "{{ column }}的方程整体{{ insignificant }}。"
table.columns: "{{ response }}的回归结果"
table.columns_en: Regressions of {{ response }}
table.by: "{{ response }}按{{ grouping }}分组的回归结果"
table.by_en: Regressions of {{ response }} by {{ grouping }}
cell.yes: 是
cell.no: 否
cell.partly: 部分
note.beneath_se: 括号内为{{ errors }}。
note.beneath_t: 括号内为*t*值，采用{{ errors }}。
note.response: 因变量为{{ response }}。
note.responses: 因变量：{{ responses }}。
note.folded: “{{ name }}”指{{ terms }}。
note.subsamples: "{{ clauses }}。"
note.subsample: 第{{ columns }}列只含{{ condition }}的样本
columns.drops: 、去掉{{ terms }}

# 逐步调整其他变量的几个模型。
adjustment.lead: 依次调整其他变量，考察{{ predictors }}与{{ response }}的关联：{{ adjustments }}（{{ table }}）。
adjustment.none: "{{ model }}未作调整"
adjustment.first: "{{ model }}调整{{ terms }}"
adjustment.further: "{{ model }}进一步调整{{ terms }}"
adjustment.and_strata: "{{ clause }}，并按{{ strata }}分层"
adjustment.strata: "{{ model }}再按{{ strata }}分层"
adjustment.last: "{{ model }}显示，"
adjustment.earlier: "{{ predictor }}与{{ response }}的关联{{ clauses }}。"
adjustment.earlier.one: 这一关联{{ clauses }}。
adjustment.alike: "{{ models }}的结果与此一致。"
adjustment.ratio: "{{ ratio }}={{ value }}"
adjustment.alike.factor: "{{ predictor }}的总体关联在{{ models }}中同样{{ verdict }}。"
adjustment.level.lost: "{{ group }}与{{ others }}的差异在{{ models }}中{{ significant }}，在{{ last }}中不再{{ significant }}。"
adjustment.level.gained: "{{ group }}与{{ others }}的差异在{{ models }}中{{ insignificant }}。"
adjustment.earlier.significant: 在{{ models }}中{{ all }}{{ significant }}
adjustment.earlier.insignificant: 在{{ models }}中{{ all }}{{ insignificant }}
adjustment.earlier.reversed: 在{{ models }}中{{ significant }}但方向相反
adjustment.earlier.untested: 在{{ models }}中无法检验
adjustment.main.agrees: "{{ model }}的结论与主要分析相同。"
adjustment.main.same: "{{ model }}所含的变量与主要分析相同。"
adjustment.main.differs: "{{ model }}的结论与主要分析不尽相同。"
finding.adjustment.agrees: 逐步调整其他变量的敏感性分析中，{{ predictors }}的结果与主要分析一致。
finding.adjustment.lost: "{{ predictor }}与{{ response }}的关联在调整{{ held }}后仍{{ significant }}，进一步调整{{ added }}后{{ insignificant }}。"
finding.adjustment.lost.at_once: "{{ predictor }}与{{ response }}的关联在未调整时{{ significant }}，调整{{ added }}后{{ insignificant }}。"
finding.adjustment.steady: 逐步调整其他变量的各模型中，{{ predictors }}与{{ response }}的关联方向不变，且均{{ significant }}。
finding.adjustment.last: 逐步调整其他变量后，
finding.adjustment.grouped: 按{{ name }}分组并调整{{ terms }}后，{{ clauses }}。
sensitivity.lead: 本分析纳入{{ n }}{{ counter }}，比主要分析少{{ count }}{{ counter }}。
sensitivity.agrees: 各项关联有无统计学意义的判断与主要分析一致。
sensitivity.differs: 与主要分析不同，{{ clauses }}。
sensitivity.gained: "{{ predictor }}与{{ response }}的关联变为{{ significant }}"
sensitivity.lost: "{{ predictor }}与{{ response }}的关联不再{{ significant }}"
sensitivity.reversed: "{{ predictor }}与{{ response }}的关联方向相反"
finding.sensitivity: "{{ clauses }}，与主要分析不一致，这一结果尚需验证。"
adjustment.note: "*n*={{ n }}。{{ adjustments }}。"
adjustment.size: "{{ n }}（{{ models }}）"
adjustment.family: 各模型均为{{ model }}。
table.adjustment: "{{ predictors }}与{{ response }}关联的线性回归分析结果"
table.adjustment_en: Association of {{ predictors }} with {{ response }}, by degree of adjustment
likelihood.table.adjustment: "{{ predictors }}与{{ response }}关联的{{ family }}分析结果"
