# Keeps one operator at the newest 6.0 patch release in its channel.
# Without mode: Enforce, a rollout only reports what it would do.
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  name: logging
spec:
  mode: Enforce
  operators:
  - namespace: openshift-logging
    package: cluster-logging
    wave: 1
    version: 6.0.x
