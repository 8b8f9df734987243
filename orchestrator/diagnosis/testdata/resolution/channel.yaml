---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:14Z"
  generation: 1
  name: channel
  namespace: channel
  resourceVersion: "310"
  uid: 4aa40403-7f0c-4b93-8b92-b0ea5f8be12a
spec:
  targetNamespaces:
  - channel
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:15Z"
  namespaces:
  - channel
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871883743400999"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: channel
  namespace: channel
  resourceVersion: "1402"
  uid: e5a5791e-ec61-4b31-ab0d-7fcf5276a8e1
spec:
  channel: pruned
  installPlanApproval: Manual
  name: channel
  source: operators
  sourceNamespace: olm
  startingCSV: channel.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:42Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found in channel pruned of
      package channel in the catalog referenced by subscription channel, subscription
      channel exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: channel.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-sz7ct
    namespace: channel
    resourceVersion: "807"
    uid: 93cc9421-0383-4fca-b42d-995f0bbaa844
  installedCSV: channel.v1.0.0
  lastUpdated: "2027-01-02T06:39:02Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:38:51Z"
  generation: 1
  name: channel-bystander
  namespace: channel
  resourceVersion: "1399"
  uid: 27143562-4096-4ea5-b8c7-01512358ee1a
spec:
  channel: stable
  installPlanApproval: Manual
  name: channel-bystander
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:53Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: no operators found in channel pruned of
      package channel in the catalog referenced by subscription channel, subscription
      channel exists'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:39:02Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:03Z"
  generateName: install-
  generation: 2
  name: install-sz7ct
  namespace: channel
  resourceVersion: "920"
  uid: 93cc9421-0383-4fca-b42d-995f0bbaa844
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - channel.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:10Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: channel
    olm.operatorNamespace: channel
    olm.targetNamespaces: channel
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"channel","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:13Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/channel.channel: ""
  name: channel.v1.0.0
  namespace: channel
  resourceVersion: "1233"
  uid: 878482bf-ff0d-43cd-ba3c-fd2de1ad43cb
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: channel
  install:
    spec:
      deployments:
      - name: channel
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: channel
          strategy: {}
          template:
            metadata:
              labels:
                app: channel
            spec:
              containers:
              - image: registry.test/channel:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:38:49Z"
  lastUpdateTime: "2027-01-02T06:38:49Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:14Z"
  generation: 1
  name: channel.v1.0.0
  namespace: channel
  resourceVersion: "1202"
  uid: 0817b458-ada5-4408-8f8a-6263b5b3660d
spec:
  deployments:
  - channel
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:42Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 7dfiJbaeTiDB0lxPeYIq3O727bRL9v4lqIfTaY
    olm.managed: "true"
    olm.owner: channel.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: channel
    operators.coreos.com/channel.channel: ""
  name: channel
  namespace: channel
  resourceVersion: "1204"
  uid: 3f85c678-5a94-4e5d-a483-fb841446106b
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: channel
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:47Z"
    lastUpdateTime: "2027-01-02T06:38:47Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:42Z"
    lastUpdateTime: "2027-01-02T06:38:47Z"
    message: ReplicaSet "channel-f4c5785cd" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:43Z"
  generateName: channel-f4c5785cd-
  generation: 1
  labels:
    app: channel
    pod-template-hash: f4c5785cd
  name: channel-f4c5785cd-vmxft
  namespace: channel
  resourceVersion: "1190"
  uid: 199631b9-e354-4aff-ae4e-c7a947e2f979
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:46Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:46Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:46Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/channel:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:43Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:43Z"
