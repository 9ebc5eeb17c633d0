"""Writes a spreadsheet's number, date or time as the cell's format displays it."""

import re
from datetime import date, datetime, time, timedelta
from xml.etree import ElementTree

#: Excel's built-in formats, less those that depend on the computer's language.
_BUILT_IN = {
    "1": "0", "2": "0.00", "3": "#,##0", "4": "#,##0.00", "9": "0%", "10": "0.00%",
    "15": "d-mmm-yy", "16": "d-mmm", "17": "mmm-yy", "20": "h:mm", "21": "h:mm:ss", "45": "mm:ss",
}  # fmt: skip
_DIGITS = re.compile(r"([#,]*)([0,]*)(?:\.(0*)#*)?(?<=[#0])")
_DATE_PART = re.compile(r'(?i)"[^"]*"|\\.|y+|m+|d+|h+|s+|am/pm')
_DATE_CODES = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}


def by_style(styles: bytes) -> dict[bytes, str]:
    """From an .xlsx's styles.xml: by a style's number, its format, if it has one."""
    root = ElementTree.fromstring(styles)
    own = {
        found.get("numFmtId"): found.get("formatCode", "")
        for found in root.iterfind(".//{*}numFmt")
    }
    codes = {}
    for number, style in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
        key = style.get("numFmtId", "")
        if code := simplified(own.get(key) or _BUILT_IN.get(key, "")):
            codes[b"%d" % number] = code
    return codes


def simplified(code: str) -> str:
    """The part of a format that shows a positive number, without colours and padding; or ""."""
    code = code.partition(";")[0][:100]
    code = re.sub(r"\[\$([^\]-]*)[^\]]*\]", r"\1", code)  # [$€-407] is a currency sign.
    code = re.sub(r"\[[^\]]*\]|[_*].", "", code)
    return "" if code.lower() == "general" else code


def shown(value: object, code: str) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, code)
    if isinstance(value, timedelta) or not (code and isinstance(value, date | time)):
        return str(value)
    if isinstance(value, time):
        value = datetime.combine(date.min, value)
    elif not isinstance(value, datetime):
        value = datetime.combine(value, time())
    return _DATE_PART.sub(lambda part: _date_part(part, value), code)


def _number(value: float, code: str) -> str:
    digits = _DIGITS.search(code)
    if not digits or not digits[0] or re.search(r"[Ee][+-]|\?/", code):
        return f"{value:.15g}"  # A spreadsheet holds 1984 as 1984.0.
    if "%" in code:
        value *= 100
    separator = "," if "," in digits[0] else ""
    whole, point, fraction = f"{value:{separator}.{len(digits[3] or '')}f}".partition(".")
    number = whole.zfill(digits[2].count("0")) + point + fraction
    return re.sub(r'["\\]', "", code[: digits.start()] + number + code[digits.end() :])


def _date_part(part: re.Match[str], moment: datetime) -> str:
    letters, code = part[0].lower(), part.string.lower()
    if letters[0] in '"\\':
        return part[0].strip('"\\')
    if letters in _DATE_CODES or letters == "am/pm":
        return moment.strftime(_DATE_CODES.get(letters, "%p"))
    hour = (moment.hour - 1) % 12 + 1 if "am/pm" in code else moment.hour
    # "m" is the month, unless it is next to a colon.
    is_minute = ":" in code[max(0, part.start() - 1) : part.end() + 1]
    values = {"y": moment.year, "d": moment.day, "h": hour, "s": moment.second}
    return str(values.get(letters[0], moment.minute if is_minute else moment.month)).zfill(
        len(letters)
    )
