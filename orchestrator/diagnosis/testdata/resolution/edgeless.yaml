---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: edgeless
  namespace: edgeless
  resourceVersion: "373"
  uid: 51c8784b-dc7e-4a93-9a4d-1cfcc9b8054a
spec:
  targetNamespaces:
  - edgeless
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:24Z"
  namespaces:
  - edgeless
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871895930676526"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: edgeless
  namespace: edgeless
  resourceVersion: "1360"
  uid: c05f7738-2d0f-4966-b8f4-108631ab77b3
spec:
  channel: next
  installPlanApproval: Manual
  name: edgeless
  source: operators
  sourceNamespace: olm
  startingCSV: edgeless.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:46Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: edgeless.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-wmftc
    namespace: edgeless
    resourceVersion: "909"
    uid: 17d74439-5607-426d-8aa5-8b8bed90ea0f
  installedCSV: edgeless.v1.0.0
  lastUpdated: "2027-01-02T06:38:48Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:12Z"
  generateName: install-
  generation: 2
  name: install-wmftc
  namespace: edgeless
  resourceVersion: "995"
  uid: 17d74439-5607-426d-8aa5-8b8bed90ea0f
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - edgeless.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:21Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: edgeless
    olm.operatorNamespace: edgeless
    olm.targetNamespaces: edgeless
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"edgeless","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:22Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/edgeless.edgeless: ""
  name: edgeless.v1.0.0
  namespace: edgeless
  resourceVersion: "1323"
  uid: c586a03c-387f-4bdf-8387-ce52cbf60926
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: edgeless
  install:
    spec:
      deployments:
      - name: edgeless
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: edgeless
          strategy: {}
          template:
            metadata:
              labels:
                app: edgeless
            spec:
              containers:
              - image: registry.test/edgeless:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:38:56Z"
  lastUpdateTime: "2027-01-02T06:38:56Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:23Z"
  generation: 1
  name: edgeless.v1.0.0
  namespace: edgeless
  resourceVersion: "1228"
  uid: afc82967-0417-480a-83a6-ac35d8dff72b
spec:
  deployments:
  - edgeless
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:52Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 32SzLOHAAAkXpS2x3sAQjuQWjKamwgylYNeUVm
    olm.managed: "true"
    olm.owner: edgeless.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: edgeless
    operators.coreos.com/edgeless.edgeless: ""
  name: edgeless
  namespace: edgeless
  resourceVersion: "1273"
  uid: d1ea5a26-8eeb-4f00-b826-e6a21d1c319e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: edgeless
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:52Z"
    lastUpdateTime: "2027-01-02T06:38:52Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:52Z"
    lastUpdateTime: "2027-01-02T06:38:52Z"
    message: ReplicaSet "edgeless-79456dc69c" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:52Z"
  generateName: edgeless-79456dc69c-
  generation: 1
  labels:
    app: edgeless
    pod-template-hash: 79456dc69c
  name: edgeless-79456dc69c-9lrw8
  namespace: edgeless
  resourceVersion: "1268"
  uid: 70ca3eee-5a7a-4ff6-b67d-836ef873e411
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:52Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:52Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:52Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/edgeless:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:52Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:52Z"
