ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
ARG SANITIZE=OFF
WORKDIR /source
COPY scripts/lib scripts/lib
RUN bash -c 'source scripts/lib/setup.sh && install_packages server'
COPY . .
RUN cmake -S . -B /build -G Ninja -DDOGFIGHT_CLIENT=OFF -DBUILD_TESTING=OFF \
        -DDOGFIGHT_SANITIZE="$SANITIZE" \
        -DCMAKE_BUILD_TYPE="$([ "$SANITIZE" = OFF ] && echo Release || echo RelWithDebInfo)" \
    && cmake --build /build \
    && cp scripts/deploy/dogfight-udp-soak /build/bin/
# The packages that hold the libraries which the programs load, whatever this base calls them.
RUN ldd /build/bin/dogfight-server /build/bin/dogfight-bots \
    | sed -n 's|.* => .*/\([^/ ]*\) .*|*/\1|p' | sort -u | xargs dpkg-query -S \
    | cut -d: -f1 | sort -u >/build/packages

FROM ${BASE}
COPY --from=build /build/packages /usr/local/share/dogfight/packages
RUN apt-get update \
    && xargs apt-get install -y --no-install-recommends </usr/local/share/dogfight/packages \
    && apt-get clean && rm -rf /var/lib/apt/lists/* /var/log/apt /var/cache/debconf/*-old \
    && install -d -m 1777 /data
COPY --from=build /build/bin/ /usr/local/bin/
COPY docs/notices.txt /usr/local/share/dogfight/

ENV DOGFIGHT_DATA_DIR=/data
WORKDIR /data
VOLUME /data
USER 10001:10001
EXPOSE 27990/udp 27991/udp
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["dogfight-server", "health"]
ENTRYPOINT ["dogfight-server"]
