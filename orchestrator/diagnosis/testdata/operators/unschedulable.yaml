---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:40Z"
  generation: 1
  name: unschedulable
  namespace: unschedulable
  resourceVersion: "271"
  uid: 943bf79a-b791-476f-b69a-97139d491f1c
spec:
  targetNamespaces:
  - unschedulable
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:40Z"
  namespaces:
  - unschedulable
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 1
  name: unschedulable
  namespace: unschedulable
  resourceVersion: "753"
  uid: d884a1df-a9a5-4f2d-bb24-b41a248181d3
spec:
  channel: stable
  installPlanApproval: Automatic
  name: unschedulable
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:53Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: unschedulable.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-vnrmw
    namespace: unschedulable
    resourceVersion: "555"
    uid: ae4c12a7-311b-47a9-a205-2f2fe85ed124
  installedCSV: unschedulable.v1.0.0
  lastUpdated: "2027-01-01T03:14:38Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:12Z"
  generateName: install-
  generation: 1
  name: install-vnrmw
  namespace: unschedulable
  resourceVersion: "672"
  uid: ae4c12a7-311b-47a9-a205-2f2fe85ed124
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames:
  - unschedulable.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:14:27Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unschedulable
    olm.operatorNamespace: unschedulable
    olm.targetNamespaces: unschedulable
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unschedulable","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:19Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unschedulable.unschedulable: ""
  name: unschedulable.v1.0.0
  namespace: unschedulable
  resourceVersion: "1029"
  uid: 241fbcdd-567e-4afc-adc1-52f071b106ef
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: unschedulable
  install:
    spec:
      deployments:
      - name: unschedulable
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: unschedulable
          strategy: {}
          template:
            metadata:
              labels:
                app: unschedulable
            spec:
              containers:
              - image: registry.test/unschedulable:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:40Z"
    lastUpdateTime: "2027-01-01T03:14:40Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:14:45Z"
    lastUpdateTime: "2027-01-01T03:14:45Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:14:52Z"
    lastUpdateTime: "2027-01-01T03:14:52Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:14:52Z"
    lastUpdateTime: "2027-01-01T03:15:01Z"
    message: 'installing: waiting for deployment unschedulable to become ready: deployment
      "unschedulable" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-01T03:14:52Z"
  lastUpdateTime: "2027-01-01T03:15:01Z"
  message: 'installing: waiting for deployment unschedulable to become ready: deployment
    "unschedulable" not available: Deployment does not have minimum availability.'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:20Z"
  generation: 1
  name: unschedulable.v1.0.0
  namespace: unschedulable
  resourceVersion: "792"
  uid: 402c8f50-014e-4893-b8b7-c9c1edb00b8a
spec:
  deployments:
  - unschedulable
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:53Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 5vOh8NpdffK6FCYhM0HuoloqYvoSglGj5wDHnX
    olm.managed: "true"
    olm.owner: unschedulable.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: unschedulable
    operators.coreos.com/unschedulable.unschedulable: ""
  name: unschedulable
  namespace: unschedulable
  resourceVersion: "963"
  uid: 8a0f8739-7fd5-4003-b412-26f6aac359a0
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: unschedulable
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:56Z"
    lastUpdateTime: "2027-01-01T03:14:56Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:54Z"
    lastUpdateTime: "2027-01-01T03:14:57Z"
    message: ReplicaSet "unschedulable-869b449d9d" is progressing.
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
  creationTimestamp: "2027-01-01T03:14:54Z"
  generateName: unschedulable-869b449d9d-
  generation: 1
  labels:
    app: unschedulable
    pod-template-hash: 869b449d9d
  name: unschedulable-869b449d9d-2ls8m
  namespace: unschedulable
  resourceVersion: "955"
  uid: b3274e49-66dd-43c9-ae3b-ea54aa3c3d21
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:54Z"
    message: '0/1 nodes are available: 1 Insufficient memory.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: BestEffort
