---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:06Z"
  generation: 2
  name: forbidden
  namespace: forbidden
  resourceVersion: "361"
  uid: 42d3c2b0-b494-41f3-97b1-b81bd8960c76
spec:
  serviceAccountName: installer
  targetNamespaces:
  - forbidden
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:08Z"
  namespaces:
  - forbidden
  serviceAccountRef:
    apiVersion: v1
    kind: ServiceAccount
    name: installer
    namespace: forbidden
    resourceVersion: "352"
    uid: cefdfebc-9485-4a1f-b0b5-314e1a6d4550
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 1
  name: forbidden
  namespace: forbidden
  resourceVersion: "447"
  uid: 80cd1e0d-df91-472d-b330-68fd76041f1e
spec:
  channel: stable
  installPlanApproval: Automatic
  name: forbidden
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:17Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-01T03:18:16Z"
    reason: Installing
    status: "True"
    type: InstallPlanPending
  currentCSV: forbidden.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-96cd8
    namespace: forbidden
    resourceVersion: "400"
    uid: c37a03c4-51e1-4267-a5f5-ddebd5dd39e6
  lastUpdated: "2027-01-01T03:18:17Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:11Z"
  generateName: install-
  generation: 1
  name: install-96cd8
  namespace: forbidden
  resourceVersion: "434"
  uid: c37a03c4-51e1-4267-a5f5-ddebd5dd39e6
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
    resourceVersion: "352"
    uid: cefdfebc-9485-4a1f-b0b5-314e1a6d4550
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
  startTime: "2027-01-01T03:18:15Z"
