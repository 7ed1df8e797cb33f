"""`haarrier mark`."""

from pathlib import Path

import click

from haarrier.cli.params import Checked, check_address, class_option
from haarrier.cli.paths import FOLDER_IN, OutputPath

address_option = click.option(
    "--dashboard",
    "address",
    type=Checked(check_address),
    metavar="HOST:PORT",
    default="127.0.0.1:0",
    help="Where to serve the page. Other devices need the token in the printed address.  "
    "[default: a free port on this computer]",
)


@click.command()
@click.argument("pictures", type=FOLDER_IN)
@click.option(
    "--out",
    type=OutputPath(),
    help="A description file or a CSV, which is carried on if it exists.  "
    "[default: PICTURES/marks.txt]",
)
@address_option
@class_option
def command(pictures: Path, out: Path | None, address: str, classes: tuple[str, ...]) -> None:
    """Mark boxes on a folder's pictures in a browser, for `train --positives`.

    Each change is saved at once. End it with Ctrl-C.
    """
    from aiohttp import web

    from haarrier.dashboard.marking import Marking
    from haarrier.dashboard.marks import Marks
    from haarrier.dashboard.server import as_json
    from haarrier.dashboard.standalone import serve_until_interrupted

    async def status(_: web.Request) -> web.Response:
        return as_json({"mode": "mark"})

    marks = Marks(pictures, out, classes)
    boxes = marks.boxes()
    for note in marks.notes:
        click.echo(note, err=True)
    if not boxes:
        raise click.UsageError(
            f"{pictures} holds no pictures. For a video, see `haarrier samples frames`."
        )

    def announce(url: str) -> None:
        click.echo(f"{len(boxes)} pictures. The marks go in {marks.file}. Open", err=True)
        click.echo(url)

    serve_until_interrupted(
        address, [web.get("/status", status), *Marking(marks).routes()], announce
    )
