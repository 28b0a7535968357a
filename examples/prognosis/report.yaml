# 预后研究：一般资料，生存曲线，Cox 回归的单因素与多因素并列
title: Ⅲ期结肠癌患者术后预后的影响因素分析
style: medical
data:
  file: colon.csv
  source: 资料来自一项结肠癌术后辅助治疗的随机对照试验（Moertel等，1995），联合化疗为左旋咪唑加氟尿嘧啶。
subjects: 患者
sample: common
variables:
  status: {label: 生存状态, levels: {0: 存活, 1: 死亡}}
  months: {label: 随访时间, unit: 月}
  rx: {label: 治疗方案, levels: {Obs: 观察, Lev: 左旋咪唑, Lev+5FU: 联合化疗}}
  age: {label: 年龄, unit: 岁}
  sex: {label: 性别, levels: {0: 女, 1: 男}}
  obstruct: {label: 肠梗阻, levels: {0: 无, 1: 有}}
  adhere: {label: 邻近器官粘连, levels: {0: 无, 1: 有}}
  differ: {label: 分化程度, levels: {1: 高中分化, 2: 高中分化, 3: 低分化}}
  extent: {label: 浆膜侵犯, levels: {1: 无, 2: 无, 3: 有, 4: 有}}
  node4: {label: 阳性淋巴结数, levels: {0: ≤4枚, 1: ">4枚"}}
analyses:
  - kind: baseline
    by: rx
    variables: [age, sex, obstruct, adhere, differ, extent, node4]
  - kind: survival
    title: 生存分析
    y: status
    time: months
    by: [rx, node4]
    at: [12, 36, 60]
  # 分化程度和肠梗阻不满足比例风险假定，所以用作分层变量
  - y: status
    time: months
    x: [rx, age, sex, adhere, extent, node4]
    strata: [differ, obstruct]
    show: univariable
