{{- range $role := list "api" "worker" }}
{{- $self := list $ $role }}
{{- $values := index $.Values $role }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- include "neurogrove.metadata" $self | nindent 2 }}
spec:
  {{- if not (dig "autoscaling" "enabled" false $values) }}
  replicas: {{ $values.replicas }}
  {{- end }}
  {{- if eq $role "worker" }}
  # Runs wait in the queue meanwhile, and never pass back and forth between two versions.
  strategy: {type: Recreate}
  {{- end }}
  selector:
    matchLabels: {{- include "neurogrove.selector" $self | nindent 6 }}
  template:
    metadata:
      labels: {{- include "neurogrove.labels" $self | nindent 8 }}
      {{- with $values.podAnnotations }}
      annotations: {{- toYaml . | nindent 8 }}
      {{- end }}
    spec:
      {{- include "neurogrove.pod" (list $ 10001) | nindent 6 }}
      {{- range $field := list "nodeSelector" "tolerations" "affinity" }}
      {{- with index $values $field }}
      {{ $field }}: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}
      containers:
        - name: {{ $role }}
          image: "{{ $.Values.image.repository }}:{{ $.Values.image.tag | default $.Chart.AppVersion }}"
          imagePullPolicy: {{ $.Values.image.pullPolicy }}
          {{- if eq $role "api" }}
          lifecycle:
            # Serves on until the Service has stopped sending requests here.
            preStop:
              exec: {command: [sleep, "5"]}
          {{- end }}
          env: {{- include "neurogrove.environment" $self | trim | nindent 12 }}
          ports:
            - {name: http, containerPort: 8080}
          startupProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          # Not the database: a node waits out an outage, and a restart would not end it.
          livenessProbe:
            httpGet: {path: /actuator/health/liveness, port: http}
            timeoutSeconds: 8
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /actuator/health/readiness, port: http}
            timeoutSeconds: 8
            failureThreshold: 2
          resources: {{- toYaml $values.resources | nindent 12 }}
          {{- include "neurogrove.containerSecurity" $ | nindent 10 }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
{{- if $.Values.disruptionBudget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- include "neurogrove.metadata" $self | nindent 2 }}
spec:
  maxUnavailable: {{ $.Values.disruptionBudget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "neurogrove.selector" $self | nindent 6 }}
{{- end }}
{{- end }}
