# The dedicated server, the libraries that it loads and the page that it serves, and nothing else.
# From the repository's root:
#   docker build -f deploy/server/Dockerfile -t darkroom-server .

FROM debian:bookworm-slim AS page
COPY tools/packages.sh /source/tools/
RUN bash -c '. /source/tools/packages.sh && need web'
COPY deploy/libraries.sh deploy/mirror.sh /source/deploy/
COPY deploy/web/libraries.sh deploy/web/toolchain.cmake /source/deploy/web/
RUN /source/deploy/web/libraries.sh
COPY . /source
RUN /source/deploy/web/build.sh

FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
        gcc libc6-dev make cmake pkgconf \
        libuv1-dev libenet-dev libmsgpack-dev libsodium-dev libutf8proc-dev libwebsockets-dev \
        zlib1g-dev
COPY . /source
RUN cmake -S /source -B /build -DDARKROOM_CLIENT=OFF -DBUILD_TESTING=OFF \
        -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_C_FLAGS="-fstack-protector-strong -D_FORTIFY_SOURCE=2" \
        -DCMAKE_EXE_LINKER_FLAGS="-Wl,-z,relro,-z,now" \
    && cmake --build /build --parallel "$(nproc)" --target darkroom-server
# libwebsockets loads its libuv part at run time, so ldd does not list that.
RUN install -D -s /build/bin/darkroom-server /image/usr/bin/darkroom-server \
    && ldd /build/bin/darkroom-server | grep -o '/[^ ]*' | xargs cp -L --parents -t /image \
    && cp -L --parents -t /image /usr/lib/*/libwebsockets-evlib_uv.so \
    && cd /usr/share/doc \
    && for package in libc6 libuv1 libenet7 libmsgpackc2 libsodium23 libutf8proc2 \
            libwebsockets17 libssl3 libcap2 zlib1g; do \
        install -D -m 644 "$package/copyright" "/image/usr/share/doc/$package/copyright" || exit; \
    done

FROM scratch
COPY --from=build /image /
COPY --from=page /source/build/web/site /usr/share/darkroom-server/web
ENV PATH=/usr/bin
USER 65532:65532
EXPOSE 28417/udp 28417/tcp
# It reads DARKROOM_PORT and DARKROOM_BIND, so change those and not the flags.
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["darkroom-server", "status"]
ENTRYPOINT ["darkroom-server"]
