"""The routes for following and cancelling a job."""

from collections.abc import Iterator

from flask import Request, Response

from dominolinks.render.pictures import MEDIA_TYPES
from dominolinks.schema.results import PLAIN
from service.http.dispatch import JobResult
from service.http.problems import RETRY_AFTER, HttpError
from service.http.responses import respond, respond_with
from service.http.route import BYTES, Route
from worker.jobs import Jobs
from worker.outcome import JSON


def routes(jobs: Jobs) -> Iterator[Route]:
    def status(request: Request, id: str) -> Response:
        return respond_with(JobResult.of(jobs.get(id)))

    def cancel(request: Request, id: str) -> Response:
        jobs.cancel(jobs.get(id))
        return status(request, id)

    def result(request: Request, id: str) -> Response:
        job = jobs.get(id)
        if outcome := jobs.outcome(id):
            return respond(outcome)
        raise HttpError("not-ready", f"The job is {job.status}. Ask again shortly.", {"Retry-After": RETRY_AFTER})

    a_job = {JSON: PLAIN.of(JobResult).shape}
    anything = {JSON: {"type": "object"}} | dict.fromkeys(MEDIA_TYPES.values(), BYTES)
    yield Route("GET", "/v1/jobs/{id}", "get_job", "A job's status and progress", status, a_job, "jobs")
    yield Route("DELETE", "/v1/jobs/{id}", "cancel_job", "Cancel a job, if it is unfinished", cancel, a_job, "jobs")
    yield Route(
        "GET",
        "/v1/jobs/{id}/result",
        "get_job_result",
        "What the waiting request would have got",
        result,
        anything,
        "jobs",
    )
