---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:18:04Z"
  generation: 1
  name: interrupted
  namespace: interrupted
  resourceVersion: "256"
  uid: 4fe1815f-c0b3-417a-81e9-fe8ff37167fb
spec:
  targetNamespaces:
  - interrupted
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:04Z"
  namespaces:
  - interrupted
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773565596802105"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 2
  name: interrupted
  namespace: interrupted
  resourceVersion: "1285"
  uid: 28b2ac66-289b-4027-bc41-42656325111e
spec:
  channel: next
  installPlanApproval: Manual
  name: interrupted
  source: operators
  sourceNamespace: olm
  startingCSV: interrupted.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:13Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-01T03:19:47Z"
    message: 'error creating service account: manager: Internal error occurred: failed
      calling webhook "interrupted.example.com": failed to call webhook: Post "https://admission.interrupted.svc:443/?timeout=10s":
      no endpoints available for service "admission"'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: interrupted.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-rnbxm
    namespace: interrupted
    resourceVersion: "1193"
    uid: 68ea46b0-db02-48cd-b107-ca4355133910
  installedCSV: interrupted.v1.1.0
  lastUpdated: "2027-01-01T03:19:47Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:30Z"
  generateName: install-
  generation: 2
  name: install-9vlz6
  namespace: interrupted
  resourceVersion: "1199"
  uid: 80fa1346-7a50-4488-a3c4-1aaff7f79c74
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - interrupted.v1.0.0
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
  creationTimestamp: "2027-01-01T03:19:30Z"
  generateName: install-
  generation: 2
  name: install-rnbxm
  namespace: interrupted
  resourceVersion: "1277"
  uid: 68ea46b0-db02-48cd-b107-ca4355133910
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - interrupted.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: interrupted.v1.1.0
    path: registry.test/interrupted-bundle:1.1.0@sha256:ef2f5254d6880df614679daa3f0006d8ecbaaafc2ac6a7cffe5c50e6cde81255
    properties: '{"properties":[{"type":"olm.package","value":{"packageName":"interrupted","version":"1.1.0"}}]}'
    replaces: interrupted.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:44Z"
    lastUpdateTime: "2027-01-01T03:19:44Z"
    message: 'error creating service account: manager: Internal error occurred: failed
      calling webhook "interrupted.example.com": failed to call webhook: Post "https://admission.interrupted.svc:443/?timeout=10s":
      no endpoints available for service "admission"'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'error creating service account: manager: Internal error occurred: failed
    calling webhook "interrupted.example.com": failed to call webhook: Post "https://admission.interrupted.svc:443/?timeout=10s":
    no endpoints available for service "admission"'
  phase: Failed
  plan:
  - resolving: interrupted.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"c1d859812a7a49aa5070408bda1f296919cd8afca1b9d6aa4aa615117275469","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"interrupted.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"interrupted\",\"version\":\"1.1.0\"}}]}"}'
      name: interrupted.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: interrupted.v1.1.0
    resource:
      group: ""
      kind: ServiceAccount
      manifest: '{"kind":"ConfigMap","name":"c1d859812a7a49aa5070408bda1f296919cd8afca1b9d6aa4aa615117275469","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"interrupted.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"interrupted\",\"version\":\"1.1.0\"}}]}"}'
      name: manager
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: interrupted.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: Role
      manifest: '{"kind":"ConfigMap","name":"c1d859812a7a49aa5070408bda1f296919cd8afca1b9d6aa4aa615117275469","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"interrupted.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"interrupted\",\"version\":\"1.1.0\"}}]}"}'
      name: interrupted.v1.1.0-manag-1YMzips8wdeWEFtvv7mWQ4UKSpPibKit2OOV6n
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: interrupted.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: RoleBinding
      manifest: '{"kind":"ConfigMap","name":"c1d859812a7a49aa5070408bda1f296919cd8afca1b9d6aa4aa615117275469","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"interrupted.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"interrupted\",\"version\":\"1.1.0\"}}]}"}'
      name: interrupted.v1.1.0-manag-1YMzips8wdeWEFtvv7mWQ4UKSpPibKit2OOV6n
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-01T03:19:38Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: interrupted
    olm.operatorNamespace: interrupted
    olm.targetNamespaces: interrupted
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"interrupted","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:38Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted.v1.0.0
  namespace: interrupted
  resourceVersion: "1242"
  uid: 7f92a816-d94d-4f67-af5f-7b22c68269ea
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: interrupted
  install:
    spec:
      deployments:
      - name: interrupted
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: interrupted
          strategy: {}
          template:
            metadata:
              labels:
                app: interrupted
            spec:
              containers:
              - image: registry.test/interrupted:1.0.0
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
  - lastTransitionTime: "2027-01-01T03:18:40Z"
    lastUpdateTime: "2027-01-01T03:18:40Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:18:40Z"
    lastUpdateTime: "2027-01-01T03:18:42Z"
    message: 'installing: waiting for deployment interrupted to become ready: waiting
      for spec update of deployment "interrupted" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-01T03:18:43Z"
    lastUpdateTime: "2027-01-01T03:18:43Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:19:40Z"
    lastUpdateTime: "2027-01-01T03:19:40Z"
    message: 'being replaced by csv: interrupted.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:19:40Z"
  lastUpdateTime: "2027-01-01T03:19:40Z"
  message: 'being replaced by csv: interrupted.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: interrupted
    olm.operatorNamespace: interrupted
    olm.targetNamespaces: interrupted
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"interrupted","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:19:39Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted.v1.1.0
  namespace: interrupted
  resourceVersion: "1280"
  uid: 1adb77b5-f748-4080-a0d6-c412c9838b7f
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: interrupted
  install:
    spec:
      deployments:
      - name: interrupted
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: interrupted
          strategy: {}
          template:
            metadata:
              labels:
                app: interrupted
            spec:
              containers:
              - image: registry.test/interrupted:1.1.0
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
  replaces: interrupted.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:39Z"
    lastUpdateTime: "2027-01-01T03:19:39Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:19:39Z"
    lastUpdateTime: "2027-01-01T03:19:40Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:19:39Z"
  lastUpdateTime: "2027-01-01T03:19:40Z"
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
  creationTimestamp: "2027-01-01T03:18:39Z"
  generation: 1
  name: interrupted.v1.0.0
  namespace: interrupted
  resourceVersion: "927"
  uid: ea630e7c-8cef-4d77-89e1-4281501265b0
spec:
  deployments:
  - interrupted
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:19:39Z"
  generation: 1
  name: interrupted.v1.1.0
  namespace: interrupted
  resourceVersion: "1282"
  uid: 2dc43f2f-5460-467e-a507-a86579b057ca
spec:
  deployments:
  - interrupted
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:40Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 6smdu9Oe7qvyLcOHKmCKppWzvFh9XArAcBJrpr
    olm.managed: "true"
    olm.owner: interrupted.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: interrupted
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted
  namespace: interrupted
  resourceVersion: "929"
  uid: 485d0b30-9dc3-4226-a13b-24b0d8720872
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: interrupted
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:42Z"
    lastUpdateTime: "2027-01-01T03:18:42Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:41Z"
    lastUpdateTime: "2027-01-01T03:18:42Z"
    message: ReplicaSet "interrupted-b8759c7d9" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:41Z"
  generateName: interrupted-b8759c7d9-
  generation: 1
  labels:
    app: interrupted
    pod-template-hash: b8759c7d9
  name: interrupted-b8759c7d9-wjm7x
  namespace: interrupted
  resourceVersion: "772"
  uid: eca34009-77e3-4f28-bbf2-5202c3326787
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:41Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:41Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:41Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/interrupted:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:18:41Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:41Z"
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-01T03:18:54Z"
  name: admission
  namespace: interrupted
  resourceVersion: "923"
  uid: fa0e72ff-62e5-4416-92c3-d9fb6166d5a1
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 443
    protocol: TCP
    targetPort: 443
  selector:
    app: interrupted
  sessionAffinity: None
  type: ClusterIP
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  creationTimestamp: "2027-01-01T03:18:54Z"
  generation: 1
  name: interrupted
  resourceVersion: "925"
  uid: 6939e04b-884a-4006-bff2-0865d37b9c2b
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: admission
      namespace: interrupted
      port: 443
  failurePolicy: Fail
  matchPolicy: Equivalent
  name: interrupted.example.com
  namespaceSelector:
    matchLabels:
      kubernetes.io/metadata.name: interrupted
  objectSelector: {}
  rules:
  - apiGroups:
    - ""
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - serviceaccounts
    scope: '*'
  sideEffects: None
  timeoutSeconds: 10
