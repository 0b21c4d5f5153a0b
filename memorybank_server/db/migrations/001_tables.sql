-- The scope's row is the lock for everything in the scope. A transaction takes it first, and
-- takes several in (bank_id, scope_key) order.

-- Banks, operations, windows, fences and epochs. Long numbers, like those of Google's service.
-- Each database starts at its own time, so the ids it gives out never meet those it imports.
CREATE SEQUENCE ids;
SELECT setval('ids', (extract(epoch FROM now()) * 1000000)::bigint);

CREATE TABLE deployment (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    embedding_model text NOT NULL  -- for new scopes; old ones follow as they are re-embedded
);

CREATE TABLE banks (
    id bigint PRIMARY KEY DEFAULT nextval('ids'),
    place text,  -- "projects/p/locations/l"; NULL answers under any
    salt bytea NOT NULL DEFAULT uuid_send(gen_random_uuid()),  -- keys the scope and event hashes
    version bigint NOT NULL DEFAULT 1,
    body bytea NOT NULL DEFAULT '',  -- ReasoningEngine
    display_name text NOT NULL DEFAULT '',
    labels jsonb NOT NULL DEFAULT '{}',
    default_rule integer[],  -- as streams.rule
    create_time timestamptz NOT NULL,
    update_time timestamptz NOT NULL
);
INSERT INTO banks (id, create_time, update_time) VALUES (1, now(), now());

CREATE TABLE scopes (
    bank_id bigint NOT NULL REFERENCES banks,
    scope_key bytea NOT NULL,
    scope jsonb NOT NULL,
    version bigint NOT NULL DEFAULT 0,  -- the scope's own clock: each write and seal advances it
    epoch bigint NOT NULL DEFAULT nextval('ids'),  -- changes when cached copies must start afresh
    embedding_model text NOT NULL,
    PRIMARY KEY (bank_id, scope_key)
) WITH (fillfactor = 80);
CREATE INDEX scopes_by_pairs ON scopes USING gin (scope jsonb_path_ops);
CREATE INDEX scopes_by_model ON scopes (embedding_model);

CREATE TABLE memories (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    id text COLLATE "C" NOT NULL,
    version bigint NOT NULL,  -- the scope's version when the row last changed
    as_of bigint NOT NULL,  -- the scope's version when its content was stated
    revision_id bigint,
    create_time timestamptz NOT NULL,
    update_time timestamptz NOT NULL,
    expire_time timestamptz,
    delete_time timestamptz,  -- a deleted row has no content, and stays so it can be restored
    sweep_time timestamptz,  -- when housekeeping has to look at the row
    fact text,
    schema_id text,
    field text,
    value text,  -- the field's value as JSON
    body bytea NOT NULL,  -- Memory, less its name and content
    scope jsonb NOT NULL,
    topics text[] NOT NULL,
    metadata jsonb NOT NULL,
    embedding halfvec,
    PRIMARY KEY (bank_id, scope_key, id)
);
CREATE UNIQUE INDEX memories_by_name ON memories (bank_id, id);
CREATE UNIQUE INDEX memories_one_per_field ON memories (bank_id, scope_key, schema_id, field)
    WHERE schema_id IS NOT NULL AND delete_time IS NULL;
CREATE INDEX memories_by_version ON memories (bank_id, scope_key, version);
CREATE INDEX memories_in_scope ON memories (bank_id, scope_key, create_time, id);
CREATE INDEX memories_by_create_time ON memories (bank_id, create_time, id);
CREATE INDEX memories_by_update_time ON memories (bank_id, update_time, id);
CREATE INDEX memories_by_pairs ON memories USING gin (scope jsonb_path_ops);
CREATE INDEX memories_to_sweep ON memories (sweep_time) WHERE sweep_time IS NOT NULL;

CREATE TABLE revisions (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    memory_id text COLLATE "C" NOT NULL,
    id bigint NOT NULL,
    expire_time timestamptz NOT NULL,
    labels jsonb NOT NULL,
    body bytea NOT NULL,  -- MemoryRevision, less its name
    PRIMARY KEY (bank_id, scope_key, memory_id, id)
);
CREATE INDEX revisions_by_expiry ON revisions (expire_time);

-- What watchers read. `id` is in order within a scope, because it is drawn under the scope's
-- lock. `position` is given only after the commit, so it is in order within the bank.
CREATE TABLE changes (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    id bigint GENERATED ALWAYS AS IDENTITY,
    position bigint,
    memory_id text COLLATE "C" NOT NULL,
    action text NOT NULL CHECK (action IN ('CREATED', 'UPDATED', 'DELETED', 'ERASED')),
    change_time timestamptz NOT NULL,
    PRIMARY KEY (bank_id, scope_key, id)
);
CREATE INDEX changes_by_position ON changes (bank_id, position) WHERE position IS NOT NULL;
CREATE INDEX changes_to_number ON changes (bank_id, id) WHERE position IS NULL;

CREATE TABLE operations (
    id bigint PRIMARY KEY DEFAULT nextval('ids'),
    bank_id bigint NOT NULL,
    scope_key bytea,
    scope jsonb NOT NULL DEFAULT '{}',
    resource text NOT NULL DEFAULT '',  -- the part of the name between the bank and "operations/"
    kind text NOT NULL,  -- the metadata's type name, less "OperationMetadata"
    downstream_id bigint,
    create_time timestamptz NOT NULL,
    done_time timestamptz,
    metadata bytea,
    outcome bytea  -- Operation, holding only the response or the error
);
CREATE INDEX operations_in_bank ON operations (bank_id, id);
CREATE INDEX operations_in_scope ON operations (bank_id, scope_key, id);
CREATE INDEX operations_by_done_time ON operations (done_time) WHERE done_time IS NOT NULL;

CREATE TABLE request_keys (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    digest bytea NOT NULL,
    operation_id bigint NOT NULL,
    create_time timestamptz NOT NULL,
    PRIMARY KEY (bank_id, scope_key, digest)
);
CREATE INDEX request_keys_by_age ON request_keys (create_time);

CREATE TABLE streams (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    stream_id text COLLATE "C" NOT NULL,
    -- The rule in force: {event count, idle seconds, interval seconds, overlap}, 0 where unset.
    rule integer[],
    rule_is_own boolean NOT NULL DEFAULT false,  -- otherwise it follows the bank's default
    rule_time timestamptz,
    -- The open window.
    window_id bigint NOT NULL DEFAULT nextval('ids'),
    operation_id bigint,
    pending_events integer NOT NULL DEFAULT 0,
    pending_bytes bigint NOT NULL DEFAULT 0,
    options jsonb NOT NULL DEFAULT '{}',  -- GenerateMemoriesRequest
    trace text,
    open_time timestamptz,
    last_event_time timestamptz NOT NULL,
    flush_time timestamptz,
    -- When the timer next looks at the stream: never after flush_time. It is not moved with
    -- every event, which keeps those updates out of the index.
    check_time timestamptz NOT NULL,
    tail bytea[] NOT NULL DEFAULT '{}',  -- the overlap for the next window
    PRIMARY KEY (bank_id, scope_key, stream_id)
) WITH (fillfactor = 70);
CREATE INDEX streams_to_check ON streams (check_time);

CREATE TABLE events (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    window_id bigint NOT NULL,
    arrival integer NOT NULL,
    event_time timestamptz NOT NULL,
    digest bytea,
    body bytea NOT NULL,  -- IngestionDirectContentsSourceEvent
    PRIMARY KEY (bank_id, scope_key, window_id, arrival)
);

CREATE TABLE event_ids (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    digest bytea NOT NULL,
    window_id bigint NOT NULL,
    expire_time timestamptz NOT NULL,
    PRIMARY KEY (bank_id, scope_key, digest)
);
CREATE INDEX event_ids_by_expiry ON event_ids (expire_time);

-- Sealed and not yet applied.
CREATE TABLE windows (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    id bigint NOT NULL,
    position bigint NOT NULL,  -- the scope's version at the seal
    stream_id text COLLATE "C",  -- NULL for a GenerateMemories call
    ingest_operation_id bigint,
    generate_operation_id bigint NOT NULL,
    patience_time timestamptz NOT NULL,  -- its operations fail if a failure holds it past this
    seal_time timestamptz NOT NULL,
    event_count integer NOT NULL,
    options jsonb NOT NULL,
    overlap bytea[] NOT NULL,
    trace text,
    parked boolean NOT NULL DEFAULT false,
    failures integer NOT NULL DEFAULT 0,
    refusals integer NOT NULL DEFAULT 0,  -- the failures that the input may be to blame for
    unanswered_claims integer NOT NULL DEFAULT 0,  -- workers that took it and never came back
    last_error text,
    PRIMARY KEY (bank_id, scope_key, id)
);
CREATE UNIQUE INDEX windows_in_order ON windows (bank_id, scope_key, parked, position);

-- One row for each scope with windows waiting, so a scope runs one generation at a time.
CREATE TABLE queue (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    ready_time timestamptz NOT NULL,
    window_id bigint,
    fence bigint,
    lease_time timestamptz,  -- when the claim lapses, by the database's clock
    PRIMARY KEY (bank_id, scope_key)
) WITH (fillfactor = 70, autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);
CREATE INDEX queue_by_ready_time ON queue (ready_time);
