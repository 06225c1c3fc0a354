import threading

import pytest

from models.scheduler import Cancel, Cancelled, Priority, job, step


def in_thread(priority, log, cancel=None):
    def work():
        try:
            with job(priority, cancel):
                started.set()
                with step():
                    log.append(priority)
        except Cancelled:
            log.append("cancelled")

    started = threading.Event()
    thread = threading.Thread(target=work)
    thread.start()
    started.wait()
    return thread


def test_waiting_jobs_run_most_urgent_first():
    log = []
    with job(Priority.SPEECH), step():
        order = (Priority.UPKEEP, Priority.COACH, Priority.RECOGNITION, Priority.ACTOR)
        threads = [in_thread(priority, log) for priority in order]
    for thread in threads:
        thread.join()
    assert log == sorted(order)


def test_a_lesser_job_does_not_slip_in_between_steps():
    log = []
    with job(Priority.ACTOR):
        coach = in_thread(Priority.COACH, log)
        for _ in range(50):
            with step():
                log.append(Priority.ACTOR)
    coach.join()
    assert log == [Priority.ACTOR] * 50 + [Priority.COACH]


def test_a_waiting_job_can_be_cancelled():
    log, cancel = [], Cancel()
    with job(Priority.ACTOR):
        coach = in_thread(Priority.COACH, log, cancel)
        cancel()
        coach.join()
    assert log == ["cancelled"]


def test_an_inner_job_keeps_the_outer_cancel_and_does_not_wait_for_it():
    cancel = Cancel()
    with job(Priority.ACTOR, cancel), job(Priority.UPKEEP):
        with step(), step():
            cancel()
        with pytest.raises(Cancelled), step():
            pass
