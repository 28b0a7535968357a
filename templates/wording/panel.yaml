# 面板数据：滞后项、日期、样本的规模和模型的设定。

term.lag: 滞后{{ count }}期的{{ name }}
term.lag_en: "{{ name }} (lag {{ count }})"
term.lead: 未来{{ count }}期的{{ name }}
term.lead_en: "{{ name }} (lead {{ count }})"
term.diff: Δ{{ name }}
term.diff_en: Δ{{ name }}
term.diff_over: Δ{{ name }}（{{ count }}期）
term.diff_over_en: Δ{{ name }} ({{ count }} periods)
term.year: "{{ name }}的年份"
term.year_en: year of {{ name }}
term.quarter: "{{ name }}的季度"
term.quarter_en: quarter of {{ name }}
term.month: "{{ name }}的月份"
term.month_en: month of {{ name }}
term.day: "{{ year }}年{{ month }}月{{ day }}日"
term.indicator: "*I*({{ condition }})"
