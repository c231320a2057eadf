"""What the tests of the real `hone` binary share. The fixtures are in tests/conftest.py."""

import pytest

pytest.register_assert_rewrite("support.client", "support.runs", "support.server")
