title: 职业声望的影响因素
data: prestige.csv
variables:
  prestige: 职业声望
  income: {label: 平均收入, unit: 加元}
  type: {label: 职业类别, levels: {bc: 蓝领, wc: 白领, prof: 专业技术}}
analyses:
  - {kind: describe, variables: [prestige, income, type], normality: true}
  - {id: 直线, y: prestige, x: [income, type]}
  - {id: 对数, y: prestige, x: [ln(income), type], predict: {income: 8000, type: 白领}}
  - {kind: compare, models: [直线, 对数]}
