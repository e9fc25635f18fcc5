# From the project's root, with COMPOSE_FILE=scripts/deploy/compose.yaml:
#   docker compose up --build                       hosts a match
#   docker compose --profile crowd up --build       with a crowd of bots on it
#   docker compose --profile hub up --build hub     a hub, and no match
#   docker compose --profile soak run --rm soak     a real-time soak over UDP

x-confined: &confined
  read_only: true
  cap_drop: [ALL]

# Compose can refuse two services that build one image. So each server builds an image of its own
# name, and the bots that wait for that server use it.
x-build: &build
  context: ../..
  args:
    SANITIZE: ${SANITIZE:-OFF}

services:
  server:
    <<: *confined
    image: dogfight
    build: *build
    restart: unless-stopped
    ports: ["27990:27990/udp"]
    volumes: ["data:/data"]
    environment:
      DOGFIGHT_NAME: ${DOGFIGHT_NAME:-Dogfight}
      DOGFIGHT_PASSWORD: ${DOGFIGHT_PASSWORD:-}
      DOGFIGHT_BOTS: ${DOGFIGHT_BOTS:-6}
      DOGFIGHT_CLASS: ${DOGFIGHT_CLASS:-}
      DOGFIGHT_MAX_PLAYERS: ${DOGFIGHT_MAX_PLAYERS:-32}
      DOGFIGHT_HUB: ${DOGFIGHT_HUB:-}
      DOGFIGHT_PUBLIC: ${DOGFIGHT_PUBLIC:-}

  # On the host's own network, since it must see each caller's true address and port.
  hub:
    <<: *confined
    image: dogfight:hub
    build: *build
    profiles: [hub]
    restart: unless-stopped
    network_mode: host
    volumes: ["data:/data"]
    command: [hub, "--address=${HUB_ADDRESS:-}", "--http=${HUB_HTTP:-127.0.0.1:27991}"]
    healthcheck:
      test: [CMD, dogfight-server, hub, --list, 127.0.0.1]

  crowd:
    <<: *confined
    image: dogfight
    pull_policy: never
    profiles: [crowd]
    depends_on:
      server: {condition: service_healthy}
    entrypoint: [dogfight-bots]
    command: [--connect, server, --count, "${CROWD:-16}", "--password=${DOGFIGHT_PASSWORD:-}"]
    healthcheck: {disable: true}

  # It publishes no port, and stops by itself once the bots have left.
  soak-server:
    <<: *confined
    image: dogfight:soak
    build: *build
    profiles: [soak]
    volumes: ["data:/data"]
    environment:
      DOGFIGHT_DATA_DIR: /data/udp-soak
      DOGFIGHT_MAX_PLAYERS: ${SOAK_BOTS:-64}
      DOGFIGHT_EMPTY_LIMIT: 30s

  soak:
    <<: *confined
    image: dogfight:soak
    pull_policy: never
    profiles: [soak]
    depends_on:
      soak-server: {condition: service_healthy}
    volumes: ["data:/data"]
    entrypoint: [dogfight-udp-soak]
    command: [soak-server, /data/udp-soak, "${SOAK_BOTS:-64}", "${SOAK_SECONDS:-1200}"]
    healthcheck: {disable: true}

volumes:
  data: {name: dogfight}
