-- Ordering and expiring the changes that watchers read. A bank's row in `feeds` is the lock for
-- updating or deleting its changes, and is taken after any scopes.

CREATE TABLE feeds (
    bank_id bigint PRIMARY KEY REFERENCES banks,
    head bigint NOT NULL DEFAULT 0,  -- the last position given
    expired bigint NOT NULL DEFAULT 0  -- the last position removed for its age
) WITH (fillfactor = 50);

CREATE FUNCTION lock_feed(bank bigint) RETURNS feeds LANGUAGE sql AS $$
    INSERT INTO feeds (bank_id) SELECT id FROM banks WHERE id = bank
    ON CONFLICT (bank_id) DO UPDATE SET head = feeds.head RETURNING *
$$;

-- Give positions to committed changes. Says whether more may be left.
CREATE FUNCTION number_changes(bank bigint, most integer) RETURNS boolean
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    feed feeds;
    numbered integer;
BEGIN
    IF NOT EXISTS (SELECT FROM changes WHERE bank_id = bank AND position IS NULL) THEN
        RETURN false;
    END IF;
    feed := lock_feed(bank);
    UPDATE changes c SET position = feed.head + next.place FROM (
        SELECT scope_key, id, row_number() OVER (ORDER BY id) AS place FROM changes
        WHERE bank_id = bank AND position IS NULL ORDER BY id LIMIT most
    ) next
    WHERE (c.bank_id, c.scope_key, c.id) = (bank, next.scope_key, next.id);
    GET DIAGNOSTICS numbered = ROW_COUNT;
    UPDATE feeds SET head = head + numbered WHERE bank_id = bank;
    RETURN numbered = most;
END $$;

-- Remove changes from the start of the feed, up to the first that is recent enough to keep.
-- Says whether more may be left.
CREATE FUNCTION expire_changes(bank bigint, cutoff timestamptz, most integer) RETURNS boolean
LANGUAGE plpgsql SET enable_seqscan = off AS $$
DECLARE
    last bigint;
    removed integer;
BEGIN
    PERFORM lock_feed(bank);
    SELECT max(position), count(*) INTO last, removed FROM (
        SELECT position, max(change_time) OVER (ORDER BY position) AS newest FROM changes
        WHERE bank_id = bank AND position IS NOT NULL ORDER BY position LIMIT most
    ) oldest WHERE newest < cutoff;
    DELETE FROM changes WHERE bank_id = bank AND position <= last;
    UPDATE feeds SET expired = greatest(expired, last) WHERE bank_id = bank;
    RETURN removed = most;
END $$;
