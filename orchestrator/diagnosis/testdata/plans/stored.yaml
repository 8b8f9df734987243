---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.stored.example.com,Widget.v1alpha1.stored.example.com
  creationTimestamp: "2027-01-01T03:18:05Z"
  generation: 1
  name: stored
  namespace: stored
  resourceVersion: "1131"
  uid: edd3e657-5f0b-415e-a5d3-4830a0ef88a2
spec:
  targetNamespaces:
  - stored
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:05Z"
  namespaces:
  - stored
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773551035325762"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 2
  name: stored
  namespace: stored
  resourceVersion: "1253"
  uid: 1c1c8734-69d9-408c-a779-5f2f4a3c2356
spec:
  channel: next
  installPlanApproval: Manual
  name: stored
  source: operators
  sourceNamespace: olm
  startingCSV: stored.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:12Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-01T03:19:30Z"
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
    name: install-ltzws
    namespace: stored
    resourceVersion: "1091"
    uid: 4293cdd5-bb5e-4521-94bf-af38b9a7fb50
  installedCSV: stored.v1.1.0
  lastUpdated: "2027-01-01T03:19:40Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:19:17Z"
  generateName: install-
  generation: 2
  name: install-ltzws
  namespace: stored
  resourceVersion: "1182"
  uid: 4293cdd5-bb5e-4521-94bf-af38b9a7fb50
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
  - lastTransitionTime: "2027-01-01T03:19:28Z"
    lastUpdateTime: "2027-01-01T03:19:28Z"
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
  startTime: "2027-01-01T03:19:22Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:19Z"
  generateName: install-
  generation: 2
  name: install-rb9hl
  namespace: stored
  resourceVersion: "1098"
  uid: 3778b777-99ba-4f36-be25-31a6557f7172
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
  startTime: "2027-01-01T03:18:26Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stored
    olm.operatorNamespace: stored
    olm.targetNamespaces: stored
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1alpha1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:27Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stored.stored: ""
  name: stored.v1.0.0
  namespace: stored
  resourceVersion: "1133"
  uid: 7b408ffc-fe52-4245-bb82-4c44b09855e3
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.stored.example.com
      version: v1alpha1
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:27Z"
    lastUpdateTime: "2027-01-01T03:18:27Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:18:28Z"
    lastUpdateTime: "2027-01-01T03:18:28Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:18:28Z"
    lastUpdateTime: "2027-01-01T03:18:28Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:18:28Z"
    lastUpdateTime: "2027-01-01T03:18:30Z"
    message: 'installing: waiting for deployment stored to become ready: waiting for
      spec update of deployment "stored" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-01T03:18:30Z"
    lastUpdateTime: "2027-01-01T03:18:30Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:19:23Z"
    lastUpdateTime: "2027-01-01T03:19:23Z"
    message: 'being replaced by csv: stored.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:19:23Z"
  lastUpdateTime: "2027-01-01T03:19:23Z"
  message: 'being replaced by csv: stored.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.stored.example.com
    status: Present
    uuid: bc83cf66-b40c-44c4-a574-e2ac6760d633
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
  creationTimestamp: "2027-01-01T03:19:23Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stored.stored: ""
  name: stored.v1.1.0
  namespace: stored
  resourceVersion: "1254"
  uid: 692e069b-92df-43e4-8019-d49522494aba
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
  replaces: stored.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:24Z"
    lastUpdateTime: "2027-01-01T03:19:24Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:19:24Z"
    lastUpdateTime: "2027-01-01T03:19:24Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:19:24Z"
  lastUpdateTime: "2027-01-01T03:19:24Z"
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
  creationTimestamp: "2027-01-01T03:18:27Z"
  generation: 1
  name: stored.v1.0.0
  namespace: stored
  resourceVersion: "864"
  uid: 9a73937f-074d-4b4a-875a-1c6a46fd4463
spec:
  deployments:
  - stored
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:19:23Z"
  generation: 1
  name: stored.v1.1.0
  namespace: stored
  resourceVersion: "1255"
  uid: aa42fc59-efc5-4897-9f09-3980f7cf0583
spec:
  deployments:
  - stored
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:28Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 2NOPHKqUs7JmvK4Ww8e7GNWpizxC02WbYegup4
    olm.managed: "true"
    olm.owner: stored.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: stored
    operators.coreos.com/stored.stored: ""
  name: stored
  namespace: stored
  resourceVersion: "863"
  uid: a172a392-f38d-4176-bbc3-71ca986c2de9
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
  - lastTransitionTime: "2027-01-01T03:18:29Z"
    lastUpdateTime: "2027-01-01T03:18:29Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:28Z"
    lastUpdateTime: "2027-01-01T03:18:29Z"
    message: ReplicaSet "stored-79d47fc978" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:29Z"
  generateName: stored-79d47fc978-
  generation: 1
  labels:
    app: stored
    pod-template-hash: 79d47fc978
  name: stored-79d47fc978-ckm5z
  namespace: stored
  resourceVersion: "584"
  uid: a23c9c92-126a-4434-80d0-7dfba77a80a6
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:29Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:29Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:29Z"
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
        startedAt: "2027-01-01T03:18:29Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:29Z"
