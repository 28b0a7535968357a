"""The page draws its forms from the schema, so each key must say there all that a form needs."""

import re

from reportgen.spec.form import form_schema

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
    assert fields["absorb"]["help"] == "要吸收的固定效应"
    assert fields["intercept"]["help"] == ""
    assert [fields[key]["common"] for key in ("y", "x", "p_enter")] == [True, True, False]
