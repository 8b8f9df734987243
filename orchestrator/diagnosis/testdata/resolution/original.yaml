---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 2
  name: original
  namespace: original
  resourceVersion: "468"
  uid: 54f41c4f-dda9-4acd-92a7-89d6aa9ab5b7
spec:
  targetNamespaces:
  - original
  - copy
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:34Z"
  namespaces:
  - original
  - copy
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-02T06:37:33Z"
  generation: 1
  name: copy
  namespace: original
  resourceVersion: "996"
  uid: 26db3c6d-2443-435b-8ec7-869d745eb07d
spec:
  channel: stable
  installPlanApproval: Manual
  name: copy
  source: operators
  sourceNamespace: olm
  startingCSV: copy.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:53Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: copy.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-j6sgj
    namespace: original
    resourceVersion: "505"
    uid: 3a89f50c-198d-474a-bc2d-f31d1d845cb0
  installedCSV: copy.v1.0.0
  lastUpdated: "2027-01-02T06:38:22Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:35Z"
  generateName: install-
  generation: 2
  name: install-j6sgj
  namespace: original
  resourceVersion: "591"
  uid: 3a89f50c-198d-474a-bc2d-f31d1d845cb0
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - copy.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:37:41Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: original
    olm.operatorNamespace: original
    olm.targetNamespaces: copy,original
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"copy","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:37:43Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/copy.original: ""
  name: copy.v1.0.0
  namespace: original
  resourceVersion: "1005"
  uid: 3c37a73a-7deb-45e7-b115-957f2d44b8a9
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: copy
  install:
    spec:
      deployments:
      - name: copy
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: copy
          strategy: {}
          template:
            metadata:
              labels:
                app: copy
            spec:
              containers:
              - image: registry.test/copy:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:37:54Z"
  lastUpdateTime: "2027-01-02T06:37:54Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:37:43Z"
  generation: 1
  name: copy.v1.0.0
  namespace: original
  resourceVersion: "1017"
  uid: 1693e800-3815-4d7f-9def-24380c468ad6
spec:
  deployments:
  - copy
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:37:48Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: c2fdqyAlod7DXxFwv5MFTcYEgdHvkqMOMczUls
    olm.managed: "true"
    olm.owner: copy.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: original
    operators.coreos.com/copy.original: ""
  name: copy
  namespace: original
  resourceVersion: "1018"
  uid: d58e2712-25da-4b5a-9185-80f3007f5937
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: copy
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:52Z"
    lastUpdateTime: "2027-01-02T06:37:52Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:37:49Z"
    lastUpdateTime: "2027-01-02T06:37:52Z"
    message: ReplicaSet "copy-5b898dc86f" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:37:50Z"
  generateName: copy-5b898dc86f-
  generation: 1
  labels:
    app: copy
    pod-template-hash: 5b898dc86f
  name: copy-5b898dc86f-jkj7f
  namespace: original
  resourceVersion: "663"
  uid: d0be51ce-a770-482d-9a84-287fb2c63ad5
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:51Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:51Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:37:51Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/copy:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:37:50Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:37:50Z"
