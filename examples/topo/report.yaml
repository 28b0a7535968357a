# 二次趋势面
title: 地面高程的趋势面分析
data:
  file: topo.csv
  source: 资料为一块边长310英尺的正方形地块内52个测点的高程，坐标以50英尺为1个单位（Davis，1973）。
subjects: 测点
variables:
  east: 横坐标
  north: 纵坐标
  height: {label: 高程, unit: 英尺}
y: height
x: [east, north, east^2, east * north, north^2]
