---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:42Z"
  generation: 1
  name: mode
  namespace: mode
  resourceVersion: "314"
  uid: 9ce524ee-f487-47ff-b58d-5dbe27a984a0
spec:
  targetNamespaces:
  - mode
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:43Z"
  namespaces:
  - mode
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773346782865222"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 2
  name: mode
  namespace: mode
  resourceVersion: "1687"
  uid: 0ff24c14-1e3d-4527-bebb-fed993732f6c
spec:
  channel: next
  installPlanApproval: Manual
  name: mode
  source: operators
  sourceNamespace: olm
  startingCSV: mode.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:56Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/mode//mode.v1.0.0 and @existing/mode//mode.v1.1.0
      originate from package mode, clusterserviceversion mode.v1.0.0 exists and is
      not referenced by a subscription, subscription mode exists, subscription mode
      requires @existing/mode//mode.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: mode.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-jw5bf
    namespace: mode
    resourceVersion: "1539"
    uid: a653895f-f779-4104-ac15-e73e2741ad15
  installedCSV: mode.v1.1.0
  lastUpdated: "2027-01-01T03:16:04Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:52Z"
  generateName: install-
  generation: 2
  name: install-jw5bf
  namespace: mode
  resourceVersion: "1621"
  uid: a653895f-f779-4104-ac15-e73e2741ad15
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - mode.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:15:55Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:24Z"
  generateName: install-
  generation: 2
  name: install-qrkn4
  namespace: mode
  resourceVersion: "1569"
  uid: 0a4367f7-e2fe-4727-b742-23cef120e2f8
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - mode.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:14:34Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: mode
    olm.operatorNamespace: mode
    olm.targetNamespaces: mode
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"mode","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:36Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/mode.mode: ""
  name: mode.v1.0.0
  namespace: mode
  resourceVersion: "1613"
  uid: 1edaa5a8-b9e4-47c4-ab4d-20c6bae17105
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: mode
  install:
    spec:
      deployments:
      - name: mode
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: mode
          strategy: {}
          template:
            metadata:
              labels:
                app: mode
            spec:
              containers:
              - image: registry.test/mode:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:04Z"
    lastUpdateTime: "2027-01-01T03:15:04Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:15:12Z"
    lastUpdateTime: "2027-01-01T03:15:12Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:15:22Z"
    lastUpdateTime: "2027-01-01T03:15:22Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:34Z"
    lastUpdateTime: "2027-01-01T03:15:34Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:56Z"
    lastUpdateTime: "2027-01-01T03:15:56Z"
    message: 'being replaced by csv: mode.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:15:56Z"
  lastUpdateTime: "2027-01-01T03:15:56Z"
  message: 'being replaced by csv: mode.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: mode
    olm.operatorNamespace: mode
    olm.targetNamespaces: mode
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"mode","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:15:56Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/mode.mode: ""
  name: mode.v1.1.0
  namespace: mode
  resourceVersion: "1656"
  uid: 45d7b321-ffbb-475c-8029-63c1768c62d8
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: mode
  install:
    spec:
      deployments:
      - name: mode
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: mode
          strategy: {}
          template:
            metadata:
              labels:
                app: mode
            spec:
              containers:
              - image: registry.test/mode:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: mode.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:57Z"
    lastUpdateTime: "2027-01-01T03:15:57Z"
    message: OwnNamespace InstallModeType not supported, cannot configure to watch
      own namespace
    phase: Failed
    reason: UnsupportedOperatorGroup
  lastTransitionTime: "2027-01-01T03:15:57Z"
  lastUpdateTime: "2027-01-01T03:15:57Z"
  message: OwnNamespace InstallModeType not supported, cannot configure to watch own
    namespace
  phase: Failed
  reason: UnsupportedOperatorGroup
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:37Z"
  generation: 1
  name: mode.v1.0.0
  namespace: mode
  resourceVersion: "810"
  uid: 540cc4dc-32bf-4e70-967f-e72729024a05
spec:
  deployments:
  - mode
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:56Z"
  generation: 1
  name: mode.v1.1.0
  namespace: mode
  resourceVersion: "1658"
  uid: 76aa23f9-cc6d-4163-83bf-22fe6487899d
spec:
  deployments:
  - mode
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:15:23Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 9xTyJGNlaoSKiVg0BmiWbwDx7b0mpjdzo8iAxB
    olm.managed: "true"
    olm.owner: mode.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: mode
    operators.coreos.com/mode.mode: ""
  name: mode
  namespace: mode
  resourceVersion: "1294"
  uid: af1e6501-f7f0-4164-9bee-97f4021f2dc0
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: mode
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:29Z"
    lastUpdateTime: "2027-01-01T03:15:29Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:15:26Z"
    lastUpdateTime: "2027-01-01T03:15:29Z"
    message: ReplicaSet "mode-7f695854b6" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 1
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T03:15:26Z"
  generateName: mode-7f695854b6-
  generation: 1
  labels:
    app: mode
    pod-template-hash: 7f695854b6
  name: mode-7f695854b6-m6hqw
  namespace: mode
  resourceVersion: "1285"
  uid: 687e2cca-c561-468a-b1ea-711e1b8a2bd7
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:28Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:28Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/mode:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:15:26Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:15:26Z"
