---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: immutable
  namespace: immutable
  resourceVersion: "307"
  uid: b00d734c-e7a9-4190-92e1-4e327902cd17
spec:
  targetNamespaces:
  - immutable
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - immutable
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882187973124705"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: immutable
  namespace: immutable
  resourceVersion: "3671"
  uid: 2ce0becf-8d58-41d5-a37b-8633a55ebff0
spec:
  channel: next
  installPlanApproval: Manual
  name: immutable
  source: operators
  sourceNamespace: olm
  startingCSV: immutable.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:58Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:30:02Z"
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
    name: install-g4zb2
    namespace: immutable
    resourceVersion: "3375"
    uid: 041a092b-aab2-4e61-8cdd-e8e13058e8da
  installedCSV: immutable.v1.0.0
  lastUpdated: "2027-01-02T09:30:02Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:50Z"
  generateName: install-
  generation: 2
  name: install-g4zb2
  namespace: immutable
  resourceVersion: "3657"
  uid: 041a092b-aab2-4e61-8cdd-e8e13058e8da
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
  - lastTransitionTime: "2027-01-02T09:30:00Z"
    lastUpdateTime: "2027-01-02T09:30:00Z"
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
  startTime: "2027-01-02T09:29:55Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:38Z"
  generateName: install-
  generation: 2
  name: install-s8r9k
  namespace: immutable
  resourceVersion: "3411"
  uid: 987a8a80-6abf-4504-b34c-8eb49647f1dd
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
  startTime: "2027-01-02T09:28:43Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: immutable
    olm.operatorNamespace: immutable
    olm.targetNamespaces: immutable
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"immutable","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:43Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/immutable.immutable: ""
  name: immutable.v1.0.0
  namespace: immutable
  resourceVersion: "3525"
  uid: 9a6d30e1-e43f-473f-9c76-767b2d28986a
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
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
    message: 'installing: waiting for deployment immutable to become ready: deployment
      "immutable" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:56Z"
    lastUpdateTime: "2027-01-02T09:29:56Z"
    message: 'being replaced by csv: immutable.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:56Z"
  lastUpdateTime: "2027-01-02T09:29:56Z"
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
  creationTimestamp: "2027-01-02T09:29:56Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
  name: immutable.v1.1.0
  namespace: immutable
  resourceVersion: "3549"
  uid: 039f8fcc-b057-4b0c-9317-f1fdfdc11e9f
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
  - lastTransitionTime: "2027-01-02T09:29:56Z"
    lastUpdateTime: "2027-01-02T09:29:56Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:56Z"
    lastUpdateTime: "2027-01-02T09:29:57Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:56Z"
  lastUpdateTime: "2027-01-02T09:29:57Z"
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
  creationTimestamp: "2027-01-02T09:28:43Z"
  generation: 1
  name: immutable.v1.0.0
  namespace: immutable
  resourceVersion: "1825"
  uid: e9ddafb6-13eb-42d4-b087-e5ef5d7dd855
spec:
  deployments:
  - immutable
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:56Z"
  generation: 1
  name: immutable.v1.1.0
  namespace: immutable
  resourceVersion: "3519"
  uid: aecce9a4-0ac7-4758-96b2-3ec3c707cb01
spec:
  deployments:
  - immutable
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:44Z"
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
  resourceVersion: "1824"
  uid: 399e8eb0-98e3-4a69-b596-629f504a1c78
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
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:44Z"
    lastUpdateTime: "2027-01-02T09:28:44Z"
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
  creationTimestamp: "2027-01-02T09:28:44Z"
  generateName: immutable-5dc768f5f5-
  generation: 1
  labels:
    app: immutable
    pod-template-hash: 5dc768f5f5
  name: immutable-5dc768f5f5-k726g
  namespace: immutable
  resourceVersion: "1480"
  uid: c679d35a-6ad5-4bb8-b811-98383c220ba9
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:44Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:44Z"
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
        startedAt: "2027-01-02T09:28:44Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:44Z"
