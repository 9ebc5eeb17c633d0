"""Reads the first visible sheet of a workbook, with its values as they are displayed."""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from host_sim.lists import _number_formats, _themes
from host_sim.lists._choices import Job
from host_sim.lists._table import MAX_COLUMNS, MAX_SOURCE_BYTES, TOO_LARGE, Rows, Table

#: The library takes 32 bytes for every cell up to the last that has a value, even an empty one.
_MAX_CELLS = 8_000_000
#: An .xlsx cell that has a value: its column's letters, its row, and its style.
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c(?=[^<>]*\sr=["']([A-Z]+)(\d+))(?:(?=[^<>]*\ss=["'](\d+)))?[^<>]*(?<!/)>\s*<(?!/)"""
)
_XLSX_CELL_WITHOUT_PLACE = re.compile(rb"<(?:\w+:)?c(?![^<>]*\sr=)[\s/>]")
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_ODS_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_ODS_GAPS = (_ODS_TEXT + "s", _ODS_TEXT + "tab", _ODS_TEXT + "line-break")
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ElementTree.ParseError,
    LookupError,
    EOFError,
    OverflowError,
    RuntimeError,
)


def table(path: Path, job: Job) -> Table:
    """Raises ValueError."""
    if path.suffix.lower() == ".ods":
        rows = _ods_rows(path, job)
    elif path.suffix.lower() == ".xls" and not zipfile.is_zipfile(path):
        rows = _xls_rows(path, job)
    else:
        rows = _xlsx_rows(path, job)
    return _themes.table(_without_blanks(rows, path), job)


def _without_blanks(rows: Rows, path: Path) -> Rows:
    try:
        for row in rows:
            while row and not row[-1]:
                row.pop()
            if row:
                yield row
    except _DAMAGE as error:
        raise _invalid(path, error) from None


def _invalid(path: Path, error: Exception) -> ValueError:
    return ValueError(
        f"it is not a valid {path.suffix.lower()} ({error}); save it again, or as .csv"
    )


def _archive(path: Path) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(path)
    if sum(part.file_size for part in archive.infolist()) > MAX_SOURCE_BYTES:
        archive.close()
        raise ValueError(f"unpacked, {TOO_LARGE}")
    return archive


def _name_other_sheets(visible: list[str], job: Job) -> None:
    if len(visible) > 1:
        job.warnings.append(f'took only its first sheet, "{visible[0]}"')


def _xls_rows(path: Path, job: Job) -> Rows:
    import xlrd

    try:
        book = xlrd.open_workbook(
            file_contents=path.read_bytes(),
            formatting_info=True,
            ragged_rows=True,
            logfile=io.StringIO(),
        )
    except Exception as error:  # A damaged file can raise almost anything.
        raise _invalid(path, error) from None
    visible = [sheet for sheet in book.sheets() if not sheet.visibility]
    _name_other_sheets([sheet.name for sheet in visible], job)

    def shown(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype not in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            return cell.value if isinstance(cell.value, str) else ""
        code = book.format_map[book.xf_list[cell.xf_index or 0].format_key].format_str or ""
        value: object = cell.value
        if cell.ctype == xlrd.XL_CELL_DATE:
            value = xlrd.xldate_as_datetime(float(cell.value), book.datemode)
        return _number_formats.shown(value, _number_formats.simplified(code))

    for row in visible[0].get_rows():
        yield [shown(cell) for cell in row]


def _xlsx_rows(path: Path, job: Job) -> Rows:
    try:  # It is a compiled library, which not every computer can install or load.
        from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum
    except ImportError:
        raise ValueError(
            "this computer lacks python-calamine, which reads .xlsx; save it as .csv or .ods"
        ) from None

    _archive(path).close()  # This checks its size before the library unpacks it.
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            sheets = book.sheets_metadata
            visible = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
            formats = _xlsx_formats(path, visible[0])
            sheet = book.get_sheet_by_name(visible[0])
    except CalamineError as error:
        raise _invalid(path, error) from None
    _name_other_sheets(visible, job)
    if not sheet.start:
        return
    for row, values in enumerate(sheet.iter_rows(), 1):
        if values.count("") == len(values):
            continue
        yield [
            value
            if isinstance(value, str)
            else _number_formats.shown(value, formats.get((row, column), ""))
            for column, value in enumerate(values, sheet.start[1] + 1)
        ]


def _xlsx_formats(path: Path, sheet_name: str) -> dict[tuple[int, int], str]:
    """By row and column, each cell's number format, which the library does not give.

    Raises ValueError if the sheet's values lie so far apart that they would fill the memory.
    """
    with _archive(path) as archive:
        sheet = archive.read(_xlsx_sheet_path(archive, sheet_name))
        has_styles = "xl/styles.xml" in archive.namelist()
        codes = _number_formats.by_style(archive.read("xl/styles.xml")) if has_styles else {}
    cells = _XLSX_CELL.findall(sheet)
    columns = {letters: _column_number(letters) for letters in {cell[0] for cell in cells}}
    width, height = max(columns.values(), default=0), max((int(c[1]) for c in cells), default=0)
    if _XLSX_CELL_WITHOUT_PLACE.search(sheet):
        rows = re.split(rb"<(?:\w+:)?row\b", sheet)
        width += max(len(_XLSX_CELL_WITHOUT_PLACE.findall(row)) for row in rows)
        height = max(len(rows), *map(int, re.findall(rb"""\sr=["'][A-Z]*(\d+)""", sheet) or [0]))
    if width * height > _MAX_CELLS:
        raise ValueError(f"it has values as far as row {height}, column {width}; delete those")
    return {
        (int(row), columns[letters]): codes[style]
        for letters, row, style in cells
        if style in codes
    }


def _xlsx_sheet_path(archive: zipfile.ZipFile, name: str) -> str:
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    sheets = {sheet.get("name"): sheet.attrib for sheet in book.iterfind(".//{*}sheet")}
    link_ids = [value for key, value in sheets[name].items() if key.endswith("}id")]
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    return posixpath.normpath(posixpath.join("/xl", targets[link_ids[0]])).lstrip("/")


def _column_number(letters: bytes) -> int:
    number = 0
    for letter in letters:
        number = 26 * number + letter - ord("A") + 1
    return number


def _ods_rows(path: Path, job: Job) -> Rows:
    """An .ods holds each cell's text as displayed, so it is read as plain XML, a row at a time."""
    hidden_styles, visible = set(), list[str]()
    is_first_visible = False
    with _archive(path) as archive, archive.open("content.xml") as content:
        for event, element in ElementTree.iterparse(content, ("start", "end")):
            if event == "start" and element.tag == _ODS_TABLE + "table":
                is_visible = element.get(_ODS_TABLE + "style-name") not in hidden_styles
                is_first_visible = is_visible and not visible
                if is_visible:
                    visible.append(element.get(_ODS_TABLE + "name", ""))
            elif event == "end" and element.tag == _ODS_STYLE + "style":
                if any(part.get(_ODS_TABLE + "display") == "false" for part in element):
                    hidden_styles.add(element.get(_ODS_STYLE + "name"))
            elif event == "end" and element.tag == _ODS_TABLE + "table-row":
                if is_first_visible:
                    yield list(_ods_cells(element))  # A repeat of the row would add no card.
                element.clear()
    _name_other_sheets(visible, job)


def _ods_cells(row: ElementTree.Element) -> Iterator[str]:
    for cell in row[: MAX_COLUMNS + 1]:
        paragraphs = cell.findall(_ODS_TEXT + "p")
        for paragraph in paragraphs:
            for part in paragraph.iter():
                if part.tag in _ODS_GAPS:
                    part.text = " "
        text = " ".join("".join(paragraph.itertext()) for paragraph in paragraphs)
        repeats = int(cell.get(_ODS_TABLE + "number-columns-repeated", 1))
        yield from [text] * min(repeats, MAX_COLUMNS + 1)
