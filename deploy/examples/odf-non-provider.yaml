# Takes OpenShift Data Foundation from 4.16 to 4.17, and keeps its client operator at zero replicas
# unless the cluster provides storage to others or consumes it from one.
# It also needs the component remove-webhooks.
apiVersion: olmwave.io/v1alpha1
kind: OperatorRollout
metadata:
  name: storage
spec:
  mode: Enforce
  operators:
  - namespace: openshift-storage
    package: odf-operator
    wave: 10
    version: 4.17.x
    # Add followers for any dependency whose channel odf-operator does not move itself.
    channels:
    - name: stable-4.16
    - name: stable-4.17
      when: cluster.version.minor >= 17
  dormant:
  - namespace: openshift-storage
    package: ocs-client-operator
    versions: "<4.19" # from 4.19 on, every cluster needs the client
    unless:
    - apiVersion: ocs.openshift.io/v1
      kind: StorageCluster
      expression: has(self.spec.allowRemoteStorageConsumers) && self.spec.allowRemoteStorageConsumers
    - apiVersion: ocs.openshift.io/v1alpha1
      kind: StorageClient
    # With no pod to serve it, this webhook would refuse changes to the client's Subscription.
    removeWebhooks: [subscription.ocs.openshift.io]
---
# Lets the daemon read the kinds under unless.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: olmwave-odf
  labels:
    olmwave.io/aggregate-to-olmwave: "true"
rules:
- apiGroups: [ocs.openshift.io]
  resources: [storageclusters, storageclients]
  verbs: [list, watch]
