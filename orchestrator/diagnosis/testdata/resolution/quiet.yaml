---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: quiet
  namespace: quiet
  resourceVersion: "365"
  uid: 04725acd-35b6-4bb7-831c-50e26618ab10
spec:
  targetNamespaces:
  - quiet
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:24Z"
  namespaces:
  - quiet
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871914041342224"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: quiet
  namespace: quiet
  resourceVersion: "1562"
  uid: bb02eb77-faa8-41f8-ba19-95db6876c4d3
spec:
  channel: next
  installPlanApproval: Manual
  name: quiet
  source: operators
  sourceNamespace: olm
  startingCSV: quiet.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:54Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: quiet.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-chw2s
    namespace: quiet
    resourceVersion: "1101"
    uid: e27bd8eb-93c0-43ba-9868-e46218480d7b
  installedCSV: quiet.v1.0.0
  lastUpdated: "2027-01-02T06:38:56Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:38Z"
  generateName: install-
  generation: 2
  name: install-chw2s
  namespace: quiet
  resourceVersion: "1208"
  uid: e27bd8eb-93c0-43ba-9868-e46218480d7b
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
  startTime: "2027-01-02T06:38:46Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: quiet
    olm.operatorNamespace: quiet
    olm.targetNamespaces: quiet
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"quiet","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:47Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/quiet.quiet: ""
  name: quiet.v1.0.0
  namespace: quiet
  resourceVersion: "1554"
  uid: e1fd70a5-5f61-454b-911f-a1e504fa4ba7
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
  lastTransitionTime: "2027-01-02T06:39:24Z"
  lastUpdateTime: "2027-01-02T06:39:24Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:48Z"
  generation: 1
  name: quiet.v1.0.0
  namespace: quiet
  resourceVersion: "1334"
  uid: 9fdcaf3f-3c38-4919-b1fd-f0132fa7f31d
spec:
  deployments:
  - quiet
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:11Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 4OKuaaFXYjIPAzE9YgoVIcQqjDAP1m3licnGjV
    olm.managed: "true"
    olm.owner: quiet.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: quiet
    operators.coreos.com/quiet.quiet: ""
  name: quiet
  namespace: quiet
  resourceVersion: "1518"
  uid: 47e0738c-13f0-411c-b51d-bb319ed43584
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
  - lastTransitionTime: "2027-01-02T06:39:17Z"
    lastUpdateTime: "2027-01-02T06:39:17Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:11Z"
    lastUpdateTime: "2027-01-02T06:39:17Z"
    message: ReplicaSet "quiet-7cb86596f5" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:11Z"
  generateName: quiet-7cb86596f5-
  generation: 1
  labels:
    app: quiet
    pod-template-hash: 7cb86596f5
  name: quiet-7cb86596f5-k5c28
  namespace: quiet
  resourceVersion: "1507"
  uid: 2afb46a4-6441-460c-a08b-b4cb687e64ff
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:13Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:13Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:13Z"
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
        startedAt: "2027-01-02T06:39:11Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:11Z"
