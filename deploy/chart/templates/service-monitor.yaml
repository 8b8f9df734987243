{{- if and .Values.userWorkloadMonitoring (not .Values.openshift) }}{{ fail "userWorkloadMonitoring needs openshift=true" }}{{ end }}
{{- if and (not .Values.hub) (or .Values.serviceMonitor .Values.openshift) }}
apiVersion: v1
kind: Service
metadata:
  name: olmwave-metrics
  namespace: {{ .Release.Namespace | quote }}
  labels:
    app.kubernetes.io/name: olmwave
  {{- if .Values.openshift }}
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: olmwave-metrics-tls
  {{- end }}
spec:
  selector:
    app.kubernetes.io/name: olmwave
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: olmwave
  namespace: {{ .Release.Namespace | quote }}
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: olmwave
  endpoints:
  - port: metrics
    interval: 30s
    # The label namespace is then the operator's, and not the daemon's.
    honorLabels: true
    {{- if or .Values.metricsTLS .Values.openshift }}
    scheme: https
    {{- if .Values.userWorkloadMonitoring }}
    authorization:
      credentials: {name: olmwave-scraper, key: token}
    {{- else }}
    bearerTokenFile: /var/run/secrets/kubernetes.io/serviceaccount/token
    {{- end }}
    tlsConfig:
      serverName: olmwave-metrics.{{ .Release.Namespace }}.svc
      {{- if .Values.userWorkloadMonitoring }}
      ca:
        configMap: {name: openshift-service-ca.crt, key: service-ca.crt}
      {{- else if .Values.openshift }}
      caFile: /etc/prometheus/configmaps/serving-certs-ca-bundle/service-ca.crt
      {{- else }}
      ca:
        secret: {name: olmwave-metrics-tls, key: ca.crt}
      {{- end }}
    {{- end }}
{{- end }}
