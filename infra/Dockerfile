# From the repository's root: docker build -f infra/Dockerfile -t postern .
FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-alpine
# pg_dump and pg_restore, for `postern backup` and `postern restore`.
RUN apk add --no-cache postgresql17-client
RUN --mount=from=build,source=/tmp,target=/build \
    npm install --global --omit=optional --ignore-scripts /build/postern-*.tgz && npm cache clean --force
ENV NODE_ENV=production API_BIND=0.0.0.0 SMTP_LISTEN_BIND=0.0.0.0 HEALTH_PORT=3100
# A number, so that Kubernetes can tell it is not root.
USER 1000:1000
EXPOSE 3100 2525
HEALTHCHECK --interval=5s --timeout=4s --start-period=60s CMD ["wget", "-qO", "/dev/null", "http://127.0.0.1:3100/readyz"]
ENTRYPOINT ["postern"]
CMD ["api"]
