"""Every check, in order."""

from collections.abc import Iterator
from pathlib import Path

from haarrier.runtime.directory import SERVICE_STATE, Directories
from haarrier.runtime.doctor import autopilot, computer, sight
from haarrier.runtime.doctor.finding import Finding, judged
from haarrier.runtime.health import report
from haarrier.runtime.settings import Settings
from haarrier.runtime.viewing import running_settings


def examine(settings: Settings, state_dir: Path) -> Iterator[Finding]:
    running = running_settings(state_dir)
    yield from computer.check(settings, state_dir)
    yield from _daemon(settings, running, state_dir)
    yield from sight.check(settings, state_dir)
    shares_link = running is not None and running.link.url == settings.link.url
    yield from autopilot.check(settings, state_dir, through_daemon=shares_link)


def _daemon(settings: Settings, running: Settings | None, state_dir: Path) -> Iterator[Finding]:
    is_service = state_dir == SERVICE_STATE
    log = "`journalctl -b -u 'haarrier*'`" if is_service else "its log"
    if running is None:
        if is_service:
            remedy = f"Run `sudo systemctl start haarrier`, and see {log}."
            yield Finding("daemon", "warn", "installed, but not running", remedy)
        return
    workers = report(Directories.of(state_dir))["workers"]
    down = [f"{name} is down ({row['note']})" for name, row in workers.items() if not row["live"]]
    yield judged("daemon", "; ".join(down) or "every worker is live", f"See {log}.", fail=down)
    if is_service and running != settings:
        remedy = "If the file has changed, run `sudo systemctl restart haarrier` on the ground."
        yield Finding("daemon", "warn", "it runs with other settings than these", remedy)
