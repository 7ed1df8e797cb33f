import os
import socket

import pytest
from hypothesis import given
from hypothesis import strategies as st

from haarrier.mavlink import protocol
from haarrier.mavlink.codec import Codec, SigningKeyError, read_key, unpack
from haarrier.mavlink.port import Port, PortError
from haarrier.sim.loop import free_udp_address
from haarrier.sim.station import wait_until


def hears(port, wanted):
    heard = bytearray()
    return wait_until(lambda: heard.extend(port.read()) or wanted in heard, 10)


def plug_in(link):
    master, slave = os.openpty()
    link.unlink(missing_ok=True)
    link.symlink_to(os.ttyname(slave))
    os.close(slave)
    return master


def test_a_serial_port_comes_back_under_its_stable_name(tmp_path):
    link = tmp_path / "by-id"
    master = plug_in(link)
    port = Port(f"{link},115200")
    os.write(master, b"before")
    assert hears(port, b"before")
    link.unlink()
    os.close(master)
    assert wait_until(lambda: port.read() or port.broken, 10)
    port.write(b"into the void")
    master = plug_in(link)
    assert wait_until(lambda: port.read() or port.descriptors(), 10)
    os.write(master, b"after")
    assert hears(port, b"after")
    assert not port.broken
    port.write(b"reply")
    assert os.read(master, 99) == b"reply"


def test_a_full_serial_buffer_does_not_block_the_writer(tmp_path):
    master = plug_in(tmp_path / "tty")
    port = Port(str(tmp_path / "tty"))
    for _ in range(2000):
        port.write(bytes(280))
    assert not port.broken
    os.close(master)


def test_a_tcp_port_reconnects():
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = Port(f"tcp:127.0.0.1:{server.getsockname()[1]}")
        server.accept()[0].close()
        assert wait_until(lambda: port.read() or port.broken, 10)
        assert wait_until(lambda: port.read() or port.descriptors(), 10)
        with server.accept()[0] as again:
            again.send(b"again")
            assert hears(port, b"again")


@pytest.mark.parametrize(("listens", "calls"), [("udpin", "udpout"), ("tcpin", "tcp")])
def test_a_listening_port_answers_its_caller(listens, calls):
    address = free_udp_address()
    listener, caller = Port(f"{listens}:{address}"), Port(f"{calls}:{address}")
    caller.write(b"ping")
    assert hears(listener, b"ping")
    listener.write(b"pong")
    assert hears(caller, b"pong")


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("/dev/ttyNONE", "No such file.*dialout"),
        ("/dev/ttyNONE,fast", "not a baud rate"),
        ("/dev/null", "Cannot open"),
        ("udpin:14550", "not a MAVLink URL"),
        ("127.0.0.1:14550", "not a MAVLink URL"),
        ("udpin:127.0.0.1:99999", "not a MAVLink URL"),
    ],
)
def test_a_wrong_port_names_its_cause(url, words):
    with pytest.raises(PortError, match=words):
        Port(url)


def test_a_port_in_use_and_a_port_that_is_closed_name_their_causes():
    address = free_udp_address()
    first = Port(f"udpin:{address}")
    with pytest.raises(PortError, match="already in use"):
        Port(first.url)
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        with pytest.raises(PortError, match="refused"):
            Port(f"tcp:127.0.0.1:{bound.getsockname()[1]}")


@given(st.binary(max_size=400), st.integers(1, 30))
def test_the_stream_recovers_from_any_noise_in_any_pieces(noise, piece):
    packet = Codec().encode(protocol.heartbeat(2), 7, 1)
    stream, codec = noise + bytes(300) + packet, Codec(bytes(32))
    messages = [
        m for i in range(0, len(stream), piece) for m in codec.decode(stream[i : i + piece])
    ]
    assert (messages[-1].get_type(), messages[-1].get_srcSystem()) == ("HEARTBEAT", 7)
    unpack(noise)


def test_each_sender_has_its_own_sequence():
    codec, beat = Codec(), protocol.heartbeat(2)
    assert [codec.encode(beat, 1, c)[4] for c in (191, 100, 191, 191)] == [0, 0, 1, 2]


def test_a_key_is_a_passphrase_or_hex_however_the_file_ends(tmp_path):
    file = tmp_path / "key"
    file.write_bytes(b"\xef\xbb\xbfabc\r\n")
    assert read_key(str(file)).hex().startswith("ba7816bf")  # SHA-256 of "abc"
    file.write_text("Ab" * 32 + "\n")
    assert read_key(str(file)) == b"\xab" * 32
    file.write_text("\n")
    with pytest.raises(SigningKeyError, match="empty"):
        read_key(str(file))
