---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: empty
  namespace: empty
  resourceVersion: "289"
  uid: 04061a43-a187-403d-8680-1e5ed769e7e5
spec:
  targetNamespaces:
  - empty
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - empty
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 1
  name: empty
  namespace: empty
  resourceVersion: "1013"
  uid: 0c937fac-9867-4417-8560-b61e7d4fe074
spec:
  channel: stable
  installPlanApproval: Manual
  name: empty
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:54Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T09:28:27Z"
    reason: InstallPlanNotYetReconciled
    status: "True"
    type: InstallPlanPending
  currentCSV: empty.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-p2mg2
    namespace: empty
    resourceVersion: "943"
    uid: ee1af34a-d632-48af-a512-123132c46e93
  lastUpdated: "2027-01-02T09:28:27Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:24Z"
  generateName: install-
  generation: 1
  name: install-p2mg2
  namespace: empty
  resourceVersion: "974"
  uid: ee1af34a-d632-48af-a512-123132c46e93
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - empty.v1.0.0
  generation: 1
