# 逐步回归与全子集回归
title: 水泥放热量与化学成分的回归分析
cover: true
contents: true
data:
  file: cement.csv
  source: 资料为13份硅酸盐水泥的四种成分含量与凝固时的放热量（Woods等，1932）。
variables:
  y: {label: 放热量, unit: cal/g}
  x1: {label: 铝酸三钙, unit: "%"}
  x2: {label: 硅酸三钙, unit: "%"}
  x3: {label: 铁铝酸四钙, unit: "%"}
  x4: {label: 硅酸二钙, unit: "%"}
analyses:
  - title: 逐步回归
    y: y
    x: [x1, x2, x3, x4]
    method: stepwise
    p_enter: 0.10
    p_remove: 0.15
  - title: 全子集回归
    kind: subsets
    y: y
    x: [x1, x2, x3, x4]
    criterion: cp
    hide: [fit, anova, standardized, fit_plot, diagnostics]   # 选出的模型与逐步回归相同
