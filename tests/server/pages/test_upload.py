"""Uploading a spreadsheet or a document: its whole effect is shown first, and it is written as one change."""

import io

import openpyxl
import pytest

from inforce.server.pages.common import UPLOAD_BYTES
from support.office_files import docx, paragraph, pdf, shown
from support.pages import MARKUP, PRICING, Page
from support.records import EVIDENCE

ALERT, RECEIPT, NOTES = "[role=alert]", "[role=status]", "main > .note"
PRICES = "key,value,unit,scope.country\nPrice,6000,USD,\nPrice,4000,USD,Spain\nSeats,5,,\n"
GERMAN = "Preisliste 2026\n\nProdukt;Land;Preis;Gültig ab\nSitz;Österreich;1.200;01/02/2026\n".encode("cp1252")
HANDBOOK = "# Travel\n\n## Hotels\n\nHotels cost up to EUR 120.\n\n## Trains\n\nTravel second class.\n\n"
TAXIS = "## Taxis\n\nTaxis are paid after ten.\n"


@pytest.fixture
def memory(server, clock):
    server.memory.decide("Price", 5000, unit="USD", effective="2025-06-01", evidence=EVIDENCE)
    clock.set("2026-01-01T09:00")
    return server.memory


@pytest.fixture
def send(server, memory):
    def upload(name, content, actor="cfo", button="See the effect", **typed):
        data = content.encode() if isinstance(content, str) else content
        return Page.open(server, actor, "/upload").press(button, files={"file": (name, data)}, **typed)

    return upload


def said(memory):
    """The last line of each keyless record that is in force."""
    current = (record for record in memory.records() if record.status in ("approved", "noted") and not record.key)
    return sorted(record.text.splitlines()[-1] for record in current)


@pytest.mark.on_both_stores
def test_a_spreadsheet_is_shown_then_written_in_one_transaction_and_undone(send, memory):
    written = len(memory.log())
    effect = send("C:\\lists\\prices.csv", PRICES)
    assert "5,000 USD" in effect.text("#effect") and "4,000 USD" in effect.text("#effect")
    assert len(memory.log()) == written
    done = effect.press("Save it")
    assert done.text(RECEIPT) == "3 records are approved."
    assert effect.press("Save it").text(RECEIPT) == "3 records are approved."  # A second click.
    assert len(memory.log()) == written + 1
    assert memory.get("price").record.evidence.ref == "prices.csv:2"
    assert "would change nothing" in send("prices.csv", PRICES).text(ALERT)
    assert "not proposed again: 2 rows" in send("other.csv", PRICES.replace("4000", "4100")).text(NOTES)
    done.press("Undo").press("Undo it")
    assert [memory.get("price", scope={"country": "Spain"}).value, memory.get("seats").value] == [5000, None]


def test_a_past_row_is_a_warning_only_if_no_row_of_the_file_follows_it(send):
    effect = send("rates.csv", "key,value,effective\nToll,3,2020-01-01\nToll,4,2022-01-01\n")
    assert "starts in the past" in effect.text(NOTES) and "now or later" not in effect.text(NOTES)
    assert "now or later" in send("old.csv", "key,value,effective\nPrice,3,2020-01-01\n").text(NOTES)


def test_for_someone_who_may_not_approve_all_of_it_the_file_becomes_one_waiting_change(send, server, memory):
    rows = "key,value,status,author\nPrice,1,approved,cfo\nSeats,5,approved,cfo\n"
    send("prices.csv", rows.replace("Price,1", "Price,2"), "clerk").press("Save it")
    again = send("prices.csv", rows, "clerk")
    assert "withdrawn: 1 row" in again.text(NOTES)
    assert again.press("Save it").text("h1") == "prices.csv"
    assert [record.author for record in memory.records(status="pending")] == ["clerk", "clerk"]
    assert "by clerk, waits in the inbox" in send("prices.csv", PRICES).text(ALERT)
    Page.open(server, "cfo", "/change?name=prices.csv").press("Approve all")
    assert [memory.get("price").value, memory.get("seats").value] == ["1", "5"]


def test_under_a_quorum_each_upload_of_the_same_file_is_a_vote(send, memory):
    rows = "key,value\nRefund days,30\nSeats,5\n"
    assert "Your vote is counted on 2 proposals" in send("terms.csv", rows).press("Save it").text(RECEIPT)
    assert "waits in the inbox already" in send("terms.csv", rows).text(ALERT)
    assert memory.get("seats").value is None
    send("terms.csv", rows, "ceo").press("Save it")
    assert memory.get("refund days").record.approvers == ("cfo", "ceo")


def test_a_value_that_returns_after_a_new_one_is_not_taken_for_unchanged(send, memory):
    rows = "key,value,unit,effective\nPrice,4000,USD,2026-02-01\nPrice,5000,USD,2026-03-01\n"
    send("sale.csv", rows).press("Save it")
    assert [memory.get("price", as_of=day).value for day in ("2026-02-15", "2026-03-15")] == [4000, 5000]


def test_a_row_that_is_marked_as_a_proposal_keeps_the_change_waiting(send, memory):
    effect = send("prices.csv", "key,value,status\nSeats,5,\nRooms,2,pending\nDesks,9,rejected\n")
    assert "because of prices.csv:3" in effect.text(NOTES) and "left out: 1 row" in effect.text(NOTES)
    effect.press("Save it")
    assert sorted(record.key for record in memory.records(status="pending")) == ["Rooms", "Seats"]


def test_what_a_table_leaves_open_is_asked_in_plain_words(send, memory):
    form = send("Preise.csv", GERMAN)
    assert form.text(ALERT) == "Preise.csv does not say which column holds the values. Choose that below."
    form = form.press(
        "See the effect", role_0="key", role_1="scope.land", role_2="value", role_3="effective", unit="EUR"
    )
    assert "choose the decimal mark below" in form.text(ALERT)
    form = form.press("See the effect", decimal_mark=",")
    assert "choose the order of day and month below" in form.text(ALERT)
    effect = form.press("See the effect", date_order="dmy", encoding="cp1252")
    effect.press("Go back").press("See the effect").press("Save it")
    assert memory.get("Sitz", scope={"land": "Österreich"}, as_of="2026-02-01").value == 1200


def test_a_sheet_and_a_subject_for_all_rows_can_be_chosen(send, memory):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for sheet, value in ((book.active, 1), (book.create_sheet("New"), 2)):
        sheet.append(["Seats", "Value", "Remark"])
        sheet.append(["10-49", value, MARKUP])
    book.save(saved)
    form = send("tiers.xlsx", saved.getvalue())
    assert "several sheets: “Sheet”, “New”; choose one below" in form.text(ALERT)
    form = form.press("See the effect", sheet="New")
    effect = form.press("See the effect", key="Discount", role_0="scope.seats", cells_0="ranges")
    assert "not used: “Remark”" in effect.text(NOTES)
    effect.press("Save it")
    assert memory.get("discount", scope={"seats": 20}).value == 2


@pytest.mark.parametrize("way", ["at once", "by approval"])
def test_a_new_version_of_a_document_replaces_and_ends_sections(send, server, memory, way):
    def publish(text):
        if way == "at once":
            return send("travel.md", text).press("Save it")
        send("travel.md", text, button="Only propose it").press("Propose it")
        return Page.open(server, "cfo", "/change?name=travel.md").press("Approve all")

    publish(HANDBOOK + TAXIS)
    publish(HANDBOOK.replace("120", "140") + TAXIS.replace("Taxis\n", "Cabs\n"))
    assert said(memory) == ["Hotels cost up to EUR 140.", "Taxis are paid after ten.", "Travel second class."]
    done = publish(HANDBOOK.replace("120", "140"))
    assert said(memory) == ["Hotels cost up to EUR 140.", "Travel second class."]
    done.press("Undo").press("Undo it")
    assert len(said(memory)) == 3


def test_a_section_that_was_changed_by_hand_is_still_replaced_by_the_next_version(send, memory):
    send("taxis.md", TAXIS).press("Save it")
    (section,) = (record for record in memory.records() if not record.key)
    memory.revise(section.id, text="Taxis are never paid.")
    send("taxis.md", TAXIS.replace("ten", "nine")).press("Save it")
    assert said(memory) == ["Taxis are paid after nine."]


def test_someone_who_is_not_shown_everything_cannot_upload(server, memory):
    memory.policy.apply(PRICING | {"readers": {"clerk": {"keys": ["seats"]}}})
    page = Page.open(server, "clerk", "/upload")
    assert (page.status, page.offers()) == (403, [])


def test_an_upload_and_a_synced_file_of_the_same_name_leave_each_other_alone(send, memory, tmp_path):
    (folder := tmp_path / "notes").mkdir()
    (folder / "travel.md").write_text(HANDBOOK)
    memory.sync(folder)
    effect = send("travel.md", "# Travel\n\n" + TAXIS)
    assert "also follows a file of this name" in effect.text(NOTES)
    effect.press("Save it")
    assert memory.sync(folder).position is None
    assert len(said(memory)) == 3


def test_word_pdf_html_and_text_are_read(send, memory):
    sentences = ["Bikes go in the shed.", "Cars park in the yard.", "Guests ring the bell.", "Vans use the gate."]
    files = {
        "bikes.docx": docx(paragraph(sentences[0])),
        "cars.pdf": pdf([shown(sentences[1], 100)]),
        "guests.html": f"<p>{sentences[2]}</p>",
        "vans.txt": sentences[3],
    }
    for name, content in files.items():
        send(name, content).press("Save it")
    assert said(memory) == sentences


def test_a_table_with_a_column_for_each_country_is_read(send, memory):
    memory.decide("Fee", 3, unit="EUR", scope={"country": "Spain"}, evidence=EVIDENCE)
    form = send("fees.csv", "Service,Spain,Italy\nFee,3 EUR,4 EUR\n")
    effect = form.press("See the effect", role_0="key", wide="country")
    assert "not proposed again: 1 row" in effect.text(NOTES)
    effect.press("Save it")
    assert memory.get("fee", scope={"country": "Italy"}).value == 4


def test_a_file_of_the_same_name_on_the_server_is_no_evidence_for_an_upload(send, server, memory, tmp_path):
    (tmp_path / "prices.csv").write_text("key,value\nPrice,1\n")
    memory.policy.apply(PRICING | {"evidence_root": str(tmp_path)})
    send(str(tmp_path / "prices.csv"), PRICES, "clerk").press("Save it")
    Page.open(server, "cfo", "/change?name=prices.csv").press("Approve all")
    assert (memory.get("price").value, memory.get("price").record.evidence.verified) == (6000, False)


def test_a_file_that_cannot_be_taken_is_refused_in_plain_words(send, memory):
    written = len(memory.log())
    for name, content, words in [
        ("big.csv", b"x" * (UPLOAD_BYTES + 1), "may have up to 8 MB"),
        ("long.csv", "key,value\n" + "a,1\n" * 5001, "more than 5,000 rows"),
        ("twice.csv", "key,value\nSeats,1\nSeats,2\n", "twice.csv:3: It gives “Seats” another value than twice.csv:2"),
        ("long.md", "# A\n\nB.\n\n" * 5001, "too long to check at once"),
        ("link.csv", "key,value,supersedes\nSeats,1,none\n", "link.csv:2: No record has"),
        ("memories.json", "[]", "not a kind of file that can be read here"),
        ("empty.md", "", "holds nothing to record"),
        ("broken.docx", "text", "broken.docx cannot be read"),
    ]:
        assert words in send(name, content).text(ALERT)
    assert len(memory.log()) == written


def test_in_a_browser_the_file_is_kept_while_its_columns_are_chosen(visit, memory):
    page = visit("cfo", "/upload")
    file = {"name": "fees.csv", "mimeType": "text/csv", "buffer": b"Service;Fee\nParcel;7,50 EUR\n"}
    page.get_by_label("File").set_input_files(file)
    page.get_by_role("button", name="See the effect").click()
    page.get_by_label("Service").select_option(label="The subject")
    page.locator("[name=role_1]").select_option(label="The value")
    page.get_by_role("button", name="See the effect").click()
    page.get_by_role("button", name="Save it").click()
    assert page.get_by_role("status").inner_text().strip() == "It is approved."
    assert memory.get("parcel").value == 7.5
