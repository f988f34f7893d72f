# docker compose -f docker/compose.yaml up -d --build
# The host's own network (Linux): players use this machine's address, and keep their own.
services:
  rowduel:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: rowduel
    network_mode: host
    environment:
      ROWDUEL_PORT: ${ROWDUEL_PORT:-7414}
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    logging:
      options: {max-size: 10m, max-file: "3"}

volumes:
  data:
