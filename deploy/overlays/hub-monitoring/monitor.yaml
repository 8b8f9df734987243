apiVersion: v1
kind: Service
metadata:
  name: olmwave-hub-metrics
  namespace: olmwave-hub
  labels:
    app.kubernetes.io/name: olmwave-hub
spec:
  selector:
    app.kubernetes.io/name: olmwave-hub
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: olmwave-hub
  namespace: olmwave-hub
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: olmwave-hub
  endpoints:
  - port: metrics
    interval: 30s
