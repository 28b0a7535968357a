"""What calamine does not tell of an old xls file: its password, percent formats and hidden rows."""

import io

import xlrd
from xlrd.compdoc import CompDoc

from reportgen.data.readers.sheet import Looks, is_percent_format
from reportgen.errors import InputError, refuse


class Xls:
    def __init__(self, content: bytes) -> None:
        log = io.StringIO()
        # An xlsx file with a password is wrapped in the container of an xls file.
        if any(entry.name == "EncryptedPackage" for entry in CompDoc(content, log).dirlist):
            raise _protected()
        try:
            self._book = xlrd.open_workbook(
                file_contents=content,
                logfile=log,
                formatting_info=True,
                on_demand=True,
                encoding_override="latin-1",  # no text is taken from here
                ignore_workbook_corruption=True,  # a harmless flaw in the files that PHP exports
            )
        except xlrd.XLRDError as error:
            raise (_protected() if "encrypted" in str(error) else error) from None
        formats = {
            key for key, form in self._book.format_map.items() if is_percent_format(form.format_str or "")
        }
        self._percent_styles = {
            at for at, style in enumerate(self._book.xf_list) if style.format_key in formats
        }

    def inspect(self, position: int) -> Looks:
        sheet = self._book.sheet_by_index(position)
        return Looks(
            percent=[
                (row, column)
                for row in range(sheet.nrows if self._percent_styles else 0)
                for column in range(sheet.ncols)
                if sheet.cell_xf_index(row, column) in self._percent_styles
            ],
            hidden_rows={row for row, info in sheet.rowinfo_map.items() if info.hidden},
            hidden_columns={column for column, info in sheet.colinfo_map.items() if info.hidden},
        )


def _protected() -> InputError:
    return refuse(
        "工作簿受密码保护（已加密），无法读取", "用 Excel 或 WPS 打开，另存一份不带密码、不受保护的文件。"
    )
