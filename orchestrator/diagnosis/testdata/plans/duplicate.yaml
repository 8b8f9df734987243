---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:23Z"
  generation: 1
  name: duplicate
  namespace: duplicate
  resourceVersion: "283"
  uid: 217835cd-b62f-47a3-ad97-e3c571a3acd6
spec:
  targetNamespaces:
  - duplicate
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:23Z"
  namespaces:
  - duplicate
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 1
  name: duplicate
  namespace: duplicate
  resourceVersion: "720"
  uid: b851bd5e-57f3-4f33-bc03-f0d80197411e
spec:
  channel: stable
  installPlanApproval: Manual
  name: duplicate
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T06:38:13Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: duplicate.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-gk8qp
    namespace: duplicate
    resourceVersion: "689"
    uid: 80d8209a-5f8a-4c00-8308-806a92651fc9
  lastUpdated: "2027-01-02T06:38:13Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:38:13Z"
  generation: 1
  name: duplicate-later
  namespace: duplicate
  resourceVersion: "1011"
  uid: 794f4c2a-31ee-4f5d-bc4b-4ad6522098f3
spec:
  channel: stable
  installPlanApproval: Manual
  name: duplicate-later
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:15Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T06:38:50Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: duplicate-later.v1.0.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-dw9rr
    namespace: duplicate
    resourceVersion: "987"
    uid: 3d820efa-218b-4f4b-bae3-7c692e0c8fd0
  lastUpdated: "2027-01-02T06:38:50Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:48Z"
  generateName: install-
  generation: 1
  name: install-dw9rr
  namespace: duplicate
  resourceVersion: "1005"
  uid: 3d820efa-218b-4f4b-bae3-7c692e0c8fd0
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - duplicate.v1.0.0
  - duplicate-later.v1.0.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: RequiresApproval
  plan:
  - resolving: duplicate.v1.0.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: |
        {"kind":"ClusterServiceVersion","apiVersion":"operators.coreos.com/v1alpha1","metadata":{"name":"duplicate.v1.0.0","namespace":"duplicate","annotations":{"operatorframework.io/properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"duplicate\",\"version\":\"1.0.0\"}}]}"}},"spec":{"install":{"strategy":"deployment","spec":{"deployments":[{"name":"duplicate","spec":{"replicas":1,"selector":{"matchLabels":{"app":"duplicate"}},"template":{"metadata":{"labels":{"app":"duplicate"}},"spec":{"containers":[{"name":"manager","image":"registry.test/duplicate:1.0.0","resources":{}}]}},"strategy":{}}}]}},"version":"1.0.0","customresourcedefinitions":{},"apiservicedefinitions":{},"displayName":"duplicate","provider":{},"installModes":[{"type":"OwnNamespace","supported":true},{"type":"SingleNamespace","supported":true},{"type":"MultiNamespace","supported":true},{"type":"AllNamespaces","supported":true}],"cleanup":{"enabled":false}},"status":{"cleanup":{}}}
      name: duplicate.v1.0.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
  - resolving: duplicate-later.v1.0.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: |
        {"kind":"ClusterServiceVersion","apiVersion":"operators.coreos.com/v1alpha1","metadata":{"name":"duplicate-later.v1.0.0","namespace":"duplicate","annotations":{"operatorframework.io/properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"duplicate-later\",\"version\":\"1.0.0\"}}]}"}},"spec":{"install":{"strategy":"deployment","spec":{"deployments":[{"name":"duplicate-later","spec":{"replicas":1,"selector":{"matchLabels":{"app":"duplicate-later"}},"template":{"metadata":{"labels":{"app":"duplicate-later"}},"spec":{"containers":[{"name":"manager","image":"registry.test/duplicate-later:1.0.0","resources":{}}]}},"strategy":{}}}]}},"version":"1.0.0","customresourcedefinitions":{},"apiservicedefinitions":{},"displayName":"duplicate-later","provider":{},"installModes":[{"type":"OwnNamespace","supported":true},{"type":"SingleNamespace","supported":true},{"type":"MultiNamespace","supported":true},{"type":"AllNamespaces","supported":true}],"cleanup":{"enabled":false}},"status":{"cleanup":{}}}
      name: duplicate-later.v1.0.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:11Z"
  generateName: install-
  generation: 1
  name: install-gk8qp
  namespace: duplicate
  resourceVersion: "717"
  uid: 80d8209a-5f8a-4c00-8308-806a92651fc9
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - duplicate.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: RequiresApproval
  plan:
  - resolving: duplicate.v1.0.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: |
        {"kind":"ClusterServiceVersion","apiVersion":"operators.coreos.com/v1alpha1","metadata":{"name":"duplicate.v1.0.0","namespace":"duplicate","annotations":{"operatorframework.io/properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"duplicate\",\"version\":\"1.0.0\"}}]}"}},"spec":{"install":{"strategy":"deployment","spec":{"deployments":[{"name":"duplicate","spec":{"replicas":1,"selector":{"matchLabels":{"app":"duplicate"}},"template":{"metadata":{"labels":{"app":"duplicate"}},"spec":{"containers":[{"name":"manager","image":"registry.test/duplicate:1.0.0","resources":{}}]}},"strategy":{}}}]}},"version":"1.0.0","customresourcedefinitions":{},"apiservicedefinitions":{},"displayName":"duplicate","provider":{},"installModes":[{"type":"OwnNamespace","supported":true},{"type":"SingleNamespace","supported":true},{"type":"MultiNamespace","supported":true},{"type":"AllNamespaces","supported":true}],"cleanup":{"enabled":false}},"status":{"cleanup":{}}}
      name: duplicate.v1.0.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
