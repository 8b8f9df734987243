---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:03Z"
  generation: 1
  name: groups
  namespace: groups
  resourceVersion: "1343"
  uid: 561ec632-3431-4a9e-8cd5-91f30e233d88
spec:
  targetNamespaces:
  - groups
  upgradeStrategy: Default
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:36:00Z"
    message: Multiple OperatorGroup found in the same namespace
    reason: MultipleOperatorGroupsFound
    status: "True"
    type: MultipleOperatorGroup
  lastUpdated: "2027-01-01T03:34:03Z"
  namespaces:
  - groups
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:35:59Z"
  generation: 1
  name: second
  namespace: groups
  resourceVersion: "1350"
  uid: f81569f0-70dd-424e-8d91-fdb5f1c7a4a1
spec:
  upgradeStrategy: Default
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:36:01Z"
    message: Multiple OperatorGroup found in the same namespace
    reason: MultipleOperatorGroupsFound
    status: "True"
    type: MultipleOperatorGroup
  lastUpdated: "2027-01-01T03:36:01Z"
  namespaces:
  - ""
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774500500997584"
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 1
  name: groups
  namespace: groups
  resourceVersion: "968"
  uid: 643c757f-1d8f-4ac2-bb7e-2be654fc453a
spec:
  channel: stable
  installPlanApproval: Manual
  name: groups
  source: operators
  sourceNamespace: olm
  startingCSV: groups.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:21Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: groups.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-6ndf8
    namespace: groups
    resourceVersion: "767"
    uid: 60c4f79c-b378-4d2a-8bcb-83cd57f75950
  installedCSV: groups.v1.0.0
  lastUpdated: "2027-01-01T03:35:17Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:58Z"
  generateName: install-
  generation: 2
  name: install-6ndf8
  namespace: groups
  resourceVersion: "890"
  uid: 60c4f79c-b378-4d2a-8bcb-83cd57f75950
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - groups.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:35:10Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: second
    olm.operatorNamespace: groups
    olm.targetNamespaces: ""
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"groups","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:35:10Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/groups.groups: ""
  name: groups.v1.0.0
  namespace: groups
  resourceVersion: "1366"
  uid: 0cec6563-5e91-4bda-8370-f518caf54e3f
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: groups
  install:
    spec:
      deployments:
      - name: groups
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: groups
          strategy: {}
          template:
            metadata:
              labels:
                app: groups
            spec:
              containers:
              - image: registry.test/groups:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:36Z"
    lastUpdateTime: "2027-01-01T03:35:36Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:35:43Z"
    lastUpdateTime: "2027-01-01T03:35:43Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:35:50Z"
    lastUpdateTime: "2027-01-01T03:35:50Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:35:57Z"
    lastUpdateTime: "2027-01-01T03:35:57Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:36:05Z"
    lastUpdateTime: "2027-01-01T03:36:05Z"
    message: csv created in namespace with multiple operatorgroups, can't pick one
      automatically
    phase: Failed
    reason: TooManyOperatorGroups
  lastTransitionTime: "2027-01-01T03:36:05Z"
  lastUpdateTime: "2027-01-01T03:36:05Z"
  message: csv created in namespace with multiple operatorgroups, can't pick one automatically
  phase: Failed
  reason: TooManyOperatorGroups
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:11Z"
  generation: 1
  name: groups.v1.0.0
  namespace: groups
  resourceVersion: "989"
  uid: f704c10e-e488-4277-b8a0-faadfe732450
spec:
  deployments:
  - groups
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:51Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 2OsCMbfbBGW1vU4FVKgLxblFAWqvJvZP1mnZzU
    olm.managed: "true"
    olm.owner: groups.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: groups
    operators.coreos.com/groups.groups: ""
  name: groups
  namespace: groups
  resourceVersion: "1303"
  uid: d9f823f0-9b7b-43ff-b703-d41f92d78d60
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: groups
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:55Z"
    lastUpdateTime: "2027-01-01T03:35:55Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:52Z"
    lastUpdateTime: "2027-01-01T03:35:55Z"
    message: ReplicaSet "groups-6b444d6c7c" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:35:52Z"
  generateName: groups-6b444d6c7c-
  generation: 1
  labels:
    app: groups
    pod-template-hash: 6b444d6c7c
  name: groups-6b444d6c7c-gwqjb
  namespace: groups
  resourceVersion: "1289"
  uid: 6f5dbc0d-b1f7-412c-b333-3b93a9ff47dc
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:53Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:53Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/groups:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:35:52Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:52Z"
