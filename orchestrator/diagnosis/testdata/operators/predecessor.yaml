---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:40Z"
  generation: 1
  name: predecessor
  namespace: predecessor
  resourceVersion: "282"
  uid: 6de93ee1-323a-4c16-9681-7723db7174b0
spec:
  targetNamespaces:
  - predecessor
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:41Z"
  namespaces:
  - predecessor
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773305876147116"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 2
  name: predecessor
  namespace: predecessor
  resourceVersion: "1281"
  uid: 209d28f9-44b3-4081-a4f5-0d8e53580c46
spec:
  channel: next
  installPlanApproval: Manual
  name: predecessor
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:52Z"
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
    name: install-ddkxj
    namespace: predecessor
    resourceVersion: "1146"
    uid: 7e856f19-8f8b-43a0-8f9b-915136228e77
  installedCSV: predecessor.v1.1.0
  lastUpdated: "2027-01-01T03:15:27Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:02Z"
  generateName: install-
  generation: 2
  name: install-8pt2p
  namespace: predecessor
  resourceVersion: "1159"
  uid: 46a629e1-4574-4c1a-830e-5eb64b1c2c75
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
  startTime: "2027-01-01T03:14:13Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:13Z"
  generateName: install-
  generation: 2
  name: install-ddkxj
  namespace: predecessor
  resourceVersion: "1199"
  uid: 7e856f19-8f8b-43a0-8f9b-915136228e77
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
  startTime: "2027-01-01T03:15:18Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: predecessor
    olm.operatorNamespace: predecessor
    olm.targetNamespaces: predecessor
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"predecessor","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:14Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/predecessor.predecessor: ""
  name: predecessor.v1.0.0
  namespace: predecessor
  resourceVersion: "1011"
  uid: 5d9191f9-30fb-46c4-a269-73a96cf90f48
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:39Z"
    lastUpdateTime: "2027-01-01T03:14:39Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:14:44Z"
    lastUpdateTime: "2027-01-01T03:14:44Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:14:51Z"
    lastUpdateTime: "2027-01-01T03:14:51Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:14:51Z"
    lastUpdateTime: "2027-01-01T03:15:00Z"
    message: 'installing: waiting for deployment predecessor to become ready: deployment
      "predecessor" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-01T03:14:51Z"
  lastUpdateTime: "2027-01-01T03:15:00Z"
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
  creationTimestamp: "2027-01-01T03:15:18Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/predecessor.predecessor: ""
  name: predecessor.v1.1.0
  namespace: predecessor
  resourceVersion: "1387"
  uid: 58a13122-b806-4f8b-9263-4d81fc5a3c5e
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
  replaces: predecessor.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:40Z"
    lastUpdateTime: "2027-01-01T03:15:40Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  lastTransitionTime: "2027-01-01T03:15:40Z"
  lastUpdateTime: "2027-01-01T03:15:40Z"
  message: requirements not yet checked
  phase: Pending
  reason: RequirementsUnknown
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:16Z"
  generation: 1
  name: predecessor.v1.0.0
  namespace: predecessor
  resourceVersion: "757"
  uid: 2f272aab-22cb-4110-8ef6-6ef8b48c1f80
spec:
  deployments:
  - predecessor
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:18Z"
  generation: 1
  name: predecessor.v1.1.0
  namespace: predecessor
  resourceVersion: "1209"
  uid: 2c151228-fd90-486b-9187-235351b62e1d
spec:
  deployments:
  - predecessor
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:52Z"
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
  resourceVersion: "951"
  uid: f6cfb17f-9f44-4e33-abb6-5e367d6e898c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: predecessor
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:55Z"
    lastUpdateTime: "2027-01-01T03:14:55Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:54Z"
    lastUpdateTime: "2027-01-01T03:14:56Z"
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
  creationTimestamp: "2027-01-01T03:14:54Z"
  generateName: predecessor-58cc6c7764-
  generation: 1
  labels:
    app: predecessor
    pod-template-hash: 58cc6c7764
  name: predecessor-58cc6c7764-npbjs
  namespace: predecessor
  resourceVersion: "939"
  uid: e535350a-97da-4029-be32-7efb3ce2410c
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:55Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:55Z"
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:55Z"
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
        message: back-off 2m40s restarting failed container=manager pod=predecessor-58cc6c7764-npbjs_predecessor(e535350a-97da-4029-be32-7efb3ce2410c)
        reason: CrashLoopBackOff
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:14:54Z"
