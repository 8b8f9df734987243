---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    operatorframework.io/bundle-unpack-timeout: 15s
  creationTimestamp: "2027-01-02T06:37:09Z"
  generation: 1
  name: unpack
  namespace: unpack
  resourceVersion: "426"
  uid: c973828b-c48b-4efc-a749-903975132473
spec:
  targetNamespaces:
  - unpack
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:09Z"
  namespaces:
  - unpack
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871873444095732"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: unpack
  namespace: unpack
  resourceVersion: "1614"
  uid: 2ac3644f-5667-4796-9841-a812ae410cc4
spec:
  channel: next
  installPlanApproval: Manual
  name: unpack
  source: operators
  sourceNamespace: olm
  startingCSV: unpack.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:41Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'Bundle unpacking failed - DeadlineExceeded: Job was active longer than
      specified deadline. Auto-retry in ~5 min after job cleanup (TTL). Common causes:
      Missing ICSP (ppc64le/s390x/arm64), auth failure, invalid image. Manual retry:
      in the CatalogSource namespace, run `kubectl get jobs -l operatorframework.io/bundle-unpack-ref`
      and delete the specific failing job.'
    reason: BundleUnpackFailed
    status: "True"
    type: BundleUnpackFailed
  currentCSV: unpack.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-dqth6
    namespace: unpack
    resourceVersion: "761"
    uid: dc6c2106-bc76-49cf-8980-4e675fb25828
  installedCSV: unpack.v1.0.0
  lastUpdated: "2027-01-02T06:39:32Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:58Z"
  generateName: install-
  generation: 2
  name: install-dqth6
  namespace: unpack
  resourceVersion: "848"
  uid: dc6c2106-bc76-49cf-8980-4e675fb25828
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - unpack.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:04Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unpack
    olm.operatorNamespace: unpack
    olm.targetNamespaces: unpack
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unpack","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:05Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unpack.unpack: ""
  name: unpack.v1.0.0
  namespace: unpack
  resourceVersion: "1172"
  uid: dafb04e9-f1e6-42ed-bf5c-bffa806732d6
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: unpack
  install:
    spec:
      deployments:
      - name: unpack
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: unpack
          strategy: {}
          template:
            metadata:
              labels:
                app: unpack
            spec:
              containers:
              - image: registry.test/unpack:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:38:21Z"
  lastUpdateTime: "2027-01-02T06:38:21Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:06Z"
  generation: 1
  name: unpack.v1.0.0
  namespace: unpack
  resourceVersion: "1183"
  uid: 9fb902a8-fe8f-4497-94e9-1cf1c3d28507
spec:
  deployments:
  - unpack
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:11Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 3gtXbfnyndNYxHiWTcaznwotOrSVfh4eMlrgYj
    olm.managed: "true"
    olm.owner: unpack.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: unpack
    operators.coreos.com/unpack.unpack: ""
  name: unpack
  namespace: unpack
  resourceVersion: "1186"
  uid: 586bb4d7-bd09-450b-a5c5-a6a389817ea5
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: unpack
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:19Z"
    lastUpdateTime: "2027-01-02T06:38:19Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:14Z"
    lastUpdateTime: "2027-01-02T06:38:19Z"
    message: ReplicaSet "unpack-7f4c6bb5c5" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:16Z"
  generateName: unpack-7f4c6bb5c5-
  generation: 1
  labels:
    app: unpack
    pod-template-hash: 7f4c6bb5c5
  name: unpack-7f4c6bb5c5-vdf6b
  namespace: unpack
  resourceVersion: "949"
  uid: 6b481c10-5d99-4a56-a161-83efbfe7d37d
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:18Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:18Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:18Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/unpack:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:16Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:16Z"
