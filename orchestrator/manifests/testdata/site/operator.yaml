---
apiVersion: v1
kind: Namespace
metadata:
  name: radio
  annotations:
    ran.openshift.io/ztp-deploy-wave: "2"
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  name: radio
  namespace: radio
  annotations:
    ran.openshift.io/ztp-deploy-wave: "2"
spec:
  targetNamespaces: [radio]
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  name: antenna
  namespace: radio
  annotations:
    ran.openshift.io/ztp-deploy-wave: "2"
spec:
  name: antenna
  channel: stable
  source: main
  sourceNamespace: olm
  installPlanApproval: Manual
status:
  state: AtLatestKnown
