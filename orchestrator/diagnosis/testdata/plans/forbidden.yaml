---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 2
  name: forbidden
  namespace: forbidden
  resourceVersion: "411"
  uid: e1f1fd18-5342-41a5-a6b1-8ff1b98da454
spec:
  serviceAccountName: installer
  targetNamespaces:
  - forbidden
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:43Z"
  namespaces:
  - forbidden
  serviceAccountRef:
    apiVersion: v1
    kind: ServiceAccount
    name: installer
    namespace: forbidden
    resourceVersion: "402"
    uid: 40d72b02-33c8-4b15-a431-a534ed04ef86
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:43Z"
  generation: 1
  name: forbidden
  namespace: forbidden
  resourceVersion: "576"
  uid: 82be37a0-8794-47d3-8b5c-04526d331608
spec:
  channel: stable
  installPlanApproval: Automatic
  name: forbidden
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:58Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T06:37:57Z"
    reason: Installing
    status: "True"
    type: InstallPlanPending
  currentCSV: forbidden.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zzz2z
    namespace: forbidden
    resourceVersion: "431"
    uid: 43d4d975-41b7-464a-9b7f-edb3e6b9a611
  lastUpdated: "2027-01-02T06:37:58Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:45Z"
  generateName: install-
  generation: 1
  name: install-zzz2z
  namespace: forbidden
  resourceVersion: "513"
  uid: 43d4d975-41b7-464a-9b7f-edb3e6b9a611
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
    resourceVersion: "402"
    uid: 40d72b02-33c8-4b15-a431-a534ed04ef86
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
  startTime: "2027-01-02T06:37:50Z"
