---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:30Z"
  generation: 1
  name: invalid
  namespace: invalid
  resourceVersion: "326"
  uid: de5cae8f-5771-43b6-a08a-a0a53a6cc0b4
spec:
  targetNamespaces:
  - invalid
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:31Z"
  namespaces:
  - invalid
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871992548300796"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: invalid
  namespace: invalid
  resourceVersion: "1894"
  uid: fb49d7dd-e9cd-4d42-8699-e7160c842448
spec:
  channel: next
  installPlanApproval: Manual
  name: invalid
  source: operators
  sourceNamespace: olm
  startingCSV: invalid.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:55Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/invalid//invalid.v1.0.0, @existing/invalid//invalid.v1.1.0
      and operators/olm/next/invalid.v1.1.1 originate from package invalid, clusterserviceversion
      invalid.v1.0.0 exists and is not referenced by a subscription, subscription
      invalid exists, subscription invalid requires at least one of operators/olm/next/invalid.v1.1.1
      or @existing/invalid//invalid.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  - lastTransitionTime: "2027-01-02T06:40:25Z"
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
    name: install-k8wdk
    namespace: invalid
    resourceVersion: "1622"
    uid: d521f4e5-297e-4753-96ee-a207ea243fb6
  installedCSV: invalid.v1.1.0
  lastUpdated: "2027-01-02T06:40:25Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:30Z"
  generateName: install-
  generation: 2
  name: install-8dpt4
  namespace: invalid
  resourceVersion: "1639"
  uid: 5f4f68eb-3474-4e82-9c27-08ec0ff2b6a8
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
  startTime: "2027-01-02T06:38:41Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:54Z"
  generateName: install-
  generation: 2
  name: install-k8wdk
  namespace: invalid
  resourceVersion: "1720"
  uid: d521f4e5-297e-4753-96ee-a207ea243fb6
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
  - lastTransitionTime: "2027-01-02T06:40:03Z"
    lastUpdateTime: "2027-01-02T06:40:03Z"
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
  startTime: "2027-01-02T06:39:58Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: invalid
    olm.operatorNamespace: invalid
    olm.targetNamespaces: invalid
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"invalid","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:42Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/invalid.invalid: ""
  name: invalid.v1.0.0
  namespace: invalid
  resourceVersion: "1696"
  uid: cb7c396b-d017-4f7c-8131-4fcf56ee2ba2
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
  - lastTransitionTime: "2027-01-02T06:38:59Z"
    lastUpdateTime: "2027-01-02T06:38:59Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:07Z"
    lastUpdateTime: "2027-01-02T06:39:07Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:13Z"
    lastUpdateTime: "2027-01-02T06:39:13Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:27Z"
    lastUpdateTime: "2027-01-02T06:39:27Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:00Z"
    lastUpdateTime: "2027-01-02T06:40:00Z"
    message: 'being replaced by csv: invalid.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:40:00Z"
  lastUpdateTime: "2027-01-02T06:40:00Z"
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
  creationTimestamp: "2027-01-02T06:39:59Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/invalid.invalid: ""
  name: invalid.v1.1.0
  namespace: invalid
  resourceVersion: "1767"
  uid: afd2dae9-d9cc-446e-9937-619f63ae75e3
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
  - lastTransitionTime: "2027-01-02T06:40:13Z"
    lastUpdateTime: "2027-01-02T06:40:13Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:40:13Z"
    lastUpdateTime: "2027-01-02T06:40:13Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:40:13Z"
  lastUpdateTime: "2027-01-02T06:40:13Z"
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
  creationTimestamp: "2027-01-02T06:38:44Z"
  generation: 1
  name: invalid.v1.0.0
  namespace: invalid
  resourceVersion: "1027"
  uid: ad01f693-8a12-4c34-982a-ab369ff81bee
spec:
  deployments:
  - invalid
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:59Z"
  generation: 1
  name: invalid.v1.1.0
  namespace: invalid
  resourceVersion: "1749"
  uid: 8e7e3b52-6c25-42df-b0f7-c441970f9567
spec:
  deployments:
  - invalid
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:14Z"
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
  resourceVersion: "1307"
  uid: a6c412d6-0b3e-42f9-a76c-f2f416151370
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
  - lastTransitionTime: "2027-01-02T06:39:19Z"
    lastUpdateTime: "2027-01-02T06:39:19Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:14Z"
    lastUpdateTime: "2027-01-02T06:39:19Z"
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
  creationTimestamp: "2027-01-02T06:39:14Z"
  generateName: invalid-8587dc4474-
  generation: 1
  labels:
    app: invalid
    pod-template-hash: 8587dc4474
  name: invalid-8587dc4474-svsg2
  namespace: invalid
  resourceVersion: "1296"
  uid: 308b7e84-23de-44dc-bd28-f5777cab6758
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:15Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:15Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:15Z"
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
        startedAt: "2027-01-02T06:39:14Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:14Z"
