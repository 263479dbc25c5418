# PostgreSQL, two nodes and Caddy. docs/cluster.md explains it:
#
#     MINEWIRE_DATABASE_PASSWORD=... docker compose -f docker/cluster.yaml up
name: minewire-cluster

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: docker/Dockerfile
  depends_on:
    postgres:
      condition: service_healthy
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 15s

x-settings: &settings
  MINEWIRE_DATABASE_URL: postgresql://minewire@postgres/minewire
  # Apart from the URL, so that it needs no percent-encoding.
  PGPASSWORD: &password ${MINEWIRE_DATABASE_PASSWORD:?choose a password for the database}
  # The nodes publish no port, so whatever reaches them is on this file's own network.
  MINEWIRE_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  # Passed on if the shell sets them.
  MINEWIRE_ALLOWED_ORIGIN:
  MINEWIRE_INVITE_CODE:
  MINEWIRE_NO_JUDGE:
  MINEWIRE_RECURRING_EVENTS:
  MINEWIRE_SITE_NAME:
  MINEWIRE_SITE_NOTICE:

services:
  postgres:
    <<: *service
    image: postgres:17-alpine
    environment:
      POSTGRES_USER: minewire
      POSTGRES_PASSWORD: *password
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=minewire]
      interval: 2s
      retries: 30

  node-a:
    <<: *node
    environment:
      <<: *settings
      MINEWIRE_PUBLIC_URL: ${MINEWIRE_URL:-http://localhost}/node/a

  node-b:
    <<: *node
    environment:
      <<: *settings
      MINEWIRE_PUBLIC_URL: ${MINEWIRE_URL:-http://localhost}/node/b

  caddy:
    <<: *service
    image: caddy:2-alpine
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      MINEWIRE_URL: ${MINEWIRE_URL:-http://localhost}
    volumes:
      - ./cluster.Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  database:
  certificates:
