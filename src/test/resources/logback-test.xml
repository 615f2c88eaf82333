<configuration>
  <include resource="org/springframework/boot/logging/logback/defaults.xml" />
  <include resource="org/springframework/boot/logging/logback/console-appender.xml" />
  <logger name="io.zonky.test.db.postgres.embedded.EmbeddedPostgres" level="OFF" />
  <root level="WARN">
    <appender-ref ref="CONSOLE" />
  </root>
</configuration>
