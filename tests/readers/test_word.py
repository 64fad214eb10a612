import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from core.errors import UserError

NAMESPACES = nsdecls("w") + ' xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
LEVELS = [("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)")]


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(inner, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{inner if inner.startswith('<') else run(inner)}</w:p>"


def numbered(text, level, list_id=90):
    return paragraph(text, f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{list_id}"/></w:numPr>')


def new_document(*body, start=1):
    """List 90 counts 1., 1.1, (a); list 91 is the same list started again."""
    document = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="{1 if depth else start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for depth, (form, text) in enumerate(LEVELS)
    )
    numbering = (
        f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'
        '<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num><w:num w:numId="91"><w:abstractNumId w:val="90"/>'
        '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>'
    )
    document.part.numbering_part.element.extend(parse_xml(f"<w:x {NAMESPACES}>{numbering}</w:x>"))
    document.element.body[:0] = list(parse_xml(f"<w:x {NAMESPACES}>{''.join(body)}</w:x>"))
    return document


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def test_clauses_numbered_by_word_are_cited_as_a_reader_sees_them(read):
    body = [numbered("Notice", 0), numbered("Ask first.", 1), numbered("You must:", 1), numbered("wait;", 2)]
    body += [numbered("Pay", 0), numbered("It continues.", 1), numbered("Other", 0, 91), numbered("Ask HR.", 1, 91)]
    clauses = read("a.docx", saved(new_document(*body, start=3))).clauses
    assert [clause.section for clause in clauses] == ["3.1 Notice", "3.2 Notice", "4.1 Pay", "7.1 Other"]
    assert [(passage.marker, passage.text) for passage in clauses[1].passages] == [("", "You must:"), ("(a)", "wait;")]


def test_numbers_can_come_from_heading_styles(read):
    document = new_document()
    for depth in (0, 1):
        numbering = document.styles[f"Heading {depth + 1}"].element.pPr.get_or_add_numPr()
        numbering.get_or_add_numId().val, numbering.get_or_add_ilvl().val = 90, depth
    document.add_heading("Rest", 0)
    document.add_heading("Leave", 1)
    document.add_heading("Notice", 2)
    document.add_paragraph("A week.", style="List Bullet")
    document.add_heading("Leave that is not taken by the end of the year is lost for good.", 2)
    result = read("a.docx", saved(document))
    assert result.title == "Rest"
    assert [(clause.section, clause.passages[0].kind) for clause in result.clauses] == [
        ("1.1 Notice", "item"),
        ("1.2 Leave", "paragraph"),
    ]


def test_tracked_changes_read_as_accepted(texts):
    deleted = "<w:del><w:r><w:delText>20</w:delText></w:r></w:del>"
    changed = run("You get ") + deleted + f"<w:ins>{run('25')}</w:ins>" + run(" days.") + run(" Hidden", "<w:vanish/>")
    gone = numbered(deleted, 1).replace("</w:pPr>", "<w:rPr><w:del/></w:rPr></w:pPr>")
    body = [numbered("Leave", 0), numbered(changed, 1), gone, numbered("Ask first.", 1)]
    assert texts("a.docx", saved(new_document(*body))) == {"1.1": ["You get 25 days."], "1.2": ["Ask first."]}


def test_text_boxes_and_content_controls_are_read_once(texts):
    box = f"<w:txbxContent>{paragraph('Boxed.')}</w:txbxContent>"
    forms = f"<mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
    drawing = f"<w:r><mc:AlternateContent>{forms}</mc:AlternateContent></w:r>"
    control = f"<w:sdt><w:sdtContent>{paragraph('Filled in.')}</w:sdtContent></w:sdt>"
    prompt = f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{paragraph('Click.')}</w:sdtContent></w:sdt>"
    content = saved(new_document(paragraph(run("Before.") + drawing), control, prompt))
    assert texts("a.docx", content) == {"introduction": ["Before.", "Boxed.", "Filled in."]}


def test_a_contents_field_is_dropped_and_other_fields_show_their_result(texts):
    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    def field(code):
        return f"{mark('begin')}<w:r><w:instrText> {code} </w:instrText></w:r>{mark('separate')}"

    contents = paragraph(field("TOC \\o") + run("Leave 1")) + paragraph(run("Pay 2") + mark("end"))
    reference = paragraph(run("See ") + field("REF _Ref1") + run("4.2") + mark("end") + run("."))
    assert texts("a.docx", saved(new_document(contents, reference))) == {"introduction": ["See 4.2."]}


def test_merged_cells_and_the_running_header(read):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Acme\tDocument ID: HR-L\tVersion 3"
    table = document.add_table(3, 2)
    for row, cells in zip(table.rows, [("Country", "Leave"), ("UK", "25 days"), ("Ireland", "")], strict=True):
        row.cells[0].text, row.cells[1].text = cells
    table.cell(1, 1).merge(table.cell(2, 1))
    result = read("a.docx", saved(document))
    assert (result.id, result.version) == ("HR-L", "3")
    assert result.clauses[0].text == "Country: UK; Leave: 25 days\nCountry: Ireland; Leave: 25 days"


def test_headings_made_by_hand_nest_by_size(read):
    def heading(text, size):
        return paragraph(run(text, f'<w:b/><w:sz w:val="{size}"/>'))

    body = [heading("Staff Handbook", 40), heading("Leave", 32), heading("Sick leave", 24), paragraph("Ten days.")]
    document = read("a.docx", saved(new_document(*body)))
    assert (document.title, document.clauses[0].section) == ("Staff Handbook", "Leave > Sick leave")


def with_body(xml):
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(docx.Document()))) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            new.writestr(name, xml if name == "word/document.xml" else old.read(name), zipfile.ZIP_DEFLATED)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: with_body(b" " * 31_000_000), "unpacks to more than 30 MB"),
        (lambda: with_body(b'<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "entities"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        (lambda: b"\xd0\xcf\x11\xe0 anything", "old format"),
        (lambda: saved(docx.Document())[:2000], "damaged"),
        (lambda: saved(docx.Document()), "no policy text"),
    ],
)
def test_an_unreadable_file_is_refused_with_its_cause(read, make, cause):
    with pytest.raises(UserError, match=cause):
        read("a.docx", make())


def symbol(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def tabbed(*cells, properties=""):
    return paragraph("<w:r><w:tab/></w:r>".join(run(cell, properties) for cell in cells))


def test_ticks_boxes_and_form_fields_are_read(texts):
    def field(settings):
        begin = f'<w:fldChar w:fldCharType="begin"><w:ffData>{settings}</w:ffData></w:fldChar>'
        return f'<w:r>{begin}</w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>'

    choices = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="weekly"/><w:listEntry w:val="monthly"/></w:ddList>'
    body = [
        paragraph(
            run("Tea ") + symbol("Wingdings", "F0FE") + run(" cake ") + run("o", '<w:rFonts w:ascii="Wingdings"/>')
        ),
        paragraph(run("Service ") + symbol("Symbol", "F0B3") + run(" 5 years")),
        paragraph(field("<w:checkBox><w:checked/></w:checkBox>") + run(" Paid ") + field(choices)),
    ]
    assert texts("a.docx", saved(new_document(*body))) == {
        "introduction": ["Tea ☑ cake ☐", "Service ≥ 5 years", "☒ Paid monthly"]
    }


def test_an_unknown_symbol_is_shown_and_reported(read_with_problems):
    content = saved(new_document(paragraph(run("Gym ") + symbol("Wingdings", "F04E"))))
    document, [problem] = read_with_problems("a.docx", content)
    assert (document.clauses[0].text, "symbol font" in problem.cause) == ("Gym \ufffd", True)


def test_raised_text_and_equations_keep_their_meaning(texts):
    up = '<w:vertAlign w:val="superscript"/>'
    fraction = "<m:f><m:num><m:r><m:t>pay</m:t></m:r></m:num><m:den><m:r><m:t>52</m:t></m:r></m:den></m:f>"
    body = [
        paragraph(run("Up to $90") + run("1,2", up) + run(" for 6 m") + run("2", up) + run(".")),
        paragraph(run("Pay is 1") + run("1", up) + run("/2 times.")),
        paragraph(run("A week is ") + f"<m:oMath {nsdecls('m')}>{fraction}</m:oMath>"),
    ]
    assert texts("a.docx", saved(new_document(*body)))["introduction"] == [
        "Up to $90 for 6 m².",
        "Pay is 1 1/2 times.",
        "A week is (pay)/(52)",
    ]


def test_a_table_typed_with_tabs_is_a_table(texts):
    body = [paragraph(run("Leave", "<w:b/>")), tabbed("Service", "", "Days", properties="<w:b/>")]
    body += [tabbed("Under 5 years", "20"), paragraph(""), tabbed("Longer", "", "25"), paragraph("Ask first.")]
    body += [tabbed("(a)", "Write it down."), tabbed("(b)", "Hand it in.")]
    assert texts("a.docx", saved(new_document(*body))) == {
        "leave": [
            "Service: Under 5 years; Days: 20",
            "Service: Longer; Days: 25",
            "Ask first.",
            "Write it down.",
            "Hand it in.",
        ]
    }


def test_sizes_and_indents_written_as_decimals(read):
    def item(text, indent):
        return paragraph(f"• {text}", f'<w:ind w:left="{indent}"/>')

    body = [paragraph("Read this."), paragraph(run("Leave", '<w:b/><w:sz w:val="32.0"/>'))]
    body += [paragraph(run("Notice", '<w:b/><w:sz w:val="24.0"/>')), item("Ask", "720.0"), item("early", "1440.0")]
    clause = read("a.docx", saved(new_document(*body))).clauses[-1]
    assert (clause.section, [passage.depth for passage in clause.passages]) == ("Leave > Notice", [0, 1])
