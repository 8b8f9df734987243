apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: olmwave
  namespace: olmwave
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: olmwave
  endpoints:
  - port: metrics
    interval: 30s
    # The label namespace is then the operator's, and not the daemon's.
    honorLabels: true
