import shutil
import subprocess
from contextlib import closing

import pytest
from prometheus_client.parser import text_string_to_metric_families

from haarrier.core.traffic_messages import Crossing
from haarrier.sim.station import wait_until
from haarrier.traffic.fleet.backlog import Backlog
from haarrier.traffic.fleet.publisher import FleetError, Publisher
from haarrier.traffic.fleet.settings import FleetSettings
from haarrier.traffic.store.database import StoreError, set_aside
from haarrier.traffic.store.wall_clock import Reading
from haarrier.workers.metrics import prometheus_text
from tests.traffic.fleet.mosquitto import LINE, PROGRAM, Broker, Office, Site

needs_broker = pytest.mark.skipif(not PROGRAM, reason="mosquitto is not installed")


@pytest.fixture(autouse=True)
def _quick_to_retry(monkeypatch):
    monkeypatch.setattr("haarrier.traffic.fleet.publisher.RETRY_S", (0.05, 0.1))


def publishing(site, broker, scheme="mqtt", **more):
    settings = FleetSettings(f"{scheme}://127.0.0.1:{broker.port}", "bridge", **more)
    return closing(Publisher(settings, Backlog(site.folder, "bridge")))


def until(publisher, done):
    return wait_until(lambda: publisher.step() is None or done(), 60)


def unsent(site):
    with closing(Backlog(site.folder, "bridge")) as backlog:
        return len(backlog.take(10_000))


def test_a_count_is_due_until_confirmed_even_if_stored_late_and_again_if_its_time_moves(tmp_path):
    site = Site(tmp_path)
    site.count(5)
    with closing(Backlog(tmp_path, "bridge")) as backlog:
        first = backlog.take(3)
        assert backlog.take(3) == first
        backlog.confirm(backlog.take(9))
        assert backlog.take(9) == []
        site.store.commit(
            [(LINE, Crossing(1.5, "=1+1", "toward"))], Reading("boot", 5, site.epoch_s + 5)
        )
        assert [count.message["direction"] for count in backlog.take(9)] == ["toward"]
        site.epoch_s += 3600
        site.count(0, synchronised=True)
        again = backlog.take(9)
    assert len(again) == 6
    assert again[0].message["id"] == first[0].message["id"]
    assert again[0].message["time"] > first[0].message["time"]


def test_each_count_has_its_class_and_only_vehicles_go_to_the_topic_of_counts(tmp_path):
    site = Site(tmp_path)
    labels = "unknown", "heavy", "pedestrian"
    events = [(LINE, Crossing(n, "=1+1", "away", label=label)) for n, label in enumerate(labels)]
    site.store.commit(events, Reading("boot", 0, site.epoch_s))
    with closing(Backlog(tmp_path, "bridge")) as backlog:
        sent = [(count.topic, count.message["class"]) for count in backlog.take(9)]
    assert sent == [("counts", "unknown"), ("counts", "heavy"), ("others", "pedestrian")]


def test_a_video_stored_beside_the_daemon_does_not_hide_its_later_counts(tmp_path):
    site = Site(tmp_path)
    site.count(1)
    site.store.commit([(LINE, Crossing(1.0, "=1+1", "away"))], Reading("video at 9.0", 0, 9, True))
    with closing(Backlog(tmp_path, "bridge")) as backlog:
        backlog.confirm(backlog.take(9))
        assert backlog.take(9) == []
        site.count(3)
        assert len(backlog.take(9)) == 3


def test_it_does_not_go_on_reading_a_file_that_was_set_aside(tmp_path):
    Site(tmp_path)
    with closing(Backlog(tmp_path, "bridge")) as backlog:
        set_aside(tmp_path / "counts.sqlite")
        Site(tmp_path).count(1)
        with pytest.raises(StoreError, match="new file"):
            backlog.take(9)


@needs_broker
def test_no_count_is_lost_through_an_outage_or_a_restart(tmp_path):
    site, broker = Site(tmp_path / "site"), Broker(tmp_path, "allow_anonymous true")
    with broker:
        office = Office(broker)
        with publishing(site, broker) as publisher:
            site.count(250)
            assert until(publisher, lambda: len(office.counts) == 250)
            assert publisher.tell_health({"state": "counting"})
            assert wait_until(lambda: office.health, 20)
    site.count(20)
    with publishing(site, broker) as publisher:
        assert until(publisher, lambda: "refused" in publisher.trouble)
        with broker:
            assert until(publisher, lambda: len(office.counts) == 270 and not unsent(site))
    office.close()
    assert {count["line"] for count in office.counts.values()} == {"=1+1"}


@needs_broker
@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
@pytest.mark.parametrize(
    ("change", "trouble"),
    [
        ({}, ""),
        ({"ca_file": ""}, "certificate verify failed"),
        ({"username": "other"}, "Not authorized"),
        ({"topic": "forbidden"}, "counts refused: Not authorized"),
    ],
)
def test_counts_go_only_to_a_verified_broker_that_takes_them(tmp_path, change, trouble):
    def run(command):
        subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)

    run(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=broker "
        "-addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out ca.pem"
    )
    run("mosquitto_passwd -c -b passwords counter secret")
    (tmp_path / "password").write_bytes(b"\xef\xbb\xbfsecret\r\n\r\n")
    (tmp_path / "acl").write_text("user counter\ntopic write haarrier/#\n")
    files = {
        "certfile": "ca.pem",
        "keyfile": "key.pem",
        "password_file": "passwords",
        "acl_file": "acl",
    }
    own = {"ca_file": str(tmp_path / "ca.pem"), "password_file": str(tmp_path / "password")}
    (site := Site(tmp_path / "site")).count(3)
    with (
        Broker(tmp_path, *(f"{key} {tmp_path / name}" for key, name in files.items())) as broker,
        publishing(site, broker, "mqtts", **own | {"username": "counter"} | change) as publisher,
    ):
        assert until(
            publisher, lambda: trouble in publisher.trouble if trouble else not unsent(site)
        )
    assert unsent(site) == (3 if trouble else 0)


@needs_broker
def test_a_broker_that_refuses_pedestrians_still_gets_every_vehicle(tmp_path):
    (acl := tmp_path / "acl").write_text("topic haarrier/+/counts\ntopic haarrier/+/health\n")
    site = Site(tmp_path / "site")
    walkers = [(LINE, Crossing(-n, "=1+1", "away", label="pedestrian")) for n in range(1, 251)]
    site.store.commit(walkers, Reading("boot", 0, site.epoch_s))
    site.count(300)
    # With no limit on its queue, Mosquitto 2.0.11 hangs up after each refusal.
    broker = Broker(tmp_path, "allow_anonymous true", f"acl_file {acl}", "max_queued_messages 1000")
    with publishing(site, broker) as publisher:
        with broker:
            assert until(publisher, lambda: unsent(site) == 250)
            assert publisher.trouble == "others refused: Not authorized"
        acl.write_text("topic haarrier/#\n")
        with broker:
            assert until(publisher, lambda: not unsent(site) and not publisher.trouble)


def test_wrong_settings_are_named(tmp_path):
    assert FleetSettings("broker.example", "a").address() == ("broker.example", 8883, True)
    for broker, site in (("http://host", "a"), ("mqtt://me:pw@host", "a"), ("host", "a/#")):
        with pytest.raises(ValueError, match="broker"):
            FleetSettings(broker, site)
    with pytest.raises(ValueError, match="needs a username"):
        FleetSettings("127.0.0.1", "a", password_file="secret.txt")


@pytest.mark.parametrize(
    ("setting", "content", "why"),
    [
        ("password_file", None, "No such file"),
        ("password_file", b"", "0 lines"),
        ("password_file", b"counter\nsecret\n", "2 lines"),
        ("password_file", "secret".encode("utf-16"), "Save it again as UTF-8"),
        ("password_file", b"x" * 70_000, "longer than the limit"),
        ("ca_file", None, "missing"),
        ("ca_file", b"\x30\x82", "ca_file.*PEM"),
        ("certificate_file", b"text", "certificate_file.*PEM"),
    ],
    ids=range(8),
)
def test_a_wrong_file_for_the_broker_is_named(tmp_path, setting, content, why):
    if content is not None:
        (tmp_path / "file").write_bytes(content)
    settings = FleetSettings("127.0.0.1", "a", username="u", **{setting: str(tmp_path / "file")})
    with pytest.raises(FleetError, match=why):
        Publisher(settings, None)


def test_metrics_keep_a_lines_name_as_text_and_leave_out_what_is_unknown():
    name = 'a"}\n<script>'
    now = dict.fromkeys(("temperature_c", "battery_percent")) | {
        "state": "counting",
        "workers": {"detect": True},
        "totals": {name: {"away": 3}},
        "classes": {name: {"car": {"away": 3}, "bicycle": {"toward": 2}}},
        "watching": False,
        "saving": True,
        "memory_bytes": 1,
        "disk_bytes": 0,
    }
    families = text_string_to_metric_families(prometheus_text(now).decode())
    samples = {sample.name: sample for family in families for sample in family.samples}
    assert samples["haarrier_vehicles_total"][1:3] == ({"line": name, "direction": "away"}, 3)
    labels = {"line": name, "direction": "toward", "class": "bicycle"}
    assert samples["haarrier_road_users_total"][1:3] == (labels, 2)
    assert samples["haarrier_watching"].value == samples["haarrier_disk_free_bytes"].value == 0
    assert "haarrier_temperature_celsius" not in samples
