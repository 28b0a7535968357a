data: bfi.csv
filter: age >= 18 and (gender == 2 or age < 60)
derive:
  外向性: {mean: [E1, E2, E3, E4, E5], reverse: [E1, E2], range: [1, 6], min_items: 4}
  年龄组: {cut: age, breaks: [30, 45], labels: [青年, 中年, 中老年]}
  缩尾年龄: {winsorize: age, tail: 0.01}
  平方项: 缩尾年龄^2
analyses:
  - {kind: univariable, y: 外向性, x: [年龄组, 缩尾年龄]}
  - {y: 外向性, x: [缩尾年龄, 平方项], hide: [description, diagnostics]}
