method.enter: 全部进入
method.forward: 前进法
method.backward: 后退法
method.stepwise: 逐步法
selection.lead: 以{{ response }}为因变量，用{{ method }}从{{ candidates }}中筛选自变量。
selection.kept: "{{ kept }}始终保留在模型中。"
selection.steps: 筛选共{{ count }}步（{{ table }}）：{{ clauses }}。
selection.enter: 第{{ number }}步引入{{ name }}
selection.remove: 第{{ number }}步剔除{{ name }}
selection.summary: 筛选共{{ count }}步，引入{{ entered }}次，剔除{{ removed }}次，详见{{ table }}。
selection.none_entered: 没有候选变量达到引入标准。
selection.none_removed: 没有变量达到剔除标准。
selection.cycled: 下一步将回到已出现过的模型，筛选就此停止。
selection.final: 最终模型包含{{ predictors }}。
selection.excluded: 未入选的变量若单独加入最终模型，其结果见{{ table }}。
selection.model_after_enter: 第{{ number }}步引入{{ name }}后，方差分析和回归系数分别见{{ anova }}和{{ coefficients }}。
selection.model_after_remove: 第{{ number }}步剔除{{ name }}后，方差分析和回归系数分别见{{ anova }}和{{ coefficients }}。
table.steps: 自变量的筛选过程
table.steps_en: Steps of the variable selection
table.excluded: 未入选的变量
table.excluded_en: Variables left out
table.step_anova: 第{{ number }}步的方差分析
table.step_anova_en: Analysis of variance at step {{ number }}
table.step_coefficients: 第{{ number }}步的回归系数
table.step_coefficients_en: Coefficients at step {{ number }}
column.step: 步骤
column.enter: 引入
column.remove: 剔除
column.term_count: 项数
column.partial_r2: 偏*R*^{2}
column.cp: "*C*_{*p*}"
column.beta_in: 引入后的*β*
note.steps: 项数为该步之后方程中的自变量项数；偏*R*^{2}为该步*R*^{2}的改变量；*F*为偏*F*检验；*C*_{*p*}以含全部候选变量的模型为基准。
note.excluded: 引入后的*β*（Beta In）为该变量单独加入最终模型时的标准化回归系数。
note.excluded_factors: 含多个哑变量者给出偏*F*检验。
note.excluded_dependent: 标“—”者无法再加入模型（与已有各项共线、容忍度过低或没有剩余的变异）。
caution.selection: 自变量是用同一份数据筛选出来的，{{ P }}值偏小，置信区间偏窄，结果有待独立样本验证。
caution.screening: 自变量由单因素分析筛选，多因素分析的{{ P }}值可能偏小。
caution.compared: 该模型是用同一份数据从多个模型中选出的，{{ P }}值可能偏小，结果有待独立样本验证。

criterion.adj_r2: 调整*R*^{2}
criterion.adj_r2_en: adjusted *R*^{2}
criterion.cp: "*C*_{*p*}"
criterion.cp_en: "*C*_{*p*}"
criterion.aic: AIC
criterion.aic_en: AIC
criterion.bic: BIC
criterion.bic_en: BIC
subsets.largest: "{{ criterion }}最大"
subsets.smallest: "{{ criterion }}最小"
subsets.lead: 以{{ response }}为因变量，{{ candidates }}为候选自变量，比较全部{{ count }}个子集。按{{ criterion }}排序的结果见{{ table }}，{{ criterion }}与自变量项数的关系见{{ figure }}。
subsets.best: "{{ rule }}的模型包含{{ predictors }}（{{ criterion }}={{ value }}）。"
subsets.nearest: 若改按“全模型以外，*C*_{*p*}最接近参数个数”的规则，则选出包含{{ predictors }}的模型（*C*_{*p*}={{ cp }}，{{ parameters }}个参数）。
table.subsets: 按{{ criterion }}排序的自变量子集
table.subsets_en: Subsets ranked by {{ criterion_en }}
figure.subsets: 各子集的{{ criterion }}与自变量项数
figure.subsets_en: Each subset's {{ criterion_en }} against its size
column.aic: AIC
column.bic: BIC
legend.subset: 子集
legend.best_subset: 同项数中的最优者
legend.cp_line: "*C*_{*p*}=*p*"
note.subsets_cut: 共{{ total }}个子集，列出前{{ count }}个。
note.subsets_plotted: 每种项数只画出最优的{{ count }}个子集。
note.criteria: "*C*_{*p*}=SSE/MSE_{全}−*n*+2*p*，AIC=*n* ln(SSE/*n*)+2*p*，BIC=*n* ln(SSE/*n*)+*p* ln *n*；SSE为残差平方和，MSE_{全}为全模型的残差均方，*p*为参数个数（含常数项）。"

compare.lead: 在同一样本（*n*={{ n }}）上比较了{{ count }}个模型（{{ table }}）。
compare.unranked: 有{{ count }}个模型不能对每个观测给出原始尺度上的预测值，不参加排名。
compare.best: "{{ model }}（因变量为{{ response }}）的留一法RMSE最小，为{{ rmse }}。"
compare.second: 其次是{{ model }}（因变量为{{ response }}），为{{ rmse }}。
compare.none: 没有模型能够对每个观测给出原始尺度上的预测值，因而不作排名。
compare.conditional: 留一法以各模型已选定的自变量为前提，未在每次留出时重新筛选，因此对新数据的误差可能更大。
compare.set: "{{ letter }}为{{ predictors }}"
finding.compare: 在所比较的{{ count }}个模型中，
table.comparison: "{{ response }}各模型的比较（*n*={{ n }}）"
table.comparison_en: Comparison of the models for {{ response }} (*n*={{ n }})
column.model: 模型
column.intercept: 常数项
column.mse: MSE
column.loo_rmse: 留一法RMSE
cell.with: 有
cell.without: 无
cell.unpredicted: （{{ count }}个）
note.comparison: 候选自变量{{ sets }}。项数为最终方程中的自变量项数；*R*^{2}和MSE在各自因变量的尺度上，不用于排名；留一法RMSE的尺度为{{ response }}。
note.uncentred_mark: ^{a}为非中心化*R*^{2}。
note.unpredicted: 括号内为得不到原始尺度上预测值的观测数。
