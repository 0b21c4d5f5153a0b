-- Rows are never deleted: a database that has had a key stays closed when the last is revoked.
CREATE TABLE api_keys (
    id text PRIMARY KEY,  -- the public part of the key
    digest bytea NOT NULL,  -- SHA-256 of the whole key, which is too random to need a slow hash
    name text NOT NULL,
    role text NOT NULL CHECK (role IN ('viewer', 'editor', 'admin')),
    bank_ids bigint[],  -- NULL for every bank
    scope_limit jsonb NOT NULL,
    create_time timestamptz NOT NULL DEFAULT now(),
    revoke_time timestamptz
);
