---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:34:03Z"
  generation: 1
  name: quiet
  namespace: quiet
  resourceVersion: "333"
  uid: 778645f5-d798-4210-92b6-6ec1419ee341
spec:
  targetNamespaces:
  - quiet
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:34:03Z"
  namespaces:
  - quiet
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798774480390703288"
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 2
  name: quiet
  namespace: quiet
  resourceVersion: "1197"
  uid: 359ac64e-aaae-4ca2-baa3-f075bafba428
spec:
  channel: next
  installPlanApproval: Manual
  name: quiet
  source: operators
  sourceNamespace: olm
  startingCSV: quiet.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:34:17Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: quiet.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-rqkj8
    namespace: quiet
    resourceVersion: "676"
    uid: 7ced0969-26e0-4187-95fb-2965929fe547
  installedCSV: quiet.v1.0.0
  lastUpdated: "2027-01-01T03:35:14Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:34:42Z"
  generateName: install-
  generation: 2
  name: install-rqkj8
  namespace: quiet
  resourceVersion: "769"
  uid: 7ced0969-26e0-4187-95fb-2965929fe547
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
  startTime: "2027-01-01T03:34:56Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: quiet
    olm.operatorNamespace: quiet
    olm.targetNamespaces: quiet
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"quiet","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:34:59Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/quiet.quiet: ""
  name: quiet.v1.0.0
  namespace: quiet
  resourceVersion: "1183"
  uid: 22a6c7f9-c59e-464b-81e1-b97e7a44abc8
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
  lastTransitionTime: "2027-01-01T03:35:42Z"
  lastUpdateTime: "2027-01-01T03:35:42Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:35:01Z"
  generation: 1
  name: quiet.v1.0.0
  namespace: quiet
  resourceVersion: "953"
  uid: 7f60caf5-90f3-4d73-a33a-b88fc67ebbd1
spec:
  deployments:
  - quiet
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:35:35Z"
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
  resourceVersion: "1150"
  uid: 238438d4-c705-4402-830f-7052f212739b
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
  - lastTransitionTime: "2027-01-01T03:35:39Z"
    lastUpdateTime: "2027-01-01T03:35:39Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:35:36Z"
    lastUpdateTime: "2027-01-01T03:35:39Z"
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
  creationTimestamp: "2027-01-01T03:35:37Z"
  generateName: quiet-7cb86596f5-
  generation: 1
  labels:
    app: quiet
    pod-template-hash: 7cb86596f5
  name: quiet-7cb86596f5-6cg5w
  namespace: quiet
  resourceVersion: "1139"
  uid: 55268d28-0961-4198-9911-1638f131b9c7
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:38Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:38Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:35:38Z"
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
        startedAt: "2027-01-01T03:35:37Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:35:37Z"
