sample.file: 数据文件“{{ file }}”共有{{ rows }}条记录。
sample.sheet: 数据文件“{{ file }}”的工作表“{{ sheet }}”共有{{ rows }}条记录。
sample.frame: 数据共有{{ rows }}条记录。
sample.aside: 文件中{{ parts }}，未作为记录读入。
sample.aside.title: "{{ rows }}为表前的标题或说明"
sample.aside.header: "{{ rows }}为表头"
sample.aside.blank: "{{ rows }}为空行"
sample.aside.summary: "{{ rows }}为合计或平均"
sample.aside.footer: "{{ rows }}为表后的附注"
sample.codes: 以下取值按缺失处理：{{ codes }}。
sample.code: "{{ name }}的{{ codes }}"
sample.code_count: “{{ code }}”（{{ count }}处）
sample.filter: 取{{ condition }}的{{ kept }}条记录（其余{{ failed }}条不用）。
sample.filter_gaps: 取{{ condition }}的{{ kept }}条记录（{{ failed }}条不符合，{{ undecided }}条因缺失而无法判断）。
sample.filter_all: 各记录均符合筛选条件“{{ condition }}”。
sample.complete: 所用变量均无缺失，{{ n }}条记录纳入分析。
sample.subsample: 取{{ condition }}的{{ n }}条记录，所用变量均无缺失。
sample.dropped: 剔除有缺失值的记录{{ count }}条（{{ rows }}；{{ gaps }}），{{ n }}条记录纳入分析。
sample.gap: "{{ name }}缺失{{ count }}条"
sample.valid_rows: 各变量分别使用其不缺失的记录。
sample.within: "{{ analyses }}中，{{ account }}"
sample.section: “{{ title }}”
sample.columns: "{{ section }}第{{ columns }}列"
sample.coding: 各变量的类型与赋值见{{ table }}。

filter.is: "{{ name }}为{{ level }}"
filter.is_not: "{{ name }}不为{{ level }}"
filter.and: "{{ left }}且{{ right }}"
filter.or: "{{ left }}或{{ right }}"

preparation.lead: "{{ name }}{{ recipe }}"
preparation.mean: 取{{ items }}这{{ count }}个题项的均分。
preparation.sum: 取{{ items }}这{{ count }}个题项的总分。
preparation.range: 各题按{{ low }}～{{ high }}计分。
preparation.reversed: 各题按{{ low }}～{{ high }}计分，其中{{ items }}反向计分。
preparation.prorated: 作答不少于{{ least }}题者，未答的题项以其已答题项的均分计。
preparation.cronbach: 量表的Cronbach’s *α*系数为{{ value }}（各题均作答者{{ n }}条）。
preparation.cut: 由{{ source }}以{{ breaks }}为切点分为{{ count }}组，等于切点者归入较高的一组。
preparation.winsorize: 由{{ source }}在{{ lower }}%和{{ upper }}%分位数（{{ low }}和{{ high }}）处缩尾得到，共调整{{ count }}个值。

table.coding: 变量赋值表
table.coding_en: Variables and their coding
column.type: 类型
column.unit: 单位
column.coding: 赋值
coding.numeric: 定量
coding.categorical: 分类
coding.as_recorded: 原值
coding.code: "{{ code }}={{ level }}"
coding.range: "{{ code }}为“{{ level }}”"
coding.reference: "{{ level }}（参照）"
coding.many_levels: 共{{ count }}个水平
coding.many_levels_reference: 共{{ count }}个水平，以{{ reference }}为参照
coding.mean: "{{ count }}个题项的均分"
coding.sum: "{{ count }}个题项的总分"
coding.cut: 按{{ source }}分组
coding.winsorize: "{{ source }}在{{ lower }}%和{{ upper }}%分位数处缩尾"

methods.summaries: 定量变量以均数±标准差、中位数及四分位数描述。
methods.frequencies: 频数分布以频数和百分比描述。
methods.normality: 以Shapiro–Wilk、Kolmogorov–Smirnov、Cramér–von Mises和Anderson–Darling检验中适用于该样本量者考察正态性。
methods.pearson: 定量变量间的线性相关采用Pearson相关分析。
methods.spearman: 变量间的单调关联采用Spearman秩相关分析。
methods.partial_pearson: 以偏相关分析考察控制其他变量后的线性相关。
methods.partial_spearman: 以秩次的偏相关分析考察控制其他变量后的单调关联。
methods.t: 两组均数的比较采用独立样本*t*检验。
methods.anova: 多组均数的比较采用单因素方差分析。
methods.welch: 比较组间均数时，Levene检验提示方差不齐者采用Welch法。
methods.mann_whitney: 两组间的比较采用Mann–Whitney秩和检验（正态近似）。
methods.kruskal_wallis: 多组间的比较采用Kruskal–Wallis秩和检验。
methods.screen: 将单因素分析中{{ P }}<{{ level }}的变量纳入回归分析。
methods.screen_errors: 单因素分析未使用稳健或聚类标准误。
methods.regression: 采用{{ kind }}，以普通最小二乘法估计。
methods.dummies: 分类自变量以哑变量形式进入模型。
methods.errors: 回归系数的检验和置信区间采用{{ errors }}，联合检验采用相应的Wald *F*检验。
methods.mixed_errors: 表注中注明者采用{{ errors }}及相应的Wald *F*检验，未注明者采用普通标准误。
methods.forward: 以前进法筛选自变量，按偏*F*检验的{{ P }}<{{ enter }}引入。
methods.backward: 以后退法筛选自变量，按偏*F*检验的{{ P }}>{{ remove }}剔除。
methods.stepwise: 以逐步法筛选自变量，按偏*F*检验的{{ P }}<{{ enter }}引入、{{ P }}>{{ remove }}剔除。
methods.dummies_together: 筛选时，同一分类变量的各哑变量同进同出。
methods.dummies_separate: 筛选时，各哑变量单独引入或剔除。
methods.subsets: 以全子集回归筛选自变量，选取{{ rule }}的模型。
methods.compare: 各模型按因变量原始尺度上的留一法均方根误差（RMSE）比较。
methods.hierarchical: 分层回归按事先设定的顺序加入各层自变量，检验*R*^{2}的增量。
methods.moderation: 以乘积项检验调节效应，并作简单斜率分析。
methods.differences: 各组系数的差异以全交互模型的Wald检验判断。
methods.johnson_neyman: 以Johnson–Neyman法确定简单斜率{{ significant }}的区间。
methods.diagnostics: 以残差分析和影响分析检查回归模型的应用条件。
methods.solve: 逆预测的区间由个体值的预测区间反解得到。
methods.closing: 检验水准*α*={{ alpha }}（双侧）。全部计算由reportgen {{ version }}完成。
