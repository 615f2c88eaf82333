{{- with .Values.ingress }}
{{- if .enabled }}
{{- $host := required "ingress.host is needed when the Ingress is enabled" .host | quote }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {{- include "neurogrove.metadata" (list $ "api") | nindent 2 }}
  {{- with .annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .tlsSecret }}
  tls:
    - {hosts: [{{ $host }}], secretName: {{ quote . }}}
  {{- end }}
  rules:
    - host: {{ $host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "neurogrove.name" $ }}-api
                port: {name: http}
{{- end }}
{{- end }}
