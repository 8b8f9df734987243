---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "252"
  uid: bdcbaec7-d60a-4cce-b11e-4fd7d1abbd27
spec:
  targetNamespaces:
  - unclaimed
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - unclaimed
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:47:18Z"
  generation: 1
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "1552"
  uid: 00f33c23-f221-4ef8-ba82-f5b0723e4d69
spec:
  channel: next
  installPlanApproval: Manual
  name: unclaimed
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:21Z"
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
  lastUpdated: "2027-01-02T06:47:36Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unclaimed
    olm.operatorNamespace: unclaimed
    olm.targetNamespaces: unclaimed
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unclaimed","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:39Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unclaimed.unclaimed: ""
  name: unclaimed.v1.0.0
  namespace: unclaimed
  resourceVersion: "1337"
  uid: b6d21e47-d49c-485c-825f-d9d267258a70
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
  lastTransitionTime: "2027-01-02T06:46:40Z"
  lastUpdateTime: "2027-01-02T06:46:40Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:39Z"
  generation: 1
  name: unclaimed.v1.0.0
  namespace: unclaimed
  resourceVersion: "1339"
  uid: 351eb19f-c98b-4f09-b3e2-86b971863e72
spec:
  deployments:
  - unclaimed
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:39Z"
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
  resourceVersion: "1340"
  uid: f12b196b-07b5-4131-93cc-7ccf5c751ce7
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
  - lastTransitionTime: "2027-01-02T06:46:40Z"
    lastUpdateTime: "2027-01-02T06:46:40Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:39Z"
    lastUpdateTime: "2027-01-02T06:46:40Z"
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
  creationTimestamp: "2027-01-02T06:46:40Z"
  generateName: unclaimed-d98df647-
  generation: 1
  labels:
    app: unclaimed
    pod-template-hash: d98df647
  name: unclaimed-d98df647-lls4q
  namespace: unclaimed
  resourceVersion: "837"
  uid: f7065480-e1df-46a0-839d-10f6aab984e1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:40Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:40Z"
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
        startedAt: "2027-01-02T06:46:40Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:40Z"
