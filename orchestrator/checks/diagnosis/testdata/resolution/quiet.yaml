---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: quiet
  namespace: quiet
  resourceVersion: "360"
  uid: c3cdb110-f031-4dcf-be21-2a1983fd938f
spec:
  targetNamespaces:
  - quiet
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - quiet
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872424285852192"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: quiet
  namespace: quiet
  resourceVersion: "1517"
  uid: 665a331e-a75e-4830-9dfd-dde7a7e3bf4f
spec:
  channel: next
  installPlanApproval: Manual
  name: quiet
  source: operators
  sourceNamespace: olm
  startingCSV: quiet.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:30Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: quiet.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-t6vsq
    namespace: quiet
    resourceVersion: "1224"
    uid: da6bf3b4-c992-4edc-bc6d-e6f84508d083
  installedCSV: quiet.v1.0.0
  lastUpdated: "2027-01-02T06:47:29Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:47:07Z"
  generateName: install-
  generation: 2
  name: install-t6vsq
  namespace: quiet
  resourceVersion: "1285"
  uid: da6bf3b4-c992-4edc-bc6d-e6f84508d083
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - quiet.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:47:10Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: quiet
    olm.operatorNamespace: quiet
    olm.targetNamespaces: quiet
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"quiet","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:11Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/quiet.quiet: ""
  name: quiet.v1.0.0
  namespace: quiet
  resourceVersion: "1511"
  uid: 52ec6da5-9584-4342-b187-c307fcafb8ee
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: quiet
  install:
    spec:
      deployments:
      - name: quiet
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: quiet
          strategy: {}
          template:
            metadata:
              labels:
                app: quiet
            spec:
              containers:
              - image: registry.test/quiet:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:47:12Z"
  lastUpdateTime: "2027-01-02T06:47:12Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:11Z"
  generation: 1
  name: quiet.v1.0.0
  namespace: quiet
  resourceVersion: "1513"
  uid: 6e8e5e27-4561-4083-90e9-bab003d9d519
spec:
  deployments:
  - quiet
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:47:11Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 4OKuaaFXYjIPAzE9YgoVIcQqjDAP1m3licnGjV
    olm.managed: "true"
    olm.owner: quiet.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: quiet
    operators.coreos.com/quiet.quiet: ""
  name: quiet
  namespace: quiet
  resourceVersion: "1515"
  uid: 212688ff-b3b5-4623-9676-b56b629046c2
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: quiet
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:11Z"
    lastUpdateTime: "2027-01-02T06:47:11Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:47:11Z"
    lastUpdateTime: "2027-01-02T06:47:11Z"
    message: ReplicaSet "quiet-7cb86596f5" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:47:11Z"
  generateName: quiet-7cb86596f5-
  generation: 1
  labels:
    app: quiet
    pod-template-hash: 7cb86596f5
  name: quiet-7cb86596f5-tcdkg
  namespace: quiet
  resourceVersion: "1272"
  uid: 0ee2ffcd-7417-4839-81ee-e6a292e5b30d
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:11Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:11Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:11Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/quiet:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:47:11Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:11Z"
