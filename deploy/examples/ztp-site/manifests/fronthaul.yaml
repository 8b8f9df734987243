apiVersion: sriovnetwork.openshift.io/v1
kind: SriovNetworkNodePolicy
metadata:
  name: fronthaul
  namespace: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "100"
spec:
  resourceName: fronthaul
  numVfs: $virtualFunctions
  nicSelector:
    pfNames: [$nic]
  nodeSelector:
    node-role.kubernetes.io/$pool: ""
---
apiVersion: sriovnetwork.openshift.io/v1
kind: SriovNetwork
metadata:
  name: fronthaul
  namespace: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "100"
spec:
  resourceName: fronthaul
  networkNamespace: default
  vlan: $vlan
  ipam: '{"type": "static", "dns": {"nameservers": ["${cluster.dnsAddress}"]}}'
