---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:33:59Z"
  generation: 1
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "253"
  uid: cab4ec2a-a378-47a2-ba26-7b1d5345e3de
spec:
  targetNamespaces:
  - unclaimed
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:33:59Z"
  namespaces:
  - unclaimed
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:35:22Z"
  generation: 1
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "1161"
  uid: 1f167939-6c2c-4646-97f6-568d9b245be3
spec:
  channel: next
  installPlanApproval: Manual
  name: unclaimed
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:24Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: @existing/unclaimed//unclaimed.v1.0.0 and
      operators/olm/next/unclaimed.v1.1.0 originate from package unclaimed, clusterserviceversion
      unclaimed.v1.0.0 exists and is not referenced by a subscription, subscription
      unclaimed exists, subscription unclaimed requires operators/olm/next/unclaimed.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-01T03:35:41Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unclaimed
    olm.operatorNamespace: unclaimed
    olm.targetNamespaces: unclaimed
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unclaimed","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:34:40Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unclaimed.unclaimed: ""
  name: unclaimed.v1.0.0
  namespace: unclaimed
  resourceVersion: "1016"
  uid: 01850d49-470f-470c-855c-b53af549f34b
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: unclaimed
  install:
    spec:
      deployments:
      - name: unclaimed
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: unclaimed
          strategy: {}
          template:
            metadata:
              labels:
                app: unclaimed
            spec:
              containers:
              - image: registry.test/unclaimed:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-01T03:35:20Z"
  lastUpdateTime: "2027-01-01T03:35:20Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:34:40Z"
  generation: 1
  name: unclaimed.v1.0.0
  namespace: unclaimed
  resourceVersion: "888"
  uid: 35c544d5-0717-49e7-9584-0b662bbc2183
spec:
  deployments:
  - unclaimed
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:12Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 8uQTxZBMGpDCUYwfcvPlmv1e4l8SQ3sgefGTuc
    olm.managed: "true"
    olm.owner: unclaimed.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: unclaimed
    operators.coreos.com/unclaimed.unclaimed: ""
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "938"
  uid: b52dc56c-0ebe-4957-8f2b-bdc5051b5bba
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: unclaimed
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:15Z"
    lastUpdateTime: "2027-01-01T03:35:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:13Z"
    lastUpdateTime: "2027-01-01T03:35:15Z"
    message: ReplicaSet "unclaimed-d98df647" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:35:13Z"
  generateName: unclaimed-d98df647-
  generation: 1
  labels:
    app: unclaimed
    pod-template-hash: d98df647
  name: unclaimed-d98df647-4lg8t
  namespace: unclaimed
  resourceVersion: "930"
  uid: acbd2cf5-8dbd-4ff5-b5e2-bf3ab08764f9
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:14Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:14Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:14Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/unclaimed:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:35:13Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:13Z"
