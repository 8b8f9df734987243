---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:00Z"
  generation: 1
  name: stranded
  namespace: stranded
  resourceVersion: "277"
  uid: ba04be5e-9237-4d9b-ba93-8db5b8074957
spec:
  targetNamespaces:
  - stranded
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:00Z"
  namespaces:
  - stranded
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774469975106116"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 2
  name: stranded
  namespace: stranded
  resourceVersion: "1212"
  uid: 1a68c402-1e7b-4a8a-8555-5bad1ae4139f
spec:
  channel: next
  installPlanApproval: Manual
  name: stranded
  source: operators
  sourceNamespace: olm
  startingCSV: stranded.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:16Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: stranded.v1.1.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-gone
    namespace: stranded
    resourceVersion: "572"
    uid: e05fe69d-6b20-48c8-b697-739d1066a16d
  installedCSV: stranded.v1.0.0
  lastUpdated: "2027-01-01T03:35:10Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:31Z"
  generateName: install-
  generation: 2
  name: install-q52fz
  namespace: stranded
  resourceVersion: "1088"
  uid: e05fe69d-6b20-48c8-b697-739d1066a16d
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - stranded.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:34:39Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stranded
    olm.operatorNamespace: stranded
    olm.targetNamespaces: stranded
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"stranded","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:34:40Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stranded.stranded: ""
  name: stranded.v1.0.0
  namespace: stranded
  resourceVersion: "1053"
  uid: b9b67d96-6c42-4f92-9e32-80af2c0df1d6
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: stranded
  install:
    spec:
      deployments:
      - name: stranded
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: stranded
          strategy: {}
          template:
            metadata:
              labels:
                app: stranded
            spec:
              containers:
              - image: registry.test/stranded:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-01T03:35:23Z"
  lastUpdateTime: "2027-01-01T03:35:23Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:34:41Z"
  generation: 1
  name: stranded.v1.0.0
  namespace: stranded
  resourceVersion: "919"
  uid: ae5ee7f6-dd41-44dd-ab1a-16c58d3c4771
spec:
  deployments:
  - stranded
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:17Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 2n19EPsyV14O93hv4GQigZ9jmlKFXJq18CKDjp
    olm.managed: "true"
    olm.owner: stranded.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: stranded
    operators.coreos.com/stranded.stranded: ""
  name: stranded
  namespace: stranded
  resourceVersion: "1009"
  uid: e724c1eb-169b-4dbd-84ba-deed2bc3ec90
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: stranded
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:35:20Z"
    lastUpdateTime: "2027-01-01T03:35:20Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:18Z"
    lastUpdateTime: "2027-01-01T03:35:20Z"
    message: ReplicaSet "stranded-dfdd5dbdd" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:35:18Z"
  generateName: stranded-dfdd5dbdd-
  generation: 1
  labels:
    app: stranded
    pod-template-hash: dfdd5dbdd
  name: stranded-dfdd5dbdd-b6zgp
  namespace: stranded
  resourceVersion: "994"
  uid: b69887de-6bf8-4296-b31f-8a918ffa51e1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:19Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:19Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:19Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/stranded:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:35:18Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:18Z"
