# 四组数据的回归方程几乎相同，诊断却各不相同
title: Anscombe四组数据的回归诊断
data:
  file: anscombe.csv
  source: 资料是Anscombe（1973）为说明作图的必要性而构造的四组数据。
analyses:
  - {title: 第一组, y: y1, x: x1, hide: [description, fit, anova]}
  - {title: 第二组, y: y2, x: x2, hide: [fit, anova]}
  - {title: 第三组, y: y3, x: x3, hide: [fit, anova]}
  - {title: 第四组, y: y4, x: x4, hide: [fit, anova]}
