---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-01T03:13:47Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "809"
  uid: cda28d35-66a8-4c97-baae-7149a976eb69
spec:
  address: 127.0.0.1:21042
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21042
    lastConnect: "2027-01-01T03:14:43Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-01T03:13:47Z"
    protocol: grpc
