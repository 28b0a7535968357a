# 医学期刊：先单因素分析，再多因素分析
title: 新生儿出生体重的影响因素分析
style: {base: medical, decimals: 2}
data:
  file: birthwt.csv
  source: 资料为1986年美国马萨诸塞州Baystate医疗中心189名产妇及其新生儿的记录（Hosmer和Lemeshow，1989）。
subjects: 产妇
derive:
  年龄组: {cut: age, breaks: [20, 30]}
  孕前体重: lwt * 0.45359237
  早产史: {cut: ptl, breaks: [1], labels: [无, 有]}
variables:
  bwt: {label: 出生体重, unit: g, label_en: birth weight}
  age: {label: 产妇年龄, unit: 岁}
  年龄组: {reference: 20～<30}
  lwt: {label: 末次月经时体重, unit: 磅}
  孕前体重: {unit: kg}
  race: {label: 种族, levels: {1: 白人, 2: 黑人, 3: 其他}}
  smoke: {label: 孕期吸烟, levels: {0: 否, 1: 是}}
  ptl: {label: 既往早产次数, unit: 次}
  ht: {label: 高血压史, levels: {0: 无, 1: 有}}
  ui: {label: 子宫激惹, levels: {0: 无, 1: 有}}
  ftv: {label: 孕早期就诊次数, unit: 次}
y: bwt
x: [年龄组, 孕前体重, race, smoke, 早产史, ht, ui, ftv]
screen: 0.10
# 原始数据按出生体重排过序，行的先后没有含义，所以不做独立性检验
hide: [correlations, frequencies, scatter, fit_plot, independence]
