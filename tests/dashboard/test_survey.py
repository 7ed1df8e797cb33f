"""`haarrier survey`: from video files to a reviewed report, with no daemon."""

import json
import signal
import subprocess
import threading

import cv2
import numpy as np
import pytest

from haarrier.dashboard import surveying
from haarrier.dashboard.footage import Footage
from haarrier.dashboard.listener import DashboardError
from haarrier.dashboard.surveying import Surveying
from haarrier.media import VideoWriter
from haarrier.sim.station import wait_until
from haarrier.traffic.batch.recording import Recording
from haarrier.traffic.batch.task_runner import CountCancelledError
from haarrier.traffic.settings import TrafficSettings
from tests.dashboard.support import ask, drag, serving
from tests.harness import HAARRIER

expect = pytest.importorskip("playwright.sync_api").expect

SETTINGS = TrafficSettings(cascade="", detector="cascades")
DETAILS = {"start": "2026-05-04T07:00", "time_zone": "Europe/London"}


def layout(name, y=120, **more):
    return {"lines": [{"name": name, "ends": [60, y, 260, y]} | more]}


def settled(url):
    assert wait_until(lambda: ask(url, "/status").json()["state"] != "counting", 120)
    return ask(url, "/status").json()


def test_a_survey_is_drawn_counted_reviewed_and_downloaded(tmp_path, road, desktop):
    page, config = desktop, tmp_path / "site.toml"
    config.write_text('[traffic]\ncascade = ""\ndetector = "cascades"\n')
    command = [*HAARRIER, "survey", road, "--config", config, "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=tmp_path) as tool:
        try:
            page.goto(tool.stdout.readline().strip())
            expect(page.locator("#add-line")).to_be_enabled()
            with page.expect_response("**/footage.jpg?time_s=2.*") as last:
                page.press("#shown-moment", "End")
            assert last.value.ok
            drag(page, "#video", (0.2, 0.5), (0.8, 0.5))
            page.fill("[name=site_name]", "<b>Mill Lane</b>")
            page.fill("[name=start]", "2026-05-04T07:00")
            page.fill("[name=time_zone]", "Asia/Tokyo")
            page.click("[name=count]")
            expect(page.locator("#reason")).to_contain_text("1 vehicle.", timeout=120_000)

            page.click("#tab-review")
            expect(page.locator("#crossing-details")).to_contain_text("2026-05-04 07:00:01")
            expect(page.locator("#crossing .lock rect")).to_be_visible()
            page.get_by_role("button", name="Heavy").click()
            page.get_by_role("button", name="−1 s").click()  # noqa: RUF001
            expect(page.locator("#clock")).to_contain_text("07:00:00")
            page.get_by_role("button", name="+0.2 s").click()
            page.select_option("[name=direction]", "toward")
            page.click("#add-crossing")
            expect(page.locator("#crossing-facts")).to_contain_text("2 of 2 reviewed")
            page.click("#tab-live")
            expect(page.locator("#counts tr")).to_have_text(["line111"])
            with page.expect_download() as download:
                page.click("#report-html")
            assert "&lt;b&gt;Mill Lane" in download.value.path().read_text()
        finally:
            tool.send_signal(signal.SIGINT)
    assert tool.returncode == 0 and (tmp_path / "road.survey/counts.sqlite").exists()


def test_a_survey_carries_on_says_when_it_is_outdated_and_loses_no_corrections(tmp_path, road):
    with serving(Surveying([road], tmp_path, SETTINGS, 1).routes()) as url:
        assert "Give the start" in ask(url, "/count", {}).text
        assert "No time zone" in ask(url, "/count", DETAILS | {"time_zone": "Mars"}).text
        ask(url, "/count", DETAILS)
        assert "No counting line" in settled(url)["reason"]
        ask(url, "/layout", layout("a"))
        ask(url, "/count", DETAILS)
        assert settled(url)["state"] == "counted"
        crossing = ask(url, "/crossings").json()["items"][0]["id"]
        ask(url, "/crossings", {"action": "delete", "id": crossing})
        ask(url, "/layout", layout("b", was="a"))

    with serving(Surveying([road], tmp_path, SETTINGS, 1).routes()) as url:
        assert ask(url, "/status").json()["state"] == "counted"
        (item,) = ask(url, "/crossings").json()["items"]
        assert (item["line"], item["deleted"]) == ("b", True)
        ask(url, "/count", DETAILS | {"start": "2026-05-04T08:00"})
        assert "1 of 1 corrections still apply." in settled(url)["notes"]
        (item,) = ask(url, "/crossings").json()["items"]
        assert item["deleted"] and item["time"].startswith("2026-05-04T08:00")
        ask(url, "/layout", layout("b", 90))
        assert ask(url, "/status").json()["state"] == "outdated"
        ask(url, "/count", DETAILS)
        assert "counts-former-2.sqlite" in settled(url)["notes"][-1]
        assert wait_until(lambda: ask(url, "/status").json()["counts"] == [[1, 0]], 60)

    (other := tmp_path / "other.mp4").write_bytes(road.read_bytes())
    with pytest.raises(DashboardError, match=r"another video, road\.mp4"):
        Surveying([other], tmp_path, SETTINGS)
    (tmp_path / "survey.json").write_text(json.dumps({"counted": 1}))
    with pytest.raises(DashboardError, match=r"survey\.json is damaged"):
        Surveying([road], tmp_path, SETTINGS)


def test_a_count_shows_its_progress_and_can_be_cancelled(tmp_path, road, monkeypatch):
    def count(*_, progress, cancelled, **__):
        progress(1.5, 2)
        begun.set()
        assert wait_until(cancelled, 60)
        raise CountCancelledError

    begun = threading.Event()
    monkeypatch.setattr(surveying, "count", count)
    with serving(Surveying([road], tmp_path, SETTINGS).routes()) as url:
        ask(url, "/count", DETAILS)
        assert begun.wait(60) and ask(url, "/status").json()["done_s"] == 1.5
        assert "counting already" in ask(url, "/count", DETAILS).text
        ask(url, "/count/cancel", {})
        assert settled(url)["state"] == "cancelled"


def test_a_view_that_has_shifted_is_shown_where_the_lines_lie(tmp_path):
    ground = cv2.resize(
        np.random.default_rng(0).integers(0, 256, (40, 60, 3), np.uint8), (480, 320)
    )
    with VideoWriter(tmp_path / "a.mp4", 5) as video:
        for shift in 0, 0, 0, 0, 30, 30, 30:
            video.write(ground[20:260, 40 + shift : 360 + shift])
    footage = Footage(Recording.of(tmp_path / "a.mp4"), None)
    assert cv2.absdiff(footage.picture(1.0), footage.picture(0))[:, 40:].mean() < 6
