style: medical
data: prestige.csv
variables:
  prestige: {label: 职业声望, unit: 分}
  education: {label: 受教育年限, unit: 年}
  women: {label: 女性比例, unit: "%"}
  type: {label: 职业类别, levels: {bc: 蓝领, wc: 白领, prof: 专业技术}}
y: prestige
x: [education, women, type]
hide: [description, fit_plot, diagnostics]
