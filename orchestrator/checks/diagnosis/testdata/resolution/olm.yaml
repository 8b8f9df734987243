---
apiVersion: operators.coreos.com/v1alpha1
kind: CatalogSource
metadata:
  creationTimestamp: "2027-01-02T06:46:11Z"
  generation: 1
  name: operators
  namespace: olm
  resourceVersion: "1531"
  uid: 2c95adec-8068-4b57-b5dd-2f0423cdb40f
spec:
  address: 127.0.0.1:21009
  icon:
    base64data: ""
    mediatype: ""
  sourceType: grpc
status:
  connectionState:
    address: 127.0.0.1:21009
    lastConnect: "2027-01-02T06:47:31Z"
    lastObservedState: READY
  registryService:
    createdAt: "2027-01-02T06:46:11Z"
    protocol: grpc
---
apiVersion: batch/v1
kind: Job
metadata:
  creationTimestamp: "2027-01-02T06:47:31Z"
  generation: 1
  labels:
    olm.managed: "true"
    operatorframework.io/bundle-unpack-ref: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
  name: 0cb95b35e4a9ae13648857fb9f6d462b6fad74c50be190d271102bf0532da22
  namespace: olm
  resourceVersion: "1615"
  uid: 57dfdcf1-0d6b-4cc6-a864-2d1ce820ca95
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
  - lastProbeTime: "2027-01-02T06:47:46Z"
    lastTransitionTime: "2027-01-02T06:47:46Z"
    message: Job was active longer than specified deadline
    reason: DeadlineExceeded
    status: "True"
    type: FailureTarget
  - lastProbeTime: "2027-01-02T06:47:47Z"
    lastTransitionTime: "2027-01-02T06:47:47Z"
    message: Job was active longer than specified deadline
    reason: DeadlineExceeded
    status: "True"
    type: Failed
  failed: 1
  ready: 0
  startTime: "2027-01-02T06:47:31Z"
  terminating: 0
  uncountedTerminatedPods: {}
