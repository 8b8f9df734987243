---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:05Z"
  generation: 1
  name: empty
  namespace: empty
  resourceVersion: "281"
  uid: ff067114-40f5-407d-b1b5-2154078aedbe
spec:
  targetNamespaces:
  - empty
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:05Z"
  namespaces:
  - empty
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 1
  name: empty
  namespace: empty
  resourceVersion: "839"
  uid: f69ef42b-c270-495e-9b74-75abe33d9efb
spec:
  channel: stable
  installPlanApproval: Manual
  name: empty
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:15Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-01T03:18:46Z"
    reason: InstallPlanNotYetReconciled
    status: "True"
    type: InstallPlanPending
  currentCSV: empty.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-2cds5
    namespace: empty
    resourceVersion: "788"
    uid: f26aa5c1-db3c-45c3-93c8-67aa45fda28f
  lastUpdated: "2027-01-01T03:18:46Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:41Z"
  generateName: install-
  generation: 1
  name: install-2cds5
  namespace: empty
  resourceVersion: "828"
  uid: f26aa5c1-db3c-45c3-93c8-67aa45fda28f
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - empty.v1.0.0
  generation: 1
