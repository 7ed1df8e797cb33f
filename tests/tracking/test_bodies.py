"""Whole people: chosen by a rectangle or found by the networks, in rendered scenes."""

import math

import pytest

from haarrier.core.box import Box
from haarrier.core.query import SILENT_S
from haarrier.core.sighting import Choice
from haarrier.detection.settings import VisionSettings
from haarrier.sim.people import Walker
from haarrier.sim.scenarios import SCENARIOS
from haarrier.tracking.networks import LocalNetworks
from haarrier.tracking.tracker import SubjectTracker
from tests.tracking.stage import FPS, OPTICS, POSE, Stage, collins

NORTH_M = 9.0
OUTFITS = [person.outfit for person in SCENARIOS["cross"](0).people]


def walker(number, east_m, north_m=NORTH_M):
    """Seen from behind."""
    return Walker(OUTFITS[number], 1.3, north_m, east_m, 0.0)


class Relay:
    """The networks, with replies that come `late` frames on, or not at all."""

    def __init__(self, late=0):
        self._networks, self._late, self.dead = LocalNetworks(VisionSettings()), late, False

    def ask(self, frame, query):
        self._reply, self._polls = self._networks.answer(frame, query), 0

    def reply(self):
        self._polls += 1
        return self._reply if self._polls > self._late and not self.dead else None


class Operator:
    def __init__(self, *people, networks=None):
        self.stage, self._frames = Stage(*people), 0
        self.tracker = SubjectTracker(VisionSettings(), networks)

    def body(self, number):
        return self.stage.scene.bodies(POSE, self._frames / FPS)[number]

    def point(self, area):
        sizes = (OPTICS.width, OPTICS.height) * 2
        return Choice(0, Box(*(value / size for value, size in zip(area, sizes, strict=True))))

    def watch(self, duration_s, *, committed=False, choice=None):
        """Whose body is reported in each frame: None for no box, and -1 for nobody's."""
        whose = []
        for _ in range(round(duration_s * FPS)):
            t_s = self._frames / FPS
            self.seen, choice = self.tracker.update(self.stage.frame(t_s), committed, choice), None
            self.tracker.search(math.inf)
            box, bodies = self.seen.body, self.stage.scene.bodies(POSE, t_s)
            whose.append(box and next((n for n, b in enumerate(bodies) if b.iou(box) > 0.4), -1))
            self._frames += 1
        return whose


def test_with_no_model_a_rectangle_locks_someones_back_at_once_and_keeps_them():
    operator = Operator(walker(0, 0.0), walker(1, 1.0).wait(0.5).walk(1.5, 0))
    assert set(operator.watch(0.4, choice=operator.point(operator.body(1).scaled(1.1)))) == {1}
    assert (operator.seen.choice, operator.seen.drawn) == ("held", True)
    assert set(operator.watch(2, committed=True)) == {1}


@pytest.mark.parametrize(("top", "seen"), [(OPTICS.height - 9, True), (OPTICS.height + 1, False)])
def test_a_box_that_lies_wholly_outside_the_picture_is_no_sighting(monkeypatch, top, seen):
    operator = Operator(walker(0, 0.0))
    operator.watch(0.2, choice=operator.point(operator.body(0)))
    monkeypatch.setattr("haarrier.tracking.body.BodySubject.box", Box(200, top, 40, 120))
    operator.watch(0.1, committed=True)
    assert (operator.seen.box is not None) == seen


def test_a_rectangle_round_a_face_is_not_taken_for_a_whole_body():
    operator = Operator(collins())
    operator.watch(1.5, choice=operator.point(operator.stage.heads()[0].scaled(1.8)))
    assert operator.seen.body is None and operator.stage.whose(operator.seen.head) == 0


def test_a_choice_is_dropped_with_its_tracker_and_never_passes_to_someone_else():
    operator = Operator(collins(), walker(1, 1.4))
    operator.watch(0.2, choice=operator.point(operator.body(1)))
    former = operator.seen
    operator.tracker = SubjectTracker(VisionSettings(), former=former)
    operator.watch(2)
    assert (operator.seen.box, operator.seen.choice) == (None, "failed")
    operator.watch(2, choice=Choice(0, None))
    assert operator.seen.head and operator.seen.person > former.person


@pytest.mark.parametrize("late", [0, 3])
def test_the_networks_find_the_central_person_and_a_tap_chooses_another(real_models, late):
    operator = Operator(walker(0, 0.1), walker(1, 1.2), networks=Relay(late))
    assert operator.watch(3)[-1] == 0 and not operator.seen.drawn
    assert [other.iou(operator.body(1)) > 0.6 for other in operator.seen.others] == [True]
    whose = operator.watch(2, choice=operator.point((*operator.body(1).centre, 0, 0)))
    assert 0 not in whose and whose[-1] == 1 and operator.seen.choice == "held"


def test_a_tap_on_nobody_fails_and_locks_nobody(real_models):
    operator = Operator(walker(0, 0.0))
    assert set(operator.watch(2.5, choice=operator.point((30, 130, 0, 0)))) == {None}
    assert operator.seen.choice == "failed"


def test_a_loose_rectangle_gives_way_to_the_detected_body(real_models):
    operator = Operator(walker(0, 0.0))
    operator.watch(0.5, choice=operator.point(operator.body(0).scaled(1.6)))
    assert operator.seen.body.iou(operator.body(0)) > 0.75 and not operator.seen.drawn


@pytest.mark.parametrize("late", [0, 2])
def test_someone_who_leaves_the_picture_is_taken_back_and_whoever_stays_is_not(real_models, late):
    person = walker(0, 0.0).wait(2.5).walk(0, 3.2).wait(1).walk(0, -2.4)
    operator = Operator(person, walker(1, -1.1), networks=Relay(late))
    assert operator.watch(2.5)[-1] == 0
    whose = operator.watch(7, committed=True)
    assert None in whose and 1 not in whose and set(whose[-FPS:]) == {0}


def test_a_dead_network_leaves_the_lock_alone_and_says_so_until_it_is_back(real_models):
    relay = Relay()
    operator = Operator(walker(0, 0.0).wait(1).walk(0, 1.2, 0.3), networks=relay)
    assert operator.watch(1)[-1] == 0
    relay.dead = True
    assert set(operator.watch(SILENT_S + 0.5, committed=True)) == {0}
    assert operator.seen.network_silent
    relay.dead = False
    assert set(operator.watch(0.5, committed=True)) == {0} and not operator.seen.network_silent


@pytest.mark.parametrize("outfit", [0, 1], ids=["a look-alike", "other clothes"])
def test_the_lock_alone_lets_go_of_someone_whom_a_look_alike_has_crossed(outfit):
    other = walker(outfit, 0.7, NORTH_M - 0.2).wait(1.5).walk(0, -2.1, 0.8)
    operator = Operator(walker(0, 0.0), other)
    assert operator.watch(0.5, choice=operator.point(operator.body(0)))[-1] == 0
    whose = operator.watch(4.5, committed=True)
    if outfit:
        assert whose[-1] == 0 and not operator.seen.unsure
        return
    assert whose[:15] == [0] * 15 and whose[-15:] == [None] * 15
    assert (operator.seen.unsure, operator.seen.choice) == (True, "failed")
    assert operator.watch(0.5, choice=operator.point(operator.body(0)))[-1] == 0
