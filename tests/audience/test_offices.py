import pytest

from core.errors import UserError
from core.workspace import Workspace
from tests.support.company import hrdesk

PEOPLE = """Employee ID,Name,Office,Hire Date,Work Country
A1,Nuala Fenwick,Harbour,2020-01-06,Ireland
A2,Piet Lomax,Harbour,2020-01-06,
A3,Una Crake,Madrid,2020-01-06,
A4,Ivo Marsh,Mill,2020-01-06,Canada
A5,Ada Quill,Mill,2020-01-06,Canada
A6,Rex Tarn,Mill,2020-01-06,Canada
"""


def test_the_country_column_comes_first_then_offices_then_the_name(tmp_path, door_to):
    (tmp_path / "people.csv").write_text(PEOPLE)
    assert hrdesk("init", tmp_path / "firm", "--people", tmp_path / "people.csv").code == 0
    call = door_to(tmp_path / "firm")
    with (tmp_path / "firm/workspace.toml").open("a") as settings:
        settings.write('\n[offices]\nharbour = "gb"\n')
    assert [call("describe_caller", who=who).data["country"] for who in ("A1", "A2", "A3")] == ["IE", "GB", "ES"]


def test_a_country_that_is_no_code_is_named(tmp_path):
    (tmp_path / "workspace.toml").write_text('format = 1\n[offices]\nLondon = "UK"\n')
    with pytest.raises(UserError, match=r"office London must be a two-letter.*not 'UK'"):
        Workspace.open(tmp_path)
