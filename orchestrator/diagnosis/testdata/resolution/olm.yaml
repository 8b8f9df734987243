---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T06:37:30Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "1348"
  uid: 579cc799-696a-42d1-adb6-348588314ee5
spec:
  address: 127.0.0.1:21035
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21035
    lastConnect: "2027-01-02T06:38:59Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-02T06:37:31Z"
    protocol: grpc
---
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2027-01-02T06:39:01Z"
  generation: 1
  labels:
    olm.managed: "true"
    operatorframework.io/bundle-unpack-ref: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
  name: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
  namespace: olm
  resourceVersion: "1541"
  uid: e6bbc3b8-243f-4a9c-b7fc-0c3973b444ec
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
        image: quay.io/operator-framework/olm:latest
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
  - lastProbeTime: "2027-01-02T06:39:16Z"
    lastTransitionTime: "2027-01-02T06:39:16Z"
    message: Job was active longer than specified deadline
    reason: DeadlineExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2027-01-02T06:39:22Z"
    lastTransitionTime: "2027-01-02T06:39:22Z"
    message: Job was active longer than specified deadline
    reason: DeadlineExceeded
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2027-01-02T06:39:01Z"
  terminating: 0
  uncountedTerminatedPods: {}
