data: prestige.csv
y: prestige
x: [education, ln(income), women, type]
