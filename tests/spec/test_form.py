"""The page draws its forms from the schema, so each key must say there all that a form needs."""

import re

from reportgen.spec.analyses import KINDS
from reportgen.spec.form import form_schema
from reportgen.spec.schema import Spec
from reportgen.style import Style

SCHEMA = form_schema()


def fields_and_shapes():
    def under(path, shape):
        yield path, None, shape
        for field in shape.get("fields", ()):
            yield f"{path}.{field['key']}", field, field["shape"]
            yield from under(f"{path}.{field['key']}", field["shape"])
        for inner in (shape.get("item"), shape.get("values"), *shape.get("shapes", ())):
            if inner:
                yield from under(path, inner)

    roots = {"spec": SCHEMA["report"], "style": SCHEMA["style"]}
    roots |= {name: kind["fields"] for name, kind in SCHEMA["kinds"].items()}
    return [found for name, fields in roots.items() for found in under(name, {"fields": fields})]


def is_title(text):
    return bool(text and re.search("[\u4e00-\u9fff]", text) and len(text) <= 12)


def test_each_key_and_kind_has_a_short_chinese_title():
    """Give it `title=`, unless its description begins with one."""
    assert not {path for path, field, _ in fields_and_shapes() if field and not is_title(field["title"])}
    assert not {
        name for name, kind in SCHEMA["kinds"].items() if not (is_title(kind["title"]) and kind["help"])
    }


def test_each_key_has_chinese_help():
    """Its description must say more than its title."""
    fields = ((path, field) for path, field, _ in fields_and_shapes() if field)
    assert not {path for path, field in fields if not re.search("[\u4e00-\u9fff]", field["help"])}


def test_the_page_has_a_control_for_each_shape():
    """tests/web/page/test_every_key.py draws them all in a browser."""
    shapes = [shape for _, _, shape in fields_and_shapes() if "type" in shape]
    drawn = {"text", "number", "numbers", "boolean", "choice", "list", "mapping", "record", "either"}
    assert {shape["type"] for shape in shapes} == drawn
    keys = {shape["keys"]["holds"] for shape in shapes if shape["type"] == "mapping"}
    assert keys <= {"variable", "term", "caption", "text", None}


def test_the_form_leaves_out_no_key():
    assert {field["key"] for field in SCHEMA["report"]} == set(Spec.model_fields) - {"analyses"}
    assert {field["key"] for field in SCHEMA["style"]} == {"base", *Style.model_fields}
    for name, options in KINDS.items():
        assert {field["key"] for field in SCHEMA["kinds"][name]["fields"]} == set(options.model_fields) - {
            "kind"
        }


def test_each_text_says_what_it_names():
    """Wrap its type in one of spec/notes.py, such as AsVariable."""
    assert not {path for path, _, shape in fields_and_shapes() if shape.get("holds", "") is None}


def test_each_choice_has_a_name():
    """Add it to spec/choices.py."""
    choices = (
        (path, choice) for path, _, shape in fields_and_shapes() for choice in shape.get("choices", ())
    )
    assert not {(path.rpartition(".")[2], choice["value"]) for path, choice in choices if not choice["name"]}


def test_help_leaves_out_how_a_spec_is_typed():
    fields = {field["key"]: field for field in SCHEMA["kinds"]["regression"]["fields"]}
    assert fields["absorb"]["help"] == "要吸收的固定效应；不报告它们的系数"
    assert fields["y"]["help"] == "要解释的结果"
    assert [fields[key]["common"] for key in ("y", "x", "p_enter")] == [True, True, False]
