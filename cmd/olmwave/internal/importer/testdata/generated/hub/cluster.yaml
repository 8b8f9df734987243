apiVersion: cluster.open-cluster-management.io/v1
kind: ManagedCluster
metadata:
  name: edge-1
  labels: {model: small}
  annotations: {alerts: alerts.example.com}
