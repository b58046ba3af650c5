FROM node:22-bookworm-slim AS package
WORKDIR /source
COPY . .
RUN npm ci && npm pack --pack-destination /tmp

FROM node:22-bookworm-slim
RUN apt-get update \
 && apt-get install -y --no-install-recommends chromium espeak-ng fonts-noto-color-emoji postgresql-client tini \
 && rm -rf /var/lib/apt/lists/*
# Docker forbids the namespaces that Chromium's sandbox needs, and without this line no PDF is made.
RUN echo 'CHROMIUM_FLAGS="$CHROMIUM_FLAGS --no-sandbox"' > /etc/chromium.d/no-sandbox
COPY --from=package /tmp/nadi-*.tgz /tmp/
RUN npm install -g --ignore-scripts /tmp/nadi-*.tgz && rm /tmp/nadi-*.tgz && install -d -o node /data
USER node
ENV DATA_DIR=/data NADI_INSTALL=0
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch('http://127.0.0.1:3000/healthz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "nadi"]
CMD ["start"]
