# The daemon's own role covers OLM's kinds and namespaces. This adds the other kinds in manifests/.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-site-config
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
- apiGroups: [sriovnetwork.openshift.io]
  resources: [sriovoperatorconfigs, sriovnetworknodepolicies, sriovnetworks]
  verbs: [list, watch, create, patch]
# These are only checked.
- apiGroups: [sriovnetwork.openshift.io]
  resources: [sriovnetworknodestates]
  verbs: [list, watch]
