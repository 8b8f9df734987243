---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.schema.example.com
  creationTimestamp: "2027-01-01T03:18:05Z"
  generation: 1
  name: schema
  namespace: schema
  resourceVersion: "637"
  uid: c34b312d-87ae-4f41-89cb-e794ea1fd3a0
spec:
  targetNamespaces:
  - schema
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:05Z"
  namespaces:
  - schema
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773553803643336"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 2
  name: schema
  namespace: schema
  resourceVersion: "1267"
  uid: f6cde010-66aa-4fd2-9fd6-e92633e4db61
spec:
  channel: next
  installPlanApproval: Manual
  name: schema
  source: operators
  sourceNamespace: olm
  startingCSV: schema.v1.0.0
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
  - lastTransitionTime: "2027-01-01T03:19:36Z"
    message: 'error validating existing CRs against new CRD''s schema for "widgets.schema.example.com":
      error validating schema.example.com/v1, Kind=Widget "schema/old": updated validation
      is too restrictive: [].spec: Required value'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: schema.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-sv6cp
    namespace: schema
    resourceVersion: "1125"
    uid: 1bdb4c6b-3049-424b-9333-a0057587ceb8
  installedCSV: schema.v1.1.0
  lastUpdated: "2027-01-01T03:19:43Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:19:22Z"
  generateName: install-
  generation: 2
  name: install-sv6cp
  namespace: schema
  resourceVersion: "1220"
  uid: 1bdb4c6b-3049-424b-9333-a0057587ceb8
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - schema.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: schema.v1.1.0
    path: registry.test/schema-bundle:1.1.0@sha256:fc13d281943bf2e08753ce4a428621b8035ae809b1788b981f5ae2c99e4c88d0
    properties: '{"properties":[{"type":"olm.gvk","value":{"group":"schema.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"schema","version":"1.1.0"}}]}'
    replaces: schema.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:34Z"
    lastUpdateTime: "2027-01-01T03:19:34Z"
    message: 'error validating existing CRs against new CRD''s schema for "widgets.schema.example.com":
      error validating schema.example.com/v1, Kind=Widget "schema/old": updated validation
      is too restrictive: [].spec: Required value'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'error validating existing CRs against new CRD''s schema for "widgets.schema.example.com":
    error validating schema.example.com/v1, Kind=Widget "schema/old": updated validation
    is too restrictive: [].spec: Required value'
  phase: Failed
  plan:
  - resolving: schema.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"6c4e28c6a124d9d4b13f1f1c17d1cef1c92beb758a5f7ee8ba2bdd53a1f5e9f","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"schema.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"schema.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"schema\",\"version\":\"1.1.0\"}}]}"}'
      name: schema.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: schema.v1.1.0
    resource:
      group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      manifest: '{"kind":"ConfigMap","name":"6c4e28c6a124d9d4b13f1f1c17d1cef1c92beb758a5f7ee8ba2bdd53a1f5e9f","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"schema.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"schema.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"schema\",\"version\":\"1.1.0\"}}]}"}'
      name: widgets.schema.example.com
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-01T03:19:28Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:22Z"
  generateName: install-
  generation: 2
  name: install-v4lk8
  namespace: schema
  resourceVersion: "1148"
  uid: b6539944-c584-470d-b32c-34dbffef4b3e
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - schema.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:18:30Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: schema
    olm.operatorNamespace: schema
    olm.targetNamespaces: schema
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"schema.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"schema","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:32Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/schema.schema: ""
  name: schema.v1.0.0
  namespace: schema
  resourceVersion: "1180"
  uid: 7236ad09-13b7-4860-9bfa-10cf83f51c1b
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.schema.example.com
      version: v1
  displayName: schema
  install:
    spec:
      deployments:
      - name: schema
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: schema
          strategy: {}
          template:
            metadata:
              labels:
                app: schema
            spec:
              containers:
              - image: registry.test/schema:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:33Z"
    lastUpdateTime: "2027-01-01T03:18:33Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:18:33Z"
    lastUpdateTime: "2027-01-01T03:18:33Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:18:34Z"
    lastUpdateTime: "2027-01-01T03:18:34Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:18:34Z"
    lastUpdateTime: "2027-01-01T03:18:35Z"
    message: 'installing: waiting for deployment schema to become ready: deployment
      "schema" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-01T03:18:36Z"
    lastUpdateTime: "2027-01-01T03:18:36Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:19:29Z"
    lastUpdateTime: "2027-01-01T03:19:29Z"
    message: 'being replaced by csv: schema.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:19:29Z"
  lastUpdateTime: "2027-01-01T03:19:29Z"
  message: 'being replaced by csv: schema.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.schema.example.com
    status: Present
    uuid: 4d8dcccc-79b3-44be-abb4-e4f79697f06b
    version: v1
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: schema
    olm.operatorNamespace: schema
    olm.targetNamespaces: schema
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"schema.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"schema","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:19:29Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/schema.schema: ""
  name: schema.v1.1.0
  namespace: schema
  resourceVersion: "1268"
  uid: 066d13de-6faf-4c84-afc3-e061d165a3b6
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.schema.example.com
      version: v1
  displayName: schema
  install:
    spec:
      deployments:
      - name: schema
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: schema
          strategy: {}
          template:
            metadata:
              labels:
                app: schema
            spec:
              containers:
              - image: registry.test/schema:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: schema.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:29Z"
    lastUpdateTime: "2027-01-01T03:19:29Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:19:29Z"
    lastUpdateTime: "2027-01-01T03:19:30Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:19:29Z"
  lastUpdateTime: "2027-01-01T03:19:30Z"
  message: one or more requirements couldn't be found
  phase: Pending
  reason: RequirementsNotMet
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: 'CRD installed alongside other CSV(s): schema.v1.0.0'
    name: widgets.schema.example.com
    status: PresentNotSatisfied
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:18:32Z"
  generation: 1
  name: schema.v1.0.0
  namespace: schema
  resourceVersion: "903"
  uid: cf60994e-cf4e-4da4-9340-9dc5bccfc372
spec:
  deployments:
  - schema
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:19:29Z"
  generation: 1
  name: schema.v1.1.0
  namespace: schema
  resourceVersion: "1269"
  uid: a3615da8-cf21-4e23-ba69-ddbe3b17f895
spec:
  deployments:
  - schema
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:34Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 9nmbVRg7VdH7EgDkQBpdzZTEDZ3wzxxGoSIlA6
    olm.managed: "true"
    olm.owner: schema.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: schema
    operators.coreos.com/schema.schema: ""
  name: schema
  namespace: schema
  resourceVersion: "906"
  uid: b6753542-2a04-49c3-aa0a-c8b8b02358ec
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: schema
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:35Z"
    lastUpdateTime: "2027-01-01T03:18:35Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:34Z"
    lastUpdateTime: "2027-01-01T03:18:35Z"
    message: ReplicaSet "schema-7957f8797f" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:34Z"
  generateName: schema-7957f8797f-
  generation: 1
  labels:
    app: schema
    pod-template-hash: 7957f8797f
  name: schema-7957f8797f-5xx49
  namespace: schema
  resourceVersion: "660"
  uid: 3d7a7dad-4382-43c6-ab61-2fad48727be8
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:34Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:34Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:34Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/schema:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:18:34Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:34Z"
