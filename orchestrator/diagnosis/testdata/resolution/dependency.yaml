---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:17Z"
  generation: 1
  name: dependency
  namespace: dependency
  resourceVersion: "350"
  uid: ac5ab55c-35a3-4778-9d04-44084b7403bd
spec:
  targetNamespaces:
  - dependency
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:18Z"
  namespaces:
  - dependency
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: dependency
  namespace: dependency
  resourceVersion: "919"
  uid: be597656-e24c-43b1-8fe6-08344e24fddc
spec:
  channel: stable
  installPlanApproval: Manual
  name: dependency
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:46Z"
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
  lastUpdated: "2027-01-02T06:38:12Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: dependency-bystander
  namespace: dependency
  resourceVersion: "918"
  uid: 44e63107-e416-485f-937c-fd4cb5e71852
spec:
  channel: stable
  installPlanApproval: Manual
  name: dependency-bystander
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:49Z"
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
  lastUpdated: "2027-01-02T06:38:12Z"
