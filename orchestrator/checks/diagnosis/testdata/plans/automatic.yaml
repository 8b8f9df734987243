---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: automatic
  namespace: automatic
  resourceVersion: "269"
  uid: fe27d9e6-b7a5-42ad-9cee-a30b61d2a18f
spec:
  targetNamespaces:
  - automatic
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - automatic
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T09:28:47Z"
  generation: 1
  name: automatic
  namespace: automatic
  resourceVersion: "2078"
  uid: e1984609-d766-4048-915a-1dbbff6f9992
spec:
  channel: stable
  installPlanApproval: Automatic
  name: automatic
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:49Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T09:29:07Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: automatic.v1.0.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-z5ths
    namespace: automatic
    resourceVersion: "2018"
    uid: fc0b9d77-53c7-4cdb-adae-ccc0a0e3d6c5
  lastUpdated: "2027-01-02T09:29:07Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882085482255709"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 1
  name: automatic-neighbour
  namespace: automatic
  resourceVersion: "1583"
  uid: 9758e79c-64f1-4656-9d56-cec64abba240
spec:
  channel: stable
  installPlanApproval: Manual
  name: automatic-neighbour
  source: operators
  sourceNamespace: olm
  startingCSV: automatic-neighbour.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:52Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: automatic-neighbour.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-lwrl9
    namespace: automatic
    resourceVersion: "759"
    uid: 61c9940c-ee97-419d-ad52-36f2d4de55d6
  installedCSV: automatic-neighbour.v1.0.0
  lastUpdated: "2027-01-02T09:28:46Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:13Z"
  generateName: install-
  generation: 2
  name: install-lwrl9
  namespace: automatic
  resourceVersion: "852"
  uid: 61c9940c-ee97-419d-ad52-36f2d4de55d6
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - automatic-neighbour.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T09:28:18Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:05Z"
  generateName: install-
  generation: 1
  name: install-z5ths
  namespace: automatic
  resourceVersion: "2058"
  uid: fc0b9d77-53c7-4cdb-adae-ccc0a0e3d6c5
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - automatic.v1.0.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: RequiresApproval
  plan:
  - resolving: automatic.v1.0.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: |
        {"kind":"ClusterServiceVersion","apiVersion":"operators.coreos.com/v1alpha1","metadata":{"name":"automatic.v1.0.0","namespace":"automatic","annotations":{"operatorframework.io/properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"automatic\",\"version\":\"1.0.0\"}}]}"}},"spec":{"install":{"strategy":"deployment","spec":{"deployments":[{"name":"automatic","spec":{"replicas":1,"selector":{"matchLabels":{"app":"automatic"}},"template":{"metadata":{"labels":{"app":"automatic"}},"spec":{"containers":[{"name":"manager","image":"registry.test/automatic:1.0.0","resources":{}}]}},"strategy":{}}}]}},"version":"1.0.0","customresourcedefinitions":{},"apiservicedefinitions":{},"displayName":"automatic","provider":{},"installModes":[{"type":"OwnNamespace","supported":true},{"type":"SingleNamespace","supported":true},{"type":"MultiNamespace","supported":true},{"type":"AllNamespaces","supported":true}],"cleanup":{"enabled":false}},"status":{"cleanup":{}}}
      name: automatic.v1.0.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: automatic
    olm.operatorNamespace: automatic
    olm.targetNamespaces: automatic
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"automatic-neighbour","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:19Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/automatic-neighbour.automatic: ""
  name: automatic-neighbour.v1.0.0
  namespace: automatic
  resourceVersion: "1584"
  uid: 4956089b-a3b7-428d-9153-2c3cfd563a31
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: automatic-neighbour
  install:
    spec:
      deployments:
      - name: automatic-neighbour
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: automatic-neighbour
          strategy: {}
          template:
            metadata:
              labels:
                app: automatic-neighbour
            spec:
              containers:
              - image: registry.test/automatic-neighbour:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T09:28:19Z"
  lastUpdateTime: "2027-01-02T09:28:19Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:28:19Z"
  generation: 1
  name: automatic-neighbour.v1.0.0
  namespace: automatic
  resourceVersion: "1585"
  uid: 060374f1-be6f-4d3b-a5e8-7db89663e606
spec:
  deployments:
  - automatic-neighbour
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:19Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 500OuC3odEVBHg22V6gDbLXOZq1VGUhdIexUcW
    olm.managed: "true"
    olm.owner: automatic-neighbour.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: automatic
    operators.coreos.com/automatic-neighbour.automatic: ""
  name: automatic-neighbour
  namespace: automatic
  resourceVersion: "1588"
  uid: 79024b81-5ba1-4adb-a7b8-92b5b94ec600
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: automatic-neighbour
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:19Z"
    lastUpdateTime: "2027-01-02T09:28:19Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:19Z"
    lastUpdateTime: "2027-01-02T09:28:19Z"
    message: ReplicaSet "automatic-neighbour-578d4f4858" has successfully progressed.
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
  creationTimestamp: "2027-01-02T09:28:19Z"
  generateName: automatic-neighbour-578d4f4858-
  generation: 1
  labels:
    app: automatic-neighbour
    pod-template-hash: 578d4f4858
  name: automatic-neighbour-578d4f4858-thhpk
  namespace: automatic
  resourceVersion: "842"
  uid: 7731dacb-fcc0-4f84-b259-b3cc3666d3b4
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:19Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:19Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:19Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/automatic-neighbour:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T09:28:19Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:19Z"
