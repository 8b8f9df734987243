apiVersion: policy.open-cluster-management.io/v1
kind: Policy
metadata: {name: storage, namespace: ztp, annotations: {ran.openshift.io/ztp-deploy-wave: "2"}}
spec:
  policy-templates:
  - objectDefinition:
      apiVersion: policy.open-cluster-management.io/v1
      kind: ConfigurationPolicy
      metadata: {name: storage}
      spec:
        object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: operators.coreos.com/v1alpha1
            kind: Subscription
            metadata: {name: db, namespace: data}
            spec: {name: db, channel: stable, source: operators, sourceNamespace: olm, installPlanApproval: Manual}
        - complianceType: mustnothave
          objectDefinition: {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: scratch, namespace: data}}
---
apiVersion: example.com/v1
kind: Database
metadata: {name: main, namespace: data, annotations: {ran.openshift.io/ztp-deploy-wave: "10"}}
spec: {replicas: 2}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: data, annotations: {ran.openshift.io/ztp-deploy-wave: "10"}}
data: {password: '{{ fromSecret "vault" "db" "password" }}'}
