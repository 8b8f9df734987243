---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 1
  name: predecessor
  namespace: predecessor
  resourceVersion: "307"
  uid: 74e66339-d4cd-4067-897f-8375269e6c93
spec:
  targetNamespaces:
  - predecessor
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:33Z"
  namespaces:
  - predecessor
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871992402600322"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 2
  name: predecessor
  namespace: predecessor
  resourceVersion: "1730"
  uid: 41d081f9-0a86-4a3f-adba-de93ddf0450d
spec:
  channel: next
  installPlanApproval: Manual
  name: predecessor
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:45Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/predecessor//predecessor.v1.0.0
      and @existing/predecessor//predecessor.v1.1.0 originate from package predecessor,
      clusterserviceversion predecessor.v1.0.0 exists and is not referenced by a subscription,
      subscription predecessor exists, subscription predecessor requires @existing/predecessor//predecessor.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: predecessor.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-7drvr
    namespace: predecessor
    resourceVersion: "1622"
    uid: 76726ff6-33ff-4bb7-8cf3-52678d847b89
  installedCSV: predecessor.v1.1.0
  lastUpdated: "2027-01-02T06:40:04Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:53Z"
  generateName: install-
  generation: 2
  name: install-7drvr
  namespace: predecessor
  resourceVersion: "1664"
  uid: 76726ff6-33ff-4bb7-8cf3-52678d847b89
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - predecessor.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:39:56Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:13Z"
  generateName: install-
  generation: 2
  name: install-7rdxv
  namespace: predecessor
  resourceVersion: "1632"
  uid: b2d0ff6d-cd0a-4f87-92b9-be75c70521c7
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - predecessor.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:20Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: predecessor
    olm.operatorNamespace: predecessor
    olm.targetNamespaces: predecessor
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"predecessor","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:21Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/predecessor.predecessor: ""
  name: predecessor.v1.0.0
  namespace: predecessor
  resourceVersion: "1411"
  uid: 13751ed1-3f08-4e54-a637-8fb8e265ea27
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: predecessor
  install:
    spec:
      deployments:
      - name: predecessor
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: predecessor
          strategy: {}
          template:
            metadata:
              labels:
                app: predecessor
            spec:
              containers:
              - image: registry.test/predecessor:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:38:52Z"
    lastUpdateTime: "2027-01-02T06:38:52Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:01Z"
    lastUpdateTime: "2027-01-02T06:39:01Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:07Z"
    lastUpdateTime: "2027-01-02T06:39:07Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:07Z"
    lastUpdateTime: "2027-01-02T06:39:24Z"
    message: 'installing: waiting for deployment predecessor to become ready: deployment
      "predecessor" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-02T06:39:07Z"
  lastUpdateTime: "2027-01-02T06:39:24Z"
  message: 'installing: waiting for deployment predecessor to become ready: deployment
    "predecessor" not available: Deployment does not have minimum availability.'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: predecessor
    olm.operatorNamespace: predecessor
    olm.targetNamespaces: predecessor
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"predecessor","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:57Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/predecessor.predecessor: ""
  name: predecessor.v1.1.0
  namespace: predecessor
  resourceVersion: "1724"
  uid: 8628290b-dc06-4a19-a058-2ae9d337f6b7
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: predecessor
  install:
    spec:
      deployments:
      - name: predecessor
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: predecessor
          strategy: {}
          template:
            metadata:
              labels:
                app: predecessor
            spec:
              containers:
              - image: registry.test/predecessor:1.1.0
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
  replaces: predecessor.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:40:04Z"
    lastUpdateTime: "2027-01-02T06:40:04Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  lastTransitionTime: "2027-01-02T06:40:04Z"
  lastUpdateTime: "2027-01-02T06:40:04Z"
  message: requirements not yet checked
  phase: Pending
  reason: RequirementsUnknown
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:22Z"
  generation: 1
  name: predecessor.v1.0.0
  namespace: predecessor
  resourceVersion: "1037"
  uid: e94ae469-f9ba-4ec5-a5e1-db4cf6a246a6
spec:
  deployments:
  - predecessor
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:57Z"
  generation: 1
  name: predecessor.v1.1.0
  namespace: predecessor
  resourceVersion: "1705"
  uid: d0ba0df8-416c-48c6-bda9-e0b6e7443489
spec:
  deployments:
  - predecessor
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:08Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 1UNKUOC7AvAYoyBdd0IzlaRnTqM0zi9QhsBZfW
    olm.managed: "true"
    olm.owner: predecessor.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: predecessor
    operators.coreos.com/predecessor.predecessor: ""
  name: predecessor
  namespace: predecessor
  resourceVersion: "1328"
  uid: fe7eb265-6889-4db2-a2c3-19884b328513
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: predecessor
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:10Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:09Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: ReplicaSet "predecessor-58cc6c7764" is progressing.
    reason: ReplicaSetUpdated
    status: "True"
    type: Progressing
  observedGeneration: 1
  replicas: 1
  terminatingReplicas: 0
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:39:09Z"
  generateName: predecessor-58cc6c7764-
  generation: 1
  labels:
    app: predecessor
    pod-template-hash: 58cc6c7764
  name: predecessor-58cc6c7764-5w2mx
  namespace: predecessor
  resourceVersion: "1321"
  uid: f843d885-2e02-4fac-b3e2-250cfaaef225
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:10Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:10Z"
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:10Z"
    reason: ContainersNotReady
    status: "False"
    type: Ready
  containerStatuses:
  - image: registry.test/predecessor:1.0.0
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: null
        reason: Error
        startedAt: null
    name: manager
    ready: false
    restartCount: 5
    state:
      waiting:
        message: back-off 2m40s restarting failed container=manager pod=predecessor-58cc6c7764-5w2mx_predecessor(f843d885-2e02-4fac-b3e2-250cfaaef225)
        reason: CrashLoopBackOff
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:09Z"
