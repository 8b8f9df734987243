---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:04Z"
  generation: 1
  name: twice
  namespace: twice
  resourceVersion: "366"
  uid: 425557ee-5964-4ffd-a396-82b7728a241d
spec:
  targetNamespaces:
  - twice
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:04Z"
  namespaces:
  - twice
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:35:58Z"
  generation: 1
  name: again
  namespace: twice
  resourceVersion: "1367"
  uid: 9e16fe20-14ef-47ab-a923-ca271eddd1e0
spec:
  channel: stable
  installPlanApproval: Manual
  name: twice
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:36:00Z"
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
  lastUpdated: "2027-01-01T03:36:04Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774490051959976"
  creationTimestamp: "2027-01-01T03:34:08Z"
  generation: 1
  name: twice
  namespace: twice
  resourceVersion: "1369"
  uid: 1a1fede4-f495-4d90-9aaf-90b3040fb644
spec:
  channel: stable
  installPlanApproval: Manual
  name: twice
  source: operators
  sourceNamespace: olm
  startingCSV: twice.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:19Z"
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
    name: install-lskg6
    namespace: twice
    resourceVersion: "729"
    uid: 2adcd93c-d31d-492e-af39-1a01574e1f67
  installedCSV: twice.v1.0.0
  lastUpdated: "2027-01-01T03:36:04Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:52Z"
  generateName: install-
  generation: 2
  name: install-lskg6
  namespace: twice
  resourceVersion: "849"
  uid: 2adcd93c-d31d-492e-af39-1a01574e1f67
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
  startTime: "2027-01-01T03:35:06Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: twice
    olm.operatorNamespace: twice
    olm.targetNamespaces: twice
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"twice","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:35:07Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/twice.twice: ""
  name: twice.v1.0.0
  namespace: twice
  resourceVersion: "1319"
  uid: 5bca2d82-fadf-487e-8814-a2c08142000a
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
  lastTransitionTime: "2027-01-01T03:35:56Z"
  lastUpdateTime: "2027-01-01T03:35:56Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:08Z"
  generation: 1
  name: twice.v1.0.0
  namespace: twice
  resourceVersion: "961"
  uid: 51b66e6a-85f9-450f-b393-7dd83690802a
spec:
  deployments:
  - twice
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:47Z"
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
  resourceVersion: "1259"
  uid: 6df2cac9-1900-4566-b3a8-cba70f5a5bc1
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
  - lastTransitionTime: "2027-01-01T03:35:51Z"
    lastUpdateTime: "2027-01-01T03:35:51Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:47Z"
    lastUpdateTime: "2027-01-01T03:35:51Z"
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
  creationTimestamp: "2027-01-01T03:35:49Z"
  generateName: twice-67bb9d5f95-
  generation: 1
  labels:
    app: twice
    pod-template-hash: 67bb9d5f95
  name: twice-67bb9d5f95-4qfzf
  namespace: twice
  resourceVersion: "1244"
  uid: 095edd14-604b-447f-b714-8115400ecc17
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:50Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:50Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:50Z"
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
        startedAt: "2027-01-01T03:35:49Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:49Z"
