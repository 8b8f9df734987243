---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: groups
  namespace: groups
  resourceVersion: "1056"
  uid: 6aa8c330-6152-48c3-9c31-b944c2185d7e
spec:
  targetNamespaces:
  - groups
  upgradeStrategy: Default
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:32Z"
    message: Multiple OperatorGroup found in the same namespace
    reason: MultipleOperatorGroupsFound
    status: "True"
    type: MultipleOperatorGroup
  lastUpdated: "2027-01-02T06:37:24Z"
  namespaces:
  - groups
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:38:32Z"
  generation: 1
  name: second
  namespace: groups
  resourceVersion: "1072"
  uid: 55b02d41-219c-48a8-874d-d1e2decb45fc
spec:
  upgradeStrategy: Default
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:33Z"
    message: Multiple OperatorGroup found in the same namespace
    reason: MultipleOperatorGroupsFound
    status: "True"
    type: MultipleOperatorGroup
  lastUpdated: "2027-01-02T06:38:33Z"
  namespaces:
  - ""
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: groups
  namespace: groups
  resourceVersion: "1010"
  uid: 1c452efd-0745-4610-b337-2008f0902ae5
spec:
  channel: stable
  installPlanApproval: Manual
  name: groups
  source: operators
  sourceNamespace: olm
  startingCSV: groups.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:49Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: groups.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-4p4c5
    namespace: groups
    resourceVersion: "535"
    uid: 64749658-64f7-4707-96cf-0d2a0e64275a
  installedCSV: groups.v1.0.0
  lastUpdated: "2027-01-02T06:38:28Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:37Z"
  generateName: install-
  generation: 2
  name: install-4p4c5
  namespace: groups
  resourceVersion: "638"
  uid: 64749658-64f7-4707-96cf-0d2a0e64275a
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
  startTime: "2027-01-02T06:37:47Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: groups
    olm.operatorNamespace: groups
    olm.targetNamespaces: groups
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"groups","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:48Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/groups.groups: ""
  name: groups.v1.0.0
  namespace: groups
  resourceVersion: "1853"
  uid: 70df6750-78ed-4071-8831-f419fa145098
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
  - lastTransitionTime: "2027-01-02T06:37:51Z"
    lastUpdateTime: "2027-01-02T06:37:51Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    lastUpdateTime: "2027-01-02T06:37:52Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:37:53Z"
    lastUpdateTime: "2027-01-02T06:37:53Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:37:53Z"
    lastUpdateTime: "2027-01-02T06:37:55Z"
    message: 'installing: waiting for deployment groups to become ready: deployment
      "groups" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T06:37:57Z"
    lastUpdateTime: "2027-01-02T06:37:57Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:33Z"
    lastUpdateTime: "2027-01-02T06:38:33Z"
    message: csv created in namespace with multiple operatorgroups, can't pick one
      automatically
    phase: Failed
    reason: TooManyOperatorGroups
  lastTransitionTime: "2027-01-02T06:38:33Z"
  lastUpdateTime: "2027-01-02T06:38:33Z"
  message: csv created in namespace with multiple operatorgroups, can't pick one automatically
  phase: Failed
  reason: TooManyOperatorGroups
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:49Z"
  generation: 1
  name: groups.v1.0.0
  namespace: groups
  resourceVersion: "1041"
  uid: 17742d0f-2278-4393-a6b3-7b66e60b9095
spec:
  deployments:
  - groups
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:37:53Z"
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
  resourceVersion: "1042"
  uid: 7e760df1-1aad-4a0b-9ae8-d1c6edb8c13f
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
  - lastTransitionTime: "2027-01-02T06:37:55Z"
    lastUpdateTime: "2027-01-02T06:37:55Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:37:54Z"
    lastUpdateTime: "2027-01-02T06:37:55Z"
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
  creationTimestamp: "2027-01-02T06:37:54Z"
  generateName: groups-6b444d6c7c-
  generation: 1
  labels:
    app: groups
    pod-template-hash: 6b444d6c7c
  name: groups-6b444d6c7c-mlbt5
  namespace: groups
  resourceVersion: "715"
  uid: 0cac6e17-470e-4b32-a516-2cb9b1e84133
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:55Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:55Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:55Z"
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
        startedAt: "2027-01-02T06:37:54Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:37:54Z"
