# 心理学期刊
base: medical
decimals: 2
p_symbol: p
stars: [0.05, 0.01, 0.001]
interval: brackets
units: notes
hide: [equation, fit, anova, standardized]
