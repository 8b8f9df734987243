---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:02Z"
  generation: 1
  name: start
  namespace: start
  resourceVersion: "317"
  uid: 2d6f475b-4851-482e-8662-7d34da4d2498
spec:
  targetNamespaces:
  - start
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:02Z"
  namespaces:
  - start
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 1
  name: start
  namespace: start
  resourceVersion: "719"
  uid: d86428e4-26f4-4bc1-96e0-cc171404d3a7
spec:
  channel: stable
  installPlanApproval: Manual
  name: start
  source: operators
  sourceNamespace: olm
  startingCSV: start.v0.9.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:20Z"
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
  lastUpdated: "2027-01-01T03:34:50Z"
