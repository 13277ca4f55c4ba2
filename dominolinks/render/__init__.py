"""SVG pieces, Typst, and pictures as files."""
