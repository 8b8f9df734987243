apiVersion: v1
kind: ConfigMap
metadata:
  name: alerts
  namespace: radio
  annotations:
    ran.openshift.io/ztp-deploy-wave: "1"
data:
  config.yaml: |
    retention: 1h
    site: {{hub .ManagedClusterName hub}}
