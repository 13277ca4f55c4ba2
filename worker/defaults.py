"""Every figure that governs jobs, with its reason. Times are in seconds."""

QUICK, BULK = QUEUES = ("quick", "bulk")  # apart, so that a book never holds up a single puzzle

LONGEST_RUN = {QUICK: 120, BULK: 1800}  # a backstop: searches have budgets of their own
KEPT = 24 * 3600  # a job that a client was told of
KEPT_ONCE_ANSWERED = 60
GAME_KEPT = 7 * 24 * 3600

HEARTBEAT = 1  # how often a worker renews its lease, and looks for a cancellation
LEASE = 5  # how long a silent worker keeps its job
MOST_ATTEMPTS = 3  # a job that has killed this many processes would kill the next
GRACE = 3  # after SIGTERM, for the job in hand to finish before it is put back

STOCK_BATCH = 200
STOCK_REMEMBERED = 100_000  # ids, so that none is stocked twice
