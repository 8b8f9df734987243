---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 1
  name: requirements
  namespace: requirements
  resourceVersion: "321"
  uid: 2d8ccf75-6319-44a3-81f7-1a5aa5953861
spec:
  targetNamespaces:
  - requirements
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:33Z"
  namespaces:
  - requirements
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871898237770164"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: requirements
  namespace: requirements
  resourceVersion: "1012"
  uid: 5b002eca-e3b6-495e-8e7f-79d7b37caacd
spec:
  channel: stable
  config:
    env:
    - name: PASSWORD
      value: correct-horse
  installPlanApproval: Manual
  name: requirements
  source: operators
  sourceNamespace: olm
  startingCSV: requirements.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:47Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: requirements.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-c8sg2
    namespace: requirements
    resourceVersion: "872"
    uid: d48730fa-f347-40e2-b1ed-7e11422a555d
  installedCSV: requirements.v1.0.0
  lastUpdated: "2027-01-02T06:38:40Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:23Z"
  generateName: install-
  generation: 2
  name: install-c8sg2
  namespace: requirements
  resourceVersion: "992"
  uid: d48730fa-f347-40e2-b1ed-7e11422a555d
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - requirements.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:34Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: requirements
    olm.operatorNamespace: requirements
    olm.targetNamespaces: requirements
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"requirements","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:35Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/requirements.requirements: ""
  name: requirements.v1.0.0
  namespace: requirements
  resourceVersion: "1641"
  uid: e240b8d9-1f73-47e9-af0c-044097f2b2f3
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: requirements
  install:
    spec:
      deployments:
      - name: requirements
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: requirements
          strategy: {}
          template:
            metadata:
              labels:
                app: requirements
            spec:
              containers:
              - image: registry.test/requirements:1.0.0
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:02Z"
    lastUpdateTime: "2027-01-02T06:39:02Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:09Z"
    lastUpdateTime: "2027-01-02T06:39:09Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:25Z"
    lastUpdateTime: "2027-01-02T06:39:25Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:37Z"
    lastUpdateTime: "2027-01-02T06:39:37Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:40Z"
    lastUpdateTime: "2027-01-02T06:39:40Z"
    message: requirements no longer met
    phase: Failed
    reason: RequirementsNotMet
  - lastTransitionTime: "2027-01-02T06:39:45Z"
    lastUpdateTime: "2027-01-02T06:39:45Z"
    message: requirements not met
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:39:45Z"
  lastUpdateTime: "2027-01-02T06:39:55Z"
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
  creationTimestamp: "2027-01-02T06:38:36Z"
  generation: 1
  name: requirements.v1.0.0
  namespace: requirements
  resourceVersion: "1054"
  uid: 3cf31a1d-3f93-4b2a-932f-bf43e8cf351e
spec:
  deployments:
  - requirements
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:28Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 7d3UXYVAxUPDfqLuXbOkQ4xKnrhaIeB4nwoUjP
    olm.managed: "true"
    olm.owner: requirements.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: requirements
    operators.coreos.com/requirements.requirements: ""
  name: requirements
  namespace: requirements
  resourceVersion: "1501"
  uid: 8c3dc747-cf23-4985-97df-b50989e6db6e
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: requirements
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:35Z"
    lastUpdateTime: "2027-01-02T06:39:35Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:30Z"
    lastUpdateTime: "2027-01-02T06:39:35Z"
    message: ReplicaSet "requirements-7b9dc98d7" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:30Z"
  generateName: requirements-7b9dc98d7-
  generation: 1
  labels:
    app: requirements
    pod-template-hash: 7b9dc98d7
  name: requirements-7b9dc98d7-tkmdp
  namespace: requirements
  resourceVersion: "1496"
  uid: b15a4f7e-386f-459e-aa22-48c2e20c0e8d
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:35Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:35Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:35Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/requirements:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:39:30Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:30Z"
