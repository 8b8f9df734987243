---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: original
  namespace: original
  resourceVersion: "450"
  uid: 4df3a89e-b382-4a8a-aed7-7a8c1ff18b9e
spec:
  targetNamespaces:
  - original
  - copy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:14Z"
  namespaces:
  - original
  - copy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: copy
  namespace: original
  resourceVersion: "1254"
  uid: 292e0435-13a6-4d2c-bff4-ff579549b2ed
spec:
  channel: stable
  installPlanApproval: Manual
  name: copy
  source: operators
  sourceNamespace: olm
  startingCSV: copy.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:36Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: copy.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-2lmb2
    namespace: original
    resourceVersion: "552"
    uid: 1f8fba38-64c9-4a93-a57c-500d26a4a4fb
  installedCSV: copy.v1.0.0
  lastUpdated: "2027-01-02T06:47:10Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:19Z"
  generateName: install-
  generation: 2
  name: install-2lmb2
  namespace: original
  resourceVersion: "649"
  uid: 1f8fba38-64c9-4a93-a57c-500d26a4a4fb
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - copy.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:46:25Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: original
    olm.operatorNamespace: original
    olm.targetNamespaces: copy,original
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"copy","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:26Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/copy.original: ""
  name: copy.v1.0.0
  namespace: original
  resourceVersion: "1255"
  uid: ba49e285-c058-48ed-93f3-31a91b941e78
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: copy
  install:
    spec:
      deployments:
      - name: copy
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: copy
          strategy: {}
          template:
            metadata:
              labels:
                app: copy
            spec:
              containers:
              - image: registry.test/copy:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:46:27Z"
  lastUpdateTime: "2027-01-02T06:46:27Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:26Z"
  generation: 1
  name: copy.v1.0.0
  namespace: original
  resourceVersion: "1258"
  uid: d436a5a5-299d-4593-9ae9-e7dc16d13f18
spec:
  deployments:
  - copy
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:26Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: c2fdqyAlod7DXxFwv5MFTcYEgdHvkqMOMczUls
    olm.managed: "true"
    olm.owner: copy.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: original
    operators.coreos.com/copy.original: ""
  name: copy
  namespace: original
  resourceVersion: "1261"
  uid: 4c1e1461-196a-45d7-8e72-3fcd41872455
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: copy
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:27Z"
    lastUpdateTime: "2027-01-02T06:46:27Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:26Z"
    lastUpdateTime: "2027-01-02T06:46:27Z"
    message: ReplicaSet "copy-5b898dc86f" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:46:26Z"
  generateName: copy-5b898dc86f-
  generation: 1
  labels:
    app: copy
    pod-template-hash: 5b898dc86f
  name: copy-5b898dc86f-8b95r
  namespace: original
  resourceVersion: "650"
  uid: f4500e69-2982-4d03-8a74-af026bdea4fb
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:27Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:27Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/copy:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:46:26Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:26Z"
