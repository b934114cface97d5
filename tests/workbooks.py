import io

import openpyxl


def workbook(**sheets):
    """The bytes of an XLSX. A sheet is a list of rows, or a mapping such as {"A1": 7}."""
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, cells in sheets.items():
        sheet = book.create_sheet(name)
        if isinstance(cells, dict):
            for place, value in cells.items():
                sheet[place] = value
        else:
            for row in cells:
                sheet.append(row)
    book.save(out)
    return out.getvalue()
