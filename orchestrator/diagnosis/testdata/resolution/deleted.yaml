---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:04Z"
  generation: 1
  name: deleted
  namespace: deleted
  resourceVersion: "372"
  uid: ecab34a3-397f-486f-b343-6739f18ab58e
spec:
  targetNamespaces:
  - deleted
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:04Z"
  namespaces:
  - deleted
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774514845418212"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 1
  name: deleted
  namespace: deleted
  resourceVersion: "1006"
  uid: b507d204-0c42-409a-a6d5-7ebc36d23c0b
spec:
  channel: stable
  installPlanApproval: Manual
  name: deleted
  source: operators
  sourceNamespace: olm
  startingCSV: deleted.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:23Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: deleted.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-z6m4r
    namespace: deleted
    resourceVersion: "466"
    uid: 9ea417e1-48d3-407f-8680-89a3f29edf16
  installedCSV: deleted.v1.0.0
  lastUpdated: "2027-01-01T03:35:20Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:13Z"
  generateName: install-
  generation: 2
  name: install-z6m4r
  namespace: deleted
  resourceVersion: "551"
  uid: 9ea417e1-48d3-407f-8680-89a3f29edf16
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - deleted.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:34:26Z"
