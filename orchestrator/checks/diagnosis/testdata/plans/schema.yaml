---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.schema.example.com
  creationTimestamp: "2027-01-02T09:27:42Z"
  generation: 1
  name: schema
  namespace: schema
  resourceVersion: "582"
  uid: 5f631ee8-f978-4542-85a8-554545701e80
spec:
  targetNamespaces:
  - schema
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:42Z"
  namespaces:
  - schema
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882153667981379"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: schema
  namespace: schema
  resourceVersion: "3476"
  uid: 07dce7ff-b889-4756-b21d-d00ea1f8f937
spec:
  channel: next
  installPlanApproval: Manual
  name: schema
  source: operators
  sourceNamespace: olm
  startingCSV: schema.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:50Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:34Z"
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
    name: install-m7vw6
    namespace: schema
    resourceVersion: "2418"
    uid: b8069374-6056-4711-bbf8-fbfe0b61b0df
  installedCSV: schema.v1.1.0
  lastUpdated: "2027-01-02T09:29:54Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:18Z"
  generateName: install-
  generation: 2
  name: install-m7vw6
  namespace: schema
  resourceVersion: "2838"
  uid: b8069374-6056-4711-bbf8-fbfe0b61b0df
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
  - lastTransitionTime: "2027-01-02T09:29:32Z"
    lastUpdateTime: "2027-01-02T09:29:32Z"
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
  startTime: "2027-01-02T09:29:25Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:27:56Z"
  generateName: install-
  generation: 2
  name: install-phsrv
  namespace: schema
  resourceVersion: "2456"
  uid: f93c12f5-3cce-4408-ad90-25f1c1198471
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
  startTime: "2027-01-02T09:28:03Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: schema
    olm.operatorNamespace: schema
    olm.targetNamespaces: schema
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"schema.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"schema","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:04Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/schema.schema: ""
  name: schema.v1.0.0
  namespace: schema
  resourceVersion: "2637"
  uid: 8d4116f5-630c-4db0-88e5-61aeea6e1ba6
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
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
    message: 'installing: waiting for deployment schema to become ready: deployment
      "schema" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:26Z"
    lastUpdateTime: "2027-01-02T09:29:26Z"
    message: 'being replaced by csv: schema.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:26Z"
  lastUpdateTime: "2027-01-02T09:29:26Z"
  message: 'being replaced by csv: schema.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.schema.example.com
    status: Present
    uuid: f8dcdaee-2035-4716-b8a4-c133d7081690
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
  creationTimestamp: "2027-01-02T09:29:25Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/schema.schema: ""
  name: schema.v1.1.0
  namespace: schema
  resourceVersion: "3478"
  uid: 64fc2d67-3871-46d3-a2b8-564a162bfb42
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
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  replaces: schema.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:26Z"
    lastUpdateTime: "2027-01-02T09:29:26Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:26Z"
    lastUpdateTime: "2027-01-02T09:29:26Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:26Z"
  lastUpdateTime: "2027-01-02T09:29:26Z"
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
  creationTimestamp: "2027-01-02T09:28:04Z"
  generation: 1
  name: schema.v1.0.0
  namespace: schema
  resourceVersion: "1438"
  uid: a78e2654-e291-4112-b4fd-4eab940ffd7b
spec:
  deployments:
  - schema
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:25Z"
  generation: 1
  name: schema.v1.1.0
  namespace: schema
  resourceVersion: "3482"
  uid: 0b947773-1426-4698-be01-f5836ceb45fb
spec:
  deployments:
  - schema
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:04Z"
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
  resourceVersion: "1436"
  uid: 9314933d-41a8-4450-bcfe-3c48aee5d969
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
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:04Z"
    lastUpdateTime: "2027-01-02T09:28:04Z"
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
  creationTimestamp: "2027-01-02T09:28:04Z"
  generateName: schema-7957f8797f-
  generation: 1
  labels:
    app: schema
    pod-template-hash: 7957f8797f
  name: schema-7957f8797f-lknrc
  namespace: schema
  resourceVersion: "599"
  uid: e08f97d5-871e-4796-bc9e-5ded4118b65e
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:04Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:04Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:04Z"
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
        startedAt: "2027-01-02T09:28:04Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:04Z"
