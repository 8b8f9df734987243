---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: deleted
  namespace: deleted
  resourceVersion: "383"
  uid: cda66585-05d5-452c-ad57-9932969b3474
spec:
  targetNamespaces:
  - deleted
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:25Z"
  namespaces:
  - deleted
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871969766674698"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: deleted
  namespace: deleted
  resourceVersion: "1623"
  uid: 2a55450d-cbd6-4a80-a92a-836f24a063e2
spec:
  channel: stable
  installPlanApproval: Manual
  name: deleted
  source: operators
  sourceNamespace: olm
  startingCSV: deleted.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: deleted.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-npp4h
    namespace: deleted
    resourceVersion: "1068"
    uid: fce0979c-7f94-4dbb-9c20-b0d6529b2302
  installedCSV: deleted.v1.0.0
  lastUpdated: "2027-01-02T06:39:33Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:32Z"
  generateName: install-
  generation: 2
  name: install-npp4h
  namespace: deleted
  resourceVersion: "1170"
  uid: fce0979c-7f94-4dbb-9c20-b0d6529b2302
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
  startTime: "2027-01-02T06:38:42Z"
