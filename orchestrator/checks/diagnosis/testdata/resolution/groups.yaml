---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: groups
  namespace: groups
  resourceVersion: "1407"
  uid: bc971fad-f0ed-4c8e-bacf-6e1d47c03fe7
spec:
  targetNamespaces:
  - groups
  upgradeStrategy: Default
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:21Z"
    message: Multiple OperatorGroup found in the same namespace
    reason: MultipleOperatorGroupsFound
    status: "True"
    type: MultipleOperatorGroup
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - groups
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:47:21Z"
  generation: 1
  name: second
  namespace: groups
  resourceVersion: "1411"
  uid: c99c54d6-a8f7-4a13-986e-dc3c407d8c4b
spec:
  upgradeStrategy: Default
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:21Z"
    message: Multiple OperatorGroup found in the same namespace
    reason: MultipleOperatorGroupsFound
    status: "True"
    type: MultipleOperatorGroup
  lastUpdated: "2027-01-02T06:47:21Z"
  namespaces:
  - ""
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872394664249945"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: groups
  namespace: groups
  resourceVersion: "1400"
  uid: ba24a9c1-168a-4371-b3d2-a28a72a4c12e
spec:
  channel: stable
  installPlanApproval: Manual
  name: groups
  source: operators
  sourceNamespace: olm
  startingCSV: groups.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:25Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: groups.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-4rdqx
    namespace: groups
    resourceVersion: "797"
    uid: fb9613b6-2efc-409b-8529-2e859534850c
  installedCSV: groups.v1.0.0
  lastUpdated: "2027-01-02T06:47:20Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:35Z"
  generateName: install-
  generation: 2
  name: install-4rdqx
  namespace: groups
  resourceVersion: "881"
  uid: fb9613b6-2efc-409b-8529-2e859534850c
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
  startTime: "2027-01-02T06:46:41Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: second
    olm.operatorNamespace: groups
    olm.targetNamespaces: ""
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"groups","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:42Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/groups.groups: ""
  name: groups.v1.0.0
  namespace: groups
  resourceVersion: "1412"
  uid: 6c4ce8d0-abf5-4926-ac28-895a7f47e2cd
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
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
    message: 'installing: waiting for deployment groups to become ready: waiting for
      spec update of deployment "groups" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:47:21Z"
    lastUpdateTime: "2027-01-02T06:47:21Z"
    message: csv created in namespace with multiple operatorgroups, can't pick one
      automatically
    phase: Failed
    reason: TooManyOperatorGroups
  lastTransitionTime: "2027-01-02T06:47:21Z"
  lastUpdateTime: "2027-01-02T06:47:21Z"
  message: csv created in namespace with multiple operatorgroups, can't pick one automatically
  phase: Failed
  reason: TooManyOperatorGroups
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:42Z"
  generation: 1
  name: groups.v1.0.0
  namespace: groups
  resourceVersion: "1403"
  uid: 567022d0-9d96-41d3-b8b2-e74a3c594feb
spec:
  deployments:
  - groups
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:43Z"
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
  resourceVersion: "1402"
  uid: e74cf26c-753f-4b86-9cf1-e28bf029ac58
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
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:43Z"
    lastUpdateTime: "2027-01-02T06:46:43Z"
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
  creationTimestamp: "2027-01-02T06:46:43Z"
  generateName: groups-6b444d6c7c-
  generation: 1
  labels:
    app: groups
    pod-template-hash: 6b444d6c7c
  name: groups-6b444d6c7c-qx2mb
  namespace: groups
  resourceVersion: "878"
  uid: 403cfda2-06ec-4ab5-a25c-5b80b8b6def5
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:43Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:43Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:43Z"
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
        startedAt: "2027-01-02T06:46:43Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:43Z"
