"""A simulated questionnaire of three scales, laid out as 问卷星 downloads are."""

import numpy as np
import pandas as pd

AGREEMENT = ["非常不同意", "不同意", "一般", "同意", "非常同意"]
FREQUENCY = ["从不", "很少", "有时", "经常", "总是"]


def items(rows=150):
    """A1…C4, from 1 to 5. A3 is worded the other way."""
    random = np.random.default_rng(7)
    traits = random.normal(size=(rows, 3)) + 0.5 * random.normal(size=(rows, 1))
    scores = np.repeat(traits, 4, axis=1) + 0.8 * random.normal(size=(rows, 12))
    names = [f"{scale}{place}" for scale in "ABC" for place in range(1, 5)]
    frame = pd.DataFrame(np.clip(np.round(3 + 0.8 * scores), 1, 5).astype(int), columns=names)
    return frame.assign(A3=6 - frame.A3)


def export(as_text):
    """Question 3 is a multiple choice, 4 and 9 are matrices, and 5 to 8 are one scale."""
    scores, random = items(), np.random.default_rng(8)
    rows = len(scores)

    def answers(codes, words):
        return [words[code - 1] for code in codes] if as_text else codes

    columns = {
        "序号": range(1, rows + 1),
        "提交答卷时间": [f"2024/3/{row % 28 + 1} 10:{row % 60:02}:00" for row in range(rows)],
        "所用时间": [f"{seconds}秒" for seconds in random.integers(40, 400, rows)],
        "来源": "微信",
        "来源详情": "N/A",
        "来自IP": [f"192.0.2.{row}(某省-某市)" for row in range(rows)],
        "总分": scores.sum(axis=1),
        "1、您的性别是：": answers(random.integers(1, 3, rows), ["男", "女"]),
        "2、您的年级：": answers(random.integers(1, 5, rows), ["大一", "大二", "其他〖交换生〗", "大三"]),
    }
    options, ticks = np.array(["运动", "阅读", "游戏"]), random.random((rows, 3)) < [1, 0.6, 0.3]
    ticks[ticks[:, 1] & ticks[:, 2], 0] = False
    if as_text:
        columns["3、您课余做什么？"] = ["┋".join(options[row]) for row in ticks]
    else:
        columns |= dict(
            zip(["3、您课余做什么？(运动)", "3(阅读)", "3(游戏)"], ticks.T.astype(int), strict=True)
        )
    headings = [
        *("4、学习投入—我学习时精力充沛。", "4、我对学习有热情。", "4、我不想上课。", "4、我学习时很专注。"),
        *("5、我能解决难题。", "6、我能坚持目标。", "7、我能应付意外。", "8、我能保持冷静。"),
        *("9、最近一个月，您有多经常出现以下情况？—心情愉快", "9、感到放松", "9、睡得很好", "9、觉得充实"),
    ]
    for heading, name in zip(headings, scores, strict=True):
        columns[heading] = answers(scores[name], FREQUENCY if name.startswith("C") else AGREEMENT)
    return pd.DataFrame(columns)
