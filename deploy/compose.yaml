# Needs DOMAIN, DATABASE_PASSWORD and APP_SECRET, for example in a file .env beside this one.
x-nadi: &nadi
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  stop_grace_period: 60s
  shm_size: 256m
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  volumes: ["files:/data"]
  environment:
    APP_URL: https://${DOMAIN:?}
    APP_SECRET: ${APP_SECRET:?}
    DATABASE_URL: postgresql://nadi:${DATABASE_PASSWORD:?}@postgres/nadi
    REDIS_URL: redis://redis
    TRUST_PROXY: "1"

services:
  web:
    <<: *nadi
    command: [start, --role, web]
    deploy: { replicas: 2 }
  worker:
    <<: *nadi
    command: [start, --role, worker]
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment: { DOMAIN: "${DOMAIN:?}" }
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: nadi
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
      POSTGRES_INITDB_ARGS: --locale=C --lc-ctype=C.UTF-8 --encoding=UTF8 --data-checksums
    # A failed statement can quote patient data.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, nadi], interval: 5s }
    volumes: ["database:/var/lib/postgresql/data"]
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]

volumes: { certificates: {}, database: {}, files: {} }
