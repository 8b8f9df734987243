---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:39Z"
  generation: 1
  name: selector
  namespace: selector
  resourceVersion: "253"
  uid: b62af91d-b011-4a1f-8376-029d509a833c
spec:
  targetNamespaces:
  - selector
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:39Z"
  namespaces:
  - selector
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773326601234273"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 2
  name: selector
  namespace: selector
  resourceVersion: "1505"
  uid: 47250f90-aed3-42a2-8f1e-ca6a06f34735
spec:
  channel: next
  installPlanApproval: Manual
  name: selector
  source: operators
  sourceNamespace: olm
  startingCSV: selector.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:53Z"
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
    name: install-qzmq8
    namespace: selector
    resourceVersion: "1305"
    uid: 96126af5-208d-4710-a502-894e1054e6b1
  installedCSV: selector.v1.1.0
  lastUpdated: "2027-01-01T03:15:48Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:08Z"
  generateName: install-
  generation: 2
  name: install-nj54c
  namespace: selector
  resourceVersion: "1319"
  uid: 1b523637-98fd-40c6-9ae5-40049b9618b2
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
  startTime: "2027-01-01T03:14:25Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:31Z"
  generateName: install-
  generation: 2
  name: install-qzmq8
  namespace: selector
  resourceVersion: "1350"
  uid: 96126af5-208d-4710-a502-894e1054e6b1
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
  startTime: "2027-01-01T03:15:35Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: selector
    olm.operatorNamespace: selector
    olm.targetNamespaces: selector
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"selector","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:26Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/selector.selector: ""
  name: selector.v1.0.0
  namespace: selector
  resourceVersion: "1381"
  uid: 3ea5a0fe-018f-4a2b-a162-a1a6e533f286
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:46Z"
    lastUpdateTime: "2027-01-01T03:14:46Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:14:54Z"
    lastUpdateTime: "2027-01-01T03:14:54Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:15:02Z"
    lastUpdateTime: "2027-01-01T03:15:02Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:11Z"
    lastUpdateTime: "2027-01-01T03:15:11Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:39Z"
    lastUpdateTime: "2027-01-01T03:15:39Z"
    message: 'being replaced by csv: selector.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:15:39Z"
  lastUpdateTime: "2027-01-01T03:15:39Z"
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
  creationTimestamp: "2027-01-01T03:15:36Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/selector.selector: ""
  name: selector.v1.1.0
  namespace: selector
  resourceVersion: "2038"
  uid: 90afb818-8900-4b4c-8666-f857298bcb98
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
  replaces: selector.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:17:19Z"
    lastUpdateTime: "2027-01-01T03:17:19Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:20Z"
    lastUpdateTime: "2027-01-01T03:17:20Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-01T03:17:21Z"
    lastUpdateTime: "2027-01-01T03:17:21Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-01T03:17:21Z"
    lastUpdateTime: "2027-01-01T03:17:21Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:22Z"
    lastUpdateTime: "2027-01-01T03:17:22Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-01T03:17:22Z"
    lastUpdateTime: "2027-01-01T03:17:22Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-01T03:17:23Z"
    lastUpdateTime: "2027-01-01T03:17:23Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:24Z"
    lastUpdateTime: "2027-01-01T03:17:24Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-01T03:17:24Z"
    lastUpdateTime: "2027-01-01T03:17:24Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-01T03:17:25Z"
    lastUpdateTime: "2027-01-01T03:17:25Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:26Z"
    lastUpdateTime: "2027-01-01T03:17:26Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-01T03:17:27Z"
    lastUpdateTime: "2027-01-01T03:17:27Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-01T03:17:28Z"
    lastUpdateTime: "2027-01-01T03:17:28Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:29Z"
    lastUpdateTime: "2027-01-01T03:17:29Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-01T03:17:30Z"
    lastUpdateTime: "2027-01-01T03:17:30Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-01T03:17:30Z"
    lastUpdateTime: "2027-01-01T03:17:30Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:31Z"
    lastUpdateTime: "2027-01-01T03:17:31Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-01T03:17:32Z"
    lastUpdateTime: "2027-01-01T03:17:32Z"
    message: 'installing: missing deployment with name=selector'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-01T03:17:33Z"
    lastUpdateTime: "2027-01-01T03:17:33Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:17:34Z"
    lastUpdateTime: "2027-01-01T03:17:34Z"
    message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
      Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
    phase: Failed
    reason: InstallComponentFailed
  lastTransitionTime: "2027-01-01T03:17:34Z"
  lastUpdateTime: "2027-01-01T03:17:34Z"
  message: 'install strategy failed: Deployment.apps "selector" is invalid: spec.selector:
    Invalid value: {"matchLabels":{"app":"selector","tier":"new"}}: field is immutable'
  phase: Failed
  reason: InstallComponentFailed
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:27Z"
  generation: 1
  name: selector.v1.0.0
  namespace: selector
  resourceVersion: "768"
  uid: 6ed054fa-ca52-476f-89fb-1e6bac037f4e
spec:
  deployments:
  - selector
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:37Z"
  generation: 1
  name: selector.v1.1.0
  namespace: selector
  resourceVersion: "1396"
  uid: 6945a3fe-1bf7-43c0-a3b3-14d5e07e552b
spec:
  deployments:
  - selector
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:15:03Z"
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
  resourceVersion: "1066"
  uid: 7bc3cdb4-a720-428f-a069-c430a8ab601c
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
  - lastTransitionTime: "2027-01-01T03:15:05Z"
    lastUpdateTime: "2027-01-01T03:15:05Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:15:04Z"
    lastUpdateTime: "2027-01-01T03:15:05Z"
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
  creationTimestamp: "2027-01-01T03:15:04Z"
  generateName: selector-9586d5848-
  generation: 1
  labels:
    app: selector
    pod-template-hash: 9586d5848
  name: selector-9586d5848-769hw
  namespace: selector
  resourceVersion: "1059"
  uid: 4548333f-bb8d-47ae-bde4-2a352782feec
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:05Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:05Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:05Z"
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
        startedAt: "2027-01-01T03:15:04Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:15:04Z"
