# Nothing here is applied: each object is only waited for.
apiVersion: example.com/v1
kind: Pool
metadata:
  name: $pool
  annotations:
    ran.openshift.io/ztp-deploy-wave: "10000"
status:
  conditions:
    - {type: Updated, status: "True"}
---
apiVersion: example.com/v1
kind: AntennaState
metadata:
  namespace: radio
status:
  tuned: true
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: clock
  namespace: radio
