{{- with .Values.worker.autoscaling }}
{{- if .enabled }}
{{- if gt (int .minReplicas) (int .maxReplicas) }}
{{- fail "worker.autoscaling.minReplicas must not exceed maxReplicas" }}
{{- end }}
{{- $name := include "neurogrove.name" $ }}
apiVersion: keda.sh/v1alpha1
kind: TriggerAuthentication
metadata: {{- include "neurogrove.metadata" (list $ "worker") | nindent 2 }}
spec:
  secretTargetRef:
    - {parameter: token, name: {{ include "neurogrove.keysSecret" $ | quote }}, key: monitoring}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {{- include "neurogrove.metadata" (list $ "worker") | nindent 2 }}
spec:
  scaleTargetRef: {name: {{ $name }}-worker}
  pollingInterval: 10
  minReplicaCount: {{ .minReplicas }}
  maxReplicaCount: {{ .maxReplicas }}
  triggers:
    # Running runs count too, or busy workers would be removed as soon as nothing waits.
    - type: metrics-api
      metadata:
        url: http://{{ $name }}-api.{{ $.Release.Namespace }}.svc:{{ $.Values.service.port }}/actuator/metrics/neurogrove.runs.unfinished
        valueLocation: measurements.0.value
        targetValue: {{ quote .runsPerWorker }}
        authMode: bearer
      authenticationRef: {name: {{ $name }}-worker}
{{- end }}
{{- end }}
