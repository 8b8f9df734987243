---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: large
  namespace: large
  resourceVersion: "326"
  uid: c02e38e1-bd0d-4d11-b667-f4e835f00bbb
spec:
  targetNamespaces:
  - large
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:42Z"
  namespaces:
  - large
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882085483549122"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: large
  namespace: large
  resourceVersion: "1994"
  uid: 3af78dcb-adbf-4eff-8d5a-28e0896caa07
spec:
  channel: next
  installPlanApproval: Manual
  name: large
  source: operators
  sourceNamespace: olm
  startingCSV: large.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:52Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'error ensuring InstallPlan: etcdserver: request is too large'
    reason: EnsureInstallPlanFailed
    status: "True"
    type: BundleUnpackFailed
  currentCSV: large.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-hrg2b
    namespace: large
    resourceVersion: "680"
    uid: f73ace05-8d2e-43a4-995c-ffbb1e9d5ffc
  installedCSV: large.v1.0.0
  lastUpdated: "2027-01-02T09:29:04Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:03Z"
  generateName: install-
  generation: 1
  name: install-7pttb
  namespace: large
  resourceVersion: "1957"
  uid: 75c3a004-4796-4325-b75c-3608d2913f4b
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - large.v1.1.0
  generation: 2
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:08Z"
  generateName: install-
  generation: 2
  name: install-hrg2b
  namespace: large
  resourceVersion: "794"
  uid: f73ace05-8d2e-43a4-995c-ffbb1e9d5ffc
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - large.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T09:28:13Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:30Z"
  generateName: install-
  generation: 1
  name: install-q8mzv
  namespace: large
  resourceVersion: "2747"
  uid: a8a444cb-3e37-4812-aebd-0d04de29da3a
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - large.v1.1.0
  generation: 3
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:30:01Z"
  generateName: install-
  generation: 1
  name: install-tvfq8
  namespace: large
  resourceVersion: "3633"
  uid: 5d68f15b-4332-417e-9d22-c1f1b29ab495
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - large.v1.1.0
  generation: 4
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: large
    olm.operatorNamespace: large
    olm.targetNamespaces: large
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"large","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:14Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/large.large: ""
  name: large.v1.0.0
  namespace: large
  resourceVersion: "1551"
  uid: 4e1ed35c-00d8-4ed6-a2d7-83a95db72545
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: large
  install:
    spec:
      deployments:
      - name: large
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: large
          strategy: {}
          template:
            metadata:
              labels:
                app: large
            spec:
              containers:
              - image: registry.test/large:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T09:28:15Z"
  lastUpdateTime: "2027-01-02T09:28:15Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:28:14Z"
  generation: 1
  name: large.v1.0.0
  namespace: large
  resourceVersion: "1556"
  uid: 4bffbaf4-31ea-47be-bd89-df6302e6031f
spec:
  deployments:
  - large
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:15Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 47yawjrn8WkW2OcJZXrPZpOHUyPyHRBu8q8oV2
    olm.managed: "true"
    olm.owner: large.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: large
    operators.coreos.com/large.large: ""
  name: large
  namespace: large
  resourceVersion: "1555"
  uid: 2e66972e-3425-468c-8fcc-9c53a7fc007c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: large
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:15Z"
    lastUpdateTime: "2027-01-02T09:28:15Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:15Z"
    lastUpdateTime: "2027-01-02T09:28:15Z"
    message: ReplicaSet "large-85569c6454" has successfully progressed.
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
  creationTimestamp: "2027-01-02T09:28:15Z"
  generateName: large-85569c6454-
  generation: 1
  labels:
    app: large
    pod-template-hash: 85569c6454
  name: large-85569c6454-xpxxx
  namespace: large
  resourceVersion: "784"
  uid: 63a249d7-6e1f-4f28-aa4b-64ccb9c6367a
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:15Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:15Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:15Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/large:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T09:28:15Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:15Z"
