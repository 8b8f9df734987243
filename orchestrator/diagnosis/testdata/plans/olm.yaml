---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-01T03:18:06Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "976"
  uid: 9425b49c-218a-4647-9de6-2beebba6e766
spec:
  address: 127.0.0.1:21032
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21032
    lastConnect: "2027-01-01T03:19:01Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-01T03:18:06Z"
    protocol: grpc
