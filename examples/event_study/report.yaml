# 经济学期刊：多期双重差分、事件研究和安慰剂检验
title: 城堡法与凶杀率
style: economics
data:
  file: castle.csv
  source: 城堡法放宽了以致命武力自卫的条件。数据为美国各州的立法时间和犯罪统计（Cheng和Hoekstra，2013）。
panel: {id: sid, time: year}
weights: {analytic: popwt}
derive:
  Law: treated(start)
variables:
  sid: 州
  popwt: 州人口
  homicide: {label: 凶杀率, definition: 每10万人中的凶杀案件数}
  Law: {label: 城堡法, definition: 该州实施城堡法当年及以后取1，否则取0}
  unemployrt: {label: 失业率, unit: "%"}
  poverty: {label: 贫困率, unit: "%"}
  l_income: {label: 对数收入, log_of: 收入}
  l_police: {label: 对数警力, log_of: 警力}
analyses:
  - {kind: describe, variables: [homicide, Law, unemployrt, poverty, l_income, l_police], hide: histograms}
  - title: 基准回归
    kind: columns
    y: ln(homicide)
    absorb: [sid, year]
    cluster: sid
    focus: Law
    hypotheses: [{id: H1, term: Law, sign: positive}]
    models:
      - {x: [Law]}
      - {x: [Law, unemployrt, poverty, l_income, l_police]}
  - title: 平行趋势与安慰剂检验
    kind: event_study
    y: ln(homicide)
    start: start
    window: [-5, 3]
    control: [unemployrt, poverty, l_income, l_police]
    placebo: 500
