# Lets OpenShift's Prometheus find the daemon's pods.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: olmwave-prometheus
  namespace: olmwave
rules:
- apiGroups: [""]
  resources: [services, endpoints, pods]
  verbs: [get, list, watch]
- apiGroups: [discovery.k8s.io]
  resources: [endpointslices]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: olmwave-prometheus
  namespace: olmwave
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: olmwave-prometheus
subjects:
- kind: ServiceAccount
  name: prometheus-k8s
  namespace: openshift-monitoring
