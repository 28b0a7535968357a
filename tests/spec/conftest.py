import pytest

from reportgen.errors import InputError
from reportgen.spec.load import load_spec


@pytest.fixture
def load(tmp_path):
    """Loads a spec from its text or bytes."""

    def load(content):
        path = tmp_path / "report.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_spec(path)

    return load


@pytest.fixture
def problems(load):
    def problems(content):
        with pytest.raises(InputError) as caught:
            load(content)
        return caught.value.problems

    return problems
