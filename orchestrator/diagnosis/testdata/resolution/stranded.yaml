---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:11Z"
  generation: 1
  name: stranded
  namespace: stranded
  resourceVersion: "282"
  uid: 0a2ab22f-5499-4a61-8d42-151c18e90ad7
spec:
  targetNamespaces:
  - stranded
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:11Z"
  namespaces:
  - stranded
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871863272936823"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: stranded
  namespace: stranded
  resourceVersion: "1333"
  uid: 441bcafe-effc-4a92-bbda-3b239a7febaa
spec:
  channel: next
  installPlanApproval: Manual
  name: stranded
  source: operators
  sourceNamespace: olm
  startingCSV: stranded.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:40Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: stranded.v1.1.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-gone
    namespace: stranded
    resourceVersion: "623"
    uid: 36e4c089-c364-428b-91b1-863e76020bcb
  installedCSV: stranded.v1.0.0
  lastUpdated: "2027-01-02T06:38:38Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:47Z"
  generateName: install-
  generation: 2
  name: install-2sc5f
  namespace: stranded
  resourceVersion: "1148"
  uid: 36e4c089-c364-428b-91b1-863e76020bcb
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - stranded.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:37:54Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stranded
    olm.operatorNamespace: stranded
    olm.targetNamespaces: stranded
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"stranded","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:56Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stranded.stranded: ""
  name: stranded.v1.0.0
  namespace: stranded
  resourceVersion: "1108"
  uid: 2e354428-f6de-4626-bb07-a8f715a1215e
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: stranded
  install:
    spec:
      deployments:
      - name: stranded
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: stranded
          strategy: {}
          template:
            metadata:
              labels:
                app: stranded
            spec:
              containers:
              - image: registry.test/stranded:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:38:02Z"
  lastUpdateTime: "2027-01-02T06:38:02Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:56Z"
  generation: 1
  name: stranded.v1.0.0
  namespace: stranded
  resourceVersion: "1121"
  uid: 120059e3-fbb6-4bb4-9b73-f634bc404d07
spec:
  deployments:
  - stranded
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:37:59Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 2n19EPsyV14O93hv4GQigZ9jmlKFXJq18CKDjp
    olm.managed: "true"
    olm.owner: stranded.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: stranded
    operators.coreos.com/stranded.stranded: ""
  name: stranded
  namespace: stranded
  resourceVersion: "1129"
  uid: ff6f8780-9d58-4ca7-9da3-731ac9afe117
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: stranded
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:02Z"
    lastUpdateTime: "2027-01-02T06:38:02Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:37:59Z"
    lastUpdateTime: "2027-01-02T06:38:02Z"
    message: ReplicaSet "stranded-dfdd5dbdd" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:01Z"
  generateName: stranded-dfdd5dbdd-
  generation: 1
  labels:
    app: stranded
    pod-template-hash: dfdd5dbdd
  name: stranded-dfdd5dbdd-dtxvt
  namespace: stranded
  resourceVersion: "789"
  uid: df8fba98-7705-4171-97da-24d49f0c41c2
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:01Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:01Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:01Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/stranded:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:01Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:01Z"
