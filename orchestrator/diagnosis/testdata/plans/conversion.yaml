---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.conversion.example.com,Widget.v2.conversion.example.com
  creationTimestamp: "2027-01-01T03:18:05Z"
  generation: 1
  name: conversion
  namespace: conversion
  resourceVersion: "465"
  uid: 36becc4f-562e-4379-8285-2e504022160c
spec:
  targetNamespaces:
  - conversion
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:18:05Z"
  namespaces:
  - conversion
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798773550270176962"
  creationTimestamp: "2027-01-01T03:18:08Z"
  generation: 2
  name: conversion
  namespace: conversion
  resourceVersion: "1227"
  uid: 5911061f-73fa-4804-8d9e-fd3cb68f6a09
spec:
  channel: next
  installPlanApproval: Manual
  name: conversion
  source: operators
  sourceNamespace: olm
  startingCSV: conversion.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:19Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-01T03:19:26Z"
    message: 'error validating existing CRs against new CRD''s schema for "widgets.conversion.example.com":
      conversion webhook for conversion.example.com/v2, Kind=Widget failed: Post "https://absent.conversion.svc:443/?timeout=30s":
      service "absent" not found'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  currentCSV: conversion.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-mmtr2
    namespace: conversion
    resourceVersion: "1080"
    uid: 8d134314-6d87-4f01-8a93-f69de3c728d0
  installedCSV: conversion.v1.1.0
  lastUpdated: "2027-01-01T03:19:37Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:18:13Z"
  generateName: install-
  generation: 2
  name: install-78dgw
  namespace: conversion
  resourceVersion: "1083"
  uid: 0a3b8c35-9639-49a2-813f-71f140b80a70
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - conversion.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-01T03:18:19Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:19:15Z"
  generateName: install-
  generation: 2
  name: install-mmtr2
  namespace: conversion
  resourceVersion: "1155"
  uid: 8d134314-6d87-4f01-8a93-f69de3c728d0
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - conversion.v1.1.0
  generation: 2
status:
  bundleLookups:
  - catalogSourceRef:
      name: operators
      namespace: olm
    identifier: conversion.v1.1.0
    path: registry.test/conversion-bundle:1.1.0@sha256:b521d3e72da274540ef592071f1fa2323302e3e077d4695ac475a07b6f4ca872
    properties: '{"properties":[{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v2"}},{"type":"olm.package","value":{"packageName":"conversion","version":"1.1.0"}}]}'
    replaces: conversion.v1.0.0
  catalogSources:
  - operators
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:24Z"
    lastUpdateTime: "2027-01-01T03:19:24Z"
    message: 'error validating existing CRs against new CRD''s schema for "widgets.conversion.example.com":
      conversion webhook for conversion.example.com/v2, Kind=Widget failed: Post "https://absent.conversion.svc:443/?timeout=30s":
      service "absent" not found'
    reason: InstallComponentFailed
    status: "False"
    type: Installed
  message: 'error validating existing CRs against new CRD''s schema for "widgets.conversion.example.com":
    conversion webhook for conversion.example.com/v2, Kind=Widget failed: Post "https://absent.conversion.svc:443/?timeout=30s":
    service "absent" not found'
  phase: Failed
  plan:
  - resolving: conversion.v1.1.0
    resource:
      group: operators.coreos.com
      kind: ClusterServiceVersion
      manifest: '{"kind":"ConfigMap","name":"97b70bba7d346b76497653f8f6731e92235093c0dc6a28ac36d5d92c88d4695","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"conversion.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"conversion.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.gvk\",\"value\":{\"group\":\"conversion.example.com\",\"kind\":\"Widget\",\"version\":\"v2\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"conversion\",\"version\":\"1.1.0\"}}]}"}'
      name: conversion.v1.1.0
      sourceName: operators
      sourceNamespace: olm
      version: v1alpha1
    status: Created
  - resolving: conversion.v1.1.0
    resource:
      group: apiextensions.k8s.io
      kind: CustomResourceDefinition
      manifest: '{"kind":"ConfigMap","name":"97b70bba7d346b76497653f8f6731e92235093c0dc6a28ac36d5d92c88d4695","namespace":"olm","catalogSourceName":"operators","catalogSourceNamespace":"olm","replaces":"conversion.v1.0.0","properties":"{\"properties\":[{\"type\":\"olm.gvk\",\"value\":{\"group\":\"conversion.example.com\",\"kind\":\"Widget\",\"version\":\"v1\"}},{\"type\":\"olm.gvk\",\"value\":{\"group\":\"conversion.example.com\",\"kind\":\"Widget\",\"version\":\"v2\"}},{\"type\":\"olm.package\",\"value\":{\"packageName\":\"conversion\",\"version\":\"1.1.0\"}}]}"}'
      name: widgets.conversion.example.com
      sourceName: operators
      sourceNamespace: olm
      version: v1
    status: Unknown
  startTime: "2027-01-01T03:19:19Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: conversion
    olm.operatorNamespace: conversion
    olm.targetNamespaces: conversion
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v2"}},{"type":"olm.package","value":{"packageName":"conversion","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:18:20Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/conversion.conversion: ""
  name: conversion.v1.0.0
  namespace: conversion
  resourceVersion: "1111"
  uid: 5cd3bb1f-850d-4f29-8cb7-706990d5eade
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.conversion.example.com
      version: v1
    - kind: Widget
      name: widgets.conversion.example.com
      version: v2
  displayName: conversion
  install:
    spec:
      deployments:
      - name: conversion
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: conversion
          strategy: {}
          template:
            metadata:
              labels:
                app: conversion
            spec:
              containers:
              - image: registry.test/conversion:1.0.0
                name: manager
                resources: {}
    strategy: deployment
  version: 1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:21Z"
    lastUpdateTime: "2027-01-01T03:18:21Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:18:21Z"
    lastUpdateTime: "2027-01-01T03:18:21Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-01T03:18:21Z"
    lastUpdateTime: "2027-01-01T03:18:21Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:18:21Z"
    lastUpdateTime: "2027-01-01T03:18:22Z"
    message: 'installing: waiting for deployment conversion to become ready: waiting
      for spec update of deployment "conversion" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-01T03:18:22Z"
    lastUpdateTime: "2027-01-01T03:18:22Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-01T03:19:21Z"
    lastUpdateTime: "2027-01-01T03:19:21Z"
    message: 'being replaced by csv: conversion.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-01T03:19:21Z"
  lastUpdateTime: "2027-01-01T03:19:21Z"
  message: 'being replaced by csv: conversion.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.conversion.example.com
    status: Present
    uuid: f950715b-1978-4570-8494-61fb8bd7cc6d
    version: v1
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: conversion
    olm.operatorNamespace: conversion
    olm.targetNamespaces: conversion
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v2"}},{"type":"olm.package","value":{"packageName":"conversion","version":"1.1.0"}}]}'
  creationTimestamp: "2027-01-01T03:19:20Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/conversion.conversion: ""
  name: conversion.v1.1.0
  namespace: conversion
  resourceVersion: "1228"
  uid: 604f285f-a7a8-4858-b201-15514ee670fb
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - kind: Widget
      name: widgets.conversion.example.com
      version: v1
    - kind: Widget
      name: widgets.conversion.example.com
      version: v2
  displayName: conversion
  install:
    spec:
      deployments:
      - name: conversion
        spec:
          replicas: 1
          selector:
            matchLabels:
              app: conversion
          strategy: {}
          template:
            metadata:
              labels:
                app: conversion
            spec:
              containers:
              - image: registry.test/conversion:1.1.0
                name: manager
                resources: {}
    strategy: deployment
  replaces: conversion.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:19:21Z"
    lastUpdateTime: "2027-01-01T03:19:21Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-01T03:19:21Z"
    lastUpdateTime: "2027-01-01T03:19:21Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-01T03:19:21Z"
  lastUpdateTime: "2027-01-01T03:19:21Z"
  message: one or more requirements couldn't be found
  phase: Pending
  reason: RequirementsNotMet
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: 'CRD installed alongside other CSV(s): conversion.v1.0.0'
    name: widgets.conversion.example.com
    status: PresentNotSatisfied
    version: v1
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:18:20Z"
  generation: 1
  name: conversion.v1.0.0
  namespace: conversion
  resourceVersion: "852"
  uid: 50741157-f569-454b-8e29-a72772219124
spec:
  deployments:
  - conversion
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:19:20Z"
  generation: 1
  name: conversion.v1.1.0
  namespace: conversion
  resourceVersion: "1229"
  uid: 6c5267a7-a67c-473b-a93b-955d2184e296
spec:
  deployments:
  - conversion
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:18:21Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 62r9CZSzvFpJ68oCxo7S6qvpEIIKSAANJobcB6
    olm.managed: "true"
    olm.owner: conversion.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: conversion
    operators.coreos.com/conversion.conversion: ""
  name: conversion
  namespace: conversion
  resourceVersion: "854"
  uid: 4d9ff20e-9e1f-4206-b007-df5c49683af7
spec:
  progressDeadlineSeconds: 600
  replicas: 1
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: conversion
status:
  availableReplicas: 1
  conditions:
  - lastTransitionTime: "2027-01-01T03:18:22Z"
    lastUpdateTime: "2027-01-01T03:18:22Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:18:21Z"
    lastUpdateTime: "2027-01-01T03:18:22Z"
    message: ReplicaSet "conversion-6d67955874" has successfully progressed.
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
  creationTimestamp: "2027-01-01T03:18:22Z"
  generateName: conversion-6d67955874-
  generation: 1
  labels:
    app: conversion
    pod-template-hash: 6d67955874
  name: conversion-6d67955874-hrpz4
  namespace: conversion
  resourceVersion: "487"
  uid: 706416aa-c54f-4f5a-8ef4-22efc4fe4478
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:22Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:22Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-01T03:18:22Z"
    status: "True"
    type: Ready
  containerStatuses:
  - image: registry.test/conversion:1.0.0
    imageID: ""
    lastState: {}
    name: manager
    ready: true
    restartCount: 0
    state:
      running:
        startedAt: "2027-01-01T03:18:22Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-01T03:18:22Z"
