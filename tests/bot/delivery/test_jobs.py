from datetime import timedelta

from bot.core.jobs import RetryLaterError
from bot.delivery import jobs
from coach.records.base import CoachError
from tests.fakes.platform import until


def works_until(barrier, runs):
    def long_job(job):
        runs.append("started")
        step = 0
        while not barrier.wait(0.02):
            step += 1
            job.progress(f"step {min(step, 3)}")
        job.finish(lambda turn: turn.say("finished"))

    return long_job


async def test_a_job_edits_one_progress_message_and_holds_up_no_message(club, owner, teach, barrier):
    teach(works_until(barrier, []))
    progress = await owner.asks("/long_job", "step 1")
    await owner.asks("/count", "count 1")
    await until(lambda: "step 3" in progress.edits)
    barrier.set()
    await owner.sees("finished")
    assert owner.texts == ["step 1", "count 1", "finished"]
    assert not club.files("chat/jobs/*")


async def test_a_job_resumes_after_a_restart(club, owner, teach, barrier):
    runs = []
    teach(works_until(barrier, runs))
    await owner.asks("/long_job", "step 1")
    await club.stop()
    barrier.set()
    club.start()
    await owner.sees("finished")
    assert len(runs) == 2


async def test_an_erased_job_stops_without_a_word(club, owner, teach, barrier):
    teach(works_until(barrier, []))
    await owner.asks("/long_job", "step 1")
    club.files("chat/jobs/*")[0].unlink()
    await club.settled()
    assert owner.texts == ["step 1"]


async def test_a_job_that_must_wait_lets_later_jobs_by(club, owner, teach):
    runs = []

    def limited_job(job):
        runs.append("started")
        if len(runs) == 1:
            raise RetryLaterError(timedelta(minutes=15))
        job.finish(lambda turn: turn.say("synced"))

    def quick_job(job):
        job.turn(lambda turn: turn.say("quick"))

    teach(limited_job)
    teach(quick_job)
    await owner.types("/limited_job")
    await owner.asks("/quick_job", "quick")
    await club.settled()
    assert len(runs) == 1
    club.go_to("2027-01-04T12:16:00+01:00")
    await owner.sees("synced")


async def test_a_jobs_refusal_is_told_and_its_fault_is_parked(club, owner, teach):
    def refusing_job(job):
        raise CoachError("That is not an activity file.")

    def faulty_job(job):
        raise KeyError

    teach(refusing_job)
    teach(faulty_job)
    await owner.asks("/refusing_job", "not an activity file")
    await owner.asks("/faulty_job", jobs.APOLOGY)
    assert not club.files("chat/jobs/*")
    assert len(club.files("chat/parked/jobs/*")) == 1
