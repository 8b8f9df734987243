---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:42Z"
  generation: 2
  name: forbidden
  namespace: forbidden
  resourceVersion: "397"
  uid: d13c6128-5997-44e0-978a-a20380fdc8cf
spec:
  serviceAccountName: installer
  targetNamespaces:
  - forbidden
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:45Z"
  namespaces:
  - forbidden
  serviceAccountRef:
    apiVersion: v1
    kind: ServiceAccount
    name: installer
    namespace: forbidden
    resourceVersion: "388"
    uid: 2f093b08-88d5-471f-95ba-b78b4ff19a92
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 1
  name: forbidden
  namespace: forbidden
  resourceVersion: "562"
  uid: 457ca4a6-5e37-4a55-af32-1511e165b8e2
spec:
  channel: stable
  installPlanApproval: Automatic
  name: forbidden
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:02Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    reason: Installing
    status: "True"
    type: InstallPlanPending
  currentCSV: forbidden.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zp7pz
    namespace: forbidden
    resourceVersion: "450"
    uid: a337a595-d99b-40b7-b16f-9d0a12dee3ed
  lastUpdated: "2027-01-02T09:28:02Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:27:48Z"
  generateName: install-
  generation: 1
  name: install-zp7pz
  namespace: forbidden
  resourceVersion: "484"
  uid: a337a595-d99b-40b7-b16f-9d0a12dee3ed
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames:
  - forbidden.v1.0.0
  generation: 1
status:
  attenuatedServiceAccountRef:
    apiVersion: v1
    kind: ServiceAccount
    name: installer
    namespace: forbidden
    resourceVersion: "388"
    uid: 2f093b08-88d5-471f-95ba-b78b4ff19a92
  catalogSources:
  - operators
  message: 'retrying execution due to error: error creating csv forbidden.v1.0.0:
    clusterserviceversions.operators.coreos.com is forbidden: User "system:serviceaccount:forbidden:installer"
    cannot create resource "clusterserviceversions" in API group "operators.coreos.com"
    in the namespace "forbidden"'
  phase: Installing
  plan:
  - resolving: forbidden.v1.0.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: |
        {"kind":"ClusterServiceVersion","apiVersion":"operators.coreos.com/v1alpha1","metadata":{"name":"forbidden.v1.0.0","namespace":"forbidden","annotations":{"operatorframework.io/properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"forbidden\",\"version\":\"1.0.0\"}}]}"}},"spec":{"install":{"strategy":"deployment","spec":{"deployments":[{"name":"forbidden","spec":{"replicas":1,"selector":{"matchLabels":{"app":"forbidden"}},"template":{"metadata":{"labels":{"app":"forbidden"}},"spec":{"containers":[{"name":"manager","image":"registry.test/forbidden:1.0.0","resources":{}}]}},"strategy":{}}}]}},"version":"1.0.0","customresourcedefinitions":{},"apiservicedefinitions":{},"displayName":"forbidden","provider":{},"installModes":[{"type":"OwnNamespace","supported":true},{"type":"SingleNamespace","supported":true},{"type":"MultiNamespace","supported":true},{"type":"AllNamespaces","supported":true}],"cleanup":{"enabled":false}},"status":{"cleanup":{}}}
      name: forbidden.v1.0.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
  startTime: "2027-01-02T09:27:52Z"
