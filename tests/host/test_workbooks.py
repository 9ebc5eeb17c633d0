"""Workbooks give their first visible sheet, with its values as they are displayed."""

import io
import re
import sys
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt
from odf import opendocument, style, table, text

from host_sim import UserError, lists
from host_sim.party import Party
from tests.host.drive import put
from tests.table import PHRASE


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(rows, hidden_first=False):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    if hidden_first:
        hidden = book.create_sheet("Lookup", 0)
        hidden.append(["Secret"])
        hidden.sheet_state = "hidden"
        book.active = 1
    return book


def xls(rows):
    book = xlwt.Workbook()
    hidden, sheet = book.add_sheet("Lookup"), book.add_sheet("Films")
    hidden.write(0, 0, "Secret")
    hidden.visibility = 1
    for number, (value,) in enumerate(rows):
        sheet.write(number, 0, value)
    return book


def ods(rows):
    book = opendocument.OpenDocumentSpreadsheet()
    hidden = style.Style(name="hidden", family="table")
    hidden.addElement(style.TableProperties(display="false"))
    book.automaticstyles.addElement(hidden)
    for options, values in (({"stylename": "hidden"}, [["Secret"]]), ({}, rows)):
        sheet = table.Table(name=f"Sheet {len(values)}", **options)
        for (value,) in values:
            row, cell = table.TableRow(), table.TableCell()
            cell.addElement(text.P(text=str(value)))
            row.addElement(cell)
            row.addElement(table.TableCell(numbercolumnsrepeated=16_000))
            sheet.addElement(row)
        sheet.addElement(table.TableRow(numberrowsrepeated=1_000_000))
        book.spreadsheet.addElement(sheet)
    return book


@pytest.fixture
def entries(tmp_path):
    def entries(name, content):
        (found,) = lists.read(put(tmp_path, {name: content}) / name, ask=pytest.fail).lists
        return found.entries

    return entries


@pytest.mark.parametrize(
    ("name", "book"), [("a.xlsx", lambda rows: xlsx(rows, True)), ("a.xls", xls), ("a.ODS", ods)]
)
def test_a_hidden_sheet_is_skipped_and_1984_stays_1984(entries, name, book):
    rows = [["Title"], ["Amélie"], [1984], [8.5], ["Up"]]
    assert entries(name, saved(book(rows))) == ["Amélie", "1984", "8.5", "Up"]


def test_numbers_and_dates_are_as_they_are_displayed_wherever_the_table_starts(entries):
    book = openpyxl.Workbook()
    cells = [("Title", "@"), (7, "000"), (0.5, "0%"), (20_000, "#,##0"), (2, '0 "Fast"')]
    cells += [(date(1969, 7, 20), "d mmmm yyyy"), ("Up", "@")]
    for row, (value, number_format) in enumerate(cells, 3):
        book.active.cell(row, 2, value).number_format = number_format
    assert entries("a.xlsx", saved(book)) == [
        "007",
        "50%",
        "20,000",
        "2 Fast",
        "20 July 1969",
        "Up",
    ]


def test_a_formatted_but_empty_cell_far_away_does_no_harm(entries):
    book = xlsx([["Word"], ["cat"], ["dog"]])
    book.active["XFD1000000"].number_format = "0.00"
    assert entries("a.xlsx", saved(book)) == ["cat", "dog"]


def test_a_value_far_away_is_refused_even_if_the_sheet_does_not_give_its_size(entries):
    book, file = xlsx([["Word"], ["cat"]]), io.BytesIO()
    book.active["CQ1000000"] = "oops"
    with zipfile.ZipFile(io.BytesIO(saved(book))) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            new.writestr(name, re.sub(rb"<dimension[^>]*>", b"", old.read(name)))
    with pytest.raises(UserError, match="values as far as row 1000000, column 95; delete those"):
        entries("a.xlsx", file.getvalue())


@pytest.mark.parametrize("name", ["a.xlsx", "a.xls", "a.ods"])
def test_one_that_was_cut_short_is_named(entries, name):
    content = saved({"a.xlsx": xlsx, "a.xls": xls, "a.ods": ods}[name]([["cat"], ["dog"]]))
    with pytest.raises(UserError, match=r"it is not a valid \..*; save it again"):
        entries(name, content[:700])


@pytest.mark.parametrize("game", ["", PHRASE])
@pytest.mark.parametrize("is_given", [True, False], ids=["given", "in the party"])
def test_it_is_read_once_at_a_start(tmp_path, monkeypatch, is_given, game):
    path = put(tmp_path, {"words/a.xlsx": saved(xlsx([["cat"], ["dog"]]))}) / "words/a.xlsx"
    reads, read = [], lists._sheets.table
    monkeypatch.setattr(lists._sheets, "table", lambda *given: reads.append(1) or read(*given))
    party = Party(None, game, words=[path]) if is_given else Party(tmp_path, game)
    party.settings(), party.mistakes(), party.settings(PHRASE)
    assert len(reads) == 1


def test_an_xls_has_its_formats_too_and_its_farthest_cell_is_only_too_wide(entries):
    book = xls([["Title"], ["Up"]])
    sheet = book.get_sheet(1)
    sheet.write(2, 0, 7, xlwt.easyxf(num_format_str="000"))
    sheet.write(3, 0, date(1969, 7, 20), xlwt.easyxf(num_format_str="d mmmm yyyy"))
    assert entries("a.xls", saved(book)) == ["Up", "007", "20 July 1969"]
    sheet.write(65_535, 255, "oops")
    with pytest.raises(UserError, match="over 100 columns"):
        entries("a.xls", saved(book))


def test_a_computer_without_the_xlsx_library_loses_only_that_format(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    put(tmp_path, {"a.xlsx": saved(xlsx([["Jaws"], ["Up"]])), "b.csv": b"Jaws\nUp\n"})
    with pytest.raises(UserError, match="a.xlsx.*lacks python-calamine.*save it as .csv"):
        lists.read(tmp_path / "a.xlsx")
    assert list(lists.read(tmp_path / "b.csv").lists[0].entries) == ["Jaws", "Up"]
