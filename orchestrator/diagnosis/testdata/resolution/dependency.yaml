---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:02Z"
  generation: 1
  name: dependency
  namespace: dependency
  resourceVersion: "324"
  uid: c17fdb08-a462-47af-914d-e16fe860e62a
spec:
  targetNamespaces:
  - dependency
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:02Z"
  namespaces:
  - dependency
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 1
  name: dependency
  namespace: dependency
  resourceVersion: "631"
  uid: 1e22cc5d-e56e-492c-a124-790e9743d63f
spec:
  channel: stable
  installPlanApproval: Manual
  name: dependency
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:17Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: bundle dependency.v1.0.0 requires an operator
      with package: absent and with version in range: >=2.0.0, subscription dependency
      exists, subscription dependency requires operators/olm/stable/dependency.v1.0.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-01T03:34:36Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 1
  name: dependency-bystander
  namespace: dependency
  resourceVersion: "639"
  uid: 342c20df-2b4a-41c0-90cd-27acb056fc9d
spec:
  channel: stable
  installPlanApproval: Manual
  name: dependency-bystander
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:21Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: bundle dependency.v1.0.0 requires an operator
      with package: absent and with version in range: >=2.0.0, subscription dependency
      exists, subscription dependency requires operators/olm/stable/dependency.v1.0.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-01T03:34:36Z"
