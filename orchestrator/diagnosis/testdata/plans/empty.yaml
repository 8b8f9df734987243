---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:25Z"
  generation: 1
  name: empty
  namespace: empty
  resourceVersion: "300"
  uid: 4640085f-938f-4a0b-b264-a31c81391b65
spec:
  targetNamespaces:
  - empty
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:26Z"
  namespaces:
  - empty
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 1
  name: empty
  namespace: empty
  resourceVersion: "825"
  uid: c7114eac-63ba-4d0b-a101-689119633ea9
spec:
  channel: stable
  installPlanApproval: Manual
  name: empty
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:55Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T06:38:27Z"
    reason: InstallPlanNotYetReconciled
    status: "True"
    type: InstallPlanPending
  currentCSV: empty.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-895sl
    namespace: empty
    resourceVersion: "787"
    uid: 0dd08ada-1096-440e-86e8-68c7382d2ab6
  lastUpdated: "2027-01-02T06:38:27Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:19Z"
  generateName: install-
  generation: 1
  name: install-895sl
  namespace: empty
  resourceVersion: "816"
  uid: 0dd08ada-1096-440e-86e8-68c7382d2ab6
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - empty.v1.0.0
  generation: 1
