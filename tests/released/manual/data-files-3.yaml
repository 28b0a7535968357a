# The manual's fragments, made whole. The data is simulated.
data: {file: 调查.csv, header_row: 1, encoding: utf-8, missing: [999]}
y: 得分
x: [学历, 性别, 满意度, 地区]
variables:
  得分: {missing: []}      # 99 是真实的得分；通用代码也不用于这一列
  学历: {levels: [小学, 初中, 高中, 本科]}           # 顺序；第一个是参照
  性别: {levels: {1: 男, 2: 女}, reference: 女}      # 代码的含义
  满意度: {levels: [低, 中, 高], type: numeric}      # 依次计1、2、3分
  地区: {levels: {京: 北京, 北京: 北京, 沪: 上海}}   # 名称相同的并为一类
export: {figures: [pdf, png], tables: true}
