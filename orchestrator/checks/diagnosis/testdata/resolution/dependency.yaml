---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: dependency
  namespace: dependency
  resourceVersion: "322"
  uid: a2483606-5780-4cda-8d5d-5388e06e3ecf
spec:
  targetNamespaces:
  - dependency
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - dependency
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: dependency
  namespace: dependency
  resourceVersion: "1301"
  uid: 06a4be53-991a-42ff-91ea-4d030cdfc58b
spec:
  channel: stable
  installPlanApproval: Manual
  name: dependency
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:33Z"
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
  lastUpdated: "2027-01-02T06:47:12Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: dependency-bystander
  namespace: dependency
  resourceVersion: "1299"
  uid: 69a2c353-2a62-47b4-b8d4-9e1be9ab74df
spec:
  channel: stable
  installPlanApproval: Manual
  name: dependency-bystander
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:31Z"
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
  lastUpdated: "2027-01-02T06:47:12Z"
