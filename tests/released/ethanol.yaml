# 比较因变量的几种变换与两组自变量
title: 乙醇发动机氮氧化物排放的模型比较
data:
  file: ethanol.csv
  source: 资料为单缸发动机燃烧乙醇的88次试验（Brinkman，1981）。
variables:
  NOx: {label: 氮氧化物浓度, unit: μg/J}
  E: 当量比
  C: 压缩比
analyses:
  - {kind: describe, variables: [NOx, E, C], frequencies: C, normality: true}
  - kind: compare
    each:
      y: [NOx, ln(NOx), sqrt(NOx), 1/NOx]
      x:
        - [E, C, E^2]
        - [E, C, E^2, E^3, E^4, E * C]
    method: backward
    p_remove: 0.05
