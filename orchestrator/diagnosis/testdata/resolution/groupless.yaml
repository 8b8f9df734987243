---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: groupless
  namespace: groupless
  resourceVersion: "624"
  uid: 6c007837-ee9d-4e72-a944-dbd2b9a093ca
spec:
  channel: stable
  installPlanApproval: Manual
  name: groupless
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:48Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  lastUpdated: "2027-01-02T06:37:48Z"
