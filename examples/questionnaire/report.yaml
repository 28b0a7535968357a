# 问卷研究：从题项到信效度、中介效应和假设汇总
title: 自我控制与幸福感的关系：勤勉与焦虑的中介作用
style: psychology
data:
  file: spi.csv
  source: 数据来自SAPA网络人格测评项目的公开样本，各变量均取自SAPA人格问卷（SPI；Condon，2017）。
filter: age >= 18
sample: common
variables:
  sex: {label: 性别, levels: {1: 男, 2: 女}}
  age: {label: 年龄, unit: 岁}
derive:
  自我控制:
    mean: SC1..SC5
    range: [1, 6]
    instrument: SPI的自我控制分量表
    comment: 得分越高，越能克制欲望、抵制诱惑
  勤勉:
    mean: IN1..IN5
    reverse: IN3..IN5
    range: [1, 6]
    instrument: SPI的勤勉分量表
    comment: 得分越高，做事越勤奋、越少拖延
  焦虑:
    mean: AN1..AN5
    range: [1, 6]
    instrument: SPI的焦虑分量表
    comment: 得分越高，越容易担忧和紧张
  幸福感:
    mean: WB1..WB5
    reverse: [WB4, WB5]
    range: [1, 6]
    instrument: SPI的幸福感分量表
    comment: 得分越高，对自己和生活越满意
analyses:
  - {kind: baseline, variables: [性别, 年龄]}
  - {kind: scales, scales: [自我控制, 勤勉, 焦虑, 幸福感]}
  - {kind: correlation, variables: [性别, 年龄, 自我控制, 勤勉, 焦虑, 幸福感]}
  - kind: mediation
    y: 幸福感
    x: 自我控制
    mediators: [勤勉, 焦虑]
    control: [性别, 年龄]
    hypotheses:
      - {id: H1, term: 自我控制, sign: positive}
      - {id: H2, through: 勤勉}
      - {id: H3, through: 焦虑}
