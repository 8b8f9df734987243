---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:10Z"
  generation: 1
  name: twice
  namespace: twice
  resourceVersion: "395"
  uid: 76a5e3d1-7fcf-4052-9021-a38f9523bcd9
spec:
  targetNamespaces:
  - twice
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:10Z"
  namespaces:
  - twice
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:47:24Z"
  generation: 1
  name: again
  namespace: twice
  resourceVersion: "1599"
  uid: b8fcbc56-4faa-4255-bd5a-7e9df50aa558
spec:
  channel: stable
  installPlanApproval: Manual
  name: twice
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:47:26Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: @existing/twice//twice.v1.0.0 and operators/olm/stable/twice.v1.0.0
      originate from package twice, subscription again exists, subscription again
      requires operators/olm/stable/twice.v1.0.0, subscription twice exists, subscription
      twice requires @existing/twice//twice.v1.0.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  lastUpdated: "2027-01-02T06:47:42Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872404448485563"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: twice
  namespace: twice
  resourceVersion: "1597"
  uid: e96a4ebc-a8cb-4c0a-93ee-ec42e6e3e262
spec:
  channel: stable
  installPlanApproval: Manual
  name: twice
  source: operators
  sourceNamespace: olm
  startingCSV: twice.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:27Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'constraints not satisfiable: @existing/twice//twice.v1.0.0 and operators/olm/stable/twice.v1.0.0
      originate from package twice, subscription again exists, subscription again
      requires operators/olm/stable/twice.v1.0.0, subscription twice exists, subscription
      twice requires @existing/twice//twice.v1.0.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: twice.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-64pgt
    namespace: twice
    resourceVersion: "993"
    uid: 9e11db9b-121f-4bfa-98c2-ae2f49594709
  installedCSV: twice.v1.0.0
  lastUpdated: "2027-01-02T06:47:42Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:50Z"
  generateName: install-
  generation: 2
  name: install-64pgt
  namespace: twice
  resourceVersion: "1075"
  uid: 9e11db9b-121f-4bfa-98c2-ae2f49594709
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - twice.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:46:55Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: twice
    olm.operatorNamespace: twice
    olm.targetNamespaces: twice
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"twice","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:56Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/twice.twice: ""
  name: twice.v1.0.0
  namespace: twice
  resourceVersion: "1452"
  uid: cbdc5d8e-5a61-4149-8d82-77e6a619f8a9
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: twice
  install:
    spec:
      deployments:
      - name: twice
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: twice
          strategy: {}
          template:
            metadata:
              labels:
                app: twice
            spec:
              containers:
              - image: registry.test/twice:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:46:57Z"
  lastUpdateTime: "2027-01-02T06:46:57Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:56Z"
  generation: 1
  name: twice.v1.0.0
  namespace: twice
  resourceVersion: "1455"
  uid: 6d97c164-9beb-489c-a8a5-e73ba1a66502
spec:
  deployments:
  - twice
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:56Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 5ZAVNeSFot52XsQ4GuhG7n0BEIbfu7fjGtOZNc
    olm.managed: "true"
    olm.owner: twice.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: twice
    operators.coreos.com/twice.twice: ""
  name: twice
  namespace: twice
  resourceVersion: "1454"
  uid: 0def7cf9-d5b1-427f-9b90-9a21cf7b961b
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: twice
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:57Z"
    lastUpdateTime: "2027-01-02T06:46:57Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:56Z"
    lastUpdateTime: "2027-01-02T06:46:57Z"
    message: ReplicaSet "twice-67bb9d5f95" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:46:57Z"
  generateName: twice-67bb9d5f95-
  generation: 1
  labels:
    app: twice
    pod-template-hash: 67bb9d5f95
  name: twice-67bb9d5f95-8w9kf
  namespace: twice
  resourceVersion: "1074"
  uid: 90fe0780-e381-47cc-8326-b7d03a34d398
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:57Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:57Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:57Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/twice:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:46:57Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:57Z"
