---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:00Z"
  generation: 1
  name: generated
  namespace: generated
  resourceVersion: "268"
  uid: 26382d24-d282-46a5-9f8a-6142c8b25b73
spec:
  targetNamespaces:
  - generated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:00Z"
  namespaces:
  - generated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774460198120806"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 1
  name: generated-parent
  namespace: generated
  resourceVersion: "1507"
  uid: a76bc071-778c-48ed-8742-ac24cf13f529
spec:
  channel: stable
  installPlanApproval: Manual
  name: generated-parent
  source: operators
  sourceNamespace: olm
  startingCSV: generated-parent.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:13Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: generated-parent.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-nc2hr
    namespace: generated
    resourceVersion: "507"
    uid: 5b17a6aa-b550-4217-9566-31bda0707dd1
  installedCSV: generated-parent.v1.0.0
  lastUpdated: "2027-01-01T03:36:19Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774540668352011"
    olm.generated-by: install-nc2hr
  creationTimestamp: "2027-01-01T03:34:34Z"
  generation: 2
  name: generated-stable-operators-olm
  namespace: generated
  resourceVersion: "1517"
  uid: 745fc6ba-61db-416b-96b3-7df80cd7e6ab
spec:
  channel: next
  installPlanApproval: Automatic
  name: generated
  source: operators
  sourceNamespace: olm
  startingCSV: generated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:36Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  installPlanGeneration: 3
  installedCSV: generated.v1.1.0
  lastUpdated: "2027-01-01T03:36:22Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:21Z"
  generateName: install-
  generation: 2
  name: install-nc2hr
  namespace: generated
  resourceVersion: "1229"
  uid: 5b17a6aa-b550-4217-9566-31bda0707dd1
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - generated.v1.0.0
  - generated-parent.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:34:32Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:35:45Z"
  generateName: install-
  generation: 2
  name: install-ps69s
  namespace: generated
  resourceVersion: "1508"
  uid: bb038dde-9f04-403b-abad-579e6b66e170
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - generated.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:35:53Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: generated
    olm.operatorNamespace: generated
    olm.targetNamespaces: generated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"generated-parent","version":"1.0.0"}},{"type":"olm.package.required","value":{"packageName":"generated","versionRange":"\u003e=1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:34:34Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/generated-parent.generated: ""
  name: generated-parent.v1.0.0
  namespace: generated
  resourceVersion: "940"
  uid: c7d1897a-76a8-4324-8685-e9492111a29a
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: generated-parent
  install:
    spec:
      deployments:
      - name: generated-parent
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: generated-parent
          strategy: {}
          template:
            metadata:
              labels:
                app: generated-parent
            spec:
              containers:
              - image: registry.test/generated-parent:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-01T03:35:13Z"
  lastUpdateTime: "2027-01-01T03:35:13Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: generated
    olm.operatorNamespace: generated
    olm.targetNamespaces: generated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"generated","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:35:54Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/generated.generated: ""
  name: generated.v1.1.0
  namespace: generated
  resourceVersion: "1474"
  uid: befea92c-d12d-4abd-bf45-22201ddc602c
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: generated
  install:
    spec:
      deployments:
      - name: generated
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: generated
          strategy: {}
          template:
            metadata:
              labels:
                app: generated
            spec:
              containers:
              - image: registry.test/generated:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: generated.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-01T03:36:14Z"
  lastUpdateTime: "2027-01-01T03:36:14Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:34:35Z"
  generation: 1
  name: generated-parent.v1.0.0
  namespace: generated
  resourceVersion: "882"
  uid: 97774301-4cfc-4e2f-adbc-fd888ba634ea
spec:
  deployments:
  - generated-parent
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:54Z"
  generation: 1
  name: generated.v1.1.0
  namespace: generated
  resourceVersion: "1352"
  uid: aee6c171-8b5b-417c-a431-fd6c59d57663
spec:
  deployments:
  - generated
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:02Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 5e2r9e5EfQameY7Whu3EOgpgYB1eNgH2ugupxw
    olm.managed: "true"
    olm.owner: generated.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: generated
    operators.coreos.com/generated.generated: ""
  name: generated
  namespace: generated
  resourceVersion: "1466"
  uid: 75cf9b7e-47d1-4de4-9ead-5965fa847476
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: generated
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:06Z"
    lastUpdateTime: "2027-01-01T03:35:06Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:03Z"
    lastUpdateTime: "2027-01-01T03:36:14Z"
    message: ReplicaSet "generated-7456d866b9" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:34:57Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 3ACCMCIxG783ULT8g4cFYZTSRqtCfcYO2Mbxiq
    olm.managed: "true"
    olm.owner: generated-parent.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: generated
    operators.coreos.com/generated-parent.generated: ""
  name: generated-parent
  namespace: generated
  resourceVersion: "881"
  uid: 23acd5be-7dd1-47ce-b350-a490089f06a4
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: generated-parent
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:05Z"
    lastUpdateTime: "2027-01-01T03:35:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:00Z"
    lastUpdateTime: "2027-01-01T03:35:05Z"
    message: ReplicaSet "generated-parent-594fcc4f9d" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:36:11Z"
  generateName: generated-7456d866b9-
  generation: 1
  labels:
    app: generated
    pod-template-hash: 7456d866b9
  name: generated-7456d866b9-6ts6d
  namespace: generated
  resourceVersion: "1435"
  uid: b1e05179-5b8c-4972-9598-efd72d287c55
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:36:11Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:36:11Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:36:11Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/generated:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:36:11Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:36:11Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T03:35:02Z"
  generateName: generated-parent-594fcc4f9d-
  generation: 1
  labels:
    app: generated-parent
    pod-template-hash: 594fcc4f9d
  name: generated-parent-594fcc4f9d-k85sj
  namespace: generated
  resourceVersion: "806"
  uid: 8c373c39-90c9-442e-83b7-7cec7f267e7b
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:04Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:04Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:04Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/generated-parent:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:35:02Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:02Z"
