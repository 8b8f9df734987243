---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:41Z"
  generation: 1
  name: requirements
  namespace: requirements
  resourceVersion: "297"
  uid: bd0a8ca5-c0b6-46c9-bf26-8dfed9dca0a5
spec:
  targetNamespaces:
  - requirements
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:42Z"
  namespaces:
  - requirements
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773262218858027"
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 1
  name: requirements
  namespace: requirements
  resourceVersion: "928"
  uid: d5213608-9c54-4dd3-bf84-a57895655358
spec:
  channel: stable
  installPlanApproval: Manual
  name: requirements
  source: operators
  sourceNamespace: olm
  startingCSV: requirements.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:54Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: requirements.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-fbzqq
    namespace: requirements
    resourceVersion: "599"
    uid: 68f9d87f-5992-45fc-923c-81d2ba4de140
  installedCSV: requirements.v1.0.0
  lastUpdated: "2027-01-01T03:14:54Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:14:19Z"
  generateName: install-
  generation: 2
  name: install-fbzqq
  namespace: requirements
  resourceVersion: "762"
  uid: 68f9d87f-5992-45fc-923c-81d2ba4de140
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
  startTime: "2027-01-01T03:14:33Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: requirements
    olm.operatorNamespace: requirements
    olm.targetNamespaces: requirements
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"requirements","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:35Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/requirements.requirements: ""
  name: requirements.v1.0.0
  namespace: requirements
  resourceVersion: "1456"
  uid: e763fb1b-f57d-45da-8bf3-2297ff7f5538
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
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:15:04Z"
    lastUpdateTime: "2027-01-01T03:15:04Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:15:11Z"
    lastUpdateTime: "2027-01-01T03:15:11Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:15:20Z"
    lastUpdateTime: "2027-01-01T03:15:20Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:32Z"
    lastUpdateTime: "2027-01-01T03:15:32Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:15:38Z"
    lastUpdateTime: "2027-01-01T03:15:38Z"
    message: requirements no longer met
    phase: Failed
    reason: RequirementsNotMet
  - lastTransitionTime: "2027-01-01T03:15:43Z"
    lastUpdateTime: "2027-01-01T03:15:43Z"
    message: requirements not met
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:15:43Z"
  lastUpdateTime: "2027-01-01T03:15:46Z"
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
  creationTimestamp: "2027-01-01T03:14:35Z"
  generation: 1
  name: requirements.v1.0.0
  namespace: requirements
  resourceVersion: "956"
  uid: 2a38f4d7-923e-4f1e-acc0-315f3890ef4a
spec:
  deployments:
  - requirements
  serviceAccounts:
  - manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:15:21Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 1Hm8mzHHoJnq4cNPTlqib9RZ5VGDVBBpJdQ5Bh
    olm.managed: "true"
    olm.owner: requirements.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: requirements
    operators.coreos.com/requirements.requirements: ""
  name: requirements
  namespace: requirements
  resourceVersion: "1256"
  uid: db1470fc-1084-4254-8767-b35a26e2a0df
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
  - lastTransitionTime: "2027-01-01T03:15:25Z"
    lastUpdateTime: "2027-01-01T03:15:25Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:15:22Z"
    lastUpdateTime: "2027-01-01T03:15:25Z"
    message: ReplicaSet "requirements-55c8f7f4bf" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:15:23Z"
  generateName: requirements-55c8f7f4bf-
  generation: 1
  labels:
    app: requirements
    pod-template-hash: 55c8f7f4bf
  name: requirements-55c8f7f4bf-r8gpm
  namespace: requirements
  resourceVersion: "1249"
  uid: 4bb30100-7fab-4451-9f8e-afef81ee6a8b
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:24Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:24Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:15:24Z"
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
        startedAt: "2027-01-01T03:15:23Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:15:23Z"
