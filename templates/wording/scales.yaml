# 量表的信度、效度与共同方法偏差（kind: scales）

title.scales.reliability: 信度分析
title.scales.reliability.validity: 信度与效度检验
title.scales.reliability.harman: 信度与共同方法偏差检验
title.scales.reliability.validity.harman: 信效度与共同方法偏差检验
heading.instruments: 测量工具
heading.reliability: 信度分析
heading.validity: 效度分析
heading.harman: 共同方法偏差检验

methods.reliability: 量表的信度以Cronbach’s *α*系数和校正的题总相关（CITC）评价。
methods.validity: 结构效度以探索性因子分析（主成分法）考察。
methods.validity.rotated: 结构效度以探索性因子分析（主成分法，Kaiser标准化的最大方差旋转）考察。
methods.harman: 共同方法偏差采用Harman单因子法检验。

scale.measured.instrument: "{{ name }}采用{{ instrument }}测量，共{{ count }}个题项"
scale.alpha.apart: 本研究中，该量表的Cronbach’s *α*系数为{{ value }}
scale.alpha_of_dimensions.apart: 本研究中，总量表的Cronbach’s *α*系数为{{ value }}
scale.anchored: 各题按{{ low }}（{{ lowest }}）～{{ high }}（{{ highest }}）计分
item.reversed: "{{ item }}^{R}"
item.many: "{{ items }}等{{ count }}个题项"

reliability.sentence: "{{ clauses }}。"
reliability.scales: 各量表
reliability.scales_and_dimensions: 各量表及其维度
reliability.first.one: "{{ names }}的Cronbach’s *α*系数为{{ values }}，内部一致性{{ verdict }}"
reliability.first.each: "{{ names }}的Cronbach’s *α*系数分别为{{ values }}，内部一致性{{ verdict }}"
reliability.first.range: "{{ names }}的Cronbach’s *α*系数为{{ values }}，内部一致性{{ verdict }}"
reliability.later.one: "{{ names }}的*α*系数为{{ values }}，{{ verdict }}"
reliability.later.each: "{{ names }}的*α*系数分别为{{ values }}，{{ verdict }}"
reliability.grade.good: 良好
reliability.grade.fair: 较好
reliability.grade.passable: 尚可接受
reliability.grade.low: 偏低
reliability.pointer: （{{ table }}）
citc.sound: 各题项的CITC为{{ values }}，均达到{{ limit }}的常用标准{{ pointer }}。
citc.weak: "{{ items }}的CITC低于{{ limit }}的常用标准{{ gain }}；其余题项均达到这一标准{{ pointer }}。"
citc.all_weak: 各题项的CITC均低于{{ limit }}的常用标准{{ pointer }}。
citc.gain: ，删除该题后{{ name }}的*α*系数将升至{{ value }}

table.reliability: 量表的信度分析结果
table.reliability_en: Reliability of the scales
table.reliability_n: 量表的信度分析结果（*n*={{ n }}）
table.reliability_n_en: Reliability of the scales (*n*={{ n }})
column.item: 题项
column.citc: CITC
column.alpha_if_deleted: 删除该项后的*α*
column.scale_size: "*n*"
column.cronbach_alpha: Cronbach’s *α*
note.citc: CITC为题项与同一量表或维度中其余题项总分的相关系数。
note.reversed_items: 标^{R}的题项已反向计分。
note.scale_sizes: "*n*为答完该量表全部题项者。"

validity.adequacy: "{{ count }}个题项的KMO值为{{ kmo }}，Bartlett球形检验{{ outcome }}（{{ evidence }}），{{ verdict }}。"
evidence.bartlett: "*χ*^{2}={{ chi2 }}，*df*={{ df }}，{{ p }}"
validity.kmo.good: 适合进行因子分析
validity.kmo.fair: 尚可进行因子分析
validity.kmo.poor: 不太适合进行因子分析，以下结果仅供参考
validity.extracted.kaiser: 探索性因子分析提取出{{ count }}个特征值大于1的因子，累计解释总变异的{{ percent }}%，旋转后的因子载荷见{{ table }}。
validity.extracted.kaiser.single: 探索性因子分析只提取出1个特征值大于1的因子，解释总变异的{{ percent }}%，因子载荷见{{ table }}。
validity.extracted.fixed: 探索性因子分析限定提取{{ count }}个因子，累计解释总变异的{{ percent }}%，旋转后的因子载荷见{{ table }}。
validity.extracted.fixed.single: 探索性因子分析限定提取1个因子，解释总变异的{{ percent }}%，因子载荷见{{ table }}。
validity.agrees.several: 各题项均在其所属的因子上载荷最大（{{ values }}），题项的归属与预设的结构一致。
validity.agrees.single: 各题项在该因子上的载荷为{{ values }}。
validity.supported.several: 未见达到{{ limit }}的交叉载荷，结构效度得到初步支持。
validity.supported.single: 量表的单维结构得到初步支持。
validity.flaws: 不过，{{ clauses }}。
validity.differs: 因子结构与预设的不完全一致：{{ clauses }}。
validity.differs.much: 所得的因子结构与预设的差异较大：{{ clauses }}。
validity.home: "{{ name }}的题项主要落在因子{{ number }}上"
validity.all_but: 各因子依次对应{{ names }}；{{ items }}的最大载荷{{ whither }}，其余{{ count }}个题项的最大载荷均在所属的因子上。
validity.whither.several: 不在所属的因子上
validity.whither: 落在{{ name }}的因子上
validity.complete: 以答完全部题项的{{ cases }}进行分析。
validity.further: 此外，{{ clauses }}。
validity.merged: "{{ names }}的题项主要落在同一个因子上（因子{{ number }}）"
validity.split: "{{ name }}的题项分散在{{ count }}个因子上"
validity.split.several: "{{ name }}的题项分别分散在{{ count }}个因子上"
validity.strays: "{{ items }}的最大载荷不在所属的因子上"
validity.strays.joined: "{{ items }}未落在所属的因子上，而与{{ names }}的题项同落在因子{{ number }}上"
validity.spare: 另有{{ count }}个因子没有对应的题项
validity.opposed: "{{ items }}的载荷与同一量表的其他题项方向相反"
validity.weak: "{{ items }}的最大载荷不足{{ limit }}"
validity.crossed: "{{ items }}存在交叉载荷（在不止一个因子上的绝对值达到{{ limit }}）"
finding.validity.several: 探索性因子分析中，题项的归属与预设的结构一致。
finding.validity.single: 探索性因子分析中，各题项归于一个因子。

table.loadings_n: 探索性因子分析的因子载荷（*n*={{ n }}）
table.loadings_n_en: Loadings from the exploratory factor analysis (*n*={{ n }})
factor.name: 因子{{ number }}
factor.eigenvalue: 特征值
factor.rotated: 旋转后的特征值
factor.percent: 方差解释率（%）
factor.cumulative: 累计方差解释率（%）
column.communality: 共同度
column.main_factor: 载荷最大的因子
column.main_loading: 最大载荷
column.next_factor: 载荷次大的因子
column.next_loading: 次大载荷
note.loadings: 以主成分法提取。
note.loadings.salient: 除各题项的最大载荷外，绝对值小于{{ limit }}者未列出。
note.loadings.reflected: 因子的正负方向是任意的，{{ names }}与所在因子的方向相反，故载荷为负。
note.loadings.complete: "*n*为答完全部题项者。"
note.loadings.rotated: 以主成分法提取，经最大方差法旋转。

harman.low: 对上述量表{{ items }}个题项的Harman单因子检验显示，未旋转时特征值大于1的因子有{{ count }}个，第一个因子解释总变异的{{ percent }}%，低于{{ limit }}%的临界值，未提示存在严重的共同方法偏差。
harman.high: 对上述量表{{ items }}个题项的Harman单因子检验显示，未旋转时特征值大于1的因子有{{ count }}个，第一个因子解释总变异的{{ percent }}%，达到{{ limit }}%的临界值，不能排除共同方法偏差。
harman.lone: 对上述量表{{ items }}个题项的Harman单因子检验显示，未旋转的第一个因子解释总变异的{{ percent }}%，低于{{ limit }}%的临界值，但其余因子的特征值均未超过1，不能排除共同方法偏差。

limitation.harman.high: Harman单因子检验中第一个因子的解释率较高（{{ percent }}%），变量间的关联可能因共同方法偏差而被高估。
limitation.harman.lone: 不同量表的题项未能分出多个因子，变量间的关联可能因共同方法偏差而被高估。
limitation.validity: 探索性因子分析的结果与预设的结构有出入，结构效度有待进一步检验。
limitation.crossed: 有{{ count }}个题项存在交叉载荷，各因子的区分效度有待进一步检验。
limitation.low_kmo: 题项不太适合作因子分析，所得的因子结构可能不稳定。
limitation.few_per_item: 因子分析的样本量不足题项数的{{ times }}倍，所得的因子结构可能不稳定。

review.code.weak_item: 有题项与量表的相关偏低
review.code.factor_structure: 因子结构与量表的划分不符
review.code.low_kmo: 题项不太适合做因子分析
review.code.common_method: 可能有共同方法偏差
review.weak_item: "{{ items }}的CITC低于{{ limit }}。"
review.weak_item.remedy: 请先核对反向计分。自编问卷可以删去这些题项并在文中说明；成熟量表通常保留原题。
review.factor_structure: "{{ clauses }}。"
review.factor_structure.remedy: 请核对各量表的题项和反向计分；有多个维度的量表，请把每个维度定义为一个量表，再合成总量表。
review.factor_structure.count: 也可以按预设的个数提取因子：
review.low_kmo.remedy: KMO值偏低或Bartlett检验未拒绝原假设，说明题项之间的共同成分很少。请核对题项和缺失值代码。
review.common_method.remedy: 量表少而彼此高度相关时，这一比例本来就高。可另用验证性因子分析比较单因子模型，或加入方法因子。
review.scored_answers: "{{ names }}的回答按以下得分计：{{ scores }}。"
review.scored: 量表的题项（文字已计分）
