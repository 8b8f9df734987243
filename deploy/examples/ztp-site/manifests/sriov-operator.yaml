apiVersion: v1
kind: Namespace
metadata:
  name: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "2"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: sriov
  namespace: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "2"
spec:
  targetNamespaces: [openshift-sriov-network-operator]
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: sriov
  namespace: openshift-sriov-network-operator
  annotations:
    ran.openshift.io/ztp-deploy-wave: "2"
spec:
  name: sriov-network-operator
  channel: stable
  source: site-mirror
  sourceNamespace: openshift-marketplace
