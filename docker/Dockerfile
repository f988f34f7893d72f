# Build from the project's root: docker build -f docker/Dockerfile -t rowduel .
FROM docker.io/library/debian:bookworm-slim AS build
WORKDIR /src
COPY cmake/packages.sh cmake/
RUN bash -c 'source cmake/packages.sh && install_packages "${server_packages[@]}" \
    "${browser_game_packages[@]}"'
COPY . .
RUN cmake -B build -G Ninja -DROWDUEL_GUI=OFF -DROWDUEL_BROWSER=ON -DROWDUEL_TESTS=OFF \
    && bash -c 'source cmake/packages.sh && cmake --build build --parallel "$(job_count)"' \
    && strip build/bin/*

FROM docker.io/library/debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfmt9 libspdlog1.10 libsodium23 libutf8proc2 \
       libsqlite3-0 libqrcodegencpp1 libtomlplusplus3 libncursesw6 libwslay1 \
       libssl3 ca-certificates tzdata \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 714 --home-dir /data --shell /usr/sbin/nologin rowduel \
    && install -d -o rowduel /data /run/rowduel
COPY --from=build /src/build/bin/ /usr/local/bin/
COPY docker/check-env /usr/local/bin/rowduel-check-env
COPY LICENSE /usr/share/doc/rowduel/copyright
USER 714
# The second is for the terminal client, which keeps its player's key there.
ENV ROWDUEL_DATA_DIR=/data XDG_DATA_HOME=/data/client LANG=C.UTF-8
VOLUME /data
EXPOSE 7414/tcp 7414/udp 7415/tcp
HEALTHCHECK --interval=15s --timeout=5s --start-period=5s CMD ["rowduel-server", "health"]
STOPSIGNAL SIGTERM
# No shell in between, so the server itself gets the signal.
ENTRYPOINT ["rowduel-server"]
