---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:16Z"
  generation: 1
  name: start
  namespace: start
  resourceVersion: "326"
  uid: ff36b000-c454-4178-88f6-84fc5c8533a5
spec:
  targetNamespaces:
  - start
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:18Z"
  namespaces:
  - start
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: start
  namespace: start
  resourceVersion: "885"
  uid: db76871b-afdb-4e4b-8424-54fdbee9f937
spec:
  channel: stable
  installPlanApproval: Manual
  name: start
  source: operators
  sourceNamespace: olm
  startingCSV: start.v0.9.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:44Z"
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
  lastUpdated: "2027-01-02T06:38:08Z"
