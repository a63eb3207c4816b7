"""The suffixes that the dialog for opening a figure offers. A file is read by its content."""

SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".heic", ".heif", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif"),
    *(".pdf", ".svg", ".svgz", ".wkt", ".geojson", ".json", ".txt", ".csv"),
)
