# Nothing but identity and a status, so this is only checked. With no name, it is every node's state.
apiVersion: sriovnetwork.openshift.io/v1
kind: SriovNetworkNodeState
metadata:
  namespace: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "10000"
status:
  syncStatus: Succeeded
