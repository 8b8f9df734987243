apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  name: site
spec:
  # Read the report with "olmwave status", then change this to Enforce.
  mode: Inform
  manifests:
  - configMap: site-config
  operators:
  # The Subscription and its wave come from manifests/sriov-operator.yaml.
  - namespace: openshift-sriov-network-operator
    package: sriov-network-operator
    version: 4.18.x
    env: [SRIOV_NETWORK_TYPE]
  values:
    catalogImage: registry.example.com/mirror/operator-index:v4.18
    pool: master
    nic: ens5f0
    virtualFunctions: 8
    vlan: 140
  flavor: downstream
  flavors:
    downstream: {SRIOV_NETWORK_TYPE: cnv-sriov}
    upstream: {SRIOV_NETWORK_TYPE: sriov}
