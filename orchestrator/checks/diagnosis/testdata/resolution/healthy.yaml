---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: healthy
  namespace: healthy
  resourceVersion: "285"
  uid: 668fc0d3-10d3-4c75-a8fa-3a57824269b6
spec:
  targetNamespaces:
  - healthy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - healthy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872483754816211"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 2
  name: healthy
  namespace: healthy
  resourceVersion: "1792"
  uid: 5e011aa9-13c9-4d45-9e5c-c05f0b631ac2
spec:
  channel: next
  installPlanApproval: Manual
  name: healthy
  source: operators
  sourceNamespace: olm
  startingCSV: healthy.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:26Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: healthy.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-kfs4z
    namespace: healthy
    resourceVersion: "1627"
    uid: 01f5c3fa-fc4d-4ed7-af22-f7be1fb45bfe
  installedCSV: healthy.v1.1.0
  lastUpdated: "2027-01-02T06:48:06Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:47:53Z"
  generateName: install-
  generation: 2
  name: install-kfs4z
  namespace: healthy
  resourceVersion: "1705"
  uid: 01f5c3fa-fc4d-4ed7-af22-f7be1fb45bfe
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - healthy.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:47:56Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:40Z"
  generateName: install-
  generation: 2
  name: install-plcvf
  namespace: healthy
  resourceVersion: "1631"
  uid: 1dbcde09-6c81-443a-b2c2-2df0cdc66854
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - healthy.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:46:46Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: healthy
    olm.operatorNamespace: healthy
    olm.targetNamespaces: healthy
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"healthy","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:47:57Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/healthy.healthy: ""
  name: healthy.v1.1.0
  namespace: healthy
  resourceVersion: "1778"
  uid: af30fde8-4a0d-4cb7-a947-1298eb44d5b5
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: healthy
  install:
    spec:
      deployments:
      - name: healthy
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: healthy
          strategy: {}
          template:
            metadata:
              labels:
                app: healthy
            spec:
              containers:
              - image: registry.test/healthy:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: healthy.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-02T06:47:58Z"
  lastUpdateTime: "2027-01-02T06:47:58Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:47:57Z"
  generation: 1
  name: healthy.v1.1.0
  namespace: healthy
  resourceVersion: "1780"
  uid: a6d60af9-6b9f-4d59-95bb-a5c43b474714
spec:
  deployments:
  - healthy
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:47Z"
  generation: 3
  labels:
    olm.deployment-spec-hash: 3dZ6ubZQEsJtOMr0aNS7IZAoC4M5Fd8v2Wo3SI
    olm.managed: "true"
    olm.owner: healthy.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: healthy
    operators.coreos.com/healthy.healthy: ""
  name: healthy
  namespace: healthy
  resourceVersion: "1781"
  uid: 3619b7df-36d1-4136-a35f-2cd1d9dcee1d
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: healthy
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:48Z"
    lastUpdateTime: "2027-01-02T06:46:48Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:47Z"
    lastUpdateTime: "2027-01-02T06:47:58Z"
    message: ReplicaSet "healthy-65b6bbfb45" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:47:57Z"
  generateName: healthy-65b6bbfb45-
  generation: 1
  labels:
    app: healthy
    pod-template-hash: 65b6bbfb45
  name: healthy-65b6bbfb45-txjmg
  namespace: healthy
  resourceVersion: "1673"
  uid: e2a0286b-bd9b-43e3-8d6a-175f5c2b49ab
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:58Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:58Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:47:58Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/healthy:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:47:57Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:47:57Z"
