---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:28Z"
  generation: 1
  name: client
  namespace: client
  resourceVersion: "267"
  uid: 5b91a5fb-78fd-4dd4-93ab-ccfa20b7d7ac
spec:
  targetNamespaces:
  - client
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:28Z"
  namespaces:
  - client
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871877743621772"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: client-parent
  namespace: client
  resourceVersion: "1878"
  uid: cec2f880-61c0-4e8d-92a9-4ab8be8b0edc
spec:
  channel: stable
  installPlanApproval: Manual
  name: client-parent
  source: operators
  sourceNamespace: olm
  startingCSV: client-parent.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:44Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'a unique replacement chain within a channel is required to determine
      the relative order between channel entries, but 2 replacement chains were found
      in channel "" of package "client": client.v1.1.0, client.v1.0.0'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: client-parent.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-jsg87
    namespace: client
    resourceVersion: "655"
    uid: 712b6913-38c3-4d82-b1c2-123ed38999bf
  installedCSV: client-parent.v1.0.0
  lastUpdated: "2027-01-02T06:40:20Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871974452608655"
    olm.generated-by: install-jsg87
  creationTimestamp: "2027-01-02T06:38:12Z"
  generation: 2
  name: client-stable-operators-olm
  namespace: client
  resourceVersion: "1876"
  uid: 3d766055-ff95-4134-869d-7849e39d8720
spec:
  channel: next
  installPlanApproval: Automatic
  name: client
  source: operators
  sourceNamespace: olm
  startingCSV: client.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:13Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'a unique replacement chain within a channel is required to determine
      the relative order between channel entries, but 2 replacement chains were found
      in channel "" of package "client": client.v1.1.0, client.v1.0.0'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: client.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-pc578
    namespace: client
    resourceVersion: "1560"
    uid: 9706186d-3d1e-4095-add9-2e935d65a9ad
  installedCSV: client.v1.1.0
  lastUpdated: "2027-01-02T06:40:20Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:02Z"
  generateName: install-
  generation: 2
  name: install-jsg87
  namespace: client
  resourceVersion: "1574"
  uid: 712b6913-38c3-4d82-b1c2-123ed38999bf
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
  startTime: "2027-01-02T06:38:08Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:41Z"
  generateName: install-
  generation: 2
  name: install-pc578
  namespace: client
  resourceVersion: "1603"
  uid: 9706186d-3d1e-4095-add9-2e935d65a9ad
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
  startTime: "2027-01-02T06:39:47Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: client
    olm.operatorNamespace: client
    olm.targetNamespaces: client
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"client-parent","version":"1.0.0"}},{"type":"olm.package.required","value":{"packageName":"client","versionRange":"\u003e=1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:10Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/client-parent.client: ""
  name: client-parent.v1.0.0
  namespace: client
  resourceVersion: "1153"
  uid: 27dc200c-b1a8-410f-bb95-b46e92fca103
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
  lastTransitionTime: "2027-01-02T06:38:52Z"
  lastUpdateTime: "2027-01-02T06:38:52Z"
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
  creationTimestamp: "2027-01-02T06:38:11Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/client.client: ""
  name: client.v1.0.0
  namespace: client
  resourceVersion: "1667"
  uid: bbfa86ab-43e7-4b12-aaab-b202ae3e8263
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
  - lastTransitionTime: "2027-01-02T06:38:22Z"
    lastUpdateTime: "2027-01-02T06:38:22Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:35Z"
    lastUpdateTime: "2027-01-02T06:38:35Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:46Z"
    lastUpdateTime: "2027-01-02T06:38:46Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:59Z"
    lastUpdateTime: "2027-01-02T06:38:59Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:57Z"
    lastUpdateTime: "2027-01-02T06:39:57Z"
    message: 'being replaced by csv: client.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:57Z"
  lastUpdateTime: "2027-01-02T06:39:57Z"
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
  creationTimestamp: "2027-01-02T06:39:49Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/client.client: ""
  name: client.v1.1.0
  namespace: client
  resourceVersion: "1798"
  uid: 3e9e55e6-b599-4cd2-af08-7c56ecd49e59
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
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  replaces: client.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:40:01Z"
    lastUpdateTime: "2027-01-02T06:40:01Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:40:05Z"
    lastUpdateTime: "2027-01-02T06:40:05Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:10Z"
    lastUpdateTime: "2027-01-02T06:40:10Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:10Z"
    lastUpdateTime: "2027-01-02T06:40:12Z"
    message: 'installing: waiting for deployment client to become ready: deployment
      "client" waiting for 1 outdated replica(s) to be terminated'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-02T06:40:10Z"
  lastUpdateTime: "2027-01-02T06:40:12Z"
  message: 'installing: waiting for deployment client to become ready: deployment
    "client" waiting for 1 outdated replica(s) to be terminated'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:11Z"
  generation: 1
  name: client-parent.v1.0.0
  namespace: client
  resourceVersion: "991"
  uid: cc64d347-3613-48a2-99ad-1cfeec0a8399
spec:
  deployments:
  - client-parent
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:12Z"
  generation: 1
  name: client.v1.0.0
  namespace: client
  resourceVersion: "1009"
  uid: a7c689aa-1f80-42b4-b865-2b467da01351
spec:
  deployments:
  - client
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:50Z"
  generation: 1
  name: client.v1.1.0
  namespace: client
  resourceVersion: "1638"
  uid: 334b0861-51e5-4fc6-a29c-f57eeafa43b1
spec:
  deployments:
  - client
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:48Z"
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
  resourceVersion: "1782"
  uid: 484eecc3-6657-4488-99ff-a97ae8670e26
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
  - lastTransitionTime: "2027-01-02T06:38:52Z"
    lastUpdateTime: "2027-01-02T06:38:52Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:51Z"
    lastUpdateTime: "2027-01-02T06:40:11Z"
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
  creationTimestamp: "2027-01-02T06:38:40Z"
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
  resourceVersion: "1047"
  uid: d32512b5-795a-4a0e-8c54-02a2e852a265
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
  - lastTransitionTime: "2027-01-02T06:38:44Z"
    lastUpdateTime: "2027-01-02T06:38:44Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:41Z"
    lastUpdateTime: "2027-01-02T06:38:44Z"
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
  creationTimestamp: "2027-01-02T06:38:49Z"
  generateName: client-5dd645d8c4-
  generation: 1
  labels:
    app: client
    pod-template-hash: 5dd645d8c4
  name: client-5dd645d8c4-pzndv
  namespace: client
  resourceVersion: "1111"
  uid: b33f74a8-5ccf-4a00-8736-287f8128fe23
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:51Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:51Z"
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
        startedAt: "2027-01-02T06:38:49Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:49Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:40:11Z"
  generateName: client-6c8c9554b5-
  generation: 1
  labels:
    app: client
    pod-template-hash: 6c8c9554b5
  name: client-6c8c9554b5-qjvgt
  namespace: client
  resourceVersion: "1778"
  uid: b17ec405-db96-4107-853b-b5dc04305169
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:11Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:11Z"
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:11Z"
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
  startTime: "2027-01-02T06:40:11Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:38:42Z"
  generateName: client-parent-84599cdbbd-
  generation: 1
  labels:
    app: client-parent
    pod-template-hash: 84599cdbbd
  name: client-parent-84599cdbbd-8s2mr
  namespace: client
  resourceVersion: "1038"
  uid: 2fc19841-06ba-47cb-8c28-9777b016ba1a
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:42Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:42Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:42Z"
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
        startedAt: "2027-01-02T06:38:42Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:42Z"
