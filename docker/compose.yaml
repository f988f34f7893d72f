# docker compose -f docker/compose.yaml up -d --build
# The host's own network (Linux): players use this machine's address, and keep their own.
# Under Docker Desktop, use compose.lan.yaml.
services:
  rowduel:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: rowduel
    network_mode: host
    environment:
      ROWDUEL_PORT: ${ROWDUEL_PORT:-7414}
      ROWDUEL_HTTP_PORT: ${ROWDUEL_HTTP_PORT:-7415}
      ROWDUEL_NAME: ${ROWDUEL_NAME:-}
      ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
      ROWDUEL_ADMIN_PASSWORD: ${ROWDUEL_ADMIN_PASSWORD:-}
      ROWDUEL_ADVERTISE: ${ROWDUEL_ADVERTISE:-}
    volumes:
      - data:/data
    restart: unless-stopped
    # Longer than the 60 seconds that running matches get to finish.
    stop_grace_period: 70s
    read_only: true
    cap_drop: [ALL]
    logging:
      options: {max-size: 10m, max-file: "3"}

volumes:
  data:
