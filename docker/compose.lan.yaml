# docker compose -f docker/compose.lan.yaml up -d --build
# For Linux, Windows and Mac hosts alike. It uses the same volume as the other compose files here.
x-common: &common
  image: rowduel
  # The server builds the image, and the announcer uses it.
  pull_policy: never
  environment:
    ROWDUEL_PORT: ${ROWDUEL_PORT:-7414}
    ROWDUEL_HTTP_PORT: ${ROWDUEL_HTTP_PORT:-7415}
    ROWDUEL_NAME: ${ROWDUEL_NAME:-Rowduel}
    ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
    ROWDUEL_ADMIN_PASSWORD: ${ROWDUEL_ADMIN_PASSWORD:-}
    # Needed under Docker Desktop, where no container can see the host's address.
    ROWDUEL_ADVERTISE: ${ROWDUEL_ADVERTISE:-}
    ROWDUEL_ADDRESS_FILE: /run/rowduel/addresses
    # Under Docker Desktop, every client seems to come from one address.
    ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS: "0"
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  logging:
    options: {max-size: 10m, max-file: "3"}

services:
  # Published ports are the one way in that works on every kind of host.
  rowduel:
    <<: *common
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      # The same numbers inside and out, since the server tells people its ports.
      - "${ROWDUEL_PORT:-7414}:${ROWDUEL_PORT:-7414}/tcp"
      - "${ROWDUEL_HTTP_PORT:-7415}:${ROWDUEL_HTTP_PORT:-7415}/tcp"
    volumes:
      - data:/data
      - addresses:/run/rowduel
    depends_on: [announcer]
    # Longer than the 60 seconds that running matches get to finish.
    stop_grace_period: 70s

  # On Linux it answers the LAN's broadcasts, and tells the server this machine's addresses.
  # Under Docker Desktop it sees only a virtual machine, and stays idle.
  announcer:
    <<: *common
    command: [announce]
    network_mode: host
    volumes:
      - addresses:/run/rowduel
    healthcheck:
      disable: true

volumes:
  data:
  addresses:
