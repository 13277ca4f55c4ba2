-- Every change to a job, each in one step. worker/scripts.py puts KEY and the constants before this, and a call after.
--
-- Clients take turns. Each has a line of its waiting jobs for each queue, and only the first in a line is in rq's
-- queue. When that one leaves, the next goes to the back of rq's queue, behind the other clients.

local cursor = 0

local function argument()
  cursor = cursor + 1
  return ARGV[cursor]
end

-- A list or a mapping, which comes after its length.
local function arguments()
  local values = {}
  for index = 1, tonumber(argument()) do values[index] = argument() end
  return values
end

local function key(name, part)
  return string.format(KEY[name], part)
end

-- A full Redis judges a script by its first write, and always allows a deletion.
local function even_if_full()
  redis.call('DEL', KEY.nothing)
end

---- Records

local FIELDS = {'status', 'queue', 'moved_to', 'delivery', 'client', 'place', 'charged', 'charged_until', 'idempotency'}

local function read(id)
  local job = {id = id, key = key('job', id), lease = key('lease', id), outcome = key('outcome', id)}
  local values = redis.call('HMGET', job.key, unpack(FIELDS))
  if not values[1] and redis.call('EXISTS', job.key) == 0 then return nil end
  for index, name in ipairs(FIELDS) do job[name] = values[index] end
  job.status, job.queue, job.client = job.status or 'queued', job.queue or QUICK, job.client or ''
  job.rq_id = id .. '-' .. (job.delivery or '1')
  job.rq_queue = job.moved_to or job.queue
  job.is_unfinished = job.status == 'queued' or job.status == 'running'
  return job
end

-- The job, if it is unfinished and this is its latest delivery.
local function delivered(rq_id)
  local job = read(string.match(rq_id, '^[^-]*'))
  return job and job.is_unfinished and job.rq_id == rq_id and job
end

---- Lines

-- The bounds of the places that begin with these words.
local function bounds(words)
  return '[' .. words .. ' ', '(' .. words .. '!'
end

local function first_two(client, queue)
  local low, high = bounds(client .. ' ' .. queue)
  return unpack(redis.call('ZRANGEBYLEX', KEY.lines, low, high, 'LIMIT', 0, 2))
end

local function parts(place)
  return string.match(place, '^(%S*) (%S+) (%d+) (%S+)$')
end

local function join_line(job, queue, rq_id)
  local low, high = bounds(job.client .. ' ' .. queue)
  local last = redis.call('ZREVRANGEBYLEX', KEY.lines, high, low, 'LIMIT', 0, 1)[1]
  local number = last and select(3, parts(last)) + 1 or 0
  local place = string.format('%s %s %012.0f %s', job.client, queue, number, rq_id)
  redis.call('ZADD', KEY.lines, 0, place)
  redis.call('HSET', job.key, 'place', place)
  if not last then redis.call('RPUSH', key('queue', queue), rq_id) end
end

local function leave_line(place)
  local client, queue = parts(place)
  local first, second = first_two(client, queue)
  redis.call('ZREM', KEY.lines, place)
  if first == place and second then redis.call('RPUSH', key('queue', queue), (select(4, parts(second)))) end
end

-- Whoever came while the client's job ran goes before its next.
local function end_turn(job)
  local first = first_two(job.client, job.rq_queue)
  if not first then return end
  local queue, rq_id = key('queue', job.rq_queue), select(4, parts(first))
  if redis.call('LREM', queue, 1, rq_id) == 1 then redis.call('RPUSH', queue, rq_id) end
end

local function write_carrier(rq_id, fields)
  redis.call('HSET', key('carrier', rq_id), unpack(fields))
  redis.call('EXPIRE', key('carrier', rq_id), KEPT)
end

-- Out of its line and its queue, or away from its worker.
local function withdraw(job)
  if job.status == 'running' then
    end_turn(job)
  else
    if job.place then leave_line(job.place) end
    redis.call('LREM', key('queue', job.rq_queue), 0, job.rq_id)
    redis.call('LREM', key('intermediate', job.rq_queue), 0, job.rq_id) -- where a worker of release 1.0 left it
  end
  redis.call('DEL', key('carrier', job.rq_id), job.lease)
end

---- Quotas

local HOUR = 3600

-- The bytes that the client holds, and the hours that no longer count.
local function usage(client, now)
  local hours, bytes, past = redis.call('HGETALL', key('usage', client)), 0, {}
  for index = 1, #hours, 2 do
    if tonumber(hours[index]) > now then bytes = bytes + hours[index + 1] else table.insert(past, hours[index]) end
  end
  return bytes, past
end

local function refund(job)
  if job.charged and redis.call('HINCRBY', key('usage', job.client), job.charged_until, '-' .. job.charged) <= 0 then
    redis.call('HDEL', key('usage', job.client), job.charged_until)
  end
end

local function charge(job, bytes, now)
  local hour = string.format('%.0f', math.ceil((now + KEPT) / HOUR) * HOUR)
  redis.call('HINCRBY', key('usage', job.client), hour, bytes)
  redis.call('EXPIRE', key('usage', job.client), KEPT + HOUR)
  redis.call('HSET', job.key, 'charged', bytes, 'charged_until', hour)
end

---- What worker/jobs.py calls

local function accept()
  local id, queue, client, bytes = argument(), argument(), argument(), argument()
  local now, limit, few, quota = tonumber(argument()), tonumber(argument()), tonumber(argument()), tonumber(argument())
  local idempotency, fingerprint, record, carrier = argument(), argument(), arguments(), arguments()
  local earlier = idempotency ~= '' and redis.call('GET', idempotency)
  if earlier and read(string.match(earlier, '^%S*')) then return earlier end

  local unfinished = key('unfinished', queue)
  local count = redis.call('ZCOUNT', unfinished, now - KEPT, '+inf')
  if count >= 2 * limit or count >= limit and redis.call('ZLEXCOUNT', KEY.lines, bounds(client)) >= few then
    return 'queue-full'
  end
  local held, past = usage(client, now)
  if held >= quota then return 'over-quota' end

  local job = {key = key('job', id), client = client}
  redis.call('HSET', job.key, unpack(record))
  redis.call('EXPIRE', job.key, KEPT)
  redis.call('ZADD', unfinished, now, id)
  redis.call('EXPIRE', unfinished, KEPT)
  if #past > 0 then redis.call('HDEL', key('usage', client), unpack(past)) end
  charge(job, bytes, now)
  write_carrier(id .. '-1', carrier)
  join_line(job, queue, id .. '-1')
  if idempotency ~= '' then
    redis.call('SET', idempotency, id .. ' ' .. fingerprint, 'EX', KEPT)
    redis.call('HSET', job.key, 'idempotency', idempotency)
  end
  return id .. ' ' .. fingerprint
end

-- Gives the rq id, and then the job's fields unless it has ended or been put back meanwhile.
local function take(rq_id)
  local worker, fields = argument(), arguments()
  redis.call('DEL', key('carrier', rq_id)) -- first, so that a full Redis allows the rest
  local job = delivered(rq_id)
  if not job then return {rq_id} end
  if job.place then leave_line(job.place) end
  redis.call('HSET', job.key, 'status', 'running')
  redis.call('SET', job.lease, worker, 'EX', LEASE)
  return {rq_id, unpack(redis.call('HMGET', job.key, unpack(fields)))}
end

local function start()
  return take(argument())
end

-- Gives how many clients wait for the job's queue, or nothing if the job is no longer this worker's.
local function renew()
  local job, worker, done = delivered(argument()), argument(), argument()
  if not job then return false end
  even_if_full()
  redis.call('SET', job.lease, worker, 'EX', LEASE)
  redis.call('HSET', job.key, 'done', done)
  return redis.call('LLEN', key('queue', job.rq_queue))
end

-- To the front of its queue, or to the back of its client's line for another.
local function deliver_again()
  local job, worker, other_queue = delivered(argument()), argument(), argument()
  local rq_id, changes, carrier = argument(), arguments(), arguments()
  if not job or (redis.call('GET', job.lease) or worker) ~= worker then return end
  even_if_full()
  withdraw(job)
  redis.call('HSET', job.key, unpack(changes))
  write_carrier(rq_id, carrier)
  if other_queue == '' then
    redis.call('LPUSH', key('queue', job.rq_queue), rq_id)
  else
    redis.call('HSET', job.key, 'moved_to', other_queue)
    join_line(job, other_queue, rq_id)
  end
end

-- Of a cancellation and any number of runs, the first to get here counts.
local function finish()
  local job, now, bytes = read(argument()), tonumber(argument()), argument()
  local needs_room, may_be_sent_again = argument() == 'True', argument() == 'True'
  local changes, totals, first_entry, later_pieces = arguments(), arguments(), arguments(), arguments()
  if not job or not job.is_unfinished then return end
  if not needs_room then even_if_full() end
  redis.call('XADD', job.outcome, '1-1', unpack(first_entry))
  for index, piece in ipairs(later_pieces) do redis.call('XADD', job.outcome, '1-' .. (index + 1), 'piece', piece) end
  withdraw(job)
  redis.call('HSET', job.key, unpack(changes))
  redis.call('HDEL', job.key, 'payload')
  redis.call('EXPIRE', job.key, KEPT)
  redis.call('EXPIRE', job.outcome, KEPT)
  redis.call('ZREM', key('unfinished', job.queue), job.id)
  if job.charged then
    refund(job)
    charge(job, bytes, now)
  end
  if may_be_sent_again and job.idempotency then redis.call('DEL', job.idempotency) end
  for index = 1, #totals, 2 do redis.call('HINCRBY', KEY.totals, totals[index], totals[index + 1]) end
end

local function finish_and_start_next()
  finish()
  local rq_id = redis.call('LPOP', key('queue', argument()))
  return rq_id and take(rq_id)
end

local function forget()
  local job = read(argument())
  if not job then return end
  redis.call('DEL', job.key, job.outcome) -- first, so that a full Redis allows the rest
  refund(job)
  if job.is_unfinished then
    withdraw(job)
    redis.call('ZREM', key('unfinished', job.queue), job.id)
  end
end

local function give_up_place()
  even_if_full()
  leave_line(argument())
end

local function show_presence()
  even_if_full()
  for _, name in ipairs(arguments()) do redis.call('SET', name, '', 'EX', LEASE) end
end
