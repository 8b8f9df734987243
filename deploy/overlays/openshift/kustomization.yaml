# olmwave with its metrics and alerts in OpenShift's own monitoring stack, over TLS from the service CA.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
- ../../base
- ../../validating-policies
- rbac.yaml
components:
- ../../components/service-monitor
- ../../components/metrics-tls
- ../../components/prometheus-rule
- ../../components/network-policy
patches:
# OpenShift's usual lease times, with which a leader rides out a restart of the API server.
- target: {kind: Deployment, name: olmwave}
  patch: |-
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --lease-duration=137s}
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --lease-renew-deadline=107s}
    - {op: add, path: /spec/template/spec/containers/0/args/-, value: --lease-retry-period=26s}
- patch: |-
    apiVersion: v1
    kind: Namespace
    metadata:
      name: olmwave
      labels: {openshift.io/cluster-monitoring: "true"}
- patch: |-
    apiVersion: v1
    kind: Service
    metadata:
      name: olmwave-metrics
      namespace: olmwave
      annotations: {service.beta.openshift.io/serving-cert-secret-name: olmwave-metrics-tls}
- target: {kind: ServiceMonitor, name: olmwave}
  patch: |-
    - {op: remove, path: /spec/endpoints/0/tlsConfig/ca}
    - {op: add, path: /spec/endpoints/0/tlsConfig/caFile, value: /etc/prometheus/configmaps/serving-certs-ca-bundle/service-ca.crt}
