apiVersion: example.com/v1
kind: Antenna
metadata:
  name: mast-$pool
  namespace: radio
  annotations:
    ran.openshift.io/ztp-deploy-wave: "100"
spec:
  ports: $ports
  shared: $shared
  # gain: $gain
  pools:
  - $pool
  nodeSelector:
    example.com/$pool: ""
  profile: |
    [variables]
    lanes=$ports
    [kernel]
    queues=${lanes}
