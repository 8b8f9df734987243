---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.stored.example.com,Widget.v1alpha1.stored.example.com
  creationTimestamp: "2027-01-02T06:37:27Z"
  generation: 1
  name: stored
  namespace: stored
  resourceVersion: "872"
  uid: 2dc91334-c26d-4858-a170-813018537db4
spec:
  targetNamespaces:
  - stored
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:28Z"
  namespaces:
  - stored
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871963844450632"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: stored
  namespace: stored
  resourceVersion: "1733"
  uid: cf2939cd-0f24-40e1-b786-a10bd794efc1
spec:
  channel: next
  installPlanApproval: Manual
  name: stored
  source: operators
  sourceNamespace: olm
  startingCSV: stored.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:51Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - message: 'constraints not satisfiable: @existing/stored//stored.v1.0.0 and @existing/stored//stored.v1.1.0
      originate from package stored, clusterserviceversion stored.v1.0.0 exists and
      is not referenced by a subscription, subscription stored exists, subscription
      stored requires @existing/stored//stored.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  - lastTransitionTime: "2027-01-02T06:40:11Z"
    message: 'risk of data loss updating "widgets.stored.example.com": new CRD removes
      version v1alpha1 that is listed as a stored version on the existing CRD'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: stored.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-m4jzx
    namespace: stored
    resourceVersion: "1378"
    uid: 7b937903-d6a4-48f2-9e73-211de30e71e4
  installedCSV: stored.v1.1.0
  lastUpdated: "2027-01-02T06:40:11Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:08Z"
  generateName: install-
  generation: 2
  name: install-gmvdm
  namespace: stored
  resourceVersion: "1393"
  uid: e2928cc0-d9ee-4563-85da-4cd64d70cece
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - stored.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:17Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:32Z"
  generateName: install-
  generation: 2
  name: install-m4jzx
  namespace: stored
  resourceVersion: "1588"
  uid: 7b937903-d6a4-48f2-9e73-211de30e71e4
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - stored.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: stored.v1.1.0
    path: registry.test/stored-bundle:1.1.0@sha256:a9f8a273bb1a679bfc408477033d440845e546749f0a32502f840005fe7f805d
    properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.1.0"}}]}'
    replaces: stored.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:51Z"
    lastUpdateTime: "2027-01-02T06:39:51Z"
    message: 'risk of data loss updating "widgets.stored.example.com": new CRD removes
      version v1alpha1 that is listed as a stored version on the existing CRD'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'risk of data loss updating "widgets.stored.example.com": new CRD removes
    version v1alpha1 that is listed as a stored version on the existing CRD'
  phase: Failed
  plan:
  - resolving: stored.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"060f0edf18fd6b6169664c6fb750354dd5ee3fc0d18bcee4830937e1bd40675","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"stored.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"stored.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"stored\",\"version\":\"1.1.0\"}}]}"}'
      name: stored.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: stored.v1.1.0
    resource:
      group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      manifest: '{"kind":"ConfigMap","name":"060f0edf18fd6b6169664c6fb750354dd5ee3fc0d18bcee4830937e1bd40675","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"stored.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"stored.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"stored\",\"version\":\"1.1.0\"}}]}"}'
      name: widgets.stored.example.com
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-02T06:39:41Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stored
    olm.operatorNamespace: stored
    olm.targetNamespaces: stored
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1alpha1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:18Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stored.stored: ""
  name: stored.v1.0.0
  namespace: stored
  resourceVersion: "1498"
  uid: a0bd6ef6-c5f6-42a8-bf00-401780391b6f
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.stored.example.com
      version: v1alpha1
    - kind: Widget
      name: widgets.stored.example.com
      version: v1
  displayName: stored
  install:
    spec:
      deployments:
      - name: stored
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: stored
          strategy: {}
          template:
            metadata:
              labels:
                app: stored
            spec:
              containers:
              - image: registry.test/stored:1.0.0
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
  - lastTransitionTime: "2027-01-02T06:38:38Z"
    lastUpdateTime: "2027-01-02T06:38:38Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:38:41Z"
    lastUpdateTime: "2027-01-02T06:38:41Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:38:50Z"
    lastUpdateTime: "2027-01-02T06:38:50Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:38:57Z"
    lastUpdateTime: "2027-01-02T06:38:57Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:43Z"
    lastUpdateTime: "2027-01-02T06:39:43Z"
    message: 'being replaced by csv: stored.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:39:43Z"
  lastUpdateTime: "2027-01-02T06:39:43Z"
  message: 'being replaced by csv: stored.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.stored.example.com
    status: Present
    uuid: 32a0f18c-e452-4340-b924-593227690903
    version: v1
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: stored
    olm.operatorNamespace: stored
    olm.targetNamespaces: stored
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"stored.example.com","kind":"Widget","version":"v1"}},{"type":"olm.package","value":{"packageName":"stored","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:42Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/stored.stored: ""
  name: stored.v1.1.0
  namespace: stored
  resourceVersion: "1648"
  uid: aed0420a-b0f0-431d-b9f9-e8a1343957e6
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.stored.example.com
      version: v1
  displayName: stored
  install:
    spec:
      deployments:
      - name: stored
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: stored
          strategy: {}
          template:
            metadata:
              labels:
                app: stored
            spec:
              containers:
              - image: registry.test/stored:1.1.0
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
  replaces: stored.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:55Z"
    lastUpdateTime: "2027-01-02T06:39:55Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:55Z"
    lastUpdateTime: "2027-01-02T06:39:57Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:39:55Z"
  lastUpdateTime: "2027-01-02T06:39:57Z"
  message: one or more requirements couldn't be found
  phase: Pending
  reason: RequirementsNotMet
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: 'CRD installed alongside other CSV(s): stored.v1.0.0'
    name: widgets.stored.example.com
    status: PresentNotSatisfied
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:18Z"
  generation: 1
  name: stored.v1.0.0
  namespace: stored
  resourceVersion: "993"
  uid: e555ea01-2888-4174-9e1e-49ffc728a383
spec:
  deployments:
  - stored
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:42Z"
  generation: 1
  name: stored.v1.1.0
  namespace: stored
  resourceVersion: "1576"
  uid: 1387181a-7351-498d-b427-7d03bd0aaa2e
spec:
  deployments:
  - stored
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:51Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: ymXx8TlWL4ZpMKDVOFmnomvoalnHyfZDxNBvq
    olm.managed: "true"
    olm.owner: stored.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: stored
    operators.coreos.com/stored.stored: ""
  name: stored
  namespace: stored
  resourceVersion: "1049"
  uid: 80b5ced9-b040-4a15-848f-8ffa09768201
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: stored
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:54Z"
    lastUpdateTime: "2027-01-02T06:38:54Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:52Z"
    lastUpdateTime: "2027-01-02T06:38:54Z"
    message: ReplicaSet "stored-684479d785" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:38:52Z"
  generateName: stored-684479d785-
  generation: 1
  labels:
    app: stored
    pod-template-hash: 684479d785
  name: stored-684479d785-xwcxf
  namespace: stored
  resourceVersion: "1036"
  uid: c0fc4fd0-d7d2-4591-81ee-eff219efa11f
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:53Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:53Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:53Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/stored:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:52Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:52Z"
