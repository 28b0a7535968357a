hierarchical.lead: 以{{ response }}为因变量，在相同的{{ n }}条记录上分{{ count }}层加入自变量，结果见{{ table }}。
hierarchical.first.significant: 模型1纳入{{ predictors }}，解释了{{ response }}总变异的{{ percent }}%（{{ evidence }}）。
hierarchical.first.insignificant: 模型1纳入{{ predictors }}，方程{{ insignificant }}（{{ evidence }}）。
hierarchical.first.untested: 模型1纳入{{ predictors }}，其整体检验无法进行。
hierarchical.later.significant: 模型{{ number }}加入{{ predictors }}，额外解释了总变异的{{ percent }}%，这一增量{{ significant }}（{{ evidence }}）。
hierarchical.later.insignificant: 模型{{ number }}加入{{ predictors }}，*R*^{2}的增量{{ insignificant }}（{{ evidence }}）。
hierarchical.later.untested: 模型{{ number }}加入{{ predictors }}（{{ evidence }}），这一增量无法检验。
hierarchical.final.significant: 模型{{ number }}整体{{ significant }}（{{ evidence }}），共解释{{ response }}总变异的{{ percent }}%。
hierarchical.final.insignificant: 模型{{ number }}整体{{ insignificant }}（{{ evidence }}）。
finding.block_adds: 在此前各层的基础上，{{ predictors }}额外解释了总变异的{{ percent }}%。
finding.block_adds_nothing: 在此前各层的基础上，未发现{{ predictors }}有额外的解释力。
table.hierarchical: "{{ response }}的分层回归"
table.hierarchical_en: Hierarchical regression of {{ response }}
table.final_coefficients: 模型{{ number }}的回归系数及其置信区间
table.final_coefficients_en: Coefficients of model {{ number }}, with confidence intervals
row.observations: "*N*"
row.clusters: 聚类数
row.r2_change: Δ*R*^{2}
row.f_change: Δ*F*
note.nested: 因变量为{{ response }}；*B*为回归系数，*β*为标准化回归系数。
note.nested_errors: 采用{{ errors }}。
note.wald_rows: 采用稳健标准误时，*F*为相应的Wald统计量。

moderation.lead: 以{{ response }}为因变量，模型1纳入{{ predictor }}和{{ moderator }}，模型2再加入二者的乘积项，结果见{{ table }}。
moderation.lead_controlled: 以{{ response }}为因变量，控制{{ controls }}，模型1纳入{{ predictor }}和{{ moderator }}，模型2再加入二者的乘积项，结果见{{ table }}。
moderation.centred: "{{ variables }}已减去均数（中心化）。"
moderation.evidence: "{{ coefficient }}；{{ change }}"
moderation.overall_insignificant: 模型2整体{{ insignificant }}，以下结果只宜视为有待验证的线索。
moderation.significant: 乘积项{{ significant }}（{{ evidence }}），表明{{ predictor }}与{{ response }}的关联随{{ moderator }}而不同，即存在调节效应。
moderation.insignificant: 乘积项{{ insignificant }}（{{ evidence }}），尚不能认为{{ moderator }}调节{{ predictor }}与{{ response }}的关联。
moderation.untested: 乘积项无法检验（{{ evidence }}）。
moderation.descriptive: 由于乘积项{{ insignificant }}，不能根据各处估计的大小或{{ P }}值的不同认为它们之间存在差异。
moderation.figure: 拟合的关系见{{ figure }}。
moderation.slope: "{{ predictor }}的简单斜率"
moderation.difference: "{{ group }}减{{ others }}的差值"
moderation.pattern.higher: "{{ moderator }}越高，{{ predictor }}与{{ response }}的{{ sign }}向关联越强。"
moderation.pattern.lower: "{{ moderator }}越低，{{ predictor }}与{{ response }}的{{ sign }}向关联越强。"
moderation.pattern.level: "{{ predictor }}与{{ response }}的{{ sign }}向关联在{{ moderator }}为{{ condition }}时更强。"
moderation.pattern.opposite: "{{ moderator }}不同，{{ predictor }}与{{ response }}的关联方向可以相反。"
moderation.regions: Johnson–Neyman分析（{{ figure }}）显示，在{{ moderator }}的观测范围内，{{ slope }}{{ clauses }}。
moderation.region.positive: 在{{ low }}～{{ high }}（占记录的{{ percent }}%）为正且{{ significant }}
moderation.region.negative: 在{{ low }}～{{ high }}（占记录的{{ percent }}%）为负且{{ significant }}
moderation.region.insignificant: 在{{ low }}～{{ high }}（占记录的{{ percent }}%）{{ insignificant }}
moderation.everywhere.insignificant: 处处{{ insignificant }}
moderation.everywhere.negative: 处处为负且{{ significant }}
moderation.everywhere.positive: 处处为正且{{ significant }}
finding.moderation_significant: "{{ moderator }}对{{ predictor }}与{{ response }}的关联有调节作用（Δ*R*^{2}={{ r2 }}）。"
finding.moderation_insignificant: 尚不能认为{{ moderator }}调节{{ predictor }}与{{ response }}的关联。
table.moderation: 调节效应的回归分析
table.moderation_en: Moderated regression of {{ response }}
figure.johnson_neyman: "{{ slope }}随{{ moderator }}的变化"
figure.johnson_neyman_en: Simple slope of {{ predictor }} against {{ moderator }}
legend.estimate: 估计值
note.boundaries: 竖直的点线为Johnson–Neyman分界点。

columns.number: （{{ number }}）
columns.titled: 第{{ number }}列（{{ title }}）
columns.untitled: 第{{ number }}列
columns.lead: "{{ table }}列出了{{ count }}个模型的回归结果。"
columns.subsamples: 各列的样本不同，其*R*^{2}不能用来比较优劣；各列系数之差未经检验，不能仅凭星号的有无或系数的大小认为存在差异。
columns.other_responses: 因变量不同的列，其*R*^{2}不能用来比较优劣。
columns.other_rows: 各列的样本不同，其*R*^{2}不能用来比较优劣。
columns.differences.significant: "{{ predictors }}的系数在第{{ columns }}列之间的差异{{ significant }}。"
columns.differences.insignificant: "{{ predictors }}的系数在第{{ columns }}列之间的差异{{ insignificant }}，尚不能认为其在各组不同。"
columns.shared_clusters: 有{{ count }}个聚类的记录出现在第{{ columns }}列中的不止一列。
columns.specification: 模型设定见{{ equation }}，各列包含其中全部或部分自变量。
columns.specification_legend: 式中，*ε*为随机误差；代表多个哑变量或多个变量的项，其系数为向量。
columns.growing: 第{{ first }}至{{ last }}列在同一样本上逐步增加自变量。
columns.across: "{{ predictor }}的系数{{ clauses }}，介于{{ low }}与{{ high }}之间。"
columns.across.positive: 在第{{ columns }}列为正且{{ significant }}
columns.across.negative: 在第{{ columns }}列为负且{{ significant }}
columns.across.insignificant: 在第{{ columns }}列{{ insignificant }}
columns.lead_one: "{{ column }}以{{ response }}为因变量，使用{{ n }}条记录。"
columns.insignificant: 该方程整体{{ insignificant }}（{{ evidence }}）。
columns.response: 第{{ columns }}列为{{ response }}
finding.column: "{{ column }}中，{{ findings }}"
finding.column_insignificant: "{{ column }}的方程整体{{ insignificant }}。"
table.columns: "{{ response }}的回归结果"
table.columns_en: Regressions of {{ response }}
table.by: 按{{ grouping }}分组的回归结果
table.by_en: Regressions of {{ response }} by {{ grouping }}
cell.yes: 是
cell.no: 否
cell.partly: 部分
note.beneath_se: 括号内为{{ errors }}。
note.beneath_t: 括号内为*t*值，采用{{ errors }}。
note.response: 因变量为{{ response }}。
note.responses: 因变量：{{ responses }}。
note.folded: “{{ name }}”指{{ terms }}。
