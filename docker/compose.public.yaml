# ROWDUEL_DOMAIN=play.example.org docker compose -f docker/compose.public.yaml up -d --build
# A server on the internet, on Linux. Only Caddy can be reached, on ports 80 and 443.
x-common: &common
  # Behind published ports, Docker can hide a client's address.
  network_mode: host
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  logging:
    options: {max-size: 10m, max-file: "3"}

services:
  rowduel:
    <<: *common
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: rowduel
    environment:
      ROWDUEL_BIND: 127.0.0.1
      ROWDUEL_TRUSTED_PROXIES: 127.0.0.1
      ROWDUEL_DISCOVERY: "off"
      ROWDUEL_ADVERTISE: https://${ROWDUEL_DOMAIN:?set it to the domain name of this machine}
      ROWDUEL_HTTP_PORT: ${ROWDUEL_HTTP_PORT:-7415}
      ROWDUEL_NAME: ${ROWDUEL_NAME:-Rowduel}
      TZ: ${TZ:-UTC}
      ROWDUEL_RULES: ${ROWDUEL_RULES:-}
      ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
      ROWDUEL_ADMIN_PASSWORD: ${ROWDUEL_ADMIN_PASSWORD:-}
    volumes:
      - data:/data
    # Longer than the 60 seconds that running matches get to finish.
    stop_grace_period: 70s
    depends_on:
      # So that Caddy is stopped last, when those matches are over.
      caddy: {condition: service_started}
      check-passwords-in-env: {condition: service_completed_successfully}

  check-passwords-in-env:
    extends: {file: compose.lan.yaml, service: check-passwords-in-env}

  caddy:
    <<: *common
    image: docker.io/library/caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      ROWDUEL_DOMAIN: ${ROWDUEL_DOMAIN}
      ROWDUEL_HTTP_PORT: ${ROWDUEL_HTTP_PORT:-7415}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    tmpfs: [/config]

volumes:
  data:
  certificates:
