apiVersion: v1
kind: Service
metadata: {{- include "neurogrove.metadata" (list . "api") | nindent 2 }}
spec:
  type: {{ .Values.service.type }}
  selector: {{- include "neurogrove.selector" (list . "api") | nindent 4 }}
  ports:
    - {name: http, port: {{ .Values.service.port }}, targetPort: http}
