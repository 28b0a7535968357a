# 经济学期刊：面板数据的完整一章，从基准回归到稳健性、内生性和异质性
title: 香烟价格与香烟消费
style: economics
data:
  file: cigarette.csv
  source: 数据为美国本土各州的香烟销量、价格和税收（Stock和Watson，2003），金额均按消费者价格指数折算。
panel: {id: state, time: year}
derive:
  Price: avgprs / cpi
  Income: income / pop / cpi
  Tax: tax / cpi
variables:
  packpc: {label: 人均销量, unit: 包, definition: 全年香烟销量/州人口}
  Price: {label: 香烟价格, unit: 美分/包, definition: 含税的实际平均零售价}
  Income: {label: 人均收入, unit: 千美元, definition: 实际个人收入/州人口}
  Tax: {label: 香烟消费税, unit: 美分/包, definition: 联邦、州和地方实际消费税之和}
  pop: {label: 人口, unit: 人, definition: 州人口总数}
  state: 州
  region: 地区
  year: 年份
accept: [few_clusters]  # 各地区的州不多；报告的局限中仍会写明
analyses:
  - {kind: describe, variables: [packpc, Price, Income, Tax, ln(pop)], hide: histograms}
  - title: 基准回归
    kind: columns
    y: ln(packpc)
    absorb: [state, year]
    cluster: state
    focus: ln(Price)
    hypotheses: [{id: H1, term: ln(Price), sign: negative}]
    models:
      - {x: [ln(Price)], absorb: state}
      - {x: [ln(Price)]}
      - {x: [ln(Price), ln(Income), ln(pop)]}
  - title: 稳健性检验
    kind: columns
    y: ln(packpc)
    x: [ln(Price), ln(Income), ln(pop)]
    absorb: [state, year]
    cluster: state
    focus: [ln(Price), lag(ln(Price))]
    models:
      - {title: 价格滞后, x: [lag(ln(Price)), ln(Income), ln(pop)]}
      - {title: 缩短样本期, filter: year <= 1992}
      - {title: 地区冲击, absorb: [state, region*year]}
      - {title: 双向聚类, cluster: [state, year]}
  - title: 内生性分析
    y: ln(packpc)
    x: [ln(Price), ln(Income), ln(pop)]
    instruments: {ln(Price): Tax}
    absorb: [state, year]
    cluster: state
    focus: ln(Price)
  - title: 异质性分析
    y: ln(packpc)
    x: [ln(Price), ln(Income), ln(pop)]
    by: region
    absorb: [state, year]
    cluster: state
    focus: ln(Price)
