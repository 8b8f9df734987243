---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:01Z"
  generation: 1
  name: channel
  namespace: channel
  resourceVersion: "300"
  uid: 2a8c424e-56a9-4b62-b0ab-3901e06d7045
spec:
  targetNamespaces:
  - channel
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:01Z"
  namespaces:
  - channel
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774469940306733"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 2
  name: channel
  namespace: channel
  resourceVersion: "1231"
  uid: 96b9bffe-7b37-4445-8f6f-ab671e644778
spec:
  channel: pruned
  installPlanApproval: Manual
  name: channel
  source: operators
  sourceNamespace: olm
  startingCSV: channel.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:15Z"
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
    name: install-9f42d
    namespace: channel
    resourceVersion: "557"
    uid: 72a14147-3abe-4aa6-9859-fad55f8df3f8
  installedCSV: channel.v1.0.0
  lastUpdated: "2027-01-01T03:35:47Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:35:37Z"
  generation: 1
  name: channel-bystander
  namespace: channel
  resourceVersion: "1224"
  uid: 0c6bfe71-3b1b-4538-8652-c07bfcca1535
spec:
  channel: stable
  installPlanApproval: Manual
  name: channel-bystander
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:40Z"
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
  lastUpdated: "2027-01-01T03:35:47Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:27Z"
  generateName: install-
  generation: 2
  name: install-9f42d
  namespace: channel
  resourceVersion: "701"
  uid: 72a14147-3abe-4aa6-9859-fad55f8df3f8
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
  startTime: "2027-01-01T03:34:43Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: channel
    olm.operatorNamespace: channel
    olm.targetNamespaces: channel
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"channel","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:34:45Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/channel.channel: ""
  name: channel.v1.0.0
  namespace: channel
  resourceVersion: "1106"
  uid: 3d13f05d-8a18-486b-a2a7-e655ae4cd82d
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
  lastTransitionTime: "2027-01-01T03:35:32Z"
  lastUpdateTime: "2027-01-01T03:35:32Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:34:46Z"
  generation: 1
  name: channel.v1.0.0
  namespace: channel
  resourceVersion: "928"
  uid: 47c8c15c-dd87-43c1-a17c-7015bbae1407
spec:
  deployments:
  - channel
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:23Z"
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
  resourceVersion: "1074"
  uid: 096f545d-38ff-4db3-8217-33142cd4e733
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
  - lastTransitionTime: "2027-01-01T03:35:29Z"
    lastUpdateTime: "2027-01-01T03:35:29Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:24Z"
    lastUpdateTime: "2027-01-01T03:35:29Z"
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
  creationTimestamp: "2027-01-01T03:35:25Z"
  generateName: channel-f4c5785cd-
  generation: 1
  labels:
    app: channel
    pod-template-hash: f4c5785cd
  name: channel-f4c5785cd-vzbct
  namespace: channel
  resourceVersion: "1060"
  uid: 55d14c35-1719-4563-a307-67d160aa5df9
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:26Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:26Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:26Z"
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
        startedAt: "2027-01-01T03:35:25Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:25Z"
