style: {base: medical, decimals: 2, bilingual: true}
numbering: {prefix: "4-", tables: {start: 3}, headings: {start: 2}}
data: steam.csv
variables:
  Steam: {label: 蒸汽用量, label_en: steam use}
  temperature: {label: 气温, label_en: temperature}
y: Steam
x: temperature
wording:
  heading.conclusion: 小结
  regression.overall.significant: 模型整体有统计学意义（{{ evidence }}），见{{ anova_table }}。
