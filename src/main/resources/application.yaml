server:
  address: 127.0.0.1
  port: 8080
  # An upload may name the type of each of its columns.
  max-http-request-header-size: 64KB
  tomcat:
    max-parameter-count: 4000
    # Many clients send their whole body before they read a refusal, and would otherwise see only a broken pipe.
    max-swallow-size: 1GB

neurogrove:
  data-dir: ${user.home}/.neurogrove
  queue:
    max-runs: 100000

spring:
  application:
    name: neurogrove
  autoconfigure:
    exclude: org.springframework.boot.security.autoconfigure.UserDetailsServiceAutoConfiguration
  main:
    banner-mode: "off"
  threads:
    virtual:
      enabled: true
  lifecycle:
    timeout-per-shutdown-phase: 10s
  datasource:
    hikari:
      maximum-pool-size: 16
      minimum-idle: 2
      # How long a request waits for a database that is away before it is answered with 503.
      connection-timeout: 3000
      validation-timeout: 2000
      # Every query has an index for its filter and its order. A plan that was made while the queue was empty would
      # scan or sort it once it is full.
      # The keepalives let the server drop the sessions of a node that has vanished, and their locks.
      connection-init-sql: >-
        set enable_seqscan = off; set enable_sort = off; set jit = off;
        set tcp_keepalives_idle = 20; set tcp_keepalives_interval = 5
      data-source-properties:
        socketTimeout: 300
        loginTimeout: 5
        ApplicationName: neurogrove
        reWriteBatchedInserts: true
        tcpKeepAlive: true
  jpa:
    open-in-view: false
    # No entity uses these, and Hibernate would set them up at every start, with a second Jackson for the last.
    properties:
      jakarta.persistence.validation.mode: none
      hibernate.xml_mapping_enabled: false
      hibernate.type.json_format_mapper: jackson3
  data:
    jpa:
      repositories:
        # Hibernate starts on a thread of its own.
        bootstrap-mode: deferred
  web:
    locale: en
    locale-resolver: fixed
  mvc:
    formcontent:
      filter:
        enabled: false
  jackson:
    deserialization:
      fail-on-unknown-properties: true
    factory:
      constraints:
        read:
          max-nesting-depth: 32

management:
  endpoints:
    web:
      exposure:
        include: health, metrics, prometheus
  endpoint:
    health:
      probes:
        enabled: true
      group:
        readiness:
          include: readinessState, db
  observations:
    enable:
      spring.security: false

springdoc:
  paths-to-match: /api/**
  writer-with-order-by-keys: true
  default-produces-media-type: application/json
  swagger-ui:
    disable-swagger-default-url: true
    try-it-out-enabled: true

logging:
  pattern:
    correlation: "%replace([run %X{runId}] ){'^.run . $', ''}"
  level:
    com.github.kagkarlsson: warn
    io.zonky: warn
    # At info, Tomcat quotes a malformed header line, and that may hold a key.
    org.apache.coyote.http11.Http11Processor: warn
    org.hibernate: warn
    # It reports violations that are expected and answered, such as a repeated idempotency key.
    org.hibernate.orm.jdbc.error: error
    org.flywaydb: warn
    org.springdoc: error
