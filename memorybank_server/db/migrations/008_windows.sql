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
-- `owner` comes from advance_scope. With a lease, a window that is first in its scope is claimed.
CREATE FUNCTION queue_window(
    owner scopes, new_id bigint, stream text, ingest_operation bigint, events integer,
    request jsonb, context bytea[], traceparent text, at timestamptz, lease interval DEFAULT NULL
) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    generate_operation bigint := start_operation(owner, 'GenerateMemories', NULL, at);
    claims boolean := lease IS NOT NULL;
BEGIN
    INSERT INTO queue (bank_id, scope_key, ready_time, window_id, fence, lease_time)
    VALUES (
        owner.bank_id, owner.scope_key, at, CASE WHEN claims THEN new_id END,
        CASE WHEN claims THEN nextval('ids') END, now() + lease)
    ON CONFLICT DO NOTHING;
    INSERT INTO windows (
        bank_id, scope_key, id, position, stream_id, ingest_operation_id, generate_operation_id,
        patience_time, seal_time, event_count, options, overlap, trace, unanswered_claims)
    VALUES (
        owner.bank_id, owner.scope_key, new_id, owner.version, stream, ingest_operation,
        generate_operation, at + interval '1 minute', at, events, request, context, traceparent,
        (claims AND FOUND)::integer);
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
-- There is a fence if the window was claimed.
CREATE FUNCTION submit_window(
    bank bigint, key bytea, pairs jsonb, request jsonb, request_key bytea, traceparent text,
    event_times timestamptz[], bodies bytea[], most_windows integer, at timestamptz, lease interval
) RETURNS TABLE (started operations, claimed windows, claim_fence bigint, bank_version bigint)
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    owner scopes := advance_scope(bank, key, pairs);
    new_id bigint := nextval('ids');
    operation bigint;
BEGIN
    IF request_key IS NOT NULL THEN
        SELECT * INTO started FROM recall_request(bank, key, request_key);
        IF FOUND THEN
            RETURN NEXT;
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
        owner, new_id, NULL, NULL, cardinality(bodies), request, '{}', traceparent, at, lease);
    IF request_key IS NOT NULL THEN
        PERFORM remember_request(bank, key, request_key, operation, at);
    END IF;
    RETURN QUERY SELECT
        (SELECT o FROM operations o WHERE id = operation),
        (SELECT w FROM windows w WHERE bank_id = bank AND scope_key = key AND id = new_id),
        (SELECT fence FROM queue WHERE bank_id = bank AND scope_key = key AND window_id = new_id),
        (SELECT version FROM banks WHERE id = bank);
END $$;

-- End the claim on a locked scope. It goes to the back of the queue, or leaves it if it has
-- nothing more to do. Says whether it stays.
CREATE FUNCTION requeue_scope(bank bigint, key bytea, ready timestamptz) RETURNS boolean
LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM windows WHERE bank_id = bank AND scope_key = key AND NOT parked) THEN
        UPDATE queue SET ready_time = ready, window_id = NULL, fence = NULL, lease_time = NULL
        WHERE bank_id = bank AND scope_key = key;
        RETURN true;
    END IF;
    DELETE FROM queue WHERE bank_id = bank AND scope_key = key;
    RETURN false;
END $$;

-- End a window's operations, if they have not ended, and return them.
CREATE FUNCTION end_operations(
    ingest_operation bigint, generate_operation bigint, ingest_outcome bytea,
    generate_outcome bytea, report bytea, at timestamptz
) RETURNS operations[] LANGUAGE plpgsql AS $$
DECLARE
    ended operations[];
BEGIN
    WITH done AS (
        UPDATE operations o SET done_time = at,
            outcome = CASE id WHEN generate_operation THEN generate_outcome ELSE ingest_outcome END,
            metadata = CASE id WHEN generate_operation THEN report ELSE metadata END
        WHERE id IN (generate_operation, ingest_operation) AND done_time IS NULL RETURNING o
    )
    SELECT ARRAY(SELECT o FROM done) INTO ended;
    RETURN ended;
END $$;

CREATE FUNCTION discard_window(bank bigint, key bytea, old_id bigint, OUT discarded windows)
LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM events WHERE bank_id = bank AND scope_key = key AND window_id = old_id;
    DELETE FROM windows WHERE bank_id = bank AND scope_key = key AND id = old_id
    RETURNING * INTO discarded;
END $$;

-- Lease the oldest waiting window of up to `most` scopes.
CREATE FUNCTION claim_windows(most integer, lease interval, at timestamptz)
RETURNS TABLE (
    claimed windows, claim_fence bigint, bank_version bigint, scope_version bigint, pairs jsonb,
    contents events[])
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
        SELECT b.version, s.version, scope INTO bank_version, scope_version, pairs
        FROM scopes s JOIN banks b ON b.id = bank_id
        WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key;
        contents := ARRAY(
            SELECT e FROM events e
            WHERE bank_id = entry.bank_id AND scope_key = entry.scope_key AND window_id = claimed.id
            ORDER BY event_time, arrival);
        RETURN NEXT;
    END LOOP;
END $$;

CREATE TYPE memory_write AS (
    id text, as_of bigint, create_time timestamptz, update_time timestamptz,
    expire_time timestamptz, fact text, schema_id text, field text, value text, body bytea,
    topics text[], metadata jsonb,
    embedding text,  -- NULL keeps the stored one
    action text, change_time timestamptz,
    revision_id bigint, revision_expire_time timestamptz, revision_labels jsonb, revision bytea
);

-- Write different memories of a locked scope, each with its revision and its entry for watchers.
CREATE FUNCTION save_memories(
    bank bigint, key bytea, pairs jsonb, scope_version bigint, writes memory_write[]
) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    WITH saved AS (
        INSERT INTO memories AS m (
            bank_id, scope_key, id, version, as_of, revision_id, create_time, update_time,
            expire_time, sweep_time, fact, schema_id, field, value, body, scope, topics, metadata,
            embedding)
        SELECT bank, key, id, scope_version, as_of, revision_id, create_time, update_time,
            expire_time, expire_time, fact, schema_id, field, value, body, pairs, topics, metadata,
            embedding::halfvec
        FROM unnest(writes)
        ON CONFLICT (bank_id, scope_key, id) DO UPDATE SET
            version = scope_version, as_of = greatest(m.as_of, excluded.as_of),
            revision_id = excluded.revision_id, update_time = excluded.update_time,
            expire_time = excluded.expire_time, sweep_time = excluded.sweep_time,
            delete_time = NULL, fact = excluded.fact, value = excluded.value, body = excluded.body,
            topics = excluded.topics, metadata = excluded.metadata, deleted_digest = NULL,
            embedding = coalesce(excluded.embedding, m.embedding)
    ), revised AS (
        INSERT INTO revisions
        SELECT bank, key, id, revision_id, revision_expire_time, revision_labels, revision
        FROM unnest(writes) WHERE revision_id IS NOT NULL
    )
    INSERT INTO changes (bank_id, scope_key, memory_id, action, change_time)
    SELECT bank, key, id, action, change_time FROM unnest(writes);
END $$;

-- End a window that has been applied to its locked scope.
CREATE FUNCTION finish_window(
    bank bigint, key bytea, old_id bigint, response bytea, report bytea, at timestamptz,
    OUT ended operations[], OUT has_more boolean
) LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    applied windows := discard_window(bank, key, old_id);
BEGIN
    ended := end_operations(
        applied.ingest_operation_id, applied.generate_operation_id, NULL, response, report, at);
    has_more := requeue_scope(bank, key, at);
END $$;

-- Apply and end a window, or return no row if its scope has changed or its claim is lost.
CREATE FUNCTION commit_window(
    bank bigint, key bytea, old_id bigint, response bytea, report bytea, at timestamptz,
    claim_fence bigint, seen_version bigint, writes memory_write[]
) RETURNS TABLE (ended operations[], has_more boolean)
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    pairs jsonb;
BEGIN
    UPDATE scopes SET version = version + 1
    WHERE bank_id = bank AND scope_key = key AND version = seen_version RETURNING scope INTO pairs;
    IF FOUND THEN
        PERFORM FROM queue WHERE bank_id = bank AND scope_key = key AND fence = claim_fence
        FOR UPDATE;
    END IF;
    IF FOUND THEN
        PERFORM save_memories(bank, key, pairs, seen_version + 1, writes);
        RETURN QUERY SELECT * FROM finish_window(bank, key, old_id, response, report, at);
    END IF;
END $$;
