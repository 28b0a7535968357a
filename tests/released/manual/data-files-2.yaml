# The manual's fragments, made whole. The data is simulated.
data: {file: 调查.csv, header_row: 1, encoding: utf-8, missing: [999]}
y: 得分
x: 年龄
variables:
  年龄: {missing: [999]}   # 999 是缺失；data 下的通用代码仍然有效
  得分: {missing: []}      # 99 是真实的得分；通用代码也不用于这一列
