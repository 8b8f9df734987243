# Lets Open Cluster Management's work agent apply the rollouts that a hub delivers, and report on them.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-work-agent
  labels:
    open-cluster-management.io/aggregate-to-work: "true"
rules:
- apiGroups: [olmwave.io]
  resources: [operatorrollouts]
  verbs: [get, list, watch, create, update, patch]
