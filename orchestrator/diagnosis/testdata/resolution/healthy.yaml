---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:00Z"
  generation: 1
  name: healthy
  namespace: healthy
  resourceVersion: "284"
  uid: 81310a26-1f99-4493-b3e7-51e5db9076d0
spec:
  targetNamespaces:
  - healthy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:00Z"
  namespaces:
  - healthy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774577788476696"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 2
  name: healthy
  namespace: healthy
  resourceVersion: "1510"
  uid: be851ca4-3897-4597-bbcf-968acdd72138
spec:
  channel: next
  installPlanApproval: Manual
  name: healthy
  source: operators
  sourceNamespace: olm
  startingCSV: healthy.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:22Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: healthy.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-kz9b6
    namespace: healthy
    resourceVersion: "1167"
    uid: 565a9547-73c3-472a-b0a6-69e674fee372
  installedCSV: healthy.v1.1.0
  lastUpdated: "2027-01-01T03:36:19Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:11Z"
  generateName: install-
  generation: 2
  name: install-b5m5b
  namespace: healthy
  resourceVersion: "1184"
  uid: 5eec63c1-bc12-4fcb-a80a-7a9b5ca76e8a
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - healthy.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:34:22Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:35:42Z"
  generateName: install-
  generation: 2
  name: install-kz9b6
  namespace: healthy
  resourceVersion: "1250"
  uid: 565a9547-73c3-472a-b0a6-69e674fee372
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - healthy.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:35:49Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: healthy
    olm.operatorNamespace: healthy
    olm.targetNamespaces: healthy
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"healthy","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:35:50Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/healthy.healthy: ""
  name: healthy.v1.1.0
  namespace: healthy
  resourceVersion: "1469"
  uid: 925579de-532f-47db-b0cc-d694b1e06473
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: healthy
  install:
    spec:
      deployments:
      - name: healthy
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: healthy
          strategy: {}
          template:
            metadata:
              labels:
                app: healthy
            spec:
              containers:
              - image: registry.test/healthy:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: healthy.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-01T03:36:13Z"
  lastUpdateTime: "2027-01-01T03:36:13Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:51Z"
  generation: 1
  name: healthy.v1.1.0
  namespace: healthy
  resourceVersion: "1268"
  uid: dab0c1aa-3fe6-464e-9725-bcb9f0bf1ba2
spec:
  deployments:
  - healthy
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:34:31Z"
  generation: 3
  labels:
    olm.deployment-spec-hash: 3dZ6ubZQEsJtOMr0aNS7IZAoC4M5Fd8v2Wo3SI
    olm.managed: "true"
    olm.owner: healthy.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: healthy
    operators.coreos.com/healthy.healthy: ""
  name: healthy
  namespace: healthy
  resourceVersion: "1454"
  uid: f0491c0c-1f95-4f63-ba50-b57f266dbf8d
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: healthy
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:36Z"
    lastUpdateTime: "2027-01-01T03:34:36Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:34:32Z"
    lastUpdateTime: "2027-01-01T03:36:13Z"
    message: ReplicaSet "healthy-65b6bbfb45" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T03:36:09Z"
  generateName: healthy-65b6bbfb45-
  generation: 1
  labels:
    app: healthy
    pod-template-hash: 65b6bbfb45
  name: healthy-65b6bbfb45-m6m7d
  namespace: healthy
  resourceVersion: "1418"
  uid: ca79db66-abcc-46be-aea7-494588c741f6
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:36:10Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:36:10Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:36:10Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/healthy:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:36:09Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:36:09Z"
