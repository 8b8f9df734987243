apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata: {name: db.v1.0.0}
spec:
  customresourcedefinitions:
    owned:
    - {name: tables.example.com, kind: Table, version: v1beta1}
    - {name: dumps.example.com, kind: Dump, version: v1}
  install:
    strategy: deployment
    spec:
      deployments:
      - name: manager
        spec: {template: {spec: {containers: [{name: manager, image: registry.example/manager:1.0.0}]}}}
      - name: dumper
        spec: {template: {spec: {containers: [{name: dumper, image: registry.example/dumper:1.0.0}]}}}
      permissions:
      - serviceAccountName: manager
        rules: [{apiGroups: [""], resources: [configmaps], verbs: [get, delete]}]
  webhookdefinitions:
  - {type: MutatingAdmissionWebhook, generateName: defaults.example.com, deploymentName: manager}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: tables.example.com}
spec: {versions: [{name: v1alpha1, served: true}, {name: v1beta1, served: true}]}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: dumps.example.com}
spec: {versions: [{name: v1, served: true}]}
---
{"apiVersion": "v1", "kind": "Service", "metadata": {"name": "metrics"}, "spec": {"ports": [{"port": 8443, "name": "https"}]}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {level: info}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: schedules}
