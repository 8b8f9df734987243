---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:16Z"
  generation: 1
  name: outdated
  namespace: outdated
  resourceVersion: "259"
  uid: f407197e-62ef-4bb2-9f14-7ff565d3a076
spec:
  targetNamespaces:
  - outdated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:16Z"
  namespaces:
  - outdated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871968084432488"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 3
  name: outdated
  namespace: outdated
  resourceVersion: "1385"
  uid: 97b8ee71-7020-401a-930e-430b3b6d5e03
spec:
  channel: fast
  installPlanApproval: Manual
  name: outdated
  source: operators
  sourceNamespace: olm
  startingCSV: outdated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:48Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T06:39:31Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: outdated.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-fmfxc
    namespace: outdated
    resourceVersion: "1345"
    uid: ed6d5fcb-f388-4e47-91a9-3b25b43d5a4b
  installedCSV: outdated.v1.0.0
  lastUpdated: "2027-01-02T06:39:31Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:02Z"
  generateName: install-
  generation: 2
  name: install-fjd9z
  namespace: outdated
  resourceVersion: "1379"
  uid: 0329e2fa-982d-4dad-920e-9a3f1e16d7fa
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
  startTime: "2027-01-02T06:38:09Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:28Z"
  generateName: install-
  generation: 1
  name: install-fmfxc
  namespace: outdated
  resourceVersion: "1369"
  uid: ed6d5fcb-f388-4e47-91a9-3b25b43d5a4b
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
  creationTimestamp: "2027-01-02T06:38:11Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/outdated.outdated: ""
  name: outdated.v1.0.0
  namespace: outdated
  resourceVersion: "947"
  uid: 41b6a4c4-95b5-4765-95a9-2e9d79caba36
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
  lastTransitionTime: "2027-01-02T06:38:34Z"
  lastUpdateTime: "2027-01-02T06:38:34Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:11Z"
  generation: 1
  name: outdated.v1.0.0
  namespace: outdated
  resourceVersion: "957"
  uid: d15f4d00-beb3-45fa-9093-874523b65f85
spec:
  deployments:
  - outdated
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:21Z"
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
  resourceVersion: "960"
  uid: c65d6b65-5224-4cdf-99d6-193891191ef3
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
  - lastTransitionTime: "2027-01-02T06:38:31Z"
    lastUpdateTime: "2027-01-02T06:38:31Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:22Z"
    lastUpdateTime: "2027-01-02T06:38:31Z"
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
  creationTimestamp: "2027-01-02T06:38:23Z"
  generateName: outdated-97c9f485-
  generation: 1
  labels:
    app: outdated
    pod-template-hash: 97c9f485
  name: outdated-97c9f485-c9cvh
  namespace: outdated
  resourceVersion: "831"
  uid: 0dbc7150-4a7b-4882-b48d-649b610f2f0c
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:28Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:28Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:28Z"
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
        startedAt: "2027-01-02T06:38:23Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:23Z"
