data: birthwt.csv
variables:
  smoke: {label: 吸烟, levels: {0: 否, 1: 是}}
  race: {label: 种族, type: categorical}
analyses:
  - {kind: hierarchical, y: bwt, blocks: [[age, race], [lwt, smoke]], hide: independence}
  - {kind: moderation, y: bwt, x: age, moderator: smoke, control: race, hide: independence}
  - kind: columns
    y: bwt
    se: hc3
    models:
      - {x: smoke}
      - {x: [smoke, age, race]}
      - {x: [smoke, age, race], filter: age >= 20, title: 20岁及以上}
    fold: {控制变量: [age, race]}
  - kind: compare
    each: {y: [bwt, ln(bwt)], x: [[lwt, smoke], [ln(lwt), smoke]]}
