# docker compose -f docker/compose.bridge.yaml up -d --build
# Published ports alone, for where the host's network cannot be used at all.
services:
  rowduel:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: rowduel
    ports:
      # The same numbers inside and out, since the server tells people its ports.
      - "${ROWDUEL_PORT:-7414}:${ROWDUEL_PORT:-7414}/tcp"
      - "${ROWDUEL_PORT:-7414}:${ROWDUEL_PORT:-7414}/udp"
      - "${ROWDUEL_HTTP_PORT:-7415}:${ROWDUEL_HTTP_PORT:-7415}/tcp"
    environment:
      ROWDUEL_PORT: ${ROWDUEL_PORT:-7414}
      ROWDUEL_HTTP_PORT: ${ROWDUEL_HTTP_PORT:-7415}
      ROWDUEL_NAME: ${ROWDUEL_NAME:-Rowduel}
      ROWDUEL_PASSWORD: ${ROWDUEL_PASSWORD:-}
      ROWDUEL_ADMIN_PASSWORD: ${ROWDUEL_ADMIN_PASSWORD:-}
      # The container's own address is of no use to players.
      ROWDUEL_ADVERTISE: ${ROWDUEL_ADVERTISE:-}
      # Behind Docker's NAT, every client may seem to come from one address.
      ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS: "0"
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
