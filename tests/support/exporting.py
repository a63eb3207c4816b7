"""Goes through the Export dialog as a user does."""


def choose_export(ui, kind):
    ui.press("Ctrl+E")
    ui.dialog.what.choose(kind)
    return ui.dialog


def choose_file(ui, path, kind=None):
    dialog = ui.dialog
    if kind:
        dialog.selectNameFilter(kind)
    dialog.reject()
    dialog.fileSelected.emit(str(path))
    ui.settle()
    ui.activate()


def export_as(ui, path):
    ui.answer("Export…")
    choose_file(ui, path)
