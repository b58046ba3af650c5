# Needs a file .env beside this one, with DOMAIN, DATABASE_PASSWORD, APP_SECRET and any other of Nadi's settings.
name: nadi

x-service: &service
  restart: unless-stopped
  # Docker's default never deletes a log.
  logging: { driver: local }

x-nadi: &nadi
  <<: *service
  build: { context: .., dockerfile: deploy/Dockerfile }
  stop_grace_period: 60s
  shm_size: 256m
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }
  volumes: ["files:/data"]
  env_file: .env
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
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443"]
    environment: { DOMAIN: "${DOMAIN:?}" }
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
  postgres:
    <<: *service
    # The image's pg_dump is of this version, and backs up no newer one.
    image: postgres:15
    stop_grace_period: 60s
    # Parallel queries can outgrow Docker's 64 MB.
    shm_size: 256m
    environment:
      POSTGRES_USER: nadi
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?}
      POSTGRES_INITDB_ARGS: --locale=C --lc-ctype=C.UTF-8 --encoding=UTF8 --data-checksums
    # A failed statement can quote patient data.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, nadi], interval: 5s }
    volumes: ["database:/var/lib/postgresql/data"]
  redis:
    <<: *service
    image: redis:7
    command: [redis-server, --save, ""]

volumes: { certificates: {}, database: {}, files: {} }
