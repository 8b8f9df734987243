---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: copy
  namespace: copy
  resourceVersion: "345"
  uid: ec68f621-8651-4e2b-9374-50b3ad6297fd
spec:
  targetNamespaces:
  - copy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - copy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:47:11Z"
  generation: 1
  name: copy
  namespace: copy
  resourceVersion: "1621"
  uid: cf9d01dc-4152-4837-8214-a880a55926b7
spec:
  channel: stable
  installPlanApproval: Automatic
  name: copy
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:13Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: copy.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-rwdw2
    namespace: copy
    resourceVersion: "1543"
    uid: 0c8c1301-71d9-4635-8dbd-53c5af689ef9
  installedCSV: copy.v1.0.0
  lastUpdated: "2027-01-02T06:47:49Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:47:34Z"
  generateName: install-
  generation: 1
  name: install-rwdw2
  namespace: copy
  resourceVersion: "1550"
  uid: 0c8c1301-71d9-4635-8dbd-53c5af689ef9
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
  startTime: "2027-01-02T06:47:36Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: original
    olm.operatorNamespace: original
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"copy","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:26Z"
  generation: 1
  labels:
    olm.copiedFrom: original
    olm.managed: "true"
  name: copy.v1.0.0
  namespace: copy
  resourceVersion: "668"
  uid: 7d7893a5-d9a2-4eaf-a025-b3b82720d6e6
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
  lastTransitionTime: "2027-01-02T06:46:27Z"
  lastUpdateTime: "2027-01-02T06:46:27Z"
  message: The operator is running in original but is managing this namespace
  phase: Succeeded
  reason: Copied
