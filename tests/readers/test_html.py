import pytest

from core.errors import UserError


def test_a_cell_that_spans_rows_belongs_to_each(read):
    page = "<table><tr><th>Country<th>Leave<tr><td>UK<td rowspan=2>25 days<tr><td>Ireland<tr><td>US<td>15 days</table>"
    rows = read("a.html", page).clauses[0].passages
    assert rows[1].text == "Country: Ireland; Leave: 25 days"
    assert (rows[1].headers, rows[1].cells) == (("Country", "Leave"), ("Ireland", "25 days"))
    assert rows[2].text == "Country: US; Leave: 15 days"


def test_headers_in_two_rows_and_cells_that_span_columns(texts):
    page = """<table><caption>Notice periods</caption>
    <thead><tr><th rowspan=2>Grade<th colspan=2>Notice<tr><th>given<th>received</thead>
    <tr><td>Junior<td>2 weeks<td>4 weeks<tr><td>Senior<td colspan=2>12 weeks</table>"""
    assert texts("a.html", page)["introduction"] == [
        "Notice periods",
        "Grade: Junior; Notice given: 2 weeks; Notice received: 4 weeks",
        "Grade: Senior; Notice given / Notice received: 12 weeks",
    ]


def test_a_table_without_headers_keeps_its_first_row(texts):
    page = "<table><tr><td>New Year<td>January 1<tr><td>Labor Day<td>First Monday in September</table>"
    assert texts("a.md", page)["introduction"] == ["New Year: January 1", "Labor Day: First Monday in September"]


def test_huge_spans_are_cut_to_the_table(read):
    page = "<table><tr><th>A<th>B<tr><td>x<td colspan=9999999 rowspan=9999999>y</table>"
    [row] = read("a.html", page).clauses[0].passages
    assert len(row.cells) <= 64


def test_page_furniture_and_hidden_text_are_dropped(read):
    page = """<title>Leave | Intranet</title><style>p{}</style><header>Acme</header><nav>Home</nav>
    <div class="breadcrumbs">HR</div><main><h2>Days <a href="#days">¶</a></h2><p>You get 25<sup>1</sup> days a year,
    and the public holidays.<p hidden>Old<p style="display: none">Older<script>x()</script></main><footer>©</footer>"""
    document = read("a.html", page)
    assert document.title == "Leave"
    assert [(c.section, c.text) for c in document.clauses] == [
        ("Days", "You get 25 days a year, and the public holidays.")
    ]


def test_closed_panels_and_class_styled_bold_head_their_text(texts):
    page = """<style>.c1{font-weight:700}</style><h1>Leave</h1><p><span class=c1>Sick leave</span><p>Ten days.
    <details><summary>Who approves?</summary>Your manager.</details>"""
    assert texts("a.html", page) == {"sick-leave": ["Ten days."], "who-approves": ["Your manager."]}


def test_a_layout_table_is_read_as_a_page(texts):
    page = "<table><tr><td><img src=a.png><td><h1>Leave</h1><h2>Days</h2><p>25.</table>"
    assert texts("a.html", page) == {"days": ["25."]}


def test_lists_numbered_by_the_style_sheet_are_clauses(read):
    page = """<style>li:before{content:counters(item,".")}</style><h1>Leave</h1>
    <ol><li>Scope<ol><li>It covers all.<li>Not interns.</ol><li>Notice<ol><li>Give a week.</ol></ol>"""
    assert [clause.section for clause in read("a.html", page).clauses] == ["1.1 Scope", "1.2 Scope", "2.1 Notice"]


def test_the_declared_encoding_is_used(texts):
    assert texts("a.html", '<meta charset="iso-8859-2"><p>Łódź.'.encode("iso8859-2")) == {"introduction": ["Łódź."]}


def test_a_table_of_clause_numbers_and_sentences_gives_clauses(read):
    page = "<table><tr><td>4.<td>Notice<tr><td>4.1<td>Ask first.<tr><td>4.2<td>Then wait.</table>"
    clauses = read("a.html", page).clauses
    assert [(clause.section, clause.text) for clause in clauses] == [
        ("4.1 Notice", "Ask first."),
        ("4.2 Notice", "Then wait."),
    ]


@pytest.mark.parametrize(("tags", "times"), [("<div>", 251), ("<b>", 3000), ("<ul><li>", 41), ("<table><tr><td>", 41)])
def test_nesting_has_a_stated_limit(read, tags, times):
    with pytest.raises(UserError, match="nested too deeply: the limit is 40 lists"):
        read("a.html", f"<p>Ask.</p>{tags * times}Wait.")


def test_nesting_at_the_limit_is_read(texts):
    assert texts("a.html", "<ul><li>" * 40 + "<div>" * 168 + "Wait.") == {"introduction": ["Wait."]}


def test_tick_boxes_and_raised_marks(texts):
    page = '<p>Tea <input type=checkbox checked> cake <input type=checkbox> jam <font face="Wingdings">û</font>'
    page += '<p>$90<span style="vertical-align: super">3</span> for 6 m<sup>2</sup><p>✓ Gym<p>✗ Pool'
    assert texts("a.html", page)["introduction"] == ["Tea ☑ cake ☐ jam ✗", "$90 for 6 m²", "✓ Gym", "✗ Pool"]
