---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  annotations:
    olm.providedAPIs: Widget.v1.conversion.example.com,Widget.v2.conversion.example.com
  creationTimestamp: "2027-01-02T09:27:42Z"
  generation: 1
  name: conversion
  namespace: conversion
  resourceVersion: "705"
  uid: 7c5b1132-2a38-4876-951d-bce0389bc654
spec:
  targetNamespaces:
  - conversion
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T09:27:42Z"
  namespaces:
  - conversion
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798882165594491579"
  creationTimestamp: "2027-01-02T09:27:45Z"
  generation: 2
  name: conversion
  namespace: conversion
  resourceVersion: "3571"
  uid: c2a65f40-a8cc-443d-b428-120ab4a3dfb9
spec:
  channel: next
  installPlanApproval: Manual
  name: conversion
  source: operators
  sourceNamespace: olm
  startingCSV: conversion.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T09:27:51Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  - reason: UnpackingInProgress
    status: "True"
    type: BundleUnpacking
  - lastTransitionTime: "2027-01-02T09:29:40Z"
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
    name: install-gqxcf
    namespace: conversion
    resourceVersion: "2670"
    uid: b6e9e20a-4653-45f8-a49a-05aaaa56ee87
  installedCSV: conversion.v1.1.0
  lastUpdated: "2027-01-02T09:29:57Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:28:05Z"
  generateName: install-
  generation: 2
  name: install-7ltpl
  namespace: conversion
  resourceVersion: "2710"
  uid: 707710cc-eeff-45fb-8267-020e94c5ba68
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
  startTime: "2027-01-02T09:28:11Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T09:29:26Z"
  generateName: install-
  generation: 2
  name: install-gqxcf
  namespace: conversion
  resourceVersion: "3037"
  uid: b6e9e20a-4653-45f8-a49a-05aaaa56ee87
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
  - lastTransitionTime: "2027-01-02T09:29:39Z"
    lastUpdateTime: "2027-01-02T09:29:39Z"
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
  startTime: "2027-01-02T09:29:34Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: conversion
    olm.operatorNamespace: conversion
    olm.targetNamespaces: conversion
    operatorframework.io/properties: '{"properties":[{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v1"}},{"type":"olm.gvk","value":{"group":"conversion.example.com","kind":"Widget","version":"v2"}},{"type":"olm.package","value":{"packageName":"conversion","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T09:28:12Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/conversion.conversion: ""
  name: conversion.v1.0.0
  namespace: conversion
  resourceVersion: "2906"
  uid: 4574e97e-4d23-4008-ba77-656984bff06d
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
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
    message: all requirements found, attempting install
    phase: InstallReady
    reason: AllRequirementsMet
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
    message: waiting for install components to report healthy
    phase: Installing
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
    message: 'installing: waiting for deployment conversion to become ready: waiting
      for spec update of deployment "conversion" to be observed...'
    phase: Installing
    reason: InstallWaiting
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
    message: install strategy completed with no errors
    phase: Succeeded
    reason: InstallSucceeded
  - lastTransitionTime: "2027-01-02T09:29:35Z"
    lastUpdateTime: "2027-01-02T09:29:35Z"
    message: 'being replaced by csv: conversion.v1.1.0'
    phase: Replacing
    reason: BeingReplaced
  lastTransitionTime: "2027-01-02T09:29:35Z"
  lastUpdateTime: "2027-01-02T09:29:35Z"
  message: 'being replaced by csv: conversion.v1.1.0'
  phase: Replacing
  reason: BeingReplaced
  requirementStatus:
  - group: apiextensions.k8s.io
    kind: CustomResourceDefinition
    message: CRD is present and Established condition is true
    name: widgets.conversion.example.com
    status: Present
    uuid: 0be5195d-075d-40b4-bf80-ebae9aae6cdd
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
  creationTimestamp: "2027-01-02T09:29:35Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 1
  labels:
    olm.managed: "true"
    operators.coreos.com/conversion.conversion: ""
  name: conversion.v1.1.0
  namespace: conversion
  resourceVersion: "3572"
  uid: 85a373d7-9b45-4443-bd71-40ca5650cda2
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
  - lastTransitionTime: "2027-01-02T09:29:35Z"
    lastUpdateTime: "2027-01-02T09:29:35Z"
    message: requirements not yet checked
    phase: Pending
    reason: RequirementsUnknown
  - lastTransitionTime: "2027-01-02T09:29:35Z"
    lastUpdateTime: "2027-01-02T09:29:35Z"
    message: one or more requirements couldn't be found
    phase: Pending
    reason: RequirementsNotMet
  lastTransitionTime: "2027-01-02T09:29:35Z"
  lastUpdateTime: "2027-01-02T09:29:35Z"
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
  creationTimestamp: "2027-01-02T09:28:12Z"
  generation: 1
  name: conversion.v1.0.0
  namespace: conversion
  resourceVersion: "1509"
  uid: 5136ff95-e940-411c-8cdc-cc462bb14c1d
spec:
  deployments:
  - conversion
  serviceAccounts:
  - default
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T09:29:35Z"
  generation: 1
  name: conversion.v1.1.0
  namespace: conversion
  resourceVersion: "3575"
  uid: 93bc9605-be8b-40f0-a8e5-7250a99a9990
spec:
  deployments:
  - conversion
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T09:28:12Z"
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
  resourceVersion: "1508"
  uid: 23d228e0-a490-4d49-9423-f7a0479fdf8b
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
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T09:28:12Z"
    lastUpdateTime: "2027-01-02T09:28:12Z"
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
  creationTimestamp: "2027-01-02T09:28:12Z"
  generateName: conversion-6d67955874-
  generation: 1
  labels:
    app: conversion
    pod-template-hash: 6d67955874
  name: conversion-6d67955874-59q4n
  namespace: conversion
  resourceVersion: "722"
  uid: e85d1590-cc88-4666-b67b-9d4f86b4234c
status:
  conditions:
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:12Z"
    status: "True"
    type: PodScheduled
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:12Z"
    status: "True"
    type: ContainersReady
  - lastProbeTime: null
    lastTransitionTime: "2027-01-02T09:28:12Z"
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
        startedAt: "2027-01-02T09:28:12Z"
  phase: Running
  qosClass: BestEffort
  startTime: "2027-01-02T09:28:12Z"
