---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: channel
  namespace: channel
  resourceVersion: "302"
  uid: 531d0063-5f7f-4e4e-a915-abbb7a9ee553
spec:
  targetNamespaces:
  - channel
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - channel
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872414531746305"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: channel
  namespace: channel
  resourceVersion: "1605"
  uid: f89694a1-7dd2-4a07-a333-c663d965ac2d
spec:
  channel: pruned
  installPlanApproval: Manual
  name: channel
  source: operators
  sourceNamespace: olm
  startingCSV: channel.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:28Z"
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
    name: install-jf5lp
    namespace: channel
    resourceVersion: "1087"
    uid: 3423d99c-97e4-44ff-8572-33bbd97088c2
  installedCSV: channel.v1.0.0
  lastUpdated: "2027-01-02T06:47:44Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:47:26Z"
  generation: 1
  name: channel-bystander
  namespace: channel
  resourceVersion: "1603"
  uid: 2281138b-3f15-4bd7-98c0-b405c3cac9c0
spec:
  channel: stable
  installPlanApproval: Manual
  name: channel-bystander
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:27Z"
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
  lastUpdated: "2027-01-02T06:47:44Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:56Z"
  generateName: install-
  generation: 2
  name: install-jf5lp
  namespace: channel
  resourceVersion: "1174"
  uid: 3423d99c-97e4-44ff-8572-33bbd97088c2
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
  startTime: "2027-01-02T06:47:01Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: channel
    olm.operatorNamespace: channel
    olm.targetNamespaces: channel
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"channel","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:02Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/channel.channel: ""
  name: channel.v1.0.0
  namespace: channel
  resourceVersion: "1474"
  uid: 099bb1f0-5335-446a-a8ca-12445c3028d6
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
  lastTransitionTime: "2027-01-02T06:47:03Z"
  lastUpdateTime: "2027-01-02T06:47:03Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:02Z"
  generation: 1
  name: channel.v1.0.0
  namespace: channel
  resourceVersion: "1477"
  uid: 52e6ebcc-0d04-489a-9d95-2c4cb8df7bdb
spec:
  deployments:
  - channel
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:47:02Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 7dfiJbaeTiDB0lxPeYIq3O727bRL9v4lqIfTaY
    olm.managed: "true"
    olm.owner: channel.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: channel
    operators.coreos.com/channel.channel: ""
  name: channel
  namespace: channel
  resourceVersion: "1476"
  uid: edf853d8-c622-4234-81aa-41c6b60cd43c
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
  - lastTransitionTime: "2027-01-02T06:47:03Z"
    lastUpdateTime: "2027-01-02T06:47:03Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:47:02Z"
    lastUpdateTime: "2027-01-02T06:47:03Z"
    message: ReplicaSet "channel-f4c5785cd" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:47:02Z"
  generateName: channel-f4c5785cd-
  generation: 1
  labels:
    app: channel
    pod-template-hash: f4c5785cd
  name: channel-f4c5785cd-5ptg5
  namespace: channel
  resourceVersion: "1163"
  uid: 8d9b0afc-2eba-46f6-9293-a9133d8802aa
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:03Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:03Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:03Z"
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
        startedAt: "2027-01-02T06:47:02Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:02Z"
