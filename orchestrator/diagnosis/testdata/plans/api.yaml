---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: api
  namespace: api
  resourceVersion: "356"
  uid: 3282cdc4-1225-445b-b4bc-001e224c6c24
spec:
  targetNamespaces:
  - api
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:32Z"
  namespaces:
  - api
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871968086745441"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: api
  namespace: api
  resourceVersion: "1682"
  uid: 73a644d5-8bbf-4f20-af63-a3198a786bfe
spec:
  channel: next
  installPlanApproval: Manual
  name: api
  source: operators
  sourceNamespace: olm
  startingCSV: api.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:51Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/api//api.v1.0.0 and @existing/api//api.v1.1.0
      originate from package api, clusterserviceversion api.v1.0.0 exists and is not
      referenced by a subscription, subscription api exists, subscription api requires
      @existing/api//api.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  - lastTransitionTime: "2027-01-02T06:39:59Z"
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
    name: install-9zmwg
    namespace: api
    resourceVersion: "1333"
    uid: ce2bf74d-878c-4017-ae09-5af39a5ba08a
  installedCSV: api.v1.1.0
  lastUpdated: "2027-01-02T06:39:59Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:05Z"
  generateName: install-
  generation: 2
  name: install-5lkdh
  namespace: api
  resourceVersion: "1357"
  uid: fa78cb58-1c80-4fb7-a11d-3f6197c9b97e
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
  startTime: "2027-01-02T06:38:14Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:26Z"
  generateName: install-
  generation: 2
  name: install-9zmwg
  namespace: api
  resourceVersion: "1512"
  uid: ce2bf74d-878c-4017-ae09-5af39a5ba08a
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
  - lastTransitionTime: "2027-01-02T06:39:44Z"
    lastUpdateTime: "2027-01-02T06:39:44Z"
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
  startTime: "2027-01-02T06:39:38Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: api
    olm.operatorNamespace: api
    olm.targetNamespaces: api
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"api","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:14Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/api.api: ""
  name: api.v1.0.0
  namespace: api
  resourceVersion: "1476"
  uid: 0cd03812-07f5-4e0d-adb2-aaac1c3e480f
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
  - lastTransitionTime: "2027-01-02T06:38:22Z"
    lastUpdateTime: "2027-01-02T06:38:22Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:31Z"
    lastUpdateTime: "2027-01-02T06:38:31Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:33Z"
    lastUpdateTime: "2027-01-02T06:38:33Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:39Z"
    lastUpdateTime: "2027-01-02T06:38:39Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:41Z"
    lastUpdateTime: "2027-01-02T06:39:41Z"
    message: 'being replaced by csv: api.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:41Z"
  lastUpdateTime: "2027-01-02T06:39:41Z"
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
  creationTimestamp: "2027-01-02T06:39:39Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/api.api: ""
  name: api.v1.1.0
  namespace: api
  resourceVersion: "1679"
  uid: b7c9ec36-04fa-43de-bf91-9571eeb02774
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
  - lastTransitionTime: "2027-01-02T06:39:57Z"
    lastUpdateTime: "2027-01-02T06:39:57Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:57Z"
    lastUpdateTime: "2027-01-02T06:39:59Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:39:57Z"
  lastUpdateTime: "2027-01-02T06:39:59Z"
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
  creationTimestamp: "2027-01-02T06:38:15Z"
  generation: 1
  name: api.v1.0.0
  namespace: api
  resourceVersion: "981"
  uid: 59d78ba8-4f03-497f-ab67-7cb84a1aec83
spec:
  deployments:
  - api
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:40Z"
  generation: 1
  name: api.v1.1.0
  namespace: api
  resourceVersion: "1506"
  uid: 244290b1-c5d6-4e6b-b041-61a311e74fab
spec:
  deployments:
  - api
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:34Z"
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
  resourceVersion: "982"
  uid: 7b388277-6651-4c7f-9aee-87bcb0347855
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
  - lastTransitionTime: "2027-01-02T06:38:38Z"
    lastUpdateTime: "2027-01-02T06:38:38Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:36Z"
    lastUpdateTime: "2027-01-02T06:38:38Z"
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
  creationTimestamp: "2027-01-02T06:38:36Z"
  generateName: api-5b8bd4989f-
  generation: 1
  labels:
    app: api
    pod-template-hash: 5b8bd4989f
  name: api-5b8bd4989f-zdzr6
  namespace: api
  resourceVersion: "891"
  uid: 9bf58f9c-7251-4a28-b0c2-736f43405b5d
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:37Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:37Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:37Z"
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
        startedAt: "2027-01-02T06:38:36Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:36Z"
