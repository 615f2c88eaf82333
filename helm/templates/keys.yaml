{{- if not .Values.keys.existingSecret }}
apiVersion: v1
kind: Secret
metadata: {{- include "neurogrove.metadata" (list . "keys") | nindent 2 }}
data:
  {{- range list "write" "read" "monitoring" }}
  {{ include "neurogrove.generated" (list $ "keys" .) }}
  {{- end }}
{{- end }}
