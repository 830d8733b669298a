"""One module per type: find in text, parse, compare, format."""
