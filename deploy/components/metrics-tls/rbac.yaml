# Lets the daemon ask who is scraping it, and whether they may.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-metrics-auth
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
- apiGroups: [authentication.k8s.io]
  resources: [tokenreviews]
  verbs: [create]
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
---
# Bind this to Prometheus's ServiceAccount, unless that may get /metrics already.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-metrics-reader
rules:
- nonResourceURLs: [/metrics]
  verbs: [get]
