sample.coding: "{{ lead }}各变量的赋值见{{ table }}。"
sample.coded: 分类变量经赋值后纳入模型，
sample.role: "{{ role }}为{{ variables }}，"
sample.role.added: "{{ role }}为{{ variables }}，部分模型另加入{{ later }}；"
sample.role.others: "{{ role }}为{{ first }}，部分模型改用{{ variables }}；"
sample.role.other_responses: "{{ role }}为{{ first }}，部分模型另以{{ variables }}为{{ role }}；"

preparation.lead: "{{ name }}{{ recipe }}"
preparation.defined.predicate: "{{ name }}{{ definition }}。"
preparation.defined.measured: "{{ name }}的测量方式为{{ definition }}。"
preparation.defined.asked: "{{ name }}采用{{ definition }}。"
preparation.defined: "{{ name }}指{{ definition }}。"
preparation.defined.listed: "{{ name }}的定义为：{{ definition }}。"
preparation.cases: 将{{ subjects }}
preparation.for_subgroups: 亚组分析中，
preparation.cases.also: 另将{{ subjects }}
preparation.months: 由{{ days }}换算得到，每月按{{ count }}天计。
preparation.formula: 由“{{ formula }}”算得{{ units }}。
formula.units: ，其中{{ units }}
preparation.cut: 按{{ source }}分为{{ count }}组：{{ groups }}。
preparation.cut.bare: 分为{{ count }}组：{{ groups }}。
preparation.days: 为{{ days }}。
coding.days: "{{ days }}"
cut.median: "{{ source }}的中位数"
cut.quartiles: "{{ source }}的四分位数"
preparation.winsorize: 由{{ source }}在{{ lower }}%和{{ upper }}%分位数（{{ low }}和{{ high }}）处缩尾得到，共调整{{ count }}个值。
preparation.prorated: "{{ names }}作答不少于{{ least }}题即计分，未答的题项以已答题项的均分计。"

scale.sentence: "{{ clauses }}。"
scale.measured: "{{ name }}由{{ count }}个题项测量"
scale.dimensions: 包括{{ dimensions }}{{ count }}个维度
scale.dimension: "{{ name }}（{{ count }}题）"
scale.own.mean: 取均分
scale.standardized: 各题先作标准化
scale.least: "{{ names }}作答不少于{{ least }}题"
scale.prorated: "{{ rules }}即计分，未答的题项以已答题项的均分计。"
scale.own.sum: 取总分
scale.each.mean: 各维度取均分
scale.each.sum: 各维度取总分
scale.whole.mean: 总量表取各维度的平均值
scale.whole.sum: 总量表取各维度之和
scale.score: 取{{ score }}
scale.range: 各题按{{ low }}～{{ high }}计分
scale.reversed: 其中{{ count }}题反向计分
scale.reversed_dimensions: 其中{{ count }}个维度反向计分
scale.alpha: Cronbach’s *α*系数为{{ value }}
scale.alpha_of_dimensions: 总量表的Cronbach’s *α*系数为{{ value }}
scale.alphas: 各维度分别为{{ values }}
limitation.low_alpha: "{{ name }}的内部一致性较低（Cronbach’s *α*={{ value }}），其测量误差可能影响有关的结果。"
limitation.negative_alpha: "{{ name }}的Cronbach’s *α*系数为负（{{ value }}），各题项的方向不一致，其得分及有关的结果不可靠。"
review.low_alpha: "{{ name }}的Cronbach’s *α*系数为{{ value }}，低于{{ limit }}。"
review.low_alpha.remedy: 没有题项明显与其余题项方向相反。请核对题项是否都属于这个量表，缺失值代码是否已写明。
review.reversed_item: "{{ name }}中，{{ items }}与其余题项方向相反，像是漏写或多写了反向计分；调转后*α*为{{ mended }}。"
review.reversed_item.remedy: 请对照问卷核实哪些是反向题，再用下面一行替换 derive 中该量表的定义。
review.reversed_item.range: 其中的 range 取自数据中的最低分和最高分，请一并核对。

table.coding: 回归分析的变量赋值
table.coding_en: Variables and their coding
note.coding.later: "{{ variables }}未进入本节的多因素模型，在后文的分析中使用。"
note.coding.later.responses: "{{ variables }}是后文分析的因变量。"
coding.response: "{{ name }}（因变量）"
column.role: 变量类型
column.name: 变量名称
column.symbol: 变量符号
column.coding: 赋值方式
role.response: 被解释变量
role.predictor: 解释变量
role.focus: 核心解释变量
role.control: 控制变量
role.grouping: 分组变量
role.other: 其他变量
coding.as_recorded: 原值代入
coding.stepped: 以{{ step }}为单位代入
coding.centred: 中心化后代入
coding.partly_centred: "{{ plainly }}，部分模型中作中心化"
coding.splined: 以限制性立方样条代入
coding.partly_splined: "{{ plainly }}，样条模型中以限制性立方样条代入"
coding.transformed: 以{{ forms }}代入
coding.partly_logged: "{{ plainly }}，各表中写作对数者取对数后代入"
coding.code: "{{ level }}={{ code }}"
coding.levels: 分为{{ levels }}
coding.also: 兼作{{ role }}
coding.product: "{{ parts }}的交互项"
coding.logged: "{{ definition }}，取{{ logarithm }}"
coding.logarithm.ln: 自然对数
coding.logarithm.other: 对数
coding.range: "{{ level }}（{{ code }}）"
coding.dummies: 以“{{ reference }}”为参照，“{{ levels }}”各设一个哑变量
coding.various_references: 共{{ count }}个水平，以哑变量代入，参照水平因模型而异
coding.many_levels: 共{{ count }}个水平
coding.many_levels_reference: 共{{ count }}个水平，以“{{ reference }}”为参照设哑变量
coding.unit: "{{ definition }}（{{ unit }}）"
coding.formula: "{{ formula }}{{ units }}"
coding.mean: "{{ count }}个题项的均分"
coding.sum: "{{ count }}个题项的总分"
coding.mean_of_dimensions: "{{ dimensions }}得分的平均值"
coding.sum_of_dimensions: "{{ dimensions }}的得分之和"
coding.cut: 按{{ source }}分组
coding.winsorize: "{{ source }}在{{ lower }}%和{{ upper }}%分位数处缩尾"
