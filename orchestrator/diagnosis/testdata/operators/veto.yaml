---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:43Z"
  generation: 1
  name: veto
  namespace: veto
  resourceVersion: "328"
  uid: efbc364b-2731-490f-9007-6fcf5010f6f6
spec:
  targetNamespaces:
  - veto
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:44Z"
  namespaces:
  - veto
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773294783870410"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 2
  name: veto
  namespace: veto
  resourceVersion: "1116"
  uid: 86ed7322-a8b0-4e1d-bbf7-eb9dea1440a6
spec:
  channel: next
  installPlanApproval: Manual
  name: veto
  source: operators
  sourceNamespace: olm
  startingCSV: veto.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:55Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/veto//veto.v1.0.0 and @existing/veto//veto.v1.1.0
      originate from package veto, clusterserviceversion veto.v1.0.0 exists and is
      not referenced by a subscription, subscription veto exists, subscription veto
      requires @existing/veto//veto.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: veto.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-8dzhj
    namespace: veto
    resourceVersion: "1006"
    uid: 32fcac73-4245-49b2-bcc1-6e661f3e8ec9
  installedCSV: veto.v1.1.0
  lastUpdated: "2027-01-01T03:15:10Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:13:51Z"
  generateName: install-
  generation: 2
  name: install-5g5cx
  namespace: veto
  resourceVersion: "1024"
  uid: 8e284a10-f00a-4273-a4d7-6ecd852f4b39
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - veto.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:13:59Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:00Z"
  generateName: install-
  generation: 2
  name: install-8dzhj
  namespace: veto
  resourceVersion: "1074"
  uid: 32fcac73-4245-49b2-bcc1-6e661f3e8ec9
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - veto.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:15:05Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: veto
    olm.operatorNamespace: veto
    olm.targetNamespaces: veto
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"veto","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:00Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/veto.veto: ""
  name: veto.v1.0.0
  namespace: veto
  resourceVersion: "1132"
  uid: 990febea-a68c-4755-85b7-b34448b5b461
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: veto
  install:
    spec:
      deployments:
      - name: veto
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: veto
          strategy: {}
          template:
            metadata:
              labels:
                app: veto
            spec:
              containers:
              - image: registry.test/veto:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:04Z"
    lastUpdateTime: "2027-01-01T03:14:04Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:14:05Z"
    lastUpdateTime: "2027-01-01T03:14:05Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:14:07Z"
    lastUpdateTime: "2027-01-01T03:14:07Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:14:07Z"
    lastUpdateTime: "2027-01-01T03:14:11Z"
    message: 'installing: waiting for deployment veto to become ready: deployment
      "veto" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-01T03:14:16Z"
    lastUpdateTime: "2027-01-01T03:14:16Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:12Z"
    lastUpdateTime: "2027-01-01T03:15:12Z"
    message: 'being replaced by csv: veto.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:15:12Z"
  lastUpdateTime: "2027-01-01T03:15:12Z"
  message: 'being replaced by csv: veto.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: veto
    olm.operatorNamespace: veto
    olm.targetNamespaces: veto
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"veto","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:15:06Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/veto.veto: ""
  name: veto.v1.1.0
  namespace: veto
  resourceVersion: "1374"
  uid: 28b9fe8d-6ca5-4e76-b571-f5ac2577508e
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: veto
  install:
    spec:
      deployments:
      - name: veto
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: veto
          strategy: {}
          template:
            metadata:
              labels:
                app: veto
            spec:
              containers:
              - image: registry.test/veto:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: veto.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:33Z"
    lastUpdateTime: "2027-01-01T03:15:33Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:15:33Z"
    lastUpdateTime: "2027-01-01T03:15:38Z"
    message: 'operator is not upgradeable: the operator is not upgradeable: 3 volumes
      to go'
    phase: Pending
    reason: OperatorConditionNotUpgradeable
  lastTransitionTime: "2027-01-01T03:15:33Z"
  lastUpdateTime: "2027-01-01T03:15:38Z"
  message: 'operator is not upgradeable: the operator is not upgradeable: 3 volumes
    to go'
  phase: Pending
  reason: OperatorConditionNotUpgradeable
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:01Z"
  generation: 2
  name: veto.v1.0.0
  namespace: veto
  resourceVersion: "712"
  uid: 1bafddde-8414-4d16-a16f-5847424d9f0e
spec:
  conditions:
  - lastTransitionTime: "2026-01-01T00:00:00Z"
    message: 3 volumes to go
    reason: Migrating
    status: "False"
    type: Upgradeable
  deployments:
  - veto
  serviceAccounts:
  - default
status:
  conditions:
  - lastTransitionTime: "2026-01-01T00:00:00Z"
    message: 3 volumes to go
    observedGeneration: 2
    reason: Migrating
    status: "False"
    type: Upgradeable
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:06Z"
  generation: 1
  name: veto.v1.1.0
  namespace: veto
  resourceVersion: "1095"
  uid: 3df9df11-3e67-4c1d-9af2-7430ba70f9cd
spec:
  deployments:
  - veto
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:08Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: cKivys0WQpbvIcEXrNH490aHximCHMisabWxO8
    olm.managed: "true"
    olm.owner: veto.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: veto
    operators.coreos.com/veto.veto: ""
  name: veto
  namespace: veto
  resourceVersion: "678"
  uid: a08a0377-8cea-4f73-be55-2c03ee4a8dc7
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: veto
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:14Z"
    lastUpdateTime: "2027-01-01T03:14:14Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:09Z"
    lastUpdateTime: "2027-01-01T03:14:14Z"
    message: ReplicaSet "veto-9466fdf65" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:14:10Z"
  generateName: veto-9466fdf65-
  generation: 1
  labels:
    app: veto
    pod-template-hash: 9466fdf65
  name: veto-9466fdf65-c9tm5
  namespace: veto
  resourceVersion: "544"
  uid: a728d076-6349-477e-90d1-8970876d53dd
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:12Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:12Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:14:12Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/veto:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:14:10Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:14:10Z"
