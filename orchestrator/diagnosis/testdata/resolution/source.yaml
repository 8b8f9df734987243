---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: source
  namespace: source
  resourceVersion: "362"
  uid: dcf77ea6-c2a4-4d65-85f3-732f73050c1e
spec:
  targetNamespaces:
  - source
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:23Z"
  namespaces:
  - source
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: source
  namespace: source
  resourceVersion: "1079"
  uid: ccb32b09-5407-4509-8012-be1a0a59e87c
spec:
  channel: stable
  installPlanApproval: Manual
  name: source
  source: vendor
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    message: targeted catalogsource olm/vendor missing
    reason: UnhealthyCatalogSourceFound
    status: "True"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found from catalog vendor
      in namespace olm referenced by subscription source, subscription source exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:38:33Z"
