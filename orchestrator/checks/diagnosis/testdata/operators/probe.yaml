---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: probe
  namespace: probe
  resourceVersion: "291"
  uid: d9da6e11-cfb5-4ca8-8b0b-eb7720b961aa
spec:
  targetNamespaces:
  - probe
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:32Z"
  namespaces:
  - probe
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: probe
  namespace: probe
  resourceVersion: "987"
  uid: 6d435bb4-e275-41da-9f4f-a8f97506008f
spec:
  channel: stable
  installPlanApproval: Automatic
  name: probe
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:45Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: probe.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-5jntx
    namespace: probe
    resourceVersion: "736"
    uid: 86e7968e-c71b-4fe8-b9c6-eba12d872f53
  installedCSV: probe.v1.0.0
  lastUpdated: "2027-01-02T06:38:38Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:09Z"
  generateName: install-
  generation: 1
  name: install-5jntx
  namespace: probe
  resourceVersion: "826"
  uid: 86e7968e-c71b-4fe8-b9c6-eba12d872f53
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames:
  - probe.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:15Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: probe
    olm.operatorNamespace: probe
    olm.targetNamespaces: probe
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"probe","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:13Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/probe.probe: ""
  name: probe.v1.0.0
  namespace: probe
  resourceVersion: "1231"
  uid: c846f4c2-9e43-4f4a-ad9f-8f2e367768b2
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: probe
  install:
    spec:
      deployments:
      - name: probe
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: probe
          strategy: {}
          template:
            metadata:
              labels:
                app: probe
            spec:
              containers:
              - image: registry.test/probe:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:24Z"
    lastUpdateTime: "2027-01-02T06:38:24Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:37Z"
    lastUpdateTime: "2027-01-02T06:38:37Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:49Z"
    lastUpdateTime: "2027-01-02T06:38:49Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:49Z"
    lastUpdateTime: "2027-01-02T06:39:01Z"
    message: 'installing: waiting for deployment probe to become ready: deployment
      "probe" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-02T06:38:49Z"
  lastUpdateTime: "2027-01-02T06:39:01Z"
  message: 'installing: waiting for deployment probe to become ready: deployment "probe"
    not available: Deployment does not have minimum availability.'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:14Z"
  generation: 1
  name: probe.v1.0.0
  namespace: probe
  resourceVersion: "1027"
  uid: 454797d9-898e-4180-96f2-80977a8937fc
spec:
  deployments:
  - probe
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:52Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 8Wq6ltExVyH3Amq98OY3jwW4LznNBeNN0J3JOA
    olm.managed: "true"
    olm.owner: probe.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: probe
    operators.coreos.com/probe.probe: ""
  name: probe
  namespace: probe
  resourceVersion: "1157"
  uid: 478ce38d-fec4-4ced-9e37-bcdb99b64cd3
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: probe
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:54Z"
    lastUpdateTime: "2027-01-02T06:38:54Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:53Z"
    lastUpdateTime: "2027-01-02T06:38:54Z"
    message: ReplicaSet "probe-7ff5bbc885" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 1
  terminatingReplicas: 0
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:38:53Z"
  generateName: probe-7ff5bbc885-
  generation: 1
  labels:
    app: probe
    pod-template-hash: 7ff5bbc885
  name: probe-7ff5bbc885-82rjm
  namespace: probe
  resourceVersion: "1162"
  uid: d5682c88-54be-47a1-9fe5-522bce72d14c
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:55Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:55Z"
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:55Z"
    reason: ContainersNotReady
    status: "False"
    type: Ready
  containerStatuses:
  - image: registry.test/probe:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: false
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:53Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:53Z"
---
apiVersion: v1
eventTime: null
firstTimestamp: null
involvedObject:
  kind: Pod
  name: probe-7ff5bbc885-82rjm
  namespace: probe
kind: Event
lastTimestamp: null
message: Readiness probe failed
metadata:
  creationTimestamp: "2027-01-02T06:38:53Z"
  name: probe
  namespace: probe
  resourceVersion: "1148"
  uid: 965d465c-4aef-422a-b6c7-31b6f4174a3d
reason: Unhealthy
reportingComponent: ""
reportingInstance: ""
source: {}
type: Warning
