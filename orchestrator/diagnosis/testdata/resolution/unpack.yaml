---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    operatorframework.io/bundle-unpack-timeout: 15s
  creationTimestamp: "2027-01-01T03:33:59Z"
  generation: 1
  name: unpack
  namespace: unpack
  resourceVersion: "388"
  uid: 58c9e203-89b2-4981-ac9b-bcdf9281c12f
spec:
  targetNamespaces:
  - unpack
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:33:59Z"
  namespaces:
  - unpack
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774501639105429"
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 2
  name: unpack
  namespace: unpack
  resourceVersion: "1532"
  uid: 275606b8-5cb1-42f5-ae32-0062c2c77eac
spec:
  channel: next
  installPlanApproval: Manual
  name: unpack
  source: operators
  sourceNamespace: olm
  startingCSV: unpack.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:23Z"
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
    name: install-ztxbm
    namespace: unpack
    resourceVersion: "814"
    uid: 57f5ed9e-8cea-4bf3-8ee8-f228aac977ff
  installedCSV: unpack.v1.0.0
  lastUpdated: "2027-01-01T03:36:26Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:35:04Z"
  generateName: install-
  generation: 2
  name: install-ztxbm
  namespace: unpack
  resourceVersion: "900"
  uid: 57f5ed9e-8cea-4bf3-8ee8-f228aac977ff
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
  startTime: "2027-01-01T03:35:11Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unpack
    olm.operatorNamespace: unpack
    olm.targetNamespaces: unpack
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unpack","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:35:11Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unpack.unpack: ""
  name: unpack.v1.0.0
  namespace: unpack
  resourceVersion: "1334"
  uid: f04f093a-2cf4-4d20-aa01-fefe25a46a96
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
  lastTransitionTime: "2027-01-01T03:35:58Z"
  lastUpdateTime: "2027-01-01T03:35:58Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:12Z"
  generation: 1
  name: unpack.v1.0.0
  namespace: unpack
  resourceVersion: "1008"
  uid: c5e3c4c2-9bad-4a9a-98e2-c2539a87bac6
spec:
  deployments:
  - unpack
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:52Z"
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
  resourceVersion: "1309"
  uid: 01dfcebe-8b02-4d6e-8b01-f462b34d1327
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
  - lastTransitionTime: "2027-01-01T03:35:56Z"
    lastUpdateTime: "2027-01-01T03:35:56Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:53Z"
    lastUpdateTime: "2027-01-01T03:35:56Z"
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
  creationTimestamp: "2027-01-01T03:35:54Z"
  generateName: unpack-7f4c6bb5c5-
  generation: 1
  labels:
    app: unpack
    pod-template-hash: 7f4c6bb5c5
  name: unpack-7f4c6bb5c5-mwx48
  namespace: unpack
  resourceVersion: "1302"
  uid: adf178e5-f41e-4551-88ea-b0056ead61bb
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:55Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:55Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:55Z"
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
        startedAt: "2027-01-01T03:35:54Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:54Z"
