# Upgrades logging on every edge cluster: first the canaries, and a day later a tenth of the rest at a time.
apiVersion: olmwave.io/v1alpha1
kind: FleetRollout
metadata:
  name: logging
  namespace: edge
spec:
  clusterSelector:
    matchLabels: {fleet: edge}
  template:
    spec:
      mode: Enforce
      operators:
      - {namespace: openshift-logging, package: cluster-logging, wave: 1, version: 6.0.1}
  stages:
  - name: canary
    clusterSelector:
      matchLabels: {ring: canary}
    soak: 24h
  - name: rest
    maxConcurrent: 10%
    timeout: 4h
  maxFailures: 2%
