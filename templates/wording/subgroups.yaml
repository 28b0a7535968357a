# 亚组分析。每句都可以用 {{ exposure }}（所研究的因素）、{{ response }} 和 {{ symbol }}（OR、HR 等）。

heading.subgroups: 亚组分析
subgroups.symbol.b: "*B*"
subgroups.symbol.or: OR
subgroups.symbol.irr: IRR
subgroups.symbol.hr: HR

subgroups.lead: 按{{ factors }}进行亚组分析，结果见{{ figure }}。
subgroups.lead.crude: 按{{ factors }}进行亚组分析（均未调整其他变量），结果见{{ figure }}。
subgroups.linear: 此处{{ exposure }}以线性项纳入，所得结果只反映平均趋势。
subgroups.logged: 以下系数均为对数尺度，因变量为{{ response }}。
subgroups.span: 各亚组的{{ symbol }}{{ step }}为{{ span }}。
subgroups.span.found: 各亚组的{{ symbol }}{{ step }}为{{ span }}，方向一致，且均{{ significant }}。
subgroups.found_alone: 这一关联在{{ groups }}中{{ significant }}，但这不足以说明它因亚组而异。
subgroups.span.others: "{{ groups }}的数据不足，{{ symbol }}无法估计；其余亚组的{{ symbol }}{{ step }}为{{ span }}。"
subgroups.adjusted: "{{ held }}后，"
subgroups.stratified: 按{{ strata }}分层
subgroups.adjusting: 调整{{ terms }}
subgroups.whole: "{{ adjusted }}{{ exposure }}与{{ response }}的关联在全部{{ subjects }}中{{ verdict }}（{{ contrast }}，{{ symbol }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}）。"
subgroups.trend.positive: "{{ outcome }}总体上随{{ exposure }}的增加而升高"
subgroups.trend.negative: "{{ outcome }}总体上随{{ exposure }}的增加而降低"
subgroups.whole.directed: 在全部{{ subjects }}中，{{ adjusted }}{{ direction }}（{{ symbol }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}）。
subgroups.whole.directed.step: 在全部{{ subjects }}中，{{ adjusted }}{{ direction }}（{{ contrast }}，{{ symbol }}={{ value }}，{{ confidence }}%CI：{{ interval }}，{{ p }}）。
subgroups.contrast.levels: "{{ group }}相对于{{ others }}"
subgroups.contrast.step: "{{ name }}每增加{{ step }}"
subgroups.differs: "{{ exposure }}与{{ response }}的关联因{{ factors }}而异（交互作用{{ p }}）{{ stronger }}。在各亚组内分别拟合，{{ estimates }}。"
subgroups.within: "{{ group }}中{{ symbol }}={{ value }}（{{ confidence }}%CI：{{ interval }}）"
subgroups.found_within: 在{{ groups }}中，{{ direction }}
subgroups.within.none: "{{ group }}中无法估计"
subgroups.alike: "{{ exposure }}与{{ factors }}的交互作用{{ insignificant }}（{{ p }}）。"
subgroups.alike.several: "{{ exposure }}与{{ factors }}的交互作用均{{ insignificant }}。"
subgroups.untested: 因亚组的数据不足，与{{ factors }}的交互作用无法检验。

figure.subgroups: "{{ exposure }}与{{ response }}关联的亚组分析"
figure.subgroups_en: Association of {{ exposure }} with the outcome, by subgroup
subgroups.overall: 总体
subgroups.header.group: 亚组
subgroups.header.size: "*n*"
subgroups.header.events: 事件数/例数
subgroups.header.effect: "{{ symbol }}（{{ confidence }}%CI）"
subgroups.header.interaction: 交互{{ P }}
subgroups.cell.none: —
note.subgroups.levels: 图中是{{ group }}与{{ others }}相比的{{ symbol }}。
note.subgroups.step: 图中是{{ name }}每增加{{ step }}对应的{{ symbol }}。
note.subgroups.adjusted: 调整了{{ terms }}。
note.subgroups.strata: 模型按{{ strata }}分层。
note.subgroups.adjusted.others: 调整了{{ terms }}；按{{ factors }}分组时，分组变量本身不作调整。
note.subgroups.incomplete: "{{ factors }}缺失者不计入相应的亚组。"
note.subgroups.gaps: “—”表示该亚组的数据不足以估计。
note.subgroups.errors: 采用{{ errors }}。

subgroups.test.ratio: 似然比检验
subgroups.test.wald: Wald检验
subgroups.test.f: "*F*检验"
methods.subgroups: 亚组分析在各亚组内分别拟合模型，交互作用以全样本模型中乘积项的{{ test }}判断。
finding.subgroups: 亚组分析提示，{{ exposure }}与{{ response }}的关联因{{ factors }}而异{{ stronger }}。
finding.subgroups.stronger: ，在{{ groups }}中较强
finding.subgroups.within: ：{{ clauses }}
finding.subgroups.none: 亚组分析未发现{{ exposure }}与{{ response }}的关联因{{ factors }}而异。
finding.subgroups.whole: "{{ adjusted }}{{ exposure }}与{{ response }}的关联{{ verdict }}（{{ contrast }}，{{ symbol }}={{ value }}）。"
finding.subgroups.whole.directed: "{{ adjusted }}{{ direction }}（{{ symbol }}={{ value }}）。"
finding.subgroups.whole.directed.step: "{{ adjusted }}{{ direction }}（{{ contrast }}，{{ symbol }}={{ value }}）。"
finding.subgroups.against: 不过，仅{{ held }}时，{{ exposure }}与{{ response }}的关联{{ verdict }}。
finding.subgroups.against.crude: 不过，未作调整时，{{ exposure }}与{{ response }}的关联{{ verdict }}。
subgroups.thin: 部分亚组的事件数较少（最少{{ count }}例），各亚组的{{ symbol }}宜谨慎解释。
limitation.subgroups.thin: 部分亚组的事件数较少，亚组分析的结果仅供探索。
limitation.subgroups: 亚组分析未作多重比较校正，所见的交互作用有待验证。
