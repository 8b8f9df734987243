---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-02T06:37:34Z"
  generation: 1
  name: zero
  namespace: zero
  resourceVersion: "357"
  uid: 61835ae5-170f-4693-a73e-72af4769a9f8
spec:
  targetNamespaces:
  - zero
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-02T06:37:34Z"
  namespaces:
  - zero
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  annotations:
    e2e.olmwave.io/nudge: "1798871868149213406"
  creationTimestamp: "2027-01-02T06:37:36Z"
  generation: 1
  name: zero
  namespace: zero
  resourceVersion: "929"
  uid: c61a5991-297d-420a-a3a8-5039d30b87c7
spec:
  channel: stable
  installPlanApproval: Manual
  name: zero
  source: operators
  sourceNamespace: olm
  startingCSV: zero.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:37:43Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: zero.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-dl8bj
    namespace: zero
    resourceVersion: "585"
    uid: 9060d781-b9a5-4d37-a630-48543fd2d4c6
  installedCSV: zero.v1.0.0
  lastUpdated: "2027-01-02T06:38:33Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-02T06:37:56Z"
  generateName: install-
  generation: 2
  name: install-dl8bj
  namespace: zero
  resourceVersion: "686"
  uid: 9060d781-b9a5-4d37-a630-48543fd2d4c6
spec:
  approval: Manual
  approved: true
  clusterServiceVersionNames:
  - zero.v1.0.0
  generation: 1
status:
  catalogSources:
  - operators
  phase: Complete
  startTime: "2027-01-02T06:38:03Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: zero
    olm.operatorNamespace: zero
    olm.targetNamespaces: zero
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"zero","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-02T06:38:05Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 2
  labels:
    olm.managed: "true"
    operators.coreos.com/zero.zero: ""
  name: zero.v1.0.0
  namespace: zero
  resourceVersion: "1272"
  uid: 9b009966-827d-4b29-95f0-f1531244910d
spec:
  apiservicedefinitions: {}
  customresourcedefinitions: {}
  displayName: zero
  install:
    spec:
      deployments:
      - name: zero
        spec:
          replicas: 0
          selector:
            matchLabels:
              app: zero
          template:
            metadata:
              labels:
                app: zero
            spec:
              containers:
              - image: zero
                name: manager
    strategy: deployment
  version: 1.0.0
status:
  lastTransitionTime: "2027-01-02T06:39:04Z"
  lastUpdateTime: "2027-01-02T06:39:04Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-02T06:38:05Z"
  generation: 1
  name: zero.v1.0.0
  namespace: zero
  resourceVersion: "971"
  uid: 82dcb0b4-6910-4ad8-a731-1967c840d32d
spec:
  deployments:
  - zero
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-02T06:38:20Z"
  generation: 2
  labels:
    olm.deployment-spec-hash: 6icsxF7OrOq70dLiAPmdQpyZcexAJONbA7n8RP
    olm.managed: "true"
    olm.owner: zero.v1.0.0
    olm.owner.kind: ClusterServiceVersion
    olm.owner.namespace: zero
    operators.coreos.com/zero.zero: ""
  name: zero
  namespace: zero
  resourceVersion: "1205"
  uid: b4a72170-074d-4599-8d6f-0ae51668e8ca
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: zero
status:
  conditions:
  - lastTransitionTime: "2027-01-02T06:38:28Z"
    lastUpdateTime: "2027-01-02T06:38:28Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-02T06:38:21Z"
    lastUpdateTime: "2027-01-02T06:38:58Z"
    message: ReplicaSet "zero-9b988d6d8" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  terminatingReplicas: 0
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-02T06:38:38Z"
  name: admission
  namespace: zero
  resourceVersion: "982"
  uid: 12904e0a-ce36-405c-92c2-6e1ae0a8e3b0
spec:
  clusterIP: None
  clusterIPs:
  - None
  internalTrafficPolicy: Cluster
  ipFamilies:
  - IPv4
  ipFamilyPolicy: SingleStack
  ports:
  - port: 443
    protocol: TCP
    targetPort: 443
  selector:
    app: zero
  sessionAffinity: None
  type: ClusterIP
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  creationTimestamp: "2027-01-02T06:38:39Z"
  generation: 1
  name: zero
  resourceVersion: "989"
  uid: 7ea1f1ee-5131-4a0f-ab10-9ad7a767733f
webhooks:
- admissionReviewVersions:
  - v1
  clientConfig:
    service:
      name: admission
      namespace: zero
      port: 443
  failurePolicy: Fail
  matchPolicy: Equivalent
  name: zero.example.com
  namespaceSelector:
    matchLabels:
      kubernetes.io/metadata.name: zero
  objectSelector: {}
  rules:
  - apiGroups:
    - operators.coreos.com
    apiVersions:
    - '*'
    operations:
    - CREATE
    - UPDATE
    resources:
    - subscriptions
    scope: '*'
  sideEffects: None
  timeoutSeconds: 10
