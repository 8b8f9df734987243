---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:10Z"
  generation: 1
  name: generated
  namespace: generated
  resourceVersion: "271"
  uid: 4cfe0b40-b531-4489-a566-4814e023e1ca
spec:
  targetNamespaces:
  - generated
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:10Z"
  namespaces:
  - generated
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871895781811525"
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: generated-parent
  namespace: generated
  resourceVersion: "1801"
  uid: 3e7a7efc-2686-4598-b5ef-495d3a163662
spec:
  channel: stable
  installPlanApproval: Manual
  name: generated-parent
  source: operators
  sourceNamespace: olm
  startingCSV: generated-parent.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:47Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: generated-parent.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-hbb8s
    namespace: generated
    resourceVersion: "959"
    uid: 41ea6e88-c2e6-408d-8d70-f2ac42195e09
  installedCSV: generated-parent.v1.0.0
  lastUpdated: "2027-01-02T06:39:55Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871967735114137"
    olm.generated-by: install-hbb8s
  creationTimestamp: "2027-01-02T06:38:29Z"
  generation: 2
  name: generated-stable-operators-olm
  namespace: generated
  resourceVersion: "1838"
  uid: bac13206-7b9f-4f4a-9775-a0f2704b121b
spec:
  channel: next
  installPlanApproval: Automatic
  name: generated
  source: operators
  sourceNamespace: olm
  startingCSV: generated.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:30Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  installPlanGeneration: 5
  installedCSV: generated.v1.1.0
  lastUpdated: "2027-01-02T06:40:06Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:39:35Z"
  generateName: install-
  generation: 2
  name: install-crjjp
  namespace: generated
  resourceVersion: "1805"
  uid: d2682324-0fdf-4821-b5a4-1ba1bbf1bfc0
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - generated.v1.1.0
  generation: 2
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:39:39Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:19Z"
  generateName: install-
  generation: 2
  name: install-hbb8s
  namespace: generated
  resourceVersion: "1657"
  uid: 41ea6e88-c2e6-408d-8d70-f2ac42195e09
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - generated-parent.v1.0.0
  - generated.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:27Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: generated
    olm.operatorNamespace: generated
    olm.targetNamespaces: generated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"generated-parent","version":"1.0.0"}},{"type":"olm.package.required","value":{"packageName":"generated","versionRange":"\u003e=1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:28Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/generated-parent.generated: ""
  name: generated-parent.v1.0.0
  namespace: generated
  resourceVersion: "1404"
  uid: af063a9f-b428-404f-9e93-dda378b1712d
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: generated-parent
  install:
    spec:
      deployments:
      - name: generated-parent
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: generated-parent
          strategy: {}
          template:
            metadata:
              labels:
                app: generated-parent
            spec:
              containers:
              - image: registry.test/generated-parent:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:39:01Z"
  lastUpdateTime: "2027-01-02T06:39:01Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: generated
    olm.operatorNamespace: generated
    olm.targetNamespaces: generated
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"generated","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-02T06:39:40Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/generated.generated: ""
  name: generated.v1.1.0
  namespace: generated
  resourceVersion: "1772"
  uid: 32118f0b-22ef-46f7-9bc5-841b0301662a
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: generated
  install:
    spec:
      deployments:
      - name: generated
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: generated
          strategy: {}
          template:
            metadata:
              labels:
                app: generated
            spec:
              containers:
              - image: registry.test/generated:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: generated.v1.0.0
  version: 1.1.0
status:
  lastTransitionTime: "2027-01-02T06:39:50Z"
  lastUpdateTime: "2027-01-02T06:39:50Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:29Z"
  generation: 1
  name: generated-parent.v1.0.0
  namespace: generated
  resourceVersion: "1225"
  uid: da68ec6c-64b8-48a1-9165-ea47ba2823fd
spec:
  deployments:
  - generated-parent
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:39:40Z"
  generation: 1
  name: generated.v1.1.0
  namespace: generated
  resourceVersion: "1736"
  uid: 472320d3-41de-4e94-bea0-000107a66580
spec:
  deployments:
  - generated
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:59Z"
  generation: 3
  labels:
    olm.deployment-spec-hash: 5e2r9e5EfQameY7Whu3EOgpgYB1eNgH2ugupxw
    olm.managed: "true"
    olm.owner: generated.v1.1.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: generated
    operators.coreos.com/generated.generated: ""
  name: generated
  namespace: generated
  resourceVersion: "1763"
  uid: fb38d4aa-64f4-4ed5-898e-ecd38ebc082a
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: generated
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:39:01Z"
    lastUpdateTime: "2027-01-02T06:39:01Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:00Z"
    lastUpdateTime: "2027-01-02T06:39:48Z"
    message: ReplicaSet "generated-7456d866b9" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 3
  readyReplicas: 1
  replicas: 1
  terminatingReplicas: 0
  updatedReplicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:56Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 3ACCMCIxG783ULT8g4cFYZTSRqtCfcYO2Mbxiq
    olm.managed: "true"
    olm.owner: generated-parent.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: generated
    operators.coreos.com/generated-parent.generated: ""
  name: generated-parent
  namespace: generated
  resourceVersion: "1337"
  uid: 612c29b8-28f4-48f0-ad44-5f0baed716a9
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: generated-parent
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:58Z"
    lastUpdateTime: "2027-01-02T06:38:58Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:57Z"
    lastUpdateTime: "2027-01-02T06:38:58Z"
    message: ReplicaSet "generated-parent-594fcc4f9d" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:43Z"
  generateName: generated-7456d866b9-
  generation: 1
  labels:
    app: generated
    pod-template-hash: 7456d866b9
  name: generated-7456d866b9-zh59l
  namespace: generated
  resourceVersion: "1735"
  uid: 31008716-c753-49b5-ab8b-33a01ea2982b
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:44Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:44Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:44Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/generated:1.1.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:39:43Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:43Z"
---
apiVersion: v1
kind: Pod
metadata:
  creationTimestamp: "2027-01-02T06:38:57Z"
  generateName: generated-parent-594fcc4f9d-
  generation: 1
  labels:
    app: generated-parent
    pod-template-hash: 594fcc4f9d
  name: generated-parent-594fcc4f9d-b6w9k
  namespace: generated
  resourceVersion: "1326"
  uid: 6ad52433-3d40-4502-b574-c8a01ae8574a
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:57Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:57Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:38:57Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/generated-parent:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-02T06:38:57Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:38:57Z"
