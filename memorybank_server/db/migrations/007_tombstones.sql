-- SHA-256 of a deleted fact, so that no earlier window brings it back.
ALTER TABLE memories ADD deleted_digest bytea;
-- NULL only for save_streams.
ALTER TABLE streams ALTER tail DROP NOT NULL;

-- Migrations 2 and 3 held only functions, which 8 and 9 replace.
DROP FUNCTION IF EXISTS
    advance_scope, start_operation, backlog_is_full, queue_window, recall_request,
    remember_request, submit_window, requeue_scope, end_operations, discard_window, claim_windows,
    flush_time, save_stream, seal_stream, covering_operation, ingest, ingest_batch, check_streams;
DROP TYPE IF EXISTS ingest_call;
