---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    operatorframework.io/bundle-unpack-timeout: 15s
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: unpack
  namespace: unpack
  resourceVersion: "416"
  uid: c08b1563-e88f-41d3-905b-a582836d33e3
spec:
  targetNamespaces:
  - unpack
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - unpack
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: unpack
  namespace: unpack
  resourceVersion: "1618"
  uid: 515b0ae9-35fe-49c2-b65d-f7d74451352c
spec:
  channel: next
  installPlanApproval: Manual
  name: unpack
  source: operators
  sourceNamespace: olm
  startingCSV: unpack.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:32Z"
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
    name: install-bb2vg
    namespace: unpack
    resourceVersion: "533"
    uid: 9175a314-4bf1-4954-9a4a-351c73d2f2b5
  installedCSV: unpack.v1.0.0
  lastUpdated: "2027-01-02T06:47:47Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:17Z"
  generateName: install-
  generation: 2
  name: install-bb2vg
  namespace: unpack
  resourceVersion: "599"
  uid: 9175a314-4bf1-4954-9a4a-351c73d2f2b5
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
  startTime: "2027-01-02T06:46:21Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: unpack
    olm.operatorNamespace: unpack
    olm.targetNamespaces: unpack
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"unpack","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:22Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/unpack.unpack: ""
  name: unpack.v1.0.0
  namespace: unpack
  resourceVersion: "1236"
  uid: 21b4f637-be19-43e5-8b0a-bcfc2fa5b2ff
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
  lastTransitionTime: "2027-01-02T06:46:23Z"
  lastUpdateTime: "2027-01-02T06:46:23Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:22Z"
  generation: 1
  name: unpack.v1.0.0
  namespace: unpack
  resourceVersion: "1237"
  uid: d8db2eae-df14-4337-a0a0-5064ec2c4910
spec:
  deployments:
  - unpack
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:22Z"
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
  resourceVersion: "1238"
  uid: c6148bd5-27f6-4abe-84cf-12f4dda43ec9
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
  - lastTransitionTime: "2027-01-02T06:46:23Z"
    lastUpdateTime: "2027-01-02T06:46:23Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:23Z"
    lastUpdateTime: "2027-01-02T06:46:23Z"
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
  creationTimestamp: "2027-01-02T06:46:23Z"
  generateName: unpack-7f4c6bb5c5-
  generation: 1
  labels:
    app: unpack
    pod-template-hash: 7f4c6bb5c5
  name: unpack-7f4c6bb5c5-swwmn
  namespace: unpack
  resourceVersion: "589"
  uid: bb88450e-6e4b-4852-b64a-c7372e02fb75
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:23Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:23Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:23Z"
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
        startedAt: "2027-01-02T06:46:23Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:23Z"
