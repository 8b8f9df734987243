apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- rbac.yaml
patches:
- target: {kind: Deployment, name: olmwave}
  patch: |-
    - op: add
      path: /spec/template/spec/containers/0/args/-
      value: --metrics-cert-dir=/tls
- patch: |-
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: olmwave, namespace: olmwave}
    spec:
      template:
        spec:
          containers:
          - name: olmwave
            volumeMounts:
            - {name: metrics-tls, mountPath: /tls, readOnly: true}
          volumes:
          - name: metrics-tls
            secret: {secretName: olmwave-metrics-tls}
# This takes effect if the service-monitor component is listed before this one.
- target: {kind: ServiceMonitor, name: olmwave}
  patch: |-
    - {op: add, path: /spec/endpoints/0/scheme, value: https}
    - {op: add, path: /spec/endpoints/0/bearerTokenFile, value: /var/run/secrets/kubernetes.io/serviceaccount/token}
    - op: add
      path: /spec/endpoints/0/tlsConfig
      value:
        serverName: olmwave-metrics.olmwave.svc
        ca:
          secret: {name: olmwave-metrics-tls, key: ca.crt}
