"""Routes, the event stream, pages and static files."""
