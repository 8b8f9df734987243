---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 1
  name: mode
  namespace: mode
  resourceVersion: "330"
  uid: b2de3da4-007c-4476-9009-18e2f3accf46
spec:
  targetNamespaces:
  - mode
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:33Z"
  namespaces:
  - mode
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871946805222216"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 2
  name: mode
  namespace: mode
  resourceVersion: "1571"
  uid: 9d7cec26-317b-4f6e-897d-775ab834e37c
spec:
  channel: next
  installPlanApproval: Manual
  name: mode
  source: operators
  sourceNamespace: olm
  startingCSV: mode.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:42Z"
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
    name: install-2ncnc
    namespace: mode
    resourceVersion: "1331"
    uid: 2547c973-ef8d-4cf5-b172-8e5fbda1a685
  installedCSV: mode.v1.1.0
  lastUpdated: "2027-01-02T06:39:41Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:10Z"
  generateName: install-
  generation: 2
  name: install-2ncnc
  namespace: mode
  resourceVersion: "1445"
  uid: 2547c973-ef8d-4cf5-b172-8e5fbda1a685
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
  startTime: "2027-01-02T06:39:29Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:51Z"
  generateName: install-
  generation: 2
  name: install-lxv4t
  namespace: mode
  resourceVersion: "1370"
  uid: 265cb4e1-388a-45b9-ad66-6e75299a80c8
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
  startTime: "2027-01-02T06:38:00Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: mode
    olm.operatorNamespace: mode
    olm.targetNamespaces: mode
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"mode","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:00Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/mode.mode: ""
  name: mode.v1.0.0
  namespace: mode
  resourceVersion: "1483"
  uid: 65395d44-9ee2-4c74-8b59-9fdaad966a46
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
  - lastTransitionTime: "2027-01-02T06:38:06Z"
    lastUpdateTime: "2027-01-02T06:38:06Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:08Z"
    lastUpdateTime: "2027-01-02T06:38:08Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:12Z"
    lastUpdateTime: "2027-01-02T06:38:12Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:12Z"
    lastUpdateTime: "2027-01-02T06:38:15Z"
    message: 'installing: waiting for deployment mode to become ready: deployment
      "mode" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T06:38:18Z"
    lastUpdateTime: "2027-01-02T06:38:18Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:34Z"
    lastUpdateTime: "2027-01-02T06:39:34Z"
    message: 'being replaced by csv: mode.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:34Z"
  lastUpdateTime: "2027-01-02T06:39:34Z"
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
  creationTimestamp: "2027-01-02T06:39:30Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/mode.mode: ""
  name: mode.v1.1.0
  namespace: mode
  resourceVersion: "1586"
  uid: dc3c3c99-2e8c-4300-8f12-a90d3fa5f970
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
  installModes:
  - supported: true
    type: AllNamespaces
  replaces: mode.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:46Z"
    lastUpdateTime: "2027-01-02T06:39:46Z"
    message: OwnNamespace InstallModeType not supported, cannot configure to watch
      own namespace
    phase: Failed
    reason: UnsupportedOperatorGroup
  lastTransitionTime: "2027-01-02T06:39:46Z"
  lastUpdateTime: "2027-01-02T06:39:46Z"
  message: OwnNamespace InstallModeType not supported, cannot configure to watch own
    namespace
  phase: Failed
  reason: UnsupportedOperatorGroup
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:01Z"
  generation: 1
  name: mode.v1.0.0
  namespace: mode
  resourceVersion: "960"
  uid: d4c0be87-7079-4c34-97d6-4316635e115d
spec:
  deployments:
  - mode
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:32Z"
  generation: 1
  name: mode.v1.1.0
  namespace: mode
  resourceVersion: "1518"
  uid: 67351227-01aa-463e-b99e-0814ace0f6e9
spec:
  deployments:
  - mode
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:13Z"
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
  resourceVersion: "964"
  uid: f8772673-3d61-4ab8-b04e-76771ecf0ae3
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
  - lastTransitionTime: "2027-01-02T06:38:16Z"
    lastUpdateTime: "2027-01-02T06:38:16Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:14Z"
    lastUpdateTime: "2027-01-02T06:38:16Z"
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
  creationTimestamp: "2027-01-02T06:38:15Z"
  generateName: mode-7f695854b6-
  generation: 1
  labels:
    app: mode
    pod-template-hash: 7f695854b6
  name: mode-7f695854b6-jdd8j
  namespace: mode
  resourceVersion: "799"
  uid: a44f638e-6ba3-44d0-a19b-194cdf4f8ea3
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:15Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:15Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:15Z"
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
        startedAt: "2027-01-02T06:38:15Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:15Z"
