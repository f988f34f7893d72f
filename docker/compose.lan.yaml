# docker compose -f docker/compose.lan.yaml up -d --build
# For Linux, Windows and Mac hosts alike. It uses the same volume as compose.public.yaml.
x-common: &common
  image: rowduel
  # The server builds the image, and the others use it.
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  logging:
    options: {max-size: 10m, max-file: "3"}

x-settings: &settings
  ROWDUEL_PORT: ${ROWDUEL_PORT:-7414}
  ROWDUEL_HTTP_PORT: ${ROWDUEL_HTTP_PORT:-7415}
  ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
  ROWDUEL_ADDRESS_FILE: /run/rowduel/addresses
  # The daily challenge changes at midnight in this time zone.
  TZ: ${TZ:-UTC}

services:
  # Published ports are the one way in that works on every kind of host.
  rowduel:
    <<: *common
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      <<: *settings
      ROWDUEL_NAME: ${ROWDUEL_NAME:-Rowduel}
      ROWDUEL_RULES: ${ROWDUEL_RULES:-}
      ROWDUEL_ADMIN_PASSWORD: ${ROWDUEL_ADMIN_PASSWORD:-}
      # Needed under Docker Desktop or rootless Docker, where no container sees the host's address.
      ROWDUEL_ADVERTISE: ${ROWDUEL_ADVERTISE:-}
      # There, every client also seems to come from one address.
      ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS: "0"
    # Docker opens these past a firewall such as ufw, so ROWDUEL_BIND can keep them to one address.
    # The numbers are the same inside and out, since the server tells people its ports.
    ports:
      - "${ROWDUEL_BIND:+${ROWDUEL_BIND:-}:}${ROWDUEL_PORT:-7414}:${ROWDUEL_PORT:-7414}/tcp"
      - "${ROWDUEL_BIND:+${ROWDUEL_BIND:-}:}${ROWDUEL_HTTP_PORT:-7415}:${ROWDUEL_HTTP_PORT:-7415}/tcp"
    volumes:
      - data:/data
      - addresses:/run/rowduel
    depends_on:
      announcer: {condition: service_started}
      check-passwords-in-env: {condition: service_completed_successfully}
    # Longer than the 60 seconds that running matches get to finish.
    stop_grace_period: 70s

  # On Linux it answers the LAN's broadcasts, and tells the server this machine's addresses.
  # Where it sees only a virtual machine or a private network, it stays idle.
  announcer:
    <<: *common
    command: [announce]
    network_mode: host
    environment:
      <<: *settings
      ROWDUEL_BIND: ${ROWDUEL_BIND:-}
    volumes:
      - addresses:/run/rowduel
    healthcheck:
      disable: true

  # It fails, and the server does not start, if Compose has changed a password from .env.
  check-passwords-in-env:
    <<: *common
    entrypoint: [sh, /usr/local/bin/rowduel-check-env, /compose/.env]
    restart: "no"
    network_mode: none
    # The file may be one that only its owner can read.
    user: "0"
    cap_add: [DAC_OVERRIDE]
    volumes:
      - .:/compose:ro
    tmpfs: [/data]
    healthcheck:
      disable: true

volumes:
  data:
  addresses:
