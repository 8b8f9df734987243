---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: automatic
  namespace: automatic
  resourceVersion: "274"
  uid: 31d8c76f-bccc-43a7-a3a3-2576324982ce
spec:
  targetNamespaces:
  - automatic
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:19Z"
  namespaces:
  - automatic
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:38:43Z"
  generation: 1
  name: automatic
  namespace: automatic
  resourceVersion: "1129"
  uid: e23db79a-5f3f-4719-bbe9-c1daa839d843
spec:
  channel: stable
  installPlanApproval: Automatic
  name: automatic
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:45Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - lastTransitionTime: "2027-01-02T06:39:01Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: automatic.v1.0.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-k8cvp
    namespace: automatic
    resourceVersion: "1115"
    uid: 7b5d5ba7-cb56-45e5-bcfa-98ac60b258e9
  lastUpdated: "2027-01-02T06:39:01Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871873050393156"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 1
  name: automatic-neighbour
  namespace: automatic
  resourceVersion: "933"
  uid: fdb1bb8b-15b0-4571-ab1d-a26627d56d48
spec:
  channel: stable
  installPlanApproval: Manual
  name: automatic-neighbour
  source: operators
  sourceNamespace: olm
  startingCSV: automatic-neighbour.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:47Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: automatic-neighbour.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-dpgsv
    namespace: automatic
    resourceVersion: "575"
    uid: ed1f97a9-1d52-475b-bcd8-15e0e6409462
  installedCSV: automatic-neighbour.v1.0.0
  lastUpdated: "2027-01-02T06:38:42Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:57Z"
  generateName: install-
  generation: 2
  name: install-dpgsv
  namespace: automatic
  resourceVersion: "649"
  uid: ed1f97a9-1d52-475b-bcd8-15e0e6409462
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
  startTime: "2027-01-02T06:38:05Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:58Z"
  generateName: install-
  generation: 1
  name: install-k8cvp
  namespace: automatic
  resourceVersion: "1132"
  uid: 7b5d5ba7-cb56-45e5-bcfa-98ac60b258e9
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
  creationTimestamp: "2027-01-02T06:38:06Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/automatic-neighbour.automatic: ""
  name: automatic-neighbour.v1.0.0
  namespace: automatic
  resourceVersion: "959"
  uid: 802e6c33-3c06-49de-96b4-dbc28a1e2c21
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
  lastTransitionTime: "2027-01-02T06:38:18Z"
  lastUpdateTime: "2027-01-02T06:38:18Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:07Z"
  generation: 1
  name: automatic-neighbour.v1.0.0
  namespace: automatic
  resourceVersion: "971"
  uid: 7422dd1b-e997-4a0b-a681-94e8f2e222a0
spec:
  deployments:
  - automatic-neighbour
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:14Z"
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
  resourceVersion: "970"
  uid: 902217d9-847e-40e2-9288-2b608076f865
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
  - lastTransitionTime: "2027-01-02T06:38:16Z"
    lastUpdateTime: "2027-01-02T06:38:16Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:14Z"
    lastUpdateTime: "2027-01-02T06:38:16Z"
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
  creationTimestamp: "2027-01-02T06:38:15Z"
  generateName: automatic-neighbour-578d4f4858-
  generation: 1
  labels:
    app: automatic-neighbour
    pod-template-hash: 578d4f4858
  name: automatic-neighbour-578d4f4858-w5hrs
  namespace: automatic
  resourceVersion: "755"
  uid: 2e282e90-6fae-432f-9560-65c1726f070a
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:16Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:16Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:16Z"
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
        startedAt: "2027-01-02T06:38:15Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:15Z"
