"""Finds accepted jobs that are neither in a queue nor with a live worker, however they got there."""

import logging

from worker import defaults, keys
from worker.jobs import RUNNING, Jobs

log = logging.getLogger(__name__)


class Recovery:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._missed: set[str] = set()

    def sweep(self) -> None:
        """A job is briefly nowhere at each handover, so it counts as lost only when two sweeps in a row miss it."""
        missed_before, self._missed = self._missed, set()  # an outage starts the count again
        self._missed = {job_id for queue in defaults.QUEUES for job_id in self._nowhere(queue)}
        for job_id in self._missed & missed_before:
            # Taking the lease keeps other machines' sweeps from putting it back too.
            if self._jobs.redis.set(keys.lease(job_id), "", nx=True, ex=defaults.HEARTBEAT):
                self._recover(job_id)

    def _nowhere(self, queue: str) -> list[str]:
        redis = self._jobs.redis
        unfinished = {job_id.decode() for job_id in redis.zrange(keys.unfinished(queue), 0, -1)}
        if not unfinished:
            return []
        taken = list(unfinished - {rq_id.partition("-")[0] for rq_id in self._jobs.queues[queue].get_job_ids()})
        leases = redis.mget(map(keys.lease, taken)) if taken else []
        return [job_id for job_id, lease in zip(taken, leases) if lease is None]

    def _recover(self, job_id: str) -> None:
        job = self._jobs.find(job_id)
        if job and job.is_unfinished:
            log.warning("job=%s request=%s has lost its worker", job.id, job.request_id)
            self._jobs.put_back(job, died=job.status == RUNNING)
        else:
            for queue in defaults.QUEUES:
                self._jobs.redis.zrem(keys.unfinished(queue), job_id)
