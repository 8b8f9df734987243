---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: copy
  namespace: copy
  resourceVersion: "361"
  uid: a8cf2e49-78f6-440f-839e-1c70339be6b4
spec:
  targetNamespaces:
  - copy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:23Z"
  namespaces:
  - copy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:38:30Z"
  generation: 1
  name: copy
  namespace: copy
  resourceVersion: "1482"
  uid: 59d1cc19-deb7-4462-b212-057b21eb8550
spec:
  channel: stable
  installPlanApproval: Automatic
  name: copy
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:31Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: copy.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-f549x
    namespace: copy
    resourceVersion: "1287"
    uid: 511304f7-b2e3-4ca0-906c-d9cfb5ea73c5
  installedCSV: copy.v1.0.0
  lastUpdated: "2027-01-02T06:39:09Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:54Z"
  generateName: install-
  generation: 1
  name: install-f549x
  namespace: copy
  resourceVersion: "1301"
  uid: 511304f7-b2e3-4ca0-906c-d9cfb5ea73c5
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames:
  - copy.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:54Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: original
    olm.operatorNamespace: original
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"copy","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:46Z"
  generation: 1
  labels:
    olm.copiedFrom: original
    olm.managed: "true"
  name: copy.v1.0.0
  namespace: copy
  resourceVersion: "732"
  uid: 4f28cb1b-36ee-4c8b-b077-9443fd9a0be0
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: copy
  install:
    spec:
      deployments:
      - name: copy
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: copy
          strategy: {}
          template:
            metadata:
              labels:
                app: copy
            spec:
              containers:
              - image: registry.test/copy:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:37:54Z"
  lastUpdateTime: "2027-01-02T06:37:54Z"
  message: The operator is running in original but is managing this namespace
  phase: Succeeded
  reason: Copied
