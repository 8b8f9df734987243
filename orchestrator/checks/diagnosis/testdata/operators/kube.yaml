---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 1
  name: kube
  namespace: kube
  resourceVersion: "324"
  uid: 1b21d749-bd1d-428d-b499-e9e1d10685ce
spec:
  targetNamespaces:
  - kube
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:33Z"
  namespaces:
  - kube
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871946808804479"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 2
  name: kube
  namespace: kube
  resourceVersion: "1500"
  uid: e7eed113-1a62-4aad-8fa1-390b87f26d3f
spec:
  channel: next
  installPlanApproval: Manual
  name: kube
  source: operators
  sourceNamespace: olm
  startingCSV: kube.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:49Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/kube//kube.v1.0.0 and @existing/kube//kube.v1.1.0
      originate from package kube, clusterserviceversion kube.v1.0.0 exists and is
      not referenced by a subscription, subscription kube exists, subscription kube
      requires @existing/kube//kube.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: kube.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-s5s74
    namespace: kube
    resourceVersion: "1281"
    uid: 186f652c-db5a-4975-88d8-6fadda5c9e65
  installedCSV: kube.v1.1.0
  lastUpdated: "2027-01-02T06:39:35Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:42Z"
  generateName: install-
  generation: 2
  name: install-k4ntd
  namespace: kube
  resourceVersion: "1294"
  uid: 2eae5c91-56e8-4914-858f-2fab6960db84
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - kube.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:37:52Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:06Z"
  generateName: install-
  generation: 2
  name: install-s5s74
  namespace: kube
  resourceVersion: "1354"
  uid: 186f652c-db5a-4975-88d8-6fadda5c9e65
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - kube.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:39:10Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: kube
    olm.operatorNamespace: kube
    olm.targetNamespaces: kube
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"kube","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:53Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/kube.kube: ""
  name: kube.v1.0.0
  namespace: kube
  resourceVersion: "1473"
  uid: e69c3a34-bb2e-4cc6-afa5-4b53d5c771d7
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: kube
  install:
    spec:
      deployments:
      - name: kube
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: kube
          strategy: {}
          template:
            metadata:
              labels:
                app: kube
            spec:
              containers:
              - image: registry.test/kube:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:37:55Z"
    lastUpdateTime: "2027-01-02T06:37:55Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:37:57Z"
    lastUpdateTime: "2027-01-02T06:37:57Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:37:58Z"
    lastUpdateTime: "2027-01-02T06:37:58Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:37:58Z"
    lastUpdateTime: "2027-01-02T06:38:01Z"
    message: 'installing: waiting for deployment kube to become ready: deployment
      "kube" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T06:38:04Z"
    lastUpdateTime: "2027-01-02T06:38:04Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:33Z"
    lastUpdateTime: "2027-01-02T06:39:33Z"
    message: 'being replaced by csv: kube.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:33Z"
  lastUpdateTime: "2027-01-02T06:39:33Z"
  message: 'being replaced by csv: kube.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: kube
    olm.operatorNamespace: kube
    olm.targetNamespaces: kube
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"kube","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:13Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/kube.kube: ""
  name: kube.v1.1.0
  namespace: kube
  resourceVersion: "1597"
  uid: 70b1d0ca-c2d0-490b-bfac-6112c5076c5c
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: kube
  install:
    spec:
      deployments:
      - name: kube
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: kube
          strategy: {}
          template:
            metadata:
              labels:
                app: kube
            spec:
              containers:
              - image: registry.test/kube:1.1.0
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
  minKubeVersion: 99.0.0
  replaces: kube.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:41Z"
    lastUpdateTime: "2027-01-02T06:39:41Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:41Z"
    lastUpdateTime: "2027-01-02T06:39:46Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:39:41Z"
  lastUpdateTime: "2027-01-02T06:39:46Z"
  message: one or more requirements couldn't be found
  phase: Pending
  reason: RequirementsNotMet
  requirementStatus:
  - group: operators.coreos.com
    kind: ClusterServiceVersion
    message: 'CSV version requirement not met: minKubeVersion (99.0.0) > server version
      (1.36.3)'
    name: kube.v1.1.0
    status: PresentNotSatisfied
    version: v1alpha1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:54Z"
  generation: 1
  name: kube.v1.0.0
  namespace: kube
  resourceVersion: "936"
  uid: b464ef1f-cece-4a19-a003-423891479c6c
spec:
  deployments:
  - kube
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:14Z"
  generation: 1
  name: kube.v1.1.0
  namespace: kube
  resourceVersion: "1437"
  uid: 72f6ebc7-e502-41a4-b844-39ca6d63ace2
spec:
  deployments:
  - kube
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:37:59Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 7aFcAXPRxngVppGIPfVSE3enOmND9q7kNwaBXE
    olm.managed: "true"
    olm.owner: kube.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: kube
    operators.coreos.com/kube.kube: ""
  name: kube
  namespace: kube
  resourceVersion: "934"
  uid: fe0670ff-517f-41d7-b5a4-17a9b76bc250
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: kube
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:02Z"
    lastUpdateTime: "2027-01-02T06:38:02Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:00Z"
    lastUpdateTime: "2027-01-02T06:38:02Z"
    message: ReplicaSet "kube-56b88c664" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:00Z"
  generateName: kube-56b88c664-
  generation: 1
  labels:
    app: kube
    pod-template-hash: 56b88c664
  name: kube-56b88c664-24qq8
  namespace: kube
  resourceVersion: "628"
  uid: b2d8afc7-fdb7-4fcf-85e9-4918afbca5f3
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:00Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:00Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/kube:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:00Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:00Z"
