---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: source
  namespace: source
  resourceVersion: "339"
  uid: de010316-33af-492c-8c69-e75c8d61a419
spec:
  targetNamespaces:
  - source
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - source
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: source
  namespace: source
  resourceVersion: "793"
  uid: 5b45493f-18b3-405f-a18d-4e7535b56c4d
spec:
  channel: stable
  installPlanApproval: Manual
  name: source
  source: vendor
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:34Z"
    message: targeted catalogsource olm/vendor missing
    reason: UnhealthyCatalogSourceFound
    status: "True"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found from catalog vendor
      in namespace olm referenced by subscription source, subscription source exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:46:34Z"
