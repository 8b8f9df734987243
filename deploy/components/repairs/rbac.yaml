# The rights that opt-in repairs need beyond the base. Each also has to be named in a rollout's repairs.enable.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-repairs
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
# RecreateDeployment.
- apiGroups: [apps]
  resources: [deployments]
  verbs: [delete]
# It keeps the pods that work, by giving their ReplicaSet a second owner. OpenShift lets only those who may delete an object do that.
- apiGroups: [apps]
  resources: [replicasets]
  verbs: [patch, delete]
