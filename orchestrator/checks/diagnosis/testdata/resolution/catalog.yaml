---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T06:47:27Z"
  generation: 1
  name: unrelated
  namespace: catalog
  resourceVersion: "1518"
  uid: 1d6c6da2-9d6c-43b7-b74d-8a32d2b41bb9
spec:
  address: 127.0.0.1:21002
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21002
    lastConnect: "2027-01-02T06:47:30Z"
    lastObservedState: TRANSIENT_FAILURE
  registryService:
    createdAt: "2027-01-02T06:47:27Z"
    protocol: grpc
---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: catalog
  namespace: catalog
  resourceVersion: "288"
  uid: c00283b5-e160-4547-8b65-7738e105a076
spec:
  targetNamespaces:
  - catalog
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - catalog
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872414531672324"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: catalog
  namespace: catalog
  resourceVersion: "1612"
  uid: 6cca5f66-1580-417c-9fa9-f15de650305c
spec:
  channel: next
  installPlanApproval: Manual
  name: catalog
  source: operators
  sourceNamespace: olm
  startingCSV: catalog.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:28Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'error using catalogsource catalog/unrelated: failed to list bundles:
      rpc error: code = Unavailable desc = connection error: desc = "transport: Error
      while dialing: dial tcp 127.0.0.1:21002: connect: connection refused"'
    reason: ErrorPreventedResolution
    status: "True"
    type: ResolutionFailed
  currentCSV: catalog.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-pgdwc
    namespace: catalog
    resourceVersion: "1138"
    uid: a2b347f8-9cec-49c1-9d81-9ff1658d0005
  installedCSV: catalog.v1.0.0
  lastUpdated: "2027-01-02T06:47:45Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:47:00Z"
  generateName: install-
  generation: 2
  name: install-pgdwc
  namespace: catalog
  resourceVersion: "1217"
  uid: a2b347f8-9cec-49c1-9d81-9ff1658d0005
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
  startTime: "2027-01-02T06:47:05Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: catalog
    olm.operatorNamespace: catalog
    olm.targetNamespaces: catalog
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"catalog","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:06Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/catalog.catalog: ""
  name: catalog.v1.0.0
  namespace: catalog
  resourceVersion: "1488"
  uid: 8756286a-de10-474e-b00e-96809fe75f05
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
  lastTransitionTime: "2027-01-02T06:47:06Z"
  lastUpdateTime: "2027-01-02T06:47:06Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:06Z"
  generation: 1
  name: catalog.v1.0.0
  namespace: catalog
  resourceVersion: "1490"
  uid: 7a4e8e4f-3199-4e4f-a45e-bfc5712eed79
spec:
  deployments:
  - catalog
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:47:06Z"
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
  resourceVersion: "1491"
  uid: 1e6951a3-3b06-4f92-9e63-be98fd80ed5b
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
  - lastTransitionTime: "2027-01-02T06:47:06Z"
    lastUpdateTime: "2027-01-02T06:47:06Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:47:06Z"
    lastUpdateTime: "2027-01-02T06:47:06Z"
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
  creationTimestamp: "2027-01-02T06:47:06Z"
  generateName: catalog-79bccdf986-
  generation: 1
  labels:
    app: catalog
    pod-template-hash: 79bccdf986
  name: catalog-79bccdf986-4l695
  namespace: catalog
  resourceVersion: "1210"
  uid: f265dc1c-0ce0-4836-ba0e-6163550fd789
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:06Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:06Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:06Z"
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
        startedAt: "2027-01-02T06:47:06Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:06Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:47:27Z"
  generation: 1
  labels:
    olm.catalogSource: unrelated
  name: unrelated
  namespace: catalog
  resourceVersion: "1497"
  uid: b3b54999-97ba-4f71-9afe-90278cad42f2
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:27Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:27Z"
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
        startedAt: "2027-01-02T06:47:27Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:27Z"
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  creationTimestamp: "2027-01-02T06:47:27Z"
  generation: 1
  name: deny
  namespace: catalog
  resourceVersion: "1498"
  uid: 87c7d351-398a-495d-99af-6b0a6b2cec60
spec:
  podSelector: {}
  policyTypes:
  - Ingress
