---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: start
  namespace: start
  resourceVersion: "317"
  uid: 0e801d9c-52a4-468b-a6c9-2a4af150808c
spec:
  targetNamespaces:
  - start
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - start
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: start
  namespace: start
  resourceVersion: "1199"
  uid: 873097cd-3269-4226-bec6-005000312e42
spec:
  channel: stable
  installPlanApproval: Manual
  name: start
  source: operators
  sourceNamespace: olm
  startingCSV: start.v0.9.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:29Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found with name start.v0.9.0
      in channel stable of package start in the catalog referenced by subscription
      start, subscription start exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:47:05Z"
