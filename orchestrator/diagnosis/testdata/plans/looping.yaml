---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.looping.example.com
  creationTimestamp: "2027-01-02T06:37:24Z"
  generation: 1
  name: looping
  namespace: looping
  resourceVersion: "494"
  uid: d5951d53-46aa-4117-a60e-5d3bb63ad22e
spec:
  targetNamespaces:
  - looping
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:25Z"
  namespaces:
  - looping
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 1
  name: looping
  namespace: looping
  resourceVersion: "916"
  uid: 27fbc93f-3e61-4476-8fd8-2bed1131a9b1
spec:
  channel: stable
  installPlanApproval: Automatic
  name: looping
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:54Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: looping.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-w7bgd
    namespace: looping
    resourceVersion: "454"
    uid: 79b48ac8-07e6-4bdf-baa4-cc7b400d5a16
  installedCSV: looping.v1.0.0
  lastUpdated: "2027-01-02T06:38:40Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:47Z"
  generateName: install-
  generation: 1
  name: install-w7bgd
  namespace: looping
  resourceVersion: "541"
  uid: 79b48ac8-07e6-4bdf-baa4-cc7b400d5a16
spec:
  approval: Automatic
  approved: true
  clusterServiceVersionNames:
  - looping.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:37:52Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: looping
    olm.operatorNamespace: looping
    olm.targetNamespaces: looping
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"looping.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"looping","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:50Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/looping.looping: ""
  name: looping.v1.0.0
  namespace: looping
  resourceVersion: "1957"
  uid: 57570ed0-78ae-42f8-84fa-3a09b5c635e9
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.looping.example.com
      version: v1
  displayName: looping
  install:
    spec:
      deployments:
      - name: looping
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: looping
          strategy: {}
          template:
            metadata:
              labels:
                app: looping
            spec:
              containers:
              - image: registry.test/looping:1.0.0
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
  webhookdefinitions:
  - admissionReviewVersions:
    - v1
    containerPort: 443
    conversionCRDs:
    - widgets.looping.example.com
    deploymentName: looping
    generateName: convert.example.com
    sideEffects: None
    type: ConversionWebhook
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:56Z"
    lastUpdateTime: "2027-01-02T06:39:56Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:58Z"
    lastUpdateTime: "2027-01-02T06:39:58Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:08Z"
    lastUpdateTime: "2027-01-02T06:40:08Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:13Z"
    lastUpdateTime: "2027-01-02T06:40:13Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:13Z"
    lastUpdateTime: "2027-01-02T06:40:13Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:14Z"
    lastUpdateTime: "2027-01-02T06:40:14Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:15Z"
    lastUpdateTime: "2027-01-02T06:40:15Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:15Z"
    lastUpdateTime: "2027-01-02T06:40:15Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:19Z"
    lastUpdateTime: "2027-01-02T06:40:19Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:19Z"
    lastUpdateTime: "2027-01-02T06:40:19Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:20Z"
    lastUpdateTime: "2027-01-02T06:40:20Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:22Z"
    lastUpdateTime: "2027-01-02T06:40:22Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:22Z"
    lastUpdateTime: "2027-01-02T06:40:22Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:23Z"
    lastUpdateTime: "2027-01-02T06:40:23Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:25Z"
    lastUpdateTime: "2027-01-02T06:40:25Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:25Z"
    lastUpdateTime: "2027-01-02T06:40:25Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:26Z"
    lastUpdateTime: "2027-01-02T06:40:26Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T06:40:30Z"
    lastUpdateTime: "2027-01-02T06:40:30Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:33Z"
    lastUpdateTime: "2027-01-02T06:40:33Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:34Z"
    lastUpdateTime: "2027-01-02T06:40:34Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  lastTransitionTime: "2027-01-02T06:40:34Z"
  lastUpdateTime: "2027-01-02T06:40:34Z"
  message: 'install strategy failed: unable to manage conversion webhook: CSVs with
    conversion webhooks must support only AllNamespaces'
  phase: Failed
  reason: InstallComponentFailed
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.looping.example.com
    status: Present
    uuid: a92dd430-dd67-4155-b985-4a1da306e0b1
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:51Z"
  generation: 1
  name: looping.v1.0.0
  namespace: looping
  resourceVersion: "941"
  uid: 377c586c-18cf-49d6-a674-8dd7cf5157a6
spec:
  deployments:
  - looping
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:37:56Z"
  generation: 16
  labels:
    olm.deployment-spec-hash: 6PKOvjoUfkXdNvC3eXXp7piCfV9HreUMNcHV1k
    olm.managed: "true"
    olm.owner: looping.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: looping
    operators.coreos.com/looping.looping: ""
  name: looping
  namespace: looping
  resourceVersion: "1960"
  uid: e22d6890-5917-4c67-9485-304d1c28177c
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: looping
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:57Z"
    lastUpdateTime: "2027-01-02T06:37:57Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:37:56Z"
    lastUpdateTime: "2027-01-02T06:37:57Z"
    message: ReplicaSet "looping-84f4d94978" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 16
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:37:56Z"
  generateName: looping-84f4d94978-
  generation: 1
  labels:
    app: looping
    pod-template-hash: 84f4d94978
  name: looping-84f4d94978-6bzlv
  namespace: looping
  resourceVersion: "552"
  uid: 5b1d78c1-6b1b-4add-8ee2-9f8989cda69d
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:56Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:56Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:56Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/looping:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:37:56Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:37:56Z"
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T06:37:54Z"
  labels:
    olm.managed: "true"
    operators.coreos.com/looping.looping: ""
  name: looping-service
  namespace: looping
  resourceVersion: "942"
  uid: 084fe1be-2ae8-499c-b8e8-e314a44e7186
spec:
  clusterIP: 10.96.157.11
  clusterIPs:
  - 10.96.157.11
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - name: "443"
    port: 443
    protocol: TCP
    targetPort: 443
  selector:
    app: looping
  sessionAffinity: None
  type: ClusterIP
