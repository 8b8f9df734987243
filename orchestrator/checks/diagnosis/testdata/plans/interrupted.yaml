---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: interrupted
  namespace: interrupted
  resourceVersion: "259"
  uid: 2fec9ce2-f158-4f28-a857-8f52c2cfaa98
spec:
  targetNamespaces:
  - interrupted
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - interrupted
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882176275372903"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: interrupted
  namespace: interrupted
  resourceVersion: "3496"
  uid: cde7f5c7-40ae-44ea-b7bc-a8282b9ab7a5
spec:
  channel: next
  installPlanApproval: Manual
  name: interrupted
  source: operators
  sourceNamespace: olm
  startingCSV: interrupted.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:56Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:55Z"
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
    name: install-6nmrw
    namespace: interrupted
    resourceVersion: "3063"
    uid: 9d19c810-af5b-446f-900a-b715e6203e03
  installedCSV: interrupted.v1.0.0
  lastUpdated: "2027-01-02T09:29:55Z"
  state: UpgradePending
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:40Z"
  generateName: install-
  generation: 2
  name: install-6nmrw
  namespace: interrupted
  resourceVersion: "3468"
  uid: 9d19c810-af5b-446f-900a-b715e6203e03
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
  - lastTransitionTime: "2027-01-02T09:29:52Z"
    lastUpdateTime: "2027-01-02T09:29:52Z"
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
  startTime: "2027-01-02T09:29:47Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:30Z"
  generateName: install-
  generation: 2
  name: install-cnxlm
  namespace: interrupted
  resourceVersion: "3146"
  uid: 4b26a187-7020-4ec3-83df-7348e3dd94f8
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
  startTime: "2027-01-02T09:28:34Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: interrupted
    olm.operatorNamespace: interrupted
    olm.targetNamespaces: interrupted
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"interrupted","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:35Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted.v1.0.0
  namespace: interrupted
  resourceVersion: "3305"
  uid: eb15a5d1-538b-4baa-bdd2-9359aff90cfb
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
  - lastTransitionTime: "2027-01-02T09:28:36Z"
    lastUpdateTime: "2027-01-02T09:28:36Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:36Z"
    lastUpdateTime: "2027-01-02T09:28:36Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:36Z"
    lastUpdateTime: "2027-01-02T09:28:36Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:36Z"
    lastUpdateTime: "2027-01-02T09:28:36Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:48Z"
    lastUpdateTime: "2027-01-02T09:29:48Z"
    message: 'being replaced by csv: interrupted.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:48Z"
  lastUpdateTime: "2027-01-02T09:29:48Z"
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
  creationTimestamp: "2027-01-02T09:29:47Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
  name: interrupted.v1.1.0
  namespace: interrupted
  resourceVersion: "3311"
  uid: 6b4e1619-9bb2-4460-a7d3-109e17261a55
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
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  replaces: interrupted.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:48Z"
    lastUpdateTime: "2027-01-02T09:29:48Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:48Z"
    lastUpdateTime: "2027-01-02T09:29:48Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:48Z"
  lastUpdateTime: "2027-01-02T09:29:48Z"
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
  creationTimestamp: "2027-01-02T09:28:35Z"
  generation: 1
  name: interrupted.v1.0.0
  namespace: interrupted
  resourceVersion: "1790"
  uid: 18b52390-2515-4c5b-ad13-2ae5f0d34c07
spec:
  deployments:
  - interrupted
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:47Z"
  generation: 1
  name: interrupted.v1.1.0
  namespace: interrupted
  resourceVersion: "3280"
  uid: f4511720-bf22-4896-afdb-6abf3043a978
spec:
  deployments:
  - interrupted
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:36Z"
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
  resourceVersion: "1792"
  uid: 7e31ec24-c9ce-4dc7-aa04-ec57152fd983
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
  - lastTransitionTime: "2027-01-02T09:28:36Z"
    lastUpdateTime: "2027-01-02T09:28:36Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:36Z"
    lastUpdateTime: "2027-01-02T09:28:36Z"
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
  creationTimestamp: "2027-01-02T09:28:36Z"
  generateName: interrupted-b8759c7d9-
  generation: 1
  labels:
    app: interrupted
    pod-template-hash: b8759c7d9
  name: interrupted-b8759c7d9-rst6x
  namespace: interrupted
  resourceVersion: "1244"
  uid: 31098619-1df6-4c33-badc-1b67a1fd7826
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:36Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:36Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:36Z"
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
        startedAt: "2027-01-02T09:28:36Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:36Z"
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T09:28:55Z"
  name: admission
  namespace: interrupted
  resourceVersion: "1791"
  uid: 3211d2c9-caaf-496f-8ba0-b1f84cf13b25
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
  creationTimestamp: "2027-01-02T09:28:55Z"
  generation: 1
  name: interrupted
  resourceVersion: "1796"
  uid: ff67ec02-2acd-4f11-8bc0-d1fd4bae6d3b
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
