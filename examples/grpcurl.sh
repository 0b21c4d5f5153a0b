#!/usr/bin/env bash
# Ingest, wait and search with grpcurl and jq. Reflection supplies the protos.
set -euo pipefail

call() {
  grpcurl -plaintext -H "x-goog-api-key: ${MEMORYBANK_API_KEY:-none}" -d "$2" \
    "${MEMORYBANK_SERVER:-127.0.0.1:50051}" "$1"
}
service=google.cloud.aiplatform.v1beta1.MemoryBankService

operation=$(call $service/IngestEvents '{
  "parent": "memoryBanks/1",
  "scope": {"user_id": "grpcurl-example"},
  "direct_contents_source": {"events": [
    {"content": {"role": "user", "parts": [{"text": "I cycle to work every day."}]}}
  ]},
  "force_flush": true
}' | jq '{name}')

# The finished ingest names the operation that generated the memories.
generation=$(call google.longrunning.Operations/WaitOperation "$operation" |
  jq '{name: (.response.generate_memories_operation // error(.error.message))}')
call google.longrunning.Operations/GetOperation "$generation" |
  jq -r '.response.generated_memories[]? | "\(.action): \(.memory.fact)"'

call $service/RetrieveMemories '{
  "parent": "memoryBanks/1",
  "scope": {"user_id": "grpcurl-example"},
  "similarity_search_params": {"search_query": "How do I get to work?"}
}' | jq -r '.retrieved_memories[]?.memory.fact'
