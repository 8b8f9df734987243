# Lets the daemon ask thanos-querier the queries of gates, about any namespace. The role is OpenShift's own.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: olmwave-monitoring-view
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cluster-monitoring-view
subjects:
- kind: ServiceAccount
  name: olmwave
  namespace: olmwave
