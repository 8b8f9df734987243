---
apiVersion: operators.coreos.com/v1
kind: OperatorGroup
metadata:
  creationTimestamp: "2027-01-01T03:13:44Z"
  generation: 1
  name: zero
  namespace: zero
  resourceVersion: "333"
  uid: f3b64593-f493-4a0e-a0e8-3a7d5854a76a
spec:
  targetNamespaces:
  - zero
  upgradeStrategy: Default
status:
  lastUpdated: "2027-01-01T03:13:44Z"
  namespaces:
  - zero
---
apiVersion: operators.coreos.com/v1alpha1
kind: Subscription
metadata:
  creationTimestamp: "2027-01-01T03:13:48Z"
  generation: 1
  name: zero
  namespace: zero
  resourceVersion: "693"
  uid: 86ff2f01-17a1-4014-91c2-0611bc4f5cad
spec:
  channel: stable
  installPlanApproval: Manual
  name: zero
  source: operators
  sourceNamespace: olm
  startingCSV: zero.v1.0.0
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:13:52Z"
    message: all available catalogsources are healthy
    reason: AllCatalogSourcesHealthy
    status: "False"
    type: CatalogSourcesUnhealthy
  currentCSV: zero.v1.0.0
  installPlanGeneration: 1
  installPlanRef:
    apiVersion: operators.coreos.com/v1alpha1
    kind: InstallPlan
    name: install-lhwxb
    namespace: zero
    resourceVersion: "431"
    uid: db31826d-3993-4d0e-973b-b501f7ef69ed
  installedCSV: zero.v1.0.0
  lastUpdated: "2027-01-01T03:14:32Z"
  state: AtLatestKnown
---
apiVersion: operators.coreos.com/v1alpha1
kind: InstallPlan
metadata:
  creationTimestamp: "2027-01-01T03:13:56Z"
  generateName: install-
  generation: 2
  name: install-lhwxb
  namespace: zero
  resourceVersion: "513"
  uid: db31826d-3993-4d0e-973b-b501f7ef69ed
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
  startTime: "2027-01-01T03:14:07Z"
---
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    olm.operatorGroup: zero
    olm.operatorNamespace: zero
    olm.targetNamespaces: zero
    operatorframework.io/properties: '{"properties":[{"type":"olm.package","value":{"packageName":"zero","version":"1.0.0"}}]}'
  creationTimestamp: "2027-01-01T03:14:09Z"
  finalizers:
  - operators.coreos.com/csv-cleanup
  generation: 2
  labels:
    olm.managed: "true"
    operators.coreos.com/zero.zero: ""
  name: zero.v1.0.0
  namespace: zero
  resourceVersion: "1106"
  uid: b7b96a46-c695-4f0a-af1d-d32ddd2fb7b6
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
  lastTransitionTime: "2027-01-01T03:15:07Z"
  lastUpdateTime: "2027-01-01T03:15:07Z"
  message: install strategy completed with no errors
  phase: Succeeded
  reason: InstallSucceeded
---
apiVersion: operators.coreos.com/v2
kind: OperatorCondition
metadata:
  creationTimestamp: "2027-01-01T03:14:09Z"
  generation: 1
  name: zero.v1.0.0
  namespace: zero
  resourceVersion: "734"
  uid: 06591296-f4b2-414f-8570-0b255539487a
spec:
  deployments:
  - zero
  serviceAccounts:
  - default
---
apiVersion: apps/v1
kind: Deployment
metadata:
  creationTimestamp: "2027-01-01T03:14:32Z"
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
  resourceVersion: "1009"
  uid: 2386f715-dbe3-4646-8efa-ed655858366d
spec:
  progressDeadlineSeconds: 600
  replicas: 0
  revisionHistoryLimit: 1
  selector:
    matchLabels:
      app: zero
status:
  conditions:
  - lastTransitionTime: "2027-01-01T03:14:37Z"
    lastUpdateTime: "2027-01-01T03:14:37Z"
    message: Deployment has minimum availability.
    reason: MinimumReplicasAvailable
    status: "True"
    type: Available
  - lastTransitionTime: "2027-01-01T03:14:33Z"
    lastUpdateTime: "2027-01-01T03:14:37Z"
    message: ReplicaSet "zero-b96c7589f" has successfully progressed.
    reason: NewReplicaSetAvailable
    status: "True"
    type: Progressing
  observedGeneration: 2
  terminatingReplicas: 0
---
apiVersion: v1
kind: Service
metadata:
  creationTimestamp: "2027-01-01T03:14:43Z"
  name: admission
  namespace: zero
  resourceVersion: "817"
  uid: b6726996-4c1d-4cdd-9d73-c35dc91d4d2b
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
  creationTimestamp: "2027-01-01T03:14:44Z"
  generation: 1
  name: zero
  resourceVersion: "823"
  uid: 87faf5a1-c943-4cce-80b7-8dfdf55232f7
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
