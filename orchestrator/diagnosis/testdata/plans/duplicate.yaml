---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:04Z"
  generation: 1
  name: duplicate
  namespace: duplicate
  resourceVersion: "271"
  uid: da927cf5-a833-4ac2-898c-aee6d804c0ce
spec:
  targetNamespaces:
  - duplicate
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:04Z"
  namespaces:
  - duplicate
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 1
  name: duplicate
  namespace: duplicate
  resourceVersion: "761"
  uid: 1ebb1a8d-44fe-488b-b9df-ff34d111ee48
spec:
  channel: stable
  installPlanApproval: Manual
  name: duplicate
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:14Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-01T03:18:40Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: duplicate.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-nlk4c
    namespace: duplicate
    resourceVersion: "696"
    uid: c7d95c1a-6db3-4ad2-8dc2-ef52c467648f
  lastUpdated: "2027-01-01T03:18:40Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:18:40Z"
  generation: 1
  name: duplicate-later
  namespace: duplicate
  resourceVersion: "960"
  uid: 537d1105-0e1d-4572-a982-0d9e5acde449
spec:
  channel: stable
  installPlanApproval: Manual
  name: duplicate-later
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:43Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-01T03:18:59Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: duplicate-later.v1.0.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-b7xcj
    namespace: duplicate
    resourceVersion: "948"
    uid: 378ce42e-2dce-46f5-8de8-dde65c9ee6ee
  lastUpdated: "2027-01-01T03:18:59Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:57Z"
  generateName: install-
  generation: 1
  name: install-b7xcj
  namespace: duplicate
  resourceVersion: "957"
  uid: 378ce42e-2dce-46f5-8de8-dde65c9ee6ee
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
  creationTimestamp: "2027-01-01T03:18:37Z"
  generateName: install-
  generation: 1
  name: install-nlk4c
  namespace: duplicate
  resourceVersion: "731"
  uid: c7d95c1a-6db3-4ad2-8dc2-ef52c467648f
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
