FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY . .
RUN --mount=type=cache,target=/root/.m2 mvn -B -ntp -Dquick -Dmaven.test.skip package
RUN java -Djarmode=tools -jar target/neurogrove.jar extract --layers --destination layers

FROM eclipse-temurin:25-jre
# The embedded PostgreSQL runs only as a user who has a name.
RUN useradd --uid 10001 --user-group --home-dir /data neurogrove && install -d -o neurogrove -g neurogrove /data
WORKDIR /app
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/spring-boot-loader/ ./
COPY --from=build /build/layers/snapshot-dependencies/ ./
COPY --from=build /build/layers/application/ ./
USER 10001:10001
# On this address the service starts only with a key in NEUROGROVE_APIKEYS_WRITE.
ENV SERVER_ADDRESS=0.0.0.0 NEUROGROVE_DATADIR=/data
EXPOSE 8080
# Java reads the container's limits: the heap is a share of its memory, and there is a compute thread for each CPU.
ENTRYPOINT ["java", "--add-modules=jdk.incubator.vector", "-XX:MaxRAMPercentage=70", "-jar", "neurogrove.jar"]
