---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:42Z"
  generation: 1
  name: kube
  namespace: kube
  resourceVersion: "298"
  uid: 84bcbe03-962b-4261-bd8c-e1b76af983f7
spec:
  targetNamespaces:
  - kube
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:42Z"
  namespaces:
  - kube
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773343160577571"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 2
  name: kube
  namespace: kube
  resourceVersion: "1646"
  uid: ff1ee66c-6e4e-4cad-8fb2-f5da58da63e0
spec:
  channel: next
  installPlanApproval: Manual
  name: kube
  source: operators
  sourceNamespace: olm
  startingCSV: kube.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:55Z"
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
    name: install-rf6wg
    namespace: kube
    resourceVersion: "1421"
    uid: 9d37857c-ac5e-4088-a431-56c0130a6af3
  installedCSV: kube.v1.1.0
  lastUpdated: "2027-01-01T03:15:58Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:27Z"
  generateName: install-
  generation: 2
  name: install-gqsmx
  namespace: kube
  resourceVersion: "1446"
  uid: da956191-8e44-49f5-a7fd-28a84652dfc1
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
  startTime: "2027-01-01T03:14:38Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:43Z"
  generateName: install-
  generation: 2
  name: install-rf6wg
  namespace: kube
  resourceVersion: "1484"
  uid: 9d37857c-ac5e-4088-a431-56c0130a6af3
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
  startTime: "2027-01-01T03:15:47Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: kube
    olm.operatorNamespace: kube
    olm.targetNamespaces: kube
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"kube","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:39Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/kube.kube: ""
  name: kube.v1.0.0
  namespace: kube
  resourceVersion: "1491"
  uid: 164173be-8d5c-4dfe-b983-8396d9db650e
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:58Z"
    lastUpdateTime: "2027-01-01T03:14:58Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:15:06Z"
    lastUpdateTime: "2027-01-01T03:15:06Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:15:14Z"
    lastUpdateTime: "2027-01-01T03:15:14Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:28Z"
    lastUpdateTime: "2027-01-01T03:15:28Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:49Z"
    lastUpdateTime: "2027-01-01T03:15:49Z"
    message: 'being replaced by csv: kube.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:15:49Z"
  lastUpdateTime: "2027-01-01T03:15:49Z"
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
  creationTimestamp: "2027-01-01T03:15:48Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/kube.kube: ""
  name: kube.v1.1.0
  namespace: kube
  resourceVersion: "1571"
  uid: 6a43ce15-3e81-468f-bb31-99b46b00e6e4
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
  minKubeVersion: 99.0.0
  replaces: kube.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:52Z"
    lastUpdateTime: "2027-01-01T03:15:52Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:15:52Z"
    lastUpdateTime: "2027-01-01T03:15:53Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:15:52Z"
  lastUpdateTime: "2027-01-01T03:15:53Z"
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
  creationTimestamp: "2027-01-01T03:14:40Z"
  generation: 1
  name: kube.v1.0.0
  namespace: kube
  resourceVersion: "815"
  uid: c875bc95-95d2-43d5-9832-ddfee55fe4fd
spec:
  deployments:
  - kube
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:48Z"
  generation: 1
  name: kube.v1.1.0
  namespace: kube
  resourceVersion: "1526"
  uid: 3f10952f-08f8-4c7b-bc6a-d7299106d253
spec:
  deployments:
  - kube
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:15:15Z"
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
  resourceVersion: "1195"
  uid: 9e874c33-d121-40e8-aafc-1cd6a83d726c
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
  - lastTransitionTime: "2027-01-01T03:15:18Z"
    lastUpdateTime: "2027-01-01T03:15:18Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:15:17Z"
    lastUpdateTime: "2027-01-01T03:15:18Z"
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
  creationTimestamp: "2027-01-01T03:15:17Z"
  generateName: kube-56b88c664-
  generation: 1
  labels:
    app: kube
    pod-template-hash: 56b88c664
  name: kube-56b88c664-q4cls
  namespace: kube
  resourceVersion: "1184"
  uid: 4a4755e0-d70f-4151-a194-7c5df3abc4cd
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:17Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:17Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:17Z"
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
        startedAt: "2027-01-01T03:15:17Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:15:17Z"
