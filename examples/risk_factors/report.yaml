# 危险因素研究：一般资料，logistic 回归，单因素与多因素并列
title: ERCP术后胰腺炎的危险因素分析
style: medical
data:
  file: ercp.csv
  source: 资料来自美国4家医院的一项随机对照试验（Elmunzer等，2012），对象为接受内镜逆行胰胆管造影（ERCP）的高危患者。
subjects: 患者
variables:
  outcome: {label: 术后胰腺炎, levels: {0: 未发生, 1: 发生}}
  age: {label: 年龄, unit: 岁}
  gender: {label: 性别, levels: {1: 女, 2: 男}}
  sod: {label: Oddi括约肌功能障碍, levels: {0: 无, 1: 有}}
  pep: {label: 术后胰腺炎史, levels: {0: 无, 1: 有}}
  recpanc: {label: 复发性胰腺炎, levels: {0: 无, 1: 有}}
  difcan: {label: 插管困难, levels: {0: 否, 1: 是}}
  precut: {label: 括约肌预切开, levels: {0: 否, 1: 是}}
  psphinc: {label: 胰管括约肌切开, levels: {0: 否, 1: 是}}
  paninj: {label: 胰管显影, levels: {0: 否, 1: 是}}
  train: {label: 受训医师参与, levels: {0: 无, 1: 有}}
  rx: {label: 使用吲哚美辛, levels: {0: 否, 1: 是}}
analyses:
  - kind: baseline
    by: outcome
    variables: [age, gender, sod, pep, recpanc, difcan, precut, psphinc, paninj, train, rx]
  # 79例事件约可容纳8个自变量项，所以按专业知识事先选定，不作筛选
  - y: outcome
    family: logistic
    x: [age, gender, pep, difcan, psphinc, train, rx]
    show: univariable
