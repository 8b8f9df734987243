---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: lingering
  namespace: lingering
  resourceVersion: "301"
  uid: 91fc2a8f-9d23-48bd-8c95-26de1e9b4f1b
spec:
  targetNamespaces:
  - lingering
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:32Z"
  namespaces:
  - lingering
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871999542153306"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 2
  name: lingering
  namespace: lingering
  resourceVersion: "1757"
  uid: 42f3bac3-cd87-4f03-9e07-bfaeed8a7b6f
spec:
  channel: next
  installPlanApproval: Manual
  name: lingering
  source: operators
  sourceNamespace: olm
  startingCSV: lingering.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:46Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/lingering//lingering.v1.0.0 and
      @existing/lingering//lingering.v1.1.0 originate from package lingering, clusterserviceversion
      lingering.v1.0.0 exists and is not referenced by a subscription, subscription
      lingering exists, subscription lingering requires @existing/lingering//lingering.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: lingering.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-xfpxq
    namespace: lingering
    resourceVersion: "1704"
    uid: 0fab7085-b3f4-420d-8bf2-67a026431635
  installedCSV: lingering.v1.1.0
  lastUpdated: "2027-01-02T06:40:10Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:16Z"
  generateName: install-
  generation: 2
  name: install-flcp7
  namespace: lingering
  resourceVersion: "1717"
  uid: 29568118-b71d-4f33-a84e-57e759214f18
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - lingering.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:23Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:40:01Z"
  generateName: install-
  generation: 2
  name: install-xfpxq
  namespace: lingering
  resourceVersion: "1742"
  uid: 0fab7085-b3f4-420d-8bf2-67a026431635
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - lingering.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:40:05Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: lingering
    olm.operatorNamespace: lingering
    olm.targetNamespaces: lingering
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"lingering","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:28Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2027-01-02T06:40:20Z"
  finalizers:
  - example.com/keep
  generation: 2
  labels:
    olm.managed: "true"
    operators.coreos.com/lingering.lingering: ""
  name: lingering.v1.0.0
  namespace: lingering
  resourceVersion: "1879"
  uid: 8d15980d-1714-4865-bc5b-9afc1c49866b
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: lingering
  install:
    spec:
      deployments:
      - name: lingering
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: lingering
          strategy: {}
          template:
            metadata:
              labels:
                app: lingering
            spec:
              containers:
              - image: registry.test/lingering:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:39:00Z"
    lastUpdateTime: "2027-01-02T06:39:00Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:07Z"
    lastUpdateTime: "2027-01-02T06:39:07Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:17Z"
    lastUpdateTime: "2027-01-02T06:39:17Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:35Z"
    lastUpdateTime: "2027-01-02T06:39:35Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:11Z"
    lastUpdateTime: "2027-01-02T06:40:11Z"
    message: 'being replaced by csv: lingering.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  - lastTransitionTime: "2027-01-02T06:40:19Z"
    lastUpdateTime: "2027-01-02T06:40:19Z"
    message: has been replaced by a newer ClusterServiceVersion that has successfully
      installed.
    phase: Deleting
    reason: Replaced
  lastTransitionTime: "2027-01-02T06:40:19Z"
  lastUpdateTime: "2027-01-02T06:40:19Z"
  message: has been replaced by a newer ClusterServiceVersion that has successfully
    installed.
  phase: Deleting
  reason: Replaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: lingering
    olm.operatorNamespace: lingering
    olm.targetNamespaces: lingering
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"lingering","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:40:06Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/lingering.lingering: ""
  name: lingering.v1.1.0
  namespace: lingering
  resourceVersion: "1863"
  uid: e28cae2d-ad5c-474d-a24b-4bd49db69a35
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: lingering
  install:
    spec:
      deployments:
      - name: lingering
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: lingering
          strategy: {}
          template:
            metadata:
              labels:
                app: lingering
            spec:
              containers:
              - image: registry.test/lingering:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: lingering.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-02T06:40:19Z"
  lastUpdateTime: "2027-01-02T06:40:19Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:30Z"
  generation: 1
  name: lingering.v1.0.0
  namespace: lingering
  resourceVersion: "1063"
  uid: c0933742-b0a9-45ed-b932-24b07b1c2f48
spec:
  deployments:
  - lingering
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:40:06Z"
  generation: 1
  name: lingering.v1.1.0
  namespace: lingering
  resourceVersion: "1748"
  uid: e446fe8d-72c8-4b88-b818-541036ad7b25
spec:
  deployments:
  - lingering
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:19Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 9gfacdSpuceatOwTMg5gGbWb6mQ5VZrQKjNVXr
    olm.managed: "true"
    olm.owner: lingering.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: lingering
    operators.coreos.com/lingering.lingering: ""
  name: lingering
  namespace: lingering
  resourceVersion: "1858"
  uid: d152557b-4f04-4f2c-930f-888c1c946bc1
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: lingering
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:34Z"
    lastUpdateTime: "2027-01-02T06:39:34Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:24Z"
    lastUpdateTime: "2027-01-02T06:40:19Z"
    message: ReplicaSet "lingering-65c799c4d5" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:40:17Z"
  generateName: lingering-65c799c4d5-
  generation: 1
  labels:
    app: lingering
    pod-template-hash: 65c799c4d5
  name: lingering-65c799c4d5-z2rdq
  namespace: lingering
  resourceVersion: "1835"
  uid: 1989fd2c-9519-468c-8a1f-cf11ffcba6d1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:17Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:17Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:17Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/lingering:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:40:17Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:40:17Z"
