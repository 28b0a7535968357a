# Restricted cubic splines.
term.spline: "{{ name }}（样条）"
term.spline_en: "{{ name }} (spline)"
spline.method: 以限制性立方样条考察{{ name }}与{{ response }}的非线性关系，{{ count }}个节点取第{{ percentiles }}百分位数，总体关联和非线性均采用Wald检验。
spline.basis: 样条各项的系数没有单独的含义，故不列出。
spline.cell: 见注
spline.gvif: 同一变量的各项合并检验，其VIF为广义方差膨胀因子。
spline.sentence: "{{ clauses }}。"
spline.knots: "{{ name }}的节点为{{ knots }}"
spline.overall: 总体关联{{ p }}
spline.nonlinearity: 非线性{{ p }}
spline.model: 模型{{ number }}
spline.in_models: "{{ models }}中，{{ tests }}"
spline.significant: "{{ variables }}与{{ response }}的总体关联{{ significant }}（{{ evidence }}）。"
spline.insignificant: "{{ variables }}与{{ response }}的总体关联{{ insignificant }}（{{ evidence }}）。"
spline.curved: "{{ response }}与{{ predictor }}呈非线性关系（非线性检验{{ evidence }}）。"
spline.not_curved: 尚不能认为{{ response }}与{{ predictor }}呈非线性关系（非线性检验{{ evidence }}）。
finding.spline.straight: 样条分析未发现{{ predictor }}与{{ response }}呈非线性关系。
finding.spline.none: 样条分析未发现{{ variables }}与{{ response }}存在总体关联或非线性关系。
finding.spline.held: 不过，在调整{{ terms }}的样条模型中，
finding.spline.turning: 不过，样条分析显示，{{ course }}；{{ predictor }}按线性项得到的结果只反映平均趋势。
finding.spline.curved: 样条分析显示，{{ variables }}与{{ response }}呈非线性关系：{{ course }}。
finding.spline.low_end: ，与中位数水平相比，{{ name }}较低时{{ outcome }}{{ than }}
finding.spline.high_end: ，与中位数水平相比，{{ name }}较高时{{ outcome }}{{ than }}
finding.spline.above: 较高
finding.spline.below: 较低
spline.reference: 以{{ name }}的中位数{{ value }}为参照，虚线表示{{ ratio }}=1。
spline.drawn: 曲线绘于第{{ low }}～{{ high }}百分位数之间。
spline.ends: 以中位数{{ reference }}为参照，{{ name }}为{{ ends }}（第{{ percentiles }}百分位数）时的{{ ratio }}分别为{{ ratios }}。
spline.ratio: "{{ value }}（{{ confidence }}%CI：{{ interval }}）"
spline.course.positive: "{{ outcome }}随{{ name }}的增加而升高{{ pace }}"
spline.course.negative: "{{ outcome }}随{{ name }}的增加而降低{{ pace }}"
spline.pace.slowing: ，变化先快后慢
spline.pace.quickening: ，变化先慢后快
spline.within_figure: 在第{{ low }}～{{ high }}百分位数之间，{{ course }}。
spline.adjusted: 调整了{{ terms }}。
figure.spline: "{{ predictor }}与{{ response }}关系的限制性立方样条曲线"
figure.spline_en: Restricted cubic spline of {{ predictor }} in the model for {{ response }}
kind.splined: "{{ kind }}，其中{{ names }}以限制性立方样条纳入"
