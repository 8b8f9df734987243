---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:09Z"
  generation: 1
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "256"
  uid: 5cad0b58-b206-44d9-bc46-2d27122ce891
spec:
  targetNamespaces:
  - unclaimed
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:09Z"
  namespaces:
  - unclaimed
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:39:11Z"
  generation: 1
  name: unclaimed
  namespace: unclaimed
  resourceVersion: "1591"
  uid: 4af602d5-71f8-4985-9033-d3fcba49ac74
spec:
  channel: next
  installPlanApproval: Manual
  name: unclaimed
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:16Z"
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
  lastUpdated: "2027-01-02T06:39:29Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unclaimed
    olm.operatorNamespace: unclaimed
    olm.targetNamespaces: unclaimed
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unclaimed","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:35Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unclaimed.unclaimed: ""
  name: unclaimed.v1.0.0
  namespace: unclaimed
  resourceVersion: "1468"
  uid: 1166a570-d3aa-4624-b4ed-60d1479d8c1b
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
  lastTransitionTime: "2027-01-02T06:39:08Z"
  lastUpdateTime: "2027-01-02T06:39:08Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:36Z"
  generation: 1
  name: unclaimed.v1.0.0
  namespace: unclaimed
  resourceVersion: "1253"
  uid: ac36b4e5-bfe3-4fd5-8428-5d36ef84a316
spec:
  deployments:
  - unclaimed
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:05Z"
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
  resourceVersion: "1456"
  uid: 10b16fe9-72b5-49e0-813f-cf1d5ef76f93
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
  - lastTransitionTime: "2027-01-02T06:39:07Z"
    lastUpdateTime: "2027-01-02T06:39:07Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:06Z"
    lastUpdateTime: "2027-01-02T06:39:07Z"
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
  creationTimestamp: "2027-01-02T06:39:06Z"
  generateName: unclaimed-d98df647-
  generation: 1
  labels:
    app: unclaimed
    pod-template-hash: d98df647
  name: unclaimed-d98df647-rw4rj
  namespace: unclaimed
  resourceVersion: "1446"
  uid: d753d4a5-dbe7-42ec-bf8a-87383791f8de
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:06Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:06Z"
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
        startedAt: "2027-01-02T06:39:06Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:06Z"
