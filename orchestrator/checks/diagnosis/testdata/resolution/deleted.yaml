---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:11Z"
  generation: 1
  name: deleted
  namespace: deleted
  resourceVersion: "405"
  uid: 6a083e2b-a132-4733-8847-2dbc13f623de
spec:
  targetNamespaces:
  - deleted
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:11Z"
  namespaces:
  - deleted
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872443718976689"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: deleted
  namespace: deleted
  resourceVersion: "1588"
  uid: 5cc0c02f-c51f-48fa-90f5-9512c54a5fc6
spec:
  channel: stable
  installPlanApproval: Manual
  name: deleted
  source: operators
  sourceNamespace: olm
  startingCSV: deleted.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:26Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: deleted.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-kxwlj
    namespace: deleted
    resourceVersion: "892"
    uid: 56323500-5881-4129-bc9b-cd8a608b0f0f
  installedCSV: deleted.v1.0.0
  lastUpdated: "2027-01-02T06:47:40Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:43Z"
  generateName: install-
  generation: 2
  name: install-kxwlj
  namespace: deleted
  resourceVersion: "980"
  uid: 56323500-5881-4129-bc9b-cd8a608b0f0f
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
  startTime: "2027-01-02T06:46:48Z"
