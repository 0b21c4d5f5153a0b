import pytest

from tests.chaos.run import FAULTS, run_chaos

pytestmark = pytest.mark.full


async def test_a_short_run_loses_and_repeats_nothing(tmp_path):
    outcome = await run_chaos(tmp_path, seed=7, events=2000, faults=FAULTS, seconds=240)
    assert outcome.failures == {}
    assert outcome.counts["events acknowledged"] >= 2000
    assert outcome.counts["duplicate events"] > 0
    assert outcome.counts["calls retried"] > 0


async def test_the_run_fails_without_the_fencing_check(tmp_path):
    outcome = await run_chaos(
        tmp_path,
        seed=7,
        events=1000,
        faults=["pause", "pause"],
        seconds=240,
        module="tests.chaos.unfenced_replica",
    )
    assert "events applied twice" in outcome.failures
