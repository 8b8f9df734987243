apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  labels:
    olmwave.io/imported-for: site
  name: site
spec:
  manifests:
  - configMap: site-manifests
    force: true
  mode: Inform
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
    olmwave.io/imported-for: site
  name: olmwave-import-site
rules:
- apiGroups:
  - ""
  resourceNames:
  - scratch
  resources:
  - persistentvolumeclaims
  verbs:
  - delete
  - list
  - watch
- apiGroups:
  - ""
  resourceNames:
  - login
  resources:
  - secrets
  verbs:
  - create
  - patch
- apiGroups:
  - ""
  resourceNames:
  - db
  - login
  resources:
  - secrets
  verbs:
  - list
  - watch
- apiGroups:
  - example.com
  resourceNames:
  - main
  resources:
  - databases
  verbs:
  - create
  - list
  - patch
  - watch
- apiGroups:
  - operators.coreos.com
  resourceNames:
  - db
  resources:
  - subscriptions
  verbs:
  - create
  - list
  - patch
  - watch
---
apiVersion: v1
data:
  database-data-main.yaml: |
    apiVersion: example.com/v1
    kind: Database
    metadata:
      annotations:
        ran.openshift.io/ztp-deploy-wave: "10"
      name: main
      namespace: data
    spec:
      replicas: 2
  secret-data-login.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata:
      annotations:
        ran.openshift.io/ztp-deploy-wave: "10"
      name: secret-data-login
    spec:
      object-templates:
      - complianceType: musthave
        objectDefinition:
          apiVersion: v1
          data:
            password: '{{ fromSecret "vault" "db" "password" }}'
          kind: Secret
          metadata:
            annotations:
              ran.openshift.io/ztp-deploy-wave: "10"
            name: login
            namespace: data
  storage.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      annotations:
        ran.openshift.io/ztp-deploy-wave: "2"
      name: storage
      namespace: ztp
    spec:
      policy-templates:
      - objectDefinition:
          apiVersion: policy.open-cluster-management.io/v1
          kind: ConfigurationPolicy
          metadata:
            name: storage
          spec:
            object-templates:
            - complianceType: musthave
              objectDefinition:
                apiVersion: operators.coreos.com/v1alpha1
                kind: Subscription
                metadata:
                  name: db
                  namespace: data
                spec:
                  channel: stable
                  installPlanApproval: Manual
                  name: db
                  source: operators
                  sourceNamespace: olm
            - complianceType: mustnothave
              objectDefinition:
                apiVersion: v1
                kind: PersistentVolumeClaim
                metadata:
                  name: scratch
                  namespace: data
kind: ConfigMap
metadata:
  labels:
    olmwave.io/imported-for: site
  name: site-manifests
  namespace: olmwave
