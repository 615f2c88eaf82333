{{/* A node's variables. Takes the root and the node's role. */}}
{{- define "neurogrove.environment" -}}
{{- $root := first . }}
{{- $postgres := printf "%s-postgres" (include "neurogrove.name" $root) }}
{{- $keys := include "neurogrove.keysSecret" $root }}

{{- $plain := dict "SERVER_ADDRESS" "0.0.0.0" }}
{{- /* A node that starts before its database waits for it, this many milliseconds. */}}
{{- $_ := set $plain "SPRING_DATASOURCE_HIKARI_INITIALIZATIONFAILTIMEOUT" "180000" }}
{{- /* Spring fills these in. Kubernetes would leave the name of a missing entry in its place. */}}
{{- $_ = set $plain "NEUROGROVE_APIKEYS_READ" "${READ_KEYS:},${MONITORING_KEY:}" }}
{{- /* Workers give their runs half of their heap, and the API refuses a larger run. */}}
{{- with regexFind "^[0-9.]+[MG]i?$" (dig "limits" "memory" "" $root.Values.worker.resources | toString) }}
  {{- $megabytes := mulf (regexFind "[0-9.]+" .) (ternary 1024 1 (contains "G" .)) }}
  {{- $_ = set $plain "NEUROGROVE_WORKER_MEMORY" (printf "%dMB" (mulf $megabytes 0.35 | int)) }}
{{- end }}
{{- $secret := dict
  "NEUROGROVE_APIKEYS_WRITE" (dict "name" $keys "key" "write")
  "READ_KEYS" (dict "name" $keys "key" "read" "optional" true)
  "MONITORING_KEY" (dict "name" $keys "key" "monitoring" "optional" true) }}

{{- with $external := $root.Values.database.existingSecret }}
  {{- range list "url" "username" "password" }}
    {{- $_ = set $secret (print "SPRING_DATASOURCE_" (upper .)) (dict "name" $external "key" .) }}
  {{- end }}
{{- else }}
  {{- $_ = set $plain "SPRING_DATASOURCE_URL" (printf "jdbc:postgresql://%s:5432/neurogrove" $postgres) }}
  {{- $_ = set $plain "SPRING_DATASOURCE_USERNAME" "neurogrove" }}
  {{- $_ = set $secret "SPRING_DATASOURCE_PASSWORD" (dict "name" $postgres "key" "password") }}
{{- end }}

{{- $plain = mergeOverwrite $plain $root.Values.env }}
{{- if eq (last .) "api" }}
  {{- $_ = set $plain "NEUROGROVE_WORKER_THREADS" "0" }}
{{- end }}

{{- range $name, $value := $plain }}
- name: {{ $name }}
  value: {{ quote $value }}
{{- end }}
{{- range $name, $reference := $secret }}
- name: {{ $name }}
  valueFrom:
    secretKeyRef: {{ toJson $reference }}
{{- end }}
{{- end }}
