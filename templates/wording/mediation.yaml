# 中介效应。各句都可以用 {{ predictor }}、{{ response }}、{{ mediators }}，有调节变量时还有 {{ moderator }}。
title.mediation.plain: "{{ mediators }}的中介效应分析"
title.mediation.serial: "{{ mediators }}的链式中介效应分析"
title.mediation.serial.many: 链式中介效应分析
title.mediation.moderated: 有调节的中介效应分析
title.mediation.parallel: "{{ mediators }}的并行中介效应分析"
title.mediation.parallel.many: 并行中介效应分析
heading.mediation_paths: 路径分析
heading.mediation: 中介效应检验
heading.conditional_effects: 条件间接效应

methods.mediation: 间接效应以百分位Bootstrap法检验（{{ drawn }}重复抽样{{ resamples }}次，随机种子为{{ seed }}），{{ confidence }}%置信区间不包含0即为{{ significant }}。
methods.mediation.clusters: 按{{ cluster }}整群
methods.mediation.index: 间接效应是否受到调节，以有调节的中介指数判断。
methods.mediation.difference: 前后两段同时受到调节时，以调节变量高、低水平（{{ mean }}±1个标准差）下间接效应之差判断其是否受到调节。
limit.mediation: 中介模型的各条路径反映的是变量间的关联，不能据此推断因果关系。

mediation.controlling: 控制{{ controls }}，
mediation.lead.plain: 以{{ predictor }}为自变量、{{ response }}为因变量，{{ controlling }}按PROCESS模型{{ model }}的设定检验{{ mediators }}的中介作用（{{ where }}）。
mediation.lead.parallel: 以{{ predictor }}为自变量、{{ response }}为因变量，{{ controlling }}按PROCESS模型{{ model }}的设定检验{{ mediators }}的并行中介作用（{{ where }}）。
mediation.lead.serial: 以{{ predictor }}为自变量、{{ response }}为因变量，{{ controlling }}按PROCESS模型{{ model }}的设定检验{{ mediators }}的链式中介作用（{{ where }}）。
mediation.lead.moderated: 以{{ predictor }}为自变量、{{ response }}为因变量、{{ mediators }}为中介变量，{{ controlling }}按PROCESS模型{{ model }}的设定检验{{ moderator }}对{{ stages }}的调节作用（{{ where }}）。
mediation.stage.a: 前半段路径
mediation.stage.b: 后半段路径
mediation.stage.direct: 直接路径
mediation.total: 未纳入中介变量时，{{ clauses }}。
mediation.first_stage: "{{ clauses }}。"
mediation.second_stage: 同时纳入自变量和中介变量后，{{ clauses }}。
mediation.direct_stage: 此时，{{ direct }}。
mediation.direct_stage.apart: 在直接路径上，{{ direct }}。
mediation.equation_insignificant: 以{{ response }}为结果变量的方程整体{{ insignificant }}（{{ evidence }}），其系数有待进一步验证。
mediation.evidence.b: "*B*={{ b }}, *t*={{ t }}, {{ p }}"
mediation.path.positive: "{{ predictor }}与{{ response }}{{ all }}呈正向关联{{ evidence }}"
mediation.path.negative: "{{ predictor }}与{{ response }}{{ all }}呈负向关联{{ evidence }}"
mediation.path.none: "{{ predictor }}与{{ response }}的关联{{ all }}{{ insignificant }}{{ evidence }}"
mediation.direct.positive: "{{ predictor }}的直接效应为正且{{ significant }}{{ evidence }}"
mediation.direct.negative: "{{ predictor }}的直接效应为负且{{ significant }}{{ evidence }}"
mediation.direct.none: "{{ predictor }}的直接效应{{ insignificant }}{{ evidence }}"
mediation.groups.positive: "{{ group }}的{{ response }}{{ significantly }}高于{{ others }}{{ evidence }}"
mediation.groups.negative: "{{ group }}的{{ response }}{{ significantly }}低于{{ others }}{{ evidence }}"
mediation.groups.none: "{{ group }}与{{ others }}的{{ response }}差异{{ insignificant }}{{ evidence }}"
mediation.levels.significant: "{{ response }}的组间差异{{ significant }}（{{ evidence }}）"
mediation.levels.significant.differing: "{{ response }}的组间差异{{ significant }}（{{ evidence }}），其中{{ clauses }}"
mediation.levels.insignificant: "{{ response }}的组间差异{{ insignificant }}（{{ evidence }}）"
mediation.levels.insignificant.differing: "{{ response }}的组间差异总体上{{ insignificant }}（{{ evidence }}），但单独比较时，{{ clauses }}"
mediation.levels.untested: 各组与{{ others }}的{{ response }}差异均{{ insignificant }}
mediation.levels.untested.differing: 在{{ response }}上，{{ clauses }}
mediation.levels.positive: "{{ groups }}{{ significantly }}高于{{ others }}"
mediation.levels.negative: "{{ groups }}{{ significantly }}低于{{ others }}"
mediation.levels.none: "{{ groups }}与{{ others }}的差异{{ all }}{{ insignificant }}"
mediation.average: "{{ moderator }}处于平均水平时，{{ clauses }}"
mediation.average.groups: 就全体{{ subjects }}的平均效应而言，{{ clauses }}
mediation.product.significant: "{{ predictor }}与{{ moderator }}对{{ response }}的交互作用{{ significant }}{{ evidence }}"
mediation.product.insignificant: "{{ predictor }}与{{ moderator }}对{{ response }}的交互作用{{ insignificant }}{{ evidence }}"
mediation.product.untested: "{{ predictor }}与{{ moderator }}对{{ response }}的交互作用无法检验"
mediation.slopes: 对“{{ route }}”路径的简单斜率分析{{ where }}显示，
mediation.slopes.direct: 对直接路径的简单斜率分析{{ where }}显示，控制{{ mediators }}后，

mediation.bootstrap: Bootstrap检验（{{ table }}）显示，
mediation.interval: "{{ confidence }}%CI：{{ interval }}"
mediation.compared: "{{ group }}与{{ others }}相比，{{ text }}"
mediation.compared.moderated: 就{{ group }}与{{ others }}的差异而言，{{ text }}
mediation.effect.indirect: 经{{ route }}的间接效应为{{ value }}（{{ interval }}）{{ details }}
mediation.effect.indirect_total: 总间接效应为{{ value }}（{{ interval }}）{{ details }}
mediation.relative: 以{{ others }}为参照，{{ text }}
mediation.relative.none: "{{ group }}的各相对间接效应均{{ insignificant }}（置信区间包含0）。"
mediation.effect.relative.indirect: "{{ group }}经{{ route }}的相对间接效应为{{ value }}（{{ interval }}）{{ details }}"
mediation.effect.relative.indirect_total: "{{ group }}的相对总间接效应为{{ value }}（{{ interval }}）{{ details }}"
mediation.effect.unrecited: "{{ group }}经{{ routes }}的间接效应介于{{ low }}与{{ high }}之间"
mediation.effect.unrecited.all: "{{ group }}各条路径的间接效应介于{{ low }}与{{ high }}之间"
mediation.effect.zero: ，置信区间不包含0
mediation.standardized: ，标准化效应为{{ value }}
mediation.share: ，占总效应的{{ percent }}%
mediation.excludes: "{{ clauses }}。"
mediation.excludes.all: "{{ clauses }}，置信区间均不包含0。"
mediation.includes: "{{ clauses }}，置信区间包含0，效应{{ insignificant }}。"
mediation.includes.all: "{{ clauses }}，置信区间均包含0，效应{{ insignificant }}。"
mediation.opposed: "{{ effects }}与直接效应符号相反，属于遮掩效应，故不计算效应占比。"
mediation.opposed.unsure: "{{ effects }}与直接效应的估计值符号相反，故不计算效应占比；因直接效应{{ insignificant }}，尚不能确认存在遮掩效应。"
mediation.opposed.these: 上述{{ significant }}的间接效应
mediation.opposed.routes: 经{{ routes }}的间接效应
mediation.therefore: 可见，{{ roles }}。
mediation.role.first: "{{ routes }}在{{ predictor }}与{{ response }}之间起{{ role }}"
mediation.role.later: "{{ routes }}起{{ role }}"
mediation.role.mediation: 中介作用
mediation.role.partial: 部分中介作用
mediation.role.chain: 链式中介作用
mediation.role.suppression: 遮掩作用
mediation.role.only: ，但仅见于{{ groups }}相对于{{ others }}的比较
mediation.role.every: "{{ mediators }}在{{ predictor }}与{{ response }}之间既各自起中介作用，又起链式中介作用"

mediation.zero.excluded: 置信区间不包含0
mediation.zero.included: 置信区间包含0
mediation.test.index: 有调节的中介指数为{{ value }}（{{ interval }}），{{ zero }}
mediation.test.index_between: "{{ first }}与{{ second }}的间接效应之差为{{ value }}（{{ interval }}），{{ zero }}"
mediation.test.difference: 高、低水平下的间接效应之差为{{ value }}（{{ interval }}），{{ zero }}
mediation.test.none: 各组与{{ second }}的间接效应之差，置信区间均包含0
mediation.moderated: "{{ moderator }}调节了经{{ route }}的间接效应：{{ tests }}。"
mediation.unmoderated: 未发现{{ moderator }}调节经{{ route }}的间接效应：{{ tests }}。
mediation.conditional.significant: 间接效应{{ significant }}（效应值为{{ value }}，{{ interval }}）
mediation.conditional.suppression: 间接效应{{ significant }}（效应值为{{ value }}，{{ interval }}），且与直接效应符号相反，属于遮掩效应
mediation.conditional.insignificant: 间接效应{{ insignificant }}（效应值为{{ value }}，{{ interval }}）
mediation.unobserved: "{{ conditions }}已超出{{ moderator }}的观测范围，该处的条件效应属于外推。"
mediation.pattern.high: "{{ moderator }}较高时，这一{{ sign }}向的间接效应更强"
mediation.pattern.low: "{{ moderator }}较低时，这一{{ sign }}向的间接效应更强"
mediation.pattern.level: 这一{{ sign }}向的间接效应更强
mediation.direction.positive: 间接效应为正
mediation.direction.negative: 间接效应为负
mediation.direction.none: 未发现间接效应

mediation.finding: "{{ roles }}。"
mediation.finding.directed: "{{ roles }}：{{ directions }}。"
mediation.finding.share: ，间接效应占总效应的{{ percent }}%
mediation.finding.none: 未发现{{ mediators }}在{{ predictor }}与{{ response }}之间起中介作用。
mediation.finding.lacking: 未发现经{{ routes }}的间接效应。
mediation.finding.no_total: "{{ predictor }}对{{ response }}的总效应{{ insignificant }}，但"
mediation.finding.moderated: "{{ moderator }}调节了{{ route }}在{{ predictor }}与{{ response }}之间的中介作用。"
mediation.finding.moderated.directed: "{{ moderator }}调节了{{ route }}在{{ predictor }}与{{ response }}之间的中介作用：{{ details }}。"
mediation.finding.unmoderated: "{{ route }}在{{ predictor }}与{{ response }}之间起{{ role }}，{{ direction }}；未发现这一作用因{{ moderator }}而异。"
mediation.finding.unmoderated.again: 未发现{{ route }}的中介作用因{{ moderator }}而异。
mediation.finding.neither: 未发现{{ route }}在{{ predictor }}与{{ response }}之间起中介作用，也未发现{{ moderator }}调节这一间接效应。
mediation.finding.direct_moderated: "{{ predictor }}对{{ response }}的直接效应随{{ moderator }}而不同。"
mediation.finding.direct_pattern: 在直接路径上，{{ pattern }}
mediation.finding.direct_unmoderated: 未发现{{ moderator }}对直接路径的调节作用。

mediation.hypothesis.mediation: "{{ routes }}在{{ predictor }}与{{ response }}之间起中介作用{{ direction }}"
mediation.hypothesis.mediation.positive: ，间接效应为正
mediation.hypothesis.mediation.negative: ，间接效应为负
mediation.hypothesis.chain: "{{ routes }}在{{ predictor }}与{{ response }}之间起链式中介作用{{ direction }}"
mediation.hypothesis.chain.positive: ，间接效应为正
mediation.hypothesis.chain.negative: ，间接效应为负
mediation.hypothesis.moderated: "{{ moderator }}{{ direction }}调节{{ predictor }}经{{ routes }}对{{ response }}的间接效应"
mediation.hypothesis.moderated.positive: 正向
mediation.hypothesis.moderated.negative: 负向
mediation.hypothesis.direct: 控制{{ mediators }}后，{{ statement }}
mediation.hypothesis.suppression: "{{ outcome }}（属遮掩效应）"

table.mediation: "{{ model }}的回归分析结果"
table.mediation_en: Regressions in the {{ model }}
table.effects: "{{ predictor }}对{{ response }}的效应分解"
table.effects_en: Total, direct and indirect effects of {{ predictor }} on {{ response }}
table.conditional_effects: "{{ moderator }}不同水平下{{ predictor }}对{{ response }}的直接效应与间接效应"
table.conditional_effects_en: Direct and indirect effects of {{ predictor }} on {{ response }} at values of the moderator
column.mediation_response: 结果变量
column.mediation_predictor: 预测变量
mediation.column.route: 路径
mediation.column.conditions: 路径及{{ moderator }}的水平
mediation.column.effect: 效应值
mediation.column.se: "*SE*"
mediation.column.low: 下限
mediation.column.high: 上限
mediation.column.standardized: 标准化效应
mediation.column.share: 效应占比（%）
mediation.row.total: 总效应
mediation.row.direct: 直接效应
mediation.row.indirect: 间接效应
mediation.row.indirect_total: 总间接效应
mediation.row.relative.total: 相对总效应
mediation.row.relative.direct: 相对直接效应
mediation.row.relative.indirect: 相对间接效应
mediation.row.relative.indirect_total: 相对总间接效应
mediation.row.level: "{{ group }}（以{{ others }}为参照）"
mediation.row.total_equation: "{{ response }}（总效应）"
mediation.row.conditional_direct: 直接效应
mediation.row.conditional_indirect: 间接效应（{{ route }}）
mediation.row.index: 有调节的中介指数
mediation.row.index_between: 有调节的中介指数（{{ first }}对{{ second }}）
mediation.row.difference: 高、低水平之差
mediation.row.average: 总体平均
mediation.note.both: "*B*为回归系数，*β*为标准化回归系数，置信区间为*B*的区间；常数项从略。"
mediation.note.unstandardized: "*B*为非标准化回归系数；常数项从略。"
mediation.note.centred: 构成交互项的{{ variables }}已中心化。
mediation.note.at_reference: 受调节路径的系数是{{ moderator }}为“{{ level }}”时的效应。
mediation.note.average: 各组按样本量加权的平均效应：{{ slopes }}。
mediation.note.slope: "{{ route }}为{{ b }}"
mediation.note.at_zero: 受调节路径的系数是{{ moderator }}为0时的效应。
mediation.note.bootstrap: 间接效应的标准误（Boot *SE*）和置信区间由Bootstrap法得到，其余取自回归方程。
mediation.note.redrawn: 有{{ count }}个Bootstrap样本无法拟合，已重新抽取。
mediation.note.standardized: 标准化效应为效应值乘以自变量与因变量的标准差之比。
mediation.note.partly_standardized: 标准化效应为效应值除以因变量的标准差（部分标准化）。
mediation.note.index_between: 指数为“{{ first }}”与“{{ second }}”的间接效应之差。
mediation.note.comparison: "{{ predictor }}的效应是“{{ level }}”相对于“{{ reference }}”而言的。"
mediation.note.dummy: D{{ number }}为{{ group }}
mediation.note.dummies: "{{ dummies }}，均以{{ others }}为参照。"
mediation.note.rounding: 因四舍五入，分项之和与总效应略有出入。
mediation.note.errors: 采用{{ errors }}，*F*为Wald统计量。

figure.path_diagram: "{{ model }}的路径系数"
figure.path_diagram_en: Path coefficients of the {{ model }}
mediation.model.plain: "{{ mediators }}中介模型"
mediation.model.plain_en: model of mediation by {{ mediators }}
mediation.model.serial: 链式中介模型
mediation.model.serial_en: serial mediation model
mediation.model.moderated: 有调节的中介模型
mediation.model.moderated_en: moderated mediation model
mediation.model.parallel: 并行中介模型
mediation.model.parallel_en: parallel mediation model
mediation.label.total: "{{ direct }} ({{ total }})"
mediation.label.dummy: "D{{ number }}: {{ value }}"
mediation.label.f: "*F*={{ f }}"
mediation.diagram.beta: 图中为标准化路径系数
mediation.diagram.b: 图中为非标准化路径系数
mediation.diagram.total: 括号内为总效应
mediation.diagram.product: 调节变量的箭头上为交互项的系数
mediation.diagram.product_test: "*F*为交互项的联合检验"
mediation.diagram.controls: 控制变量未画出
mediation.diagram.dashed: 虚线表示系数{{ insignificant }}。
mediation.diagram.dashed.all: 虚线表示该路径的系数均{{ insignificant }}。
mediation.diagram.average: 受调节的路径取调节变量的平均水平
mediation.diagram.average.groups: 受调节的路径为各组按样本量加权的平均效应

mediation.equation: "{{ response }}的方程"
mediation.checks.diagnostics.columns: 各方程的诊断见{{ table }}。
mediation.checks.limit.normality: 有的方程残差偏离正态分布，路径系数的{{ P }}值可能不够准确。
mediation.checks.limit.normality_large: 有的方程残差偏离正态分布，不过样本量较大，且Bootstrap检验不依赖正态假定。
mediation.checks.limit.variance: 有的方程存在异方差，路径系数的标准误可能有偏。
mediation.checks.limit.outliers: 少数异常值未予剔除。
mediation.checks.limit.linearity: 中介模型中以{{ response }}为结果变量的方程可能遗漏了非线性关系，其估计结果需谨慎解释。
caution.borderline_interval: 经{{ routes }}的效应中，有的置信区间一端非常接近0，换一个随机种子，是否包含0就可能改变。
remedy.borderline_interval: 请在讨论中说明这一结果处于临界状态；不要靠更换种子来挑选结果。
remedy.borderline_interval.more: 请增加抽样次数，使结论稳定；不要靠更换种子来挑选结果。
review.code.borderline_interval: Bootstrap区间处于临界
