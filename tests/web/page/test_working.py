"""Questions, faults, undoing, reloading, cancelling, the keyboard, and text that looks like markup."""

import pytest

from tests.web.page.student import longer

expect = pytest.importorskip("playwright.sync_api").expect
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_choice_is_saved_previewed_and_undone(student, small):
    before = small.read_bytes()
    student.open(small)
    student.press("回归")
    student.pick("自变量", "性别")
    assert student.saved["analyses"] == [{"y": "体重", "x": ["年龄", "性别"]}]
    assert "# 自己的注释" in small.read_text(encoding="utf-8")
    assert "性别" in student.report

    student.page.keyboard.press("Control+z")
    assert "性别" not in student.report
    assert small.read_bytes() == before
    student.press("重做")
    assert student.saved["analyses"][0]["x"] == ["年龄", "性别"]


@longer
def test_a_question_is_answered_by_a_button(student, tmp_path):
    rows = [f"{20 + row},{999 if row in (4, 9) else 60 + row * 7 % 23}" for row in range(30)]
    (tmp_path / "问题.csv").write_text("\n".join(["体检记录", "年龄,心率", *rows]), encoding="utf-8")
    student.open(tmp_path / "问题.csv")
    expect(student.page.locator("tr.aside")).to_contain_text("体检记录")
    expect(student.page.get_by_role("group", name="请确认")).to_contain_text("999")
    student.press("表示缺失")
    assert student.saved["variables"] == {"心率": {"missing": [999]}}
    expect(student.page.get_by_role("group", name="请确认")).to_have_count(0)
    student.go("变量")
    expect(student.page.locator(".card", has_text="心率")).to_contain_text("缺失 2")


@longer
def test_a_fault_shows_at_its_field_and_leaves_the_last_report(student, small):
    student.open(small)
    assert student.report
    student.press("回归")
    student.press("筛选自变量")
    student.select("筛选自变量", "逐步法")
    student.type("引入水准", "5")
    student.settle("preview")
    field = student.page.locator(".field", has=student.box("引入水准"))
    expect(field.get_by_role("alert")).to_contain_text("“引入水准”不能是 5")
    expect(student.box("引入水准")).to_have_attribute("aria-invalid", "true")
    expect(student.page.locator("#frames.stale")).to_be_visible()
    expect(student.button("下载", exact=True)).to_be_disabled()

    student.go("版式")
    student.press("前往")
    expect(student.box("引入水准")).to_be_focused()
    student.type("引入水准", "0.05")
    assert "逐步" in student.report


@longer
def test_a_reload_loses_nothing(student, small):
    student.open(small)
    student.press("按研究类型添加一组")
    student.press("一个得分或测量值")
    student.press("去掉性别")
    student.go("版式")
    student.box("标题").fill("刚打完的标题")
    student.page.reload()
    student.arrive()
    expect(student.box("标题")).to_have_value("刚打完的标题")
    student.go("分析")
    expect(student.button("去掉年龄")).to_be_visible()
    expect(student.button("去掉性别")).to_have_count(0)
    student.press("撤销")
    assert "title" not in student.saved


@longer
def test_typed_text_and_outside_edits_reach_the_forms(student, small):
    student.open(small)
    student.go("配置文本")
    text = small.read_text(encoding="utf-8")
    student.type("配置文本", text + "alpha: 不是数")
    student.settle("preview")
    expect(student.page.locator(".gutter .faulty")).to_have_count(1)
    student.type("配置文本", text + "title: 手写的标题")
    assert "手写的标题" in student.report

    student.go("版式")
    small.write_text(text + "title: 别处改的标题\n", encoding="utf-8")
    expect(student.box("标题")).to_have_value("别处改的标题", timeout=20_000)
    student.type("作者", "张三")
    assert (student.saved["title"], student.saved["author"]) == ("别处改的标题", "张三")


@longer
def test_long_work_shows_progress_and_is_cancelled(student, small):
    rows = (f"{row % 47},{row * row % 89},{row**3 % 101}" for row in range(40_000))
    (small.parent / "数据.csv").write_text("\n".join(["年龄,性别,体重", *rows]), encoding="utf-8")
    slow = "{kind: mediation, y: 体重, x: 年龄, mediators: 性别, resamples: 100000}"
    student.open(small)
    student.go("配置文本")
    student.box("配置文本").fill(f"data: 数据.csv\nanalyses:\n  - {slow}\n")
    expect(student.page.locator("#output-bar .progress")).to_contain_text("秒", timeout=60_000)
    student.press("取消")
    expect(student.page.locator("#obstacles")).to_contain_text("已取消")
    student.press("撤销")
    assert "40000" in student.report


@longer
def test_a_chapter_is_made_with_the_keyboard_alone(student, small):
    small.unlink()
    data = small.with_name("数据.csv").rename(student.folder / "键盘.csv")
    data.touch()
    page, keys = student.page, student.page.keyboard

    def tab_to(target):
        target.wait_for()
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return
            keys.press("Tab")
        pytest.fail(f"Tab never reaches {target}")

    def enter(name, **options):
        tab_to(student.button(name, **options))
        keys.press("Enter")
        student.settle()

    page.goto(student.server.address)
    enter("键盘.csv")
    student.arrive()
    tab_to(page.get_by_role("tab", name="数据").first)
    keys.press("ArrowRight")
    keys.press("ArrowRight")
    enter("我自己选")
    enter("相关分析")
    for name in ("体重", "年龄"):  # the first empty field has the focus
        keys.type(name)
        keys.press("Enter")
    keys.press("Escape")
    assert student.saved["analyses"] == [{"kind": "correlation", "variables": ["体重", "年龄"]}]
    assert student.report
    enter("下载", exact=True)
    with page.expect_download() as arriving:
        keys.press("Enter")
    assert arriving.value.suggested_filename == "键盘.docx"
    keys.press("Escape")
    expect(student.button("下载", exact=True)).to_be_focused()


@longer
def test_cells_labels_and_file_names_stay_text(student):
    levels = [MARKUP, "</head><b>粗</b>", "{{7*7}}$&", "__proto__"]
    rows = (f"{levels[row % 4]},{row * row % 17},{row + row % 5}" for row in range(40))
    file = student.folder / f"{MARKUP}&#1%.csv"
    file.write_text("\n".join(["<i>组</i>,constructor,得分", *rows]), encoding="utf-8")
    student.page.goto(student.server.address)
    student.press(file.name)
    student.arrive()
    intruders = "img[src=x], b, #form i:not(.bars i), .sheet i"

    def assert_plain(*texts):
        assert student.page.locator(intruders).count() == 0
        shown = student.page.locator("body").inner_text()
        assert [text for text in texts if text not in shown] == []

    assert_plain(file.name, "<i>组</i>", *levels)
    student.open_variable("constructor")
    student.type("报告中的名称", "<script>alert(2)</script>")
    student.open_variable("<i>组</i>")
    assert_plain("<script>alert(2)</script>", *levels)
    student.begin("一个得分或测量值")
    student.press("生成这一章")
    student.press("回归")
    assert_plain("<i>组</i>", "<script>alert(2)</script>")
    assert all(text in student.report for text in (*levels, "<script>alert(2)</script>"))
    assert student.preview.locator("img[src=x], script").count() == 0
    student.page.get_by_role("link", name="回到首页").click()
    student.button(file.name).wait_for()
    assert_plain(file.name)
