import random

import pytest

from core.encoding import decode_text
from core.errors import UserError

WESTERN = "Zoë’s café in Zürich pays £25 – “net”.\nSeñor Müller agrees.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_western_text_reads_the_same_however_it_was_saved(encoding, line_end):
    assert decode_text(WESTERN.replace("\n", line_end).encode(encoding)) == WESTERN


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("name,city\nJosé,Austin\n", "cp1252"),
        ("id,name\n1,Mona Birch\n2,Seán Ó Briain\n", "cp1252"),
        ("id;name\n1;Łukasz Wójcik\n2;Małgorzata Król\n", "cp1250"),
        ("Šárka,Þór,Conceição,Françoise,Åsa,Björn,O’Neil,Muñoz,René,Søren\n", "cp1252"),
        ("Ежегодный отпуск составляет двадцать восемь календарных дней для всех сотрудников.\n", "cp1251"),
        ("年次有給休暇は、入社から六か月後に十日付与されます。申請は上司に提出してください。\n", "shift_jis"),
        ("员工每年可以享受十五天的带薪年假，请提前两周向经理提出申请。\n", "gb18030"),
    ],
)
def test_legacy_code_pages_are_recognised(text, encoding):
    assert decode_text(text.encode(encoding)) == text


def test_a_declared_encoding_is_used_unless_the_bytes_are_utf8():
    assert decode_text("Łódź".encode("iso8859-2"), "ISO-8859-2") == "Łódź"
    assert decode_text("Łódź".encode(), "ISO-8859-2") == "Łódź"


def test_binary_data_is_refused():
    with pytest.raises(UserError, match="binary"):
        decode_text(random.Random(1).randbytes(4000))
