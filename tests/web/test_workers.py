"""The server's pools of threads."""

import asyncio
import threading

import pytest
from django.db import connection
from django.utils import translation

from companion.tables.errors import UnavailableError
from companion.web import workers
from companion.web.workers import Pool

pytestmark = pytest.mark.usefixtures("committed_db")


def query(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchone()[0], connection.connection


async def test_a_thread_keeps_its_connection():
    first = await workers.reports.run(query, "SELECT 1")
    assert await workers.reports.run(query, "SELECT 1") == first


async def test_a_database_failure_is_unavailable_and_the_next_job_works():
    with pytest.raises(UnavailableError):
        await workers.reports.run(query, "SELECT * FROM no_such_table")
    assert (await workers.reports.run(query, "SELECT 1"))[0] == 1


async def test_a_job_that_is_too_late_to_start_never_runs():
    ran = []
    with pytest.raises(UnavailableError):
        await Pool("test", start_within=-1).run(ran.append, "late")
    assert not ran


async def test_a_hung_job_is_given_up_on_and_the_queue_behind_it_is_bounded(caplog):
    pool = Pool("test", start_within=600, end_within=0.05, most_jobs=3)
    started, released, ran = threading.Event(), threading.Event(), []

    def hang():
        started.set()
        released.wait()

    # This holds the loop, so that the job is not given up on before it has begun.
    asyncio.get_running_loop().call_soon(started.wait, 30)
    for work in (hang, *[lambda: ran.append("abandoned")] * 2):
        with pytest.raises(UnavailableError):
            await pool.run(work)
    one_too_many = pool.run(ran.append, "one too many")
    with pytest.raises(UnavailableError):
        one_too_many.send(None)  # Refused before it has waited for anything.
    released.set()
    await asyncio.gather(*map(asyncio.wrap_future, pool.close_connections(30)))
    assert not ran
    assert "no answer within" in caplog.text


async def test_each_job_gives_its_place_back():
    pool = Pool("test", most_jobs=2)
    assert [await pool.run(abs, -number) for number in range(5)] == [0, 1, 2, 3, 4]


async def test_each_job_has_its_callers_language(pseudo_locale):
    for language in (pseudo_locale, "en"):
        with translation.override(language):
            assert await workers.reads.run(translation.get_language) == language


async def test_slow_work_rests_for_twice_as_long_as_it_has_worked(monkeypatch):
    slept, seconds_worked = [], iter([0.02, 0.02, 9, 9])
    monkeypatch.setattr(workers.time, "thread_time", seconds_worked.__next__)
    monkeypatch.setattr(workers.time, "sleep", slept.append)
    pool = Pool("test", slow=True)
    assert [await pool.run(len, slept) for _job in range(2)] == [0, 1]
    await asyncio.gather(*map(asyncio.wrap_future, pool.close_connections(30)))
    assert slept == [0.04, workers.LONGEST_REST_SECONDS]
