---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: outdated
  namespace: outdated
  resourceVersion: "251"
  uid: 5f166044-d376-40a6-b69c-851d540bf01f
spec:
  targetNamespaces:
  - outdated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - outdated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882186908283663"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 3
  name: outdated
  namespace: outdated
  resourceVersion: "3374"
  uid: 31d4d745-8a27-40eb-ba00-c4d88e5081ed
spec:
  channel: fast
  installPlanApproval: Manual
  name: outdated
  source: operators
  sourceNamespace: olm
  startingCSV: outdated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:57Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:50Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: outdated.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zxlgn
    namespace: outdated
    resourceVersion: "3309"
    uid: 9fa8e15d-be79-4b33-8bbd-9dca6ec69a6f
  installedCSV: outdated.v1.0.0
  lastUpdated: "2027-01-02T09:29:50Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:34Z"
  generateName: install-
  generation: 2
  name: install-2qsn5
  namespace: outdated
  resourceVersion: "3349"
  uid: f4643c8b-a1cf-43bb-a8e3-1a5cc88a777d
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - outdated.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T09:28:38Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:48Z"
  generateName: install-
  generation: 1
  name: install-zxlgn
  namespace: outdated
  resourceVersion: "3347"
  uid: 9fa8e15d-be79-4b33-8bbd-9dca6ec69a6f
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - outdated.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: outdated.v1.1.0
    path: registry.test/outdated-bundle:1.1.0@sha256:87b62972c75afae77390f4626a647643d743136658977eb84b819bc7225ebf78
    properties: '{"properties":[{"type":"olm.package","value":{"packageName":"outdated","version":"1.1.0"}}]}'
    replaces: outdated.v1.0.0
  catalogSources:
  - operators
  phase: RequiresApproval
  plan:
  - resolving: outdated.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"5461ed06f21ee5e4975bff0fcebfa7165d3846480711f010cc0f6b8925e740b","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"outdated.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"outdated\",\"version\":\"1.1.0\"}}]}"}'
      name: outdated.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: outdated
    olm.operatorNamespace: outdated
    olm.targetNamespaces: outdated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"outdated","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:39Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/outdated.outdated: ""
  name: outdated.v1.0.0
  namespace: outdated
  resourceVersion: "1788"
  uid: 0fbaf620-fdff-4803-a23a-c22ad2226eaf
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: outdated
  install:
    spec:
      deployments:
      - name: outdated
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: outdated
          strategy: {}
          template:
            metadata:
              labels:
                app: outdated
            spec:
              containers:
              - image: registry.test/outdated:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T09:28:40Z"
  lastUpdateTime: "2027-01-02T09:28:40Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:28:39Z"
  generation: 1
  name: outdated.v1.0.0
  namespace: outdated
  resourceVersion: "1798"
  uid: 58c7fdd1-3783-4a68-aae9-35bb89717dce
spec:
  deployments:
  - outdated
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:39Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 7VLzd8rBH0VKvrAB7raLVl3MPK9pLySjMLZ0DZ
    olm.managed: "true"
    olm.owner: outdated.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: outdated
    operators.coreos.com/outdated.outdated: ""
  name: outdated
  namespace: outdated
  resourceVersion: "1799"
  uid: 886dcd78-1239-4c9c-b4cd-e54cf6648d85
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: outdated
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:40Z"
    lastUpdateTime: "2027-01-02T09:28:40Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:40Z"
    lastUpdateTime: "2027-01-02T09:28:40Z"
    message: ReplicaSet "outdated-97c9f485" has successfully progressed.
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
  creationTimestamp: "2027-01-02T09:28:40Z"
  generateName: outdated-97c9f485-
  generation: 1
  labels:
    app: outdated
    pod-template-hash: 97c9f485
  name: outdated-97c9f485-qn999
  namespace: outdated
  resourceVersion: "1353"
  uid: e2a303c0-34b2-44ed-9b86-be7f8162c103
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:40Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:40Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/outdated:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T09:28:40Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:40Z"
