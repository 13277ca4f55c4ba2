"""Books and worksheets: from a plan to a PDF."""
