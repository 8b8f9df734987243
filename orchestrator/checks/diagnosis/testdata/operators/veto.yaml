---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 1
  name: veto
  namespace: veto
  resourceVersion: "345"
  uid: c2d46208-6764-4400-8d0b-e776d781efac
spec:
  targetNamespaces:
  - veto
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:34Z"
  namespaces:
  - veto
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871939208126963"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 2
  name: veto
  namespace: veto
  resourceVersion: "1516"
  uid: e9e4b9de-3bce-4b51-879f-ce24a9b40279
spec:
  channel: next
  installPlanApproval: Manual
  name: veto
  source: operators
  sourceNamespace: olm
  startingCSV: veto.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:42Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/veto//veto.v1.0.0 and @existing/veto//veto.v1.1.0
      originate from package veto, clusterserviceversion veto.v1.0.0 exists and is
      not referenced by a subscription, subscription veto exists, subscription veto
      requires @existing/veto//veto.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: veto.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-kd76q
    namespace: veto
    resourceVersion: "1289"
    uid: b0347d95-7d8b-444b-a9f1-894aa8bb329f
  installedCSV: veto.v1.1.0
  lastUpdated: "2027-01-02T06:39:36Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:49Z"
  generateName: install-
  generation: 2
  name: install-59xq8
  namespace: veto
  resourceVersion: "1300"
  uid: 9b802ed9-276f-45a9-9cc3-11bc48752a1a
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - veto.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:37:54Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:07Z"
  generateName: install-
  generation: 2
  name: install-kd76q
  namespace: veto
  resourceVersion: "1367"
  uid: b0347d95-7d8b-444b-a9f1-894aa8bb329f
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - veto.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:39:11Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: veto
    olm.operatorNamespace: veto
    olm.targetNamespaces: veto
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"veto","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:56Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/veto.veto: ""
  name: veto.v1.0.0
  namespace: veto
  resourceVersion: "1389"
  uid: 54316e42-3aa3-4ad2-b80c-eeaa268840dc
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: veto
  install:
    spec:
      deployments:
      - name: veto
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: veto
          strategy: {}
          template:
            metadata:
              labels:
                app: veto
            spec:
              containers:
              - image: registry.test/veto:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:38:01Z"
    lastUpdateTime: "2027-01-02T06:38:01Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:02Z"
    lastUpdateTime: "2027-01-02T06:38:02Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:04Z"
    lastUpdateTime: "2027-01-02T06:38:04Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:04Z"
    lastUpdateTime: "2027-01-02T06:38:12Z"
    message: 'installing: waiting for deployment veto to become ready: deployment
      "veto" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T06:38:15Z"
    lastUpdateTime: "2027-01-02T06:38:15Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:21Z"
    lastUpdateTime: "2027-01-02T06:39:21Z"
    message: 'being replaced by csv: veto.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:21Z"
  lastUpdateTime: "2027-01-02T06:39:21Z"
  message: 'being replaced by csv: veto.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: veto
    olm.operatorNamespace: veto
    olm.targetNamespaces: veto
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"veto","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:16Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/veto.veto: ""
  name: veto.v1.1.0
  namespace: veto
  resourceVersion: "1606"
  uid: 06dd447f-2ffe-4414-8a11-0eee48f83927
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: veto
  install:
    spec:
      deployments:
      - name: veto
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: veto
          strategy: {}
          template:
            metadata:
              labels:
                app: veto
            spec:
              containers:
              - image: registry.test/veto:1.1.0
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
  replaces: veto.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:41Z"
    lastUpdateTime: "2027-01-02T06:39:41Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:41Z"
    lastUpdateTime: "2027-01-02T06:39:48Z"
    message: 'operator is not upgradeable: the operator is not upgradeable: 3 volumes
      to go'
    phase: Pending
    reason: OperatorConditionNotUpgradeable
  lastTransitionTime: "2027-01-02T06:39:41Z"
  lastUpdateTime: "2027-01-02T06:39:48Z"
  message: 'operator is not upgradeable: the operator is not upgradeable: 3 volumes
    to go'
  phase: Pending
  reason: OperatorConditionNotUpgradeable
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:57Z"
  generation: 2
  name: veto.v1.0.0
  namespace: veto
  resourceVersion: "972"
  uid: 20c551c5-0fef-416f-a2de-eac1f32492fc
spec:
  conditions:
  - lastTransitionTime: "2026-01-01T00:00:00Z"
    message: 3 volumes to go
    reason: Migrating
    status: "False"
    type: Upgradeable
  deployments:
  - veto
  serviceAccounts:
  - default
status:
  conditions:
  - lastTransitionTime: "2026-01-01T00:00:00Z"
    message: 3 volumes to go
    observedGeneration: 2
    reason: Migrating
    status: "False"
    type: Upgradeable
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:18Z"
  generation: 1
  name: veto.v1.1.0
  namespace: veto
  resourceVersion: "1476"
  uid: f1d63c49-f39e-4c65-81e0-bc2bf46ce512
spec:
  deployments:
  - veto
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:06Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: cKivys0WQpbvIcEXrNH490aHximCHMisabWxO8
    olm.managed: "true"
    olm.owner: veto.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: veto
    operators.coreos.com/veto.veto: ""
  name: veto
  namespace: veto
  resourceVersion: "942"
  uid: e0cd4573-0c87-487a-93c1-3d06d82fb9a8
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: veto
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:11Z"
    lastUpdateTime: "2027-01-02T06:38:11Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:07Z"
    lastUpdateTime: "2027-01-02T06:38:11Z"
    message: ReplicaSet "veto-9466fdf65" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:08Z"
  generateName: veto-9466fdf65-
  generation: 1
  labels:
    app: veto
    pod-template-hash: 9466fdf65
  name: veto-9466fdf65-7ncwb
  namespace: veto
  resourceVersion: "730"
  uid: 52020d8e-74ea-4a4d-9e94-35ace8cb8c28
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:09Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:09Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/veto:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:08Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:08Z"
