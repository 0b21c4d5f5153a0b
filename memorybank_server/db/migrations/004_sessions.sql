-- A session belongs to the scope {"user_id": ...}, whose row is the lock for it and its events.

CREATE TABLE sessions (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    id text COLLATE "C" NOT NULL,
    scope jsonb NOT NULL,
    display_name text NOT NULL,
    labels jsonb NOT NULL,
    create_time timestamptz NOT NULL,
    update_time timestamptz NOT NULL,
    expire_time timestamptz,
    state bytea NOT NULL,  -- Struct, less the keys in shared_states
    PRIMARY KEY (bank_id, scope_key, id)
);
CREATE UNIQUE INDEX sessions_by_name ON sessions (bank_id, id);
CREATE INDEX sessions_by_user ON sessions (bank_id, (scope ->> 'user_id'), create_time, id);
CREATE INDEX sessions_by_create_time ON sessions (bank_id, create_time, id);
CREATE INDEX sessions_by_update_time ON sessions (bank_id, update_time, id);
CREATE INDEX sessions_by_expiry ON sessions (expire_time) WHERE expire_time IS NOT NULL;

CREATE TABLE session_events (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    session_id text COLLATE "C" NOT NULL,
    event_time timestamptz NOT NULL,
    id bigint NOT NULL DEFAULT nextval('ids'),  -- drawn under the lock, so in order of arrival
    by_user boolean NOT NULL,  -- its author is the user, and not an agent
    content bytea,  -- Content: apart, since generation reads nothing else
    body bytea NOT NULL,  -- SessionEvent, less its name and content
    PRIMARY KEY (bank_id, scope_key, session_id, event_time, id)
);

-- State that outlives a session: a user's "user:" keys and, under an empty scope_key, the bank's
-- "app:" keys.
CREATE TABLE shared_states (
    bank_id bigint NOT NULL,
    scope_key bytea NOT NULL,
    state bytea NOT NULL,  -- Struct
    PRIMARY KEY (bank_id, scope_key)
);
