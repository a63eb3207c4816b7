"""Try mode: moving the discs by hand."""
