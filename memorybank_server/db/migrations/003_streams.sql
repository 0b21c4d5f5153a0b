-- Ingestion, triggers and sealing. Each function expects the stream's scope to be locked,
-- except the two entry points at the end, which lock it.

CREATE TYPE ingest_call AS (
    bank_id bigint,
    scope_key bytea,
    scope jsonb,
    stream_id text,
    rule integer[],  -- NULL leaves the stream's rule alone; {} clears it
    force_flush boolean,
    options jsonb,
    request_key bytea,
    trace text,
    digests bytea[],  -- NULL for an event without an id; no digest twice
    event_times timestamptz[],
    bodies bytea[]
);

-- When the open window must be sealed if no more events arrive.
CREATE FUNCTION flush_time(s streams) RETURNS timestamptz LANGUAGE sql IMMUTABLE AS $$
    SELECT least(
        s.last_event_time + interval '24 hours',
        s.last_event_time + make_interval(secs => nullif(s.rule[2], 0)),
        date_bin(
            make_interval(secs => nullif(s.rule[3], 0)),
            greatest(s.open_time, s.rule_time),
            s.rule_time
        ) + make_interval(secs => s.rule[3]))
$$;

CREATE FUNCTION save_stream(s streams) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE streams SET
        rule = s.rule, rule_is_own = s.rule_is_own, rule_time = s.rule_time,
        window_id = s.window_id, operation_id = s.operation_id,
        pending_events = s.pending_events, pending_bytes = s.pending_bytes,
        options = s.options, trace = s.trace, open_time = s.open_time,
        last_event_time = s.last_event_time, flush_time = s.flush_time,
        check_time = least(s.check_time, s.flush_time), tail = s.tail
    WHERE bank_id = s.bank_id AND scope_key = s.scope_key AND stream_id = s.stream_id;
END $$;

-- Turn the pending events into a queued window. Returns the stream as it is then, to be saved.
CREATE FUNCTION seal_stream(s streams, pairs jsonb, at timestamptz) RETURNS streams
LANGUAGE plpgsql AS $$
DECLARE
    overlap integer := coalesce(s.rule[4], 0);
    context bytea[] := s.tail[cardinality(s.tail) - overlap + 1:];
    downstream bigint;
BEGIN
    downstream := queue_window(
        advance_scope(s.bank_id, s.scope_key, pairs), s.window_id, s.stream_id, s.operation_id,
        s.pending_events, s.options, context, s.trace, at);
    UPDATE operations SET downstream_id = downstream WHERE id = s.operation_id;

    -- Ids are stored with a day to spare, so only a window open for longer has to renew them.
    IF s.open_time < at - interval '24 hours' THEN
        UPDATE event_ids i SET expire_time = at + interval '8760 hours' FROM events e
        WHERE e.bank_id = s.bank_id AND e.scope_key = s.scope_key AND e.window_id = s.window_id
            AND (i.bank_id, i.scope_key, i.digest) = (e.bank_id, e.scope_key, e.digest);
    END IF;

    IF overlap > 0 THEN
        context := context || ARRAY(
            SELECT body FROM events
            WHERE bank_id = s.bank_id AND scope_key = s.scope_key AND window_id = s.window_id
            ORDER BY event_time, arrival OFFSET greatest(s.pending_events - overlap, 0));
        -- The newest that fit in 4 MiB. One too large by itself does not push out the others.
        context := ARRAY(
            SELECT body FROM (
                SELECT body, place, sum(octet_length(body)) OVER (ORDER BY place DESC) AS bytes
                FROM unnest(context[cardinality(context) - overlap + 1:])
                    WITH ORDINALITY e (body, place)
                WHERE octet_length(body) <= 4194304
            ) newest WHERE bytes <= 4194304 ORDER BY place);
    END IF;
    s.tail := context;
    s.window_id := nextval('ids');
    s.operation_id := NULL;
    s.pending_events := 0;
    s.pending_bytes := 0;
    s.options := '{}';
    s.trace := NULL;
    s.open_time := NULL;
    s.flush_time := NULL;
    RETURN s;
END $$;

-- The operation for a call that added nothing: that of the latest unfinished window holding any
-- of its events or, if it has none, of the stream. NULL if there is no such window.
CREATE FUNCTION covering_operation(s streams, digests bytea[]) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    holders bigint[] := ARRAY(
        SELECT DISTINCT window_id FROM event_ids
        WHERE bank_id = s.bank_id AND scope_key = s.scope_key AND digest = ANY (digests));
BEGIN
    IF s.pending_events > 0 AND (digests = '{}' OR s.window_id = ANY (holders)) THEN
        RETURN s.operation_id;
    END IF;
    RETURN (
        SELECT ingest_operation_id FROM windows
        WHERE bank_id = s.bank_id AND scope_key = s.scope_key AND stream_id = s.stream_id
            AND (id = ANY (holders) OR (digests = '{}' AND NOT parked))
        ORDER BY parked, position DESC LIMIT 1);
END $$;

-- Apply one call, and return the id of its operation if an unfinished one covers it.
CREATE FUNCTION ingest(
    call ingest_call, s streams, owner scopes, default_rule integer[],
    most_events integer, most_bytes bigint, at timestamptz
) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    rule_now integer[];
    added integer;
    added_bytes bigint;
    operation bigint;
BEGIN
    -- The timer may be a moment behind, and what was due must not wait for new events.
    IF s.flush_time <= at THEN
        s := seal_stream(s, call.scope, at);
    END IF;

    s.rule_is_own := coalesce(call.rule <> '{}', s.rule_is_own);
    rule_now := CASE WHEN s.rule_is_own THEN coalesce(call.rule, s.rule) ELSE default_rule END;
    IF rule_now[3] IS DISTINCT FROM s.rule[3] THEN
        s.rule_time := at;
    END IF;
    s.rule := rule_now;

    WITH unseen AS (
        INSERT INTO event_ids
        SELECT s.bank_id, s.scope_key, digest, s.window_id, at + interval '8784 hours'
        FROM unnest(call.digests) digest WHERE digest IS NOT NULL
        ON CONFLICT DO NOTHING RETURNING digest
    ), stored AS (
        INSERT INTO events
        SELECT s.bank_id, s.scope_key, s.window_id, s.pending_events + row_number() OVER (),
            coalesce(e.event_time, at), e.digest, e.body
        FROM unnest(call.digests, call.event_times, call.bodies) e (digest, event_time, body)
        WHERE e.digest IS NULL OR e.digest IN (SELECT digest FROM unseen)
        RETURNING octet_length(body) AS size
    )
    SELECT count(*), sum(size) INTO added, added_bytes FROM stored;

    IF added > 0 THEN
        IF s.pending_events = 0 THEN
            s.operation_id := start_operation(owner, 'IngestEvents', NULL, at);
            s.open_time := at;
        END IF;
        s.pending_events := s.pending_events + added;
        s.pending_bytes := s.pending_bytes + added_bytes;
        s.last_event_time := at;
        s.trace := coalesce(call.trace, s.trace);
        operation := s.operation_id;
    ELSE
        operation := covering_operation(s, call.digests);
    END IF;

    IF s.pending_events > 0 THEN
        s.options := coalesce(s.options || call.options, s.options);
        s.flush_time := flush_time(s);
        IF call.force_flush OR s.rule IS NULL OR s.flush_time <= at
            OR s.pending_events >= least(nullif(s.rule[1], 0), most_events)
            OR s.pending_bytes >= most_bytes
        THEN
            s := seal_stream(s, call.scope, at);
        END IF;
    END IF;
    PERFORM save_stream(s);
    RETURN operation;
END $$;

-- Entry point: apply calls sorted by scope, and answer each with an operation or a refusal.
CREATE FUNCTION ingest_batch(
    calls ingest_call[], most_events integer, most_bytes bigint, most_windows integer,
    lock_wait text, at timestamptz
) RETURNS TABLE (refusal text, operation operations)
LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    call ingest_call;
    owner scopes;
    s streams;
    default_rule integer[];
    covering bigint;
BEGIN
    PERFORM set_config('lock_timeout', lock_wait, true);
    FOREACH call IN ARRAY calls LOOP
        refusal := NULL;
        operation := NULL;
        IF call.bank_id IS DISTINCT FROM owner.bank_id THEN
            owner := NULL;
            SELECT b.default_rule INTO default_rule FROM banks b WHERE id = call.bank_id;
            IF NOT FOUND THEN
                refusal := 'no bank';
                RETURN NEXT;
                CONTINUE;
            END IF;
        END IF;
        IF call.scope_key IS DISTINCT FROM owner.scope_key THEN
            SELECT * INTO owner FROM scopes
            WHERE bank_id = call.bank_id AND scope_key = call.scope_key FOR NO KEY UPDATE;
            IF NOT FOUND THEN
                owner := advance_scope(call.bank_id, call.scope_key, call.scope);
            END IF;
        END IF;

        IF call.request_key IS NOT NULL THEN
            SELECT * INTO operation
            FROM recall_request(call.bank_id, call.scope_key, call.request_key);
            IF FOUND THEN
                RETURN NEXT;
                CONTINUE;
            END IF;
        END IF;

        SELECT * INTO s FROM streams
        WHERE bank_id = call.bank_id AND scope_key = call.scope_key AND stream_id = call.stream_id;
        IF coalesce(s.pending_events, 0) = 0 AND call.bodies <> '{}'
            AND backlog_is_full(owner, most_windows)
        THEN
            refusal := 'backlog';
            RETURN NEXT;
            CONTINUE;
        END IF;
        IF s.stream_id IS NULL THEN
            INSERT INTO streams (bank_id, scope_key, stream_id, last_event_time, check_time)
            VALUES (call.bank_id, call.scope_key, call.stream_id, at, at + interval '24 hours')
            RETURNING * INTO s;
        END IF;

        covering := ingest(call, s, owner, default_rule, most_events, most_bytes, at);
        SELECT * INTO operation FROM operations WHERE id = covering;
        IF NOT FOUND THEN
            INSERT INTO operations (bank_id, scope_key, scope, kind, create_time, done_time)
            VALUES (call.bank_id, call.scope_key, call.scope, 'IngestEvents', at, at)
            RETURNING * INTO operation;
        END IF;
        IF call.request_key IS NOT NULL THEN
            PERFORM remember_request(
                call.bank_id, call.scope_key, call.request_key, operation.id, at);
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;

-- Entry point: seal the streams that are due, and tidy those long idle. Returns a row for each
-- stream it looked at: how late the seal was, or NULL if there was none.
CREATE FUNCTION check_streams(most integer, tail_life interval, rule_life interval, at timestamptz)
RETURNS SETOF interval LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    due record;
    s streams;
    lateness interval;
BEGIN
    FOR due IN
        SELECT t.bank_id, t.scope_key, t.stream_id, c.scope
        FROM streams t JOIN scopes c USING (bank_id, scope_key)
        WHERE t.check_time <= at ORDER BY t.check_time LIMIT most
        FOR NO KEY UPDATE OF c SKIP LOCKED
    LOOP
        SELECT * INTO s FROM streams
        WHERE (bank_id, scope_key, stream_id) = (due.bank_id, due.scope_key, due.stream_id);
        CONTINUE WHEN NOT FOUND;
        lateness := NULL;
        IF s.flush_time <= at THEN
            lateness := at - s.flush_time;
            s := seal_stream(s, due.scope, at);
        END IF;
        IF s.flush_time IS NOT NULL THEN
            s.check_time := s.flush_time;
        ELSIF at < s.last_event_time + tail_life THEN
            s.check_time := s.last_event_time + tail_life;
        ELSE
            s.tail := '{}';
            s.check_time := s.last_event_time
                + CASE WHEN s.rule_is_own THEN rule_life ELSE tail_life END;
        END IF;
        IF s.check_time <= at THEN
            DELETE FROM streams
            WHERE (bank_id, scope_key, stream_id) = (due.bank_id, due.scope_key, due.stream_id);
        ELSE
            PERFORM save_stream(s);
        END IF;
        RETURN NEXT lateness;
    END LOOP;
END $$;
