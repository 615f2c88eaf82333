{{/* Short enough for a StatefulSet's pod labels, with a component's name after it. */}}
{{- define "neurogrove.name" -}}
{{- $name := ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) }}
{{- $name | trunc 43 | trimSuffix "-" }}
{{- end }}

{{- define "neurogrove.keysSecret" -}}
{{ .Values.keys.existingSecret | default (printf "%s-keys" (include "neurogrove.name" .)) }}
{{- end }}

{{/* The next three take a list of the root and a component. */}}
{{- define "neurogrove.selector" -}}
app.kubernetes.io/name: {{ (first .).Chart.Name }}
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "neurogrove.labels" -}}
{{ include "neurogrove.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{- define "neurogrove.metadata" -}}
name: {{ include "neurogrove.name" (first .) }}-{{ last . }}
namespace: {{ (first .).Release.Namespace | quote }}
labels: {{- include "neurogrove.labels" . | nindent 2 }}
{{- end }}

{{/* A random entry of a Secret, which keeps the value it has. Takes the root, a component and the entry. */}}
{{- define "neurogrove.generated" -}}
{{- $root := first . }}
{{- $name := printf "%s-%s" (include "neurogrove.name" $root) (index . 1) }}
{{- $stored := lookup "v1" "Secret" $root.Release.Namespace $name }}
{{- last . }}: {{ dig "data" (last .) (randAlphaNum 43 | b64enc) $stored | quote }}
{{- end }}

{{/* The restricted Pod Security Standard. Takes the root and a user's id. */}}
{{- define "neurogrove.pod" -}}
automountServiceAccountToken: false
{{- /* Spring would read the variables of a service link as settings. */}}
enableServiceLinks: false
terminationGracePeriodSeconds: {{ (first .).Values.terminationGracePeriodSeconds }}
securityContext:
  runAsNonRoot: true
  runAsUser: {{ last . }}
  runAsGroup: {{ last . }}
  fsGroup: {{ last . }}
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
{{- with (first .).Values.image.pullSecrets }}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}
{{- end }}

{{- define "neurogrove.containerSecurity" -}}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
{{- end }}
