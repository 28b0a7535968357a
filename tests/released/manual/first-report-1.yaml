data: 尿肌酐.csv
y: 尿肌酐(mmol/24h)
x: 年龄(岁)
