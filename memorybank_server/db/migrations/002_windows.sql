-- Scopes and the queue of windows. These live in the database because ingestion calls them
-- within its single round trip.

-- Lock a scope, making it if it is new, and advance its version.
CREATE FUNCTION advance_scope(bank bigint, key bytea, pairs jsonb) RETURNS scopes
LANGUAGE plpgsql AS $$
DECLARE
    locked scopes;
BEGIN
    INSERT INTO scopes (bank_id, scope_key, scope, version, embedding_model)
    SELECT bank, key, pairs, 1, embedding_model FROM deployment
    ON CONFLICT (bank_id, scope_key) DO UPDATE SET version = scopes.version + 1
    RETURNING * INTO locked;
    RETURN locked;
END $$;

CREATE FUNCTION start_operation(
    owner scopes, operation_kind text, downstream bigint, at timestamptz
) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    started bigint;
BEGIN
    INSERT INTO operations (bank_id, scope_key, scope, kind, downstream_id, create_time)
    VALUES (owner.bank_id, owner.scope_key, owner.scope, operation_kind, downstream, at)
    RETURNING id INTO started;
    RETURN started;
END $$;

CREATE FUNCTION backlog_is_full(owner scopes, most integer) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM windows
        WHERE bank_id = owner.bank_id AND scope_key = owner.scope_key AND NOT parked
        OFFSET most - 1);
END $$;

-- Queue a window whose events are stored, and return its GenerateMemories operation.
-- `owner` comes from advance_scope.
CREATE FUNCTION queue_window(
    owner scopes, new_id bigint, stream text, ingest_operation bigint, events integer,
    request jsonb, context bytea[], traceparent text, at timestamptz
) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    generate_operation bigint := start_operation(owner, 'GenerateMemories', NULL, at);
BEGIN
    INSERT INTO windows (
        bank_id, scope_key, id, position, stream_id, ingest_operation_id, generate_operation_id,
        patience_time, seal_time, event_count, options, overlap, trace)
    VALUES (
        owner.bank_id, owner.scope_key, new_id, owner.version, stream, ingest_operation,
        generate_operation, at + interval '1 minute', at, events, request, context, traceparent);
    INSERT INTO queue (bank_id, scope_key, ready_time) VALUES (owner.bank_id, owner.scope_key, at)
    ON CONFLICT DO NOTHING;
    RETURN generate_operation;
END $$;

-- The operation that an earlier call with this idempotency key was given.
CREATE FUNCTION recall_request(bank bigint, key bytea, request_key bytea)
RETURNS SETOF operations LANGUAGE sql STABLE AS $$
    SELECT o.* FROM request_keys k JOIN operations o ON o.id = k.operation_id
    WHERE (k.bank_id, k.scope_key, k.digest) = (bank, key, request_key)
$$;

CREATE FUNCTION remember_request(
    bank bigint, key bytea, request_key bytea, operation bigint, at timestamptz
) RETURNS void LANGUAGE sql STRICT AS $$
    INSERT INTO request_keys VALUES (bank, key, request_key, operation, at)
    ON CONFLICT (bank_id, scope_key, digest) DO UPDATE SET operation_id = operation, create_time = at
$$;

-- Queue a GenerateMemories call and return its operation, or nothing if the backlog is full.
CREATE FUNCTION submit_window(
    bank bigint, key bytea, pairs jsonb, request jsonb, request_key bytea, traceparent text,
    event_times timestamptz[], bodies bytea[], most_windows integer, at timestamptz
) RETURNS SETOF operations LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    owner scopes := advance_scope(bank, key, pairs);
    new_id bigint := nextval('ids');
    operation bigint;
BEGIN
    IF request_key IS NOT NULL THEN
        RETURN QUERY SELECT * FROM recall_request(bank, key, request_key);
        IF FOUND THEN
            RETURN;
        END IF;
    END IF;
    IF backlog_is_full(owner, most_windows) THEN
        RETURN;
    END IF;
    INSERT INTO events (bank_id, scope_key, window_id, arrival, event_time, body)
    SELECT bank, key, new_id, e.arrival, coalesce(e.event_time, at), e.body
    FROM unnest(event_times, bodies) WITH ORDINALITY e (event_time, body, arrival);
    operation := queue_window(
        owner, new_id, NULL, NULL, cardinality(bodies), request, '{}', traceparent, at);
    PERFORM remember_request(bank, key, request_key, operation, at);
    RETURN QUERY SELECT * FROM operations WHERE id = operation;
END $$;

-- End the claim on a locked scope. It goes to the back of the queue, or leaves it if it has
-- nothing more to do.
CREATE FUNCTION requeue_scope(bank bigint, key bytea, ready timestamptz) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM windows WHERE bank_id = bank AND scope_key = key AND NOT parked) THEN
        UPDATE queue SET ready_time = ready, window_id = NULL, fence = NULL, lease_time = NULL
        WHERE bank_id = bank AND scope_key = key;
    ELSE
        DELETE FROM queue WHERE bank_id = bank AND scope_key = key;
    END IF;
END $$;

-- End a window's operations, if they have not ended.
CREATE FUNCTION end_operations(
    ingest_operation bigint, generate_operation bigint, ingest_outcome bytea,
    generate_outcome bytea, report bytea, at timestamptz
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE operations SET done_time = at, outcome = generate_outcome, metadata = report
    WHERE id = generate_operation AND done_time IS NULL;
    UPDATE operations SET done_time = at, outcome = ingest_outcome
    WHERE id = ingest_operation AND done_time IS NULL;
END $$;

CREATE FUNCTION discard_window(bank bigint, key bytea, old_id bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM events WHERE bank_id = bank AND scope_key = key AND window_id = old_id;
    DELETE FROM windows WHERE bank_id = bank AND scope_key = key AND id = old_id;
END $$;

-- Lease the oldest waiting window of up to `most` scopes.
CREATE FUNCTION claim_windows(most integer, lease interval, at timestamptz)
RETURNS TABLE (claimed windows, claim_fence bigint, pairs jsonb, contents events[])
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    entry queue;
BEGIN
    FOR entry IN
        SELECT * FROM queue WHERE ready_time <= at AND (lease_time IS NULL OR lease_time < now())
        ORDER BY ready_time LIMIT most FOR UPDATE SKIP LOCKED
    LOOP
        -- A statement of its own, so that it sees whatever committed before the lock was had.
        UPDATE windows SET unanswered_claims = unanswered_claims + 1
        WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key AND id = (
            SELECT id FROM windows
            WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key AND NOT parked
            ORDER BY position LIMIT 1)
        RETURNING * INTO claimed;
        CONTINUE WHEN NOT FOUND;
        UPDATE queue SET window_id = claimed.id, fence = nextval('ids'), lease_time = now() + lease
        WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key
        RETURNING fence INTO claim_fence;
        SELECT scope INTO pairs FROM scopes
        WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key;
        contents := ARRAY(
            SELECT e FROM events e
            WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key AND window_id = claimed.id
            ORDER BY event_time, arrival);
        RETURN NEXT;
    END LOOP;
END $$;
