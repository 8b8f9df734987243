---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:12Z"
  generation: 1
  name: healthy
  namespace: healthy
  resourceVersion: "291"
  uid: ee3d557e-cbf7-4c99-adbd-7165fee5573e
spec:
  targetNamespaces:
  - healthy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:12Z"
  namespaces:
  - healthy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871982321880254"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: healthy
  namespace: healthy
  resourceVersion: "1742"
  uid: 7f8fe842-b388-45d3-a9c7-b61b644a29cd
spec:
  channel: next
  installPlanApproval: Manual
  name: healthy
  source: operators
  sourceNamespace: olm
  startingCSV: healthy.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:41Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: healthy.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zxfff
    namespace: healthy
    resourceVersion: "1532"
    uid: 7c4d1d4c-bb0f-4d3c-8ad6-a85c8eb56c3d
  installedCSV: healthy.v1.1.0
  lastUpdated: "2027-01-02T06:39:44Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:54Z"
  generateName: install-
  generation: 2
  name: install-g5ltc
  namespace: healthy
  resourceVersion: "1547"
  uid: 581f1538-58ef-4f96-bf6a-76546e9e885b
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
  startTime: "2027-01-02T06:38:02Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:19Z"
  generateName: install-
  generation: 2
  name: install-zxfff
  namespace: healthy
  resourceVersion: "1571"
  uid: 7c4d1d4c-bb0f-4d3c-8ad6-a85c8eb56c3d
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
  startTime: "2027-01-02T06:39:27Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: healthy
    olm.operatorNamespace: healthy
    olm.targetNamespaces: healthy
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"healthy","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:28Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/healthy.healthy: ""
  name: healthy.v1.1.0
  namespace: healthy
  resourceVersion: "1682"
  uid: ff46b28e-5201-43ba-bff8-fd28509870ff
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
  lastTransitionTime: "2027-01-02T06:39:38Z"
  lastUpdateTime: "2027-01-02T06:39:38Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:28Z"
  generation: 1
  name: healthy.v1.1.0
  namespace: healthy
  resourceVersion: "1612"
  uid: 150bffe8-a9d8-4db5-ac49-068fa70d02c8
spec:
  deployments:
  - healthy
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:09Z"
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
  resourceVersion: "1678"
  uid: fc41d144-a741-4eee-82ab-92259a2ad9dd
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
  - lastTransitionTime: "2027-01-02T06:38:15Z"
    lastUpdateTime: "2027-01-02T06:38:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:09Z"
    lastUpdateTime: "2027-01-02T06:39:38Z"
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
  creationTimestamp: "2027-01-02T06:39:35Z"
  generateName: healthy-65b6bbfb45-
  generation: 1
  labels:
    app: healthy
    pod-template-hash: 65b6bbfb45
  name: healthy-65b6bbfb45-pckf6
  namespace: healthy
  resourceVersion: "1647"
  uid: 68b5f107-1302-4f0a-aa6c-3a9a12315d14
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:36Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:36Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:36Z"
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
        startedAt: "2027-01-02T06:39:35Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:35Z"
