# 多元线性回归：含分类自变量、对数项和缺失值
title: 职业声望的多元线性回归分析
data:
  file: prestige.csv
  source: 资料为加拿大102种职业的声望评分及其在1971年人口普查中的指标（Fox，2016）。
subjects: {name: 职业, counter: 种}
variables:
  prestige: {label: 职业声望, unit: 分, label_en: prestige}
  education: {label: 受教育年限, unit: 年, label_en: education}
  income: {label: 平均收入, unit: 加元, label_en: income}
  women: {label: 女性比例, unit: "%", label_en: share of women}
  type: {label: 职业类别, label_en: occupation type, levels: {bc: 蓝领, wc: 白领, prof: 专业技术}}
y: prestige
x: [education, ln(income), women, type]
