# Every option of the chart.
image:
  repository: lab/neurogrove
  tag: "1.0"
  pullPolicy: Always
  pullSecrets: [pull]
keys:
  existingSecret: lab-keys
database:
  existingSecret: lab-database
env:
  NEUROGROVE_WORKER_THREADS: "1"
api:
  replicas: 2
  podAnnotations: {lab.example/team: evolution}
  nodeSelector: {kubernetes.io/os: linux}
worker:
  tolerations:
    - {key: spot, operator: Exists, effect: NoSchedule}
  affinity:
    nodeAffinity:
      preferredDuringSchedulingIgnoredDuringExecution:
        - weight: 1
          preference:
            matchExpressions:
              - {key: spot, operator: Exists}
  autoscaling: {enabled: true, minReplicas: 1, maxReplicas: 20, runsPerWorker: 8}
terminationGracePeriodSeconds: 60
disruptionBudget:
  maxUnavailable: 50%
service: {type: NodePort, port: 80}
ingress:
  enabled: true
  className: traefik
  host: neurogrove.lab.example
  tlsSecret: lab-tls
  annotations: {lab.example/team: evolution}
podMonitor:
  enabled: true
  labels: {release: prometheus}
