---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.owner.example.com
  creationTimestamp: "2027-01-02T06:37:37Z"
  generation: 1
  name: first-owner
  namespace: first-owner
  resourceVersion: "520"
  uid: 9dc90cff-ba51-4e1c-b2d7-ad1f0252f336
spec:
  targetNamespaces:
  - first-owner
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:37Z"
  namespaces:
  - first-owner
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:37Z"
  generation: 1
  name: owner
  namespace: first-owner
  resourceVersion: "885"
  uid: 2a53317c-a532-40d8-bba8-d245b64a2cb3
spec:
  channel: stable
  installPlanApproval: Manual
  name: owner
  source: operators
  sourceNamespace: olm
  startingCSV: owner.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:51Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: owner.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-h6q4l
    namespace: first-owner
    resourceVersion: "441"
    uid: 5de5b054-4974-4443-bbcd-23b952d6a0b1
  installedCSV: owner.v1.0.0
  lastUpdated: "2027-01-02T06:38:27Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:40Z"
  generateName: install-
  generation: 2
  name: install-h6q4l
  namespace: first-owner
  resourceVersion: "537"
  uid: 5de5b054-4974-4443-bbcd-23b952d6a0b1
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - owner.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:37:47Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: first-owner
    olm.operatorNamespace: first-owner
    olm.targetNamespaces: first-owner
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"owner.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"owner","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:48Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/owner.first-owner: ""
  name: owner.v1.0.0
  namespace: first-owner
  resourceVersion: "899"
  uid: 69dab23b-cc64-4782-bcd0-54fadf0aa037
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.owner.example.com
      version: v1
  displayName: owner
  install:
    spec:
      deployments:
      - name: owner
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: owner
          strategy: {}
          template:
            metadata:
              labels:
                app: owner
            spec:
              containers:
              - image: registry.test/owner:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:37:59Z"
  lastUpdateTime: "2027-01-02T06:37:59Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:48Z"
  generation: 1
  name: owner.v1.0.0
  namespace: first-owner
  resourceVersion: "917"
  uid: d582515d-85af-44b8-a0d7-b9fdf6c25f34
spec:
  deployments:
  - owner
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:37:52Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 4DkenHm1gk5c0RZGL0lqbAFJRjZngFxndviFj5
    olm.managed: "true"
    olm.owner: owner.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: first-owner
    operators.coreos.com/owner.first-owner: ""
  name: owner
  namespace: first-owner
  resourceVersion: "922"
  uid: 15424274-3ea4-48e6-a014-c6b2cb2f1973
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: owner
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:54Z"
    lastUpdateTime: "2027-01-02T06:37:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    lastUpdateTime: "2027-01-02T06:37:54Z"
    message: ReplicaSet "owner-7dfc67947b" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:37:53Z"
  generateName: owner-7dfc67947b-
  generation: 1
  labels:
    app: owner
    pod-template-hash: 7dfc67947b
  name: owner-7dfc67947b-bcmr4
  namespace: first-owner
  resourceVersion: "557"
  uid: d264ab3b-91c6-404f-bc71-0414c4e66cec
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:53Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:53Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/owner:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:37:53Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:37:53Z"
