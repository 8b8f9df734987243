---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:04Z"
  generation: 1
  name: outdated
  namespace: outdated
  resourceVersion: "249"
  uid: af1365b5-d439-4d21-8184-8f8e5da4fca9
spec:
  targetNamespaces:
  - outdated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:04Z"
  namespaces:
  - outdated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773580305975191"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 3
  name: outdated
  namespace: outdated
  resourceVersion: "1266"
  uid: d854d0d0-a92a-44ac-8558-466cafb36e99
spec:
  channel: fast
  installPlanApproval: Manual
  name: outdated
  source: operators
  sourceNamespace: olm
  startingCSV: outdated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:16Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-01T03:19:42Z"
    reason: RequiresApproval
    status: "True"
    type: InstallPlanPending
  currentCSV: outdated.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-x4lj8
    namespace: outdated
    resourceVersion: "1244"
    uid: 9b187625-51c5-49f3-a202-1ac73b848fad
  installedCSV: outdated.v1.0.0
  lastUpdated: "2027-01-01T03:19:42Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:45Z"
  generateName: install-
  generation: 2
  name: install-ssv8t
  namespace: outdated
  resourceVersion: "1261"
  uid: bc625d2e-1aeb-4bf6-a4ef-505bc990f1fa
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - outdated.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:18:50Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:19:39Z"
  generateName: install-
  generation: 1
  name: install-x4lj8
  namespace: outdated
  resourceVersion: "1259"
  uid: 9b187625-51c5-49f3-a202-1ac73b848fad
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - outdated.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: outdated.v1.1.0
    path: registry.test/outdated-bundle:1.1.0@sha256:87b62972c75afae77390f4626a647643d743136658977eb84b819bc7225ebf78
    properties: '{"properties":[{"type":"olm.package","value":{"packageName":"outdated","version":"1.1.0"}}]}'
    replaces: outdated.v1.0.0
  catalogSources:
  - operators
  phase: RequiresApproval
  plan:
  - resolving: outdated.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"5461ed06f21ee5e4975bff0fcebfa7165d3846480711f010cc0f6b8925e740b","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"outdated.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"outdated\",\"version\":\"1.1.0\"}}]}"}'
      name: outdated.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Unknown
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: outdated
    olm.operatorNamespace: outdated
    olm.targetNamespaces: outdated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"outdated","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:51Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/outdated.outdated: ""
  name: outdated.v1.0.0
  namespace: outdated
  resourceVersion: "950"
  uid: 73704377-dbaf-4b40-92db-480ad68628d0
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: outdated
  install:
    spec:
      deployments:
      - name: outdated
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: outdated
          strategy: {}
          template:
            metadata:
              labels:
                app: outdated
            spec:
              containers:
              - image: registry.test/outdated:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-01T03:18:53Z"
  lastUpdateTime: "2027-01-01T03:18:53Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:18:51Z"
  generation: 1
  name: outdated.v1.0.0
  namespace: outdated
  resourceVersion: "951"
  uid: ee03f451-989f-475d-a57c-44dad749cccf
spec:
  deployments:
  - outdated
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:51Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 7VLzd8rBH0VKvrAB7raLVl3MPK9pLySjMLZ0DZ
    olm.managed: "true"
    olm.owner: outdated.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: outdated
    operators.coreos.com/outdated.outdated: ""
  name: outdated
  namespace: outdated
  resourceVersion: "952"
  uid: 74130d8a-d9b2-4a60-8ec2-da6f911a1889
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: outdated
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:52Z"
    lastUpdateTime: "2027-01-01T03:18:52Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:51Z"
    lastUpdateTime: "2027-01-01T03:18:52Z"
    message: ReplicaSet "outdated-97c9f485" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:51Z"
  generateName: outdated-97c9f485-
  generation: 1
  labels:
    app: outdated
    pod-template-hash: 97c9f485
  name: outdated-97c9f485-5k64c
  namespace: outdated
  resourceVersion: "890"
  uid: ef5d1223-1155-44e3-814e-e1839bfc2359
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:51Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:51Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/outdated:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:18:51Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:51Z"
