"""Rewrites the table in docs/settings.md from the settings' declarations."""

from pathlib import Path

from haarrier.runtime.reference import as_markdown

HEADING = "## Reference\n"

page = Path(__file__).parents[1] / "docs" / "settings.md"
page.write_text(f"{page.read_text().partition(HEADING)[0]}{HEADING}\n{as_markdown()}\n")
