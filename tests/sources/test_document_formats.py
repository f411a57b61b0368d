"""Tests how Word, PDF, HTML, reStructuredText and text files are read, and which files are left out."""

import subprocess
import sys

import pytest

from support.loopback_server import Served
from support.office_files import PICTURE, docx, paragraph, pdf, shown, word_table
from support.records import standing

RULE = "Report any gift that is worth more than 150 dollars to Legal, in writing, within five working days of the day"
INTRO, GIFTS = (
    "Handbook\n\nIt binds all staff.",
    f"Handbook > Gifts\n\n{RULE} it came.\n\nThese aren't ok:\n\n- Tours\n- Cash",
)
ITEMS = ("Tours", "Cash")
OPENING = [shown("Handbook", 110, size=20), shown("It binds all staff.", 140)]
SECTION = [
    *(shown("Gifts", 200, size=14), shown(RULE, 225), shown("it came.", 237), shown("These aren't ok:", 260)),
    *(shown(f"• {item}", 280 + 12 * at, x=90) for at, item in enumerate(ITEMS)),
]
WORD = [
    *(paragraph("Handbook", "Title"), paragraph("It binds all staff."), paragraph("Gifts", "Heading1")),
    *(paragraph(f"{RULE} it came."), paragraph("These aren't ok:"), *(paragraph(item, "ListBullet") for item in ITEMS)),
]
BODY = f"{RULE}\nit came.\n\nThese aren't ok:\n\n"
SAME = {
    "a.pdf": (
        pdf(
            *(
                [shown("Acme Ltd", 40), *page, shown(f"Page {n} of 2", 760)]
                for n, page in enumerate([OPENING, SECTION], 1)
            )
        ),
        "#page=2",
    ),
    "a.docx": (docx(*WORD), "#Gifts"),
    "b.docx": (docx(paragraph("Handbook", bold=True), WORD[1], paragraph("Gifts", bold=True), *WORD[3:]), "#Gifts"),
    "index.html": (
        "<title>Handbook</title><nav>Home</nav><script>go()</script><p>It binds all staff.<h2>Gifts</h2>"
        f"<p>{RULE}\nit came.<p hidden>Cash is fine.<p>These aren't ok:<ul><li>Tours<li>Cash</ul>",
        "#Gifts",
    ),
    "a.rst": (
        "========\nHandbook\n========\n\nIt binds :term:`all staff`.\n\n"
        f".. include:: secret.cfg\n\nGifts\n-----\n\n{BODY}* Tours\n* Cash",
        "#Gifts",
    ),
    "a.txt": (
        f"Handbook\n\n     It binds all staff.\n\nGifts\n\n{BODY}  • Tours\n  • Cash".encode("utf-16"),
        ":5#Gifts",
    ),
}
LOCKED = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'1' * 64}> /U <{'2' * 64}> >> /ID [<00> <00>]"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@pytest.mark.parametrize("alone", [False, True])
@pytest.mark.parametrize("name", SAME)
def test_each_format_gives_the_same_sections(memory, files, name, alone):
    files[name], place = SAME[name]
    files["secret.cfg"] = "Cash is fine."
    memory.sync(files.path / name if alone else files)
    assert [text.replace("\n  - ", "\n- ") for text in standing(memory)] == [INTRO, GIFTS]
    record = next(record for record in memory.records() if "Tours" in record.text)
    assert (record.source_type, record.evidence.ref) == ("document", f"{files.path / name}{place}")


@pytest.mark.parametrize(
    "data",
    [
        docx(word_table(["City", "Hotel"], ["Rome", "120 EUR"], ["New York", "300 USD"])),
        pdf(
            [
                shown(cell, 200 + 16 * y, 72 + 90 * x)
                for y, row in enumerate([["City", "Hotel"], ["Rome", "120 EUR"], ["New York", "300 USD"]])
                for x, cell in enumerate(row)
            ]
        ),
    ],
    ids=["docx", "pdf"],
)
def test_a_table_keeps_its_rows(memory, files, data):
    files["rates.pdf" if data.startswith(b"%PDF") else "rates.docx"] = data
    memory.sync(files)
    assert standing(memory) == ["Rates\n\n| City | Hotel |\n| --- | --- |\n| Rome | 120 EUR |\n| New York | 300 USD |"]


def test_two_columns_are_read_one_after_the_other(memory, files):
    columns = [
        [f"the {side} column goes on with its line {word} here" for word in "abcde"] for side in ("first", "other")
    ]
    files["a.pdf"] = pdf(
        [shown(line, 200 + 12 * y, 90 + 230 * x) for x, lines in enumerate(columns) for y, line in enumerate(lines)]
    )
    memory.sync(files)
    assert standing(memory) == [" ".join(columns[0] + columns[1])]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.pdf", lambda: pdf([PICTURE]), "a scan"),
        ("a.pdf", lambda: pdf(OPENING, trailer=LOCKED), "encrypted"),
        ("a.pdf", lambda: SAME["a.pdf"][0][:200], "damaged"),
        ("a.pdf", lambda: b"", "empty"),
        ("a.docx", lambda: SAME["a.docx"][0][:200], "damaged"),
        ("a.docx", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.docx", lambda: docx(paragraph(" " * 9_000_000)), "zip bomb"),
        ("a.rst", lambda: b"a\0b" * 9, "not text"),
        ("a.txt", lambda: b"Some words. " * 800_000, "limit of 8 MB"),
    ],
)
def test_a_file_that_becomes_unreadable_is_reported_and_keeps_its_records(memory, files, name, data, reason):
    files[name] = SAME[name][0]
    memory.sync(files)
    files[name] = data()
    for report in (memory.sync(files), memory.sync(files)):
        assert reason in report.skipped[0] and f"{name} cannot be read now" in report.warnings[0]
        assert len(standing(memory)) == 2
    files[name] = None
    assert memory.sync(files).retired == 2


def test_without_the_extra_a_file_is_skipped_until_it_is_there(memory, files, monkeypatch):
    files["a.docx"] = SAME["a.docx"][0]
    with monkeypatch.context() as patch:
        patch.delitem(sys.modules, "inforce.sources.documents.word", raising=False)
        patch.setitem(sys.modules, "mammoth", None)
        assert "inforce[documents]" in memory.sync(files).skipped[0]
    assert memory.sync(files).added == 2


def test_a_scanned_page_among_others_is_reported(memory, files):
    files["a.pdf"] = pdf(OPENING, [PICTURE], SECTION)
    assert "on page 2, was not read" in memory.sync(files).warnings[0]


def test_evidence_follows_a_section_to_its_new_page(memory, files):
    files["a.pdf"] = pdf(OPENING + SECTION)
    memory.sync(files)
    files["a.pdf"] = pdf(OPENING, SECTION)
    assert memory.sync(files).moved == 1
    assert sorted(record.evidence.ref[-6:] for record in memory.records()) == ["page=1", "page=2"]


@pytest.mark.parametrize(
    ("name", "data", "status", "certainty"),
    [
        ("a.docx", docx(*WORD, header="DRAFT"), "pending", "settled"),
        (
            "a.pdf",
            pdf([*OPENING, *SECTION, "BT /F1 80 Tf .7 .7 -.7 .7 150 250 Tm (DRAFT) Tj ET"]),
            "pending",
            "settled",
        ),
        (
            "a.docx",
            docx(*WORD, '<w:p><w:ins w:id="1"><w:r><w:t>Or not.</w:t></w:r></w:ins></w:p>'),
            "noted",
            "contested",
        ),
        ("a.docx", docx(*WORD, paragraph("Source type: correction")), "noted", "settled"),
    ],
    ids=["header", "watermark", "tracked change", "a line that claims authority"],
)
def test_a_documents_own_marks_lower_its_standing_and_never_raise_it(memory, files, name, data, status, certainty):
    files[name] = data
    memory.sync(files)
    assert [(record.source_type, record.status, record.certainty) for record in memory.records()] == [
        ("document", status, certainty)
    ] * 2


@pytest.mark.parametrize("name", ["a.pdf", "index.html", "a.txt"])
def test_its_evidence_is_verified_when_it_is_approved(open_memory, files, name):
    memory, files[name] = open_memory(policy={"profile": "business", "evidence_root": "."}), SAME[name][0]
    memory.acting_as("agent:a").sync(files)
    assert [memory.approve(record.id).evidence.verified for record in memory.records()] == [True, True]


def test_a_client_sends_what_it_has_converted(memory, files, monkeypatch):
    monkeypatch.chdir(files.path.parent)
    files["a.pdf"], files["scan.pdf"] = SAME["a.pdf"][0], pdf([PICTURE])
    with Served(memory) as server, server.open("ann") as client:
        assert "a scan" in client.sync("notes").skipped[0]
        files["a.pdf"] = b"%PDF"
        assert client.sync("notes").retired == 0
    assert {record.evidence.ref for record in memory.records(status="noted")} == {
        "notes/a.pdf#page=1",
        "notes/a.pdf#page=2",
    }


def test_doctor_names_the_heading(files, inforce):
    files["terms.docx"] = docx(paragraph("Refunds", "Heading1"), paragraph("The refund window is 60 days."))
    files["decisions.md"], files["scan.pdf"] = "- Refund window: 30 days", pdf([PICTURE])
    printed = inforce("doctor notes").stdout
    assert "notes/terms.docx#Refunds  The refund window is 60 days." in printed and "scan.pdf: it is a scan" in printed


def test_a_txt_file_that_is_a_table_stays_one(memory, files):
    files["rates.txt"] = "key\tvalue\nfee\t5 USD\n"
    memory.sync(files.path / "rates.txt")
    report = memory.sync(files)
    assert (report.warnings, standing(memory)) == ((), ["fee=5"]) and "a table" in report.skipped[0]


def test_a_repository_gives_its_prose_and_a_short_report(memory, files):
    read = [
        "guide.md",
        "docs/keep.tmp.md",
        ".github/copilot-instructions.md",
        ".claude/rules/a.md",
        "web/.cursor/rules/b.mdc",
    ]
    left = ["a.tmp.md", "out/a.md", "docs/private.md", ".claude/commands/a.md", ".github/ISSUE_TEMPLATE/bug.md"]
    left += ["LICENSE.txt", "site/_build/a.html", "old.doc", *(f"src/m{number}.py" for number in range(50))]
    for name in read + left:
        files[name] = f"These are the words of {name} alone."
    files["requirements.txt"] = "# What we need to run\nhttpx >= 1\nrich==2\n"
    files[".gitignore"], files["docs/.gitignore"] = "*.tmp.md\n/out/\n\\", "!keep.tmp.md\nprivate.md"
    report = memory.sync(files)
    assert sorted(text.split()[-2] for text in standing(memory)) == sorted(read)
    assert len(report.skipped) == 9 and "m0.py and 49 more" in report.skipped[-1]
    assert any("old.doc: the format .doc is not read" in line for line in report.skipped)


def test_the_repositorys_gitignore_holds_below_it_unless_it_names_the_folder_itself(memory, files):
    files[".git/HEAD"], files[".gitignore"] = "", "docs/draft*\nmemory/\n"
    files["docs/draft1.md"], files["docs/a.md"], files["memory/b.md"] = "One is out.", "Two is in.", "Three is in."
    for folder in ("docs", "memory", "."):
        memory.sync(files.path / folder)
    assert standing(memory) == ["Three is in.", "Two is in."]


def test_markdown_needs_none_of_the_libraries(files, tmp_path):
    files["a.md"], files["b.txt"] = "We rent bikes.", "We rent cars."
    script = (
        "import sys, inforce; assert inforce.Memory.open(sys.argv[2], actor='a').sync(sys.argv[1]).added == 2;"
        "assert not {'bs4', 'docutils', 'mammoth', 'pdfplumber'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, files, tmp_path / "other"], check=True)


@pytest.mark.parametrize("digits", [2, 5000])
def test_an_unknown_tag_that_starts_as_a_heading_does_is_plain_text(memory, files, digits):
    files["a.html"] = f"<p><h{'9' * digits}>The kiln is fired on Mondays.</p>"
    memory.sync(files)
    assert [record.text for record in memory.records()] == ["The kiln is fired on Mondays."]
