apiVersion: v1
kind: Service
metadata:
  name: olmwave-metrics
  namespace: olmwave
  labels:
    app.kubernetes.io/name: olmwave
spec:
  selector:
    app.kubernetes.io/name: olmwave
  ports:
  - name: metrics
    port: 8080
    targetPort: metrics
