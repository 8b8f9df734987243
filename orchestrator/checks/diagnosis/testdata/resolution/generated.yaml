---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:46:09Z"
  generation: 1
  name: generated
  namespace: generated
  resourceVersion: "268"
  uid: 4fc36c99-e1ed-4ac4-bdd5-22d04a937c9b
spec:
  targetNamespaces:
  - generated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:46:09Z"
  namespaces:
  - generated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872384399843436"
  creationTimestamp: "2027-01-02T06:46:14Z"
  generation: 1
  name: generated-parent
  namespace: generated
  resourceVersion: "1641"
  uid: a2602a5d-bf48-49ca-8fa0-0e0a8b765d5c
spec:
  channel: stable
  installPlanApproval: Manual
  name: generated-parent
  source: operators
  sourceNamespace: olm
  startingCSV: generated-parent.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:35Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: generated-parent.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-7w5fp
    namespace: generated
    resourceVersion: "673"
    uid: b8094e6b-d1d3-45ef-9f95-90a278315130
  installedCSV: generated-parent.v1.0.0
  lastUpdated: "2027-01-02T06:47:55Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872469569916558"
    olm.generated-by: install-7w5fp
  creationTimestamp: "2027-01-02T06:46:33Z"
  generation: 2
  name: generated-stable-operators-olm
  namespace: generated
  resourceVersion: "1807"
  uid: d156cfbe-bebb-4015-acb5-d4f287ee75cf
spec:
  channel: next
  installPlanApproval: Automatic
  name: generated
  source: operators
  sourceNamespace: olm
  startingCSV: generated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:36Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  installPlanGeneration: 3
  installedCSV: generated.v1.1.0
  lastUpdated: "2027-01-02T06:48:11Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:46:27Z"
  generateName: install-
  generation: 2
  name: install-7w5fp
  namespace: generated
  resourceVersion: "1645"
  uid: b8094e6b-d1d3-45ef-9f95-90a278315130
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - generated.v1.0.0
  - generated-parent.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:46:32Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:47:54Z"
  generateName: install-
  generation: 2
  name: install-vz89m
  namespace: generated
  resourceVersion: "1800"
  uid: c58696ac-ae0c-4b19-b825-57ca82ab2202
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - generated.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:47:59Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: generated
    olm.operatorNamespace: generated
    olm.targetNamespaces: generated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"generated-parent","version":"1.0.0"}},{"type":"olm.package.required","value":{"packageName":"generated","versionRange":"\u003e=1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:46:33Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/generated-parent.generated: ""
  name: generated-parent.v1.0.0
  namespace: generated
  resourceVersion: "1317"
  uid: 63da560e-0978-4cb4-b82e-2ac45f1d7ade
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: generated-parent
  install:
    spec:
      deployments:
      - name: generated-parent
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: generated-parent
          strategy: {}
          template:
            metadata:
              labels:
                app: generated-parent
            spec:
              containers:
              - image: registry.test/generated-parent:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:46:35Z"
  lastUpdateTime: "2027-01-02T06:46:35Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: generated
    olm.operatorNamespace: generated
    olm.targetNamespaces: generated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"generated","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:48:00Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/generated.generated: ""
  name: generated.v1.1.0
  namespace: generated
  resourceVersion: "1786"
  uid: 25ef1da0-d838-4d31-a574-6268454bfbad
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: generated
  install:
    spec:
      deployments:
      - name: generated
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: generated
          strategy: {}
          template:
            metadata:
              labels:
                app: generated
            spec:
              containers:
              - image: registry.test/generated:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: generated.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-02T06:48:00Z"
  lastUpdateTime: "2027-01-02T06:48:00Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:46:33Z"
  generation: 1
  name: generated-parent.v1.0.0
  namespace: generated
  resourceVersion: "1321"
  uid: ee8b2e8b-f816-4627-b47e-ec144cf2a603
spec:
  deployments:
  - generated-parent
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:48:00Z"
  generation: 1
  name: generated.v1.1.0
  namespace: generated
  resourceVersion: "1787"
  uid: dada23d5-5c03-493e-8419-7c12a45e9a8b
spec:
  deployments:
  - generated
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:33Z"
  generation: 3
  labels:
    olm.deployment-spec-hash: 5e2r9e5EfQameY7Whu3EOgpgYB1eNgH2ugupxw
    olm.managed: "true"
    olm.owner: generated.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: generated
    operators.coreos.com/generated.generated: ""
  name: generated
  namespace: generated
  resourceVersion: "1789"
  uid: 7850170e-45bf-4692-be83-d176b04c4424
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: generated
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:34Z"
    lastUpdateTime: "2027-01-02T06:46:34Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:34Z"
    lastUpdateTime: "2027-01-02T06:48:00Z"
    message: ReplicaSet "generated-7456d866b9" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:46:34Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 3ACCMCIxG783ULT8g4cFYZTSRqtCfcYO2Mbxiq
    olm.managed: "true"
    olm.owner: generated-parent.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: generated
    operators.coreos.com/generated-parent.generated: ""
  name: generated-parent
  namespace: generated
  resourceVersion: "1322"
  uid: 71ce9e73-330f-410f-9bc9-9e6864c604af
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: generated-parent
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:46:34Z"
    lastUpdateTime: "2027-01-02T06:46:34Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:46:34Z"
    lastUpdateTime: "2027-01-02T06:46:34Z"
    message: ReplicaSet "generated-parent-594fcc4f9d" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:48:00Z"
  generateName: generated-7456d866b9-
  generation: 1
  labels:
    app: generated
    pod-template-hash: 7456d866b9
  name: generated-7456d866b9-r45sv
  namespace: generated
  resourceVersion: "1739"
  uid: fd0868dd-17fe-4a86-add5-d1b25539ae1b
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:48:00Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:48:00Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:48:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/generated:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:48:00Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:48:00Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:46:34Z"
  generateName: generated-parent-594fcc4f9d-
  generation: 1
  labels:
    app: generated-parent
    pod-template-hash: 594fcc4f9d
  name: generated-parent-594fcc4f9d-xbjf9
  namespace: generated
  resourceVersion: "758"
  uid: 13ef9a25-a0e3-4101-b4fe-69a9db6f7590
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:34Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:34Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:46:34Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/generated-parent:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:46:34Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:46:34Z"
