---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:30Z"
  generation: 1
  name: unschedulable
  namespace: unschedulable
  resourceVersion: "275"
  uid: e57d2de1-c98a-4505-b681-050987222ef8
spec:
  targetNamespaces:
  - unschedulable
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:31Z"
  namespaces:
  - unschedulable
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: unschedulable
  namespace: unschedulable
  resourceVersion: "1003"
  uid: 5242e847-849b-4c82-bf2c-2ea652472fb8
spec:
  channel: stable
  installPlanApproval: Automatic
  name: unschedulable
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:46Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: unschedulable.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-lxcks
    namespace: unschedulable
    resourceVersion: "846"
    uid: 6fb9282c-8fdb-4a68-8e11-cb7740140a55
  installedCSV: unschedulable.v1.0.0
  lastUpdated: "2027-01-02T06:38:39Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:19Z"
  generateName: install-
  generation: 1
  name: install-lxcks
  namespace: unschedulable
  resourceVersion: "932"
  uid: 6fb9282c-8fdb-4a68-8e11-cb7740140a55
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
  startTime: "2027-01-02T06:38:31Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unschedulable
    olm.operatorNamespace: unschedulable
    olm.targetNamespaces: unschedulable
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unschedulable","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:28Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unschedulable.unschedulable: ""
  name: unschedulable.v1.0.0
  namespace: unschedulable
  resourceVersion: "1459"
  uid: 0cac301d-c13b-42cd-a16c-21f0bbb8f011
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
  - lastTransitionTime: "2027-01-02T06:39:00Z"
    lastUpdateTime: "2027-01-02T06:39:00Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:06Z"
    lastUpdateTime: "2027-01-02T06:39:06Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:11Z"
    lastUpdateTime: "2027-01-02T06:39:11Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:11Z"
    lastUpdateTime: "2027-01-02T06:39:29Z"
    message: 'installing: waiting for deployment unschedulable to become ready: deployment
      "unschedulable" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-02T06:39:11Z"
  lastUpdateTime: "2027-01-02T06:39:29Z"
  message: 'installing: waiting for deployment unschedulable to become ready: deployment
    "unschedulable" not available: Deployment does not have minimum availability.'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:29Z"
  generation: 1
  name: unschedulable.v1.0.0
  namespace: unschedulable
  resourceVersion: "1044"
  uid: 7b4d976c-dc74-4763-b8e4-b04eb62bc5a5
spec:
  deployments:
  - unschedulable
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:14Z"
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
  resourceVersion: "1390"
  uid: 8e071256-6d67-498e-96b4-30bea98ab015
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: unschedulable
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:21Z"
    lastUpdateTime: "2027-01-02T06:39:21Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:18Z"
    lastUpdateTime: "2027-01-02T06:39:22Z"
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
  creationTimestamp: "2027-01-02T06:39:19Z"
  generateName: unschedulable-869b449d9d-
  generation: 1
  labels:
    app: unschedulable
    pod-template-hash: 869b449d9d
  name: unschedulable-869b449d9d-ghmlr
  namespace: unschedulable
  resourceVersion: "1446"
  uid: 515c87c2-6348-40cf-9caa-8a315b1bc5bd
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:19Z"
    message: '0/1 nodes are available: 1 Insufficient memory.'
    reason: Unschedulable
    status: "False"
    type: PodScheduled
  phase: Pending
  qosClass: BestEffort
