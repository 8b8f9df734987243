---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: duplicate
  namespace: duplicate
  resourceVersion: "270"
  uid: 3c5f4d02-6c31-4459-80ef-a5c7e833a27e
spec:
  targetNamespaces:
  - duplicate
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - duplicate
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 1
  name: duplicate
  namespace: duplicate
  resourceVersion: "854"
  uid: 1d549727-60d4-43d4-9de1-f43d53a0d104
spec:
  channel: stable
  installPlanApproval: Manual
  name: duplicate
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:53Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T09:28:19Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: duplicate.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-b6gt8
    namespace: duplicate
    resourceVersion: "809"
    uid: 103d5337-ea3d-4237-981a-cf0250469322
  lastUpdated: "2027-01-02T09:28:19Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T09:28:19Z"
  generation: 1
  name: duplicate-later
  namespace: duplicate
  resourceVersion: "1756"
  uid: c0052464-05af-45b8-aa07-3826d1f2c953
spec:
  channel: stable
  installPlanApproval: Manual
  name: duplicate-later
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:20Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T09:28:52Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: duplicate-later.v1.0.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-ltbkn
    namespace: duplicate
    resourceVersion: "1712"
    uid: 63f8ea59-008d-4734-92c9-5ec569eae232
  lastUpdated: "2027-01-02T09:28:52Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:16Z"
  generateName: install-
  generation: 1
  name: install-b6gt8
  namespace: duplicate
  resourceVersion: "824"
  uid: 103d5337-ea3d-4237-981a-cf0250469322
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
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:50Z"
  generateName: install-
  generation: 1
  name: install-ltbkn
  namespace: duplicate
  resourceVersion: "1745"
  uid: 63f8ea59-008d-4734-92c9-5ec569eae232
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
