---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:01Z"
  generation: 1
  name: package
  namespace: package
  resourceVersion: "307"
  uid: c07c18ac-7d46-41b7-ba67-cee112b8d21d
spec:
  targetNamespaces:
  - package
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:02Z"
  namespaces:
  - package
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 1
  name: package
  namespace: package
  resourceVersion: "704"
  uid: 85e09998-e042-4298-a6ab-614e1bdccd74
spec:
  channel: stable
  installPlanApproval: Manual
  name: package
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:18Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found in package package in
      the catalog referenced by subscription package, subscription package exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-01T03:34:45Z"
