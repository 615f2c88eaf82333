# PostgreSQL, the API and workers. Write the two secrets once, then start as many workers as you like:
#   printf 'NEUROGROVE_APIKEYS_WRITE=%s\nPOSTGRES_PASSWORD=%s\n' $(openssl rand -hex 32) $(openssl rand -hex 32) > .env
#   docker compose up -d --build --scale worker=3
name: neurogrove

x-environment: &environment
  SPRING_DATASOURCE_URL: jdbc:postgresql://postgres/neurogrove
  SPRING_DATASOURCE_USERNAME: neurogrove
  SPRING_DATASOURCE_PASSWORD: &password ${POSTGRES_PASSWORD:?write it to .env, as the top of compose.yaml shows}
  NEUROGROVE_APIKEYS_WRITE: ${NEUROGROVE_APIKEYS_WRITE:?write it to .env, as the top of compose.yaml shows}
  NEUROGROVE_APIKEYS_READ: ${NEUROGROVE_APIKEYS_READ:-}

x-node: &node
  build: .
  restart: unless-stopped
  stop_grace_period: 45s
  mem_limit: ${NEUROGROVE_MEMORY:-2g}
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on:
    postgres:
      condition: service_healthy
  healthcheck:
    # The image has no curl.
    test:
      - CMD
      - bash
      - -c
      - >-
        exec 3<>/dev/tcp/127.0.0.1/8080 && printf 'GET /actuator/health/readiness HTTP/1.0\r\n\r\n' >&3
        && grep -q '"UP"' <&3
    interval: 10s
    timeout: 8s
    start_period: 2m

services:
  postgres:
    image: postgres:18-alpine
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: neurogrove
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql"]
    healthcheck:
      # Over TCP, which the image keeps closed while it sets the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=neurogrove]
      interval: 2s
      retries: 60

  api:
    <<: *node
    environment:
      <<: *environment
      NEUROGROVE_WORKER_THREADS: 0
    # Set NEUROGROVE_PUBLISH=8080 to serve other machines too.
    ports: ["${NEUROGROVE_PUBLISH:-127.0.0.1:8080}:8080"]

  worker:
    <<: *node
    environment: *environment
    cpus: ${NEUROGROVE_WORKER_CPUS:-2}

volumes:
  database:
