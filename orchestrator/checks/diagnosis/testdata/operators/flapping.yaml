---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:31Z"
  generation: 1
  name: flapping
  namespace: flapping
  resourceVersion: "284"
  uid: 63cf862c-cabc-4d01-8407-836970351b1f
spec:
  targetNamespaces:
  - flapping
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:31Z"
  namespaces:
  - flapping
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871888489202890"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: flapping
  namespace: flapping
  resourceVersion: "968"
  uid: bcc222f4-7428-4054-8b4e-b7490fd3b4d5
spec:
  channel: stable
  installPlanApproval: Manual
  name: flapping
  source: operators
  sourceNamespace: olm
  startingCSV: flapping.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:44Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: flapping.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-vcd84
    namespace: flapping
    resourceVersion: "702"
    uid: e8aacfbd-c30c-41a6-b7b9-b2d611e1e3d9
  installedCSV: flapping.v1.0.0
  lastUpdated: "2027-01-02T06:38:37Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:06Z"
  generateName: install-
  generation: 2
  name: install-vcd84
  namespace: flapping
  resourceVersion: "828"
  uid: e8aacfbd-c30c-41a6-b7b9-b2d611e1e3d9
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - flapping.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:16Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: flapping
    olm.operatorNamespace: flapping
    olm.targetNamespaces: flapping
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"flapping","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:17Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/flapping.flapping: ""
  name: flapping.v1.0.0
  namespace: flapping
  resourceVersion: "1806"
  uid: ccf3a51d-0972-4796-aa08-62634dc940d4
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: flapping
  install:
    spec:
      deployments:
      - name: flapping
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: flapping
          strategy: {}
          template:
            metadata:
              labels:
                app: flapping
            spec:
              containers:
              - image: registry.test/flapping:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:38:42Z"
    lastUpdateTime: "2027-01-02T06:38:42Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:53Z"
    lastUpdateTime: "2027-01-02T06:38:53Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:02Z"
    lastUpdateTime: "2027-01-02T06:39:02Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:10Z"
    lastUpdateTime: "2027-01-02T06:39:10Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:37Z"
    lastUpdateTime: "2027-01-02T06:39:37Z"
    message: 'installing: waiting for deployment flapping to become ready: deployment
      "flapping" not available: Deployment does not have minimum availability.'
    phase: Failed
    reason: ComponentUnhealthy
  - lastTransitionTime: "2027-01-02T06:39:40Z"
    lastUpdateTime: "2027-01-02T06:39:40Z"
    message: 'installing: waiting for deployment flapping to become ready: deployment
      "flapping" not available: Deployment does not have minimum availability.'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:39:45Z"
    lastUpdateTime: "2027-01-02T06:39:45Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:55Z"
    lastUpdateTime: "2027-01-02T06:39:55Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:59Z"
    lastUpdateTime: "2027-01-02T06:39:59Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:00Z"
    lastUpdateTime: "2027-01-02T06:40:00Z"
    message: 'installing: waiting for deployment flapping to become ready: deployment
      "flapping" not available: Deployment does not have minimum availability.'
    phase: Failed
    reason: ComponentUnhealthy
  - lastTransitionTime: "2027-01-02T06:40:04Z"
    lastUpdateTime: "2027-01-02T06:40:04Z"
    message: 'installing: waiting for deployment flapping to become ready: deployment
      "flapping" not available: Deployment does not have minimum availability.'
    phase: Pending
    reason: NeedsReinstall
  - lastTransitionTime: "2027-01-02T06:40:08Z"
    lastUpdateTime: "2027-01-02T06:40:08Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:40:12Z"
    lastUpdateTime: "2027-01-02T06:40:12Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:12Z"
    lastUpdateTime: "2027-01-02T06:40:13Z"
    message: 'installing: waiting for deployment flapping to become ready: deployment
      "flapping" not available: Deployment does not have minimum availability.'
    phase: Installing
    reason: InstallWaiting
  lastTransitionTime: "2027-01-02T06:40:12Z"
  lastUpdateTime: "2027-01-02T06:40:13Z"
  message: 'installing: waiting for deployment flapping to become ready: deployment
    "flapping" not available: Deployment does not have minimum availability.'
  phase: Installing
  reason: InstallWaiting
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:18Z"
  generation: 1
  name: flapping.v1.0.0
  namespace: flapping
  resourceVersion: "1022"
  uid: d577b4ea-7194-4f3e-867e-0fb0e949a482
spec:
  deployments:
  - flapping
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:03Z"
  generation: 3
  labels:
    olm.deployment-spec-hash: 7uGqRTxYi61MEJgXPd0M1eF5BzrN8cW4eFNCRc
    olm.managed: "true"
    olm.owner: flapping.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: flapping
    operators.coreos.com/flapping.flapping: ""
  name: flapping
  namespace: flapping
  resourceVersion: "1791"
  uid: eafdc2a6-b137-48a3-af30-6290a54082ea
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: flapping
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:04Z"
    lastUpdateTime: "2027-01-02T06:39:05Z"
    message: ReplicaSet "flapping-7846f56bc8" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  - lastTransitionTime: "2027-01-02T06:40:00Z"
    lastUpdateTime: "2027-01-02T06:40:00Z"
    message: Deployment does not have minimum availability.
    reason: MinimumReplicasUnavailable
    status: "False"
    type: Available
  observedGeneration: 3
  replicas: 1
  terminatingReplicas: 0
  unavailableReplicas: 1
  updatedReplicas: 1
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:39:04Z"
  generateName: flapping-7846f56bc8-
  generation: 1
  labels:
    app: flapping
    pod-template-hash: 7846f56bc8
  name: flapping-7846f56bc8-xvwt8
  namespace: flapping
  resourceVersion: "1691"
  uid: 30769c73-99b6-4706-b1f8-6cd1e861fede
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:04Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:00Z"
    reason: ContainersNotReady
    status: "False"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:40:00Z"
    reason: ContainersNotReady
    status: "False"
    type: Ready
  containerStatuses:
  - image: registry.test/flapping:1.0.0
    imageID: ""
    lastState:
      terminated:
        exitCode: 1
        finishedAt: null
        reason: Error
        startedAt: null
    name: manager
    ready: false
    restartCount: 5
    state:
      waiting:
        message: back-off 2m40s restarting failed container=manager pod=flapping-7846f56bc8-xvwt8_flapping(30769c73-99b6-4706-b1f8-6cd1e861fede)
        reason: CrashLoopBackOff
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:04Z"
