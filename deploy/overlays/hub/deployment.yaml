apiVersion: apps/v1
kind: Deployment
metadata:
  name: olmwave-hub
  namespace: olmwave-hub
  labels:
    app.kubernetes.io/name: olmwave-hub
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: olmwave-hub
  template:
    metadata:
      labels:
        app.kubernetes.io/name: olmwave-hub
    spec:
      serviceAccountName: olmwave-hub
      # No user is named: OpenShift assigns one, and elsewhere the image's own is not root.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      nodeSelector:
        kubernetes.io/os: linux
      # Only a preference, so that both replicas fit on a single node.
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            podAffinityTerm:
              topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels:
                  app.kubernetes.io/name: olmwave-hub
      containers:
      - name: olmwave-hub
        image: registry.example.com/olmwave:latest
        args:
        - hub
        - --namespace=$(POD_NAMESPACE)
        - --metrics-address=:8080
        - --health-address=:8081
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
        resources:
          requests:
            cpu: 10m
            memory: 96Mi
          limits:
            memory: 512Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        terminationMessagePolicy: FallbackToLogsOnError
