---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:31Z"
  generation: 1
  name: large
  namespace: large
  resourceVersion: "333"
  uid: 80913117-538e-43c7-80e0-4d12345d6694
spec:
  targetNamespaces:
  - large
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:31Z"
  namespaces:
  - large
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871914120124258"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: large
  namespace: large
  resourceVersion: "1610"
  uid: 17199991-e028-4d13-9afa-fad4d8820e14
spec:
  channel: next
  installPlanApproval: Manual
  name: large
  source: operators
  sourceNamespace: olm
  startingCSV: large.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:55Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - message: 'error ensuring InstallPlan: etcdserver: request is too large'
    reason: EnsureInstallPlanFailed
    status: "True"
    type: BundleUnpackFailed
  currentCSV: large.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-77lz2
    namespace: large
    resourceVersion: "889"
    uid: 4642b72c-1033-4a30-bc3e-11ec4d50a59d
  installedCSV: large.v1.0.0
  lastUpdated: "2027-01-02T06:39:54Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:36Z"
  generateName: install-
  generation: 2
  name: install-77lz2
  namespace: large
  resourceVersion: "1009"
  uid: 4642b72c-1033-4a30-bc3e-11ec4d50a59d
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - large.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:49Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:48Z"
  generateName: install-
  generation: 1
  name: install-c5l7r
  namespace: large
  resourceVersion: "1540"
  uid: f97fedff-f51b-4fa8-8d34-a2ad863df9d7
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - large.v1.1.0
  generation: 2
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:40:12Z"
  generateName: install-
  generation: 1
  name: install-km4j9
  namespace: large
  resourceVersion: "1754"
  uid: 27507f92-db0c-45a9-b09b-db61bd963c48
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - large.v1.1.0
  generation: 3
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:40:28Z"
  generateName: install-
  generation: 1
  name: install-qq5z6
  namespace: large
  resourceVersion: "1910"
  uid: 98e5d5ef-9302-4998-bba3-570064333c90
spec:
  approval: Manual
  approved: false
  clusterServiceVersionNames:
  - large.v1.1.0
  generation: 4
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: large
    olm.operatorNamespace: large
    olm.targetNamespaces: large
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"large","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:49Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/large.large: ""
  name: large.v1.0.0
  namespace: large
  resourceVersion: "1391"
  uid: c8d65eb4-bb63-4c2c-836e-bcc1ff92e020
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: large
  install:
    spec:
      deployments:
      - name: large
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: large
          strategy: {}
          template:
            metadata:
              labels:
                app: large
            spec:
              containers:
              - image: registry.test/large:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:39:32Z"
  lastUpdateTime: "2027-01-02T06:39:32Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:50Z"
  generation: 1
  name: large.v1.0.0
  namespace: large
  resourceVersion: "1055"
  uid: b97c0af9-0078-42fb-96e8-d2e48b15b3b9
spec:
  deployments:
  - large
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:23Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 47yawjrn8WkW2OcJZXrPZpOHUyPyHRBu8q8oV2
    olm.managed: "true"
    olm.owner: large.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: large
    operators.coreos.com/large.large: ""
  name: large
  namespace: large
  resourceVersion: "1352"
  uid: f4ca597b-c992-4813-a2d4-25874f96a7ae
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: large
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:29Z"
    lastUpdateTime: "2027-01-02T06:39:29Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:24Z"
    lastUpdateTime: "2027-01-02T06:39:29Z"
    message: ReplicaSet "large-85569c6454" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:26Z"
  generateName: large-85569c6454-
  generation: 1
  labels:
    app: large
    pod-template-hash: 85569c6454
  name: large-85569c6454-zpxb6
  namespace: large
  resourceVersion: "1341"
  uid: a728f288-db75-4c9a-b26e-7f699fe9008f
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:27Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:27Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:27Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/large:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:39:26Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:26Z"
