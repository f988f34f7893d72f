# ROWDUEL_ADVERTISE=192.168.1.20 docker compose -f docker/cluster/compose.yaml up -d --build
x-server: &server
  # The first server builds the image, and the others use it.
  image: rowduel
  pull_policy: never
  environment:
    ROWDUEL_ADVERTISE: ${ROWDUEL_ADVERTISE:-}
    ROWDUEL_RULES: ${ROWDUEL_RULES:-}
    ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
    ROWDUEL_ADMIN_PASSWORD: ${ROWDUEL_ADMIN_PASSWORD:-}
    ROWDUEL_DISCOVERY: "off"
    TZ: ${TZ:-UTC}
    # Every client comes from the proxy's address.
    ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS: "0"
  depends_on:
    check-passwords-in-env: {condition: service_completed_successfully}
  restart: unless-stopped
  stop_grace_period: 70s
  read_only: true
  cap_drop: [ALL]
  logging:
    options: {max-size: 10m, max-file: "3"}

services:
  proxy:
    image: docker.io/library/haproxy:2.6
    ports:
      - "${ROWDUEL_BIND:+${ROWDUEL_BIND:-}:}7414:7414"
      - "${ROWDUEL_BIND:+${ROWDUEL_BIND:-}:}7415:7415"
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    # It stops together with the servers, and keeps its connections while they drain.
    stop_grace_period: 70s
    restart: unless-stopped
  one:
    <<: *server
    build:
      context: ../..
      dockerfile: docker/Dockerfile
    volumes: ["one:/data"]
  two:
    <<: *server
    volumes: ["two:/data"]
  three:
    <<: *server
    volumes: ["three:/data"]
  check-passwords-in-env:
    extends: {file: ../compose.lan.yaml, service: check-passwords-in-env}
    command: [/other/.env]
    environment:
      ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
    volumes: [".:/compose:ro", "..:/other:ro"]

volumes:
  one:
  two:
  three:
