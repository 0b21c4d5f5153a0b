"""The stated limits and retention times."""

from datetime import timedelta

MESSAGE_BYTES = 16 * 2**20
PAGE_BYTES = 3 * 2**20  # gRPC clients refuse a reply over 4 MiB unless told otherwise
JSON_ITEMS = 100_000  # in one list or object of a REST request
EVENTS_PER_CALL = 10_000
DIRECT_MEMORIES_PER_CALL = 5
ID_CHARS = 512  # stream, event and request ids
SCOPE_PAIRS = 5
KEY_CHARS = 256  # in scopes, labels and metadata
SCOPE_VALUE_CHARS = 1024
FACT_CHARS = 2047
QUERY_CHARS = 100_000
TEXT_CHARS = 8192  # names, descriptions, and values in labels and metadata
MAP_ENTRIES = 100
METADATA_BYTES = 32 * 2**10
FIELD_VALUE_BYTES = 64 * 2**10
TOPICS = 100
BANK_BYTES = 2**20
FILTER_CHARS = 16_384
FILTER_DEPTH = 32
FILTER_COMPARISONS = 200  # in a filter, and again in its filter groups
FILTER_PATTERNS = 8
PATTERN_CHARS = 1000
STATE_BYTES = 2**20  # each of a session's own state, its user's and its bank's
SESSION_SOURCE_BYTES = 256 * 2**20  # the content that one generation takes from a session

PENDING_EVENTS = 1000  # a stream flushes by itself at either of these
PENDING_BYTES = 4 * 2**20
WAITING_WINDOWS_PER_SCOPE = 2000
QUEUED_INGEST_BYTES = 256 * 2**20
WAITERS = 10_000
WATCHERS = 1000
IMPORT_RECORD_BYTES = 32 * 2**20
IMPORT_LIST_DEPTH = 4
CALLS = 10_000  # in progress on a replica: all short calls together, and each long method
CALL_BYTES = 256 * 2**20  # of their requests

REVISION_LIFE = timedelta(days=365)
RESTORE_TIME = timedelta(hours=48)
OPERATION_LIFE = timedelta(days=7)
REQUEST_KEY_LIFE = timedelta(hours=24)
CHANGE_LIFE = timedelta(days=7)
OVERLAP_LIFE = timedelta(days=7)
SHORTEST_SESSION_LIFE = timedelta(hours=24)
RULE_LIFE = timedelta(days=365)
