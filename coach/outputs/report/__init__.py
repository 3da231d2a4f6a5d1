"""The HTML reports: self-contained pages with inline SVG charts and no scripts."""
