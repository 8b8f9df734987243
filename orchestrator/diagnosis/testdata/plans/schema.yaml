---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.schema.example.com
  creationTimestamp: "2027-01-02T06:37:31Z"
  generation: 1
  name: schema
  namespace: schema
  resourceVersion: "1200"
  uid: e900c5af-d662-4ae8-9fd7-e425e7dc5060
spec:
  targetNamespaces:
  - schema
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:32Z"
  namespaces:
  - schema
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872018592915584"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: schema
  namespace: schema
  resourceVersion: "1935"
  uid: 84e100b5-e88b-40f4-a7ea-897ac12b4fa8
spec:
  channel: next
  installPlanApproval: Manual
  name: schema
  source: operators
  sourceNamespace: olm
  startingCSV: schema.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:55Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T06:40:33Z"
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
    name: install-xnmbb
    namespace: schema
    resourceVersion: "1838"
    uid: 9c8f4837-1845-44e9-a6df-3209e001f34f
  installedCSV: schema.v1.1.0
  lastUpdated: "2027-01-02T06:40:33Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:23Z"
  generateName: install-
  generation: 2
  name: install-c455j
  namespace: schema
  resourceVersion: "1856"
  uid: b403f392-6446-452e-9387-a35bf535827b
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
  startTime: "2027-01-02T06:38:45Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:40:20Z"
  generateName: install-
  generation: 2
  name: install-xnmbb
  namespace: schema
  resourceVersion: "1931"
  uid: 9c8f4837-1845-44e9-a6df-3209e001f34f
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
  - lastTransitionTime: "2027-01-02T06:40:31Z"
    lastUpdateTime: "2027-01-02T06:40:31Z"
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
  startTime: "2027-01-02T06:40:25Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: schema
    olm.operatorNamespace: schema
    olm.targetNamespaces: schema
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"schema.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"schema","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:47Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/schema.schema: ""
  name: schema.v1.0.0
  namespace: schema
  resourceVersion: "1900"
  uid: b511f079-6618-4fa4-808a-eb32bf916179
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
  - lastTransitionTime: "2027-01-02T06:39:13Z"
    lastUpdateTime: "2027-01-02T06:39:13Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:29Z"
    lastUpdateTime: "2027-01-02T06:39:29Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:38Z"
    lastUpdateTime: "2027-01-02T06:39:38Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:44Z"
    lastUpdateTime: "2027-01-02T06:39:44Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:27Z"
    lastUpdateTime: "2027-01-02T06:40:27Z"
    message: 'being replaced by csv: schema.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:40:27Z"
  lastUpdateTime: "2027-01-02T06:40:27Z"
  message: 'being replaced by csv: schema.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.schema.example.com
    status: Present
    uuid: 8262885e-e780-4570-879e-c0f9f9e812a7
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
  creationTimestamp: "2027-01-02T06:40:26Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/schema.schema: ""
  name: schema.v1.1.0
  namespace: schema
  resourceVersion: "1953"
  uid: fb8b064d-bbf6-428d-89c6-f3a462c08d98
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
  - lastTransitionTime: "2027-01-02T06:40:33Z"
    lastUpdateTime: "2027-01-02T06:40:33Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:40:33Z"
    lastUpdateTime: "2027-01-02T06:40:35Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:40:33Z"
  lastUpdateTime: "2027-01-02T06:40:35Z"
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
  creationTimestamp: "2027-01-02T06:38:48Z"
  generation: 1
  name: schema.v1.0.0
  namespace: schema
  resourceVersion: "1039"
  uid: 41ec3504-2b69-4066-875e-4fb57d420be7
spec:
  deployments:
  - schema
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:40:26Z"
  generation: 1
  name: schema.v1.1.0
  namespace: schema
  resourceVersion: "1930"
  uid: 75102f22-7bdb-4fac-94a4-6f3d51bdacbe
spec:
  deployments:
  - schema
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:39Z"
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
  resourceVersion: "1489"
  uid: e047c244-f5e8-4b18-be60-895f2e79a3be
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
  - lastTransitionTime: "2027-01-02T06:39:42Z"
    lastUpdateTime: "2027-01-02T06:39:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:40Z"
    lastUpdateTime: "2027-01-02T06:39:42Z"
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
  creationTimestamp: "2027-01-02T06:39:40Z"
  generateName: schema-7957f8797f-
  generation: 1
  labels:
    app: schema
    pod-template-hash: 7957f8797f
  name: schema-7957f8797f-lzd4s
  namespace: schema
  resourceVersion: "1470"
  uid: c4e27bef-b416-4eb8-91a2-ecb1d0949c62
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:41Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:41Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:41Z"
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
        startedAt: "2027-01-02T06:39:40Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:40Z"
