# 审阅单。它写给作者，不属于稿件。

review.title: 审阅单：{{ title }}
review.purpose: 供作者在署名之前核对，不随稿件提交
review.cited: 稿件中的{{ label }}
review.cited.elsewhere: 相应的图表

heading.review.warnings: 警告
heading.review.accepting: 保持现状
heading.review.accepted: 已接受的警告
heading.review.reading: 数据是怎样读入的
heading.review.dropped: 因缺失而剔除的行
heading.review.sizes: 各分析的样本量不同
heading.review.prepared: 派生变量

review.no_warnings: 没有需要处理的警告。
review.warning: "{{ meaning }}（{{ code }}）"
review.warning.check: "{{ meaning }}（{{ code }}: {{ check }}）"
review.warning.where: “{{ title }}”：
review.place.analysis: 该分析
review.place.spec: 配置文件
review.paste: 可在{{ place }}中写上这一行（已有这个键则替换）：
review.paste.any: 可在{{ place }}中写上其中一行（已有这个键则替换）：
review.accepting: 权衡之后决定不改的，可把下面一行写在配置文件的最外层，只留下已权衡过的代码。这样 --strict 不再因它们而失败；稿件不变，其中的局限照写。

review.code.censored_response: 因变量像是有删失的随访时间
review.code.perfect_fit: 完全拟合
review.code.not_estimable: 有效应无法估计
review.code.void_robust_error: 稳健标准误失效
review.code.dependent_column: 有自变量未进入模型
review.code.lower_order_missing: 缺少低阶项
review.code.many_incomplete: 因缺失而剔除的行较多
review.code.few_clusters: 聚类数偏少
review.code.clustered_subjects: 例数可能是记录数
review.clustered_subjects: 模型按{{ cluster }}聚类，而报告把每一行计为1{{ counter }}{{ subjects }}。若同一个体有几行记录，文中的人数实为记录数。
review.clustered_subjects.remedy: 若是重复测量，请用下面一行取代原有的subjects；若每行确是不同的个体（如按医院聚类），接受本警告即可。
review.code.small_sample: 样本量偏小
review.code.linear_probability: 因变量只有两个取值
review.code.impossible_prediction: 预测值超出可能的范围
review.code.extrapolation: 外推
review.code.low_alpha: 量表的信度偏低
review.code.reversed_item: 有题项像是漏了反向计分
review.code.unused_override: 措辞未能替换
review.code.unused_caption: 题注未被使用
review.code.missing_english: 英文题注中有中文
review.code.unlabelled: 正文中有未加标签的列名
review.code.linearity: 偏离线性
review.code.independence: 残差不独立
review.code.influence: 有强影响点
review.code.outliers: 有异常值
review.code.variance: 方差不齐
review.code.collinearity: 共线性严重
review.code.intercept: 不宜省去常数项
review.code.normality: 残差偏离正态

review.unused_override.key: "{{ place }}：wording 中没有“{{ key }}”这个键，这一句未被使用。{{ hint }}"
review.unused_override.name: "{{ place }}：“{{ key }}”中没有“{{ name }}”这个名称，已改用内置的句子。{{ hint }}"
review.unused_override.remedy: 运行 reportgen wording 可列出全部键名和原文。若是升级之后出现的，请看更新日志所列已删去的键。
review.unused_caption: captions 中的“{{ part }}”没有对应的表或图。{{ hint }}
review.unused_caption.names: 这里可用的名称有{{ names }}。
review.missing_english: "{{ names }}没有英文名称，英文题注中仍是中文。"
review.missing_english.remedy: 请在 variables 中给这些变量写上 label_en；也可以在 captions 中用 coefficients_en 之类的名称写出整条英文题注。
review.unlabelled: "{{ names }}没有标签，正文在交代筛选条件或变量的算法时用了原始列名。"
review.unlabelled.remedy: 请在 variables 中给这些列写上中文名称，如 {{ example }}；也可以给由它们算得的变量写 definition。

sample.file: 数据文件“{{ file }}”共有{{ rows }}条记录。
sample.sheet: 数据文件“{{ file }}”的工作表“{{ sheet }}”共有{{ rows }}条记录。
sample.frame: 数据共有{{ rows }}条记录。
review.header: 列名在第{{ row }}行。
review.span: 记录从第{{ first }}行起，到第{{ last }}行止，下文的行号都按此计。
review.span_transposed: 文件中每列是一条记录（第{{ first }}～{{ last }}列），已转置读入；下文所说记录的行号即其列号。
sample.aside: 文件中{{ parts }}，未作为记录读入。
sample.aside.title: "{{ rows }}为表前的标题或说明"
sample.aside.header: "{{ rows }}为表头"
sample.aside.blank: "{{ rows }}为空行"
sample.aside.summary: "{{ rows }}为合计或平均"
sample.aside.footer: "{{ rows }}为表后的附注"
sample.aside.skip: "{{ rows }}按 skip 略去"
sample.aside.hidden: "{{ rows }}被隐藏"
sample.aside.range: "{{ rows }}在 range 之外"
sample.aside.columns: 第{{ columns }}列
sample.codes: 以下取值按缺失处理：{{ codes }}。
sample.code: "{{ name }}的{{ codes }}"
sample.code_count: “{{ code }}”（{{ count }}处，{{ reason }}）
review.missing.spec: 配置文件所列
review.missing.file: 数据文件自己声明
review.missing.label: 值标签表示缺失
review.missing.word: 缺失的常见写法
review.missing.survey: 问卷的跳题代码

review.variables: 所用变量的类型和参照水平见{{ table }}。标有“推定”的不是配置文件写明的，若不合本意，请在 variables 中写明 type 或 reference。
review.numeric: 定量
review.categorical: 分类
review.assumed: "{{ what }}（推定）"
table.review.variables: 变量的类型与参照水平
table.review.variables_en: Types and reference levels
column.review.type: 类型
column.review.reference: 参照水平

sample.dropped: 剔除有缺失值的记录{{ count }}条（{{ rows }}；{{ gaps }}），{{ n }}条记录纳入分析。
review.many_incomplete: 因缺失剔除了{{ dropped }}行，只剩{{ n }}行；缺得最多的是“{{ name }}”（{{ gaps }}行）。
review.many_incomplete.remedy: 剩下的行未必能代表全体。请考虑不用这个变量，或把它放在单独的分析中，再比较两次的结果。
sample.gap: "{{ name }}缺失{{ count }}条"
sample.within: "{{ analyses }}中，{{ account }}"
sample.section: “{{ title }}”
sample.columns: "{{ section }}第{{ columns }}列"

review.sizes: 各分析只剔除自己所用变量有缺失的行，所以用到的行不尽相同，见{{ table }}。要让全文使用同一批行，可在配置文件的最外层写上：
review.sizes.valid_rows: 描述性统计中，每个变量再各自除去缺失的行。
table.review.sizes: 各分析的样本量
table.review.sizes_en: Sample size of each analysis
column.review.analysis: 分析
column.review.own_n: 现在的*n*
column.review.common_n: 统一之后的*n*
