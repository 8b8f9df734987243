---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-01T03:35:44Z"
  generation: 1
  name: unrelated
  namespace: catalog
  resourceVersion: "1194"
  uid: d2a28f49-3742-4d14-b582-a4aeb3129b56
spec:
  address: 127.0.0.1:21102
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21102
    lastConnect: "2027-01-01T03:35:46Z"
    lastObservedState: TRANSIENT_FAILURE
  registryService:
    createdAt: "2027-01-01T03:35:45Z"
    protocol: grpc
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:01Z"
  generation: 1
  name: catalog
  namespace: catalog
  resourceVersion: "292"
  uid: a20d9fc3-bd36-4d5f-8d6c-823eb8bbacbc
spec:
  targetNamespaces:
  - catalog
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:01Z"
  namespaces:
  - catalog
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774545707200340"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 1
  name: catalog
  namespace: catalog
  resourceVersion: "1290"
  uid: 27a10d2c-f60f-4781-a770-fdcdd0f610d0
spec:
  channel: stable
  installPlanApproval: Manual
  name: catalog
  source: operators
  sourceNamespace: olm
  startingCSV: catalog.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:46Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'error using catalogsource catalog/unrelated: failed to list bundles:
      rpc error: code = Unavailable desc = connection error: desc = "transport: Error
      while dialing: dial tcp 127.0.0.1:21102: connect: connection refused"'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: catalog.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zbkcf
    namespace: catalog
    resourceVersion: "643"
    uid: 14088e13-402d-4f3e-b195-4ec8ce8fa4a5
  installedCSV: catalog.v1.0.0
  lastUpdated: "2027-01-01T03:35:52Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:37Z"
  generateName: install-
  generation: 2
  name: install-zbkcf
  namespace: catalog
  resourceVersion: "752"
  uid: 14088e13-402d-4f3e-b195-4ec8ce8fa4a5
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - catalog.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:34:55Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: catalog
    olm.operatorNamespace: catalog
    olm.targetNamespaces: catalog
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"catalog","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:34:56Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/catalog.catalog: ""
  name: catalog.v1.0.0
  namespace: catalog
  resourceVersion: "1168"
  uid: 1e5f77c6-9497-4a6b-9693-c4d0300a3745
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: catalog
  install:
    spec:
      deployments:
      - name: catalog
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: catalog
          strategy: {}
          template:
            metadata:
              labels:
                app: catalog
            spec:
              containers:
              - image: registry.test/catalog:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-01T03:35:42Z"
  lastUpdateTime: "2027-01-01T03:35:42Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:34:57Z"
  generation: 1
  name: catalog.v1.0.0
  namespace: catalog
  resourceVersion: "935"
  uid: 4cbdda74-1c63-48fa-8043-6ba7298de10f
spec:
  deployments:
  - catalog
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:32Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 6E6taOllYqyT5rRm8aHCrhgvdXLv9L3WP72ewa
    olm.managed: "true"
    olm.owner: catalog.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: catalog
    operators.coreos.com/catalog.catalog: ""
  name: catalog
  namespace: catalog
  resourceVersion: "1135"
  uid: 9004030d-4180-4b12-b302-ee9383716a60
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: catalog
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:37Z"
    lastUpdateTime: "2027-01-01T03:35:37Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:33Z"
    lastUpdateTime: "2027-01-01T03:35:37Z"
    message: ReplicaSet "catalog-79bccdf986" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:35:34Z"
  generateName: catalog-79bccdf986-
  generation: 1
  labels:
    app: catalog
    pod-template-hash: 79bccdf986
  name: catalog-79bccdf986-njrhm
  namespace: catalog
  resourceVersion: "1115"
  uid: 978f1ea8-a83f-4ee6-8b61-1f7a8378ee67
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:35Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:35Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/catalog:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:35:34Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:34Z"
