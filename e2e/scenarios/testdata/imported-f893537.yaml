apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  labels:
    olmwave.io/imported-for: r
  name: r
spec:
  manifests:
  - configMap: r-manifests
    force: true
  mode: Inform
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
    olmwave.io/imported-for: r
  name: olmwave-import-r
rules:
- apiGroups:
  - ""
  resourceNames:
  - settings
  resources:
  - configmaps
  verbs:
  - create
  - list
  - patch
  - watch
- apiGroups:
  - ""
  resourceNames:
  - later
  - site
  resources:
  - namespaces
  verbs:
  - create
  - list
  - patch
  - watch
---
apiVersion: v1
data:
  namespace-later.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      annotations:
        ran.openshift.io/ztp-deploy-wave: "2"
      name: later
  settings.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      annotations:
        ran.openshift.io/ztp-deploy-wave: "1"
      name: settings
      namespace: hub
    spec:
      policy-templates:
      - objectDefinition:
          apiVersion: policy.open-cluster-management.io/v1
          kind: ConfigurationPolicy
          metadata:
            name: settings
          spec:
            object-templates:
            - complianceType: musthave
              objectDefinition:
                apiVersion: v1
                kind: Namespace
                metadata:
                  name: site
            - complianceType: musthave
              objectDefinition:
                apiVersion: v1
                data:
                  size: large
                kind: ConfigMap
                metadata:
                  name: settings
                  namespace: site
      remediationAction: inform
kind: ConfigMap
metadata:
  labels:
    olmwave.io/imported-for: r
  name: r-manifests
  namespace: olmwave
