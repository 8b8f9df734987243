---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:05Z"
  generation: 1
  name: api
  namespace: api
  resourceVersion: "314"
  uid: 0f3a4d4b-56f9-46b4-ab38-cf1a8e456bd2
spec:
  targetNamespaces:
  - api
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:05Z"
  namespaces:
  - api
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773564556699660"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 2
  name: api
  namespace: api
  resourceVersion: "1272"
  uid: 675f55b4-defb-466a-ab90-d4290f868e8b
spec:
  channel: next
  installPlanApproval: Manual
  name: api
  source: operators
  sourceNamespace: olm
  startingCSV: api.v1.0.0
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
  - lastTransitionTime: "2027-01-01T03:19:40Z"
    message: 'api-server resource not found installing ServiceMonitor api: GroupVersionKind
      monitoring.coreos.com/v1, Kind=ServiceMonitor not found on the cluster. This
      API may have been deprecated and removed, see https://kubernetes.io/docs/reference/using-api/deprecation-guide/
      for more information.'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: api.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-k2lzb
    namespace: api
    resourceVersion: "1157"
    uid: 855be053-7c65-46f4-8dad-165159baede6
  installedCSV: api.v1.1.0
  lastUpdated: "2027-01-01T03:19:43Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:27Z"
  generateName: install-
  generation: 2
  name: install-75x65
  namespace: api
  resourceVersion: "1167"
  uid: fae08aea-c7ad-463b-8082-4c961ebf04d8
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - api.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:18:37Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:19:25Z"
  generateName: install-
  generation: 2
  name: install-k2lzb
  namespace: api
  resourceVersion: "1245"
  uid: 855be053-7c65-46f4-8dad-165159baede6
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - api.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: api.v1.1.0
    path: registry.test/api-bundle:1.1.0@sha256:19f7d3170fc85951bbf80390a6d8fb396a68ca9194f2fe3c4081d9725b6e9cc4
    properties: '{"properties":[{"type":"olm.package","value":{"packageName":"api","version":"1.1.0"}}]}'
    replaces: api.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:38Z"
    lastUpdateTime: "2027-01-01T03:19:38Z"
    message: 'api-server resource not found installing ServiceMonitor api: GroupVersionKind
      monitoring.coreos.com/v1, Kind=ServiceMonitor not found on the cluster. This
      API may have been deprecated and removed, see https://kubernetes.io/docs/reference/using-api/deprecation-guide/
      for more information.'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'api-server resource not found installing ServiceMonitor api: GroupVersionKind
    monitoring.coreos.com/v1, Kind=ServiceMonitor not found on the cluster. This API
    may have been deprecated and removed, see https://kubernetes.io/docs/reference/using-api/deprecation-guide/
    for more information.'
  phase: Failed
  plan:
  - resolving: api.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"f2ef46dd73372076de184d9ce8958f1a71c884a1f85672133f214493d84c23e","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"api.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"api\",\"version\":\"1.1.0\"}}]}"}'
      name: api.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: api.v1.1.0
    resource:
      group: monitoring.coreos.com
      kind: ServiceMonitor
      manifest: '{"kind":"ConfigMap","name":"f2ef46dd73372076de184d9ce8958f1a71c884a1f85672133f214493d84c23e","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"api.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"api\",\"version\":\"1.1.0\"}}]}"}'
      name: api
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: api.v1.1.0
    resource:
      group: ""
      kind: ServiceAccount
      manifest: '{"kind":"ConfigMap","name":"f2ef46dd73372076de184d9ce8958f1a71c884a1f85672133f214493d84c23e","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"api.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"api\",\"version\":\"1.1.0\"}}]}"}'
      name: manager
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: api.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: Role
      manifest: '{"kind":"ConfigMap","name":"f2ef46dd73372076de184d9ce8958f1a71c884a1f85672133f214493d84c23e","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"api.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"api\",\"version\":\"1.1.0\"}}]}"}'
      name: api.v1.1.0-manager-aGKrDyRwmKjVjhYcx3XrtLN28efqtmtRF4SNqo
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: api.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: RoleBinding
      manifest: '{"kind":"ConfigMap","name":"f2ef46dd73372076de184d9ce8958f1a71c884a1f85672133f214493d84c23e","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"api.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"api\",\"version\":\"1.1.0\"}}]}"}'
      name: api.v1.1.0-manager-aGKrDyRwmKjVjhYcx3XrtLN28efqtmtRF4SNqo
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-01T03:19:32Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: api
    olm.operatorNamespace: api
    olm.targetNamespaces: api
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"api","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:38Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/api.api: ""
  name: api.v1.0.0
  namespace: api
  resourceVersion: "1209"
  uid: 6c10a545-d69d-44bb-8415-a0d0f6049d2c
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: api
  install:
    spec:
      deployments:
      - name: api
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: api
          strategy: {}
          template:
            metadata:
              labels:
                app: api
            spec:
              containers:
              - image: registry.test/api:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:39Z"
    lastUpdateTime: "2027-01-01T03:18:39Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:18:39Z"
    lastUpdateTime: "2027-01-01T03:18:39Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:18:39Z"
    lastUpdateTime: "2027-01-01T03:18:39Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:18:39Z"
    lastUpdateTime: "2027-01-01T03:18:42Z"
    message: 'installing: waiting for deployment api to become ready: waiting for
      spec update of deployment "api" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-01T03:18:43Z"
    lastUpdateTime: "2027-01-01T03:18:43Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:19:34Z"
    lastUpdateTime: "2027-01-01T03:19:34Z"
    message: 'being replaced by csv: api.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:19:34Z"
  lastUpdateTime: "2027-01-01T03:19:34Z"
  message: 'being replaced by csv: api.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: api
    olm.operatorNamespace: api
    olm.targetNamespaces: api
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"api","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:19:33Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/api.api: ""
  name: api.v1.1.0
  namespace: api
  resourceVersion: "1273"
  uid: e0469817-a241-4563-a21d-b8d935214da6
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: api
  install:
    spec:
      deployments:
      - name: api
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: api
          strategy: {}
          template:
            metadata:
              labels:
                app: api
            spec:
              containers:
              - image: registry.test/api:1.1.0
                name: manager
                resources: {}
      permissions:
      - rules:
        - apiGroups:
          - ""
          resources:
          - configmaps
          verbs:
          - get
        serviceAccountName: manager
    strategy: deployment
  replaces: api.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:34Z"
    lastUpdateTime: "2027-01-01T03:19:34Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:19:34Z"
    lastUpdateTime: "2027-01-01T03:19:34Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:19:34Z"
  lastUpdateTime: "2027-01-01T03:19:34Z"
  message: one or more requirements couldn't be found
  phase: Pending
  reason: RequirementsNotMet
  requirementStatus:
  - group: ""
    kind: ServiceAccount
    message: Service account does not exist
    name: manager
    status: NotPresent
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:18:38Z"
  generation: 1
  name: api.v1.0.0
  namespace: api
  resourceVersion: "916"
  uid: 7a1a3bad-c268-4dcf-b2ef-5986c1f6a2d9
spec:
  deployments:
  - api
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:19:33Z"
  generation: 1
  name: api.v1.1.0
  namespace: api
  resourceVersion: "1274"
  uid: d3be90ba-8b39-4c44-861f-923a05873afe
spec:
  deployments:
  - api
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:40Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 2S2HhYDCQMtnXchfuvH4G4yg9vzNHODZNP003J
    olm.managed: "true"
    olm.owner: api.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: api
    operators.coreos.com/api.api: ""
  name: api
  namespace: api
  resourceVersion: "918"
  uid: 8b1cb3d0-3457-42e6-8011-7b6afe13695c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: api
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:42Z"
    lastUpdateTime: "2027-01-01T03:18:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:40Z"
    lastUpdateTime: "2027-01-01T03:18:42Z"
    message: ReplicaSet "api-5b8bd4989f" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:40Z"
  generateName: api-5b8bd4989f-
  generation: 1
  labels:
    app: api
    pod-template-hash: 5b8bd4989f
  name: api-5b8bd4989f-vshn9
  namespace: api
  resourceVersion: "752"
  uid: d1d1f4e1-f66f-4f31-a226-74760cb355ca
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:40Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:40Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/api:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:18:40Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:40Z"
