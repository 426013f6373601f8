# infra/compose/new-env.sh agents.example.com && docker compose up --build -d
# Everything is published on localhost only. docs/operations.md covers going live.
name: postern

x-role: &role
  build:
    context: .
    dockerfile: infra/Dockerfile
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  stop_grace_period: 30s
  env_file: .env
  environment:
    DOMAIN: ${DOMAIN:?run infra/compose/new-env.sh}
    API_KEYS: ${API_KEYS:?run infra/compose/new-env.sh}
    TASK_SIGNING_SECRET: ${TASK_SIGNING_SECRET:?run infra/compose/new-env.sh}
    DATABASE_URL: postgres://postern:${POSTGRES_PASSWORD:?run infra/compose/new-env.sh}@postgres:5432/postern
    REDIS_URL: redis://:${REDIS_PASSWORD:?run infra/compose/new-env.sh}@redis:6379
    PUBLIC_URL: ${PUBLIC_URL:-${MCP_PUBLIC_URL:-http://localhost:${PORT:-3100}}}
    TRUST_PROXY_HEADERS: "true"
    # In .env these four say where to publish. Inside a container they are fixed.
    PORT: "3100"
    API_BIND: 0.0.0.0
    SMTP_LISTEN_PORT: "2525"
    SMTP_LISTEN_BIND: 0.0.0.0
  volumes:
    - mail-trust:/etc/postern/mail-trust:ro
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    mail: { condition: service_healthy, required: false }

services:
  # docker compose up -d --scale api=3
  api:
    <<: *role
    command: [api]

  worker:
    <<: *role
    command: [worker]

  watcher:
    <<: *role
    command: [watcher]
    ports:
      - ${SMTP_LISTEN_BIND:-127.0.0.1}:${SMTP_LISTEN_PORT:-2525}:2525

  # One port in front of any number of API containers.
  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    volumes:
      - ./infra/compose/Caddyfile:/etc/caddy/Caddyfile:ro
      - proxy:/data
    ports:
      - ${API_BIND:-127.0.0.1}:${PORT:-3100}:3100
    depends_on: [api]

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    stop_grace_period: 60s
    shm_size: 256m
    command:
      - postgres
      - --shared_buffers=256MB
      - --max_connections=200
      - --max_wal_size=2GB
      - --random_page_cost=1.1
      - --default_toast_compression=lz4
      - --wal_compression=lz4
      # A failed statement, and the detail of its error, can quote mail or secrets.
      - --log_min_error_statement=panic
      - --log_error_verbosity=terse
    environment:
      POSTGRES_USER: postern
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run infra/compose/new-env.sh}
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=postern]
      interval: 2s
      start_period: 60s

  # Holds only wake-ups, so it saves nothing.
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    user: redis
    command:
      - sh
      - -c
      - printf 'requirepass %s\n' "$$REDISCLI_AUTH" > /tmp/redis.conf && exec redis-server /tmp/redis.conf --save ''
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run infra/compose/new-env.sh}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 2s

  ntfy:
    profiles: [ntfy]
    image: binwiederhier/ntfy:v2.21.0
    restart: unless-stopped
    entrypoint: [sh, /start-ntfy.sh]
    environment:
      NTFY_PASSWORD: ${NTFY_ADMIN_PASSWORD:-}
      NTFY_BASE_URL: ${NOTIFY_PUBLIC_URL:-http://localhost:2586}
      NTFY_LISTEN_HTTP: :2586
      NTFY_AUTH_FILE: /var/lib/ntfy/auth.db
      NTFY_CACHE_FILE: /var/lib/ntfy/cache.db
      NTFY_AUTH_DEFAULT_ACCESS: deny-all
      NTFY_ENABLE_LOGIN: "true"
    volumes:
      - ./infra/compose/start-ntfy.sh:/start-ntfy.sh:ro
      - ntfy:/var/lib/ntfy
    ports:
      - ${NTFY_BIND:-127.0.0.1}:2586:2586

  # Postfix and Dovecot: takes mail for the domain into one mailbox, and sends Postern's mail out.
  mail:
    profiles: [mail]
    build: infra/mail-server
    init: true
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?run infra/compose/new-env.sh}
      EXTRA_DOMAINS: ${EXTRA_DOMAINS:-}
      MAIL_HOSTNAME: ${MAIL_HOSTNAME:-mail.${DOMAIN}}
      MAIL_PASSWORD: ${IMAP_PASS:-}
    volumes:
      - mail:/srv/mail
      - mail-trust:/srv/mail/trust
    ports:
      - ${MAIL_BIND:-127.0.0.1}:25:25

volumes:
  mail:
  mail-trust:
  ntfy:
  postgres:
  proxy:
