---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: deprecated
  namespace: deprecated
  resourceVersion: "336"
  uid: cb13e68a-bc87-4898-9d58-e4267dd04a79
spec:
  targetNamespaces:
  - deprecated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - deprecated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: deprecated
  namespace: deprecated
  resourceVersion: "1229"
  uid: b940e6f1-acc1-4559-9264-1a3527f2fd2c
spec:
  channel: stable
  installPlanApproval: Manual
  name: deprecated
  source: operators
  sourceNamespace: olm
  startingCSV: deprecated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:30Z"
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
  lastUpdated: "2027-01-02T06:47:08Z"
