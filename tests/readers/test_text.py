import pytest

POLICY = """\
LEAVE POLICY

Document ID: HR-L
Version: 2

ANNUAL LEAVE
Staff get 25 days of leave a year, in addition to the public holidays of
England. Part-time staff get a share of that, as is set out in section
2.1 of this policy, and the same goes for anybody who is on a fixed-
term contract.

  - Ask your manager first, and do so at least two weeks before the day
    that you want to leave.
    * in writing
  - Wait

Sick leave
----------

2.1 Call your manager before nine o'clock on the first day of an absence.
2.2 Pay continues.
"""


def test_wrapped_lines_headings_and_lists(read):
    document = read("a.txt", POLICY)
    annual, call, pay = document.clauses
    assert (document.title, document.version, annual.id) == ("LEAVE POLICY", "2", "HR-L#annual-leave")
    assert annual.passages[0].text.endswith(
        "section 2.1 of this policy, and the same goes for anybody who is on a fixed-term contract."
    )
    assert [(item.text[-9:], item.depth) for item in annual.passages[1:]] == [
        ("to leave.", 0),
        ("n writing", 1),
        ("Wait", 0),
    ]
    assert (call.id, pay.section, pay.text) == ("HR-L#2.1", "2.2 Sick leave", "Pay continues.")


def test_one_paragraph_a_line_without_blank_lines(texts):
    long = "You get 25 days of leave a year, " * 6 + "and no more."
    assert texts("a.txt", f"Annual leave\n{long}\n{long}\nSick leave\n{long}\n") == {
        "annual-leave": [long, long],
        "sick-leave": [long],
    }


@pytest.mark.parametrize(
    "table",
    [
        "Place     Leave\n-------   -----\nUK        25 days\nNew York  15 days",
        "Place     Leave\nUK        25 days\nNew York  15 days",
        "Place     Leave\n\nUK        25 days\n\nNew York  15 days",
        "Place     Leave\n-------   -----\nUK        25\n          days\nNew York  15 days",
        "Place\tLeave\nUK\t25 days\nNew York\t15 days",
        "+---+---+\n| Place | Leave |\n+---+---+\n| UK | 25 days |\n| New York | 15 days |\n+---+---+",
    ],
)
def test_tables_keep_their_headers(texts, table):
    assert texts("a.txt", f"The amounts are:\n{table}\nAsk your manager for more.\n")["introduction"] == [
        "The amounts are:",
        "Place: UK; Leave: 25 days",
        "Place: New York; Leave: 15 days",
        "Ask your manager for more.",
    ]


def test_aligned_clause_numbers_and_double_spaces_are_not_a_table(texts):
    page = "1.1   Ask your manager first.  Then wait.\n1.2   Book it in the system.   Then go.\n"
    assert texts("a.txt", page) == {
        "1.1": ["Ask your manager first. Then wait."],
        "1.2": ["Book it in the system. Then go."],
    }
