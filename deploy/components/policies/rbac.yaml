# Lets the daemon hand ConfigurationPolicies to ACM's controller. That runs them as cluster-admin,
# so whoever may edit a rollout's manifests can then change anything on the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-policies
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
- apiGroups: [policy.open-cluster-management.io]
  resources: [configurationpolicies]
  verbs: [create, patch, delete]
