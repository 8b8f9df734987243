---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:43Z"
  generation: 2
  name: owner
  namespace: owner
  resourceVersion: "767"
  uid: 8e98bcdd-b672-429a-849c-f4c22cd90713
spec:
  targetNamespaces:
  - owner
  - first-owner
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:14:39Z"
  namespaces:
  - owner
  - first-owner
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:14:39Z"
  generation: 1
  name: owner
  namespace: owner
  resourceVersion: "1023"
  uid: 4756eff5-7695-44f0-94f5-3a76aec78b6f
spec:
  channel: stable
  installPlanApproval: Automatic
  name: owner
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:41Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: owner.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zhpfd
    namespace: owner
    resourceVersion: "897"
    uid: ca0c912e-b4ec-447c-af8b-e42aafee1373
  installedCSV: owner.v1.0.0
  lastUpdated: "2027-01-01T03:15:02Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:52Z"
  generateName: install-
  generation: 1
  name: install-zhpfd
  namespace: owner
  resourceVersion: "1020"
  uid: ca0c912e-b4ec-447c-af8b-e42aafee1373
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
  startTime: "2027-01-01T03:14:59Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: owner
    olm.operatorNamespace: owner
    olm.targetNamespaces: first-owner,owner
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"owner.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"owner","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:54Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/owner.owner: ""
  name: owner.v1.0.0
  namespace: owner
  resourceVersion: "1188"
  uid: e9f4ab2f-fb66-4950-b34d-b552307bc508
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:17Z"
    lastUpdateTime: "2027-01-01T03:15:17Z"
    message: intersecting operatorgroups provide the same apis
    phase: Failed
    reason: InterOperatorGroupOwnerConflict
  lastTransitionTime: "2027-01-01T03:15:17Z"
  lastUpdateTime: "2027-01-01T03:15:17Z"
  message: intersecting operatorgroups provide the same apis
  phase: Failed
  reason: InterOperatorGroupOwnerConflict
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:55Z"
  generation: 1
  name: owner.v1.0.0
  namespace: owner
  resourceVersion: "1004"
  uid: e610aeaf-8b84-46d6-bb1c-d8a286ca7fa1
spec:
  deployments:
  - owner
  serviceAccounts:
  - default
