---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:17Z"
  generation: 1
  name: interrupted
  namespace: interrupted
  resourceVersion: "263"
  uid: 3cded513-b396-464c-9ddd-f108e9ec88f1
spec:
  targetNamespaces:
  - interrupted
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:17Z"
  namespaces:
  - interrupted
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871978124311993"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: interrupted
  namespace: interrupted
  resourceVersion: "1798"
  uid: 1777ac06-106f-419a-aedc-55d6b04c82f1
spec:
  channel: next
  installPlanApproval: Manual
  name: interrupted
  source: operators
  sourceNamespace: olm
  startingCSV: interrupted.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/interrupted//interrupted.v1.0.0
      and @existing/interrupted//interrupted.v1.1.0 originate from package interrupted,
      clusterserviceversion interrupted.v1.0.0 exists and is not referenced by a subscription,
      subscription interrupted exists, subscription interrupted requires @existing/interrupted//interrupted.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  - lastTransitionTime: "2027-01-02T06:40:17Z"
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
    name: install-nb4xx
    namespace: interrupted
    resourceVersion: "1534"
    uid: 9548c891-7b14-4b86-8e0d-bec436f0905f
  installedCSV: interrupted.v1.1.0
  lastUpdated: "2027-01-02T06:40:17Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:46Z"
  generateName: install-
  generation: 2
  name: install-nb4xx
  namespace: interrupted
  resourceVersion: "1692"
  uid: 9548c891-7b14-4b86-8e0d-bec436f0905f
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
  - lastTransitionTime: "2027-01-02T06:39:58Z"
    lastUpdateTime: "2027-01-02T06:39:58Z"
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
  startTime: "2027-01-02T06:39:53Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:16Z"
  generateName: install-
  generation: 2
  name: install-rlkpz
  namespace: interrupted
  resourceVersion: "1554"
  uid: 0a2576b9-f660-45a7-9d07-21925fb7ec81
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
  startTime: "2027-01-02T06:38:31Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: interrupted
    olm.operatorNamespace: interrupted
    olm.targetNamespaces: interrupted
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"interrupted","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:32Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted.v1.0.0
  namespace: interrupted
  resourceVersion: "1624"
  uid: 059abcda-a1e7-4005-91d4-1db1ef5726aa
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
  - lastTransitionTime: "2027-01-02T06:38:54Z"
    lastUpdateTime: "2027-01-02T06:38:54Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:58Z"
    lastUpdateTime: "2027-01-02T06:38:58Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:05Z"
    lastUpdateTime: "2027-01-02T06:39:05Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:10Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:54Z"
    lastUpdateTime: "2027-01-02T06:39:54Z"
    message: 'being replaced by csv: interrupted.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:54Z"
  lastUpdateTime: "2027-01-02T06:39:54Z"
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
  creationTimestamp: "2027-01-02T06:39:54Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted.v1.1.0
  namespace: interrupted
  resourceVersion: "1744"
  uid: fd8ca609-e4a3-48d9-aaf0-cc9446eb70ae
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
  - lastTransitionTime: "2027-01-02T06:40:00Z"
    lastUpdateTime: "2027-01-02T06:40:00Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:40:00Z"
    lastUpdateTime: "2027-01-02T06:40:11Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:40:00Z"
  lastUpdateTime: "2027-01-02T06:40:11Z"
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
  creationTimestamp: "2027-01-02T06:38:33Z"
  generation: 1
  name: interrupted.v1.0.0
  namespace: interrupted
  resourceVersion: "1006"
  uid: 96fb370a-a0f3-4f74-bc62-a87be5f12d76
spec:
  deployments:
  - interrupted
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:54Z"
  generation: 1
  name: interrupted.v1.1.0
  namespace: interrupted
  resourceVersion: "1719"
  uid: 3e54f233-dcef-4dc7-96af-b1c7be132b25
spec:
  deployments:
  - interrupted
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:06Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 6smdu9Oe7qvyLcOHKmCKppWzvFh9XArAcBJrpr
    olm.managed: "true"
    olm.owner: interrupted.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: interrupted
    operators.coreos.com/interrupted.interrupted: ""
  name: interrupted
  namespace: interrupted
  resourceVersion: "1241"
  uid: 87f8cef2-a446-47e3-97ae-6aa45a630164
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
  - lastTransitionTime: "2027-01-02T06:39:10Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:08Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: ReplicaSet "interrupted-b8759c7d9" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:08Z"
  generateName: interrupted-b8759c7d9-
  generation: 1
  labels:
    app: interrupted
    pod-template-hash: b8759c7d9
  name: interrupted-b8759c7d9-mwxf8
  namespace: interrupted
  resourceVersion: "1230"
  uid: d615fbc3-27dc-43f2-b00c-1122b47e52b0
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:09Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:09Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:09Z"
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
        startedAt: "2027-01-02T06:39:08Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:08Z"
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T06:39:13Z"
  name: admission
  namespace: interrupted
  resourceVersion: "1259"
  uid: e185831d-0ba8-40f0-866d-0f31bf51cfa4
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
  creationTimestamp: "2027-01-02T06:39:14Z"
  generation: 1
  name: interrupted
  resourceVersion: "1278"
  uid: 427fc8c7-3137-4071-8f67-2ac55e51afec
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
