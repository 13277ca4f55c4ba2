"""Finds accepted jobs that are neither waiting nor with a live worker, however they got there."""

import logging

from worker import defaults, keys, lines
from worker.jobs import Jobs
from worker.records import RUNNING, job_id_in
from worker.scripts import Script

log = logging.getLogger(__name__)


class Recovery:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs, self._give_up_place = jobs, Script(jobs.redis, "give_up_place")
        self._missed: set[str] = set()

    def sweep(self) -> None:
        """A job is briefly nowhere at each handover, so it counts as lost only when two sweeps in a row miss it."""
        missed_before, self._missed = self._missed, set()  # an outage starts the count again
        places = lines.places(self._jobs.redis)
        self._missed = self._nowhere(places)
        for job_id in self._missed & missed_before:
            self._recover(job_id, places)

    def _nowhere(self, places: list[lines.Place]) -> set[str]:
        redis = self._jobs.redis
        expected = {place.job_id for place in places}
        for queue in defaults.QUEUES:
            expected |= {job_id.decode() for job_id in redis.zrange(keys.unfinished(queue), 0, -1)}
        if not expected:
            return set()
        waiting = {place.job_id for place in places if not place.is_first}
        waiting |= {job_id_in(rq_id) for queue in self._jobs.queues.values() for rq_id in queue.get_job_ids()}
        taken = list(expected - waiting)
        leases = redis.mget(map(keys.lease, taken)) if taken else []
        return {job_id for job_id, lease in zip(taken, leases) if lease is None}

    def _recover(self, job_id: str, places: list[lines.Place]) -> None:
        job = self._jobs.find(job_id)
        if job and job.is_unfinished:
            log.warning("job=%s request=%s has lost its worker", job.id, job.request_id)
            self._jobs.put_back(job, died=job.status == RUNNING)
            return
        for queue in defaults.QUEUES:
            self._jobs.redis.zrem(keys.unfinished(queue), job_id)
        for place in places:
            if place.job_id == job_id:  # it has expired, and holds up its line
                self._give_up_place(place.text)
