# 心理学期刊：量表计分、相关、分层回归与调节效应
title: 外向性、尽责性与神经质的关系及年龄的调节作用
style: psychology
data:
  file: bfi.csv
  source: 资料为SAPA网络人格测评项目中2800名被试对国际人格题库（IPIP）题项的自评（Revelle等，2010）。
filter: age >= 18
derive:
  神经质: {mean: [N1, N2, N3, N4, N5], range: [1, 6], min_items: 4}
  外向性: {mean: [E1, E2, E3, E4, E5], reverse: [E1, E2], range: [1, 6], min_items: 4}
  尽责性: {mean: [C1, C2, C3, C4, C5], reverse: [C4, C5], range: [1, 6], min_items: 4}
variables:
  神经质: {unit: 分}
  外向性: {unit: 分}
  尽责性: {unit: 分}
  age: {label: 年龄, unit: 岁}
  gender: {label: 性别, levels: {1: 男, 2: 女}}
analyses:
  - {kind: correlation, variables: [gender, age, 外向性, 尽责性, 神经质]}
  - {kind: hierarchical, y: 神经质, blocks: [[gender, age], [外向性, 尽责性]], hide: residual_plots}
  - {kind: moderation, y: 神经质, x: 外向性, moderator: age, control: [gender, 尽责性], hide: residual_plots}
