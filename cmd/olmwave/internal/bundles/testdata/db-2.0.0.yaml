apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: db.v2.0.0}
spec:
  customresourcedefinitions:
    owned:
    - {name: tables.example.com, kind: Table, version: v1}
    - {name: backups.example.com, kind: Backup, version: v1}
  install:
    strategy: deployment
    spec:
      deployments:
      - name: manager
        spec: {template: {spec: {containers: [{name: manager, image: registry.example/manager:2.0.0}]}}}
      - name: backup
        spec:
          template:
            spec:
              initContainers: [{name: migrate, image: registry.example/migrate:2.0.0}]
              containers: [{name: backup, image: registry.example/manager:2.0.0}]
      permissions:
      - serviceAccountName: manager
        rules: [{apiGroups: [""], resources: [configmaps], verbs: [get]}]
      clusterPermissions:
      - serviceAccountName: backup
        rules:
        - {apiGroups: [""], resources: [secrets], verbs: [get]}
        - {apiGroups: [batch], resources: [jobs], verbs: [get]}
  relatedImages:
  - {name: server, image: registry.example/server:16}
  webhookdefinitions:
  - {type: ValidatingAdmissionWebhook, generateName: checks.example.com, deploymentName: manager}
  - {type: ConversionWebhook, deploymentName: manager}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tables.example.com}
spec: {versions: [{name: v1alpha1, served: false}, {name: v1beta1, served: true}, {name: v1, served: true}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: backups.example.com}
spec: {versions: [{name: v1, served: true}]}
---
# The same Service as before, written another way.
kind: Service
apiVersion: v1
metadata:
  name: metrics
spec:
  ports:
  - {name: https, port: 8443}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {level: debug}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: manager}
---
# A file without an object.
