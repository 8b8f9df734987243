---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: stranded
  namespace: stranded
  resourceVersion: "273"
  uid: 3486ada1-3cb3-410f-a2cd-2c979bdcc6d7
spec:
  targetNamespaces:
  - stranded
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - stranded
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872414531818454"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: stranded
  namespace: stranded
  resourceVersion: "1585"
  uid: 86807a7d-1a5b-47c9-9962-a039611e59a7
spec:
  channel: next
  installPlanApproval: Manual
  name: stranded
  source: operators
  sourceNamespace: olm
  startingCSV: stranded.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:28Z"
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
    resourceVersion: "1042"
    uid: 693319de-4adf-45b4-965b-939053c1de4c
  installedCSV: stranded.v1.0.0
  lastUpdated: "2027-01-02T06:47:24Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:54Z"
  generateName: install-
  generation: 2
  name: install-49gpk
  namespace: stranded
  resourceVersion: "1468"
  uid: 693319de-4adf-45b4-965b-939053c1de4c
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
  startTime: "2027-01-02T06:46:59Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stranded
    olm.operatorNamespace: stranded
    olm.targetNamespaces: stranded
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"stranded","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:00Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stranded.stranded: ""
  name: stranded.v1.0.0
  namespace: stranded
  resourceVersion: "1460"
  uid: 29deacfb-9dbc-42a6-9296-3f6c45511e20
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
  lastTransitionTime: "2027-01-02T06:47:00Z"
  lastUpdateTime: "2027-01-02T06:47:00Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:00Z"
  generation: 1
  name: stranded.v1.0.0
  namespace: stranded
  resourceVersion: "1463"
  uid: 16c1862a-1a00-4549-ba93-797c05c361c2
spec:
  deployments:
  - stranded
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:47:00Z"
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
  resourceVersion: "1464"
  uid: e038036d-4feb-4af1-b2ed-0d57ba611154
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
  - lastTransitionTime: "2027-01-02T06:47:00Z"
    lastUpdateTime: "2027-01-02T06:47:00Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:47:00Z"
    lastUpdateTime: "2027-01-02T06:47:00Z"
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
  creationTimestamp: "2027-01-02T06:47:00Z"
  generateName: stranded-dfdd5dbdd-
  generation: 1
  labels:
    app: stranded
    pod-template-hash: dfdd5dbdd
  name: stranded-dfdd5dbdd-6l2wl
  namespace: stranded
  resourceVersion: "1119"
  uid: faa13b89-1d32-4444-9096-24a54bfb15e2
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:00Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:00Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:00Z"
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
        startedAt: "2027-01-02T06:47:00Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:00Z"
