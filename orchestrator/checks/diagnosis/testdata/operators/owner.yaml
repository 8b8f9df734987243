---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 2
  name: owner
  namespace: owner
  resourceVersion: "900"
  uid: fcf5d618-00c8-4675-9f38-2f619e768ef1
spec:
  targetNamespaces:
  - owner
  - first-owner
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:38:29Z"
  namespaces:
  - owner
  - first-owner
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:38:30Z"
  generation: 1
  name: owner
  namespace: owner
  resourceVersion: "1258"
  uid: 6a571fa4-6808-4b04-9ba0-11e1c539acaf
spec:
  channel: stable
  installPlanApproval: Automatic
  name: owner
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:33Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: owner.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-dq9j6
    namespace: owner
    resourceVersion: "1057"
    uid: 7d37aae9-1d6e-4e1b-a02d-44059be5fd8c
  installedCSV: owner.v1.0.0
  lastUpdated: "2027-01-02T06:39:04Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:44Z"
  generateName: install-
  generation: 1
  name: install-dq9j6
  namespace: owner
  resourceVersion: "1167"
  uid: 7d37aae9-1d6e-4e1b-a02d-44059be5fd8c
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames:
  - owner.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:52Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: owner
    olm.operatorNamespace: owner
    olm.targetNamespaces: first-owner,owner
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"owner.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"owner","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:46Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/owner.owner: ""
  name: owner.v1.0.0
  namespace: owner
  resourceVersion: "1325"
  uid: 0c7d4950-f5ce-42b5-8eac-ab4690b535f0
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.owner.example.com
      version: v1
  displayName: owner
  install:
    spec:
      deployments:
      - name: owner
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: owner
          strategy: {}
          template:
            metadata:
              labels:
                app: owner
            spec:
              containers:
              - image: registry.test/owner:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:10Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: intersecting operatorgroups provide the same apis
    phase: Failed
    reason: InterOperatorGroupOwnerConflict
  lastTransitionTime: "2027-01-02T06:39:10Z"
  lastUpdateTime: "2027-01-02T06:39:10Z"
  message: intersecting operatorgroups provide the same apis
  phase: Failed
  reason: InterOperatorGroupOwnerConflict
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:47Z"
  generation: 1
  name: owner.v1.0.0
  namespace: owner
  resourceVersion: "1268"
  uid: 540fc181-c5a6-4fdc-ae91-f83757c725a0
spec:
  deployments:
  - owner
  serviceAccounts:
  - default
