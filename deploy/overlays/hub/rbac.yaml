apiVersion: v1
kind: ServiceAccount
metadata:
  name: olmwave-hub
  namespace: olmwave-hub
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-hub
rules:
# The live check before a delivery gets the fleet and the cluster by name.
- apiGroups: [olmwave.io]
  resources: [fleetrollouts]
  verbs: [get, list, watch]
- apiGroups: [cluster.open-cluster-management.io]
  resources: [managedclusters]
  verbs: [get, list, watch]
- apiGroups: [olmwave.io]
  resources: [fleetrollouts/status]
  verbs: [patch]
- apiGroups: [cluster.open-cluster-management.io]
  resources: [placementdecisions]
  verbs: [list, watch]
# A ManifestWork is in the namespace of its cluster.
- apiGroups: [work.open-cluster-management.io]
  resources: [manifestworks]
  verbs: [list, watch, create, patch, delete]
# Open Cluster Management's webhook checks this for a ManifestWork without an executor, where that check is switched on.
- apiGroups: [work.open-cluster-management.io]
  resources: [manifestworks]
  resourceNames: ["system:serviceaccount::klusterlet-work-sa"]
  verbs: [execute-as]
# A template's ConfigMaps are in the namespace of its FleetRollout.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [list, watch]
# To notice when Open Cluster Management is installed.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: olmwave-hub
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: olmwave-hub
subjects:
- kind: ServiceAccount
  name: olmwave-hub
  namespace: olmwave-hub
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: olmwave-hub
  namespace: olmwave-hub
rules:
# The status reports.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, patch, delete]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [olmwave-hub]
  verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: olmwave-hub
  namespace: olmwave-hub
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: olmwave-hub
subjects:
- kind: ServiceAccount
  name: olmwave-hub
  namespace: olmwave-hub
