title: 儿童尿肌酐含量与年龄的关系
author: 张三
data: 尿肌酐.csv
y: 尿肌酐(mmol/24h)
x: 年龄(岁)
predict: {年龄(岁): 12}
show: [worked]      # 写出计算过程
