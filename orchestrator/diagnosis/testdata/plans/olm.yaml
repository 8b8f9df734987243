---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "1077"
  uid: 3bcfcc22-8870-4c83-99db-f10d13b97d48
spec:
  address: 127.0.0.1:21039
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21039
    lastConnect: "2027-01-02T06:38:56Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-02T06:37:42Z"
    protocol: grpc
