---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-01T03:34:07Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "1383"
  uid: eb4966e2-3616-4b2f-88d8-374bb28517c5
spec:
  address: 127.0.0.1:21080
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21080
    lastConnect: "2027-01-01T03:36:07Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-01T03:34:07Z"
    protocol: grpc
---
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2027-01-01T03:36:08Z"
  generation: 1
  labels:
    olm.managed: "true"
    operatorframework.io/bundle-unpack-ref: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
  name: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
  namespace: olm
  resourceVersion: "1527"
  uid: 728af6f1-6640-448d-9ee6-1dce01fae4e0
spec:
  activeDeadlineSeconds: 15
  backoffLimit: 3
  completionMode: NonIndexed
  completions: 1
  manualSelector: false
  parallelism: 1
  podReplacementPolicy: TerminatingOrFailed
  suspend: false
  template:
    spec:
      dnsPolicy: ClusterFirst
      initContainers:
      - command:
        - /bin/cp
        - -Rv
        - /bin/cpb
        - /util/cpb
        image: registry.example.com/olm:latest
        imagePullPolicy: Always
        name: util
        resources:
          requests:
            cpu: 10m
            memory: 50Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /util
          name: util
      - command:
        - /util/cpb
        - /bundle
        image: registry.test/unpack-bundle:1.1.0@sha256:fe45a3d8997add7a2f5f29f79082fc40da665f1e36f3b17b4b20067df0d632e8
        imagePullPolicy: IfNotPresent
        name: pull
        resources:
          requests:
            cpu: 10m
            memory: 50Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        volumeMounts:
        - mountPath: /bundle
          name: bundle
        - mountPath: /util
          name: util
      nodeSelector:
        kubernetes.io/os: linux
      restartPolicy: Never
      schedulerName: default-scheduler
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      serviceAccount: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
      serviceAccountName: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
      terminationGracePeriodSeconds: 30
  ttlSecondsAfterFinished: 300
status:
  conditions:
  - lastProbeTime: "2027-01-01T03:36:23Z"
    lastTransitionTime: "2027-01-01T03:36:23Z"
    message: Job was active longer than specified deadline
    reason: DeadlineExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2027-01-01T03:36:24Z"
    lastTransitionTime: "2027-01-01T03:36:24Z"
    message: Job was active longer than specified deadline
    reason: DeadlineExceeded
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2027-01-01T03:36:08Z"
  terminating: 0
  uncountedTerminatedPods: {}
