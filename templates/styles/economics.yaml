# 经济学期刊
base: medical
headings: chinese
p_symbol: p
stars: [0.10, 0.05, 0.01]
interval: brackets
units: definitions
coefficient_table: stacked
hide: [equation, fit, anova, standardized]
