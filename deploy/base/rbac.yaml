apiVersion: v1
kind: ServiceAccount
metadata:
  name: olmwave
  namespace: olmwave
---
# The daemon's cluster-wide rights are the sum of every ClusterRole with this label.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave
aggregationRule:
  clusterRoleSelectors:
  - matchLabels:
      olmwave.io/aggregate-to-olmwave: "true"
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: olmwave
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: olmwave
subjects:
- kind: ServiceAccount
  name: olmwave
  namespace: olmwave
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-core
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
- apiGroups: [olmwave.io]
  resources: [operatorrollouts]
  verbs: [list, watch]
- apiGroups: [olmwave.io]
  resources: [operatorrollouts/status]
  verbs: [patch]
# Events about a cluster-scoped object go to the default namespace.
- apiGroups: [""]
  resources: [events]
  verbs: [create]
# Manual approval, channels, env and nudges. Manifests create all four kinds.
- apiGroups: [operators.coreos.com]
  resources: [subscriptions, operatorgroups, catalogsources]
  verbs: [list, watch, create, patch]
- apiGroups: [""]
  resources: [namespaces]
  verbs: [list, watch, create, patch]
# The live check gets what it can name, since a list may have to wait for the API server's cache.
- apiGroups: [operators.coreos.com]
  resources: [operatorgroups, operatorconditions, catalogsources, subscriptions, operators]
  verbs: [get]
- apiGroups: [""]
  resources: [configmaps, namespaces]
  verbs: [get]
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [get]
- apiGroups: [config.openshift.io]
  resources: [clusterversions, infrastructures, networks]
  verbs: [get]
- apiGroups: [policy.open-cluster-management.io]
  resources: [policies]
  verbs: [get]
# For catalogs that the daemon cannot reach, as on hosted control planes.
- apiGroups: [packages.operators.coreos.com]
  resources: [packagemanifests]
  verbs: [list]
# Approving plans, discarding those that are outdated or steered, and writing the plan of a reinstall.
- apiGroups: [operators.coreos.com]
  resources: [installplans]
  verbs: [list, watch, create, patch, delete]
# A reinstall gives its plan its steps, and turns round an upgrade that has not finished. RetryPlan restarts a plan.
- apiGroups: [operators.coreos.com]
  resources: [installplans/status, clusterserviceversions/status]
  verbs: [patch]
# A reinstall has OLM unpack a bundle in this namespace, which is then removed.
- apiGroups: [""]
  resources: [namespaces]
  resourceNames: [olmwave-unpack]
  verbs: [delete]
# Dormancy and reinstalls patch CSVs. Holds are created and deleted, and so is a CSV that a reinstall has left behind.
- apiGroups: [operators.coreos.com]
  resources: [clusterserviceversions]
  verbs: [list, watch, create, patch, delete]
# Whether an operator may be upgraded, and the Operator objects that ZTP's manifests check.
- apiGroups: [operators.coreos.com]
  resources: [operatorconditions, operators]
  verbs: [list, watch]
# OLM v1: pinning an extension's version, creating one from a manifest, and finding its catalogs.
- apiGroups: [olm.operatorframework.io]
  resources: [clusterextensions]
  verbs: [get, list, watch, create, patch]
- apiGroups: [olm.operatorframework.io]
  resources: [clustercatalogs]
  verbs: [list, watch]
# This holds the CA that verifies catalogd.
- apiGroups: [admissionregistration.k8s.io]
  resources: [mutatingwebhookconfigurations]
  resourceNames: [catalogd-mutating-webhook-configuration]
  verbs: [get]
# Dormancy scales operators' Deployments.
- apiGroups: [apps]
  resources: [deployments]
  verbs: [list, watch, patch]
# Diagnosis follows a fault into these, in the one namespace and only while the fault lasts.
- apiGroups: [""]
  resources: [pods, events, services]
  verbs: [list, watch]
- apiGroups: [discovery.k8s.io]
  resources: [endpointslices]
  verbs: [list, watch]
- apiGroups: [networking.k8s.io]
  resources: [networkpolicies]
  verbs: [list, watch]
# Which webhooks fail closed while an operator is at zero replicas.
- apiGroups: [admissionregistration.k8s.io]
  resources: [validatingwebhookconfigurations, mutatingwebhookconfigurations]
  verbs: [list, watch]
# ReplacePlan resets a Subscription that OLM has left waiting for a deleted plan.
- apiGroups: [operators.coreos.com]
  resources: [subscriptions/status]
  verbs: [patch]
# RetryUnpack deletes OLM's failed unpack Jobs, which are in their catalog's namespace.
- apiGroups: [batch]
  resources: [jobs]
  verbs: [list, watch, delete]
# Preflight reads unpacked bundles, in whichever namespace their catalog is, and the CRDs that they replace.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [list, watch]
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [list, watch]
# A reinstall that keeps a CRD adds the annotation with which OLM accepts that CRD for the release.
- apiGroups: [apiextensions.k8s.io]
  resources: [customresourcedefinitions]
  verbs: [patch]
# The cluster's facts, and whether the platform is upgrading.
- apiGroups: [config.openshift.io]
  resources: [clusterversions, infrastructures, networks]
  verbs: [list, watch]
- apiGroups: [networking.k8s.io]
  resources: [servicecidrs]
  verbs: [list, watch]
# ACM Policies are gates, and adopt looks for them wherever the kind exists.
- apiGroups: [policy.open-cluster-management.io]
  resources: [policies]
  verbs: [list, watch]
# The verdicts of ACM's policy controller. Handing it policies takes the component "policies".
- apiGroups: [policy.open-cluster-management.io]
  resources: [configurationpolicies]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: olmwave
  namespace: olmwave
rules:
# The status reports and the admission policy's parameters.
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, patch, delete]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [olmwave]
  verbs: [get, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: olmwave
  namespace: olmwave
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: olmwave
subjects:
- kind: ServiceAccount
  name: olmwave
  namespace: olmwave
