---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:40Z"
  generation: 1
  name: lingering
  namespace: lingering
  resourceVersion: "275"
  uid: ac2813ff-51d2-4673-8229-52f167c59a5f
spec:
  targetNamespaces:
  - lingering
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:41Z"
  namespaces:
  - lingering
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773330803508436"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 2
  name: lingering
  namespace: lingering
  resourceVersion: "1644"
  uid: 8266a651-2e0d-4958-abd9-9bc8314c02c7
spec:
  channel: next
  installPlanApproval: Manual
  name: lingering
  source: operators
  sourceNamespace: olm
  startingCSV: lingering.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:54Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/lingering//lingering.v1.0.0 and
      @existing/lingering//lingering.v1.1.0 originate from package lingering, clusterserviceversion
      lingering.v1.0.0 exists and is not referenced by a subscription, subscription
      lingering exists, subscription lingering requires @existing/lingering//lingering.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: lingering.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-2h24v
    namespace: lingering
    resourceVersion: "1356"
    uid: 86899128-2890-4632-baa9-782b31f305f9
  installedCSV: lingering.v1.1.0
  lastUpdated: "2027-01-01T03:15:58Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:15:36Z"
  generateName: install-
  generation: 2
  name: install-2h24v
  namespace: lingering
  resourceVersion: "1422"
  uid: 86899128-2890-4632-baa9-782b31f305f9
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - lingering.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:15:42Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:14Z"
  generateName: install-
  generation: 2
  name: install-b7wgv
  namespace: lingering
  resourceVersion: "1371"
  uid: 22e2ffda-7048-45f2-961e-b537bdcaade2
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - lingering.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:14:28Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: lingering
    olm.operatorNamespace: lingering
    olm.targetNamespaces: lingering
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"lingering","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:28Z"
  deletionGracePeriodSeconds: 0
  deletionTimestamp: "2027-01-01T03:15:55Z"
  finalizers:
  - example.com/keep
  generation: 2
  labels:
    olm.managed: "true"
    operators.coreos.com/lingering.lingering: ""
  name: lingering.v1.0.0
  namespace: lingering
  resourceVersion: "1592"
  uid: 0d3c0303-7462-4a06-b481-f946fe798f26
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: lingering
  install:
    spec:
      deployments:
      - name: lingering
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: lingering
          strategy: {}
          template:
            metadata:
              labels:
                app: lingering
            spec:
              containers:
              - image: registry.test/lingering:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:49Z"
    lastUpdateTime: "2027-01-01T03:14:49Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:14:58Z"
    lastUpdateTime: "2027-01-01T03:14:58Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:15:05Z"
    lastUpdateTime: "2027-01-01T03:15:05Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:14Z"
    lastUpdateTime: "2027-01-01T03:15:14Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:45Z"
    lastUpdateTime: "2027-01-01T03:15:45Z"
    message: 'being replaced by csv: lingering.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  - lastTransitionTime: "2027-01-01T03:15:54Z"
    lastUpdateTime: "2027-01-01T03:15:54Z"
    message: has been replaced by a newer ClusterServiceVersion that has successfully
      installed.
    phase: Deleting
    reason: Replaced
  lastTransitionTime: "2027-01-01T03:15:54Z"
  lastUpdateTime: "2027-01-01T03:15:54Z"
  message: has been replaced by a newer ClusterServiceVersion that has successfully
    installed.
  phase: Deleting
  reason: Replaced
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: lingering
    olm.operatorNamespace: lingering
    olm.targetNamespaces: lingering
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"lingering","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:15:43Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/lingering.lingering: ""
  name: lingering.v1.1.0
  namespace: lingering
  resourceVersion: "1572"
  uid: e4cf6442-9a39-4508-b5ca-3fb29fc6e984
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: lingering
  install:
    spec:
      deployments:
      - name: lingering
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: lingering
          strategy: {}
          template:
            metadata:
              labels:
                app: lingering
            spec:
              containers:
              - image: registry.test/lingering:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: lingering.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-01T03:15:53Z"
  lastUpdateTime: "2027-01-01T03:15:53Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:29Z"
  generation: 1
  name: lingering.v1.0.0
  namespace: lingering
  resourceVersion: "804"
  uid: 102068a5-f705-42c0-9c73-c647ca283930
spec:
  deployments:
  - lingering
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:15:43Z"
  generation: 1
  name: lingering.v1.1.0
  namespace: lingering
  resourceVersion: "1517"
  uid: 59ffc5c9-2148-4820-a705-291ac2e26603
spec:
  deployments:
  - lingering
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:15:06Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 9gfacdSpuceatOwTMg5gGbWb6mQ5VZrQKjNVXr
    olm.managed: "true"
    olm.owner: lingering.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: lingering
    operators.coreos.com/lingering.lingering: ""
  name: lingering
  namespace: lingering
  resourceVersion: "1561"
  uid: 2d3d9cb2-1c25-498b-a0fd-64e69b16543b
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: lingering
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:10Z"
    lastUpdateTime: "2027-01-01T03:15:10Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:15:07Z"
    lastUpdateTime: "2027-01-01T03:15:53Z"
    message: ReplicaSet "lingering-65c799c4d5" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:15:52Z"
  generateName: lingering-65c799c4d5-
  generation: 1
  labels:
    app: lingering
    pod-template-hash: 65c799c4d5
  name: lingering-65c799c4d5-5jfqn
  namespace: lingering
  resourceVersion: "1547"
  uid: b4a97051-36a0-448b-b841-8bf057562b94
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:52Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:52Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:52Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/lingering:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:15:52Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:15:52Z"
