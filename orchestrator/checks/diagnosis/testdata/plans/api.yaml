---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:42Z"
  generation: 1
  name: api
  namespace: api
  resourceVersion: "347"
  uid: f6db307d-2daf-400a-86cf-f03dfefe5e02
spec:
  targetNamespaces:
  - api
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:42Z"
  namespaces:
  - api
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882154640674208"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: api
  namespace: api
  resourceVersion: "3484"
  uid: 4ba3293c-b315-4faf-ba6b-6c8e0b3a9d91
spec:
  channel: next
  installPlanApproval: Manual
  name: api
  source: operators
  sourceNamespace: olm
  startingCSV: api.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:51Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:39Z"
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
    name: install-gvhwg
    namespace: api
    resourceVersion: "2539"
    uid: 17fd4a54-a430-42fc-982c-f498eda5e1e4
  installedCSV: api.v1.1.0
  lastUpdated: "2027-01-02T09:29:54Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:23Z"
  generateName: install-
  generation: 2
  name: install-gvhwg
  namespace: api
  resourceVersion: "2983"
  uid: 17fd4a54-a430-42fc-982c-f498eda5e1e4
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
  - lastTransitionTime: "2027-01-02T09:29:38Z"
    lastUpdateTime: "2027-01-02T09:29:38Z"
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
  startTime: "2027-01-02T09:29:32Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:00Z"
  generateName: install-
  generation: 2
  name: install-tnrr5
  namespace: api
  resourceVersion: "2611"
  uid: 04063aa8-c909-47e6-8c8a-dfddcad05ac8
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
  startTime: "2027-01-02T09:28:08Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: api
    olm.operatorNamespace: api
    olm.targetNamespaces: api
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"api","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:09Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/api.api: ""
  name: api.v1.0.0
  namespace: api
  resourceVersion: "2846"
  uid: 826b8bbf-80e6-4186-ac37-630fd05d2e24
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
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: 'installing: waiting for deployment api to become ready: waiting for
      spec update of deployment "api" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:34Z"
    lastUpdateTime: "2027-01-02T09:29:34Z"
    message: 'being replaced by csv: api.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:34Z"
  lastUpdateTime: "2027-01-02T09:29:34Z"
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
  creationTimestamp: "2027-01-02T09:29:33Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/api.api: ""
  name: api.v1.1.0
  namespace: api
  resourceVersion: "3485"
  uid: c726a058-5f2f-467b-a693-cb181a50b30a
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
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  replaces: api.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:34Z"
    lastUpdateTime: "2027-01-02T09:29:34Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:34Z"
    lastUpdateTime: "2027-01-02T09:29:34Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:34Z"
  lastUpdateTime: "2027-01-02T09:29:34Z"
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
  creationTimestamp: "2027-01-02T09:28:09Z"
  generation: 1
  name: api.v1.0.0
  namespace: api
  resourceVersion: "1461"
  uid: ac06b119-300c-4b75-bf74-9b95ac6b2b9d
spec:
  deployments:
  - api
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:33Z"
  generation: 1
  name: api.v1.1.0
  namespace: api
  resourceVersion: "3489"
  uid: b135df85-2286-4fd5-b7c8-106e04b0ae38
spec:
  deployments:
  - api
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:09Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 2S2HhYDCQMtnXchfuvH4G4yg9vzNHODZNP003J
    olm.managed: "true"
    olm.owner: api.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: api
    operators.coreos.com/api.api: ""
  name: api
  namespace: api
  resourceVersion: "1462"
  uid: 891fd95b-b8d6-475f-bf61-c27b28ff2619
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
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:09Z"
    lastUpdateTime: "2027-01-02T09:28:09Z"
    message: ReplicaSet "api-5b8bd4989f" has successfully progressed.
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
  creationTimestamp: "2027-01-02T09:28:09Z"
  generateName: api-5b8bd4989f-
  generation: 1
  labels:
    app: api
    pod-template-hash: 5b8bd4989f
  name: api-5b8bd4989f-kzzk6
  namespace: api
  resourceVersion: "668"
  uid: 42e8a0a5-d2f1-47a3-9085-021d8d95afd1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:09Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:09Z"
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
        startedAt: "2027-01-02T09:28:09Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:09Z"
