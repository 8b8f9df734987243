apiVersion: sriovnetwork.openshift.io/v1
kind: SriovOperatorConfig
metadata:
  name: default
  namespace: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "10"
spec:
  # A single node has nowhere to drain to.
  disableDrain: true
  configDaemonNodeSelector:
    node-role.kubernetes.io/$pool: ""
