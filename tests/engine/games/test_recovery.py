from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from engine.health import HOUR, Vitals
from engine.registry import SYSTEMS

GAUGE, CARE = SYSTEMS["sumnium"].gauge, SYSTEMS["sumnium"].care
gaps = st.integers(0, 200 * HOUR)


@given(st.integers(0, 6), st.lists(gaps, max_size=12))
def test_looking_often_changes_nothing(health, waits):
    start = vitals = GAUGE.set_health(Vitals(6), health, 0)
    now = 0
    for wait in waits:
        now += wait
        vitals = GAUGE.recover(vitals, now)
    assert vitals == GAUGE.recover(start, now)
    assert vitals.health == (min(6, health + now // (48 * HOUR)) if health else 0)


@given(st.lists(st.tuples(st.integers(0, 100), st.integers(-6, 3)), max_size=15))
def test_the_clock_equals_an_hour_by_hour_count(events):
    vitals, now, health, hours = Vitals(6), 0, 6, 0
    for wait, change in events:
        for _ in range(wait):
            hours += 0 < health < 6
            if hours == 48:
                health, hours = health + 1, 0
        now += wait * HOUR
        health = min(max(health + change, 0), 6)
        hours *= health < 6
        vitals = GAUGE.set_health(vitals, min(max(GAUGE.recover(vitals, now).health + change, 0), 6), now)
        assert (vitals.health, vitals.progress) == (health, hours * HOUR)


def test_the_free_point_comes_on_the_hour_and_opens_a_new_attempt():
    tried = replace(GAUGE.set_health(Vitals(6), 2, 0), attempt_used=True)
    early, due = GAUGE.recover(tried, 48 * HOUR - 1), GAUGE.recover(tried, 48 * HOUR)
    assert (early.health, early.attempt_used, early.aid_tries) == (2, True, 1)
    assert (due.health, due.attempt_used, due.aid_tries) == (3, False, 0)


def test_a_clock_that_steps_back_takes_nothing():
    vitals = GAUGE.recover(GAUGE.set_health(Vitals(6), 2, 0), 40 * HOUR)
    assert GAUGE.recover(GAUGE.recover(vitals, 10 * HOUR), 48 * HOUR) == GAUGE.recover(vitals, 48 * HOUR)


def test_difficulties_are_the_points_missing():
    assert CARE.recovery_roll(Vitals(2), None)[1].value == 4
    assert CARE.recovery_roll(Vitals(1), None)[1].value == 5
    assert [CARE.first_aid(Vitals(health), None)[1].value for health in (5, 2, 0)] == [1, 4, 4]
