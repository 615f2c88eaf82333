{{- if not .Values.database.existingSecret }}
{{- $self := list . "postgres" }}
{{- $name := printf "%s-postgres" (include "neurogrove.name" .) }}
apiVersion: v1
kind: Secret
metadata: {{- include "neurogrove.metadata" $self | nindent 2 }}
  annotations:
    # The volume outlives the release, and opens only with this password.
    helm.sh/resource-policy: keep
data:
  {{ include "neurogrove.generated" (append $self "password") }}
---
apiVersion: v1
kind: Service
metadata: {{- include "neurogrove.metadata" $self | nindent 2 }}
spec:
  selector: {{- include "neurogrove.selector" $self | nindent 4 }}
  ports:
    - {name: postgres, port: 5432}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {{- include "neurogrove.metadata" $self | nindent 2 }}
spec:
  serviceName: {{ $name }}
  replicas: 1
  selector:
    matchLabels: {{- include "neurogrove.selector" $self | nindent 6 }}
  template:
    metadata:
      # No version, so that an upgrade of the service does not restart its database.
      labels: {{- include "neurogrove.selector" $self | nindent 8 }}
    spec:
      {{- /* 70 is the user postgres of the Alpine image. */}}
      {{- include "neurogrove.pod" (list . 70) | nindent 6 }}
      containers:
        - name: postgres
          image: {{ quote .Values.database.bundled.image }}
          args: [postgres, -c, max_connections=300]
          env:
            - {name: POSTGRES_USER, value: neurogrove}
            - name: POSTGRES_PASSWORD
              valueFrom:
                secretKeyRef: {name: {{ $name }}, key: password}
          ports:
            - {name: postgres, containerPort: 5432}
          readinessProbe:
            exec: {command: [pg_isready, --host=127.0.0.1, --username=neurogrove]}
            periodSeconds: 5
            timeoutSeconds: 5
          resources: {{- toYaml .Values.database.bundled.resources | nindent 12 }}
          {{- include "neurogrove.containerSecurity" . | nindent 10 }}
          volumeMounts:
            - {name: data, mountPath: /var/lib/postgresql}
            - {name: socket, mountPath: /var/run/postgresql}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: socket, emptyDir: {}}
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        {{- with .Values.database.bundled.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ .Values.database.bundled.storage }}}
{{- end }}
