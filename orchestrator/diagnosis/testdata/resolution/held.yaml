---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: held
  namespace: held
  resourceVersion: "366"
  uid: 48149d9b-fdc1-4882-b345-bcd370809207
spec:
  targetNamespaces:
  - held
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:24Z"
  namespaces:
  - held
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871895396267935"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: held
  namespace: held
  resourceVersion: "1224"
  uid: 6dd4579a-8720-4615-897a-53780e8b76d0
spec:
  channel: stable
  installPlanApproval: Manual
  name: held
  source: operators
  sourceNamespace: olm
  startingCSV: held.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:47Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: held.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-gdfst
    namespace: held
    resourceVersion: "966"
    uid: e234fd1c-00f4-4d84-9314-0626665e2554
  installedCSV: held.v1.0.0
  lastUpdated: "2027-01-02T06:38:49Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:19Z"
  generateName: install-
  generation: 2
  name: install-gdfst
  namespace: held
  resourceVersion: "1048"
  uid: e234fd1c-00f4-4d84-9314-0626665e2554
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
  startTime: "2027-01-02T06:38:29Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: held
    olm.operatorNamespace: held
    olm.targetNamespaces: held
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"held","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:31Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/held.held: ""
  name: held.v1.0.0
  namespace: held
  resourceVersion: "1450"
  uid: d8ac0376-930d-4c19-8cfa-2ffe5c6598b6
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
  lastTransitionTime: "2027-01-02T06:39:06Z"
  lastUpdateTime: "2027-01-02T06:39:06Z"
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
  creationTimestamp: "2027-01-02T06:39:07Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 2
  labels:
    olmwave.io/hold: gone
  name: olmwave-hold-1
  namespace: held
  resourceVersion: "1503"
  uid: 8cc1ef85-265b-4ba6-9861-9936c9709088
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
  creationTimestamp: "2027-01-02T06:38:31Z"
  generation: 1
  name: held.v1.0.0
  namespace: held
  resourceVersion: "1248"
  uid: 6f9cff9a-d36f-48c8-b4ed-46c9bb0f00f7
spec:
  deployments:
  - held
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:08Z"
  generation: 1
  name: olmwave-hold-1
  namespace: held
  resourceVersion: "1462"
  uid: cf104cb6-29cd-41aa-b496-01d8b16730fe
spec:
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:00Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: cmSZoYrJ5CF70zhQcXqLz87bByOWyIi41fZZTq
    olm.managed: "true"
    olm.owner: held.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: held
    operators.coreos.com/held.held: ""
  name: held
  namespace: held
  resourceVersion: "1414"
  uid: 4e0bc2d7-bfea-4d12-b81a-2c96b06897a9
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
  - lastTransitionTime: "2027-01-02T06:39:03Z"
    lastUpdateTime: "2027-01-02T06:39:03Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:02Z"
    lastUpdateTime: "2027-01-02T06:39:03Z"
    message: ReplicaSet "held-bb7b6d794" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:02Z"
  generateName: held-bb7b6d794-
  generation: 1
  labels:
    app: held
    pod-template-hash: bb7b6d794
  name: held-bb7b6d794-s9svv
  namespace: held
  resourceVersion: "1408"
  uid: 29a1c151-4500-4a7f-aba4-0e38dbcf9e7c
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:03Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:03Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:03Z"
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
        startedAt: "2027-01-02T06:39:02Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:02Z"
