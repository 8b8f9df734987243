---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: package
  namespace: package
  resourceVersion: "306"
  uid: 1ce255b9-90d4-42f5-b242-db2e47c78a5a
spec:
  targetNamespaces:
  - package
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - package
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: package
  namespace: package
  resourceVersion: "1172"
  uid: dc7305d4-3274-4753-b29c-e2964a42e0a3
spec:
  channel: stable
  installPlanApproval: Manual
  name: package
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:29Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found in package package in
      the catalog referenced by subscription package, subscription package exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:47:01Z"
