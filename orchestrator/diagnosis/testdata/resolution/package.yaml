---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:15Z"
  generation: 1
  name: package
  namespace: package
  resourceVersion: "311"
  uid: d2f650a6-5ca0-4077-ab89-f2f1c5eefa08
spec:
  targetNamespaces:
  - package
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:15Z"
  namespaces:
  - package
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: package
  namespace: package
  resourceVersion: "1046"
  uid: 8ffb68fc-cba2-49aa-a109-8684173fabdc
spec:
  channel: stable
  installPlanApproval: Manual
  name: package
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:51Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found in package package in
      the catalog referenced by subscription package, subscription package exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:38:30Z"
