---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T09:27:44Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "396"
  uid: e9a67ea8-4d8e-4927-b4f6-a55091ad733d
spec:
  address: 127.0.0.1:21031
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21031
    lastConnect: "2027-01-02T09:27:45Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-02T09:27:44Z"
    protocol: grpc
