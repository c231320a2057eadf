name: pytest docs
url: https://docs.pytest.org/en/stable/
language: python
folders: [/usr/share/doc/python-pytest-doc/html]
landmark: how-to/fixtures.html

pages:
  - page: getting-started.html
    label: Starting with pytest
    concepts: [testing, pytest]
    words: [pytest]
    names: [pytest]
  - page: reference/reference.html
    label: pytest reference
    members: pytest
  - page: how-to/assert.html
    label: Assertions in tests
    names: [pytest.raises]
    pydoc: pytest.raises
  - page: how-to/fixtures.html
    label: Fixtures
    words: [fixture]
    names: [pytest.fixture]
    pydoc: pytest.fixture
  - page: how-to/parametrize.html
    label: One test with many inputs
    words: [parametrize]
    names: [pytest.mark.parametrize]
  - page: reference/reference.html#pytest.approx
    label: '`pytest.approx`'
    words: [approx]
    names: [pytest.approx]
    pydoc: pytest.approx
