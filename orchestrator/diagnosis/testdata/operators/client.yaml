---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:39Z"
  generation: 1
  name: client
  namespace: client
  resourceVersion: "259"
  uid: 7a24e426-6b97-4b50-b861-10f3ae44fbf7
spec:
  targetNamespaces:
  - client
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:39Z"
  namespaces:
  - client
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773238914339669"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 1
  name: client-parent
  namespace: client
  resourceVersion: "1928"
  uid: f3931d51-5fb1-4c84-bfe9-4c6bc32a3206
spec:
  channel: stable
  installPlanApproval: Manual
  name: client-parent
  source: operators
  sourceNamespace: olm
  startingCSV: client-parent.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:53Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'a unique replacement chain within a channel is required to determine
      the relative order between channel entries, but 2 replacement chains were found
      in channel "" of package "client": client.v1.0.0, client.v1.1.0'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: client-parent.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-mtplw
    namespace: client
    resourceVersion: "488"
    uid: c60431fd-5549-4095-b064-54fcdc56f555
  installedCSV: client-parent.v1.0.0
  lastUpdated: "2027-01-01T03:16:58Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773320679923227"
    olm.generated-by: install-mtplw
  creationTimestamp: "2027-01-01T03:14:23Z"
  generation: 2
  name: client-stable-operators-olm
  namespace: client
  resourceVersion: "1925"
  uid: 95c390a3-f6f6-462e-8ada-0b0b0cca6180
spec:
  channel: next
  installPlanApproval: Automatic
  name: client
  source: operators
  sourceNamespace: olm
  startingCSV: client.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:26Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'a unique replacement chain within a channel is required to determine
      the relative order between channel entries, but 2 replacement chains were found
      in channel "" of package "client": client.v1.0.0, client.v1.1.0'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: client.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-tc24q
    namespace: client
    resourceVersion: "1268"
    uid: c774bb37-a25e-4362-9548-498c89c27dc4
  installedCSV: client.v1.1.0
  lastUpdated: "2027-01-01T03:16:58Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:04Z"
  generateName: install-
  generation: 2
  name: install-mtplw
  namespace: client
  resourceVersion: "1287"
  uid: c60431fd-5549-4095-b064-54fcdc56f555
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - client-parent.v1.0.0
  - client.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:14:18Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:26Z"
  generateName: install-
  generation: 2
  name: install-tc24q
  namespace: client
  resourceVersion: "1316"
  uid: c774bb37-a25e-4362-9548-498c89c27dc4
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - client.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:15:31Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: client
    olm.operatorNamespace: client
    olm.targetNamespaces: client
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"client-parent","version":"1.0.0"}},{"type":"olm.package.required","value":{"packageName":"client","versionRange":"\u003e=1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:21Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/client-parent.client: ""
  name: client-parent.v1.0.0
  namespace: client
  resourceVersion: "1072"
  uid: e65d472e-3663-4851-99ff-5a3f46f5db57
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: client-parent
  install:
    spec:
      deployments:
      - name: client-parent
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: client-parent
          strategy: {}
          template:
            metadata:
              labels:
                app: client-parent
            spec:
              containers:
              - image: registry.test/client-parent:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-01T03:15:04Z"
  lastUpdateTime: "2027-01-01T03:15:04Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: client
    olm.operatorNamespace: client
    olm.targetNamespaces: client
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"client","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:22Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/client.client: ""
  name: client.v1.0.0
  namespace: client
  resourceVersion: "1352"
  uid: 4bd3abfc-06de-41fe-8b0f-5019e6311c96
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: client
  install:
    spec:
      deployments:
      - name: client
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: client
          strategy: {}
          template:
            metadata:
              labels:
                app: client
            spec:
              containers:
              - image: registry.test/client:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:37Z"
    lastUpdateTime: "2027-01-01T03:14:37Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:14:43Z"
    lastUpdateTime: "2027-01-01T03:14:43Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:14:49Z"
    lastUpdateTime: "2027-01-01T03:14:49Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:00Z"
    lastUpdateTime: "2027-01-01T03:15:00Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:36Z"
    lastUpdateTime: "2027-01-01T03:15:36Z"
    message: 'being replaced by csv: client.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:15:36Z"
  lastUpdateTime: "2027-01-01T03:15:36Z"
  message: 'being replaced by csv: client.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: client
    olm.operatorNamespace: client
    olm.targetNamespaces: client
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"client","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:15:32Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/client.client: ""
  name: client.v1.1.0
  namespace: client
  resourceVersion: "1520"
  uid: 11bf2f5f-20b8-443f-af24-5145af1ac9b2
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: client
  install:
    spec:
      deployments:
      - name: client
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: client
          strategy: {}
          template:
            metadata:
              labels:
                app: client
            spec:
              containers:
              - image: registry.test/client:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: client.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:45Z"
    lastUpdateTime: "2027-01-01T03:15:45Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:15:47Z"
    lastUpdateTime: "2027-01-01T03:15:47Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:15:48Z"
    lastUpdateTime: "2027-01-01T03:15:48Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:48Z"
    lastUpdateTime: "2027-01-01T03:15:50Z"
    message: 'installing: waiting for deployment client to become ready: deployment
      "client" waiting for 1 outdated replica(s) to be terminated'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-01T03:15:48Z"
  lastUpdateTime: "2027-01-01T03:15:50Z"
  message: 'installing: waiting for deployment client to become ready: deployment
    "client" waiting for 1 outdated replica(s) to be terminated'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:22Z"
  generation: 1
  name: client-parent.v1.0.0
  namespace: client
  resourceVersion: "750"
  uid: 171a925a-376a-4748-9db3-27babbf22c8e
spec:
  deployments:
  - client-parent
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:24Z"
  generation: 1
  name: client.v1.0.0
  namespace: client
  resourceVersion: "782"
  uid: 45636abd-1f5a-49cf-ac80-e4a1a84388b4
spec:
  deployments:
  - client
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:33Z"
  generation: 1
  name: client.v1.1.0
  namespace: client
  resourceVersion: "1394"
  uid: cfaedd06-df34-480e-afb7-abbbd077f5d6
spec:
  deployments:
  - client
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:50Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 1TdzUqa2E2YxvqF8D1PIhCeJ4Rg1QX6UOZc8p3
    olm.managed: "true"
    olm.owner: client.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: client
    operators.coreos.com/client.client: ""
  name: client
  namespace: client
  resourceVersion: "1504"
  uid: 107e4a0f-4115-4148-9a6f-9906b8dc63b8
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: client
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:53Z"
    lastUpdateTime: "2027-01-01T03:14:53Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:51Z"
    lastUpdateTime: "2027-01-01T03:15:49Z"
    message: ReplicaSet "client-6c8c9554b5" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 2
  terminatingReplicas: 0
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:55Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: cf0WL1ymy16xTf6e0M2q4veF9maAtXpK4vro3S
    olm.managed: "true"
    olm.owner: client-parent.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: client
    operators.coreos.com/client-parent.client: ""
  name: client-parent
  namespace: client
  resourceVersion: "987"
  uid: 1abba8cc-36ea-43cc-82ad-04b19f0b240f
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: client-parent
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:59Z"
    lastUpdateTime: "2027-01-01T03:14:59Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:57Z"
    lastUpdateTime: "2027-01-01T03:14:59Z"
    message: ReplicaSet "client-parent-84599cdbbd" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:14:52Z"
  generateName: client-5dd645d8c4-
  generation: 1
  labels:
    app: client
    pod-template-hash: 5dd645d8c4
  name: client-5dd645d8c4-2kjl7
  namespace: client
  resourceVersion: "902"
  uid: 448ca2f4-9a7c-4524-8d1b-b0a6acbb48f1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:52Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:52Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:52Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/client:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:14:52Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:14:52Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T03:15:49Z"
  generateName: client-6c8c9554b5-
  generation: 1
  labels:
    app: client
    pod-template-hash: 6c8c9554b5
  name: client-6c8c9554b5-9792n
  namespace: client
  resourceVersion: "1496"
  uid: 695013bd-84e9-4615-adc5-82311644f96a
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:49Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:49Z"
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:49Z"
    reason: ContainersNotReady
    status: "False"
    type: Ready
  containerStatuses:
  - image: registry.test/client:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: false
    restartCount: 0
    state:
      waiting:
        message: Back-off pulling image "registry.test/client:1.1.0"
        reason: ImagePullBackOff
  phase: Pending
  qosClass: BestEffort
  startTime: "2027-01-01T03:15:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-01T03:14:57Z"
  generateName: client-parent-84599cdbbd-
  generation: 1
  labels:
    app: client-parent
    pod-template-hash: 84599cdbbd
  name: client-parent-84599cdbbd-hkgrb
  namespace: client
  resourceVersion: "969"
  uid: c3652773-95ab-410e-807d-3b4955ed0db8
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:58Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:58Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:58Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/client-parent:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:14:57Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:14:57Z"
