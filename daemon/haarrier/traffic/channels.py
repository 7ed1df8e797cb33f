"""The rings of traffic mode."""

from haarrier.ipc.channel import Channel
from haarrier.traffic.events import Found, Tally

# detect to the recorder and control: about one a second and one a vehicle, so it holds half an hour
FINDINGS = Channel[Found]("findings", Found, slots=4096, slot_bytes=384)
# control to detect: whether to count. It also lets a restarted control carry on.
TALLY = Channel[Tally]("tally", Tally, slot_bytes=4096)
