# export POSTGRES_PASSWORD=$(openssl rand -hex 16)    # keep it: the database is made with it
# docker compose -f deploy/compose.yaml up -d
# docker compose -f deploy/compose.yaml exec memorybank memorybank keys create my-app
name: memorybank

services:
  memorybank:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      MEMORYBANK_DATABASE_URL: postgresql://memorybank@postgres/memorybank
      PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
      # These are passed on if they are set.
      MEMORYBANK_MODEL:
      MEMORYBANK_EMBEDDING_MODEL:
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      ANTHROPIC_API_KEY:
      GOOGLE_API_KEY:
    ports:
      - 127.0.0.1:50051:50051
      - 127.0.0.1:8080:8080
    volumes:
      - cache:/cache
    depends_on:
      postgres:
        condition: service_healthy
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 40s
    restart: unless-stopped

  postgres:
    image: pgvector/pgvector:pg18
    # A failed statement's details can hold conversation text.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: memorybank
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - database:/var/lib/postgresql
    healthcheck:
      # Over TCP, which the image's temporary server does not answer while it sets up.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, memorybank]
      interval: 2s
      retries: 30
    shm_size: 256mb
    restart: unless-stopped

volumes:
  cache:
  database:
