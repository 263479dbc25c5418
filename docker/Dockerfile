FROM debian:bookworm-slim AS build
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        ca-certificates ccache cmake g++ ninja-build nodejs npm pkgconf \
        libboost-url1.81-dev libcli11-dev libfmt-dev libicu-dev libpq-dev libsodium-dev libspdlog-dev \
        libsqlite3-dev nlohmann-json3-dev \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
# The cache outlives the build, so an upgrade compiles only what has changed.
RUN --mount=type=cache,id=minewire,target=/cache \
    export CCACHE_DIR=/cache/ccache npm_config_cache=/cache/npm npm_config_omit=dev \
    && cmake --preset release -DMINEWIRE_SERVER_ONLY=ON -DMINEWIRE_TESTS=OFF \
    && cmake --build --preset release --parallel "$(docker/jobs)" --target minewire-server \
    && strip -o /minewire-server build/release/bin/minewire-server

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        curl libfmt9 libicu72 libpq5 libsodium23 libspdlog1.10 libsqlite3-0 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin minewire \
    && install -d -o minewire -g minewire -m 700 /data
COPY --from=build /minewire-server /usr/local/bin/
ENV MINEWIRE_HOST=0.0.0.0 MINEWIRE_PORT=8080 MINEWIRE_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD curl --silent --show-error --fail-with-body --noproxy 127.0.0.1 "http://127.0.0.1:$MINEWIRE_PORT/healthz"
ENTRYPOINT ["minewire-server"]
