---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: edgeless
  namespace: edgeless
  resourceVersion: "373"
  uid: 9b9628b6-7dd4-45e9-83a9-679797b0bc7e
spec:
  targetNamespaces:
  - edgeless
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - edgeless
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872404619864844"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: edgeless
  namespace: edgeless
  resourceVersion: "1439"
  uid: a8003292-3c44-40c3-b9fb-1489e958674a
spec:
  channel: next
  installPlanApproval: Manual
  name: edgeless
  source: operators
  sourceNamespace: olm
  startingCSV: edgeless.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:27Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: edgeless.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-cqw9b
    namespace: edgeless
    resourceVersion: "942"
    uid: 43210fda-2c3e-4d27-a13e-6170c4fe917e
  installedCSV: edgeless.v1.0.0
  lastUpdated: "2027-01-02T06:47:22Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:47Z"
  generateName: install-
  generation: 2
  name: install-cqw9b
  namespace: edgeless
  resourceVersion: "1030"
  uid: 43210fda-2c3e-4d27-a13e-6170c4fe917e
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
  startTime: "2027-01-02T06:46:51Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: edgeless
    olm.operatorNamespace: edgeless
    olm.targetNamespaces: edgeless
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"edgeless","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:52Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/edgeless.edgeless: ""
  name: edgeless.v1.0.0
  namespace: edgeless
  resourceVersion: "1433"
  uid: f102308d-9329-4c71-b9aa-2f656b95e387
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
  lastTransitionTime: "2027-01-02T06:46:53Z"
  lastUpdateTime: "2027-01-02T06:46:53Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:52Z"
  generation: 1
  name: edgeless.v1.0.0
  namespace: edgeless
  resourceVersion: "1436"
  uid: c17ef5c1-2d48-4182-80f3-7adb0fcfa62f
spec:
  deployments:
  - edgeless
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:52Z"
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
  resourceVersion: "1435"
  uid: 446d3054-15ea-4f27-abb6-40e43be5f53d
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
  - lastTransitionTime: "2027-01-02T06:46:53Z"
    lastUpdateTime: "2027-01-02T06:46:53Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:52Z"
    lastUpdateTime: "2027-01-02T06:46:53Z"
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
  creationTimestamp: "2027-01-02T06:46:53Z"
  generateName: edgeless-79456dc69c-
  generation: 1
  labels:
    app: edgeless
    pod-template-hash: 79456dc69c
  name: edgeless-79456dc69c-d9wtr
  namespace: edgeless
  resourceVersion: "1021"
  uid: 67953d8a-0a93-4917-a20a-a6b54e8b8cb5
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:53Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:53Z"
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
        startedAt: "2027-01-02T06:46:53Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:53Z"
