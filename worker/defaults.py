"""Every figure that governs jobs, with its reason. Times are in seconds."""

# Apart, so that a book never holds up a single puzzle. `slow` takes the quick jobs that turn out not to be.
QUICK, SLOW, BULK = QUEUES = ("quick", "slow", "bulk")

NICENESS = {QUICK: 0, SLOW: 5, BULK: 10}
QUICK_BUDGET = 0.25  # after this, a quick job makes way as soon as another is waiting
LONGEST_RUN = {QUICK: 120, SLOW: 120, BULK: 1800}  # a backstop: searches have budgets of their own
KEPT = 24 * 3600  # a job that a client was told of
GAME_KEPT = 7 * 24 * 3600

HEARTBEAT = 0.25  # how often a worker renews its lease, and looks for a cancellation
LEASE = 5  # how long a silent worker keeps its job
MOST_ATTEMPTS = 3  # a job that has killed this many processes would kill the next
GRACE = 3  # after SIGTERM, for the job in hand to finish before it is put back
WAIT_FOR_ROOM = 5  # for a result that alone does not fit in Redis, while smaller ones behind it would

LARGEST_RUNNER = 256 << 20  # bytes; Python and Typst give little back, so a process that has grown is replaced
RECORD_BYTES = 1000  # what a job's keys take in Redis, beside its request or result
SMALL_RESULT = 4000  # bytes: not worth compressing, and stored even in a full Redis
PIECE = 256 << 10  # bytes of a result that the API holds at a time

STOCK_BATCH = 200
STOCK_REMEMBERED = 100_000  # ids, so that none is handed out twice
STOCK_PATIENCE = 16  # repeats in a row, which show that a small kind has few puzzles left
