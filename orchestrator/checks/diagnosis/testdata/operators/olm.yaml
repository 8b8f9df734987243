---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "389"
  uid: 2e57dc3b-4619-492b-8e4a-92faeb9a6af7
spec:
  address: 127.0.0.1:21038
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21038
    lastConnect: "2027-01-02T06:37:37Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-02T06:37:36Z"
    protocol: grpc
