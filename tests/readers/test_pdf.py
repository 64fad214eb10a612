import io

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject
from reportlab import platypus
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle, getSampleStyleSheet
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from core.errors import UserError

STYLES = getSampleStyleSheet()
SENTENCE = "Employees who have completed a year of service may ask their manager for unpaid leave of some weeks"
GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]
BOLD_HEADER = [("FONTNAME", (0, 0), (-1, 0), "Helvetica-Bold")]


def text(words, style="BodyText"):
    return platypus.Paragraph(words, STYLES[style])


def typeset(*story, columns=1):
    def margins(canvas, document):
        canvas.setFont("Helvetica", 10)
        canvas.drawString(72, 800, "Acme Ltd | Document ID: HR-L")
        canvas.drawCentredString(300, 30, str(document.page))
        canvas.rotate(45)
        canvas.drawString(400, 100, "CONFIDENTIAL")
        canvas.rotate(-45)

    stream, width = io.BytesIO(), 450 / columns
    frames = [platypus.Frame(72 + width * column, 72, width, 690) for column in range(columns)]
    template = platypus.PageTemplate(frames=frames, onPage=margins)
    platypus.BaseDocTemplate(stream, pagesize=A4, pageTemplates=[template]).build([text("Rest", "Title"), *story])
    return stream.getvalue()


def drawn(*pages):
    """Each page is a line of text, or None for a scan."""
    stream = io.BytesIO()
    canvas = Canvas(stream)
    for page in pages:
        if page is None:
            canvas.drawImage(ImageReader(Image.new("L", (20, 30), 200)), 0, 0, *A4)
        else:
            canvas.drawString(72, 600, page)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def rewritten(content, change):
    writer, stream = PdfWriter(clone_from=io.BytesIO(content)), io.BytesIO()
    change(writer)
    writer.write(stream)
    return stream.getvalue()


@pytest.mark.parametrize("columns", [1, 2])
def test_paragraphs_are_joined_across_pages_without_running_headers(read, columns):
    long = ", and ".join([SENTENCE] * 80) + "."
    story = [text("1. Leave", "Heading2"), text(long), text("1.1 Notice", "Heading3"), text("A week.")]
    document = read("a.pdf", typeset(*story, columns=columns))
    assert (document.id, document.title) == ("HR-L", "Rest")
    assert [(c.section, c.page, c.text) for c in document.clauses] == [
        ("1 Leave", 1, long),
        ("1.1 Notice", 2, "A week."),
    ]


def test_a_contents_page_is_dropped(read):
    entries = [text(f"{number}. Topic {'. ' * 30}2") for number in (1, 2)]
    body = [part for number in (1, 2) for part in (text(f"{number}. Topic", "Heading2"), text(SENTENCE + "."))]
    document = read("a.pdf", typeset(text("Contents", "Heading2"), *entries, platypus.PageBreak(), *body))
    assert [(clause.id, clause.page) for clause in document.clauses] == [("HR-L#1", 2), ("HR-L#2", 2)]


def test_hanging_numbers_and_bullets(read):
    def hanging(words, marker, indent):
        style = ParagraphStyle("hanging", STYLES["BodyText"], leftIndent=indent + 30, bulletIndent=indent)
        return platypus.Paragraph(words, style, bulletText=marker)

    story = [hanging(f"{SENTENCE} {SENTENCE}.", "3.1", 0), hanging("<b>Notice.</b> You must:", "3.2", 0)]
    first, second = read("a.pdf", typeset(*story, hanging("ask", "(a)", 30), hanging("early", "•", 60))).clauses
    assert (first.number, first.text, second.section) == ("3.1", f"{SENTENCE} {SENTENCE}.", "3.2 Notice")
    assert [(item.marker, item.text, item.depth) for item in second.passages[1:]] == [
        ("(a)", "ask", 0),
        ("", "early", 1),
    ]


@pytest.mark.parametrize(
    "style", [GRID, [], [("LINEBELOW", (0, 0), (-1, 0), 1, "black")]], ids=["grid", "bare", "rule"]
)
def test_a_long_table_keeps_its_headers_on_every_page(read, style):
    rows = [["City", "Rate"], *([f"Town {number}", f"${number}"] for number in range(90))]
    table = platypus.Table(rows, colWidths=120, repeatRows=1, style=style + BOLD_HEADER, hAlign="LEFT")
    passages = read("a.pdf", typeset(text(SENTENCE + "."), table, text("Ask first."))).clauses[0].passages
    assert [row.text for row in passages[1:-1]] == [f"City: Town {number}; Rate: ${number}" for number in range(90)]
    assert (passages[1].page, passages[-2].page, passages[-1].text) == (1, 3, "Ask first.")


@pytest.mark.parametrize("alignment", ["TOP", "MIDDLE", "BOTTOM"])
def test_wrapped_and_merged_cells(texts, alignment):
    rows = [["Country", "Leave", "Note"], ["UK", "25 days", text(SENTENCE)], ["Ireland", "", "None"], ["US", "Ask", ""]]
    merges = [("SPAN", (1, 1), (1, 2)), ("SPAN", (1, 3), (2, 3)), ("VALIGN", (0, 0), (-1, -1), alignment)]
    table = platypus.Table(rows, colWidths=130, style=GRID + BOLD_HEADER + merges)
    assert texts("a.pdf", typeset(table))["introduction"] == [
        f"Country: UK; Leave: 25 days; Note: {SENTENCE}",
        "Country: Ireland; Leave: 25 days; Note: None",
        "Country: US; Leave / Note: Ask",
    ]


def test_a_scanned_page_is_reported_and_the_rest_is_read(read_with_problems, without_ocr):
    document, [problem] = read_with_problems("a.pdf", drawn("You get 25 days.", None, "Ask first.", None, None))
    assert [(passage.text, passage.page) for passage in document.clauses[0].passages] == [
        ("You get 25 days.", 1),
        ("Ask first.", 3),
    ]
    assert problem.cause.startswith("Pages 2, 4-5 were not read: scanned")


@pytest.mark.parametrize("algorithm", ["RC4-128", "AES-256"])
def test_a_password_that_only_restricts_editing_is_no_obstacle(texts, algorithm):
    content = rewritten(drawn("You get 25 days."), lambda writer: writer.encrypt("", "owner", algorithm=algorithm))
    assert texts("a.pdf", content) == {"introduction": ["You get 25 days."]}


def test_a_page_drawn_sideways_is_read(texts):
    def turn(writer):
        writer.pages[0].rotate(90).transfer_rotation_to_content()

    assert texts("a.pdf", rewritten(drawn("You get 25 days."), turn)) == {"introduction": ["You get 25 days."]}


def inflate(writer):
    stream = DecodedStreamObject()
    stream.set_data(b"0 0 m 1 1 l S " * 5_000_000)
    writer.pages[0].replace_contents(stream.flate_encode())


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: drawn(None, None), "scanned, with no text layer"),
        (lambda: rewritten(drawn("Text."), lambda writer: writer.encrypt("secret")), "encrypted"),
        (lambda: rewritten(drawn("Text."), inflate), "too large"),
        (lambda: drawn(*[""] * 1001), "1,001 pages"),
        (lambda: drawn("Text.")[:300], "damaged"),
        (lambda: drawn(""), "no policy text"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(read, make, cause, without_ocr):
    with pytest.raises(UserError, match=cause):
        read("a.pdf", make())


def test_a_table_without_rules_whose_cells_wrap(texts):
    rows = [["Country", "Note"], ["UK", text(SENTENCE)], ["Ireland", text(SENTENCE)]]
    tight = [("VALIGN", (0, 0), (-1, -1), "MIDDLE"), ("TOPPADDING", (0, 0), (-1, -1), 0)]
    table = platypus.Table(rows, colWidths=130, style=BOLD_HEADER + tight)
    assert texts("a.pdf", typeset(table))["introduction"] == [
        f"Country: {country}; Note: {SENTENCE}" for country in ("UK", "Ireland")
    ]
