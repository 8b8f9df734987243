---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: deprecated
  namespace: deprecated
  resourceVersion: "353"
  uid: 6c0bc09e-33cf-4a77-beea-07f57be690ff
spec:
  targetNamespaces:
  - deprecated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:19Z"
  namespaces:
  - deprecated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: deprecated
  namespace: deprecated
  resourceVersion: "657"
  uid: 79e25b9c-1cba-439d-aa86-b9a644ae8f98
spec:
  channel: stable
  installPlanApproval: Manual
  name: deprecated
  source: operators
  sourceNamespace: olm
  startingCSV: deprecated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:50Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: bundle operators/olm/stable/deprecated.v1.0.0
      is deprecated, subscription deprecated exists, subscription deprecated requires
      operators/olm/stable/deprecated.v1.0.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:37:50Z"
