"""Every route and page."""
