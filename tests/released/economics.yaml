# 经济学期刊：多列并排、聚类稳健标准误、缩尾与分样本回归
title: 工会会员身份与青年男性的工资
style: economics
data:
  file: wagepan.csv
  source: 数据为美国545名青年男性1980～1987年的面板数据（Vella和Verbeek，1998）。
derive:
  时薪: {winsorize: exp(lwage), tail: 0.01}
variables:
  时薪: {unit: 美元}
  lwage: 对数时薪
  nr: 个体
  year: {label: 年份, type: categorical, reference: 1980}
  union: {label: 工会会员, levels: {0: 否, 1: 是}}
  educ: {label: 受教育年限, unit: 年}
  exper: {label: 工作经验, unit: 年}
  married: {label: 已婚, levels: {0: 否, 1: 是}}
  black: {label: 黑人, levels: {0: 否, 1: 是}}
  hisp: {label: 西班牙裔, levels: {0: 否, 1: 是}}
  south: {label: 居住地, levels: {0: 非南方, 1: 南方}}
analyses:
  - {kind: describe, variables: [时薪, educ, exper, union, married, black, hisp, south], hide: histograms}
  - title: 基准回归
    kind: columns
    y: ln(时薪)
    cluster: nr
    models:
      - {x: [union]}
      - {x: [union, educ, exper, exper^2]}
      - {x: [union, educ, exper, exper^2, married, black, hisp]}
      - {x: [union, educ, exper, exper^2, married, black, hisp, year]}
    fold: {个人特征: [married, black, hisp], 年份效应: [year]}
  - title: 分地区回归
    kind: columns
    y: ln(时薪)
    x: [union, educ, exper, exper^2, married, black, hisp, year]
    by: south
    cluster: nr
    fold: {个人特征: [married, black, hisp], 年份效应: [year]}
