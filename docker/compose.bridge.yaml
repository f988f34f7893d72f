# docker compose -f docker/compose.bridge.yaml up -d --build
# For Docker Desktop, and wherever the host's network cannot be used.
services:
  rowduel:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: rowduel
    ports:
      - "${ROWDUEL_PORT:-7414}:7414/tcp"
    environment:
      # The container's own address is of no use to players.
      ROWDUEL_ADVERTISE: ${ROWDUEL_ADVERTISE:-HOST-ADDRESS}
      # Behind Docker's NAT, every client may seem to come from one address.
      ROWDUEL_MAX_CONNECTIONS_PER_ADDRESS: "0"
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    logging:
      options: {max-size: 10m, max-file: "3"}

volumes:
  data:
