import pytest

from tests.support.company import company_workspace


@pytest.fixture
def company(demo_root, tmp_path):
    return company_workspace(demo_root, tmp_path / "acme")
