---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.conversion.example.com,Widget.v2.conversion.example.com
  creationTimestamp: "2027-01-02T06:37:32Z"
  generation: 1
  name: conversion
  namespace: conversion
  resourceVersion: "1213"
  uid: 6a3f5f7e-ce70-4936-bcdf-22c05aa327fe
spec:
  targetNamespaces:
  - conversion
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:32Z"
  namespaces:
  - conversion
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798872006846750137"
  creationTimestamp: "2027-01-02T06:37:42Z"
  generation: 2
  name: conversion
  namespace: conversion
  resourceVersion: "1948"
  uid: c637f6e0-06e8-42f2-ad5a-f998cc8b7a00
spec:
  channel: next
  installPlanApproval: Manual
  name: conversion
  source: operators
  sourceNamespace: olm
  startingCSV: conversion.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:56Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T06:40:28Z"
    message: 'error validating existing CRs against new CRD''s schema for "widgets.conversion.example.com":
      conversion webhook for conversion.example.com/v2, Kind=Widget failed: Post "https://absent.conversion.svc:443/?timeout=30s":
      service "absent" not found'
    reason: InstallComponentFailed
    status: "True"
    type: InstallPlanFailed
  - message: 'constraints not satisfiable: @existing/conversion//conversion.v1.0.0
      and @existing/conversion//conversion.v1.1.0 provide Widget (conversion.example.com/v2),
      clusterserviceversion conversion.v1.0.0 exists and is not referenced by a subscription,
      subscription conversion exists, subscription conversion requires @existing/conversion//conversion.v1.1.0'
    reason: ConstraintsNotSatisfiable
    status: "True"
    type: ResolutionFailed
  currentCSV: conversion.v1.1.0
  installPlanGeneration: 2
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-m5qcq
    namespace: conversion
    resourceVersion: "1785"
    uid: 35169241-3645-4ef8-8163-ce392759c365
  installedCSV: conversion.v1.1.0
  lastUpdated: "2027-01-02T06:40:34Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:40:14Z"
  generateName: install-
  generation: 2
  name: install-m5qcq
  namespace: conversion
  resourceVersion: "1915"
  uid: 35169241-3645-4ef8-8163-ce392759c365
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
  - lastTransitionTime: "2027-01-02T06:40:26Z"
    lastUpdateTime: "2027-01-02T06:40:26Z"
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
  startTime: "2027-01-02T06:40:20Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:38:37Z"
  generateName: install-
  generation: 2
  name: install-rvdq5
  namespace: conversion
  resourceVersion: "1807"
  uid: 444f2b3d-0dc1-4d53-aaa4-e5ff59682c8d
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
  startTime: "2027-01-02T06:38:52Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: conversion
    olm.operatorNamespace: conversion
    olm.targetNamespaces: conversion
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v2"}},{"type":"olm.package","value":{"packageName":"conversion","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:53Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/conversion.conversion: ""
  name: conversion.v1.0.0
  namespace: conversion
  resourceVersion: "1854"
  uid: 2cbdba4e-bb9d-4bb4-9f44-9374a27ecd15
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
  - lastTransitionTime: "2027-01-02T06:39:14Z"
    lastUpdateTime: "2027-01-02T06:39:14Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:39:28Z"
    lastUpdateTime: "2027-01-02T06:39:28Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T06:39:36Z"
    lastUpdateTime: "2027-01-02T06:39:36Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:39:42Z"
    lastUpdateTime: "2027-01-02T06:39:42Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T06:40:23Z"
    lastUpdateTime: "2027-01-02T06:40:23Z"
    message: 'being replaced by csv: conversion.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T06:40:23Z"
  lastUpdateTime: "2027-01-02T06:40:23Z"
  message: 'being replaced by csv: conversion.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.conversion.example.com
    status: Present
    uuid: 28fd05f3-fcc3-4971-8e1c-30238f5cb963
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
  creationTimestamp: "2027-01-02T06:40:21Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/conversion.conversion: ""
  name: conversion.v1.1.0
  namespace: conversion
  resourceVersion: "1914"
  uid: 9c0b2a31-93b4-424c-9924-76a983a535ab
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
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  replaces: conversion.v1.0.0
  version: 1.1.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:40:23Z"
    lastUpdateTime: "2027-01-02T06:40:23Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T06:40:23Z"
    lastUpdateTime: "2027-01-02T06:40:24Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T06:40:23Z"
  lastUpdateTime: "2027-01-02T06:40:24Z"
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
  creationTimestamp: "2027-01-02T06:38:54Z"
  generation: 1
  name: conversion.v1.0.0
  namespace: conversion
  resourceVersion: "1261"
  uid: afe180b9-3bc0-400f-87bf-cd4f2161681d
spec:
  deployments:
  - conversion
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:40:21Z"
  generation: 1
  name: conversion.v1.1.0
  namespace: conversion
  resourceVersion: "1916"
  uid: e6d89dd8-03bb-451d-95b1-441fbeedffaf
spec:
  deployments:
  - conversion
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:39:37Z"
  generation: 1
  labels:
    olm.deployment-spec-hash: 62r9CZSzvFpJ68oCxo7S6qvpEIIKSAANJobcB6
    olm.managed: "true"
    olm.owner: conversion.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: conversion
    operators.coreos.com/conversion.conversion: ""
  name: conversion
  namespace: conversion
  resourceVersion: "1463"
  uid: 3b0bc431-b477-42d1-b0e8-a88be9b059ce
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
  - lastTransitionTime: "2027-01-02T06:39:40Z"
    lastUpdateTime: "2027-01-02T06:39:40Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:39:38Z"
    lastUpdateTime: "2027-01-02T06:39:40Z"
    message: ReplicaSet "conversion-6d67955874" has successfully progressed.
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
  creationTimestamp: "2027-01-02T06:39:38Z"
  generateName: conversion-6d67955874-
  generation: 1
  labels:
    app: conversion
    pod-template-hash: 6d67955874
  name: conversion-6d67955874-fcsmc
  namespace: conversion
  resourceVersion: "1446"
  uid: e654cd51-48bd-4ff7-bb1f-96028f8a77c1
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:40Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:40Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T06:39:40Z"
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
        startedAt: "2027-01-02T06:39:38Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T06:39:38Z"
