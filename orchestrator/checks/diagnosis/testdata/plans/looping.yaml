---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.looping.example.com
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: looping
  namespace: looping
  resourceVersion: "876"
  uid: fe093d80-e737-4894-b42c-e7a309a0f3cb
spec:
  targetNamespaces:
  - looping
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - looping
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 1
  name: looping
  namespace: looping
  resourceVersion: "1640"
  uid: 97bd5fee-ca51-4c0f-8050-4c8a4cb1853e
spec:
  channel: stable
  installPlanApproval: Automatic
  name: looping
  source: operators
  sourceNamespace: olm
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:54Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: looping.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-zppwd
    namespace: looping
    resourceVersion: "865"
    uid: d8f21442-adc9-4be3-9ed7-206c3c838458
  installedCSV: looping.v1.0.0
  lastUpdated: "2027-01-02T09:28:48Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:21Z"
  generateName: install-
  generation: 1
  name: install-zppwd
  namespace: looping
  resourceVersion: "953"
  uid: d8f21442-adc9-4be3-9ed7-206c3c838458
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
  startTime: "2027-01-02T09:28:24Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: looping
    olm.operatorNamespace: looping
    olm.targetNamespaces: looping
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"looping.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"looping","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:23Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/looping.looping: ""
  name: looping.v1.0.0
  namespace: looping
  resourceVersion: "3697"
  uid: d191764d-e70d-4220-bbf1-48c66ab369c2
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
  - lastTransitionTime: "2027-01-02T09:29:58Z"
    lastUpdateTime: "2027-01-02T09:29:58Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:29:58Z"
    lastUpdateTime: "2027-01-02T09:29:58Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:29:58Z"
    lastUpdateTime: "2027-01-02T09:29:58Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T09:29:59Z"
    lastUpdateTime: "2027-01-02T09:29:59Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:29:59Z"
    lastUpdateTime: "2027-01-02T09:29:59Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:29:59Z"
    lastUpdateTime: "2027-01-02T09:29:59Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T09:30:00Z"
    lastUpdateTime: "2027-01-02T09:30:00Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:30:00Z"
    lastUpdateTime: "2027-01-02T09:30:00Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:30:00Z"
    lastUpdateTime: "2027-01-02T09:30:00Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T09:30:00Z"
    lastUpdateTime: "2027-01-02T09:30:00Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:30:01Z"
    lastUpdateTime: "2027-01-02T09:30:01Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:30:01Z"
    lastUpdateTime: "2027-01-02T09:30:01Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T09:30:01Z"
    lastUpdateTime: "2027-01-02T09:30:01Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:30:01Z"
    lastUpdateTime: "2027-01-02T09:30:01Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:30:02Z"
    lastUpdateTime: "2027-01-02T09:30:02Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T09:30:02Z"
    lastUpdateTime: "2027-01-02T09:30:02Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:30:03Z"
    lastUpdateTime: "2027-01-02T09:30:03Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:30:03Z"
    lastUpdateTime: "2027-01-02T09:30:03Z"
    message: 'install strategy failed: unable to manage conversion webhook: CSVs with
      conversion webhooks must support only AllNamespaces'
    phase: Failed
    reason: InstallComponentFailed
  - lastTransitionTime: "2027-01-02T09:30:03Z"
    lastUpdateTime: "2027-01-02T09:30:03Z"
    message: calculated deployment install is bad
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T09:30:04Z"
    lastUpdateTime: "2027-01-02T09:30:04Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  lastTransitionTime: "2027-01-02T09:30:04Z"
  lastUpdateTime: "2027-01-02T09:30:04Z"
  message: all requirements found, attempting install
  phase: InstallReady
  reason: AllRequirementsMet
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.looping.example.com
    status: Present
    uuid: 6dfdbd3c-1881-403b-9625-f7c1f717fd8d
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:28:23Z"
  generation: 1
  name: looping.v1.0.0
  namespace: looping
  resourceVersion: "1644"
  uid: 80212a4a-730b-4842-91d3-59ade882dc65
spec:
  deployments:
  - looping
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:23Z"
  generation: 166
  labels:
    olm.deployment-spec-hash: aOyyQr0bkVaUrYvDolp4ixcwlLSGlypSFluaMy
    olm.managed: "true"
    olm.owner: looping.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: looping
    operators.coreos.com/looping.looping: ""
  name: looping
  namespace: looping
  resourceVersion: "3693"
  uid: c7a0b31e-c2bc-4d8e-97d5-a1d71c67e9b8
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
  - lastTransitionTime: "2027-01-02T09:28:23Z"
    lastUpdateTime: "2027-01-02T09:28:23Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:23Z"
    lastUpdateTime: "2027-01-02T09:28:23Z"
    message: ReplicaSet "looping-8d4f685d9" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 166
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T09:28:23Z"
  generateName: looping-8d4f685d9-
  generation: 1
  labels:
    app: looping
    pod-template-hash: 8d4f685d9
  name: looping-8d4f685d9-q7pkm
  namespace: looping
  resourceVersion: "902"
  uid: a849956b-873f-4e0a-a561-decde56d8b90
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:23Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:23Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:23Z"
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
        startedAt: "2027-01-02T09:28:23Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:23Z"
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T09:28:23Z"
  labels:
    olm.managed: "true"
    operators.coreos.com/looping.looping: ""
  name: looping-service
  namespace: looping
  resourceVersion: "1645"
  uid: 11ef1f33-8cae-44f0-9f66-b97c1ca951fe
spec:
  clusterIP: 10.96.253.177
  clusterIPs:
  - 10.96.253.177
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
