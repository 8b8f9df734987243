---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.stored.example.com,Widget.v1alpha1.stored.example.com
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: stored
  namespace: stored
  resourceVersion: "1112"
  uid: be4e0c1d-5429-44dc-babe-89640f014a5f
spec:
  targetNamespaces:
  - stored
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - stored
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882174654909022"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: stored
  namespace: stored
  resourceVersion: "3619"
  uid: af6d1aad-a5d8-4b33-845a-58083fb15dbb
spec:
  channel: next
  installPlanApproval: Manual
  name: stored
  source: operators
  sourceNamespace: olm
  startingCSV: stored.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:59Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:50Z"
    message: 'risk of data loss updating "widgets.stored.example.com": new CRD removes
      version v1alpha1 that is listed as a stored version on the existing CRD'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: stored.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-5n5g4
    namespace: stored
    resourceVersion: "2969"
    uid: efe028eb-8b18-4eb1-8e03-c9270b11a3e6
  installedCSV: stored.v1.1.0
  lastUpdated: "2027-01-02T09:29:59Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:28Z"
  generateName: install-
  generation: 2
  name: install-545nb
  namespace: stored
  resourceVersion: "3030"
  uid: a79327a8-7d79-4f90-8f7c-930c712fbd35
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - stored.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T09:28:32Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:38Z"
  generateName: install-
  generation: 2
  name: install-5n5g4
  namespace: stored
  resourceVersion: "3358"
  uid: efe028eb-8b18-4eb1-8e03-c9270b11a3e6
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - stored.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: stored.v1.1.0
    path: registry.test/stored-bundle:1.1.0@sha256:a9f8a273bb1a679bfc408477033d440845e546749f0a32502f840005fe7f805d
    properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.1.0"}}]}'
    replaces: stored.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:49Z"
    lastUpdateTime: "2027-01-02T09:29:49Z"
    message: 'risk of data loss updating "widgets.stored.example.com": new CRD removes
      version v1alpha1 that is listed as a stored version on the existing CRD'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'risk of data loss updating "widgets.stored.example.com": new CRD removes
    version v1alpha1 that is listed as a stored version on the existing CRD'
  phase: Failed
  plan:
  - resolving: stored.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"060f0edf18fd6b6169664c6fb750354dd5ee3fc0d18bcee4830937e1bd40675","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"stored.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"stored.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"stored\",\"version\":\"1.1.0\"}}]}"}'
      name: stored.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: stored.v1.1.0
    resource:
      group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      manifest: '{"kind":"ConfigMap","name":"060f0edf18fd6b6169664c6fb750354dd5ee3fc0d18bcee4830937e1bd40675","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"stored.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"stored.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"stored\",\"version\":\"1.1.0\"}}]}"}'
      name: widgets.stored.example.com
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-02T09:29:43Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stored
    olm.operatorNamespace: stored
    olm.targetNamespaces: stored
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1alpha1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:33Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stored.stored: ""
  name: stored.v1.0.0
  namespace: stored
  resourceVersion: "3166"
  uid: 2581b195-f6d1-4464-9e52-45eb71795c52
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.stored.example.com
      version: v1alpha1
    - kind: Widget
      name: widgets.stored.example.com
      version: v1
  displayName: stored
  install:
    spec:
      deployments:
      - name: stored
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: stored
          strategy: {}
          template:
            metadata:
              labels:
                app: stored
            spec:
              containers:
              - image: registry.test/stored:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: 'installing: waiting for deployment stored to become ready: deployment
      "stored" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:44Z"
    lastUpdateTime: "2027-01-02T09:29:44Z"
    message: 'being replaced by csv: stored.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:44Z"
  lastUpdateTime: "2027-01-02T09:29:44Z"
  message: 'being replaced by csv: stored.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.stored.example.com
    status: Present
    uuid: be4af196-a0f5-46ab-b535-b8577dfd539a
    version: v1
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stored
    olm.operatorNamespace: stored
    olm.targetNamespaces: stored
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T09:29:44Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stored.stored: ""
  name: stored.v1.1.0
  namespace: stored
  resourceVersion: "3620"
  uid: 98c56205-64bd-46f9-bc53-c70510745b3b
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.stored.example.com
      version: v1
  displayName: stored
  install:
    spec:
      deployments:
      - name: stored
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: stored
          strategy: {}
          template:
            metadata:
              labels:
                app: stored
            spec:
              containers:
              - image: registry.test/stored:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  replaces: stored.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:45Z"
    lastUpdateTime: "2027-01-02T09:29:45Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:45Z"
    lastUpdateTime: "2027-01-02T09:29:45Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:45Z"
  lastUpdateTime: "2027-01-02T09:29:45Z"
  message: one or more requirements couldn't be found
  phase: Pending
  reason: RequirementsNotMet
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: 'CRD installed alongside other CSV(s): stored.v1.0.0'
    name: widgets.stored.example.com
    status: PresentNotSatisfied
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:28:33Z"
  generation: 1
  name: stored.v1.0.0
  namespace: stored
  resourceVersion: "1752"
  uid: cdce5c49-9b43-4398-864d-1f3379497876
spec:
  deployments:
  - stored
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:44Z"
  generation: 1
  name: stored.v1.1.0
  namespace: stored
  resourceVersion: "3623"
  uid: 4f509631-4692-452b-8fdc-351e070fdea6
spec:
  deployments:
  - stored
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:33Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: ymXx8TlWL4ZpMKDVOFmnomvoalnHyfZDxNBvq
    olm.managed: "true"
    olm.owner: stored.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: stored
    operators.coreos.com/stored.stored: ""
  name: stored
  namespace: stored
  resourceVersion: "1753"
  uid: 4f0cb9b2-a61a-4dcd-8bf4-9cb1d89e9384
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: stored
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:33Z"
    lastUpdateTime: "2027-01-02T09:28:33Z"
    message: ReplicaSet "stored-684479d785" has successfully progressed.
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
  creationTimestamp: "2027-01-02T09:28:33Z"
  generateName: stored-684479d785-
  generation: 1
  labels:
    app: stored
    pod-template-hash: 684479d785
  name: stored-684479d785-567w5
  namespace: stored
  resourceVersion: "1136"
  uid: 3e1b788b-8c26-4c1e-a6c1-148c7c5a35da
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:33Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:33Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:33Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/stored:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T09:28:33Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:33Z"
