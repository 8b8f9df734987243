apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  name: site-mirror
  namespace: openshift-marketplace
  annotations:
    ran.openshift.io/ztp-deploy-wave: "1"
spec:
  sourceType: grpc
  image: $catalogImage
# Never written: wave 2 waits until this is so.
status:
  connectionState:
    lastObservedState: READY
