---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.owner.example.com
  creationTimestamp: "2027-01-01T03:13:49Z"
  generation: 1
  name: first-owner
  namespace: first-owner
  resourceVersion: "504"
  uid: 91bb7ae9-2b2d-472a-8f44-93e8cee560e9
spec:
  targetNamespaces:
  - first-owner
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:49Z"
  namespaces:
  - first-owner
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:13:49Z"
  generation: 1
  name: owner
  namespace: first-owner
  resourceVersion: "682"
  uid: 1b5a23cb-5077-46dc-96fe-9f252df282fd
spec:
  channel: stable
  installPlanApproval: Manual
  name: owner
  source: operators
  sourceNamespace: olm
  startingCSV: owner.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:01Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: owner.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zjqcx
    namespace: first-owner
    resourceVersion: "401"
    uid: b58554d7-bc70-4923-acd4-737d440de19d
  installedCSV: owner.v1.0.0
  lastUpdated: "2027-01-01T03:14:30Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:13:53Z"
  generateName: install-
  generation: 2
  name: install-zjqcx
  namespace: first-owner
  resourceVersion: "523"
  uid: b58554d7-bc70-4923-acd4-737d440de19d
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
  startTime: "2027-01-01T03:14:03Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: first-owner
    olm.operatorNamespace: first-owner
    olm.targetNamespaces: first-owner
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"owner.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"owner","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:04Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/owner.first-owner: ""
  name: owner.v1.0.0
  namespace: first-owner
  resourceVersion: "744"
  uid: 9f297a4d-ca1d-42c3-baf0-ac9eee04f9b8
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
  lastTransitionTime: "2027-01-01T03:14:34Z"
  lastUpdateTime: "2027-01-01T03:14:34Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:04Z"
  generation: 1
  name: owner.v1.0.0
  namespace: first-owner
  resourceVersion: "707"
  uid: 90739569-ac4e-406a-8a85-c2764690ed9d
spec:
  deployments:
  - owner
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:17Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 4DkenHm1gk5c0RZGL0lqbAFJRjZngFxndviFj5
    olm.managed: "true"
    olm.owner: owner.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: first-owner
    operators.coreos.com/owner.first-owner: ""
  name: owner
  namespace: first-owner
  resourceVersion: "715"
  uid: 1025a08f-7e49-420d-ad9a-761504681b6f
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
  - lastTransitionTime: "2027-01-01T03:14:25Z"
    lastUpdateTime: "2027-01-01T03:14:25Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:18Z"
    lastUpdateTime: "2027-01-01T03:14:25Z"
    message: ReplicaSet "owner-7dfc67947b" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:14:21Z"
  generateName: owner-7dfc67947b-
  generation: 1
  labels:
    app: owner
    pod-template-hash: 7dfc67947b
  name: owner-7dfc67947b-c8fhr
  namespace: first-owner
  resourceVersion: "610"
  uid: 60f5e453-0476-4c41-9e9b-eb7cd8782bbd
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:22Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:22Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:22Z"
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
        startedAt: "2027-01-01T03:14:21Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:14:21Z"
