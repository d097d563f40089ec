# Redis and workers on one machine. docs/deployment.md shows how to submit a list and add other machines.
#   REDIS_PASSWORD=$(openssl rand -hex 16) docker compose up --detach --scale worker=3
# The web app starts only when it is named. docs/app.md has the steps.
#   docker compose up --detach app
services:
  app:
    profiles: [app]
    build: .
    command: [serve, --host, 0.0.0.0, --storage-dir, /home/myuser/lists]
    environment:
      LEADSIEVE_TOKEN: ${LEADSIEVE_TOKEN:-}
    ports:
      - ${APP_BIND:-127.0.0.1}:7460:7460
    volumes:
      - lists:/home/myuser/lists
    init: true
    shm_size: 1gb
    stop_grace_period: 15s
    restart: unless-stopped

  redis:
    image: redis:7-alpine
    command:
      - redis-server
      - --requirepass
      - ${REDIS_PASSWORD:?set REDIS_PASSWORD to letters and digits}
      - --maxmemory-policy
      - noeviction
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    ports:
      - ${REDIS_BIND:-127.0.0.1}:6379:6379
    healthcheck:
      test: ['CMD-SHELL', 'redis-cli ping | grep -q PONG']
      interval: 2s
      retries: 15
    restart: unless-stopped

  worker:
    build: .
    command: [worker]
    environment:
      LEADSIEVE_REDIS_URL: redis://:${REDIS_PASSWORD}@redis:6379
    depends_on:
      redis:
        condition: service_healthy
    init: true
    shm_size: 1gb
    stop_grace_period: 15s
    restart: unless-stopped

volumes:
  lists:
