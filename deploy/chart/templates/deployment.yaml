{{- $name := ternary "olmwave-hub" "olmwave" .Values.hub -}}
{{- range $option := list "admissionPolicy" "extraRules" "metricsTLS" "networkPolicy" "openshift" "removeWebhooks" "repairs" "thanosQuerier" "workAgent" }}
{{- if and $.Values.hub (get $.Values $option) }}{{ fail (print $option " is for the daemon, and cannot be used with hub=true") }}{{ end }}
{{- end -}}
{{- /* An upgrade with --reuse-values may lack it. */ -}}
{{- $prometheus := .Values.prometheus | default dict -}}
{{- $prometheusFiles := or $prometheus.tokenSecret $prometheus.caConfigMap -}}
{{- if and $prometheus.url .Values.hub }}{{ fail "prometheus is for the daemon, and cannot be used with hub=true" }}{{ end -}}
{{- if and $prometheus.url .Values.thanosQuerier }}{{ fail "set either prometheus.url or thanosQuerier" }}{{ end -}}
{{- if and $prometheusFiles (not $prometheus.url) }}{{ fail "prometheus.tokenSecret and prometheus.caConfigMap need prometheus.url" }}{{ end -}}
{{- $tls := or .Values.metricsTLS .Values.openshift -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ .Release.Namespace | quote }}
  labels:
    app.kubernetes.io/name: {{ $name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ $name }}
  template:
    metadata:
      labels:
        app.kubernetes.io/name: {{ $name }}
    spec:
      serviceAccountName: {{ $name }}
      # No user is named: OpenShift assigns one, and elsewhere the image's own is not root.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      {{- range $field := list "imagePullSecrets" "nodeSelector" "priorityClassName" "tolerations" }}
      {{- with get $.Values $field }}
      {{ $field }}: {{ toJson . }}
      {{- end }}
      {{- end }}
      # Only a preference, so that both replicas fit on a single node.
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: {{ $name }}
      containers:
      - name: {{ $name }}
        image: {{ required "set image to what make image pushed" .Values.image | quote }}
        args:
        - {{ ternary "hub" "run" .Values.hub }}
        - --namespace=$(POD_NAMESPACE)
        - --metrics-address=:8080
        - --health-address=:8081
        {{- if $tls }}
        - --metrics-cert-dir=/tls
        {{- end }}
        {{- if .Values.openshift }}
        - --lease-duration=137s
        - --lease-renew-deadline=107s
        - --lease-retry-period=26s
        {{- end }}
        {{- if .Values.thanosQuerier }}
        - --prometheus-url=https://thanos-querier.openshift-monitoring.svc:9091
        - --prometheus-token-file=/var/run/secrets/kubernetes.io/serviceaccount/token
        - --prometheus-ca-file=/var/run/secrets/kubernetes.io/serviceaccount/service-ca.crt
        {{- end }}
        {{- with $prometheus.url }}
        - {{ print "--prometheus-url=" . | quote }}
        {{- end }}
        {{- if $prometheus.tokenSecret }}
        - --prometheus-token-file=/prometheus/token
        {{- end }}
        {{- if $prometheus.caConfigMap }}
        - --prometheus-ca-file=/prometheus/ca.crt
        {{- end }}
        {{- range .Values.extraArgs }}
        - {{ quote . }}
        {{- end }}
        env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        ports:
        - name: metrics
          containerPort: 8080
        - name: health
          containerPort: 8081
        livenessProbe:
          httpGet:
            path: /healthz
            port: health
          periodSeconds: 20
          timeoutSeconds: 5
        readinessProbe:
          httpGet:
            path: /readyz
            port: health
          timeoutSeconds: 5
        resources: {{ toJson .Values.resources }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
      {{- if or $tls $prometheusFiles }}
        volumeMounts:
        {{- if $tls }}
        - {name: metrics-tls, mountPath: /tls, readOnly: true}
        {{- end }}
        {{- if $prometheusFiles }}
        - {name: prometheus, mountPath: /prometheus, readOnly: true}
        {{- end }}
      volumes:
      {{- if $tls }}
      - name: metrics-tls
        secret: {secretName: olmwave-metrics-tls}
      {{- end }}
      {{- if $prometheusFiles }}
      - name: prometheus
        projected:
          sources:
          {{- with $prometheus.tokenSecret }}
          - secret: {name: {{ quote . }}, items: [{key: token, path: token}]}
          {{- end }}
          {{- with $prometheus.caConfigMap }}
          - configMap: {name: {{ quote . }}, items: [{key: ca.crt, path: ca.crt}]}
          {{- end }}
      {{- end }}
      {{- end }}
