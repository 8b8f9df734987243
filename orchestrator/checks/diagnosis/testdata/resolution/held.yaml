---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: held
  namespace: held
  resourceVersion: "359"
  uid: 4f14320f-8007-4a35-96e6-8a6d0111132a
spec:
  targetNamespaces:
  - held
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - held
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: held
  namespace: held
  resourceVersion: "1542"
  uid: 888febbb-b1e0-4f81-8061-87e73002d33f
spec:
  channel: next
  installPlanApproval: Manual
  name: held
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:33Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: held.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-wzl6x
    namespace: held
    resourceVersion: "1307"
    uid: 751c4926-5d7a-412b-9be6-b205caa9b9d4
  installedCSV: held.v1.0.0
  lastUpdated: "2027-01-02T06:47:34Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:47:15Z"
  generateName: install-
  generation: 2
  name: install-wzl6x
  namespace: held
  resourceVersion: "1393"
  uid: 751c4926-5d7a-412b-9be6-b205caa9b9d4
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - held.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:47:18Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: held
    olm.operatorNamespace: held
    olm.targetNamespaces: held
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"held","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:19Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/held.held: ""
  name: held.v1.0.0
  namespace: held
  resourceVersion: "1537"
  uid: 69f3e3b5-6a81-4dbd-8f4a-de297135e3aa
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: held
  install:
    spec:
      deployments:
      - name: held
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: held
          strategy: {}
          template:
            metadata:
              labels:
                app: held
            spec:
              containers:
              - image: registry.test/held:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:47:19Z"
  lastUpdateTime: "2027-01-02T06:47:19Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: held
    olm.operatorNamespace: held
    olm.targetNamespaces: held
    operatorframework.io/properties: '{"properties":[{"type":"olm.package.required","value":{"packageName":"held","versionRange":"=1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:16Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 2
  labels:
    olmwave.io/hold: gone
  name: olmwave-hold-1
  namespace: held
  resourceVersion: "1315"
  uid: 5b10255f-b52c-4727-881f-e8f9c4320cc5
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: hold
  install:
    spec:
      deployments: []
    strategy: deployment
  version: 0.0.0
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:19Z"
  generation: 1
  name: held.v1.0.0
  namespace: held
  resourceVersion: "1538"
  uid: 26f852d9-8e43-4103-83f5-2ac37b89cd33
spec:
  deployments:
  - held
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:16Z"
  generation: 1
  name: olmwave-hold-1
  namespace: held
  resourceVersion: "1313"
  uid: 4467831b-2239-4b93-8735-eafbb691d9a1
spec:
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:47:19Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: cmSZoYrJ5CF70zhQcXqLz87bByOWyIi41fZZTq
    olm.managed: "true"
    olm.owner: held.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: held
    operators.coreos.com/held.held: ""
  name: held
  namespace: held
  resourceVersion: "1540"
  uid: 2070f134-ba85-4b94-b744-5cea2e83828c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: held
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:19Z"
    lastUpdateTime: "2027-01-02T06:47:19Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:47:19Z"
    lastUpdateTime: "2027-01-02T06:47:19Z"
    message: ReplicaSet "held-bb7b6d794" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:47:19Z"
  generateName: held-bb7b6d794-
  generation: 1
  labels:
    app: held
    pod-template-hash: bb7b6d794
  name: held-bb7b6d794-6tkrq
  namespace: held
  resourceVersion: "1380"
  uid: c027de3c-abc6-448c-8d13-8fda226bb7f5
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:19Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:19Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:19Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/held:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:47:19Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:19Z"
