---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:26Z"
  generation: 1
  name: selector
  namespace: selector
  resourceVersion: "260"
  uid: f7441408-4132-4183-93e4-f31e84247f6a
spec:
  targetNamespaces:
  - selector
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:26Z"
  namespaces:
  - selector
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871959854951234"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 2
  name: selector
  namespace: selector
  resourceVersion: "1587"
  uid: fd722fff-f20b-42a6-b8e8-32f1bf611bc5
spec:
  channel: next
  installPlanApproval: Manual
  name: selector
  source: operators
  sourceNamespace: olm
  startingCSV: selector.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:43Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/selector//selector.v1.0.0 and
      @existing/selector//selector.v1.1.0 originate from package selector, clusterserviceversion
      selector.v1.0.0 exists and is not referenced by a subscription, subscription
      selector exists, subscription selector requires @existing/selector//selector.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: selector.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-k7wgk
    namespace: selector
    resourceVersion: "1359"
    uid: 13444ca4-c724-4d92-92c4-4ec9dcfaa72a
  installedCSV: selector.v1.1.0
  lastUpdated: "2027-01-02T06:39:45Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:16Z"
  generateName: install-
  generation: 2
  name: install-k7wgk
  namespace: selector
  resourceVersion: "1469"
  uid: 13444ca4-c724-4d92-92c4-4ec9dcfaa72a
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - selector.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:39:30Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:59Z"
  generateName: install-
  generation: 2
  name: install-mwfsl
  namespace: selector
  resourceVersion: "1391"
  uid: 1dccae04-c926-4624-963a-4325a004b9aa
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - selector.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:07Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: selector
    olm.operatorNamespace: selector
    olm.targetNamespaces: selector
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"selector","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:08Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/selector.selector: ""
  name: selector.v1.0.0
  namespace: selector
  resourceVersion: "1489"
  uid: 2d51766d-ea48-4912-8b50-13164f593aac
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: selector
  install:
    spec:
      deployments:
      - name: selector
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: selector
          strategy: {}
          template:
            metadata:
              labels:
                app: selector
            spec:
              containers:
              - image: registry.test/selector:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:38:18Z"
    lastUpdateTime: "2027-01-02T06:38:18Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:23Z"
    lastUpdateTime: "2027-01-02T06:38:23Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:33Z"
    lastUpdateTime: "2027-01-02T06:38:33Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:47Z"
    lastUpdateTime: "2027-01-02T06:38:47Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:34Z"
    lastUpdateTime: "2027-01-02T06:39:34Z"
    message: 'being replaced by csv: selector.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:34Z"
  lastUpdateTime: "2027-01-02T06:39:34Z"
  message: 'being replaced by csv: selector.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: selector
    olm.operatorNamespace: selector
    olm.targetNamespaces: selector
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"selector","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:32Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/selector.selector: ""
  name: selector.v1.1.0
  namespace: selector
  resourceVersion: "1882"
  uid: cbe776c2-a218-4ee4-8f67-2cccc856d18a
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: selector
  install:
    spec:
      deployments:
      - name: selector
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: selector
              tier: new
          strategy: {}
          template:
            metadata:
              labels:
                app: selector
                tier: new
            spec:
              containers:
              - image: registry.test/selector:1.1.0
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
  replaces: selector.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:47Z"
    lastUpdateTime: "2027-01-02T06:39:47Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:56Z"
    lastUpdateTime: "2027-01-02T06:39:56Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:59Z"
    lastUpdateTime: "2027-01-02T06:39:59Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:02Z"
    lastUpdateTime: "2027-01-02T06:40:02Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:05Z"
    lastUpdateTime: "2027-01-02T06:40:05Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:11Z"
    lastUpdateTime: "2027-01-02T06:40:11Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:12Z"
    lastUpdateTime: "2027-01-02T06:40:12Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:14Z"
    lastUpdateTime: "2027-01-02T06:40:14Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:15Z"
    lastUpdateTime: "2027-01-02T06:40:15Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:18Z"
    lastUpdateTime: "2027-01-02T06:40:18Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:19Z"
    lastUpdateTime: "2027-01-02T06:40:19Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:20Z"
    lastUpdateTime: "2027-01-02T06:40:20Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:21Z"
    lastUpdateTime: "2027-01-02T06:40:21Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  lastTransitionTime: "2027-01-02T06:40:21Z"
  lastUpdateTime: "2027-01-02T06:40:21Z"
  message: 'installing: missing deployment with name=selector'
  phase: Pending
  reason: NeedsReinstall
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:09Z"
  generation: 1
  name: selector.v1.0.0
  namespace: selector
  resourceVersion: "1001"
  uid: 044d4b72-1510-451f-a9eb-82b8f92beaec
spec:
  deployments:
  - selector
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:33Z"
  generation: 1
  name: selector.v1.1.0
  namespace: selector
  resourceVersion: "1534"
  uid: 18996222-cbbd-47c0-970e-b09181567c1a
spec:
  deployments:
  - selector
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:35Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 6R5uygZptru4JZk9nYD14Es8II6pWIrAoNWIOK
    olm.managed: "true"
    olm.owner: selector.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: selector
    operators.coreos.com/selector.selector: ""
  name: selector
  namespace: selector
  resourceVersion: "1000"
  uid: 58b5268a-4c43-486e-9699-ecc76d1991ae
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: selector
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:38Z"
    lastUpdateTime: "2027-01-02T06:38:38Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:36Z"
    lastUpdateTime: "2027-01-02T06:38:38Z"
    message: ReplicaSet "selector-9586d5848" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:37Z"
  generateName: selector-9586d5848-
  generation: 1
  labels:
    app: selector
    pod-template-hash: 9586d5848
  name: selector-9586d5848-tlpwm
  namespace: selector
  resourceVersion: "980"
  uid: 99d0c60f-2d01-423e-9e35-e5d97c6bff16
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:38Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:38Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:38Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/selector:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:37Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:37Z"
