apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  name: platform
spec:
  operators:
  - {wave: 1, namespace: db, package: db, version: 1.1.0}
  - {wave: 2, namespace: web, package: web, version: latest}
