"""Jobs: how they are stored in Redis, run by rq workers, and recovered."""
