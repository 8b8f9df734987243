---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:30Z"
  generation: 1
  name: immutable
  namespace: immutable
  resourceVersion: "315"
  uid: f202b95d-b932-4827-99d1-5cdcba9790bc
spec:
  targetNamespaces:
  - immutable
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:30Z"
  namespaces:
  - immutable
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871953694773623"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: immutable
  namespace: immutable
  resourceVersion: "1488"
  uid: 8f4aff76-9427-4af7-aa73-cbece0e3ae53
spec:
  channel: next
  installPlanApproval: Manual
  name: immutable
  source: operators
  sourceNamespace: olm
  startingCSV: immutable.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:47Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/immutable//immutable.v1.0.0 and
      @existing/immutable//immutable.v1.1.0 originate from package immutable, clusterserviceversion
      immutable.v1.0.0 exists and is not referenced by a subscription, subscription
      immutable exists, subscription immutable requires @existing/immutable//immutable.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  - lastTransitionTime: "2027-01-02T06:39:42Z"
    message: 'error updating rolebinding workload: RoleBinding.rbac.authorization.k8s.io
      "workload" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"ClusterRole","Name":"edit"}:
      cannot change roleRef'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: immutable.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-rhsq2
    namespace: immutable
    resourceVersion: "1300"
    uid: 13f02038-58df-4581-9d0d-9c3b35a6e09f
  installedCSV: immutable.v1.1.0
  lastUpdated: "2027-01-02T06:39:42Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:54Z"
  generateName: install-
  generation: 2
  name: install-dws27
  namespace: immutable
  resourceVersion: "1319"
  uid: bfe9f51b-4757-42ff-8f5d-84413d4fb8d0
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - immutable.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:01Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:16Z"
  generateName: install-
  generation: 2
  name: install-rhsq2
  namespace: immutable
  resourceVersion: "1416"
  uid: 13f02038-58df-4581-9d0d-9c3b35a6e09f
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - immutable.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: immutable.v1.1.0
    path: registry.test/immutable-bundle:1.1.0@sha256:675c8f7d5baf22e7030efedc99882dfe5621f2f660ff77e782490f7f7bac1171
    properties: '{"properties":[{"type":"olm.package","value":{"packageName":"immutable","version":"1.1.0"}}]}'
    replaces: immutable.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:35Z"
    lastUpdateTime: "2027-01-02T06:39:35Z"
    message: 'error updating rolebinding workload: RoleBinding.rbac.authorization.k8s.io
      "workload" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"ClusterRole","Name":"edit"}:
      cannot change roleRef'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'error updating rolebinding workload: RoleBinding.rbac.authorization.k8s.io
    "workload" is invalid: roleRef: Invalid value: {"APIGroup":"rbac.authorization.k8s.io","Kind":"ClusterRole","Name":"edit"}:
    cannot change roleRef'
  phase: Failed
  plan:
  - resolving: immutable.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"1028cb44cc6fddce342701649c906c2adaa8993335bdc3d1e321b78e2c030c2","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"immutable.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"immutable\",\"version\":\"1.1.0\"}}]}"}'
      name: immutable.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: immutable.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: RoleBinding
      manifest: '{"kind":"ConfigMap","name":"1028cb44cc6fddce342701649c906c2adaa8993335bdc3d1e321b78e2c030c2","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"immutable.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"immutable\",\"version\":\"1.1.0\"}}]}"}'
      name: workload
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: immutable.v1.1.0
    resource:
      group: ""
      kind: ServiceAccount
      manifest: '{"kind":"ConfigMap","name":"1028cb44cc6fddce342701649c906c2adaa8993335bdc3d1e321b78e2c030c2","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"immutable.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"immutable\",\"version\":\"1.1.0\"}}]}"}'
      name: manager
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: immutable.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: Role
      manifest: '{"kind":"ConfigMap","name":"1028cb44cc6fddce342701649c906c2adaa8993335bdc3d1e321b78e2c030c2","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"immutable.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"immutable\",\"version\":\"1.1.0\"}}]}"}'
      name: immutable.v1.1.0-manager-auqWEqUIlg5aikU1CqC9aIdqqRaiGquO7hU16f
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: immutable.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: RoleBinding
      manifest: '{"kind":"ConfigMap","name":"1028cb44cc6fddce342701649c906c2adaa8993335bdc3d1e321b78e2c030c2","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"immutable.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"immutable\",\"version\":\"1.1.0\"}}]}"}'
      name: immutable.v1.1.0-manager-auqWEqUIlg5aikU1CqC9aIdqqRaiGquO7hU16f
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-02T06:39:29Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: immutable
    olm.operatorNamespace: immutable
    olm.targetNamespaces: immutable
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"immutable","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:02Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/immutable.immutable: ""
  name: immutable.v1.0.0
  namespace: immutable
  resourceVersion: "1394"
  uid: a4fb78b8-d2be-4e84-af9f-a569a544cc54
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: immutable
  install:
    spec:
      deployments:
      - name: immutable
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: immutable
          strategy: {}
          template:
            metadata:
              labels:
                app: immutable
            spec:
              containers:
              - image: registry.test/immutable:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:38:04Z"
    lastUpdateTime: "2027-01-02T06:38:04Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:04Z"
    lastUpdateTime: "2027-01-02T06:38:04Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:05Z"
    lastUpdateTime: "2027-01-02T06:38:05Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:05Z"
    lastUpdateTime: "2027-01-02T06:38:08Z"
    message: 'installing: waiting for deployment immutable to become ready: deployment
      "immutable" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T06:38:12Z"
    lastUpdateTime: "2027-01-02T06:38:12Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:33Z"
    lastUpdateTime: "2027-01-02T06:39:33Z"
    message: 'being replaced by csv: immutable.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:33Z"
  lastUpdateTime: "2027-01-02T06:39:33Z"
  message: 'being replaced by csv: immutable.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: immutable
    olm.operatorNamespace: immutable
    olm.targetNamespaces: immutable
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"immutable","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:29Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/immutable.immutable: ""
  name: immutable.v1.1.0
  namespace: immutable
  resourceVersion: "1611"
  uid: 3e39e81d-f5c9-4a01-9789-538da85bd1e0
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: immutable
  install:
    spec:
      deployments:
      - name: immutable
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: immutable
          strategy: {}
          template:
            metadata:
              labels:
                app: immutable
            spec:
              containers:
              - image: registry.test/immutable:1.1.0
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
  replaces: immutable.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:47Z"
    lastUpdateTime: "2027-01-02T06:39:47Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:47Z"
    lastUpdateTime: "2027-01-02T06:39:53Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:39:47Z"
  lastUpdateTime: "2027-01-02T06:39:53Z"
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
  creationTimestamp: "2027-01-02T06:38:02Z"
  generation: 1
  name: immutable.v1.0.0
  namespace: immutable
  resourceVersion: "953"
  uid: 23d6e714-5286-4e03-b1f9-38663fe1d330
spec:
  deployments:
  - immutable
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:30Z"
  generation: 1
  name: immutable.v1.1.0
  namespace: immutable
  resourceVersion: "1403"
  uid: fcededd9-d231-4d16-8a43-c30026fb9197
spec:
  deployments:
  - immutable
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:06Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 8HxdPRtrHPfmkpybKTOKRLOG3tfdfSgFUdb9tz
    olm.managed: "true"
    olm.owner: immutable.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: immutable
    operators.coreos.com/immutable.immutable: ""
  name: immutable
  namespace: immutable
  resourceVersion: "950"
  uid: 08bf5dbe-bb5d-4cf7-a348-21618e7f466d
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: immutable
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:08Z"
    lastUpdateTime: "2027-01-02T06:38:08Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:06Z"
    lastUpdateTime: "2027-01-02T06:38:08Z"
    message: ReplicaSet "immutable-5dc768f5f5" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:07Z"
  generateName: immutable-5dc768f5f5-
  generation: 1
  labels:
    app: immutable
    pod-template-hash: 5dc768f5f5
  name: immutable-5dc768f5f5-t5dfs
  namespace: immutable
  resourceVersion: "671"
  uid: 074cc82c-0272-4349-82a1-efc3818cc457
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:08Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:08Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:08Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/immutable:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:07Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:07Z"
