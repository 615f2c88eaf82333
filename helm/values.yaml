image:
  # Build it from the repository's Dockerfile, and push it where the cluster can pull it.
  repository: neurogrove
  # The chart's appVersion unless set.
  tag: ""
  pullPolicy: IfNotPresent
  # Names of Secrets.
  pullSecrets: []

keys:
  # A Secret with the entries `write` and, optionally, `read`, each one key or several with commas between them.
  # Autoscaling and the PodMonitor also need `monitoring`, a single read key.
  # Without it all three are generated at installation, and kept across upgrades.
  existingSecret: ""

database:
  # A Secret with the entries `url` (jdbc:postgresql://HOST:5432/DATABASE), `username` and `password`.
  # Without it the chart runs the PostgreSQL below, which has no replica and no backup, and is meant for trials.
  existingSecret: ""
  bundled:
    image: postgres:18-alpine
    storage: 8Gi
    storageClass: ""
    resources:
      requests: {cpu: 250m, memory: 512Mi}
      limits: {memory: 1Gi}

# More variables for every node, such as `NEUROGROVE_WORKER_TAKEOVER: 60s`.
env: {}

api:
  replicas: 1
  resources:
    requests: {cpu: 500m, memory: 1536Mi}
    limits: {memory: 1536Mi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}

worker:
  replicas: 1
  # A worker has one compute thread for each CPU of its limit, and 70% of its memory limit as heap.
  resources:
    requests: {cpu: 1, memory: 2Gi}
    limits: {cpu: 2, memory: 2Gi}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []
  affinity: {}
  # Needs KEDA in the cluster, and replaces `replicas`.
  autoscaling:
    enabled: false
    minReplicas: 0
    maxReplicas: 8
    # One worker for every so many runs that wait or run.
    runsPerWorker: 4

# A stopping node gives requests 10 seconds to end, and its runs as long to be checkpointed and handed back.
terminationGracePeriodSeconds: 45

disruptionBudget:
  enabled: true
  # Of the API's pods, and of the workers.
  maxUnavailable: 1

service:
  type: ClusterIP
  port: 8080

ingress:
  enabled: false
  className: ""
  host: ""
  # Keys travel in a header, so use TLS outside the cluster.
  tlsSecret: ""
  # Let the controller pass bodies of 200 MB, and answers that take five minutes.
  annotations: {}

# Needs the Prometheus Operator in the cluster.
podMonitor:
  enabled: false
  labels: {}
