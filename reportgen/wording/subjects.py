"""What the cases are called, and the measure word that counts them."""

# By how the name ends. The first match wins, so 患儿 comes before 儿 and 病人 before 人.
_COUNTERS = {
    "例": "患者 病人 病例 患儿 产妇 孕妇 新生儿 早产儿 胎儿 受试者 研究对象",
    "家": "企业 公司 医院 银行 机构 单位 店 厂",
    "所": "学校 大学 高校 小学 中学 幼儿园",
    "户": "家庭 农户 住户 牧户",
    "份": "问卷 样品 标本 水样 土样 试样 病历",
    "只": "鼠 兔 犬 猫 鸟 鸡 鹅 羊 猴 动物 股票 基金",
    "头": "牛 猪",
    "辆": "车",
    "株": "植株 树 苗 菌株",
    "条": "航线 线路 道路 河流 记录 评论",
    "笔": "贷款 交易 订单",
    "项": "专利 项目 试验",
    "部": "电影 影片",
    "支": "球队",
    "套": "住宅 住房 房屋",
    "名": "生 员 人 者 师 士 兵 民 工 童 儿 年 女 性 亲 长 官 被试 对象 用户 顾客 游客 客户",
}
_PEOPLE_COUNTERS = ("例", "名", "位", "人", "户")


def guess_counter(name: str) -> str:
    return next((counter for counter, ends in _COUNTERS.items() if name.endswith(tuple(ends.split()))), "个")


def counts_people(counter: str) -> bool:
    return counter in _PEOPLE_COUNTERS


def names_things(name: str, counter: str) -> bool:
    """Firms and households are not called 者. An observation may be anything."""
    return bool(name) and not name.startswith("观测") and (counter == "户" or not counts_people(counter))
