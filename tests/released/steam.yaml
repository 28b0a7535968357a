# 一元线性回归
data:
  file: steam.csv
  source: 资料为某工厂25个月的蒸汽用量与月平均气温（Draper和Smith，1966）。
variables:
  Steam: {label: 蒸汽用量, unit: 磅, label_en: steam use}
  temperature: {label: 月平均气温, unit: °F, label_en: mean temperature}
y: Steam
x: temperature
