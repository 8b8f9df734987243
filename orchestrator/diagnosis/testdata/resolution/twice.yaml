---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:18Z"
  generation: 1
  name: twice
  namespace: twice
  resourceVersion: "376"
  uid: e5a155f4-21a4-4393-acb2-35389c1228cf
spec:
  targetNamespaces:
  - twice
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:25Z"
  namespaces:
  - twice
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:38:55Z"
  generation: 1
  name: again
  namespace: twice
  resourceVersion: "1413"
  uid: 66e43bef-640d-42f7-b3a5-36fb28edddc4
spec:
  channel: stable
  installPlanApproval: Manual
  name: twice
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:56Z"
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
  lastUpdated: "2027-01-02T06:39:03Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871883799050438"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: twice
  namespace: twice
  resourceVersion: "1416"
  uid: b08032e2-01f2-421d-ab36-9a16295ba467
spec:
  channel: stable
  installPlanApproval: Manual
  name: twice
  source: operators
  sourceNamespace: olm
  startingCSV: twice.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:42Z"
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
    name: install-fvrgs
    namespace: twice
    resourceVersion: "831"
    uid: 42f8a1da-1f55-4872-b7c9-7dfbe46e6915
  installedCSV: twice.v1.0.0
  lastUpdated: "2027-01-02T06:39:03Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:04Z"
  generateName: install-
  generation: 2
  name: install-fvrgs
  namespace: twice
  resourceVersion: "926"
  uid: 42f8a1da-1f55-4872-b7c9-7dfbe46e6915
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
  startTime: "2027-01-02T06:38:13Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: twice
    olm.operatorNamespace: twice
    olm.targetNamespaces: twice
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"twice","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:15Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/twice.twice: ""
  name: twice.v1.0.0
  namespace: twice
  resourceVersion: "1277"
  uid: e66cd8d4-8b63-4d9f-b997-bbc725ff6fe9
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
  lastTransitionTime: "2027-01-02T06:38:52Z"
  lastUpdateTime: "2027-01-02T06:38:52Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:16Z"
  generation: 1
  name: twice.v1.0.0
  namespace: twice
  resourceVersion: "1219"
  uid: 3bcf508a-76a3-4c06-ac8d-25108fce9d6b
spec:
  deployments:
  - twice
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:38Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 5ZAVNeSFot52XsQ4GuhG7n0BEIbfu7fjGtOZNc
    olm.managed: "true"
    olm.owner: twice.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: twice
    operators.coreos.com/twice.twice: ""
  name: twice
  namespace: twice
  resourceVersion: "1220"
  uid: 911e0a0e-fcfc-4307-8bf5-d097d2928764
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
  - lastTransitionTime: "2027-01-02T06:38:42Z"
    lastUpdateTime: "2027-01-02T06:38:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:40Z"
    lastUpdateTime: "2027-01-02T06:38:42Z"
    message: ReplicaSet "twice-67bb9d5f95" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:40Z"
  generateName: twice-67bb9d5f95-
  generation: 1
  labels:
    app: twice
    pod-template-hash: 67bb9d5f95
  name: twice-67bb9d5f95-qp4sx
  namespace: twice
  resourceVersion: "1128"
  uid: 32a45c46-e4da-4e34-8b8c-8e578221e04e
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:41Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:41Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:41Z"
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
        startedAt: "2027-01-02T06:38:40Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:40Z"
