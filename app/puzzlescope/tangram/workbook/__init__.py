"""The dialog in which a workbook is put together."""
