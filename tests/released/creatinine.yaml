# 带计算过程和预测的一元线性回归，适合课程作业
title: 儿童尿肌酐含量对年龄的直线回归
data:
  file: creatinine.csv
  source: 资料为8名正常儿童的年龄与尿肌酐含量，是医学统计学课程的常用例题。
variables:
  年龄: {unit: 岁}
  尿肌酐含量: {unit: mmol/24h}
y: 尿肌酐含量
x: 年龄
predict: [{年龄: 12}, {年龄: 15}]
solve: {尿肌酐含量: 3.0}
show: [worked, cases]
