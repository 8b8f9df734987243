---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T09:27:41Z"
  generation: 1
  name: invalid
  namespace: invalid
  resourceVersion: "311"
  uid: d8d8838c-57a7-410d-8aaa-0fe2312ef8b8
spec:
  targetNamespaces:
  - invalid
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:41Z"
  namespaces:
  - invalid
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882152631693495"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: invalid
  namespace: invalid
  resourceVersion: "3402"
  uid: c9204768-d34c-4a8e-9e24-43d03ea9cf25
spec:
  channel: next
  installPlanApproval: Manual
  name: invalid
  source: operators
  sourceNamespace: olm
  startingCSV: invalid.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:59Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:30Z"
    message: 'error updating service: portless: Service "portless" is invalid: spec.ports:
      Required value'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: invalid.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-4wzm9
    namespace: invalid
    resourceVersion: "2355"
    uid: ec9aa61f-3f96-4e75-af49-6e0e89ee7a8d
  installedCSV: invalid.v1.1.0
  lastUpdated: "2027-01-02T09:29:52Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:17Z"
  generateName: install-
  generation: 2
  name: install-4wzm9
  namespace: invalid
  resourceVersion: "2740"
  uid: ec9aa61f-3f96-4e75-af49-6e0e89ee7a8d
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - invalid.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: invalid.v1.1.0
    path: registry.test/invalid-bundle:1.1.0@sha256:42eff294fce29c3fcfc13cfce640befbf6c7f6d708907dfd8ce26ce5e1b04ffa
    properties: '{"properties":[{"type":"olm.package","value":{"packageName":"invalid","version":"1.1.0"}}]}'
    replaces: invalid.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:28Z"
    lastUpdateTime: "2027-01-02T09:29:28Z"
    message: 'error updating service: portless: Service "portless" is invalid: spec.ports:
      Required value'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'error updating service: portless: Service "portless" is invalid: spec.ports:
    Required value'
  phase: Failed
  plan:
  - resolving: invalid.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"ec9b14968eafed311f137f84a0d731455b932e23020e07769739db580bc19c4","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"invalid.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"invalid\",\"version\":\"1.1.0\"}}]}"}'
      name: invalid.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: invalid.v1.1.0
    resource:
      group: ""
      kind: Service
      manifest: '{"kind":"ConfigMap","name":"ec9b14968eafed311f137f84a0d731455b932e23020e07769739db580bc19c4","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"invalid.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"invalid\",\"version\":\"1.1.0\"}}]}"}'
      name: portless
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: invalid.v1.1.0
    resource:
      group: ""
      kind: ServiceAccount
      manifest: '{"kind":"ConfigMap","name":"ec9b14968eafed311f137f84a0d731455b932e23020e07769739db580bc19c4","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"invalid.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"invalid\",\"version\":\"1.1.0\"}}]}"}'
      name: manager
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: invalid.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: Role
      manifest: '{"kind":"ConfigMap","name":"ec9b14968eafed311f137f84a0d731455b932e23020e07769739db580bc19c4","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"invalid.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"invalid\",\"version\":\"1.1.0\"}}]}"}'
      name: invalid.v1.1.0-manager-6OHOCLNC29THeMierIYrh5zZccTlTaAfVx2Jyj
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  - resolving: invalid.v1.1.0
    resource:
      group: rbac.authorization.k8s.io
      kind: RoleBinding
      manifest: '{"kind":"ConfigMap","name":"ec9b14968eafed311f137f84a0d731455b932e23020e07769739db580bc19c4","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"invalid.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.package\",\"value\":{\"packageName\":\"invalid\",\"version\":\"1.1.0\"}}]}"}'
      name: invalid.v1.1.0-manager-6OHOCLNC29THeMierIYrh5zZccTlTaAfVx2Jyj
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-02T09:29:20Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:27:51Z"
  generateName: install-
  generation: 2
  name: install-glwx6
  namespace: invalid
  resourceVersion: "2389"
  uid: ecfe2094-3ec0-4429-8ece-61ca742980ac
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - invalid.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T09:27:59Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: invalid
    olm.operatorNamespace: invalid
    olm.targetNamespaces: invalid
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"invalid","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:00Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/invalid.invalid: ""
  name: invalid.v1.0.0
  namespace: invalid
  resourceVersion: "2487"
  uid: 5c66ccd0-49cb-47ce-ba80-b78ca6e16c9b
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: invalid
  install:
    spec:
      deployments:
      - name: invalid
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: invalid
          strategy: {}
          template:
            metadata:
              labels:
                app: invalid
            spec:
              containers:
              - image: registry.test/invalid:1.0.0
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
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    lastUpdateTime: "2027-01-02T09:28:00Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    lastUpdateTime: "2027-01-02T09:28:00Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    lastUpdateTime: "2027-01-02T09:28:00Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    lastUpdateTime: "2027-01-02T09:28:00Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:22Z"
    lastUpdateTime: "2027-01-02T09:29:22Z"
    message: 'being replaced by csv: invalid.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:22Z"
  lastUpdateTime: "2027-01-02T09:29:22Z"
  message: 'being replaced by csv: invalid.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: invalid
    olm.operatorNamespace: invalid
    olm.targetNamespaces: invalid
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"invalid","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T09:29:21Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/invalid.invalid: ""
  name: invalid.v1.1.0
  namespace: invalid
  resourceVersion: "3404"
  uid: 6fde57f6-ad45-411a-b276-5cec5df2c802
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: invalid
  install:
    spec:
      deployments:
      - name: invalid
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: invalid
          strategy: {}
          template:
            metadata:
              labels:
                app: invalid
            spec:
              containers:
              - image: registry.test/invalid:1.1.0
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
  replaces: invalid.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:29:22Z"
    lastUpdateTime: "2027-01-02T09:29:22Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:22Z"
    lastUpdateTime: "2027-01-02T09:29:22Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:22Z"
  lastUpdateTime: "2027-01-02T09:29:22Z"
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
  creationTimestamp: "2027-01-02T09:28:00Z"
  generation: 1
  name: invalid.v1.0.0
  namespace: invalid
  resourceVersion: "1411"
  uid: 296d225a-eb24-45f9-9bb2-20bb48ea1a7e
spec:
  deployments:
  - invalid
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:21Z"
  generation: 1
  name: invalid.v1.1.0
  namespace: invalid
  resourceVersion: "3405"
  uid: 5829c478-35c6-443c-bf74-752771dd35da
spec:
  deployments:
  - invalid
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:00Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: aGe6UvO5CdBWzZDgzqQCBZuDuJvUcIoEp4jZ9V
    olm.managed: "true"
    olm.owner: invalid.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: invalid
    operators.coreos.com/invalid.invalid: ""
  name: invalid
  namespace: invalid
  resourceVersion: "1412"
  uid: 5f5353ae-3823-470c-96d4-aad48913a59e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: invalid
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    lastUpdateTime: "2027-01-02T09:28:00Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:00Z"
    lastUpdateTime: "2027-01-02T09:28:00Z"
    message: ReplicaSet "invalid-8587dc4474" has successfully progressed.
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
  creationTimestamp: "2027-01-02T09:28:00Z"
  generateName: invalid-8587dc4474-
  generation: 1
  labels:
    app: invalid
    pod-template-hash: 8587dc4474
  name: invalid-8587dc4474-v758j
  namespace: invalid
  resourceVersion: "543"
  uid: 19bf0453-5aec-40b0-9da7-ee74f630b43d
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:00Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:00Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:00Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/invalid:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T09:28:00Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:00Z"
