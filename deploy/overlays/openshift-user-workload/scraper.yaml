# The identity that Prometheus scrapes with. It may get /metrics, and nothing else.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: olmwave-scraper
  namespace: olmwave
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: olmwave-scraper
  namespace: olmwave
  annotations:
    kubernetes.io/service-account.name: olmwave-scraper
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: olmwave-scraper
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: olmwave-metrics-reader
subjects:
- kind: ServiceAccount
  name: olmwave-scraper
  namespace: olmwave
