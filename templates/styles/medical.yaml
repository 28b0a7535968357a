# 医学期刊
base: thesis
body_size: 10.5
table_size: 9
margin: 2.5
rules: [1, 0.5, 1]
units: parentheses
coefficient_table: compact
hide: [fit, anova, standardized]
wording:
  column.percent: 百分比（%）
  column.cumulative_percent: 累积百分比（%）
  column.cv: 变异系数（%）
