---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:04Z"
  generation: 1
  name: automatic
  namespace: automatic
  resourceVersion: "266"
  uid: 968ea509-d341-499b-97b7-86beda054a57
spec:
  targetNamespaces:
  - automatic
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:04Z"
  namespaces:
  - automatic
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:18:55Z"
  generation: 1
  name: automatic
  namespace: automatic
  resourceVersion: "1067"
  uid: 9e38d221-b494-4e38-b898-288687912fe1
spec:
  channel: stable
  installPlanApproval: Automatic
  name: automatic
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:56Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-01T03:19:10Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: automatic.v1.0.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-95gxx
    namespace: automatic
    resourceVersion: "1050"
    uid: ee1c940f-89a1-479a-9a7e-2352b0499407
  lastUpdated: "2027-01-01T03:19:10Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773508662665568"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 1
  name: automatic-neighbour
  namespace: automatic
  resourceVersion: "926"
  uid: 96617d1a-6d78-49d6-a37b-c7b56c332123
spec:
  channel: stable
  installPlanApproval: Manual
  name: automatic-neighbour
  source: operators
  sourceNamespace: olm
  startingCSV: automatic-neighbour.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:13Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: automatic-neighbour.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-vst8d
    namespace: automatic
    resourceVersion: "662"
    uid: ec82482f-ba3f-4545-8d9f-6d8c08e0b320
  installedCSV: automatic-neighbour.v1.0.0
  lastUpdated: "2027-01-01T03:18:54Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:19:08Z"
  generateName: install-
  generation: 1
  name: install-95gxx
  namespace: automatic
  resourceVersion: "1064"
  uid: ee1c940f-89a1-479a-9a7e-2352b0499407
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
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:34Z"
  generateName: install-
  generation: 2
  name: install-vst8d
  namespace: automatic
  resourceVersion: "793"
  uid: ec82482f-ba3f-4545-8d9f-6d8c08e0b320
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
  startTime: "2027-01-01T03:18:41Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: automatic
    olm.operatorNamespace: automatic
    olm.targetNamespaces: automatic
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"automatic-neighbour","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:42Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/automatic-neighbour.automatic: ""
  name: automatic-neighbour.v1.0.0
  namespace: automatic
  resourceVersion: "930"
  uid: 9d0fe0c8-f02a-49f4-a235-7be5998317ad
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
  lastTransitionTime: "2027-01-01T03:18:46Z"
  lastUpdateTime: "2027-01-01T03:18:46Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:18:42Z"
  generation: 1
  name: automatic-neighbour.v1.0.0
  namespace: automatic
  resourceVersion: "935"
  uid: eff1c808-4744-400a-8db9-dfc6c29cb717
spec:
  deployments:
  - automatic-neighbour
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:44Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 500OuC3odEVBHg22V6gDbLXOZq1VGUhdIexUcW
    olm.managed: "true"
    olm.owner: automatic-neighbour.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: automatic
    operators.coreos.com/automatic-neighbour.automatic: ""
  name: automatic-neighbour
  namespace: automatic
  resourceVersion: "937"
  uid: 637b56fd-8e8d-4a13-942c-11a0faba03e1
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
  - lastTransitionTime: "2027-01-01T03:18:45Z"
    lastUpdateTime: "2027-01-01T03:18:45Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:44Z"
    lastUpdateTime: "2027-01-01T03:18:45Z"
    message: ReplicaSet "automatic-neighbour-578d4f4858" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:44Z"
  generateName: automatic-neighbour-578d4f4858-
  generation: 1
  labels:
    app: automatic-neighbour
    pod-template-hash: 578d4f4858
  name: automatic-neighbour-578d4f4858-6trrp
  namespace: automatic
  resourceVersion: "820"
  uid: 4ba0e43d-85c4-4981-9b81-62ea93fedfa0
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:44Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:44Z"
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
        startedAt: "2027-01-01T03:18:44Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:44Z"
