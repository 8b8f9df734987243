---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:03Z"
  generation: 1
  name: edgeless
  namespace: edgeless
  resourceVersion: "342"
  uid: f7d13b4a-24d7-425c-8598-d5300a64d376
spec:
  targetNamespaces:
  - edgeless
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:03Z"
  namespaces:
  - edgeless
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774490244318817"
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 2
  name: edgeless
  namespace: edgeless
  resourceVersion: "1317"
  uid: 17746846-68af-4e97-b8a3-5fce4d4034e4
spec:
  channel: next
  installPlanApproval: Manual
  name: edgeless
  source: operators
  sourceNamespace: olm
  startingCSV: edgeless.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:20Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: edgeless.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-w5gfq
    namespace: edgeless
    resourceVersion: "747"
    uid: e68cd001-a737-46cf-85f5-c92e2243b068
  installedCSV: edgeless.v1.0.0
  lastUpdated: "2027-01-01T03:35:16Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:54Z"
  generateName: install-
  generation: 2
  name: install-w5gfq
  namespace: edgeless
  resourceVersion: "848"
  uid: e68cd001-a737-46cf-85f5-c92e2243b068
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
  startTime: "2027-01-01T03:35:06Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: edgeless
    olm.operatorNamespace: edgeless
    olm.targetNamespaces: edgeless
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"edgeless","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:35:07Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/edgeless.edgeless: ""
  name: edgeless.v1.0.0
  namespace: edgeless
  resourceVersion: "1313"
  uid: 5959cbbb-dd3c-4516-a94f-1bc46f575360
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
  lastTransitionTime: "2027-01-01T03:35:55Z"
  lastUpdateTime: "2027-01-01T03:35:55Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:08Z"
  generation: 1
  name: edgeless.v1.0.0
  namespace: edgeless
  resourceVersion: "978"
  uid: 64ea8fea-cd2d-492e-94d4-9214d01f3e8e
spec:
  deployments:
  - edgeless
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:46Z"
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
  resourceVersion: "1243"
  uid: fe21e4a2-b6b6-450c-84dd-a572f9c9959f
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
  - lastTransitionTime: "2027-01-01T03:35:50Z"
    lastUpdateTime: "2027-01-01T03:35:50Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:47Z"
    lastUpdateTime: "2027-01-01T03:35:50Z"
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
  creationTimestamp: "2027-01-01T03:35:48Z"
  generateName: edgeless-79456dc69c-
  generation: 1
  labels:
    app: edgeless
    pod-template-hash: 79456dc69c
  name: edgeless-79456dc69c-sd694
  namespace: edgeless
  resourceVersion: "1234"
  uid: 6df42e61-13e1-4368-b232-e76aff16281a
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:49Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:49Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:49Z"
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
        startedAt: "2027-01-01T03:35:48Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:48Z"
