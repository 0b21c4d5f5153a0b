-- Ingestion, triggers and sealing. Each function expects the stream's scope to be locked,
-- except the two entry points at the end, which lock it.

CREATE TYPE sent_event AS (
    digest bytea,  -- NULL for an event without an id
    event_time timestamptz,
    body bytea  -- NULL if the digest comes earlier in the batch
);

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
    events sent_event[]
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

-- A NULL tail leaves the stored one alone.
CREATE FUNCTION save_streams(changed streams[]) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO streams SELECT * FROM unnest(changed)
    ON CONFLICT (bank_id, scope_key, stream_id) DO UPDATE SET
        rule = excluded.rule, rule_is_own = excluded.rule_is_own, rule_time = excluded.rule_time,
        window_id = excluded.window_id, operation_id = excluded.operation_id,
        pending_events = excluded.pending_events, pending_bytes = excluded.pending_bytes,
        options = excluded.options, trace = excluded.trace, open_time = excluded.open_time,
        last_event_time = excluded.last_event_time, flush_time = excluded.flush_time,
        check_time = excluded.check_time, tail = coalesce(excluded.tail, streams.tail);
END $$;

-- Store events and remember their ids. Returns what is left to store, which is nothing.
CREATE FUNCTION store_events(unstored events[], at timestamptz) RETURNS events[]
LANGUAGE plpgsql AS $$
BEGIN
    IF cardinality(unstored) > 0 THEN
        WITH stored AS (
            INSERT INTO events SELECT * FROM unnest(unstored)
            RETURNING bank_id, scope_key, digest, window_id
        )
        INSERT INTO event_ids
        SELECT *, at + interval '8784 hours' FROM stored WHERE digest IS NOT NULL;
    END IF;
    RETURN '{}';
END $$;

-- The stream with no window open.
CREATE FUNCTION emptied(s streams) RETURNS streams LANGUAGE plpgsql AS $$
BEGIN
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

-- A stream that is yet to be saved.
CREATE FUNCTION new_stream(bank bigint, key bytea, id text, at timestamptz) RETURNS streams
LANGUAGE plpgsql AS $$
DECLARE
    s streams;
BEGIN
    s.bank_id := bank;
    s.scope_key := key;
    s.stream_id := id;
    s.rule_is_own := false;
    s.last_event_time := at;
    s.check_time := at + interval '24 hours';
    s.tail := '{}';
    RETURN emptied(s);
END $$;

-- Turn the pending events into a queued window. Returns the stream as it is then, to be saved.
CREATE FUNCTION seal_stream(s streams, pairs jsonb, at timestamptz) RETURNS streams
LANGUAGE plpgsql AS $$
DECLARE
    overlap integer := coalesce(s.rule[4], 0);
    context bytea[] := s.tail;
    downstream bigint;
BEGIN
    IF context IS NULL THEN
        SELECT tail INTO context FROM streams
        WHERE bank_id = s.bank_id AND scope_key = s.scope_key AND stream_id = s.stream_id;
    END IF;
    context := context[cardinality(context) - overlap + 1:];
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
    RETURN emptied(s);
END $$;

-- The operation for a call that added nothing: that of the latest unfinished window holding any
-- of its events or, if it has none, of the stream. NULL if there is no such window.
CREATE FUNCTION covering_operation(s streams, sent sent_event[]) RETURNS bigint
LANGUAGE plpgsql AS $$
DECLARE
    digests bytea[] := ARRAY(SELECT digest FROM unnest(sent));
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

-- Each call with its stream as it is stored, and those of its events that the stream has not had.
-- OFFSET 0 keeps each look-up by key, however small the tables were when it was planned.
CREATE FUNCTION look_up_calls(calls ingest_call[]) RETURNS TABLE (
    call ingest_call, has_bank boolean, default_rule integer[], stream streams,
    open_operation operations, unseen sent_event[]
) LANGUAGE sql STABLE AS $$
    SELECT c, b.id IS NOT NULL, b.default_rule, t.stream,
        (SELECT o FROM operations o WHERE id = t.operation_id),
        ARRAY(
            SELECT e FROM (SELECT unnest(c.events) AS e) sent
            WHERE (e).body IS NOT NULL AND NOT EXISTS (
                SELECT FROM event_ids
                WHERE (bank_id, scope_key, digest) = (c.bank_id, c.scope_key, (e).digest) OFFSET 0))
    FROM unnest(calls) c
    LEFT JOIN LATERAL (SELECT id, default_rule FROM banks WHERE id = c.bank_id OFFSET 0) b ON true
    LEFT JOIN LATERAL (
        -- Without the tail, which may be megabytes.
        SELECT operation_id, ROW(
            bank_id, scope_key, stream_id, rule, rule_is_own, rule_time, window_id, operation_id,
            pending_events, pending_bytes, options, trace, open_time, last_event_time, flush_time,
            check_time, NULL)::streams AS stream
        FROM streams
        WHERE (bank_id, scope_key, stream_id) = (c.bank_id, c.scope_key, c.stream_id) OFFSET 0
    ) t ON true
$$;

-- Entry point: apply calls sorted by stream, and answer each with an operation or a refusal.
-- Starting a statement costs more than its rows do. So the batch is read at the start and written
-- at the end, and a call runs statements of its own only to open or seal a window.
CREATE FUNCTION ingest_batch(
    calls ingest_call[], most_events integer, most_bytes bigint, most_windows integer,
    lock_wait text, at timestamptz
) RETURNS TABLE (refusal text, operation operations)
LANGUAGE plpgsql SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
    known record;
    call ingest_call;
    event sent_event;
    owner scopes;
    s streams;
    rule_now integer[];
    covering bigint;
    changed streams[] := '{}';
    place integer;  -- of s in changed
    unstored events[] := '{}';
BEGIN
    PERFORM set_config('lock_timeout', lock_wait, true);
    PERFORM advance_scope(c.bank_id, c.scope_key, c.scope) FROM unnest(calls) c
    WHERE CASE WHEN NOT EXISTS (
        SELECT FROM scopes WHERE bank_id = c.bank_id AND scope_key = c.scope_key FOR NO KEY UPDATE
    ) THEN EXISTS (SELECT FROM banks WHERE id = c.bank_id OFFSET 0) END;

    FOR known IN SELECT * FROM look_up_calls(calls) LOOP
        call := known.call;
        refusal := NULL;
        IF NOT known.has_bank THEN
            refusal := 'no bank';
            RETURN NEXT;
            CONTINUE;
        END IF;
        IF (call.bank_id, call.scope_key, call.stream_id)
            IS DISTINCT FROM (s.bank_id, s.scope_key, s.stream_id)
        THEN
            place := cardinality(changed) + 1;
            s := coalesce(
                known.stream, new_stream(call.bank_id, call.scope_key, call.stream_id, at));
            operation := known.open_operation;
        END IF;
        IF call.request_key IS NOT NULL THEN
            SELECT * INTO operation
            FROM recall_request(call.bank_id, call.scope_key, call.request_key);
            IF FOUND THEN
                RETURN NEXT;
                CONTINUE;
            END IF;
        END IF;

        IF s.pending_events = 0 OR s.flush_time <= at THEN
            SELECT * INTO owner FROM scopes WHERE bank_id = s.bank_id AND scope_key = s.scope_key;
            IF s.pending_events > 0 THEN
                -- The timer may be a moment behind, and what was due must not wait for new events.
                s := seal_stream(s, call.scope, at);
            ELSIF cardinality(call.events) > 0 AND backlog_is_full(owner, most_windows) THEN
                refusal := 'backlog';
                RETURN NEXT;
                CONTINUE;
            END IF;
        END IF;

        s.rule_is_own := coalesce(call.rule <> '{}', s.rule_is_own);
        rule_now := CASE
            WHEN s.rule_is_own THEN coalesce(call.rule, s.rule) ELSE known.default_rule END;
        IF rule_now[3] IS DISTINCT FROM s.rule[3] THEN
            s.rule_time := at;
        END IF;
        s.rule := rule_now;

        IF cardinality(known.unseen) > 0 THEN
            IF s.pending_events = 0 THEN
                s.operation_id := start_operation(owner, 'IngestEvents', NULL, at);
                s.open_time := at;
            END IF;
            FOREACH event IN ARRAY known.unseen LOOP
                s.pending_events := s.pending_events + 1;
                s.pending_bytes := s.pending_bytes + octet_length(event.body);
                unstored := array_append(unstored, ROW(
                    s.bank_id, s.scope_key, s.window_id, s.pending_events,
                    coalesce(event.event_time, at), event.digest, event.body)::events);
            END LOOP;
            s.last_event_time := at;
            s.trace := coalesce(call.trace, s.trace);
            covering := s.operation_id;
        ELSE
            unstored := store_events(unstored, at);
            covering := covering_operation(s, call.events);
        END IF;

        IF s.pending_events > 0 THEN
            s.options := coalesce(s.options || call.options, s.options);
            s.flush_time := flush_time(s);
            IF call.force_flush OR s.rule IS NULL OR s.flush_time <= at
                OR s.pending_events >= least(nullif(s.rule[1], 0), most_events)
                OR s.pending_bytes >= most_bytes
            THEN
                unstored := store_events(unstored, at);
                s := seal_stream(s, call.scope, at);
            END IF;
        END IF;
        s.check_time := least(s.check_time, s.flush_time);
        changed[place] := s;

        -- Only the open window's operation stays as it was read.
        IF (covering = s.operation_id AND covering = operation.id) IS NOT true THEN
            SELECT * INTO operation FROM operations WHERE id = covering;
            IF NOT FOUND THEN
                INSERT INTO operations (bank_id, scope_key, scope, kind, create_time, done_time)
                VALUES (call.bank_id, call.scope_key, call.scope, 'IngestEvents', at, at)
                RETURNING * INTO operation;
            END IF;
        END IF;
        IF call.request_key IS NOT NULL THEN
            PERFORM remember_request(
                call.bank_id, call.scope_key, call.request_key, operation.id, at);
        END IF;
        RETURN NEXT;
    END LOOP;
    PERFORM store_events(unstored, at), save_streams(changed);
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
            PERFORM save_streams(ARRAY[s]);
        END IF;
        RETURN NEXT lateness;
    END LOOP;
END $$;
