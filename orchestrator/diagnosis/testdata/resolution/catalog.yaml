---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T06:38:42Z"
  generation: 1
  name: unrelated
  namespace: catalog
  resourceVersion: "1167"
  uid: 8bfcbf06-6009-43ff-9d6a-6c2f9732d51d
spec:
  address: 127.0.0.1:21040
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21040
    lastConnect: "2027-01-02T06:38:44Z"
    lastObservedState: TRANSIENT_FAILURE
  registryService:
    createdAt: "2027-01-02T06:38:42Z"
    protocol: grpc
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:13Z"
  generation: 1
  name: catalog
  namespace: catalog
  resourceVersion: "293"
  uid: 9743b03f-832e-4c13-aa66-108c950d5fd3
spec:
  targetNamespaces:
  - catalog
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:13Z"
  namespaces:
  - catalog
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871863082711503"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: catalog
  namespace: catalog
  resourceVersion: "1338"
  uid: f509b3b6-bc1a-4dc5-8ba0-4a937facd283
spec:
  channel: next
  installPlanApproval: Manual
  name: catalog
  source: operators
  sourceNamespace: olm
  startingCSV: catalog.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:44Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'error using catalogsource catalog/unrelated: failed to list bundles:
      rpc error: code = Unavailable desc = connection error: desc = "transport: Error
      while dialing: dial tcp 127.0.0.1:21040: connect: connection refused"'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: catalog.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-5f7s9
    namespace: catalog
    resourceVersion: "647"
    uid: ffcbeb0f-bbdc-4b4b-bf30-4cf2cf6bd029
  installedCSV: catalog.v1.0.0
  lastUpdated: "2027-01-02T06:38:58Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:49Z"
  generateName: install-
  generation: 2
  name: install-5f7s9
  namespace: catalog
  resourceVersion: "771"
  uid: ffcbeb0f-bbdc-4b4b-bf30-4cf2cf6bd029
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
  startTime: "2027-01-02T06:37:57Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: catalog
    olm.operatorNamespace: catalog
    olm.targetNamespaces: catalog
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"catalog","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:58Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/catalog.catalog: ""
  name: catalog.v1.0.0
  namespace: catalog
  resourceVersion: "1131"
  uid: 922053b3-00ce-445e-9af2-74be60a849c0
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
  lastTransitionTime: "2027-01-02T06:38:10Z"
  lastUpdateTime: "2027-01-02T06:38:10Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:59Z"
  generation: 1
  name: catalog.v1.0.0
  namespace: catalog
  resourceVersion: "1144"
  uid: a94a4327-3816-4994-967a-095ed0206281
spec:
  deployments:
  - catalog
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:05Z"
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
  resourceVersion: "1141"
  uid: 958a027a-f053-4ba1-b00b-f81b62b9f670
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
  - lastTransitionTime: "2027-01-02T06:38:08Z"
    lastUpdateTime: "2027-01-02T06:38:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:05Z"
    lastUpdateTime: "2027-01-02T06:38:08Z"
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
  creationTimestamp: "2027-01-02T06:38:06Z"
  generateName: catalog-79bccdf986-
  generation: 1
  labels:
    app: catalog
    pod-template-hash: 79bccdf986
  name: catalog-79bccdf986-4tvks
  namespace: catalog
  resourceVersion: "853"
  uid: 3c551f56-d5b5-4c4f-a24d-a686e7065fb3
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:07Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:07Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:07Z"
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
        startedAt: "2027-01-02T06:38:06Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:38:43Z"
  generation: 1
  labels:
    olm.catalogSource: unrelated
  name: unrelated
  namespace: catalog
  resourceVersion: "1180"
  uid: e51dbcfa-6d7c-4362-91ce-13a3313addd6
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:45Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:45Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:45Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry
    imageID: ""
    lastState: {}
    name: registry
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:43Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:43Z"
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  creationTimestamp: "2027-01-02T06:38:45Z"
  generation: 1
  name: deny
  namespace: catalog
  resourceVersion: "1175"
  uid: 71cd96d8-5232-40a1-988b-95eddca8dff4
spec:
  podSelector: {}
  policyTypes:
  - Ingress
