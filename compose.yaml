# `docker compose up` serves the game on port 8080. For HTTPS and the other settings, see docs/hosting.md.
name: minewire

services:
  minewire:
    build:
      context: .
      dockerfile: docker/Dockerfile
    ports:
      # Once there is a domain, players come through Caddy, and plain HTTP is for this machine alone.
      - "${MINEWIRE_DOMAIN:+127.0.0.1:}${MINEWIRE_PUBLISH:-8080}:8080"
    environment:
      # Caddy's own address and not its network: Docker may relay a published port from the network's
      # gateway, and then anyone could choose their address with X-Forwarded-For.
      MINEWIRE_TRUSTED_PROXY: ${MINEWIRE_TRUSTED_PROXY:-${MINEWIRE_NETWORK:-10.83.17}.2}
      # These are passed on if the shell or .env sets them.
      MINEWIRE_ALLOWED_ORIGIN:
      MINEWIRE_GUEST_DAYS:
      MINEWIRE_IDLE_TIMEOUT:
      MINEWIRE_INVITE_CODE:
      MINEWIRE_MAX_CONNECTIONS:
      MINEWIRE_NO_JUDGE:
      MINEWIRE_NO_RATE_LIMITS:
      MINEWIRE_RECURRING_EVENTS:
      MINEWIRE_SITE_NAME:
      MINEWIRE_SITE_NOTICE:
      MINEWIRE_THREADS:
    volumes:
      - data:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    stop_grace_period: 15s
    logging: &rotated
      driver: local

  caddy:
    profiles: [https]
    image: caddy:2-alpine
    depends_on: [minewire]
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      MINEWIRE_DOMAIN: ${MINEWIRE_DOMAIN:-localhost}
    volumes:
      - ./docker/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: ${MINEWIRE_NETWORK:-10.83.17}.2
    restart: unless-stopped
    logging: *rotated

networks:
  default:
    ipam:
      config:
        - subnet: ${MINEWIRE_NETWORK:-10.83.17}.0/24
          gateway: ${MINEWIRE_NETWORK:-10.83.17}.1
          # Keeps other containers off Caddy's address.
          ip_range: ${MINEWIRE_NETWORK:-10.83.17}.128/25

volumes:
  data:
  certificates:
