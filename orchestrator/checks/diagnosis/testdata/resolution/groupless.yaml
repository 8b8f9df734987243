---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: groupless
  namespace: groupless
  resourceVersion: "695"
  uid: 800da8b2-3b9b-4692-9036-e16dfdc28305
spec:
  channel: stable
  installPlanApproval: Manual
  name: groupless
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:30Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  lastUpdated: "2027-01-02T06:46:30Z"
