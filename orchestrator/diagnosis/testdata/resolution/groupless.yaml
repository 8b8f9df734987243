---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 1
  name: groupless
  namespace: groupless
  resourceVersion: "508"
  uid: 18541960-fad6-4304-8bb7-8b16f6ed29aa
spec:
  channel: stable
  installPlanApproval: Manual
  name: groupless
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:22Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  lastUpdated: "2027-01-01T03:34:22Z"
