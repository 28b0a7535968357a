# 资料与方法。cases. 之下是分句，由 cases.sentence 或 cases.within 连成一句。

cases.sentence: "{{ clauses }}。"
cases.source: 数据来自{{ clauses }}。
cases.within: "{{ analyses }}中，{{ account }}。"
cases.columns: 第{{ columns }}列{{ account }}
cases.total: 共有{{ n }}{{ counter }}{{ subjects }}
cases.total.people: 共调查{{ subjects }}{{ n }}{{ counter }}
cases.filter: 其中{{ condition }}者{{ n }}{{ counter }}
cases.subsample: 取{{ condition }}者{{ n }}{{ counter }}
cases.picked: 剔除{{ count }}{{ counter }}，纳入{{ n }}{{ counter }}
cases.undecided: （另有{{ count }}{{ counter }}因{{ variables }}缺失而未纳入）
cases.only_gaps: 剔除{{ variables }}缺失的{{ count }}{{ counter }}后余{{ n }}{{ counter }}
cases.excluded: 排除{{ condition }}者{{ count }}{{ counter }}
cases.excluded.group: 排除{{ group }}{{ count }}{{ counter }}
cases.excluded.missing: 、{{ variables }}缺失者{{ count }}{{ counter }}
cases.dropped: 剔除资料不全者{{ count }}{{ counter }}
cases.dropped.others: 剔除其他变量有缺失者{{ count }}{{ counter }}
cases.used: 纳入分析{{ n }}{{ counter }}
cases.all_used: 均纳入分析
cases.these_used: 将其纳入分析，其余予以排除
cases.complete: 纳入全部{{ n }}{{ counter }}
cases.valid_rows: 各变量按其有效数据计算
cases.gaps: 因部分资料缺失，{{ clauses }}。
cases.gaps.size: "{{ analyses }}纳入{{ n }}{{ counter }}（剔除{{ count }}{{ counter }}）"
cases.gaps.valid_rows: "{{ analyses }}按各变量的有效数据计算"
cases.gaps.rest: 其余分析纳入全部{{ n }}{{ counter }}
cases.gaps.range: 涉及{{ variables }}的分析只纳入资料完整者{{ sizes }}{{ counter }}（剔除{{ losses }}{{ counter }}）
cases.gaps.responses: "{{ responses }}分别缺少{{ losses }}{{ counter }}，相应的分析分别纳入{{ sizes }}{{ counter }}"
cases.gaps.some: 缺失变量
cases.gaps.kind: "{{ title }}等表"

filter.is: "{{ name }}为{{ level }}"
filter.is_not: "{{ name }}不为{{ level }}"
filter.level.is: "{{ name }}为{{ level }}"
filter.level.is_not: "{{ name }}不为{{ level }}"
filter.level.since: "{{ name }}为{{ level }}及以上"
filter.level.after: "{{ name }}高于{{ level }}"
filter.level.until: "{{ name }}为{{ level }}及以下"
filter.level.before: "{{ name }}低于{{ level }}"
filter.and: "{{ left }}且{{ right }}"
filter.or: "{{ left }}或{{ right }}"

methods.errors: 回归系数的检验和置信区间采用{{ errors }}，联合检验采用相应的Wald检验。
methods.of_responses: 以{{ responses }}为因变量时，
methods.mixed_errors: 部分回归采用{{ errors }}，已在表下注明。
methods.various_errors: 采用{{ first }}，部分回归改用{{ others }}，见各表的注。
methods.closing: 检验水准*α*={{ alpha }}（双侧），全部计算由reportgen {{ version }}完成。

heading.hypotheses: 假设检验结果汇总
summary.hypotheses: 各研究假设的检验结果汇总于{{ table }}。
summary.outcome: "{{ analysis }}：{{ outcome }}"
table.hypotheses: 研究假设的检验结果
table.hypotheses_en: Summary of the hypothesis tests
column.hypothesis_id: 编号
column.hypothesis_statement: 假设内容
column.hypothesis_outcome: 结果
