prediction.lead: 各项预测见{{ table }}。
prediction.file: 按回归方程对{{ count }}组取值所作的预测见随附的CSV文件（文件名以{{ name }}.csv结尾）。
prediction.value: "{{ name }}为{{ value }}"
prediction.mean: "{{ mean }}"
prediction.median: 中位数
prediction.probability: 概率
prediction.example: 按回归方程，{{ setting }}时，{{ response }}的{{ centre }}估计为{{ estimate }}（{{ confidence }}%CI：{{ confidence_interval }}），个体值的{{ confidence }}%预测区间为{{ prediction_interval }}。
prediction.example_robust: 按回归方程，{{ setting }}时，{{ response }}的{{ centre }}估计为{{ estimate }}（{{ confidence }}%CI：{{ confidence_interval }}）。
prediction.example_probability: 按回归方程，{{ setting }}时，{{ event }}估计为{{ estimate }}（{{ confidence }}%CI：{{ confidence_interval }}）。
prediction.example_categories: 按该模型，{{ setting }}时，{{ response }}各类别的预测概率如下：{{ chances }}。
prediction.category: “{{ level }}”为{{ estimate }}
prediction.transformed: 方程是对变换后的因变量拟合的，变换回原始尺度后，得到的是{{ response }}的中位数而不是均数。
prediction.two_valued: 所预测的是{{ event }}。
prediction.not_estimable: 有{{ count }}组取值的组合在数据中没有出现，其预测值无法估计。
prediction.impossible: 有{{ count }}个预测值是{{ response }}不可能取到的值，不能采用。
prediction.impossible_probability: 有{{ count }}个预测的概率越出了0～1，是不可能的值，不能采用。
prediction.negative: 有{{ count }}个预测值为负，而{{ response }}的观测值均不小于0，方程在此处可能不适用。
prediction.undefined: 有的估计值或界限不对应{{ response }}的任何取值，无法变换回原始尺度，未予列出。
prediction.outside: 有{{ count }}组取值超出了自变量的观测范围，属于外推。
prediction.combination: 有{{ count }}组取值虽各自在观测范围之内，其组合却远离已有的观测，属于外推。
table.predictions: "{{ response }}的预测值"
table.predictions_en: Predictions of {{ response }}
column.predicted: 预测值
column.probability: 预测概率
column.centre_ci: "{{ centre }}的{{ confidence }}%CI"
column.pi: "{{ confidence }}%预测区间"
column.ci_low: 置信下限
column.ci_high: 置信上限
column.pi_low: 预测下限
column.pi_high: 预测上限
column.extrapolation: 外推
cell.inside: 否
cell.outside: 是
cell.combination: 是（组合）
note.predictions: 预测值及其区间的单位为{{ unit }}。

solve.given: "{{ setting }}时，"
solve.lead: "{{ given }}由方程反推，{{ response }}为{{ target }}所对应的{{ predictor }}为{{ roots }}。"
solve.root: "{{ value }}（{{ confidence }}%区间：{{ interval }}）"
solve.meaning: "{{ predictor }}在所给区间内时，{{ response }}个体值的{{ confidence }}%预测区间包含{{ target }}。"
solve.unbounded: 区间的界限无法变换回{{ predictor }}的原始尺度，不存在有限的{{ confidence }}%区间。
solve.flat: "{{ given }}{{ predictor }}的斜率{{ insignificant }}，由{{ response }}为{{ target }}反推时不存在有限的{{ confidence }}%区间，无法作逆预测。"
solve.open: 有的解在{{ predictor }}的观测范围内得不到闭合的{{ confidence }}%区间。
solve.extrapolated: 所得的取值超出了观测范围，属于外推。
solve.remote: 所得的取值与其他自变量的组合远离已有的观测，属于外推。
solve.not_estimable: "{{ given }}数据中没有相应的组合，无法作逆预测。"
solve.none: "{{ given }}{{ predictor }}取任何值，{{ response }}的拟合值都不等于{{ target }}，逆预测无解。"
solve.none_in_range: "{{ given }}在{{ predictor }}的观测范围内，{{ response }}的拟合值达不到{{ target }}，逆预测无解。"

worked.sums: 记{{ predictor }}为*X*，{{ response }}为*Y*，各项合计见{{ table }}。
worked.products: 离均差平方和与离均差积和为
worked.raw_products: 方程不含常数项，平方和与积和不减去均数：
worked.estimates: 按最小二乘法，
worked.symbol: "*b*{{ number | sub }}为{{ name }}的系数"
worked.normal_equations: 记{{ symbols }}。以各变量的离均差平方和与离均差积和（*l*_{*ij*}、*l*_{*jY*}）为系数，正规方程组为
worked.raw_normal_equations: 记{{ symbols }}。方程不含常数项，以各变量的平方和与积和（*l*_{*ij*}、*l*_{*jY*}）为系数，正规方程组为
worked.solved: 解得{{ values }}。
worked.too_many: 自变量多于{{ most }}项，正规方程组和各系数的检验过程从略。
worked.f.hypothesis: "*H*_{0}：总体回归系数*β*=0；*H*_{1}：*β*≠0；*α*={{ alpha }}。"
worked.f.hypotheses: "*H*_{0}：各总体偏回归系数均为0；*H*_{1}：各总体偏回归系数不全为0；*α*={{ alpha }}。"
worked.f.rejected: 自由度*ν*_{1}={{ df1 }}，*ν*_{2}={{ df2 }}，界值*F*{{ alpha | sub }}={{ critical }}。*F*={{ f }}大于界值，{{ p }}，拒绝*H*_{0}，接受*H*_{1}，回归方程{{ significant }}。
worked.f.retained: 自由度*ν*_{1}={{ df1 }}，*ν*_{2}={{ df2 }}，界值*F*{{ alpha | sub }}={{ critical }}。*F*={{ f }}未超过界值，{{ p }}，不拒绝*H*_{0}，回归方程{{ insignificant }}。
worked.t.hypotheses: 对于{{ name }}，*H*_{0}：总体回归系数{{ beta }}=0；*H*_{1}：{{ beta }}≠0；*α*={{ alpha }}。
worked.t.rejected: 自由度*ν*={{ df }}，双侧界值*t*{{ alpha | sub }}_{/2}={{ critical }}。|*t*|={{ t }}大于界值，{{ p }}，拒绝*H*_{0}，接受*H*_{1}，{{ name }}的回归系数{{ significant }}。
worked.t.retained: 自由度*ν*={{ df }}，双侧界值*t*{{ alpha | sub }}_{/2}={{ critical }}。|*t*|={{ t }}未超过界值，{{ p }}，不拒绝*H*_{0}，{{ name }}的回归系数{{ insignificant }}。
symbol.ss_model: "*SS*_{回}"
symbol.ss_residual: "*SS*_{残}"
symbol.wald: Wald *F*
table.sums: 回归系数的计算表
table.sums_en: Sums for the calculation
column.case: 编号
row.sum: 合计
